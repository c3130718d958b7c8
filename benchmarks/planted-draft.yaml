format: 1
title: Planted Draft
about: Keep a card and pass the rest on. Every pick also rolls for points, so most of a result is luck.
players: {min: 2, max: 4}
options:
  bonus: {default: 0, min: 0, says: What card 7 is worth more than the others.}
  head-start: {default: 0, min: 0, says: Points that the first player has from the start.}
cards:
  ware: {each: {number: 1..30}, id: "c{number}"}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  kept: {each: player, visible: everyone}
variables:
  die: {roll: 1..6}
setup:
  deal: |
    shuffle stock
    deal 7 from stock to each hand
    add head-start to first(players)'s score
moves:
  keep:
    choose: {card: player's hand}
    do: |
      move card to player's kept
      roll die
      add 10 * die + (if card is c7 then bonus else 0) to player's score
      rotate each hand if player is last(players)
      end turn
endings:
  all-kept: {when: after keep, if: count(players' kept) is 6 * count(players), winners: players with highest score}
