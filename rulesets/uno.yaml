format: 1
title: Uno
about: Match the top card by colour, number or symbol, and be the first with no cards left.
goal: "Play all your cards; call Uno at the last.{if target: First to {target} wins.}"
family: Shedding
age: 6
players: {min: 2, max: 10}

options:
  target: {default: 500, min: 0, says: Points that win the match. 0 plays one round.}
  hand_size: {default: 7, min: 1, says: Cards dealt to each player.}
  must_play: {default: true, says: You may draw only when you cannot play.}
  missed_call_cost: {default: 2, min: 0, says: Cards drawn for a missed call of Uno.}
require:
  enough-cards:
    says: The deal must leave five cards.
    rule: count(players) * hand_size + 5 <= count(deck)
    else: "{count(deck)} cards cannot give {count(players)} players {hand_size} each and leave five."

attributes:
  colour: [red, yellow, green, blue]
cards:
  number: {each: {colour: all, rank: 0..9}, copies: if rank is 0 then 1 else 2, has: {points: rank}}
  action: {each: {colour: all, rank: [skip, reverse, draw2]}, copies: 2, has: {points: 20}}
  black: {each: {rank: [wild, wild-draw4]}, copies: 4, has: {points: 50}}
zones:
  bank: {visible: nobody, starts-with: deck}
  discard: {visible: everyone}
  hand: {each: player, visible: owner}
variables:  # Each starts afresh every round, unless 'lasts' says otherwise.
  dealer: {type: player, lasts: match}
  colour-in-force: {type: colour}
  penalty: {start: 0}  # cards that the next player must draw
  skipping: {start: false}  # whether the next player loses the turn
  has-drawn: {start: false, lasts: turn}
  call: {one-of: [unsaid, made, owed], start: unsaid, each: player}

