format: 1
part: What the rummy games share. A turn is a draw and a discard, and cards are collected into sets and runs.
include: low-ace-deck

options:
  target: {default: 100, min: 0, says: The match ends when someone has this many points. 0 plays one deal.}
  most_deals: {default: 12, min: 1, says: The match ends after this many deals at the latest.}

zones:
  stock: {visible: nobody, starts-with: deck}
  discard: {visible: top}
  hand: {each: player, visible: owner}
variables:
  drawn: {start: false, lasts: turn}
  taken: {type: card, lasts: turn}

terms:
  melds(cards):
    says: >
      A meld is a set, which is three or four cards of one rank, or a run, which is three or more in a row of one suit.
      Aces are low, so ace, 2, 3 is a run and queen, king, ace is not.
    means: sets(cards, rank, 3) + runs(cards, rank, 3, suit)
  is-meld(cards): some group in melds(cards) where count(group) is count(cards)
  deadwood(cards):
    says: The points of the cards that are left over when the rest are melded in the best way. A card serves one meld.
    means: sum(cards' pips) - sum(best-split(melds(cards), pips)'s pips)
  near(card, cards): >
    count(every c in cards without card
    where c is card's rank or (c is card's suit and place(c's rank) - place(card's rank) is in [-1, 1]))
  dealer: next(last(players), round - 1)

moves:
  draw:
    says: Begin your turn by drawing the top card of the stock.
    require: &one-card
      one-card: {says: You draw or take one card a turn., rule: not drawn, else: You already have your card.}
    do: |
      move 1 from stock to player's hand
      set drawn to true
    tells: "{player} draws {moved}."
  take:
    says: Or begin it by taking the top card of the discard pile.
    require: *one-card
    do: |
      say "It is {top(discard)}."
      set taken to top(discard)
      move taken to player's hand
      set drawn to true
    tells: "{player} takes the discard."
  discard:
    says: End your turn by putting a card face up on the discard pile.
    choose: {card: player's hand}
    require:
      draw-first: {says: Draw or take a card first., rule: drawn, else: Draw or take a card first.}
      not-straight-back:
        says: A card that you have just taken may not go straight back, unless you hold no other.
        rule: card is not taken or count(player's hand) is 1
        else: You have just taken that card, so it cannot go straight back.
    do: |
      move card to discard
      end turn
    tells: "{player} discards {card}."

endings:
  target-reached:
    says: >
      {if target: When someone has {target} points, or after {most_deals} deals, the highest score wins.}
      {unless target: After one deal the highest score wins.}
    if: highest(players' score) >= target or round is most_deals
    winners: players with highest score
    because: "{players with highest score} came out on top with {highest(players' score)}, after deal {round} of at most {most_deals}"

hints:
  take-what-melds:
    says: Take the discard only if it goes into a meld.
    move: take
    worth: if deadwood(player's hand + [top(discard)]) < deadwood(player's hand) then 1 else -1
  least-deadwood:
    says: Discard so as to leave the least deadwood, but keep cards that are near a meld.
    move: discard
    worth: 0 - deadwood(player's hand without card) - 3 * near(card, player's hand)
theme:
  zones: {discard: discard pile, hand: {groups: is-meld}}
