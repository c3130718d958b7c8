format: 1
title: Rummy
about: Lay down sets and runs, add to those on the table, and be the first with no cards left.
goal: "Meld your cards, and be the first with none left.{if target: First to {target} wins.}"
family: Melding
age: 7
players: {min: 2, max: 6, usual: 3}
include: melding

zones:
  table: {each: 1..17, visible: everyone, says: "The melds on the table, which anyone may add to."}
variables:
  held: {start: 0, lasts: turn}
  restocked: {start: false}

terms:
  hand-size: if count(players) is 2 then 10 else if count(players) <= 4 then 7 else 6
  in-use: every spot in all(table) where spot is not empty
  fits(card, spot as zone): some group in melds(spot + [card]) where count(group) > count(spot)

setup:
  deal:
    says: >
      Deal 10 cards each to two players, 7 to three or four, and 6 to more. Turn one up to start the discard pile.
      The first seat begins the first deal, the second seat the next, and so on.
    do: |
      shuffle stock
      deal hand-size from stock to each hand
      move 1 from stock to discard
      give turn to next(dealer)

moves:
  meld:
    says: Before you discard, you may lay down as many melds as you like.
    choose: {cards: melds(player's hand)}
    require: &draw-first
      draw-first: {says: Draw or take a card first., rule: drawn, else: Draw or take a card first.}
    do: move cards to first(every spot in all(table) where spot is empty)
    tells: "{player} melds {cards}."
  lay-off:
    says: You may also add cards, one by one, to anyone's melds. You need not have melded yourself.
    choose: {card: player's hand, spot: in-use}
    require:
      <<: *draw-first
      still-a-meld:
        says: With your card it must still be a set or a run.
        rule: fits(card, spot)
        else: "{card} does not fit that meld."
    do: |
      let longer be sorted(spot + [card], rank)
      move longer to spot
    tells: "{player} lays off {card}."

triggers:
  count-the-hand:
    says: Your cards are counted as your turn starts, in case you go out all at once.
    when: turn starts
    do: set held to count(player's hand)
  going-out:
    says: Whoever has no cards left wins the deal. You need not end with a discard.
    when: [after meld, after lay-off, after discard]
    if: player's hand is empty
    do: end round won by player because "{player} got rid of every card"
  new-stock:
    says: >
      If the stock is empty after a discard, the discards but for the top one are shuffled into a new stock.
      The second time, the deal ends and nobody scores.
    when: after discard
    if: stock is empty
    do: |
      end round because "the stock has run out again, so nobody scores" if restocked
      move discard without card to stock
      shuffle stock
      set restocked to true

scoring:
  cards-left:
    says: The winner scores the pips of all the cards that the others still hold, melds included.
    if: winner is not nobody
    do: |
      for each p in others(winner): show p's hand to everyone
      add sum(players' hand's pips) to winner's score for "the cards in the other hands"
  going-rummy:
    says: A winner who got rid of a whole hand in one turn has gone rummy, and scores that much again.
    if: winner is not nobody and held is hand-size
    do: add sum(players' hand's pips) to winner's score for "going rummy"

hints:
  take-to-lay-off:
    says: Take a discard that you can lay off.
    move: take
    if: some spot in in-use where fits(top(discard), spot)
    worth: 3
  meld-at-once:
    says: Lay down your best melds as soon as you can.
    move: meld
    worth: 200 + count(cards) - deadwood(player's hand without cards)
  lay-off-next: {says: Then lay off what you can., move: lay-off, worth: 50}
theme:
  zones: {table: {layout: row, hide-empty: true}}
  moves: {lay-off: lay off}
