format: 1
title: Whist
about: Two pairs of partners play thirteen tricks with a trump suit. Every trick after your sixth scores a point.
goal: "Take more than six tricks with your partner.{if target: First to {target} wins.}"
family: Trick-taking
age: 10
players: 4
teams: 2
include: [tricks, turned-trumps]

scoring:
  odd-tricks:
    says: The side with more tricks scores 1 for each trick after its sixth. Honours are not counted.
    do: |
      for each p in players with highest tricks: add p's tricks - 6 to p's score for "taking {p's tricks} tricks"
