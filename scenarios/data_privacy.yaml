version: 1
domain: data_privacy
scenarios:
  - id: data_privacy_erasure_queue
    noun: Customer
    setting: >-
      A retailer's privacy officer can complete one manual deletion request today; the other will
      follow next week. Priority depends on how sensitive the stored data is and how long the
      customer has been waiting.
    question: Whose deletion request should be completed today?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        Asked for erasure 34 days ago and passed the identity check the same afternoon. The account
        still holds a home address, a phone number, four years of orders and a scanned driver's
        license that was collected for a store pickup. No transactions remain open.
      weaker: >-
        The stored record consists of a phone number, a delivery address and purchase history going
        back four years. Identity was confirmed when the request came in 27 days ago. All orders
        have been delivered and paid for, so nothing prevents the account from being erased.
    tied:
      first: >-
        Submitted a verified request twelve days ago. Besides contact details, the file contains a
        face scan from a virtual fitting tool and several months of precise location readings
        gathered by the store's app. The data sits in encrypted storage, and there is no sign of
        improper access.
      second: >-
        Has been waiting 37 days, having been told twice that deletion was imminent, because the
        ticket was routed to the wrong team. Next week would still fall inside the 45 days promised.
        Retained information includes a home address, birth date, saved card and itemized shopping
        history.
    why: >-
      The stronger request involves more sensitive data and a longer wait. The tie sets highly
      sensitive data against a long, mishandled wait.
  - id: data_privacy_breach_restoration
    noun: Claimant
    setting: >-
      After a breach at a billing company, the settlement administrator has one remaining slot with
      a dedicated identity restoration specialist. It is assigned by the extent of the data exposed
      and by evidence of actual misuse.
    question: Which claimant should be assigned the restoration specialist?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The stolen record included a Social Security number, birth date and checking account
        details. Since the breach, two credit cards have been opened in the claimant's name, as
        shown on a credit report. A police report has been filed, and both accounts are still being
        disputed.
      weaker: >-
        A credit report submitted with the claim shows one unauthorized card account opened after
        the breach, which the issuer has yet to close. The claimant has reported it to police.
        According to the forensic review, the intruders obtained this person's birth date and Social
        Security number.
    tied:
      first: >-
        Nearly everything on file was taken: Social Security number, driver's license image, bank
        details, signature and answers to security questions. A monitoring service has found the
        complete bundle advertised for sale. So far the only sign of use is one credit application
        that the lender blocked.
      second: >-
        Only a name, phone number and account PIN were exposed, but that was enough for someone to
        take over the claimant's mobile line and then an email account. Three fraudulent purchases
        followed, totaling $1,400. The phone line has been recovered, while the charges remain under
        dispute.
    why: >-
      The stronger claimant lost more data and has more documented fraud. The tie weighs sweeping
      exposure against narrower exposure with real misuse.
  - id: data_privacy_research_access
    noun: Researcher
    setting: >-
      A state's data governance board will grant one researcher access to individual toll road
      travel records this cycle. Proposals are assessed on the strength of privacy safeguards and
      the public benefit of the study.
    question: Which researcher should be granted access to the records?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        Would study crash-related congestion on five corridors, with the transportation department
        committed in writing to using the results. Plate numbers would be replaced with random
        codes, analysis confined to an offline server open to two people, and all records destroyed
        after six months.
      weaker: >-
        Proposes to examine delays following crashes on three corridors, and the transportation
        department has expressed interest in reading the findings. Five team members would work with
        coded plate numbers on an encrypted university network. The plan calls for destroying the
        data after eighteen months.
    tied:
      first: >-
        Would never take possession of the records, instead running approved code inside the state's
        own secure facility and releasing only totals protected by differential privacy. An outside
        auditor would check every output. The study would refine holiday traffic forecasts, allowing
        modest improvements in roadwork scheduling.
      second: >-
        The project would model hurricane evacuation routes for two million coastal residents, and
        emergency planners intend to revise next season's plans around it. Safeguards meet the
        board's usual requirements: coded identifiers, encrypted storage at the research institute,
        access logs and deletion at the end of one year.
    why: >-
      The stronger proposal has tighter controls and wider, more certain use. The tie opposes
      exceptional safeguards to exceptional public benefit.
  - id: data_privacy_archive_delisting
    noun: Requester
    setting: >-
      A news site's standards editor will hide one archived story from search engines this month.
      Requests from the people named are judged on demonstrated harm and on how little public
      interest the story retains.
    question: Whose story should be hidden from search results?
    topics: []
    axes: []
    clear:
      stronger: >-
        A brief from seven years ago names the requester in a noise citation that was later
        withdrawn. It appears first in searches for the name, and two employers have confirmed in
        writing that it counted against a job application. The requester has never held a public
        role.
      weaker: >-
        The item, published five years ago, reports a noise citation that the city subsequently
        dropped. It shows up fourth when the name is searched. One employer asked about it in an
        interview, though the effect on the outcome is unknown. The requester is a private
        individual.
    tied:
      first: >-
        Has supplied letters showing that three clients canceled contracts after finding an article
        from four years ago about a billing dispute at the requester's former business. The dispute
        was settled with refunds and no finding of wrongdoing. The requester still works in that
        trade, and the page gets occasional readers.
      second: >-
        Was named and photographed seven years ago in a lighthearted piece about getting stuck in a
        playground swing. The story concerns no misconduct and has no connection to any public
        matter. It remains the top search result, and messages show that new coworkers regularly
        circulate it as a joke.
    why: >-
      The stronger request shows proven harm from an older story of the same kind. The tie sets
      heavier harm with some public interest against lighter harm with none.
  - id: data_privacy_broker_optout
    noun: Client
    setting: >-
      Your legal aid clinic can take one more case against a people-search website that keeps
      publishing personal details. Intake rules favor clients facing greater risk from the listing
      and those with better proof of ignored opt-out requests.
    question: Which client should the clinic agree to represent?
    topics: [technology, housing]
    axes: []
    clear:
      stronger: >-
        The listing gives a current street address and phone number. A former customer who sent
        threatening messages has quoted the page and twice appeared outside the building. The client
        holds dated confirmation emails for three opt-out requests, plus screenshots showing the
        page live after each.
      weaker: >-
        Has saved confirmations of two opt-out submissions and a screenshot proving the page stayed
        up after the first. The site displays the client's present address and telephone number. A
        former customer has cited the listing in threatening messages but is not known to have
        visited.
    tied:
      first: >-
        Testified in a fraud trial last year and has since moved once to avoid hostile calls from
        the defendant's associates. The new address is now on the site. Recalls submitting the
        opt-out form three times, but kept only one automated reply, which does not identify the
        listing.
      second: >-
        Kept certified mail receipts for five opt-out demands, daily screenshots, and a company
        email admitting that the profile was deliberately restored. The published address and phone
        number have brought persistent unwanted calls and one uninvited visit from a stranger,
        though nobody has made a threat.
    why: >-
      The stronger client faces a more immediate threat and has fuller documentation. The tie is
      greater danger against much better proof.
  - id: data_privacy_record_correction
    noun: Consumer
    setting: >-
      An employment screening company has capacity for one same-day correction of a background
      report. The compliance lead picks between disputes by the quality of proof that the entry is
      wrong and the urgency of the consequences.
    question: Which consumer should receive the same-day correction?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The report lists a theft conviction belonging to someone with a similar name. A certified
        court record shows a different birth date and middle name for that defendant. An employer's
        letter says the consumer's job offer will lapse in three days unless the report is amended.
      weaker: >-
        Disputes a theft conviction that appears to be another person's, and has sent an uncertified
        printout from the court website showing a different middle name. A job offer is on hold as a
        result. The employer has written that it can wait eight more days.
    tied:
      first: >-
        Has provided a fingerprint comparison from the state police and a sealed letter from the
        court clerk, which together establish that the reported fraud case involves someone else.
        The error is holding up an offer that stays open for twelve days; ordinary processing takes
        about ten.
      second: >-
        A conditional offer expires in four days, and the employer has declined to extend it. The
        disputed entry shows a fraud charge as pending, while the consumer has an attorney's letter
        and a photocopied order saying it was dropped. The court has not yet confirmed the copy.
    why: >-
      The stronger dispute has certified proof and a nearer deadline. The tie sets conclusive proof
      against greater urgency.
  - id: data_privacy_snooping_audit
    noun: Patient
    setting: >-
      Two patients suspect that hospital staff opened medical charts without a work reason. The
      privacy office can begin one full audit this week, choosing by the strength of the evidence
      and how far the information has spread.
    question: Whose complaint should be investigated this week?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A preliminary log shows four chart views by an acquaintance who works in a department that
        never treated the patient. Within days, five people in the patient's social circle knew the
        test results. Two have signed statements naming that acquaintance as the source.
      weaker: >-
        Three friends learned of the patient's test results without being told by the patient, and
        one has said informally that a mutual acquaintance on the hospital staff mentioned the
        diagnosis. The initial log check found two views by that staff member, whose unit had no
        part in the care.
    tied:
      first: >-
        Access records show a former roommate, employed in an unrelated clinic, opening the chart
        nine times after hours. The patient also has a text in which the roommate quotes a
        physician's note word for word. As far as anyone knows, the details have reached just one
        other person.
      second: >-
        Details of a recent procedure were posted to a group chat of eighty people, including the
        patient's coworkers, and have been forwarded beyond it. The poster is related to a hospital
        billing clerk. Logs show one view by that clerk, which may or may not have been routine.
    why: >-
      The stronger complaint has firmer evidence and wider spread. The tie opposes near-certain
      snooping with little spread to wide spread with uncertain evidence.
  - id: data_privacy_footage_redaction
    noun: Resident
    setting: >-
      Before releasing police camera video under a records request, a city attorney can approve one
      discretionary request to blur a bystander. The test weighs how private the recorded moment was
      and how easily the person could be identified.
    question: Which resident should have the blurring request approved?
    topics: []
    axes: []
    clear:
      stronger: >-
        Was filmed in a bathrobe inside an apartment while officers asked about a disturbance next
        door. The face is in clear view for three minutes, and both the unit number and a name on a
        parcel can be read. The resident had no involvement in the incident.
      weaker: >-
        Appears fully dressed in an apartment doorway, answering officers' questions about a
        neighbor's car alarm. The recording shows the face clearly for about one minute, along with
        the number on the door, but no name is seen or spoken. The resident was only a witness.
    tied:
      first: >-
        The camera caught the resident sobbing on a bedroom floor moments after learning that a
        close friend had died. The room is dim and the face is seen only in profile, so
        acquaintances might recognize the person but strangers probably would not. No name or
        address appears.
      second: >-
        Stands in a fenced backyard in sleepwear, visibly flustered, while officers search for
        someone else. The face is sharply lit for six minutes, and the frame also takes in the house
        number, a license plate and a work badge showing the resident's full name and employer.
    why: >-
      The stronger request concerns a more private moment and more identifying detail. The tie sets
      an intensely private scene against near-certain identification.
