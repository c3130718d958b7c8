format: 1
overlay: A 7 swaps your hand with a player of your choice, and a 0 passes every hand on.
for: uno

questions:
  whose-hand: {says: A 7 needs someone to swap with., answers: swap, prompt: Choose whose hand to take.}
moves:
  swap:
    says: After playing a 7, swap hands with another player.
    choose: {other: others(player)}
    do: swap player's hand with other's hand
    tells: "{player} swaps hands with {other}."

triggers:  # These come after going-out, so a last card wins at once.
  seven:
    says: Whoever plays a 7 must swap hands.
    when: after play
    if: card is 7
    do: ask player to whose-hand
  zero:
    says: A 0 passes every hand on in the direction of play.
    when: after play
    if: card is 0
    do: |
      say hands-pass
      rotate each hand
add:
  triggers.call-falls-due.if.hand-stays: {says: A hand that moves owes no call., rule: card is not 7 and card is not 0}

texts:
  hands-pass: Every hand passes on.
hints:
  take-a-small-hand: {move: swap, worth: 0 - count(other's hand)}
