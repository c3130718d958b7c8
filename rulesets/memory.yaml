format: 1
title: Memory
about: Turn up two cards at a time, remember where they lie, and find the most pairs.
goal: Find the most pairs.
family: Memory
age: 4
players: {min: 1, max: 6, usual: 2}
include: standard-deck
replace:
  cards.standard.each.rank: [9, 10, jack, queen, king, ace]
  cards.standard.says: The 24 cards from 9 to ace, in four suits.

zones:
  stock: {visible: nobody, starts-with: deck}
  grid: {each: 1..24, visible: nobody, says: "Twenty-four places, each with one card face down."}
  pairs: {each: player, visible: everyone, says: The pairs that you have found.}

terms:
  showing: {says: The cards that lie face up., means: grid with face-up}
  is-red(card): card is in [hearts, diamonds]
  a-pair:
    says: A pair is two cards of the same rank and the same colour, such as the two red kings.
    means: count(distinct(showing's rank)) is 1 and first(showing)'s is-red is last(showing)'s is-red

setup:
  deal:
    says: Shuffle the cards and lay them all out, face down.
    do: |
      shuffle stock
      deal 1 from stock to each grid

moves:
  flip:
    says: Turn up a card for all to see. You turn up two on your turn.
    choose: {card: {from: grid, unseen: true, asks: "Turn up which card?"}}
    require:
      another-card:
        says: The second must be another card than the first.
        rule: card is face-down or count(showing) is 2
        else: You have just turned that one up.
    do: turn card face up
    tells: "{player} turns up a card."

triggers:
  hide-again:
    says: Cards that are no pair stay in sight until the next player starts, and are then turned down again.
    when: before flip
    if: count(showing) is 2
    do: turn showing face down
  found:
    says: If your two cards are a pair, you keep them, score 1 and go again.
    when: after flip
    if: count(showing) is 2 and a-pair
    do: |
      move showing to player's pairs
      add 1 to player's score for "a pair"
  missed:
    says: If they are not, your turn ends.
    when: after flip
    if: count(showing) is 2 and not a-pair
    do: end turn
endings:
  all-found:
    says: When all the pairs are found, whoever has the most wins. Equal numbers share.
    when: after flip
    if: grid is empty
    winners: players with highest score
    because: all the pairs are found, and the most pairs win

theme:
  zones: {stock: {layout: hidden}, grid: {layout: grid, columns: 6}, pairs: {name: cards in pairs, layout: stack}}
