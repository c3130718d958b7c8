format: 1
extends: holdem
title: Hold'em's hands, one by one
# For poker_hands.py, which lays five cards on the board and reads their strength as the digits of one number.
terms:
  as-number(digits as numbers): >
    ((((first(digits) * 15 + from-top(digits, 5)) * 15 + from-top(digits, 4)) * 15 + from-top(digits, 3)) * 15
    + from-top(digits, 2)) * 15 + top(digits)
standing: if count(board) is 5 then as-number(strength(board)) else 0
