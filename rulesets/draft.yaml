format: 1
title: Rock Pool
about: Keep one card and pass the rest on, until your pool is full of creatures that score well together.
goal: Have the most points after {tides} tides.
family: Drafting
age: 7
players: {min: 2, max: 6}
include: draft/cards.csv  # Each card's score is on its own row.

options:
  tides: {default: 3, min: 1, max: 9, says: How many rounds a game has.}
  hand_size: {default: 8, min: 2, max: 12, says: Cards dealt to each player for a tide.}
zones:
  sea: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  net: {each: player, visible: owner, says: "The card that you have picked, until everyone has."}
  pool: {each: player, visible: everyone, in-play: true, says: The cards that you have kept in this tide.}
terms:
  pool-worth(player): sum(player's pool's worth)

setup:
  deal:
    says: Shuffle all the cards, and deal {hand_size} each. Hands pass left in the first tide, right in the second, and so on.
    do: |
      shuffle sea
      deal hand_size from sea to each hand
      reverse direction if round mod 2 is 0
moves:
  keep:
    says: Pick a card from your hand, and lay it face down.
    who: anyone
    secret: true
    choose: {card: {from: player's hand, asks: "Keep one card. The rest pass on."}}
    require:
      once: {says: You pick one card from each hand., rule: player's net is empty, else: You have picked already.}
    do: move card to player's net
    tells: "{player} keeps {card}."
triggers:
  all-picked:
    says: When all have picked, the cards join their pools face up and the hands pass on. The tide ends when the hands are empty.
    when: after keep
    if: count(players' net) is count(players)
    do: |
      for each p in players: move p's net to p's pool
      rotate each hand
      end round because "the hands are empty, and every pool is scored" if players' hand is empty
scoring:
  pools:
    says: Each card in your pool scores what it says.
    do: |
      for each card in players' pool: add card's worth to owner(card)'s score for "{card}"
endings:
  last-tide:
    says: After {tides} tides the highest score wins. Equal scores share.
    if: round is tides
    winners: players with highest score
    because: the last tide is out, and the highest score wins
standing: player's score + (if players' hand is empty then 0 else player's pool-worth)
theme:
  back: draft/back.svg
  zones: {sea: {layout: hidden}}
  variables: {pool-worth: pool worth}
