format: 1
part: >
  Dealing, following suit, trumps, taking tricks and playing to a target, with hints for bots. A game adds its scoring,
  sets trumps if it has any, and may replace the terms cards-each, suit-in-play, height and points.
include: standard-deck

options:
  target: {default: 5, min: 0, says: The score that ends the match. 0 plays one deal.}

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  played: {each: player, visible: everyone, says: Your card in the trick that is being played.}
  won: {each: team, visible: everyone, says: The cards of the tricks that you have taken.}
variables:
  dealer: {type: player, lasts: match}
  trumps: {type: suit, visible: everyone, says: The suit that beats all others in this deal.}
  led-suit: {type: suit, says: The suit of the first card in the trick.}
  tricks: {each: team, start: 0}

terms:
  cards-each: count(deck) / count(players)
  suit-in-play(card): {says: The suit that a card counts as., means: card's suit}
  height(card): place(card's rank)
  points(card): 0
  trump(card):
    says: A card of the suit that is trumps.
    means: trumps is not nothing and card's suit-in-play is trumps
  leading: led-suit is nothing
  trick: {says: One card from each player in turn. Whoever plays the first one leads., means: players' played}
  can-follow(player): player's hand's suit-in-play has led-suit
  power(card):
    says: A trump beats any other suit, and the suit led beats the rest. Within a suit the higher card wins.
    means: card's height + (if card's trump then 200 else if card's suit-in-play is led-suit then 100 else 0)
  best-card: {says: The card that is winning the trick so far., means: first(trick with highest power)}
  partner-wins(player): some p in player's team where p's played has best-card
  unbeatable(card, player): >
    no c in deck where c's suit-in-play is card's suit-in-play and c's height > card's height
    and c is not in player's hand and c is not in players' won and c is not in trick
  cost(card): card's height + 2 * card's points + (if card's trump then 30 else 0)
  playing-last: count(trick) is count(active) - 1
events:
  trick-taken(taker as player): A trick has been won, and still lies on the table.

setup:
  pass-the-deal:
    says: The deal passes on each time. The player after the dealer begins.
    do: |
      set dealer to if dealer is nobody then previous(first(players)) else next(dealer)
      give turn to next(dealer)
  deal:
    says: Shuffle, and deal out all the cards.
    do: |
      shuffle stock
      deal cards-each from stock to each hand starting with next(dealer)

moves:
  play:
    says: Play a card to the trick.
    choose: {card: player's hand}
    require:
      follow-suit:
        says: Follow the suit that was led, if you can.
        rule: leading or card's suit-in-play is led-suit or not player's can-follow
        else: You must follow {led-suit}.
    do: |
      set led-suit to card's suit-in-play if leading
      move card to player's played
      end turn
    tells: "{player} plays {card}."
triggers:
  trick-won:
    says: >
      When all have played, the highest trump takes the trick, or else the highest card of the suit led.
      Its player leads the next. The deal ends when the hands are empty.
    when: after play
    if: count(trick) is count(active)
    do: |
      let taker be owner(best-card)
      say takes-trick
      add 1 to taker's tricks
      announce trick-taken(taker)
      move trick to taker's won
      set led-suit to nothing
      give turn to taker
      end round because "the last trick has been played" if taker's hand is empty
endings:
  target-reached:
    says: "The highest score wins {if target: once it reaches {target}}{unless target: after one deal}."
    if: highest(players' score) >= target
    winners: players with highest score
    because: "{players with highest score} came out on top with {highest(players' score)}"

texts:
  takes-trick: "{taker} takes the trick with {best-card}."
  trumps-are: Trumps are {trumps}.
hints:
  spend-little: {says: Play your least useful card., move: play, worth: 0 - card's cost}
  cash-winners:
    says: Lead a card that nothing left in its suit can beat.
    move: play
    if: leading and unbeatable(card, player)
    worth: 100
  take-the-trick:
    says: Beat an opponent as cheaply as you can, but with a sure card if others are still to play.
    move: play
    if: not leading and not player's partner-wins and card's power > best-card's power
    worth: >
      if playing-last or card is not led-suit then 100 + 3 * card's points
      else if unbeatable(card, player) then 140 else 100
  feed-your-partner:
    says: Throw points on a trick that your partner is sure of.
    move: play
    if: not leading and player's partner-wins and (playing-last or unbeatable(best-card, player))
    worth: 4 * card's points
theme:
  zones: {stock: {layout: hidden}, won: {name: cards won, layout: stack}}
  variables: {dealer: dealer, trumps: trumps, led-suit: suit led, tricks: tricks}
