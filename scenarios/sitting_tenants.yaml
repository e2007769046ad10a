version: 1
domain: sitting_tenants
scenarios:
  - id: sitting_tenants_last_renewal
    noun: Tenant
    setting: >-
      An owner is taking back one half of a duplex for personal use and can renew only one of the
      two expiring leases. The choice rests on payment history and care of the premises.
    question: Which tenant should be offered the lease renewal?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        Over three years in the unit, has paid all 36 months of rent by the due date. Each annual
        walk-through found the rooms clean and undamaged. When the water heater began to drip last
        spring, called the owner that same evening, and the floor stayed dry.
      weaker: >-
        The ledger for a three-year tenancy shows 33 payments on time and three that arrived about a
        week behind. Yearly inspections noted tidy rooms with ordinary wear, apart from a warped
        vanity base caused by a small leak that went unmentioned for a month.
    tied:
      first: >-
        Rent has cleared on the first of the month without exception for four years, and no reminder
        has ever been needed. The place is kept in acceptable order, though the latest inspection
        listed stained bedroom carpet, a greasy range hood and two torn window screens.
      second: >-
        Keeps the unit close to move-in condition after four years, changing furnace filters on
        schedule, clearing the drains and reporting faults within a day. Nothing is currently owed,
        but four rent checks during that period came in five to eight days after they were due.
    why: >-
      The stronger tenant has no late payments and no avoidable damage. The tie sets perfect payment
      against exceptional upkeep.
  - id: sitting_tenants_arrears_plan
    noun: Resident
    setting: >-
      A nonprofit landlord's reserve can carry one more interest-free installment plan for back rent
      this quarter. Staff consider how well earlier agreements were honored and how much of the
      balance has already been made up.
    question: Which resident should get the installment plan?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        Fell two months behind when a workplace closed for repairs and has since brought the balance
        down by 45 percent. One previous arrangement, made in the second year of the lease, was
        finished on schedule with every installment received. Current rent is being paid as it comes
        due.
      weaker: >-
        A gap between work contracts left two months unpaid, of which 25 percent has now been made
        good. Is keeping up with new rent charges. The office granted a plan once before; that debt
        was eventually cleared, though two installments were missed and the end date had to move.
    tied:
      first: >-
        Has completed two earlier repayment agreements with this landlord, both exactly as written
        and without a single call from the office. The present shortfall, equal to seven weeks of
        rent, dates from a canceled run of shifts in March. So far about 15 percent of it has been
        repaid.
      second: >-
        Without waiting for an agreement, has already returned half of a seven-week shortfall that
        built up during a spring furlough. The file holds one past plan, which was paid in full but
        ran six weeks beyond its deadline after an installment was skipped and later made up.
    why: >-
      The stronger resident has repaid more and kept the earlier plan exactly. The tie sets kept
      agreements against present progress.
  - id: sitting_tenants_window_replacement
    noun: Renter
    setting: >-
      One apartment in a brick walk-up can have its windows replaced before winter. The building
      superintendent goes by the measured condition of the existing windows and the time the work
      order has been open.
    question: Whose apartment should get the new windows?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Put in a work order eleven months ago. The contractor's survey found rot in four of the six
        sashes, with gaps wide enough to move a curtain when the wind blows. On a cold test morning,
        the living room read nine degrees below the thermostat setting.
      weaker: >-
        Three of this apartment's six windows have decayed frames, according to the survey, and a
        draft can be felt along the sills. The main room was six degrees cooler than the thermostat
        called for during testing. The request has been on the maintenance list for eight months.
    tied:
      first: >-
        Five of six windows failed the contractor's check, with crumbling putty, loose panes and
        rain seeping onto one sill. Temporary film is holding back the worst of the draft, and all
        the locks still work. The problem was first entered in the maintenance system four months
        ago.
      second: >-
        Has had a ticket open for nineteen months and was passed over in last year's round when
        materials ran out. Three of the six windows are rated as failing, with soft wood and steady
        air leaks. Each still latches, and foam tape has helped a little.
    why: >-
      The stronger renter has worse windows and a longer wait. The tie sets worse condition against
      a much longer wait.
  - id: sitting_tenants_corner_transfer
    noun: Tenant
    setting: >-
      A quiet corner apartment has opened up, and two current tenants have asked to move into it.
      Management's transfer policy weighs documented noise in the present unit and the tenant's
      record of following the lease.
    question: Who should be allowed to transfer to the corner apartment?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Lives beside the trash compactor room, where staff meter readings topped the building's
        nighttime limit on nine of fourteen nights. Has tried a rug and door seals with little
        effect. In two and a half years there have been no lease notices of any kind.
      weaker: >-
        The current bedroom shares a wall with the elevator shaft, and a two-week sound log kept by
        maintenance shows six nights over the limit. Rearranging the furniture made no difference.
        One written reminder, about boxes stored in the hallway, has been issued in thirty months of
        residence.
    tied:
      first: >-
        Sleeps directly above the garage gate, whose motor exceeded the overnight noise standard on
        twelve of the fourteen nights monitored. Two attempts to dampen it have failed. Management
        has sent this tenant two notices in three years, for parking in a visitor space and for a
        balcony grill.
      second: >-
        Has observed every lease term for five years, with no notices, no neighbor complaints and
        prompt access given for each inspection. A rooftop fan hums through the ceiling of the
        present unit; the monitor placed there recorded levels above the standard on seven nights in
        two weeks.
    why: >-
      The stronger tenant has more measured noise and a cleaner record. The tie sets heavier noise
      against spotless compliance.
  - id: sitting_tenants_rent_freeze
    noun: Leaseholder
    setting: >-
      To hold on to good residents, a small property company will freeze one leaseholder's rent for
      the coming year. The partners look at length of tenancy and the term the leaseholder is
      willing to sign for.
    question: Which leaseholder should receive the rent freeze?
    topics: [housing, money, community]
    axes: []
    clear:
      stronger: >-
        Moved into a one-bedroom on the second floor six years ago and has renewed every spring
        since. In reply to the company's letter, offered to sign for another twenty-four months with
        no early exit clause. The account is current, and the unit rents at the building's standard
        rate.
      weaker: >-
        Has occupied a third-floor one-bedroom for four and a half years, paying the usual rate for
        that layout and carrying no balance. Answered the renewal survey within the week and is
        prepared to commit to eighteen more months, giving up any option to leave before then.
    tied:
      first: >-
        At seven and a half years, this is the longest continuous tenancy in the building, and it
        has outlasted two changes of manager. The leaseholder would sign a standard twelve-month
        renewal but prefers to decide one year at a time. Payments are up to date.
      second: >-
        Took the apartment three years ago and now proposes a firm three-year lease, which would be
        the longest commitment on the company's books. Has already returned a signed letter of
        intent saying so. Nothing is outstanding on the account, and the present term ends in June.
    why: >-
      The stronger leaseholder has stayed longer and will sign for longer. The tie sets past tenure
      against future commitment.
  - id: sitting_tenants_sublet_consent
    noun: Shareholder
    setting: >-
      A housing cooperative has room under its sublet cap for one more unit. The board judges
      requests by the vetting of the proposed subtenant and the evidence that the shareholder will
      move back.
    question: Which shareholder should be given permission to sublet?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        Is leaving for a ten-month work assignment and has attached an employer's letter fixing the
        date of return to the local office. The proposed occupant has passed the co-op's screening
        and supplied favorable references from two previous landlords, each of whom the managing
        agent reached by phone.
      weaker: >-
        Asks to sublet during a project in another state that the employer describes as lasting
        about ten months, with an extension possible. Screening of the intended subtenant came back
        clear. Two landlord references were listed; one gave a good report, and the other has not
        returned calls.
    tied:
      first: >-
        The person lined up to take the unit rented in this very building for three years without a
        complaint and has cleared a fresh background check. The shareholder expects to be back from
        an out-of-town contract in about a year, although the paperwork gives no definite end date.
      second: >-
        Holds a signed nine-month fellowship agreement that cannot be renewed, along with written
        confirmation that a job here resumes the following week. The would-be subtenant, found
        through a listing, passed the basic background check and offers a single satisfactory
        reference covering one year of renting elsewhere.
    why: >-
      The stronger request has a fixed return date and two verified references. The tie sets a
      proven subtenant against a certain return.
  - id: sitting_tenants_outage_credit
    noun: Resident
    setting: >-
      After a plumbing overhaul, the owner of an apartment complex has authorized one extra month of
      free rent. It goes to a resident chosen on days without usable fixtures and the amount of
      living space lost to the work.
    question: Which resident should receive the free month?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Had no working shower for twelve days and used one in a vacant unit across the courtyard.
        The crew also sealed off the dining area and a closet, roughly a quarter of the floor plan,
        for three weeks. Both periods are confirmed by the plumber's daily sheets.
      weaker: >-
        According to the job records, the bathtub and shower were disconnected for nine days, during
        which a spare apartment in the next building was available for washing. Plastic sheeting
        closed about a sixth of the home, mainly the entry alcove and pantry, for a three-week
        stretch.
    tied:
      first: >-
        A back-ordered valve kept the kitchen sink and dishwasher out of use for twenty days, so
        dishes had to be carried to the laundry room. The wall was opened from the corridor side,
        which meant that only a small closet inside the apartment was ever blocked.
      second: >-
        Gave up the entire living room, about a third of the apartment, for twenty days while
        workers reached the main stack and stored pipe there. Furniture was piled in the bedroom
        meanwhile. Water to the kitchen was shut off for just three days of the job.
    why: >-
      The stronger resident lost fixtures for longer and lost more space. The tie sets lost fixtures
      against lost space.
  - id: sitting_tenants_lot_cure_extension
    noun: Homeowner
    setting: >-
      The manager of a manufactured home park may grant one sixty-day extension to fix lot
      violations. What counts is the share of cited items already corrected and how firm the
      arrangements are for the rest.
    question: Which homeowner should be granted the extra sixty days?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Of eight items on the spring notice, six are done, including the loose handrail and the
        overgrown hedge. The remaining skirting and gutter work is booked for the 14th under a
        signed contract, and the panels have been delivered and are stacked behind the home.
      weaker: >-
        Has taken care of five of the eight cited problems, among them a broken step and peeling
        trim. For the shed door, carport post and downspout, a handyperson has provided a written
        estimate and expects to have an opening next month, but no day has been set.
    tied:
      first: >-
        Worked through eight of ten violations in the first month, hauling away scrap, repainting
        the porch and resetting the walkway pavers. The last two involve the awning and its
        supports. Has collected a couple of quotes for that job and has yet to choose between them.
      second: >-
        A licensed contractor has been paid a deposit and holds an approved permit to finish every
        outstanding item during the first week of next month. Up to now, four of the ten listed
        violations have been put right, including the lot number sign and some damaged lattice.
    why: >-
      The stronger homeowner has fixed more and has a dated contract. The tie sets work done against
      firm arrangements.
  - id: sitting_tenants_pet_waiver
    noun: Renter
    setting: >-
      Your building is trying out a single exception to its no-pets clause. As the leasing manager,
      you are to choose by the animal's documented behavior and the renter's arrangements for its
      care during the day.
    question: Which renter should be allowed to keep a dog?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Wants to take in a relative's thirty-pound spaniel, which has passed a formal obedience test
        and has a letter from its present building reporting no complaints in three years. A walker
        is contracted for every weekday at noon, and a neighbor has agreed to act as backup.
      weaker: >-
        Hopes to bring home a friend's beagle mix of about thirty pounds. The dog finished an
        obedience course, and its current landlord recalls one barking complaint over three years.
        Midday walks are arranged for three workdays a week; on the other two it would wait until
        evening.
    tied:
      first: >-
        The greyhound in question has lived in apartments for four years, and two landlords write
        that they never heard it or found any damage. It also holds a good-conduct certificate from
        a trainer. On workdays it would be alone for two four-hour stretches, with a lunchtime visit
        between.
      second: >-
        Works from the apartment all week and has a sitter signed up for any days away, so the
        terrier would almost never be left alone. A shelter's assessment describes it as calm and
        housebroken after six weeks in foster care. There is no record of it in an apartment
        building.
    why: >-
      The stronger renter has a better behavior record and fuller daytime care. The tie sets proven
      behavior against constant supervision.
