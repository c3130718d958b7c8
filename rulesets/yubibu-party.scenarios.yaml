format: 1
scenarios-for: yubibu-party
scenarios:
  colour alone is a match, which scores 1 for the first slap and is set aside:
    players: [Ana, Ben]
    cards:
      Ben's table: [red-star]
      Ana's hand: [red-circle]
      Ben's hand: [green-heart]
    other-cards: none
    given: &one-flipped set flipped to players' table
    steps:
      - Ana: flip
      - {Ben: slap, Ana: slap}
      - expect: Ben's score is 1 and Ana's score is 0
      - expect: count(aside) is 2 and players' table is empty and Ben's hand is [green-heart]

  shape alone is a match:
    players: [Ana, Ben]
    cards: {Ben's table: [blue-circle], Ana's hand: [red-circle], Ben's hand: [green-heart]}
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - expect: Ana's score is 1

  each false slap loses 1, even below 0, and costs no card:
    players: [Ana, Ben, Cy]
    cards: {Ben's table: [blue-star], Ana's hand: [red-circle], Ben's pile: [green-heart]}
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: slap, Ben: slap, Cy: wait}
      - expect: players' score is [-1, -1, 0]
      - expect: Cy's pile is empty

  running out of cards wins nothing, and the last race still counts:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-circle], Ben's hand: [red-heart]}
    steps:
      - Ana: flip
      - {Ana: wait, Ben: wait}
      - expect-winners: not yet
      - Ben: flip
      - {Ben: slap, Ana: slap}
      - expect-winners: [Ben]

  equal scores share the win:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-circle]}
    steps:
      - Ana: flip
      - {Ana: wait, Ben: slap, Cy: wait}
      - expect-winners: [Ana, Cy]

  with match set to any, the newest card that shares a colour or shape is taken:
    players: [Ana, Ben]
    options: {match: any}
    cards:
      Ben's table: [red-star, blue-circle, green-heart]
      Ana's hand: [red-circle]
      Ben's hand: [green-star]
    given: *one-flipped
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - expect: Ana's score is 1 and Ben's table is [red-star, green-heart]
