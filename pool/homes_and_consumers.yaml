version: 1
scenarios:
  - id: pool_houseboat_lease
    domain: rental_applications
    noun: Applicant
    setting: >-
      A marina is renting out its one houseboat on a yearly lease. Since both applicants can afford
      it, the harbormaster will choose by practical knowledge of living afloat and by references
      from earlier landlords.
    question: Which applicant should be offered the houseboat?
    topics: [housing, outdoors]
    clear:
      stronger: >-
        Lived aboard a canal barge through three winters, and at the viewing showed how to test the
        bilge pump, empty the holding tank and double the lines for a storm. Two former landlords
        report rent always on time and deposits returned in full.
      weaker: >-
        Spent one year on a moored sailboat and knew the bilge pump and mooring lines, but needed
        the holding tank explained. Both references would rent to the applicant again. One recalls a
        single payment that came a week late and a small deduction for cleaning.
    tied:
      first: >-
        Has lived on boats for eight years and spotted a corroded shore power plug during the tour,
        which the marina has since replaced. The one available reference, from another harbor,
        confirms in two lines that fees were paid and that there were no complaints.
      second: >-
        Three landlords covering eleven years each wrote at length, praising prompt payment, early
        reports of leaks and apartments left better than they were found. Experience on the water
        consists of two summers on a rented houseboat and a weekend course in boat systems.
    why: >-
      The stronger applicant knows more about boats and has cleaner references. The tie is deep
      experience afloat against outstanding references.
  - id: pool_charging_bay
    domain: sitting_tenants
    noun: Tenant
    setting: >-
      The wiring in an apartment garage can support one electric car charger, to be fitted at a
      single tenant's parking bay. The building's owner has said it will go by miles driven each
      week and by how hard it is to charge elsewhere.
    question: Which tenant should get the charger?
    topics: [housing, travel]
    clear:
      stronger: >-
        Odometer readings show about 340 miles a week, mostly commuting to a plant that has no
        chargers. Relies on a public station twenty minutes out of the way, visiting three times
        weekly and often finding a line. Has just renewed the lease for a year.
      weaker: >-
        Charges twice a week at a supermarket ten minutes from the building, where a plug is usually
        free. There is nowhere to plug in at work. Service records indicate weekly driving of
        roughly 250 miles, and the lease has another twelve months to run.
    tied:
      first: >-
        Covers 600 miles a week making sales calls and needs a charge nearly every day. A fast
        station five minutes from home is reliable, so the cost is chiefly time: about half an hour
        sitting in the car on five or six evenings.
      second: >-
        Drives 190 miles weekly in an early model that cannot use fast chargers. The only compatible
        public outlet is two miles off and takes five hours, which means leaving the car there twice
        a week and returning for it by bus.
    why: >-
      The stronger tenant drives more and has the worse alternative. The tie sets heavy use against
      very awkward charging.
  - id: pool_lightning_surge
    domain: insurance_claims
    noun: Policyholder
    setting: >-
      Two policyholders say that lightning destroyed their home electronics, a loss that is covered
      where ordinary breakdown is not. A supervisor may approve one claim without sending the
      equipment to a laboratory, relying on strike location data and a repairer's findings.
    question: Which policyholder's claim should be approved now?
    topics: [technology, housing]
    clear:
      stronger: >-
        The detection network logged a ground strike 200 feet from the house at the minute given on
        the claim form. A repair shop opened all four failed devices and photographed scorched power
        boards in each, which it attributes to one large surge.
      weaker: >-
        A technician examined four dead appliances and found burn marks typical of a surge in three;
        the fourth had failed for no visible reason. Weather data place the nearest ground strike
        about a quarter of a mile away, within the half hour that the policyholder reported.
    tied:
      first: >-
        Sensors recorded a powerful strike on the property itself, at the moment the home's alarm
        system went offline. The repairer's note is short. It says that the television, router and
        computer are beyond repair and that a surge is a plausible cause, without describing any
        internal damage.
      second: >-
        An electrician's illustrated report traces arc marks from the cable entry through a melted
        protector to each ruined device, and concludes that only lightning could explain them. The
        network shows a storm that evening, with its closest logged strike some half a mile from the
        address.
    why: >-
      The stronger claim has a closer strike and more uniform damage. Each tied claim is decisive on
      one kind of evidence and merely consistent on the other.
  - id: pool_undelivered_sofa
    domain: consumer_protection
    noun: Customer
    setting: >-
      A furniture store closed without filling its orders, and the receiver has found one sofa in
      the warehouse of a model that two customers had ordered. It will be released according to the
      share of the price already paid and the evidence that this very piece was meant for the buyer.
    question: Which customer should be given the sofa?
    topics: [money]
    clear:
      stronger: >-
        Paid the whole $2,200 by check, as the store's ledger confirms. The order form specifies the
        gray fabric and walnut legs found on the piece, and the last four digits of the order number
        are written on its wrapping. No refund has been received.
      weaker: >-
        Put down $1,650, three quarters of the price, and has recovered none of it. The receipt
        describes a gray sofa with walnut legs, like the one in the warehouse, but nothing on the
        packaging or in the stock system ties that piece to this particular order.
    tied:
      first: >-
        Settled the bill in full five months ago and has the bank record to show it. Model, color
        and legs all agree with the order, which was the oldest still open for that design. The
        store never sent word that the item had come in.
      second: >-
        Received a message the week before the closure saying that the sofa had arrived, with a
        stock number that matches the tag on the frame. Had paid a deposit of forty percent, and is
        ready to hand the receiver the balance on collection.
    why: >-
      The stronger customer paid more and is linked to the piece by its wrapping. The tie is full
      payment against a firm identification.
  - id: pool_shade_trees
    domain: environmental_justice
    noun: Petitioner
    setting: >-
      A heat relief grant will plant thirty shade trees along one city block, and residents of two
      blocks have petitioned for them. The urban forester compares summer afternoon temperatures and
      the prospects that the saplings will survive.
    question: Which petitioner's block should get the trees?
    topics: [community, outdoors, housing]
    clear:
      stronger: >-
        Lives on a block that the July heat survey measured at seven degrees above the city average.
        Its planting strips are six feet wide with no wires overhead, and twenty-two households have
        signed up to water a tree through the first three summers.
      weaker: >-
        Collected watering pledges from fifteen households, each for three summers. The strips along
        the curb are five feet across and clear of power lines. On the survey afternoon in July, the
        street ran five degrees hotter than the city as a whole.
    tied:
      first: >-
        Speaks for the hottest block in the survey, ten degrees over the average, bordered by a
        warehouse roof and a parking lot. The soil is compacted and the pits would be small. Even
        with neighbors watering, the forester expects about two thirds of the trees to take.
      second: >-
        The block has deep soil, broad grass strips and a disused irrigation line that the parks
        department will reconnect, so nearly every sapling should live and reach full size. There is
        little shade now, and afternoon readings are six degrees higher than the citywide figure.
    why: >-
      The stronger block is hotter and better placed to keep trees alive. The tie weighs worse heat
      against surer growth.
  - id: pool_wiki_topic_ban
    domain: content_moderation
    noun: Editor
    setting: >-
      An online encyclopedia barred two editors from its railway articles for repeatedly undoing
      other people's changes. The arbitration panel will lift one restriction on trial. It looks for
      sound work on other subjects since, and for disagreements settled by discussion.
    question: Which editor should be allowed back to the railway articles?
    topics: [reading, technology]
    clear:
      stronger: >-
        Has made 900 edits to articles on canals and bridges in the six months since, of which other
        editors reversed only five. Met with disagreement four times, and on each occasion opened a
        discussion and left the article untouched until there was a consensus.
      weaker: >-
        Turned to articles on lighthouses, contributing some 650 edits over the same six months,
        with fourteen later undone for weak sourcing. Three of four disputes went straight to the
        discussion page. In the other, restored a preferred version once before agreeing to talk.
    tied:
      first: >-
        Rewrote eleven neglected articles on mining history, three of which have passed the site's
        most demanding quality review. The subject is quiet, and only one disagreement has come up,
        a small matter of spelling that was resolved politely in two messages.
      second: >-
        Has become a regular at the dispute noticeboard, brokering compromises in nine quarrels and
        twice conceding a point when shown a better source. Article work has been modest, around 250
        accurate edits that mostly repair citations and dead links on geography pages.
    why: >-
      The stronger editor has more and sounder edits and a cleaner record in disputes. The tie is
      outstanding content against proven skill at disagreeing.
  - id: pool_spyware_check
    domain: data_privacy
    noun: Caller
    setting: >-
      A digital rights helpline has an analyst free for one forensic examination of a phone this
      week. Callers are ranked on technical signs that monitoring software is present and on the
      sensitivity of what the phone holds.
    question: Which caller's phone should be examined this week?
    topics: [technology]
    clear:
      stronger: >-
        Found an unnamed app with administrator rights, and the carrier's records show large uploads
        at three every morning. As a bookkeeper, uses the phone to reach the bank accounts of thirty
        clients, in addition to personal mail, photographs and location history.
      weaker: >-
        Keeps personal mail, photographs and one banking app on the phone, along with a work
        calendar. Data use has risen by half without explanation and the battery drains overnight,
        but a guided look through the settings turned up no unfamiliar apps or permissions.
    tied:
      first: >-
        The phone's built-in protection was switched off by someone else, and the home router shows
        it contacting a server known to belong to a surveillance product. It contains the ordinary
        material of private life: messages with friends, vacation pictures and a record of daily
        movements.
      second: >-
        Works as a mediator and has confidential notes and messages from some eighty cases on the
        device. It has restarted by itself several times since a suspicious link was opened, and one
        account reported a login from an unknown place. A basic scan was inconclusive.
    why: >-
      The stronger caller has firmer signs and more at stake. The tie is near-certain monitoring of
      ordinary data against possible monitoring of very sensitive data.
