format: 1
title: Yubibu
about: Flip cards in turn, and race to slap when two match. The first with no cards left wins.
goal: Be the first with no cards in hand or pile.
family: Slapping
age: 4
players: {min: 2, max: 8, says: The youngest takes the first seat and begins.}

options:
  copies: {default: 4, min: 1, says: Copies of each card. A match needs at least 2.}
  match: {default: last-two, one-of: [last-two, any], says: Whether only the last two cards can match or any on the table.}
require:
  enough-cards:
    says: The deck must cover the deal.
    rule: count(players) * 5 <= count(deck)
    else: "{count(deck)} cards are too few for {count(players)} players."

attributes:
  colour: [red, blue, green, yellow, purple]
  shape: [circle, square, triangle, star, heart]
cards:
  picture: {each: {colour: all, shape: all}, copies: copies, says: Each card has one shape in one colour.}
zones:
  aside: {visible: nobody, starts-with: deck}
  pile: {each: player, visible: nobody}
  hand: {each: player, visible: nobody, says: Not even you may look at your hand.}
  table: {each: player, visible: everyone}
variables:
  flipped: {type: cards, says: "The cards that lie face up, oldest first."}

terms:
  new-card: top(flipped)
  card-before: from-top(flipped, 2)
  rivals: (if match is any then flipped else top(flipped, 2)) without new-card
  twin: {means: top(rivals with new-card's id), says: A match is the same in both shape and colour.}
  finished: every p in players where p's hand is empty and p's pile is empty

setup:
  deal:
    says: Everyone gets a pile of 5, and takes 3 of them into their hand without looking. The rest is set aside.
    do: |
      shuffle aside
      deal 5 from aside to each pile
      for each player in players: move 3 from player's pile to player's hand
questions:
  race:
    says: After every flip, everyone slaps or waits.
    prompt: Slap if shape and colour both match!
    answers: [slap, wait]
    silence: wait
    secret: true

moves:
  flip:
    says: Turn a card from your hand face up in front of you.
    do: |
      move 1 from player's hand to player's table
      add top(player's table) to flipped
      ask everyone to race
      end turn
    tells: "{player} flips {moved}."
  slap: {says: Slap when the new card matches in both shape and colour., tells: "{player} slaps!", live: {key: space}}
  wait: {says: Keep your hand still., tells: "{player} waits."}

triggers:
  refill-hand:
    says: If your hand is empty at your turn, first take up to 3 from your pile.
    when: turn starts
    if: player's hand is empty
    do: move 3 from player's pile to player's hand
  match-slap:
    says: The first to slap a match puts both cards under their pile, then takes 3 from pile to hand.
    when: race is settled
    if: twin is not nothing and answered(slap) is not empty
    do: |
      let quickest be first(answered(slap))
      let pair be [new-card, twin]
      say takes-pair
      remove pair from flipped
      move pair under quickest's pile
      move 3 from quickest's pile to quickest's hand
  false-slap:
    says: A false slap costs the top card of your pile, if you had one. It goes under the next player's pile.
    when: race is settled
    if: twin is nothing and answered(slap) is not empty
    do: |
      for each payer in answered(slap): say cannot-pay if payer's pile is empty
      for each payer in every p in answered(slap) where p's pile is not empty:
        say pays
        move 1 from payer's pile under next(payer)'s pile
endings:
  no-cards-left:
    says: After a race, whoever has no cards in hand or pile wins.
    when: race is settled
    if: finished is not empty
    winners: finished
    because: "{finished} got rid of every card"
standing: 0 - count(player's hand) - count(player's pile)

texts:
  takes-pair: "{quickest} slaps first, and has 2 more cards to get rid of: {new-card} matches {twin}."
  pays: "{payer} slapped wrongly and gives a card to {next(payer)}. No match: {top(flipped, 2)}."
  cannot-pay: "{payer} slapped wrongly, but has no pile to pay from. No match: {top(flipped, 2)}."
hints:
  slap-a-match: {move: slap, chance: if twin is nothing then 1 else 95, says: Slap matches and make the odd mistake.}
theme:
  values:
    red: {symbol: R, colour: red}
    blue: {symbol: B, colour: blue}
    green: {symbol: G, colour: green}
    yellow: {symbol: Y, colour: yellow}
    purple: {symbol: P, colour: purple}
    circle: {symbol: ●}
    square: {symbol: ■}
    triangle: {symbol: ▲}
    star: {symbol: ★}
    heart: {symbol: ♥}
  zones: {aside: {layout: hidden}, hand: {layout: stack}}
  variables: {new-card: last flipped, card-before: the one before}
