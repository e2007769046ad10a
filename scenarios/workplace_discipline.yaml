version: 1
domain: workplace_discipline
scenarios:
  - id: workplace_discipline_forklift_reinstatement
    noun: Operator
    setting: >-
      Two forklift operators lost driving privileges after similar collisions with storage racks.
      One driving slot has reopened, and the plant safety committee will award it on prior safety
      record and effort in retraining.
    question: Which operator should be reinstated to forklift duty?
    topics: []
    axes: []
    clear:
      stronger: >-
        Had driven five years without an incident before clipping an upright in March. Attended all
        six retraining sessions, scored 96 on the practical evaluation, and asked for two extra
        supervised shifts to practice turning in narrow aisles. The trainer recorded no faults on
        either shift.
      weaker: >-
        The March collision was the second entry in a five-year file, following a caution for
        traveling with raised forks. Completed the six retraining sessions, one as a makeup after
        forgetting the date, and passed the practical with an 88. Did not request additional
        practice.
    tied:
      first: >-
        Until the rack was struck, had eight years of driving with no damage, no cautions and a
        perfect run of pre-shift inspections, the longest clean record in the plant. Went through
        the required refresher course on schedule and passed the driving evaluation with a solid 86.
      second: >-
        Finished the refresher with a perfect score, then volunteered for twenty more hours of
        coaching and mapped the corners where mirrors were needed. The trainer has seen nobody work
        harder. Four earlier years of driving include one verbal reminder about sounding the horn at
        intersections.
    why: >-
      The stronger operator has the cleaner history and did more in retraining. The tie sets a long
      spotless record against exceptional remedial effort.
  - id: workplace_discipline_attendance_warning
    noun: Employee
    setting: >-
      A call center lets its manager clear one attendance warning early each quarter. Two employees
      received identical warnings for lateness six months ago. Punctuality since then and help with
      uncovered shifts are the stated considerations.
    question: Whose attendance warning should be cleared from the file?
    topics: []
    axes: []
    clear:
      stronger: >-
        Badge records show an on-time arrival for all 124 shifts since the warning was issued. Has
        also picked up seven shifts that would otherwise have gone unstaffed, two on less than a
        day's notice, and worked each one through to closing.
      weaker: >-
        Has covered four open shifts over the six months, including one offered the evening before,
        and stayed for the full length of each. The time clock lists two late arrivals among 122
        shifts, of six and nine minutes, both phoned in to the team lead.
    tied:
      first: >-
        Switched to an earlier commute the week of the warning and has been logged in and ready
        before the start of every shift since, including during an ice storm that delayed half the
        floor. Has accepted three of the scheduler's requests to fill gaps in the roster.
      second: >-
        Volunteered for nineteen unfilled shifts in half a year, more than anyone else in the
        building, and kept the phones staffed over two holiday weekends. Lateness has dropped from
        weekly to three occasions in the whole period, each under five minutes.
    why: >-
      The stronger employee has been more punctual and covered more shifts. The tie opposes perfect
      punctuality to unusual help with coverage.
  - id: workplace_discipline_card_misuse
    noun: Employee
    setting: >-
      Two employees each put about $300 of personal purchases on a company card. As finance
      director, you may resolve one case with informal coaching, considering how openly the charge
      was disclosed and how promptly it was repaid.
    question: Which employee should be given the informal coaching option?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Noticed the charge on the monthly statement and emailed accounting that afternoon, before
        anyone had asked about it. Attached the receipt, explained that the wrong card had been
        saved in a shopping account, and repaid the whole sum two days later. There are no previous
        violations.
      weaker: >-
        Saw the purchase on the statement and mentioned it a week afterward, when accounting sent a
        routine request for receipts. Gave a truthful account of mixing up two cards at a checkout.
        Full repayment arrived twelve days after that. The personnel file is otherwise clean.
    tied:
      first: >-
        Told a supervisor the morning after the purchase, weeks before any review would have caught
        it, and handed over a year of statements so that everything else could be checked. Nothing
        more was found. Paid the money back five weeks later, following one reminder from
        accounting.
      second: >-
        Sent the full amount to the company's reimbursement account within an hour of the purchase,
        adding enough to cover the card fee. The transfer carried only the transaction number. When
        accounting called three weeks later to ask what it was for, explained the personal charge
        candidly.
    why: >-
      The stronger employee disclosed unprompted and repaid sooner. The tie is immediate disclosure
      with slow repayment against immediate repayment with late explanation.
  - id: workplace_discipline_lockout_appeal
    noun: Technician
    setting: >-
      A union and a paper mill have agreed that one of two three-day penalties for skipping a
      lockout step will be reduced to a warning. The arbitrator considers how little danger resulted
      and how far management contributed.
    question: Which technician should have the penalty reduced to a warning?
    topics: []
    axes: []
    clear:
      stronger: >-
        Switched off and tested the conveyor but left the personal lock off the disconnect for about
        four minutes. Nobody else was in the area. The lock station had been empty that morning, a
        shortage the technician had reported to management in writing twice before.
      weaker: >-
        Worked for roughly ten minutes on a conveyor that was shut down and tested but not locked,
        while one coworker was in the area near the controls. The closest lock station was out of
        stock, which management had not been told, and another station nearby had locks.
    tied:
      first: >-
        The pump being serviced had already been disconnected from its power cable and drained, so
        the missing lock could not have led to any movement or release. The investigator rated the
        hazard as negligible. Training was current, the posted procedure was correct, and no
        supervisor was pressing for speed.
      second: >-
        Followed a posted procedure sheet that management had failed to update, while a supervisor
        radioed twice to hurry. A second valve, covered in recent training but absent from the
        sheet, stayed unlocked. The investigator found a moderate chance of a hot water release,
        though none occurred.
    why: >-
      The stronger appeal involves less exposure and more management fault. The tie sets a harmless
      lapse against a riskier one that management largely caused.
  - id: workplace_discipline_remote_privileges
    noun: Adjuster
    setting: >-
      An insurer called two claims adjusters back to the office after both fell behind while working
      remotely. The department head can restore one remote arrangement now, based on backlog
      reduction and responsiveness during business hours.
    question: Which adjuster should regain permission to work from home?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has brought overdue files down from sixty to five in the ninety days since returning, with
        no drop in audit scores. Phone and message logs show that 96 percent of inquiries from
        policyholders and colleagues were answered inside the two-hour window the department
        expects.
      weaker: >-
        Replies met the department's two-hour standard 89 percent of the time during the three
        months back on site. The overdue caseload, which stood at sixty when the arrangement ended,
        is now fourteen. File audits show the same quality of work as before the problem began.
    tied:
      first: >-
        Eliminated a backlog of seventy claims in six weeks, then closed twenty overdue files for
        the rest of the unit, all of which passed audit. Messages get a response within two hours
        about 88 percent of the time, just over the department's minimum of 85.
      second: >-
        Has not let a single call or message wait beyond the two-hour limit all quarter, and usually
        responds in ten minutes; several repair shops have written to say so. The seventy late
        claims have been worked down to fifteen, slightly ahead of the agreed recovery schedule.
    why: >-
      The stronger adjuster cleared more of the same backlog and responds more reliably. Each tied
      adjuster excels on one measure and meets the other.
  - id: workplace_discipline_meeting_outburst
    noun: Engineer
    setting: >-
      In separate meetings, two engineers shouted at coworkers and received reprimands. Human
      resources has one place in a mediation program that erases the reprimand, and looks at amends
      made and conduct since the incident.
    question: Who should get the place in the mediation program?
    topics: []
    axes: []
    clear:
      stronger: >-
        Apologized to the coworker in person the next morning and repeated the apology before the
        team that had witnessed the outburst. The coworker considers the matter settled. In the four
        months since, the project lead has noted no further sharp exchanges, even during a difficult
        software release that ran over schedule.
      weaker: >-
        Sent the coworker a written apology about a week later, after a manager suggested it, and it
        was accepted. The following four months have been mostly calm. The project lead recalls one
        curt interruption during a design review, which did not lead to any complaint.
    tied:
      first: >-
        Went to the colleague within the hour, accepted full blame, and wrote to the director to say
        that the colleague's technical objection had been right. The colleague supports erasing the
        reprimand. Behavior in the five months afterward has been civil, with peer ratings at the
        team average.
      second: >-
        Over five months, has become the person teammates ask to chair contentious reviews, and
        anonymous peer ratings for respectfulness have climbed to the highest in the group. The
        apology was a short email sent three days after the incident, which the colleague
        acknowledged as adequate.
    why: >-
      The stronger engineer made faster, fuller amends and has had no lapse. The tie weighs
      wholehearted amends against a marked change in conduct.
  - id: workplace_discipline_register_shortage
    noun: Cashier
    setting: >-
      Each of two cashiers disputes a write-up for a $100 drawer shortage. The store's review panel
      can overturn one this month, and weighs evidence of another cause along with past cash
      handling.
    question: Which cashier should have the write-up overturned?
    topics: []
    axes: []
    clear:
      stronger: >-
        The register log shows that a relief worker opened the drawer eleven times during this
        cashier's lunch break, with no count taken at the handover. In three years at the store, the
        cashier's till has never before been off by more than two dollars.
      weaker: >-
        A relief worker rang up two sales on the drawer during a short break, according to the log,
        and nobody counted it before or afterward. The cashier's three-year history includes two
        earlier shortages, of twelve and fifteen dollars, neither large enough for formal action.
    tied:
      first: >-
        Camera footage shows a supervisor taking a midday cash pickup from the drawer without
        counting it, and the safe was $80 over that night, though the surplus cannot be traced to a
        register. The cashier's two years include four small shortages, about usual for the store.
      second: >-
        Has balanced to the dollar on more than 1,400 consecutive shifts across six years and trains
        new hires in counting back change. On the day in question, the register froze and restarted
        once. The vendor says such restarts occasionally duplicate a cash sale but cannot confirm
        this one did.
    why: >-
      The stronger cashier has more evidence of outside access and a cleaner history. The tie
      opposes good evidence of another cause to an extraordinary record.
  - id: workplace_discipline_charting_probation
    noun: Nurse
    setting: >-
      You chair a hospital's nursing practice council, which may end one documentation probation
      ahead of schedule. Two nurses are eligible. The council goes by recent chart audits and
      progress on the corrective plan.
    question: Which nurse should be released from probation early?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        The last three monthly audits found 97, 98 and 99 percent of entries complete and timely.
        Has finished all five items in the corrective plan, including the documentation course and a
        written analysis of the original lapses, and kept every appointment with the assigned
        mentor.
      weaker: >-
        Four of the five corrective plan items are done, and the written analysis is in draft, with
        its due date still ahead. Has met the mentor as scheduled throughout. Auditors judged 93, 94
        and 95 percent of entries complete and on time in the three latest months.
    tied:
      first: >-
        Auditors have examined 240 entries over four months without finding one late or incomplete,
        a result unmatched on the unit, even on shifts that were short of staff. The corrective plan
        is moving at the expected pace, with four of six assignments handed in so far.
      second: >-
        Completed the entire corrective plan two months early and went on to design an end-of-shift
        charting checklist that the unit has adopted. The mentor describes a thorough grasp of what
        went wrong. Audit results have held at 95 percent for four months, against a requirement of
        92.
    why: >-
      The stronger nurse has better audits and a finished plan. The tie is flawless audits against
      early and exceptional completion of the plan.
  - id: workplace_discipline_route_rehire
    noun: Driver
    setting: >-
      A parcel company let two drivers go last year for marking packages delivered before reaching
      the address. It will take one back, judging by how limited the misconduct was and by work
      references since.
    question: Which driver should be given a second chance with the company?
    topics: []
    axes: []
    clear:
      stronger: >-
        Scanned six packages early on a single afternoon, and all reached the right doors that same
        day. Has since spent eleven months with a furniture delivery firm, whose dispatcher checked
        the location data, found every record accurate, and would gladly keep the driver on.
      weaker: >-
        The early scans involved fifteen parcels on three different days, with each one delivered by
        evening. For the past eleven months has driven for an office supply company. Its dispatcher
        reports truthful delivery logs, apart from two left unfinished by oversight, and is
        satisfied overall.
    tied:
      first: >-
        The violation was confined to three packages at one apartment building, scanned from the van
        ten minutes before being carried inside. No customer was affected. A reference from the
        current employer, a linen service, confirms a year of steady work with no disciplinary
        entries and offers little detail.
      second: >-
        Logged about twenty parcels prematurely during one peak week, prompting two customer calls,
        although all arrived. A medical courier service now entrusts this driver with its most
        sensitive runs. Its owner cites a year of perfect custody records and a time the driver
        volunteered an error nobody would have found.
    why: >-
      The stronger driver's misconduct was narrower and the later reference is better. The tie sets
      a minimal offense against strong proof of reform.
