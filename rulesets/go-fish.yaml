format: 1
title: Go Fish
about: Ask the others for cards to make books of four. The most books win.
goal: Collect the most books of four.
family: Collecting
age: 4
players: {min: 2, max: 6}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  books: {each: player, visible: everyone, says: "Your finished sets of four, face up."}
variables:
  known: {type: ranks, each: player, says: The ranks that everyone can tell you hold because you asked for them.}

steps:
  lay-books(player):
    says: Four of a rank are laid down at once as a book, which scores 1.
    do: |
      for each rank in distinct(player's hand's rank):
        if count(player's hand with rank) is 4:
          say lays-book
          move player's hand with rank to player's books
          remove rank from player's known
          add 1 to player's score for "a book"
  refill-hand(player):
    says: An empty hand draws a card at once, while the stock lasts.
    do: |
      if player's hand is empty and stock is not empty:
        say refills
        move 1 from stock to player's hand
  hand-over(player, other as player, rank):
    says: A player who has the rank hands over every card of it, and the asker goes again.
    do: |
      say hands-over
      show other's hand with rank to everyone
      move other's hand with rank to player's hand
      remove rank from other's known
  go-fishing(player, other as player, rank):
    says: An asker who gets nothing draws a card. If it is that rank they show it and go again; if not, their turn ends.
    do: |
      if stock is empty: say has-none
      else: say go-fish
      if top(stock) is rank:
        say lucky-catch
        show top(stock) to everyone
      else:
        end turn
      move 1 from stock to player's hand

setup:
  deal:
    says: Deal 7 cards each, or 5 when four or more play. The first seat begins.
    do: |
      shuffle stock
      deal (if count(players) < 4 then 7 else 5) from stock to each hand
      for each player in players: lay-books(player)
turns:
  skip:
    no-cards: {says: "With no cards and no stock, you sit out.", rule: player's hand is empty}

moves:
  ask:
    says: >
      Ask another player for a rank. If they have any, you get them all and go again. If not, go fish:
      draw a card, and go again only if it is that rank. Lay down any four of a rank as a book.
    choose:
      other: {from: others(player), asks: "Whom do you ask?"}
      rank: {from: all(rank), asks: "What do you ask {other} for?"}
    require:
      holds-one:
        says: You must hold a card of that rank yourself.
        rule: player's hand has rank
        else: You have no {rank}s, so you cannot ask for them.
      has-cards:
        says: You cannot ask a player who has no cards.
        rule: other's hand is not empty
        else: "{other} has no cards left."
    do: |
      add rank to player's known if player's known has no rank
      if other's hand has rank: hand-over(player, other, rank)
      else: go-fishing(player, other, rank)
      lay-books(player)
      refill-hand(player)
      refill-hand(other)
      end turn if player's hand is empty
    tells: "{player} asks {other} for {rank}s."

endings:
  all-books-made:
    says: When all thirteen books are made, the most books win. Equal numbers share.
    when: after ask
    if: count(players' books) is count(deck)
    winners: players with highest score
    because: all the books are made, and the most books win

texts:
  hands-over: "{other} hands over the {rank}s."
  has-none: "{other} has no {rank}s, and the stock is empty."
  lucky-catch: "{player} catches one, and goes again."
  refills: "{player} has no cards, and draws one."
  go-fish: "{other} says: go fish!"
  lays-book: "{player} lays down a book of {rank}s."
hints:
  remember:
    says: Ask a player for a rank that they have asked for.
    move: ask
    if: other's known has rank
    worth: 10
  try-something-new:
    says: Or else try a rank that you have not asked for yet.
    move: ask
    if: player's known has no rank
    worth: 1
theme:
  zones: {books: {name: in books, layout: stack}}
