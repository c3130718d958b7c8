format: 1
title: Spades
about: Partners say how many tricks they will take, with spades always trumps. Too few cost dearly, and so do too many.
goal: "Take the tricks that you bid, and few more.{if target: First to {target} wins.}"
family: Trick-taking
age: 10
players: 4
teams: 2
include: tricks

options:
  target: 500
  floor: {default: 200, min: 1, says: A side that falls this far below 0 loses.}
replace:
  endings.target-reached.says: "The higher score wins{if target:, once it reaches {target}}{unless target: after one deal}. A tie plays on."
  endings.target-reached.if: target is 0 or (highest(players' score) >= target and count(distinct(players' score)) > 1)
add:
  moves.play.during: playing
  moves.play.require.spades-are-broken:
    says: Lead a spade only after one has been played, or if you have nothing else.
    rule: not leading or card is not spades or players' won has spades or player's hand has only spades
    else: Spades cannot be led until one has been played.
remove: [theme.variables.trumps, theme.variables.tricks, texts.trumps-are]

variables:
  promised: {start: 0, each: player, says: The tricks that you have bid.}
  nil: {start: false, each: player, says: Whether you have bid to take no trick.}
  taken: {start: 0, each: player, says: The tricks that you have taken yourself.}
  bags: {start: 0, each: team, lasts: match, says: The tricks that your side has taken beyond its bids.}
terms:
  contract(player): {says: The bids of two partners are added together., means: sum(player's team's promised)}
  spare(player): player's tricks - player's contract
  sides: "[first(players), next(first(players))]"
  likely(cards): >
    (10 * count(cards with ace) + 7 * count(cards with king) + 3 * count(cards with queen)
    + 3 * count(cards with spades with [queen, jack]) + 8 * highest([0, count(cards with spades) - 3]) + 4) / 10
  ducking(player): player's nil and player's taken is 0
phases:
  bidding: Each player bids once, the dealer last.
  playing: Thirteen tricks are played. The player after the dealer leads.
setup:
  spades: {says: Spades are always trumps., do: set trumps to spades}

moves:
  bid:
    says: Say how many tricks you will take. With your partner's bid it may come to 13 at most.
    during: bidding
    choose: {number: {from: "numbers(1, 13 - player's contract)", asks: "How many tricks will you take?"}}
    do: set player's promised to number
    tells: "{player} bids {number}."
  bid-nil:
    says: Say that you will take no trick at all.
    typed-as: nil
    during: bidding
    do: set player's nil to true
    tells: "{player} bids nil."
triggers:
  next-bidder:
    says: When the dealer has bid, the tricks begin.
    when: [after bid, after bid-nil]
    do: |
      begin playing if player is dealer
      end turn
  own-tricks: {says: Each player keeps count of their own tricks., when: trick-taken, do: add 1 to taker's taken}
scoring:
  contracts:
    says: A side that takes its bids scores 10 for each trick bid. If it falls short, it loses as much.
    do: |
      for each p in sides:
        if p's spare >= 0: add 10 * p's contract to p's team's score for "making a bid of {p's contract}"
        else: subtract 10 * p's contract from p's team's score for "falling short of a bid of {p's contract}"
  bags:
    says: Each trick beyond the bids is a bag, and scores 1. Bags add up from deal to deal, and every tenth costs 100.
    do: |
      for each p in every side in sides where side's spare > 0:
        add p's spare to p's team's score for "bags"
        add p's spare to p's bags
        while p's bags >= 10:
          subtract 10 from p's bags
          subtract 100 from p's team's score for "the tenth bag"
  nils:
    says: A nil scores 100 if its bidder took no trick, and otherwise costs 100. Their tricks still count for the side.
    do: |
      for each p in every bidder in players where bidder's nil:
        if p's taken is 0: add 100 to p's team's score for "a nil by {p}"
        else: subtract 100 from p's team's score for "a failed nil by {p}"
endings:
  too-far-down:
    says: A side that falls to minus {floor} loses.
    if: lowest(players' score) <= 0 - floor and count(distinct(players' score)) > 1
    winners: players with highest score
    because: "{players with lowest score} fell to {lowest(players' score)}"

hints:
  bid-your-winners:
    says: Bid your aces, most of your kings, and your spades beyond the third.
    move: bid
    worth: 0 - (number - likely(player's hand)) * (number - likely(player's hand))
  nil-with-nothing:
    says: Bid nil with no high cards and few spades.
    move: bid-nil
    worth: if likely(player's hand) is 0 and highest((player's hand with spades)'s height) < 9 then 1 else -200
  keep-your-nil:
    says: With a nil to keep, play your highest card that loses, or else your lowest.
    move: play
    if: player's ducking
    worth: if not leading and card's power < best-card's power then 900 + 3 * card's height else 0 - 200 * card's height
theme:
  variables: {promised: bid, nil: nil, taken: tricks, bags: bags}
  moves: {bid-nil: nil}
