format: 1
scenarios-for: low-score
scenarios:
  each player scores what is left in their own hand:
    <<: &ana-goes-out
      players: [Ana, Ben, Cy]
      cards: {Ana's hand: [red-7], Ben's hand: [blue-9, wild], Cy's hand: [green-skip], discard: [blue-7]}
    steps:
      - Ana: play red-7
      - expect: Ana's score is 0 and Ben's score is 59 and Cy's score is 20
      - expect-winners: not yet

  when one reaches the target the lowest total wins, whoever went out:
    <<: *ana-goes-out
    given: |
      set Ana's score to 100
      set Ben's score to 441
    steps:
      - Ana: play red-7
      - expect-winners: [Cy]

  one point short of the target, the match goes on:
    <<: *ana-goes-out
    given: set Ben's score to 440
    steps:
      - Ana: play red-7
      - expect-winners: not yet

  equal totals share the win:
    <<: *ana-goes-out
    given: |
      set Ana's score to 20
      set Ben's score to 441
    steps:
      - Ana: play red-7
      - expect-winners: [Ana, Cy]

  with a target of 0 whoever goes out wins, even against a hand worth nothing:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [red-7], Ben's hand: [blue-0], discard: [blue-7]}
    steps:
      - Ana: play red-7
      - expect-winners: [Ana]

  with stacking, the victim of a last card scores the whole stack:
    players: [Ana, Ben]
    with: [stacking]
    cards: {Ana's hand: [red-draw2], Ben's hand: [blue-1], discard: [blue-draw2], bank: [red-1, red-1, red-2, red-2]}
    given: set penalty to 2
    steps:
      - Ana: play red-draw2
      - expect: Ben's score is 7 and Ana's score is 0
