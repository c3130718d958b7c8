format: 1
overlay: The victim of a wild draw four may challenge it.
for: uno

variables: {accused: {type: player}, colour-before: {type: colour}, evidence: {type: cards, visible: nobody}}
terms: {may-challenge: penalty > 0 and top-card is wild-draw4}
triggers:
  note-the-hand:
    says: The evidence is the hand that a wild draw four was chosen from.
    when: before play
    ahead-of: uno-call  # cards drawn for a missed call are no evidence
    if: card is wild-draw4
    do: |
      set accused to player
      set colour-before to colour-in-force
      set evidence to player's hand without card
moves:
  accept:
    says: Accept a wild draw four, draw the penalty and lose the turn.
    require: &victim {victim: {rule: may-challenge, else: No wild draw four is waiting for you.}}
    do: |
      take-penalty(player)
      end turn
  challenge:
    says: See the evidence. If it holds the colour that was in force, its owner draws; if not, you draw 2 more and lose the turn.
    require: *victim
    do: |
      show evidence to player
      if evidence has colour-before: take-penalty(accused)
      else:
        add 2 to penalty
        take-penalty(player)
        end turn
hints: {sometimes-challenge: {move: challenge, chance: 25}}
add:
  triggers.penalised.if.not-open-to-challenge: not may-challenge
  moves.play.require.decide-first: &first {rule: not may-challenge, else: Challenge or accept first.}
  moves.draw.require.decide-first: *first
  moves.pass.require.decide-first: *first
together-with: {stacking: {remove: moves.play.require.decide-first}}
