format: 1
scenarios-for: draft
scenarios:
  everyone is dealt a hand, and picks at once:
    players: 3
    deal: true
    steps:
      - expect: count(players' hand) is 24 and no p in players where p cannot keep

  nobody sees a pick before all have picked, and then the hands pass on:
    players: 3
    cards: {Ana's hand: [octopus, limpet], Ben's hand: [crab, goby], Cy's hand: [gull, shrimp]}
    steps:
      - Ana: keep octopus
      - Ana: keep limpet
        refused-by: once
      - Cy: keep gull
      - expect: Ben cannot see [octopus, gull]
      - Ben: keep crab
      - expect: Ben can see [octopus, gull]
      - expect: Ben's hand is [limpet] and Cy's hand is [goby] and Ana's hand is [shrimp]

  each card scores by its own row, and by the pool that it lies in:
    players: 2
    options: {tides: 1}
    cards:
      Ana's pool: [shrimp, shrimp]
      Ana's hand: [shrimp]
      Ben's pool: [crab, goby]
      Ben's hand: [crab]
    steps:
      - expect: players' pool's worth is [2, 2, 5, 1]
      - Ana: keep shrimp
      - Ben: keep crab
      - expect: players' score is [9, 7]
      - expect-winners: [Ana]

  the second tide passes the other way:
    players: 3
    cards: {Ana's hand: [limpet], Ben's hand: [limpet], Cy's hand: [limpet]}
    steps:
      - Ana: keep limpet
      - Ben: keep limpet
      - Cy: keep limpet
      - expect: round is 2 and next(Ana) is Cy and players' pool is empty
