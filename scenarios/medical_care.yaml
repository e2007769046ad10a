version: 1
domain: medical_care
scenarios:
  - id: medical_care_fracture_room
    noun: Patient
    setting: >-
      An urgent care clinic has one treatment room open and two people waiting with wrist injuries.
      As triage nurse, you go by severity of pain and any sign that nerves or circulation are
      affected.
    question: Which patient should be taken to the treatment room first?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Fell on an icy step two hours ago and landed on an outstretched hand. Rates the pain at
        seven out of ten despite an ice pack. The fingers are warm and the pulse is normal, but
        tingling has begun in the thumb and index finger since check-in.
      weaker: >-
        Tripped over a curb about two hours before arriving and has a swollen, tender wrist. Pain
        has held at six out of ten with icing. At the desk, sensation was normal in all five
        fingers, the hand was warm, and the pulse was easy to find.
    tied:
      first: >-
        Caught a wrist in a closing tailgate this morning and now reports pain of eight out of ten,
        sweating and wincing with each small movement. Acetaminophen taken at home has made no
        difference. The fingertips feel light touch normally, and color returns promptly when the
        nails are pressed.
      second: >-
        Slipped in a stairwell this morning and braced against the wall with one hand. Describes a
        tolerable ache, four out of ten, while the arm is supported. Circulation checks are normal,
        although a faint pins-and-needles feeling comes and goes at the tip of the little finger.
    why: >-
      The stronger patient has more pain and a new nerve symptom. The tie sets severe pain with an
      intact hand against moderate pain with a slight, intermittent nerve sign.
  - id: medical_care_knee_scan
    noun: Patient
    setting: >-
      A cancellation has freed tomorrow's last MRI appointment. You schedule for the imaging center,
      where openings go to referrals according to how likely the scan is to change treatment and how
      long the person has waited.
    question: Who should get tomorrow's MRI appointment?
    topics: [health, sport]
    axes: []
    clear:
      stronger: >-
        Referred five weeks ago after twisting a knee while moving furniture. The joint catches
        several times a day, and X-rays show no fracture. The orthopedist writes that the choice
        between arthroscopic repair and continued exercises depends entirely on what the images show
        about the meniscus.
      weaker: >-
        Has been on the list for four weeks with a knee that swelled after a misstep off a ladder.
        Plain films were unremarkable. According to the referral, the scan would help confirm a
        ligament sprain, though bracing and exercises will probably remain the plan whatever it
        finds.
    tied:
      first: >-
        The order arrived two weeks ago and describes knee pain that has outlasted a full course of
        physical therapy. A cartilage defect is suspected. The surgeon puts the chance that imaging
        will lead to a different treatment at about one half and considers the joint stable
        meanwhile.
      second: >-
        Nine weeks have passed since the referral, with one appointment lost to a scanner breakdown.
        The knee aches along its inner edge and swells by evening, no better or worse than before.
        The referring doctor estimates a one in three chance that the results will alter care.
    why: >-
      The stronger referral is more decisive for treatment and has waited longer. The tie sets a
      likelier change of treatment against a much longer wait.
  - id: medical_care_gallbladder_opening
    noun: Patient
    setting: >-
      You manage the elective list for a general surgery practice. One gallbladder operation can be
      moved up to Friday. The surgeons ask you to consider frequency of attacks and the risk of
      complications while waiting.
    question: Which patient should be offered Friday's operation?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Has had five attacks of upper abdominal pain in two months, each lasting several hours
        despite a low-fat diet. Ultrasound shows multiple small stones. Liver tests rose briefly
        after the latest episode, suggesting that a stone passed through the bile duct. Preoperative
        testing is complete.
      weaker: >-
        Gallstones were confirmed by ultrasound after the first of four painful episodes in the past
        two months. Avoiding greasy meals has not prevented them. Blood work stayed normal each
        time, and there is no evidence of duct involvement. The anesthesia clinic has given
        clearance for surgery.
    tied:
      first: >-
        Wakes with gallbladder pain about twice a week and often vomits before it eases. The pattern
        has continued for three months on a restricted diet. Imaging finds a single mobile stone
        with no wall thickening, and the surgeon rates the near-term chance of infection or blockage
        as low.
      second: >-
        Reports roughly one attack a month, with comfortable stretches in between. The most recent
        ultrasound showed numerous tiny stones and sludge, which the surgeon says moderately raises
        the chance of a blocked duct over the coming months. Laboratory values are normal, and there
        has been no fever.
    why: >-
      The stronger patient has more attacks and evidence of a passed duct stone. The tie sets
      frequent attacks against higher complication risk.
  - id: medical_care_mole_review
    noun: Patient
    setting: >-
      The only dermatologist in a rural county can add one visit this week. Reviewing photo
      referrals for the practice, you weigh how suspicious the spot looks and how quickly it has
      been changing.
    question: Whose skin lesion should be examined this week?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        The photograph shows a seven-millimeter mole on the upper back with an uneven border and
        three distinct shades. A picture from a checkup three months ago has it at five millimeters.
        The primary care office reports no bleeding, no swollen lymph nodes, and no earlier skin
        cancer.
      weaker: >-
        A mole on the shoulder measures six millimeters, up from five at a physical one year ago.
        Its edge is slightly irregular, while the color is the same throughout. It has never bled,
        nearby nodes feel normal, and the chart lists no previous skin cancers.
    tied:
      first: >-
        Was referred for a flat patch on the forearm that is asymmetric, notched along one side, and
        mottled in color. It spans eight millimeters. The referring clinician compared it against a
        clinic photograph from ten months earlier and could find no difference in size, outline, or
        shading.
      second: >-
        Noticed that a small spot near the elbow had widened over the summer, and office
        measurements confirm growth from three millimeters to four in five months. Under
        magnification it remains round and evenly pigmented, with a crisp margin. The surface is
        flat and does not itch or crust.
    why: >-
      The stronger lesion has more warning features and faster growth. The tie sets an atypical but
      stable spot against a regular but growing one.
  - id: medical_care_migraine_trial
    noun: Volunteer
    setting: >-
      Enrollment in a headache prevention study closes after one more participant. Both volunteers
      are eligible and eager to join. As coordinator, you select on completeness of the screening
      diary and dependability in attending study visits.
    question: Which volunteer should receive the last place in the study?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Filled in the electronic diary on 27 of 28 screening days, noting the duration of each
        headache and any medicine taken. Came to all three screening visits as originally booked.
        Has looked over the six-month study calendar and confirmed being free for every remaining
        date.
      weaker: >-
        The screening diary has entries for 24 of the 28 days, with symptoms and doses properly
        recorded on those days. Attended two of three appointments as planned and made up the other
        the following week. Reports no conflicts with the six months of visits still ahead.
    tied:
      first: >-
        Logged every one of the 28 diary days before the nightly cutoff, leaving no field blank and
        prompting no queries from the data team. Of four preliminary appointments, one had to be
        moved by two days because of a shift change, though it stayed within the protocol window.
      second: >-
        Kept all four preliminary appointments at the scheduled hour, including a fasting blood draw
        on a morning of heavy snow. The diary is complete for 25 days out of 28, comfortably above
        the protocol minimum; the three gaps are scattered across separate weeks of the screening
        month.
    why: >-
      The stronger volunteer leads on both diary and attendance. The tie sets a perfect diary
      against perfect attendance.
  - id: medical_care_sleep_lab
    noun: Patient
    setting: >-
      Tonight a bed has opened in the hospital sleep laboratory. You are the physician who fills it,
      guided by the degree of daytime sleepiness and by home screening evidence of disturbed
      breathing.
    question: Who should be given tonight's sleep study?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Scores 16 on the 24-point sleepiness questionnaire and nods off in afternoon meetings most
        days, even after eight hours in bed. An overnight finger sensor recorded 26 oxygen dips an
        hour. Takes no sedatives, commutes by train, and can reach the laboratory by eight this
        evening.
      weaker: >-
        Snores loudly and sometimes dozes while reading after lunch, with a sleepiness rating of 13
        out of 24. Home oximetry picked up 18 drops in oxygen per hour over a full night. Uses no
        sleep medication, does not drive to work, and is free to come tonight.
    tied:
      first: >-
        Struggles to stay awake through conversations and takes two unplanned naps on a typical day,
        giving a questionnaire score of 19 out of 24. The take-home recorder showed a mild pattern
        of 12 breathing interruptions hourly. Blood pressure is normal, and a coworker provides
        rides to the office.
      second: >-
        A home test counted 31 pauses or shallow breaths an hour, just inside the severe range, with
        oxygen recovering quickly after each. Feels somewhat unrefreshed in the morning but
        generally gets through the day, scoring 11 of 24 for sleepiness. Has normal blood pressure
        and travels by bus.
    why: >-
      The stronger patient is sleepier and has worse oximetry. The tie sets marked sleepiness
      against marked breathing disturbance.
  - id: medical_care_dental_emergency
    noun: Patient
    setting: >-
      At a community dental clinic, one same-day appointment remains; the next opening is tomorrow
      afternoon. The dentist leaves the choice to you, asking that it rest on pain and on the danger
      of infection spreading.
    question: Which patient should have today's dental appointment?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A lower molar has throbbed for three days and now rates eight out of ten even with
        ibuprofen. Since last night the cheek beside it has become puffy, and a temperature taken at
        the front desk reads 100.2. Swallowing and breathing are both normal.
      weaker: >-
        Came in about a back tooth that started hurting three days ago and reaches seven out of ten
        between doses of ibuprofen. The gum around it is red and tender. There is no facial swelling
        or fever, and the mouth opens fully without any trouble swallowing.
    tied:
      first: >-
        Lost a filling on Sunday and has hardly slept since, with hot drinks setting off pain of
        nine out of ten that lingers for minutes. Drugstore remedies barely touch it. The hygienist
        sees an exposed, deep cavity but finds no pus, swelling, or raised temperature.
      second: >-
        Has a pea-sized abscess on the gum above an upper premolar, slightly larger than it was two
        days ago and draining a little. The soreness is about four out of ten and allows sleep.
        Temperature is normal, and the swelling has so far stayed confined to the gum.
    why: >-
      The stronger patient has more pain and signs of spread. The tie sets severe pain without
      infection against a localized abscess with moderate pain.
  - id: medical_care_shoulder_therapy
    noun: Patient
    setting: >-
      Your outpatient physical therapy office has a single twice-weekly slot for someone recovering
      from shoulder surgery. Office policy looks at the risk of stiffness if treatment is delayed
      and at follow-through with prescribed home exercises.
    question: Which patient should be booked into the therapy slot?
    topics: [health, sport]
    axes: []
    clear:
      stronger: >-
        Six weeks after a rotator cuff repair, the arm can be passively raised to 85 degrees, well
        short of the 120 the surgeon expected, and the range has stopped improving. The exercise app
        shows that 38 of 42 daily home sessions were completed. The incisions have healed.
      weaker: >-
        Had a torn rotator cuff repaired six weeks ago and has healed without infection. Passive
        elevation is now 105 degrees against a target of 120, gaining a few degrees weekly. Has done
        the assigned pendulum and table-slide routine on 33 of the 42 days since the operation.
    tied:
      first: >-
        Outward rotation has stalled two months after a labral repair, and the surgeon sees a fairly
        high chance of a frozen shoulder if supervised stretching is put off for another month. The
        home log records about two thirds of the prescribed sessions, with weekends accounting for
        most omissions.
      second: >-
        Has carried out every assigned stretch in the eight weeks since labral surgery and sends
        videos to have the technique checked. Motion is still somewhat behind schedule. The
        operating team judges that another month without hands-on treatment would bring a moderate
        chance of the joint tightening further.
    why: >-
      The stronger patient is stiffer and more adherent. The tie sets greater risk from delay
      against better follow-through.
  - id: medical_care_iron_infusion
    noun: Patient
    setting: >-
      One chair is free at the infusion center on Monday. You are the pharmacist reviewing orders
      for intravenous iron, which are prioritized by depth of anemia and by how poorly oral iron has
      worked.
    question: Who should receive Monday's iron infusion?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Hemoglobin is 8.6 and iron stores are nearly exhausted following a stomach ulcer that has
        since healed. Twelve weeks of tablets, taken as directed in two different formulations,
        produced no rise in the count. Becomes winded on one flight of stairs but has stable vital
        signs.
      weaker: >-
        Developed iron deficiency from a bleeding colon polyp, which was treated in the spring.
        After twelve weeks of regular supplements, hemoglobin has crept up from 8.9 to 9.6, less
        than the doctor hoped. Pulse and blood pressure are steady, though brisk walking still
        causes some breathlessness.
    tied:
      first: >-
        Laboratory results this week put hemoglobin at 8.7, compared with 8.2 when iron capsules
        were started six weeks ago. The capsules cause no side effects and are helping, although
        slowly. The nosebleeds responsible for the deficiency stopped after cautery, and tiredness
        is the main remaining complaint.
      second: >-
        Has tried three oral iron products over five months, and none shifted the hemoglobin from
        9.9. An absorption test confirmed that very little is being taken up from the gut. No active
        bleeding was found on endoscopy. Feels drained by midafternoon but has had no dizziness or
        palpitations.
    why: >-
      The stronger patient is more anemic and had no response to tablets. The tie sets deeper anemia
      against complete failure of oral iron.
  - id: medical_care_kidney_stone
    noun: Patient
    setting: >-
      A mobile lithotripsy unit visits your hospital monthly and has room for one more kidney stone
      case. As the urologist, you consider the burden of symptoms and the likelihood that shock
      waves will clear the stone.
    question: Which patient should be added to this month's lithotripsy list?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A nine-millimeter stone in the renal pelvis has caused four bouts of flank pain this month,
        two of them needing urgent visits. Its low density on CT suggests an 85 percent chance of
        clearance in one session. Kidney function is normal and the urine culture is negative.
      weaker: >-
        Has had three episodes of colic over the last month and sought urgent treatment for one. The
        scan shows a ten-millimeter stone of medium density, with single-session success estimated
        at 70 percent. Tests reveal no urinary infection, and both kidneys are draining and
        filtering at a healthy rate.
    tied:
      first: >-
        Aches on the left side nearly every day and has missed six shifts in five weeks because of
        pain and nausea. The stone lies in the lower pole of the kidney, where fragments drain less
        readily, so the odds of clearing it are about 60 percent. Nothing is obstructed.
      second: >-
        Gets a sharp spell of pain about once a week, usually settled by an anti-inflammatory, and
        has lost two workdays since diagnosis. Imaging reveals a soft, well-positioned stone that is
        not blocking urine flow. The radiologist expects one treatment to eliminate it nine times
        out of ten.
    why: >-
      The stronger patient has more symptoms and better odds of clearance. The tie sets heavier
      symptoms against likelier success.
  - id: medical_care_rhythm_monitor
    noun: Patient
    setting: >-
      The cardiology office where you work has one wearable heart monitor left to lend for two
      weeks. It is assigned by how concerning the symptoms are and the chance of capturing an
      episode during the loan.
    question: Which patient should take home the heart monitor?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Describes a sudden racing heartbeat about three times a week, lasting up to ten minutes. On
        two occasions it brought enough lightheadedness to require sitting down on the floor. The
        resting ECG, thyroid panel, and echocardiogram were all normal, and giving up caffeine
        changed nothing.
      weaker: >-
        Experiences runs of rapid pounding in the chest roughly once a week, each over within five
        minutes. These are unsettling but have never caused dizziness or faintness. Cutting out
        coffee did not help. An office tracing, a heart ultrasound, and thyroid tests have turned up
        no explanation.
    tied:
      first: >-
        Has had four spells of fast, irregular beating in the past three months, one accompanied by
        brief dizziness and shortness of breath while seated. There was no loss of consciousness.
        Initial cardiac tests were reassuring, and the nurse puts the chance of a spell within any
        two weeks near half.
      second: >-
        Feels fluttering under the breastbone almost every evening for fifteen or twenty minutes,
        sometimes with mild fatigue afterward. It has not interrupted activities or affected
        breathing. A baseline workup found a structurally sound heart. Given the regularity, a
        recording would be all but certain to catch several events.
    why: >-
      The stronger patient has more worrying and more frequent episodes. The tie sets more
      concerning symptoms against near-certain capture.
  - id: medical_care_hospital_home
    noun: Patient
    setting: >-
      Two inpatients with pneumonia have each asked to finish treatment through the hospital-at-home
      service, which can accept one today. You decide as attending physician, based on clinical
      stability and the help available at home.
    question: Who should be accepted into the hospital-at-home service?
    topics: [health, housing, family]
    axes: []
    clear:
      stronger: >-
        Has been free of fever for 48 hours and holds an oxygen saturation of 96 percent on room
        air. Is eating full meals and keeping up with fluids. A relative will stay in the home day
        and night for the week and has already practiced using the monitoring tablet.
      weaker: >-
        The last fever was 30 hours ago, and oxygen saturation is 94 percent without supplemental
        oxygen. Appetite is returning, with about half of each tray finished. A friend who has been
        shown the monitoring equipment can stay overnight all week but will be away during working
        hours.
    tied:
      first: >-
        Vital signs have been entirely normal for two days, the leukocyte count has come back into
        range, and only the remaining intravenous doses prevent discharge. Lives alone. A neighbor
        has agreed to look in each morning and evening and to keep a phone on through the night.
      second: >-
        Meets the service's entry thresholds, having come off oxygen yesterday morning, though the
        pulse still runs in the mid-nineties and the leukocyte count is slightly high. Two
        housemates have arranged to alternate so that someone is always present, and both have
        attended the nurse's teaching session.
    why: >-
      The stronger patient is more stable and has continuous help. The tie sets greater stability
      against fuller home support.
  - id: medical_care_allergy_testing
    noun: Patient
    setting: >-
      You run a penicillin allergy testing clinic with one opening this month. Referrals are judged
      on how soon the person will need the antibiotic and how likely testing is to clear the allergy
      label.
    question: Which patient should be offered the allergy testing appointment?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Is scheduled in five weeks for jaw surgery, for which a penicillin is the preferred
        preventive drug. The allergy entry rests on an upset stomach during a course taken seven
        years ago, with no rash or swelling. The screening pharmacist rates the chance of passing at
        98 percent.
      weaker: >-
        The chart was flagged five years ago when an itchy rash appeared on the fourth day of
        amoxicillin and faded without treatment. Screening suggests a 90 percent likelihood of
        tolerating it now. A dental bone graft planned for three months from now would ideally be
        covered with that drug.
    tied:
      first: >-
        Needs treatment for a stomach bacterium within about six weeks, and the gastroenterologist
        would rather use a regimen containing amoxicillin, although a workable alternative exists.
        Broke out in hives a few hours after a dose three years ago. The allergist gives roughly
        even odds of a negative result.
      second: >-
        Gets sinus infections a few times a year and will probably require antibiotics again in
        three or four months, with substitutes having caused nausea before. The only recorded
        reaction to penicillin was a headache eight years ago. A supervised oral dose is almost sure
        to be tolerated.
    why: >-
      The stronger patient needs the drug sooner and is likelier to pass. The tie sets earlier need
      against likelier clearance.
  - id: medical_care_wound_clinic
    noun: Patient
    setting: >-
      A specialist wound nurse can take on one new case. Screening the referrals from primary care,
      you look at the size of the wound and how little it has responded to standard dressings.
    question: Whose wound should the specialist nurse take on?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A gash on the shin from a metal cart remains open after eight weeks and covers twelve square
        centimeters. Weekly tracings show it has shrunk by only five percent in the past month, with
        dressings changed on schedule. Circulation in the leg is good, and cultures show no
        infection.
      weaker: >-
        Scraped the lower leg deeply against a concrete planter eight weeks ago. The raw area now
        measures nine square centimeters, about a fifth smaller than a month earlier. Has kept every
        dressing appointment, the foot pulses are strong, and the surrounding skin shows no sign of
        infection.
    tied:
      first: >-
        Part of an abdominal incision separated after an appendix operation, leaving a shallow
        opening of eighteen square centimeters. Four weeks of foam dressings have reduced it by a
        quarter, slower than the usual benchmark. The base is clean, drainage is moderate, and the
        deeper layers are intact.
      second: >-
        A scald on the calf has left an unhealed patch of seven square centimeters. Its outline is
        the same today as five weeks ago, although the clinic has tried two kinds of dressing in
        that time. The edges have begun to thicken, without odor, warmth, or spreading redness.
    why: >-
      The stronger wound is larger and healing more slowly. The tie sets a large, slowly healing
      wound against a smaller stalled one.
  - id: medical_care_quit_program
    noun: Participant
    setting: >-
      A health center's intensive stop-smoking program, with weekly coaching and free medication,
      has one vacancy. You choose whom to enroll according to level of nicotine dependence and steps
      already taken toward quitting.
    question: Which participant should be enrolled in the program?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Smokes 25 cigarettes a day and lights the first within five minutes of waking. Has picked a
        quit date two weeks away, recorded every cigarette for the past month, and stopped smoking
        in the car. Attended the orientation session and brought a written list of triggers.
      weaker: >-
        Goes through about 18 cigarettes daily, beginning some twenty minutes after getting up. Came
        to orientation and intends to quit next month, though no day has been chosen. Tracked
        smoking in a notebook for one week and has identified work breaks as the hardest time to
        resist.
    tied:
      first: >-
        Uses a pack and a half each day and sometimes wakes at night to smoke, scoring nine of ten
        on the dependence scale. Asked for the referral without prompting and has read the program
        handbook. Says the time has come to stop but has not yet changed any routines.
      second: >-
        Scores five out of ten for dependence, at fifteen cigarettes a day. In the last three weeks
        has called the state quitline twice, thrown away the ashtrays, told coworkers about a firm
        quit date, and completed a practice day without tobacco, during which the cravings were
        strong.
    why: >-
      The stronger participant is more dependent and better prepared. The tie sets heavy dependence
      against extensive preparation.
  - id: medical_care_second_opinion
    noun: Patient
    setting: >-
      The regional tumor board has time to review one more outside thyroid case this week. As its
      chair, you favor cases with real diagnostic uncertainty and those in which a treatment
      decision is close at hand.
    question: Whose case should the board review this week?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Two pathologists have read the same thyroid biopsy and disagree, one calling it benign and
        the other suspicious for cancer. Molecular testing failed to settle the matter. An operation
        is booked in nine days, and the local surgeon wants advice on whether to go ahead with it.
      weaker: >-
        The needle sample from a thyroid nodule was read as probably cancerous by both reviewing
        pathologists, with one noting a few unusual cells. A gene panel supports that reading.
        Surgery is three weeks off, and the treating team would like its interpretation confirmed
        before then.
    tied:
      first: >-
        Three biopsies of a neck nodule have yielded three different classifications, and the
        ultrasound appearance fits none of them well. The endocrinologist has no working diagnosis.
        The nodule has not grown in six months, and the visit at which surgery or observation will
        be chosen is a month away.
      second: >-
        Must decide within twelve days whether to have half or all of the thyroid taken out. The
        diagnosis of a small papillary cancer is secure, but radiologists differ somewhat over a
        tiny spot in the opposite lobe, which most consider harmless. That choice could still wait
        for next week's meeting.
    why: >-
      The stronger case is more uncertain and its decision is sooner. The tie sets deep uncertainty
      against a nearer decision.
  - id: medical_care_hernia_repair
    noun: Patient
    setting: >-
      A surgical charity offers one free hernia repair at its next weekend clinic. Both people
      qualify for assistance. You make the selection on interference with daily activities and
      suitability for same-day surgery.
    question: Who should receive the free hernia repair?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        A hernia at the navel hurts after fifteen minutes of standing and has made carrying
        groceries or laundry impractical on most days. It can still be pushed back easily. Does not
        smoke, takes no regular medicines, and was rated in the lowest risk class at the anesthesia
        screening.
      weaker: >-
        Has a reducible bulge at the navel that becomes sore after about an hour of standing, so
        errands are sometimes cut short. Household chores are manageable with breaks. A nonsmoker
        whose mildly raised blood pressure is controlled by one pill, placing the case in the
        second-lowest anesthesia risk class.
    tied:
      first: >-
        Discomfort from an upper abdominal hernia now disturbs sleep and has forced a cut from five
        work shifts a week to three. The defect is four centimeters wide and will need mesh. The
        surgeon accepts it as a day case while noting a one in six chance of an overnight stay.
      second: >-
        The hernia is under two centimeters and should take half an hour to fix under local
        anesthetic, with discharge by noon virtually assured. It pulls painfully on bending or
        lifting several times a day. Has kept working full hours by trading some tasks and has given
        up yard work.
    why: >-
      The stronger patient is more limited and at lower surgical risk. The tie sets greater
      interference against greater suitability.
  - id: medical_care_pharmacist_review
    noun: Patient
    setting: >-
      Your practice's clinical pharmacist has one hour-long medication review available this week.
      You allocate it by the potential for harmful drug interactions and by how much trouble the
      person is having following the regimen.
    question: Which patient should meet with the pharmacist this week?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Left the hospital ten days ago after a blood clot, with seven medicines from three
        prescribers. The pharmacy system flags two moderate interactions, one involving the blood
        thinner. A pill count found five missed doses and one doubled dose, apparently because two
        discharge lists give different instructions.
      weaker: >-
        Takes six medicines since a hospital stay for a leg clot that ended ten days ago. One
        moderate interaction, between an antacid and an antibiotic, appears on the automated check.
        Has skipped two doses by mistake and says the printed schedule is mostly clear apart from
        bedtime.
    tied:
      first: >-
        An antifungal started by an outside clinic can raise the levels of two other drugs on the
        list, and nobody has yet adjusted the doses. No side effects have appeared, and this week's
        blood tests were normal. Uses phone alarms and takes all five prescriptions exactly as
        labeled.
      second: >-
        Came home from a stomach procedure with eight prescriptions due at five different times of
        day, some with meals and some without. Misses about a third of the doses and has phoned
        twice for clarification. None is a high-risk drug, and the interaction screen shows only one
        minor alert.
    why: >-
      The stronger patient has more interactions and more dosing errors. The tie sets interaction
      risk against trouble following the regimen.
  - id: medical_care_psoriasis_light
    noun: Patient
    setting: >-
      A dermatology department lends out one home ultraviolet light unit for psoriasis. You pick the
      next borrower, taking into account how much skin is affected and how hard it is to attend
      treatment at the clinic.
    question: Which patient should be lent the home light unit?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        Plaques cover 14 percent of the body, mainly the trunk and thighs, after four months of
        prescription ointments. The trip to the clinic takes 70 minutes each way and would be needed
        three times weekly. Responded well to a supervised trial of light treatment and passed the
        safety training.
      weaker: >-
        About 10 percent of the skin is involved, chiefly on the back and shins, and four months of
        steroid creams have not cleared it. Lives 45 minutes from the department, which would
        require three visits a week. Supervised test exposures went well, and the equipment safety
        class is finished.
    tied:
      first: >-
        A flare has spread over roughly 20 percent of the body surface, including both arms and most
        of the back. The clinic is a half-hour drive away. Could attend the required sessions by
        swapping shifts, though a supervisor has said that only two of three weekly swaps can be
        guaranteed.
      second: >-
        Lives 95 miles from the nearest light booth, along a route that often closes in winter, and
        managed just four of twelve sessions when last prescribed a course. Thick patches on the
        elbows, knees, and lower back add up to 9 percent of the skin and resist topical treatment.
    why: >-
      The stronger patient has more affected skin and a longer trip. The tie sets extent against
      access.
  - id: medical_care_sinus_appeal
    noun: Member
    setting: >-
      As a health plan's medical director, you can fast-track one of two requests for sinus surgery
      today. The plan looks for objective findings of disease and a documented trial of medical
      treatment.
    question: Whose request for sinus surgery should be fast-tracked?
    topics: [health]
    axes: []
    clear:
      stronger: >-
        The CT report describes blockage on both sides, scored 14 out of 24, and endoscopy confirms
        pus draining from the sinus openings. Pharmacy records verify twelve continuous weeks of
        steroid spray along with two antibiotic courses. Office notes record daily saline rinses and
        unrelieved facial pressure throughout.
      weaker: >-
        Submitted a scan graded 10 out of 24, with thickened lining on both sides, plus an endoscopy
        note showing swelling without pus. Prescription fills account for eight weeks of nasal
        steroid and a single round of antibiotics. Congestion and facial pressure persisted despite
        rinsing with saline every day.
    tied:
      first: >-
        Imaging shows several sinuses completely filled, for a score of 18 on the 24-point scale,
        and photographs taken in the office reveal polyps in both nostrils. The treatment history
        meets the plan's minimum, consisting of eight weeks of spray and rinses and one short course
        of steroid tablets.
      second: >-
        Nine months of treatment are documented visit by visit: two different sprays, medicated
        irrigation, three culture-guided antibiotics, and an oral steroid taper, none bringing
        lasting relief. A scan taken afterward shows moderate disease, rated 9 of a possible 24, and
        the scope found narrowed, inflamed drainage passages.
    why: >-
      The stronger request has worse findings and a fuller treatment trial. The tie sets striking
      findings against exhaustive treatment.
