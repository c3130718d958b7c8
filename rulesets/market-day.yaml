format: 1
title: Market Day
about: Start with a few pennies, buy animals, food and tools for your own deck, and have the most stars when the fair ends.
goal: Have the most stars after {days} days.
family: Deck-building
age: 8
players: {min: 2, max: 4, usual: 3}
include: market-day/cards.csv  # Every card, with its cost, text, effect and picture.

options:
  days: {default: 10, min: 1, max: 12, says: "How many turns each player has."}
  hand_size: {default: 4, min: 1, max: 8, says: How many cards you draw for a turn.}
  stands: {default: 5, min: 1, max: 8, says: How many cards are for sale at a time.}

zones:
  wagon: {visible: nobody, starts-with: deck, says: The cards that are yet to come to market.}
  market: {visible: everyone, says: The cards for sale.}
  stall: {visible: everyone, says: The cards played in this turn.}
  box: {visible: nobody, says: Cards that are out of the game.}
  pile: {each: player, visible: nobody, says: Your own deck.}
  hand: {each: player, visible: owner}
  basket: {each: player, visible: top, says: What you have bought or played since your last shuffle.}
variables:
  coins: {start: 0, each: player, says: You keep what you do not spend.}
  day: {start: 1}

terms:
  scraps: {means: "stall with [penny, turnip]", says: The pennies and turnips on the stall.}
  days-left: days - day
steps:
  draw(player):
    says: Take the top card of your pile into your hand.
    do: move 1 from player's pile to player's hand
  pinch(player):
    says: The richest of the others gives you a coin, if they have one. In a tie, it is whoever plays sooner.
    do: |
      let victim be first(others(player) with highest coins)
      if victim's coins > 0:
        subtract 1 from victim's coins
        add 1 to player's coins
        say pinched
  lay-pennies(player):
    says: The pennies in your hand play themselves.
    do: |
      for each coin in player's hand with penny: make player play(coin)

setup:
  deal:
    says: >
      Everyone shuffles 6 pennies and 2 turnips into a pile of their own, and draws {hand_size} cards.
      Spare pennies and turnips go back in the box.
    do: |
      for each p in players:
        repeat 6 times: move penny from wagon to p's pile
        repeat 2 times: move turnip from wagon to p's pile
        shuffle p's pile
        move hand_size from p's pile to p's hand
      move wagon with [penny, turnip] to box
  open-the-market:
    says: Shuffle the other cards into the wagon, and lay {stands} of them out as the market.
    do: |
      shuffle wagon
      move stands from wagon to market

questions:
  feed: {answers: [eat, spare], prompt: "Feed the goat? What it eats leaves your deck for good."}
moves:
  play:
    says: Play the cards in your hand onto the stall, in any order, and do what each one says.
    choose: {card: {from: player's hand, asks: Play your cards in any order.}}
    do: move card to stall
    tells: "{player} plays {card}."
  buy:
    says: Then buy one card from the market. Pay its cost, score its stars, and put it in your basket.
    choose: {card: {from: market, asks: "Buy one card, or save your coins."}}
    require:
      played-all: &played-all
        says: Play all your cards first.
        rule: player's hand is empty
        else: Play all your cards first.
      can-pay:
        says: You need as many coins as it costs.
        rule: card's cost <= player's coins
        else: "{card} costs {card's cost}, and you have {player's coins}."
    do: |
      subtract card's cost from player's coins
      add card's stars to player's score for "cards bought"
      move card to player's basket
      end turn
    tells: "{player} buys {card}."
  save:
    says: Or buy nothing, and save your coins. The card that has been longest in the market goes under the wagon.
    require: {played-all: *played-all}
    do: |
      move first(market) under wagon if market is not empty
      end turn
    tells: "{player} saves up."
  eat:
    says: The goat eats a penny or a turnip from the stall, which leaves the game. You keep any coin that it gave.
    choose: {card: scraps}
    do: move card to box
    tells: "{player}'s goat eats {card}."
  spare:
    says: Or the goat goes hungry.
    tells: "{player}'s goat goes hungry."

triggers:
  open-up:
    says: Your pennies play themselves when your turn starts.
    when: turn starts
    do: lay-pennies(player)
  drawn-pennies:
    says: So do those that you draw during it.
    when: after play
    if: card is not penny
    do: lay-pennies(player)
  pack-up:
    says: When your turn ends, clear the stall into your basket, draw {hand_size} cards, and fill the market up to {stands}.
    when: turn ends
    do: |
      move stall under player's basket
      move hand_size from player's pile to player's hand
      move stands - count(market) from wagon to market
  reshuffle:
    says: When you must draw and your pile is empty, shuffle your basket to make a new pile.
    when: pile runs out
    do: |
      move player's basket to player's pile
      shuffle player's pile
  nightfall:
    says: A day is over when everyone has had a turn. The fair lasts {days} days.
    when: turn ends
    if: player is last(players)
    do: |
      end round if day is days
      add 1 to day
      say last-day if day is days

scoring:
  savings:
    says: At the end, every 3 coins that you have left are worth a star.
    do: |
      for each p in players: add p's coins / 3 to p's score for "coins saved"
endings:
  most-stars:
    says: The most stars win. A tie goes to the player with more coins, and then to whoever plays later.
    winners: last((players with highest score) with highest coins)
    because: the fair is over, and the most stars win

texts:
  pinched: The magpie takes a coin from {victim}.
  last-day: This is the last day of the fair.

hints:
  draw-first:
    says: Play animals and cards that draw first, and cards that count others last.
    move: play
    worth: >
      if card is in [hen, horse, apple, windmill] then 4 else if card is in [scales, oven] then 0
      else if card is in [cheese, turnip, pig] then 1 else 2
  invest-early:
    says: Early on, buy what earns each time that you play it. Late in the fair, buy stars.
    move: buy
    worth: 8 * card's stars + (card's cost - card's stars) * days-left - 3 * card's cost + 4
  thin-the-deck:
    says: Let the goat eat turnips, and pennies while the fair is young.
    move: eat
    worth: if card is turnip then 2 else days-left - 2

theme:
  back: market-day/back.svg
  zones:
    wagon: {layout: hidden}
    box: {layout: hidden}
    stall: {layout: stack}
    basket: {layout: stack}
  variables: {coins: coins, day: day}
  moves: {save: save up, eat: feed the goat, spare: feed it nothing}
