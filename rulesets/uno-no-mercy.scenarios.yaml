format: 1
scenarios-for: uno-no-mercy
scenarios:
  there are 168 cards, and the starter is a number:
    deal: true
    steps:
      - expect: count(deck) is 168 and top-card is number and count(Ana's hand) is 7

  a stack is answered by an equal or higher draw card of any colour:
    players: 3
    cards:
      Ana's hand: [red-draw2, blue-1, blue-2]
      Ben's hand: [green-draw4, red-5, blue-3]
      Cy's hand: [green-draw2, wild-draw6, blue-4]
      discard: [red-3]
    given: &red set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - {Ben: play red-5, refused-by: answer-in-kind}
      - Ben: play green-draw4
      - {Cy: play green-draw2, refused-by: answer-in-kind}
      - {Cy: play wild-draw6 blue, Ana: draw}
      - expect: count(Ana's hand) is 2 + 12 and Ben has turn

  you draw until you can play, and then must:
    cards: {Ana's hand: [blue-1, blue-2], discard: [red-3], bank: [red-9, green-1, green-2]}
    given: *red
    steps:
      - {Ana: play blue-1, refused-by: matches}
      - Ana: draw
      - expect-moves: {Ana: [play red-9]}

  a 0 and a 7 go round those who are out:
    players: 4
    cards: {Ana's hand: [red-0, red-7, blue-1], Cy's hand: [green-1, green-2], Di's hand: [yellow-1, yellow-2], discard: [red-3]}
    given: |
      set colour-in-force to red
      set Ben's out to true
    steps:
      - Ana: play red-0
      - expect: Cy's hand is [red-7, blue-1] and Ana's hand is [yellow-1, yellow-2] and Ben's hand is empty
      - expect: Ana cannot see [green-1, green-2]
      - Cy: play red-7
      - expect-moves: {Cy: [swap 0, swap 3]}
      - Cy: swap 3

  a discard all takes its colour with it, and may go out:
    players: 2
    cards: {Ana's hand: [red-1, red-discard-all, red-skip], Ben's hand: [wild-draw10, blue-4], discard: [red-3]}
    given: *red
    steps:
      - Ana: play red-discard-all
      - expect: top-card is discard-all and Ana's score is 54
      - expect-winners: [Ana]

  a skip everyone comes back to you, and a skip passes one player who is in:
    players: 4
    cards: {Ana's hand: [red-skip-all, red-skip, blue-1, blue-2], discard: [red-3]}
    given: |
      set colour-in-force to red
      set Ben's out to true
    steps:
      - Ana: play red-skip-all
      - Ana: play red-skip
      - expect: Di has turn

  a wild reverse draw four falls on the player before you:
    players: 3
    cards: &reversing {Ana's hand: [wild-reverse4, blue-1, blue-2], discard: [red-3]}
    steps: [Ana: play wild-reverse4 blue, Cy: draw, expect: count(Cy's hand) is 4 and Ben has turn]

  with two players it falls on you:
    players: 2
    cards: *reversing
    steps: [Ana: play wild-reverse4 blue, Ana: draw, expect: count(Ana's hand) is 6 and Ben has turn]

  a roulette draws in the open until the victim's colour comes, and a black card does not end it:
    players: 3
    cards: {Ana's hand: [roulette, blue-1, blue-2], discard: [red-3], bank: [green-5, wild-draw6, red-1]}
    steps:
      - {Ana: play roulette, Ben: spin green}
      - expect: Ben's hand is [red-1, wild-draw6, green-5] and colour-in-force is green and Cy has turn
      - expect-told: {Cy: green 5}
      - expect: Cy cannot see Ben's hand

  the 25th card puts you out in the middle of a draw, and the cards come back with the next bank:
    players: 3
    cards: {Ben's hand: [blue-1, blue-2], Cy's hand: [blue-4], discard: [red-3], bank: [green-1]}
    other-cards: none
    options: {mercy: 3, hand_size: 2}
    given: |
      set colour-in-force to red
      give turn to Ben
    steps:
      - Ben: draw
      - expect: Ben's out and Ben's hand is empty and count(aside) is 3 and Cy has turn
      - Cy: draw
      - expect: Cy's out and count(bank) is 1
      - expect-winners: [Ana]
      - expect: Ana's score is 500

  a deal that would put everyone out is refused:
    options: {mercy: 7}
    refused-by: room-to-start
