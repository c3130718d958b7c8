format: 1
scenarios-for: euchre
scenarios:
  the dealer takes a card that is ordered up, and discards in secret:
    deal: true
    shuffles: [[9H, AS, KS, QS, TS, 9S, AC, KC, QC, TC, 9C, AD, KD, QD, TD, 9D, AH, KH, QH, TH, JH]]
    steps:
      - expect: upcard is [9H] and count(stock) is 3
      - {Ana: pass, Ben: order-up}
      - {Di: discard 9H, refused-by: card}
      - Di: discard AS
      - expect: Ben cannot see AS
      - Ben: together
      - expect: trumps is hearts and Di's hand has 9H and count(Di's hand) is 5 and Ana has turn

  the suit turned down cannot be named, and the dealer is stuck:
    cards: {upcard: [9H]}
    given: &di-deals set dealer to Di
    steps:
      - &all-pass {Ana: pass, Ben: pass, Cy: pass, Di: pass}
      - {Ana: pass, Ben: pass, Cy: pass}
      - {Di: pass, refused-by: stuck}
      - expect-moves: {Di: [name clubs, name diamonds, name spades]}

  a dealer who is not stuck may throw the deal in:
    options: {stick_the_dealer: false}
    cards: {upcard: [9H]}
    given: *di-deals
    steps: [*all-pass, *all-pass, expect: round is 2 and dealer is Ana and highest(players' score) is 0]

  the left bower follows trumps and not its own suit, and beats the ace of trumps:
    cards:
      Ana's hand: [AD, AH, 9S]
      Ben's hand: [JD, 9C, TC]
      Cy's hand: [KD, 9H, TS]
      Di's hand: [QD, TH, QS]
    given: |
      begin playing
      set trumps to hearts
    steps:
      - {Ana: play AD, Ben: play 9C, Cy: play KD, Di: play QD}
      - Ana: play AH
      - {Ben: play TC, refused-by: follow-suit}
      - {Ben: play JD, Cy: play 9H, Di: play TH}
      - expect: Ben has turn and count(Ben's won) is 4

  a left bower that is led calls for trumps, and loses to the right bower:
    cards: {Ana's hand: [JC, 9D], Ben's hand: [AC, JS], Cy's hand: [AS], Di's hand: [9H]}
    given: |
      begin playing
      set trumps to spades
    steps:
      - Ana: play JC
      - expect-moves: {Ben: [play JS]}
      - {Ben: play JS, Cy: play AS, Di: play 9H}
      - expect: Ben has turn

  a lone maker's partner sits out, and all five tricks score 4:
    cards: {upcard: [9H], Ana's hand: [9D], Ben's hand: [9C], Cy's hand: [JS], Di's hand: [TC]}
    given: |
      set dealer to Di
      begin naming
      set Cy's tricks to 4
    steps:
      - {Ana: pass, Ben: pass, Cy: name spades}
      - Cy: alone
      - {Ben: play 9C, Cy: play JS, Di: play TC}
      - expect: players' score is [4, 0, 4, 0]

  makers with two tricks are euchred:
    cards: {Ana's hand: [9C], Ben's hand: [AC], Cy's hand: [TC], Di's hand: [9D]}
    given: |
      begin playing
      set maker to Ana
      set players' tricks to 2
      set Ben's team's score to 8
    steps:
      - {Ana: play 9C, Ben: play AC, Cy: play TC, Di: play 9D}
      - expect-winners: [Ben, Di]
