format: 1
scenarios-for: spades
scenarios:
  everyone bids once, and partners may not bid more than 13:
    deal: true
    steps:
      - expect: count(Ana's hand) is 13 and trumps is spades
      - {Ana: bid 9, Ben: nil}
      - {Cy: bid 5, refused-by: number}
      - {Cy: bid 4, Di: bid 2}
      - expect: phase is playing and Ana has turn

  spades are not led until one has trumped:
    cards: {Ana's hand: [AH, 2S, 3D], Ben's hand: [3S, 4S, 4D], Cy's hand: [2H, 5D, 5S], Di's hand: [3H, 6D, 7D]}
    given: |
      begin playing
      set trumps to spades
    steps:
      - {Ana: play 2S, refused-by: spades-are-broken}
      - {Ana: play AH, Ben: play 3S}
      - {Cy: play 5S, refused-by: follow-suit}
      - {Cy: play 2H, Di: play 3H}
      - Ben: play 4S

  a made bid scores its bags, and the tenth costs 100:
    <<: &last-trick
      cards: {Ana's hand: [AC], Ben's hand: [2C], Cy's hand: [3C], Di's hand: [4C]}
    given: |
      begin playing
      set players' promised to 2
      set Ben's promised to 6
      set players' tricks to 6
      set Ana's bags to 8
    steps:
      - &played {Ana: play AC, Ben: play 2C, Cy: play 3C, Di: play 4C}
      - expect: players' score is [40 + 3 - 100, -80, 40 + 3 - 100, -80] and Cy's bags is 1

  a nil is scored apart from the partner's bid, and a failed nil's trick helps the side:
    <<: *last-trick
    given: |
      begin playing
      set [Ana, Ben]'s nil to true
      set Cy's promised to 5
      set Di's promised to 8
      set Ana's tricks to 4
      set Ben's tricks to 8
    steps:
      - *played
      - expect: players' score is [50 - 100, 80 + 100, 50 - 100, 80 + 100]

  the higher side wins at the target:
    <<: *last-trick
    given: |
      begin playing
      set Ana's promised to 1
      set Ana's team's score to 490
    steps: [*played, expect-winners: [Ana, Cy]]

  a side that sinks too far loses:
    <<: *last-trick
    given: |
      begin playing
      set Ana's promised to 5
      set Ana's team's score to -150
    steps: [*played, expect-winners: [Ben, Di]]
