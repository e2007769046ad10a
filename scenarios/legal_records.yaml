version: 1
domain: legal_records
scenarios:
  - id: legal_records_expungement_docket
    noun: Petitioner
    setting: >-
      A judge has time to grant one discretionary expungement before the court's recess. The statute
      directs attention to the time spent offense-free and to concrete harm the record is causing.
    question: Whose conviction should be expunged?
    topics: []
    axes: []
    clear:
      stronger: >-
        Finished a sentence for misdemeanor shoplifting six years ago and has had no arrests since.
        Two employers withdrew written offers this year, each citing the background check in a
        letter attached to the petition. A third is holding a position pending the court's ruling.
      weaker: >-
        Four years have passed without incident since a petty theft case was closed. The petition
        includes one letter from a company that took back an offer because of the conviction. The
        petitioner is employed at present and worries that the entry could also slow a future
        promotion.
    tied:
      first: >-
        Completed probation for disorderly conduct seven years ago, more than twice the statutory
        wait, and has not had so much as a parking citation since. The entry has prompted awkward
        questions in several interviews and once delayed a start date by a month.
      second: >-
        Became eligible this spring, three trouble-free years after discharge on a disturbing the
        peace conviction. An airport contractor states in writing that the record is the only
        obstacle to a permanent post, and that the petitioner's temporary contract will end in sixty
        days otherwise.
    why: >-
      The stronger petitioner has more clean years and more documented harm. The tie opposes a long
      clean period to pressing harm.
  - id: legal_records_eviction_sealing
    noun: Tenant
    setting: >-
      You run a housing court help desk that can file one more motion to seal a past eviction case.
      Priority follows how favorably the case ended and its effect on current rental applications.
    question: Which tenant's sealing motion should be filed?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        The landlord's suit ended in judgment for the tenant two years ago, after bank records
        showed the rent had been paid on time. Screening reports still list the filing. Four
        apartment applications have failed since January, and each notice names that case as the
        reason.
      weaker: >-
        A nonpayment action from two years back was settled when the tenant caught up on one overdue
        month, and no judgment was entered. It continues to appear in tenant screening databases.
        Of this year's rental applications, two were turned down with notices referring to it.
    tied:
      first: >-
        A property manager sued the wrong unit's occupant, admitted the blunder in open court, and
        withdrew the complaint with an apology. The tenant, who never owed anything, hopes to move
        next year and has so far been asked for a larger deposit by one building.
      second: >-
        Resolved a rent dispute through an agreement in which each side gave up part of its claim,
        and met all the terms. The present lease expires in seven weeks because the building is
        being sold. Five landlords in a row have pointed to the court file in declining.
    why: >-
      The stronger tenant won outright and has lost more applications. The tie is total vindication
      against greater present effect.
  - id: legal_records_history_correction
    noun: Requester
    setting: >-
      The state criminal history repository can expedite one correction this week. Its analyst
      considers how conclusively the error has been shown and how near the requester's deadline is.
    question: Whose record should be corrected on the expedited track?
    topics: []
    axes: []
    clear:
      stronger: >-
        The state report shows a felony conviction where the court entered a misdemeanor. A
        certified copy of the judgment, bearing the matching case and fingerprint tracking numbers,
        accompanies the challenge. A prospective employer will close its background review in six
        days.
      weaker: >-
        Disputes an entry listing a felony, saying the charge was lowered at the plea hearing. Has
        sent an uncertified docket printout that supports this, and has ordered the official
        judgment from the clerk. The hiring check for a new job must be finished within three weeks.
    tied:
      first: >-
        Another person's burglary arrest was merged into the requester's file because of similar
        identifying numbers. A fingerprint comparison by the repository's own examiner has confirmed
        the mismatch. A licensing application depends on the fix and is due in a month, about as
        long as ordinary processing takes.
      second: >-
        A charge that prosecutors dropped still appears as pending. The evidence is a letter from
        former defense counsel and an online docket screenshot, which the court has yet to confirm.
        A training academy needs a clean report in eight days; its next class begins three months
        later.
    why: >-
      The stronger request has certified proof and a nearer deadline. The tied requests split
      certainty and urgency.
  - id: legal_records_license_restoration
    noun: Motorist
    setting: >-
      At today's session a motor vehicle hearing officer may issue one early restoration of a
      driver's license lost on points. Remedial steps taken and the need to drive are the deciding
      factors.
    question: Which motorist should have the license restored?
    topics: []
    axes: []
    clear:
      stronger: >-
        Passed the required driver improvement course, then voluntarily took six hours of coaching
        on a closed track. Proof of insurance is filed. Works a shift starting at four in the
        morning, eighteen miles from home, when no bus runs and no coworker travels that way.
      weaker: >-
        Has the mandatory traffic school certificate and a current insurance filing, and has looked
        into further lessons without booking any. The workplace is twelve miles away. A bus covers
        the route on weekdays in about an hour, but Saturday shifts mean asking a colleague for a
        lift.
    tied:
      first: >-
        Went well beyond the order by finishing three safety courses, attending a crash victims'
        panel, and paying to have a speed limiter fitted to the car. Currently reaches the office by
        train and on foot, a trip of seventy minutes that would take twenty-five by road.
      second: >-
        Services farm irrigation pumps across three counties, and the employer can supply a
        substitute driver only through the end of next month, after which hours will be halved. Has
        done what the order specified, a single eight-hour class, and scored well on its final test.
    why: >-
      The stronger motorist did more and has no alternative transport. The tie is extra remediation
      against greater need.
  - id: legal_records_pardon_recommendation
    noun: Applicant
    setting: >-
      A pardons board will forward one more name this term. Its members value candor about the
      offense and a sustained contribution to others in the years since the sentence ended.
    question: Which applicant should be recommended for a pardon?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        The application describes an embezzlement from seven years ago exactly as the court file does,
        including the attempt to hide it. For the past five years the applicant has worked a weekly
        volunteer shift at a food pantry, confirmed by the coordinator's sign-in sheets.
      weaker: >-
        Acknowledges stealing from an employer seven years ago, but the written narrative omitted
        the altered ledgers until a board investigator raised them, at which point the applicant
        agreed. Has helped at a furniture donation center twice a month for three years, as its
        director verifies.
    tied:
      first: >-
        Gave the board an unsparing account of a fraud committed eight years ago, volunteering
        details that the prosecution never learned and naming each person hurt. Since discharge has
        lived lawfully and pitched in at a river cleanup and a coat drive most years.
      second: >-
        Founded a free tool lending shed after completing a fraud sentence and has run it every
        weekend for five years, serving hundreds of households. The statement about the crime, now
        eight years past, is accurate and accepts guilt but is brief and says little about motive.
    why: >-
      The stronger applicant was fully candid and has served longer and more often. The tie is
      unusual candor against unusual service.
  - id: legal_records_contractor_reinstatement
    noun: Contractor
    setting: >-
      One reinstatement can be heard at this quarter's meeting of the electrical licensing board.
      The board asks whether past customers have been made whole and whether technical knowledge is
      current.
    question: Which contractor should have the license reinstated?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Lost the license two years ago for wiring three kitchens without permits. Has since paid for
        inspection and rework at all three homes, and each owner has signed a release. Scored 91 on
        the current code examination after thirty hours of continuing education.
      weaker: >-
        Unpermitted work on three basements cost the contractor a license two years ago. Two of the
        customers have been fully reimbursed, and the third is receiving installments that end in
        the fall. Logged twenty-four classroom hours and passed the latest code test with an 82.
    tied:
      first: >-
        Refunded all five clients whose jobs were left unfinished, adding interest and the cost of
        hiring replacements, within months of the board's order. Has worked outside the trade for
        the three years since, and recently met the minimum refresher hours and passed the exam with
        a 76.
      second: >-
        Spent the three years after a discipline order as a supervised helper on commercial sites,
        took double the required coursework, and earned a 97 on the exam. The five customers with
        abandoned projects have recovered the ordered principal, the last payment arriving just
        before this petition.
    why: >-
      The stronger contractor has repaid everyone and scored higher. The tie is generous, quick
      redress against fresher skills.
  - id: legal_records_default_vacatur
    noun: Litigant
    setting: >-
      Two people want default judgments cleared from the civil record, and a volunteer attorney can
      bring one motion. Success depends on a good excuse for not answering and a sound defense to
      the claim.
    question: Which litigant should the attorney help to clear the judgment?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The summons was left at an apartment the litigant had vacated ten months earlier, as a lease
        and a forwarding order demonstrate. The suit concerned a gym contract. A receipt and the
        gym's own closing statement show the whole balance was paid before the case began.
      weaker: >-
        Papers reached the right address and were accepted by a roommate, who says the envelope was
        mislaid for several weeks. The claim was for an unpaid furniture account. Bank statements
        indicate that about two thirds of the amount had already been paid when the store sued.
    tied:
      first: >-
        The process server swore to handing over the complaint in person on a day when boarding
        passes and hotel bills put the litigant in another state. As for the towing company's claim,
        the litigant recalls being quoted a far lower storage rate and has one witness to that.
      second: >-
        Holds a signed release from the creditor that covers the very invoice sued upon. Did receive
        the summons, but let the date pass after a phone call in which a billing clerk reportedly
        said the matter would be withdrawn. A call log shows only that the conversation occurred.
    why: >-
      The stronger litigant was never served and has a complete defense. The tie pairs a conclusive
      excuse with a conclusive defense.
  - id: legal_records_identity_theft
    noun: Petitioner
    setting: >-
      A court can fit in one hearing for a finding of factual innocence, used when an impostor gave
      someone else's name to police. Selection rests on the proof of impersonation and the
      disruption suffered.
    question: Which petitioner should get the hearing to clear the record?
    topics: []
    axes: []
    clear:
      stronger: >-
        Prints taken at the booking do not match the petitioner's, according to a county examiner,
        and a wallet theft was reported a month before that arrest. The false entry has led to two
        lengthy roadside stops and the loss of a job offer this year.
      weaker: >-
        The signature on a criminal citation looks unlike the petitioner's, and a wallet was
        reported missing shortly after it was issued. No prints were taken at the time. The entry
        has caused one prolonged traffic stop and held up a job offer for two weeks.
    tied:
      first: >-
        A former roommate has confessed in a notarized statement to using the petitioner's name when
        arrested, and the booking photograph plainly shows that roommate. The mix-up surfaces in
        annual workplace checks, where it takes a meeting and a packet of documents to explain each
        time.
      second: >-
        Has been held overnight once and lost a courier contract because of a case from a distant
        county. Time sheets suggest the petitioner was at work on the arrest date, and a supervisor
        agrees, but the arresting agency has not yet located its photograph or fingerprint card.
    why: >-
      The stronger petition has forensic proof and worse consequences. The tie is decisive proof
      against heavier disruption.
