format: 1
part: The words that all games share, in Scottish Gaelic. Model-translated, and not checked by a native speaker.
theme:
  languages:
    gd:
      name: Gàidhlig
      plurals: {one: [1, 11], two: [2, 12], few: [3..10, 13..19]}
      words:
        round-starts: Tha cuairt {round} a’ tòiseachadh.
        round-ends: Tha a’ chuairt seachad.
        round-won: Bhuannaich {winners} a’ chuairt.
        round-gains: "Tha a’ chuairt seachad: {gains}."
        game-ends: Tha an geama seachad, agus cha do bhuannaich duine.
        game-won: Bhuannaich {winners} an geama!
        game-shared: Bhuannaich {winners} an geama còmhla!
        scores: Fhuair {player} {points}; sin {score} uile gu lèir.
        loses: Chaill {player} {points}; sin {score} uile gu lèir.
        move-made: "{player}: {move}."
        move-choose: tagh
        move-skip: leig seachad
        cards-move: "Bho {source} gu {target}: {cards}."
        shuffled: "Air a mheasgachadh: {zone}."
        shown: "Air a shealltainn: {cards}."
        cuts: Thionndaidh {player} {cards}.
        reversed: Tha an cluich a’ dol an taobh eile a-nis.
        owned: "{zone} aig {player}"
        a-card: cairt
        rolled-several: Tha na dìsnean a’ sealltainn {faces}.
        leaves-play: "Air falbh à {zone}: {cards}."
        enters-play: "Ùr ann an {zone}: {cards}."
        some-cards:
          one: "{count} chairt"
          two: "{count} chairt"
          few: "{count} cairtean"
          other: "{count} cairt"
        and: agus
        comma: ","
        nothing: neoni
        nobody: gun duine
        something: rudeigin
        "yes": tha
        "no": chan eil
        game-is-over: Tha an geama seachad.
        not-your-turn: Chan e do chothrom-sa a th’ ann.
        not-now: Chan eil “{move}” ceadaichte an-dràsta.
        answer-first: "Seo an t-àm airson: {answers}."
        not-a-choice: Chan urrainn dhut {choice} a thaghadh an-dràsta.
        not-allowed: Cha cheadaich an riaghailt “{rule}” sin.
        shown-from: "Air a shealltainn à {zone}: {cards}."
        turned-up: "Air a tionndadh aghaidh suas ann an {zone}: {card}."
        turned-down: "Air a tionndadh aghaidh sìos ann an {zone}: {card}."
        team-formed: Tha {players} nan sgioba a-nis.
        team-of-one: Tha {players} a’ cluich gun chom-pàirtiche a-nis.
        team-owned: "{zone} aig sgioba {player}"
        member: "{zone} {index}"
        card-at: cairt {number} ann an {zone}
        a-player: cluicheadair
        a-number: àireamh
        a-zone: àite
        cards: cairtean
        yes-or-no: tha no chan eil
        from-to: "{first} gu {last}"
        no-such-move: Chan eil gluasad ann air a bheil “{move}”.
        not-part: Chan eil “{words}” na phàirt den ghluasad seo.
        also-needs: "Feumaidh an gluasad seo {thing} cuideachd: {options}."
        choose-cards:
          one: Tagh {count} chairt.
          two: Tagh {count} chairt.
          few: Tagh {count} cairtean.
          other: Tagh {count} cairt.
        choose-between:
          one: Tagh {fewest} gu {count} chairt.
          two: Tagh {fewest} gu {count} chairt.
          few: Tagh {fewest} gu {count} cairtean.
          other: Tagh {fewest} gu {count} cairt.
        book-variant: An tionndadh seo
        book-players: Cluicheadairean
        book-cards: Na cairtean
        book-zones: Far am bi na cairtean
        book-setup: Ullachadh
        book-phases: Pàirtean na cuairte
        book-turn: Do chothrom
        book-no-turns: A’ cluich
        book-free-moves: Uair sam bith
        book-questions: Nuair a thèid faighneachd dhìot
        book-triggers: Na thachras leis fhèin
        book-scoring: Sgòradh
        book-end: An deireadh
        book-glossary: Faclan a’ gheama
        book-options: Roghainnean
        book-gone: Nach eil sa gheama tuilleadh
        book-on: air
        book-off: dheth
        book-semicolon: ;
        book-range: "{first} gu {last}"
        book-variant-of: ’S e tionndadh de {game} a tha seo.
        book-added: air a chur ris le {file}
        book-changed: air atharrachadh le {file}
        book-reworded: air ath-sgrìobhadh le {file}
        book-removed: air a thoirt air falbh le {file}
        book-for-players:
          one: Airson {count} chluicheadair.
          two: Airson {count} chluicheadair.
          few: Airson {count} cluicheadairean.
          other: Airson {count} cluicheadair.
        book-for-some-players: Airson {counts} cluicheadairean.
        book-for-nobody: Cha fhreagair àireamh sam bith de chluicheadairean air na roghainnean seo.
        book-teams:
          few: Tha {count} sgiobaidhean ann, nan suidhe mu seach. Buannaichidh no caillidh com-pàirtichean còmhla.
          other: Tha {count} sgioba ann, nan suidhe mu seach. Buannaichidh no caillidh com-pàirtichean còmhla.
        book-so-many-teams: "Suidhidh na sgiobaidhean mu seach. Seo an àireamh dhiubh: {number}."
        book-teams-form: Thèid sgiobaidhean a dhèanamh rè a’ gheama.
        book-co-operative: Cluichidh sibh uile còmhla, agus buannaichidh no caillidh sibh còmhla.
        book-deck:
          one: Tha {count} chairt sa phaca.
          two: Tha {count} chairt sa phaca.
          few: Tha {count} cairtean sa phaca.
          other: Tha {count} cairt sa phaca.
        book-card-count:
          one: "{count} chairt"
          two: "{count} chairt"
          few: "{count} cairtean"
          other: "{count} cairt"
        book-no-cards: Cha tèid gin a chleachdadh.
        book-mixes: "{cards}, anns gach measgachadh de {attributes}."
        book-kinds:
          one: "{cards}, ann an {count} sheòrsa: {names}."
          two: "{cards}, ann an {count} sheòrsa: {names}."
          few: "{cards}, ann an {count} seòrsaichean: {names}."
          other: "{cards}, ann an {count} seòrsa: {names}."
        book-copies: "{count} de gach tè"
        book-copies-of: "{count} de gach {names}"
        book-worth: "{count} an tè"
        book-worth-of: "{count} airson {names}"
        book-face-value: an àireamh air a’ chairt
        book-zone: "{whose}, {seen}."
        book-shared: Coitcheann
        book-for-each-player: Aon airson gach cluicheadair
        book-for-each-team: Aon airson gach sgioba
        book-some-for-each-player: Grunn airson gach cluicheadair
        book-some-for-each-team: Grunn airson gach sgioba
        book-numbered: Tha {count} ann, le àireamhan {first} gu {last}.
        book-numbered-each: Tha {count} aig gach aon, le àireamhan {first} gu {last}.
        book-one-for-each: "Tha aon ann airson gach aon dhiubh seo: {values}."
        book-seen-everyone: aghaidh suas
        book-seen-owner: ri fhaicinn leis an neach aig a bheil e a-mhàin
        book-seen-team: ri fhaicinn leis an sgioba fhèin a-mhàin
        book-seen-others: ri fhaicinn leis a h-uile duine ach an neach aig a bheil e
        book-seen-top: leis a’ chairt as àirde a-mhàin ri faicinn
        book-seen-nobody: aghaidh sìos
        book-holds-deck: Tòisichidh na cairtean uile an seo.
        book-facing: Chì a h-uile duine cairt a tha aghaidh suas, gus an tèid a gluasad, a measgachadh no a tionndadh air ais.
        book-first-phase: Tòisichidh cuairt le seo.
        book-later-phase: Pàirt nas anmoiche den chuairt.
        book-clockwise: Thèid an cluich deiseil.
        book-counter-clockwise: Thèid an cluich tuathal.
        book-only-during: "Dìreach rè: {phases}."
        book-optional: Chan fhuirich an geama ri seo.
        book-all-must: Feumaidh a h-uile duine as urrainn seo a dhèanamh.
        book-all-must-choose: "Feumaidh a h-uile duine as urrainn aon de na gluasadan seo a dhèanamh: {moves}."
        book-secret-move: Chan fhaic càch na thaghas tu.
        book-must-answer: "Feumaidh gach neach dhan cuirear a’ cheist freagairt: {answers}."
        book-answer: Thoir seachad an fhreagairt seo.
        book-race: ’S e rèis a th’ ann, agus mura dèan thu dad, cunntaidh sin mar “{move}”.
        book-secret-answers: Bidh na freagairtean dìomhair gus am freagair a h-uile duine.
        book-if-able: Thèid leum thairis air neach aig nach eil freagairt.
        book-next-round-but: "Cha chùm ach iad seo an cuid chairtean: {zones}."
        book-next-round: Mura cuir cuairt crìoch air a’ gheama, thèid na cairtean a chruinneachadh agus cuairt ùr ullachadh.
        book-shown-as: Air a shealltainn mar “{label}”.
        book-event: Àm air an toir riaghailtean eile iomradh.
        book-here: (An seo, {settings}.)
        book-setting: "{option}: {value}"
        book-other-values: "Roghainnean eile: {values}."
        book-if-on: "Nam biodh e air: {says}"
        book-decks: Na pacaichean
        book-in-decks: anns na pacaichean
        book-take-a-deck: Gabhaidh gach cluicheadair fear dhiubh seo. Faodaidh dithis an aon fhear a ghabhail.
        book-own-back: Tha a cùl fhèin aice.
        book-two-faces: Tha dà aghaidh air na cairtean, agus tha an dà chuid air an cunntadh gu h-ìosal. Chì duine sam bith a tha air cùl cairt an aghaidh eile aice.
        book-holds-others: Tòisichidh na cairtean nach eil ann am paca duine sam bith an seo.
        book-holds-own-deck: Tòisichidh am paca agad an seo.
        or: "no"
        prompt-turn: Do chothrom-sa! {task}
        prompt-only: "Chan eil agad ach seo: {move}."
        prompt-moves: "{moves}."
        prompt-any-move: Tagh gluasad.
        prompt-may: "Faodaidh tu seo a dhèanamh a-nis: {moves}."
        prompt-out-of-turn: "Faodaidh tu leum a-steach: {moves}!"
        prompt-card: "{move}: tagh cairt."
        prompt-cards:
          one: "{move}: tagh {count} chairt."
          two: "{move}: tagh {count} chairt."
          few: "{move}: tagh {count} cairtean."
          other: "{move}: tagh {count} cairt."
        prompt-cards-between:
          one: "{move}: tagh {fewest} gu {count} chairt."
          two: "{move}: tagh {fewest} gu {count} chairt."
          few: "{move}: tagh {fewest} gu {count} cairtean."
          other: "{move}: tagh {fewest} gu {count} cairt."
        prompt-several: "{move}: tagh na cairtean."
        prompt-player: "{move}: tagh cluicheadair."
        prompt-place: "{move}: tagh àite."
        prompt-flag: "{move}: {thing}?"
        prompt-number: "{move}: tagh àireamh."
        prompt-value: "{move}: tagh {thing}."
        prompt-then: "Tagh {thing} a-nis."
        prompt-the: "{thing}"
        prompt-either: "Tagh: {moves}."
        prompt-choose: tagh {thing}
        prompt-between: {one: "{fewest} gu {count} chairt", two: "{fewest} gu {count} chairt", few: "{fewest} gu {count} cairtean", other: "{fewest} gu {count} cairt"}
        prompt-enough: "Chan eil an còrr ri thaghadh. A-nis: {move}."
        race-then: "An uair sin {players}."
        game-lost: Chaidh an geama a chall.
        quoted: “{text}”
        loses-for: Chaill {player} {points} airson {reason} ({score} uile gu lèir).
        scores-for: Fhuair {player} {points} airson {reason} ({score} uile gu lèir).
        skips: Cha do thagh {player} dad.
        chooses: Thagh {player} {choice}.
        went-up: Chaidh {name} suas {amount}.
        went-down: Chaidh {name} sìos {amount}.
        went-up-for: Chaidh {name} suas {amount} airson {reason}.
        went-down-for: Chaidh {name} sìos {amount} airson {reason}.
        rolled: Tha {name} a’ sealltainn {face}.
        flipped: "Air an tionndadh ann an {zone}: {cards}."
        too-late: Ro anmoch.
        round: cuairt {round}
        waiting: A’ feitheamh ri {players}…
        one-moment: Fuirich mionaid…
        quick: Greas ort!
        stopped: Tha an geama air stad.
        ends-game: "{move}? Cuiridh sin crìoch air a' gheama."
        hint: "Feuch: {move}"
        no-hint: Feuch an leig thu seachad an cothrom seo.
        taken-back: Chaidh do ghluasad mu dheireadh a thoirt air ais.
        not-held: "Chan eil a’ chairt sin agad: {card}."
        which-card: Dh’fhaodadh gur e {cards} a tha sin.
        page-others: Na cluicheadairean eile
        page-middle: Meadhan a’ bhùird
        page-news: Na thachair
        page-your-cards: Na cairtean agad
        page-moves: Gluasadan
        page-you: Thusa
        page-bot: bot
        page-away: air falbh
        page-partner: com-pàirtiche
        page-team: sgioba {number}
        page-points:
          one: "{count} phuing"
          two: "{count} phuing"
          few: "{count} puingean"
          other: "{count} puing"
        page-to-move: ri cluich
        page-clockwise: Thèid an cluich deiseil
        page-counter-clockwise: Thèid an cluich tuathal
        page-labelled: "{label}: {value}"
        page-cards:
          one: "{count} chairt"
          two: "{count} chairt"
          few: "{count} cairtean"
          other: "{count} cairt"
        page-on-top: "Air a’ mhullach: {cards}"
        page-face-down: cairt {number}, aghaidh sìos
        page-playable: "{card}, gabhaidh a cluich"
        page-call: "{move}!"
        page-old-browser: Tha am brabhsair seo ro shean airson a’ bhùird. Feuch an ùraich thu e.
        page-what-with: "{card}: tagh dè nì thu."
        page-more-to-choose: "{move}…"
        page-confirm: "{move} ({count})"
        page-cancel: Sguir dheth
        page-less: Nas lugha
        page-more: Barrachd
        page-look: Thoir sùil air na cairtean
        page-nothing-to-see: Tha a h-uile cairt aghaidh sìos.
        page-space: Spàs
        page-close: Dùin
        page-hint: Sanas
        page-undo: Thoir air ais mo ghluasad
        page-sort: "Cuir mo làmh ann an òrdugh eile"
        page-sorted: "Ann an òrdugh a rèir: {attribute}."
        page-not-on-offer: "Cha ghabh sin a thaghadh an-dràsta."
        page-fits-nowhere: "Chan eil àite ann don chairt seo. {reason}"
        page-number: "{label} {number}"
        page-with-numbers: "{card} ({numbers})"
        page-go-on: Air adhart
        page-see-table: Faic am bòrd
        page-see-sheet: Faic an toradh
        page-this-round: A’ chuairt seo
        page-total: Iomlan
        page-winner: buannaiche
        page-stopped: Tha an geama air stad.
        page-new: ùr
        page-now: "{label} a-nis {number}"
        page-tap-again: "{card}: thoir gnogag eile airson {move}."
        page-grouped: Air an cur ann am buidhnean.
        page-sound: Fuaimean
        page-sound-on: Tha na fuaimean air.
        page-sound-off: Tha na fuaimean dheth.
        lobby-welcome: Cluicheamaid cairtean
        lobby-language: Cànan
        lobby-ask-for-link: Iarr ceangal a’ bhùird air an òstair, no sganaich an còd aca.
        lobby-expired: Dh’fhalbh an ùine air a’ cheangal agad, oir chaidh am frithealaiche ath-thòiseachadh. Sheall e ceanglaichean ùra nuair a thòisich e.
        lobby-no-tables: A’ feitheamh gus am fosgail an t-òstair bòrd…
        lobby-tables: Bùird
        lobby-table-number: Bòrd {count}
        lobby-table-name: Ainm a’ bhùird (roghainneil)
        lobby-go-on-with: Lean air adhart le {game}
        lobby-close-table: Thoir {table} far na liosta
        lobby-all-tables: A h-uile bòrd
        lobby-invite-all: Aon chòd airson a h-uile bòrd
        lobby-back-to: Air ais gu {game}
        lobby-join-table: Gabh pàirt ann an {game}
        lobby-watch-table: Coimhead air {game}
        lobby-fetching: A’ faighinn nan geamannan…
        lobby-party-comes: Tagh an ath gheama airson {players}.
        lobby-no-seat-for: Cha bhi suidheachan ann do {players}; chan urrainn ach coimhead.
        lobby-for-children: clann cloinne òg teaghlach furasta
        lobby-search: Lorg geama
        lobby-family: Seòrsa
        lobby-age: As òige
        lobby-any: Gin sam bith
        lobby-years:
          one: "{count} bhliadhna"
          two: "{count} bhliadhna"
          other: "{count} bliadhna"
        lobby-from-age: aois {count}+
        lobby-player-count:
          one: "{count} chluicheadair"
          two: "{count} chluicheadair"
          few: "{count} cluicheadairean"
          other: "{count} cluicheadair"
        lobby-player-range:
          one: "{least}–{count} chluicheadair"
          two: "{least}–{count} chluicheadair"
          few: "{least}–{count} cluicheadairean"
          other: "{least}–{count} cluicheadair"
        lobby-found:
          one: "{count} gheama"
          two: "{count} gheama"
          few: "{count} geamannan"
          other: "{count} geama"
        lobby-none-found: Chan eil geama ann a fhreagras air sin uile.
        lobby-all-games: Na geamannan uile
        lobby-own-games: An fheadhainn agad fhèin
        lobby-upload: Cuir na faidhlichean riaghailtean agad fhèin ris
        lobby-uploaded-rule: Riaghailt taighe airson {game}
        lobby-uploaded-game: An geama {game}
        lobby-drop-file: Thoir air falbh {file}
        lobby-your-name: D’ ainm
        lobby-seats: Àitean
        lobby-bots: Botaichean
        lobby-bots-easy: Furasta
        lobby-bots-normal: Meadhanach
        lobby-bots-hard: Doirbh
        lobby-bots-random: Air thuaiream
        lobby-speed: Astar
        lobby-speed-usual: Àbhaisteach
        lobby-speed-gentle: Socair, airson pàiste
        lobby-speed-slow: Glè shlaodach, airson leughadair-sgrìn
        lobby-only-watch: Cha bhi mi ach a’ coimhead
        lobby-only-watch-means: Seallaidh an sgrìn seo am bòrd don a h-uile duine, ach cha seall i làmh sam bith.
        lobby-house-rules: Riaghailtean taighe
        lobby-options: Roghainnean
        lobby-open: Fosgail am bòrd
        lobby-join: Gabh pàirt
        lobby-deal: Roinn na cairtean
        lobby-host-deals: Roinnidh an t-òstair nuair a bhios a h-uile duine ann.
        lobby-host-away: Tha an t-òstair air falbh. Ma mhaireas sin, faodaidh aon agaibh roinn.
        lobby-removed: Thug an t-òstair do shuidheachan bhuat.
        lobby-free-seat: Caraid no bot
        lobby-you: thusa
        lobby-this-device: an t-uidheam seo
        lobby-host: òstair
        lobby-bot: bot
        lobby-away: air falbh
        lobby-for-seat: "{action}: {seat}"
        lobby-seat-number: suidheachan {count}
        lobby-sit-here: Suidh an seo
        lobby-take-over: Gabh thairis
        lobby-this-is-me: ’S e mise a tha seo
        lobby-bring-here: Cluich air an uidheam seo
        lobby-see-cards: Cuir an t-uidheam air adhart
        lobby-remove: Thoir air falbh
        lobby-rename: Atharraich an t-ainm
        lobby-leave: Fàg
        lobby-to-bot: Leig le bot cluich
        lobby-return: Cluichidh mi fhìn
        lobby-add-player: Cluicheadair eile air an uidheam seo
        lobby-their-name: An t-ainm aca
        lobby-new-name: Ainm ùr
        lobby-ok: Ceart ma-thà
        lobby-cancel: Sguir dheth
        lobby-invite: Thoir cuireadh do charaidean
        lobby-code: An ceangal mar chòd QR
        lobby-not-shared: Cha ruig ach an coimpiutair seo am bòrd. Airson fònaichean, tòisich am frithealaiche le {flag}.
        lobby-copy: Dèan lethbhreac den cheangal
        lobby-copied: Chaidh lethbhreac a dhèanamh den cheangal.
        lobby-not-copied: Tagh an ceangal gus lethbhreac a dhèanamh dheth.
        lobby-watching: Tha thu a’ coimhead.
        lobby-take-a-seat: Dèan suidhe
        lobby-bot-for-you: Tha bot a’ cluich nad àite.
        lobby-is-away: Tha {player} air falbh.
        lobby-is-slow: Tha {player} a’ toirt ùine mhòr.
        lobby-claimed: Tha cuideigin air uidheam eile ag iarraidh cluich mar {player}.
        lobby-claimed-by: Tha {other} ag iarraidh cluich mar {player} cuideachd, agus chitheadh iad an dà làimh.
        lobby-claiming-of: A’ feitheamh ri cead o {others} gus cluich mar {player}.
        lobby-let-in: Leig leotha
        lobby-keep-out: Na leig
        lobby-claiming: Feumaidh cluicheadair eile, no òstair nach eil ach a’ coimhead, leigeil leat cluich mar {player}.
        lobby-seat-lost: Fhad ’s a bha thu air falbh, chaidh uidheam eile a leigeil a-steach mar {player}.
        lobby-take-back: Thoir dhomh mo shuidheachan air ais
        lobby-be-host: Bi nad òstair
        lobby-has-come: Ghabh {player} suidheachan a’ bhot {bot}.
        lobby-has-left: Dh’fhalbh {player}. Cluichidh am bot {bot} air adhart.
        lobby-has-moved: Tha {player} a’ cluich air uidheam eile a-nis.
        lobby-now-shares: Tha {player} a’ cluich air an uidheam aig {other} a-nis.
        lobby-already-seated: An tusa aon dhiubh seo, air uidheam eile?
        lobby-pass-to: Thoir do {player}
        lobby-pass-device: Thoir an t-uidheam seo do {player}
        lobby-show-cards: "Is mise {player}: seall mo chairtean"
        lobby-menu: Mun gheama
        lobby-players: Cluicheadairean
        lobby-events: Sgeul
        lobby-rules: Riaghailtean
        lobby-read-rules: Leugh na riaghailtean
        lobby-print: Clò-bhuail am paca
        lobby-redeal: Tòisich a-rithist
        lobby-end: Cuir crìoch air a’ gheama
        lobby-end-means: Cuiridh seo crìoch air a’ gheama don a h-uile duine.
        lobby-another-means: Chan eil an geama seo seachad. Thèid a chumail, agus faodaidh a h-uile duine tilleadh thuige on phrìomh dhuilleig.
        lobby-again: Cluich a-rithist
        lobby-another-game: Geama eile
        lobby-host-deals-again: Faodaidh an t-òstair roinn a-rithist.
        lobby-front-page: Don phrìomh dhuilleig
        lobby-finding: A’ lorg a’ bhùird…
        lobby-try-again: Feuch a-rithist
        lobby-link-down: Tha an ceangal briste. A’ feuchainn a-rithist…
        lobby-lost: Tha an ceangal briste, agus ’s dòcha nach do ràinig sin.
        published-play: Cluich
        published-studio: Fosgail san stiùideo
        published-all-games: A h-uile geama
        published-fetching: A’ faighinn einnsean a’ gheama…
        published-starting: A’ tòiseachadh. San eadar-àm, seo na riaghailtean.
        published-ready: Cluich an aghaidh bhotaichean, no cuir an t-uidheam seo mun cuairt.
        published-no-network: Cha b’ urrainn dhuinn einnsean a’ gheama fhaighinn o {host}. A bheil thu air loidhne?
        published-failed: Cha b’ urrainn dhan bhrabhsair seo an geama a thòiseachadh. Feuch fear nas ùire.
        published-unkept: Cha ghlèidh am brabhsair seo dad, agus mar sin cuiridh ath-luchdadh crìoch air a’ gheama.
        published-player: Cluicheadair
        published-shared: A’ fosgladh a’ gheama…
        lobby-unreachable: Cha ruigear am frithealaiche. A bheil e fhathast a’ ruith?
        lobby-unsaved: Chan urrainn don fhrithealaiche an geama seo a shàbhaladh.
        lobby-not-understood: Cha do thuig am frithealaiche sin.
        lobby-host-only: Chan fhaod ach an t-òstair sin a dhèanamh.
        lobby-not-playing: Chan eil thu a’ cluich an-dràsta.
        lobby-begun: Tha an geama air tòiseachadh.
        lobby-not-over: Chan eil an geama seachad.
        lobby-bad-name: Bidh eadar 1 is {most} caractar ann an ainm, agus chan fhaod e a bhith na àireamh.
        lobby-name-taken: Tha an t-ainm sin air cuideigin an seo. Tagh fear eile.
        lobby-seat-taken: Tha cuideigin san t-suidheachan sin.
        lobby-seats-taken: Tha a h-uile suidheachan làn. Faodaidh tu coimhead.
        lobby-seated-already: Tha suidheachan agad sa gheama seo.
        lobby-not-yours: Chan ann leatsa a tha an suidheachan sin.
        lobby-too-few-seats: Feumaidh a h-uile duine an seo suidheachan.
        lobby-alone-only: Chan fhaigh thu sanas no gluasad air ais ach leat fhèin an aghaidh bhotaichean.
        lobby-nothing-to-hint: Chan eil gluasad agad an-dràsta.
        lobby-nothing-to-undo: Chan eil gluasad agad ri thoirt air ais.
        lobby-claim-refused: Cha deach do leigeil don t-suidheachan sin.
        lobby-other-screen: Tha do shuidheachan fosgailte air sgrìn eile.
        lobby-crowded: Tha cus dhaoine a’ coimhead air a’ bhòrd seo.
        lobby-failed: Cha b’ urrainn don fhrithealaiche sin a dhèanamh.
        lobby-own-fault: Thachair mearachd san fhrithealaiche fhèin. Tha an geama air a shàbhaladh.
        lobby-hosts-open-tables: Chan fhaod ach òstair bòrd fhosgladh. Sheall am frithealaiche ceangal an òstair nuair a thòisich e.
        lobby-no-such-table: Chan eil a leithid de bhòrd ann. Iarr an ceangal air an òstair.
        lobby-damaged-table: Cha ghabh sàbhaladh a’ bhùird seo fhosgladh an seo. Innsidh “cardrules replay” barrachd mu dheidhinn.
        lobby-too-many-tables:
          one: Tha {most} bhòrd fosgailte air an fhrithealaiche seo, agus sin a chrìoch. Feuch a-rithist an ceann greis.
          two: Tha {most} bhòrd fosgailte air an fhrithealaiche seo, agus sin a chrìoch. Feuch a-rithist an ceann greis.
          few: Tha {most} bùird fosgailte air an fhrithealaiche seo, agus sin a chrìoch. Feuch a-rithist an ceann greis.
          other: Tha {most} bòrd fosgailte air an fhrithealaiche seo, agus sin a chrìoch. Feuch a-rithist an ceann greis.
        lobby-too-many-messages: Chuir an duilleag seo cus theachdaireachdan. Ath-luchdaich i gus leantainn air adhart.
        lobby-too-large: Bidh {most} baidht ann an iarrtas air a’ char as motha.
        lobby-too-many-files:
          one: Na cuir barrachd air {most} fhaidhle.
          two: Na cuir barrachd air {most} fhaidhle.
          few: Na cuir barrachd air {most} faidhlichean.
          other: Na cuir barrachd air {most} faidhle.
        lobby-clash: Cha ghabh na riaghailtean taighe “{first}” agus “{second}” cleachdadh còmhla.
        lobby-not-rules: Bidh .yaml no .yml aig deireadh ainm faidhle riaghailtean, agus .csv aig deireadh ainm liosta chairtean.
        lobby-torn-file: Cha do ràinig faidhle slàn. Tagh a-rithist e.
        lobby-not-on-offer: Tagh aon de na geamannan a tha ann. Feumaidh tu na faidhlichean agad fhèin a tha a’ dol còmhla a luchdadh suas uile.
        lobby-bad-request: Cha do thuig am frithealaiche “{part}” san iarrtas sin.
        lobby-deck-of: "Paca: {seat}"
        lobby-deck-by-lot: Paca sam bith, le crannchur
        terminal-title-with: "{title} le {overlays}"
        terminal-clockwise: deiseil
        terminal-counter-clockwise: tuathal
        terminal-now: "An-dràsta: {facts}."
        terminal-you: (thusa)
        terminal-your: "{zone} agad"
        terminal-score: sgòr {score}
        terminal-team: sgioba {number}
        terminal-table: Bòrd
        terminal-no-cards: gun chairtean
        terminal-on-top: "{card} air a’ mhullach"
        terminal-ending: le {cards} aig an deireadh
        terminal-face-down: "{count} aghaidh sìos"
        terminal-too-small: "Uinneag ro bheag: brùth # airson a’ bhùird gu lèir"
        terminal-totals: Iomlan
        terminal-what-with: "{card}: tagh dè nì thu."
        terminal-done: dèanta
        terminal-picked: air a taghadh
        terminal-pick: tagh {card}
        terminal-unpick: cuir air ais {card}
        terminal-range: "{least} gu {most}"
        terminal-keep-still: "Na dèan dad, no brùth Enter: {move}"
        terminal-who: Cò tha ag iarraidh a’ mheur-chlàir?
        terminal-only-look: Cha bu chòir ach do {player} coimhead a-nis.
        terminal-look-first: Thoir sùil an toiseach.
        terminal-clock-stopped: Tha an gleoc air stad.
        terminal-refusal: "{reason} (riaghailt: {rule})"
        terminal-bad-number: Tagh àireamh eadar 1 is {count}, no sgrìobh gluasad.
        terminal-bad-amount: "Tagh aon de na h-àireamhan seo: {numbers}."
        terminal-no-such-card: Chan eil an t-ainm sin air cairt sam bith.
        terminal-cannot-pick: Cha tèid a’ chairt sin leis an fheadhainn a thagh thu.
        terminal-pick-more: Tagh barrachd chairtean an toiseach.
        terminal-bad-name: "Tagh aon de na h-ainmean seo: {players}."
        terminal-needs-choice: Feumaidh “{move}” taghadh.
        terminal-ask-first: Brùth + an toiseach.
        terminal-key-choose: tagh
        terminal-key-another: tagh fear eile
        terminal-key-back: air ais
        terminal-key-go-on: air adhart
        terminal-key-next-round: an ath chuairt
        terminal-key-leave: fàg am bòrd
        terminal-key-show: seall na cairtean aig {player}
        terminal-key-hide: falaich mo chairtean is lean ort
        terminal-key-more: barrachd
        terminal-key-up: suas
        terminal-key-take-back: thoir air ais
        terminal-key-out-of-turn: leum a-steach
        terminal-key-my-cards: mo chairtean
        terminal-key-stop: stad
        terminal-space: Spàs
        terminal-type-help: cobhair
        terminal-type-rules: riaghailtean
        terminal-type-story: sgeul
        terminal-type-look: seall
        terminal-type-table: bòrd
        terminal-type-back: till
        terminal-type-hint: sanas
        terminal-type-undo: neo-dhèan
        terminal-type-quit: fàg
        terminal-page-help: Cobhair
        terminal-page-rules: Riaghailtean
        terminal-page-story: An sgeul gu ruige seo
        terminal-page-cards: Na cairtean
        terminal-help-arrows: Tagh am measg nan cairtean is nan gluasadan le àireamh.
        terminal-help-up-down: Gluais eadar na cairtean agad agus na gluasadan eile.
        terminal-help-number: No sgrìobh an àireamh.
        terminal-help-enter: Dèan an gluasad. Ma tha feum air grunn chairtean, tagh tè no cuir air ais i.
        terminal-help-back: Rach ceum air ais.
        terminal-help-words: No sgrìobh an gluasad ann am faclan. Ma thèid a dhiùltadh, chì thu dè an riaghailt a dhiùlt e.
        terminal-help-at-once: "{move}, sa bhad, gun Enter."
        terminal-help-guest: Cuir stad air a’ ghleoc gus na cairtean agad fhaicinn, no gus leum a-steach.
        terminal-help-hint: Mol gluasad.
        terminal-help-undo: Thoir air ais do ghluasad mu dheireadh.
        terminal-help-look: Thoir sùil air cairt, le a h-àireamhan is a teacsa.
        terminal-help-table: Am bòrd gu lèir ann am faclan.
        terminal-help-rules: Na riaghailtean.
        terminal-help-story: Gach rud a thachair.
        terminal-help-quit: Stad an-dràsta. Tha gach gluasad air a shàbhaladh.
        terminal-plain-welcome: Is tusa {players}. Sgrìobh àireamh no gluasad; sgrìobh {help} airson barrachd.
        terminal-plain-help: "Sgrìobh àireamh gluasaid, no an gluasad fhèin, agus brùth Enter. Faodaidh tu iad seo a sgrìobhadh cuideachd:"
        terminal-plain-look: Am bòrd agus do ghluasadan a-rithist. Le ainm cairte na dhèidh, a’ chairt sin.
        terminal-plain-default: Tha Enter leis fhèin a’ ciallachadh {move}.
        terminal-plain-several: Sgrìobh na h-àireamhan aca air aon loidhne. Taghaidh aon àireamh cairt no cuiridh i air ais i.
        terminal-plain-amount: "Sgrìobh aon de na h-àireamhan seo: {numbers}."
        terminal-plain-back: No sgrìobh {back}.
        terminal-plain-may: "{player}: faodaidh tu gluasad a-nis. Brùth Enter gus leantainn ort às aonais."
        terminal-plain-may-not: "{player}: chan eil gluasad agad an-dràsta. Brùth Enter gus leantainn ort."
        terminal-plain-out-of-turn: Gus leum a-steach, sgrìobh d’ ainm. Brùth Enter gus leantainn ort.
        terminal-plain-enter: Brùth Enter.
        terminal-plain-hide: Brùth Enter gus na cairtean agad fhalach.
        terminal-plain-refused: "Air a dhiùltadh: {reason}"
        terminal-plain-warning: "Rabhadh: {reason}"
        terminal-cut-off:
          one: "Chaidh stad a chur air a’ gheama: cha robh e seachad às dèidh {count} ghluasad."
          two: "Chaidh stad a chur air a’ gheama: cha robh e seachad às dèidh {count} ghluasad."
          few: "Chaidh stad a chur air a’ gheama: cha robh e seachad às dèidh {count} gluasadan."
          other: "Chaidh stad a chur air a’ gheama: cha robh e seachad às dèidh {count} gluasad."
        terminal-saved: "Tha an geama air a shàbhaladh. Gus leantainn ort: {command}"
        terminal-see-again: "Gus an geama fhaicinn a-rithist: {command}"
        terminal-unsaved: Cha deach na gluasadan mu dheireadh a shàbhaladh. {reason}
        terminal-copied: Cha ghabh sgrìobhadh don t-sàbhaladh sin, agus mar sin leanaidh an geama ann an lethbhreac.
        terminal-opening: "A’ fosgladh a’ gheama: gluasad {done} à {count}. Cuiridh Ctrl-C stad air."
        terminal-not-opened: Air stad. Tha an geama a shàbhail thu mar a bha e.
        terminal-replay:
          one: "{title}: {count} ghluasad, mar a chunnaic {viewer} an geama."
          two: "{title}: {count} ghluasad, mar a chunnaic {viewer} an geama."
          few: "{title}: {count} gluasadan, mar a chunnaic {viewer} an geama."
          other: "{title}: {count} gluasad, mar a chunnaic {viewer} an geama."
        terminal-onlooker: neach-amhairc
        terminal-not-over: Chan eil an geama seachad fhathast.
        terminal-back-shows: "{card} air a cùl"
        terminal-new: ùr
        terminal-changed: air atharrachadh
        terminal-which-deck: "{player}, dè am paca? Sgrìobh an àireamh aige, no brùth Enter airson crannchur."
      texts:
        Betting: Cur gheall
        Collecting: Cruinneachadh
        Co-operative: Co-obrachail
        Deck-building: Togail paca
        Fishing: Iasgach
        Melding: Seataichean is sreathan
        Memory: Cuimhne
        Patience: Foighidinn
        Shedding: Falmhachadh làimhe
        Showdown: An làmh as fheàrr
        Slapping: Sgailceadh
        Trick-taking: Togail chleasan
        Other games: Geamannan eile
        Bluffing: Mealladh
        Drafting: Taghadh is toirt seachad
        Duelling: Còmhrag-dithis
        Racing: Rèiseadh
