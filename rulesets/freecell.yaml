format: 1
title: FreeCell
about: A patience with every card in sight. Sort eight columns onto four foundations, with four cells to put cards by.
goal: Build all four foundations from ace to king.
family: Patience
age: 9
players: 1
include: low-ace-deck

options:
  cells: {default: 4, min: 0, max: 8, says: How many cards the free cells hold. Fewer is harder.}
remove: terms.pips

zones:
  stock: {visible: nobody, starts-with: deck}
  foundation: {each: suit, visible: everyone, says: "One pile for each suit, built up from the ace to the king."}
  free: {visible: everyone, says: "The free cells, which hold one card each."}
  column: {each: 1..8, visible: everyone, says: Eight columns that lie face up.}

terms:
  due(card): place(card's rank) is count(foundation(card's suit)) + 1
  is-red(card): card is in [hearts, diamonds]
  stacks(card, other as card): place(card's rank) is place(other's rank) - 1 and is-red(card) is not is-red(other)
  ends: "[top(pile, 1) for pile in all(column)]"
  beneath(card): if card is in free then nothing else top(zone(card) without onward(card))
  settled(card): card's beneath is not nothing and stacks(card, card's beneath)
  run(card): if card is in free then [card] else onward(card)
  cells-left: cells - count(free)
  spaces(target as zone): count(every pile in all(column) where pile is empty and pile is not target)
  reach(target as zone):
    says: >
      A run moves as if card by card. So it may be one card longer than there are empty cells, and twice as long
      again for each other empty column.
    means: (cells-left + 1) * from-top([128, 64, 32, 16, 8, 4, 2, 1], spaces(target) + 1)
  depth(card): count(onward(card)) - 1
  wanted: first((column with due) with lowest depth)

setup:
  deal:
    says: Deal all the cards face up into the eight columns.
    do: |
      shuffle stock
      deal all from stock to each column

moves:
  build:
    says: Put a card from a free cell, or the last card of a column, on its foundation.
    choose: {card: free + ends}
    require:
      in-order:
        says: A foundation starts with its ace, and goes up one by one.
        rule: card's due
        else: The foundation is not ready for {card}.
    do: |
      move card to foundation(card's suit)
      add 1 to player's score for "a card on a foundation"
    tells: "{player} builds {card}."
  park:
    says: Put the last card of a column in a free cell.
    choose: {card: ends}
    require:
      room: {says: A cell must be empty., rule: cells-left > 0, else: The cells are full.}
    do: move card to free
    tells: "{player} puts {card} in a free cell."
  move:
    says: Move a card from a free cell, or a run from the end of a column, to another column.
    choose:
      card: free + column
      pile: {from: all(column) without zone(card), asks: "Onto which column?"}
    require:
      a-run:
        says: A run goes down one by one, in alternate colours.
        rule: no c in card's run without card where not c's settled
        else: The cards on {card} are no run.
      one-lower:
        says: It must be one lower than the card that it goes on, and of the other colour. An empty column takes anything.
        rule: pile is empty or stacks(card, top(pile))
        else: "{card} does not go on {top(pile)}: it must be one lower, and of the other colour."
      short-enough:
        says: There must be room to move the run.
        rule: count(card's run) <= reach(pile)
        else: That run has {count(card's run)} cards, and there is room to move only {reach(pile)}.
    do: move card's run to pile
    tells: "{player} moves {card} to {pile}."
  give-up: {says: Give up a game that will not come out., tells: "{player} gives up."}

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

hints:  # Every hinted move builds, nears a build, or leaves fewer cards out of order, so the bot never goes in circles.
  build-up: {says: Build whenever you can., move: build, worth: 200 - place(card's rank)}
  tidy:
    says: Move whole runs and parked cards onto others. Keep empty columns for digging.
    move: move
    worth: >
      if card's settled then -10 else if pile is not empty then 60 + (if zone(card) is zone(wanted) then 50 else 0)
      else if card is in free then 5 + place(card's rank) else if card's beneath is nothing then -10
      else 10 + place(card's rank) + (if zone(card) is zone(wanted) then 20 else 0)
  dig:
    says: Dig for the nearest card that you can build.
    move: park
    worth: >
      if zone(card) is zone(wanted) and wanted's depth <= cells-left then 100
      else if card's settled or card's beneath is nothing then -10
      else 1 + count(every c in ends + free where stacks(c, card's beneath)) + count(every c in ends where stacks(card's beneath, c))
theme:
  zones: {stock: {layout: hidden}, foundation: {layout: stack}, free: {name: free cells, layout: row}, column: {layout: fan}}
  variables: {cells-left: empty cells}
  moves: {give-up: give up}
