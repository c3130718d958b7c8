format: 1
title: Melds
players: 4
teams: 2
include: standard-deck
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  meld: {each: 1..12, visible: everyone}
  won: {each: team, visible: team}
variables: {melds-made: 0, stake: {each: team, start: 0}}
setup:
  deal: |
    shuffle stock
    deal 10 from stock to each hand
moves:
  meld:
    choose: {cards: {from: player's hand, count: 2..4}}
    require: {alike: "count(cards with first(cards)'s suit) is count(cards)", room: melds-made < 12}
    do: |
      add 1 to melds-made
      move cards to meld(melds-made)
      end turn
  extend:
    choose: {card: player's hand, target: all(meld)}
    require: {begun: target is not empty}
    do: |
      move card to target
      end turn
  bank:
    secret: false
    choose: {card: player's hand, amount: {from: "numbers(5, 60)", asks: Name your stake.}}
    do: |
      move card to player's team's won
      add amount to player's team's stake
      end turn
scoring:
  stakes:
    says: A team scores its stakes.
    do: |
      for each p in players:
        show p's hand to everyone
        add p's team's stake to p's score
triggers: {out: {when: turn ends, if: player's hand is empty, do: end round}}
endings: {enough: {if: round is 2, winners: players with highest score}}
theme: {zones: {meld: {hide-empty: true}}, variables: {stake: stake}}
