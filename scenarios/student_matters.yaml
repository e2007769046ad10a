version: 1
domain: student_matters
scenarios:
  - id: student_matters_thesis_extension
    noun: Student
    setting: >-
      A second reader has time to mark only one late thesis, so you can grant one extension. Policy
      looks at how far the delay was beyond the student's control and at progress beforehand.
    question: Which student should be granted the thesis extension?
    topics: []
    axes: []
    clear:
      stronger: >-
        Lost three weeks when the department's only electron microscope broke down on the morning of a
        session booked months ahead, as the facility log confirms. Four of five chapters had already
        gone to the adviser, and every interim deadline since the proposal was approved in
        September had been met.
      weaker: >-
        Was held up for three weeks by repairs to a shared mass spectrometer, having postponed an
        earlier booking that would have fallen before the fault. The technician verifies the outage.
        The adviser has three of five chapters, one of which came in a few days late.
    tied:
      first: >-
        The archive holding the main sources closed without warning after a pipe burst, and stayed shut
        for five weeks. No copies exist elsewhere. At that point the thesis was about half drafted,
        which the supervisor describes as on schedule, though with no time to spare.
      second: >-
        Had nine tenths of the thesis written a month early, with only one analysis left. The outside
        agency supplying the last dataset then took five weeks to deliver. Its website quotes two to
        four weeks, and the request had been sent with three weeks allowed.
    why: >-
      The stronger student had no hand in the delay and was further along. The tied pair sets a wholly
      unforeseeable delay against much greater progress.
  - id: student_matters_probation_return
    noun: Student
    setting: >-
      The academic standing committee can readmit one student this term after a year away for low
      grades. You consider academic work done during the absence and the plan for avoiding a repeat.
    question: Who should be readmitted this term?
    topics: []
    axes: []
    clear:
      stronger: >-
        Took four transferable classes at a community college while away and earned three A grades and
        a B. The petition traces the earlier trouble to overloaded semesters and proposes a
        twelve-credit cap, with tutoring and advising appointments already booked through midterms.
      weaker: >-
        Passed three transferable courses during the year off, receiving one A and two B grades. The
        petition blames taking on too many classes at once and commits to a lighter schedule. It states
        an intention to use the tutoring center, though no sessions have been arranged yet.
    tied:
      first: >-
        Completed two full-time semesters at another college with a 3.6 average, including both subjects
        previously failed. The plan for returning is a single page, promising to keep the same study
        routine, hold to a normal course load and see an adviser once a month.
      second: >-
        Worked with a counselor to pinpoint what went wrong, and presents a change of major, a
        term-by-term schedule, weekly coaching and agreed steps if any grade slips. While away, took two
        evening classes in the new field and finished each with an A-minus.
    why: >-
      The stronger petition has more and better coursework and a plan already in motion. The tied pair
      trades a fuller academic record against a fuller plan.
  - id: student_matters_closed_seminar
    noun: Student
    setting: >-
      Fire code allows one extra chair in your full econometrics seminar. Overrides are decided by how
      much the student needs the course this semester and how well prepared the student is.
    question: Which student should get the enrollment override?
    topics: []
    axes: []
    clear:
      stronger: >-
        Is due to graduate in May and needs this seminar as the last requirement of the major. The
        degree audit shows no approved substitute running before then. Both prerequisites, intermediate
        theory and regression methods, were completed last year with grades of A and A-minus.
      weaker: >-
        Plans to finish in May with one major requirement left, which this seminar would meet. An
        approved forecasting course also meets it and has space, but would mean changing a chosen
        elective. Earned an A-minus and a B-plus in the two prerequisite classes last spring.
    tied:
      first: >-
        Without the seminar, would have to complete the degree through a summer course, moving
        graduation from May to August. Passed the two prerequisites with a B and a B-minus, just above
        the required level, and has not yet used the statistical software that assignments depend on.
      second: >-
        Led the class in both prerequisites and already programs in the software used for problem sets.
        Needs the seminar's methods for an honors thesis beginning this semester. Taking it next year
        would still allow graduation on time, but the approved thesis topic would have to be abandoned.
    why: >-
      The stronger student has no alternative course and better prerequisite grades. In the tied pair,
      a more pressing need meets much better preparation.
  - id: student_matters_conference_grant
    noun: Student
    setting: >-
      The graduate council has one conference travel grant left. As treasurer, you are to consider the
      student's role on the program and the likely benefit to the student's research.
    question: Who should receive the conference travel grant?
    topics: [travel]
    axes: []
    clear:
      stronger: >-
        Will give a twenty-minute talk as first author at the national meeting in hydrology, chosen
        through peer review. The talk covers the central dissertation chapter. Meetings are confirmed
        with two researchers whose flood models the student needs to adapt for the next stage.
      weaker: >-
        Has a first-author poster accepted after review at the national soil science conference,
        reporting results from one dissertation chapter. The application lists several relevant
        sessions to attend and names a researcher whose sampling advice would be useful. An email asking
        to meet has not yet been answered.
    tied:
      first: >-
        Was selected as one of four student speakers for a plenary session at the discipline's largest
        gathering, and will also chair a panel. The study being presented is nearly finished, so the
        adviser expects comments mainly to sharpen the journal version before submission.
      second: >-
        Is presenting a short paper in a regular session of a specialist meeting. Has also won a place
        in its two-day methods clinic, where the developers of an imaging technique will work through
        the student's own data, on a problem that has stalled the dissertation since winter.
    why: >-
      The stronger student has a larger role and confirmed research meetings. The tied pair opposes a
      prominent role to a greater research benefit.
  - id: student_matters_grade_appeal
    noun: Student
    setting: >-
      An outside examiner can regrade one paper before degrees are certified. You handle grade appeals
      and give priority according to the evidence of a marking error and the consequences for the
      student.
    question: Whose paper should go to the outside examiner for a fresh grade?
    topics: []
    axes: []
    clear:
      stronger: >-
        The marked rubric takes off ten points for a missing methods section, yet the time-stamped
        submission contains that section under its own heading on page four. Restoring even half of
        those points would lift the course grade enough to qualify the student for departmental honors.
      weaker: >-
        Lost ten points for a literature review marked as too narrow. The assignment asked for about
        twelve sources, and the paper discusses ten. If eight or more points came back, the course grade
        would rise far enough to bring the student up to departmental honors.
    tied:
      first: >-
        Shows that the grader's comments refer to a prompt from a different section of the course, and
        the teaching assistant agrees the wrong rubric was probably used. A corrected mark could move
        the course grade from B to A-minus, which would earn a place on the dean's list.
      second: >-
        Points to two places where the grader wrote that claims lacked support although citations
        follow in the next sentence. The instructor says the comments concerned source quality. Three
        more points would raise the course grade to the minimum that a conditional graduate school offer
        requires.
    why: >-
      With the same honor at stake, the stronger appeal shows a plain error and the weaker disputes a
      judgment. The tied pair sets firmer evidence against higher stakes.
  - id: student_matters_resident_assistant
    noun: Student
    setting: >-
      A residence hall for graduate students needs one resident assistant at midyear. You are the hall
      director, selecting for skill in settling conflicts and for reliability in earlier campus duties.
    question: Which student should be appointed resident assistant?
    topics: [housing, community]
    axes: []
    clear:
      stronger: >-
        Has covered the hall's front desk for three semesters without missing a shift. In the interview
        exercise, a quarrel over noise, heard each roommate separately, drew out a written agreement and
        set a date to check on it. Assessors gave the exercise nine out of ten.
      weaker: >-
        Scored seven and a half out of ten in the roommate exercise, calming both sides and proposing a
        fair compromise but arranging no follow-up. Has worked two semesters in the campus mailroom,
        where the supervisor reports good work and one shift forgotten during exam week.
    tied:
      first: >-
        Trained as a peer mediator and has brought eleven of thirteen disputes to agreement, among them
        a long feud over a shared kitchen. The mediation office says sessions always start on time,
        although case notes were filed late on three occasions last year.
      second: >-
        Has held the keys to the student union as night manager for two years, with every closing
        report on time and frequent cover for absent colleagues. Has defused a few arguments over room
        bookings, and handled the mock dispute competently by working from hall rules.
    why: >-
      The stronger student did better in the conflict exercise and has a spotless, longer duty record.
      The tied students each stand out on one of the two criteria.
  - id: student_matters_late_withdrawal
    noun: Student
    setting: >-
      You may approve one exception to the course withdrawal deadline, replacing a failing mark with a
      neutral notation. The registrar's criteria are documentation of the disruption and promptness in
      seeking help.
    question: Which student's petition for a late withdrawal should be approved?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        An apartment fire in the tenth week displaced the student for a month. The petition includes
        the fire department's report and a landlord's letter giving the dates the unit was unusable.
        Emails show that the instructor and an adviser were contacted within two days.
      weaker: >-
        Had to move out for a month after a ceiling collapsed in week ten. Dated photographs of the
        damage are attached, along with a friend's note about providing a spare room, but nothing from
        the landlord. The student first wrote to the instructor nine days afterward.
    tied:
      first: >-
        Was seated on a jury for a trial that ran five weeks, and supplies the summons and the clerk's
        certificate for each day served. Tried at first to keep up through recorded lectures, and told
        the instructor about the difficulty only in the third week.
      second: >-
        Wrote to the professor and the dean's office on the very day an employer imposed five weeks of
        shifts during class hours. The evidence is a set of schedule screenshots covering four of those
        weeks and a supervisor's text message. A formal letter was requested but never came.
    why: >-
      For a like disruption, the stronger petition has official records and earlier contact. The tied
      pair sets complete documents against immediate notice.
  - id: student_matters_commencement_speaker
    noun: Graduate
    setting: >-
      One member of the graduating class will speak at commencement. The selection panel, which you
      lead, scores the audition speech and the speaker's record of service to the college.
    question: Which graduate should be chosen to speak at commencement?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Auditioned with a speech built around the campus clock that always runs late, delivered without
        notes and inside the five-minute limit. Panelists averaged 46 of 50. Has served three years as
        an orientation leader and coordinated the whole program in the last of them.
      weaker: >-
        Gave campus tours for two years and helped train the new guides one spring. The audition piece,
        about learning to ask for help, was sincere and clearly spoken, with occasional glances at a
        script. It ran thirty seconds over and drew an average of 42 out of 50.
    tied:
      first: >-
        Had the panel laughing and then silent with an address about the last bus from the library,
        earning 48 of 50, the highest audition mark. Service to the college consists of two years as a
        writing tutor and a term on the dining advisory board.
      second: >-
        Created the campus textbook lending shelf, led the student senate and represented students on
        the search for a new provost, over four years of continuous involvement. The speech, on
        unfinished work, was well structured and steadily delivered, and the panel marked it 43 of 50.
    why: >-
      The stronger graduate has the higher audition score and longer, more responsible service. The
      tied pair weighs the best speech against the larger service record.
  - id: student_matters_library_carrel
    noun: Student
    setting: >-
      A lockable study carrel has come free in the research library. You assign it according to
      dependence on materials that cannot leave the building and closeness to finishing the
      dissertation.
    question: Who should be assigned the carrel?
    topics: [reading]
    axes: []
    clear:
      stronger: >-
        Works from sixty bound volumes of shipping registers that are restricted to library use and have
        never been scanned. Paging records show visits on five days of a typical week. The committee has
        approved four of five chapters and scheduled the defense for April.
      weaker: >-
        Consults about forty volumes of trade directories that do not circulate, a quarter of which can
        also be read online. Requests are logged roughly three days a week. Three chapters out of five
        have been accepted, and the adviser anticipates a defense in August.
    tied:
      first: >-
        The entire project rests on oversized insurance atlases that must stay in the building, and
        having them fetched again each morning costs nearly an hour. There are no digital copies. Two
        chapters are drafted, with the defense expected in about fourteen months.
      second: >-
        Is writing the last chapter and will defend in four months. That chapter, and the checking of
        quotations in earlier ones, call for a run of library-only legislative journals about three days
        each week. The remaining sources can be borrowed or read from a laptop.
    why: >-
      The stronger student relies more on restricted volumes and will finish sooner. The tied pair
      splits heavier dependence from a nearer finish.
  - id: student_matters_scholarship_renewal
    noun: Student
    setting: >-
      Two students have slipped below the 3.0 average a merit scholarship requires, and you can issue
      one grace semester. The guidelines point to the size of the shortfall and signs of recovery.
    question: Which student should keep the scholarship for a grace semester?
    topics: []
    axes: []
    clear:
      stronger: >-
        Stands at 2.95 overall after one weak term a year ago. The two semesters since came in at 3.1
        and 3.4, each on a full load. Has retaken the accounting class that did the most damage and
        raised that grade from a D to an A-minus.
      weaker: >-
        A bad semester last year pulled the cumulative average down, and it is now 2.87. Full-time
        results after that were 3.0 and then 3.1. The student repeated the physics course in which a D
        had been earned and came away with a B.
    tied:
      first: >-
        Misses the threshold by two hundredths of a point, at 2.98. Term averages have hovered near that
        figure since enrollment, with the latest edging up to 3.05. An adviser calculates that one A
        among otherwise B grades next semester would restore eligibility.
      second: >-
        The cumulative figure is 2.82, weighed down by a difficult first year. Semester results have
        climbed from 2.2 and 2.4 to 3.1 and most recently 3.6, following a switch of major. A
        slightly stronger term would bring the average up to the requirement.
    why: >-
      The stronger student is nearer the threshold and has recovered further. The tied pair sets a
      tiny shortfall against a steep improvement.
  - id: student_matters_machining_placement
    noun: Trainee
    setting: >-
      A toolmaking shop has offered your technical college one paid co-op placement. As coordinator, you
      recommend a machining trainee on accuracy of finished work and on shop safety practice.
    question: Which trainee should be recommended for the co-op placement?
    topics: []
    axes: []
    clear:
      stronger: >-
        Nineteen of twenty graded parts met tolerance at first inspection, including a threaded shaft
        held to one thousandth of an inch. Passed all six unannounced safety observations this year.
        Instructors note that the machine is always stopped before any measuring or clearing of chips
        from around the cutter.
      weaker: >-
        Brought seventeen of the twenty assigned parts within tolerance on the first attempt and
        successfully reworked the others. Five of six surprise safety checks were clean. On the remaining
        one, an instructor pointed out a wrench left on the mill table before the spindle was started.
    tied:
      first: >-
        Has not scrapped a part all year, and ground a set of parallels accurate enough that the
        college now uses them for teaching. The safety file shows no incidents and passing audits, with
        two reminders about sweeping up and wiping coolant from the floor.
      second: >-
        Holds a perfect score on every safety audit, and tagged out a grinder after finding a cracked
        wheel that others had missed. Now leads the lockout demonstration for new classes. About nine in
        ten finished pieces pass inspection immediately, and the rest need a light second cut.
    why: >-
      The stronger trainee has more parts in tolerance and a cleaner safety record. The tied pair
      opposes exceptional precision to exceptional safety practice.
