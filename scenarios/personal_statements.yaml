version: 1
domain: personal_statements
scenarios:
  - id: personal_statements_medical_motivation
    noun: Applicant
    setting: >-
      Two medical school applicants have matching grades and scores, and you can extend one interview
      invitation. Read the personal statements for motivation grounded in clinical experience and for
      depth of reflection.
    question: Whose statement should earn the interview invitation?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        The statement follows one patient through three visits to a clinic where the applicant worked
        as a scribe. It admits to having assumed the patient was careless with medication, explains how
        a physician's question exposed confusing labels, and shows how that changed the applicant's
        later conversations.
      weaker: >-
        The essay recounts a year of scribing in an outpatient practice and describes a physician
        calmly delivering a difficult diagnosis. It says the moment confirmed a wish to study medicine
        and taught the value of empathy, but gives no example of acting differently afterward.
    tied:
      first: >-
        Draws on three years of ambulance shifts, using four sharply described calls to show a growing
        wish to know what happens after the handoff. The reasons for choosing medicine over paramedic
        work are specific. Each episode closes with a sentence or two on what it taught.
      second: >-
        Stays with a single night during a summer of hospital volunteering, when the writer offered a
        reassurance that proved false. Most of the essay examines that urge to comfort, and what honesty
        asks of a doctor. Other clinical contact is covered in one short paragraph.
    why: >-
      Both clear statements rest on scribing, but only the stronger examines an assumption and shows
      change. The tied pair opposes breadth of clinical grounding to depth of reflection.
  - id: personal_statements_ecology_purpose
    noun: Candidate
    setting: >-
      An ecology department will nominate one incoming student for a doctoral fellowship. You are
      ranking statements of purpose by how well each defines a research question and shows fit with the
      department's resources.
    question: Which candidate should be nominated for the fellowship?
    topics: [outdoors]
    axes: []
    clear:
      stronger: >-
        Asks whether earlier snowmelt separates alpine flowers from pollinating insects, and proposes a
        comparison across four elevations to find out. The statement discusses recent papers by two
        faculty members and explains which part of the design would rely on the department's mountain
        field station and its long-running weather records.
      weaker: >-
        Sets out an interest in how warming alters stream insect communities and suggests field surveys,
        leaving the particular comparison to be settled later. One professor's recent study is
        accurately summarized. The department's aquatic laboratory is mentioned as an attraction, without
        saying how the project would use it.
    tied:
      first: >-
        Frames a testable hypothesis about fire frequency and soil fungi, states what result would
        refute it and anticipates a confounding effect of slope. The closing section identifies a
        suitable adviser and the campus sequencing facility, giving each a couple of accurate sentences.
      second: >-
        Builds the whole plan around the department's thirty-year salt marsh dataset, showing familiarity
        with its gaps and reporting conversations with both professors who maintain it. The question, why
        some marshes keep pace with rising water, is clear, with three possible mechanisms still to be
        narrowed.
    why: >-
      The stronger statement has a more definite question and ties it to named resources. The tied
      statements are strongest on the question and on fit respectively.
  - id: personal_statements_transfer_reasons
    noun: Student
    setting: >-
      A liberal arts college asks transfer applicants why a move is academically necessary and what
      each would add to campus. With one space left and transcripts level, you decide on those answers.
    question: Which student's essay should win the transfer space?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        The essay explains that the student has exhausted the current school's two geology courses, and
        identifies three here that lead to a thesis on groundwater. It then offers to start weekly map
        workshops at the tutoring center, describing a similar series the student already runs.
      weaker: >-
        The writer reports having taken the only two astronomy classes available and wanting more
        advanced study, citing one course in this college's catalog. A final paragraph mentions current
        work as a tutor and a hope of getting involved in something similar, with no particular plan.
    tied:
      first: >-
        Documents that the student's linguistics major is being closed, then lays out a
        four-semester route through this college's phonetics sequence to a defined capstone. On
        campus life, the essay briefly proposes joining the student newspaper as a copy editor, a
        job held for the past year.
      second: >-
        Describes founding a bicycle repair cooperative that serves two hundred students and sets out
        how one could open here, down to an unused shed. The academic case is that economics is taught
        only in large lectures at present, while two named seminars here would allow supervised research.
    why: >-
      With a similar need to move, the stronger essay is more specific about both study and
      contribution. Each tied essay answers one half of the prompt especially well.
  - id: personal_statements_setback_essay
    noun: Applicant
    setting: >-
      You read for a university honors program whose prompt asks about a failure. One place remains,
      and the rubric rewards taking responsibility and giving evidence of lasting change.
    question: Which applicant should be given the honors place?
    topics: []
    axes: []
    clear:
      stronger: >-
        Tells of ruining a team's semester experiment by skipping a calibration, and calls the shortcut
        a personal choice. The essay describes telling the group that afternoon, adopting a written
        checklist and using it on three later projects, in one of which it caught a faulty sensor.
      weaker: >-
        Recalls missing a design competition deadline that cost a team its entry. The writer accepts
        most of the blame while noting that the organizers' website was confusing. The essay says a
        shared calendar was set up afterward, and that the next project went in on time.
    tied:
      first: >-
        Gives an unsparing account of losing a club's annual funding by ignoring emails out of
        embarrassment, including the apology made to each member. No excuse is offered anywhere. The
        change described, answering hard messages first, is backed by one example from the following
        semester.
      second: >-
        Acknowledges in a few plain sentences that lax habits caused a failed calculus course, without
        exploring the matter further. The rest traces two years of altered practice, with weekly office
        hours, a study log still kept today and eventual work as an assistant in that same course.
    why: >-
      The stronger essay owns the failure fully and shows change over more occasions. The tied essays
      set searching ownership against longer proof of change.
  - id: personal_statements_policy_goals
    noun: Applicant
    setting: >-
      A public policy school funds one summer fellow, chosen from personal statements. Your committee
      wants a realistic career plan and a sound grasp of the problem the writer hopes to work on.
    question: Who should be named the summer policy fellow?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Explains why bus routes lose riders when frequency drops, and recognizes that restoring it can
        mean thinner coverage elsewhere. The plan runs from a summer in a transit agency's scheduling
        unit to an analyst post, naming the modeling skills needed at each step.
      weaker: >-
        Describes the growing backlog in road maintenance and correctly links it to flat fuel tax
        revenue, though the drawbacks of the proposed mileage fee go unmentioned. The writer aims to
        become a transportation analyst after a summer in a state agency, with the skills to be gained
        left general.
    tied:
      first: >-
        Most of the statement dissects why small water utilities defer repairs, covering rate politics,
        borrowing limits and the mixed record of mergers, and conceding where evidence is thin. The
        career section names state utility regulation as the goal and sketches one sensible first job.
      second: >-
        Maps out five years in emergency management, with a host office already willing to supervise,
        a certification timetable and a fallback if grant funding lapses. The account of why flood
        warnings go unheeded is correct and concise, relying on the two best-known explanations.
    why: >-
      The stronger statement sees a trade-off and has the more definite plan. The tied pair contrasts
      deep problem analysis with a thoroughly worked career path.
  - id: personal_statements_fiction_workshop
    noun: Writer
    setting: >-
      The fiction samples of two finalists for a graduate writing program were rated equally. You will
      award the single spot on the accompanying statements, looking for insight into craft and openness
      to criticism.
    question: Which writer should be awarded the spot?
    topics: [reading, art]
    axes: []
    clear:
      stronger: >-
        The statement diagnoses a habit of ending scenes just before conflict arrives and illustrates
        it with a passage from the sample. It recounts an editor's objection to one story, the three
        redrafts that followed and what the writer still hopes a workshop will challenge.
      weaker: >-
        The statement discusses a fondness for spare dialogue and identifies pacing as an area to
        improve, without pointing to a particular passage. It speaks appreciatively of a monthly
        critique group, mentions shortening one story on its advice and looks forward to receiving
        further comments.
    tied:
      first: >-
        Offers a close analysis of how shifting from past to present tense altered what a narrator
        could hide, and derives from it a precise aim for a first novel. Feedback receives a short
        paragraph, which credits a teacher's margin note with prompting the experiment.
      second: >-
        Quotes the harshest comment the writer ever received, admits resenting it for a month and
        describes discarding ninety pages before asking the same reader for more. Remarks on technique
        are briefer, making a sensible point about choosing concrete detail over explanation in openings.
    why: >-
      The stronger statement analyzes its own craft more exactly and shows fuller use of criticism.
      Each tied statement is vivid on one criterion and brief on the other.
  - id: personal_statements_exchange_semester
    noun: Student
    setting: >-
      Your study abroad office has one exchange placement at a partner university. Statements are marked
      on how the semester serves the student's degree and how thoughtfully the student has prepared.
    question: Which student should be sent on the exchange?
    topics: [travel, language]
    axes: []
    clear:
      stronger: >-
        Lists four host courses already approved toward an urban planning major and connects one to a
        thesis on port redevelopment. For preparation, the essay reports talking with two returned
        students and reading past exam papers, since grades there depend on a single final.
      weaker: >-
        Names four classes at the partner campus, three approved for a marketing major and one counting
        as a general elective. The essay expects an international outlook to help in later coursework.
        The student has attended the information session and read the host's handbook for visitors.
    tied:
      first: >-
        Argues that the host's volcano observatory offers field training unavailable at home and would
        supply the data for a required capstone, which an adviser has endorsed. Preparation is covered
        in a few lines on visa dates, the orientation meeting and a review of the academic calendar.
      second: >-
        Details a year of getting ready, including an online seminar with host faculty, monthly calls
        with a student there and a plan for handling isolation. The chosen courses all satisfy
        requirements in the accounting major, and one adds international reporting standards taught only
        briefly at home.
    why: >-
      The stronger statement links more of the semester to the degree and shows more active
      preparation. The tied pair sets academic necessity against thorough readiness.
  - id: personal_statements_pharmacy_residency
    noun: Candidate
    setting: >-
      As director of a hospital pharmacy residency, you have one interview time unfilled. Letters of
      intent are judged on evidence of clinical reasoning and on specific reasons for wanting this
      program.
    question: Whose letter of intent should secure the interview?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        The letter walks through noticing a patient's falling kidney function, recalculating an
        antibiotic dose and checking the level two days later. It links that case to this hospital's
        pharmacist-run dosing service and its infectious disease rotation, saying what each would add to
        the candidate's training.
      weaker: >-
        The letter reports flagging an interaction between a blood thinner and an antifungal, which the
        team then addressed, but omits how the alternative was chosen. It cites this hospital's
        cardiology rotation as a draw and otherwise praises the program's reputation and variety of
        patients.
    tied:
      first: >-
        Devotes a page to an unexplained low sodium result, showing how three drug causes were weighed,
        why two were ruled out and what followed the recommended switch. The reasons for applying take
        three sentences and correctly refer to the program's internal medicine emphasis and teaching
        certificate.
      second: >-
        Recounts a visit to this hospital's discharge clinic, a talk with two current residents and a
        project idea that would extend a preceptor's readmission study. The clinical example is compact:
        a duplicated beta blocker found during medication review, with a short, sound rationale for which
        to stop.
    why: >-
      The stronger letter shows its reasoning and gives more specific reasons for applying. The tied
      letters each develop one of the two criteria at length.
  - id: personal_statements_ethical_dilemma
    noun: Applicant
    setting: >-
      Applicants to a social work degree write about an ethical dilemma met on the job. You can advance
      one more, based on fair treatment of competing obligations and the clarity of the writing.
    question: Which applicant should advance on the strength of the essay?
    topics: []
    axes: []
    clear:
      stronger: >-
        Describes learning that a shelter guest had broken curfew to keep a night job. The essay gives
        full weight both to the guest's trust and to fairness toward other residents, then explains the
        decision to seek an exception openly. Each paragraph makes one point in direct sentences.
      weaker: >-
        Concerns a client who asked that a missed appointment be left out of a report. The duty of
        accurate records is argued carefully, while the client's fears get two sentences. The account
        is readable and reaches a decision, although its middle section repeats the opening and blurs the
        sequence.
    tied:
      first: >-
        Examines whether to tell a caller's relative about an unsafe living arrangement, presenting the
        views of caller, relative and agency so that each seems reasonable. It acknowledges what the
        final choice cost. Sentences run long, and the timeline takes some attention to follow.
      second: >-
        In lean, exact prose, relates being asked to move a familiar client up a waiting list. The
        situation, options and outcome are understood in one reading. The two main duties are stated
        evenhandedly, though the essay settles between them quickly and leaves the agency's interest aside.
    why: >-
      The stronger essay is more balanced and better organized. The tied pair sets fuller moral
      analysis against cleaner writing.
