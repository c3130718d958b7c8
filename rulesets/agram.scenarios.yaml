format: 1
scenarios-for: agram
scenarios:
  six cards each come from a deck of 35 with no ace of spades:
    deal: true
    steps:
      - expect: count(deck) is 35 and count(deck with ace) is 3 and deck with spades has no ace
      - expect: count(Ana's hand) is 6 and count(stock) is 11

  only the last trick scores, and another suit never wins:
    players: 2
    options: {target: 0}
    cards: {Ana's hand: [3C, TD, 4H], Ben's hand: [AH, 9D, AC]}
    steps:
      - Ana: play 3C
      - {Ben: play AH, refused-by: follow-suit}
      - Ben: play AC
      - {Ben: play AH, Ana: play 4H}
      - expect: Ben's score is 0
      - {Ben: play 9D, Ana: play TD}
      - expect-winners: [Ana]

  the lowest card takes the last trick if nobody can follow:
    players: 2
    cards: {Ana's hand: [3S], Ben's hand: [AH]}
    steps:
      - {Ana: play 3S, Ben: play AH}
      - expect: players' score is [1, 0] and round is 2
