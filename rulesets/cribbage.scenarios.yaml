format: 1
scenarios-for: cribbage
scenarios:
  hands are counted:
    deal: true
    steps:
      - expect: show-points([5C, 5D, 5H, JS], 5S) is 29
      - expect: show-points([4C, 4D, 5H, 6S], 6C) is 24
      - expect: show-points([AC, 2D, 3H, 4S], 8C) is 8
      - expect: show-points([QC, KD, AH, 2S], 8C) is 0
      - expect: show-points([2H, 4H, 6H, 8H], KC) is 4 and show-points([2H, 4H, 6H, 8H], KH) is 5
      - expect: show-points([2H, 4H, 6H, 8C], KH) is 0 and show-points([2H, 4H, 6H, 8C], JH) is 0

  both give to the crib in secret, and a jack as starter gives the dealer 2:
    deal: true
    shuffles: [[JD, AC, 2C, 3C, 4C, 5C, 6C, AH, 2H, 3H, 4H, 5H, 6H]]
    steps:
      - Ben: discard 2C AC
      - {Ben: discard 3C 4C, refused-by: once}
      - expect: Ana cannot see [AC, 2C]
      - Ana: discard AH 2H
      - expect: Ben's score is 2 and Ana has turn and phase is pegging

  a run is pegged in any order, and a pair breaks it:
    cards: {Ana's hand: [4C, 5D, 6D, AC], Ben's hand: [6H, 3S, AD, 2S]}
    given: begin pegging
    steps:
      - {Ana: play 4C, Ben: play 6H}
      - Ana: play 5D
      - expect: Ana's score is 5
      - Ben: play 3S
      - expect: Ben's score is 4
      - Ana: play AC
      - Ben: play AD
      - Ana: play 6D
      - expect: Ana's score is 5 and Ben's score is 6

  three and four of a rank score 6 and 12:
    cards: {Ana's hand: [2C, 2D, 9C], Ben's hand: [2H, 2S]}
    given: begin pegging
    steps:
      - {Ana: play 2C, Ben: play 2H}
      - {Ana: play 2D, Ben: play 2S}
      - expect: Ana's score is 6 and Ben's score is 14

  who cannot play is passed over, the go scores 1, and the other player leads:
    cards: {Ana's hand: [5C, AD, 9S], Ben's hand: [9H, 8H], row: [KC, QD, 4S]}
    given: begin pegging
    steps:
      - {Ana: play 9S, refused-by: thirty-one}
      - Ana: play 5C
      - Ana: play AD
      - expect: Ana's score is 1 and Ben has turn and total is 0

  thirty-one scores 2 and no go, and nothing carries over to the next row:
    cards: {Ana's hand: [7C, 2D], Ben's hand: [7H], row: [KC, QD, 4S]}
    given: begin pegging
    steps:
      - {Ana: play 7C, Ben: play 7H}
      - expect: Ana's score is 2 and Ben's score is 0

  the last card scores 1, hands are counted item by item, and a crib's flush needs five:
    options: {target: 0}
    cards: &last-card {Ana's hand: [9D], crib: [2H, 4H, 6H, 8H], starter: [KC], spent: [7C, 8S, JC, 2S, 4S, 6S, TS]}
    given: |
      begin pegging
      set Ana's laid to [7C, 8S, JC]
      set Ben's laid to [2S, 4S, 6S, TS]
    steps:
      - Ana: play 9D
      - expect: Ana's score is 1 + 6 and Ben's score is 4
      - expect-told: {Ben: [Fifteen for 2, A run for 3, starter's suit for 1, A flush for 4]}
      - expect-winners: [Ana]

  the game ends the moment that someone has 121, so the dealer's hand is never counted:
    cards: *last-card
    given: |
      begin pegging
      set Ana's laid to [7C, 8S, JC]
      set Ben's laid to [2S, 4S, 6S, TS]
      set Ana's score to 114
      set Ben's score to 120
    steps:
      - Ana: play 9D
      - expect: Ben's score is 120
      - expect-winners: [Ana]
