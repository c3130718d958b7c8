format: 1
title: Scopa
about: Capture cards from the table by matching them or adding them up. Italy's game, with diamonds for coins.
goal: "Capture the most cards, diamonds and 7s.{if target: First to {target} wins.}"
family: Fishing
age: 8
players: {min: 2, max: 4, usual: 2}
include: forty-deck

options:
  target: {default: 11, min: 0, says: The match ends when a side leads with this many points. 0 plays one deal.}

zones:
  stock: {visible: nobody, starts-with: deck}
  table: {visible: everyone}
  hand: {each: player, visible: owner}
  won: {each: team, visible: everyone, says: The cards that your side has captured.}
variables:
  last-taker: {type: player}

terms:
  value(card):
    says: An ace is 1, a jack 8, a queen 9 and a king 10. Any other card is its number.
    means: if card is ace then 1 else place(card's rank) + 1
  catches(card):
    says: What a card can take, which is one card of its value or, if there is none, several that add up to it.
    means: >
      if table has card's rank then subsets(table with card's rank, 1)
      else every group in subsets(every c in table where c's value < card's value)
      where sum(group's value) is card's value
  prime(card): >
    if card is ace then 16 else if card's value > 7 then 10
    else if card's value > 5 then 3 * card's value else 10 + card's value
  primiera(player):
    says: >
      Add up your best card in each suit. A 7 counts 21, a 6 is 18, an ace 16, a 5 is 15, a 4 is 14, a 3 is 13, a 2 is
      12 and a picture card 10. Without all four suits you have no primiera.
    means: >
      if count(grouped(player's won, suit)) < 4 then 0
      else sum(highest(group's prime) for group in grouped(player's won, suit))
  card-count(player): count(player's won)
  diamond-count(player): count(player's won with diamonds)
  appeal(card): 2 + (if card is diamonds then 2 else 0) + (if card is 7D then 12 else if card is 7 then 4 else 0)
  one-side(group as players): (group without first(group)'s team) is empty

steps:
  award(best as players): add 1 to best's score for "the best primiera" if one-side(best)

setup:
  partners:
    says: Four play as two sides, with partners opposite. Two or three play each for themselves.
    do: |
      if count(players) is 4:
        for each p in top(players, 2): team up [p, next(p, 2)]
  deal:
    says: >
      Deal three cards each, and four face up to the table. A deal that would put three kings there is shuffled again.
      The first seat begins the first deal, the second seat the next, and so on.
    do: |
      shuffle stock
      while count(top(stock, 4) with king) >= 3: shuffle stock
      move 4 from stock to table
      deal 3 from stock to each hand
      give turn to next(first(players), round - 1)

moves:
  capture:
    says: >
      Play a card and take one of the same value from the table, or several that add up to it. If a single card
      matches, you may not take several. Your card and those taken go to your side's pile.
    choose:
      card: {from: player's hand, asks: Choose a card to play.}
      cards: {from: catches(card), asks: "Which cards do you take?"}
    do: |
      move cards + [card] to player's won
      set last-taker to player
      end turn
    tells: "{player} takes {cards} with {card}."
  trail:
    says: Or play a card face up to the table.
    choose: {card: player's hand}
    require:
      takes-nothing:
        says: A card that can capture must do so, though you may play another that cannot.
        rule: catches(card) is empty
        else: "{card} can capture, so it must."
    do: |
      move card to table
      end turn
    tells: "{player} lays {card} on the table."

triggers:
  scopa:
    says: Clearing the table is a scopa and scores 1, but not with the last card of the deal.
    when: after capture
    if: table is empty and (stock + players' hand) is not empty
    do: |
      say "Scopa!"
      add 1 to player's team's score for "clearing the table"
  hands-played:
    says: When the hands are empty, deal three more each. With no stock left, the last to capture takes the table.
    when: after any move
    if: players' hand is empty
    do: |
      if stock is empty:
        move table to last-taker's won if last-taker is not nobody
        end round because "all the cards have been played"
      deal 3 from stock to each hand

scoring:
  most-cards:
    says: The most cards score 1, unless tied.
    if: one-side(players with highest card-count)
    do: add 1 to (players with highest card-count)'s score for "the most cards"
  most-diamonds:
    says: The most diamonds score 1, unless tied.
    if: one-side(players with highest diamond-count)
    do: add 1 to (players with highest diamond-count)'s score for "the most diamonds"
  settebello:
    says: The 7 of diamonds scores 1.
    do: |
      for each p in players: add 1 to p's score for "the 7 of diamonds" if p's won has 7D
  best-primiera: {says: "The best primiera scores 1, unless tied.", do: award(players with highest primiera)}
endings:
  target-reached:
    says: >
      {if target: After a deal, a side that has {target} points and more than any other wins.}
      {unless target: After one deal the highest score wins.}
    if: target is 0 or (highest(players' score) >= target and one-side(players with highest score))
    winners: players with highest score
    because: "{players with highest score} came out on top with {highest(players' score)}"

hints:
  take-the-best:
    says: Take many cards, above all diamonds and 7s, and clear the table if you can.
    move: capture
    worth: sum(cards' appeal) + card's appeal + (if count(cards) is count(table) then 15 else 0)
  leave-no-sweep:
    says: Do not leave a table that one card could clear.
    move: capture
    if: count(cards) < count(table) and sum(table's value) - card's value <= 10
    worth: -5
  trail-safely:
    says: Trail a card that is worth little, and that takes the table past 10.
    move: trail
    worth: 0 - card's appeal - (if sum(table's value) + card's value <= 10 then 5 else 0)
theme:
  zones: {table: {layout: row}, won: {name: cards won, layout: stack}}
