format: 1
scenarios-for: challenge
scenarios:
  the victim must challenge or accept:
    <<: &guilty
      players: [Ana, Ben, Cy]
      cards:
        Ana's hand: [wild-draw4, red-1, green-8]
        Ben's hand: [blue-1, blue-2, blue-4]
        discard: [red-3]
        bank: [yellow-1, yellow-2, yellow-4, yellow-5]
      given: set colour-in-force to red
    steps:
      - Ana: accept
        refused-by: victim
      - Ana: challenge
        refused-by: victim
      - Ana: play wild-draw4 blue
      - expect-moves: {Ben: [accept, challenge], Cy: []}
      - Ben: play blue-1
        refused-by: decide-first
      - Ben: draw
        refused-by: decide-first

  whoever accepts draws 4, loses the turn and sees nothing:
    <<: *guilty
    steps:
      - Ana: play wild-draw4 blue
      - Ben: accept
      - expect: count(Ben's hand) is 7 and Cy has turn
      - expect: Ben cannot see [red-1, green-8]
      - Cy: challenge
        refused-by: victim

  the guilty draw the 4, the challenger keeps the turn, and the named colour stands:
    <<: *guilty
    steps:
      - Ana: play wild-draw4 blue
      - Ben: challenge
      - expect: count(Ana's hand) is 6 and count(Ben's hand) is 3 and colour-in-force is blue
      - expect-moves: {Ben: [play blue-1, play blue-2, play blue-4]}
      - expect-told: {Cy: The challenge is right}

  only the challenger is shown the hand, as it was just after the play:
    <<: *guilty
    steps:
      - Ana: play wild-draw4 blue
      - Ben: challenge
      - expect: Ben can see [red-1, green-8]
      - expect: Ben cannot see [yellow-1, yellow-2, yellow-4, yellow-5]
      - expect: Ben cannot see Ana's hand
      - expect: Cy cannot see [red-1, green-8]

  a wrong challenger draws 6 and loses the turn; a matching number or a wild is no guilt:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, blue-3, wild], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - Ben: challenge
      - expect: count(Ben's hand) is 6 and count(Ana's hand) is 2 and Cy has turn and colour-in-force is blue
      - expect-told: {Cy: The challenge is wrong}

  on a black card, the test is the colour that was named:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, green-1, blue-1], discard: [red-3, wild]}
    given: set colour-in-force to green
    steps:
      - Ana: play wild-draw4 red
      - Ben: challenge
      - expect: count(Ana's hand) is 6

  cards drawn for a missed call are no evidence:
    players: [Ana, Ben]
    cards: {Ana's hand: [wild-draw4, blue-1], Ben's hand: [green-1], discard: [red-3], bank: [red-4, red-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - Ben: challenge
      - expect: Ana's hand is [blue-1, red-5, red-4] and count(Ben's hand) is 7
      - expect: Ben cannot see [red-4, red-5]

  nor are they when they are drawn as the wild draw four is played:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-skip, wild-draw4], Ben's hand: [green-1], discard: [red-3], bank: [red-4, red-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-skip
      - Ana: play wild-draw4 blue
      - Ben: challenge
      - expect: Ana's hand is [red-5, red-4] and count(Ben's hand) is 7
      - expect: Ben cannot see [red-4, red-5]

  the victim decides even when nothing is left to draw:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], discard: [wild-draw4]}
    other-cards: none
    given: set penalty to 4
    steps:
      - Ana: pass
        refused-by: decide-first
      - Ana: accept
      - expect: Ben has turn and penalty is 0

  a draw two cannot be challenged:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2, red-1, red-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect: count(Ben's hand) is 2 and Cy has turn

  a last wild draw four wins at once, with no challenge:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [wild-draw4], Ben's hand: [blue-1], discard: [red-3]}
    steps:
      - Ana: play wild-draw4 blue
      - expect: count(Ben's hand) is 5
      - expect-winners: [Ana]
