format: 1
title: Planted Deck
about: Roll for points, and play a card of your own deck. A high roll draws another, so winners see more of theirs.
players: {min: 2, max: 4}
options:
  bonus: {default: 0, min: 0, says: What card 7 is worth more than the others.}
  head-start: {default: 0, min: 0, says: Points that the first player has from the start.}
cards:
  low: {each: {number: 1..15}, id: "c{number}"}
  high: {each: {number: 16..30}, id: "c{number}"}
decks:
  oak: {low: 1}
  elm: {high: 1}
zones:
  pile: {each: player, visible: nobody, starts-with: player's deck}
  hand: {each: player, visible: owner}
  played: {each: player, visible: everyone}
variables:
  die: {roll: 1..6}
setup:
  deal: |
    for each p in players:
      shuffle p's pile
      move 6 from p's pile to p's hand
    add head-start to first(players)'s score
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to player's played
      roll die
      add 10 * die + (if card is c7 then bonus else 0) to player's score
      move 1 from player's pile to player's hand if die >= 5
      end turn
endings:
  all-played: {when: after play, if: count(players' played) is 6 * count(players), winners: players with highest score}
