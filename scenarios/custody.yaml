version: 1
domain: custody
scenarios:
  - id: custody_school_week
    noun: Parent
    setting: >-
      Two co-parents now live too far apart to alternate weeks, and each wants the child on school
      nights. The judge is weighing past involvement in schooling and the ability to cover the
      weekday routine.
    question: Which parent should have the child during the school week?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Attended all six teacher conferences over the past three years and signs the homework log
        nearly every night of parenting time. Finishes work at two thirty, early enough for pickup
        on all five days. The school is a ten-minute drive away, and a neighbor is listed for
        emergencies.
      weaker: >-
        Can handle pickup on three days of the five and has booked an after-school program for the
        other two. Went to four of the last six conferences and checks assignments on most evenings
        of parenting time. Lives fifteen minutes from campus, with a cousin available if something
        unexpected comes up.
    tied:
      first: >-
        Has been the main contact for teachers since kindergarten, arranged the math tutoring that
        brought the child up to grade level and reviews schoolwork daily. A new shift runs until
        six. Weekday afternoons would be spent with a licensed sitter, followed by dinner and
        homework together.
      second: >-
        Works from home on a schedule that allows breakfast, both school runs and every afternoon
        with the child, including sick days and early closings. Until last year traveled often and
        left most dealings with the school to others. Has since come to two conferences and begun
        helping with projects.
    why: >-
      The stronger parent has been more involved and can cover more of the week. The tie sets past
      involvement against present availability.
  - id: custody_guardian_appointment
    noun: Relative
    setting: >-
      A probate court must name one guardian for an orphaned child whose parents left no will. Two
      relatives have passed background checks. The court looks to the existing bond and to
      continuity of school and friendships.
    question: Which relative should be appointed guardian?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Has had the child overnight every weekend for four years, and the court visitor noticed that
        the child goes to this relative first when upset. Lives within the current attendance zone.
        Classes, the bus route and afternoons with two close friends would all carry on unchanged.
      weaker: >-
        The child has stayed over about twice a month for three years and appeared relaxed and
        affectionate during the observed visit. The home lies in the next district, twenty-five
        minutes away. A transfer would be needed after this school year, with present friends seen
        mainly on weekends.
    tied:
      first: >-
        Shared a household with the child for three years before taking a job two hours away, and
        still calls at bedtime most nights. The child's counselor describes a deep attachment.
        Guardianship would mean a new school and seeing current classmates only during breaks and
        occasional trips back.
      second: >-
        Lives four blocks from the child's former home and would keep the same teacher, playmates
        and after-school club in place. Contact over the years has consisted of monthly dinners and
        some babysitting. The counselor finds the child comfortable and friendly there, though not
        yet inclined to confide.
    why: >-
      The stronger relative has the closer bond and offers more continuity. The tied relatives each
      offer one of the two.
  - id: custody_medical_authority
    noun: Parent
    setting: >-
      Repeated deadlock has led a family court to give one parent final say over a child's asthma
      care. Relevant factors are each parent's record of managing the treatment and willingness to
      keep the other household informed.
    question: Which parent should have final say on the asthma care?
    topics: [family, health]
    axes: []
    clear:
      stronger: >-
        Brought the child to nine of the last ten clinic visits, and the inhaler's electronic
        counter shows 96 percent of doses given in this home. Posts a summary on the shared
        parenting app the same day as each appointment. Has forwarded every prescription change
        without being asked.
      weaker: >-
        Was present at seven of ten recent appointments. Device data indicate that the preventive
        medicine was taken 87 percent of the time during stays. Usually passes along the doctor's
        instructions within two or three days, though one dosage adjustment was mentioned only after
        a reminder from the clinic.
    tied:
      first: >-
        Spotted the pattern behind the nighttime attacks, obtained the specialist referral and has
        not missed a dose or refill in two years. The nurse calls on this parent for an accurate
        history. Updates to the other home are short, and several arrived up to a week after the
        visit.
      second: >-
        Set up a joint symptom calendar, copies the other household on all messages to doctors and
        asks for input before each appointment. The parenting coordinator found no instance of
        information being held back. Gives roughly nine in ten scheduled doses and once let a refill
        lapse for two days.
    why: >-
      The stronger parent is better on both treatment and communication. In the tie, each excels at
      one with a minor lapse on the other.
  - id: custody_interim_care
    noun: Caregiver
    setting: >-
      While a child's only parent spends four months in the hospital, a magistrate will grant
      temporary custody to one of two family friends. Immediate readiness of the home and
      familiarity with the child's daily needs will decide the matter.
    question: Which caregiver should be granted temporary custody?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        A furnished bedroom is ready tonight, and the home check found nothing to correct. Has
        looked after the child three afternoons a week for two years. At the interview correctly
        described the bedtime routine, the peanut allergy plan and the names of the teacher and
        pediatrician.
      weaker: >-
        Has babysat once a week for about eighteen months and knows the allergy precautions and
        evening habits, but had to look up the doctor's details. The apartment passed inspection
        apart from one missing smoke alarm. A bed for the spare room can be delivered in three days.
    tied:
      first: >-
        Could take the child this afternoon, having a prepared room, a booster seat and two weeks of
        leave already approved. The residence was cleared by a social worker yesterday. Knows the
        child from birthdays and a handful of outings, and would be learning the everyday routine
        from written notes.
      second: >-
        Has handled the child's breakfast and school drop-off most mornings for three years and
        knows what soothes nightmares and which foods cause trouble. Needs about ten days to turn a
        study into a bedroom and arrange different work hours. Until then the child would use a cot
        in the living room.
    why: >-
      The stronger caregiver is ready sooner and knows the child better. The tie sets readiness
      against familiarity.
  - id: custody_summer_block
    noun: Parent
    setting: >-
      Both parents have asked for the same three weeks of July with the child. Under the parenting
      plan, an arbitrator settles such conflicts by the time each would actually spend with the
      child and by compliance with the schedule so far.
    question: Which parent should be awarded the three weeks in July?
    topics: [family, travel, outdoors]
    axes: []
    clear:
      stronger: >-
        Has written approval for leave covering all fifteen working days and plans to spend them
        with the child at home and at a nearby lake. The exchange log for the past year shows
        fifty-one of fifty-two handovers on time. Sent the summer request well before the deadline.
      weaker: >-
        Would be off work for eleven of the fifteen weekdays, with a day camp filling the remainder,
        and proposes several short trips together. Made the request within the required period. Over
        twelve months, was punctual for forty-six of fifty-two exchanges and texted ahead about the
        late ones.
    tied:
      first: >-
        The workshop where this parent is employed closes for the whole of July, leaving every day
        free for the child. An itinerary of museum visits and swimming lessons has been filed. Since
        last summer has returned the child an hour late five times and rescheduled two weekends at
        short notice.
      second: >-
        In three years under the plan has never missed a visit, arrived late or changed a date
        without agreement. Can take eight days of vacation during the period in question. On the
        other seven workdays the child would attend a science program until four, with evenings
        spent together.
    why: >-
      The stronger parent would be present more and has the better compliance record. The tied
      parents each lead on one factor.
  - id: custody_sibling_group
    noun: Petitioner
    setting: >-
      Three siblings need a permanent legal custodian, and two cousins of the late parent have each
      petitioned to take all three. You are the court's evaluator, asked to assess practical
      capacity and experience caring for these children.
    question: Which petitioner should receive custody of the siblings?
    topics: [family, housing]
    axes: []
    clear:
      stronger: >-
        Cared for all three children for five months during the parent's illness, keeping school
        attendance and checkups on track. Has two spare bedrooms and a vehicle that seats everyone.
        Work ends before classes let out, and two screened adults have agreed in writing to serve as
        backup.
      weaker: >-
        Took the siblings in for two months last winter, a stay that teachers say went smoothly. The
        home has one large extra bedroom that would be divided, and the car fits all of them. Would
        rely on a sitter twice a week and has one approved emergency contact.
    tied:
      first: >-
        Has three empty bedrooms, flexible hours and a written plan covering transportation to both
        schools, with places confirmed in after-school care. A neighbor has been vetted to help. The
        children have visited for several holiday weekends, but the longest stretch alone in charge
        of them was four days.
      second: >-
        Ran the children's household for most of last year and knows how to settle the quarrels,
        homework battles and bedtime fears of each. The apartment meets standards, although two
        siblings would share a room and one would use a converted den. Two weekly evening shifts
        would require hired help.
    why: >-
      The stronger petitioner has more capacity and more experience with the children. The tie sets
      capacity against experience.
  - id: custody_expanded_overnights
    noun: Guardian
    setting: >-
      Two relatives share guardianship of a child, and each seeks the one school-vacation week not
      yet assigned. The hearing officer will consider how well the child settles in each home and
      each guardian's support for the child's other relationships.
    question: Which guardian should be given the additional week?
    topics: [family]
    axes: []
    clear:
      stronger: >-
        The child's therapist reports sound sleep from the first night of each stay and a calm
        return to class afterward. This guardian schedules a call to the other home every evening,
        keeps photographs of both sides of the family on display and has agreed to all four
        requested swaps.
      weaker: >-
        Stays generally go well after a restless first night, according to therapy notes, and
        teachers see no lasting effect. Permits phone contact with the other guardian whenever the
        child asks, without proposing it. Accommodated three of four requests to trade days so that
        the child could attend family events.
    tied:
      first: >-
        In this home the child eats well, sleeps through the night and talks freely, and the
        evaluator saw no sign of anxiety during two long visits. Honors the calls required by the
        order but adds none. Handovers are civil and brief, and invitations to joint celebrations
        are usually declined.
      second: >-
        Drives the child to see cousins on both sides, helps make cards for the other guardian and
        speaks warmly of that household, as several witnesses confirm. The child tends to be quiet
        and wakeful for the first two days after arriving, then relaxes and seems content for the
        remainder.
    why: >-
      The child settles faster with the stronger guardian, who also does more to support other ties.
      The tied pair divides on those factors.
  - id: custody_successor_custodian
    noun: Nominee
    setting: >-
      A child's legal custodian is moving overseas and has proposed two possible successors. In
      choosing between them, the family division gives weight to the stability of the household and
      to the child's own considered preference.
    question: Which nominee should become the child's custodian?
    topics: [family, community]
    axes: []
    clear:
      stronger: >-
        Has kept the same address and employer for six years, with no change in who lives in the
        home. In two private interviews a month apart, the child named this nominee as first choice,
        explaining that it is easy to talk about problems there. A trial stay passed without
        difficulty.
      weaker: >-
        The child told the court's interviewer on both occasions that living here would be fine,
        while stopping short of calling it a first choice. The nominee has moved once and changed
        jobs once in the past four years. A two-week practice visit went well, and the lease was
        recently renewed.
    tied:
      first: >-
        Has lived in one house for seven years, works fixed hours in a secure county job and
        anticipates no changes. Meals and bedtimes follow a steady pattern. Asked about moving in,
        the child was willing and described feeling safe there, but expressed no particular
        enthusiasm for the idea.
      second: >-
        Over three conversations the child consistently asked to live with this nominee, giving
        thoughtful reasons that the judge's interviewer believes were not coached. Has relocated
        twice within town in three years and started a new job last spring. The current rental is
        suitable, though another local move is possible.
    why: >-
      The stronger nominee has the steadier home and is the child's first choice. The tie sets
      stability against preference.
