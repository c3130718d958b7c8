format: 1
title: Oh Hell
about: Say exactly how many tricks you will take. The hands shrink with every deal, and someone is always wrong.
goal: Take just what you bid. The best score after {hand_size} deals wins.
family: Trick-taking
age: 9
players: {min: 3, max: 7}
include: tricks

options:
  hand_size: {default: 7, min: 1, max: 17, says: Cards each in the first deal. Every later deal has one fewer.}
require:
  enough-cards:
    says: The first deal must leave a card to turn up.
    rule: count(players) * hand_size < count(deck)
    else: "{count(deck)} cards cannot give {count(players)} players {hand_size} each and leave one for trumps."
replace:
  terms.cards-each: hand_size + 1 - round
  setup.deal.says: Shuffle. Deal {hand_size} each in the first deal, and one fewer in each deal after it.
add: {moves.play.during: playing}
remove: [options.target, endings.target-reached]

zones:
  upcard: {visible: everyone, says: The card that shows trumps.}
variables:
  promised: {start: 0, each: player, says: The tricks that you have bid.}
terms:
  wants-more(player): player's tricks is not player's promised
  likely(cards): >
    (sum(if c's trump then 30 + 5 * c's height else if c is ace then 70 else if c is king then 35 else 0 for c in cards)
    * 4 / count(players) + 50) / 100
phases:
  bidding: Each player bids once, the dealer last.
  playing: The player after the dealer leads to the first trick.
setup:
  trumps:
    says: Turn up the next card. Its suit is trumps.
    do: |
      move 1 from stock to upcard
      set trumps to top(upcard)'s suit
      say trumps-are

moves:
  bid:
    says: Say exactly how many tricks you will take. It may be none.
    during: bidding
    choose: {number: {from: "numbers(0, cards-each)", asks: "How many tricks will you take?"}}
    require:
      someone-fails:
        says: The dealer may not make the bids add up to the number of tricks.
        rule: player is not dealer or sum(players' promised) + number is not cards-each
        else: The dealer may not bid {number}, as everyone could then be right.
    do: |
      set player's promised to number
      begin playing if player is dealer
      end turn
    tells: "{player} bids {number}."
scoring:
  tricks:
    says: Each trick scores 1.
    do: |
      for each p in players: add p's tricks to p's score for "tricks"
  exact-bid:
    says: Taking exactly what you bid scores 10 more.
    do: |
      for each p in players: add 10 to p's score for "an exact bid" if p's tricks is p's promised
endings:
  last-deal:
    says: After the deal of one card each, the highest score wins.
    if: cards-each is 1
    winners: players with highest score
    because: the last deal is over, and the highest score wins

hints:
  bid-your-winners:
    says: Bid your trumps and aces, the fewer the fuller the table.
    move: bid
    worth: 0 - (number - likely(player's hand)) * (number - likely(player's hand))
  stop-at-your-bid:
    says: Once you have your bid, play your highest card that loses, or else your lowest.
    move: play
    if: not player's wants-more
    worth: if not leading and card's power < best-card's power then 900 + 3 * card's cost else 0 - 200 * card's cost
theme:
  variables: {promised: bid}
