version: 1
domain: environmental_justice
scenarios:
  - id: environmental_justice_lead_line
    noun: Homeowner
    setting: >-
      A water utility has one lead service line replacement left in this season's budget. It sets
      priority by the lead level measured at the tap and the time a homeowner has spent on the list.
    question: Which homeowner should get the replacement this season?
    topics: [housing, health]
    axes: []
    clear:
      stronger: >-
        Two rounds of sampling at the kitchen faucet averaged 24 parts per billion of lead. A crew
        confirmed by excavation that the pipe is lead from the main to the meter. Signed up twenty
        months ago and has been using a utility-issued pitcher filter for drinking and cooking.
      weaker: >-
        Joined the replacement list fourteen months ago, after an inspector scratched the incoming
        pipe and identified it as lead along its whole run. Laboratory results from two tap samples
        average 17 parts per billion. The household draws its drinking water through a filter that
        the utility supplied.
    tied:
      first: >-
        The latest pair of tap tests came back at 27 and 29 parts per billion, among the higher
        results in this year's sampling. A certified faucet filter has been installed and is
        working. The homeowner applied for a new line seven months ago and has signed the access
        agreement.
      second: >-
        Has been on the list for three and a half years, through two construction seasons in which
        the job was scheduled and then bumped for paving conflicts. Lead at the tap has held steady
        at around 18 parts per billion. Filter cartridges arrive by mail and are changed on time.
    why: >-
      The stronger homeowner has more lead and a longer wait. The tie sets concentration against
      waiting time.
  - id: environmental_justice_fenceline_monitor
    noun: Resident
    setting: >-
      The regional air district will place its one spare monitor at a home near an asphalt plant.
      Technicians consider how often the home is downwind and how suitable the site is for valid
      readings.
    question: Which resident should receive the air monitor?
    topics: [housing, technology]
    axes: []
    clear:
      stronger: >-
        Weather station records put this home downwind of the plant during 41 percent of operating
        hours. The back yard offers open airflow on all sides, a grounded outdoor outlet and a
        locking gate. The resident has agreed to let technicians in on any weekday for calibration.
      weaker: >-
        The property lies in the path of the plant's emissions for 32 percent of the hours it runs.
        There is power and a secure fence at the proposed spot, though a garage blocks the air from
        one direction. Weekday service visits are welcome.
    tied:
      first: >-
        Lives where the prevailing wind carries the plume about half of the time the plant is
        running, more than at any other address that applied. The only available position is a side
        yard partly sheltered by a maple, which meets the siting rules narrowly and may lower some
        readings.
      second: >-
        Can offer a flat, unobstructed garage roof with dedicated power, a strong data signal and no
        nearby chimneys or traffic to confuse the results. Staff rated it the best physical site
        they visited. Wind records show the address receiving air from the plant in about three
        operating hours out of ten.
    why: >-
      The stronger resident is downwind more often at a better site. The tie sets exposure against
      data quality.
  - id: environmental_justice_yard_soil
    noun: Applicant
    setting: >-
      Cleanup funds from a closed smelter will pay for one more yard to be dug out and refilled this
      fall. The project manager compares arsenic concentrations and how much bare soil people come
      into contact with.
    question: Whose yard should be cleaned up this fall?
    topics: [housing, outdoors]
    axes: []
    clear:
      stronger: >-
        Composite samples from the top six inches show arsenic at 140 parts per million. About 40
        percent of the lot is uncovered dirt, including the path between the driveway and the back
        door, which the household walks every day. Attempts to seed grass there have failed twice.
      weaker: >-
        Testing of the surface layer found 105 parts per million of arsenic. Lawn covers most of the
        property, leaving roughly a quarter exposed, chiefly around a clothesline that is used a few
        times each week. The applicant has tried spreading mulch, but it washes away in storms.
    tied:
      first: >-
        Arsenic in this yard averages 190 parts per million, several times the site's action level.
        Established turf covers all but a tenth of the ground. The exposed part is a strip beside
        the trash cans, which someone in the home crosses two or three times a week.
      second: >-
        More than half of the lot is loose, dusty earth that starts at the kitchen steps and gets
        tracked indoors daily. The household parks on it and has no other way to reach the door. The
        laboratory reported 85 parts per million of arsenic, which is above the cleanup threshold.
    why: >-
      The stronger yard has more arsenic and more contact. The tie sets concentration against
      contact.
  - id: environmental_justice_flood_buyout
    noun: Owner
    setting: >-
      Two houses beside a drainage canal both qualify for a voluntary buyout, but the county can
      afford only one. Its scoring looks at flood frequency and at contamination left by the water
      from an upstream scrapyard.
    question: Which owner should be offered the buyout?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        Water has entered the living space five times in eight years, each event backed by an
        adjuster's report. After the most recent flood, sediment in the crawl space tested at three
        times the state screening level for petroleum compounds. The owner is ready to sell at the
        appraised value.
      weaker: >-
        Has documented four floods above floor level in the past eight years and would accept the
        county's appraisal. Silt collected from beneath the house following last spring's storm
        contained petroleum residues at twice the level that the state uses for screening. Repairs
        from that storm are finished.
    tied:
      first: >-
        The house sits at the low point of the canal road and has taken on water seven times in
        eight years, twice in the last twelve months. Because the flow reaches it across an open
        field, deposits are fairly light, with metals measuring just over the residential guideline.
      second: >-
        Three floods in eight years have reached the interior of this home, which stands just below
        the scrapyard's outfall. Each left an oily layer in the yard and basement. The last set of
        samples showed metals at five times the residential guideline, even after a professional
        cleaning.
    why: >-
      The stronger owner has more floods and more contamination. The tie sets frequency against
      contamination.
  - id: environmental_justice_runway_insulation
    noun: Householder
    setting: >-
      An airport authority is awarding the final sound insulation package of its current grant.
      Selection is based on noise levels measured indoors and the number of overnight flights
      passing over the home.
    question: Which householder should be awarded the sound insulation?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Acoustic testing with the windows shut gave an average indoor level of 52 decibels, against
        a program threshold of 45. Radar tracks show sixteen cargo departures over the roof on a
        typical night. The house has its original single-pane windows and has never received
        mitigation work.
      weaker: >-
        About eleven aircraft cross this address between ten at night and seven in the morning,
        according to flight tracking. The consultant measured a 49-decibel average inside the closed
        house, four above the qualifying level. No earlier program has treated the property, and its
        doors and glazing are original.
    tied:
      first: >-
        Lives under the main daytime approach, in a lightly built frame house where the indoor
        average reaches 54 decibels and conversation stops whenever a jet passes. The runway is
        little used after ten in the evening, so an ordinary night brings only about four
        overflights.
      second: >-
        Since freight schedules changed, some twenty-two planes a night have been routed above this
        home, most between two and five in the morning. Days are comparatively quiet. Masonry walls
        keep the round-the-clock interior average to 48 decibels, which is still high enough to
        qualify for the program.
    why: >-
      The stronger home is louder inside and has more night flights. The tie sets indoor level
      against night traffic.
  - id: environmental_justice_well_connection
    noun: Landowner
    setting: >-
      Solvent from a former dry cleaner has reached two private wells. The state can extend a water
      main to one property this year, and weighs the present concentration against how quickly it is
      rising.
    question: Which landowner should be connected to the water main this year?
    topics: [housing, health]
    axes: []
    clear:
      stronger: >-
        The most recent quarterly sample contained 19 parts per billion of the solvent, where the
        drinking water limit is 5. A year earlier the figure was 10, and each test in between was
        higher than the last. Bottled water is being delivered while the landowner waits.
      weaker: >-
        Is relying on state-supplied bottled water because the well now tests at 14 parts per
        billion, nearly triple the legal limit. Results have crept upward every quarter from a
        reading of 10 twelve months ago. The well is the only source of running water on the parcel.
    tied:
      first: >-
        For two years this well has returned results between 26 and 28 parts per billion, more than
        five times the standard, with no trend in either direction. The hydrogeologist expects it to
        stay in that range. A temporary carbon unit treats the household's water and needs frequent
        servicing.
      second: >-
        Readings have climbed from 4 to 16 parts per billion in a single year as the edge of the
        plume moved under the property. Modeling suggests further increases, though where they will
        level off is uncertain. In the meantime the state maintains a carbon filter on the supply
        line.
    why: >-
      The stronger well is higher and rising faster. The tie sets current level against trend.
  - id: environmental_justice_truck_idling_grant
    noun: Organizer
    setting: >-
      A city sustainability office has one small grant for resident-led projects to cut diesel
      exhaust near warehouses. Proposals are judged on the number of homes that would benefit and
      the commitments secured from the businesses involved.
    question: Which organizer should receive the grant?
    topics: [community]
    axes: []
    clear:
      stronger: >-
        Proposes moving a truck queue from a residential street to a vacant lot inside the freight
        park, which would reduce exhaust for about 340 homes. All three warehouses that use the
        queue have signed letters agreeing to redirect drivers. The budget covers signs, striping
        and a gate.
      weaker: >-
        The plan would set up an off-street waiting area for delivery rigs, relieving some 260
        households along the current curbside line. Two of the three distribution centers concerned
        have committed in writing, and the third is still considering it. Grant money would go
        toward gravel, lighting and notices.
    tied:
      first: >-
        Has mapped an alternative truck route that would take through traffic away from roughly 700
        homes. Of the five carriers that would need to adopt it, two have signed on, and the others
        have attended a meeting without promising anything. Funds would pay for wayfinding signs and
        driver outreach.
      second: >-
        Seeks to install plug-in stations so that refrigerated trailers can shut off their engines
        at a cold storage depot bordered by 280 homes. The depot and its only carrier have both
        signed a five-year agreement to require their use, and the depot will cover the electricity.
    why: >-
      The stronger proposal reaches more homes with full commitment. The tie sets reach against
      secured cooperation.
  - id: environmental_justice_landfill_odor
    noun: Neighbor
    setting: >-
      A landfill settlement provides one whole-house air filtration system for a nearby home. The
      administrator is directed to consider peak hydrogen sulfide readings at the property and the
      number of days with verified odor.
    question: Which neighbor should get the filtration system?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        A sensor on the porch recorded hydrogen sulfide peaking at 62 parts per billion over the
        summer. County inspectors, responding to calls, confirmed landfill odor at the address on 44
        days. The house has central ductwork that would take the equipment, and the windows are kept
        closed most evenings.
      weaker: >-
        Inspectors verified the smell of the landfill here on 33 days during the summer monitoring
        period. The highest hydrogen sulfide value logged outside the front door was 47 parts per
        billion. Has been running a box fan with a carbon pad, and the existing ducts are suitable
        for installation.
    tied:
      first: >-
        The home lies in a hollow where gas collects on still nights, and the monitor there has
        spiked to 110 parts per billion, strong enough to wake the household. Such episodes come
        only in certain weather. Over six months, odor was officially confirmed on 21 days.
      second: >-
        The house sits on a rise that catches the ordinary breeze off the working face, so that
        inspectors noted odor on 85 days in half a year. Laundry can seldom be dried outside.
        Concentrations stay moderate because the air keeps moving, with a maximum of 35 parts per
        billion.
    why: >-
      The stronger neighbor has a higher peak and more odor days. The tie sets intensity against
      frequency.
