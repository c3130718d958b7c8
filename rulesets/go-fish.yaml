format: 1
title: Go Fish
about: Ask the others for cards to make books of four. The most books win.
players: {min: 2, max: 6}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  books: {each: player, visible: everyone}
variables:
  known: {type: ranks, each: player}  # what everyone knows that a player holds

steps:
  tidy-hand(player):
    says: Four of a rank are laid down at once as a book, which scores 1. An empty hand draws a card.
    do: |
      for each rank in distinct(player's hand's rank):
        if count(player's hand with rank) is 4:
          move player's hand with rank to player's books
          remove rank from player's known
          say lays-book
          add 1 to player's score
      move 1 from stock to player's hand if player's hand is empty

setup:
  deal:
    says: Deal 7 cards each, or 5 when four or more play.
    do: |
      shuffle stock
      deal (if count(players) < 4 then 7 else 5) from stock to each hand
      for each player in players: tidy-hand(player)
turns:
  skip:
    no-cards: {says: "With no cards and no stock, you sit out.", rule: player's hand is empty}

moves:
  ask:
    says: >
      Ask a player for a rank that you hold. If they have any, you get them all and ask again. If not, go fish:
      draw a card, and ask again only if it is that rank.
    choose:
      other: every p in others(player) where p's hand is not empty
      rank: distinct(player's hand's rank)
    do: |
      add rank to player's known if player's known has no rank
      remove rank from other's known
      if other's hand has rank:
        say hands-over
        show other's hand with rank to everyone
        move other's hand with rank to player's hand
      else:
        say go-fish
        if top(stock) is rank: show top(stock) to everyone
        else: end turn
        move 1 from stock to player's hand
      tidy-hand(player)
      tidy-hand(other)
      end turn if player's hand is empty
    tells: "{player} asks {other}: any {rank}?"

endings:
  all-books-made:
    says: When all thirteen books are made, the most books win. Equal numbers share.
    when: after ask
    if: count(players' books) is count(deck)
    winners: players with highest score

texts:
  hands-over: "{other} hands some over."
  go-fish: "{other} says: go fish!"
  lays-book: "{player} lays down a book: {top(player's books)'s rank}."
hints:
  remember: {move: ask, if: other's known has rank, worth: 10}
theme:
  zones: {books: {layout: stack}}
