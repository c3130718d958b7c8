format: 1
scenarios-for: draw-to-match
scenarios:
  one draw takes cards until one can be played:
    <<: &third-card-fits
      players: [Ana, Ben]
      cards: {Ana's hand: [blue-1], discard: [red-3], bank: [red-8, green-3, green-5, green-6]}
      given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [blue-1, green-6, green-5, green-3]
      - expect-moves: {Ana: [play green-3]}
      - expect: Ben cannot see [green-3, green-5, green-6]

  without must_play the card that fits may be kept:
    <<: *third-card-fits
    options: {must_play: false}
    steps:
      - Ana: draw
      - expect-moves: {Ana: [play green-3, pass]}

  without must_play a draw takes cards although you hold one that fits:
    players: [Ana, Ben]
    options: {must_play: false}
    cards: {Ana's hand: [red-1], discard: [red-3], bank: [red-8, green-6]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [red-1, green-6, red-8]

  the draw goes on through a reshuffle:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], discard: [wild, red-3], bank: [green-6]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [blue-1, green-6, wild] and Ana has turn

  the draw stops when nothing is left, and the turn ends:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], discard: [green-5, red-3], bank: [green-6]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [blue-1, green-6, green-5] and Ben has turn

  a penalty is drawn as usual:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], discard: [red-3], bank: [red-9, green-1, green-2]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect: Ben's hand is [green-2, green-1] and Cy has turn
