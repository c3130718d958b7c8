format: 1
scenarios-for: skitgubbe
scenarios:
  only two players duel, suits do not matter, and both draw:
    deal: true
    shuffles: [[4D, 2C, 2D, KH, 3C, 3D, 3H, 9S, 5C, AS]]
    steps:
      - expect: trump-card is [AS] and Ana's hand has 5C
      - {Ana: play 5C, Ben: play KH}
      - expect: count(Ben's won) is 2 and Ben has turn and count(players' hand) is 9

  a tie leaves the cards for the next duel, and the stock may be chanced:
    cards: {Ana's hand: [5C, 9C], Ben's hand: [5D, 2C], stock: [3H, 4H, 6H, 7H]}
    steps:
      - {Ana: play 5C, Ben: play 5D}
      - {Ana: play 9C, Ben: chance}
      - expect: count(Ana's won) is 4 and Ana has turn and count(Ben's hand) is 2

  the second half starts when a player has no card for the duel:
    other-cards: none
    cards: {Ana's hand: [5C], Cy's hand: [2S], Ben's won: [KD, 3D], trump-card: [4H]}
    steps:
      - {Ana: chance, refused-by: stock-left}
      - expect: Ana cannot see trump-card
      - Ana: play 5C
      - expect: phase is shedding and trumps is hearts and Ana has turn
      - expect: Ana's hand is [4H, 5C] and count(Ben's hand) is 2

  a run is beaten by a higher card of its suit or a trump, and a full table is cleared:
    cards: {Ana's hand: [5C, 6C, 7C, 2D], Ben's hand: [4C, 8C, AS, 2H], Cy's hand: [AC, 3H, 4H]}
    given: &second-half |
      begin shedding
      set trumps to hearts
    steps:
      - {Ana: pick-up, refused-by: something-there}
      - Ana: lay 5C 6C 7C
      - expect-moves: {Ben: [lay 8C, lay 2H, pick-up]}
      - Ben: lay 2H
      - {Cy: lay AC, refused-by: beats}
      - Cy: lay 3H 4H
      - expect: pile is empty and Cy has turn

  you pick up only the last play, and the last with cards loses:
    cards: {Ana's hand: [5C, 7C], Ben's hand: [8C, 9C], Cy's hand: [2D]}
    given: *second-half
    steps:
      - {Ana: lay 5C, Ben: lay 8C 9C, Cy: pick-up}
      - expect: Cy's hand is [2D, 8C, 9C] and pile is [5C]
      - Ana: lay 7C
      - expect-winners: [Ana, Ben]

  a player who has gone out is passed over:
    cards: {Ana's hand: [5C], Ben's hand: [2D], Cy's hand: [3D, 9D]}
    given: *second-half
    steps:
      - {Ana: lay 5C, Ben: pick-up, Cy: lay 9D}
      - expect: Ben has turn
