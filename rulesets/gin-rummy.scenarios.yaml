format: 1
scenarios-for: gin-rummy
scenarios:
  if both refuse the first card, the first player must draw:
    deal: true
    steps:
      - expect: count(Ana's hand) is 10 and count(stock) is 31 and count(discard) is 1
      - expect-moves: {Ana: [take, pass], Ben: []}
      - {Ana: pass, Ben: pass}
      - expect-moves: {Ana: [draw]}
      - Ana: draw
      - {Ana: take, refused-by: one-card}
      - {Ana: draw, refused-by: one-card}

  a card serves one meld, and aces are low:
    steps:
      - expect: deadwood([7C, 7D, 7H, 8H, 9H]) is 14
      - expect: deadwood([7C, 7D, 7S, 7H, 8H, 9H]) is 0
      - expect: deadwood([AS, 2S, 3S]) is 0 and deadwood([QS, KS, AS]) is 21 and deadwood([KS, AS, 2S]) is 13
      - expect: deadwood([4C, 5D, 6C]) is 15

  the card that was taken cannot go straight back, even to knock:
    cards: {Ana's hand: [2C, 3C, 4C, 5H], Ben's hand: [KD], discard: [6S]}
    steps:
      - {Ana: discard 5H, refused-by: draw-first}
      - Ana: take
      - {Ana: discard 6S, refused-by: not-straight-back}
      - {Ana: knock 6S, refused-by: may-discard}
      - {Ana: knock 2C, refused-by: little-deadwood}
      - Ana: discard 5H
      - expect: Ben has turn

  the other player lays off, one card after another, and the knocker scores the difference:
    <<: &knocking {options: {target: 0}, given: "begin playing\nset drawn to true"}
    cards:
      Ana's hand: [2C, 3C, 4C, 9C, 9D, 9S, JH, QH, KH, 4D, KS]
      Ben's hand: [5C, 6C, 9H, TH, 8D, 8S, 8H, 2D, 3S, QD]
    steps:
      - Ana: knock KS
      - expect-told: {Ben: "Ana has 4, and Ben has 15"}
      - expect: Ana's score is 11 and Ben's score is 0
      - expect-winners: [Ana]

  nothing is laid off on deadwood, or on a part of a meld:
    <<: *knocking
    cards: {Ana's hand: [2C, 3C, 4C, AD, AS, KS], Ben's hand: [AH, 4D, 4H]}
    steps:
      - Ana: knock KS
      - expect: Ana's score is 7

  equal deadwood is an undercut:
    <<: *knocking
    cards: {Ana's hand: [2C, 3C, 4C, 7D, KS], Ben's hand: [5C, 7H]}
    steps:
      - Ana: knock KS
      - expect: Ana's score is 0 and Ben's score is 25

  after gin nothing is laid off:
    <<: *knocking
    cards: {Ana's hand: [2C, 3C, 4C, KS], Ben's hand: [5C, 7H]}
    steps:
      - Ana: knock KS
      - expect: Ana's score is 37

  gin cannot be undercut:
    <<: *knocking
    cards: {Ana's hand: [2C, 3C, 4C, KS], Ben's hand: [7C, 7D, 7H]}
    steps:
      - Ana: knock KS
      - expect: Ana's score is 25 and Ben's score is 0

  with the stock down to two nobody scores, and the other player begins the next deal:
    cards: {Ana's hand: [2C, KD], Ben's hand: [5C], stock: [3H, 4H, 9S]}
    other-cards: none
    given: begin playing
    steps:
      - Ana: draw
      - Ana: discard KD
      - expect: round is 2 and sum(players' score) is 0 and Ben has turn

  two hands that can be melded in very many ways are settled:
    <<: *knocking
    cards:
      Ana's hand: [4C, 5C, 6C, 7D, 8D, 9D, 4S, 5S, 6S, AH, AD]
      Ben's hand: [7C, 8C, 9C, 4D, 5D, 6D, 7S, 8S, 9S, TS]
    steps:
      - Ana: knock AH
      - expect: Ben's score is 26
