format: 1
scenarios-for: bluff
scenarios:
  everyone starts with two of a crew, which only they see:
    players: 3
    deal: true
    steps:
      - expect: count(players' hand) is 6
      - expect: Ben cannot see Ana's hand
      - Ana: plank 1
        refused-by: can-pay
      - expect: players' gold is [1, 2, 2]

  an order needs its price:
    players: 2
    cards: {Ana's hand: [gunner], Ben's hand: [cat]}
    given: set Ana's gold to 0
    steps:
      - Ana: order gunner 1
        refused-by: can-pay

  a bluff that nobody challenges works:
    <<: &table
      players: 3
      cards: {Ana's hand: [gunner, parrot], Ben's hand: [cat, purser], Cy's hand: [purser, purser]}
    steps:
      - Ana: order purser
      - Ben: allow
      - Cy: allow
      - expect: Ana's gold is 5 and Ben has turn

  a bluff that is challenged fails, and costs one of the crew and all the gold:
    <<: *table
    steps:
      - Ana: order purser
      - Cy: challenge
      - Ben: challenge
      - expect-moves: {Ana: [choose gunner, choose parrot]}
      - Ana: choose parrot
      - expect: players' gold is [0, 2, 4] and overboard is [parrot] and Ben has turn

  a proved card is shuffled back and replaced, and the order goes on:
    <<: *table
    shuffles: [[carpenter]]
    steps:
      - Ana: order parrot 2
      - Ben: challenge
      - Cy: allow
      - expect: Ana's hand is [gunner, carpenter] and count(port with parrot) is 3
      - expect: Ben cannot see Ana's hand
      - Ben: choose purser
      - Cy: allow
      - expect: players' gold is [5, 2, 0]

  a block that stands stops the order, and the price is still paid:
    <<: *table
    given: set Ana's gold to 1
    steps:
      - Ana: order gunner 1
      - Ben: allow
      - Cy: allow
      - expect-moves: {Ben: [block, allow], Cy: []}
      - Ben: block
      - Ana: allow
      - Cy: allow
      - expect: Ana's gold is 0 and count(Ben's hand) is 2 and Ben has turn

  a false block that is challenged costs one of the crew, and the order another:
    <<: *table
    given: set Ana's gold to 1
    steps:
      - Ana: order gunner 1
      - Ben: allow
      - Cy: allow
      - Ben: block
      - Ana: challenge
      - Cy: allow
      - Ben: choose cat
      - expect: Ben's hand is empty and Cy has turn

  the Cat shows one card to its player alone:
    <<: *table
    chance: [purser]
    steps:
      - Ana: order cat 1
      - Ben: allow
      - Cy: allow
      - expect-told: {Ana: Purser}
      - expect: Ana cannot see Ben's hand

  the Carpenter changes a card in secret:
    players: 2
    cards: {Ana's hand: [gunner, parrot], Ben's hand: [cat], port: [purser]}
    steps:
      - Ana: order carpenter
      - Ben: allow
      - Ana: choose gunner
      - expect: Ana's hand is [parrot, purser]
      - expect: Ben cannot see Ana's hand
      - expect-told: {Ben: Ana chooses a card}

  the last with a crew wins:
    players: 2
    cards: {Ana's hand: [cat], Ben's hand: [cat]}
    given: set Ana's gold to plank_price
    steps:
      - Ana: plank 1
      - expect-winners: [Ana]

  enough gold buys the ship:
    <<: *table
    given: set Ana's gold to ship_price - 1
    steps:
      - Ana: order purser
      - Ben: allow
      - Cy: allow
      - expect-winners: [Ana]
