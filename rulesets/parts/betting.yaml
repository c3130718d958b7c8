format: 1
part: >
  Rounds of betting as in poker, with all-ins and side pots. The game gives the terms `bankroll` (the chips that each
  starts with), `sizes` (what may be bet now) and `power(player)` (the higher wins a showdown). It starts each
  round with `open-betting`, waits for `bets-are-level`, and ends the round at a showdown.

variables:
  dealer: {type: player, lasts: match}
  staked: {start: 0, each: player, says: The chips that you have put into the pot in this deal.}
  level: {start: 0, says: The stake that everyone must match to stay in.}
  raises: {start: 0, says: "The bets and raises of this round of betting."}
  full-raise: {start: 0, says: The size of the last full bet or raise.}
  acted: {start: false, each: player}
  folded: {start: false, each: player}
  winnings: {start: 0, each: player}

terms:
  chips(player):
    says: The chips that you have left. Your score is what you have won or lost so far.
    means: bankroll + player's score - player's staked
  pot: sum(players' staked)
  owed(player):
    says: What you must pay to stay in.
    means: if player's folded then 0 else lowest([level - player's staked, player's chips])
  to-call(player): if player is current-player then player's owed else 0
  still-in: {says: The players who have not folded., means: every p in players where not p's folded}
  opposed(player): some p in still-in without player where p's chips > 0
  to-act(player):
    says: You get a turn if you are still in, have chips, and have not yet acted or matched the last bet.
    means: >
      not player's folded and player's chips > 0 and
      (if player's opposed then not player's acted or player's owed > 0 else player's staked < highest(players' staked))
  from-the-left: others(dealer) + [dealer]
  staked-up-to(cap as number): sum(lowest([p's staked, cap]) for p in players)

events:
  bets-are-level: Everyone has matched the bet, folded, or has no chips left.
steps:
  stake(player, amount as number):
    says: A player who cannot pay in full puts in all their chips. They are then all in, and stay in without betting.
    do: |
      add lowest([amount, player's chips]) to player's staked
      say "{player} is all in." if player's chips is 0
  put-up(player, amount as number):
    says: A bet or raise lifts what everyone must match.
    do: |
      add amount to level
      stake(player, level - player's staked)
      set full-raise to highest([full-raise, amount])
      add 1 to raises
  pass-on(player):
    says: The turn goes left. The betting is over when all who can have acted, and their stakes are level.
    do: |
      let waiting be (others(player) + [player]) with to-act
      if waiting is empty: announce bets-are-level
      else: give turn to first(waiting)
  open-betting(least as number):
    says: In each round of betting, everyone who is still in acts at least once.
    do: |
      set players' acted to false
      set raises to 0
      set full-raise to least

moves:
  check:
    says: Stay in without betting.
    require:
      nothing-owed: {says: You must owe nothing., rule: player's owed is 0, else: "To call costs {player's owed}."}
    tells: "{player} checks."
  call:
    says: Pay what you owe to stay in.
    require: &facing-a-bet
      facing-a-bet: {says: You must owe something., rule: player's owed > 0, else: You owe nothing. You can check.}
    do: stake(player, player's owed)
    tells: "{player} calls."
  bet:
    says: Put chips into the pot, which the others must match to stay in.
    choose: &how-much {amount: {from: sizes, asks: "How much?"}}
    require:
      first-bet: {says: Nobody may have bet yet in this round., rule: raises is 0, else: There is a bet already.}
      someone-to-pay: &someone-to-pay
        says: Another player who is still in must have chips.
        rule: player's opposed
        else: The others are all in.
    do: put-up(player, amount)
    tells: "{player} bets {amount}."
  raise:
    says: Pay what you owe, and bet more on top.
    choose: *how-much
    require:
      after-a-bet: {says: Someone must have bet., rule: raises > 0, else: There is no bet to raise.}
      someone-to-pay: *someone-to-pay
      reopened:
        says: Once you have acted, you may raise only if the bet has since gone up by a full raise.
        rule: not player's acted or level - player's staked >= full-raise
        else: A short all-in does not reopen the betting. Call or fold.
    do: put-up(player, amount)
    tells: "{player} raises by {amount}."
  fold:
    says: Give up this deal, and the chips that you have staked.
    require: *facing-a-bet
    do: set player's folded to true
    tells: "{player} folds."

triggers:
  next-to-act:
    says: If all the others fold, the last player wins the deal without showing any cards.
    when: [after check, after call, after bet, after raise, after fold]
    do: |
      set player's acted to true
      end round won by still-in because "everyone else has folded" if count(still-in) is 1
      pass-on(player)
scoring:
  share-pots:
    says: >
      The best hand still in takes the pot. A player who is all in can win from each other player only as much as they
      staked themselves; the rest is a side pot for the others. Equal hands split a pot, and odd chips go to the first
      on the dealer's left.
    do: |
      let paid be 0
      for each cap in sorted(distinct(still-in's staked)):
        let takers be (every p in from-the-left with still-in where p's staked >= cap) with highest power
        let prize be staked-up-to(cap) - paid
        add prize to paid
        add prize / count(takers) to takers' winnings
        for each p in top(reversed(takers), prize mod count(takers)): add 1 to p's winnings
      for each p in players: say "{p} takes {p's winnings} from the pot." if p's winnings > 0
  settle-up:
    says: You gain what you took from the pot, less what you staked.
    do: |
      for each p in players:
        if p's winnings > 0: add p's winnings - p's staked to p's score for "{p's winnings} won, less {p's staked} staked"
        else: subtract p's staked from p's score for "a lost stake"
      set players' staked to 0

theme:
  variables: {pot: pot, chips: chips, staked: staked, to-call: to call, folded: folded, dealer: dealer}
