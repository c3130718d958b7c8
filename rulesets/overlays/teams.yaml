format: 1
overlay: Partners sit opposite each other, score together and win together.
for: uno
not-with:
  low-score: Partners score the other hands together, but in low-score each player scores their own.

teams:
  says: Partners sit opposite each other, score together and win together.
  count: count(players) / 2
require:
  even-number:
    says: Teams need an even number of players.
    rule: count(players) mod 2 is 0
    else: Teams need an even number of players, not {count(players)}.

terms:
  partner(player): {says: Your partner sits opposite you., means: "next(player, count(players) / 2)"}

replace:
  players.min: 4
  scoring.other-hands:
    says: When a player goes out, both partners score the opponents' hands.
    do: |
      let opponents be others(winner) without winner's partner
      for each loser in opponents: show loser's hand to everyone
      let gain be sum(opponents' hand's points)
      add gain to winner's score for "the opponents' cards"
      add gain to winner's partner's score for "the opponents' cards"
  endings.target-reached.says: "{if target: The first team to reach a score of {target} wins.}{unless target: Whoever goes out wins, with their partner.}"
  endings.target-reached.winners: [winner, winner's partner]
