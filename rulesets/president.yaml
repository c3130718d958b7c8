format: 1
title: President
about: Get rid of your cards by beating singles, pairs and bigger sets. First out is President; last out pays for it.
goal: "Go out first for 2 points, or second for 1.{if target: First to {target} wins.}"
family: Shedding
age: 8
players: {min: 3, max: 7}
include: standard-deck

options:
  target: {default: 5, min: 0, says: The score that ends the match. 0 plays one deal.}
replace:
  attributes.rank: {3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: T, jack: J, queen: Q, king: K, ace: A, 2: 2}
  cards.standard.each: {rank: all, suit: all}  # Hands are then sorted by rank.
  cards.standard.says: The usual deck. The 3s are lowest, and the 2s are highest, above the aces. Suits do not matter.

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  table: {visible: everyone, says: The cards to beat.}
  discard: {visible: everyone, says: Cards that have been played.}
variables:
  finished: {type: players, says: "Those who are out of cards, in the order in which they went out."}
  to-beat: {type: player}
  president: {type: player, lasts: match, says: Whoever went out first in the last deal.}
  scum: {type: player, lasts: match, says: Whoever was left with cards in the last deal.}
terms:
  height(cards): place(first(cards)'s rank)
turns:
  skip:
    gone-out: {says: Players who have gone out are passed over., rule: player is in finished}

setup:
  deal:
    says: Deal all the cards; some players may get one more. The President leads, or in the first deal the first seat.
    do: |
      shuffle stock
      give turn to president if president is not nobody
      deal all from stock to each hand starting with current-player
  tribute:
    says: After the first deal, the Scum gives their highest card to the President, who gives back any card.
    do: |
      if scum is not nobody:
        say "{scum} gives their highest card to {president}."
        move first(scum's hand with highest rank) to president's hand
        ask president to which-card
questions:
  which-card: {says: The exchange before a deal., answers: give, prompt: Give any card back to the Scum.}

moves:
  play:
    says: Play one card, or several of one rank.
    choose:
      cards: sets(player's hand, rank, 1)
    require:
      same-number:
        says: Unless you lead to an empty table, play as many cards as are on the table.
        rule: table is empty or count(cards) is count(table)
        else: You must play as many cards as are on the table, which is {count(table)}.
      higher:
        says: They must be of a higher rank.
        rule: table is empty or cards' height > table's height
        else: You must play higher than {top(table)'s rank}.
    do: |
      move table to discard
      move cards to table
      set to-beat to player
      end turn
    tells: "{player} plays {cards}."
  pass:
    says: Play nothing, even if you could. You may play again when your turn comes round.
    require:
      must-lead: {says: The leader may not pass., rule: table is not empty, else: You must lead.}
    do: end turn
    tells: "{player} passes."
  give:
    says: As President, give a card back to the Scum.
    secret: true
    choose: {card: player's hand}
    do: move card to scum's hand
    tells: "{player} gives back {card}."
triggers:
  all-passed:
    says: >
      When all the others have passed, the table is cleared and whoever played last leads.
      If they have gone out, the next player leads.
    when: after pass
    if: first(every p in others(player) + [player] where p is in active or p is to-beat) is to-beat
    do: move table to discard
  going-out:
    says: Play your last card and you are out. The deal ends when only one player has cards.
    when: after play
    if: player's hand is empty
    do: |
      add player to finished
      say "{player} is out."
      end round won by first(finished) because "{first(finished)} went out first, and {active} last" if count(active) is 1
scoring:
  places:
    says: The first player out scores 2 and is the next President. The second scores 1. The last is the Scum.
    do: |
      set president to winner
      set scum to first(active)
      add 2 to president's score for "going out first"
      add 1 to first(finished without president)'s score for "going out second"
endings:
  target-reached:
    says: "The highest score wins {if target: once it reaches {target}}{unless target: after one deal}."
    if: highest(players' score) >= target
    winners: players with highest score
    because: "{players with highest score} came out on top with {highest(players' score)}"
standing: 10 * player's score - count(player's hand)

hints:
  lowest-first: {says: Play your lowest cards., move: play, worth: 20 - cards' height}
  keep-sets-whole:
    says: Do not break up a set, unless it is a high one.
    move: play
    if: count(player's hand with first(cards)'s rank) > count(cards) and (table is empty or first(cards)'s rank < queen)
    worth: -20
  give-low:
    says: Give away a low card that is in no set.
    move: give
    worth: 0 - place(card's rank) - 4 * count(player's hand with card's rank)
theme:
  zones: {stock: {layout: hidden}, table: {layout: row}, discard: {layout: stack}}
  variables: {president: President, scum: Scum, finished: out}
