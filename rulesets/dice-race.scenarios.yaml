format: 1
scenarios-for: dice-race
scenarios:
  the higher die goes further, and the lower earns a card:
    players: 2
    deal: true
    chance: [2, 5, 4, 1]
    steps:
      - Ana: sail 5
      - Ben: sail 1
      - expect: players' distance is [5, 3] and count(Ana's hand) is 2 and count(Ben's hand) is 3

  a whirlpool drags you back, and you bump whoever is there:
    players: 2
    given: |
      roll die
      set Ben's distance to 3
    chance: [6, 1]
    steps:
      - Ana: sail 6
      - expect: players' distance is [3, 1]

  gear works while it lies, and a tub holds two:
    players: 2
    cards: {Ana's tub: [towel-sail, back-brush], Ana's hand: [bath-plug, paddle]}
    given: |
      roll die
      set Ben's distance to 20
    chance: [5, 1]
    steps:
      - expect: Ana's speed is 1 and Ana's bump > 2 and Ben's speed is 0
      - Ana: play bath-plug
      - Ana: choose back-brush
      - Ana: play paddle
        refused-by: one-card
      - Ana: sail 5
      - expect: Ana's bump is 2 and Ana's distance is 9

  new weather takes the place of the old:
    players: 2
    cards: {sky: [tailwind], Ana's hand: [fog]}
    given: set Ben's distance to 9
    steps:
      - expect: Ana's speed > 0 and Ben's speed is 0
      - Ana: play fog
      - expect: Ana's speed is 0 and Ben's speed < 0 and discard is [tailwind]

  some cards act as they are played, and go on working:
    players: 3
    cards: {Ana's hand: [storm], Ben's hand: [tailwind], Cy's hand: [back-brush]}
    given: roll die
    chance: [1, 2, 1, 5, 1, 2]
    steps:
      - Ana: play storm
      - expect: Ana's distance is 3 and Ben's drag > 3
      - Ana: sail 1
      - Ben: play tailwind
      - Ben: sail 5
      - Cy: play back-brush
      - expect: count(Ben's hand) is 1 and count(Cy's hand) is 1

  a sail sets you back before it speeds you on:
    players: 2
    cards: {Ana's hand: [towel-sail]}
    given: set players' distance to 9
    steps:
      - expect: Ana's speed is 0
      - Ana: play towel-sail
      - expect: Ana's distance is 7 and Ana's speed is 1

  gear can listen for a roll:
    players: 2
    cards: {Ben's tub: [rubber-duck]}
    given: roll die
    chance: [1, 2, 3, 3]
    steps:
      - Ana: sail 2
      - expect: Ben's distance > 0

  a card is taken at random:
    players: 2
    cards: {Ana's hand: [sponge], Ben's hand: [fog, soap, storm]}
    chance: [soap]
    steps:
      - Ana: play sponge
      - expect: Ana's hand is [soap] and Ben's hand is [fog, storm]

  tricks act once, and the Tow Rope helps whoever is last:
    players: 2
    cards: {Ana's hand: [paddle, soap], Ben's hand: [splash, big-wave], Ben's tub: [tow-rope], Ana's tub: [back-brush]}
    given: |
      roll die
      set Ana's distance to 20
    chance: [5, 2, 5, 2, 5, 2, 1, 3, 5, 2]
    steps:
      - Ana: play paddle
      - expect: Ana's distance > 20
      - Ana: sail 5
      - expect: Ben's distance > 0
      - Ben: play splash
      - expect: Ana's distance < 28
      - Ben: sail 5
      - Ana: play soap
      - expect-moves: {Ana: [sail 1, sail 3]}
      - Ana: sail 3
      - Ben: play big-wave
      - Ben: choose back-brush
      - expect: Ana's tub is empty

  the discard makes a new stock:
    players: 2
    cards: {discard: [fog]}
    other-cards: none
    given: roll die
    chance: [1, 2]
    steps:
      - Ana: sail 1
      - expect: Ana's hand is [fog]

  the first to reach the finish wins:
    players: 2
    given: |
      roll die
      set players' distance to course - 2
    chance: [1, 2, 2, 5]
    steps:
      - Ana: sail 1
      - expect-winners: not yet
      - Ben: sail 2
      - expect-winners: [Ben]
