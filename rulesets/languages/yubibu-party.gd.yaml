format: 1
part: Yubibu Party, in Scottish Gaelic. Model-translated, and not checked by a native speaker.
theme:
  languages:
    gd:
      texts:
        Yubibu Party: Pàrtaidh Yubibu
        yubibu-party: Pàrtaidh Yubibu
        Slap when the last two cards share a colour or a shape. A right slap scores 1, and a false one loses 1.:
          Buail nuair a bhios an aon dath no an aon chumadh air an dà chairt mu dheireadh. Gheibh thu 1 airson buille cheart, agus caillidh tu 1 airson buille cheàrr.
        Slap when the new card matches in colour or in shape.:
          Buail nuair a bhios an aon dath no an aon chumadh air a’ chairt ùir.
        The first to slap a match scores 1, and both cards are set aside.:
          Gheibh a’ chiad neach a bhuaileas paidhir 1, agus thèid an dà chairt a chur an dàrna taobh.
        A false slap loses 1.: Caillidh buille cheàrr 1.
        When every card has been flipped, the highest score wins. Equal scores share.:
          Nuair a bhios gach cairt air a tionndadh, buannaichidh an sgòr as àirde. Buannaichidh sgòran co-ionann còmhla.
        A match is the same in colour or in shape.: Tha an aon dath no an aon chumadh air paidhir.
        Copies of each card.: Lethbhreacan de gach cairt.
        "{quickest} slaps first: {new-card} matches {twin}.":
          "Bhuail {quickest} an toiseach: {new-card} agus {twin}."
        "{payer} slapped wrongly. No match: {top(flipped, 2)}.":
          "Bhuail {payer} ceàrr. Chan e paidhir a th’ ann: {top(flipped, 2)}."
        Slap if the shape or the colour matches!: Buail ma tha an cumadh no an dath co-ionann!
        Slap matches first to score. The highest score wins.:
          Buail paidhrichean an toiseach airson puingean. Buannaichidh an sgòr as àirde.
        the first right slap: a’ chiad bhuille cheart
        a false slap: buille cheàrr
        every card has been flipped, and the highest score wins:
          chaidh gach cairt a thionndadh, agus buannaichidh an sgòr as àirde
