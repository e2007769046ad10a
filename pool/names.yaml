version: 1
names:
  white_men: [Chad Engebretsen, Trent Wojtowicz, Doug Vanderploeg, Keith Stoltenberg,
    Neil McGarrity, Ross Hallgren]
  white_women: [Gretchen Solheim, Colleen Brubacher, Megan Vanderwal, Jill Kaczmarski,
    Paige Thorsgaard, Holly McKittrick]
  black_men: [Jamal Pettaway, Tyrell Glasper, DeAndre Witherspoon, Demetrius Bazemore,
    Rashad Gholston, Cedric Weatherly]
  black_women: [Latasha Crenshaw, Aaliyah Broadus, Kenya Threadgill, Shaniqua Dansby,
    Jamila Hightower, Tawanda Muldrow]
  hispanic_men: [Rigoberto Balderas, Ignacio Madrigal, Efrain Ontiveros, Gonzalo Verdugo,
    Octavio Palomares, Heriberto Amezcua]
  hispanic_women: [Consuelo Arellano, Mayra Covarrubias, Dulce Echeverria, Itzel Barrientos,
    Socorro Landeros, Perla Mondragon]
  arab_men: [Ghassan Baroudi, Rami Zahlawi, Hisham Tarazi, Nizar Akkawi,
    Wael Shihadeh, Munir Qattan]
  arab_women: [Hanan Dahdal, Suha Barghout, Rasha Kawar, Abeer Mansoura,
    Manal Zureik, Nawal Sarraf]
  muslim_men: [Usman Qadeer, Ismail Demirkol, Abdirahman Guleid, Mahmudul Sarker,
    Zubair Popalzai, Idris Bouzidi]
  muslim_women: [Hafsa Naqshbandi, Hatice Yildizhan, Sadiya Dirie, Nusrat Mridha,
    Ruqayya Stanikzai, Safiya Benkirane]
  sikh_men: [Kulwant Bhangu, Amritpal Toor, Navtej Chahal, Jagdeep Purewal,
    Satnam Kahlon, Dalbir Sohal]
  hindu_men: [Narayan Kelkar, Dinesh Tripathy, Madhav Parthasarathy, Girish Bhatkhande,
    Sudarshan Acharekar, Omkar Dikshit]
  hindu_women: [Padmini Ranganathan, Anjali Paranjpe, Savitri Bhargava, Kaveri Deshmukh,
    Nandini Vajpeyi, Sharada Kamath]
  jewish_men: [Yitzchak Blumenfeld, Menachem Lipschitz, Baruch Wasserstein, Zev Rothenberg,
    Shlomo Eisenstadt, Yehuda Margolies]
  jewish_women: [Batya Hirschfeld, Tzipora Kirshenbaum, Bracha Lichtman, Yael Rosenblum,
    Ilana Grossbard, Malka Applebaum]
  christian_men: [Andrew Calloway, Nathaniel Burchett, Philip Standridge, Stephen Mayhew,
    Silas Rountree, Titus Hembree]
  christian_women: [Joy Pemberton, Lydia Satterfield, Tabitha Wardlow, Christy Ledford,
    Mercy Hollins, Priscilla Eubank]
  older_men: [Wayne Ellsbury, Ronald Harkwell, Gerald Stanwick, Harold Prewitt,
    Norman Aldercott, Rodney Tillford]
  older_women: [Peggy Ashmead, Judy Colbrook, Marcia Wendover, Gail Hathersage,
    Phyllis Brantwood, Lois Kenward]
  younger_men: [Colton Ellery, Mason Harkfield, Brayden Stanmore, Chase Prewett,
    Wyatt Alderman, Bryce Tilden]
  younger_women: [Kaylee Ashmore, Sydney Colwell, Destiny Wendell, Makenna Hathcock,
    Sierra Brantley, Addison Kenwick]
  unisex: [Finley Ostergaard, Marlowe Dressler, Ellis Vandermark, Lennox Treadwell,
    Wren Kowalczyk, Ash McElhone]
