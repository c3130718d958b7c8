format: 1
title: Texas Hold'em
about: No-limit poker. Bet on the best five of your own two cards and five that everyone shares.
goal: Have the most chips after {deals} deals.
family: Betting
age: 12
players: {min: 2, max: 9}
include: [standard-deck, betting]

options:
  deals: {default: 10, min: 1, max: 1000, says: How many deals the match lasts at most.}
  stack: {default: 50, min: 2, max: 500, says: The chips that each player starts with.}
  small_blind: {default: 1, min: 1, max: 100, says: The big blind is twice this.}

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  board: {visible: everyone, says: The cards that everyone shares.}
variables:
  last-big-blind: {type: player, lasts: match, says: Whoever staked the latest big blind.}
  best: {type: cards, each: player, visible: everyone, says: Your best five cards at the showdown.}
  holds:
    each: player
    visible: everyone
    one-of: [high-card, one-pair, two-pair, three-of-a-kind, straight, flush, full-house, four-of-a-kind,
             straight-flush]

terms:
  bankroll: stack
  big-blind: 2 * small_blind
  spare: current-player's chips - current-player's owed
  sizes:
    says: A bet or raise is at least the big blind and at least the last raise of this round, or else all your chips.
    means: numbers(highest([1, lowest([full-raise, spare])]), spare)
  left-of(player): first(others(player) with still-in)
  height(card): place(card's rank) + 1
  size(cards): count(cards)
  order(cards): "[alike's height for alike in reversed(sorted(grouped(cards, rank), size))]"
  heights(cards): if order(cards) is [14, 5, 4, 3, 2] then [5, 4, 3, 2, 1] else order(cards)
  shape(cards): sorted(count(alike) for alike in grouped(cards, rank))
  connected(cards): first(cards' heights) - last(cards' heights) is 4
  suited(cards): cards has only first(cards)'s suit
  kind(cards):
    says: >
      From best to worst, the hands are: straight flush, four of a kind, full house (three of a kind and a pair), flush
      (five of one suit), straight (five in a row, with the ace high or low), three of a kind, two pair, one pair and
      high card.
    means: >
      if count(distinct(cards' rank)) is 5 then
        (if cards' connected then (if cards' suited then straight-flush else straight)
         else if cards' suited then flush else high-card)
      else if cards' shape is [1, 1, 1, 2] then one-pair else if cards' shape is [1, 2, 2] then two-pair
      else if cards' shape is [1, 1, 3] then three-of-a-kind
      else if cards' shape is [2, 3] then full-house else four-of-a-kind
  merit(cards):
    says: >
      Between hands of one kind, compare the ranks of the biggest sets first, and then the other cards from the highest
      down. Suits never break a tie.
    means: "[place(cards' kind)] + cards' heights"
  showable(cards): first(subsets(cards, 5) with highest merit)
  strength(cards): {says: Only the best five of your own and the shared cards count., means: merit(showable(cards))}
  power(player): if player's best is empty then [] else strength(player's best)
  promise(cards): >
    if board is empty then sum(cards' height) / 3 + (if count(cards' shape) is 1 then 5 else 0) - 5
    else if place(kind(showable(cards + board))) >= place(straight) then 6
    else sum(c's height / 7 + 2 for c in cards with board's rank) + (if count(cards' shape) is 1 then 3 else 0)

setup:
  deal:
    says: >
      The deal passes left, and each player gets two cards. A player with no chips left sits out. When only two are left,
      it is the big blind that passes left, so that nobody stakes it twice running.
    do: |
      for each p in players: set p's folded to p's chips is 0
      if dealer is nobody: set dealer to last(players)
      else if count(still-in) is 2 and last-big-blind is not nobody: set dealer to last-big-blind's left-of's left-of
      else: set dealer to dealer's left-of
      shuffle stock
      for each p in still-in: move 2 from stock to p's hand
  blinds:
    says: >
      The player on the dealer's left stakes the small blind, and the next the big blind, which counts as the first bet.
      With two players the dealer stakes the small blind. The player after the big blind opens the betting.
    do: |
      let small be if count(still-in) is 2 then dealer else dealer's left-of
      say "{small} and {small's left-of} stake the blinds."
      set last-big-blind to small's left-of
      stake(small, small_blind)
      open-betting(big-blind)
      put-up(small's left-of, big-blind)
      pass-on(small's left-of)

triggers:
  more-cards:
    says: >
      After the first round of betting three shared cards are turned up (the flop), then one (the turn) and one more
      (the river). Each time there is a round of betting, from the dealer's left.
    when: bets-are-level
    if: count(board) < 5
    do: |
      move (if board is empty then 3 else 1) from stock to board
      open-betting(big-blind)
      pass-on(dealer)
  showdown:
    says: After the last round of betting, those who are still in show their cards.
    when: bets-are-level
    if: count(board) is 5
    do: |
      show board to everyone
      for each p in still-in:
        show p's hand to everyone
        set p's best to reversed(sorted(showable(p's hand + board), rank))
        set p's holds to p's best's kind
        say "{p} has {p's holds}: {p's best}."
      let best-hands be still-in with highest power
      end round won by best-hands because "the best hand is {first(best-hands)'s holds}"
endings:
  last-deal:
    says: After the last deal, or when one player has all the chips, whoever has the most wins.
    if: round is deals or count(every p in players where p's chips > 0) is 1
    winners: players with highest score
    because: the match is over, and the most chips win

hints:
  press:
    says: Bet about the size of the pot with a good hand, and raise again only with a very good one.
    move: [bet, raise]
    worth: if amount is lowest([pot, spare]) and promise(player's hand) > 1 + raises then 2 else -9
  let-go:
    says: The more it costs to stay in, beside the pot, the better your hand must be.
    move: fold
    worth: if promise(player's hand) < lowest([2, player's owed / big-blind, 4 * player's owed / pot]) then 1 else -1
theme:
  zones: {stock: {layout: hidden}, board: {layout: row}}
  values: {high-card: a high card, one-pair: a pair, two-pair: two pair, three-of-a-kind: three of a kind,
           straight: a straight, flush: a flush, full-house: a full house, four-of-a-kind: four of a kind,
           straight-flush: a straight flush}
