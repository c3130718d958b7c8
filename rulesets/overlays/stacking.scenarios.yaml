format: 1
scenarios-for: stacking
scenarios:
  a draw two answers a draw two, and the sum passes on:
    <<: &draw-twos
      players: [Ana, Ben, Cy]
      cards:
        Ana's hand: [red-draw2, blue-1, blue-2]
        Ben's hand: [blue-draw2, wild-draw4, red-1]
        Cy's hand: [green-draw2, green-1, green-2]
        discard: [red-3]
      given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect-moves: {Ben: [play blue-draw2, draw]}
      - Ben: play red-1
        refused-by: answer-in-kind
      - Ben: play blue-draw2
      - expect: penalty is 4 and count(Ben's hand) is 2
      - Cy: draw
      - expect: count(Cy's hand) is 7 and penalty is 0 and Ana has turn

  taking the stack is legal although you could answer, and loses the turn:
    <<: *draw-twos
    steps:
      - Ana: draw
        refused-by: must-play
      - Ana: play red-draw2
      - Ben: draw
      - expect: count(Ben's hand) is 5
      - expect-moves: {Cy: [play green-draw2]}

  with mixed_stacks a wild draw four answers a draw two, but not the other way round:
    <<: *draw-twos
    options: {mixed_stacks: true}
    steps:
      - Ana: play red-draw2
      - Ben: play wild-draw4 green
      - Cy: play green-draw2
        refused-by: answer-in-kind
      - Cy: draw
      - expect: count(Cy's hand) is 9

  a wild draw four answers a wild draw four:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Ben's hand: [wild-draw4, wild, red-draw2], discard: [red-3]}
    steps:
      - Ana: play wild-draw4 red
      - Ben: play red-draw2
        refused-by: answer-in-kind
      - Ben: play wild blue
        refused-by: answer-in-kind
      - Ben: play wild-draw4 green
      - Cy: draw
      - expect: count(Cy's hand) is 8 and colour-in-force is green and Ana has turn

  with no stack waiting, a draw is one card:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], discard: [red-3], bank: [red-9]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [blue-1, red-9] and Ana has turn

  a starter draw two may be answered:
    players: [Ana, Ben]
    options: {hand_size: 2}
    deal: true
    given: set dealer to Ana
    shuffles: [[red-draw2, blue-1, blue-2, blue-4, green-draw2]]
    steps:
      - expect-moves: {Ana: [play green-draw2, draw, uno]}
      - Ana: play green-draw2
      - expect: penalty is 4 and Ben has turn

  a stack is taken even when nothing is left to draw:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], discard: [red-draw2]}
    other-cards: none
    given: |
      set colour-in-force to red
      set penalty to 2
    steps:
      - Ana: pass
        refused-by: no-stack
      - Ana: draw
      - expect: Ana's hand is [blue-1] and penalty is 0 and Ben has turn

  a last card wins at once with no answer, and the victim draws the whole stack:
    players: [Ana, Ben, Cy]
    options: {target: 0}
    cards:
      Ana's hand: [red-draw2, blue-1, blue-2]
      Ben's hand: [blue-draw2]
      Cy's hand: [green-draw2]
      discard: [red-3]
      bank: [red-1, red-1, red-2, red-2]
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Ben: play blue-draw2
      - expect: count(Cy's hand) is 5 and Ben's score is 29
      - expect-winners: [Ben]

  with challenge, only the latest card is challenged, and the guilty draw the sum:
    players: [Ana, Ben, Cy]
    with: [challenge]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Ben's hand: [wild-draw4, green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 green
      - Ben: play wild-draw4 yellow
      - Cy: challenge
      - expect: count(Ben's hand) is 10 and count(Ana's hand) is 2 and Cy has turn and colour-in-force is yellow
      - expect: Cy can see [green-1, green-2]
      - expect: Cy cannot see [blue-1, blue-2]

  with challenge, a wrong challenger draws the sum and 2, though an earlier card was guilty:
    <<: &guilty-then-innocent
      players: [Ana, Ben, Cy]
      with: [challenge]
      cards: {Ana's hand: [wild-draw4, red-1, red-2], Ben's hand: [wild-draw4, red-4, red-5], discard: [red-3]}
      given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 green
      - Ben: play wild-draw4 yellow
      - Cy: challenge
      - expect: count(Cy's hand) is 10 and count(Ben's hand) is 2 and Ana has turn

  with challenge, accept takes the stack:
    <<: *guilty-then-innocent
    steps:
      - Ana: play wild-draw4 green
      - Ben: play wild-draw4 yellow
      - expect-moves: {Cy: [accept, challenge, draw]}
      - Cy: accept
      - expect: count(Cy's hand) is 8 and Ana has turn

  with challenge, draw takes the stack too:
    <<: *guilty-then-innocent
    steps:
      - Ana: play wild-draw4 green
      - Ben: play wild-draw4 yellow
      - Cy: draw
      - expect: count(Cy's hand) is 8 and Ana has turn

  with challenge and mixed_stacks, the colour of the draw two is the test:
    <<: *draw-twos
    with: [challenge]
    options: {mixed_stacks: true}
    steps:
      - Ana: play red-draw2
      - Ben: challenge
        refused-by: victim
      - Ben: play wild-draw4 green
      - Cy: challenge
      - expect: count(Ben's hand) is 8 and Cy has turn

  with jump-in, a draw two jumps in on a stack, which grows and passes on from the jumper:
    players: [Ana, Ben, Cy, Di]
    with: [jump-in]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], Cy's hand: [red-draw2, blue-draw2, green-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect-moves: {Cy: [play red-draw2]}
      - Cy: play red-draw2
      - Di: draw
      - expect: count(Di's hand) is 4 and Ben's hand is empty and Ana has turn

  with draw-to-match, a stack is drawn and no more:
    players: [Ana, Ben, Cy]
    with: [draw-to-match]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], discard: [red-3], bank: [red-9, green-1, green-2]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Ben: draw
      - expect: Ben's hand is [green-2, green-1] and Cy has turn
