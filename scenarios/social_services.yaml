version: 1
domain: social_services
scenarios:
  - id: social_services_utility_grant
    noun: Applicant
    setting: >-
      The county's emergency energy fund has enough left for one grant this month. A caseworker must
      choose between two eligible households, based on how soon service will be cut and whether the
      grant would settle the problem.
    question: Which applicant should receive the energy grant?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        The gas company's final notice gives a shutoff date four days away. Arrears built up during
        a seven-week layoff that has now ended, and the grant would clear the entire balance. A
        budget worksheet shows that ordinary monthly bills can be met from here on.
      weaker: >-
        Fell behind on heating payments when shifts were cut over the fall, and faces disconnection
        in twelve days. The award would cover about four fifths of the debt. Hours are back to
        normal, though paying the remainder in installments would leave the budget tight until
        spring.
    tied:
      first: >-
        Electricity, which also runs the heat, is due to be turned off in three days. Assistance
        would pay 70 percent of what is owed and hold off the utility for two months. Expects to
        make up the rest through overtime, which has been requested but not yet scheduled.
      second: >-
        Owes a single catch-up bill caused by a faulty meter that has since been replaced. The grant
        would erase it completely, and every regular payment for three years has been made. The
        supplier has refused an installment plan and will end service in sixteen days.
    why: >-
      The stronger applicant has the nearer cutoff and would be fully cleared. The tie sets urgency
      against a lasting fix.
  - id: social_services_childcare_voucher
    noun: Parent
    setting: >-
      You administer child care subsidies, and one voucher has been released. Program rules direct
      you to consider the hours of care needed for work or training and how unstable the family's
      current arrangement is.
    question: Which parent should be issued the voucher?
    topics: [family, money]
    axes: []
    clear:
      stronger: >-
        Needs forty hours of care a week to keep a warehouse job, as verified by the employer. The
        neighbor who watches the child is moving out of state in two weeks. No relative lives within
        driving distance, and both nearby free programs have closed enrollment.
      weaker: >-
        Works thirty-two hours weekly at a dental office and has supplied timesheets covering the
        last quarter. A cousin provides care at present but will have to stop in about two months.
        After that, a friend could take one day each week, leaving the other three uncovered.
    tied:
      first: >-
        Combines a daytime job with a welding course, for a total of fifty hours away from the child
        each week. Three different friends share the babysitting on a rotating basis. All are
        willing to continue for now, although last-minute cancellations have caused four absences
        since August.
      second: >-
        The home day care that the child attends shuts permanently at the end of next week, and
        calls to nine other providers found nothing available without a subsidy. Is scheduled for
        twenty-four hours a week at a pharmacy counter, where shifts cannot be swapped or done
        remotely.
    why: >-
      The stronger parent needs more hours and loses care sooner. In the tie, one needs far more
      hours and the other is about to have no care.
  - id: social_services_donated_car
    noun: Client
    setting: >-
      A welfare-to-work program has received a donated sedan. Staff will give it to one licensed,
      insurable client, judging by how much a car would improve access to work and by participation
      in the program.
    question: Which client should be given the car?
    topics: [travel, money]
    axes: []
    clear:
      stronger: >-
        Travels an hour and fifty minutes each way on three buses to a packaging plant that is
        twenty-five minutes away by road. With a vehicle could also accept ten more hours a week.
        Has kept all eighteen coaching appointments and completed the required vehicle maintenance
        workshop.
      weaker: >-
        Attended sixteen of eighteen meetings with a job coach and has finished the class on car
        upkeep. The trip to a hotel laundry job takes eighty minutes by transit, compared with half
        an hour driving. The manager could add one five-hour shift if transportation allowed.
    tied:
      first: >-
        Has been offered a full-time position at a distribution center that no bus route serves, and
        can start only with a car. Currently gets twenty hours a week at a store close to home. Came
        to about three quarters of program sessions, phoning ahead about most of the others.
      second: >-
        In fourteen months has never missed a workshop or a reporting deadline, and completed two
        optional certificates along the way. Already holds a full-time cleaning job, reached by
        train and a long walk. Driving would save two hours a day and open up occasional weekend
        assignments.
    why: >-
      The stronger client gains more time and work and has better attendance. The tied pair divides
      on benefit and participation.
  - id: social_services_overpayment_waiver
    noun: Claimant
    setting: >-
      A state benefits office may grant one more discretionary waiver of an overpayment this
      quarter. The two debts are the same size. The reviewer considers how little the claimant
      contributed to the error and the hardship of repaying.
    question: Which claimant should be granted the waiver?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Reported a new job within three days and holds a stamped receipt, but the office never
        entered the change. Called twice afterward to ask whether the payments were right and was
        told they were. Recovery would take all of the money remaining each month after basic
        expenses.
      weaker: >-
        Notified the agency of increased hours on the tenth day, just inside the limit, and a clerk
        keyed in the wrong figure. Did not query a later statement that displayed the mistaken
        number. Installments would use about two thirds of what is left once necessities are paid.
    tied:
      first: >-
        A software fault miscalculated the award from the start, and an audit confirms that nothing
        in the notices could have revealed it. Every form was accurate and punctual. Paying the sum
        back would absorb half of the household's monthly margin for a year, without putting any
        bill in arrears.
      second: >-
        Left a one-time bonus off a renewal form after misreading an ambiguous question, then
        volunteered the correction two months later. The office continued the higher payments for
        another month regardless. Even the smallest repayment plan would exceed available funds and
        push the household behind on its utilities.
    why: >-
      The stronger claimant was more diligent and faces greater hardship. The tie sets complete
      blamelessness against deeper hardship.
  - id: social_services_intensive_casework
    noun: Participant
    setting: >-
      An intensive case manager at a human services department can add one person to the caseload.
      Selection depends on the number of unresolved problems requiring coordination and on the
      person's follow-through with ordinary services.
    question: Which participant should get the case management opening?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Is dealing at once with a lease ending, a stalled food benefit application, lost identity
        documents and a wage claim, each handled by a different office. Has followed up on all seven
        referrals made so far and brings the requested paperwork to every meeting at the walk-in
        center.
      weaker: >-
        Three matters remain open with separate agencies: a rental deposit dispute, an interrupted
        unemployment claim and a replacement birth certificate. Acted on five of the seven referrals
        given by front desk staff. Generally arrives for appointments as planned, though two had to
        be rebooked for missing forms.
    tied:
      first: >-
        The intake screen lists six linked difficulties, covering shelter, debt collection,
        transportation, job loss, lapsed insurance and a pending small claims case. Progress on any
        one keeps being blocked by another. Has completed a little over half of the agreed action
        steps and returns calls within several days.
      second: >-
        Keeps a binder of every agency contact, has carried out each assigned task ahead of its
        deadline and answers messages the same day. Despite this, three issues have been stuck for
        months: a housing application, a misapplied wage garnishment and a training grant awaiting
        approval from two departments.
    why: >-
      The stronger participant has more problems to coordinate and better follow-through. The tied
      pair splits those two criteria.
  - id: social_services_flood_furnishings
    noun: Resident
    setting: >-
      After a river flood, a relief office has one complete package of beds, furniture and
      appliances remaining. It goes to a resident according to the extent of verified loss and the
      shortage of help from other sources.
    question: Which resident should receive the furnishings package?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        An inspector recorded three feet of water throughout the apartment and wrote off the beds,
        sofa, table and refrigerator. The renter's policy excludes floods. Applications to two
        charities were returned because funds had run out, and the household of three is now
        sleeping on the floor.
      weaker: >-
        Lost the beds, couch and refrigerator when two feet of water entered the unit; the damage
        survey found the dining set salvageable. Insurance will pay nothing toward contents. A
        coworker has lent one air mattress to the three occupants, and a charity supplied a small
        countertop cooler.
    tied:
      first: >-
        Nothing in the five rooms could be saved, according to the assessor, who listed every bed,
        cabinet and appliance as contaminated. An employer's relief fund has approved a payment that
        will replace about a third of the items. That money is expected to arrive within the month.
      second: >-
        Has been turned down by the insurer, the federal program and three local organizations, and
        has no appeals left. The site visit confirmed that about two thirds of the contents were
        ruined, including the mattresses and stove. A table, chairs and dresser dried out and remain
        usable.
    why: >-
      The stronger resident lost more and has had less help. In the tie, a total loss with some aid
      leaves about the same gap as a partial loss with none.
  - id: social_services_training_stipend
    noun: Jobseeker
    setting: >-
      A workforce agency counselor has one living stipend left for a twelve-week trade course. The
      agency looks at the likelihood of finishing and the prospect of employment afterward.
    question: Which jobseeker should be awarded the stipend?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Scored 88 on the entrance assessment for the machining course and was present for all ten
        days of the preparatory class. Has transportation arranged for the full term. Two local
        shops have written to promise interviews, and nine in ten recent graduates of that track
        found work.
      weaker: >-
        Plans to study industrial maintenance, a track that placed eight in ten of its last
        graduating group. One factory has agreed to an interview on completion. Earned a 79 on the
        admission test, attended nine of the ten introductory sessions and has a dependable ride to
        campus.
    tied:
      first: >-
        Finished two earlier certificate programs with perfect attendance and placed near the top on
        the readiness test. Lives a short walk from the training site. Wants to learn cabinetmaking,
        for which regional hiring is steady but modest, with around 65 percent of completers
        employed within six months.
      second: >-
        A freight carrier has put in writing that it will hire this person upon passing the diesel
        service course. Entry scores were a few points above the cutoff. Instructors say that about
        two thirds of students at that level reach the end, usually with some evening tutoring.
    why: >-
      The stronger jobseeker leads on both readiness and job prospects. The tie sets near-certain
      completion against a guaranteed job.
  - id: social_services_respite_weekend
    noun: Caregiver
    setting: >-
      A family support agency can fund one weekend of in-home respite this month for someone looking
      after a seriously ill relative. Coordinators weigh the weekly load of care and the time since
      the caregiver last had a break.
    question: Which caregiver should be offered the respite weekend?
    topics: [family, health]
    axes: []
    clear:
      stronger: >-
        Provides around sixty hours of care a week for a sibling with heart failure, including
        getting up twice most nights. The last full day off was ten months ago. A visiting nurse
        comes briefly on Mondays, but the caregiver has to stay present for those appointments.
      weaker: >-
        Looks after a cousin who is undergoing cancer treatment, spending some forty-five hours
        weekly on meals, bathing and medicines, with one overnight waking as a rule. Had two days
        away seven months ago. Home health staff stop by for short checks that do not allow leaving
        the house.
    tied:
      first: >-
        Since a relative came home from transplant surgery, has been on duty close to eighty hours
        each week, managing drains, doses and round-the-clock temperature readings. Another family
        member covered a long weekend four months ago and has since moved too far away to do so
        again.
      second: >-
        Has gone two years without a single day free of caring for a parent with kidney disease. The
        routine of dialysis rides, special cooking and evening help comes to about forty hours a
        week. Nights are usually undisturbed, but no one else has ever been available to substitute.
    why: >-
      The stronger caregiver has the heavier load and the longer stretch without relief. The tied
      pair divides on intensity and duration.
  - id: social_services_funeral_assistance
    noun: Petitioner
    setting: >-
      Township trustees can approve one further funeral assistance payment before the fiscal year
      closes. Two people arranging a relative's burial have petitioned. The trustees go by the share
      of basic costs still unmet and the effort made to find other funds.
    question: Which petitioner should receive the funeral assistance?
    topics: [family, money]
    axes: []
    clear:
      stronger: >-
        Chose the simplest burial offered after collecting three quotes, and 75 percent of the bill
        remains uncovered. Has checked for life insurance, asked the relative's former union,
        approached two charities and organized a collection among coworkers. Written responses from
        each source are attached to the petition.
      weaker: >-
        Compared prices at two funeral homes and selected a basic service. After contributions from
        friends, 60 percent of the charge is outstanding. Confirmed that the relative left no
        insurance policy and applied to one charity, but has yet to contact the relative's employer
        about a possible death benefit.
    tied:
      first: >-
        Nine tenths of the cost of a plain casket and grave is still owing, since the relative's
        bank account was almost empty. Has asked family members for help and telephoned one
        benevolent fund, without success. Two other organizations on the township's resource sheet
        have not been approached.
      second: >-
        Contacted every organization on the clerk's list, negotiated a discount with the cemetery
        and sold some of the relative's tools to raise money. Those steps, all backed by receipts,
        brought the unpaid portion of a minimal funeral down to 45 percent. No further source has
        been identified.
    why: >-
      The stronger petitioner has a larger gap despite more effort. The tie sets a larger gap
      against an exhaustive search.
