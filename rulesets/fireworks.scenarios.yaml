format: 1
scenarios-for: fireworks
scenarios:
  you see every hand but your own:
    deal: true
    steps:
      - expect: Ana cannot see Ana's hand
      - expect: Ana can see Ben's hand
      - {Ana: discard hand/0/1, refused-by: clue-missing}
  a clue marks the cards that it names and those that it does not:
    players: 2
    cards: {Ana's hand: [white-4], Ben's hand: [red-1, blue-2]}
    given: set clues to 2
    steps:
      - {Ana: tell-colour 1 green, refused-by: colour}
      - Ana: tell-colour 1 red
      - expect: first(Ben's hand)'s colours is [red] and top(Ben's hand)'s colours is [yellow, green, white, blue]
      - Ben: tell-number 0 4
      - expect: top(Ana's hand)'s ranks is [4]
      - {Ana: tell-number 1 2, refused-by: clue-left}
      - {Ana: tell-colour 1 blue, refused-by: clue-left}
      - Ana: discard hand/0/1
      - expect: clues is 1 and count(Ana's hand) is 1
  a 5 wins back a clue, and the third mistake ruins the show:
    players: 2
    cards: {Ana's hand: [red-5], Ben's hand: [blue-2], firework(red): [red-1, red-2, red-3, red-4]}
    given: |
      set clues to 3
      set fuses to 1
    steps:
      - Ana: play hand/0/1
      - expect: clues is 4 and Ben's score is 1
      - Ben: play hand/1/1
      - expect: Ana's score is 0
      - expect-winners: nobody
  after the last card is drawn everyone has one more turn, the drawer too:
    players: 2
    options: {goal: 2}
    cards: {stock: [red-2], Ana's hand: [red-1], Ben's hand: [blue-2]}
    other-cards: none
    steps:
      - Ana: play hand/0/1
      - Ben: tell-number 0 2
      - expect-winners: not yet
      - Ana: play hand/0/1
      - expect-winners: [Ana, Ben]
