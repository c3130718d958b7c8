format: 1
scenarios-for: cuckoo
scenarios:
  the last seat deals one card to each player who is still in:
    players: 3
    deal: true
    given: set Ana's lives to 0
    steps:
      - expect: dealer is Cy and Ben has turn and Ana's hand is empty and count(Ben's hand) is 1

  a card is passed along in secret, the dealer swaps with the stock, and the ace is lowest:
    <<: &three {players: 3, given: set dealer to Cy}
    cards: {Ana's hand: [2C], Ben's hand: [AD], Cy's hand: [9H], stock: [5S]}
    steps:
      - Ana: swap
      - expect: Cy cannot see [2C, AD]
      - {Ben: swap, Cy: swap}
      - expect: players' lives is [2, 3, 3] and dealer is Ana and Ben has turn

  a king stops a swap, also from the stock, and equal lowest cards all lose:
    <<: *three
    cards: {Ana's hand: [2C], Ben's hand: [KD], Cy's hand: [2H], stock: [KS]}
    steps:
      - Ana: swap
      - expect: Cy can see KD
      - {Ben: keep, Cy: swap}
      - expect: players' lives is [2, 3, 2]

  a swap passes over a player who is out, and the last one in wins:
    players: 3
    options: {starting_lives: 1}
    cards: {Ana's hand: [2C], Cy's hand: [9H]}
    given: "set dealer to Cy\nset Ben's lives to 0"
    steps:
      - {Ana: swap, Cy: keep}
      - expect-winners: [Ana]

  the last players cannot all go out together:
    players: 2
    options: {starting_lives: 1}
    cards: {Ana's hand: [2C], Ben's hand: [2H]}
    given: set dealer to Ben
    steps:
      - {Ana: keep, Ben: keep}
      - expect: players' lives is [1, 1] and round is 2
