format: 1
title: Sueca
about: Portugal's partnership game. Take the aces and 7s in tricks, and more than half of the 120 card points.
goal: "Take more than 60 of the 120 card points.{if target: First to {target} wins.}"
family: Trick-taking
age: 10
players: 4
teams: 2
include: [forty-deck, tricks, turned-trumps]
turns: {direction: counter-clockwise}

options: {target: 4}
replace:
  attributes.rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, queen: Q, jack: J, king: K, 7: 7, ace: A}
  cards.standard.says: "Forty cards. From the top, each suit runs: ace, 7, king, jack, queen, 6, 5, 4, 3, 2."
  terms.points:
    says: An ace is worth 11, a 7 is 10, a king 4, a jack 3 and a queen 2.
    means: >
      if card is ace then 11 else if card is 7 then 10
      else if card is king then 4 else if card is jack then 3 else if card is queen then 2 else 0
terms:
  taken(player): sum(player's won's points)
  games-won(player): if player's tricks is 10 then 4 else if player's taken > 90 then 2 else 1

scoring:
  most-points:
    says: A side scores 1 for more than 60 card points, 2 for more than 90, or 4 for every trick. A tie scores nothing.
    do: |
      for each p in every q in players where q's taken > 60: add p's games-won to p's score for "{p's taken} card points"
standing: 120 * player's score + player's taken
theme:
  variables: {taken: card points}
