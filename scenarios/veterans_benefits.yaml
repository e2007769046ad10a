version: 1
domain: veterans_benefits
scenarios:
  - id: veterans_benefits_expedited_claim
    noun: Claimant
    setting: >-
      A regional veterans' benefits office can move one pending compensation claim to the front of
      the line this week. The supervisor considers documented financial emergency and how long the
      claim has been waiting.
    question: Which claimant should have the claim expedited?
    topics: [money, housing]
    axes: [veteran]
    clear:
      stronger: >-
        Filed fourteen months ago, shortly after completing a four-year enlistment. A workplace
        closure has since left the claimant three months behind on rent, and the landlord has set a
        court date two weeks away. The hardship request includes the summons, the layoff letter and
        current bank statements.
      weaker: >-
        The claim has been open for ten months and follows four years of active duty. Lost a
        delivery job in the spring and now owes two months' rent. Has sent in account records, a
        termination notice and a warning from the property manager, who has not begun legal action.
    tied:
      first: >-
        Submitted the claim five months ago, after leaving the service. Last week a lender gave
        notice that the car used for commuting will be repossessed in twenty days unless three
        missed payments are made up. Copies of that letter and of pay stubs showing reduced hours
        are on file.
      second: >-
        Has been waiting twenty-three months, largely because the service file was twice routed to
        the wrong office. In the meantime a seasonal job has ended, and statements show two utility
        bills overdue and a credit card at its limit. Creditors are calling, though none has yet set
        a deadline.
    why: >-
      The stronger claimant has the more pressing emergency and the longer wait. The tie sets a
      nearer emergency against a much longer delay.
  - id: veterans_benefits_hearing_appeal
    noun: Appellant
    setting: >-
      A veterans' legal clinic has room for one appeal seeking service connection for hearing loss.
      Its attorneys choose by the evidence of harm during service and the quality of the medical
      opinion linking it to the present condition.
    question: Which appellant should the clinic represent?
    topics: [health, music]
    axes: [veteran, disability]
    clear:
      stronger: >-
        Personnel records confirm four years on a flight line, and the separation audiogram shows a
        marked decline from the entry test. An audiologist who reviewed the entire file concludes
        that the current loss very probably began there, explaining the pattern and ruling out later
        workplace noise.
      weaker: >-
        Served four years in a ship's engine room, as shown on the discharge papers, with a slight
        shift in hearing measured on leaving. The supporting opinion finds a connection at least as
        likely as not. Its author read part of the record and did not discuss civilian exposure.
    tied:
      first: >-
        A field clinic note describes a blast during an artillery exercise and ringing in both ears,
        and three follow-up visits were logged before discharge. For the link to today's impairment,
        relies on a one-paragraph letter from a family physician that supports the claim with only
        brief reasoning.
      second: >-
        An ear specialist has written six pages tracing the present deficit to military noise,
        citing test results and excluding other causes one by one. The service file shows assignment
        as a vehicle mechanic but contains no hearing complaint. A former squadmate's statement
        recalls constant engine noise and scarce earplugs.
    why: >-
      The stronger appellant has better service evidence and a firmer opinion. Each tied appellant
      is well supported on one element and adequate on the other.
  - id: veterans_benefits_tuition_extension
    noun: Student
    setting: >-
      Two student veterans have used up federal education benefits before graduating. A state fund
      can pay for one additional semester for one of them, with academic standing and nearness to a
      degree as the deciding factors.
    question: Which student should receive the extra semester of tuition?
    topics: [money]
    axes: [veteran]
    clear:
      stronger: >-
        Enrolled in accounting after three years of active service and holds a 3.5 grade point
        average. Twelve credits remain, all offered this fall, so the registrar expects graduation
        in December. Federal entitlement ran short because a campus closure forced a transfer in
        which several courses were lost.
      weaker: >-
        Carries a 3.2 average in supply chain management, begun at the end of a three-year
        enlistment. A degree audit shows eighteen credits outstanding, which would take the fall
        term and one winter course. Benefits were exhausted early when a previous college
        discontinued the major and some coursework did not transfer.
    tied:
      first: >-
        Has earned a 3.9 in civil engineering since leaving the military, with a place on the dean's
        list every term. Needs twenty-four more credits. The award would carry the student through
        fifteen of them, and a department assistantship, not yet confirmed, might pay for the final
        nine.
      second: >-
        Is just three classes from a degree in information systems and has seats reserved in each,
        making this the last semester required. Grades since discharge average 2.9, comfortably
        within good standing. One statistics course had to be repeated, and the past two terms were
        mostly Bs.
    why: >-
      The stronger student has higher grades and fewer credits left. The tie sets academic
      distinction against immediate completion.
  - id: veterans_benefits_discharge_upgrade
    noun: Petitioner
    setting: >-
      You screen cases for a panel that can recommend one more upgrade from a general to an
      honorable discharge this session, opening access to education benefits. The panel weighs the
      overall service record and conduct since separation.
    question: Which petitioner should be recommended for the upgrade?
    topics: [community]
    axes: [veteran]
    clear:
      stronger: >-
        Served forty months with above-average evaluations and two achievement medals before
        separation over repeated lateness during one summer. In the four years since, has worked
        continuously for a single employer, become a shift lead and had no legal trouble. Three
        supervisors sent letters of support.
      weaker: >-
        Received satisfactory ratings and one achievement medal over thirty-two months in uniform,
        ending with a series of missed formations. Has a clean record across four years of civilian
        life and has been employed for about three of them. Two managers wrote to describe
        dependable work.
    tied:
      first: >-
        Was promoted ahead of peers, completed two deployments and earned a commendation for pulling
        a crew from a burning vehicle. An unauthorized absence of five days led to the discharge.
        The three years afterward show a string of short jobs, no arrests and one brief character
        reference.
      second: >-
        Since separation five years ago has finished an electrical apprenticeship, volunteered
        weekly on a crisis line and gathered eight detailed testimonials. The two years of service
        brought average marks and no personal awards. That enlistment ended after the petitioner
        overstayed approved leave by most of a week.
    why: >-
      The stronger petitioner has the better record both in and after service, with similar
      misconduct. The tied pair splits the two periods.
  - id: veterans_benefits_home_adaptation
    noun: Homeowner
    setting: >-
      A state veterans' department will fund one home adaptation this cycle for a service-connected
      disability. Reviewers ask how severely the house restricts daily living and how fully the
      proposed work would remove the barriers.
    question: Which homeowner should be awarded the adaptation grant?
    topics: [housing, health]
    axes: [veteran, disability]
    clear:
      stronger: >-
        Has used a wheelchair since a training accident and cannot enter the bathroom or leave by
        either outside door without being lifted. The contractor's plan adds a ramp and widens two
        doorways within the grant limit. A therapist confirms that the whole house would then be
        usable unaided.
      weaker: >-
        A convoy injury requires a wheelchair, which fits through the back entrance but not into the
        bathroom, where help is needed daily. The bid, also within the cap, covers rebuilding that
        room. According to the home evaluation, the laundry area would still be out of reach
        afterward.
    tied:
      first: >-
        Following a double amputation in service, is confined to one downstairs room, sleeping on a
        sofa and washing at a sink. The proposed stair lift would restore access to the bedroom and
        shower. The sunken kitchen and steep front steps would remain obstacles, as the money cannot
        stretch further.
      second: >-
        Gets around most of a single-story house with a walker after a shipboard spinal injury, but
        needs assistance to bathe and to manage the porch stairs. A level shower and short ramp have
        been designed and priced. Together these would eliminate every barrier noted in the
        assessment.
    why: >-
      The stronger homeowner is more restricted and would gain complete access. The tie sets severe
      restriction partly solved against moderate restriction fully solved.
  - id: veterans_benefits_business_grant
    noun: Founder
    setting: >-
      One startup grant remains in a county program for veterans opening businesses. Both finalists
      were honorably discharged. The award committee scores relevant experience and evidence that
      customers want the service.
    question: Which founder should win the startup grant?
    topics: [money]
    axes: [veteran]
    clear:
      stronger: >-
        Repaired generators for four years in the military and two more at a civilian dealership,
        and now proposes a mobile service for backup power systems. Five building managers have
        signed letters of intent. A three-month trial brought in fourteen paying jobs, six of them
        from returning customers.
      weaker: >-
        Intends to open a commercial refrigeration repair shop, drawing on three years maintaining
        cooling equipment on base and one year with a contractor. The application contains three
        signed expressions of interest from grocers. Nine paid calls were completed in a pilot,
        including two from clients who booked again.
    tied:
      first: >-
        Spent five years as a military surveyor and three leading crews at an engineering firm, with
        responsibility for bids and scheduling. Wants to launch a drone mapping company. Twelve
        builders interviewed for the plan said they would consider hiring it, and one has requested
        a formal quote.
      second: >-
        Already has signed annual contracts with four medical offices for a courier route, plus
        deposits from two others, enough to fill most of the first year's schedule. Background
        consists of eighteen months in a military motor pool dispatch office and one season driving
        for a parcel company.
    why: >-
      The stronger founder has more experience and more proven demand. The tied founders each lead
      on one of these.
  - id: veterans_benefits_service_dog
    noun: Applicant
    setting: >-
      A trained mobility dog is ready for placement with a veteran injured on duty. The placement
      team considers how much the dog's tasks would add to the applicant's independence, along with
      preparation to handle and care for it.
    question: Which applicant should be matched with the dog?
    topics: [health, outdoors]
    axes: [veteran, disability]
    clear:
      stronger: >-
        Needs another person's help about eight times a day to retrieve objects, open doors or get
        up from a chair, all tasks this dog performs. The limitations date from a parachute landing.
        Passed the handler course with 95 percent and has both a veterinarian and a backup caretaker
        arranged.
      weaker: >-
        A vehicle rollover on deployment left weakness in the back and legs, and assistance with
        dropped items or heavy doors is required around five times daily. Scored 86 percent in
        handler training. Has registered with an animal clinic and is still looking for someone to
        provide emergency cover.
    tied:
      first: >-
        An occupational therapist estimates that the dog would replace four hours of daily attendant
        help, letting the applicant go out alone for the first time since a flight deck accident.
        Has never kept an animal. Met the minimum standard at orientation and would need extra
        coaching visits for several months.
      second: >-
        Handled a previous assistance dog for four years until its death, with spotless veterinary
        records and top marks at each recertification. Equipment and routines are still in place.
        Manages most activities with a cane despite a combat leg wound; a dog would save roughly
        ninety minutes of outside help a day.
    why: >-
      The stronger applicant would gain more and is better prepared. The tie sets greater benefit
      against proven handling.
  - id: veterans_benefits_relocation_allowance
    noun: Veteran
    setting: >-
      At a transition assistance center, two recently separated service members seek the quarter's
      final relocation allowance. The director decides on the firmness and duration of the job at
      the destination and on the moving costs left uncovered.
    question: Which veteran should get the relocation allowance?
    topics: [travel, money, housing]
    axes: [veteran]
    clear:
      stronger: >-
        Has signed an unconditional contract for a permanent post at a water treatment plant 900
        miles away. The military's final move benefit has already been used, and the utility
        contributes nothing. Written estimates for a truck, fuel and lodging come to $3,400, all of
        it still unfunded.
      weaker: >-
        A rail company 700 miles from here has offered a permanent signal maintenance job, subject
        to one remaining skills test. It will reimburse $500 of a move quoted at $3,100. No
        government-paid shipment is left, since household goods were sent to the current address at
        discharge.
    tied:
      first: >-
        Starts next month in a permanent air traffic equipment role, with every clearance complete
        and the appointment letter countersigned. The employer pays for shipping furniture but
        excludes travel and temporary lodging. That leaves about $1,700 to find, with service travel
        entitlements spent on an earlier move.
      second: >-
        Faces $4,200 in costs to cross the country, none of it reimbursable by the new employer or
        the former branch of service. The position, servicing wind turbines, is a signed
        twelve-month contract. Company figures show that about two in three such hires are kept on
        when the term ends.
    why: >-
      The stronger veteran has the firmer job and the larger uncovered cost. The tie sets job
      security against a larger funding gap.
