format: 1
title: Signals
players: {min: 2, max: 5}
teams: 1
attributes: {colour: [red, yellow, green, blue, white], rank: 1..5}
cards: {lamp: {each: {colour: all, rank: all}, copies: 2}}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: others}
  row: {each: colour, visible: top}
  discard: {visible: everyone}
variables:
  may-be: {each: card, narrows: colour}
setup:
  deal: |
    shuffle stock
    deal 4 from stock to each hand
moves:
  drop:
    choose: {card: {from: player's hand, unseen: true}}
    do: |
      move card to discard
      move 1 from stock to player's hand
      end turn
  tell:
    choose: {other: others(player), named: all(colour)}
    do: |
      for each card in other's hand:
        if card is named: set card's may-be to [named]
        else: remove named from card's may-be
      end turn
endings: {out: {when: after drop, if: stock is empty, winners: players}}
theme:
  values: {red: {colour: red}, yellow: {colour: yellow}, green: {colour: green}, blue: {colour: blue}, white: {colour: white}}
