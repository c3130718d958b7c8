format: 1
scenarios-for: whist
scenarios:
  the dealer's last card shows trumps, and the next player leads:
    deal: true
    steps:
      - expect: dealer is Di and Ana has turn and count(Ana's hand) is 13
      - expect: Di's hand with face-up is [top(Di's hand)] and top(Di's hand) is trumps
      - expect: Ben cannot see Ana's hand

  you follow suit if you can, and a low trump beats the ace led:
    cards: {Ana's hand: [AC, 2D], Ben's hand: [2C, 3H], Cy's hand: [AS, 4D], Di's hand: [2H, 5D]}
    given: set trumps to hearts
    steps:
      - Ana: play AC
      - {Ben: play 3H, refused-by: follow-suit}
      - {Ben: play 2C, Cy: play AS, Di: play 2H}
      - expect: Di has turn and Ben's tricks is 1 and count(Ben's won) is 4 and Ana's tricks is 0

  partners score the tricks after their sixth, and win together:
    cards: &last-trick {Ana's hand: [3C], Ben's hand: [AD], Cy's hand: [4C], Di's hand: [2C]}
    given: |
      set Ana's tricks to 7
      set Ben's tricks to 5
      set Ana's team's score to 3
    steps:
      - {Ana: play 3C, Ben: play AD, Cy: play 4C, Di: play 2C}
      - expect: players' score is [5, 0, 5, 0]
      - expect-winners: [Ana, Cy]

  short of the target, the deal passes on:
    cards: *last-trick
    given: |
      set dealer to Di
      set Ana's tricks to 6
      set Ben's tricks to 6
    steps:
      - {Ana: play 3C, Ben: play AD, Cy: play 4C, Di: play 2C}
      - expect: players' score is [1, 0, 1, 0] and dealer is Ana and Ben has turn
