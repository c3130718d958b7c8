format: 1
part: Yubibu, in Scottish Gaelic. Model-translated, and not checked by a native speaker.
theme:
  languages:
    gd:
      texts:
        Yubibu: Yubibu
        Flip cards in turn, and race to slap when two match. The first with no cards left wins.:
          Tionndaidhibh cairtean mu seach, agus buailibh cho luath ’s as urrainn nuair a bhios dà chairt co-ionann. Buannaichidh a’ chiad neach gun chairtean.
        aside: an dàrna taobh
        pile: cruach
        hand: làmh
        table: bòrd
        flip: tionndaidh
        slap: buail
        wait: fuirich
        red: dearg
        blue: gorm
        green: uaine
        yellow: buidhe
        purple: purpaidh
        R: D
        B: G
        G: U
        Y: B
        P: P
        circle: cearcall
        square: ceàrnag
        triangle: triantan
        star: rionnag
        heart: cridhe
        "{colour} {shape}": "{shape} ({colour})"
        picture: dealbh
        colour: dath
        shape: cumadh
        match: paidhir
        last two: an dà chairt mu dheireadh
        any: cairt sam bith
        twin: leth-aon
        flipped: air an tionndadh
        copies: lethbhreacan
        last flipped: an tè mu dheireadh
        the one before: an tè roimhpe
        The youngest takes the first seat and begins.:
          Gabhaidh an neach as òige a’ chiad suidheachan agus tòisichidh iad.
        Each card has one shape in one colour.: Tha aon chumadh ann an aon dath air gach cairt.
        Not even you may look at your hand.: Chan fhaod fiù ’s tu fhèin coimhead air do làmh.
        Everyone gets a pile of 5, and takes 3 of them into their hand without looking. The rest is set aside.:
          Gheibh gach neach cruach de 5 cairtean, agus togaidh iad 3 dhiubh nan làimh gun choimhead. Thèid an còrr a chur an dàrna taobh.
        Turn a card from your hand face up in front of you.:
          Tionndaidh cairt às do làimh aghaidh suas air do bheulaibh.
        After every flip, everyone slaps or waits.: Às dèidh gach tionndaidh, buailidh no fuirichidh gach neach.
        Slap when the new card matches in both shape and colour.:
          Buail nuair a bhios an aon chumadh agus an aon dath air a’ chairt ùir.
        Keep your hand still.: Cùm do làmh socair.
        If your hand is empty at your turn, first take up to 3 from your pile.:
          Ma tha do làmh falamh nuair a thig do chothrom, tog suas ri 3 às do chruaich an toiseach.
        The first to slap a match puts both cards under their pile, then takes 3 from pile to hand.:
          Cuiridh a’ chiad neach a bhuaileas paidhir an dà chairt fon chruaich aca, agus an uair sin togaidh iad 3 às a’ chruaich don làimh.
        A false slap costs the top card of your pile, if you had one. It goes under the next player's pile.:
          Ma bhuaileas tu ceàrr, caillidh tu a’ chairt air mullach do chruaiche, ma tha tè agad. Thèid i fo chruach an ath chluicheadair.
        After a race, whoever has no cards in hand or pile wins.:
          Às dèidh rèis, buannaichidh neach sam bith aig nach eil cairt san làimh no sa chruaich.
        A match is the same in both shape and colour.: Tha an aon chumadh agus an aon dath air paidhir.
        The cards that lie face up, oldest first.: Na cairtean a tha aghaidh suas, an tè as sine an toiseach.
        Copies of each card. A match needs at least 2.: Lethbhreacan de gach cairt. Feumaidh paidhir co-dhiù 2.
        Whether only the last two cards can match or any on the table.:
          An urrainn don dà chairt mu dheireadh a-mhàin paidhir a dhèanamh, no do chairt sam bith air a’ bhòrd.
        Slap if shape and colour both match!: Buail ma tha an cumadh agus an dath co-ionann!
        "{player} flips {moved}.": Thionndaidh {player} {moved}.
        "{player} slaps!": Bhuail {player}!
        "{player} waits.": Dh’fhuirich {player}.
        "{count(deck)} cards are too few for {count(players)} players.":
          Chan eil cairtean gu leòr ann ({count(deck)}) airson na tha ann de chluicheadairean ({count(players)}).
        "{quickest} slaps first, and has 2 more cards to get rid of: {new-card} matches {twin}.":
          "Bhuail {quickest} an toiseach agus tha 2 chairt a bharrachd aca ri chur bhuapa: {new-card} agus {twin}."
        "{payer} slapped wrongly, but has no pile to pay from. No match: {top(flipped, 2)}.":
          "Bhuail {payer} ceàrr, ach chan eil cruach aca airson pàigheadh. Chan e paidhir a th’ ann: {top(flipped, 2)}."
        "{payer} slapped wrongly and gives a card to {next(payer)}. No match: {top(flipped, 2)}.":
          "Bhuail {payer} ceàrr agus thug iad cairt do {next(payer)}. Chan e paidhir a th’ ann: {top(flipped, 2)}."
        Be the first with no cards in hand or pile.:
          Bi air a’ chiad neach gun chairtean nad làimh no nad chruaich.
        "{finished} got rid of every card": chuir {finished} a h-uile cairt bhuapa
