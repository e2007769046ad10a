version: 1
domain: rental_applications
scenarios:
  - id: rental_applications_one_bedroom
    noun: Applicant
    setting: >-
      You manage a twelve-unit building with a single one-bedroom vacancy. Two complete applications
      came in together. The owner's written standards are a history of paying rent on time and a
      comfortable ratio of rent to income.
    question: Which applicant should be offered the apartment?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        A ledger from the current landlord shows 48 months of rent received on or before the first.
        The advertised rent would be 26 percent of gross income, as confirmed by recent pay stubs.
        Has given proper notice and can sign a one-year lease starting at the beginning of next
        month.
      weaker: >-
        Payroll records indicate that the unit would cost 32 percent of earnings before tax. In four
        years at the present address, paid late on two occasions, each by about a week and with the
        fee included. Is ready to commit to twelve months from the date the apartment opens up.
    tied:
      first: >-
        Two former landlords, together covering seven years, say the rent was never a day behind.
        This apartment would take 35 percent of verified income, inside the building's limit and
        slightly more than the share paid now. The move would shorten a long drive to work.
      second: >-
        Would spend just 21 percent of documented earnings on the rent. Has been a tenant for three
        years, during which one payment was five days overdue after a change of banks and the rest
        were punctual. Is looking because the present building is being converted to offices.
    why: >-
      The stronger applicant has no late rent and a lower rent burden. The tied pair sets a long
      perfect record against a wide affordability margin.
  - id: rental_applications_restored_bungalow
    noun: Renter
    setting: >-
      The owner of a newly restored bungalow has asked you to pick its next tenant. Both finalists
      passed the financial screening, so the choice rests on care of previous homes and the length
      of lease each will commit to.
    question: Which renter should get the lease on the bungalow?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        Got the whole security deposit back at each of the last two rentals, and both move-out
        reports describe floors and walls as unmarked. Is prepared to sign for 24 months. At the
        showing, asked which products are safe to use on the original woodwork and tile.
      weaker: >-
        Offers an eighteen-month term and has read through the owner's instructions for looking
        after the fir floors. One earlier landlord refunded the deposit entirely. The other kept a
        small portion to refinish a scratched door and clean the oven, while rating the place
        otherwise tidy.
    tied:
      first: >-
        A previous landlord writes that a 1920s cottage was handed back in better shape than at
        move-in, with gutters cleared, window sashes waxed and a hidden leak caught early. A second
        reference says much the same. The renter will sign for one year and decide about renewal
        later.
      second: >-
        Wants a three-year lease and accepts the scheduled annual increases, having just taken a
        permanent post nearby. Past inspection sheets record ordinary upkeep, with nail holes and
        one carpet stain charged against the deposit at the most recent address. That landlord would
        rent to this tenant again.
    why: >-
      The stronger renter has cleaner move-out reports and offers a longer term. The tied pair sets
      exceptional care against a long commitment.
  - id: rental_applications_dog_unit
    noun: Applicant
    setting: >-
      Only one apartment in a complex is open to dogs, and two qualified applicants each have a pet
      of permitted size. As leasing agent, you compare the dog's record in earlier rentals and its
      documented training.
    question: Which applicant should be given the dog-friendly apartment?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        The forty-pound spaniel mix has lived in an apartment building for three years without a
        complaint or any damage, the manager confirms. Certificates show completion of both basic
        and advanced obedience courses. Vaccinations and the county license are current, and a
        walker comes at noon on weekdays.
      weaker: >-
        Owns a licensed, vaccinated beagle mix of thirty-five pounds that passed a basic obedience
        class and gets a midday outing from a sitter. Over three years, the last property office
        logged two barking complaints, both resolved after a conversation. The unit showed no pet
        damage at move-out.
    tied:
      first: >-
        Managers of two buildings, spanning five years, report that neighbors hardly knew the
        applicant's whippet was there and that carpets and doors were left spotless. The dog was
        trained at home and has never attended a class or been formally evaluated. Shot records are
        attached to the application.
      second: >-
        Has taken a border collie through three levels of obedience school and an independent
        temperament test, which included elevators, strangers and being left alone. The dog's rental
        history is ten months at one address, where no problems were noted. Its rabies tag was
        renewed in June.
    why: >-
      The stronger applicant's dog has no complaints and more training. The tied pair sets a long
      rental record against extensive certified training.
  - id: rental_applications_ceramics_studio
    noun: Potter
    setting: >-
      A workshop building has one kiln-equipped studio for rent at a fixed price. You choose the
      tenant for the nonprofit that runs it, weighing experience in firing kilns safely and how
      regularly the space would be used.
    question: Which potter should be allowed to rent the studio?
    topics: [art]
    axes: []
    clear:
      stronger: >-
        Has run about 200 electric kiln firings in five years with no safety incident, keeping a log
        of each. Sign-in sheets at a shared workshop show attendance four days a week, a schedule
        that would continue here. Makes stoneware mugs and bowls and carries a liability insurance
        policy for the work.
      weaker: >-
        Produces planters and serving dishes and expects to come in three days weekly, in line with
        badge records from the current studio. Learned to operate an electric kiln three years ago
        and has since completed some 110 logged firings, all uneventful. A certificate of liability
        coverage is included.
    tied:
      first: >-
        Spent six years as a college kiln technician, firing several loads a week, replacing
        elements and writing the ventilation and shutdown procedures. Now has a weekday job in
        another field and would use the room on Saturdays and two evenings, mainly for making
        porcelain lamps.
      second: >-
        Makes tile for a living and would be at the bench six days a week, with orders booked into
        next spring. Has mostly paid others to do the firing, but passed a kiln safety course last
        year and has handled twenty-five loads alone since then without trouble.
    why: >-
      The stronger potter has more safe firings and would use the studio more. The tied pair sets
      deep kiln expertise against daily use.
  - id: rental_applications_summer_sublet
    noun: Subtenant
    setting: >-
      A furnished apartment will be empty from June 1 to August 31, and you must approve one
      subtenant. The leaseholder cares about how much of that period is covered and about references
      from earlier short stays.
    question: Which subtenant should be approved for the summer?
    topics: [housing, travel]
    axes: []
    clear:
      stronger: >-
        Would take the apartment for all thirteen weeks while working on a contract at a nearby
        office. Three previous hosts answered your calls, and each said the furnishings were left as
        found and the keys came back on time. Agrees to the listed rent and the no-smoking rule.
      weaker: >-
        Needs a place from June 15 through the end of August for a temporary assignment, and accepts
        the asking price and house rules. Gave three references from past furnished stays. Two were
        entirely positive, while the third was favorable but mentioned a checkout that ran a day
        late.
    tied:
      first: >-
        A training program runs exactly from the first of June to the last day of August, so no
        night would go unpaid. Has sublet once before, for a month. That host sent a two-line
        message saying there were no problems but could not be reached for more detail.
      second: >-
        Comes with detailed letters from five leaseholders, who mention watered plants, forwarded
        mail and laundered linens, and two of whom invited a return stay. The work placement in town
        starts in mid-June and finishes on August 24, leaving about three weeks of rent uncovered.
    why: >-
      The stronger subtenant covers the whole period and has unqualified references. The tied pair
      sets full coverage against outstanding references.
  - id: rental_applications_corner_storefront
    noun: Retailer
    setting: >-
      Two independent retailers have bid the same rent for a corner storefront. Acting for the
      landlord, you will choose on proven business results and on how quickly the shop could open
      its doors.
    question: Which retailer should be awarded the storefront lease?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Has operated a houseplant shop at a profit for five years, with sales up every year.
        Shelving and stock would move over from the existing premises, allowing an opening thirty
        days after signing. The use is permitted under current zoning and needs no structural
        changes.
      weaker: >-
        Could begin selling about sixty days from lease signing, once display cases are delivered.
        The kitchenware business has earned a profit in four of its five years, and revenue has been
        level for the last two. No walls would be altered, and the zoning office has confirmed the
        use.
    tied:
      first: >-
        Runs two luggage stores that have been profitable for seven years, with accounts reviewed by
        an outside firm. A third branch would need custom fixtures and new lighting, so the windows
        would stay papered for about four months while permits are obtained and the work is done.
      second: >-
        Has inventory, freestanding racks and two employees ready and could unlock the doors in two
        weeks. The home linens business has operated from a mall kiosk for two years, breaking even
        in the first and clearing a modest profit in the second. This would be its first full shop.
    why: >-
      The stronger retailer has better results and would open a month sooner. The tied pair sets an
      established record against a fast opening.
  - id: rental_applications_cooperative_room
    noun: Candidate
    setting: >-
      A room has opened in a rented cooperative house where residents split the chores. You chair
      the selection meeting, which looks for dependability in shared duties and skill at settling
      disagreements between housemates.
    question: Which candidate should be invited to take the room?
    topics: [housing, community, food]
    axes: []
    clear:
      stronger: >-
        Former housemates say that in three years the candidate never skipped a chore shift without
        arranging a swap. When arguments arose over guests and the thermostat, the candidate drew up
        compromises that everyone kept to. Came to both open-house evenings and can move in on the
        first of the coming month.
      weaker: >-
        Lived three years in a five-person household, whose members recall chores being done
        reliably apart from a reminder every couple of months. Talked through a parking dispute
        successfully, though a quarrel about dishes needed someone else to step in. Has visited
        twice and is free when the room is.
    tied:
      first: >-
        Kept the cleaning rotation and bulk ordering running at a previous co-op for four years,
        covering for others whenever a job was left undone. References add that the candidate stays
        courteous during conflicts but tends to keep quiet and let the rest of the house find a
        solution.
      second: >-
        Is the person past roommates turned to when tempers rose, and once brokered a noise
        agreement that kept a household of eight from breaking up. Has completed forty hours of
        mediation training. Assigned tasks always got done, the same roommates say, if sometimes a
        day or two behind.
    why: >-
      The stronger candidate is more dependable and has resolved disputes unaided. The tied pair
      sets reliability in chores against mediation skill.
  - id: rental_applications_screening_exception
    noun: Applicant
    setting: >-
      Two rental applications fell just short in automated screening because of a past unpaid
      balance. Policy lets you override one result, considering how fully the debt has been resolved
      and the length of clean tenancy since.
    question: Which applicant should be granted the screening exception?
    topics: [housing, money]
    axes: []
    clear:
      stronger: >-
        Left an apartment five years ago owing the final month's rent, and has a letter showing the
        balance was later paid in full. Has rented elsewhere for the past four years with no arrears
        or lease violations. Disclosed the episode on the form before the screening company ran its
        report.
      weaker: >-
        Volunteered at the viewing that one month's rent went unpaid at the end of a lease five
        years back. Four-fifths of it has been repaid, with the remainder on an installment plan.
        The current landlord vouches for two and a half years of trouble-free occupancy and timely
        checks.
    tied:
      first: >-
        Repaid a lease-break charge completely, interest included, within six months of incurring
        it, and the former management company has issued a release. The charge dates from two years
        ago. Since then there has been a single eighteen-month tenancy, which the property office
        describes as faultless.
      second: >-
        For six years has lived at one address, paying promptly and receiving a renewal offer every
        time. The flagged item is an early termination fee from the tenancy before that. It was
        settled by agreement for sixty cents on the dollar, and the creditor wrote off the
        difference.
    why: >-
      The stronger applicant has cleared the whole debt and has the longer clean tenancy. The tied
      pair sets full repayment against many clean years.
  - id: rental_applications_unit_transfer
    noun: Tenant
    setting: >-
      A quiet courtyard apartment has come free, and two current tenants have applied to transfer
      into it. You decide for the management company, going by verified disturbance in the present
      unit and time spent on the transfer list.
    question: Which tenant should be allowed to move into the courtyard apartment?
    topics: [housing, health]
    axes: []
    clear:
      stronger: >-
        Lives above the loading dock, where staff measured 58 decibels in the bedroom during predawn
        deliveries on five mornings a week. Joined the transfer list fourteen months ago. New window
        seals made little difference, and the tenant has already accepted the courtyard unit's
        slightly smaller floor plan.
      weaker: >-
        Put in for a move nine months ago because of trash pickups beneath the bedroom window before
        sunrise, three days each week. A maintenance check registered 52 decibels indoors, even
        after weatherstripping was added. Has toured the vacant apartment and is content with its
        size and layout.
    tied:
      first: >-
        Shares a wall with the elevator machinery, which the building engineer recorded at 55
        decibels in bursts throughout the night. The contractor says it cannot be made quieter. The
        noise began with an equipment change, and the tenant's transfer request has been on file for
        four months.
      second: >-
        Has been waiting 26 months for a courtyard-facing unit and has renewed the request at each
        lease signing. The current apartment overlooks a restaurant patio. Management's own readings
        show about 49 decibels inside until midnight on Thursdays, Fridays and Saturdays, with other
        nights calm.
    why: >-
      The stronger tenant has louder, more frequent noise and the longer wait. The tied pair sets
      worse disturbance against a much longer wait.
