format: 1
scenarios-for: sueca
scenarios:
  ten cards each are dealt, worth 120 points in all:
    deal: true
    steps:
      - expect: count(Ana's hand) is 10 and sum(deck's points) is 120
      - expect: dealer is Ben and Ana has turn and top(Ben's hand) is trumps

  play goes counter-clockwise, the 7 beats the king, and the jack beats the queen:
    cards: {Ana's hand: [KC, QD], Di's hand: [7C, JD], Cy's hand: [JC, 6D], Ben's hand: [QC, 2D]}
    options: {target: 0}
    steps:
      - Ana: play KC
      - {Di: play JD, refused-by: follow-suit}
      - {Di: play 7C, Cy: play JC, Ben: play QC}
      - {Di: play JD, Cy: play 6D, Ben: play 2D, Ana: play QD}
      - expect: Di's tricks is 2 and Ben's taken is 24

  sixty points score nothing:
    cards:
      <<: &last-trick {Ana's hand: [5C], Di's hand: [4C], Cy's hand: [3C], Ben's hand: [2C]}
      Ana's won: [7C, 7D, 7H, 7S, KC, KD, KH, KS, QC, QD]
    steps:
      - &play-it {Ana: play 5C, Di: play 4C, Cy: play 3C, Ben: play 2C}
      - expect: players' score is [0, 0, 0, 0]

  ninety points score 1:
    cards: {<<: *last-trick, Ana's won: [AC, AD, AH, AS, 7C, 7D, 7H, 7S, KC, QC]}
    steps: [*play-it, expect: "players' score is [1, 0, 1, 0]"]

  ninety-one score 2:
    cards: {<<: *last-trick, Ana's won: [AC, AD, AH, AS, 7C, 7D, 7H, 7S, KC, JC]}
    steps: [*play-it, expect: "players' score is [2, 0, 2, 0]"]

  every trick wins the match:
    cards: {<<: *last-trick, Ana's won: [AC, AD, AH, AS, 7C, 7D]}
    given: set Ana's tricks to 9
    steps: [*play-it, expect-winners: [Ana, Cy]]