terms:
  top-card: top(discard)
  fits(card): card's colour is colour-in-force or card's colour is nothing or (card's rank is top-card's rank and (card's rank is not nothing or card's id is top-card's id))
  nothing-to-draw: bank is empty and count(discard) <= 1
steps:
  take-from-bank(player): {says: Take the top card of the bank., do: move 1 from bank to player's hand}
  take-penalty(player):
    says: Draw the penalty. What cannot be drawn of it lapses.
    do: |
      say takes-penalty if penalty > 0
      move penalty from bank to player's hand
      set penalty to 0
  pay-for-missed-call(culprit as player):
    says: For a missed call you draw {missed_call_cost}.
    do: |
      say missed-call
      set culprit's call to unsaid
      move missed_call_cost from bank to culprit's hand
events:
  card-acts(card): A card acts when it is played, or turned up as the starter.

setup:
  shuffle-up: {says: Shuffle all the cards to make the bank., do: shuffle bank}
  choose-dealer:
    says: Everyone draws until they turn up a number, and the highest deals; ties draw again. Later deals pass clockwise.
    do: |
      if dealer is nobody: cut bank for dealer by highest points among number
      else: set dealer to next(dealer)
      say deals
  deal: {says: "Deal each player a hand of {hand_size}.", do: deal hand_size from bank to each hand}
  turn-up-starter:
    says: Turn up a starter. A wild draw four is shuffled back and replaced.
    do: |
      while top(bank) is wild-draw4: shuffle bank
      move 1 from bank to discard
      set colour-in-force to top-card's colour
  starter-acts:
    says: The player after the dealer begins, and the starter acts on them. On a reverse the dealer begins, the other way round.
    do: |
      if top-card is reverse:
        reverse direction
        give turn to dealer
      else:
        give turn to next(dealer)
        announce card-acts(top-card)
        ask current-player to name-colour if colour-in-force is nothing
questions:
  name-colour: {says: A wild starter needs a colour., answers: name, prompt: Name the colour to start with.}

moves:
  play:
    says: Play a card from your hand. With a black card, name any colour.
    choose:
      card: player's hand
      named: {from: all(colour), if: card's colour is nothing}
    require:
      matches:
        says: It must match the top card in colour, number or symbol. A black card goes on any card.
        rule: fits(card)
        else: "{card} is not {colour-in-force}, and does not match {top-card}."
      only-the-drawn-card:
        says: After drawing you may play only the card that you drew.
        rule: not has-drawn or card is top(player's hand)
    do: |
      move card to discard
      set colour-in-force to (if card's colour is nothing then named else card's colour)
      say new-colour if card's colour is nothing
      announce card-acts(card)
      end turn
    tells: "{player} plays {card}."
  draw:
    says: "Draw a card. {if must_play: Play it at once if it fits; if not, your turn ends.}{unless must_play: Then play it or pass.}"
    require:
      once: {says: You draw only once in a turn., rule: not has-drawn, else: You have drawn already.}
      cards-left: {says: There must be a card to draw., rule: not nothing-to-draw, else: There is nothing left to draw.}
      must-play:
        says: "{if must_play: You may draw only if you cannot play.}"
        rule: not must_play or player cannot play
        else: You have a card to play.
    do: |
      if nothing-to-draw:  # a missed call took the last cards
        end turn
      else:
        take-from-bank(player)
        set has-drawn to true
        end turn if must_play and player cannot play
    tells: "{player} draws {moved}."
  pass:
    says: End your turn without playing.
    require:
      last-resort:
        says: "You may pass if you can neither play nor draw{unless must_play:, or after drawing}."
        rule: (has-drawn and not must_play) or (nothing-to-draw and player cannot play)
        else: Play or draw first.
    do: end turn
    tells: "{player} passes."
  name:
    says: When the starter is a wild, the first player names the colour.
    choose: {named: all(colour)}
    do: set colour-in-force to named
    tells: "{player} names {named}."
  uno:
    says: Call Uno just before you play your last card but one, or just after.
    who: anyone
    optional: true
    any-time: true
    require:
      once: {says: One call is enough., rule: player's call is not made, else: You have called already.}
      due:
        says: Call on your turn, with two cards and a play to make, or while you owe the call.
        rule: player's call is owed or (player has turn and count(player's hand) is 2 and player can play)
        else: Call Uno when you go from two cards to one.
    do: set player's call to made
    tells: "{player} calls Uno!"
    live: {key: u, hold: 2 seconds, while: player's call is owed}

triggers:  # Those that share a moment run from top to bottom.
  skip:
    says: A skip makes the next player lose the turn. So does a reverse, with two players.
    when: card-acts
    if: card is skip or (card is reverse and count(players) is 2)
    do: set skipping to true
  reverse: {says: A reverse changes the direction., when: card-acts, if: card is reverse, do: reverse direction}
  draw-two: {says: A draw two is a penalty of 2., when: card-acts, if: card is draw2, do: add 2 to penalty}
  draw-four: {says: A wild draw four is a penalty of 4., when: card-acts, if: card is wild-draw4, do: add 4 to penalty}
  skipped:
    says: A skipped player loses the turn.
    when: turn starts
    if: skipping
    do: |
      say misses-turn
      set skipping to false
      end turn
  penalised:
    says: After a penalty card, the next player draws the penalty and loses the turn.
    when: turn starts
    if: penalty > 0
    do: |
      take-penalty(player)
      end turn
  call-falls-due:
    says: If you go from two cards to one and have not called Uno, you owe the call.
    when: after play
    if: count(player's hand) is 1 and player's call is not made
    do: set player's call to owed
  uno-call:
    says: If anyone moves while you still owe the call, you first draw {missed_call_cost}. Their move then stands.
    when: before any move except uno
    if: players' call has owed
    do: |
      for each culprit in players: pay-for-missed-call(culprit) if culprit's call is owed
  call-lapses:
    says: A call lapses when your hand grows or you pass.
    when: [cards enter hand, after pass]
    do: set player's call to unsaid
  reshuffle:
    says: When the bank runs out, the discard but for its top card is shuffled to become the bank.
    when: bank runs out
    if: count(discard) > 1
    do: |
      move discard without top-card to bank
      shuffle bank
  going-out:
    says: Whoever plays their last card wins the round. A last penalty is still drawn.
    when: after play
    if: player's hand is empty
    do: |
      take-penalty(next(player))
      end round won by player because "{player} played the last card in hand"

scoring:
  other-hands:
    says: The winner scores the other hands. Numbers count at face value, coloured action cards 20 and black cards 50.
    do: |
      for each loser in others(winner): show loser's hand to everyone
      add sum(others(winner)'s hand's points) to winner's score for "the cards in the other hands"
endings:
  target-reached:
    says: "{if target: The first to reach a score of {target} wins the match.}{unless target: Whoever goes out wins.}"
    if: winner's score >= target
    winners: winner
    because: "{winner} played the last card in hand, and reached {winner's score} points"
standing: player's score - count(player's hand)

texts:
  deals: "{dealer} deals."
  new-colour: "The colour is now {named}."
  misses-turn: "{player} misses a turn."
  takes-penalty: "{player} must draw {penalty}."
  missed-call: "{culprit} did not call Uno and draws {missed_call_cost}."
hints:
  play-if-you-can: {move: play, worth: 20}
  keep-wilds: {move: play, if: card is black, worth: -15}
  best-colour: {move: [play, name], worth: count(player's hand with named without black) * 10 / (count(player's hand) + 1)}
  usually-call: {move: uno, chance: 70}  # asked before the play, and again after it
theme:
  values:
    red: {symbol: ♥, colour: red}
    yellow: {symbol: ★, colour: yellow}
    green: {symbol: ♣, colour: green}
    blue: {symbol: ◆, colour: blue}
    skip: {symbol: ⊘}
    reverse: {symbol: ⇄}
    draw2: {name: draw two, symbol: "+2"}
    wild: {symbol: W}
    wild-draw4: {name: wild draw four, symbol: "+4"}
  groups: {black: {colour: black}}
  zones: {discard: {layout: stack}}
  variables: {colour-in-force: colour, penalty: cards to draw}
