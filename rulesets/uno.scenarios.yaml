format: 1
scenarios-for: uno
# Each list of cards ends with its top card. Ana has the turn unless 'given' says otherwise.
# '<<: &name' marks a position, and '<<: *name' uses it again.
scenarios:
  # The deck and the deal

  the deck has 108 cards:
    steps:
      - expect: count(deck) is 108 and count(deck with number) is 76 and count(deck with action) is 24
      - expect: count(deck with red) is 25 and count(deck with yellow) is 25 and count(deck with green) is 25
      - expect: count(deck with red-0) is 1 and count(deck with blue-1) is 2 and count(deck with green-9) is 2
      - expect: count(deck with red-skip) is 2 and count(deck with red-reverse) is 2 and count(deck with red-draw2) is 2
      - expect: count(deck with wild) is 4 and count(deck with wild-draw4) is 4

  one player is too few:
    players: 1
    refused-by: player-count

  eleven players are too many:
    players: 11
    refused-by: player-count

  ten players get seven cards each, and a starter is turned up:
    players: 10
    deal: true
    steps:
      - expect: no p in players where count(p's hand) < 7
      - expect: count(discard) is 1 and count(players' hand + bank) is 107

  hand_size sets the deal:
    players: [Ana, Ben]
    options: {hand_size: 2}
    deal: true
    given: set dealer to Ana
    shuffles: [[red-3, blue-1, blue-2, blue-3, blue-4]]
    steps:
      - expect: count(Ana's hand) is 2 and count(Ben's hand) is 2 and discard is [red-3]

  the largest deal that leaves five cards is allowed:
    players: 2
    options: {hand_size: 51}
    deal: true
    steps:
      - expect: count(discard) is 1 and count(Ana's hand) >= 51 and count(Ben's hand) >= 51

  a deal that leaves four cards is refused:
    players: 2
    options: {hand_size: 52}
    refused-by: enough-cards

  only its owner sees a hand, and nobody sees the bank:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1, blue-2], Ben's hand: [green-1], discard: [red-3], bank: [yellow-8, green-9]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana can see Ana's hand
      - expect: Ana can see green-9
      - expect: Ben can see discard
      - expect: Ben cannot see Ana's hand
      - expect: Ben cannot see [blue-1, blue-2, green-9]
      - expect: Ana cannot see bank
      - expect: Ana cannot see yellow-8

  # The dealer draw. The first shuffle is for the draw; the second puts the drawn cards back.

  the highest number deals, and the next player clockwise begins:
    players: [Ana, Ben, Cy]
    options: {hand_size: 1}
    deal: true
    shuffles: [[green-5, blue-9, red-2], [red-3, blue-1, blue-2, blue-3]]
    steps:
      - expect: dealer is Ben and Cy has turn
      - expect-told: {Ana: Ben deals}
      - expect: Cy can see [red-2, blue-9, green-5]

  whoever draws an action or black card draws again:
    players: [Ana, Ben]
    deal: true
    shuffles: [[green-4, blue-1, wild, red-skip]]
    steps:
      - expect: dealer is Ben
      - expect: Ben can see [red-skip, wild, blue-1, green-4]

  those who tie draw again among themselves:
    players: [Ana, Ben, Cy]
    deal: true
    shuffles: [[red-9, green-2, green-1, blue-8, yellow-7, red-8]]
    steps:
      - expect: dealer is Cy

  the cards drawn for the deal are shuffled back:
    players: [Ana, Ben]
    options: {hand_size: 1}
    deal: true
    shuffles: [[green-8, red-0], [red-3, blue-0, red-0]]
    steps:
      - expect: Ana's hand is [red-0] and count(bank) is 105  # The deck has only one red-0.

  later deals pass clockwise, and direction, colour and calls start afresh:
    players: [Ana, Ben, Cy]
    options: {hand_size: 1}
    cards: {Ana's hand: [red-7], Ben's hand: [blue-1, blue-2], Cy's hand: [blue-3], discard: [red-3]}
    given: |
      set dealer to Ana
      set colour-in-force to red
      set Cy's call to made
      reverse direction
    shuffles: [[green-5, blue-1, blue-2, blue-3]]
    steps:
      - Ana: play red-7
      - expect: round is 2 and dealer is Ben and Cy has turn and next(Ana) is Ben
      - expect: colour-in-force is green and players' call has only unsaid
      - expect: discard is [green-5] and count(bank) is 104

  # The starter. Ben dealt last, so Cy deals, and each player gets one card.

  a number starter sets the colour:
    <<: &cy-deals {players: [Ana, Ben, Cy], options: {hand_size: 1}, deal: true, given: set dealer to Ben}
    shuffles: [[red-3, blue-1, blue-2, blue-4]]
    steps:
      - expect: dealer is Cy and Ana has turn and colour-in-force is red

  a wild draw four starter is shuffled back and replaced:
    <<: *cy-deals
    shuffles: [[wild-draw4, blue-1, blue-2, blue-4], [wild-draw4], [red-3]]
    steps:
      - expect: discard is [red-3] and count(bank with wild-draw4) is 4
      - expect: Ana has turn and count(Ana's hand) is 1

  a skip starter skips the first player:
    <<: *cy-deals
    shuffles: [[red-skip, blue-1, blue-2, blue-4]]
    steps:
      - expect: Ben has turn

  a draw two starter makes the first player draw 2 and lose the turn:
    <<: *cy-deals
    shuffles: [[red-draw2, blue-1, blue-2, blue-4]]
    steps:
      - expect: count(Ana's hand) is 3 and Ben has turn

  a wild starter has the first player name the colour and then play:
    <<: *cy-deals
    shuffles: [[wild, blue-1, blue-2, blue-4]]
    steps:
      - expect-moves: {Ana: [name red, name yellow, name green, name blue], Ben: [], Cy: []}
      - Ana: name blue
      - expect: colour-in-force is blue and Ana has turn
      - expect-moves: {Ana: [play blue-4]}

  on a reverse starter the dealer begins, counter-clockwise:
    <<: *cy-deals
    shuffles: [[green-9, red-reverse, blue-1, blue-2, blue-4]]
    steps:
      - expect: Cy has turn
      - Cy: draw
      - expect: Ben has turn

  with two players, the dealer begins on a reverse starter:
    players: [Ana, Ben]
    options: {hand_size: 1}
    deal: true
    given: set dealer to Ana
    shuffles: [[red-reverse, blue-1, blue-2]]
    steps:
      - expect: dealer is Ben and Ben has turn

  # Playing a card

  a card must match in colour or number:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-7, blue-3, blue-7], Ben's hand: [red-1, blue-1, green-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play red-7, play blue-3], Ben: []}
      - Ana: play blue-7
        refused-by: matches
      - Ben: play red-1
        refused-by: turn
      - Ana: play red-1
        refused-by: card
      - Ana: play blue-3
      - expect: top-card is blue-3 and colour-in-force is blue
      - expect-moves: {Ben: [play blue-1]}

  an action card matches by its symbol:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [blue-skip, blue-reverse, blue-draw2], discard: [red-skip]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play blue-skip]}

  a black card goes on any card, and names any colour, held or not:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild, blue-1, blue-2], Ben's hand: [green-1, red-3, blue-5], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play wild red, play wild yellow, play wild green, play wild blue]}
      - Ana: play wild
        refused-by: named
      - Ana: play wild green
      - expect-told: {Cy: The colour is now green}
      - expect-moves: {Ben: [play green-1]}

  a black card goes on a black card, whatever else is held:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, red-1, red-2], discard: [wild]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - expect: colour-in-force is blue

  a named colour holds through draws and reshuffles until the next card:
    players: [Ana, Ben, Cy]
    cards:
      Ana's hand: [wild, blue-1, blue-2]
      Ben's hand: [red-1, red-2]
      Cy's hand: [green-6, red-4, red-6]
      discard: [red-3]
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play wild green
      - Ben: draw
      - expect: Ben's hand has red-3 and discard is [wild] and colour-in-force is green
      - expect-moves: {Cy: [play green-6]}

  a skip makes the next player lose the turn:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-skip, blue-1, blue-2], Ben's hand: [red-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-skip
      - expect: Cy has turn and Ben's hand is [red-1]
      - expect-told: {Ben: Ben misses a turn}

  a reverse changes the direction:
    players: [Ana, Ben, Cy, Di]
    cards: {Ana's hand: [red-reverse, blue-1, blue-2], Di's hand: [red-1, blue-4, blue-5], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-reverse
      - Di: play red-1
      - expect: Cy has turn

  with two players a reverse acts as a skip:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-reverse, blue-1, blue-2], Ben's hand: [red-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-reverse
      - expect: Ana has turn

  the victim of a draw two draws 2 and loses the turn, and penalties do not stack:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], Ben's hand: [blue-draw2], discard: [red-3], bank: [red-4, red-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Ben: play blue-draw2
        refused-by: turn
      - expect: Ben's hand is [blue-draw2, red-5, red-4] and Cy has turn and penalty is 0
      - expect-told: {Ben: Ben must draw 2}

  the victim of a wild draw four draws 4 and loses the turn:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Ben's hand: [wild-draw4], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - expect: count(Ben's hand) is 5 and Cy has turn and colour-in-force is blue

  # Drawing and passing

  whoever can play may neither draw nor pass:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-7, blue-1, blue-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
        refused-by: must-play
      - Ana: pass
        refused-by: last-resort

  a drawn card that fits must be played at once:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1, blue-2], discard: [red-3], bank: [red-9]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [draw]}
      - Ana: draw
      - expect-moves: {Ana: [play red-9]}
      - Ana: draw
        refused-by: once
      - Ana: play red-9
      - expect: Ben has turn

  a drawn card that does not fit ends the turn:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1, blue-2], discard: [red-3], bank: [green-9]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect: Ana's hand is [blue-1, blue-2, green-9] and Ben has turn

  without must_play you may draw, and then play that card, no other, or pass:
    players: [Ana, Ben]
    options: {must_play: false}
    cards: {Ana's hand: [red-7, blue-1], discard: [red-3], bank: [red-9]}
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play red-7, draw, uno]}
      - Ana: draw
      - expect-moves: {Ana: [play red-9, pass]}
      - Ana: play red-7
        refused-by: only-the-drawn-card
      - Ana: pass
      - expect: Ben has turn and count(Ana's hand) is 3

  without must_play the pass is always asked for, so that nothing is given away:
    players: [Ana, Ben]
    options: {must_play: false}
    cards: {Ana's hand: [red-7, blue-1], discard: [red-3], bank: [green-9]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - expect-moves: {Ana: [pass], Ben: []}

  when the bank runs out, the discard but for its top card becomes the bank:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1, blue-2], discard: [green-5, green-6, green-7, red-3]}
    other-cards: none
    given: set colour-in-force to red
    shuffles: [[green-7, green-6, green-5]]
    steps:
      - Ana: draw
      - expect: discard is [red-3] and bank is [green-7, green-6] and Ana's hand has green-5

  a penalty goes on through a reshuffle:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], discard: [red-3], bank: [green-9]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect: Ben's hand is [green-9, red-3] and discard is [red-draw2]

  with nothing left to draw, play if you can, else pass:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1, blue-2], Ben's hand: [red-7, green-1, green-2], discard: [red-3]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: draw
        refused-by: cards-left
      - Ana: pass
      - expect-moves: {Ben: [play red-7]}

  with nothing left to draw you must play even without must_play:
    players: [Ana, Ben]
    options: {must_play: false}
    cards: {Ana's hand: [red-7, blue-1, blue-2], discard: [red-3]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - expect-moves: {Ana: [play red-7]}

  what cannot be drawn of a penalty lapses:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [wild-draw4, blue-1, blue-2], Cy's hand: [blue-4, green-1, green-2], discard: [red-3]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play wild-draw4 blue
      - expect: Ben's hand is [red-3] and penalty is 0
      - Cy: play blue-4
      - expect: Ben's hand is [red-3] and count(Ana's hand) is 2 and Ana has turn

  # The call of Uno

  a call before the play is in time, and is made once:
    <<: &ana-has-two
      players: [Ana, Ben, Cy]
      cards:
        Ana's hand: [red-7, blue-1]
        Ben's hand: [red-1, green-1, green-2]
        Cy's hand: [red-2, green-3, green-6]
        discard: [red-3]
        bank: [yellow-9, green-4, green-5]
      given: set colour-in-force to red
    steps:
      - Ana: uno
      - Ana: uno
        refused-by: once
      - Ana: play red-7
      - expect-moves: {Ana: []}
      - Ben: play red-1
      - expect: Ana's hand is [blue-1]

  a call after the play is in time:
    <<: *ana-has-two
    steps:
      - Ana: play red-7
      - expect-moves: {Ana: [uno], Ben: [play red-1]}
      - Ana: uno
      - expect: Ben has turn
      - Ben: play red-1
      - expect: Ana's hand is [blue-1]

  a missed call costs 2 cards, once, and the next move stands:
    <<: *ana-has-two
    steps:
      - Ana: play red-7
      - Ben: play red-1
      - expect: Ana's hand is [blue-1, green-5, green-4] and top-card is red-1
      - expect-told: {Cy: Ana did not call Uno}
      - Ana: uno
        refused-by: due
      - Cy: play red-2
      - expect: count(Ana's hand) is 3

  a call needs the turn, two cards and a play to make:
    players: [Ana, Ben, Cy]
    cards:
      Ana's hand: [red-7, blue-1, blue-2]
      Ben's hand: [green-1, green-2]
      Cy's hand: [red-1, red-2]
      discard: [red-3]
    given: set colour-in-force to red
    steps:
      - Ana: uno
        refused-by: due
      - Cy: uno
        refused-by: due
      - Ana: play red-7
      - Ben: uno
        refused-by: due

  a call by someone else does not end the time to call:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-7, blue-1], Ben's hand: [red-1, green-1], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - Ben: uno
      - Ana: uno
      - Ben: play red-1
      - expect: Ana's hand is [blue-1] and Ben's hand is [green-1]

  automatic draws and skips do not end the time to call:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2, blue-1], Cy's hand: [red-1, green-1, green-2], discard: [red-3]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect: count(Ben's hand) is 2 and Cy has turn
      - Ana: uno
      - Cy: play red-1
      - expect: Ana's hand is [blue-1]

  the 2 cards for a missed call are drawn before the next player draws:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-7, blue-1], Ben's hand: [green-1], discard: [red-3], bank: [yellow-9, green-4, green-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - Ben: draw
      - expect: Ana's hand is [blue-1, green-5, green-4] and Ben's hand is [green-1, yellow-9]

  going from one card to two to one needs another call:
    players: [Ana, Ben]
    cards: {Ana's hand: [blue-1], Ben's hand: [red-1, green-1, green-2], discard: [red-3], bank: [red-9]}
    given: |
      set colour-in-force to red
      set Ana's call to made
    steps:
      - Ana: draw
      - expect-moves: {Ana: [play red-9, uno]}
      - Ana: play red-9
      - Ben: play red-1
      - expect: count(Ana's hand) is 3

  a call lapses when a penalty makes the hand grow:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-draw2, blue-1, blue-2], Ben's hand: [green-1], discard: [red-3]}
    given: |
      set colour-in-force to red
      set Ben's call to made
    steps:
      - Ana: play red-draw2
      - expect: Ben's call is unsaid

  a call lapses when you pass:
    players: [Ana, Ben]
    options: {must_play: false}
    cards: {Ana's hand: [blue-1], discard: [red-3], bank: [red-9]}
    given: set colour-in-force to red
    steps:
      - Ana: draw
      - Ana: uno
      - Ana: pass
      - expect: Ana's call is unsaid

  an uncalled skip and then the last card does not win:
    <<: &skip-and-out
      players: [Ana, Ben]
      options: {target: 0}
      cards: {Ana's hand: [red-skip, red-7], Ben's hand: [blue-1], discard: [red-3], bank: [green-4, green-5]}
      given: set colour-in-force to red
    steps:
      - Ana: play red-skip
      - expect-moves: {Ana: [play red-7, uno]}
      - Ana: play red-7
      - expect: Ana's hand is [green-5, green-4] and top-card is red-7 and Ben has turn
      - expect-winners: not yet

  a called skip and then the last card wins:
    <<: *skip-and-out
    steps:
      - Ana: play red-skip
      - Ana: uno
      - Ana: play red-7
      - expect-winners: [Ana]

  if a missed call takes the last cards, a draw takes nothing and ends the turn:
    players: [Ana, Ben]
    cards: {Ana's hand: [red-7, blue-1], Ben's hand: [green-1], discard: [red-3], bank: [green-4]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - Ben: draw
      - expect: Ana's hand is [blue-1, green-4, red-3] and Ben's hand is [green-1] and Ana has turn

  a missed call with nothing left to draw is owed no longer:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2, blue-1], Cy's hand: [red-1, green-1, green-2], discard: [red-3]}
    other-cards: none
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - Cy: play red-1
      - expect: Ana's hand is [blue-1] and Ana's call is unsaid

  a hand of one card that was dealt owes no call:
    <<: *cy-deals
    shuffles: [[blue-3, blue-1, blue-2, blue-4]]
    steps:
      - expect-moves: {Ana: [play blue-4], Ben: [], Cy: []}
      - Ana: play blue-4
      - expect: Ana's score is 3

  # The end of a round, and of the match

  the winner scores numbers at face value, action cards 20 and black cards 50:
    players: [Ana, Ben, Cy]
    cards:
      Ana's hand: [red-7]
      Ben's hand: [blue-0, blue-9, green-skip, green-reverse, green-draw2]
      Cy's hand: [wild, wild-draw4, red-4]
      discard: [red-3]
    given: set colour-in-force to red
    steps:
      - Ana: play red-7
      - expect: Ana's score is 173 and Ben's score is 0 and Cy's score is 0 and round is 2
      - expect-winners: not yet

  a last draw two is still drawn, and counts:
    players: [Ana, Ben, Cy]
    cards: {Ana's hand: [red-draw2], Ben's hand: [blue-1], discard: [red-3], bank: [wild, green-4, green-5]}
    given: set colour-in-force to red
    steps:
      - Ana: play red-draw2
      - expect: Ana's score is 10

  a last wild draw four is still drawn, in the direction of play, and counts:
    players: [Ana, Ben, Cy]
    options: {target: 0}
    cards: {Ana's hand: [wild-draw4], discard: [red-3], bank: [wild, green-1, green-2, green-4, green-5]}
    given: reverse direction
    steps:
      - Ana: play wild-draw4 red
      - expect: count(Cy's hand) is 4 and Ana's score is 12

  499 points do not win the match:
    <<: &nine-points
      players: [Ana, Ben]
      cards: {Ana's hand: [red-7], Ben's hand: [blue-9], discard: [blue-7]}
    given: set Ana's score to 490
    steps:
      - Ana: play red-7
      - expect: Ana's score is 499
      - expect-winners: not yet

  500 points win the match:
    <<: *nine-points
    given: set Ana's score to 491
    steps:
      - Ana: play red-7
      - expect-winners: [Ana]
      - Ben: draw
        refused-by: game-over

  a higher target makes a longer match:
    <<: *nine-points
    options: {target: 1000}
    given: set Ana's score to 990
    steps:
      - Ana: play red-7
      - expect-winners: not yet

  a target of 0 plays one round, won by whoever goes out, even with no points:
    players: [Ana, Ben]
    options: {target: 0}
    cards: {Ana's hand: [red-7], Ben's hand: [blue-0], discard: [blue-7]}
    steps:
      - Ana: play red-7
      - expect: Ana's score is 0
      - expect-winners: [Ana]
