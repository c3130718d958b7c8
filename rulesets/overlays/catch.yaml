format: 1
overlay: A missed call of Uno costs cards only if another player says "catch" in time.
for: uno

moves:
  catch:
    says: Catch another player who owes the call, and they draw the cards for missing it. This takes no turn.
    who: anyone
    optional: true
    any-time: true
    require:
      someone-owes:
        says: You can catch someone only while they owe the call.
        rule: others(player)'s call has owed
        else: Nobody else owes a call.
    do: |
      for each culprit in others(player): pay-for-missed-call(culprit) if culprit's call is owed
    tells: "{player} says: catch!"
    live: {key: c, hold: 4 seconds}  # two for the call, and two more for the catch

replace:
  triggers.uno-call:
    says: If nobody catches a missed call, it is forgotten at anyone's next move.
    when: before any move except uno, catch
    if: players' call has owed
    do: |
      for each culprit in players: set culprit's call to unsaid if culprit's call is owed

hints:
  often-catch: {move: catch, chance: 50}
