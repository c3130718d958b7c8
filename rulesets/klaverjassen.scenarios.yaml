format: 1
scenarios-for: klaverjassen
scenarios:
  if all pass, the first player must name trumps:
    deal: true
    steps:
      - {Ana: pass, Ben: pass, Cy: pass, Di: pass}
      - {Ana: pass, refused-by: once-round}
      - Ana: name hearts
      - expect: Ana has turn and count(Ana's hand) is 8 and sum(deck's points) is 152

  when trumps are led you must go higher, even over your partner:
    cards: {Ana's hand: [AH], Ben's hand: [7H, TH, AS], Cy's hand: [9H, KH], Di's hand: [8H, JH]}
    given: &hearts-by-ana |
      begin playing
      set trumps to hearts
      set maker to Ana
    steps:
      - Ana: play AH
      - {Ben: play AS, refused-by: follow-suit}
      - expect-moves: {Ben: [play 7H, play TH]}
      - Ben: play 7H
      - {Cy: play KH, refused-by: overtrump}
      - Cy: play 9H
      - expect-moves: {Di: [play JH]}

  you must trump and overtrump an opponent, and may not undertrump:
    cards: {Ana's hand: [AC], Ben's hand: [QH, 7D], Cy's hand: [7H, TH, 8D], Di's hand: [8H, 9D]}
    given: *hearts-by-ana
    steps:
      - Ana: play AC
      - expect-moves: {Ben: [play QH]}
      - Ben: play QH
      - expect-moves: {Cy: [play TH]}
      - Cy: play TH
      - {Di: play 8H, refused-by: no-undertrump}
      - Di: play 9D

  you need not trump your partner's trick, and undertrump when you hold only trumps:
    cards: {Ana's hand: [AC], Ben's hand: [7C], Cy's hand: [JH, 8D], Di's hand: [7H, 8H]}
    given: *hearts-by-ana
    steps:
      - {Ana: play AC, Ben: play 7C}
      - expect-moves: {Cy: [play JH, play 8D]}
      - Cy: play JH
      - expect-moves: {Di: [play 7H, play 8H]}

  a run with the king and queen of trumps is 40 roem, and the last trick 10:
    cards: {Ana's hand: [JH], Ben's hand: [QH], Cy's hand: [KH], Di's hand: [7C], Ben's won: [AS]}
    given: *hearts-by-ana
    steps:
      - {Ana: play JH, Ben: play QH, Cy: play KH, Di: play 7C}
      - expect: players' score is [77, 11, 77, 11]

  four jacks are 200, and every trick 100:
    cards: {Ana's hand: [JH], Ben's hand: [JC], Cy's hand: [JS], Di's hand: [JD]}
    given: |
      begin playing
      set trumps to hearts
      set maker to Ana
      set Ana's tricks to 7
    steps:
      - {Ana: play JH, Ben: play JC, Cy: play JS, Di: play JD}
      - expect: Ana's score is 26 + 200 + 10 + 100

  makers with exactly half are wet, and the 10 beats the king:
    options: {target: 0}
    cards: {Ana's hand: [KC], Ben's hand: [TC], Cy's hand: [7C], Di's hand: [7D], Ana's won: [JH, KS]}
    given: *hearts-by-ana
    steps:
      - {Ana: play KC, Ben: play TC, Cy: play 7C, Di: play 7D}
      - expect: players' score is [0, 48, 0, 48]
      - expect-winners: [Ben, Di]
