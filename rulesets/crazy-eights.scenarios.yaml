format: 1
scenarios-for: crazy-eights
scenarios:
  three or more get five hidden cards each, and the first seat begins:
    players: 3
    deal: true
    steps:
      - expect: no p in players where count(p's hand) is not 5
      - expect: Ben cannot see Ana's hand
      - expect: Ana has turn and count(discard) is 1 and top(discard) is suit-in-force

  two get seven each, and an eight as the starter is shuffled back:
    players: 2
    deal: true
    shuffles:
      - [8H, 2C, 3C, 4C, 5C, 6C, 7C, 9C, 2D, 3D, 4D, 5D, 6D, 7D, 9D]
      - [KS]
    steps:
      - expect: count(Ana's hand) is 7 and count(Ben's hand) is 7
      - expect: discard is [KS] and stock has 8H

  a card must match in suit or rank:
    players: [Ana, Ben]
    cards: {discard: [5H], Ana's hand: [KH, 5C, 9S], Ben's hand: [2C, 2H]}
    given: &hearts set suit-in-force to hearts
    steps:
      - expect-moves: {Ana: [play KH, play 5C]}
      - Ana: play 9S
        refused-by: matches
      - Ana: play 5C
      - expect-moves: {Ben: [play 2C]}

  an eight goes on anything and names the suit, and another eight may follow it:
    players: [Ana, Ben]
    cards: {discard: [5H], Ana's hand: [8C, 9S], Ben's hand: [2C, 2D, 8S]}
    given: *hearts
    steps:
      - Ana: play 8C diamonds
      - expect-told: {Ben: The suit is now diamonds.}
      - Ben: play 2C
        refused-by: matches
      - expect: suit-in-force is diamonds
      - Ben: play 8S spades
      - expect-moves: {Ana: [play 9S]}

  you draw until you can play, and then you must:
    players: [Ana, Ben]
    cards: {discard: [5H], Ana's hand: [9S], Ben's hand: [2C], stock: [KH, 3D]}
    given: *hearts
    steps:
      - Ana: pass
        refused-by: last-resort
      - Ana: draw
      - expect: Ben cannot see 3D
      - Ana: draw
      - Ana: draw
        refused-by: cannot-play
      - expect-moves: {Ana: [play KH]}

  the stock is never refilled, so you pass:
    players: [Ana, Ben]
    cards: {discard: [2D, 5H], Ana's hand: [9S], Ben's hand: [2H, 2C]}
    other-cards: none
    given: *hearts
    steps:
      - Ana: draw
        refused-by: cards-left
      - Ana: pass
      - Ben: pass
        refused-by: last-resort
      - Ben: play 2H
      - Ana: pass
      - expect-winners: not yet

  the last card wins, even an eight:
    players: [Ana, Ben]
    cards: {discard: [5H], Ana's hand: [8S], Ben's hand: [2C]}
    given: *hearts
    steps:
      - Ana: play 8S clubs
      - expect-winners: [Ana]

  a blocked game goes to those with the fewest cards:
    players: [Ana, Ben, Cy]
    cards: {discard: [5H], Ana's hand: [9S], Ben's hand: [2C, 3C], Cy's hand: [KD]}
    other-cards: none
    given: *hearts
    steps:
      - {Ana: pass, Ben: pass}
      - expect-winners: not yet
      - Cy: pass
      - expect-winners: [Ana, Cy]
