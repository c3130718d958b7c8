format: 1
title: Golf
about: Six-card Golf. Swap the face-down cards in front of you for low ones, and pair them up. The lowest score wins.
goal: "Have the lowest score {if target: when someone reaches {target}}{unless target: after one deal}."
family: Showdown
age: 7
players: {min: 2, max: 4}
include: standard-deck

options:
  target: {default: 50, min: 0, says: The match ends when someone has this many points. 0 plays one deal.}

zones:
  stock: {visible: nobody, starts-with: deck}
  discard: {visible: top}
  hand: {each: player, visible: owner, says: The card that you have just drawn.}
  spot:
    each: [player, 1..6]
    visible: nobody
    says: Your six cards, in two rows of three. Not even you may look at those that lie face down.
variables:
  restocked: false
  from-discard: {start: false, lasts: turn}

terms:
  points(card):
    says: A king is 0 points, an ace 1, a 2 is minus 2, 3 to 10 are their number, and a jack or a queen is 10.
    means: >
      if card is 2 then -2 else if card is ace then 1 else if card is in [jack, queen] then 10 else number(card's rank)
  column(pile as zone): owner(pile)'s spot(place(pile)) + pile's partner
  partner(pile as zone): owner(pile)'s spot((place(pile) + 2) mod 6 + 1)
  cost(cards):
    says: Two cards of one rank in a column cancel out, and count 0. Other cards count their points.
    means: if count(cards) is 2 and count(distinct(cards' rank)) is 1 then 0 else sum(cards' points)
  guess(cards): cost(cards) + 5 * (2 - count(cards))
  gain(card, pile as zone): guess(pile's column with face-up) - guess([card] + (pile's partner with face-up))

setup:
  deal:
    says: Deal six cards each, face down, and turn one up to start the discard. The first turn moves left each deal.
    do: |
      shuffle stock
      deal 1 from stock to each spot
      move 1 from stock to discard
      give turn to next(first(players), round - 1)
phases:
  peeking: Everyone turns up two of their cards.
  playing: On your turn, draw or take a card, and then swap it in or throw it away.

moves:
  flip:
    says: Turn up one of your cards.
    during: peeking
    choose: {card: {from: player's spot with face-down, unseen: true}}
    do: |
      turn card face up
      end turn if count(player's spot with face-up) is 2
      begin playing if count(players' spot with face-up) is 2 * count(players)
    tells: "{player} turns up a card."
  draw:
    says: Draw the top card of the stock.
    during: playing
    require: &one-card
      one-card: {says: You get one card a turn., rule: player's hand is empty, else: You have a card already.}
    do: move 1 from stock to player's hand
    tells: "{player} draws {moved}."
  take:
    says: Take the top card of the discard.
    during: playing
    choose: {card: "top(discard, 1)"}
    require: *one-card
    do: |
      move card to player's hand
      set from-discard to true
    tells: "{player} takes {card}."
  swap:
    says: Put your new card face up in place of one of your six, and discard that one. You may not look at it first.
    during: playing
    choose: {card: player's hand, pile: {from: all(player's spot), asks: "In place of which card?"}}
    do: |
      move pile to discard
      move card to pile face up
      end turn
    tells: "{player} swaps in {card}."
  throw:
    says: Discard your new card.
    during: playing
    choose: {card: player's hand}
    require:
      drawn: {says: It must have come from the stock., rule: not from-discard, else: A card that you took must be used.}
    do: |
      move card to discard
      end turn
    tells: "{player} throws away {card}."

triggers:
  restock:
    says: When the stock runs out, the discard but for its top card is shuffled to make a new one.
    when: stock runs out
    do: |
      move discard without top(discard) to stock
      shuffle stock
      set restocked to true
  holed-out:
    says: The deal ends as soon as one player's six cards are all face up. Everyone then turns up the rest.
    when: after swap
    if: player's spot has only face-up
    do: |
      turn players' spot with face-down face up
      end round because "{player} turned up all six cards"
scoring:
  count-up:
    says: Everyone scores their three columns.
    do: |
      for each p in players:
        for each n in numbers(1, 3): add cost(p's spot(n) + p's spot(n + 3)) to p's score for "column {n}"
endings:
  target-reached:
    says: When someone reaches the target, the lowest total wins. Equal totals share.
    if: target is 0 or highest(players' score) >= target
    winners: players with lowest score
    because: the highest score is {highest(players' score)}, and {players with lowest score} kept lowest with {lowest(players' score)}
standing: 0 - player's score - sum(guess(pile's column with face-up) for pile in all(player's spot)) / 2

hints:
  bargain:
    says: Take the discard if it saves you points.
    move: take
    worth: 2 * highest(gain(card, pile) for pile in all(player's spot)) - 3
  improve:
    says: Put a card where it saves most, counting 5 for a card that you cannot see.
    move: swap
    worth: 2 * gain(card, pile) + (if pile has face-down then 1 else -1)
  finish:
    says: Once the stock has been gone through, no better cards will come, so turn up the rest.
    move: swap
    if: restocked and pile has face-down
    worth: 12
theme:
  zones: {spot: {name: cards, layout: grid, columns: 3}, hand: {layout: stack}}
