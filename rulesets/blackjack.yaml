format: 1
title: Blackjack
about: Get closer to 21 than the dealer without going over. The dealer is the house, and no player.
goal: Beat the dealer without passing 21, and be ahead after {deals} deals.
family: Betting
age: 10
players: {min: 1, max: 7, usual: 2}
include: standard-deck
add: {cards.standard.copies: decks}

options:
  decks: {default: 6, min: 3, max: 8, says: How many decks the shoe holds.}
  deals: {default: 10, min: 1, max: 1000, says: How many deals the match lasts.}

zones:
  shoe: {visible: nobody, starts-with: deck, lasts: match}
  used: {visible: nobody, lasts: match, says: The cards of earlier deals.}
  house: {visible: nobody, lasts: match, says: The dealer's cards.}
  hand: {each: [player, 1..4], visible: everyone, lasts: match, says: "Your hand, and any that you split from it."}
variables:
  stake: {start: 0, each: [player, 1..4]}
  now: {start: 1, each: player, says: The number of the hand that you are playing.}

terms:
  points(card): if card is ace then 1 else if card's rank > 10 then 10 else number(card's rank)
  soft(cards): cards has ace and sum(cards' points) <= 11
  total(cards):
    says: A jack, queen or king counts 10, and an ace 11, or 1 if 11 would take the total over 21.
    means: sum(cards' points) + (if cards' soft then 10 else 0)
  blackjack(cards): {says: A blackjack is 21 in the first two cards., means: count(cards) is 2 and cards' total is 21}
  held(player): player's hand(player's now)
  spread(player): count(every pile in all(player's hand) where pile is not empty)
  showing: total(house with face-up)
  your-total(player): player's held's total
  enough(player): if player's held's soft then 18 else if showing < 7 then 12 else 17
  outcome(cards, player):  # In halves of the bet.
    says: >
      A hand over 21 loses its bet. Any other wins as much if it beats the dealer's or the dealer is over 21, and loses
      if it is lower. A blackjack beats any other 21, and wins 3 to 2.
    means: >
      if cards' blackjack and player's spread is 1 then (if house's blackjack then 0 else 3)
      else if cards' total > 21 or house's blackjack or (house's total <= 21 and cards' total < house's total) then -2
      else if cards' total is house's total then 0 else 2
steps:
  take-card(player): move 1 from shoe to player's hand(player's now)
  play-on:
    says: >
      Each player plays their hands in turn. A hand is finished at 21 or more, and a split ace gets just one card.
      Then the dealer turns up the hidden card and, unless all have gone over 21, draws to a total of 17 or more.
    do: |
      for each p in players:
        while p's held's total >= 21 or (p's spread > 1 and first(p's held) is ace): add 1 to p's now
      let waiting be every p in players where p's held is not empty
      if waiting is not empty and not house's blackjack: give turn to first(waiting)
      else:
        turn house with face-down face up
        while house's total < 17 and some pile in all(hand) where pile is not empty and pile's total <= 21:
          move 1 from shoe to house face up
        end round because "the dealer has {showing}"

phases: {betting: Everyone bets., playing: The hands are played.}
questions: {insurance: {answers: [insure, decline], prompt: "The dealer shows an ace. Do you want insurance?"}}
setup: {shuffle-up: {says: Shuffle the shoe before the first deal., do: shuffle shoe if round is 1}}
moves:
  bet:
    says: Bet 10, 20 or 50 chips. Your score is what you have won or lost.
    during: betting
    choose: {amount: {from: "[10, 20, 50]", asks: "How much do you bet?"}}
    do: |
      set player's stake(1) to amount
      if player is last(players): begin playing
      else: end turn
    tells: "{player} bets {amount}."
  insure: {says: Stake half as much again. It wins 2 to 1 if the dealer has a blackjack., tells: "{player} insures."}
  decline: {says: Do without insurance., tells: "{player} declines."}
  hit: {says: Take a card., during: playing, do: take-card(player), tells: "{player} takes {moved}."}
  stand: {says: Finish this hand., during: playing, do: add 1 to player's now, tells: "{player} stands."}
  double:
    says: Double your bet on this hand, take just one more card, and stand.
    during: playing
    require: {two-cards: {says: You must have two cards., rule: count(player's held) is 2, else: It is too late.}}
    do: |
      add player's stake(player's now) to player's stake(player's now)
      take-card(player)
      add 1 to player's now
    tells: "{player} doubles, and takes {moved}."
  split:
    says: Make two hands, each with your bet and a new second card. 21 in a split hand is no blackjack.
    during: playing
    require:
      a-pair:
        says: You must have two cards that count the same.
        rule: count(player's held) is 2 and count(distinct(player's held's points)) is 1
        else: Only two cards that count the same can be split.
      room: {says: You may have four hands at most., rule: player's spread < 4, else: You have four hands already.}
    do: |
      let new be player's spread + 1
      set player's stake(new) to player's stake(player's now)
      move top(player's held) to player's hand(new)
      for each n in [player's now, new]: move 1 from shoe to player's hand(n)
    tells: "{player} splits."

triggers:
  new-shoe:
    says: When the shoe runs out, the used cards are shuffled to fill it again.
    when: shoe runs out
    do: |
      move used to shoe
      shuffle shoe
  deal:
    says: >
      Everyone gets two cards, and the dealer one face up and one face down. If it shows an ace, insurance is offered.
      The dealer then peeks: a blackjack ends the deal before anyone plays.
    when: playing starts
    do: |
      move house + players' hand to used
      for each p in players: move 2 from shoe to p's hand(1)
      move 1 from shoe to house face up
      move 1 from shoe to house
      if first(house) is ace: ask everyone to insurance
      else: play-on
  insured:
    says: Insurance is settled at once.
    when: insurance is settled
    do: |
      for each p in answered(insure): add (if house's blackjack then 2 else -1) * p's stake(1) / 2 to p's score for "insurance"
      play-on
  next-hand:
    says: Your turn lasts until all your hands are finished.
    when: [after hit, after stand, after double, after split]
    do: play-on
scoring:
  pay-out:
    says: Each bet is settled by its hand's outcome.
    do: |
      for each p in players:
        for each n in numbers(1, p's spread):
          let cards be p's hand(n)
          let won be outcome(cards, p) * p's stake(n) / 2
          if outcome(cards, p) is 3: add won to p's score for "a blackjack"
          else if cards' total > 21: add won to p's score for "going over with {cards' total}"
          else if won is 0: say "{p} ties with the dealer, and keeps the stake."
          else if house's blackjack: add won to p's score for "the dealer's blackjack"
          else: add won to p's score for "{cards' total} against the dealer's {showing}"
endings:
  last-deal:
    says: After the last deal, whoever has won most wins. If nobody is ahead, the house wins.
    if: round is deals
    winners: every p in players with highest score where p's score > 0
    because: the last deal is over, and only someone who is ahead beats the house

hints:
  hit-low: {move: hit, worth: if your-total(player) < player's enough then 1 else -1}
  double-up: {move: double, worth: "if your-total(player) is in [10, 11] and showing < 10 then 2 else -2"}
  split-well: {move: split, worth: "if player's held has [ace, 8] then 3 else -3"}
  no-insurance: {move: insure, worth: -1}
theme:
  zones: {house: {name: dealer, layout: row}, hand: {layout: row, hide-empty: true}, used: {layout: hidden}}
  variables: {showing: dealer shows, your-total: total, stake: bet}
