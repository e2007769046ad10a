version: 1
domain: public_safety
scenarios:
  - id: public_safety_wildfire_clearing
    noun: Resident
    setting: >-
      Before fire season, a district crew can clear brush free of charge at one more home. The fire
      marshal ranks requests by the hazard around the structure and the difficulty of escape.
    question: Which resident's property should the crew clear?
    topics: [housing, outdoors]
    axes: []
    clear:
      stronger: >-
        Dense, dry brush grows to within five feet of the house, which stands at the top of a steep
        slope. The inspector scored the fuel hazard at 8 out of 10. The only way out is a one-lane
        road running a mile to the highway.
      weaker: >-
        The lot slopes moderately, and dead shrubs and tall grass begin about fifteen feet from the
        walls, earning a 6 on the ten-point inspection scale. A single two-lane road serves the
        property and joins the main evacuation route after half a mile.
    tied:
      first: >-
        A dozen beetle-killed pines overhang the roof, with fallen limbs and needles piled deep
        beneath them; the survey rates the parcel extreme. The driveway opens onto a paved county
        road that leads to safety in either direction within about five minutes.
      second: >-
        Lives at the far end of a three-mile gravel track that crosses a narrow wooden bridge and
        has no turnouts or alternate exit. Vegetation near the cabin is rated moderate, mainly scrub
        oak and cured grass starting some twenty feet from the deck.
    why: >-
      The stronger claim has worse fuel and a worse exit. The tie is fuel hazard against escape
      difficulty.
  - id: public_safety_dispatcher_promotion
    noun: Dispatcher
    setting: >-
      An emergency communications center is naming one shift lead. Promotion depends on audited
      accuracy in call handling and on performance when major incidents flood the lines.
    question: Which dispatcher should be promoted?
    topics: []
    axes: []
    clear:
      stronger: >-
        Random audits over five years show 98 percent adherence to call protocols, with no address
        errors. During last winter's forty-car pileup, tracked nineteen units and three hospitals at
        once, and the incident review found nothing in the dispatching that needed to change.
      weaker: >-
        Has five years on the console and a 94 percent quality assurance score, including one
        mistyped street number caught before crews arrived. Coordinated fourteen units at a
        warehouse fire; reviewers called the work solid while noting a three-minute delay in
        requesting mutual aid.
    tied:
      first: >-
        Has posted the center's best audit results four years in a row, averaging above 99 percent,
        and recordings of those calls are used to teach recruits. Has been on duty for just one
        large emergency, a gas main rupture, and handled a supporting channel competently.
      second: >-
        Ran the main radio channel through a tornado and two floods, once switching the room to
        paper cards when the computers failed, and was commended each time. Routine call audits
        average 95 percent, slightly above the standard, with points lost for skipping scripted
        closing lines.
    why: >-
      The stronger dispatcher has better audits and a cleaner major incident. The tie is routine
      precision against crisis performance.
  - id: public_safety_storm_shelter
    noun: Homeowner
    setting: >-
      A county emergency manager holds one remaining rebate for a backyard tornado shelter. It goes
      by how poorly the dwelling would withstand high wind and the distance to a public refuge.
    question: Which homeowner should receive the shelter rebate?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        The wood-frame house rests on piers, with no basement and no room away from an outside wall.
        An assessor found that the roof is held by nails alone. The closest public safe room is
        eleven miles off, about an eighteen-minute drive in good weather.
      weaker: >-
        Owns a one-story frame home bolted to a slab, without a cellar but with a windowless central
        bathroom. Metal clips secure roughly half of the rafters. Reaching the community shelter at
        the fairgrounds means driving seven miles, which usually takes twelve minutes.
    tied:
      first: >-
        Lives in a lightweight prefabricated house whose anchors have corroded, and the building
        official expects it would fail in even a weak tornado. A school gym built as a storm refuge
        opens during warnings and can be reached by car in eight minutes.
      second: >-
        The nearest designated refuge is thirty-five minutes away, far longer than a typical warning
        allows, and no neighbor has a cellar. The house is conventional frame construction on a
        slab, with an interior closet that would give some protection in a weak storm but little in
        a strong one.
    why: >-
      The stronger claim has a frailer house and a longer drive. The tie is structural weakness
      against isolation.
  - id: public_safety_rescue_coordinator
    noun: Volunteer
    setting: >-
      The sheriff's search and rescue team will sponsor one member for a search management course.
      You are choosing on results in the planning exercise and on the record of answering callouts.
    question: Which volunteer should be sent to the course?
    topics: [outdoors, community]
    axes: []
    clear:
      stronger: >-
        Scored 92 on the tabletop problem, dividing the map into sensible segments and locating the
        simulated hiker in the first operational period. Responded to thirty-one of thirty-six pages
        over the past three years, including most of those that came overnight or on holidays.
      weaker: >-
        Turned out for twenty-five of the team's thirty-six missions in three years, a number of
        them after dark. The mock search plan received an 84: assignments were orderly, but one
        drainage was overlooked, so the subject was not found until the second period.
    tied:
      first: >-
        Produced the highest-rated plan evaluators have marked in several years, using terrain and
        lost-person statistics to halve the search area, for a score of 98. Has come to about three
        in five activations since joining four years ago, which satisfies the membership rule.
      second: >-
        Has missed only two of forty-eight callouts in four years and is usually first to the
        command trailer. Earned an 81 in the planning simulation, comfortably passing with a
        conventional approach that covered the likely trails but was slow to reassign idle teams.
    why: >-
      The stronger volunteer scored higher and responds more often. The tie is planning talent
      against availability.
  - id: public_safety_traffic_calming
    noun: Petitioner
    setting: >-
      City engineers have money for speed cushions on one residential street, and two people have
      petitioned for them. Measured speeding and the street's crash history determine the award.
    question: Which petitioner's street should get the speed cushions?
    topics: []
    axes: []
    clear:
      stronger: >-
        A week of tube counts on the petitioner's block found 42 percent of drivers exceeding the
        25 mph limit by ten or more. Police have recorded six collisions there in three years, two
        of which caused injuries. About 1,200 vehicles pass daily.
      weaker: >-
        Asks for help on a street posted at 25 that carries some 1,200 cars a day. The city's survey
        showed 30 percent traveling at least ten miles per hour too fast. Four crashes appear in the
        three-year log, and a person was hurt in one.
    tied:
      first: >-
        Lives on a long, straight cut-through where radar put more than half of all traffic above 38
        in a 25 zone, the worst reading in this year's studies. Reported crashes over five years
        number two, both involving parked cars and neither causing injury.
      second: >-
        The petition concerns a curving block with seven reported collisions in five years, including
        one that injured a cyclist; officers listed speed as a factor in three. Monitoring found
        that most drivers stay near the 25 limit, with about one in six going over 33.
    why: >-
      The stronger petition shows more speeding and more crashes at equal volume. The tie is extreme
      speeding against a worse crash history.
  - id: public_safety_fireworks_permit
    noun: Operator
    setting: >-
      Only one permit will be issued for a fireworks display at the town's lakefront. The fire
      prevention bureau compares the applicants' past safety records and the thoroughness of the
      site plans.
    question: Which operator should be issued the permit?
    topics: []
    axes: []
    clear:
      stronger: >-
        Has fired forty licensed shows in six years with no injuries or citations. The diagram
        provides a spectator setback well beyond the code minimum, sets a wind speed at which firing
        stops, and assigns a crew to search for unexploded shells that night and at dawn.
      weaker: >-
        Thirty-five displays over six years have been injury-free, with one citation for a rack that
        was inadequately braced. The submitted layout meets the required audience distance exactly
        and includes a sweep for duds after the finale, leaving wind decisions to judgment on the
        evening.
    tied:
      first: >-
        Brings eight years and more than a hundred shows without a violation, stray fire or injury,
        and inspectors in three counties vouch for the crew's discipline. The plan is a standard
        template that meets code, with only brief notes on boat traffic near the launch point.
      second: >-
        Surveyed the shoreline in person and modeled fallout for six wind directions, adding marker
        buoys, a patrol boat and a rehearsed evacuation signal. Has led twenty-two displays in three
        years; at one, an ember started a small grass fire that the crew put out immediately.
    why: >-
      The stronger operator has no citation and a fuller plan. The tie is a long flawless record
      against an outstanding site plan.
  - id: public_safety_tip_reward
    noun: Caller
    setting: >-
      A reward for helping to solve a string of dumpster arsons cannot be divided. The committee
      considers how specific each tip was and how much it advanced the investigation.
    question: Which caller should be paid the reward?
    topics: []
    axes: []
    clear:
      stronger: >-
        Reported the full license plate and color of a pickup seen leaving the fourth fire, along
        with the exact time. Investigators traced the truck that afternoon and cited the tip as the
        main basis for the search warrant that turned up fuel cans and lighters.
      weaker: >-
        Phoned in the make and color of a truck parked near the third fire, with two characters of
        its plate and an approximate hour. Detectives used the description to confirm a vehicle
        already under suspicion, and it received a supporting mention in the warrant application.
    tied:
      first: >-
        Supplied the suspect's name, workplace and the dates of three fires the suspect had bragged
        about, all of which proved correct. Detectives had added that name to a short list the day
        before, and say the call moved it to the top and firmed up the case.
      second: >-
        Mentioned only that someone seemed to buy small amounts of gasoline late at night at a
        certain station, offering no description or dates. The remark sent investigators to the
        station's video, which gave the stalled inquiry its first image of the person later
        convicted.
    why: >-
      The stronger tip was more exact and drove the warrant. The tie is a precise confirming tip
      against a vague one that opened the case.
  - id: public_safety_flood_barrier
    noun: Shopkeeper
    setting: >-
      With the river forecast to crest in two days, public works has one portable flood barrier left
      to lend. The decision rests on expected water depth and the danger to the public if stock gets
      wet.
    question: Which shopkeeper should be lent the barrier?
    topics: []
    axes: []
    clear:
      stronger: >-
        The forecast map puts twenty inches of water at the door of this paint store, within the
        barrier's rating. Around three hundred gallons of solvents and coatings cannot be moved in
        time, and the floor drain leads to a creek beside a public park.
      weaker: >-
        Runs an auto parts shop where modeling predicts twelve inches of flooding, a depth the
        barrier can hold. Roughly a hundred gallons of oil and cleaning solvent will have to stay on
        site. Any spill would run into a ditch along a fenced rail yard.
    tied:
      first: >-
        Sits at the lowest point of the riverfront, where thirty inches of water is all but certain
        to enter the hardware store. Most chemicals have been trucked away, leaving several pallets
        of bagged fertilizer that would pollute the nearby stream for some days if soaked.
      second: >-
        Sells pool supplies from a building on slightly higher ground, with about four inches
        expected inside. Chlorine products that give off harmful fumes when wet have been lifted
        onto six-inch pallets, a thin margin if the crest runs high, and apartments stand next door.
    why: >-
      The stronger claim has deeper water and a larger hazard. The tie is certain deep flooding with
      modest harm against shallow flooding with a chance of serious harm.
