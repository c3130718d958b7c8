format: 1
scenarios-for: scarto
scenarios:
  the dealer gets 28 of the 78 cards, and discards before the first lead:
    deal: true
    steps:
      - expect: count(Ana's hand) is 25 and count(Ben's hand) is 28 and sum(deck's points) + 26 is 78
      - expect-moves: {Ana: []}

  honours may not be discarded:
    cards: {Ana's hand: [KC, tarot-20, tarot-1, fool, QC, 2C, tarot-5]}
    steps:
      - expect-moves: {Ana: [discard 2C, discard QC, discard tarot-5]}
      - Ana: discard QC
      - Ana: discard tarot-5
      - {Ana: discard tarot-1, refused-by: no-honours}
      - expect: Ben cannot see [QC]

  the Bagatto may be discarded if it is the only tarot:
    cards: {Ana's hand: [KC, tarot-1, QC, 2C], Cy's hand: [3C]}
    steps: [Ana: discard 2C, Ana: discard tarot-1, Ana: discard QC, expect: Cy has turn and phase is playing]

  you follow suit or else trump, and the Angel beats the 21:
    cards: {Ana's hand: [KC, 2S], Cy's hand: [2D, tarot-21], Ben's hand: [tarot-20, 3S]}
    given: &tarots |
      begin playing
      set trumps to tarots
    steps:
      - Ana: play KC
      - {Cy: play 2D, refused-by: must-trump}
      - {Cy: play tarot-21, Ben: play tarot-20}
      - expect: Ben has turn and Ben's taken is 9

  the Fool excuses you from following, and stays yours; low red cards beat high ones:
    cards: {Ana's hand: [TH, 2S], Cy's hand: [fool, KH, 4S], Ben's hand: [AH, 3S]}
    given: *tarots
    steps:
      - Ana: play TH
      - {Cy: play 4S, refused-by: follow-suit}
      - {Cy: play fool, Ben: play AH}
      - expect: Ben has turn and Cy's won is [fool] and count(Ben's won) is 2

  after the Fool is led, the next card sets the suit:
    cards: {Ana's hand: [fool, 2S], Cy's hand: [2C, 4S], Ben's hand: [AC, 3S]}
    given: *tarots
    steps:
      - {Ana: play fool, Cy: play 2C}
      - expect-moves: {Ben: [play AC]}
      - Ben: play AC
      - expect: Cy has turn

  the discards count as a trick of the dealer's:
    options: {deals: 1}
    cards: {Ana's hand: [2C], Cy's hand: [NC], Ben's hand: [JC], Ben's scarto: [QD, QH, 2H]}
    given: |
      begin playing
      set dealer to Ben
    steps:
      - {Ana: play 2C, Cy: play NC, Ben: play JC}
      - expect: players' score is [0 - 26, 7 - 26, 4 - 26]
      - expect-winners: [Ben]
