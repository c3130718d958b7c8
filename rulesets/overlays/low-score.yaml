format: 1
overlay: Everyone scores what is left in their own hand, and the lowest total wins.
for: uno
goal: "Get rid of your cards.{if target: When one has {target}, the lowest wins.}"

remove: [scoring.other-hands]

scoring:
  own-hand:
    says: Each player scores the cards left in their own hand.
    do: |
      for each loser in others(winner): show loser's hand to everyone
      for each player in players: add sum(player's hand's points) to player's score for "the cards left in hand"

replace:
  options.target.says: The match ends when someone has this many points. 0 plays one round.
  endings.target-reached:
    says: "{if target: When someone reaches {target} the lowest total wins, and equal totals share.}{unless target: Whoever goes out wins.}"
    if: highest(players' score) >= target
    winners: if target is 0 then winners else players with lowest score
    because: "{winner} played the last card in hand, and the lowest total is {lowest(players' score)}"

standing: 0 - player's score - count(player's hand)
