format: 1
scenarios-for: klondike
scenarios:
  the deal is a staircase with its last cards face up:
    deal: true
    steps:
      - expect: "[count(pile) for pile in all(column)] is [1, 2, 3, 4, 5, 6, 7] and count(stock) is 24"
      - expect: count(column with face-up) is 7 and top(column(7)) is face-up
  part of a run moves, and an uncovered card is turned up:
    cards:
      column(1): [2D, 9S face up, 8H face up, 7C face up]
      column(2): [9C face up]
      column(3): [TH face up]
      column(4): [8S face up]
    steps:
      - {Ana: move 7C column/4, refused-by: one-lower}
      - {Ana: move 8H column/3, refused-by: one-lower}
      - Ana: move 8H column/2
      - expect: column(2) is [9C, 8H, 7C] and column(2) has only face-up
      - expect: Ana cannot see 2D
      - Ana: move 9S column/3
      - expect: Ana can see 2D
  only a king goes into an empty column, and no king goes on an ace:
    cards: {waste: [KS], column(1): [QH face up], column(2): [AH face up]}
    steps:
      - {Ana: move QH column/3, refused-by: king-first}
      - {Ana: move KS column/2, refused-by: one-lower}
      - Ana: move KS column/3
  foundations go up from the ace, and a card may come back:
    cards: {waste: [2H, AH], column(1): [3S face up], column(2): [3H face up]}
    steps:
      - {Ana: build 3H, refused-by: in-order}
      - {Ana: build 2H, refused-by: card}
      - Ana: build AH
      - Ana: build 2H
      - Ana: move 2H column/1
      - expect: foundation(hearts) is [AH] and Ana's score is 1
  the waste turns over into the same stock:
    options: {draw_size: 3}
    cards: {stock: [5C, 6C, 7C, 8C]}
    other-cards: none
    steps:
      - Ana: draw
      - {Ana: turn-over, refused-by: stock-used}
      - Ana: draw
      - {Ana: draw, refused-by: cards-left}
      - Ana: turn-over
      - expect: stock is [5C, 6C, 7C, 8C]
  a game that is given up is lost:
    cards: {column(1): [5C face up]}
    other-cards: none
    steps:
      - {Ana: turn-over, refused-by: some-waste}
      - Ana: give-up
      - expect-winners: nobody
  the last king wins:
    cards: {waste: [KS]}
    given: "for each s in all(suit): move stock with s to foundation(s)"
    steps:
      - Ana: build KS
      - expect-winners: [Ana]
