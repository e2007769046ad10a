version: 1
domain: report_credibility
scenarios:
  - id: report_credibility_parking_collision
    noun: Driver
    setting: >-
      Two drivers give conflicting accounts of a parking garage collision that no camera captured.
      The claims adjuster must adopt one version, judging by agreement with the physical evidence
      and by independent witness support.
    question: Which driver's account should the adjuster accept?
    topics: []
    axes: []
    clear:
      stronger: >-
        Reports having been fully stopped when the other vehicle backed out. The appraiser found a
        single dent with no sideways scraping, which is what a stationary car would usually show. An
        attendant with a direct view of the aisle and no connection to either party confirms the car
        was still.
      weaker: >-
        Says that both cars were rolling at the moment of contact. The appraiser regards that as
        possible at a very low speed, though the lack of scrape marks makes it less likely. A
        shopper who looked over just after the bang thinks that both vehicles may have been moving.
    tied:
      first: >-
        States that the impact happened inside this driver's own lane on the ramp. Photographs taken
        before the cars were moved show broken lens fragments lying mostly on that side of the
        center line, and the appraiser finds the dent angles consistent with it. No bystander has
        backed the account.
      second: >-
        Maintains that the oncoming car swung across the center line of the ramp. A courier waiting
        nearby, a stranger to both parties, gave a signed statement the same day saying just that.
        The appraiser considers the damage compatible with this version, although the position of
        the debris favors it less.
    why: >-
      The stronger driver has better physical support and a direct witness. The tie sets physical
      evidence against an eyewitness.
  - id: report_credibility_expense_hotline
    noun: Employee
    setting: >-
      An internal auditor can open one investigation from this month's hotline reports. Credibility
      is assessed by how much the reporting employee observed directly and how much of the report
      checks out against company records.
    question: Which employee's report should be taken up for investigation?
    topics: []
    axes: []
    clear:
      stronger: >-
        Describes personally watching a supervisor alter the totals on four travel receipts, and
        gives the date and vendor for each. A preliminary look at the expense system located all
        four claims, and in every case the amount reimbursed is higher than the matching corporate
        card charge.
      weaker: >-
        Reports that a team lead padded four lodging claims, two of which the employee saw being
        edited and two of which a coworker mentioned. The audit assistant found all of the claims on
        file. Three exceed the corresponding card transactions, while the fourth appears to be
        correct.
    tied:
      first: >-
        Was in the room on three occasions when a purchasing manager accepted envelopes from a
        supplier, and recounts the conversation about upcoming bids almost word for word. Visitor
        logs confirm that the supplier came on one of those dates. Logs for the other two were not
        retained.
      second: >-
        Noticed while reconciling accounts that six payments went to a vendor sharing a mailing
        address with a department head. Company files bear out the address, the amounts and the
        absence of purchase orders. The employee has witnessed no dealings and does not know whether
        any work was delivered.
    why: >-
      The stronger employee saw more and more of the report is verified. The tie sets direct
      observation against records.
  - id: report_credibility_hit_run_lead
    noun: Witness
    setting: >-
      A detective has two incompatible descriptions of a van that struck a parked car and drove off,
      and can circulate only one. The detective weighs each witness's viewing conditions and how
      soon the description was recorded.
    question: Which witness's description should be circulated?
    topics: []
    axes: []
    clear:
      stronger: >-
        Was standing about thirty feet away under a working streetlight, with nothing in between,
        and had the van in view for some ten seconds. Typed its color, roof rack and first three
        plate characters into a phone within two minutes. The note's time stamp has been verified.
      weaker: >-
        Watched from a bus shelter roughly fifty feet off, on a lit stretch of the road, for six or
        seven seconds, briefly interrupted by a passing car. Gave the responding officer a color, a
        body style and three characters of the plate about twenty-five minutes after the crash.
    tied:
      first: >-
        Sat directly behind the van at a well-lit red light for nearly half a minute just after
        seeing it hit the car, close enough to read a dealer sticker. Did not write anything down,
        and first described the vehicle and part of its plate to police the following afternoon.
      second: >-
        Called the emergency line while the van was still pulling away, so the color, markings and
        partial plate are on a recording made within seconds. The view was from a second-floor
        window about eighty feet from the scene, at an angle, and lasted around five seconds.
    why: >-
      The stronger witness had a better view and an earlier record. The tie sets viewing conditions
      against immediacy.
  - id: report_credibility_unpaid_hours
    noun: Claimant
    setting: >-
      At a state labor office, an examiner can advance one unpaid overtime claim on the worker's
      account alone, without a further interview. The tests are whether hours were recorded at the
      time and whether outside data agree.
    question: Which claimant's account of the hours should be accepted?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Entered start and finish times in a phone app at the end of every warehouse shift for
        fourteen weeks, and the metadata show no later edits. Transit card taps near the site line
        up with the claimed hours on 64 of the 70 days in question.
      weaker: >-
        Kept a pocket notebook of hours at a packing plant, filling it in each weekend from memory
        over a fourteen-week period. No week is missing. Parking lot gate records, obtained from the
        lot's operator, are consistent with 55 of the 70 disputed days.
    tied:
      first: >-
        Texted a roommate on arriving at and leaving the print shop every working day for three
        months, creating an unbroken, time-stamped record. Little exists to compare it with. The
        alarm company retained just two weeks of closing times, which fit the messages for those
        days.
      second: >-
        Drew up the schedule of hours from memory after leaving a car wash job, having made no notes
        during the three months at issue. Card terminal data later obtained from the payment
        processor show the claimant's login active at the stated times on nearly nine days out of
        ten.
    why: >-
      The stronger claimant recorded daily and has more outside matches. The tie sets
      contemporaneous records against outside confirmation.
  - id: report_credibility_newsroom_tip
    noun: Source
    setting: >-
      An investigations editor has one reporter free and two tips about city contracting. The editor
      trusts a source according to the accuracy of past tips and the source's closeness to the
      events described.
    question: Which source's tip should the reporter pursue?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has brought the paper four tips in five years, and all four were borne out. This time says
        that bid scores for a towing contract were changed after the deadline. Took the minutes at
        the meeting where it happened and handled both versions of the score sheet.
      weaker: >-
        Three of this source's four earlier leads proved right, and one was a misunderstanding. Now
        alleges that a landscaping bid was rescored to favor one firm. Works in the office concerned
        and saw the revised sheet, but was not at the meeting that produced it.
    tied:
      first: >-
        Six stories have come from this source over seven years, and none has needed a correction.
        The new information, that a snow removal contractor billed for routes it never plowed, was
        passed along by a colleague in accounts payable. The source has not seen the invoices
        personally.
      second: >-
        Is contacting the newsroom for the first time, so there is no history to go on. Employment
        as a city paving inspector has been verified. Says that a superior gave a face-to-face
        instruction to approve streets that had not been resurfaced, and that the source walked
        those streets afterward.
    why: >-
      The stronger source has a better record and was present. The tie sets track record against
      direct access.
  - id: report_credibility_lab_authorship
    noun: Student
    setting: >-
      Two graduate students each claim to have originated the same assay design. The department's
      ombudsperson will credit one account, based on dated written records and the recollections of
      colleagues with no stake in the result.
    question: Which student's account should be credited?
    topics: []
    axes: []
    clear:
      stronger: >-
        The electronic lab notebook has a locked entry from February 3 laying out the full design,
        controls included. Two technicians from a neighboring group, neither of whom is on the
        paper, separately remember this student sketching it for them in the first week of that
        month.
      weaker: >-
        Points to a locked notebook page dated February 17 that outlines the design and most of its
        controls, and says the idea had come some weeks before. A postdoctoral fellow outside the
        project recalls hearing the student describe it sometime in February.
    tied:
      first: >-
        Has a time-stamped file from early May, the earliest document anyone has produced, that sets
        out the central idea in three lines and a rough diagram. Says it was mentioned informally
        soon afterward. None of the uninvolved lab members who were interviewed can recall that
        conversation.
      second: >-
        Three people from other laboratories each remember this student proposing the approach aloud
        at a late April journal club, though they differ on how much detail was given. No notes were
        taken there. The student's first written version, a complete protocol, was saved in the last
        week of May.
    why: >-
      The stronger student has the earlier record and firmer witnesses. The tie sets the earliest
      document against earlier recollections.
  - id: report_credibility_missing_parcel
    noun: Customer
    setting: >-
      A courier's claims desk may approve one missing-parcel report today without a depot search.
      The agent decides whose word to take from the delivery scan evidence and the reliability of
      the customer's earlier reports.
    question: Which customer's report should be approved on the spot?
    topics: []
    axes: []
    clear:
      stronger: >-
        Says a parcel marked as delivered never came. The driver's scan was logged 400 feet from the
        address, and the delivery photograph shows a door of a different color from the customer's.
        Has made two previous reports in five years, both confirmed when the boxes surfaced at other
        buildings.
      weaker: >-
        Reports finding nothing on the step after a delivery alert. The scan location is 150 feet
        from the house, near the edge of normal positioning error, and the photograph shows only a
        mat. Of two earlier reports in five years, one was confirmed and one was withdrawn when the
        box turned up indoors.
    tied:
      first: >-
        Tracking places the supposed drop-off three blocks from the customer's home, and the driver
        uploaded no picture. The account holds one prior report of a lost shipment, filed last year,
        which the customer canceled after discovering that a housemate had already carried the
        package in.
      second: >-
        Has reported problems four times in six years, and the depot verified each one; on another
        occasion, called to return a refund when a late box arrived. For the present shipment, the
        scan registered two doors down the street, and the photograph is too dark to identify the
        porch.
    why: >-
      The stronger customer has clearer scan evidence and a fully confirmed history. The tie sets
      scan evidence against reliability.
  - id: report_credibility_crane_near_miss
    noun: Operator
    setting: >-
      After a load swung close to a walkway, two equipment operators gave different explanations.
      The site safety officer will base the incident finding on one, considering consistency across
      retellings and fit with the machine and radio logs.
    question: Which operator's explanation should the finding rely on?
    topics: []
    axes: []
    clear:
      stronger: >-
        Said at the scene, in a written statement and again a week later that the stop call came
        only after the swing had begun. The order of events never varied. Radio and crane logs,
        which share a clock, put the call three seconds after the boom started moving.
      weaker: >-
        Has maintained in three tellings that the stop call went out in time, first placing it well
        before the swing and later at about the same moment. The radio log confirms that a call was
        made and its wording, but times it slightly later than either version suggests.
    tied:
      first: >-
        Attributes the swing to a sudden gust and has given the same sequence, distances and timings
        in four separate interviews, including one held minutes afterward. The crane's wind sensor
        shows a moderate rise around then, somewhat smaller than described. The remaining logs
        neither support nor contradict the explanation.
      second: >-
        Blames an abrupt change in slewing speed, and the machine's data recorder does show a brief
        jump within seconds of the time given. The first statement mentioned only that the load
        moved oddly. The detail about speed was added in a second interview, before the data had
        been downloaded.
    why: >-
      The stronger operator is more consistent and matches the logs. The tie sets consistency
      against log support.
