format: 1
title: Columns
players: 1
include: standard-deck
zones:
  stock: {visible: nobody, starts-with: deck}
  waste: {visible: top}
  home: {each: suit, visible: top}
  column: {each: 1..7, visible: nobody}
setup:
  deal: |
    shuffle stock
    for each n in numbers(1, 7):
      move n from stock to column(n)
      turn top(column(n)) face up
moves:
  shift:
    choose: {source: all(column), target: all(column)}
    require: {apart: source is not target, filled: count(source) > 0, short: count(target) < 19}
    do: |
      move 1 from source to target face up
      turn top(source) face up if source is not empty
  place:
    choose: {card: "[top(waste)] without nothing", target: all(column)}
    require: {short: count(target) < 19}
    do: move card to target face up
  draw: {require: {left: stock is not empty}, do: move 1 from stock to waste}
endings: {out: {when: after draw, if: stock is empty, winners: player}}
theme: {zones: {column: {layout: fan}}}
