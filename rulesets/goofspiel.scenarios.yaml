format: 1
scenarios-for: goofspiel
scenarios:
  everyone has a whole suit:
    players: 3
    deal: true
    steps:
      - expect: count(Cy's hand with hearts) is 13 and count(stock with diamonds) is 12 and prize has only diamonds

  bids are secret until all are made, and the ace is low:
    cards: {Ana's hand: [AC, KC], Ben's hand: [2S, 3S], prize: [QD], stock: [4D]}
    steps:
      - Ben: bid 2S
      - {Ben: bid 3S, refused-by: one-bid}
      - expect: Ana cannot see 2S
      - Ana: bid AC
      - expect: Ben's score is 12 and prize is [4D]
      - {Ana: bid KC, Ben: bid 3S}
      - expect-winners: [Ben]

  nobody gets a prize for which the highest bids are equal:
    players: 3
    cards: &tie {Ana's hand: [9C, KC], Ben's hand: [9S, 3S], Cy's hand: [2H, 4H], prize: [QD], stock: [4D]}
    steps:
      - {Ana: bid 9C, Ben: bid 9S, Cy: bid 2H}
      - {Ana: bid KC, Ben: bid 3S, Cy: bid 4H}
      - expect: players' score is [4, 0, 0]

  or it goes with the next one:
    players: 3
    options: {carry_over: true}
    cards: *tie
    steps:
      - {Ana: bid 9C, Ben: bid 9S, Cy: bid 2H}
      - {Ana: bid KC, Ben: bid 3S, Cy: bid 4H}
      - expect: players' score is [16, 0, 0]
