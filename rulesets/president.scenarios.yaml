format: 1
scenarios-for: president
scenarios:
  a pair is beaten only by a higher pair, and 2s are highest:
    players: 3
    cards: {Ana's hand: [KC, KD, 3C], Ben's hand: [KH, KS, AC, 2C, 2D]}
    steps:
      - {Ana: pass, refused-by: must-lead}
      - Ana: play KD KC
      - {Ben: play AC, refused-by: same-number}
      - {Ben: play KH KS, refused-by: higher}
      - expect-moves: {Ben: [play 2C 2D, pass]}

  a player who passed may play again, and when all pass the last to play leads:
    players: 3
    cards: {Ana's hand: [4C, 3C], Ben's hand: [9C, 3D], Cy's hand: [5C, 3H]}
    steps:
      - {Ana: play 4C, Ben: pass, Cy: play 5C}
      - {Ana: pass, Ben: play 9C, Cy: pass}
      - expect: table is [9C]
      - Ana: pass
      - expect: table is empty and Ben has turn

  everyone gets a chance to beat the last cards of a player who went out:
    cards: {Ana's hand: [AC], Ben's hand: [3D], Cy's hand: [4D], Di's hand: [5D, 6D]}
    options: {target: 0}
    steps:
      - {Ana: play AC, Ben: pass, Cy: pass}
      - expect: table is [AC]
      - Di: pass
      - {Ben: play 3D, Cy: play 4D}
      - expect: players' score is [2, 1, 0, 0] and scum is Di
      - expect-winners: [Ana]

  before the next deal is played, the Scum's best card is exchanged in secret:
    players: 3
    deal: true
    cards: {Ana's hand: [2C, 2D], Ben's hand: [7C, 2H], Cy's hand: [2S, 3C]}
    given: |
      set president to Ben
      set scum to Cy
    steps:
      - expect: Ben's hand has 2S and count(Cy's hand) is 16
      - expect-moves: {Ana: [], Cy: []}
      - Ben: give 7C
      - expect: Cy's hand has 7C and Ben has turn
      - expect: Ana cannot see [7C, 2S]
