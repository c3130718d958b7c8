format: 1
scenarios-for: duel
scenarios:
  each player draws from their own deck, and the second starts with more energy:
    decks: [attic, cellar]
    deal: true
    steps:
      - expect: count(Ana's hand) is 5 and count(Ben's hand) is 4 and Ana's energy is 1
      - expect: Ana's hand + Ana's pile has teddy-bear and Ana's hand + Ana's pile has no toad
      - Ana: done
      - expect: count(Ben's hand) is 5 and Ben's energy is 2

  a creature costs energy and arrives tired, unless it is quick:
    decks: [attic, cellar]
    cards: {Ana's hand: [tin-soldier, spinning-top, paper-dragon]}
    given: set Ana's energy to 4
    steps:
      - Ana: play paper-dragon
        refused-by: can-pay
      - Ana: play tin-soldier
      - Ana: play spinning-top
      - Ana: attack tin-soldier
        refused-by: ready
      - Ana: attack spinning-top
      - expect: Ben's life < starting_life and no c in Ana's field where not c's tired

  guards are fought first, and wounds stay:
    decks: [attic, cellar]
    cards: {Ana's field: [tin-soldier, teddy-bear], Ben's field: [toad, rat]}
    steps:
      - Ana: attack tin-soldier
        refused-by: unguarded
      - Ana: fight tin-soldier rat
        refused-by: guards-first
      - Ana: fight teddy-bear toad
      - Ana: fight teddy-bear toad
        refused-by: ready
      - Ana: done
      - expect: first(Ben's field)'s health is 5

  a bonus lasts while its giver lies, and so deaths can follow each other:
    decks: [attic, cellar]
    cards: {Ana's field: [toy-castle, tin-soldier], Ben's hand: [trapdoor]}
    given: |
      give turn to Ben
      set Ben's energy to 8
      subtract 1 from top(Ana's field)'s health
    steps:
      - expect: top(Ana's field)'s health is 1
      - Ben: play trapdoor
      - Ben: choose toy-castle
      - expect: Ana's heap is [toy-castle, tin-soldier]

  creatures fall together, so none of them hears of the others:
    decks: [cellar, cellar]
    cards: {Ana's hand: [flood], Ana's field: [worm], Ben's field: [rat, toadstool, toad]}
    given: |
      set Ana's energy to 8
      add 5 to top(Ana's field)'s health
    steps:
      - Ana: play flood
      - expect: Ben's field is [toad] and top(Ana's field)'s attack is 3 and Ana's life is starting_life - 3

  a card that returns to the hand is as new:
    decks: [attic, cellar]
    cards: {Ana's hand: [tidy-up], Ben's field: [toad]}
    given: |
      set Ana's energy to 8
      subtract 4 from top(Ben's field)'s health
      set top(Ben's field)'s tired to true
    steps:
      - Ana: play tidy-up
      - expect: Ben's hand is [toad] and top(Ben's hand)'s health is 6 and not top(Ben's hand)'s tired

  a reaction cancels a trick:
    decks: [attic, cellar]
    cards: &reactions {Ana's hand: [catapult, dust-sheet], Ben's hand: [blown-fuse], Ben's field: [rat]}
    given: set players' energy to 8
    steps:
      - Ana: play catapult
      - expect-moves: {Ben: [respond blown-fuse, allow], Ana: []}
      - Ben: respond blown-fuse
      - Ana: allow
      - expect: Ben's life is starting_life and Ben's field is [rat] and Ben's heap is [blown-fuse] and Ben's energy < 8

  a cancelled reaction lets the trick through:
    decks: [attic, cellar]
    cards: *reactions
    given: set players' energy to 8
    steps:
      - Ana: play catapult
      - Ben: respond blown-fuse
      - Ana: respond dust-sheet
      - Ben: allow
      - expect-moves: {Ana: [choose rat, hit-your-foe]}
      - Ana: hit-your-foe
      - expect: Ben's life is starting_life - 3

  a foe with nothing to respond with is asked all the same:
    decks: [attic, cellar]
    cards: {Ana's hand: [treasure-map], Ben's hand: [rat]}
    given: set players' energy to 8
    steps:
      - Ana: play treasure-map
      - expect-moves: {Ben: [allow]}
      - Ben: allow
      - expect: count(Ana's hand) is 2

  toys that act as they arrive:
    decks: [attic, cellar]
    cards: {Ana's hand: [jack-in-the-box, toy-train, paper-dragon], Ben's field: [centipede, toad]}
    given: set Ana's energy to 30
    steps:
      - Ana: play jack-in-the-box
      - Ana: choose toad
      - expect: top(Ben's field)'s health < 5
      - Ana: play paper-dragon
      - expect: first(Ben's field)'s health < 5
      - Ana: play toy-train
      - expect: first(Ana's field)'s attack is 4
      - Ana: done
      - expect: first(Ana's field)'s attack is 2

  toys that listen, and tricks that need a creature:
    decks: [attic, cellar]
    cards:
      Ana's field: [kite, wind-up-robot, old-clock]
      Ana's hand: [needle-and-thread, marbles]
      Ben's hand: [damp, trapdoor]
    given: set Ana's energy to 8
    steps:
      - Ana: play needle-and-thread
      - Ana: choose old-clock
      - Ana: play marbles
      - expect: first(Ana's field)'s attack is 4 and count(Ana's hand) is 1
      - Ana: done
      - Ben: done
      - expect: from-top(Ana's field, 2)'s attack is 3 and count(Ana's hand) is 2

  a creature with an ability is tired to use it:
    decks: [attic, cellar]
    cards: {Ana's field: [old-clock, kite]}
    steps:
      - Ana: use kite
        refused-by: has-ability
      - Ana: use old-clock
      - expect: count(Ana's hand) is 1
      - Ana: use old-clock
        refused-by: ready

  a trick is not played with nothing to aim at:
    decks: [attic, cellar]
    cards: {Ana's hand: [needle-and-thread], Ben's hand: [damp, trapdoor]}
    given: |
      set Ana's energy to 8
      set Ben's turns-had to 7
    steps:
      - Ana: play needle-and-thread
        refused-by: cards.needle-and-thread.require.main
      - Ana: done
      - Ben: play damp
        refused-by: cards.damp.require.main
      - Ben: play trapdoor
        refused-by: cards.trapdoor.require.main

  toys that act as they fall:
    decks: [cellar, attic]
    cards: {Ana's field: [leech], Ana's hand: [damp], Ben's field: [yo-yo, nesting-doll]}
    given: set Ana's energy to 8
    steps:
      - Ana: play damp
      - Ana: choose yo-yo
      - Ana: fight leech nesting-doll
      - expect: Ben's hand is [yo-yo] and Ben's field is [dust-bunny] and Ana's life > starting_life

  crawlers that act as they arrive, or every turn:
    decks: [cellar, attic]
    cards:
      Ana's hand: [moth, ghost, rat-king, old-cheese]
      Ana's field: [boiler, candle]
      Ana's heap: [bat]
      Ben's hand: [kite, drum]
    given: set Ana's energy to 30
    chance: [drum]
    steps:
      - Ana: play moth
      - Ana: play ghost
      - Ana: play rat-king
      - Ana: play old-cheese
      - Ana: draw-a-card
      - expect: Ben's heap is [drum] and Ana's hand has bat and count(Ana's field with dust-bunny) is 2
      - Ana: done
      - Ben: done
      - expect: Ben's life < starting_life and Ana's energy is 2

  an empty pile costs life, and the last life ends the duel:
    decks: [attic, cellar]
    other-cards: none
    given: set Ben's life to 2
    steps:
      - Ana: done
      - expect-winners: [Ana]
