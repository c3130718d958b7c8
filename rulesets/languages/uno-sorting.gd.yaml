format: 1
part: Uno Sorting, in Scottish Gaelic. Model-translated, and not checked by a native speaker.
theme:
  languages:
    gd:
      texts:
        Uno Sorting: Uno an t-Seòrsachaidh
        uno-sorting: Uno an t-Seòrsachaidh
        Be rid of your rubbish by sorting it into paper, plastic, glass and food. For children of 6 and up.:
          Faigh cuidhteas do sgudal le bhith ga sheòrsachadh na phàipear, plastaig, glainne agus biadh. Do chloinn aois 6 is nas sine.
        rubbish heap: tiùrr sgudail
        sorting yard: gàrradh seòrsachaidh
        now sorting: ga sheòrsachadh
        things to pick up: rudan ri thogail
        kind of waste: seòrsa sgudail
        rubbish: sgudal
        bin: biona
        recycling: ath-chuairteachadh
        food: biadh
        plastic: plastaig
        glass: glainne
        paper: pàipear
        full: làn
        turnaround: tionndaidh
        spilt: dòirte
        "{rank} {colour} bin": biona {rank} ({colour})
        recycling centre: ionad ath-chuairteachaidh
        recycling lorry: làraidh ath-chuairteachaidh
        apple core: cridhe ubhail
        banana skin: rùsg banana
        eggshell: plaosg uighe
        tea leaves: duilleagan tì
        bread crust: rùsg arain
        pear core: cridhe peura
        potato peel: rùsg buntàta
        carrot top: bàrr currain
        corn cob: dias coirce mhilis
        melon rind: rùsg meal-bhuic
        water bottle: botal uisge
        yoghurt pot: poit iogairt
        shampoo bottle: botal siampù
        drinking cup: cupa òil
        butter tub: tuba ime
        fruit punnet: bogsa mheasan
        milk jug: siuga bainne
        ketchup bottle: botal ceitseap
        soap bottle: botal siabainn
        ice-cream tub: tuba reòiteig
        jam jar: crogan silidh
        juice bottle: botal sùigh
        honey jar: crogan meala
        oil bottle: botal ola
        pickle jar: crogan picil
        sauce jar: crogan sabhsa
        baby-food jar: crogan bìdh leanaibh
        vinegar bottle: botal fìon-gheur
        spice jar: crogan spìosraidh
        lemonade bottle: botal liomaineid
        newspaper: pàipear-naidheachd
        envelope: cèis litreach
        cardboard box: bogsa cairt-bhùird
        comic: comaig
        exercise book: leabhar-sgrìobhaidh
        paper bag: poca pàipeir
        cardboard tube: tiùb cairt-bhùird
        old calendar: seann mhìosachan
        ticket: tiogaid
        shopping list: liosta ceannachd
        Shuffle all the cards to make the rubbish heap.: Measgaich na cairtean uile gus an tiùrr sgudail a dhèanamh.
        Everyone draws until they turn up rubbish, and the highest number deals; ties draw again. Later deals pass clockwise.:
          Tairngidh gach neach gus am faigh iad sgudal, agus roinnidh an neach leis an àireimh as àirde; ma tha iad co-ionann, tairngidh iad a-rithist. Às dèidh sin thèid an roinn deiseil.
        Turn up a starter. A recycling lorry is shuffled back and replaced.:
          Tionndaidh cairt-thòiseachaidh. Mas e làraidh ath-chuairteachaidh a th’ innte, measgaich air ais i agus tionndaidh tè eile.
        The player after the dealer begins, and the starter acts on them. On a turnaround bin the dealer begins, the other way round.:
          Tòisichidh an cluicheadair às dèidh an neach-roinn, agus bheir a’ chairt-thòiseachaidh buaidh orra. Le biona tionndaidh, tòisichidh an neach-roinn, an taobh eile.
        Sort a card from your hand. With a recycling card, name any kind of waste.:
          Seòrsaich cairt às do làimh. Le cairt ath-chuairteachaidh, ainmich seòrsa sgudail sam bith.
        It must be the same kind of waste as the top card, or have the same number or sign. Recycling goes on anything.:
          Feumaidh an aon seòrsa sgudail a bhith innte ’s a tha sa chairt as àirde, no an aon àireamh no samhla. Thèid ath-chuairteachadh air rud sam bith.
        Pick something up from the rubbish heap. Sort it at once if it fits; if not, your turn ends.:
          Tog rudeigin às an tiùrr sgudail. Seòrsaich sa bhad e ma fhreagras e; mura freagair, tha do chothrom seachad.
        Pick something up from the rubbish heap. Then sort it or pass.:
          Tog rudeigin às an tiùrr sgudail. An uair sin seòrsaich e no leig seachad do chothrom.
        A recycling centre as the starter needs a kind of waste.:
          Ma thòisicheas an geama le ionad ath-chuairteachaidh, feumar seòrsa sgudail.
        When the starter is a recycling centre, the first player names the kind of waste.:
          Nuair as e ionad ath-chuairteachaidh a’ chairt-thòiseachaidh, ainmichidh a’ chiad chluicheadair an seòrsa sgudail.
        A full bin makes the next player wait a turn. So does a turnaround bin, with two players.:
          Le biona làn, caillidh an ath chluicheadair cothrom. Nì biona tionndaidh an aon rud le dithis chluicheadairean.
        A turnaround bin changes the direction.: Cuiridh biona tionndaidh an cluich an taobh eile.
        A spilt bin is a penalty of 2.: ’S e peanas de 2 a th’ ann am biona dòirte.
        A recycling lorry is a penalty of 4.: ’S e peanas de 4 a th’ ann an làraidh ath-chuairteachaidh.
        When the rubbish heap runs out, the sorting yard but for its top card is shuffled to make a new one.:
          Nuair a ruitheas an tiùrr sgudail a-mach, thèid an gàrradh seòrsachaidh ach a’ chairt as àirde a mheasgachadh gus fear ùr a dhèanamh.
        The winner scores the other hands. Rubbish counts its number, bins 20 and recycling 50.:
          Gheibh am buannaiche puingean nan làmhan eile. Is fhiach sgudal an àireamh a th’ air, bionaichean 20 agus ath-chuairteachadh 50.
        Take the top card of the rubbish heap.: Tog a’ chairt air mullach an tiùrra sgudail.
        Name the kind of waste to start with.: Ainmich an seòrsa sgudail airson tòiseachadh.
        "{player} sorts the {card}.": Sheòrsaich {player} {card}.
        "{player} picks up {moved}.": Thog {player} {moved}.
        The {card} is not {colour-in-force}, and its number or sign is not that of the {top-card}.:
          Chan e {colour-in-force} a th’ ann an {card}, agus chan eil an aon àireamh no samhla air ’s a th’ air {top-card}.
        You have something to sort.: Tha rudeigin agad ri sheòrsachadh.
        "{player} picks up {penalty} more things.":
          few: Togaidh {player} {penalty} rudan eile.
          other: Togaidh {player} {penalty} rud eile.
        "{culprit} forgot to call Uno and picks up {missed_call_cost} more.":
          Dhìochuimhnich {culprit} Uno èigheachd, agus togaidh iad {missed_call_cost} eile.
        Now we sort {named}.: Seòrsaichidh sinn {named} a-nis.
        "{player} has to wait a turn.": Caillidh {player} aon chothrom.
        Whoever gets a recycling lorry may challenge it.:
          Faodaidh an neach a gheibh làraidh ath-chuairteachaidh dùbhlan a thoirt dhi.
        The evidence is the rest of the hand that a recycling lorry came from. Cards picked up for a missed call do not count.:
          ’S i an fhianais an còrr den làimh às an tàinig an làraidh. Cha chunnt cairtean a thogadh airson gairm a chall.
        Accept a recycling lorry, pick up the penalty and lose the turn.:
          Gabh ri làraidh ath-chuairteachaidh, tog am peanas agus caill an cothrom.
        Challenge a recycling lorry, and you alone see the evidence. If it holds the kind of waste that was being sorted, its owner picks up the penalty and you keep the turn. If not, you pick up the penalty and 2 more, and lose the turn.:
          Thoir dùbhlan do làraidh ath-chuairteachaidh, agus chì thusa a-mhàin an fhianais. Ma tha an seòrsa sgudail a bhathar a’ seòrsachadh innte, togaidh an neach eile am peanas agus cumaidh tusa an cothrom. Mura h-eil, togaidh tu am peanas agus 2 eile, agus caillidh tu an cothrom.
        A recycling lorry must be waiting for you.: Feumaidh làraidh ath-chuairteachaidh a bhith a’ feitheamh ort.
        A recycling lorry waits for the next player to decide.:
          Fuirichidh làraidh ath-chuairteachaidh gus an tagh an ath chluicheadair.
        Challenge or accept the recycling lorry first.: Thoir dùbhlan don làraidh no gabh rithe an toiseach.
        Out of turn, the card must be the same kind of waste, with the same number or sign.:
          Nuair a leumas tu a-steach, feumaidh an aon seòrsa sgudail agus an aon àireamh no samhla a bhith air a’ chairt.
        Anyone may jump in, but not on the starter, nor while a kind of waste, swap, challenge or new card is being decided.:
          Faodaidh duine sam bith leum a-steach, ach chan ann air a’ chairt-thòiseachaidh, no fhad ’s a thathar a’ taghadh mu sheòrsa sgudail, iomlaid, dùbhlan no cairt ùr.
        If you hold the very same rubbish or bin as the top card, you may sort it out of turn.:
          Ma tha an dearbh sgudal no biona agad ’s a tha air a’ mhullach, faodaidh tu leum a-steach leis.
        Out of turn you may sort only rubbish or a bin that is the same as the top card.:
          Chan fhaod thu leum a-steach ach le sgudal no biona a tha co-ionann ris a’ chairt as àirde.
        Answer a spilt bin with a spilt bin, or a recycling lorry with a recycling lorry, and the sum passes on.:
          Freagair biona dòirte le biona dòirte, no làraidh le làraidh, agus thèid an t-suim air adhart.
        A recycling lorry may answer a spilt bin.: Faodaidh làraidh ath-chuairteachaidh biona dòirte a fhreagairt.
        Only the same kind of card answers a stack. So does a recycling lorry.:
          Cha fhreagair ach an aon seòrsa cairte càrn, no làraidh ath-chuairteachaidh.
        Sort all your rubbish; call Uno at the last. First to {target} wins.:
          Seòrsaich do sgudal gu lèir, agus èigh Uno aig an rud mu dheireadh. Buannaichidh a’ chiad neach gu {target}.
        Sort all your rubbish; call Uno at the last.:
          Seòrsaich do sgudal gu lèir, agus èigh Uno aig an rud mu dheireadh.
