format: 1
scenarios-for: go-fish
scenarios:
  four or more get five hidden cards each, and the first seat begins:
    players: 4
    deal: true
    steps:
      - expect: no p in players where count(p's hand) is not 5
      - expect: Ben cannot see Ana's hand
      - expect: Ana has turn

  two or three get seven each, and a book that is dealt is laid down:
    players: 3
    deal: true
    shuffles: [[2C, 3C, 4C, KC, KD, KS, KH]]
    steps:
      - expect: count(Ben's hand) is 7 and count(Ana's hand) is 3
      - expect: Ana's books has only king and Ana's score is 1

  you ask for a rank that you hold, from a player with cards:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [7C, 7D, KC], Ben's hand: [2C]}
    other-cards: none
    steps:
      - Ana: ask Ben 2
        refused-by: holds-one
      - Ana: ask Cy 7
        refused-by: has-cards
      - expect-moves: {Ana: [ask 1 7, ask 1 king]}

  every card of the rank is handed over in sight of all, and the asker goes again:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [7C], Ben's hand: [7D, 2C, 7S], Cy's hand: [3C]}
    steps:
      - Ana: ask Ben 7
      - expect: Ana's hand is [7C, 7D, 7S] and Ana has turn
      - expect: Cy can see [7D, 7S]
      - expect: Cy cannot see [7C, 2C]

  going fishing draws a hidden card and ends the turn, which passes clockwise:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [7C], Ben's hand: [2C], Cy's hand: [3C], stock: [9D]}
    steps:
      - Ana: ask Cy 7
      - expect-told: {Ben: "Cy says: go fish!"}
      - expect: Ana's hand is [7C, 9D] and Ben has turn
      - expect: Ben cannot see 9D

  fishing the rank that you asked for shows it, and you go again:
    players: [Ana, Ben]
    cards: {Ana's hand: [7C], Ben's hand: [2C], stock: [7D]}
    steps:
      - Ana: ask Ben 7
      - expect: Ben can see 7D
      - expect: Ana has turn

  fishing another rank can make a book, but still ends the turn:
    players: [Ana, Ben]
    cards: {Ana's hand: [7C, KC, KD, KS], Ben's hand: [2C], stock: [KH]}
    steps:
      - Ana: ask Ben 7
      - expect: Ana's score is 1 and Ana's hand is [7C] and Ben has turn
      - expect-told: {Ben: Ana lays down a book of kings.}

  empty hands draw one at once, the asker first:
    players: [Ana, Ben]
    cards: {Ana's hand: [7C, 7D, 7S], Ben's hand: [7H], stock: [3D, 9D]}
    steps:
      - Ana: ask Ben 7
      - expect: Ana's hand is [9D] and Ben's hand is [3D] and Ana has turn

  with the stock gone, an empty hand sits out and a miss just ends the turn:
    players: [Ana, Ben, Cy, Di]
    cards: {Ana's hand: [7C, 7D, 7S], Ben's hand: [7H], Cy's hand: [2C], Di's hand: [3C]}
    other-cards: none
    steps:
      - Ana: ask Ben 7
      - expect: Cy has turn
      - Cy: ask Di 2
      - expect-told: {Ana: "Di has no 2s, and the stock is empty."}
      - Di: ask Cy 3
      - expect: Cy has turn

  when the last book is made the most books win, and equal numbers share:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [7C, 7D, 7S], Ben's hand: [7H]}
    given: |
      move 16 from stock to Ana's books
      move 20 from stock to Ben's books
      move 12 from stock to Cy's books
      for each p in players: set p's score to count(p's books) / 4
    steps:
      - Ana: ask Ben 7
      - expect-winners: [Ana, Ben]
