format: 1
title: Pitch
about: Auction Pitch for partners. Bid for the right to choose trumps, then win High, Low, Jack and Game.
goal: "Make your bid with High, Low, Jack and Game.{if target: First to {target} wins.}"
family: Trick-taking
age: 10
players: 4
teams: 2
include: tricks

options: {target: 7}
replace:
  terms.cards-each: 6
  terms.points:
    says: Towards Game, a 10 counts 10, an ace 4, a king 3, a queen 2 and a jack 1.
    means: if card is 10 then 10 else if card's rank > 10 then card's height - 9 else 0
  setup.deal.says: Shuffle, and deal six cards each. The rest are not used.
  moves.play.require.follow-suit:
    says: If you hold the suit that was led, play that suit or a trump.
    rule: leading or card is led-suit or card's trump or not player's can-follow
    else: You must follow {led-suit}, or play a trump.
  endings.target-reached:
    says: >
      {if target: The first side to reach {target} wins; the pitcher's, if both do.}
      {unless target: After one deal, the higher score wins.}
    if: highest(players' score) >= target
    winners: if target > 0 and pitcher's score >= target then pitcher's team else players with highest score
    because: the best score is {highest(players' score)}
add: {moves.play.during: playing}

variables:
  pitcher: {type: player, says: The highest bidder.}
  high-bid: {start: 0}
terms:
  high: {says: The highest trump that was dealt., means: first(players' won with trumps with highest rank)}
  low: {says: The lowest trump that was dealt., means: first(players' won with trumps with lowest rank)}
  taken(player): sum(player's won's points)
  earned(player):
    says: >
      A point each for taking High, Low and the jack of trumps (Jack), and one for taking more card points than the
      other side (Game). Nobody gets a Jack that was not dealt, or a Game that is tied.
    means: >
      count(player's won with high) + count(player's won with low) + count(player's won with trumps with jack)
      + (if player's taken > next(player)'s taken then 1 else 0)
  promise(cards, suit): sum(highest([2, c's height - 7]) for c in cards with suit)
  best-promise(player): highest(promise(player's hand, s) for s in all(suit))
phases:
  bidding: Each player bids or passes once, the dealer last.
  playing: Six tricks are played.

moves:
  bid:
    says: Promise that your side will win 2, 3 or 4 of the four points. Each bid must be higher than the last.
    during: bidding
    choose: {number: "numbers(highest([2, high-bid + 1]), 4)"}
    do: |
      set high-bid to number
      set pitcher to player
      end turn
    tells: "{player} bids {number}."
  pass:
    says: Make no bid.
    during: bidding
    require:
      stuck:
        says: If nobody else has bid, the dealer must.
        rule: player is not dealer or high-bid > 0
        else: Nobody has bid, so the dealer must.
    do: end turn
    tells: "{player} passes."
triggers:
  bidding-ends:
    says: The highest bidder is the pitcher, and leads first.
    when: [after bid, after pass]
    if: player is dealer
    do: |
      begin playing
      give turn to pitcher
  pitch:
    says: The suit of the first card led is trumps.
    when: after play
    if: trumps is nothing
    do: |
      set trumps to card's suit
      say trumps-are
scoring:
  four-points:
    says: Each side scores 1 each for High, Low, Jack and Game. Bidders who fall short lose their bid instead.
    do: |
      for each p in players:
        if p is in pitcher's team and p's earned < high-bid: subtract high-bid from p's score for "bidding {high-bid} and making {p's earned}"
        else: add p's earned to p's score for "{p's earned} of the four points"
endings:
  set-too-far:
    says: "{if target: A side that falls to minus {target} loses.}"
    if: lowest(players' score) <= 0 - target
    winners: players with highest score
    because: "{players with lowest score} fell to {lowest(players' score)}"

hints:
  bid-on-a-good-suit:
    says: Bid only on a long suit with high cards, and not against your partner.
    move: bid
    worth: 2 * player's best-promise - 8 * number - (if pitcher is in player's team then 7 else 1)
  pitch-your-best:
    says: Lead the top card of your best suit.
    move: play
    if: trumps is nothing
    worth: 200 * promise(player's hand, card's suit) + 5 * card's height
theme:
  variables: {pitcher: pitcher, high-bid: bid, taken: Game}
