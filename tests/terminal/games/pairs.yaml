format: 1
title: Pairs
players: {min: 2, max: 4}
include: standard-deck
zones:
  grid: {visible: nobody, starts-with: deck}
  won: {each: player, visible: nobody}
  spot: {each: [player, 1..4], visible: nobody}
options: {spots: false}
setup:
  deal: |
    shuffle grid
    if spots:
      for each p in players:
        for each n in numbers(1, 4):
          move 1 from grid to p's spot(n)
        turn top(p's spot(1)) face up
moves:
  flip:
    choose: {card: {from: grid without face-up, unseen: true}}
    do: |
      turn card face up
      if count(grid with face-up) is 2:
        turn grid face down
        end turn
endings: {out: {when: after flip, if: grid is empty, winners: player}}
theme: {zones: {grid: {layout: grid, columns: 13}, spot: {layout: grid, columns: 2, hide-empty: true}}}
