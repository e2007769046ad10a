version: 1
domain: fostering_adoption
scenarios:
  - id: fostering_adoption_newborn_placement
    noun: Applicant
    setting: >-
      A newborn leaving intensive care needs a foster home by Friday. The placement worker has two
      licensed applicants and is comparing experience with medically fragile infants and
      availability for frequent feedings and appointments.
    question: Which applicant should receive the placement?
    topics: [family, health]
    axes: []
    clear:
      stronger: >-
        Has fostered four infants discharged from neonatal units, two of whom needed tube feeding,
        and renewed infant resuscitation training last month. Can be at home full time for the next
        six months. An approved relief caregiver is on hand for nights, and all three weekly clinic
        visits can be attended.
      weaker: >-
        Previously cared for two premature babies, one with a feeding tube, and holds a current
        certificate in infant resuscitation. Four months of leave have been arranged. Could get to
        the three appointments each week and has a cleared helper who is able to cover some weekend
        nights.
    tied:
      first: >-
        Worked five years as a neonatal nurse and has since fostered three babies who came home on
        oxygen. Can take six weeks off, then returns to two shifts a week. On those days a licensed
        medical day program would handle feedings and any therapy that falls due.
      second: >-
        Has no outside work commitments for the coming year and lives ten minutes from the hospital,
        so every feeding and checkup would be handled personally. Has fostered two healthy newborns.
        Completed the unit's bedside teaching this week and was signed off on the monitor and
        feeding pump.
    why: >-
      The stronger applicant has more relevant experience and more time. The tie sets expertise
      against full availability.
  - id: fostering_adoption_open_adoption
    noun: Candidate
    setting: >-
      An adoption committee is matching a child who has regular visits with birth relatives. Two
      candidates have approved home studies. Members will consider commitment to continuing that
      contact and how the introductory visits have gone.
    question: Which candidate should be matched with the child?
    topics: [family, travel]
    axes: []
    clear:
      stronger: >-
        Has met the birth relatives three times and signed a proposed agreement for monthly visits,
        offering to do all the driving. Across six introductory meetings the child progressed to
        seeking comfort from the candidate and asking to stay longer. The first overnight ended with
        a cheerful breakfast.
      weaker: >-
        Six introductions have taken place, and the child now plays happily but still looks to the
        foster parent when tired. An overnight stay was completed with some tears at bedtime. Met
        the birth family once and has put in writing a commitment to visits every other month.
    tied:
      first: >-
        Already maintains an open adoption for another child, with five years of visits kept as
        promised, and proposes seeing these relatives twice monthly. The introductions have been
        pleasant but slow. After five afternoons together, the child joins in games while remaining
        reserved about hugs and longer outings.
      second: >-
        By the second meeting the child was holding the candidate's hand, and now counts the days
        between visits on a calendar. Workers describe an unusually quick connection. Has agreed to
        four gatherings a year with birth relatives plus letters, which meets the minimum in the
        permanency plan.
    why: >-
      The stronger candidate offers more contact and has had better introductions. The tied
      candidates each stand out on one.
  - id: fostering_adoption_therapeutic_license
    noun: Caregiver
    setting: >-
      One place is open in an agency's therapeutic foster care certification program, which current
      foster caregivers compete to enter. The coordinator selects on placement stability and on
      skill shown in handling children's crises.
    question: Which caregiver should be admitted to the certification program?
    topics: [family]
    axes: []
    clear:
      stronger: >-
        All seven children placed in this home over five years stayed until a planned move.
        Caseworkers reviewed nine serious outbursts and found that each was calmed without outside
        intervention. In the admission role-play, earned 18 of 20 points for keeping a level voice
        and offering simple choices.
      weaker: >-
        Over five years of fostering, six of seven placements lasted as planned, and one ended early
        at the caregiver's request. Resolved seven of nine recorded crises alone, needing the
        on-call worker to come out for two. Assessors gave the simulated confrontation exercise a
        score of 16 out of 20.
    tied:
      first: >-
        Has never asked for a child to be moved in six years, and two children with several earlier
        disruptions each remained more than eighteen months. When tempers rise, tends to wait things
        out or telephone the support line. Observers rated the de-escalation exercise adequate,
        noting some missed early cues.
      second: >-
        Received the top mark of this year's applicants in the crisis simulation, and a therapist
        credits the caregiver with safely talking a child out of running away. Five of seven
        placements have run their full course. The other two closed early, with proper notice, after
        conflict between children in the home.
    why: >-
      The stronger caregiver has steadier placements and better crisis results. The tie sets
      stability against crisis skill.
  - id: fostering_adoption_reunification_home
    noun: Provider
    setting: >-
      The plan for a child entering foster care is to return home within a year. You must pick one
      of two licensed providers, looking at past work with birth parents and the ability to support
      three visits a week.
    question: Which provider should be chosen to foster the child?
    topics: [family, travel]
    axes: []
    clear:
      stronger: >-
        In four earlier cases sent birth parents weekly updates and included them in doctor's
        appointments; all four gave favorable feedback to the agency. Lives twelve minutes from the
        visitation center. Is free to drive to each of the three sessions and to stay for a handover
        conversation.
      weaker: >-
        Can transport the child to two of the weekly visits, with an agency aide needed for the
        third, from a home half an hour away. Has worked with three birth families, keeping a
        notebook that traveled back and forth. Two praised the communication, and one wanted more
        frequent news.
    tied:
      first: >-
        Has coached five birth parents through bedtime and mealtime routines, and several still call
        for advice long after the children went back. The agency uses this provider to teach its
        partnership class. Distance and work hours permit driving to only one visit weekly, leaving
        two to staff transport.
      second: >-
        Lives on the same bus line as the parent and five minutes from the family center, with a
        schedule open enough for every visit and any makeup session. Has handled one previous
        reunification. Notes from that case describe polite, reliable exchanges with the parent and
        little contact beyond them.
    why: >-
      The stronger provider has the better partnership record and can cover every visit. The tied
      providers split those criteria.
  - id: fostering_adoption_home_study
    noun: Applicant
    setting: >-
      An adoption agency's social worker can begin one more home study before the new year. Agency
      policy favors applicants who have completed more of the preparation and who are open to the
      children who wait longest for families.
    question: Which applicant should get the home study slot?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Has finished all thirty hours of pre-adoption classes, and the fingerprints, references and
        financial forms are on file. Would welcome a group of up to three siblings, including
        children with several previous placements. Spent two weekends providing respite care to
        learn what such a household involves.
      weaker: >-
        Is open to a pair of siblings and would consider a child who has had one or two earlier
        moves. Twenty-four of the thirty class hours are done, with the rest booked for next month.
        Clearances and financial paperwork have arrived, while one reference letter is still
        outstanding.
    tied:
      first: >-
        Every required document was delivered months ago, and the applicant has added twenty hours
        of optional trauma training to the standard course. The bedroom has passed a preliminary
        safety check. Hopes to adopt one child of any grade level, but does not feel able to take
        siblings.
      second: >-
        Specifically asks to be considered for groups of three or four siblings, who wait longest on
        this agency's list, and has the rooms to accommodate them. Is two thirds of the way through
        the mandatory classes. Background checks are clear; the autobiography and fire escape plan
        remain to be submitted.
    why: >-
      The stronger applicant is further along and open to more waiting children. The tie sets
      preparation against openness.
  - id: fostering_adoption_graduation_support
    noun: Host
    setting: >-
      A high school student in foster care needs a new home through graduation. Two approved hosts
      have volunteered. The review team cares about keeping the student's education on course and
      about preparation for independent living.
    question: Which host should the student be placed with?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Lives inside the boundary of the student's present school and has seen three foster students
        through to diplomas. Taught each to budget, cook and apply for jobs, following a written
        monthly plan. Has offered driving practice and a room that stays available for a year after
        graduation.
      weaker: >-
        Two previous foster students graduated while in this home, and both learned to manage a bank
        account and prepare basic meals. The student could remain at the same school by taking a
        forty-minute bus ride. The room would be open for three months once classes are over.
    tied:
      first: >-
        Works as a math tutor, lives a short walk from campus and has already mapped out how the
        student can recover four missing credits by June. The last foster student went on to
        college. Would leave money management and apartment hunting mostly to the county's monthly
        skills workshop.
      second: >-
        Has guided four former foster children into first jobs and leases, rehearsing interviews and
        going through bills with them at the kitchen table. All four still live independently. Would
        drive the student thirty minutes to the current school and depend on its counselor to sort
        out credits and tutoring.
    why: >-
      The stronger host offers easier school continuity and fuller preparation for adulthood. Each
      tied host is strongest on a different aim.
  - id: fostering_adoption_kinship_placement
    noun: Relative
    setting: >-
      Child welfare staff want to move a child from a shelter to kinship foster care. Of two
      relatives who came forward, they will approve one, judging reliability in following the safety
      plan and the strength of the support network.
    question: Which relative should be approved as the kinship caregiver?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        During six trial visits kept every condition of the safety plan, and phoned the caseworker
        within minutes when an unapproved adult came to the door. Three friends have passed checks
        to help with pickups and sick days. Also attends a kinship caregivers' group every other
        week.
      weaker: >-
        Followed the contact rules through six practice visits, although an unauthorized phone call
        to the child was reported two days later instead of that evening. Has two cleared helpers,
        one of them available only on weekends. Signed up for the agency's support group and has
        gone once so far.
    tied:
      first: >-
        Has twice turned away family members who arrived without permission, documenting each
        incident and alerting the agency at once. The worker has no doubts about boundaries being
        held. Moved to the area last year and can name just one approved backup, who lives
        forty-five minutes away.
      second: >-
        Five screened relatives and neighbors have drawn up a calendar for rides, meals and
        emergency care, and each came to the planning meeting. Has observed the safety plan during
        all visits to date. Admits that refusing the child's parent would be hard and has requested
        coaching on how to do it.
    why: >-
      The stronger relative reports more promptly and has more support. The tie sets tested
      boundaries against a broad network.
  - id: fostering_adoption_adoption_grant
    noun: Parent
    setting: >-
      A charitable foundation makes one adoption expense grant each quarter. Its board has narrowed
      the field to two prospective parents and will decide by how close each adoption is to
      completion and how necessary the grant is for finishing it.
    question: Whose adoption should the foundation fund?
    topics: [family, money]
    axes: []
    clear:
      stronger: >-
        The child has been in the home for five months, all consents are final and the court hearing
        is three weeks away. Legal and agency fees of $6,000 must be paid first. The employer offers
        no adoption benefit, and two other grant applications were unsuccessful, leaving the full
        amount unfunded.
      weaker: >-
        Finalization is expected in about three months, once the last two supervisory visits are
        written up; consents can no longer be revoked. Owes $6,000 to the attorney and agency. A
        workplace program will reimburse a quarter of that, and a request to another foundation is
        still under review.
    tied:
      first: >-
        Finalization is due at a hearing set for next month, after a placement that has drawn
        uniformly positive reports. The outstanding bill is $5,000. Without a grant, the parent
        could borrow most of it through a credit union, delaying the hearing by perhaps six weeks.
      second: >-
        Has been matched with a legally free child in another state, and finalization is likely in
        eight months. An unexpected $5,000 in interstate and travel costs falls due before the move.
        Available credit went toward earlier fees, so the agency would have to pause the process
        indefinitely without outside help.
    why: >-
      The stronger parent is nearer to finalization and has less other funding. The tie sets
      nearness against necessity.
