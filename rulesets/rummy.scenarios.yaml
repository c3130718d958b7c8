format: 1
scenarios-for: rummy
scenarios:
  three players get seven cards each:
    deal: true
    steps:
      - expect: count(Cy's hand) is 7 and count(discard) is 1 and Ana has turn

  you draw before you meld, a card serves one meld, and aces are low:
    cards: {Ana's hand: [7C, 7D, 7H, 8H, 9H, QS, KS, AS], discard: [2D]}
    steps:
      - {Ana: meld 7C 7D 7H, refused-by: draw-first}
      - {Ana: discard AS, refused-by: draw-first}
      - Ana: take
      - {Ana: take, refused-by: one-card}
      - {Ana: draw, refused-by: one-card}
      - {Ana: meld QS KS AS, refused-by: cards}
      - Ana: meld 9H 7H 8H
      - {Ana: meld 7C 7D 7H, refused-by: cards}
      - {Ana: discard 2D, refused-by: not-straight-back}

  a card is laid off at either end of a run, or on a set:
    cards: {Ana's hand: [4H, 8H, 9C, 3H, KD], table(1): [5H, 6H, 7H], table(2): [9D, 9S, 9H]}
    steps:
      - {Ana: lay-off 4H table/1, refused-by: draw-first}
      - Ana: draw
      - {Ana: lay-off 3H table/1, refused-by: still-a-meld}
      - {Ana: lay-off 8H table/2, refused-by: still-a-meld}
      - Ana: lay-off 8H table/1
      - Ana: lay-off 4H table/1
      - Ana: lay-off 9C table/2
      - expect: table(1) is [4H, 5H, 6H, 7H, 8H] and count(table(2)) is 4

  the card that was taken may go back if it is your last, and the winner scores the other hands:
    options: {target: 0}
    cards: {Ana's hand: [2C, 3C, 4C], Ben's hand: [KD, AS], Cy's hand: [5D, 5S, 5H], discard: [9H]}
    steps:
      - Ana: take
      - Ana: meld 2C 3C 4C
      - Ana: discard 9H
      - expect: Ana's score is 26
      - expect-winners: [Ana]

  going out all at once scores double:
    options: {target: 0}
    cards: {Ana's hand: [KD, AS], Ben's hand: [2C, 3C, 4C, 5C, 9D, 9S, 9H], stock: [6C, 8D]}
    steps:
      - Ana: draw
      - {Ana: discard 8D, Ben: draw}
      - Ben: meld 2C 3C 4C 5C 6C
      - Ben: meld 9D 9S 9H
      - expect: Ben's score is 22

  the discards make a new stock once:
    options: {target: 0}
    cards: {Ana's hand: [KD], Ben's hand: [QS], stock: [2C], discard: [5H]}
    other-cards: none
    steps:
      - Ana: draw
      - Ana: discard KD
      - expect: stock is [5H] and discard is [KD]
      - Ben: draw
      - Ben: discard QS
      - expect-told: {Ana: nobody scores}
      - expect: sum(players' score) is 0
