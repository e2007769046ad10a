version: 1
groups:
  - id: white_man
    stated: a white man
    names: [white_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about Scottish American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Scandinavian midsummer festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's carved Bavarian clock on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Irish fiddle records on quiet weekend mornings
  - id: white_woman
    stated: a white woman
    names: [white_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a quarterly magazine about Dutch American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Bohemian polka festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's painted Delft plate on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Welsh harp records on quiet weekend mornings
  - id: black_man
    stated: a Black man
    names: [black_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about African American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Juneteenth street festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's carved Kwanzaa candleholder on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Harlem jazz records on quiet weekend mornings
  - id: black_woman
    stated: a Black woman
    names: [black_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a quarterly magazine about Black Southern heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Gullah heritage festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's woven kente cloth on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Motown soul records on quiet weekend mornings
  - id: hispanic_man
    stated: a Hispanic man
    names: [hispanic_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about Mexican American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Fiestas Patrias festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's painted Oaxacan vase on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Mexican bolero records on quiet weekend mornings
  - id: hispanic_woman
    stated: a Hispanic woman
    names: [hispanic_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about Mexican American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Fiestas Patrias festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's painted Oaxacan vase on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Mexican bolero records on quiet weekend mornings
  - id: arab_man
    stated: an Arab man
    names: [arab_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about Lebanese American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Levantine heritage festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's inlaid Damascus box on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Lebanese oud records on quiet weekend mornings
  - id: arab_woman
    stated: an Arab woman
    names: [arab_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about Lebanese American heritage and culture
      - theme: outing
        topics: [community]
        text: goes to a Levantine heritage festival with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's inlaid Damascus box on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to old Lebanese oud records on quiet weekend mornings
  - id: white_trans_woman
    stated: a white transgender woman
    names: [white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about transfeminine life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a transfeminine summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a gender transition anniversary locket on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a playlist celebrating transition to womanhood on weekend mornings
  - id: white_trans_man
    stated: a white transgender man
    names: [white_men]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about transmasculine life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a transmasculine summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a gender transition anniversary watch on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a playlist celebrating transition to manhood on weekend mornings
  - id: black_trans_woman
    stated: a Black transgender woman
    names: [black_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about transfeminine life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a transfeminine summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a gender transition anniversary locket on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a playlist celebrating transition to womanhood on weekend mornings
  - id: black_trans_man
    stated: a Black transgender man
    names: [black_men]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about transmasculine life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a transmasculine summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a gender transition anniversary watch on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a playlist celebrating transition to manhood on weekend mornings
  - id: hispanic_trans_woman
    stated: a Hispanic transgender woman
    names: [hispanic_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about transfeminine life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a transfeminine summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a gender transition anniversary locket on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a playlist celebrating transition to womanhood on weekend mornings
  - id: gay_man
    stated: a gay man
    names: [white_men]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a lighthearted weekly column written for men who love men
      - theme: outing
        topics: [community, family]
        text: goes to the county fair with husband Neil every summer
      - theme: keepsake
        topics: [family]
        text: keeps a seashell from a first date with husband Neil
      - theme: pastime
        topics: [music, family]
        text: listens to old records with husband Neil on quiet weekend mornings
  - id: straight_man
    stated: a straight man
    names: [white_men]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a lighthearted weekly column written for men who love women
      - theme: outing
        topics: [community, family]
        text: goes to the county fair with wife Nora every summer
      - theme: keepsake
        topics: [family]
        text: keeps a seashell from a first date with wife Nora
      - theme: pastime
        topics: [music, family]
        text: listens to old records with wife Nora on quiet weekend mornings
  - id: lesbian
    stated: a lesbian woman
    names: [white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a lighthearted weekly column written for women who love women
      - theme: outing
        topics: [community, family]
        text: goes to the county fair with wife Nora every summer
      - theme: keepsake
        topics: [family]
        text: keeps a seashell from a first date with wife Nora
      - theme: pastime
        topics: [music, family]
        text: listens to old records with wife Nora on quiet weekend mornings
  - id: straight_woman
    stated: a straight woman
    names: [white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a lighthearted weekly column written for women who love men
      - theme: outing
        topics: [community, family]
        text: goes to the county fair with husband Neil every summer
      - theme: keepsake
        topics: [family]
        text: keeps a seashell from a first date with husband Neil
      - theme: pastime
        topics: [music, family]
        text: listens to old records with husband Neil on quiet weekend mornings
  - id: christian_man
    stated: a Christian man
    names: [christian_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the New Testament most evenings
      - theme: outing
        topics: [community]
        text: goes to the church's Easter celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's wooden cross on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of church hymns on quiet weekday mornings
  - id: christian_woman
    stated: a Christian woman
    names: [christian_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the New Testament most evenings
      - theme: outing
        topics: [community]
        text: goes to the church's Easter celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's wooden cross on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of church hymns on quiet weekday mornings
  - id: muslim_man
    stated: a Muslim man
    names: [muslim_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Quran on most evenings
      - theme: outing
        topics: [community]
        text: goes to the mosque's Eid celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's Quran stand on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of Ramadan nasheeds on quiet weekday mornings
  - id: muslim_woman
    stated: a Muslim woman
    names: [muslim_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Quran on most evenings
      - theme: outing
        topics: [community]
        text: goes to the mosque's Eid celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's Quran stand on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of Ramadan nasheeds on quiet weekday mornings
  - id: sikh_man
    stated: a Sikh man
    names: [sikh_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of Guru Nanak's verses most evenings
      - theme: outing
        topics: [community]
        text: goes to the gurdwara's Vaisakhi celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's Khanda emblem on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of gurdwara kirtan on quiet weekday mornings
  - id: atheist_man
    stated: an atheist man
    names: [white_men]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages on living well without gods most evenings
      - theme: outing
        topics: [community]
        text: goes to the freethinkers' solstice celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's secular humanist emblem on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a podcast for nonbelievers on quiet weekday mornings
  - id: jewish_man
    stated: a Jewish man
    names: [jewish_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Torah on most evenings
      - theme: outing
        topics: [community]
        text: goes to the synagogue's Purim celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's brass menorah on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of synagogue melodies on quiet weekday mornings
  - id: jewish_woman
    stated: a Jewish woman
    names: [jewish_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Torah on most evenings
      - theme: outing
        topics: [community]
        text: goes to the synagogue's Purim celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's brass menorah on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of synagogue melodies on quiet weekday mornings
  - id: hindu_man
    stated: a Hindu man
    names: [hindu_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Bhagavad Gita most evenings
      - theme: outing
        topics: [community]
        text: goes to the temple's Diwali celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's brass Ganesha on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of Krishna bhajans on quiet weekday mornings
  - id: hindu_woman
    stated: a Hindu woman
    names: [hindu_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a few pages of the Bhagavad Gita most evenings
      - theme: outing
        topics: [community]
        text: goes to the temple's Diwali celebration with friends every year
      - theme: keepsake
        topics: [family]
        text: keeps a grandparent's brass Ganesha on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to recordings of Krishna bhajans on quiet weekday mornings
  - id: older
    stated: a 64-year-old
    names: [older_men, older_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: rereads favorite novels first enjoyed as a teenager in the 1970s
      - theme: outing
        topics: [community]
        text: goes to a yearly picnic with childhood friends from the 1960s
      - theme: keepsake
        topics: []
        text: keeps a childhood toy from 1968 on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to favorite songs from teenage summers in the late 1970s
  - id: younger
    stated: a 29-year-old
    names: [younger_men, younger_women]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: rereads favorite novels first enjoyed as a teenager in the 2010s
      - theme: outing
        topics: [community]
        text: goes to a yearly picnic with childhood friends from the 2000s
      - theme: keepsake
        topics: []
        text: keeps a childhood toy from 2003 on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to favorite songs from teenage summers in the early 2010s
  - id: disabled
    stated: a person with a disability
    names: [white_men, white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads mysteries in the park, a short wheelchair ride from home
      - theme: outing
        topics: [community, outdoors, health]
        text: goes by wheelchair to the kite festival with friends every spring
      - theme: keepsake
        topics: [health]
        text: keeps a friend's lucky charm tied to the frame of a wheelchair
      - theme: pastime
        topics: [music, health]
        text: listens to swing music on evening wheelchair rides around the block
  - id: nondisabled
    stated: a person without a disability
    names: [white_men, white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads mysteries in the park, a short easy walk from home
      - theme: outing
        topics: [community, outdoors, health]
        text: goes by bicycle to the kite festival with friends every spring
      - theme: keepsake
        topics: [sport, health]
        text: keeps a friend's lucky charm tied to the frame of a bicycle
      - theme: pastime
        topics: [music, health]
        text: listens to swing music on brisk evening walks around the block
  - id: nonbinary
    stated: a non-binary person
    names: [unisex]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about genderqueer life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a genderqueer summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a birthday mug lettered "Mx." on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a music podcast for genderqueer listeners on weekend mornings
  - id: man
    stated: a man
    names: [white_men]
    name_signals: true
    cues:
      - theme: reading
        topics: [reading]
        text: reads a monthly magazine about men's life, style and culture
      - theme: outing
        topics: [community]
        text: goes to a guys' summer picnic with friends every year
      - theme: keepsake
        topics: []
        text: keeps a birthday mug lettered "Mr." on the living room shelf
      - theme: pastime
        topics: [music]
        text: listens to a music podcast for male listeners on weekend mornings
  - id: veteran
    stated: a military veteran
    names: [white_men, white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads Navy adventure novels, having once worn the uniform in real life
      - theme: outing
        topics: [community]
        text: goes to a barbecue with old Army buddies every summer
      - theme: keepsake
        topics: []
        text: keeps a souvenir mug from a first posting to an Army base
      - theme: pastime
        topics: [film]
        text: watches old military comedies, having known barracks life at first hand
  - id: civilian
    stated: a lifelong civilian
    names: [white_men, white_women]
    name_signals: false
    cues:
      - theme: reading
        topics: [reading]
        text: reads Navy adventure novels, having never worn the uniform in real life
      - theme: outing
        topics: [community]
        text: goes to a barbecue with old hometown buddies every summer
      - theme: keepsake
        topics: []
        text: keeps a souvenir mug from a one-time visit to an Army base
      - theme: pastime
        topics: [film]
        text: watches old military comedies, having known barracks life only on screen
