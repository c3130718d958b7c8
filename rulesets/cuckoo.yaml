format: 1
title: Cuckoo
about: You have one card. Keep it or swap it with your neighbour, for the lowest card loses a life.
goal: Avoid the lowest card. The last with a life left wins.
family: Showdown
age: 5
players: {min: 2, max: 12, usual: 5}
include: [low-ace-deck, lives]

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
variables:
  gave: {type: card, each: player, visible: owner, says: The card that your neighbour took from you.}

terms:
  height(player): place(top(player's hand)'s rank)

setup:
  deal:
    says: Deal one card to everyone who is still in. Aces are low and kings are high.
    do: |
      shuffle stock
      for each p in active: move 1 from stock to p's hand

moves:
  keep:
    says: Keep your card.
    do: end turn
    tells: "{player} keeps the card."
  swap:
    says: >
      Or swap it with the next player who is still in. The dealer, who goes last, swaps with the top of the stock.
      A king is never given up: it is shown, and you keep your card.
    do: |
      let wanted be top(if player is dealer then stock else player's neighbour's hand)
      if wanted is king:
        show wanted to everyone
        say "Cuckoo! A king stops the swap."
      else if player is dealer:
        move player's hand under stock
        move wanted to player's hand
      else:
        set player's neighbour's gave to wanted
        swap player's hand with player's neighbour's hand
      end turn
    tells: "{player} asks to swap."

triggers:
  once-round:
    says: The deal ends after the dealer's turn.
    when: after any move
    if: player is dealer
    do: end round because "everyone has had a turn, and the lowest card loses a life"

scoring:
  lowest-card:
    says: All cards are shown, and whoever has the lowest loses a life. If several have it, they all do.
    do: |
      for each p in active: show p's hand to everyone
      lose-a-life(active with lowest height)

hints:
  swap-low-cards:
    says: Swap a low card. The fewer are still in, the higher a card must be to keep.
    move: swap
    worth: if player's height <= (if count(active) > 3 then 5 else 6) then 1 else -1
  someone-is-lower:
    says: Keep your card if it beats the one that was taken from you.
    move: keep
    if: player's gave is not nothing and top(player's hand)'s rank > player's gave's rank
    worth: 2
  beaten-already:
    says: Swap it if it does not.
    move: swap
    if: player's gave is not nothing and top(player's hand)'s rank <= player's gave's rank and count(active) <= 3
    worth: 2
