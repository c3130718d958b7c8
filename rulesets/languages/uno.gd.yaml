format: 1
part: Uno and its house rules, in Scottish Gaelic. Model-translated, and not checked by a native speaker.
theme:
  languages:
    gd:
      texts:
        Uno: Uno
        Match the top card by colour, number or symbol, and be the first with no cards left.:
          Cluich cairt leis an aon dath, àireamh no samhla ris a’ chairt as àirde, agus bi air a’ chiad neach gun chairtean.
        bank: banca
        discard: cruach-cluiche
        hand: làmh
        play: cluich
        draw: tarraing
        pass: seachad
        uno: uno
        name: ainmich
        red: dearg
        yellow: buidhe
        green: uaine
        blue: gorm
        black: dubh
        "{colour} {rank}": "{rank} {colour}"
        number: àireamh
        action: gnìomh
        skip: leum
        reverse: tilleadh
        draw two: tarraing dhà
        wild: saor
        W: S
        wild draw four: saor tarraing ceithir
        colour: dath
        rank: luach
        points: puingean
        cards to draw: cairtean ri tharraing
        take from bank: tog às a’ bhanca
        take penalty: gabh am peanas
        pay for missed call: pàigh airson gairm a chall
        target: targaid
        hand size: meud na làimhe
        must play: feumar cluich
        missed call cost: cosgais gairm a chall
        Shuffle all the cards to make the bank.: Measgaich na cairtean uile gus am banca a dhèanamh.
        Everyone draws until they turn up a number, and the highest deals; ties draw again. Later deals pass clockwise.:
          Tairngidh gach neach gus am faigh iad àireamh, agus roinnidh an neach leis an tè as àirde; ma tha iad co-ionann, tairngidh iad a-rithist. Às dèidh sin thèid an roinn deiseil.
        Deal each player a hand of {hand_size}.:
          one: Thoir {hand_size} chairt do gach cluicheadair.
          two: Thoir {hand_size} chairt do gach cluicheadair.
          few: Thoir {hand_size} cairtean do gach cluicheadair.
          other: Thoir {hand_size} cairt do gach cluicheadair.
        Turn up a starter. A wild draw four is shuffled back and replaced.:
          Tionndaidh cairt-thòiseachaidh. Mas e “saor tarraing ceithir” a th’ innte, measgaich air ais i agus tionndaidh tè eile.
        The player after the dealer begins, and the starter acts on them. On a reverse the dealer begins, the other way round.:
          Tòisichidh an cluicheadair às dèidh an neach-roinn, agus bheir a’ chairt-thòiseachaidh buaidh orra. Le “tilleadh”, tòisichidh an neach-roinn, an taobh eile.
        Play a card from your hand. With a black card, name any colour.:
          Cluich cairt às do làimh. Le cairt dhubh, ainmich dath sam bith.
        It must match the top card in colour, number or symbol. A black card goes on any card.:
          Feumaidh an aon dath, àireamh no samhla a bhith oirre ’s a tha air a’ chairt as àirde. Thèid cairt dhubh air cairt sam bith.
        After drawing you may play only the card that you drew.:
          Às dèidh tarraing, chan fhaod thu ach a’ chairt a tharraing thu a chluich.
        Draw a card. Play it at once if it fits; if not, your turn ends.:
          Tarraing cairt. Cluich sa bhad i ma fhreagras i; mura freagair, tha do chothrom seachad.
        Draw a card. Then play it or pass.: Tarraing cairt. An uair sin cluich i no leig seachad do chothrom.
        You draw only once in a turn.: Cha tarraing thu ach aon turas gach cothrom.
        There must be a card to draw.: Feumaidh cairt a bhith ann ri tarraing.
        You may draw only if you cannot play.: Chan fhaod thu tarraing ach mura h-urrainn dhut cluich.
        You may draw only when you cannot play.: Chan fhaod thu tarraing ach nuair nach urrainn dhut cluich.
        End your turn without playing.: Cuir crìoch air do chothrom gun chluich.
        You may pass if you can neither play nor draw.:
          Faodaidh tu do chothrom a leigeil seachad mura h-urrainn dhut cluich no tarraing.
        You may pass if you can neither play nor draw, or after drawing.:
          Faodaidh tu do chothrom a leigeil seachad mura h-urrainn dhut cluich no tarraing, no às dèidh tarraing.
        Call Uno just before you play your last card but one, or just after.:
          Èigh Uno dìreach mus cluich thu an dàrna cairt mu dheireadh agad, no dìreach às a dhèidh.
        One call is enough.: Fòghnaidh aon ghairm.
        Call on your turn, with two cards and a play to make, or while you owe the call.:
          Èigh nuair a tha an cothrom agad, le dà chairt agus tè ri cluich, no fhad ’s a tha a’ ghairm a dhìth ort.
        A wild starter needs a colour.: Feumaidh cairt-thòiseachaidh shaor dath.
        When the starter is a wild, the first player names the colour.:
          Nuair a tha a’ chairt-thòiseachaidh saor, ainmichidh a’ chiad chluicheadair an dath.
        A skip makes the next player lose the turn. So does a reverse, with two players.:
          Le “leum”, caillidh an ath chluicheadair an cothrom. Nì “tilleadh” an aon rud le dithis chluicheadairean.
        A reverse changes the direction.: Cuiridh “tilleadh” an cluich an taobh eile.
        A draw two is a penalty of 2.: ’S e peanas de 2 a th’ ann an “tarraing dhà”.
        A wild draw four is a penalty of 4.: ’S e peanas de 4 a th’ ann an “saor tarraing ceithir”.
        A skipped player loses the turn.: Caillidh cluicheadair air an deach leum an cothrom.
        After a penalty card, the next player draws the penalty and loses the turn.:
          Às dèidh cairt peanais, tairngidh an ath chluicheadair am peanas agus caillidh iad an cothrom.
        If you go from two cards to one and have not called Uno, you owe the call.:
          Ma thèid thu bho dhà chairt gu aon gun Uno èigheachd, tha a’ ghairm a dhìth ort.
        If anyone moves while you still owe the call, you first draw {missed_call_cost}. Their move then stands.:
          Ma ghluaiseas duine fhad ’s a tha a’ ghairm a dhìth ort, tairngidh tu {missed_call_cost} an toiseach. Seasaidh an gluasad aca an uair sin.
        A call lapses when your hand grows or you pass.:
          Falbhaidh gairm nuair a dh’fhàsas do làmh no nuair a leigeas tu seachad do chothrom.
        When the bank runs out, the discard but for its top card is shuffled to become the bank.:
          Nuair a ruitheas am banca a-mach, thèid a’ chruach-cluiche ach a’ chairt as àirde a mheasgachadh gus banca ùr a dhèanamh.
        Whoever plays their last card wins the round. A last penalty is still drawn.:
          Buannaichidh an neach a chluicheas a’ chairt mu dheireadh aca a’ chuairt. Thèid am peanas mu dheireadh a tharraing fhathast.
        The winner scores the other hands. Numbers count at face value, coloured action cards 20 and black cards 50.:
          Gheibh am buannaiche puingean nan làmhan eile. Is fhiach àireamhan na tha orra, cairtean-gnìomh dathte 20 agus cairtean dubha 50.
        The first to reach a score of {target} wins the match.:
          Buannaichidh a’ chiad neach a ruigeas sgòr de {target} an geama.
        Take the top card of the bank.: Tog a’ chairt air mullach a’ bhanca.
        Draw the penalty. What cannot be drawn of it lapses.:
          Tarraing am peanas. Thèid na nach gabh tarraing dheth a mhathadh.
        For a missed call you draw {missed_call_cost}.: Ma chailleas tu gairm, tairngidh tu {missed_call_cost}.
        Points that win the match. 0 plays one round.:
          Na puingean a bhuannaicheas an geama. Le 0, cluichear aon chuairt.
        Cards dealt to each player.: Na cairtean a gheibh gach cluicheadair.
        Cards drawn for a missed call of Uno.: Na cairtean a thairngear mura h-èighear Uno.
        Name the colour to start with.: Ainmich an dath airson tòiseachadh.
        "{player} plays {card}.": Chluich {player} {card}.
        "{player} draws {moved}.": Tharraing {player} {moved}.
        "{player} passes.": Leig {player} seachad an cothrom.
        "{player} names {named}.": Dh’ainmich {player} {named}.
        "{player} calls Uno!": Dh’èigh {player} Uno!
        "{count(deck)} cards cannot give {count(players)} players {hand_size} each and leave five.":
          Chan eil cairtean gu leòr ann ({count(deck)}) gus {hand_size} a thoirt do gach cluicheadair ({count(players)}) agus còig fhàgail.
        "{card} is not {colour-in-force}, and does not match {top-card}.":
          Chan eil {card} {colour-in-force}, agus cha fhreagair i air {top-card}.
        You have drawn already.: Tharraing thu mu thràth.
        There is nothing left to draw.: Chan eil dad air fhàgail ri tharraing.
        You have a card to play.: Tha cairt agad ri cluich.
        Play or draw first.: Cluich no tarraing an toiseach.
        You have called already.: Dh’èigh thu mu thràth.
        Call Uno when you go from two cards to one.: Èigh Uno nuair a thèid thu bho dhà chairt gu aon.
        "{dealer} deals.": Tha {dealer} a’ roinn.
        "{player} must draw {penalty}.": Feumaidh {player} {penalty} a tharraing.
        "{culprit} did not call Uno and draws {missed_call_cost}.":
          Cha do dh’èigh {culprit} Uno, agus tairngidh iad {missed_call_cost}.
        The colour is now {named}.: ’S e {named} an dath a-nis.
        "{player} misses a turn.": Chaill {player} cothrom.
        catch: glac
        Catch another player who owes the call, and they draw the cards for missing it. This takes no turn.:
          Glac cluicheadair eile air a bheil a’ ghairm a dhìth, agus tairngidh iad na cairtean air a son. Cha chosg seo cothrom.
        You can catch someone only while they owe the call.:
          Chan urrainn dhut neach a ghlacadh ach fhad ’s a tha a’ ghairm a dhìth orra.
        If nobody catches a missed call, it is forgotten at anyone's next move.:
          Mura glac duine gairm a chaidh a chall, thèid a dìochuimhneachadh aig an ath ghluasad.
        A missed call of Uno costs cards only if another player says "catch" in time.:
          Cha chosg Uno gun èigheachd cairtean ach ma chanas cluicheadair eile “glac” ann an àm.
        "{player} says: catch!": "Thuirt {player}: glac!"
        Nobody else owes a call.: Chan eil gairm a dhìth air duine eile.
        accept: gabh
        challenge: dùbhlan
        Challenge or accept a wild draw four first.:
          Thoir dùbhlan do “saor tarraing ceithir” no gabh rithe an toiseach.
        Accept a wild draw four, draw the penalty and lose the turn.:
          Gabh ri “saor tarraing ceithir”, tarraing am peanas agus caill an cothrom.
        A wild draw four must be waiting for you.: Feumaidh “saor tarraing ceithir” a bhith a’ feitheamh ort.
        Challenge a wild draw four, and you alone see the evidence. If it holds the colour that was in force, its owner draws the penalty and you keep the turn. If not, you draw the penalty and 2 more, and lose the turn.:
          Thoir dùbhlan do “saor tarraing ceithir”, agus chì thusa a-mhàin an fhianais. Ma tha an dath a bha ann roimhe innte, tairngidh an neach eile am peanas agus cumaidh tusa an cothrom. Mura h-eil, tairngidh tu am peanas agus 2 eile, agus caillidh tu an cothrom.
        A wild draw four waits for its victim to decide.:
          Fuirichidh “saor tarraing ceithir” gus an tagh an neach a fhuair i.
        The evidence is the rest of the hand that a wild draw four came from. Cards drawn for a missed call are no evidence.:
          ’S i an fhianais an còrr den làimh às an tàinig “saor tarraing ceithir”. Chan eil cairtean a thairngeadh airson gairm a chall nam fianais.
        The victim of a wild draw four may challenge it.:
          Faodaidh an neach a gheibh “saor tarraing ceithir” dùbhlan a thoirt dhi.
        "{player} accepts.": Ghabh {player} rithe.
        colour before: an dath roimhe
        "{player} challenges.": Thug {player} dùbhlan.
        "The challenge is right: {accused} held {colour-before}.":
          "Tha an dùbhlan ceart: bha {colour-before} aig {accused}."
        "The challenge is wrong: {accused} held no {colour-before}.":
          "Tha an dùbhlan ceàrr: cha robh {colour-before} aig {accused}."
        draw-to-match: tarraing gus am freagair
        Draw until a card fits. Play it at once.: Tarraing gus am freagair cairt. Cluich sa bhad i.
        Draw until a card fits.: Tarraing gus am freagair cairt.
        One draw takes cards until one can be played, or nothing is left.:
          Togaidh aon tarraing cairtean gus an gabh tè cluich, no gus nach bi gin air fhàgail.
        Take cards one at a time until one can be played or nothing is left.:
          Tog cairtean tè mu seach gus am freagair tè no gus nach bi gin air fhàgail.
        jump-in: leum a-steach
        Out of turn, the card must be the same in colour and in number or symbol.:
          Nuair a leumas tu a-steach, feumaidh an aon dath agus an aon àireamh no samhla a bhith air a’ chairt.
        Anyone may jump in, but not on the starter, nor while a colour, swap, challenge or drawn card is being decided.:
          Faodaidh duine sam bith leum a-steach, ach chan ann air a’ chairt-thòiseachaidh, no fhad ’s a thathar a’ taghadh mu dhath, iomlaid, dùbhlan no cairt a chaidh a tharraing.
        Play goes on from whoever played last, in turn or not.:
          Leanaidh an cluich bhon neach a chluich mu dheireadh, biodh an cothrom aca no na biodh.
        If you hold the very same coloured card as the top one, you may play it out of turn.:
          Ma tha an dearbh chairt dhathte agad ’s a tha air a’ mhullach, faodaidh tu leum a-steach leatha.
        Out of turn you may play only a coloured card that is the same as the top one.:
          Chan fhaod thu leum a-steach ach le cairt dhathte a tha co-ionann ris an tè as àirde.
        low-score: sgòr ìosal
        Each player scores the cards left in their own hand.:
          Gheibh gach cluicheadair puingean nan cairtean a tha air fhàgail nan làimh fhèin.
        When someone reaches {target} the lowest total wins, and equal totals share.:
          Nuair a ruigeas cuideigin {target}, buannaichidh an sgòr as ìsle, agus buannaichidh sgòran co-ionann còmhla.
        Whoever goes out wins.: Buannaichidh an neach a chluicheas na cairtean aca uile.
        Everyone scores what is left in their own hand, and the lowest total wins.:
          Gheibh gach neach puingean na tha air fhàgail nan làimh fhèin, agus buannaichidh an sgòr as ìsle.
        The match ends when someone has this many points. 0 plays one round.:
          Thig an geama gu crìch nuair a bhios an uiread seo de phuingean aig cuideigin. Le 0, cluichear aon chuairt.
        seven-zero: seachd is neoni
        swap: iomlaid
        A 7 needs someone to swap with.: Feumaidh 7 cuideigin airson iomlaid.
        After playing a 7, swap hands with another player.:
          Às dèidh 7 a chluich, dèan iomlaid làimhe le cluicheadair eile.
        A hand that moves owes no call.: Chan fheum làmh a ghluaiseas gairm.
        Whoever plays a 7 must swap hands.: Feumaidh neach a chluicheas 7 iomlaid làimhe a dhèanamh.
        A 0 passes every hand on in the direction of play.:
          Le 0, thèid gach làmh air adhart an taobh a tha an cluich a’ dol.
        A 7 swaps your hand with a player of your choice, and a 0 passes every hand on.:
          Le 7 nì thu iomlaid làimhe le cluicheadair a thaghas tu, agus le 0 thèid gach làmh air adhart.
        "{player} swaps hands with {other}.": Rinn {player} iomlaid làimhe le {other}.
        Every hand passes on.: Thèid gach làmh air adhart.
        Choose whose hand to take.: Tagh cò an làmh a ghabhas tu.
        stacking: càrnadh
        mixed stacks: càirn measgaichte
        Only the same kind of card answers a stack.: Cha fhreagair ach an aon seòrsa cairte càrn.
        Only the same kind of card answers a stack. So does a wild draw four.:
          Cha fhreagair ach an aon seòrsa cairte càrn, no “saor tarraing ceithir”.
        A stack is drawn whole.: Thèid càrn a tharraing slàn.
        You cannot pass on a stack.: Chan urrainn dhut càrn a leigeil seachad.
        Instead of answering a stack you may always draw it all, and lose the turn.:
          An àite càrn a fhreagairt, faodaidh tu an-còmhnaidh a tharraing gu lèir agus an cothrom a chall.
        A stack must be waiting for you.: Feumaidh càrn a bhith a’ feitheamh ort.
        Answer a draw two with a draw two, or a wild draw four with a wild draw four, and the sum passes on.:
          Freagair “tarraing dhà” le “tarraing dhà”, no “saor tarraing ceithir” le tè eile, agus thèid an t-suim air adhart.
        A wild draw four may answer a draw two.: Faodaidh “saor tarraing ceithir” “tarraing dhà” a fhreagairt.
        "{player} takes the stack.": Ghabh {player} an càrn.
        Answer {top-card} in kind, or draw {penalty}.: Freagair {top-card} leis an aon seòrsa, no tarraing {penalty}.
        Answer the stack or draw it.: Freagair an càrn no tarraing e.
        There is no stack to take.: Chan eil càrn ann ri ghabhail.
        teams: sgiobaidhean
        partner: com-pàirtiche
        When a player goes out, both partners score the opponents' hands.:
          Nuair a chluicheas neach a’ chairt mu dheireadh aca, gheibh an dithis chom-pàirtichean puingean làmhan chàich.
        The first team to reach a score of {target} wins.: Buannaichidh a’ chiad sgioba a ruigeas sgòr de {target}.
        Partners sit opposite each other, score together and win together.:
          Suidhidh com-pàirtichean mu choinneamh a chèile, gheibh iad puingean còmhla agus buannaichidh iad còmhla.
        Teams need an even number of players.: Feumaidh sgiobaidhean àireamh chothrom de chluicheadairean.
        Your partner sits opposite you.: Suidhidh do chom-pàirtiche mu do choinneamh.
        Teams need an even number of players, not {count(players)}.:
          Feumaidh sgiobaidhean àireamh chothrom de chluicheadairean, chan e {count(players)}.
        Play all your cards; call Uno at the last. First to {target} wins.:
          Cuir bhuat do chairtean, agus èigh Uno aig an tè mu dheireadh. Buannaichidh a’ chiad neach gu {target}.
        Play all your cards; call Uno at the last.:
          Cuir bhuat do chairtean, agus èigh Uno aig an tè mu dheireadh.
        Get rid of your cards. When one has {target}, the lowest wins.:
          Cuir bhuat do chairtean. Nuair a ruigeas cuideigin {target}, buannaichidh an t-iomlan as ìsle.
        Get rid of your cards.: Cuir bhuat do chairtean.
        "{player} played the last card in hand": chluich {player} a’ chairt mu dheireadh
        "{winner} played the last card in hand, and reached {winner's score} points":
          chluich {winner} a’ chairt mu dheireadh, agus ràinig iad sgòr de {winner's score}
        "{winner} played the last card in hand, and the lowest total is {lowest(players' score)}":
          chluich {winner} a’ chairt mu dheireadh, agus ’s e {lowest(players' score)} an t-iomlan as ìsle
        the cards in the other hands: na cairtean a tha air fhàgail anns na làmhan eile
        the opponents' cards: na cairtean a tha air fhàgail aig an sgioba eile
        the cards left in hand: na cairtean a tha air fhàgail san làimh
        Whoever goes out wins, with their partner.:
          Buannaichidh an neach a chluicheas na cairtean aca uile, còmhla ris a’ chom-pàirtiche aca.
