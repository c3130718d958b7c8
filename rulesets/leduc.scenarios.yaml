format: 1
scenarios-for: leduc
scenarios:
  a pair beats a king, and each round allows one bet and one raise:
    deal: true
    options: {deals: 1}
    shuffles: [[JH, KS, JS]]
    steps:
      - expect-moves: {Ana: [check, bet 2]}
      - Ana: bet 2
      - Ben: raise 2
      - expect-moves: {Ana: [call, fold]}
      - Ana: call
      - expect: board is [JH] and pot is 10
      - Ana: check
      - Ben: bet 4
      - Ana: call
      - expect: Ana's score is 9 and Ben's score is -9
      - expect-winners: [Ana]
  equal cards split the pot, and the other player opens the next deal:
    deal: true
    shuffles: [[JH, KS, KH]]
    steps:
      - Ana: check
      - Ben: check
      - Ana: check
      - Ben: check
      - expect: players' score is [0, 0] and Ben has turn
  a fold shows no cards:
    deal: true
    options: {deals: 1}
    steps:
      - {Ana: fold, refused-by: facing-a-bet}
      - {Ana: call, refused-by: facing-a-bet}
      - {Ana: raise 2, refused-by: after-a-bet}
      - Ana: bet 2
      - {Ben: bet 2, refused-by: first-bet}
      - {Ben: check, refused-by: nothing-owed}
      - Ben: fold
      - expect: Ben cannot see Ana's hand
      - expect: Ana's score is 1
