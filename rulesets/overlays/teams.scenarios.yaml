format: 1
scenarios-for: teams
scenarios:
  two players are too few:
    players: 2
    refused-by: player-count

  an odd number of players is refused:
    players: 5
    refused-by: even-number

  teams with low-score is refused:
    with: [low-score]
    refused-by: overlay-conflict

  both partners score the opponents' hands, and not each other's:
    <<: &ana-goes-out
      players: [Ana, Ben, Cy, Di]
      cards: {Ana's hand: [red-7], Ben's hand: [blue-9], Cy's hand: [wild], Di's hand: [green-skip], discard: [blue-7]}
    steps:
      - expect: Ana cannot see Cy's hand
      - Ana: play red-7
      - expect: Ana's score is 29 and Cy's score is 29 and Ben's score is 0 and Di's score is 0
      - expect-winners: not yet

  partners win together:
    <<: *ana-goes-out
    given: |
      set Ana's score to 471
      set Cy's score to 471
    steps:
      - Ana: play red-7
      - expect-winners: [Ana, Cy]

  six players make three teams, with partners opposite in either direction:
    players: [Ana, Ben, Cy, Di, Eli, Flo]
    options: {target: 0}
    cards:
      Ana's hand: [blue-1]
      Ben's hand: [red-7]
      Cy's hand: [blue-2]
      Di's hand: [blue-4]
      Eli's hand: [wild]
      Flo's hand: [blue-8]
      discard: [blue-7]
    given: |
      give turn to Ben
      reverse direction
    steps:
      - Ben: play red-7
      - expect: Ben's score is 15 and Eli's score is 15
      - expect-winners: [Ben, Eli]

  with seven-zero, you may swap with your partner:
    players: [Ana, Ben, Cy, Di]
    with: [seven-zero]
    cards: {Ana's hand: [red-7, blue-1], Cy's hand: [wild], discard: [blue-7]}
    steps:
      - Ana: play red-7
      - Ana: swap 2
      - expect: Ana's hand is [wild]

  with catch, even a partner may catch:
    players: [Ana, Ben, Cy, Di]
    with: [catch]
    cards: {Ana's hand: [red-7, blue-1], discard: [blue-7]}
    steps:
      - Ana: play red-7
      - Cy: catch
      - expect: count(Ana's hand) is 3
