format: 1
extends: uno
title: Uno Flip
about: Uno with a light side and a harsher dark side. A flip card turns every card over, and you see the backs of the other hands.
age: 7

cards:
  dark-action:
    says: These are on the dark side.
    each: {colour: [pink, teal, orange, purple], rank: [skip-all, draw5, reverse, flip]}
    copies: 2
    has: {points: if rank is skip-all then 30 else 20}
variables:
  side: {one-of: [light, dark], start: light, says: The side of the cards that is in play.}
  hunted: {type: colour, says: The colour that the victim of a wild draw colour must draw for.}
terms:
  palette: if side is light then [red, yellow, green, blue] else [pink, teal, orange, purple]
  force(card):
    says: A draw card is a penalty of its number.
    means: if card is draw5 then 5 else if card is wild-draw2 then 2 else if card is in [draw1, wild-colour] then 1 else 0

remove: [triggers.draw-four]
replace:
  attributes.colour: [red, yellow, green, blue, pink, teal, orange, purple]
  require.enough-cards:
    says: The deal must leave five cards.
    rule: count(players) * hand_size + 5 <= 112
    else: "112 cards cannot give {count(players)} players {hand_size} each and leave five."
  cards.number.copies: if rank is 0 then 0 else 2
  cards.action:
    says: These are on the light side.
    each: {colour: [red, yellow, green, blue], rank: [skip, draw1, reverse, flip]}
    copies: 2
    has: {points: if rank is draw1 then 10 else 20}
  cards.black:
    each: {rank: [wild, wild-draw2, dark-wild, wild-colour, wild-draw4]}
    copies: if rank is wild-draw4 then 0 else 4  # Uno's house rules speak of it.
    has: {points: if rank is wild-draw2 then 50 else if rank is wild-colour then 60 else 40}
  setup.turn-up-starter.says: Turn up a starter, light side up. A wild draw two is shuffled back and replaced.
  setup.turn-up-starter.do: |
    while top(bank) is wild-draw2: shuffle bank
    move 1 from bank to discard
    set colour-in-force to top-card's colour
  moves.play.says: Play a card from your hand. With a black card, name any colour of the side in play.
  moves.play.choose.named.from: palette
  moves.name.says: When a black card is turned up, name a colour of the side in play.
  moves.name.choose.named: palette
  questions.name-colour: {says: A black card that is turned up needs a colour., answers: name, prompt: Name the colour to go on with.}
  triggers.draw-two: {says: Each draw card adds its number to the penalty., when: card-acts, if: card's force > 0, do: add card's force to penalty}
  steps.take-penalty:
    says: Draw the penalty. For a wild draw colour, its first card is as many as it takes to draw that colour; a black card does not count.
    do: |
      if hunted is not nothing:
        say "{player} must draw until a card is {hunted}."
        move 1 from bank to player's hand
        while not nothing-to-draw and top(player's hand) is not hunted: move 1 from bank to player's hand
        subtract 1 from penalty
        set hunted to nothing
      say takes-penalty if penalty > 0
      move penalty from bank to player's hand
      set penalty to 0
  triggers.penalised.says: After a draw card, the next player draws the penalty and loses the turn.
  triggers.going-out.says: Whoever plays their last card wins the round. A last penalty is still drawn.
  scoring.other-hands.says: >
    The winner scores the other hands, by the side in play. Numbers count at face value, a draw one 10, a skip everyone 30, other
    coloured action cards 20, a wild 40, a wild draw two 50 and a wild draw colour 60.

triggers:
  draw-colour: {says: A wild draw colour makes the next player draw for the colour named., when: card-acts, if: card is wild-colour, do: set hunted to colour-in-force}
  again: {says: A skip everyone gives you another turn., when: after play, if: card is skip-all, do: give turn to player}
  turn-over:
    says: >
      A flip turns over the bank, the discard and every hand. The flip card is then at the bottom, and play goes on from the
      new top card, which does not act.
    when: card-acts
    if: card is flip
    do: |
      set side to next(side)
      say "Everything turns over to the {side} side."
      move reversed(bank) to bank
      move reversed(discard) to discard
      flip bank + discard + players' hand
      set colour-in-force to top-card's colour
  black-on-top:
    says: If a flip brings a black card to the top, its player names the colour.
    when: after play
    if: colour-in-force is nothing
    do: ask player to name-colour

together-with:
  stacking:
    remove: options.mixed_stacks
    replace:
      moves.play.require.answer-in-kind:
        says: Only the same kind of draw card answers a stack.
        rule: penalty is 0 or card's rank is top-card's rank
        else: Answer {top-card} in kind, or draw.
  challenge:
    replace:
      terms.may-challenge: penalty > 0 and top-card is in [wild-draw2, wild-colour]
      triggers.note-the-hand.if: card is in [wild-draw2, wild-colour]
      triggers.note-the-hand.says: The evidence is the rest of the hand that a wild draw card came from.
      moves.play.require.decide-first.says: &decide Challenge or accept the wild draw card first.
      moves.draw.require.decide-first.says: *decide
      moves.pass.require.decide-first.says: *decide
      moves.accept.require.victim.says: &waiting A wild draw card must be waiting for you.
      moves.challenge.require.victim.says: *waiting
      moves.accept.says: Accept a wild draw card, draw the penalty and lose the turn.
      moves.challenge.says: >
        Challenge a wild draw card, and you alone see the evidence. If it holds the colour that was in force, its owner
        draws the penalty and you keep the turn. If not, you draw the penalty and 2 more, and lose the turn.

faces: {  # The light side of each copy, with its dark side. The pairing is our own.
  red-1: [purple-3, orange-8], red-2: [orange-draw5, dark-wild], red-3: [purple-6, teal-4], red-4: [teal-6, orange-8],
  red-5: [wild-colour, teal-6], red-6: [teal-5, orange-skip-all], red-7: [pink-3, orange-9],
  red-8: [teal-draw5, dark-wild], red-9: [orange-draw5, purple-7], red-skip: [pink-7, purple-draw5],
  red-reverse: [pink-draw5, orange-flip], red-draw1: [pink-skip-all, teal-flip], red-flip: [teal-reverse, orange-4],
  yellow-1: [pink-9, pink-3], yellow-2: [teal-3, pink-reverse], yellow-3: [purple-3, purple-flip],
  yellow-4: [purple-skip-all, orange-5], yellow-5: [purple-skip-all, pink-7], yellow-6: [pink-2, pink-skip-all],
  yellow-7: [teal-2, orange-6], yellow-8: [purple-2, purple-9], yellow-9: [purple-8, pink-1],
  yellow-skip: [purple-9, pink-6], yellow-reverse: [pink-flip, teal-7], yellow-draw1: [wild-colour, teal-1],
  yellow-flip: [purple-draw5, orange-7], green-1: [orange-5, purple-7], green-2: [purple-reverse, orange-7],
  green-3: [wild-colour, orange-4], green-4: [purple-2, orange-9], green-5: [pink-9, dark-wild],
  green-6: [teal-9, orange-6], green-7: [purple-flip, purple-5], green-8: [purple-8, orange-2],
  green-9: [pink-draw5, orange-flip], green-skip: [pink-8, teal-7], green-reverse: [orange-reverse, teal-9],
  green-draw1: [orange-reverse, orange-1], green-flip: [orange-1, orange-3], blue-1: [pink-4, pink-8],
  blue-2: [purple-4, teal-8], blue-3: [pink-5, dark-wild], blue-4: [orange-2, pink-2],
  blue-5: [wild-colour, purple-1], blue-6: [purple-4, teal-skip-all], blue-7: [teal-reverse, teal-2],
  blue-8: [pink-6, purple-6], blue-9: [pink-5, teal-1], blue-skip: [teal-draw5, pink-1],
  blue-reverse: [teal-flip, pink-flip], blue-draw1: [pink-4, teal-5], blue-flip: [purple-5, pink-reverse],
  wild: [teal-3, orange-skip-all, teal-4, orange-3], wild-draw2: [purple-reverse, teal-skip-all, teal-8, purple-1]}

theme:
  values:
    pink: {symbol: ✿, colour: pink}
    teal: {symbol: ▲, colour: teal}
    orange: {symbol: ●, colour: orange}
    purple: {symbol: ■, colour: purple}
    flip: {symbol: ↷}
    draw1: {name: draw one, symbol: "+1"}
    draw5: {name: draw five, symbol: "+5"}
    skip-all: {name: skip everyone, symbol: ⟳}
    wild-draw2: {name: wild draw two, symbol: "+2"}
    dark-wild: {name: dark wild, symbol: ☾}
    wild-colour: {name: wild draw colour, symbol: "+?"}
  variables: {side: side, hunted: draw until}
  languages:
    en:
      texts:  # Uno's house rules, for these cards
        The victim of a wild draw four may challenge it.: The victim of a wild draw card may challenge it.
        ? Answer a draw two with a draw two, or a wild draw four with a wild draw four, and the sum passes on.
        : Answer a draw card with one of the same kind, and the sum passes on.
