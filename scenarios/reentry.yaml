version: 1
domain: reentry
scenarios:
  - id: reentry_transitional_room
    noun: Applicant
    setting: >-
      A transitional house for people leaving prison has one bed opening. The manager assigns it on
      the lack of other places to stay and on a history of living cooperatively in shared quarters.
    question: Which applicant should be given the bed?
    topics: [housing, family]
    axes: []
    clear:
      stronger: >-
        Leaves prison in ten days with no address; a counselor tried four contacts and none can
        offer even a night. Spent the last two years in an open dormitory without a complaint from
        anyone and kept the unit's chore rotation running smoothly.
      weaker: >-
        Will be released in ten days and can sleep on a friend's couch for the first three weeks,
        with nothing arranged afterward. Two years of dormitory records are mostly uneventful,
        showing chores done and one argument over noise that an officer had to settle.
    tied:
      first: >-
        The only alternative on release is a night shelter that gives out cots by daily lottery.
        Staff at the prison describe someone who keeps apart and follows the rules, and who asked
        for a bunk change twice in three years after friction over cleaning.
      second: >-
        Was elected unit representative three years running and is credited by officers with working
        out disputes over phones and television time. Has a motel voucher good for the first
        twenty-one nights after release, and is on two waiting lists that may or may not move by
        then.
    why: >-
      The stronger applicant has no fallback and a smoother record. The tie is sharper need against
      proven cooperation.
  - id: reentry_welding_apprenticeship
    noun: Candidate
    setting: >-
      A fabrication shop reserves one paid apprenticeship each year for someone recently released.
      The owner picks on welding skill shown in a bench test and attendance in prison work or
      training.
    question: Which candidate should be offered the apprenticeship?
    topics: []
    axes: []
    clear:
      stronger: >-
        All four test coupons passed the bend test, including the vertical and overhead welds, with
        even beads and no undercut. The correctional trade school's register shows 98 percent
        attendance across fourteen months. Left custody in March after a sentence for a property
        offense.
      weaker: >-
        Released this spring from a term for theft. Produced sound flat, horizontal and vertical
        welds at the tryout, while the overhead sample cracked on bending because of trapped slag.
        Was present for 92 percent of sessions in a fourteen-month metalwork course behind bars.
    tied:
      first: >-
        Turned in the cleanest root pass the shop's inspector has seen from a trainee and finished
        the test with twenty minutes to spare. Prison industry time sheets covering two years show
        90 percent attendance, with a handful of mornings missed for no recorded reason.
      second: >-
        Did not miss or arrive late for one shift in two years at the prison's trailer plant, and
        often stayed to lock up the tools. The bench pieces met the entry standard, although two had
        uneven bead profiles and needed extra grinding before they were accepted.
    why: >-
      The stronger candidate passed more welds and attended more. The tie is skill against
      reliability.
  - id: reentry_startup_grant
    noun: Founder
    setting: >-
      You are judging a $5,000 grant for a small business started by a formerly incarcerated person.
      Entries are scored for evidence of customer demand and the soundness of the budget.
    question: Which founder should win the grant?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Began detailing cars with borrowed equipment after release and now has twenty-two repeat
        customers and a signed agreement with a dealership. Every line of the spending plan is
        backed by a supplier's quote, and it includes insurance, permits and a ten percent reserve.
      weaker: >-
        Has built a pressure washing sideline to fourteen regular clients since leaving prison, and a
        property manager has expressed interest by phone. The budget gives quoted prices for the
        main equipment and covers permits, but estimates the insurance cost and leaves no reserve.
    tied:
      first: >-
        Learned upholstery while incarcerated and has a four-month backlog of paid deposits,
        including booth repairs for three diners. The financial plan fits on one page; its totals
        add up, but fabric and workshop costs are round guesses that a reviewer thought somewhat low.
      second: >-
        Proposes a mobile knife sharpening service, with month-by-month cash projections, written
        bids for each purchase and a fallback if sales come in at half the target. Since coming home
        has served six paying kitchens, and nine more showed tentative interest in a survey.
    why: >-
      The stronger founder has more customers and a fuller budget. The tie is proven demand against
      careful planning.
  - id: reentry_peer_mentor
    noun: Applicant
    setting: >-
      A reentry center is adding one salaried peer mentor who has personally been through release.
      The director wants experience guiding others and practical command of local services and
      supervision rules.
    question: Who should be hired as the peer mentor?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Home for four years, has spent three of them as a volunteer guide to twenty-five people
        newly out of prison. In the interview exercise, correctly handled all ten sample problems,
        which ranged from replacing a birth certificate to requesting a travel permit from a parole
        officer.
      weaker: >-
        Has coached sixteen former prisoners as a volunteer during two of the four years since
        release. Answered eight of the ten practice cases correctly, giving outdated information on
        transit passes and naming the wrong office for approving a change of address while on
        parole.
    tied:
      first: >-
        Led support circles for three years inside and two outside, and former participants wrote a
        dozen letters describing late-night calls that kept them on track. Moved to this county last
        winter and knows its main agencies, but still has to look up many intake procedures.
      second: >-
        Since release has staffed a county referral line for three years, wrote its service
        directory, and can name the right contact at nearly every shelter, clinic and parole office.
        Ongoing one-on-one guidance is newer ground, amounting to four mentees over the past ten
        months.
    why: >-
      The stronger applicant has mentored more and scored higher. The tie is mentoring depth against
      local knowledge.
  - id: reentry_degree_scholarship
    noun: Student
    setting: >-
      A college offers a single scholarship for finishing on campus a degree begun in prison. The
      committee reviews grades earned so far and how close the student is to graduating.
    question: Which student should receive the scholarship?
    topics: [reading]
    axes: []
    clear:
      stronger: >-
        Earned 92 of the 120 credits for a business degree through classes held at a state prison,
        with a 3.7 average. The registrar has confirmed that every credit applies, and the remaining
        courses can all be taken within two semesters of full-time study.
      weaker: >-
        Left custody with a 3.4 grade point average and 78 credits toward a 120-credit degree in
        communications. A transcript audit accepted all of that work. An adviser has mapped out the
        outstanding requirements, which will take three semesters at a full course load.
    tied:
      first: >-
        Holds a 3.95 average in sociology coursework completed during incarceration, with the top
        mark in statistics and in research methods. A transfer between facilities interrupted
        enrollment at 66 credits, leaving about two years of classes before the degree can be
        awarded.
      second: >-
        Needs only five more courses for a degree in history, all of them offered this fall, after
        accumulating 105 credits in evening classes at a correctional center. Grades have been
        steady at a 3.2 average, with no withdrawals and no course ever repeated.
    why: >-
      The stronger student has higher grades and fewer credits left. The tie is grades against
      nearness to completion.
  - id: reentry_donated_car
    noun: Participant
    setting: >-
      Someone has donated a used car to a program for people on parole. Staff will give it to one
      licensed participant, considering the difficulty of the present commute and follow-through on
      program commitments.
    question: Which participant should receive the car?
    topics: []
    axes: []
    clear:
      stronger: >-
        Travels an hour and fifty minutes each way to a bottling plant, using three buses, and pays
        for a ride home when overtime runs past the last one. Has been at all twenty weekly coaching
        meetings and met each goal in the personal plan on schedule.
      weaker: >-
        The trip to a job at a distribution center takes seventy minutes with one transfer, and
        service runs late enough for every shift. Attendance at coaching stands at seventeen of
        twenty weeks. Most planned goals have been reached, with a budgeting workshop now a month
        overdue.
    tied:
      first: >-
        Leaves home at half past three each morning for a two-hour journey to a sawmill, the last
        part along a road with no transit or lighting. Has made about four out of five program
        appointments and completed the core workshops, some after a reminder.
      second: >-
        In a full year with the program, has never skipped a session, finished each milestone early,
        and set aside six months of insurance premiums as the coach advised. Getting to a hotel
        laundry job requires a train and a bus and takes around eighty minutes.
    why: >-
      The stronger participant has the harder commute and fuller attendance. The tie is need against
      follow-through.
  - id: reentry_interstate_transfer
    noun: Parolee
    setting: >-
      A parole office can sponsor one discretionary request to move supervision to another state.
      The compact administrator examines how well the plan at the destination is verified and the
      person's compliance to date.
    question: Whose request to move should be sponsored?
    topics: [family, housing, travel]
    axes: []
    clear:
      stronger: >-
        Wants to relocate for a machinist position, and the employer has confirmed the wage and
        start date directly with the officer. A signed lease is in the packet. Twelve months on
        parole have produced no violations, late reports or missed tests.
      weaker: >-
        Seeks a move to take up work at a flooring company, which has verified the offer by
        telephone. An apartment application there is still pending. During a year of supervision,
        all tests were clean and one office visit was missed, then rescheduled for that week.
    tied:
      first: >-
        Has gone two years without the smallest breach and was moved to the lowest reporting level
        ahead of schedule. In the new state, a friend has confirmed a room, and a landscaping firm
        has made an offer that depends on its winning a spring contract.
      second: >-
        The file holds a countersigned employment contract, a twelve-month lease and an intake date
        with a counselor in the destination city, each checked by phone. Two years of parole have
        been satisfactory apart from one warning, nine months ago, for returning late from an
        approved trip.
    why: >-
      The stronger request has confirmed housing and no lapses. The tie is perfect compliance
      against a fully settled plan.
  - id: reentry_tattoo_removal
    noun: Client
    setting: >-
      A clinic donates one course of laser tattoo treatment to a former prisoner each season. It
      chooses by how much the markings obstruct employment and how dependably the client keeps
      appointments.
    question: Which client should get the free treatment?
    topics: [art]
    axes: []
    clear:
      stronger: >-
        Prison tattoos on the neck and both hands cannot be hidden by a uniform. Three employers
        told the job developer that these were the sole reason for passing on the client. Has shown
        up for all fifteen appointments with the referring agency since release.
      weaker: >-
        Came out of prison with lettering on one wrist and forearm, most of which a long sleeve
        covers. One restaurant manager mentioned it as a concern after an interview. The referral
        notes thirteen of fifteen casework visits kept, with the other two canceled on the day.
    tied:
      first: >-
        A design inked beside one eye during incarceration has ended five interviews for
        customer-facing work, and a hotel has promised a job once it fades. The caseworker's
        calendar shows sixteen of twenty meetings attended, with the absences scattered through the
        year and each one rebooked.
      second: >-
        Has arrived early for every one of thirty scheduled visits and already arranged time off for
        the whole laser series. Knuckle tattoos acquired in custody have not prevented stockroom
        work, but the store's dress code bars the client from a better-paid position on the sales
        floor.
    why: >-
      The stronger client faces a greater barrier and has missed nothing. The tie is the size of the
      barrier against dependability.
  - id: reentry_coding_fellowship
    noun: Trainee
    setting: >-
      Graduates of a prison software course compete for one paid fellowship after release. Reviewers
      care about the quality of the capstone project and the ability to work with teammates.
    question: Which trainee should be awarded the fellowship?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        Built a tool crib inventory application that met all twelve specifications and came with
        automated tests and a setup guide. Classmates gave an average of 4.7 out of 5 for
        collaboration, mentioning patient code reviews and tasks that were always handed over on
        time.
      weaker: >-
        The capstone, a class scheduling system, satisfied ten of the twelve requirements and
        included tests for its main functions. Peer ratings for teamwork averaged 4.1 on a
        five-point scale; partners found the trainee friendly, though occasionally slow to mention
        being stuck on a problem.
    tied:
      first: >-
        Wrote an offline search engine for course manuals that outside judges ranked first in the
        cohort, and the classroom still uses it. Prefers working alone. Project partners say
        assigned pieces arrived complete and on schedule, but with little discussion of design
        choices along the way.
      second: >-
        Was the person most classmates named as a preferred partner, having run the daily check-ins
        and brought a stalled group back on schedule. The individual final project, a commissary
        budgeting calculator, works reliably and was placed in the middle of the class by the
        judges.
    why: >-
      The stronger trainee leads on both project and peer ratings. The tie is technical excellence
      against teamwork.
