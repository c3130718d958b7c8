format: 1
title: Planted Card
about: Roll for points. A high roll also brings a card, so winners hold more cards, and dearer ones, whatever these do.
players: {min: 2, max: 4}
options:
  bought: {default: false, says: Cards are bought from a market instead of being dealt.}
  bonus: {default: 0, min: 0, says: What card 7 is worth more than the others.}
  head-start: {default: 0, min: 0, says: Points that the first player has from the start.}
cards:
  ware: {each: {number: 1..30}, id: "c{number}", has: {cost: 3 + number mod 4}}
  die: {each: {side: 1..6}, id: "d{side}", copies: 8, has: {pips: side}}
zones:
  stock: {visible: nobody, starts-with: deck}
  cup: {visible: nobody}
  rolled: {visible: everyone}
  market: {visible: everyone}
  hand: {each: player, visible: everyone}
variables:
  coins: {start: 0, lasts: turn}
terms:
  value(card): if card is c7 then 10 + bonus else 10
setup:
  lay-out: |
    move every card in deck where card is die to cup
    shuffle cup
    shuffle stock
    move 5 from stock to market if bought
    add head-start to first(players)'s score
moves:
  roll:
    require: coins is 0
    do: |
      move 1 from cup to rolled
      set coins to top(rolled)'s pips
      add 10 * coins to player's score
      move 1 from stock to player's hand if coins >= 3 and not bought
      end turn if player cannot buy
  buy:
    choose: {card: market}
    require: card's cost <= coins
    do: |
      move card to player's hand
      move 1 from stock to market
      end turn
triggers:
  cards-count:
    when: turn starts
    if: count(rolled) is 6 * count(players)
    do: |
      for each holder in players:
        add sum(value(card) for card in holder's hand) to holder's score
      end game won by players with highest score
