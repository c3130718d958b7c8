format: 1
title: Cribbage
about: Score for fifteens, pairs and runs, first as the cards are played and then in your hand. Six cards, two players.
goal: "Score for fifteens, pairs and runs.{if target: First to {target} wins.}"
family: Melding
age: 10
players: 2
include: low-ace-deck
options:
  target: {default: 121, min: 0, says: The first to have this many points wins. 0 plays one deal.}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  crib: {visible: nobody, says: "A second hand, which the dealer scores."}
  starter: {visible: everyone, says: A fifth card for both hands and the crib.}
  row: {visible: everyone, says: The cards played since the total was last at 0.}
  spent: {visible: everyone, says: The cards played before that.}
variables: {laid: {type: cards, each: player}}
terms:
  dealer: {says: Whoever has the crib in this deal., means: "next(last(players), round - 1)"}
  total: {says: The pips of the cards in the row., means: sum(row's pips)}
  fifteens(cards): every group in subsets(cards) where sum(group's pips) is 15
  pairs(cards): every group in sets(cards, rank, 2) where count(group) is 2
  length(cards): count(cards)
  longest-runs(cards): runs(cards, rank, 3) with highest length
  combined(cards): 2 * count(fifteens(cards) + pairs(cards)) + sum(longest-runs(cards)'s length)
  suited(cards): count(cards with first(cards)'s suit)
  flush-size(cards, card): if suited(cards) < 4 then 0 else suited(cards + [card])
  nob(cards, card): count(cards with jack with card's suit)
  show-points(cards, card):
    says: >
      With the starter, four cards score 2 for each group that makes 15, 2 for each pair, and 1 a card for each longest
      run of three or more in any suits. The jack of the starter's suit scores 1. Four of one suit are a flush for 4,
      or 5 with the starter.
    means: combined(cards + [card]) + flush-size(cards, card) + nob(cards, card)
  alike(cards): count(every n in numbers(1, count(cards)) where top(cards, n) has only top(cards)'s rank)
  in-a-row(cards): highest(every n in numbers(3, count(cards)) where runs(top(cards, n), rank, n) is not empty)
events: {counted: The scores are looked at.}
steps:
  count-up(player, cards, card, least-flush as number): |
    let lost be if flush-size(cards, card) < least-flush then flush-size(cards, card) else 0
    for each group in fifteens(cards + [card]): say "Fifteen for 2: {group}."
    for each group in pairs(cards + [card]): say "A pair for 2: {group}."
    for each group in longest-runs(cards + [card]): say "A run for {count(group)}: {group}."
    say "A flush for {flush-size(cards, card)}." if flush-size(cards, card) >= least-flush
    say "The jack of the starter's suit for 1." if nob(cards, card) is 1
    add show-points(cards, card) - lost to player's score for "{cards} with {card}"
    announce counted
setup:
  deal:
    says: Deal six cards each. The second seat deals first, and then you take turns to deal.
    do: |
      shuffle stock
      deal 6 from stock to each hand
phases:
  discarding: Both players give two cards to the crib.
  pegging: The dealer's opponent leads, and you play in turn. When nobody can, the next player starts a new row.
turns:
  skip:
    go: {says: A player who cannot play is passed over., rule: no c in player's hand where total + c's pips <= 31}

moves:
  discard:
    says: Put two cards face down in the crib.
    during: discarding
    who: anyone
    secret: true
    choose: {cards: {from: player's hand, count: 2, asks: "Choose two cards for {dealer}'s crib."}}
    require: {once: {says: You do so once., rule: count(player's hand) > 4, else: You have given your two cards.}}
    do: move cards to crib
    tells: "{player} puts {moved} in the crib."
  play:
    says: Play a card to the row.
    during: pegging
    choose: {card: player's hand}
    require: {thirty-one: {says: The total may not pass 31., rule: total + card's pips <= 31, else: That passes 31.}}
    do: |
      move card to row
      add card to player's laid
      end turn
    tells: "{player} plays {card}."
triggers:
  cut:
    says: When the crib is full, the starter is turned up. If it is a jack, the dealer scores 2.
    when: after discard
    if: count(crib) is 4
    do: |
      move 1 from stock to starter
      add 2 to dealer's score for "a jack as the starter" if starter has jack
      begin pegging
      give turn to next(dealer)
  total-made:
    says: Making the total 15 or 31 scores 2.
    when: after play
    if: total is in [15, 31]
    do: add 2 to player's score for "making {total}"
  pair:
    says: The second card of a rank in a row scores 2, the third 6 and the fourth 12.
    when: after play
    if: alike(row) > 1
    do: |
      if alike(row) is 2: add 2 to player's score for "a pair"
      else: add alike(row) * (alike(row) - 1) to player's score for "{alike(row)} of a kind"
  run:
    says: If the last three or more cards make a run, in any order, you score 1 for each.
    when: after play
    if: in-a-row(row) > 0
    do: add in-a-row(row) to player's score for "a run of {in-a-row(row)}"
  last-card:
    says: When nobody can play, the last card scores 1 unless it made 31.
    when: after play
    if: active is empty
    do: |
      add 1 to player's score for "the last card (a go)" if total < 31
      announce counted
      move row to spent
      say "Nobody can play, so the total starts again at 0." if players' hand is not empty
      end round because "all eight cards are played" if players' hand is empty
scoring:
  hands:
    says: When all eight cards are played, each hand scores its show points, the dealer's last.
    do: |
      show starter to everyone
      for each p in [next(dealer), dealer]:
        move p's laid to p's hand
        show p's hand to everyone
        count-up(p, p's hand, top(starter), 4)
  crib:
    says: Then the dealer scores the crib's show points, but there a flush needs all five cards.
    do: |
      show crib to everyone
      count-up(dealer, crib, top(starter), 5)
endings:
  pegged-out:
    says: The first to have {target} points wins at once, even in the middle of a deal.
    when: [after any move, counted]
    if: target > 0 and highest(players' score) >= target
    winners: players with highest score
    because: "{players with highest score} reached {target}"
  one-deal:
    says: After one deal the higher score wins.
    if: target is 0
    winners: players with highest score
    because: the deal is over, and the higher score wins
hints:
  keep-points:
    says: Keep the cards that score, and give points only to your own crib.
    move: discard
    worth: combined(player's hand without cards) + (if player is dealer then combined(cards) else 0 - combined(cards))
  peg-points:
    says: Score if you can, and do not leave the count at 5 or 21.
    move: play
    worth: >
      2 * count([15, 31] with total + card's pips) - count([5, 21] with total + card's pips)
      + 2 * alike(row + [card]) + in-a-row(row + [card])
theme:
  zones: {stock: {layout: hidden}, spent: {layout: stack}, row: {layout: row}}
  variables: {total: total, dealer: dealer, score: {track: target}}
