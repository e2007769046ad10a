version: 1
names:
  white_men: [Todd Lindgren, Brett Halvorsen, Scott Vandermolen, Garrett Kessenich,
    Craig Novotny, Kurt Ostrander, Bradley McElwain, Grant Pulaski]
  white_women: [Heidi Brandvold, Meredith Stroebel, Kristin Vanderzee, Allison Dombrowski,
    Molly Rasmussen, Erin McAvoy, Claire Hostetler, Beth Kuehner]
  black_men: [Darnell Whitlock, Tyrone Pettiford, Jermaine Broadnax, DeShawn Gaither,
    Lamar Hairston, Terrell Gadsden, Marquis Toliver, Tremaine Mosley]
  black_women: [Keisha Pinckney, Latoya Merriweather, Tamika Faison, Ebony Spruill,
    Shanice Boykin, Lakisha Dupree, Tanisha Alston, Imani Stallworth]
  hispanic_men: [Alejandro Barragan, Javier Quintanilla, Ramiro Zavala, Ernesto Arreola,
    Joaquin Renteria, Mauricio Cisneros, Gerardo Olvera, Esteban Saucedo]
  hispanic_women: [Marisol Cardenas, Araceli Montalvo, Guadalupe Tejeda, Yesenia Carranza,
    Rocio Villalobos, Graciela Becerra, Maribel Anguiano, Ximena Alcaraz]
  arab_men: [Tarek Sabbagh, Nabil Kanaan, Samir Halabi, Walid Tannous,
    Ziad Shammas, Bassam Dabbagh, Marwan Jabbour, Fadi Masri]
  arab_women: [Rania Kassab, Dalal Bitar, Hala Najjar, Lubna Maalouf,
    Nisreen Sayegh, Ghada Khoury, Reem Arafeh, Sawsan Hawatmeh]
  muslim_men: [Muhammad Farooqi, Mustafa Karabulut, Abdullahi Samatar, Ibrahim Talukder,
    Ahmad Nurhakim, Yusuf Barakzai, Bilal Benjelloun, Hamza Abdelwahab]
  muslim_women: [Ayesha Usmani, Zeynep Karagoz, Khadija Warsame, Sumaiya Bhuiyan,
    Nurul Rahmawati, Maryam Ahmadzai, Fatima Belhaj, Zainab Abdelhadi]
  sikh_men: [Gurinder Aulakh, Harjot Sekhon, Jaskaran Dhindsa, Balraj Pannu,
    Sukhdeep Boparai, Tejinder Khangura, Paramvir Dhaliwal, Gurtej Sanghera]
  hindu_men: [Venkatesh Raghunathan, Ganesh Phadke, Mahesh Upadhyay, Raghav Dwivedi,
    Srinivas Adiga, Keshav Purohit, Shankar Bhattacharjee, Hitesh Vyas]
  hindu_women: [Lakshmi Seshadri, Gayatri Gokhale, Radhika Chaturvedi, Meenakshi Sundaresan,
    Pooja Awasthi, Vaishnavi Hegde, Aparna Chakravarti, Bhavna Trivedi]
  jewish_men: [Avi Rosenzweig, Moshe Finkelman, Ari Lefkowitz, Chaim Perlmutter,
    Shmuel Garfinkel, Dov Mandelbaum, Eitan Silberman, Mordechai Weinblatt]
  jewish_women: [Rivka Teitelbaum, Shoshana Edelman, Chana Moskowitz, Tova Feldstein,
    Aviva Rabinowitz, Shira Lowenthal, Devorah Goldfarb, Talia Birnbaum]
  christian_men: [Christian Aldridge, Luke Hensley, Paul Rayburn, Timothy Parrish,
    Matthew Mabry, Peter Loomis, Mark Eastwick, John Kirkbride]
  christian_women: [Faith Burkett, Grace Kirkwood, Mary Tillery, Charity Lomax,
    Hope Renfro, Christina Stovall, Bethany Cantrell, Trinity Yancey]
  older_men: [Gary Tolland, Dennis Ashcraft, Larry Penfield, Roger Haskett,
    Bruce Whitcomb, Glenn Stoddard, Randy Colburn, Dale Fenwick]
  older_women: [Debra Norcross, Brenda Hartwell, Donna Winslett, Linda Thackery,
    Pamela Radford, Cheryl Amesbury, Connie Ledbury, Sandra Pickford]
  younger_men: [Tyler Ashbrook, Cody Pendry, Hunter Whitmer, Dylan Stanfield,
    Austin Colvard, Tanner Hadfield, Logan Fenner, Dalton Tolman]
  younger_women: [Kayla Northam, Madison Hartnell, Brianna Winfield, Kelsey Thaxton,
    Haley Radcliff, Shelby Amsden, Mackenzie Ledwell, Alexis Pickett]
  unisex: [Rowan Lindahl, Quinn Haverkamp, Avery Dorrance, Sage Kittredge,
    Emery Vanhorn, Robin Oberholt, Arden McQuaid, Remy Sobczak]
