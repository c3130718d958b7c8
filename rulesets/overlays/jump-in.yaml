format: 1
overlay: If you hold the very same coloured card as the top one, you may play it out of turn.
for: uno

variables:
  starter-covered: {start: false}  # whether any card has been played this round

triggers:
  play-goes-on-from-the-jumper:
    says: Play goes on from whoever played last, in turn or not.
    when: before play
    do: |
      give turn to player
      set starter-covered to true

add:
  moves.play.out-of-turn.jump-in:
    says: Anyone may jump in, but not on the starter, nor while a colour, swap, challenge or drawn card is being decided.
    rule: starter-covered and not has-drawn
  moves.play.require.very-same-card:
    says: Out of turn, the card must be the same in colour and in number or symbol.
    rule: player has turn or (card is not black and card's id is top-card's id)
    else: Out of turn you may play only a coloured card that is the same as the top one.

hints:
  often-jump: {move: play, if: not player has turn, chance: 60}
