format: 1
scenarios-for: golf
scenarios:
  everyone turns up two cards, and cannot see the other four:
    players: 2
    deal: true
    steps:
      - expect: Ana cannot see Ana's spot
      - Ana: flip spot/0/1
      - {Ana: flip spot/0/1, refused-by: card}
      - Ana: flip spot/0/5
      - Ben: flip spot/1/2
      - Ben: flip spot/1/3
      - expect: Ana can draw and Ana can take and Ana cannot flip
  a card from the discard must be used, and the stock is made anew:
    players: 2
    cards: {discard: [3C, 4C, KH], Ana's spot(1): [QS], Ana's spot(2): [5S]}
    other-cards: none
    given: begin playing
    steps:
      - Ana: take KH
      - {Ana: draw, refused-by: one-card}
      - {Ana: take 4C, refused-by: one-card}
      - {Ana: throw KH, refused-by: drawn}
      - Ana: swap KH spot/0/1
      - Ben: draw
      - expect: discard is [QS] and count(stock) is 1
  a drawn card may be thrown away:
    cards: {stock: [QS]}
    given: begin playing
    steps:
      - Ana: draw
      - Ana: throw QS
      - expect: Ben has turn
  a pair cancels only in a column, even a pair of 2s:
    players: 2
    options: {target: 0}
    cards:
      stock: [9H]
      Ana's spot(1): [9S face up]
      Ana's spot(2): [2C face up]
      Ana's spot(3): [AS face up]
      Ana's spot(4): [5C]
      Ana's spot(5): [KD face up]
      Ana's spot(6): [JD face up]
      Ben's spot(1): [2D]
      Ben's spot(4): [2H]
      Ben's spot(2): [7C]
      Ben's spot(3): [7D]
    given: begin playing
    steps:
      - Ana: draw
      - Ana: swap 9H spot/0/4
      - expect: players' score is [9, 14]
      - expect-winners: [Ana]
