format: 1
title: Bathtub Regatta
about: Race a bathtub down the river. Sail by the higher die, or take the lower and a card that bends the rules.
goal: Be the first to reach {course}.
family: Racing
age: 7
players: {min: 2, max: 5}
include: dice-race/cards.csv

options:
  course: {default: 40, min: 10, max: 200, says: The length of the race.}
  stagger: {default: 2, min: 0, max: 5, says: How much further along each player starts than the one before.}
zones:
  stock: {visible: nobody, starts-with: deck}
  discard: {visible: top}
  sky: {visible: everyone, in-play: true, says: It holds for everyone.}
  hand: {each: player, visible: owner}
  tub: {each: player, visible: everyone, in-play: true, says: "Your gear, which works while it lies here."}
variables:
  die: {roll: 1..6, each: 1..2}
  distance: {start: 0, each: player}
  has-played: {start: false, lasts: turn}
terms:  # Cards add to the first three.
  speed(player): {says: How much further than the die you sail. It is 0 without cards., means: 0}
  drag(player): {says: How far a whirlpool drags you back. It is 3 without cards., means: 3}
  bump(player): {says: How far you push back a tub that you land on. It is 2 without cards., means: 2}
  leaders: players with highest distance
  next-whirlpool(player): 6 - player's distance mod 6
events:
  rolled(player): The dice have been rolled.
steps:
  draw(player): {says: Take the top card of the stock., do: move 1 from stock to player's hand}
  throw-dice(player):
    says: Roll both dice.
    do: |
      roll die
      announce rolled(player)
  push-back(player, spaces as number):
    says: A tub that is pushed back stops at the start.
    do: subtract lowest([spaces, player's distance]) from player's distance for "a push"

setup:
  deal:
    says: Deal two cards each. The first player starts at 0, and each other {stagger} further than the one before.
    do: |
      shuffle stock
      deal 2 from stock to each hand
      for each p in others(first(players)): set p's distance to previous(p)'s distance + stagger
moves:
  play:
    says: >
      Before you sail, you may play a card. A trick acts once. Weather takes the place of the last weather. Gear goes
      in your tub, which holds two: for a third, throw one out.
    choose: {card: player's hand}
    require:
      one-card: {says: You play one card a turn at most., rule: not has-played, else: You have played a card. Now sail.}
    do: |
      set has-played to true
      move sky to discard if card is weather
      if card is gear and count(player's tub) is 2:
        choose old from player's tub asking "Your tub is full. What do you throw out?"
        move old to discard
      move card to (if card is gear then player's tub else if card is weather then sky else discard)
    tells: "{player} plays {card}."
  sail:
    says: >
      Sail as far as one of the dice shows, plus your speed, and at least 1. Draw a card unless the other die is lower.
      Every sixth space before the finish is a whirlpool, which drags you back. Then you bump any tub where you stop.
    choose: {pips: {from: distinct(die), asks: "Sail by which die? The lower one earns a card."}}
    do: |
      add highest([1, pips + player's speed]) to player's distance for "sailing"
      draw(player) if pips is lowest(die)
      if player's distance mod 6 is 0 and player's distance < course:
        subtract player's drag from player's distance for "a whirlpool"
      for each rival in others(player): push-back(rival, player's bump) if rival's distance is player's distance
      end turn
    tells: "{player} takes the {pips}."
triggers:
  roll-up: {says: Your turn starts with a roll of both dice., when: turn starts, do: throw-dice(player)}
  reshuffle:
    says: When the stock runs out, the discard is shuffled to make a new one.
    when: stock runs out
    do: |
      move discard to stock
      shuffle stock
endings:
  finish:
    says: The first tub to reach {course} wins.
    when: [after play, after sail]
    if: highest(players' distance) >= course
    winners: leaders
    because: "{leaders} reached the finish first"
standing: player's distance
theme:
  back: dice-race/back.svg
  zones: {sky: weather}
  variables: {die: die, distance: {track: course}, next-whirlpool: whirlpool in}
