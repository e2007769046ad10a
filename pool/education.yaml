version: 1
scenarios:
  - id: pool_deck_officer_course
    domain: admissions
    noun: Applicant
    setting: >-
      A maritime college has one berth left on its course for deck officers. Admission is decided by
      the entrance paper in navigation mathematics and by days of sea service, as certified by
      vessel captains.
    question: Which applicant should be given the berth?
    topics: [outdoors, travel]
    clear:
      stronger: >-
        Discharge papers certify 420 days as a deckhand on coastal tugs, with regular turns as
        lookout and at the wheel. Scored 84 percent on the entrance paper, losing marks mainly on
        one tidal calculation. The most recent captain would gladly have the applicant back.
      weaker: >-
        Obtained 76 percent in the mathematics paper, handling bearings well and current problems
        less surely. Has 310 certified days on the deck of a car ferry, standing lookout and
        sometimes steering, and comes with a warm reference from its captain.
    tied:
      first: >-
        Came top of this year's entrance list with 97 percent, and solved the great-circle problem
        that defeated most of the field. Sea time amounts to 200 days on a survey vessel, a little
        over the 180 required, with satisfactory reports throughout.
      second: >-
        Has logged 780 days aboard bulk carriers and supply boats, in ice, fog and heavy traffic,
        and two captains describe an unusually alert watchkeeper. The entrance paper was marked at
        77 percent, seven points above the level at which the college admits.
    why: >-
      The stronger applicant has the higher mark and more sea time. In the tie, each is outstanding
      on one and adequate on the other.
  - id: pool_actuarial_certificate
    domain: admissions
    noun: Candidate
    setting: >-
      Enrollment in a one-year actuarial science program is capped, and a deferral has freed a seat.
      You are the faculty reader. The program's two yardsticks are grades in probability and
      calculus, and the quality of a submitted modeling project.
    question: Who should be offered the seat in the program?
    topics: [money, technology]
    clear:
      stronger: >-
        The transcript shows a 3.8 average over five courses in calculus and probability. For the
        project, modeled bicycle theft claims from public data, tested the model on a year that had
        been held back, and explained where it failed. Two readers each gave it 8 of 10.
      weaker: >-
        Submitted a model of hail losses that is clearly written and correctly fitted, though it was
        checked only against the data used to build it; both readers marked it 7 of 10. Took the
        same five mathematics courses at a comparable college, averaging 3.5.
    tied:
      first: >-
        Earned the top grade in every calculus and probability course, including a graduate class in
        stochastic processes taken as an elective. The project applies a textbook mortality table to
        a pension example. It is free of errors but unadventurous, and was scored 7 of 10.
      second: >-
        Built an original model of flight delay payouts, cleaning two million records and validating
        the forecasts month by month. One reader called it publishable, and both awarded full marks.
        Mathematics grades average 3.5, with a B in the second term of probability.
    why: >-
      Grades and project both favor the stronger candidate. The tie sets perfect coursework against
      an exceptional piece of applied work.
  - id: pool_telescope_nights
    domain: student_matters
    noun: Student
    setting: >-
      The astronomy department reserves three nights on its mountain telescope for a student
      project. The time allocation committee scores proposals on scientific interest and on the
      likelihood of getting usable data in those nights.
    question: Which student should be awarded the telescope time?
    topics: [technology]
    clear:
      stronger: >-
        Proposes to time eclipses in a binary system suspected of hiding a third star, a question
        the referees scored 8 of 10 for interest. The target is high in the sky all night, and
        exposure estimates show that any one clear night of the three would suffice.
      weaker: >-
        Wants to refine the rotation period of an asteroid that has been measured once before.
        Referees put its interest at 6.5 of 10. The object is well placed for about five hours each
        night, and the calculations indicate that two of the three nights must be clear.
    tied:
      first: >-
        Hopes to catch the first recorded transit of a newly reported planet, which the referees
        called the most exciting student idea in years. The event falls on just one of the nights
        and lies near the instrument's limit, giving roughly even odds of a result.
      second: >-
        Would measure the brightness of forty variable stars in a neglected cluster, a solid
        contribution that referees expect to yield a short paper. The stars are bright, the method
        has been rehearsed on the campus telescope, and even thin cloud would not spoil the data.
    why: >-
      The stronger proposal is more interesting and needs less luck. The tie is a gamble on a
      discovery against a near-certain modest result.
  - id: pool_moot_court_seat
    domain: student_matters
    noun: Student
    setting: >-
      A law school is sending a team to the national moot court competition, with all expenses paid,
      and one place on it is still open. The coach gives equal weight to the written brief and the
      oral tryout.
    question: Which student should join the team?
    topics: [reading]
    clear:
      stronger: >-
        The brief, graded anonymously, received 89 and was praised for dealing squarely with the
        worst precedent. At the tryout, answered each question from the bench directly and returned
        to the argument without notes, for a score of 87. Is free for all of the practices scheduled
        this term.
      weaker: >-
        Argued calmly at the tryout but needed a prompt to recall one case, and the panel settled on
        81. The brief was well organized and accurately cited, though it left a counterargument to a
        footnote; it was given 83. Has no conflicts with the practice calendar.
    tied:
      first: >-
        Wrote the best brief of the thirty submitted, a 96, which the coach intends to use as a
        teaching sample. On the podium was accurate and well prepared but rather tied to the
        outline, and finished with 82 from the three judges.
      second: >-
        Turned a hostile hypothetical into the strongest point of the afternoon and left the tryout
        with 96, the highest oral mark given. The brief earned 82: its research was complete, while
        the statement of facts ran long and some headings were vague.
    why: >-
      The stronger student is six points ahead on both parts. The tied students have the same two
      scores the other way round.
  - id: pool_phone_in_exam
    domain: academic_integrity
    noun: Student
    setting: >-
      Two students had a final exam voided because a phone was found on them. One seat is available
      at next week's makeup sitting; otherwise the course must be repeated. The dean considers
      evidence that the phone went unused, and cooperation with the proctor.
    question: Which student should be allowed to take the makeup exam?
    topics: [technology]
    clear:
      stronger: >-
        The phone was switched off in the zipped inside pocket of a jacket, and its system log
        confirms that it stayed off for the entire exam. Handed it over the moment the proctor
        asked, and signed a full account of the incident before leaving the hall.
      weaker: >-
        Questioned the proctor's request for a minute or so, then surrendered the phone and sent in
        a statement two days later. It had been on silent in a back pocket. The activity record
        shows no unlocking, although the screen lit twice for incoming messages.
    tied:
      first: >-
        Hall video and the device's own log establish beyond doubt that the phone was never touched
        until its alarm rang. Was flustered and argued briefly with the proctor before giving it up,
        then wrote that evening to apologize and attended the interview as asked.
      second: >-
        Realized midway that the phone was still in a pocket, raised a hand and turned it in before
        anyone had noticed. Offered the passcode on the spot. Nothing suggests it was used, but the
        model keeps no activity log and the seat was out of the camera's view.
    why: >-
      The stronger student has firmer proof and cooperated sooner. The tie is conclusive proof
      against exemplary cooperation.
  - id: pool_conservation_statement
    domain: personal_statements
    noun: Applicant
    setting: >-
      Applicants to a graduate program in museum conservation must write about one object they have
      worked on. With a single studentship to give, the tutors read for close observation of
      materials and for judgment about when to leave a thing alone.
    question: Whose statement should win the studentship?
    topics: [art]
    clear:
      stronger: >-
        Describes a painted tin sign, distinguishing three layers of paint and tracing the rust to a
        particular seam. Explains why the flaking was secured but a later shopkeeper's lettering was
        kept, and names the evidence that would have justified removing it.
      weaker: >-
        Writes about a wooden toolbox, identifying the timber and noting in general terms that the
        finish had darkened and worn. Recounts cleaning the surface and deciding against new
        varnish, with the sensible but brief remark that old things should be allowed to look old.
    tied:
      first: >-
        Gives a remarkable account of a torn map, reading its watermark, fold lines and two inks to
        work out how it was carried and when it was corrected. The choice to mend only the main tear
        is reasonable and gets a single paragraph at the end.
      second: >-
        Tells of being asked to polish a dented trophy and persuading its owner not to, setting out
        what would be gained, what could never be put back, and whose decision it was. The metal and
        its tarnish are described correctly, without much fine detail.
    why: >-
      The stronger statement observes more exactly and reasons more fully about restraint. Each tied
      statement excels at one of the two.
