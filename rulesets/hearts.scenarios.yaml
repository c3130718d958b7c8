format: 1
scenarios-for: hearts
scenarios:
  everyone is dealt thirteen hidden cards, and the first pass goes left:
    deal: true
    steps:
      - expect: no p in players where count(p's hand) is not 13
      - expect: Ben cannot see Ana's hand
      - expect: phase is passing and pass-goes is left
      - expect-told: {Ana: Pass three cards to Ben., Di: Pass three cards to Ana.}

  the pass is secret, made in any order, and arrives only when all have chosen:
    cards: &three-each
      Ana's hand: [2C, 3C, 4C]
      Ben's hand: [2D, 3D, 4D]
      Cy's hand: [2S, 3S, 4S]
      Di's hand: [2H, 3H, 4H]
    given: set pass-goes to left
    steps:
      - {Di: pass 2H, Ana: pass 2C, Cy: pass 2S, Ben: pass 2D}
      - {Ana: pass 3C, Ben: pass 3D, Cy: pass 3S, Di: pass 3H}
      - {Ana: pass 4C, Ben: pass 4D, Cy: pass 4S}
      - expect: Ben's hand is empty
      - expect: Ben cannot see 2C
      - Di: pass 4H
      - expect: Ben's hand has only clubs and Ana's hand has only hearts
      - expect: Cy cannot see 2C
      - expect-moves: {Ben: [play 2C]}

  you pass three cards and no more, and cannot play yet:
    cards: {Ana's hand: [2C, 3C, 4C, 5C], Ben's hand: [2D]}
    steps:
      - Ana: pass 3C
      - Ana: pass 4C
      - Ana: pass 5C
      - Ana: pass 2C
        refused-by: three-cards
      - expect-moves: {Ana: [], Ben: [pass 2D]}

  the deal after a pass to the left has a pass to the right:
    cards: &last-trick {Ana's hand: [5C], Ben's hand: [6C], Cy's hand: [7C], Di's hand: [3H]}
    given: |
      begin playing
      set first-trick to false
      set pass-goes to left
    steps:
      - {Ana: play 5C, Ben: play 6C, Cy: play 7C, Di: play 3H}
      - expect: round is 2 and pass-goes is right and first-trick and not hearts-broken
      - expect-told: {Ana: Pass three cards to Di.}

  the second pass goes right:
    deal: true
    cards: *three-each
    given: set pass-goes to left
    steps:
      - &first {Ana: pass 2C, Ben: pass 2D, Cy: pass 2S, Di: pass 2H}
      - &second {Ana: pass 3C, Ben: pass 3D, Cy: pass 3S, Di: pass 3H}
      - &third {Ana: pass 4C, Ben: pass 4D, Cy: pass 4S, Di: pass 4H}
      - expect: Di's hand has 2C and Ana's hand has 2D and Ben's hand has 2S and Cy's hand has 2H

  the third pass goes across:
    deal: true
    cards: *three-each
    given: set pass-goes to right
    steps:
      - *first
      - *second
      - *third
      - expect: Cy's hand has 2C and Di's hand has 2D and Ana's hand has 2S and Ben's hand has 2H

  the fourth deal has no pass:
    deal: true
    cards: {Cy's hand: [2C]}
    given: set pass-goes to across
    steps:
      - expect-told: {Ana: No cards are passed}
      - expect-moves: {Ana: [], Cy: [play 2C]}

  the fifth pass goes left again:
    deal: true
    cards: *three-each
    given: set pass-goes to nowhere
    steps:
      - *first
      - *second
      - *third
      - expect: Ben's hand has 2C and Cy's hand has 2D and Di's hand has 2S and Ana's hand has 2H

  the first trick opens with the 2 of clubs, and takes points only when they are forced:
    cards:
      Ana's hand: [2C, AC]
      Ben's hand: [QS, 5H, 3D]
      Cy's hand: [2H, 3H]
      Di's hand: [3C, 4D]
    given: begin playing
    steps:
      - Ana: play AC
        refused-by: two-of-clubs-leads
      - Ana: play 2C
      - Ben: play QS
        refused-by: no-points-at-first
      - expect-moves: {Ben: [play 3D]}
      - Ben: play 3D
      - Cy: play 2H
      - Di: play 3C
      - expect: Di's taken is 1 and hearts-broken

  with only hearts and the queen on the first trick, either will do:
    cards: {Ana's hand: [2C], Ben's hand: [QS, 5H]}
    given: begin playing
    steps:
      - Ana: play 2C
      - expect-moves: {Ben: [play QS, play 5H]}

  follow suit, and the highest card of that suit takes the trick and leads:
    cards:
      Ana's hand: [5D, 2S]
      Ben's hand: [AD, 3S]
      Cy's hand: [KD, 4S]
      Di's hand: [AS, 5S]
    given: &later-trick |
      begin playing
      set first-trick to false
    steps:
      - Ana: play 5D
      - Ben: play 3S
        refused-by: follow-suit
      - {Ben: play AD, Cy: play KD, Di: play AS}
      - expect: Ben has turn and count(Ben's won) is 4
      - expect-told: {Di: Ben takes the trick}

  the queen may be led before hearts are broken, and must be if the rest are hearts:
    cards: {Ana's hand: [QS, 2H, 3H], Ben's hand: [2S]}
    given: *later-trick
    steps:
      - Ana: play 2H
        refused-by: hearts-are-broken
      - expect-moves: {Ana: [play QS]}

  the queen of spades breaks hearts:
    cards:
      Ana's hand: [QS, 2H, 2D]
      Ben's hand: [2S, 3D]
      Cy's hand: [3S, 4D]
      Di's hand: [4S, 5D]
    given: *later-trick
    steps:
      - expect-moves: {Ana: [play QS, play 2D]}
      - {Ana: play QS, Ben: play 2S, Cy: play 3S, Di: play 4S}
      - expect-moves: {Ana: [play 2H, play 2D]}

  a heart thrown away breaks hearts:
    cards:
      Ana's hand: [AS, 2H, 2D]
      Ben's hand: [3H, 3D]
      Cy's hand: [3S, 4D]
      Di's hand: [4S, 5D]
    given: *later-trick
    steps:
      - {Ana: play AS, Ben: play 3H, Cy: play 3S, Di: play 4S}
      - expect-moves: {Ana: [play 2H, play 2D]}

  with nothing but hearts you may lead one:
    cards: {Ana's hand: [2H, 3H]}
    given: *later-trick
    steps:
      - expect-moves: {Ana: [play 2H, play 3H]}

  each heart scores 1 and the queen 13, and the match goes on below the target:
    cards:
      <<: *last-trick
      Ben's won: [QS, 4H, 5H]
    given: |
      begin playing
      set first-trick to false
      set Ben's score to 84
    steps:
      - {Ana: play 5C, Ben: play 6C, Cy: play 7C, Di: play 3H}
      - expect: players' score is [0, 99, 1, 0]
      - expect-winners: not yet

  shooting the moon gives the others 26 each:
    options: {target: 0}
    cards:
      <<: *last-trick
      Cy's won: [QS, 2H, 4H, 5H, 6H, 7H, 8H, 9H, TH, JH, QH, KH, AH]
    given: *later-trick
    steps:
      - {Ana: play 5C, Ben: play 6C, Cy: play 7C, Di: play 3H}
      - expect: players' score is [26, 26, 0, 26]
      - expect-told: {Ana: Cy shoots the moon!}
      - expect-winners: [Cy]

  at the target the lowest total wins, and equal totals share:
    cards: *last-trick
    given: |
      begin playing
      set first-trick to false
      set Cy's score to 99
      set Ben's score to 40
    steps:
      - {Ana: play 5C, Ben: play 6C, Cy: play 7C, Di: play 3H}
      - expect-winners: [Ana, Di]
