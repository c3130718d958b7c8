format: 1
title: Goofspiel
about: Bid for each diamond with a card of your own suit, all at once and in secret. Win the most points in diamonds.
goal: Win the most points in diamonds.
family: Betting
age: 7
players: {min: 2, max: 3, usual: 2}
include: low-ace-deck

options:
  carry_over: {default: false, says: Whether a prize that is tied for goes with the next one.}

zones:
  box: {visible: nobody, starts-with: deck}
  stock: {visible: nobody, says: The prizes to come.}
  prize: {visible: everyone}
  hand: {each: player, visible: owner}
  sealed: {each: player, visible: owner, says: "Your bid, until all have bid."}
  spent: {each: player, visible: everyone, says: The bids that you have made.}

terms:
  value(card):
    says: An ace is 1, a jack 11, a queen 12 and a king 13. Any other card is its number.
    means: place(card's rank)
  latest-bid(player): top(player's spent)'s value

setup:
  deal:
    says: Everyone takes a whole suit. The diamonds are shuffled to be the prizes, and the first is turned up.
    do: |
      move box with diamonds to stock
      shuffle stock
      for each p in players: move box with first(box)'s suit to p's hand
      move 1 from stock to prize

moves:
  bid:
    says: Lay a card face down as your bid for the prize. Everyone bids at the same time.
    who: anyone
    secret: true
    choose: {card: player's hand}
    require:
      one-bid: {says: You bid once for each prize., rule: player's sealed is empty, else: You have made your bid.}
    do: move card to player's sealed
    tells: "{player} bids {card}."

triggers:
  sold:
    says: >
      When all have bid, the bids are shown and spent. The highest scores the prize's value, and the next prize is
      turned up. If the highest bids are equal, {unless carry_over: nobody gets the prize.}{if carry_over: the prize
      stays and goes with the next one.}
    when: after bid
    if: count(players' sealed) is count(players)
    do: |
      for each p in players:
        move p's sealed to p's spent
        say "{p}'s bid is {top(p's spent)}."
      let best be players with highest latest-bid
      if count(best) is 1:
        add sum(prize's value) to best's score for "the highest bid"
      else: say "The highest bids are equal."
      move prize to box if count(best) is 1 or not carry_over
      move 1 from stock to prize

endings:
  all-sold:
    says: When the hands are spent, the highest score wins. Equal scores share.
    when: after bid
    if: (players' hand + players' sealed) is empty
    winners: players with highest score
    because: every prize has been bid for, and the highest score wins

hints:
  a-fair-price:
    says: Bid what the prize is worth, or a little more.
    move: bid
    worth: 0 - highest([0, sum(prize's value) - card's value, card's value - sum(prize's value) - 1])
theme:
  zones: {box: {layout: hidden}, prize: {layout: row}, sealed: sealed bid, spent: {name: bids made, layout: stack}}
