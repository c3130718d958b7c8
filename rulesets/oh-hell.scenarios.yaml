format: 1
scenarios-for: oh-hell
scenarios:
  the dealer may not let the bids add up:
    players: 3
    options: {hand_size: 2}
    deal: true
    shuffles: [[9H, 2C, 3C, 4C, 5C, 6C, 7C]]
    steps:
      - expect: trumps is hearts and count(Ana's hand) is 2
      - {Ana: bid 1, Ben: bid 0}
      - {Cy: bid 1, refused-by: someone-fails}
      - expect-moves: {Cy: [bid 0, bid 2]}
      - Cy: bid 2
      - expect: phase is playing and Ana has turn

  only an exact bid earns the 10, and the next deal is one card smaller:
    players: 3
    cards: {Ana's hand: [AC, 2D], Ben's hand: [2C, 3H], Cy's hand: [3C, AD]}
    given: |
      begin playing
      set trumps to hearts
      set Ana's promised to 1
    steps:
      - Ana: play AC
      - {Ben: play 3H, refused-by: follow-suit}
      - {Ben: play 2C, Cy: play 3C}
      - {Ana: play 2D, Ben: play 3H, Cy: play AD}
      - expect: players' score is [11, 1, 10] and count(Ana's hand) is 6

  the deal of one card is the last:
    players: 3
    options: {hand_size: 1}
    cards: {Ana's hand: [AC], Ben's hand: [2C], Cy's hand: [3C]}
    given: begin playing
    steps:
      - {Ana: play AC, Ben: play 2C, Cy: play 3C}
      - expect-winners: [Ben, Cy]

  a deal must leave a card for trumps:
    options: {hand_size: 13}
    refused-by: enough-cards
