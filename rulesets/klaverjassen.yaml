format: 1
title: Klaverjassen
about: The Dutch partnership game, by Amsterdam rules. The side that picks trumps must win more than half the points.
goal: "Take more card points than the other side.{if target: First to {target} wins.}"
family: Trick-taking
age: 12
players: 4
teams: 2
include: [piquet-deck, tricks]

options: {target: 500}
replace:
  terms.points:
    says: An ace is worth 11, a 10 is 10, a king 4, a queen 3 and a jack 2. In trumps the jack is 20, and the 9 is 14.
    means: >
      if card is ace then 11 else if card is 10 then 10 else if card is king then 4 else if card is queen then 3
      else if card is jack then (if card's trump then 20 else 2) else if card is 9 and card's trump then 14 else 0
  terms.height:
    says: Trumps run jack, 9, ace, 10, king, queen, 8, 7 from the top; other suits ace, 10, king, queen, jack, 9, 8, 7.
    means: if card's points > 0 then 3 + card's points else place(card's rank)
add:
  moves.play.during: playing
  moves.play.require.overtrump:
    says: >
      When trumps are led, beat the best trump if you can. When you cannot follow suit and an opponent is winning,
      play a trump that beats them if you can.
    rule: not player's must-go-higher or card's beats or no c in player's hand where c's beats
    else: You must play a trump that beats {best-card}.
  moves.play.require.no-undertrump:
    says: When another suit is led, play no trump below one in the trick, unless you have only trumps.
    rule: leading or led-suit is trumps or not card's trump or card's beats or player's hand has only trumps
    else: You may not play a trump below {best-card} while you hold another suit.

variables:
  maker: {type: player, says: Whoever chose trumps.}
  passes: {start: 0}
  bonus: {each: team, start: 0, says: "Points for roem, the last trick and a clean sweep."}
terms:
  beats(card): {says: A card that would be winning the trick., means: card's power > best-card's power}
  must-go-higher(player):
    says: Trumps were led; or you cannot follow suit, and an opponent is winning.
    means: not leading and (led-suit is trumps or not (player's can-follow or player's partner-wins))
  roem:
    says: >
      In one trick, a run of three in a suit (in the order 7, 8, 9, 10, jack, queen, king, ace) is 20, and of four 50.
      The king and queen of trumps add 20. Four 10s, queens, kings or aces are 100, and four jacks 200.
    means: >
      (if runs(trick, rank, 4, suit) is not empty then 50 else 20 * count(runs(trick, rank, 3, suit)))
      + (if count(trick with trumps with [king, queen]) is 2 then 20 else 0)
      + (if trick has only jack then 200 else if count(sets(trick without [7, 8, 9], rank, 4)) is 1 then 100 else 0)
  taken(player): sum(player's won's points) + player's bonus
  promise(cards, suit): 2 * count(cards with suit) + 3 * count(cards with suit with [jack, 9]) + count(cards with ace)
phases:
  choosing: In turn, name trumps or pass.
  playing: Eight tricks are played. The player after the dealer leads.

moves:
  name:
    says: Name any suit as trumps. Your side are then the makers.
    during: choosing
    choose: {suit: all(suit)}
    do: |
      set trumps to suit
      set maker to player
      begin playing
      give turn to next(dealer)
    tells: "{player} names {suit}."
  pass:
    says: Leave the choice to the next player.
    during: choosing
    require:
      once-round:
        says: If all four pass, the first must name a suit.
        rule: passes < 4
        else: All four have passed, so you must name a suit.
    do: |
      add 1 to passes
      end turn
    tells: "{player} passes."
triggers:
  roem:
    says: The side that takes a trick gets its roem, without having to claim it.
    when: trick-taken
    if: roem > 0
    do: |
      add roem to taker's bonus
      say "That trick has {roem} roem."
  last-trick:
    says: The last trick is worth 10, and all eight tricks 100 more.
    when: trick-taken
    if: taker's hand is empty
    do: add (if taker's tricks is 8 then 110 else 10) to taker's bonus
scoring:
  made:
    says: If the makers have more points than the others, bonuses included, each side scores its own.
    if: maker's taken > next(maker)'s taken
    do: |
      for each p in players: add p's taken to p's score for "cards and bonuses"
  wet:
    says: If not, the makers are wet, and the others score the points of both sides.
    if: maker's taken <= next(maker)'s taken
    do: add maker's taken + next(maker)'s taken to next(maker)'s team's score for "the makers going wet"
standing: player's score + (if players' hand is empty then 0 else player's taken)

hints:
  name-your-best: {says: Name a long suit with its jack or 9., move: name, worth: "promise(player's hand, suit)"}
  else-pass: {says: Pass with less., move: pass, worth: 11}
theme:
  variables: {maker: maker, taken: points}
