format: 1
scenarios-for: scopa
scenarios:
  four play as partners, and three kings on the table are dealt again:
    players: 4
    deal: true
    shuffles: [[KC, KD, KH, 2S], [3C, 4C, 5C, 6C]]
    steps:
      - expect: table has only clubs and count(table) is 4 and count(Di's hand) is 3
      - expect: Cy is in Ana's team and Di is in Ben's team and Ben is not in Ana's team

  a single card must be taken before a sum, and a card that can capture must:
    cards: {Ana's hand: [5C, JD, 4S], Ben's hand: [KH], table: [5H, 2D, 3S]}
    steps:
      - expect-moves: {Ana: [capture 5C 5H, capture JD 3S 5H, trail 4S]}
      - {Ana: trail 5C, refused-by: takes-nothing}
      - Ana: trail 4S

  clearing the table scores 1, and empty hands get three cards:
    cards: {Ana's hand: [KC], table: [5H, 2D, 3S]}
    steps:
      - Ana: capture KC 5H 2D 3S
      - expect: Ana's score is 1 and count(Ana's won) is 4 and count(Ben's hand) is 3

  the last sweep is no scopa, and ties score nothing:
    options: {target: 0}
    cards: {Ana's hand: [2C], table: [2D], Ben's won: [3D, 4S]}
    other-cards: none
    steps:
      - Ana: capture 2C 2D
      - expect: Ana's score is 0 and Ben's score is 0

  the last to capture takes the table, and a primiera needs all four suits:
    options: {target: 0}
    cards: {Ana's hand: [2C], Ben's hand: [KS], table: [2D, JH], Ben's won: [7D, 7C, 7H, 6D, 6H]}
    other-cards: none
    steps:
      - Ana: capture 2C 2D
      - Ben: trail KS
      - expect: Ana's primiera is 44 and Ben's primiera is 0
      - expect: Ana's score is 1 and Ben's score is 3

  a primiera counts the best card of each suit:
    cards: {Ana's hand: [2C], Ana's won: [7D, 6D, 6C, AS, KS, 5H, 4H]}
    steps:
      - expect: Ana's primiera is 21 + 18 + 16 + 15

  a tie at the target plays on:
    cards: {Ana's hand: [2C], table: [2D], Ben's won: [3D, 4S]}
    other-cards: none
    given: "for each p in players: set p's score to 11"
    steps:
      - Ana: capture 2C 2D
      - expect: round is 2 and Ben has turn
