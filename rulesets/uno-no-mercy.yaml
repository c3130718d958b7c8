format: 1
extends: uno
title: Uno No Mercy
about: "Uno with stacks that grow to ten cards and more. Go out first, or outlast the others: 25 cards put you out."
goal: "Get rid of your cards, and never hold {mercy}.{if target: First to {target} wins.}"
age: 7
players: {min: 2, max: 6}
with: [stacking, seven-zero, draw-to-match]
not-with:
  challenge: No card of this deck has to be played honestly.
  teams: Players are knocked out one by one.
  low-score: Whoever is knocked out has no hand left to score.

options:
  target: 0
  mercy: {default: 25, min: 2, says: Holding this many cards puts you out of the round.}
require:
  room-to-start: {says: The deal must not put anyone out., rule: hand_size < mercy, else: "Deal fewer than {mercy} cards each."}
cards:
  harsh: {each: {colour: all, rank: [draw4, skip-all]}, copies: 2, has: {points: 20}}
zones:
  aside: {visible: nobody, says: The hands of those who are out. They join the bank when it is next made.}
  passing: {each: player, visible: nobody, says: A hand on its way to you.}
variables:
  out: {start: false, each: player}
terms:
  force(card):
    says: A draw card is a penalty of its number.
    means: >
      if card is draw2 then 2 else if card is in [draw4, wild-reverse4] then 4
      else if card is wild-draw6 then 6 else if card is wild-draw10 then 10 else 0
  standing-players: every p in players where not p's out
  follower(player): first(others(player) with standing-players)
turns:
  skip: {out: {says: Whoever is out misses the rest of the round., rule: player's out}}
questions:
  spin-the-wheel: {says: The victim of a colour roulette names its colour., answers: spin, prompt: Name a colour to draw for.}
moves:
  spin:
    says: Name a colour, and turn up cards until one has it. Take them all, and lose the turn.
    choose: {named: all(colour)}
    do: |
      set colour-in-force to named
      move 1 from bank to player's hand face up
      while not (nothing-to-draw or player's out or top(player's hand) is named): move 1 from bank to player's hand face up
      turn player's hand face down
      give turn to player
      end turn
    tells: "{player} names {named}, and draws {moved}."

remove: [options.mixed_stacks, triggers.draw-four, moves.name, questions.name-colour]
replace:
  hints.best-colour.move: play
  cards.number.copies: 2
  cards.action.each.rank: [skip, reverse, draw2, discard-all]
  cards.action.copies: 3
  cards.black.each.rank: [wild-reverse4, wild-draw6, wild-draw10, roulette]
  cards.black.copies: if rank is in [wild-draw6, wild-draw10] then 4 else 8
  setup.turn-up-starter.says: Turn up a starter. Anything but a number is shuffled back and replaced.
  setup.turn-up-starter.do: |
    while top(bank) is not number: shuffle bank
    move 1 from bank to discard
    set colour-in-force to top-card's colour
  setup.starter-acts: {says: The player after the dealer begins., do: give turn to next(dealer)}
  terms.nothing-to-draw: bank is empty and aside is empty and count(discard) <= 1
  steps.take-from-bank.do: |
    move 1 from bank to player's hand
    while not (nothing-to-draw or player's out or fits(top(player's hand))): move 1 from bank to player's hand
  moves.play.says: Play a card from your hand. With a black card other than a roulette, name any colour. A discard all takes your other cards of its colour with it.
  moves.play.choose.named.if: card is black and card is not roulette
  moves.play.do: |
    move (player's hand with card's colour) without card to discard if card is discard-all
    move card to discard
    set colour-in-force to (if card is black then named else card's colour)
    say new-colour if card is black and card is not roulette
    end turn
    announce card-acts(card)
  moves.play.require.matches.rule: fits(card) or (penalty > 0 and card's force > 0)
  moves.play.require.answer-in-kind:
    says: A draw card of any colour answers a stack, if it is at least as high as the last one.
    rule: penalty is 0 or card's force >= top-card's force
    else: Answer with a draw card of {top-card's force} or more, or draw {penalty}.
  moves.swap.choose.other: others(player) with standing-players
  triggers.skip.if: card is skip or (card is reverse and count(standing-players) is 2)
  triggers.reverse: {says: Either reverse changes the direction., when: card-acts, if: "card is in [reverse, wild-reverse4]", do: reverse direction}
  triggers.draw-two: {says: Each draw card adds its number to the penalty., when: card-acts, if: card's force > 0, do: add card's force to penalty}
  triggers.zero.says: A 0 passes every hand on in the direction of play, past those who are out.
  triggers.zero.do: |
    say hands-pass
    for each p in standing-players: move p's hand to p's follower's passing
    for each p in standing-players: move p's passing to p's hand
  triggers.reshuffle.if: not nothing-to-draw
  triggers.reshuffle.do: |
    move (discard without top-card) + aside to bank
    shuffle bank
  triggers.going-out.do: end round won by player because "{player} played the last card in hand"
  triggers.going-out.says: Whoever plays their last card wins the round.
  scoring.other-hands.says: The winner scores the other hands, numbers at face value, coloured action cards 20 and black cards 50.

triggers:
  again:
    says: A skip everyone gives you another turn. With two players, so does a wild reverse draw four, and its stack is yours.
    when: card-acts
    if: card is skip-all or (card is wild-reverse4 and count(standing-players) is 2)
    do: give turn to current-player
  roulette:
    says: A colour roulette falls on the next player.
    when: after play
    if: card is roulette
    do: ask player's follower to spin-the-wheel
  mercy:
    says: With {mercy} cards you are out at once. The last player who is still in wins the round.
    when: cards enter hand
    if: player's out or count(player's hand) >= mercy
    do: |
      say "{player} holds {mercy} cards, and is out!" if not player's out
      set player's out to true
      move player's hand to aside
      end round won by standing-players because "everyone else is out" if count(standing-players) is 1
      end turn if player has turn
scoring:
  knock-outs:
    says: The winner also scores 250 for each player who is out.
    if: count(standing-players) < count(players)
    do: add 250 * count(players without standing-players) to winner's score for "the players who are out"
standing: player's score - (if player's out then mercy else count(player's hand))

hints:
  shed-a-colour: {move: play, if: card is discard-all, worth: 3 * count(player's hand with card's colour)}
  spin-for-your-colour: {move: spin, worth: count(player's hand with named)}
theme:
  values:
    draw4: {name: draw four, symbol: "+4"}
    skip-all: {name: skip everyone, symbol: ⟳}
    discard-all: {name: discard all, symbol: ⇊}
    wild-reverse4: {name: wild reverse draw four, symbol: "⇄4"}
    wild-draw6: {name: wild draw six, symbol: "+6"}
    wild-draw10: {name: wild draw ten, symbol: "+10"}
    roulette: {name: colour roulette, symbol: ◎}
  zones: {aside: {layout: hidden}, passing: {layout: hidden}}
  variables: {out: out}
