format: 1
scenarios-for: seven-zero
scenarios:
  after a 7 you swap hands with a player of your choice:
    <<: &three-hands
      players: [Ana, Ben, Cy]
      cards:
        Ana's hand: [red-7, red-0, blue-1]
        Ben's hand: [green-1, green-2]
        Cy's hand: [yellow-1, yellow-2, yellow-4]
        discard: [red-3]
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - expect-moves: {Ana: [swap 1, swap 2], Ben: []}
      - Ana: swap 0
        refused-by: other
      - Ana: swap 2
      - expect: Ana's hand is [yellow-1, yellow-2, yellow-4] and Cy's hand is [red-0, blue-1] and Ben has turn
      - expect: Ben cannot see [red-0, blue-1, yellow-1, yellow-2, yellow-4]

  a 0 passes every hand on:
    <<: *three-hands
    given: set colour-in-force to red
    steps:
      - Ana: play red-0
      - expect: Ben's hand is [red-7, blue-1] and Cy's hand is [green-1, green-2] and count(Ana's hand) is 3
      - expect: Ben has turn
      - expect: Cy cannot see [red-7, blue-1]

  hands pass in the direction of play:
    <<: *three-hands
    given: |
      set colour-in-force to red
      reverse direction
    steps:
      - Ana: play red-0
      - expect: Cy's hand is [red-7, blue-1] and Ana's hand is [green-1, green-2] and Cy has turn

  a hand that is swapped owes no call:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-7, blue-1], Ben's hand: [red-1, green-1, green-2], Cy's hand: [yellow-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - Ana: swap 2
      - Ben: play red-1
      - expect: Ana's hand is [yellow-1] and Cy's hand is [blue-1]

  a hand that is passed on owes no call:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-0, blue-1], Ben's hand: [green-1], discard: [red-3], bank: [green-9]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-0
      - Ben: draw
      - expect: Ana's hand is [green-1] and Ben's hand is [blue-1, green-9]

  a call does not hold for a new hand:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-7, blue-1], Ben's hand: [green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: uno
      - Ana: play red-7
      - Ana: swap 1
      - expect: players' call has only unsaid

  a missed call is paid before the hands move:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-1, blue-1], Ben's hand: [red-0, green-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-1
      - Ben: play red-0
      - expect: count(Ben's hand) is 3 and Ana's hand is [green-1]

  a last 7 wins at once, with no swap:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [red-7], Ben's hand: [blue-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - expect-winners: [Ana]

  a last 0 wins at once, and no hand moves:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [red-0], Ben's hand: [blue-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-0
      - expect: Ben's hand is [blue-1]
      - expect-winners: [Ana]

  a 7 does nothing as the starter:
    <<: &ben-deals {players: [Ana, Ben], options: {hand_size: 1}, deal: true, given: set dealer to Ana}
    shuffles: [[red-7, blue-1, blue-2]]
    steps:
      - expect-moves: {Ana: [draw], Ben: []}

  a 0 does nothing as the starter:
    <<: *ben-deals
    shuffles: [[red-0, blue-1, blue-2]]
    steps:
      - expect: Ana's hand is [blue-2] and Ben's hand is [blue-1]
