format: 1
overlay: One draw takes cards until one can be played, or nothing is left.
for: uno

replace:
  steps.take-from-bank:
    says: Take cards one at a time until one can be played or nothing is left.
    do: |
      move 1 from bank to player's hand
      while not nothing-to-draw and not fits(top(player's hand)):
        move 1 from bank to player's hand
  moves.draw.says: "Draw until a card fits.{if must_play: Play it at once.}"
