format: 1
title: Leduc Poker
about: Poker at its smallest, with six cards. Bet on one card of your own and one that you share.
goal: Have the most chips after {deals} deals.
family: Betting
age: 10
players: 2
include: [standard-deck, betting]
replace:
  cards.standard.each: {suit: [spades, hearts], rank: [jack, queen, king]}
  cards.standard.says: Two jacks, two queens and two kings.
# Nobody is ever all in.
remove: [moves.bet.require.someone-to-pay, moves.raise.require.someone-to-pay, moves.raise.require.reopened]

options:
  deals: {default: 10, min: 1, max: 1000, says: How many deals the match lasts.}

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  board: {visible: everyone, says: The card that both players share.}
variables:
  shown: {type: card, each: player, visible: everyone}

terms:
  bankroll: 13 * deals  # A deal costs 13 at most, so nobody runs out.
  sizes:
    says: A bet or raise is 2 in the first round and 4 in the second. Each round allows one bet and one raise.
    means: if raises is 2 then [] else if board is empty then [2] else [4]
  paired(cards): cards has top(board)'s rank
  power(player):
    says: A card that pairs the shared card wins. Otherwise the higher card does, from king down to jack.
    means: "[if paired([player's shown]) then 1 else 0, place(player's shown's rank)]"

setup:
  deal:
    says: Take turns to deal. Each player stakes 1 chip and gets one card. The dealer's opponent opens both rounds.
    do: |
      set dealer to (if dealer is nobody then last(players) else next(dealer))
      shuffle stock
      deal 1 from stock to each hand
      set level to 1
      set players' staked to 1
      open-betting(2)
      pass-on(dealer)

triggers:
  second-round:
    says: After the first round of betting, the shared card is turned up and there is a second.
    when: bets-are-level
    if: board is empty
    do: |
      move 1 from stock to board
      open-betting(4)
      give turn to next(dealer)
  showdown:
    says: After the second, both show their cards.
    when: bets-are-level
    if: board is not empty
    do: |
      show board to everyone
      for each p in players:
        show p's hand to everyone
        set p's shown to top(p's hand)
      end round won by players with highest power because "the cards are shown, and the best hand takes the pot"
endings:
  last-deal:
    says: After the last deal, whoever has won more chips wins.
    if: round is deals
    winners: players with highest score
    because: the last deal is over, and the most chips win

hints:
  press:
    says: Bet and raise with a pair, or with a king before the shared card. Now and then bluff.
    move: [bet, raise]
    worth: if paired(player's hand) or (player's hand has king and (board is empty or raises is 0)) then 3 else -3
  bluff: {move: bet, if: player's hand has no king and not paired(player's hand), chance: 15}
  let-go:
    says: Fold the lowest card in the second round.
    move: fold
    worth: if board is not empty and player's hand has jack and board has no jack then 1 else -1
