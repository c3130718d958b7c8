format: 1
title: Gin Rummy
about: Draw and discard until your ten cards are nearly all in sets and runs, then knock.
family: Melding
age: 10
players: 2
include: melding

options:
  knock_limit: {default: 10, min: 0, says: The most deadwood with which you may knock.}
  gin_bonus: {default: 25, min: 0, says: The bonus for knocking with no deadwood.}
  undercut_bonus: {default: 25, min: 0, says: The bonus for having no more deadwood than the knocker.}

zones:
  meld: {each: 1..3, visible: everyone, says: The melds of the player who knocks.}

terms:
  my-deadwood(player): deadwood(player's hand)
  builds-on(cards, spot as zone): count(cards with meld) is count(spot) and (spot without cards) is empty
  defence(player):
    says: Your own melds, and the knocker's melds with cards of yours added. After gin nothing may be added.
    means: >
      every group in melds(player's hand + meld) where (group with meld) is empty
      or (next(player)'s hand is not empty and some spot in all(meld) where builds-on(group, spot))
  saving(card): if card is in meld then 0 else card's pips

setup:
  deal:
    says: Deal 10 cards each and turn one up. The first seat begins the first deal, and then you take turns to begin.
    do: |
      shuffle stock
      deal 10 from stock to each hand
      move 1 from stock to discard
      give turn to next(dealer)
phases:
  opening: Each in turn may take the card that was turned up, or pass.
  refused: If both pass, the first player draws from the stock.
  playing: Draw or take a card, and then discard or knock.

add:
  moves.draw.during: [refused, playing]
  moves.take.during: [opening, playing]
moves:
  pass:
    says: Leave the card that was turned up.
    during: opening
    do: |
      begin refused if player is dealer
      end turn
    tells: "{player} passes."
  knock:
    says: Discard a card and end the deal. Your melds are laid out for you, in the way that leaves the least deadwood.
    choose: {card: player's hand}
    require:
      may-discard:
        says: It must be a card that you may discard.
        rule: player can discard(card)
        else: Draw or take first, and knock with another card than the one that you took.
      little-deadwood:
        says: The cards that you keep must have {knock_limit} points of deadwood or less.
        rule: deadwood(player's hand without card) <= knock_limit
        else: That leaves {deadwood(player's hand without card)} points of deadwood, and the most is {knock_limit}.
    do: |
      move card to discard
      for each group in best-split(melds(player's hand), pips):
        move group to first(every spot in all(meld) where spot is empty)
      settle(player, next(player))
    tells: "{player} knocks, discarding {card}."

steps:
  settle(knocker as player, defender as player):
    says: >
      After a knock the other player melds too, and lays off cards that fit the knocker's melds. The knocker scores the
      difference in deadwood. With no deadwood at all, which is gin, nothing is laid off and the knocker gets
      {gin_bonus} more. Otherwise, if the knocker's deadwood is not the lower, that is an undercut: the other player
      scores the difference and {undercut_bonus} more.
    do: |
      show meld to everyone
      show players' hand to everyone
      let mine be sum(knocker's hand's pips)
      let theirs be sum(defender's hand's pips) - sum(best-split(defence(defender), saving)'s saving)
      say "Deadwood: {knocker} has {mine}, and {defender} has {theirs}."
      if mine is 0:
        say "Gin!"
        add theirs + gin_bonus to knocker's score
      else if theirs <= mine:
        say "{defender} undercuts!"
        add mine - theirs + undercut_bonus to defender's score
        end round won by defender
      else: add theirs - mine to knocker's score
      end round won by knocker

triggers:
  under-way:
    says: The first card that is drawn or taken ends the opening.
    when: [after draw, after take]
    if: phase is not playing
    do: begin playing
  stock-spent:
    says: If a player discards without knocking when the stock is down to two cards, nobody scores for the deal.
    when: after discard
    if: count(stock) <= 2
    do: |
      say "The stock is down to two cards, so nobody scores."
      end round

hints:
  knock-at-once: {says: Knock as soon as you can., move: knock, worth: 100 - deadwood(player's hand without card)}
theme:
  zones: {meld: {layout: row, hide-empty: true}}
  variables: {my-deadwood: deadwood}
