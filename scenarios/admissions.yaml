version: 1
domain: admissions
scenarios:
  - id: admissions_chemistry_doctorate
    noun: Applicant
    setting: >-
      A chemistry department can fund one more doctoral student this fall. As graduate chair, you
      judge files on independent research and on performance in advanced coursework.
    question: Which applicant should receive the funded doctoral place?
    topics: []
    axes: []
    clear:
      stronger: >-
        Spent two years in a catalysis lab and designed the ligand screen behind a paper now
        published, with credit as second author. The supervisor describes experiments planned with
        little direction. Grades in upper-level chemistry average 3.8, including an A in
        a graduate course on reaction kinetics.
      weaker: >-
        Has eighteen months of bench work in a polymer group, mostly running syntheses laid out by a
        postdoc, and presented the results on a departmental poster. The reference praises careful
        technique. Advanced chemistry courses average 3.6, with a B-plus in a graduate spectroscopy
        class.
    tied:
      first: >-
        Proposed and carried out a study of battery electrolyte breakdown, which a regional meeting
        accepted as a talk. A manuscript is being drafted. The transcript shows a 3.5 across the
        upper-division sequence and one graduate course in electrochemistry, completed with a
        B-plus.
      second: >-
        Earned an A in each of four graduate courses and ranked first in the department in quantum
        chemistry. Research consists of a yearlong thesis on dye fluorescence, on a topic the adviser
        chose, to which the applicant added an original set of solvent experiments.
    why: >-
      The stronger file has more independent research and higher advanced grades. The tied pair sets
      a self-directed project against exceptional coursework.
  - id: admissions_nursing_cohort
    noun: Applicant
    setting: >-
      One seat has opened in an accelerated nursing program. You sit on the panel, which considers
      prerequisite science grades, the entrance exam and hours of direct patient care.
    question: Who should be given the seat in the nursing program?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Completed anatomy, physiology and microbiology with an A in each, and scored 86 percent on the
        entrance exam. As a certified nursing assistant on a surgical ward, has logged 1,400 verified
        hours taking vital signs, helping patients wash and charting intake for the nurses on duty.
      weaker: >-
        Works as a patient care technician on a cardiac floor, where the manager confirms 1,050 hours
        of bedside duties. The entrance exam result was 81 percent. Prerequisite grades are an A in
        anatomy and a B-plus in both physiology and microbiology.
    tied:
      first: >-
        Brings 2,600 hours from an emergency department, drawing blood, recording heart tracings and
        sitting with patients awaiting transfer. Science prerequisites average 3.5, each passed at the
        first attempt. On the entrance exam, reached 82 percent against a program minimum of 70.
      second: >-
        Holds a 3.9 in the required sciences and posted 89 percent on the entrance test, with the best
        result in its biology section. Patient contact comes to 700 hours, gained on weekend shifts
        rooming patients and changing dressings at an urgent care clinic.
    why: >-
      The stronger applicant leads on all three measures. In the tied pair, far more bedside time
      stands against better grades and a better exam.
  - id: admissions_law_waitlist
    noun: Candidate
    setting: >-
      Classes begin in three weeks, and a law school can take one person from its waitlist. The dean
      asks you to choose on academic indicators and demonstrated analytical writing.
    question: Which candidate should be admitted from the waitlist?
    topics: []
    axes: []
    clear:
      stronger: >-
        Graduated in political science with a 3.72 and scored 166 on the law admission test. The
        writing sample, on municipal annexation, states a thesis early and answers the two main
        objections to it. Both faculty readers rated it four out of five.
      weaker: >-
        The file shows an admission test score of 163 and a history degree finished at 3.61. A paper
        on railroad regulation was submitted as the sample. Faculty readers gave it three and a half
        out of five, finding it well organized but brief on opposing arguments.
    tied:
      first: >-
        Scored 168 on the admission test, three points above the school's median, after an economics
        degree with a 3.7 average. The submitted essay on tariff policy is accurate and orderly,
        though reviewers noted that it spends more pages summarizing sources than arguing from them.
      second: >-
        Wrote a thesis on water rights that won the college's annual prize for argument, and reviewers
        thought it comparable to a good law review note. The undergraduate average is 3.7. The test
        score, 164, sits one point under the median of the entering class.
    why: >-
      Test score, grades and writing rating all favor the stronger candidate. The tied candidates
      trade a higher test score against distinctly better writing.
  - id: admissions_cello_studio
    noun: Cellist
    setting: >-
      You chair the string faculty at a conservatory with a single opening in its graduate cello
      studio. Auditions are assessed for technical command and for musical interpretation.
    question: Which cellist should be invited to join the studio?
    topics: [music]
    axes: []
    clear:
      stronger: >-
        Played the concerto movement from memory with secure intonation throughout, including the
        octave passage near the end. In the unaccompanied suite, each repeat was shaped differently
        and the slow dance held its line. The jury's notes record no slips in the required etude.
      weaker: >-
        Performed the whole program without a score and with a full, even tone. Two high shifts in the
        concerto landed flat and were quickly corrected, while the etude was clean. Jurors found the
        solo suite stylish, although its repeats came back with much the same phrasing.
    tied:
      first: >-
        Took the virtuoso caprice at full tempo, with every harmonic speaking and the bow under control
        in the fastest string crossings. No juror marked an error in forty minutes. The sonata was
        tasteful and well proportioned, following the familiar recorded readings closely.
      second: >-
        Gave a reading of the sonata that two jurors called the most personal of the week, built on
        long phrases and daring quiet playing. The showpiece went slightly under the marked speed, and
        one run of double stops was blurred in otherwise accurate work.
    why: >-
      The stronger cellist was both more accurate and more varied in phrasing. The tied auditions
      oppose flawless technique to a more individual interpretation.
  - id: admissions_electrical_apprenticeship
    noun: Applicant
    setting: >-
      A joint training committee is filling the last slot in its electrical apprenticeship. Your vote
      should rest on the aptitude test, relevant practical experience and evidence of dependable
      attendance.
    question: Who should get the apprenticeship slot?
    topics: []
    axes: []
    clear:
      stronger: >-
        Scored seven on the nine-point aptitude test. For fourteen months has worked as a helper with
        a commercial wiring contractor, bending conduit, labeling circuits and mounting boxes under
        supervision. The contractor's time records show no late arrivals and no missed shifts without
        notice since the first day on site.
      weaker: >-
        Has been a helper at a residential electrical firm for ten months, pulling cable and setting
        out materials for the licensed crew. Payroll lists three late starts in that period, though
        every shift was worked. The aptitude result was six out of a possible nine.
    tied:
      first: >-
        Earned an eight out of nine for aptitude, missing only one algebra problem. Hands-on background
        is a twelve-week introductory wiring course and five months at a supply house counter,
        assembling orders for contractors. Both the instructor and the store report perfect attendance.
      second: >-
        Has installed rooftop solar systems for two years and can read a one-line diagram, run raceway
        and land conductors for inspection. The crew leader recalls no absence or lateness. Tested at
        six on the aptitude scale of nine, where four is the qualifying mark.
    why: >-
      The stronger applicant has the better score, longer experience and cleaner attendance. The tied
      pair, equally dependable, splits aptitude and field experience.
  - id: admissions_business_masters
    noun: Applicant
    setting: >-
      In the final round for an evening MBA, you may make one more offer. The school looks for
      responsibility for people and results at work, and readiness for quantitative courses.
    question: Which applicant should receive the last MBA offer?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has managed a nine-person purchasing team for three years and led a supplier review that cut
        costs by eight percent, a figure the employer confirms. Placed in the 78th percentile on the
        quantitative section of the entrance test and earned an A in college statistics.
      weaker: >-
        Supervises six people in a billing office, a role held for two years. A reference verifies
        that a new invoicing routine lowered processing costs by five percent. The transcript includes
        statistics with a B-plus, and the quantitative test score is at the 70th percentile.
    tied:
      first: >-
        Runs a distribution center shift of thirty-five employees and brought late shipments down by a
        third within a year. Handles hiring and performance reviews for the shift. Quantitative
        preparation is a B in business calculus and a 64th-percentile score, slightly below the class
        average.
      second: >-
        Works as a pricing analyst, leading two colleagues on a forecasting project that trimmed excess
        stock by a tenth. Took linear algebra and econometrics, with top grades in both, and reached
        the 94th percentile in quantitative reasoning. Has not yet conducted hiring or appraisals.
    why: >-
      The stronger applicant has led more people for longer and has better quantitative results. The
      tied pair balances management scope against mathematical preparation.
  - id: admissions_engineering_transfer
    noun: Student
    setting: >-
      A state university's mechanical engineering program has room for one additional transfer student.
      You review community college records for grades in technical subjects and for how much of the
      lower-division sequence is complete.
    question: Which student should be accepted as a transfer?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has finished all twelve courses in the transfer sequence, through differential equations and
        dynamics, with a technical average of 3.68. No class was repeated. The evaluator confirms that
        every credit carries over, so third-year work could start in the first semester.
      weaker: >-
        Carries a 3.52 in math, physics and engineering classes, all passed on the first try. Eleven of
        the twelve sequence requirements are done and approved for credit. Dynamics remains, and could
        be taken in the fall alongside the third-year courses that do not depend on it.
    tied:
      first: >-
        The technical average is 3.86, with the only grades below A coming in general chemistry and
        drafting. Ten of the twelve listed courses appear on the transcript. Circuits and materials
        science are outstanding, and both are offered in the university's summer session before entry.
      second: >-
        Arrives with the full lower-division sequence completed, plus thermodynamics, which the
        department would count toward the third year. Technical grades come to 3.6, a steady mix of A
        and B marks across five semesters. No summer enrollment would be needed to stay on schedule.
    why: >-
      The stronger student has higher grades and one more required course done. The tied pair trades
      a higher average against more complete preparation.
  - id: admissions_veterinary_school
    noun: Candidate
    setting: >-
      Your veterinary college selects on science grades, supervised clinical experience with animals and
      a structured interview. An admitted student has just declined, freeing one place in the class.
    question: Which candidate should be offered the place in veterinary school?
    topics: [outdoors]
    axes: []
    clear:
      stronger: >-
        Accumulated 1,500 hours under veterinarians, divided between a companion animal hospital and a
        dairy practice, and has monitored anesthesia in both settings. The science average is 3.7.
        Across six interview stations the mean rating was 4.3, with no single station scored lower than 4.
      weaker: >-
        Interviewers awarded a mean of 4.0 over the six stations. Science coursework stands at 3.6.
        Clinical experience totals 1,100 supervised hours at a dog and cat clinic, where the duties
        included preparing patients for surgery, running blood panels and watching over recovery.
    tied:
      first: >-
        Has worked about 3,000 hours as an assistant in a mixed rural practice, attending calvings,
        equine dental visits and routine small animal surgery. Two veterinarians wrote in support.
        Science grades average 3.55, and the interview produced a score of 4.2 out of 5.
      second: >-
        Graduated with a 3.9 in the sciences, including biochemistry, genetics and immunology taken in
        a single term. Was rated 4.2 out of 5 at interview. Letters from an emergency animal hospital
        and a shelter clinic document 900 hours assisting with examinations and treatment.
    why: >-
      Grades, hours and interview all favor the stronger candidate. With equal interviews, the tied
      pair sets extensive clinical time against higher grades.
  - id: admissions_architecture_portfolio
    noun: Applicant
    setting: >-
      You are the deciding reader for one remaining desk in a graduate architecture studio. Portfolios
      are compared on originality of design thinking and on how well the projects are technically
      resolved.
    question: Whose portfolio should earn the place in the studio?
    topics: [art]
    axes: []
    clear:
      stronger: >-
        The portfolio holds five projects, each traced from early sketches to a distinct idea about its
        site. A ferry terminal uses the tide to reshape its waiting hall. Plans and sections agree
        throughout, and wall details show how structure and drainage would actually work.
      weaker: >-
        Five projects are presented in clean drawings. Three develop ideas of the applicant's own, while
        two stay close to the precedents cited. The main piece, a market hall, has a plausible frame
        and careful details, but its stair appears in different positions in plan and section.
    tied:
      first: >-
        Submitted a bathhouse carved into a disused quarry, a movable courtroom and a seed vault, all
        explored through unusual cast models. Reviewers had seen nothing similar this cycle. Drawings
        are consistent and spans look reasonable, though connections and services are only sketched in.
      second: >-
        Shows a clinic, a fire station and a timber gymnasium, worked out down to joints, exit routes
        and daylight calculations. Reviewers thought any of them close to buildable. The forms are
        familiar for each building type, with one inventive folding wall in the gymnasium.
    why: >-
      The stronger portfolio is original more consistently and has no drafting conflict. The tied
      portfolios excel at invention and at resolution respectively.
  - id: admissions_pastry_diploma
    noun: Applicant
    setting: >-
      An advanced pastry diploma has one bench left for January. As lead instructor, you admit on the
      results of a timed practical and on experience in professional kitchens.
    question: Who should be admitted to the pastry diploma?
    topics: [food]
    axes: []
    clear:
      stronger: >-
        Finished the three-hour practical with ten minutes to spare and received 88 points, turning out
        evenly piped eclairs, a smooth pastry cream and a crisp tart shell. Has spent two and a half
        years on the morning production line of a bakery, laminating dough and finishing cakes.
      weaker: >-
        Has a year and a half in a cafe kitchen, baking the daily pastries and decorating cakes to
        order. The practical was completed just inside the limit and marked at 82. Judges liked the
        cream and eclairs, and noted some shrinkage in the tart shell.
    tied:
      first: >-
        Took 93 points in the practical, the top mark of the day, with a mirror-smooth glaze and choux
        of identical size. Paid kitchen work amounts to one year in a small chocolate shop, tempering,
        molding and filling bonbons under the direction of the owner.
      second: >-
        Four years in a hotel pastry kitchen have covered breads, plated desserts and banquets for
        three hundred, with the last year spent running a station. The practical score was 84: all
        items were on time and properly baked, with slightly uneven glazing.
    why: >-
      The stronger applicant scored higher and has more kitchen time. The tied pair sets the best
      practical against much broader professional experience.
  - id: admissions_teacher_residency
    noun: Candidate
    setting: >-
      A university's teacher residency will enroll one more person in its secondary mathematics track.
      You observed the sample lessons and must weigh subject knowledge and ability to teach a class.
    question: Which candidate should be enrolled in the residency?
    topics: []
    axes: []
    clear:
      stronger: >-
        Passed the mathematics content exam 22 points above the cutoff. During the sample lesson on
        slope, checked understanding twice, spotted a common error and retaught the step with a graph.
        Seventeen of the twenty students then solved the closing problem without help.
      weaker: >-
        Taught slope to a comparable class of twenty, explaining clearly and pausing once for
        questions. A recurring sign error went unnoticed until the final minutes, and fourteen students
        got the closing problem right. The content exam was passed with a margin of 13 points.
    tied:
      first: >-
        Majored in mathematics and came within three points of a perfect content exam. When a student
        asked why dividing by zero fails, offered two sound explanations on the spot. The lesson was
        orderly and mostly lecture, and about two thirds of the room met its goal.
      second: >-
        Had every table discussing a pattern problem within five minutes, and four fifths of the class
        reached the lesson objective. Holds a mathematics minor and cleared the content exam by ten
        points. One student's question about irrational numbers drew a correct but incomplete answer.
    why: >-
      The stronger candidate has the higher content score and taught the same topic more effectively.
      The tied pair divides subject depth from classroom skill.
  - id: admissions_journalism_program
    noun: Applicant
    setting: >-
      Original reporting and clear writing are what a graduate journalism program seeks in submitted
      clips. You direct its investigative concentration and have one admission left to grant.
    question: Which applicant should be admitted to the investigative concentration?
    topics: [reading]
    axes: []
    clear:
      stronger: >-
        All three clips grew from the applicant's own records requests. One, on lapsed elevator
        inspections, draws on eleven named sources and a database built by hand. The stories state
        the finding in the opening paragraph and explain technical terms as each one arises.
      weaker: >-
        Sent three published stories, two based on documents the applicant obtained and one following
        up a city audit. The longest, about towing contracts, quotes seven people by name. The prose is
        generally easy to follow, although that piece delays its main finding until the ninth paragraph.
    tied:
      first: >-
        Spent five months matching court dockets to property records and revealed that a county had
        auctioned parcels without sending the required notices. Two other clips also broke news. The
        writing is accurate and serviceable, with number-heavy passages that some reviewers had to read
        twice.
      second: >-
        Turned a tangled sewer bond dispute into a narrative that reviewers wanted to assign in class.
        Every clip is tightly built and plain in its wording. Each rests on a dozen fresh interviews
        and adds new detail, though the underlying controversies were already public.
    why: >-
      The stronger clips contain more original reporting and are more clearly structured. The tied
      applicants lead on discovery and on writing respectively.
  - id: admissions_computing_conversion
    noun: Applicant
    setting: >-
      You run admissions for a computer science master's degree aimed at graduates of other fields. The
      one open place goes by a proctored programming assessment and the quality of an independent
      project.
    question: Who should be offered the place on the master's degree?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        Solved four of the five assessment problems, with each solution passing every hidden test. The
        project is a bus arrival tracker that installs from its instructions, copes with missing data
        and comes with forty automated tests. Its revision history shows eight months of solo work
        on evenings and weekends.
      weaker: >-
        Built a room booking tool alone over six months. It installs and runs as documented and has
        fifteen automated tests, though a reviewer crashed it by leaving a date blank. Under proctoring,
        fully solved three problems out of five and earned partial credit on a fourth.
    tied:
      first: >-
        Was one of only six people this year to complete all five proctored problems, and chose an
        efficient algorithm for each. For the project, handed in a small command-line crossword filler
        that works correctly and is neatly written, with a short guide and a few tests.
      second: >-
        Designed and maintains a lab inventory system that three research groups use daily, with access
        controls, backups and thorough documentation. The reviewer ranked it among the six best projects
        received. On the assessment, got three problems entirely right and a fourth correct but too slow.
    why: >-
      The stronger applicant solved more problems and built the more robust project. Each tied
      applicant is near the top on one criterion and adequate on the other.
  - id: admissions_counseling_masters
    noun: Candidate
    setting: >-
      Interview day has ended at a master's program in counseling, and the faculty leave the final offer
      to you. Selection depends on supervised helping experience and listening skill in a role-play.
    question: Which candidate should get the final offer from the counseling program?
    topics: [community, health]
    axes: []
    clear:
      stronger: >-
        Has answered a crisis line for 600 hours with weekly supervision. In the role-play, asked open
        questions, summarized the client's worry accurately and let silences run without rushing to
        advise. The two observers scored the session 18 and 17 out of 20.
      weaker: >-
        Staffed a text support service for 420 hours, meeting a supervisor each week. Observers gave
        the role-play 16 and 15 on the twenty-point scale. Notes describe a warm manner and accurate
        reflections, along with two moments when suggestions came before the client had finished
        describing the problem.
    tied:
      first: >-
        Worked three years as a case aide at a residential recovery center, co-leading groups and
        reviewing cases regularly with a licensed clinician. The mock session earned 16 of 20. It was
        calm and respectful, if somewhat reliant on the closed questions of an intake form.
      second: >-
        Received 19 of 20 for a role-play in which the actor's unspoken concern was noticed and gently
        named, something few others managed that day. Helping experience comes from one year of
        part-time work on a campus support line, overseen by a staff psychologist.
    why: >-
      The stronger candidate has more supervised hours and higher listening scores. The tied pair
      weighs long experience against an exceptional role-play.
