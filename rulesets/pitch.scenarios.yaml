format: 1
scenarios-for: pitch
scenarios:
  bids must rise, and the highest bidder's first card makes trumps:
    cards: {Cy's hand: [AH], Di's hand: [2C]}
    given: set dealer to Di
    steps:
      - {Ana: bid 2, Ben: pass}
      - expect-moves: {Cy: [bid 3, bid 4, pass]}
      - {Cy: bid 3, Di: pass}
      - Cy: play AH
      - expect: trumps is hearts

  the dealer must bid if nobody has:
    deal: true
    steps:
      - expect: count(Ana's hand) is 6
      - {Ana: pass, Ben: pass, Cy: pass}
      - {Di: pass, refused-by: stuck}

  you may trump although you could follow, but not throw another suit:
    cards: {Ana's hand: [AC], Ben's hand: [2C, 2H, 2S]}
    given: |
      begin playing
      set trumps to hearts
    steps:
      - Ana: play AC
      - {Ben: play 2S, refused-by: follow-suit}
      - expect-moves: {Ben: [play 2C, play 2H]}

  High and Low are among the trumps dealt, and nobody gets an undealt Jack or a tied Game:
    cards: &last-trick
      Ana's hand: [9H]
      Ben's hand: [4H]
      Cy's hand: [2C]
      Di's hand: [3C]
      Ana's won: [KC, JC]
      Ben's won: [AS]
    given: |
      begin playing
      set trumps to hearts
      set pitcher to Ana
      set high-bid to 2
    steps:
      - &play-it {Ana: play 9H, Ben: play 4H, Cy: play 2C, Di: play 3C}
      - expect: players' score is [2, 0, 2, 0]

  bidders who fall short lose their bid, and may lose the match by it:
    cards: {<<: *last-trick, Ben's won: [JH, TS]}
    given: |
      begin playing
      set trumps to hearts
      set pitcher to Ana
      set high-bid to 3
      set Ana's team's score to -4
    steps: [*play-it, expect: "players' score is [-7, 3, -7, 3]", expect-winners: [Ben, Di]]

  when both sides reach the target, the bidders win:
    cards: {<<: *last-trick, Ben's won: [JH, TS]}
    given: |
      begin playing
      set trumps to hearts
      set pitcher to Ben
      set high-bid to 2
      set Ana's team's score to 6
      set Ben's team's score to 4
    steps: [*play-it, expect: "players' score is [7, 7, 7, 7]", expect-winners: [Ben, Di]]
