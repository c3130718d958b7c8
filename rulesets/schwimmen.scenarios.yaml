format: 1
scenarios-for: schwimmen
scenarios:
  only one suit counts:
    steps:
      - expect: points([AC, KC, TD]) is 21 and points([7C, 8D, AH]) is 11 and points([7C, 7D, 9H]) is 9

  the dealer may take the spare hand unseen:
    <<: &dealt {players: 2, deal: true, shuffles: [[AH, KH, 7S, 7D, 8S, 9C, 7C, 8D, 9H]]}
    steps:
      - expect: Ben cannot see [AH, KH, 7S]
      - Ben: switch
      - expect: Ben's my-points is 21 and table has 7D and Ana has turn

  a hand that is dealt 31 ends the deal once the dealer has chosen:
    <<: *dealt
    shuffles: [[7C, 8D, 9H, 7D, 8S, 9C, AH, KH, QH]]
    steps:
      - Ben: keep
      - expect: players' lives is [4, 3]

  after a knock everyone else has one turn, and three of a rank beat 30:
    <<: &three {players: 3, given: set dealer to Cy}
    cards: {Ana's hand: [7C, 7D, 7H], Ben's hand: [8C, 9D, JS], Cy's hand: [8S, 8D, AS], table: [KH, QH, JH]}
    steps:
      - Ana: knock
      - {Ben: knock, refused-by: first-to-knock}
      - Ben: swap-all
      - Cy: swap 8D JS
      - expect-told: {Cy: [Ana has 30 and a half, Ben has 30., Cy has 29.]}
      - expect: players' lives is [4, 4, 3]

  a plain 30 loses to three of a rank:
    players: 2
    given: set dealer to Ben
    cards: {Ana's hand: [7C, 7D, 7H], Ben's hand: [KH, QH, JH]}
    steps:
      - {Ana: knock, Ben: pass}
      - expect: players' lives is [4, 3]

  fire costs everyone else a life, and the last one in wins:
    <<: *three
    options: {starting_lives: 1}
    cards: {Ana's hand: [AC, AD, 7H], Ben's hand: [KH, QH, JH], Cy's hand: [8S, 8D, 9C], table: [AS]}
    steps:
      - Ana: swap 7H AS
      - expect-winners: [Ana]

  when all who are in pass, the table gets new cards:
    players: 3
    given: "set dealer to Cy\nset Ben's lives to 0"
    cards: {Ana's hand: [7C, 8D, 9H], Cy's hand: [7D, 8H, 9S], table: [JC, JD, QS], stock: [KC, KD, KS]}
    steps:
      - Ana: pass
      - expect: table has JC
      - Cy: pass
      - expect: table has only king and Ana has turn and passes is 0
