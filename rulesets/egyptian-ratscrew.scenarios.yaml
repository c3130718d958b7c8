format: 1
scenarios-for: egyptian-ratscrew
scenarios:
  all the cards are dealt face down, and the first seats get any extra:
    players: 3
    deal: true
    steps:
      - expect: count(Ana's stack) is 18 and count(Cy's stack) is 17 and Ana has turn
      - expect: Ana cannot see Ana's stack

  every flip opens a race, and after a plain card the next player flips:
    players: [Ana, Ben]
    cards: {Ana's stack: [2C, 5C], Ben's stack: [3C]}
    steps:
      - Ana: flip
      - expect-moves: {Ana: [slap, wait], Ben: [slap, wait]}
      - &both-wait {Ana: wait, Ben: wait}
      - expect: pile is [5C] and Ben has turn

  the first to slap a double wins the pile and the burnt cards, and a second slap costs nothing:
    players: [Ana, Ben, Cy]
    cards: {pile: [5D], burnt: [9H], Ana's stack: [2C, 5C], Ben's stack: [3C], Cy's stack: [4C]}
    steps:
      - Ana: flip
      - {Cy: slap, Ben: slap, Ana: wait}
      - expect: Cy's stack is [9H, 5D, 5C, 4C] and Ben's stack is [3C] and Cy has turn

  a sandwich may be slapped:
    players: [Ana, Ben]
    cards: &sandwich {pile: [5D, 9H], Ana's stack: [2C, 5C], Ben's stack: [3C, 4C]}
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect: count(Ben's stack) is 5

  without sandwiches that slap is wrong, and burns a card:
    players: [Ana, Ben]
    options: {sandwiches: false}
    cards: *sandwich
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect: burnt is [4C] and count(pile) is 3 and Ben has turn

  a burnt card is no part of a pattern:
    players: [Ana, Ben]
    cards: {Ana's stack: [2C, 7H, 5C], Ben's stack: [3C, 4C, 7D]}
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - Ben: flip
      - {Ben: slap, Ana: wait}
      - expect: burnt is [7H, 4C] and pile is [5C, 7D]

  a jack asks for one card, a queen two, a king three and an ace four:
    steps:
      - expect: chances(top(deck with JC)) is 1 and chances(top(deck with QD)) is 2
      - expect: chances(top(deck with KS)) is 3 and chances(top(deck with AH)) is 4

  a debt paid in plain cards gives the creditor the pile:
    players: [Ana, Ben]
    cards: {Ana's stack: [2C, QC], Ben's stack: [3C, 4C, 5C]}
    steps:
      - Ana: flip
      - *both-wait
      - expect-told: {Ben: "Ben must flip a face card or an ace within 2, to answer the queen of clubs."}
      - Ben: flip
      - *both-wait
      - Ben: flip
      - *both-wait
      - expect: Ana's stack is [QC, 5C, 4C, 2C] and Ana has turn and debt is 0

  a face card passes a new debt on:
    players: [Ana, Ben, Cy]
    cards: {Ana's stack: [2C, AC], Ben's stack: [3C, JC], Cy's stack: [4C]}
    steps:
      - Ana: flip
      - &all-wait {Ana: wait, Ben: wait, Cy: wait}
      - Ben: flip
      - *all-wait
      - expect: creditor is Ben and debt is 1 and Cy has turn

  a debt falls on the next player who has cards:
    players: [Ana, Ben, Cy]
    cards: {Ana's stack: [2C, KC], Cy's stack: [4C]}
    steps:
      - Ana: flip
      - *all-wait
      - expect: debt is 3 and Cy has turn

  a slap beats a debt, even on the card that pays it:
    players: [Ana, Ben]
    cards: {pile: [5D], Ana's stack: [2C, JC], Ben's stack: [3C, 5C]}
    steps:
      - Ana: flip
      - *both-wait
      - Ben: flip
      - {Ben: slap, Ana: slap}
      - expect: count(Ben's stack) is 4 and debt is 0 and Ben has turn

  a debtor who runs out loses the pile, and the debt goes no further:
    players: [Ana, Ben, Cy]
    cards: {Ana's stack: [2C, AC], Ben's stack: [3C], Cy's stack: [4C]}
    steps:
      - Ana: flip
      - *all-wait
      - Ben: flip
      - *all-wait
      - expect: count(Ana's stack) is 3 and Ana has turn and Cy's stack is [4C]

  so does a debtor who burns their last card while paying:
    players: [Ana, Ben, Cy]
    cards: {Ana's stack: [2C, AC], Ben's stack: [5C, 3C], Cy's stack: [4C]}
    steps:
      - Ana: flip
      - *all-wait
      - Ben: flip
      - {Ben: slap, Ana: wait, Cy: wait}
      - expect: count(Ana's stack) is 4 and Ana has turn

  a player with no cards is passed over, but may slap back in:
    players: [Ana, Ben, Cy]
    cards: &ben-is-out {Ana's stack: [2C, 5C], Cy's stack: [4C, 5D]}
    steps:
      - Ana: flip
      - *all-wait
      - Cy: flip
      - {Ben: slap, Ana: wait, Cy: wait}
      - expect: count(Ben's stack) is 2 and Ben has turn

  a wrong slap with no card to burn bars you from the races:
    players: [Ana, Ben, Cy]
    cards: *ben-is-out
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait, Cy: wait}
      - Cy: flip
      - expect-moves: {Ben: [], Ana: [slap, wait]}

  a creditor with no cards still wins the pile, which lifts the bar:
    players: [Ana, Ben]
    cards: {Ana's stack: [JC], Ben's stack: [3C, 4C]}
    steps:
      - Ana: flip
      - {Ana: slap, Ben: wait}
      - expect-winners: not yet
      - Ben: flip
      - Ben: wait
      - Ana: flip
      - expect-moves: {Ana: [slap, wait]}

  the only player with cards wins, once the race is over:
    players: [Ana, Ben]
    cards: {Ana's stack: [5C], Ben's stack: [3C]}
    steps:
      - Ana: flip
      - expect-winners: not yet
      - *both-wait
      - expect-winners: [Ben]

  a face card that nobody is left to answer wins:
    players: [Ana, Ben]
    cards: {Ana's stack: [JC], Ben's stack: [3C, KC]}
    steps:
      - Ana: flip
      - *both-wait
      - Ben: flip
      - *both-wait
      - expect-winners: [Ben]

  if nobody has cards, whoever flipped last wins:
    players: [Ana, Ben]
    cards: {Ana's stack: [5C], Ben's stack: [3C]}
    steps:
      - Ana: flip
      - {Ben: slap, Ana: wait}
      - expect-winners: [Ana]
