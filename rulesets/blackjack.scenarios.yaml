format: 1
scenarios-for: blackjack
scenarios:  # The shoe is dealt from its end: two cards for each player, the dealer's face-up card, the hidden one.
  a blackjack pays 3 to 2, and the dealer stands on a soft 17:
    <<: &one-deal {players: 2, options: {deals: 1}, deal: true}
    shuffles: [[AD, 6D, 7C, TC, KS, AS]]
    steps:
      - Ana: bet 10
      - Ben: bet 20
      - expect: Ben cannot see AD
      - Ben: stand
      - expect: players' score is [15, 0]
      - expect-winners: [Ana]
  the dealer peeks under a ten:
    <<: *one-deal
    shuffles: [[AD, KD, 6C, 5C, KS, AS]]
    steps:
      - Ana: bet 10
      - Ben: bet 20
      - expect: players' score is [0, -20]
      - expect-winners: nobody
  insurance pays 2 to 1:
    <<: *one-deal
    shuffles: [[KD, AD, 6C, 5C, 9S, 8S]]
    steps:
      - Ana: bet 10
      - Ben: bet 20
      - Ana: insure
      - Ben: decline
      - expect: players' score is [0, -20]
  insurance is lost, a double gets one card, and a bust loses although the dealer busts too:
    <<: *one-deal
    shuffles: [[QD, KD, 9H, 2H, 2S, 4D, AD, 6C, 5C, 3S, 8S]]
    steps:
      - Ana: bet 10
      - Ben: bet 20
      - Ana: insure
      - Ben: decline
      - {Ana: split, refused-by: a-pair}
      - Ana: double
      - Ben: hit
      - {Ben: double, refused-by: two-cards}
      - Ben: hit
      - expect: players' score is [15, -20]
  split aces get one card each, and their 21 is no blackjack:
    <<: *one-deal
    players: 1
    shuffles: [[5H, KH, 7D, TD, AC, AS]]
    steps:
      - Ana: bet 10
      - Ana: split
      - expect: Ana's score is 0
  four hands are the most, and an empty shoe is filled again:
    players: 1
    cards:
      house: [TD face up, 7D]
      used: [8D]
      Ana's hand(1): [8C, 8S]
      Ana's hand(2): [8H, 2C]
      Ana's hand(3): [8H, 3C]
      Ana's hand(4): [8C, 4C]
    other-cards: none
    given: begin playing
    steps:
      - {Ana: split, refused-by: room}
      - Ana: hit
      - expect: Ana's now is 2 and used is empty
