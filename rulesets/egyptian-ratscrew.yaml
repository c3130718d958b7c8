format: 1
title: Egyptian Ratscrew
about: Flip cards onto a pile, and win it with a face card or a quick slap. The last player with cards wins.
goal: Win all the cards.
family: Slapping
age: 7
players: {min: 2, max: 8}
include: standard-deck

options:
  sandwiches: {default: true, says: Two of a rank with one card between them may be slapped too.}

zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: everyone}
  burnt: {visible: everyone, says: Cards lost by wrong slaps. They go to whoever wins the pile.}
  stack: {each: player, visible: nobody, says: "Your own cards, face down."}
variables:
  creditor: {type: player, says: Whoever flipped the latest face card or ace.}
  debt: {start: 0, says: How many cards are still owed for it.}
  barred: {start: false, each: player, says: Whether you have lost the right to slap.}

terms:
  chances(card):
    says: A jack asks for 1 card, a queen for 2, a king for 3 and an ace for 4.
    means: >
      if card is jack then 1 else if card is queen then 2
      else if card is king then 3 else if card is ace then 4 else 0
  double:
    says: A double is two cards of one rank in a row on top of the pile.
    means: top(pile) is from-top(pile, 2)'s rank
  sandwich:
    says: A sandwich is two cards of one rank with another between them.
    means: top(pile) is from-top(pile, 3)'s rank
  pattern:
    says: A pattern is a double or, while sandwiches are on, a sandwich. Burnt cards are no part of one.
    means: double or (sandwiches and sandwich)
  slapped: pattern and answered(slap) is not empty
  holders: every p in players where p's stack is not empty
steps:
  win-pile(player):
    says: Whoever wins the pile puts it under their stack, with the burnt cards, and flips next.
    do: |
      say wins-pile
      move burnt + pile under player's stack
      set creditor to nobody
      set debt to 0
      set player's barred to false
      give turn to player

setup:
  deal:
    says: Deal all the cards face down. The first seat begins.
    do: |
      shuffle stock
      deal all from stock to each stack
turns:
  skip:
    out: {says: "With no cards you miss your turns, but you may slap back in.", rule: player's stack is empty}
questions:
  race:
    says: After every flip, everyone who is not barred slaps or waits.
    prompt: "Slap on two of a rank in a row{if sandwiches:, or with one card between}!"
    answers: [slap, wait]
    silence: wait
    seconds: 1.5
    secret: true

moves:
  flip:
    says: Turn the top card of your stack onto the pile.
    do: |
      move 1 from player's stack to pile
      ask every p in players where not p's barred to race
    tells: "{player} flips {moved}."
  slap: {says: Slap when you see a pattern., tells: "{player} slaps!", live: {key: space}}
  wait: {says: Keep your hand still., tells: "{player} waits."}

triggers:
  right-slap:
    says: The first to slap a pattern wins the pile, whatever is owed.
    when: race is settled
    if: slapped
    do: |
      if top(pile) is from-top(pile, 2)'s rank: say "A double: two {top(pile)'s rank}s in a row."
      else if top(pile) is from-top(pile, 3)'s rank: say "A sandwich: two {top(pile)'s rank}s with a card between."
      win-pile(first(answered(slap)))
  wrong-slap:
    says: A wrong slap burns a card from your stack. With none to burn, you are barred until you have cards again.
    when: race is settled
    if: not pattern and answered(slap) is not empty
    do: |
      for each player in answered(slap):
        if player's stack is empty:
          say is-barred
          set player's barred to true
        else:
          say burns
          move 1 from player's stack to burnt
  face-card:
    says: A face card or an ace makes a debt of cards. That replaces any earlier debt.
    when: race is settled
    if: not slapped and top(pile)'s chances > 0
    do: |
      set creditor to current-player
      set debt to top(pile)'s chances
      end turn
  debtor:
    says: The debt falls on the next player who has cards.
    when: turn starts
    if: debt > 0
    do: say owes
  paying:
    says: A debtor flips until the debt is paid or their stack runs out. Then the creditor wins the pile.
    when: race is settled
    if: not slapped and top(pile)'s chances is 0 and debt > 0
    do: |
      subtract 1 from debt
      win-pile(creditor) if debt is 0 or current-player's stack is empty
  next-player:
    says: After a plain card with nothing owed, the next player flips.
    when: race is settled
    if: not slapped and top(pile)'s chances is 0 and debt is 0
    do: end turn

endings:
  last-with-cards:
    says: >
      After a race, the only player with cards wins, unless they still owe a debt.
      If nobody has cards, whoever flipped last wins.
    when: race is settled
    if: if debt > 0 then holders has only creditor else count(holders) <= 1
    winners: if holders is empty then current-player else holders
    because: nobody else has a card left
standing: count(player's stack)

texts:
  wins-pile: "{player} wins the pile."
  burns: "{player} slapped wrongly and burns a card. No pattern: {top(pile, 3)}."
  is-barred: "{player} slapped wrongly with no card to burn, and is barred from slapping. No pattern: {top(pile, 3)}."
  owes: "{player} must flip a face card or an ace within {debt}, to answer the {top(pile)}."
hints:
  slap-a-pattern:
    says: Slap nearly every pattern, and make the odd mistake.
    move: slap
    chance: if pattern then 90 else 2
theme:
  zones: {stock: {layout: hidden}, pile: {layout: row}, burnt: {name: burnt cards, layout: stack}}
  variables: {debt: cards owed, creditor: owed to}
