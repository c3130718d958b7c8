format: 1
scenarios-for: jump-in
scenarios:
  the very same card may be played out of turn, and play goes on from the jumper:
    <<: &cy-could-jump
      players: [Ana, Ben, Cy, Di]
      cards:
        Ana's hand: [red-5, blue-1, blue-2]
        Ben's hand: [green-1, green-2]
        Cy's hand: [red-5, blue-5, red-6]
        discard: [red-3]
        bank: [red-9]
      given: set colour-in-force to red
    steps:
      - Ana: play red-5
      - expect-moves: {Ben: [draw], Cy: [play red-5], Di: []}
      - Cy: play blue-5
        refused-by: very-same-card
      - Cy: play red-6
        refused-by: very-same-card
      - Cy: play red-5
      - expect: Di has turn

  not while a drawn card is being decided:
    <<: *cy-could-jump
    steps:
      - Ana: play red-5
      - Ben: draw
      - Cy: play red-5
        refused-by: turn
      - expect-moves: {Ben: [play red-9]}

  the chance lasts as long as the card is on top:
    players: [Ana, Ben, Cy, Di]
    cards: {Ana's hand: [red-5, blue-1, blue-2], Di's hand: [red-5, blue-4, blue-6], discard: [red-3], bank: [green-9]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-5
      - Ben: draw
      - Di: play red-5
      - expect: Ana has turn

  you may jump in on your own card:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-5, red-5, blue-1, blue-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-5
      - Ana: play red-5
      - expect: Ben has turn and count(Ana's hand) is 2

  a black card never jumps in:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild, blue-1, blue-2], Cy's hand: [wild, green-1], discard: [red-3]}
    steps:
      - Ana: play wild blue
      - Cy: play wild green
        refused-by: very-same-card

  not on a starter:
    players: [Ana, Ben, Cy]
    options: {hand_size: 1}
    deal: true
    given: set dealer to Ben
    shuffles: [[green-9, red-5, red-5, blue-2, blue-4]]
    steps:
      - expect: Cy's hand is [red-5] and top-card is red-5
      - Cy: play red-5
        refused-by: turn
      - Ana: draw
      - Cy: play red-5
        refused-by: turn

  an action card acts from the jumper:
    players: [Ana, Ben, Cy, Di]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], Di's hand: [red-draw2, blue-4, blue-5], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Di: play red-draw2
      - expect: count(Ben's hand) is 2 and count(Ana's hand) is 4 and Ben has turn

  a jump ends the time to call, and the jumper calls afterwards:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-5, blue-1], Cy's hand: [red-5, green-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-5
      - Cy: uno
        refused-by: due
      - Cy: play red-5
      - expect: count(Ana's hand) is 3
      - expect-moves: {Cy: [uno]}

  a last card may jump in, and wins:
    players: [Ana, Ben, Cy, Di]
    options: {target: 0}
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], Di's hand: [red-draw2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Di: play red-draw2
      - expect: count(Ana's hand) is 4
      - expect-winners: [Di]

  with seven-zero, not while a swap is being decided, but after it:
    players: [Ana, Ben, Cy, Di]
    with: [seven-zero]
    cards: {Ana's hand: [red-7, blue-1, blue-2], Di's hand: [red-7, green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - Di: play red-7
        refused-by: question
      - Ana: swap 1
      - Di: play red-7
      - Di: swap 1
      - expect: Di's hand is [blue-1, blue-2] and Ana has turn

  with challenge, not while a challenge is being decided:
    players: [Ana, Ben, Cy]
    with: [challenge]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Cy's hand: [wild-draw4, red-3], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 red
      - expect-moves: {Ben: [accept, challenge], Cy: []}

  with challenge and stacking, a wild draw four still cannot jump in:
    players: [Ana, Ben, Cy]
    with: [challenge, stacking]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Cy's hand: [wild-draw4, red-3], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 red
      - expect-moves: {Cy: []}
