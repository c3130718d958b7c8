format: 1
title: Klondike
about: The classic patience, or solitaire. Sort seven columns of cards onto four foundations, from ace to king.
goal: Build all four foundations from ace to king.
family: Patience
age: 8
players: 1
include: standard-deck

options:
  draw_size: {default: 1, min: 1, max: 3, says: How many cards you turn from the stock at once. 3 is the harder game.}

zones:
  stock: {visible: nobody, starts-with: deck}
  waste: {visible: everyone, says: The cards turned from the stock. Only the top one can be played.}
  foundation: {each: suit, visible: everyone, says: "One pile for each suit, built up from the ace to the king."}
  column: {each: 1..7, visible: nobody, says: Seven columns. You see only the cards that lie face up.}
variables:
  progress: {start: false, says: Whether you have played a card since you last turned the waste over.}

terms:
  height(card):
    says: Aces are low, so the order is ace, 2 to 10, jack, queen, king.
    means: if card is ace then 1 else place(card's rank) + 1
  is-red(card): card is in [hearts, diamonds]
  due(card): card's height is count(foundation(card's suit)) + 1
  end-of(pile as zone): top(pile with face-up)
  stacks(card, other as card): card's height is other's height - 1 and is-red(card) is not is-red(other)
  beneath(card): top(zone(card) with face-up without onward(card))
  buried(card): count(zone(card) with face-down)
  in-column(card): column with face-up has card

setup:
  deal:
    says: Deal one card to the first column, two to the second, and so on up to seven. Turn up the last card of each.
    do: |
      shuffle stock
      for each pile in all(column):
        move place(pile) from stock to pile
        turn top(pile) face up

moves:
  draw:
    says: Turn {draw_size} from the stock onto the waste.
    require:
      cards-left: {says: The stock must have cards., rule: stock is not empty, else: The stock is empty.}
    do: move draw_size from stock to waste
    tells: "{player} draws from the stock."
  turn-over:
    says: Turn the waste over, without shuffling, to make a new stock. You may do so as often as you like.
    require:
      stock-used: {says: The stock must be used up., rule: stock is empty, else: Go through the stock first.}
      some-waste: {says: The waste must have cards., rule: waste is not empty, else: There is nothing to turn over.}
    do: |
      move count(waste) from waste to stock
      set progress to false
    tells: "{player} turns the waste over."
  build:
    says: Put the top card of the waste, or the last card of a column, on its foundation.
    choose:
      card: top(waste, 1) + [top(pile with face-up, 1) for pile in all(column)]
    require:
      in-order:
        says: A foundation starts with its ace, and goes up one by one.
        rule: card's due
        else: The foundation is not ready for {card}.
    do: move card to foundation(card's suit)
    tells: "{player} builds {card}."
  move:
    says: >
      Move a card to a column: the top card of the waste or of a foundation, or any face-up card of another column
      together with all the cards that lie on it.
    choose:
      card: top(waste, 1) + (column with face-up) + [top(pile, 1) for pile in all(foundation)]
      pile: {from: all(column), asks: "Onto which column?"}
    require:
      king-first:
        says: Only a king may go into an empty column.
        rule: pile is not empty or card is king
        else: Only a king may go into an empty column.
      one-lower:
        says: Otherwise it must be one lower than the card that it goes on, and of the other colour.
        rule: pile is empty or stacks(card, end-of(pile))
        else: "{card} does not go on {end-of(pile)}: it must be one lower, and of the other colour."
    do: move onward(card) to pile face up
    tells: "{player} moves {card} to {pile}."
  give-up: {says: Give up a game that will not come out., tells: "{player} gives up."}

triggers:
  uncover:
    says: A face-down card that is uncovered is turned up.
    when: [after build, after move]
    do: |
      for each pile in all(column): turn top(pile) face up if pile is not empty and pile has no face-up
      set progress to true
  count-up:
    says: Each card on a foundation scores 1.
    when: [after build, after move]
    if: player's score is not count(foundation)
    do: set player's score to count(foundation) for "foundation cards"
endings:
  came-out:
    says: You win when all 52 cards are on the foundations.
    when: after build
    if: count(foundation) is 52
    winners: player
    because: all 52 cards are on the foundations
  given-up:
    says: You lose if you give up.
    when: after give-up
    winners: nobody
    because: the game was given up with {count(foundation)} of 52 cards on the foundations
standing: player's score - 2 * count(column with face-down)

hints:
  build-up: {says: Build whenever you can., move: build, worth: 40 - card's height}
  dig:
    says: Move a whole run to uncover a card, where most lie hidden, or to empty a column.
    move: move
    worth: >
      if card is top(waste) then 20 else if not card's in-column then -10
      else if card's beneath is not nothing then (if card's beneath's due then 10 else -10)
      else if card's buried > 0 then 50 + card's buried else if card is king then -10 else 15
  keep-looking: {says: Go through the stock when there is nothing better., move: draw, worth: 2}
  try-again: {says: Give up only after a whole pass without a play., move: turn-over, worth: if progress then 2 else -2}
theme:
  zones: {waste: {layout: stack}, foundation: {layout: stack}, column: {layout: fan}}
  moves: {turn-over: turn over, give-up: give up}
