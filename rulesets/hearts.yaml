format: 1
title: Hearts
about: Win as few hearts as you can, and dodge the queen of spades. The lowest score wins.
goal: Avoid hearts and the queen of spades. Lowest wins{if target:, at {target}}.
family: Trick-taking
age: 9
players: 4
include: standard-deck

options:
  target: {default: 100, min: 0, says: The match ends when someone has this many points. 0 plays one deal.}

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  passed: {each: player, visible: owner, says: The cards that you have chosen to pass.}
  played: {each: player, visible: everyone, says: Your card in the trick that is being played.}
  won: {each: player, visible: everyone, says: The tricks that you have taken.}
variables:
  pass-goes: {one-of: [left, right, across, nowhere], lasts: match}
  led-suit: {type: suit}
  first-trick: {start: true}
  hearts-broken: {start: false}

terms:
  points(card):
    says: Each heart is 1 point, and the queen of spades is 13.
    means: if card is hearts then 1 else if card is QS then 13 else 0
  taken(player): sum(player's won's points)
  leading: led-suit is nothing
  best-card: first(players' played with led-suit with highest rank)
  height(card): place(card's rank)
  receiver(player): >
    if pass-goes is left then next(player)
    else if pass-goes is right then previous(player) else next(player, 2)

setup:
  deal:
    says: Deal all the cards, 13 each.
    do: |
      shuffle stock
      deal all from stock to each hand
  pass-or-keep:
    says: The pass goes left on the first deal, then right, then across, then nowhere, and so on round again.
    do: |
      set pass-goes to next(pass-goes)
      if pass-goes is nowhere:
        say no-pass
        begin playing
      else:
        for each player in players: say pass-to to player
phases:
  passing: Everyone passes three cards in secret, all at once.
  playing: Thirteen tricks are played.

moves:
  pass:
    says: Choose three cards to pass. You get yours when everyone has chosen.
    during: passing
    who: anyone
    secret: true
    choose: {card: player's hand}
    require:
      three-cards:
        says: You pass exactly three.
        rule: count(player's passed) < 3
        else: You have passed your three cards.
    do: move card to player's passed
    tells: "{player} passes {card}."
  play:
    says: Play a card to the trick.
    during: playing
    choose: {card: player's hand}
    require:
      two-of-clubs-leads:
        says: The first card of a deal is the 2 of clubs.
        rule: not (first-trick and leading) or card is 2C
        else: The 2 of clubs leads the first trick.
      follow-suit:
        says: Follow the suit that was led, if you can.
        rule: leading or card is led-suit or player's hand has no led-suit
        else: You must follow {led-suit}.
      no-points-at-first:
        says: On the first trick, play no heart and no queen of spades unless you have nothing else.
        rule: not first-trick or card's points is 0 or no c in player's hand where c's points is 0
        else: No hearts or queen of spades on the first trick, unless you have nothing else.
      hearts-are-broken:
        says: Lead a heart only after a heart or the queen of spades has been played, or if you have nothing else.
        rule: not leading or hearts-broken or card is not hearts or player's hand has only hearts
        else: Hearts cannot be led until a heart or the queen of spades has been played, unless you have only hearts.
    do: |
      set led-suit to card's suit if leading
      set hearts-broken to true if card's points > 0
      move card to player's played
      end turn
    tells: "{player} plays {card}."

triggers:
  exchange:
    says: When everyone has chosen, the passed cards change hands.
    when: after pass
    if: count(players' passed) is 12
    do: |
      for each player in players: move player's passed to player's receiver's hand
      begin playing
  first-lead:
    says: Whoever holds the 2 of clubs leads.
    when: playing starts
    do: give turn to owner(2C)
  trick-won:
    says: When all four have played, the highest card of the suit led takes the trick. Its player leads the next.
    when: after play
    if: next(player)'s played is not empty
    do: |
      let taker be owner(best-card)
      say takes-trick
      move players' played to taker's won
      set led-suit to nothing
      set first-trick to false
      give turn to taker
      end round because "the last trick has been played" if taker's hand is empty

scoring:
  penalty-points:
    says: Everyone scores the points in the tricks that they took.
    if: players' taken has no 26
    do: |
      for each player in every p in players where p's taken > 0:
        show every card in player's won where card's points > 0 to everyone
      for each player in players: add player's taken to player's score for "penalty cards taken"
  shooting-the-moon:
    says: If one player took all 26 points, each of the others scores 26 instead.
    if: players' taken has 26
    do: |
      let shooter be first(players with highest taken)
      say shoots
      show every card in shooter's won where card's points > 0 to everyone
      for each player in others(shooter): add 26 to player's score for "{shooter} shooting the moon"
endings:
  target-reached:
    says: When someone reaches the target, the lowest total wins. Equal totals share.
    if: highest(players' score) >= target
    winners: players with lowest score
    because: the highest score is {highest(players' score)}, and {players with lowest score} kept lowest with {lowest(players' score)}
standing: 0 - player's score - (if players' hand is empty then 0 else player's taken)

texts:
  pass-to: Pass three cards to {player's receiver}.
  no-pass: No cards are passed this time.
  takes-trick: "{taker} takes the trick with {best-card}."
  shoots: "{shooter} shoots the moon!"
hints:
  pass-high-cards: {says: Pass your high cards., move: pass, worth: card's height + card's points}
  mind-the-queen:
    says: Pass the spades that could catch the queen, and keep the low ones.
    move: pass
    if: card is spades
    worth: if card's rank > jack then 10 else -10
  lead-low: {says: Lead low., move: play, if: leading, worth: 0 - card's height - card's points}
  duck:
    says: Follow with your highest card that loses the trick.
    move: play
    if: card is led-suit and card's rank < best-card's rank
    worth: 20 + card's height + card's points
  overtake:
    says: If you must go higher, go low; but high when you play last, or on the first trick.
    move: play
    if: card is led-suit and card's rank > best-card's rank
    worth: (if first-trick or count(players' played) is 3 then card's height else 0 - card's height) - 2 * card's points
  throw-away:
    says: When you cannot follow suit, throw away points and high cards.
    move: play
    if: not leading and card is not led-suit
    worth: card's height + 5 * card's points
theme:
  zones: {stock: {layout: hidden}, passed: passed cards, won: {name: cards won, layout: stack}}
  variables: {pass-goes: pass, led-suit: suit led, hearts-broken: hearts broken, taken: points this deal}
  moves: {pass: {pick: 3}}
