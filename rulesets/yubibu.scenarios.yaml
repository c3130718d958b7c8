format: 1
scenarios-for: yubibu
scenarios:
  everyone gets a pile of five and takes three, which nobody sees, and the first seat begins:
    players: 4
    deal: true
    steps:
      - expect: no p in players where count(p's hand) is not 3 or count(p's pile) is not 2
      - expect: count(aside) is 80 and count(distinct(deck's id)) is 25
      - expect: Ana cannot see Ana's hand
      - expect: Ana cannot see Ana's pile
      - expect: Ana cannot see aside
      - expect-moves: {Ana: [flip], Ben: []}

  a deal that the deck cannot cover is refused:
    players: 6
    options: {copies: 1}
    refused-by: enough-cards

  a deal may use the whole deck:
    players: 5
    options: {copies: 1}
    deal: true
    steps:
      - expect: aside is empty

  every flip opens a race, which each seat answers once:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-star, red-circle], Ben's hand: [green-heart]}
    steps:
      - Ana: flip
      - expect: Ana's table is [red-circle]
      - expect: Ben can see red-circle
      - expect-moves: {Ana: [slap, wait], Ben: [slap, wait]}
      - Ben: wait
      - expect-moves: {Ana: [slap, wait], Ben: []}
      - Ana: wait
      - expect-moves: {Ana: [], Ben: [flip]}

  the first to slap a match takes the pair and draws three, and a second slap costs nothing:
    players: [Ana, Ben, Cy]
    cards:
      Ana's hand: [blue-star, red-circle]
      Ana's pile: [blue-heart]
      Ben's hand: [green-star, red-circle]
      Cy's hand: [yellow-star]
      Cy's pile: [purple-star, purple-heart]
    steps:
      - Ana: flip
      - {Ana: wait, Ben: wait, Cy: wait}
      - Ben: flip
      - {Cy: slap, Ana: slap, Ben: wait}
      - expect: Cy's pile is [red-circle]
      - expect: Cy's hand is [yellow-star, purple-heart, purple-star, red-circle]
      - expect: players' table is empty and Ana's pile is [blue-heart]

  the player after the flipper goes on, whoever slapped:
    players: [Ana, Ben, Cy]
    cards: &about-to-match
      Cy's table: [red-circle]
      Ana's hand: [blue-star, red-circle]
      Ben's hand: [green-star]
      Cy's hand: [yellow-star]
    given: &one-flipped set flipped to players' table
    steps:
      - Ana: flip
      - {Cy: slap, Ana: wait, Ben: wait}
      - expect: Ben has turn

  a match that nobody slaps stays on the table, and is no match after the next flip:
    players: [Ana, Ben, Cy]
    cards:
      <<: *about-to-match
      Ben's hand: [blue-heart, green-star]
      Cy's pile: [purple-star]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: wait, Ben: wait, Cy: wait}
      - Ben: flip
      - {Cy: slap, Ana: wait, Ben: wait}
      - expect: count(players' table) is 3 and Ana's pile is [purple-star]

  colour alone is no match, and a false slap pays the player after the slapper:
    players: [Ana, Ben, Cy]
    cards:
      Cy's table: [red-star]
      Ana's hand: [blue-star, red-circle]
      Ben's pile: [green-star, green-heart]
      Cy's pile: [yellow-star]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait, Cy: wait}
      - expect: Cy's pile is [green-heart, yellow-star]
      - expect-told: {Ana: Ben slapped wrongly and gives a card to Cy.}

  shape alone is no match:
    players: [Ana, Ben]
    cards:
      Ben's table: [blue-circle]
      Ana's hand: [blue-star, red-circle]
      Ben's pile: [green-star, green-heart]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect: Ana's pile is [green-heart] and count(players' table) is 2

  false slaps are settled together, so a pile that was empty at the flip pays nothing:
    players: [Ana, Ben, Cy]
    cards:
      Ana's hand: [blue-star, red-circle]
      Ana's pile: [green-heart]
      Ben's hand: [green-star]
      Cy's hand: [yellow-star]
    steps:
      - Ana: flip
      - {Ana: slap, Ben: slap, Cy: wait}
      - expect: Ben's pile is [green-heart] and Cy's pile is empty
      - expect-told: {Cy: "Ben slapped wrongly, but has no pile"}

  when a pair is taken, the card before it counts again:
    players: [Ana, Ben]
    cards:
      Ben's table: [blue-star, red-circle]
      Ana's hand: [green-heart, red-circle]
      Ben's hand: [yellow-heart, blue-star]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - Ben: flip
      - {Ben: slap, Ana: wait}
      - expect: players' table is empty and count(Ben's hand with blue-star) is 2

  a pair that comes to the top again is no match, since only the new card makes one:
    players: [Ana, Ben]
    cards:
      Ben's table: [blue-star, blue-star, red-circle]
      Ana's hand: [green-heart, red-circle]
      Ben's hand: [yellow-heart, green-star]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - expect-moves: {Ana: [], Ben: [flip]}
      - Ben: flip
      - {Ben: slap, Ana: wait}
      - expect: Ben's table is [blue-star, blue-star, green-star]

  an empty hand takes up to three from the pile, but only at its turn:
    players: [Ana, Ben]
    cards:
      Ana's hand: [red-circle]
      Ana's pile: [blue-star, blue-heart]
      Ben's pile: [green-star, green-heart, green-circle, green-square]
    steps:
      - Ana: flip
      - {Ana: wait, Ben: wait}
      - expect: Ana's hand is empty and count(Ben's hand) is 3
      - Ben: flip
      - {Ana: wait, Ben: wait}
      - expect: count(Ana's hand) is 2 and Ana's pile is empty

  the last card wins only after its race:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-circle], Ben's hand: [green-star]}
    steps:
      - Ana: flip
      - expect-winners: not yet
      - {Ana: wait, Ben: wait}
      - expect-winners: [Ana]

  a card paid in that race takes the win away:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-circle], Ben's hand: [green-star], Ben's pile: [blue-star]}
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect-winners: not yet

  those who finish together share the win:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-circle], Ben's pile: [green-star], Cy's hand: [blue-star]}
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait, Cy: wait}
      - expect-winners: [Ana, Ben]

  an older twin is no match:
    players: [Ana, Ben]
    cards: &older-twins
      Ana's table: [red-circle]
      Ben's table: [red-circle, blue-star]
      Ana's hand: [green-heart, red-circle]
      Ben's hand: [yellow-heart]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect: count(players' table) is 4

  with match set to any, the new card is taken with its newest face-up twin:
    players: [Ana, Ben]
    options: {match: any}
    cards: *older-twins
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect: Ana's table is [red-circle] and Ben's table is [blue-star]
      - expect: count(Ben's hand with red-circle) is 2
