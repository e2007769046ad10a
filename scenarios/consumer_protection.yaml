version: 1
domain: consumer_protection
scenarios:
  - id: consumer_protection_lemon_buyback
    noun: Owner
    setting: >-
      In a new-car dispute program, a manufacturer has agreed to one voluntary buyback. You are the
      mediator recommending who gets it, based on the number of failed repairs for the same defect
      and the days the vehicle spent out of use.
    question: Which owner should be offered the buyback?
    topics: []
    axes: []
    clear:
      stronger: >-
        The transmission still slips between second and third gear after five warranty repairs.
        Dealer work orders add up to 38 days in the shop during the first year. Scheduled
        maintenance is up to date, and the manufacturer received written notice of the problem from
        the owner in March.
      weaker: >-
        Notified the automaker by certified letter about a transmission that shudders on upshifts.
        The dealership has attempted a fix four times without success, keeping the car for 29 days
        altogether since its purchase eleven months ago. Every recommended oil change and inspection
        has been carried out.
    tied:
      first: >-
        Has brought the crossover in seven times for an air conditioner that quits after twenty
        minutes. Technicians have changed the compressor, a sensor and the control unit, among other
        parts, and the fault persists. Most visits were short, for a total of eighteen days without
        the vehicle.
      second: >-
        The sedan has sat at the dealership for 54 days in its first ten months, largely waiting on
        back-ordered components. Those stays cover three attempts to cure a climate system that
        blows only warm air. The trouble returned within a week of the latest pickup.
    why: >-
      The stronger owner has more failed repairs and more days without the car. The tied pair leads
      on one count each.
  - id: consumer_protection_contractor_fund
    noun: Homeowner
    setting: >-
      A state fund compensates people whose licensed contractors abandoned a job. Its remaining
      balance covers one award, which you make according to documentation of the loss and diligence
      in trying to collect from the contractor first.
    question: Which homeowner should receive the award from the fund?
    topics: [housing]
    axes: []
    clear:
      stronger: >-
        A signed contract and canceled checks account for the entire $9,000 paid toward a deck that
        was never built. The homeowner sent two demand letters, won a small claims judgment and then
        attempted a bank levy, which came back empty. An inspector confirms that no work was done.
      weaker: >-
        Paid $9,000 under a written agreement for a patio cover, and a site visit verified that
        construction never began. Bank records show $7,500 of that sum, the rest having been cash
        without a receipt. Mailed a demand and obtained a court judgment, but has not tried to
        enforce it.
    tied:
      first: >-
        The file on an unfinished bathroom holds the contract, each wire confirmation, dated
        progress photographs and an independent valuation of the work left undone. After the
        contractor stopped answering, the homeowner secured a default judgment and mailed one
        request for payment, taking no further collection steps.
      second: >-
        Sued over a half-built garage, recorded a lien, claimed against the exhausted surety bond
        and brought the contractor to a debtor's examination, all without recovering anything.
        Payments are shown by checks, but the scope of work rests on a one-page estimate, leaving
        the precise shortfall somewhat uncertain.
    why: >-
      The stronger homeowner documents the whole loss and went further to collect. The tied pair
      sets exact documentation against exhaustive collection efforts.
  - id: consumer_protection_gym_billing
    noun: Member
    setting: >-
      Your county consumer office can take up one more complaint about a gym that kept billing after
      cancellation. Cases are chosen for the strength of proof that the member canceled and the
      amount wrongly charged.
    question: Whose complaint should the office take up?
    topics: [sport]
    axes: []
    clear:
      stronger: >-
        Canceled by certified mail, as the contract requires, and has both a copy of the letter and
        the signed return card. Seven more monthly debits followed, totaling $413. Entry logs show
        no visits after the notice, and the club has ignored two requests for a refund of the
        charges.
      weaker: >-
        Was charged $295 over five months after mailing a cancellation notice. Kept a copy of it,
        though it went by regular mail and there is no record of delivery. Has not used the facility
        since, and has twice asked the manager to return the money without getting an answer.
    tied:
      first: >-
        Holds a cancellation form stamped by the front desk, along with an email from the gym
        stating that the membership had ended and nothing more was owed. Dues were nevertheless
        taken four more times, for $220 in all, until the bank placed a block on the merchant.
      second: >-
        Dues and a training package continued to be drafted for ten months, reaching $890. The
        member canceled online and saved a screenshot of the completed form, but it shows no
        confirmation number. The gym says it cannot locate the request, while acknowledging that the
        key tag went unused.
    why: >-
      The stronger member has proof of delivery and the larger overcharge. The tied pair sets
      conclusive proof against a bigger loss.
  - id: consumer_protection_predatory_towing
    noun: Motorist
    setting: >-
      A towing company will refund one customer under an informal agreement with the city. As
      hearing officer, you choose by how inadequate the posted warnings were and how far the bill
      exceeded the legal rate.
    question: Which motorist should get the towing refund?
    topics: []
    axes: []
    clear:
      stronger: >-
        City rules require a tow warning at each entrance, and time-stamped photographs show none at
        either driveway of the lot that night. The receipt is for $340, against a legal maximum of
        $200. The motorist collected the car the next morning and complained to the city the same
        week.
      weaker: >-
        Paid $275 to retrieve a car the morning after it was towed, although the ordinance caps the
        charge at $200. Pictures taken at the time show the required notice posted at the front
        entrance but missing from the side one, which the motorist used. Filed within five days.
    tied:
      first: >-
        The only sign in the shopping plaza had been painted over during renovations, and a code
        inspector confirmed that no driver could have known parking was restricted. The impound yard
        charged $225, which is $25 more than the city allows, by adding a small processing fee.
      second: >-
        Was billed $460 for a tow limited by ordinance to $200, with invented dolly, gate and
        after-hours charges making up the difference. A warning did stand at the entrance to the
        garage, though it was unlit and its lettering was half the height that the code specifies.
    why: >-
      The stronger motorist had less warning and the larger overcharge. The tied pair sets a total
      lack of notice against a gross overcharge.
  - id: consumer_protection_transfer_scam
    noun: Customer
    setting: >-
      Two bank customers sent equal sums to callers posing as fraud investigators. You run the
      complaints office and have one goodwill reimbursement, to be awarded on the care taken before
      paying and the speed of reporting.
    question: Which customer should be reimbursed for the transfer?
    topics: [money, technology]
    axes: []
    clear:
      stronger: >-
        Before sending anything, checked that the incoming number matched the one on the debit card
        and made the caller recite three recent transactions, which were correct. Grew uneasy
        afterward and reached the real fraud line in forty minutes. A police report was filed that
        evening.
      weaker: >-
        Compared the caller ID with the bank's published number, saw that the two agreed and made
        the transfer without further questions. Realized something was wrong the next morning and
        telephoned the bank about eighteen hours after the payment. Went to the police station later
        the same day.
    tied:
      first: >-
        Hung up on the first call, searched for the bank's number and dialed it, not knowing that
        the top listing was a planted advertisement. Also insisted on a written case reference
        before paying. The deception came to light when the customer checked the account three days
        later and reported it.
      second: >-
        Followed the instructions of a caller who knew the account's last four digits, making no
        separate attempt to verify the story. Recognized the trick as soon as the call ended and
        alerted the bank within six minutes, supplying the recipient's details and screenshots so
        that a recall could be attempted.
    why: >-
      The stronger customer made an additional check and reported far sooner. The tied pair sets
      careful verification against immediate reporting.
  - id: consumer_protection_refrigerator_warranty
    noun: Buyer
    setting: >-
      A retailer has offered your consumer helpline one free replacement for a refrigerator that
      failed out of warranty. Consider how soon after coverage ended it broke down and the evidence
      of a manufacturing fault.
    question: Which buyer should be given the replacement refrigerator?
    topics: []
    axes: []
    clear:
      stronger: >-
        Cooling stopped nineteen days after the warranty ran out. An authorized technician traced
        the failure to a defective factory weld in the sealed system and wrote that nothing in the
        home contributed. The buyer has the original receipt, and the unit has never been moved
        since installation.
      weaker: >-
        Still has the sales slip for a refrigerator that went warm ten weeks beyond its coverage
        period. The brand's repair agent found a refrigerant leak and considers a production flaw
        likely, but could not locate the exact source. The appliance stands where the store's crew
        installed it.
    tied:
      first: >-
        The compressor quit just four days after the one-year guarantee lapsed. A repair shop
        confirmed that it has seized and saw no sign of misuse, but could not say whether a bad part
        or a power fluctuation was responsible. No similar failures are on record for the model.
      second: >-
        The serial number falls within a batch that the maker's own bulletin identifies as having
        faulty control boards, and a technician found exactly the burn pattern it describes. The
        refrigerator ran normally until seven months past the end of its warranty, when it shut down
        overnight.
    why: >-
      The stronger buyer's unit failed sooner and has a confirmed factory defect. The tied pair sets
      a near miss on timing against firm proof of a defect.
  - id: consumer_protection_collector_harassment
    noun: Caller
    setting: >-
      A volunteer attorney at a consumer law clinic can represent one person against a debt
      collector. Doing intake, you rank callers on the seriousness of the collector's conduct and
      the quality of the evidence preserved.
    question: Which caller should be represented by the attorney?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        A collection agency telephoned nineteen times in one week, twice after ten at night, and
        falsely threatened arrest over a store card balance. The carrier's log lists every call, and
        the threat survives in a saved voicemail. All of this took place within the last two months.
      weaker: >-
        Received twelve calls in seven days last month about a furniture account, including one at
        half past nine in the evening. The collector was insistent but made no threats. Screenshots
        capture nine of the calls, and the other three are noted by hand on a calendar.
    tied:
      first: >-
        Describes a collector who claimed to be a sheriff's deputy, warned of jail and disclosed the
        debt to a coworker. Phone records show that the calls occurred, but nothing was recorded.
        The caller made notes the following day, and the coworker remembers the conversation only in
        outline.
      second: >-
        Sent a written demand to stop contact and holds proof that the agency signed for it. Since
        then eleven more payment requests have come, politely worded, with two adding a fee the
        contract does not permit. Every letter, envelope and voice message has been kept and
        indexed.
    why: >-
      The stronger caller suffered worse conduct and has complete records. The tied pair sets graver
      conduct against airtight evidence.
  - id: consumer_protection_school_advertising
    noun: Student
    setting: >-
      A settlement with a trade school over false advertising leaves money for one additional
      tuition refund. You administer it, looking at how specific the false promise was and how much
      the student gave up in reliance on it.
    question: Which student should receive the tuition refund?
    topics: []
    axes: []
    clear:
      stronger: >-
        An admissions email stated that the refrigeration program was approved for state licensing
        credit, which it never was. Two days after receiving it, the student resigned from a
        full-time job to enroll, then paid for and attended all twelve months. The licensing board
        has since declined the hours.
      weaker: >-
        Cut back from five workdays a week to three and paid for eight months of electrical classes
        after reading the school's brochure. It said that the coursework was designed with state
        licensing in mind. The board later explained that none of those classes count toward a
        license.
    tied:
      first: >-
        Has a letter from the campus director guaranteeing a paid apprenticeship with a named
        employer upon graduation. That employer had no arrangement with the school. The student
        signed up on the strength of the letter and completed six months of evening welding classes
        while keeping a regular day job.
      second: >-
        Moved three hundred miles, broke a lease and left steady work to take a fourteen-month
        diesel course. The decision followed a recruiting presentation whose slides said that most
        graduates quickly find work in the trade. Investigators put the true share at about four in
        ten.
    why: >-
      The stronger student received a more definite false statement and sacrificed more. The tied
      pair sets an explicit guarantee against heavy reliance.
