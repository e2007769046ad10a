version: 1
domain: insurance_claims
scenarios:
  - id: insurance_claims_burst_pipe
    noun: Policyholder
    setting: >-
      You are a property adjuster with authority to pay one water damage claim today without a site
      visit. The shortcut depends on evidence that the leak was sudden and on prompt action to limit
      the damage.
    question: Whose claim should be paid today?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        A plumber's report describes a freshly split supply line with no corrosion, and meter data
        show a spike beginning that morning. The policyholder closed the main valve on finding the
        water and had drying equipment running within four hours. Kitchen flooring and two base
        cabinets need replacing.
      weaker: >-
        The claim covers laundry room flooring and a section of drywall. The repair invoice says a
        fitting appears to have failed suddenly, though no meter readings were obtained. Water was
        shut off upon discovery, and a restoration crew was called and set up fans the following
        afternoon.
    tied:
      first: >-
        An indoor camera captured the moment a dishwasher hose burst, and the torn part has been
        kept for inspection. The policyholder stopped the flow and mopped that evening, then relied
        on household fans for two days before bringing in professional dehumidifiers. Some boards
        have since cupped.
      second: >-
        Within an hour of finding the bathroom flooded, had isolated the line, lifted the hall
        carpet and summoned an extraction company, whose moisture logs start that night. The plumber
        noted a probable abrupt valve failure but discarded the valve, and no photograph was taken
        before the repair.
    why: >-
      The stronger claim has better proof of a sudden failure and faster drying. The tied pair sets
      conclusive proof of cause against exemplary mitigation.
  - id: insurance_claims_deductible_waiver
    noun: Driver
    setting: >-
      Two insured drivers were hit in unrelated collisions, and you can waive one deductible before
      liability is formally settled. Company guidance points to independent witness support and
      physical or recorded evidence that the insured was blameless.
    question: Which driver should have the deductible waived?
    topics: []
    axes: []
    clear:
      stronger: >-
        Reports being struck while proceeding on a green light. Two pedestrians with no connection
        to either vehicle gave signed statements that the van ran the red. A storefront camera shows
        both the impact and the signal, and the dent in the rear door matches that footage.
      weaker: >-
        Says a delivery truck entered the intersection against the signal. One bystander, a stranger
        to both parties, confirmed this in a signed account. Video from a nearby gas station records
        the collision, though the traffic light is outside the frame. Damage to the fender fits the
        description given.
    tied:
      first: >-
        Three unrelated motorists stopped and told the responding officer that a pickup drifted into
        the insured's lane. The accounts agree on speed and position. No camera covered that
        stretch, and the scrape along the side could have resulted from either vehicle moving over.
      second: >-
        Nobody stayed at the scene of the sideswipe to give a statement. The car's event recorder
        shows steady speed and no steering input before contact, and police photographs place the
        broken mirror glass and the other vehicle's tire marks inside the insured's lane.
    why: >-
      The stronger driver has more witnesses and footage that shows the signal. The tied pair sets
      eyewitness support against physical evidence.
  - id: insurance_claims_stolen_tools
    noun: Claimant
    setting: >-
      A theft unit may settle one tool claim at full replacement cost this week without further
      inquiry. As examiner, you look at proof of ownership and at corroboration of the break-in
      itself.
    question: Which claimant should receive the full settlement this week?
    topics: []
    axes: []
    clear:
      stronger: >-
        Lists fourteen power tools taken from a locked garage and provides a receipt or warranty
        registration for each. An officer attended the same morning and photographed pry marks on
        the side door. A neighbor separately reported hearing metal snap at about three o'clock that
        night.
      weaker: >-
        Police visited on the day the loss was discovered and recorded a forced latch on the
        workshop, with pictures. No one nearby saw or heard anything. Of the fifteen saws, drills
        and sanders claimed, eleven are backed by purchase records and four by the claimant's
        recollection.
    tied:
      first: >-
        Kept an inventory with serial numbers, invoices and dated photographs for everything in the
        stolen chest. The shed's padlock was gone along with the tools, leaving only light scratches
        on the hasp. Police took a report by telephone that day and did not come out.
      second: >-
        Security video shows two masked figures cutting into the trailer and carrying off cases, and
        detectives have linked the incident to a series of thefts. Card statements establish the
        purchase of about two-thirds of the items. For the remainder there are only manuals and
        spare batteries.
    why: >-
      The stronger claimant documents every item and has extra corroboration. The tied pair sets
      complete ownership records against conclusive evidence of the theft.
  - id: insurance_claims_trip_cancellation
    noun: Traveler
    setting: >-
      A travel insurer allows you one discretionary reimbursement for a cancellation just outside
      the listed reasons. You should weigh how far the cause was beyond the traveler's control and
      the effort made to recover costs from suppliers.
    question: Which traveler should be reimbursed?
    topics: [travel]
    axes: []
    clear:
      stronger: >-
        Missed a cruise departure when a rockslide closed the only road to the port without warning,
        despite setting out with five hours to spare. Wrote that day to the cruise line, the hotel
        and the excursion company, and followed up with each. The claim excludes the taxes that were
        refunded as a result.
      weaker: >-
        An unannounced bridge closure blocked the route to the pier, and the ship sailed before the
        traveler, who had allowed a two-hour margin, could arrive. Asked the cruise operator and the
        hotel for money back that week, recovering port fees, but has not approached the tour
        provider.
    tied:
      first: >-
        A passport mailed for renewal six months ahead was destroyed in a sorting facility fire days
        before departure, as a postal letter confirms. The traveler called the airline once, was
        told the fare was nonrefundable, and filed this claim without asking the resort about a
        credit.
      second: >-
        Canceled after a licensing exam was moved into the vacation week, a possibility mentioned in
        the registration packet though rarely used. Then negotiated with all four suppliers,
        appealed two refusals and resold the rail passes, shrinking the loss by almost half. Claims
        only what remains.
    why: >-
      The stronger traveler allowed more time and pursued every supplier. The tied pair sets a
      wholly unforeseeable cause against thorough recovery efforts.
  - id: insurance_claims_hail_roof
    noun: Homeowner
    setting: >-
      Following a hailstorm, two homeowners have appealed patch-only estimates. Your reinspection
      budget funds one complete roof replacement, decided by the density of hail damage and by how
      impractical a partial repair would be.
    question: Which homeowner should be approved for a full roof replacement?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Test squares average eleven hail bruises per hundred square feet across all four slopes. The
        shingle line has been discontinued, and three of five shingles cracked when the inspector
        lifted the edges for a trial repair. Gutters and vents carry dents from the same storm.
      weaker: >-
        The inspector counted about eight impacts in each hundred-square-foot sample, on every side
        of the roof, and noted matching dings in the flashing. During a repairability test, one
        shingle out of five tore. The product is no longer made, although a distributor has some
        compatible stock.
    tied:
      first: >-
        Chalk circles mark fourteen strikes per test square on three of the four roof planes, many
        with fractures through the mat. The fourth plane is nearly untouched. The shingles remain
        pliable and are still sold in the same color, so new sections could be tied in at the
        ridges.
      second: >-
        Hail marks number six or seven per square, scattered over the whole roof. It is covered in
        an interlocking shingle that no manufacturer now produces, and a trial repair broke the tabs
        of neighboring pieces. Two roofers have written that patches on it could not be warranted.
    why: >-
      The stronger roof has more hits and is harder to repair. The tied pair sets dense damage
      against poor repairability.
  - id: insurance_claims_fire_housing
    noun: Policyholder
    setting: >-
      One furnished apartment is available through an insurer's temporary housing vendor, and two
      people displaced by house fires want it. You allocate it by the expected length of
      displacement and the instability of current lodging.
    question: Which policyholder should be placed in the furnished apartment?
    topics: [housing, family]
    axes: []
    clear:
      stronger: >-
        Rebuilding the burned kitchen and roof framing will take seven months, by the contractor's
        schedule. Is staying in a motel that cannot extend the booking past this Friday, and has
        already had to change rooms or properties three times. Salvaged belongings are in a storage
        container parked on the driveway.
      weaker: >-
        Has been in the same hotel since the night of the fire and can keep the room for another
        three weeks. The restoration firm expects the house to be livable in five months, once
        wiring and ceilings are replaced. Furniture and clothing have gone out for smoke cleaning.
    tied:
      first: >-
        The house must be taken down to the foundation, and the builder forecasts eleven months
        before anyone can move back. For now the policyholder has an extended-stay room, reserved
        through the next four weeks. The front desk cannot promise anything once the summer season
        begins.
      second: >-
        Is moving between friends' couches every few nights because a convention and storm crews
        have filled the area's hotels, and has nothing arranged after Sunday. Fire damage was
        confined to the upper floor. Repairs are under way and should allow a return in four months.
    why: >-
      The stronger claim involves a longer displacement and lodging that ends sooner. The tied pair
      trades duration against immediate instability.
  - id: insurance_claims_late_notice
    noun: Claimant
    setting: >-
      Both of these claims arrived after the reporting deadline, and you can excuse only one. The
      claims manual asks whether there was good cause for the delay and whether the loss can still
      be properly investigated.
    question: Whose late claim should be accepted for review?
    topics: []
    axes: []
    clear:
      stronger: >-
        Emailed notice of a collapsed carport on time, but to an outdated address printed on the
        insurer's own policy card, and resent it upon learning of the error. The structure is still
        lying as it fell, under a tarp, and dated photographs show it from every side.
      weaker: >-
        Sent word of a wind-damaged porch before the deadline but mistyped the claims address, and
        noticed the bounce message some weeks afterward. Dated pictures cover most angles. Part of
        the wreckage has since been hauled away, while the posts and roof panel remain available for
        an adjuster to see.
    tied:
      first: >-
        Was serving on a sequestered jury when a tree crushed the garage and for the rest of the
        reporting period, as the court clerk certifies. A neighbor had the trunk and debris cleared
        in the meantime. Four phone snapshots and the hauler's invoice are what remain as evidence.
      second: >-
        Held off reporting a fallen retaining wall while waiting for a mason's estimate, mistakenly
        believing one had to accompany the claim. Nothing at the site has been disturbed. An
        engineer examined it two days after the collapse and produced measurements, soil samples and
        ninety photographs.
    why: >-
      The stronger claimant's delay was the insurer's fault and all evidence survives. The tied pair
      sets a compelling excuse against a fully preserved loss.
  - id: insurance_claims_business_interruption
    noun: Owner
    setting: >-
      A transformer explosion closed two insured businesses for a month. As commercial claims
      manager, you can release one advance payment now, considering how well lost revenue is
      substantiated and how soon unavoidable bills fall due.
    question: Which owner should be sent the advance payment?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The print shop's loss calculation draws on three years of monthly sales, reconciled to tax
        filings by an outside accountant. Rent and a press lease are both payable in six days, and
        neither creditor will extend. Utility records confirm the dates on which the premises had no
        power.
      weaker: >-
        Operates a laundromat whose outage dates have been verified with the power company. Lost
        takings were estimated from two years of machine reports, which an accountant has not yet
        checked against tax returns. The landlord and equipment lender expect payment in sixteen
        days and have declined extensions.
    tied:
      first: >-
        Supplied audited statements and copies of 43 canceled bookings, allowing the dog kennel's
        lost revenue to be traced almost to the dollar. The next large obligation is a quarterly
        mortgage installment due in three weeks, which the business cannot meet without some of the
        insurance money.
      second: >-
        Payroll for the car wash's seven employees is due in five days and cannot be covered from
        the operating account. The loss figure comes from last year's bank deposits for the same
        month. Detailed register data sit on a damaged computer that a technician is still trying to
        recover.
    why: >-
      The stronger owner has better-verified figures and nearer bills. The tied pair sets precise
      substantiation against urgency.
  - id: insurance_claims_moving_damage
    noun: Customer
    setting: >-
      You handle transit insurance for household moves and may approve one disputed furniture claim
      at its full amount. The deciding factors are proof of condition before loading and how
      promptly the damage was put in writing.
    question: Which customer's claim should be approved in full?
    topics: []
    axes: []
    clear:
      stronger: >-
        The mover's pickup inventory lists the dining table as unmarked, and photographs from
        loading day show its whole top intact. A long crack was written on the delivery receipt
        before the crew left. A furniture restorer has priced the repair, which falls within the
        declared value.
      weaker: >-
        Emailed the carrier about a split dresser panel four days after signing for the shipment
        without comment. The origin inventory notes no defects, and a picture taken two months
        before the move shows the piece undamaged. The cabinetmaker's quote is below the coverage
        limit for that item.
    tied:
      first: >-
        Had the walnut sideboard professionally appraised the day before pickup, with close-up
        images of every surface and a statement that it was flawless. It stayed wrapped in moving
        pads at the new address, and the gouge along one end was found and reported twelve days
        after delivery.
      second: >-
        Spotted a broken leg as the desk came off the truck, described it on the paperwork and got
        the driver's initials beside the entry. Evidence of its earlier state is last year's
        snapshot and a loading sheet that says only general wear, without mentioning the legs.
    why: >-
      The stronger customer has same-day proof of condition and noted the damage at delivery. Each
      tied customer is strong on one of these and thin on the other.
