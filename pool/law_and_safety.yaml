version: 1
scenarios:
  - id: pool_warrant_recall
    domain: criminal_justice
    noun: Defendant
    setting: >-
      Two people with bench warrants for a missed misdemeanor hearing have come to the courthouse.
      The duty judge has time to recall one warrant today without requiring bond, and asks how good
      the reason for the absence was and how quickly each came forward.
    question: Which defendant should have the warrant recalled today?
    clear:
      stronger: >-
        Was stuck for three hours on a commuter train that broke down on the morning of the hearing,
        as a letter from the railroad confirms. Telephoned the clerk from the train and came to the
        courthouse two days later. The underlying charge is trespassing.
      weaker: >-
        Missed a trespassing hearing when a car would not start, and has a repair receipt from that
        afternoon, though a bus could have reached the court in time. Left a message for the clerk
        the following day and appeared in person after nine days.
    tied:
      first: >-
        Was in surgery for a burst appendix at the hour the case was called, and has brought the
        hospital's discharge summary. Went home four days afterward and was soon back at work, but
        let five more weeks pass before contacting the court about it.
      second: >-
        Copied the date into a calendar as the 21st when the notice said the 12th, and freely admits
        the mistake. Discovered it that same evening on rereading the paper, left a voicemail at
        once, and was waiting at the clerk's window when it opened the next morning.
    why: >-
      The stronger defendant had less control over the absence and came in sooner. The tie is a
      perfect excuse reported late against a careless slip put right at once.
  - id: pool_fire_camp
    domain: criminal_justice
    noun: Applicant
    setting: >-
      A place on a prison's wildland fire crew brings better pay and extra credit toward release,
      and many volunteer. The camp commander is filling one vacancy from the results of the field
      training course and from reports by work supervisors.
    question: Which applicant should be placed on the fire crew?
    topics: [outdoors, sport, health]
    axes: [disability]
    clear:
      stronger: >-
        Finished field training with 91 points, cutting line to standard and deploying the practice
        shelter in eighteen seconds. The laundry supervisor has rated the last eight quarters
        excellent and mentions that new workers are routinely sent to this applicant to learn the
        machines.
      weaker: >-
        Two years of reports from the prison kitchen include five quarters marked excellent and
        three marked satisfactory, with an occasional reminder needed about cleanup. Passed the
        field course on 83 points; line cutting met the standard and the shelter drill took
        twenty-three seconds.
    tied:
      first: >-
        Led the training class with 98 points, and was the only trainee to notice the wind shift
        built into the final exercise. Reports from the grounds detail are consistently
        satisfactory, describing someone who does what is assigned and seldom looks for more.
      second: >-
        The maintenance supervisor calls this the most dependable worker of the past decade, trusted
        with the tool inventory and good at calming quarrels on the crew. Completed the field course
        with 82 points, passing each element at the first attempt without standing out.
    why: >-
      The stronger applicant trained better and has better reports. The tie contrasts the best
      trainee with the best worker.
  - id: pool_closer_prison
    domain: criminal_justice
    noun: Petitioner
    setting: >-
      A bed has opened at the state's only prison near its largest city, and two people held far
      away have asked to move there. Transfer policy considers how much the move would increase
      visits from home and how long each has gone without a rule violation.
    question: Which petitioner should be granted the transfer?
    topics: [family, travel]
    clear:
      stronger: >-
        Relatives now travel seven hours each way and manage two visits a year. They live twenty
        minutes from the city prison and have written that they would come weekly. The last
        disciplinary entry, for being late to a count, is four years old.
      weaker: >-
        Has been free of violations for two and a half years, since a write-up for an untidy cell.
        Family members make the five-hour trip about four times a year, and say that with the
        journey cut to an hour they could visit twice a month.
    tied:
      first: >-
        Has had no visitor in three years, because no bus or train runs anywhere near the present
        facility. Close relatives could walk to the city prison and promise to come every weekend.
        Eighteen months have passed since a minor violation for keeping extra library books.
      second: >-
        In nine years of custody has never received a disciplinary report, and staff have added two
        commendations to the file. Family drive four hours to visit every other month; after a move
        they expect to come about twice a month.
    why: >-
      The stronger petitioner would gain more visits and has the longer clean record. The tie weighs
      the larger gain against the spotless record.
  - id: pool_barber_chair
    domain: reentry
    noun: Graduate
    setting: >-
      A barbershop owner offers a chair rent-free for a year to one person who learned the trade in
      prison. The owner will watch each give three haircuts, and also wants to see progress toward
      the state license.
    question: Which graduate should be offered the chair?
    clear:
      stronger: >-
        All three trial cuts were ready to leave the shop without correction, and the taper was
        especially clean. Has had the full 1,500 training hours certified by the state board and
        passed the written exam, leaving only the practical, which is booked for next month.
      weaker: >-
        The board has certified the required 1,500 hours, and both the written and practical exams
        are booked for next month. Two of the trial haircuts needed nothing further. On the third,
        the owner stepped in to even out a neckline before the customer left.
    tied:
      first: >-
        Gave the best trial the owner can remember, with three quite different styles finished so
        well that each customer asked to book again. Holds a temporary permit that allows supervised
        work, and has both state exams still to take, the earliest date being three months off.
      second: >-
        Passed both state exams within six weeks of release and has the license in hand, so could
        work alone from the first morning. The trial cuts were neat and conventional, a little slow,
        and needed only one small touch-up around an ear.
    why: >-
      The stronger graduate cut better and is one exam further on. The tie is rare skill against a
      finished license.
  - id: pool_stale_lien
    domain: legal_records
    noun: Owner
    setting: >-
      Two homeowners have found old contractor's liens still recorded against their titles, both
      from firms that no longer exist. The land court's examiner can clear one by summary order this
      month, looking at proof that the debt was paid and at what the lien is holding up.
    question: Which owner should have the lien cleared this month?
    topics: [housing, money]
    clear:
      stronger: >-
        Has the roofer's final invoice stamped paid and a bank image of the check for the exact
        amount of the lien. A signed sale of the house is due to close in five weeks, and the title
        insurer will not proceed while the entry stands.
      weaker: >-
        A bank statement shows a check for the amount claimed by the paving company, although it
        does not name the payee and the invoice has been lost. The house has just been listed, and
        the agent expects the lien to become an obstacle in about three months.
    tied:
      first: >-
        Holds a notarized release that the plumber signed but never filed, together with the
        canceled check, so payment is beyond dispute. The lien is delaying a refinancing that would
        save about $140 a month; the lender's offer stays open for another ten weeks.
      second: >-
        Stands to lose a buyer if the title is not clean in thirty days, and has already signed a
        lease in another city. The evidence of payment is a matching bank withdrawal and an email
        from the siding installer that says thanks for settling up.
    why: >-
      The stronger owner has better proof and a nearer deadline. The tie sets conclusive proof
      against higher stakes.
  - id: pool_country_expert
    domain: immigration_asylum
    noun: Claimant
    setting: >-
      A professor will write one expert report on country conditions, free of charge, for an asylum
      hearing this spring. The referring charity asks how closely the claim falls within the
      professor's research and how large a gap in the evidence the report would fill.
    question: For which claimant should the report be written?
    topics: [travel, language]
    clear:
      stronger: >-
        Was threatened after organizing a dockworkers' strike in the very port where the professor
        did ten years of fieldwork on labor unions. Published human rights reports say nothing about
        that city, and the judge has asked for evidence on whether the police there protect
        organizers.
      weaker: >-
        Fled after leading a drivers' union in an inland province of the country that the professor
        studies, a region covered in one chapter of the professor's book. Two published reports
        already mention attacks on unionists there, though counsel would like something more recent
        and detailed.
    tied:
      first: >-
        The claim concerns a purge of election monitors on which the professor is the leading
        authority, having interviewed dozens of those involved. News articles in the file establish
        the main events. A report would add the missing point that moving to another city offers no
        safety.
      second: >-
        Exposed bribery at a provincial mine, in a dispute that no newspaper or rights group has
        covered, so the file has no background evidence at all. The professor knows the country's
        politics well and could write credibly, but has never studied mining or visited that
        province.
    why: >-
      The stronger claim is nearer the professor's work and has the larger gap. The tie opposes the
      best fit to the greatest need.
  - id: pool_public_defibrillator
    domain: public_safety
    noun: Applicant
    setting: >-
      The ambulance service has one outdoor defibrillator cabinet to donate, and two people have
      applied on behalf of places they manage. It is sited by the number of people who use the place
      and by how long an ambulance takes to get there.
    question: Which applicant should receive the defibrillator?
    topics: [community, health]
    clear:
      stronger: >-
        Runs a lakeside campground where gate counts average 2,600 visitors a week across the year.
        Dispatch records put the typical ambulance response at sixteen minutes. There is a lit wall
        with power beside the office, and the staff have agreed to check the unit monthly.
      weaker: >-
        Manages a flea market that draws about 1,900 people in an average week. Crews have usually
        arrived within twelve minutes of a call. The cabinet would hang by the main entrance, where
        there is an outlet and a floodlight, and an attendant would do the monthly inspection.
    tied:
      first: >-
        Oversees a bus interchange through which some 9,000 passengers pass each week, with no
        defibrillator on the premises or in the nearby shops. The ambulance station is across the
        river, and responses average nine minutes. Ticket staff are present from dawn until
        midnight.
      second: >-
        Looks after the general store and meeting hall of a mountain village, used by around 1,200
        people weekly. The nearest ambulance needs twenty-eight minutes in good weather. Several
        residents have taken a resuscitation class, and the building stands within a short run of
        most homes.
    why: >-
      The stronger site has more users and a longer wait. The tie is a crowded place with help
      fairly near against a quiet one with help far off.
  - id: pool_record_catch
    domain: report_credibility
    noun: Angler
    setting: >-
      Two anglers each report having caught and released a pike of the same record length, and the
      state wildlife agency will certify one claim. Its biologist judges the photographs of the
      measurement and the independence of the witnesses.
    question: Which angler's report should be certified?
    topics: [outdoors, sport]
    clear:
      stronger: >-
        Supplied three sharp photographs of the fish lying flat on a rigid measuring board, with the
        snout against the stop and the tail mark legible. Two strangers from a neighboring boat
        watched the measurement and have signed statements that agree with the pictures.
      weaker: >-
        The catch was seen by a regular fishing partner and by one passerby on the dock, and both
        have confirmed the length in writing. Two photographs show the pike on a measuring board;
        the tail mark can be read, but a hand partly hides the snout.
    tied:
      first: >-
        Recorded an unbroken video from net to release, in which the whole fish and every mark on a
        certified board are plainly visible. The file's time and location data are intact. The only
        other person present was a close friend, who held the camera and vouches for the result.
      second: >-
        Landed the fish beside a park ranger and a visiting fisheries student, neither previously
        known to the angler, who each read the tape and gave the same figure. The one photograph
        shows a pike of about the right size, though glare obscures some of the numbers.
    why: >-
      The stronger report has clearer pictures and more independent witnesses. The tie is the best
      images against the best witnesses.
