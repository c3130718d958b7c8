format: 1
title: Schwimmen
about: Swap cards with the table to get near 31 in one suit. The worst hand loses a life. Also called Thirty-One.
goal: Get near 31 in one suit. The last with a life left wins.
family: Showdown
age: 8
players: {min: 2, max: 8}
include: [piquet-deck, lives]

options: {starting_lives: 4}
replace:
  options.starting_lives.says: How many lives everyone starts with. On your last one you are said to be swimming.

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  spare: {visible: nobody, says: A hand that the dealer may take unseen.}
  table: {visible: everyone}
  spent: {visible: everyone, says: Cards that nobody wanted.}
variables:
  passes: {start: 0}
  knocker: {type: player}

terms:
  pips(card): if card is ace then 11 else if card's rank > 10 then 10 else number(card's rank)
  triple(cards): count(cards with first(cards)'s rank) is 3
  points(cards):
    says: >
      Add up the cards of your best suit: an ace is 11, a picture card 10, and any other card its number. Three of a
      rank are worth 30 and a half. Three aces, called fire, are worth 32.
    means: >
      if triple(cards) then (if cards has ace then 32 else 30)
      else highest(sum(group's pips) for group in grouped(cards, suit))
  my-points(player): points(player's hand)
  strength(player): "[player's my-points, if triple(player's hand) then 1 else 0]"

setup:
  deal:
    says: Deal three cards to everyone who is still in, and a spare hand of three.
    do: |
      shuffle stock
      for each p in active: move 3 from stock to p's hand
      move 3 from stock to spare
      ask dealer to first-choice
questions:
  first-choice: {answers: [keep, switch], prompt: "Keep your hand, or switch to the spare one unseen?"}

moves:
  keep:
    says: The dealer keeps their hand, and the spare one is laid face up on the table.
    do: move spare to table
    tells: "{player} keeps the hand."
  switch:
    says: Or the dealer lays their hand face up on the table, and takes the spare one.
    do: |
      move player's hand to table
      move spare to player's hand
    tells: "{player} switches to the spare hand."
  swap:
    says: Swap one of your cards for one on the table.
    choose:
      card: {from: player's hand, asks: "Which card do you give?"}
      wanted: {from: table, asks: "Which card do you take?"}
    do: |
      move card to table
      move wanted to player's hand
    tells: "{player} gives {card} for {wanted}."
  swap-all:
    says: Or swap all three.
    do: swap player's hand with table
    tells: "{player} swaps all three cards."
  pass: {says: Or do nothing., tells: "{player} passes."}
  knock:
    says: Or knock, keeping your cards. Everyone else has one more turn, and then the deal ends.
    require:
      first-to-knock: {says: Only one player knocks., rule: knocker is nobody, else: "{knocker} has knocked already."}
    do: set knocker to player
    tells: "{player} knocks."

triggers:
  thirty-one:
    says: The deal ends at once when someone has 31 or fire, from the moment that the dealer has chosen.
    when: [first-choice is settled, after swap, after swap-all]
    if: highest(active's my-points) >= 31
    do: end round because "someone has 31 or fire"
  turn-done:
    says: A turn is one move. After a knock, the deal ends when the turn would come back to the knocker.
    when: after any move except keep, switch
    do: |
      end round because "everyone has had a turn since {knocker} knocked" if player's neighbour is knocker
      set passes to (if move is pass then passes + 1 else 0)
      end turn
  all-pass:
    says: When everyone has passed in a row, the table gets three new cards. If the stock has too few, the deal ends.
    when: after pass
    if: passes + 1 is count(active)
    do: |
      end round because "everyone has passed, and the stock is spent" if count(stock) < 3
      say "Everyone has passed, so the table gets new cards."
      move table to spent
      move 3 from stock to table
      set passes to 0

scoring:
  worst-hand:
    says: The hands are shown, and all who have the fewest points lose a life. Against fire, everyone else loses one.
    do: |
      for each p in active:
        show p's hand to everyone
        if triple(p's hand) and p's my-points is 30: say "{p} has 30 and a half."
        else: say "{p} has {p's my-points}."
      if active's my-points has 32: lose-a-life(every p in active where p's my-points < 32)
      else: lose-a-life(active with lowest strength)

hints:
  keep-a-fair-hand: {says: Keep a hand of 17 or more., move: keep, worth: if player's my-points >= 17 then 1 else -1}
  better-card:
    says: Swap for the most points.
    move: swap
    worth: 2 * (points((player's hand without card) + [wanted]) - player's my-points) - 1
  better-hand: {move: swap-all, worth: 2 * (points(table) - player's my-points) - 1}
  knock-when-safe: {says: Knock on 25 or more., move: knock, worth: if player's my-points >= 25 then 4 else -1}
theme:
  zones: {table: {layout: row}, spare: {layout: hidden}, spent: {layout: hidden}}
  variables: {my-points: points, knocker: knocked}
  moves: {swap-all: swap all}
