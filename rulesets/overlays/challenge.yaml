format: 1
overlay: The victim of a wild draw four may challenge it.
for: uno

variables:
  accused: {type: player}
  colour-before: {type: colour}
  evidence: {type: cards, visible: nobody}
terms:
  may-challenge: penalty > 0 and top-card is wild-draw4
  colour-at-issue: if may-challenge then colour-before else nothing

triggers:
  note-the-hand:
    says: The evidence is the rest of the hand that a wild draw four came from. Cards drawn for a missed call are no evidence.
    when: before play
    ahead-of: uno-call
    if: card is wild-draw4
    do: |
      set accused to player
      set colour-before to colour-in-force
      set evidence to player's hand without card

moves:
  accept:
    says: Accept a wild draw four, draw the penalty and lose the turn.
    require:
      victim: {says: A wild draw four must be waiting for you., rule: may-challenge}
    do: |
      take-penalty(player)
      end turn
    tells: "{player} accepts."
  challenge:
    says: >
      Challenge a wild draw four, and you alone see the evidence. If it holds the colour that was in force, its owner
      draws the penalty and you keep the turn. If not, you draw the penalty and 2 more, and lose the turn.
    require:
      victim: {says: A wild draw four must be waiting for you., rule: may-challenge}
    do: |
      show evidence to player
      if evidence has colour-before:
        say guilty
        take-penalty(accused)
      else:
        say innocent
        add 2 to penalty
        take-penalty(player)
        end turn
    tells: "{player} challenges."

add:
  triggers.penalised.if.not-open-to-challenge: {says: A wild draw four waits for its victim to decide., rule: not may-challenge}
  moves.play.require.decide-first: {says: Challenge or accept a wild draw four first., rule: not may-challenge}
  moves.draw.require.decide-first: {says: Challenge or accept a wild draw four first., rule: not may-challenge}
  moves.pass.require.decide-first: {says: Challenge or accept a wild draw four first., rule: not may-challenge}
together-with:
  stacking:
    remove: moves.play.require.decide-first  # The victim may also answer in kind.
    theme: {moves: {accept: draw}}  # It does what taking the stack does, so a screen offers the two as one.

texts:
  guilty: "The challenge is right: {accused} held {colour-before}."
  innocent: "The challenge is wrong: {accused} held no {colour-before}."
theme:
  variables: {colour-at-issue: colour before}
hints:
  sometimes-challenge: {move: challenge, chance: 25}
