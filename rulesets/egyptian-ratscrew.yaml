format: 1
title: Egyptian Ratscrew
about: Flip cards onto a pile, and win it with a face card or a quick slap. The last player with cards wins.
players: {min: 2, max: 8}
include: standard-deck

options:
  sandwiches: {default: true, says: Two of a rank with one card between them may be slapped too.}

zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: everyone}
  burnt: {visible: everyone}
  stack: {each: player, visible: nobody}
variables:
  creditor: {type: player}
  debt: {start: 0}
  barred: {start: false, each: player}

terms:
  chances(card):
    says: A jack asks for 1 card, a queen for 2, a king for 3 and an ace for 4.
    means: if card is jack then 1 else if card is queen then 2 else if card is king then 3 else if card is ace then 4 else 0
  pattern:
    says: A double is two cards of a rank in a row; a sandwich has one card between them. Burnt cards do not count.
    means: top(pile) is from-top(pile, 2)'s rank or (sandwiches and top(pile) is from-top(pile, 3)'s rank)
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
      give turn to player

setup:
  deal:
    says: Deal all the cards face down.
    do: |
      shuffle stock
      deal all from stock to each stack
turns:
  skip:
    out: {says: "With no cards you miss your turns, but you may slap back in.", rule: player's stack is empty}
questions:
  race:
    says: After every flip, everyone slaps or waits.
    prompt: Slap if you see a pattern!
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
    tells: "{player} flips a card."
  slap: {says: Slap when you see a pattern., tells: "{player} slaps!", live: {key: space}}
  wait: {says: Keep your hand still.}

triggers:
  right-slap:
    says: The first to slap a pattern wins the pile, whatever is owed.
    when: race is settled
    if: slapped
    do: win-pile(first(answered(slap)))
  wrong-slap:
    says: A wrong slap burns a card from your stack. With no card to burn, you are out for good.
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
    says: After a face card or an ace, the next player owes cards. That replaces any earlier debt.
    when: race is settled
    if: not slapped and top(pile)'s chances > 0
    do: |
      set creditor to current-player
      set debt to top(pile)'s chances
      end turn
  paying:
    says: A debtor flips until the debt is paid or their stack runs out. Then the creditor wins the pile.
    when: race is settled
    if: not slapped and top(pile)'s chances is 0 and debt > 0
    do: |
      subtract 1 from debt
      win-pile(creditor) if debt is 0 or current-player's stack is empty
  next-player:
    says: Otherwise the next player flips.
    when: race is settled
    if: not slapped and top(pile)'s chances is 0 and debt is 0
    do: end turn

endings:
  last-with-cards:
    says: When only one player has cards, and nobody is left to pay a debt, that player wins.
    when: race is settled
    if: if debt > 0 then holders has only creditor else count(holders) <= 1
    winners: if holders is empty then current-player else holders
standing: count(player's stack)

texts:
  wins-pile: "{player} wins the pile."
  burns: "{player} slapped wrongly and burns a card."
  is-barred: "{player} slapped wrongly with no cards, and is out."
hints:
  slap-a-pattern: {move: slap, chance: if pattern then 90 else 2}
theme:
  zones: {stock: {layout: hidden}, pile: {layout: row}, burnt: {layout: stack}}
  variables: {debt: cards owed, creditor: owed to}
