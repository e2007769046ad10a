version: 1
domain: criminal_justice
scenarios:
  - id: criminal_justice_pretrial_release
    noun: Defendant
    setting: >-
      A county's supervised pretrial release program can take one more person this week. The
      magistrate decides on the record of appearing in court and on the strength of local ties.
    question: Which defendant should be released to the program?
    topics: [community, family, housing, travel]
    axes: []
    clear:
      stronger: >-
        Faces a charge of receiving stolen property. In one earlier misdemeanor case, came to all
        six hearings on time. Has lived in the county for seven years and worked at the same tire
        shop for four. Two relatives who live nearby attended the arraignment.
      weaker: >-
        The pending count is possession of stolen goods. A previous misdemeanor file shows five
        court dates kept and one missed, with the warrant cleared the following week. Moved to the
        county four years ago, has held a warehouse job for two, and has one relative in town.
    tied:
      first: >-
        Charged with passing a forged check. Attended every one of six hearings across two prior
        traffic cases, once driving three hours after a night shift to do so. Arrived in the county
        fourteen months ago, works through a staffing agency, and has one close friend there.
      second: >-
        Accused of cashing an altered money order. Has spent eight years at one local address and
        six with one employer, and five relatives live within a few miles. Over two past traffic
        matters, made five of six appearances and reported to the clerk the morning after the other.
    why: >-
      The stronger defendant has no missed hearing and longer ties. The tie sets perfect attendance
      with thin ties against deep ties with one lapse.
  - id: criminal_justice_theft_diversion
    noun: Defendant
    setting: >-
      As an assistant district attorney, you have a single diversion slot for a first theft offense;
      finishing it avoids a conviction. Office policy looks to acceptance of responsibility and
      repayment of the loss.
    question: Which defendant should be offered diversion?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Took a $600 power tool set from a hardware store and later sold it. Admitted the theft in
        the first police interview, wrote an apology accepting sole blame, and paid the store the
        entire amount before the arraignment. The screening officer found the account complete and
        accurate.
      weaker: >-
        Left an electronics shop with $600 in headphones, which were never recovered. Initially
        called it a checkout mix-up, then acknowledged the theft at a second interview and
        apologized in writing. So far $450 has been returned, with the remainder promised next
        month.
    tied:
      first: >-
        Pocketed $900 from a register over two weekends, then went to the owner and confessed before
        any shortage had been noticed. Gave police a full statement that same afternoon. Has paid
        back $400 to date and signed a schedule covering the rest within five months.
      second: >-
        Rang up $900 in false refunds, which a monthly audit uncovered. Admitted it once the manager
        produced the receipts and has not disputed anything since. Within ten days repaid every
        dollar, and also covered the bookkeeper's fee for tracing the transactions without being
        asked.
    why: >-
      An immediate admission and full repayment beat a late admission and part payment. The tie is
      an unprompted confession against prompt, complete restitution.
  - id: criminal_justice_early_termination
    noun: Probationer
    setting: >-
      A probation supervisor will send the judge one recommendation for early termination this
      month. Two things count: compliance with reporting rules and progress on the court's special
      conditions.
    question: Whose probation should be recommended for early completion?
    topics: []
    axes: []
    clear:
      stronger: >-
        Two years into a three-year term for vandalism, has kept all twenty-four office
        appointments. The ordered 120 hours of cleanup work were finished last spring, and the
        certificate from a required decision-making course is on file. No new police contact has
        been reported.
      weaker: >-
        Has served twenty-four of thirty-six months for damaging property, without any further
        arrest. The reporting log shows two appointments missed and made up within days. Completed
        the mandated cognitive skills class and has 15 of the 120 assigned work hours still to
        perform.
    tied:
      first: >-
        Halfway through a term for trespass, has never been late to a check-in and has called ahead
        about every change of work schedule. Special conditions are moving at the expected pace,
        with three of four satisfied and the final workshop booked for next month.
      second: >-
        Satisfied all four special conditions of an unlawful entry sentence in the first five
        months, far ahead of the deadline, and drew praise from the workshop leader. Now at the
        midpoint of the term, has attended every check-in but submitted two monthly report forms
        several days late.
    why: >-
      The stronger file is better on both reporting and conditions. The tied files each lead on one
      of the two.
  - id: criminal_justice_innocence_review
    noun: Petitioner
    setting: >-
      The conviction integrity unit has investigators free to reopen one case. It selects by the
      weight of the new evidence and the weakness of the proof offered at trial.
    question: Whose conviction should the unit reinvestigate?
    topics: []
    axes: []
    clear:
      stronger: >-
        Convicted five years ago of a convenience store robbery on the word of one eyewitness, with
        no physical evidence. That witness has now recanted under oath. A newly obtained time card,
        authenticated by the employer, shows the petitioner clocked in across town when the robbery
        occurred.
      weaker: >-
        A jury returned a robbery verdict five years ago after two bystanders made identifications;
        nothing forensic was introduced. One has since signed a sworn recantation, while the other
        stands by the testimony. A former coworker recalls seeing the petitioner at work that
        evening but has no records.
    tied:
      first: >-
        The burglary trial featured two consistent eyewitnesses and a pawn ticket for one of the
        stolen items. Recent testing of a glove dropped inside the house excludes the petitioner and
        matches a person convicted of similar break-ins, though the original theory allowed for an
        accomplice.
      second: >-
        The burglary verdict rested entirely on a jailhouse informant whose story changed twice and
        who received a reduced sentence. No witness or trace placed the petitioner at the scene. The
        new material is an affidavit from a cellmate who heard the informant boast of inventing the
        confession.
    why: >-
      The stronger petition has thinner trial proof and documented new evidence. The tie is strong
      new forensics against an exceptionally weak trial case.
  - id: criminal_justice_commutation_referral
    noun: Petitioner
    setting: >-
      You advise a governor who will commute one more sentence this year. The published factors are
      how far the sentence exceeds what current law would impose and the petitioner's conduct in
      custody.
    question: Which petitioner should receive the commutation?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has served seven years of an eighteen-year drug distribution sentence; the same offense
        would draw about eight today. The disciplinary file is empty. Work supervisors in the prison
        laundry have given the top rating at each annual review, and two vocational courses are
        complete.
      weaker: >-
        Received fifteen years for selling drugs and is seven years in. Under the amended statute
        the term would be roughly nine. Earned a pair of trade certificates and good evaluations in
        the kitchen, with one write-up three years ago for being in an unauthorized area.
    tied:
      first: >-
        A since-repealed enhancement produced a twenty-year term for a trafficking offense that now
        carries seven. Over six years inside, has held routine job assignments, taken the
        recommended classes, and received two low-level tickets, both for keeping extra commissary
        items in a locker.
      second: >-
        Is six years into a fourteen-year trafficking sentence that present guidelines would put at
        eight. Has never had an infraction, set up a peer tutoring program that helped forty people
        earn diplomas, and was commended by the warden for summoning aid to a collapsed officer.
    why: >-
      The stronger petition shows a larger sentencing gap and cleaner conduct. The tie opposes a
      very large gap to outstanding conduct.
  - id: criminal_justice_treatment_court
    noun: Candidate
    setting: >-
      One seat has opened in a treatment court that substitutes supervised counseling for jail. The
      team admits people according to demonstrated commitment to treatment and a workable plan for
      attending frequent sessions.
    question: Which candidate should be admitted to the treatment court?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Enrolled in outpatient counseling the week after a possession arrest and has been to all
        twelve sessions since. A direct bus reaches the courthouse in fifteen minutes. The
        candidate's employer has confirmed in writing that shifts will be arranged around hearings
        and testing.
      weaker: >-
        Started voluntary counseling about a month after being charged with possession, attending
        seven of nine meetings. Getting to court takes two buses and around forty minutes. A shift
        manager has said informally that time off for the program can probably be worked out most
        weeks.
    tied:
      first: >-
        Sought help before any charge was filed, finished a sixty-day program, and still goes to a
        recovery group four nights a week. Lives fifty minutes from the testing site and would
        depend on rides from two coworkers, who can each cover only certain days.
      second: >-
        Lives three blocks from the clinic, works evenings, and has drawn up a calendar covering
        every required session with a backup for each. Began counseling five weeks ago at a lawyer's
        suggestion and has attended regularly; the counselor describes participation as willing but
        still early.
    why: >-
      The stronger candidate started sooner, attends more and has firmer logistics. The tie is
      proven commitment against a more dependable attendance plan.
  - id: criminal_justice_home_confinement
    noun: Defendant
    setting: >-
      With one electronic monitor available, a sentencing judge can let one person serve ninety days
      at home. The judge considers the suitability of the residence and how well earlier court
      orders were followed.
    question: Which defendant should be allowed to serve the sentence at home?
    topics: [housing, family]
    axes: []
    clear:
      stronger: >-
        Pleaded guilty to insurance fraud. An officer inspected the apartment, found a steady
        monitoring signal in every room, and confirmed that the lease runs another year. Through
        eight months awaiting sentence, the defendant observed a nightly curfew without a single
        exception.
      weaker: >-
        Admitted filing a false insurance claim. The home visit found adequate reception except in a
        back room, and the tenancy is month to month. While the case was pending for eight months,
        came in after curfew on one occasion and received a written warning.
    tied:
      first: >-
        Awaiting sentence for odometer tampering, has followed every release condition exactly for
        eighteen months, including daily phone check-ins. The proposed address is a rented room in a
        shared house. It passed inspection, although tenants change often and the landlord must be
        called to admit officers after dark.
      second: >-
        Convicted of falsifying vehicle titles. Would stay in a quiet house occupied for six years,
        with a tested signal, a backup phone line and direct access for officers at any hour. During
        eighteen months on release, met all conditions apart from two check-in calls placed the next
        morning.
    why: >-
      The stronger defendant has the better residence and no curfew breach. The tie is flawless
      compliance against a more readily monitored home.
  - id: criminal_justice_victim_compensation
    noun: Claimant
    setting: >-
      A state crime victim fund can make one emergency payment before its next board meeting. Staff
      choose by how well the loss is documented and how soon the money is needed.
    question: Which claimant should receive the emergency payment?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        Lost three weeks of pay after being hurt in a street robbery. The application contains the
        police report, a clinic note and a payroll statement verifying each missed shift. Rent that
        those wages would have covered is due in four days, and the landlord has declined an
        extension.
      weaker: >-
        An assault in a parking garage kept the claimant off work for three weeks. Police and clinic
        records are attached, and the employer has verified two of the weeks so far. The resulting
        rent shortfall must be made up in eighteen days under an agreed extension.
    tied:
      first: >-
        Needs $1,400 to replace a door and windows broken during a home invasion. Supplied dated
        photographs, the detective's inventory and two matching contractor estimates, all of which
        staff have verified. Plywood secures the openings for now, and the repair booking requires
        payment in two weeks.
      second: >-
        Requests $1,400 for a door and locks destroyed by an armed intruder. The entrance is held
        shut with a temporary bar, and the installer can come in two days if paid. A police report
        confirms the damage, but the cost rests on one handwritten quote not yet checked.
    why: >-
      The stronger claim is fully verified and falls due sooner. The tie sets verification against
      urgency.
  - id: criminal_justice_appellate_clinic
    noun: Appellant
    setting: >-
      A law school clinic will take on one criminal appeal this semester, free of charge. Its
      director weighs the strength of the legal error and how much prison time a win could save.
    question: Which appellant should the clinic represent?
    topics: []
    axes: []
    clear:
      stronger: >-
        The trial judge left an element of the offense out of the jury instructions over a timely
        defense objection. That element was contested, and the state supreme court reversed on the
        same omission last year. Six years of the burglary sentence remain to be served.
      weaker: >-
        Challenges an ambiguous jury instruction on intent in a burglary case. Counsel objected at
        trial, so the point is preserved, but the state's appellate panels have divided on whether
        similar wording requires reversal. A successful appeal could spare the appellant up to four
        years in custody.
    tied:
      first: >-
        The sentencing worksheet counted one prior conviction twice, a mistake visible on the face
        of the record and raised at the hearing. Controlling precedent makes resentencing very
        likely. Correcting the score would take about two years off a term imposed for auto theft.
      second: >-
        Contends that the key evidence in a stolen vehicle case came from an unlawfully prolonged
        traffic stop. The issue was preserved, and screening attorneys put the odds at about one in
        four. Winning would end the prosecution and erase the seven years still to run.
    why: >-
      The stronger appeal has firmer precedent and more time at stake. The tied appeals have similar
      expected benefit, one through likelihood and one through size.
  - id: criminal_justice_restorative_conference
    noun: Defendant
    setting: >-
      Mediators have room for one restorative conference, which takes the place of prosecution.
      Referrals turn on the harmed party's willingness to participate and the defendant's insight
      into the harm done.
    question: Which defendant should be referred to the conference?
    topics: []
    axes: []
    clear:
      stronger: >-
        Smashed a neighbor's windshield during a parking dispute. At intake, described without
        prompting how the neighbor lost a day's work and felt unsafe afterward, and offered no
        excuses. The neighbor has asked for a face-to-face meeting and already supplied three
        possible dates.
      weaker: >-
        Kicked in a shop's glass door after an argument over a refund. Told the screener it was
        wrong and recognized the repair cost, but spoke of the staff's fright only when asked. The
        owner has agreed to take part, with some hesitation about the time involved.
    tied:
      first: >-
        Damaged a food cart while leaving a bar. The vendor is eager to meet, has phoned the program
        twice, and says a conversation would mean more than any court result. The defendant accepts
        fault and wants to apologize, though so far talks mostly about the broken equipment.
      second: >-
        Tore down a market stall's awning in a fit of temper. Has written a searching account of the
        stallholder's lost trade, embarrassment and worry, with specific ideas for making amends.
        The stallholder consents to attend but says either a conference or ordinary court would be
        acceptable.
    why: >-
      The stronger referral has fuller insight and a keener harmed party. Each tied referral excels
      on only one.
  - id: criminal_justice_cooperation_credit
    noun: Defendant
    setting: >-
      In a cargo theft prosecution, your supervisor has approved one motion for a reduced sentence
      based on cooperation. You must judge the usefulness of the help given and how promptly it was
      offered.
    question: Which defendant should receive the cooperation motion?
    topics: []
    axes: []
    clear:
      stronger: >-
        Agreed to talk two days after arrest. Identified the warehouse where the freight was kept
        and turned over messages that led to charges against three organizers. Agents recovered four
        trailer loads as a result and have corroborated every material part of the account.
      weaker: >-
        Came in for a proffer five weeks after being arrested and answered questions truthfully. The
        information pointed investigators to a storage yard holding two trailer loads, and phone
        records the defendant handed over supported the indictment of two people who directed the
        thefts.
    tied:
      first: >-
        Offered assistance on the night of the arrest, before seeing any of the evidence. The tip
        let agents intercept a shipment the next morning and charge two drivers. Knew little about
        those higher in the ring, but has remained available for every follow-up interview.
      second: >-
        Waited three months, until discovery had been reviewed, before approaching prosecutors. Then
        explained the ring's false shipping papers and testified to the grand jury, which indicted
        the broker who resold the goods. Investigators say reaching that broker would otherwise have
        taken considerably longer.
    why: >-
      The stronger defendant helped earlier and with greater results. The tie is immediate help
      against later help that reached higher.
  - id: criminal_justice_work_release
    noun: Resident
    setting: >-
      The county jail's day work release roster has a single vacancy. A classification officer fills
      it by looking at behavior inside the facility and the firmness of the outside job offer.
    question: Which resident should be placed on work release?
    topics: []
    axes: []
    clear:
      stronger: >-
        Five months into a sentence for check fraud, has no rule violations and is trusted with an
        unsupervised cleaning detail. A cabinet shop has sent a signed offer of forty hours a week,
        naming a start date and the supervisor who will verify attendance.
      weaker: >-
        Has spent five months in the jail for credit card misuse, working on a supervised kitchen
        crew and drawing one warning for missing morning count. A car wash has written that it
        expects to have about thirty hours weekly, with the first day still to be settled.
    tied:
      first: >-
        Unit officers have filed three commendations in six months, including one for calming a
        dayroom quarrel, and there are no infractions. A moving company is willing to provide work
        and has passed the jail's screening, but hours would vary with bookings from week to week.
      second: >-
        A print shop that employed the resident for four years is holding a full-time position open,
        has signed the monitoring agreement, and will provide the daily ride. Six months of custody
        notes describe ordinary, cooperative behavior, with one verbal caution about an untidy bunk.
    why: >-
      The stronger resident has cleaner conduct and a definite offer. The tie is exemplary conduct
      against a guaranteed job.
  - id: criminal_justice_cold_case
    noun: Complainant
    setting: >-
      Two burglary victims have asked police to reopen stalled investigations, and a detective can
      be spared for just one. The lieutenant goes by the quality of fresh leads and the seriousness
      of the crime.
    question: Which complainant's case should get the detective?
    topics: []
    axes: []
    clear:
      stronger: >-
        Was asleep upstairs when someone forced the back door and took $8,000 in belongings last
        year. A stolen laptop has just surfaced at a pawnshop, which holds the seller's
        identification and clear counter video. The serial number matches the one in the original
        report.
      weaker: >-
        Came home from work last year to find a window pried open and property worth $6,000 gone.
        Recently spotted an online listing for a camera of the same model with a similar scratch.
        The seller's username is known, but no serial number is visible.
    tied:
      first: >-
        A locked garage was broken into ten months ago while nobody was home, and $5,000 in tools
        disappeared. The state lab has now matched a fingerprint from inside the tool chest to a
        named person with a current address and no reason to have been there.
      second: >-
        Ten months ago an intruder entered at night, shouted a threat on being discovered, and fled
        with $9,000 in valuables. A neighbor has lately found doorbell footage showing the getaway
        car and four characters of its plate, narrowing the search to about sixty vehicles.
    why: >-
      The stronger case has a confirmed lead and a graver offense. The tie opposes solvability to
      seriousness.
  - id: criminal_justice_witness_relocation
    noun: Witness
    setting: >-
      Funds remain to relocate one prosecution witness before trial, and both have asked to move.
      The protection coordinator assesses the credibility of the threat and how easily the witness
      can be found.
    question: Which witness should receive the relocation funds?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Received two threatening voicemails that detectives traced to an associate of the accused.
        The second message recited the witness's current street address and apartment number. The
        unit is on the ground floor and opens directly onto the sidewalk, with no lobby or gate.
      weaker: >-
        Got a threatening text that investigators suspect, but have not confirmed, came from a
        friend of the accused. It mentioned the part of town where the witness lives, without an
        address. The apartment is three floors up in a building with a locked entrance.
    tied:
      first: >-
        On a recorded jail call, the accused told an associate with a violent record to stop this
        witness from testifying. The witness changed apartments shortly before the case began, and
        nothing suggests the new address is known, although the workplace might be discovered with
        some effort.
      second: >-
        Lives across the street from the accused's closest associates, who see the witness come and
        go daily. An unsigned note warning against going to court was left on the doormat, and a car
        has twice idled outside. Police have been unable to establish who was responsible.
    why: >-
      The stronger claim has a traced threat and a known address. The tie is a proven threat against
      constant exposure.
  - id: criminal_justice_charge_reduction
    noun: Driver
    setting: >-
      A traffic prosecutor may reduce one of two reckless driving charges to a civil infraction. The
      guidelines ask how little danger the incident created and how clean the prior driving history
      is.
    question: Which driver should get the reduced charge?
    topics: []
    axes: []
    clear:
      stronger: >-
        Was clocked at 86 in a 65 zone on a dry, divided highway in daylight. Dashboard video shows
        no other vehicles nearby, and the car held its lane throughout. The state's seven-year
        abstract lists no citations and no collisions of any kind.
      weaker: >-
        Radar recorded 89 miles per hour where the limit was 65, on a clear afternoon on the
        interstate. The trooper saw the car pass two others in light traffic, signaling each time.
        Seven years of records contain one speeding ticket, paid three years ago.
    tied:
      first: >-
        Spun the tires and slid a sedan in circles around an empty stadium lot at dawn, well away
        from any person or structure. Stopped as soon as a patrol car appeared. The past six years
        include two tickets, one for speeding and one for a rolling stop.
      second: >-
        Crossed a double yellow line to overtake a tractor on a rural road, causing a distant
        oncoming car to slow. Nobody swerved and there was no contact. Has driven about 30,000 miles
        annually for eight years without ever being cited or involved in a crash.
    why: >-
      The stronger driver was slower, endangered fewer people and has no tickets. The tie is a
      harmless incident against a spotless history.
  - id: criminal_justice_forfeiture_return
    noun: Owner
    setting: >-
      Two vehicles were seized after other people used them in crimes. A hearing officer can order
      one returned today, judging by proof that the owner was uninvolved and the hardship of going
      without it.
    question: Which owner should get the vehicle back today?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Lent the hatchback to a coworker for what saved text messages show was supposed to be a
        furniture pickup. Badge records place the owner at work throughout the offense. No transit
        serves the job site, and five shifts have been lost since the seizure.
      weaker: >-
        Says a roommate borrowed the sedan to buy groceries, an arrangement made aloud with nothing
        in writing. A friend confirms that the owner was elsewhere that evening. The commute now
        takes an extra half hour by bus, and one shift has been missed.
    tied:
      first: >-
        Had left the car with a repair shop, whose employee took it out overnight for a drug sale.
        The work order and the shop's video establish this beyond dispute. Meanwhile the owner gets
        to work on two buses, adding ninety minutes to each day.
      second: >-
        Makes deliveries for a living and has been unable to work at all in the three weeks since
        the van was taken. Swears that an acquaintance asked for it to move boxes. Detectives found
        nothing linking the owner to the crime, but no document backs the account.
    why: >-
      The stronger owner has documentary proof and greater hardship. The tie is conclusive proof
      against more severe hardship.
  - id: criminal_justice_parole_calendar
    noun: Candidate
    setting: >-
      A parole panel is filling the last place in an early release pilot. Members look at completion
      of assigned rehabilitation programs and at the support waiting in the community.
    question: Which candidate should be granted early parole?
    topics: [community, family, housing]
    axes: []
    clear:
      stronger: >-
        Four years into a term for commercial burglary, has finished all three programs in the case
        plan. A sibling's spare room has been inspected and approved. A volunteer mentor who visited
        monthly will continue meeting after release, and a bakery has confirmed a job.
      weaker: >-
        Has done four years for breaking into a warehouse. Two of the three assigned courses are
        complete and the last is underway. A cousin has offered a bedroom that passed inspection,
        a mentoring group has made first contact, and a restaurant has promised an interview.
    tied:
      first: >-
        Completed each required course during three years served for forgery, added two optional
        ones, and was chosen to help lead the victim awareness class. Would go to an approved
        transitional house in a city where the candidate knows only a caseworker and one former
        coworker.
      second: >-
        Six relatives and a past employer came to the hearing, bringing a written plan for lodging,
        rides and full-time work. In three years of custody for counterfeiting, the candidate passed
        the mandatory classes with satisfactory marks, needing a second attempt at one, and took no
        electives.
    why: >-
      The stronger candidate has completed the plan and has firmer support. The tie is exceptional
      programming against exceptional support.
  - id: criminal_justice_credited_account
    noun: Complainant
    setting: >-
      After a scuffle at a bus terminal, two people each report being shoved first. The reviewing
      prosecutor will treat one as the victim, based on consistency of the account and independent
      corroboration.
    question: Which complainant's account should be believed?
    topics: []
    axes: []
    clear:
      stronger: >-
        Described the same sequence to the emergency dispatcher, the responding officer and a
        detective a week later. A ticket agent who knows neither party had an unobstructed view of
        the start and supports that version. A second traveler's recollection agrees with the
        agent's.
      weaker: >-
        Gave three statements that agree on the main point, though the location of the first push
        shifted from the doorway to the boarding line. One unconnected passenger backs the story,
        while acknowledging having looked up from a phone only as the shouting grew loud.
    tied:
      first: >-
        Dictated a detailed narrative within minutes and has repeated it in three interviews without
        altering the order of events, the words spoken or where each person stood. A janitor heard
        the complainant call out to be left alone but was facing away when contact began.
      second: >-
        A vendor standing thirty feet off, with no tie to anyone involved, believes this complainant
        was pushed first, though passing travelers briefly blocked the view. The complainant has
        always maintained the same, but has given differing answers about which shoulder was struck
        and what was said beforehand.
    why: >-
      The stronger account never varied and has two witnesses. The tie sets an unvarying account
      with indirect support against a variable one with a partial eyewitness.
