format: 1
scenarios-for: freecell
scenarios:
  every card is dealt face up:
    deal: true
    steps:
      - expect: "[count(pile) for pile in all(column)] is [7, 7, 7, 7, 6, 6, 6, 6]"
      - expect: Ana can see column(1)
  four cells hold four cards, and any of them may come back alone:
    cards: {free: [9H, 2D, 3D], column(1): [KS, KH], column(2): [TS]}
    steps:
      - Ana: park KH
      - {Ana: park KS, refused-by: room}
      - {Ana: move 2D column/2, refused-by: one-lower}
      - Ana: move 9H column/2
      - expect: free is [2D, 3D, KH] and column(2) is [TS, 9H]
  one empty cell and one empty column move four cards, but only two into that column:
    cards:
      free: [KS, KH, KD]
      column(1): [2C, TH, 9S, 8H, 7C, 6D]
      column(2): [TD]
      column(3): [JS]
      column(4): [2D]
      column(5): [2H]
      column(6): [2S]
      column(7): [3C]
    steps:
      - {Ana: move 2C column/8, refused-by: a-run}
      - {Ana: move TH column/3, refused-by: short-enough}
      - {Ana: move 8H column/8, refused-by: short-enough}
      - expect: Ana can move(7C)
      - Ana: move 9S column/2
      - expect: column(2) is [TD, 9S, 8H, 7C, 6D]
  foundations go up from the ace:
    cards: {free: [2H], column(1): [AH]}
    steps:
      - {Ana: build 2H, refused-by: in-order}
      - Ana: build AH
      - Ana: build 2H
      - expect: Ana's score is 2
  a game that is given up is lost:
    cards: {column(1): [5C]}
    steps: [Ana: give-up, expect-winners: nobody]
  the last king wins:
    cards: {free: [KS]}
    given: "for each s in all(suit): move stock with s to foundation(s)"
    steps: [Ana: build KS, expect-winners: [Ana]]
