format: 1
scenarios-for: cheat
scenarios:
  all the cards are dealt, and the first seat begins with aces:
    players: 3
    deal: true
    steps:
      - expect: count(Ana's hand) is 18 and count(Cy's hand) is 17
      - expect: Ben cannot see Ana's hand
      - expect: Ana has turn and rank-due is ace

  you lay one to four cards of any rank, and the others see only how many:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [2C, 3C, 4C, 5C, 6C]}
    steps:
      - Ana: claim
        refused-by: something-laid
      - Ana: lay 2C
      - Ana: lay 3C
      - Ana: lay 4C
      - Ana: lay 5C
      - Ana: lay 6C
        refused-by: at-most-four
      - Ana: claim
      - expect-told: {Ben: Ana says the 4 cards are aces.}
      - expect: Ben cannot see [2C, 3C, 4C, 5C]
      - expect-moves: {Ana: [], Ben: [challenge, accept], Cy: [challenge, accept]}

  a claim that stands stays hidden, and the next player claims the next rank:
    players: [Ana, Ben, Cy]
    cards: &ana-has-one-ace {pile: [9H], Ana's hand: [AC, 3C, 4C], Ben's hand: [5D], Cy's hand: [6D]}
    steps:
      - Ana: lay 3C
      - Ana: claim
      - {Ben: accept, Cy: accept}
      - expect: pile is [9H, 3C] and Ben has turn and rank-due is 2
      - expect: Ben cannot see 3C

  aces come again after kings:
    players: [Ana, Ben, Cy]
    cards: *ana-has-one-ace
    given: set rank-due to king
    steps:
      - Ana: lay 3C
      - Ana: claim
      - {Ben: accept, Cy: accept}
      - expect: rank-due is ace

  one wrong card makes a lie, and only the cards just laid are shown:
    players: [Ana, Ben, Cy]
    cards: *ana-has-one-ace
    steps:
      - Ana: lay AC
      - Ana: lay 3C
      - Ana: claim
      - {Cy: challenge, Ben: accept}
      - expect: count(Ana's hand) is 4 and pile is empty
      - expect: Ben can see [AC, 3C]
      - expect: Ben cannot see 9H
      - expect: Ben has turn and rank-due is 2

  if the claim was true, the quickest challenger alone takes the pile:
    players: [Ana, Ben, Cy]
    cards: *ana-has-one-ace
    steps:
      - Ana: lay AC
      - Ana: claim
      - {Cy: challenge, Ben: challenge}
      - expect: Cy's hand is [6D, AC, 9H] and Ben's hand is [5D] and Ben has turn

  a last play can be challenged before it wins:
    players: [Ana, Ben, Cy]
    cards: &last-card-is-a-lie {Ana's hand: [3C], Ben's hand: [5D], Cy's hand: [6D]}
    steps:
      - Ana: lay 3C
      - Ana: claim
      - expect-winners: not yet
      - {Ben: accept, Cy: challenge}
      - expect: Ana's hand is [3C]
      - expect-winners: not yet

  a last lie that nobody challenges wins:
    players: [Ana, Ben, Cy]
    cards: *last-card-is-a-lie
    steps:
      - Ana: lay 3C
      - Ana: claim
      - {Ben: accept, Cy: accept}
      - expect-winners: [Ana]

  a true last play wins although it is challenged:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [AC], Ben's hand: [5D], Cy's hand: [6D]}
    steps:
      - Ana: lay AC
      - Ana: claim
      - {Ben: challenge, Cy: accept}
      - expect-winners: [Ana]
