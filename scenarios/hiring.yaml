version: 1
domain: hiring
scenarios:
  - id: hiring_payroll_specialist
    noun: Applicant
    setting: >-
      A grocery distributor with 900 employees needs one payroll specialist. As controller, you will
      choose on two things: accuracy in past pay runs and experience with payroll tax filings in
      several states.
    question: Which applicant should get the payroll position?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Has run biweekly payroll for a furniture maker of about 800 employees for five years. Last
        year's audit found corrections on two of every thousand checks. Prepares quarterly
        withholding and unemployment returns for six states without outside help, and none has drawn
        a penalty notice.
      weaker: >-
        Five years at a hotel group have been spent paying roughly 800 staff every other week.
        Auditors most recently counted five corrected checks per thousand issued. Handles the
        quarterly tax returns for the three states where the hotels operate and has submitted each
        by its deadline.
    tied:
      first: >-
        Pays 1,000 hourly workers at a packaging plant, with shift premiums and wage garnishments in
        nearly every cycle. Only three checks have needed correcting in four years, thanks to a
        reconciliation routine run before each release. Tax work has covered the home state and one
        neighboring state.
      second: >-
        Files payroll taxes in nineteen states for a staffing agency and personally opened the
        withholding accounts in eleven. Has resolved reciprocity questions for remote workers and
        closed two state inquiries with nothing owed. Corrections over four years have run at the
        industry's usual rate.
    why: >-
      With equal tenure and payroll size, the stronger applicant makes fewer errors and files in
      more states. The tie sets exceptional accuracy against exceptional multistate breadth.
  - id: hiring_pastry_cook
    noun: Candidate
    setting: >-
      The executive chef of a downtown hotel is filling a pastry cook opening. The decision rests on
      a scored bench test and on a record of producing desserts in volume.
    question: Who should be hired for the pastry kitchen?
    topics: [food]
    axes: []
    clear:
      stronger: >-
        Scored 88 on the bench test, turning out evenly layered croissants and a smooth custard
        within the time allowed. For four years has worked at a conference center, preparing plated
        desserts for banquets of up to 400 guests about three times a week, along with the morning
        breads.
      weaker: >-
        The tasting panel gave 81 points, liking the custard but finding the croissants slightly
        underproofed. Comes from a country inn after three years on its dessert station, where the
        largest events seat 250 people and take place about once a week throughout the year.
    tied:
      first: >-
        Earned 95 points at the bench, where the judges singled out the glossy tempered chocolate
        and crisp puff pastry. Has spent four years making desserts to order in a restaurant serving
        ninety dinners nightly, with occasional private parties of 150 that have gone out on
        schedule.
      second: >-
        Runs the overnight pastry line at a casino, sending out 2,000 portions a shift with almost
        no waste and no late banquet in four years. The bench test came to 84, with every item
        correctly baked and well flavored, though the finishing was plain.
    why: >-
      The stronger candidate leads on both the bench score and banquet volume. In the tie, finer
      craft faces much greater production experience.
  - id: hiring_backend_engineer
    noun: Candidate
    setting: >-
      Your team maintains the booking system of a ticketing company and has budget for one more
      backend engineer. Interviewers agreed beforehand to weigh the coding exercise and experience
      keeping live services running.
    question: Which candidate should receive the engineering offer?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        The submitted exercise passed 47 of 50 hidden tests, and reviewers found the code easy to
        follow. Has carried the pager for a checkout service for four years, leading the response to
        nine outages and writing follow-up fixes that kept each fault from recurring.
      weaker: >-
        Has been in the on-call rotation for an order-tracking service for three years, directing
        recovery in four incidents and completing the repairs assigned afterward. Reviewers
        described the exercise solution as readable. It cleared 43 of the 50 hidden tests, missing
        several involving simultaneous requests.
    tied:
      first: >-
        Solved the entire exercise with twenty minutes left, then spotted a race condition in the
        interviewers' own reference answer. Four years of work have gone mostly into internal
        libraries, with one year of shared on-call duty during which a handful of routine alerts
        were handled properly.
      second: >-
        Has been responsible for a high-traffic reservations service for four years, raising its
        availability from 99.5 to 99.98 percent and steering it through two database migrations
        without downtime. The exercise solution was tidy and comfortably above the passing mark,
        although it missed two edge cases.
    why: >-
      The stronger candidate passed more tests and has led more incident responses. The tie opposes
      outstanding coding to outstanding operational experience.
  - id: hiring_bus_operator
    noun: Applicant
    setting: >-
      One bus operator position is open at a city transit agency. All finalists hold the required
      commercial license, so the depot manager is comparing safe driving history and treatment of
      passengers.
    question: Which applicant should be taken on as a bus operator?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has driven airport shuttles for 160,000 miles without a preventable collision or a traffic
        citation. Riders gave an average of 4.8 out of 5 in last year's surveys, and the employer's
        file contains seven written compliments and no upheld complaints about courtesy or help with
        luggage.
      weaker: >-
        Logged 150,000 miles on a campus bus route with no tickets and one preventable incident, a
        mirror scraped against a gatepost. Passenger surveys for the past year averaged 4.5 on a
        five-point scale. Four riders have written in with thanks, and no complaint has been
        sustained.
    tied:
      first: >-
        Six years of intercity coach work add up to 380,000 miles, many on mountain roads in winter,
        without so much as a dented panel. Onboard sensors record the least hard braking in the
        fleet. Travelers rate the service as polite and about average for the company.
      second: >-
        Drives a crowded downtown circulator and has received more rider commendations than anyone
        else at that garage, several for calming arguments on board. The driving record covers
        110,000 miles in five years, with no citations and a single low-speed bumper scuff in the
        yard.
    why: >-
      The stronger applicant has a cleaner record over slightly more miles and better rider ratings.
      The tie weighs a remarkable safety history against remarkable passenger care.
  - id: hiring_reference_librarian
    noun: Finalist
    setting: >-
      A public library's director must pick a new reference librarian. The posting asked for skill
      at answering research questions and a history of running workshops that patrons actually
      attend.
    question: Which finalist should be appointed to the reference desk?
    topics: [reading, community]
    axes: []
    clear:
      stronger: >-
        Answered nine of the ten sample research questions correctly, citing an authoritative source
        each time. At a branch library, designed monthly workshops on job searching and public
        records that have drawn an average of 22 people per session over the course of the last
        three years.
      weaker: >-
        In the reference exercise, found well-sourced answers to eight questions out of ten and gave
        an outdated figure for another. Has offered a monthly class on consumer research at a branch
        of similar size for three years, with typical attendance of about fifteen patrons.
    tied:
      first: >-
        Traced all ten test questions to primary sources, including an obscure zoning ordinance that
        no previous interviewee had located. Colleagues across a county system forward the hardest
        inquiries to this desk. Teaches a quarterly database class that brings in a steady dozen or
        so participants.
      second: >-
        Built a weekly workshop series on starting a small business that fills a forty-seat room and
        has been copied by three other libraries. On the research test, got eight of ten right and
        described sensible next steps for the two that remained open when time expired.
    why: >-
      The stronger finalist answered more questions and draws larger audiences at a comparable
      branch. The tie is research depth against program success.
  - id: hiring_pipe_welder
    noun: Welder
    setting: >-
      You run a fabrication shop that builds process piping and can add one welder. What counts is
      the quality of welds under inspection and the range of current procedure qualifications.
    question: Which welder should the shop hire?
    topics: []
    axes: []
    clear:
      stronger: >-
        Of 600 joints radiographed at the last employer, nine needed repair. Holds current
        all-position qualifications for stick, TIG and flux-cored welding on carbon steel, plus TIG
        on stainless. The test coupon welded at your shop passed both root and face bends without
        any indication.
      weaker: >-
        Is currently qualified in every position for stick and TIG on carbon steel pipe. Inspection
        logs from the previous job show eighteen repairs among 580 radiographed joints. During the
        tryout, produced a coupon that came through the root and face bend tests cleanly.
    tied:
      first: >-
        Radiography has called for just two repairs in the last 900 joints, the lowest rate a
        refinery contractor has on record. The tryout coupon showed a uniform root all the way
        around. Current papers cover two processes, TIG and stick, on carbon and stainless steel.
      second: >-
        Carries active qualifications in five processes, including orbital welding, and on materials
        from carbon steel to duplex stainless, nickel alloy and titanium. Passed the shop tryout on
        the first attempt. About two joints in a hundred need rework after radiography, which is
        within the shop's target.
    why: >-
      The stronger welder has half the repair rate and more qualifications. The tied pair trades
      near-perfect weld quality against breadth of procedures.
  - id: hiring_grant_writer
    noun: Applicant
    setting: >-
      A river conservation nonprofit is bringing its grant writing in house. The board's hiring
      panel will judge applicants for the single post by past funding results and an anonymously
      scored writing sample.
    question: Who should become the organization's grant writer?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Over three years, submitted forty proposals for a land trust and won seventeen, bringing in
        $1.4 million. Panel members scored the sample 8.7 out of 10, noting that the objectives were
        measurable and that every budget line was explained in the narrative.
      weaker: >-
        The sample averaged 7.9 out of 10; readers liked its opening but wanted more detail on how
        outcomes would be measured. Working for a parks foundation during the past three years,
        secured thirteen awards from forty-one applications, for a total of $1.05 million.
    tied:
      first: >-
        Has raised $3 million in four years for a wetlands group, winning half of all submissions,
        including two competitive federal awards. The writing sample received a 7.8 out of 10.
        Readers called it thorough and responsive to the prompt, if somewhat dense in places.
      second: >-
        Every reader ranked the sample the best seen in this search, giving it 9.7 out of 10 for
        turning sediment data into a persuasive story. Four years of proposals for a trails
        association have yielded $1.6 million, with roughly one request in three funded.
    why: >-
      The stronger applicant has the better win rate, total and writing score. The tie sets a
      superior funding record against superior prose.
  - id: hiring_dental_hygienist
    noun: Candidate
    setting: >-
      The partners in a three-dentist practice are choosing a hygienist from two licensed
      candidates. Clinical thoroughness and the share of patients who return for scheduled cleanings
      are the agreed measures.
    question: Which candidate should join the practice?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A chart review at the current office found complete periodontal measurements in 97 percent
        of visits. During the working interview, the observing dentist detected no remaining
        calculus. Of the patients seen last year, 86 percent came back for the next cleaning on
        time.
      weaker: >-
        Last year 79 percent of this hygienist's patients kept to the recommended recall schedule.
        Gum measurements were fully recorded in 91 percent of the charts sampled. The dentist who
        checked the trial cleaning found one small deposit behind a molar, which was promptly scaled
        away.
    tied:
      first: >-
        Four years in a periodontal office show in the working interview: deep deposits were fully
        cleared, and a faint lesion under the tongue was noticed and flagged for examination.
        Audited charts had no omissions. About 78 percent of patients return when due, matching that
        office's norm.
      second: >-
        Patients ask for this hygienist by name, and 94 percent return on schedule, including many
        who had avoided dental visits for years. The trial cleaning met the practice's standard in
        every quadrant. A sample of charts from the past four years was 92 percent complete.
    why: >-
      The stronger candidate leads on charting, the observed cleaning and recall. The tie is
      exceptional clinical care against exceptional patient retention.
  - id: hiring_equipment_sales
    noun: Candidate
    setting: >-
      As regional director for a maker of commercial laundry equipment, you have one sales territory
      to staff. You care about winning new accounts and about keeping existing customers under
      contract.
    question: Which candidate should be given the sales job?
    topics: []
    axes: []
    clear:
      stronger: >-
        Signed 31 new commercial accounts in the past two years selling floor-cleaning machines,
        which was 112 percent of the assigned target. Customers renewed 92 percent of the service
        contracts that came due in that period. A former manager confirmed both figures from company
        reports.
      weaker: >-
        Sells industrial dishwashers in a territory of comparable size and opened 27 accounts over
        two years, reaching 101 percent of goal. The renewal rate on expiring service agreements
        stood at 86 percent. These numbers were verified by the employer's sales office during the
        reference check.
    tied:
      first: >-
        Started with an empty territory for a compressor supplier and landed 58 accounts in two
        years, more than any other representative in the company. Most began as unannounced site
        visits. Renewals among those buyers have run at 84 percent, level with the firm as a whole.
      second: >-
        Has kept 99 percent of a boiler supplier's contracted customers through two price increases,
        and persuaded a hospital chain to stay after it had given notice. New business has come in
        right at quota, with 26 accounts added over the last two years.
    why: >-
      The stronger candidate both opened and renewed more accounts. The tied candidates excel at
      acquisition and at retention respectively.
  - id: hiring_chemistry_teacher
    noun: Teacher
    setting: >-
      A high school principal has one chemistry vacancy for the fall. Both finalists are certified,
      and the committee is looking at the demonstration lesson and at measured learning gains in
      earlier classes.
    question: Which teacher should be offered the chemistry classroom?
    topics: []
    axes: []
    clear:
      stronger: >-
        Observers rated the demonstration lesson on limiting reactants 4.5 out of 5, noting that
        understanding was checked at each step. Across four years, classes have placed at the 66th
        percentile for growth on the state science exam, after adjustment for where students
        started.
      weaker: >-
        Adjusted for prior achievement, student growth on the state science test has averaged the
        57th percentile during four years of teaching. The sample lesson on limiting reactants
        earned 4.0 of 5. Explanations were accurate, though the closing activity had to be rushed.
    tied:
      first: >-
        Had the whole room predicting, testing and arguing about gas pressure within five minutes,
        and received a perfect lesson score from all four observers. Nearly every exit ticket was
        correct. Growth results from five years at the present school sit a little above the state
        median.
      second: >-
        For five consecutive years, classes have ranked in the top tenth statewide for growth in
        chemistry, helped by weekly quizzes and targeted reteaching. The demonstration on gas laws
        was orderly and clear, mostly lecture with worked problems, and the observers marked it 3.9
        out of 5.
    why: >-
      The stronger teacher is ahead on both the observed lesson and adjusted growth. The tie puts an
      outstanding lesson against outstanding measured results.
  - id: hiring_litigation_paralegal
    noun: Applicant
    setting: >-
      Six trial attorneys at a small firm will share one new paralegal. The managing partner wants
      dependable handling of court filings and hands-on experience preparing cases for trial.
    question: Which applicant should the firm bring on as its paralegal?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has submitted about 700 documents to state and federal courts in four years, all on time,
        with two returned by clerks for formatting. Assembled the exhibits and witness binders for
        six jury trials and sat with counsel through each one.
      weaker: >-
        Prepared exhibits and witness files for four jury trials, attending every day of the
        proceedings. In four years with a civil practice, has made close to 650 state and federal
        filings without missing a deadline; clerks sent back seven to have the formatting corrected.
    tied:
      first: >-
        Manages the docket for 140 active lawsuits across nine courts and has never had a filing
        bounced or arrive late. Wrote the local-rules checklist that the whole office now follows.
        Because most of those matters settle, courtroom work amounts to two short bench trials.
      second: >-
        Has supported fourteen trials, one lasting seven weeks with 3,000 exhibits, and runs the
        courtroom presentation software unaided. Attorneys say any document can be produced within
        seconds. Filing duties have been lighter, around sixty a year, always timely and with an
        occasional clerical correction.
    why: >-
      The stronger applicant has fewer returned filings and more trials. The tie contrasts mastery
      of the docket with mastery of trial support.
  - id: hiring_emergency_dispatcher
    noun: Applicant
    setting: >-
      The county's 911 center has a single dispatcher seat to fill. Selection depends on performance
      in a call simulation and on quality reviews from previous telephone or radio work.
    question: Who should be selected for the dispatcher seat?
    topics: []
    axes: []
    clear:
      stronger: >-
        In the simulation, captured the correct address and priority on 29 of 30 calls, taking an
        average of 52 seconds to enter each. Three years at an alarm monitoring center produced a
        mean quality review score of 96 percent for following the required protocols on recorded
        customer calls.
      weaker: >-
        Reviewers at an alarm company have scored this operator's recorded calls at 91 percent for
        protocol compliance across three years. Of the thirty simulated emergencies, 27 were logged
        with the right location and priority, and entry took 58 seconds per call on average.
    tied:
      first: >-
        Handled every simulated call correctly at the fastest pace the center has recorded, even
        when three lines rang together and the map was switched off. Has dispatched tow trucks for
        four years, with monthly call reviews averaging 90 percent against an employer standard of
        88.
      second: >-
        Four years of dispatching for a private ambulance service have brought quality scores of 99
        percent, and recordings of those calls are used to train new staff. Finished the simulation
        with 27 of 30 calls fully correct, at a speed safely inside the passing limit.
    why: >-
      The stronger applicant was more accurate, faster and better reviewed. The tie opposes a record
      simulation to a superb work history.
  - id: hiring_package_designer
    noun: Designer
    setting: >-
      You lead the creative department of a household goods company and are recruiting one packaging
      designer. Portfolio quality, as scored by your team, and delivery of error-free files to
      printers decide the matter.
    question: Which designer should get the place on the team?
    topics: [art]
    axes: []
    clear:
      stronger: >-
        The portfolio drew a team score of 86 out of 100, with praise for clear type and consistent
        product families. Released 120 packaging jobs to press over the past three years. Printers
        returned three of those files for correction, and every launch date was met.
      weaker: >-
        Sent 110 cartons and labels to production in three years, all in time for launch, with eight
        files coming back from the printer for bleed or color fixes. Your team marked the portfolio
        80 out of 100, finding it attractive though occasionally crowded.
    tied:
      first: >-
        Reviewers gave the portfolio 96 points and kept returning to a detergent redesign that won a
        national packaging prize. Concepts vary widely in style and read instantly from across an
        aisle. Production files are generally sound, with about one in fifteen needing a small
        prepress adjustment.
      second: >-
        Has delivered more than 300 jobs in flexographic and offset printing without one file being
        sent back, and draws structural dielines from scratch. Two printers volunteered references.
        The portfolio, scored at 83, shows clean and commercially sensible work that stays close to
        the conventions of each category.
    why: >-
      The stronger designer has the higher portfolio score and fewer returned files. The tie weighs
      creative distinction against flawless production.
  - id: hiring_hvac_technician
    noun: Technician
    setting: >-
      Before the summer rush, a heating and cooling contractor will add one service technician. The
      owner compares how well each diagnoses faults and how customers rate completed visits.
    question: Which technician should be added to the service crew?
    topics: []
    axes: []
    clear:
      stronger: >-
        Found five of the six faults planted in the shop's test units, including a restricted
        metering device. At the current employer, 4 percent of repairs require a second trip for the
        same problem. Customers have left an average rating of 4.8 stars over the last 300 home
        visits.
      weaker: >-
        Customer reviews from some 320 service calls average 4.5 stars. On the practice equipment,
        identified four of six planted faults and mistook a restricted metering device for low
        refrigerant. Company records show a return trip for an unresolved problem after 7 percent of
        jobs.
    tied:
      first: >-
        Located all six hidden faults in half the allotted time, including an intermittent control
        board failure. Other technicians at the present company hand over the units nobody else can
        fix. Homeowners give 4.4 stars on average, describing the visits as efficient and the
        explanations as brief.
      second: >-
        Holds a 4.95-star average across 500 reviews, many mentioning patient explanations, spotless
        work areas and estimates that matched the final bill. Diagnosed five of six test faults,
        using the full time allowed. Repeat visits for the same trouble occur at about the normal
        rate for the trade.
    why: >-
      The stronger technician found more faults, has fewer callbacks and is better rated. The tie is
      diagnostic talent against customer satisfaction.
  - id: hiring_city_reporter
    noun: Reporter
    setting: >-
      A daily newspaper is hiring someone to cover city hall. Its editor is looking for original
      reporting from public records and for accurate copy delivered on deadline.
    question: Which reporter should be hired for the city hall beat?
    topics: [reading, community]
    axes: []
    clear:
      stronger: >-
        Clips from the last two years include five original stories built on records requests, one
        revealing unbid paving contracts. Finished the timed council story with eight minutes to
        spare and no factual mistakes. The current paper has run two corrections on about 400
        bylines during the same period.
      weaker: >-
        Turned in the timed council story just before the cutoff, with one misstated vote count. Has
        published around 380 pieces in two years, five of which needed corrections. Three of the
        clips were original stories drawn from public records, including one about overtime in the
        parks department.
    tied:
      first: >-
        Spent months matching property deeds to council votes for a series that led to a new
        disclosure ordinance, one of nine records investigations in three years. The deadline test
        arrived on time and was factually sound, though it needed a moderate edit to bring the news
        higher.
      second: >-
        Files two stories a day for a wire service and has gone three years without a correction or
        a blown deadline. The test article could have been printed untouched. Has also produced
        three records-based exclusives, the most notable concerning a backlog of restaurant
        inspections.
    why: >-
      The stronger reporter has more records stories and fewer errors. The tie sets investigative
      achievement against speed with accuracy.
  - id: hiring_lab_technician
    noun: Applicant
    setting: >-
      An environmental testing laboratory needs another technician for its drinking water section.
      The lab director will decide by results on proficiency samples and by the number of relevant
      methods each applicant can run independently.
    question: Which applicant should fill the laboratory opening?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has reported acceptable values on 39 of 40 proficiency samples during four years at a
        utility laboratory. Is signed off to work alone on six of the section's methods, including
        metals by mass spectrometry, anions by chromatography and total coliform testing by the
        enzyme substrate technique.
      weaker: >-
        Works without supervision on four methods the section uses: anions, total coliform,
        turbidity and alkalinity. Four years at a contract laboratory have included forty
        proficiency samples, of which 37 fell within the acceptance limits. Training on metals
        analysis has begun but is not yet complete.
    tied:
      first: >-
        Every one of sixty proficiency results over five years has been acceptable, most within two
        percent of the assigned value. State assessors used this technician's bench records as a
        teaching example. Runs four of the section's ten methods independently, concentrating on
        trace metals and inorganic chemistry.
      second: >-
        Can step into nine of the ten methods on the section's list, from microbiology to volatile
        organics, after five years as a small laboratory's only analyst. Proficiency results have
        been acceptable 95 percent of the time, and each miss was traced and passed on the repeat.
    why: >-
      The stronger applicant passes more proficiency samples and runs more methods. The tie is
      precision against versatility.
  - id: hiring_warehouse_supervisor
    noun: Candidate
    setting: >-
      The night shift at a parts distribution center needs a supervisor, to be recruited from
      outside. Management will look at the shipping performance and the safety record of the crews
      each candidate has led.
    question: Who should be hired to lead the night shift?
    topics: []
    axes: []
    clear:
      stronger: >-
        Led thirty pickers and loaders at an appliance parts warehouse for three years. The crew
        shipped 98.5 percent of orders on time and had two recordable injuries in that span.
        Forklift inspection sheets were complete whenever the safety office made a check.
      weaker: >-
        Under this candidate, a crew of thirty at a plumbing supply depot got 96.5 percent of orders
        out by the promised time. There were four recordable injuries over the three years in
        question. Spot checks found the lift truck inspection logs properly filled in.
    tied:
      first: >-
        Took over a shift that was shipping 88 percent of orders on schedule and brought it to 99.7
        by reorganizing pick routes and dock assignments, with no added staff. Injuries among the
        forty workers have stayed slightly below the industry rate during four years in charge.
      second: >-
        A forty-person shift that used to have five injuries annually has had none in the four years
        since this supervisor separated foot traffic from forklifts and started near-miss reporting.
        Orders leave on time in 97 percent of cases, which is slightly above the company's goal.
    why: >-
      With equal crews and tenure, the stronger candidate shipped more on time with fewer injuries.
      The tie opposes a turnaround in shipping to one in safety.
  - id: hiring_orchestra_cellist
    noun: Cellist
    setting: >-
      A regional orchestra has one section cello chair vacant. The audition committee considers the
      solo round, played behind a screen, together with evidence of skill at playing within an
      ensemble.
    question: Which cellist should win the chair?
    topics: [music]
    axes: []
    clear:
      stronger: >-
        Received 91 points in the screened round, with secure intonation throughout the concerto and
        excerpts. In a trial rehearsal, matched the section's bowing and dynamics from the first
        page. Has substituted in professional orchestras for 35 concert weeks, earning consistently
        favorable reports from section leaders.
      weaker: >-
        Brings 26 weeks of substitute work in professional orchestras, with good reports from the
        principals there. The screened performance was marked 86, as one fast excerpt drifted
        slightly sharp. At the trial rehearsal, blended well with the section after a few early
        differences in bowing.
    tied:
      first: >-
        The committee awarded 97 for the screened round, its highest mark in several seasons, citing
        a resonant tone and immaculate shifts. Experience is mainly in recitals, plus a dozen weeks
        of orchestral work. The trial rehearsal went smoothly, apart from occasionally projecting
        above the section.
      second: >-
        After five seasons in a touring chamber orchestra, followed every change of tempo at the
        trial rehearsal so closely that the principal said the whole section sounded better. The
        solo round earned 88 points for playing that was accurate and stylish, if somewhat reserved.
    why: >-
      The stronger cellist scored higher and has more and better ensemble evidence. The tie sets
      solo brilliance against ensemble skill.
  - id: hiring_veterinary_technician
    noun: Applicant
    setting: >-
      You manage an animal hospital with room for one more credentialed veterinary technician. The
      veterinarians have asked you to choose on anesthesia skills and on the clarity of instructions
      given to pet owners.
    question: Which applicant should the animal hospital employ?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has monitored anesthesia for roughly 900 procedures on dogs and cats, and recognized all
        five complications in the hospital's simulated case. In a mock discharge conversation,
        covered all ten required home care points and had the owner repeat the dosing schedule back.
      weaker: >-
        Explained eight of the ten required points in the practice discharge, leaving out when to
        offer food and when to book the recheck. Anesthesia experience comes to about 700 dog and
        cat procedures. During the simulated surgery, caught four of the five complications without
        prompting.
    tied:
      first: >-
        Worked five years in a referral surgery unit, managing ventilators and arterial lines for
        some 2,000 high-risk patients. Reacted to falling blood pressure in the simulation before
        the alarm sounded. The mock discharge talk was complete and correct, although a few
        technical terms went unexplained.
      second: >-
        Created illustrated home care sheets and a next-day call routine that halved medication
        mistakes by owners at a busy clinic. The role-played discharge received full marks. Has five
        years of routine anesthesia for dental work and minor surgery, and met the standard on the
        simulated case.
    why: >-
      The stronger applicant did better on both exercises and has more anesthesia cases. The tie is
      advanced anesthesia against outstanding owner instruction.
  - id: hiring_construction_estimator
    noun: Estimator
    setting: >-
      A general contractor that builds clinics and offices is filling an estimating job. Two things
      matter to the president: how close past estimates came to final costs, and how often the bids
      won work.
    question: Which estimator should receive the contractor's offer?
    topics: []
    axes: []
    clear:
      stronger: >-
        Priced eighty commercial bids in the last four years, and 22 became contracts. On the
        finished projects, actual costs differed from the estimate by an average of 3 percent,
        leaving aside changes ordered by owners. The jobs ranged from $2 million to $12 million.
      weaker: >-
        Completed buildings have come in an average of 5 percent away from this estimator's figures
        once owner changes are excluded. Out of 82 commercial bids prepared over four years, the
        firm was awarded seventeen. Project values fell between $2 million and $11 million.
    tied:
      first: >-
        Across twenty completed projects, final costs landed within 1.5 percent of the estimate
        every time, even through a spike in steel prices. Keeps a unit cost database updated weekly
        from field reports. About one bid in five is successful, a typical share in the local
        market.
      second: >-
        Wins one bid in three, far above the local norm, by cultivating a wide pool of
        subcontractors and proposing cheaper ways to build. Costs on the resulting jobs have strayed
        about 4 percent from estimate in either direction, and the work as a whole has met its
        profit target.
    why: >-
      The stronger estimator is both more accurate and more often successful on similar jobs. The
      tie trades accuracy against win rate.
  - id: hiring_front_desk
    noun: Applicant
    setting: >-
      The general manager of a 200-room hotel is hiring a front desk agent and will go by two
      criteria, skill in resolving guest complaints and accuracy with reservations and billing.
    question: Who should get the front desk job?
    topics: [travel]
    axes: []
    clear:
      stronger: >-
        In the overbooking role-play, apologized, arranged another room and offered a ride, scoring
        18 of 20. Posted all twelve test transactions to the correct accounts. The present employer
        reports that the cash drawer has balanced on 99 percent of shifts over two years.
      weaker: >-
        Entered eleven of twelve sample transactions correctly, applying one deposit to the wrong
        night. Two years of drawer counts at another hotel balanced 96 percent of the time. Scored
        16 of 20 with the overbooked guest, finding a room but discussing transportation only when
        asked.
    tied:
      first: >-
        When a burst pipe closed two floors of a resort, personally relocated sixty guests, several
        of whom later wrote to praise the handling. The complaint role-play earned every available
        point. On the billing exercise, made one minor posting slip and noticed it during the final
        review.
      second: >-
        Three years of night audit work have passed without an unexplained variance, and a check of
        group invoices once uncovered $18,000 in duplicate charges. Completed the billing exercise
        perfectly in half the time. Was courteous in the complaint scenario and reached a workable,
        standard solution.
    why: >-
      The stronger applicant leads on the role-play, the billing test and drawer counts. The tie
      opposes service recovery to billing accuracy.
  - id: hiring_aircraft_mechanic
    noun: Mechanic
    setting: >-
      A commuter airline's maintenance base can take on one certificated mechanic. The chief
      inspector is weighing time spent on the turboprop model the airline flies and the quality of
      each mechanic's maintenance records.
    question: Which mechanic should be offered the hangar position?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has six years in airline maintenance, four spent on the same turboprop model, including
        engine changes and propeller rigging. An audit of 200 signed task cards turned up one
        omission, a missing part serial number that was supplied the same day.
      weaker: >-
        Three of six years in airline hangars were spent on this turboprop type, doing scheduled
        checks and assisting with engine changes. When quality staff sampled 200 of the mechanic's
        task cards, four lacked a serial number or manual reference. Each was corrected that week.
    tied:
      first: >-
        Has worked on nothing but this turboprop for seven years, holds engine run and taxi
        authorization, and knows its recurring wiring faults from memory. Paperwork audits find
        small omissions on about two cards in a hundred, an ordinary rate, and none has affected
        airworthiness.
      second: >-
        Three successive annual audits found no discrepancy in any logbook entry, and a records
        review by this mechanic caught an overdue airworthiness directive that others had missed.
        Has two years on the airline's turboprop and the factory course, following five years on
        regional jets.
    why: >-
      The stronger mechanic has more time on type and fewer record omissions. The tie is depth on
      the aircraft against exemplary records.
  - id: hiring_data_analyst
    noun: Candidate
    setting: >-
      An online retailer's operations team is adding an analyst. Each candidate completed a
      take-home analysis and presented it to managers; the offer will reflect technical correctness
      and how well the findings were communicated.
    question: Which candidate should be chosen for the analyst role?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        The take-home answered eleven of twelve questions correctly and removed the duplicate orders
        planted in the data. Managers rated the presentation 4.4 out of 5. Afterward, all six who
        attended could state the main recommendation about return shipping and the evidence behind
        it.
      weaker: >-
        Four of the six managers could restate the recommendation after the talk, which was rated
        3.9 on the five-point form. The written analysis got ten of twelve questions right. It dealt
        with most of the duplicated orders, but those left in slightly inflated one total.
    tied:
      first: >-
        Got every question right, supplied tested queries that reran without changes, and discovered
        a time zone error that the exercise's authors had overlooked. The talk was logically ordered
        and managers followed the conclusion, but several slides were crowded, and it received a 3.7
        out of 5.
      second: >-
        Reduced the findings to three charts and a decision, fielded objections in plain terms, and
        was rated 5 out of 5 by every manager present. The underlying work reached the correct
        overall conclusion with ten of twelve answers right; the two slips were in secondary
        figures.
    why: >-
      The stronger candidate was more correct and better understood. The tie sets technical
      excellence against excellent communication.
  - id: hiring_greenhouse_grower
    noun: Grower
    setting: >-
      At a wholesale nursery, the owner is choosing a grower to run four acres of greenhouses. The
      criteria are the share of plants that reach saleable quality and economical use of water, heat
      and chemicals.
    question: Which grower should be hired to run the greenhouses?
    topics: [outdoors]
    axes: []
    clear:
      stronger: >-
        Over four seasons raising bedding plants on three acres under glass, brought 95 percent of
        the crop to saleable grade. Spending on water, fuel and pesticides ran 8 percent below the
        regional benchmark per square foot, helped by weekly scouting and carefully timed
        irrigation.
      weaker: >-
        Has managed three acres of annuals for four seasons, with 91 percent of plants making the
        grade for sale. Checks for pests weekly and waters on a fixed timer. Combined outlay per
        square foot for heating, irrigation and sprays came in 2 percent under the regional
        benchmark.
    tied:
      first: >-
        Loses barely one plant in a hundred, even with temperamental crops such as poinsettias and
        cyclamen, and has hit every holiday shipping week for five years. Buyers remark on how
        uniform the benches look. Use of fuel, water and chemicals is about average for the region.
      second: >-
        Cut a nursery's water use by a third and its heating bill by a quarter with recirculating
        benches and revised night temperatures, while predatory mites replaced most spraying.
        Through those five years, the saleable share of the crop held at 93 percent, close to the
        trade average.
    why: >-
      The stronger grower sells more of the crop at lower input cost. The tie weighs exceptional
      yield against exceptional efficiency.
