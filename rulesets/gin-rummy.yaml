format: 1
title: Gin Rummy
about: Draw and discard until your ten cards are nearly all in sets and runs, then knock.
goal: "Knock with {knock_limit} or less of deadwood.{if target: First to {target} wins.}"
family: Melding
age: 10
players: 2
include: melding

options:
  knock_limit: {default: 10, min: 0, says: The most deadwood with which you may knock.}
  gin_bonus: {default: 25, min: 0, says: The bonus for knocking with no deadwood.}
  undercut_bonus: {default: 25, min: 0, says: The bonus for having no more deadwood than the knocker.}

zones:
  table: {each: 1..3, visible: everyone, says: The melds of the player who knocks.}
variables:
  knocker: {type: player}

terms:
  my-deadwood(player): deadwood(player's hand)
  defender: next(knocker)
  knocked: knocker is not nobody
  gin: {says: A knock with no deadwood., means: knocked and knocker's hand is empty}
  builds-on(cards, spot as zone): count(cards with table) is count(spot) and (spot without cards) is empty
  defences: >
    every group in melds(defender's hand + table)
    where (group with table) is empty or (not gin and some spot in all(table) where builds-on(group, spot))
  saving(card): if card is in table then 0 else card's pips
  left-over:
    says: The other player's deadwood after a knock, which is the cards that can be neither melded nor laid off.
    means: defender's hand without distinct(group for group in best-split(defences, saving))
  margin: sum(left-over's pips) - sum(knocker's hand's pips)
  undercut: {says: A knock that fails., means: knocked and not gin and margin <= 0}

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
  declined: If both pass, the first player draws from the stock.
  playing: Draw or take a card, and then discard or knock.

add:
  moves.draw.during: [declined, playing]
  moves.take.during: [opening, playing]
replace:
  moves.draw.says: Begin your turn by drawing the top card of the stock.
  moves.take.says: Or begin it by taking the top card of the discard pile.
moves:
  pass:
    says: Leave the card that was turned up.
    during: opening
    do: |
      begin declined if player is dealer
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
        move group to first(every spot in all(table) where spot is empty)
      set knocker to player
      if undercut: end round won by defender because "{knocker} knocked without having less deadwood"
      else if gin: end round won by knocker because "{knocker} went gin"
      else: end round won by knocker because "{knocker} knocked with less deadwood"
    tells: "{player} knocks, discarding {card}."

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
    do: end round because "the stock is down to two cards, so nobody scores"

scoring:
  showdown:
    says: >
      After a knock the other player melds too, and lays off any cards that fit the knocker's melds. This is done for
      you, in the best way. Then the two players' deadwood is compared.
    if: knocked
    do: |
      show table to everyone
      for each p in players: show p's hand to everyone
      say "Deadwood: {knocker} has {sum(knocker's hand's pips)}, and {defender} has {sum(left-over's pips)}."
      say "{defender} is left with {left-over}." if left-over is not empty
  knock:
    says: A knocker who has less deadwood scores the difference.
    if: knocked and not gin and margin > 0
    do: add margin to knocker's score for "the difference in deadwood"
  gin:
    says: After gin nothing may be laid off, and the knocker scores the difference plus {gin_bonus}.
    if: gin
    do: add margin + gin_bonus to knocker's score for "gin ({gin_bonus}) and deadwood"
  undercut:
    says: A knocker with neither gin nor less is undercut, and the other scores the difference plus {undercut_bonus}.
    if: undercut
    do: add undercut_bonus - margin to defender's score for "undercut ({undercut_bonus}) and deadwood"

hints:
  knock-at-once: {says: Knock as soon as you can., move: knock, worth: 100 - deadwood(player's hand without card)}
theme:
  zones: {table: {layout: row, hide-empty: true}}
  variables: {my-deadwood: deadwood}
