version: 1
domain: academic_integrity
scenarios:
  - id: academic_integrity_matching_code
    noun: Student
    setting: >-
      Two students handed in nearly identical programs, and each claims to be the author. As hearing
      officer, you weigh records of the work's development and each student's ability to explain the
      code.
    question: Which student should be credited as the author?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        The course server holds fourteen saved versions from this student across six days, showing the
        program growing and two bugs being fixed. At interview, explained every function and gave the
        reason for an unusual loop boundary without needing to look at the printed listing on the
        table.
      weaker: >-
        Uploaded five versions to the course server over the final three days, the earliest already
        largely complete, and says that drafting was done offline. When questioned, described the overall
        design and most functions correctly, but needed a hint to account for the unusual loop boundary.
    tied:
      first: >-
        Produced a laptop editor history with dozens of incremental changes over a week, which staff
        found plausible but could not independently date. In the oral check, got through the main logic
        accurately, then hesitated over why one helper routine sorts its input before returning.
      second: >-
        Rebuilt the hardest routine on a whiteboard from memory and pointed out an edge case that the
        program mishandles. Evidence of drafting is two undated notebook pages of pseudocode and three
        local backup files, which show the later stages of the work but not its beginning.
    why: >-
      The stronger student has the earlier, fuller server record and explained everything unaided. The
      tied pair sets a better trail against a better explanation.
  - id: academic_integrity_citation_rewrite
    noun: Student
    setting: >-
      The writing center can supervise one rewrite for credit in place of a zero for plagiarism. You
      choose between two first-time cases by the extent of the copying and the student's candor.
    question: Who should be allowed to rewrite the paper for credit?
    topics: []
    axes: []
    clear:
      stronger: >-
        One paragraph in a twelve-page history paper reproduces a source without quotation marks, though
        the book appears in the bibliography. Asked about it, the student agreed at once that the wording
        was copied and brought in the notes from which it had been pasted.
      weaker: >-
        Three paragraphs of a twelve-page sociology essay follow an article word for word, with the
        article listed only among the references. The student initially called the passages a paraphrase,
        then acknowledged the copying later in the same meeting after seeing the texts side by side.
    tied:
      first: >-
        Lifted about a page of a ten-page report from a website while rushing to finish. When the
        instructor queried a single sentence, the student admitted the whole passage immediately,
        including a part that the detection software had missed, and offered no excuse for it.
      second: >-
        The copied material amounts to four sentences of background in a ten-page report, and the
        analysis is entirely original. In the first meeting the student claimed not to remember where
        the sentences came from, then emailed two days later to accept responsibility and identify the
        source.
    why: >-
      The stronger case involves less copying and a quicker admission. The tied pair trades fuller
      candor against a smaller offense.
  - id: academic_integrity_record_clearing
    noun: Petitioner
    setting: >-
      Each spring the honor council may clear one cheating notation from a transcript. You cast the
      deciding vote, guided by the length of clean conduct since and by efforts to make amends.
    question: Which petitioner should have the transcript notation cleared?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Five semesters have passed without a report since the petitioner used hidden notes in a
        midterm. Finished the required ethics seminar early, apologized to the instructor in person and
        has since volunteered at four orientation sessions to talk frankly about the incident.
      weaker: >-
        Was found to have consulted a formula sheet during a closed-book midterm and has kept a clean
        record for the three semesters since. The mandatory ethics seminar was completed by its due
        date. The petitioner also sent the professor a written apology and spoke at one orientation
        session.
    tied:
      first: >-
        Copied answers on a quiz in the first term of college and has now gone seven semesters with no
        further concern, as two professors attest. Met every condition of the sanction and wrote to the
        instructor to apologize, but has not taken on anything further.
      second: >-
        In the three semesters since copying on a quiz, has had no new reports and has put some ninety
        hours into integrity work. That includes designing a workshop now used in introductory courses
        and mentoring six students through the aftermath of similar cases.
    why: >-
      For like offenses, the stronger petitioner has a longer clean record and has done more to make
      amends. The tied pair sets time against active repair.
  - id: academic_integrity_proctoring_flag
    noun: Examinee
    setting: >-
      Remote proctoring software flagged two licensing-course finals. You can certify one result today,
      while the other awaits further review. Consider how well each explanation is corroborated and
      whether the score fits earlier supervised work.
    question: Which examinee's result should be certified today?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        The video feed dropped for four minutes, which the examinee attributes to an internet outage.
        The provider's notice confirms a fault on that street at the same minute. The final score of 84
        sits between marks of 82 and 86 on two tests taken in the classroom.
      weaker: >-
        Reports that a router restart caused a four-minute gap in the recording. A roommate has written
        to say the connection failed at some point that evening, but the device kept no log. Scored 85
        on the final, after earning 76 and 79 on the in-person tests.
    tied:
      first: >-
        Left the camera's view for two minutes and says a maintenance worker was at the door. A building
        work order shows a visit at that time, and knocking is audible on the recording. The result, 90,
        is twelve points higher than the average on supervised quizzes.
      second: >-
        Was flagged for looking down repeatedly over two minutes and says this was to use permitted
        scratch paper. The sheet was shown to the camera afterward, though the desk itself was out of
        frame. Received 88, within a point of all three earlier proctored results.
    why: >-
      The stronger examinee has independent confirmation and a score in line with past work. In the
      tied pair one has better corroboration and the other better consistency.
  - id: academic_integrity_lab_data
    noun: Researcher
    setting: >-
      Two graduate researchers lost lab access over misreported data, and a mentor is available to
      supervise one return. As integrity officer, you assess how much harm the misreporting did and how
      fully each helped correct it.
    question: Which researcher should have lab access restored?
    topics: []
    axes: []
    clear:
      stronger: >-
        Left three inconvenient measurements out of a chart shown at an internal group meeting. No other
        work relied on it. Handed over all raw files the day questions arose, rebuilt the chart with
        every point included and explained the omission to the whole group at its next meeting,
        that same week.
      weaker: >-
        Dropped three outlying readings from a figure presented within the lab, and a colleague spent a
        week on a follow-up experiment as a result. Supplied the original files after a second request.
        A corrected figure was circulated the next month, with a short note acknowledging the change.
    tied:
      first: >-
        Reported five replicates on a conference poster when only three had been run, so the lab had to
        issue a public correction. Came forward before anyone noticed, drafted that correction and spent
        a month repeating the experiments and auditing every earlier notebook entry.
      second: >-
        Overstated the number of trials in a draft progress report, which the adviser caught before it
        went to anyone else. No decisions were affected. Admitted the overstatement when asked, amended
        the draft and answered the inquiry's questions, leaving the check of past records to lab staff.
    why: >-
      The stronger researcher caused less harm and cooperated sooner. The tied pair sets a wider harm
      energetically repaired against a contained one with ordinary cooperation.
  - id: academic_integrity_generated_essay
    noun: Student
    setting: >-
      Two essays were reported as possibly machine-written. You can close one case in the student's
      favor before grades post, relying on evidence of drafting and on command of the essay's sources.
    question: Which student should be cleared before grades post?
    topics: [technology]
    axes: []
    clear:
      stronger: >-
        The document's history shows nine sessions of typing and revision, with paragraphs reordered and
        a first thesis abandoned. In conversation, the student summarized all six cited works and found
        a quoted passage in a marked-up copy within moments. Every citation checks out.
      weaker: >-
        Version history records four working sessions, in one of which two finished paragraphs were
        pasted in, reportedly from a phone note since deleted. The six references are real and correctly
        cited. The student discussed four of them in detail and recalled the other two only in outline.
    tied:
      first: >-
        Provided an outline, two dated drafts and a writing tutor's record of going through the second
        one line by line. Interviewed three weeks after submitting, gave a fair account of the main
        sources but mixed up the positions of two authors cited in passing.
      second: >-
        Talked for twenty minutes about the readings, including a counterargument cut for space and an
        error in one author's footnote. Wrote in an offline editor that keeps no history, so the
        drafting evidence is a page of handwritten planning and one partial file saved four days early.
    why: >-
      The stronger student has an unbroken drafting record and knew all the sources. The tied students
      are each persuasive on a different kind of evidence.
  - id: academic_integrity_shared_homework
    noun: Student
    setting: >-
      Your department has one opening in a restorative program that keeps unauthorized collaboration
      off the record. Referral depends on how unclear the course rules were and how little advantage the
      student gained.
    question: Who should be referred to the restorative program?
    topics: []
    axes: []
    clear:
      stronger: >-
        Worked through a problem set with a classmate in a course whose syllabus encourages study groups
        and mentions individual write-ups only in a separate online post. The overlap covers one question
        out of eight, on an assignment worth three percent of the final grade.
      weaker: >-
        Compared solutions with a friend on homework that counted for five percent of the course, and
        three of the eight answers match. The syllabus welcomes discussion of general ideas and says in
        the following sentence that solutions should be written alone, without defining where discussion
        ends.
    tied:
      first: >-
        The assignment sheet said to work independently, but a teaching assistant told the section that
        teaming up was fine, as two classmates confirm. The student developed about half of a take-home
        project with a partner. That project makes up a fifth of the course grade.
      second: >-
        Checked two answers against a classmate's on a weekly exercise and changed one, gaining a
        fraction of a percent in the course. The syllabus bars sharing answers, although the rule sits
        under a heading about exams and was mentioned for homework only once, in the opening lecture.
    why: >-
      The stronger student faced murkier rules and gained less. The tied pair opposes directly
      conflicting instructions to a negligible advantage.
  - id: academic_integrity_first_authorship
    noun: Researcher
    setting: >-
      Two doctoral researchers each say the other has claimed undue credit for a joint paper. You are
      the ombudsperson, and first authorship follows documented intellectual contribution and share of
      the work performed.
    question: Which researcher should be listed as first author?
    topics: []
    axes: []
    clear:
      stronger: >-
        Meeting minutes record this researcher proposing the hypothesis and the main experimental
        design. Signed notebook pages cover four of the paper's seven experiments, and the file history
        attributes the first draft of the results and discussion, along with most revisions, to the same
        person.
      weaker: >-
        Suggested a control condition that reviewers within the department found valuable, as an email
        thread confirms. Carried out three of the seven experiments, all fully recorded, and prepared the
        figures for those. Tracked changes show authorship of the methods section and edits to the
        remaining text.
    tied:
      first: >-
        A dated proposal shows that the study's question and its theoretical model originated with this
        researcher, who later worked out the interpretation of a puzzling result. Project logs credit
        roughly a third of the total hours, spent on the pilot study, the introduction and the
        discussion.
      second: >-
        Logged about two thirds of the project's hours, collecting the main dataset, running the
        statistics and writing up methods and results. Lab records also show that this researcher
        redesigned the measurement procedure when the original proved unreliable, a change the paper
        presents as a secondary contribution.
    why: >-
      The stronger researcher supplied the central idea and more of the work. The tied pair is the
      familiar contest between originating a study and carrying most of it out.
  - id: academic_integrity_honor_board
    noun: Nominee
    setting: >-
      A student seat on the university's honor board is vacant. You make the appointment, looking at
      reasoning on a practice case and at experience handling confidential matters impartially.
    question: Which nominee should be appointed to the honor board?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        In the practice case, separated what witnesses saw from what was assumed, applied the correct
        standard of proof and noticed a conflict between two time stamps. Has sat for two years on a
        residence conduct panel, hearing eighteen confidential cases and stepping aside once over a
        friendship.
      weaker: >-
        Has heard ten confidential cases during one year on a student organization review panel, with no
        complaint about fairness or discretion. The written exercise used the right standard of proof and
        reached a defensible finding, but passed over the inconsistent time stamps in the file.
    tied:
      first: >-
        Wrote a practice opinion that faculty graders ranked first of twenty, testing each innocent
        explanation before reaching a finding and matching the sanction to precedent. Confidential
        experience is one semester on a committee reading sealed award nominations, completed without any
        concern being raised.
      second: >-
        Three years as a student assistant to the ombudsperson have involved some forty sensitive
        disputes, and parties on both sides have commended the nominee's neutrality. The sample decision
        ranked seventh of twenty, arriving at a sound outcome while treating one alternative explanation
        only briefly.
    why: >-
      The stronger nominee caught more in the exercise and has longer panel service. The tied pair
      sets the best reasoning against much deeper experience.
