format: 1
part: For games in which the loser of each deal loses a life, and the last player left wins.

options:
  starting_lives: {default: 3, min: 1, max: 20, says: How many lives everyone starts with.}

variables:
  lives: {start: starting_lives, each: player, lasts: match}
  dealer: {type: player, lasts: match}
terms:
  neighbour(player): first(others(player) with active)
turns:
  skip:
    out: {says: With no lives left you are out of the game., rule: player's lives is 0}

steps:
  lose-a-life(losers as players): |
    if count(losers) is count(active) and highest(losers' lives) is 1:
      say "That would put everyone out, so nobody loses a life."
    else:
      for each p in losers:
        subtract 1 from p's lives
        if p's lives is 0: say "{p} is out."
        else: say "{p} loses a life, and has {p's lives} left."

setup:
  next-dealer:
    says: The last seat deals first, and then the deal passes to the left. The player after the dealer begins.
    do: |
      set dealer to (if dealer is nobody then last(players) else neighbour(dealer))
      give turn to neighbour(dealer)

endings:
  last-one-in:
    says: The last player with a life left wins. If all who are left would go out together, that deal does not count.
    if: count(active) is 1
    winners: active
    because: nobody else has a life left
standing: player's lives
theme:
  variables: {lives: lives, dealer: dealer}
