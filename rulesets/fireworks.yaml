format: 1
title: Fireworks
about: Build five fireworks together. You see everyone's cards but your own, and clues are scarce.
goal: Together, play {goal} cards in order before the third mistake.
family: Co-operative
age: 8
players: {min: 2, max: 5, usual: 3}
teams: 1

options:
  goal: {default: 16, min: 1, max: 25, says: The score that you need to win together. 25 is a perfect show.}

attributes:
  colour: [red, yellow, green, white, blue]
  rank: 1..5
cards:
  rockets:
    says: Each of five colours has three 1s, two each of 2, 3 and 4, and a single 5.
    each: {colour: all, rank: all}
    copies: if rank is 1 then 3 else if rank is 5 then 1 else 2

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: others, says: "You hold your cards facing away: everyone sees them but you."}
  firework: {each: colour, visible: everyone, says: "One for each colour, built in order from 1 to 5."}
  discard: {visible: everyone}
variables:
  clues: {start: 8, says: "The clues that the team can still give, 8 at most."}
  fuses: {start: 3, says: The third mistake ends the game.}
  last-turns: {start: count(players), says: The turns that are left once the stock is empty.}
  colours: {each: card, narrows: colour, says: The colours that the clues leave open for a card.}
  ranks: {each: card, narrows: rank, says: The numbers that the clues leave open for a card.}

terms:
  turns-to-go: if stock is empty then last-turns else 0
  fits(card): number(card's rank) is count(firework(card's colour)) + 1
  spent(card): number(card's rank) <= count(firework(card's colour))
  could-be(card): deck with card's colours with card's ranks without (discard + firework)
  odds(cards): 100 * count(cards with fits) / count(cards)
  waste(cards): 6 * count(cards with spent) / count(cards)
  nerve(sure as number): >
    if sure is 100 then 100 else if fuses > 1 and (sure >= 60 or stock is empty) then sure / 8 else -50
  news(cards): sum(if c's fits and odds(c's could-be) < 100 then 10 else if c's spent then 0 else 1 for c in cards)
steps:
  replace-card(player):
    says: After you play or discard, draw a card. When the last is drawn, everyone has one more turn, you too.
    do: |
      subtract 1 from last-turns if stock is empty
      move 1 from stock to player's hand
      end turn
  spend-clue:
    says: A clue uses up one of the team's clues, and your turn.
    do: |
      subtract 1 from clues
      subtract 1 from last-turns if stock is empty
      end turn

setup:
  deal:
    says: Deal 5 cards each, or 4 when four or five play. Do not look at your own, and tell nothing but by clues.
    do: |
      shuffle stock
      deal (if count(players) < 4 then 5 else 4) from stock to each hand

moves:
  play:
    says: >
      Play one of your cards. If it is the next number of its colour, it joins that firework, and a 5 also
      wins back a clue. If not, it is discarded and burns a fuse.
    choose: {card: {from: player's hand, unseen: true}}
    do: |
      if card's fits:
        say "It is {card}, and it fits."
        move card to firework(card's colour)
        add 1 to clues if card is 5 and clues < 8
      else:
        move card to discard
        subtract 1 from fuses
        say "It is {top(discard)}, which does not fit. A fuse burns."
      replace-card(player)
    tells: "{player} plays {card}."
  discard:
    says: Discard one of your cards to win back a clue.
    choose: {card: {from: player's hand, unseen: true}}
    require:
      clue-missing: {says: The team must be short of a clue., rule: clues < 8, else: The team has all 8 clues.}
    do: |
      move card to discard
      say "It is {top(discard)}."
      add 1 to clues
      replace-card(player)
    tells: "{player} discards {card}."
  tell-colour:
    says: Name a colour that another player holds, and point out all their cards of that colour.
    choose:
      friend: {from: others(player), asks: "Who gets the clue?"}
      colour: {from: distinct(friend's hand's colour), asks: "Which colour do you show {friend}?"}
    require: &a-clue-left
      clue-left: {says: The team must have a clue left., rule: clues > 0, else: There are no clues left.}
    do: |
      for each card in friend's hand:
        if card is colour: set card's colours to [colour]
        else: remove colour from card's colours
      spend-clue
    tells: "{player} shows {friend} which cards are {colour}."
  tell-number:
    says: Name a number that another player holds, and point out all their cards of that number.
    choose:
      friend: {from: others(player), asks: "Who gets the clue?"}
      rank: {from: distinct(friend's hand's rank), asks: "Which number do you show {friend}?"}
    require: *a-clue-left
    do: |
      for each card in friend's hand:
        if card is rank: set card's ranks to [rank]
        else: remove rank from card's ranks
      spend-clue
    tells: "{player} shows {friend} which cards are {rank}s."

triggers:
  applause:
    says: Each card in a firework scores 1 for all.
    when: cards enter firework
    do: add 1 to players' score for "cards in the fireworks"
  blown-up:
    says: When the third fuse burns, the show is ruined and scores nothing.
    when: after play
    if: fuses is 0
    do: set players' score to 0 for "the third fuse"
endings:
  show-over:
    says: >
      The game ends with the third fuse, with all five fireworks complete, or after the last turns. You all win if
      the score is at least {goal}, and otherwise you all lose.
    when: after any move
    if: fuses is 0 or count(firework) is 25 or last-turns is 0
    winners: every p in players where p's score >= goal
    because: the show is over with a score of {highest(players' score)}, and {goal} was needed

hints:
  play-safe:
    says: Play a card that is sure to fit, or likely to while there are fuses to spare.
    move: play
    worth: nerve(odds(card's could-be))
  throw-rubbish:
    says: Discard what is likeliest to be useless.
    move: discard
    worth: waste(card's could-be) - (if card's ranks is [5] then 9 else 0)
  colour-news: {move: tell-colour, worth: news(every c in friend's hand with colour where count(c's colours) > 1)}
  number-news: {move: tell-number, worth: news(every c in friend's hand with rank where count(c's ranks) > 1)}
theme:
  values:
    red: {colour: red, symbol: ●}
    yellow: {colour: yellow, symbol: ★}
    green: {colour: green, symbol: ▲}
    white: {colour: white, symbol: ◆}
    blue: {colour: blue, symbol: ■}
  zones: {firework: {layout: stack}}
  variables: {clues: clues, fuses: fuses, turns-to-go: last turns, colours: colour, ranks: number}
  moves: {tell-colour: tell a colour, tell-number: tell a number}
