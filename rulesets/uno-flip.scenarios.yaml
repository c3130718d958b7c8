format: 1
scenarios-for: uno-flip
scenarios:
  there are 112 cards, dealt light side up, and a wild draw two is no starter:
    players: 3
    deal: true
    given: set dealer to Ben
    shuffles: [[wild-draw2, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-5, red-6, red-6, red-7, red-7,
                red-8, red-8, red-9, red-9, blue-1, blue-1, blue-2], [green-5]]
    steps:
      - expect: count(bank + discard + players' hand) is 112 and discard is [green-5] and side is light
      - expect: (bank + players' hand) has no [pink, teal, orange, purple]

  a deal that the cards cannot cover is refused:
    players: 10
    options: {hand_size: 11}
    refused-by: enough-cards

  the others see the backs of your cards, and you do not:
    players: 2
    cards: {Ana's hand: [red-1, red-1], discard: [red-9]}
    other-cards: none
    steps:
      - expect: Ben can see [purple-3, orange-8]
      - expect: Ben cannot see [red-1]
      - expect: Ana cannot see [purple-3, orange-8]

  a flip turns over the bank, the discard and every hand:
    players: 2
    cards: {Ana's hand: [red-flip, red-1, red-1], Ben's hand: [green-7], discard: [red-3], bank: [yellow-9, red-2]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play red-flip
      - expect: side is dark and discard is [orange-4, teal-4] and colour-in-force is teal
      - expect: bank is [dark-wild, pink-1] and Ben's hand is [purple-5] and Ana's hand has purple-3
      - expect: Ben has turn

  a black card that a flip brings up needs a colour of its side:
    players: 2
    cards: {Ana's hand: [red-flip, red-1, red-1], Ben's hand: [green-7], discard: [red-2]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-flip
      - expect-moves: {Ana: [name pink, name teal, name orange, name purple]}
      - Ana: name teal
      - expect: colour-in-force is teal and Ben has turn

  a draw one and a wild draw two cost their number, and the turn:
    players: 3
    cards: {Ana's hand: [red-draw1, red-1, red-1], Cy's hand: [wild-draw2, red-4, red-4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw1
      - Cy: play wild-draw2 pink
        refused-by: named
      - Cy: play wild-draw2 blue
      - expect: count(Ben's hand) is 1 and count(Ana's hand) is 4 and Ben has turn

  a skip everyone gives you another turn, and a draw five costs five:
    players: 3
    cards: {Ana's hand: [pink-skip-all, pink-draw5, teal-1, teal-2], discard: [pink-3]}
    given: &dark |
      set side to dark
      set colour-in-force to pink
      flip bank
    steps:
      - Ana: play pink-skip-all
      - Ana: play pink-draw5
      - expect: count(Ben's hand) is 5 and Cy has turn

  a wild does not end a draw for a colour:
    players: 3
    cards: &hunt
      Ana's hand: [wild-colour, pink-1, teal-2]
      discard: [pink-3]
      bank: [purple-2, teal-9, orange-7, dark-wild, pink-9]
    given: &dark-as-laid |
      set side to dark
      set colour-in-force to pink
    steps:
      - Ana: play wild-colour orange
      - expect: Ben's hand is [pink-9, dark-wild, orange-7] and Cy has turn and hunted is nothing

  a wrong challenger draws for the colour, and 2 more:
    players: 3
    with: challenge
    cards: *hunt
    given: |
      set side to dark
      set colour-in-force to purple
    steps:
      - Ana: play wild-colour orange
      - Ben: challenge
      - expect: count(Ben's hand) is 5 and Cy has turn

  only the same kind of card answers a stack:
    players: 3
    with: stacking
    cards: {Ana's hand: [pink-draw5, teal-1, teal-2], Ben's hand: [teal-draw5, pink-2, pink-4], discard: [pink-3]}
    given: *dark
    steps:
      - Ana: play pink-draw5
      - Ben: play pink-2
        refused-by: answer-in-kind
      - Ben: play teal-draw5
      - Cy: draw
      - expect: count(Cy's hand) is 10

  the light side's points:
    players: 2
    options: {target: 0}
    cards: {Ana's hand: [red-1], Ben's hand: [blue-7, blue-draw1, blue-skip, blue-reverse, blue-flip, wild, wild-draw2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-1
      - expect: Ana's score is 7 + 10 + 20 + 20 + 20 + 40 + 50

  the dark side's points:
    players: 2
    options: {target: 0}
    cards: {Ana's hand: [pink-1], Ben's hand: [teal-7, teal-draw5, teal-skip-all, teal-flip, dark-wild, wild-colour], discard: [pink-3]}
    given: *dark-as-laid
    steps:
      - Ana: play pink-1
      - expect: Ana's score is 7 + 20 + 30 + 20 + 40 + 60
