format: 1
scenarios-for: holdem
scenarios:
  hands rank as they should:
    steps:
      - expect: strength([AS, 2C, 3D, 4H, 5S]) < strength([2C, 3D, 4H, 5S, 6S])
      - expect: strength([AS, 2C, 3D, 4H, 5S]) > strength([AS, AC, AD, KH, QS])
      - expect: kind([QS, KC, AD, 2H, 3S]) is high-card and kind([AS, 2S, 3S, 4S, 5S]) is straight-flush
      - expect: strength([3S, 3C, 3D, 2H, 2S]) > strength([2C, 2D, 2H, AS, AC])
      - expect: strength([KS, KC, QD, QH, 2S, 2C, 9D]) is strength([KH, KD, QS, QC, 9S])
      - expect: strength([5H, 6H, 7H, 8H, 9C, 2H, TD]) is strength([2S, 5S, 6S, 7S, 8S])
  the big blind may raise, and a raise is at least the last one:
    players: 3
    deal: true
    steps:
      - expect: players' staked is [1, 2, 0] and Cy has turn
      - {Cy: check, refused-by: nothing-owed}
      - {Cy: bet 2, refused-by: first-bet}
      - Cy: call
      - Ana: call
      - {Ben: fold, refused-by: facing-a-bet}
      - {Ben: call, refused-by: facing-a-bet}
      - Ben: raise 6
      - {Cy: raise 5, refused-by: amount}
      - Cy: fold
      - Ana: call
      - expect: count(board) is 3 and Ana has turn
      - {Ana: raise 2, refused-by: after-a-bet}
      - Ana: bet 2
  with two players the dealer stakes the small blind and acts last after the flop:
    players: 2
    deal: true
    steps:
      - expect: dealer is Ben and Ben's staked is 1
      - Ben: call
      - Ana: check
      - expect: Ana has turn and count(board) is 3
  a short all-in does not reopen the betting:
    players: 3
    deal: true
    given: set Ana's score to -37
    steps:
      - Cy: raise 8
      - Ana: raise 3
      - expect: Ben can raise(8) and Ben cannot raise(7)
      - Ben: call
      - {Cy: raise 8, refused-by: reopened}
      - expect-moves: {Cy: [call, fold]}
  an all-in wins only the main pot, and an odd chip goes to the dealer's left:
    options: {deals: 1}
    deal: true
    given: set Di's score to -45
    shuffles: [[2C, 7D, 9H, JS, 3C, AS, AH, KS, KH, KD, KC, 4D, 5D]]
    steps:
      - Cy: raise 8
      - Di: call
      - Ana: call
      - Ben: call
      - Ana: bet 2
      - Ben: raise 38
      - Cy: call
      - {Ana: raise 1, refused-by: amount}
      - Ana: fold
      - expect: players' score is [-12, -1, -2, -30]
  nobody bets against a player who is all in, and who has no chips is out:
    players: 2
    deal: true
    given: |
      set Ben's score to -40
      set Ana's score to 40
    shuffles: [[2C, 7D, 9H, JS, 3C, KS, KH, AS, AH]]
    steps:
      - Ben: raise 8
      - {Ana: raise 8, refused-by: someone-to-pay}
      - Ana: call
      - expect-winners: [Ana]
  nobody bets alone:
    players: 2
    given: set Ben's staked to 50
    steps:
      - {Ana: bet 8, refused-by: someone-to-pay}
  nobody stakes the big blind twice running when the dealer of three goes broke:
    players: 3
    deal: true
    given: set Cy's score to 2 - stack
    shuffles: [[3D, 8C, TH, QS, 4C, 2D, 7H, KH, KD, 9S, 5S]]
    steps:
      - expect: last-big-blind is Ben
      - {Cy: call, Ana: fold}
      - expect: Cy's chips is 0 and dealer is Ben and Ana's staked is 2 and Ben's staked is 1
