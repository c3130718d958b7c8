format: 1
scenarios-for: catch
scenarios:
  a caught player draws 2, and the catch takes no turn:
    <<: &ana-has-two
      players: [Ana, Ben, Cy]
      cards: {Ana's hand: [red-7, blue-1], Ben's hand: [red-1, green-1, green-2], discard: [red-3]}
      given: set colour-in-force to red
    steps:
      - Cy: catch
        refused-by: someone-owes
      - Ana: play red-7
      - expect-moves: {Ana: [uno], Ben: [play red-1, catch], Cy: [catch]}
      - Cy: catch
      - expect: count(Ana's hand) is 3 and Ben has turn
      - Ben: catch
        refused-by: someone-owes

  the player whose turn it is may catch, and still play:
    <<: *ana-has-two
    steps:
      - Ana: play red-7
      - Ben: catch
      - Ben: play red-1
      - expect: count(Ana's hand) is 3 and Cy has turn

  a missed call that nobody catches is forgotten at the next move:
    <<: *ana-has-two
    steps:
      - Ana: play red-7
      - Ben: play red-1
      - Cy: catch
        refused-by: someone-owes
      - expect: Ana's hand is [blue-1]

  a call that comes before the catch is in time:
    <<: *ana-has-two
    steps:
      - Ana: play red-7
      - Ana: uno
      - Cy: catch
        refused-by: someone-owes

  an uncalled skip and then the last card wins if nobody catches it:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [red-skip, red-7], Ben's hand: [blue-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-skip
      - expect-moves: {Ben: [catch]}
      - Ana: play red-7
      - expect-winners: [Ana]

  with challenge, a catch leaves the choice standing, and its cards are no evidence:
    players: [Ana, Ben, Cy]
    with: [challenge]
    cards: {Ana's hand: [wild-draw4, blue-1], discard: [red-3], bank: [red-4, red-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - Ben: catch
      - expect-moves: {Ben: [accept, challenge]}
      - Ben: challenge
      - expect: Ana's hand is [blue-1, red-5, red-4] and count(Ben's hand) is 6
      - expect: Ben cannot see [red-4, red-5]

  with stacking, a catch leaves the stack standing:
    players: [Ana, Ben, Cy]
    with: [stacking]
    cards: {Ana's hand: [red-draw2, blue-1], Ben's hand: [blue-draw2, green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Cy: catch
      - expect: count(Ana's hand) is 3 and penalty is 2
      - expect-moves: {Ben: [play blue-draw2, draw]}

  with seven-zero, nobody is caught over a hand that moves:
    <<: *ana-has-two
    with: [seven-zero]
    steps:
      - Ana: play red-7
      - Ben: catch
        refused-by: someone-owes
      - Ana: swap 1
      - Cy: catch
        refused-by: someone-owes

  with jump-in, a jump ends the time to catch:
    players: [Ana, Ben, Cy]
    with: [jump-in]
    cards: {Ana's hand: [red-5, blue-1], Cy's hand: [red-5, green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-5
      - Cy: play red-5
      - Ben: catch
        refused-by: someone-owes
      - expect: Ana's hand is [blue-1]
