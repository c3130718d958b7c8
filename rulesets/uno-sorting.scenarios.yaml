format: 1
scenarios-for: uno-sorting
# Uno Sorting has no rules of its own. 'cardrules test uno-sorting --parent' puts it through Uno's scenarios.
scenarios:
  a thing may be typed by its name or by Uno's id:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-1, blue-2, blue-4], Ben's hand: [blue-1, green-2, green-4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play red-1]}
      - Ana: play cardboard box
        refused-by: matches
      - Ana: play banana skin
      - Ben: play blue-1
      - expect-told: {Ana: [Ana sorts the banana skin, Ben sorts the envelope]}

  recycling goes on anything, and names a kind of waste:
    players: [Ana, Ben]
    cards: {Ana's hand: [wild, blue-2, blue-4], discard: [red-3]}
    steps:
      - Ana: play recycling centre glass
      - expect: colour-in-force is green
      - expect-told: {Ben: Now we sort glass}

  bins act as Uno's action cards do:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-skip, red-draw2, blue-2, blue-4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play full food bin
      - Ana: play spilt food bin
      - expect: count(Ben's hand) is 2 and Ana has turn
      - expect-told: {Ben: [Ben has to wait a turn, Ben picks up 2 more things]}

  Uno must still be called:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-1, blue-2], Ben's hand: [red-2, green-2, green-4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play banana skin
      - Ben: play eggshell
      - expect: count(Ana's hand) is 3
      - expect-told: {Ana: Ana forgot to call Uno}

  Uno's house rules apply:
    players: [Ana, Ben, Cy]
    with: [stacking]
    cards: {Ana's hand: [red-draw2, blue-2, blue-4], Ben's hand: [blue-draw2, green-2, green-4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play spilt food bin
      - Ben: play spilt paper bin
      - Cy: draw
      - expect: count(Cy's hand) is 4
