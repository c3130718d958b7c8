format: 1
title: Crazy Eights
about: Match the top card by suit or rank, and be the first with no cards left. Eights are wild.
goal: Be the first with no cards left.
family: Shedding
age: 5
players: {min: 2, max: 7}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  discard: {visible: everyone}
  hand: {each: player, visible: owner}
variables:
  suit-in-force: {type: suit, says: "The suit of the top card, or the one named with an eight."}
  passes: {start: 0, says: How many players have passed in a row.}

terms:
  hand-size(player): count(player's hand)

setup:
  deal:
    says: Deal 5 cards each, or 7 when two play.
    do: |
      shuffle stock
      deal (if count(players) is 2 then 7 else 5) from stock to each hand
  turn-up-starter:
    says: Turn up a starter. An eight is shuffled back. The first seat begins.
    do: |
      while top(stock) is 8: shuffle stock
      move 1 from stock to discard
      set suit-in-force to top(discard)'s suit

moves:
  play:
    says: Play a card. With an eight, name any suit.
    choose:
      card: player's hand
      named: {from: all(suit), if: card is 8}
    require:
      matches:
        says: It must match the top card in suit or rank. An eight goes on any card.
        rule: card is 8 or card is suit-in-force or card is top(discard)'s rank
        else: Play {suit-in-force}, a card of the same rank as {top(discard)}, or any eight.
    do: |
      move card to discard
      set suit-in-force to (if card is 8 then named else card's suit)
      say new-suit if card is 8
      set passes to 0
      end turn
    tells: "{player} plays {card}."
  draw:
    says: If you cannot play, draw one card at a time until you can.
    require:
      cannot-play:
        says: You may not draw while you have a card to play.
        rule: player cannot play
        else: You have a card to play.
      cards-left:
        says: The stock is never refilled.
        rule: stock is not empty
        else: The stock is empty.
    do: move 1 from stock to player's hand
    tells: "{player} draws {moved}."
  pass:
    says: Let your turn go by.
    require:
      last-resort:
        says: You may pass only when you can neither play nor draw.
        rule: stock is empty and player cannot play
        else: You may pass only when you can neither play nor draw.
    do: |
      add 1 to passes
      end turn
    tells: "{player} passes."

endings:
  going-out:
    says: The first to play their last card wins.
    when: after play
    if: player's hand is empty
    winners: player
    because: "{player} played the last card in hand"
  blocked:
    says: When everyone has passed in a row, the game is blocked, and those with the fewest cards win.
    when: after pass
    if: passes is count(players)
    winners: players with lowest hand-size
    because: nobody can play, so the fewest cards win
standing: 0 - player's hand-size

texts:
  new-suit: The suit is now {named}.
hints:
  keep-eights:
    says: Keep an eight until you need it, and then name your longest suit.
    move: play
    if: card is 8
    worth: count(player's hand with named without 8) - 20
  long-suit:
    says: Play from your longest suit.
    move: play
    if: card is not 8
    worth: count(player's hand with card's suit without 8)
theme:
  zones: {discard: {layout: stack}}
  variables: {suit-in-force: suit}
