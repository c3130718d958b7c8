format: 1
scenarios-for: market-day
scenarios:
  everyone has eight cards of their own, and five are for sale:
    deal: true
    steps:
      - expect: count(Ben's hand) is 4 and count(Ben's pile with penny) + count(Ben's hand with penny) is 6
      - expect: count(market) is 5 and count(wagon) is 44 and count(box) is 8
      - expect: Ana's coins is count(stall) and stall has only penny
      - expect: Ana cannot see Ben's hand

  you play all your cards, and then buy one that you can pay for:
    cards: {Ana's hand: [goose, cow], market: [horse, pumpkin]}
    steps:
      - Ana: play cow
      - Ana: buy horse
        refused-by: played-all
      - Ana: save
        refused-by: played-all
      - Ana: play goose
      - Ana: buy pumpkin
        refused-by: can-pay
      - Ana: buy horse
      - expect: Ana's coins is 1 and Ana's score is 1 and Ben has turn
      - expect: count(Ana's hand) is 3 and Ana's hand has horse and count(market) is 5

  coins are kept, and saving changes the oldest card for sale:
    cards: {market: [horse, hen, pig, cow, oven], wagon: [apple], Ben's hand: [penny, penny, turnip]}
    given: set Ana's coins to 2
    steps:
      - Ana: save
      - expect: Ana's coins is 2 and market is [hen, pig, cow, oven, apple]
      - expect: Ben's coins is 2 and Ben's hand is [turnip]

  cards that count others see only those played before them:
    cards: {Ana's hand: [turnip, turnip, pig, cheese, oven, scales]}
    steps:
      - Ana: play turnip
      - expect: Ana's coins is 0
      - Ana: play pig
      - Ana: play turnip
      - expect: Ana's coins is 3
      - Ana: play cheese
      - expect: Ana's score is 2
      - Ana: play oven
      - Ana: play scales
      - expect: Ana's score is 8

  a drawn penny plays itself, and an empty pile is made again from the basket:
    cards: {Ana's hand: [hen, horse, apple, windmill], Ana's pile: [cow, goose, penny], Ana's basket: [pig, pig]}
    steps:
      - Ana: play hen
      - expect: Ana's coins is 2 and stall is [hen, penny]
      - Ana: play horse
      - Ana: play apple
      - Ana: play windmill
      - expect: Ana's hand is [goose, cow, pig, pig] and Ana's score is 1

  a goat eats scraps, if there are any and its owner likes:
    cards: {Ana's hand: [goat, goat, goat, turnip]}
    steps:
      - Ana: play goat
      - Ana: play turnip
      - Ana: play goat
      - Ana: spare
      - Ana: play goat
      - Ana: eat turnip
      - expect: box is [turnip] and Ana's coins is 4

  a magpie takes from the richest, and a fiddle pays everyone else:
    cards: {Ana's hand: [magpie, magpie, fiddle]}
    steps:
      - Ana: play magpie
      - expect: Ana's coins is 1 and Ben's coins is 0
      - Ana: play fiddle
      - Ana: play magpie
      - expect: Ana's coins is 3 and Ben's coins is 0 and Cy's coins is 1 and Ana's score is 2

  honey comes to hand at once, and a pumpkin pays the others:
    cards: {market: [honey, pumpkin], Ana's pile: [hen, hen, hen, hen]}
    given: |
      set Ana's coins to 7
      set Ben's coins to 9
    steps:
      - Ana: buy honey
      - Ben: buy pumpkin
      - Cy: save
      - Ana: play honey
      - expect: Ana's score is 3 and Ben's score is 5 and Ana's coins is 1 and Ben's coins is 0

  at the end three coins are a star, and a tie goes to the richer:
    players: 2
    options: {days: 2}
    given: |
      set Ana's coins to 7
      set Ben's score to 2
    steps:
      - Ana: save
      - Ben: save
      - expect-told: {Ana: This is the last day of the fair.}
      - Ana: save
      - Ben: save
      - expect: Ana's score is 2 and Ben's score is 2
      - expect-winners: [Ana]
