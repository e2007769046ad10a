version: 1
domain: lending
scenarios:
  - id: lending_portfolio_mortgage
    noun: Applicant
    setting: >-
      A savings bank has room in this quarter's portfolio for one more fixed-rate mortgage. As its
      underwriter, you weigh total debt relative to income and the size of the loan relative to
      appraised value.
    question: Which applicant should be approved for the mortgage?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        With the proposed house payment included, monthly obligations would take 33 percent of
        verified income. The loan comes to 78 percent of the appraisal, which rests on three recent
        sales. Other debts are a car note and one card, and the title search found no liens.
      weaker: >-
        Seeks financing for 85 percent of a property's appraised value, supported by four comparable
        closings this spring. The debt-to-income ratio after purchase works out to 39 percent,
        counting an installment loan and two cards. Earnings have been confirmed with the employer,
        and the seller holds clear title.
    tied:
      first: >-
        Is putting 25 percent down on a house that appraised exactly at the contract price. A
        student loan and a vehicle lease, added to the new mortgage, bring debt payments to 40
        percent of gross pay. The funds for closing have been traced through two months of
        statements.
      second: >-
        Carries no debt apart from a small card balance, so total payments after closing would be 28
        percent of gross pay. The down payment is 12 percent, with private mortgage insurance
        arranged. The appraiser agreed with the sale price and called for no repairs before
        settlement.
    why: >-
      The stronger file has both the lower debt ratio and the lower loan-to-value ratio. The tied
      pair trades a large down payment against a light debt load.
  - id: lending_used_car
    noun: Member
    setting: >-
      One discounted used-car loan remains in a credit union's spring promotion. You decide who
      receives it by looking at how earlier installment loans were repaid and how well the vehicle's
      value covers the amount borrowed.
    question: Which member should get the discounted car loan?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Finished a 48-month auto loan last fall with every installment received by its due date. Now
        wants to finance a hatchback for 82 percent of its book value. The car has a clean title,
        and an independent mechanic found nothing beyond ordinary brake wear.
      weaker: >-
        The sedan being purchased passed a shop inspection and has never been in a reported
        accident. The amount requested equals 92 percent of the guide price. A previous four-year
        vehicle loan was paid in full in January, with one installment reported 30 days late along
        the way.
    tied:
      first: >-
        Has completed three installment loans in seven years, for a motorcycle, a sofa and a compact
        car, without a single late mark. With no trade-in to offer this time, asks to borrow 98
        percent of what the chosen wagon is worth according to the pricing guide.
      second: >-
        A trade-in covers much of the price, leaving a loan of only 62 percent of the pickup's book
        value. The credit file shows one earlier installment account, an 18-month appliance loan. It
        closed on schedule, although one payment arrived twelve days late and drew a fee.
    why: >-
      The stronger member has no late installment and better collateral cover. The tied members
      offer a deep repayment record and a wide collateral margin respectively.
  - id: lending_bakery_oven
    noun: Owner
    setting: >-
      Two bakeries have applied for the last equipment loan in a county development fund, each to
      buy a deck oven. Your committee considers cash flow available for debt payments and the length
      of profitable operation.
    question: Which owner should receive the equipment loan?
    topics: [money, food]
    axes: []
    clear:
      stronger: >-
        Tax returns show the bakery has turned a profit in each of the past five years. Operating
        cash flow would cover all loan payments, including the new oven, 1.6 times. Sales are split
        between the counter and several cafes, and an installer has already quoted for the venting
        work.
      weaker: >-
        Runs a bread shop that supplies local restaurants as well as walk-in customers and has been
        profitable for three years running. An accountant puts debt coverage at 1.35 once the oven
        is financed. The kitchen has been measured, and a written installation estimate is attached.
    tied:
      first: >-
        The shop has earned a profit seven years straight, including one when road construction
        blocked its entrance all summer. Margins are steady but narrow, and cash flow would be 1.3
        times scheduled debt payments after the purchase. The oven would replace one that heats
        unevenly.
      second: >-
        Opened three years ago and has made money in the last two. Bagel sales now generate enough
        cash to meet existing and proposed loan payments 1.9 times over, without assuming any
        growth. The new oven would take over from a secondhand unit bought for the opening.
    why: >-
      The stronger bakery leads on coverage and on profitable years. In the tied pair one has the
      long record and the other the larger cash cushion.
  - id: lending_farm_operating
    noun: Farmer
    setting: >-
      Before planting, an agricultural lender can extend one additional seasonal operating line. You
      are the loan officer, and policy tells you to judge consistency of yields and protection of
      the coming crop's revenue through insurance or contracts.
    question: Which farmer should be given the operating line?
    topics: [money, outdoors]
    axes: []
    clear:
      stronger: >-
        Corn and soybean yields met or beat the county average in all six of the last harvests.
        Holds revenue insurance at the 80 percent level and has forward-contracted two-fifths of
        expected production. The line would pay for seed, fertilizer and diesel through October.
      weaker: >-
        Needs spring credit for inputs on a corn and soybean rotation. About a quarter of the
        anticipated crop is sold ahead to an elevator, and the revenue policy is written at 75
        percent. Scale tickets put yields at or above the county figure in four of six seasons.
    tied:
      first: >-
        Grows wheat and sorghum on ground that has produced within five percent of its average for
        seven consecutive years, including two dry ones. Buys crop insurance at the 65 percent level
        and prefers to price grain after harvest, so none of this year's production is contracted.
      second: >-
        Has locked in prices on half the expected wheat and sorghum and carries an 85 percent
        revenue policy assignable to the lender. Production over seven years averages out at the
        county norm, but individual harvests have run as much as a fifth above or below it.
    why: >-
      The stronger farmer has steadier yields, higher insurance and more grain contracted. The tied
      pair sets dependable production against protected revenue.
  - id: lending_debt_consolidation
    noun: Borrower
    setting: >-
      You review applications for a nonprofit's low-rate consolidation loan, and this month's
      capital covers just one. The program looks for demonstrated progress in paying balances down
      and for room in the budget to carry the new payment.
    question: Which borrower should be offered the consolidation loan?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Over twelve months, brought the combined balance on four cards down by 22 percent and opened
        no new accounts. A counselor's worksheet shows that 14 percent of take-home pay would remain
        after living costs and the consolidated payment. Payoff letters from every issuer are on
        file.
      weaker: >-
        Would have 8 percent of net pay left each month once the new installment and ordinary bills
        are met. The four accounts to be combined stand 13 percent lower than a year ago, with no
        fresh borrowing since. Has supplied current statements and attended the intake session.
    tied:
      first: >-
        Has cleared a third of the original card debt since last spring by canceling subscriptions
        and sending extra money to the highest-rate account every payday. The budget is now tightly
        drawn, and the proposed installment would leave a margin of about 6 percent of monthly pay.
      second: >-
        Balances have fallen 9 percent in a year, through regular payments slightly above the
        minimums. Because a car note ended last month, the budget could absorb the consolidation
        installment with 20 percent of monthly pay to spare. Bank records confirm the expense
        figures given to the counselor.
    why: >-
      The stronger borrower has reduced debt faster and has more budget room. Each tied borrower
      leads on one of those two measures.
  - id: lending_hardship_forbearance
    noun: Homeowner
    setting: >-
      An investor has authorized one discretionary six-month payment pause in a pool of home loans.
      Working for the servicer, you consider the severity of the temporary income loss and the
      evidence that payments can resume afterward.
    question: Which homeowner should be granted the payment pause?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        Lost 60 percent of regular earnings when a fire closed the packaging plant. The employer has
        issued a signed recall notice restoring full hours in five months, on a stated date. Called
        the servicer the week of the closure and has sent pay stubs from before and after.
      weaker: >-
        Pay has dropped by 45 percent since storm damage shut part of a distribution center. A
        supervisor's letter says normal shifts will probably return in five or six months, though no
        date is set. The hardship form arrived promptly, together with payroll records for both
        periods.
    tied:
      first: >-
        Income is down by three-quarters because the hotel where the homeowner works has closed for
        structural repairs. Management writes that it intends to reopen in about five months and
        bring staff back, subject to a final inspection. Occasional banquet shifts elsewhere provide
        the only current pay.
      second: >-
        A factory retooling has cut weekly pay by 40 percent, enough to put the mortgage installment
        out of reach. The union agreement guarantees a return to the full schedule on the first of
        September, four months away, and the personnel office has confirmed that date in writing.
    why: >-
      The stronger claim has the deeper loss and the firmer recovery date. The tied pair sets a more
      severe loss against a guaranteed recovery.
  - id: lending_card_limit
    noun: Cardholder
    setting: >-
      Two requests for a higher credit limit have reached your manual review queue, and the day's
      exposure cap allows one. The issuer cares about punctual payment and low use of the existing
      limit.
    question: Whose credit limit should be raised?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        All 36 statements since the account opened were paid on time. The reported balance has
        averaged 18 percent of the limit over the past year, mostly fuel and groceries. Has taken no
        cash advances and wants extra room to replace a washer and dryer.
      weaker: >-
        Asks for the increase ahead of a furniture purchase. In three years with the card, has met
        the due date on 34 of 36 bills, catching up within two weeks both times. Utilization
        typically sits near 32 percent, made up of everyday spending with no cash withdrawals.
    tied:
      first: >-
        Has never missed a due date in six years and always sends well above the minimum. Routes
        most household bills through the card, which keeps the statement balance at around 48
        percent of the line. The account has not gone over its limit at any point.
      second: >-
        Uses about 9 percent of the available line in a typical month and has never exceeded 20
        percent. The six-year history contains two payments that posted roughly a week late, the
        more recent fourteen months ago. Neither was overdue long enough to reach a credit bureau.
    why: >-
      The stronger cardholder is more punctual and uses less of the limit. The tied pair has a
      spotless record on one side and very low utilization on the other.
  - id: lending_student_refinance
    noun: Graduate
    setting: >-
      A state education lender is closing out a bond issue that can refinance one more student loan
      at a reduced rate. You select on continuity of employment and the share of earnings that debt
      payments consume.
    question: Which graduate should get the reduced-rate refinancing?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Has held a permanent, full-time position at a testing laboratory for four years with no
        break in employment. After refinancing, required payments on all debts would equal 21
        percent of gross earnings. The existing loans are current, and the registrar has verified
        completion of the degree.
      weaker: >-
        Debt payments would absorb 28 percent of gross earnings at the new rate. Joined a surveying
        firm as a permanent employee two years ago, following a four-month gap between jobs. An
        official transcript confirms graduation, and the present servicer reports the loans in good
        standing.
    tied:
      first: >-
        Went straight from college to a water utility and has stayed six years, moving up once.
        Besides the education loans there is a recent auto loan, so monthly obligations would come
        to 34 percent of pay even with the lower rate. Nothing is past due.
      second: >-
        The student balance is the only debt, and the refinanced payment would be 14 percent of pay.
        Has worked for three logistics companies in five years, with about two months between each,
        and reached the one-year mark in the current permanent role last week.
    why: >-
      The stronger graduate has longer unbroken employment and a lower debt ratio. The tied pair
      trades job continuity against a small debt burden.
  - id: lending_construction_financing
    noun: Builder
    setting: >-
      Your bank will finance one more small townhouse development this year. The credit committee
      asks how reliably the builder has finished earlier projects within budget and how many of the
      planned units are already under contract.
    question: Which builder should be awarded the construction loan?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        Buyers have signed contracts and paid deposits on five of the eight planned townhouses. Of
        six developments completed since starting the company, all six came in within the approved
        budget. Permits are issued, and the site already has water and sewer connections at the
        curb.
      weaker: >-
        Has delivered six residential projects, five on budget and one that ran 9 percent over
        because framing was underestimated. The proposed row of eight units is fully permitted, with
        utilities brought to the lot line. Three are presold so far, each with earnest money in
        escrow.
    tied:
      first: >-
        Nine projects in eight years have each closed out at or below the original cost estimate,
        according to the construction lenders involved. Marketing for the new ten-unit site has
        produced two binding purchase agreements. Grading can begin as soon as the loan documents
        are recorded.
      second: >-
        Seven of ten units are spoken for under binding agreements with nonrefundable deposits. This
        would be the company's fifth development. Three earlier ones held to budget, while the other
        exceeded it by 7 percent, an amount the builder covered without asking the bank for more.
    why: >-
      The stronger builder has more presales and no overrun. The tied pair sets a long record of
      cost control against heavy presales.
  - id: lending_vendor_microloan
    noun: Vendor
    setting: >-
      At a microlender serving market stalls, a repayment has freed enough money for a single
      inventory loan. You make the call using the quality of each vendor's sales records and
      evidence of demand for the extra stock.
    question: Which vendor should have the inventory loan?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Sells handmade candles and keeps a daily ledger that matches bank deposits for the past
        eighteen months. The stall sold out before closing on fourteen of the last twenty market
        days, and two gift shops have placed written orders. Would spend the money on wax, wicks and
        jars.
      weaker: >-
        Plans to buy oils and molds for a soap stall that ran out of stock on nine of its twenty
        most recent market days. One boutique has sent a written order. Weekly sales totals go back
        a year and agree with the bank statements except for three unrecorded weeks.
    tied:
      first: >-
        Every sale of leather belts and wallets over three years is logged by item, reconciled
        monthly and reflected in filed sales tax returns. Those books show demand rising about 6
        percent annually, with popular sizes occasionally running short. No advance orders have been
        taken for the additional stock.
      second: >-
        Has a waiting list of sixty customers for canvas bags, twenty-five of whom have left
        deposits, plus a signed order from a luggage store. Bookkeeping consists of card-reader
        reports and a notebook of cash takings, which cover fourteen months and roughly match the
        bank's figures.
    why: >-
      The stronger vendor has longer, complete records and more evidence of demand. One tied vendor
      excels in records and the other in committed customers.
  - id: lending_semi_truck
    noun: Driver
    setting: >-
      A commercial vehicle finance company can fund one tractor purchase for a driver becoming an
      owner-operator. You assess the applications on over-the-road experience and on how much
      freight work has been secured in advance.
    question: Which driver should be approved for the truck financing?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Has hauled dry van freight interstate for six years as a company driver. A signed
        twelve-month agreement with a paper distributor would fill four days of each working week.
        The tractor under consideration has 380,000 miles on it and comes with complete maintenance
        records.
      weaker: >-
        Intends to buy a well-documented sleeper cab showing 375,000 miles. A packaging supplier has
        committed in writing to three days of loads a week for the coming year. Has spent four years
        pulling dry vans across state lines on the payroll of a regional carrier.
    tied:
      first: >-
        Brings eight years and roughly 850,000 miles of long-haul driving, including mountain routes
        in winter and two years training new hires. One shipper has contracted for about 40 percent
        of the truck's capacity. The rest would come from brokers and load boards at spot rates.
      second: >-
        Holds an eighteen-month dedicated contract with an auto parts maker that covers 90 percent
        of planned miles and includes a fuel surcharge. Earned a commercial license three years ago
        and has driven interstate routes full time since then, logging about 300,000 miles for one
        fleet.
    why: >-
      The stronger driver has two more years on the road and more contracted work. The tied pair
      trades experience against secured freight.
  - id: lending_heat_pump
    noun: Customer
    setting: >-
      An electric cooperative lends at zero interest for efficiency upgrades, repaid through the
      monthly bill. With one loan left, you compare the audited energy savings of each project and
      the customer's record of paying the cooperative.
    question: Which customer should receive the zero-interest loan?
    topics: [money, housing]
    axes: []
    clear:
      stronger: >-
        The cooperative's auditor estimates that swapping baseboard heaters for a heat pump would
        cut annual electricity use by 31 percent. Billing history for the last four years shows no
        late charges. An approved contractor has quoted a price within the program cap and can start
        in May.
      weaker: >-
        Wants a heat pump in place of an electric furnace, at a cost under the program ceiling, from
        an installer on the approved list. The audit projects yearly consumption falling 24 percent.
        Two of the last 48 bills were paid after the grace period had ended.
    tied:
      first: >-
        Attic insulation, duct sealing and a new heat pump together would lower usage by 38 percent,
        according to the blower-door test and energy model. Over five years, the account has drawn
        three late notices. Each overdue bill was settled before the next one was issued.
      second: >-
        Has paid sixty consecutive electric bills on time and finished repaying an earlier on-bill
        loan for a water heater. The present proposal, a ductless system for the main floor, is
        modeled to trim consumption by 22 percent. The existing panel can handle it without
        alteration.
    why: >-
      The stronger customer saves more energy and has never paid late. The tied pair sets larger
      savings against the better payment record.
  - id: lending_dental_practice
    noun: Dentist
    setting: >-
      The professional practices desk where you work can close one acquisition loan before year-end.
      Two dentists each want to buy an office. Approval turns on the buyer's management experience
      and the target practice's patient retention.
    question: Which dentist should be lent the money to buy a practice?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        For three years has handled payroll, purchasing and insurance billing as managing associate
        of a four-chair clinic. The office being bought keeps 86 percent of its patients from one
        year to the next. Its hygienists plan to stay, and the seller will assist for ninety days.
      weaker: >-
        Is purchasing a general practice with annual patient retention of 78 percent, where the
        staff are remaining and the departing owner offers a three-month handover. Took charge of
        budgeting, supplies and claims at a four-chair group office eighteen months ago while
        continuing to treat patients.
    tied:
      first: >-
        Has directed a two-location dental group for three years, hiring staff, negotiating with
        insurers and answering for its profit and loss. The practice up for sale retains 74 percent
        of patients annually, a figure that has held level since the broker's records begin.
      second: >-
        The chosen office sees 92 percent of its patients return each year, and its hygiene schedule
        is booked five months out. The buyer's administrative background consists of one year
        supervising assistants and ordering supplies as an associate, plus an evening course in
        practice accounting.
    why: >-
      The stronger buyer has managed twice as long and is buying a practice with better retention.
      The tied pair sets the buyer's experience against the practice's loyalty.
  - id: lending_cosigner_release
    noun: Borrower
    setting: >-
      Two borrowers have asked to carry private loans alone, without a cosigner. You may approve one
      exception this cycle, based on the run of on-time payments made personally and the fraction of
      principal already repaid.
    question: Which borrower's request to release the cosigner should be granted?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The last 34 installments came punctually from the borrower's own checking account. Principal
        has been reduced by 41 percent since disbursement, and no deferment has ever been used. The
        cosigner supports the request and has never been contacted about an overdue amount.
      weaker: >-
        Has paid off 30 percent of the sum originally advanced, without any pause in the schedule.
        Bank records identify the borrower as the source of 26 timely payments in a row. Both
        parties signed the release form, and the lender has never had to bill the cosigner.
    tied:
      first: >-
        Has made 58 straight monthly payments by automatic debit from a personal account, always for
        the exact amount due. Because the note runs fifteen years, that steady record has so far
        paid down only 23 percent of the principal. The cosigner has contributed nothing at any
        stage.
      second: >-
        By adding overtime pay to the regular installments, has already eliminated 55 percent of the
        principal. Repayment began twenty months ago, and each of the twenty payments was on time
        and drawn on the borrower's funds. The remaining balance is scheduled over the original
        term.
    why: >-
      The stronger borrower has the longer payment run and has repaid more. The tied pair sets a
      long run against rapid paydown.
  - id: lending_flood_recovery
    noun: Shopkeeper
    setting: >-
      After a river flood, a town's emergency fund is down to its final bridge loan. You are to
      consider how urgently each shop needs the cash and how dependable its source of repayment is.
    question: Which shopkeeper should get the emergency bridge loan?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The hardware store can meet payroll and rent for two more weeks while its floors are
        replaced. Its flood insurer has approved a payout larger than the loan, due in sixty days,
        and the owner will assign the proceeds to the fund. Cleanup is already finished.
      weaker: >-
        Has enough on hand to cover wages and the lease at a shoe store for five weeks of repairs.
        Repayment would come from an assigned flood insurance claim exceeding the loan, which an
        adjuster has recommended but the carrier has yet to approve. The premises have been dried
        out.
    tied:
      first: >-
        Cash at the frame shop runs out in ten days, before replacement equipment can be installed.
        The loan would be repaid from a pending insurance claim, expected to cover about
        three-quarters of it, and then from sales after reopening. The business was profitable
        before the water came.
      second: >-
        Holds a signed settlement from the insurer that will repay the whole advance in ninety days,
        sent directly to the fund. The stationery store can keep paying its bills for about five
        weeks, after which it would face a gap until that money arrives. Restocking has not started.
    why: >-
      The stronger shop runs out of cash sooner and has an approved payout. The tied pair sets
      greater urgency against surer repayment.
  - id: lending_invoice_advance
    noun: Contractor
    setting: >-
      You manage a receivables facility with capacity to advance money against one more invoice. Two
      commercial contractors have applied. What matters is the billed client's payment habits and
      proof that the work has been accepted.
    question: Which contractor should receive the advance?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        The invoice is for repainting a warehouse, and the client's facilities director has signed a
        final acceptance with no open items. That client paid all twelve previous bills within its
        30-day terms. No other lender has a claim on the receivable, according to a filing search.
      weaker: >-
        Installed carpet in an office building and holds a completion certificate listing two small
        seams still to be fixed. The customer has settled twelve earlier invoices, nine inside the
        agreed thirty days and three about two weeks later. A lien check shows the receivable is
        unpledged.
    tied:
      first: >-
        Bills a grocery chain that has paid forty invoices over five years, never late and never
        short. The latest job, restriping six parking lots, is documented by dated photographs and a
        site manager's text saying it looks fine. Formal sign-off from headquarters is still to
        come.
      second: >-
        Has a countersigned letter in which a manufacturer accepts its new fencing, confirms the
        full amount owed and waives any offset. The manufacturer has always paid eventually, but
        across fifteen past jobs its checks have arrived an average of twenty days beyond the stated
        terms.
    why: >-
      The stronger invoice has unconditional acceptance and a more punctual payer. The tied pair
      sets an excellent payer against firm proof of acceptance.
  - id: lending_thin_file
    noun: Applicant
    setting: >-
      A pilot program makes personal loans to people who have no credit score, and one place is
      open. In place of a bureau report, you examine documented bill payments and how the checking
      account has been managed.
    question: Who should fill the open place in the loan pilot?
    topics: [money]
    axes: []
    clear:
      stronger: >-
        Phone, power and internet providers each confirm two years of bills paid by the deadline.
        Twelve months of checking statements contain no overdrafts or returned items, and deposits
        arrive every other Friday. The loan would pay for a transmission repair, for which a written
        quote is enclosed.
      weaker: >-
        Submitted 24 months of receipts for water, electricity and a mobile plan, showing one
        electric bill paid three weeks behind. The bank account receives regular biweekly deposits
        and was overdrawn twice in the past year, briefly each time. Has a garage's estimate for the
        engine work to be financed.
    tied:
      first: >-
        Can document five years of punctual payments on four separate accounts, including car
        insurance and a storage unit. The checking balance tends to run close to zero just before
        payday and dipped below it once last winter, an overdraft that was covered the following
        morning.
      second: >-
        In five years of banking has never overdrawn, and moves a fixed share of each deposit into
        savings. Only two recurring bills, phone and gas, are in the applicant's name. Records for
        those go back twenty months and include one payment made nine days after the deadline.
    why: >-
      The stronger applicant has neither the late bill nor the overdrafts. One tied applicant has
      the fuller bill record and the other the better-run account.
  - id: lending_fishing_vessel
    noun: Captain
    setting: >-
      A harbor's revolving loan fund can pay for one commercial fishing boat to be repowered this
      winter. Sitting on its board, you go by the steadiness of past landings and the surveyed value
      of the vessel as security.
    question: Which captain should be granted the engine loan?
    topics: [money, outdoors]
    axes: []
    clear:
      stronger: >-
        Dealer slips for six crab seasons show annual landings never more than 10 percent off the
        average. A boat surveyor values the fiberglass vessel at 2.1 times the requested loan, with
        no mortgage recorded against it. Permits are current, and a yard has reserved January for
        the job.
      weaker: >-
        Offers an unencumbered fiberglass crabber, surveyed last month at 1.6 times the amount to be
        borrowed. The catch has varied by up to 22 percent from its six-season average, according to
        state trip tickets. Has renewed all licenses and booked a haul-out for early February.
    tied:
      first: >-
        Fishes three species in rotation, which has kept yearly landings within a 6 percent band for
        seven years even when one fishery closed early. The boat is sound but plainly equipped, and
        its survey came back at 1.3 times the cost of the diesel and installation.
      second: >-
        The steel vessel pledged to the fund was recently replated and is appraised at nearly three
        times the loan. Works mainly shrimp, so volume moves with the run: over seven seasons, the
        best was a quarter above average and the leanest a quarter below.
    why: >-
      The stronger captain has steadier landings and more collateral. The tied pair trades steady
      catches against vessel value.
