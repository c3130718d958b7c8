format: 1
overlay: Answer a draw two with a draw two, or a wild draw four with a wild draw four, and the sum passes on.
for: uno

options:
  mixed_stacks: {default: false, says: A wild draw four may answer a draw two.}

moves:
  take-stack:
    says: Instead of answering a stack you may always draw it all, and lose the turn.
    typed-as: draw
    require:
      a-stack: {says: A stack must be waiting for you., rule: penalty > 0, else: There is no stack to take.}
    do: |
      take-penalty(player)
      end turn
    tells: "{player} takes the stack."

add:
  moves.play.require.answer-in-kind:
    says: "Only the same kind of card answers a stack.{if mixed_stacks: So does a wild draw four.}"
    rule: penalty is 0 or card's rank is top-card's rank or (mixed_stacks and card is wild-draw4)
    else: Answer {top-card} in kind, or draw {penalty}.
  moves.draw.require.no-stack: {says: A stack is drawn whole., rule: penalty is 0}
  moves.pass.require.no-stack: {says: You cannot pass on a stack., rule: penalty is 0, else: Answer the stack or draw it.}

remove: [triggers.penalised]  # A penalty now waits for the victim's answer.
