format: 1
title: Euchre
about: Partners hold five cards each. The side that names trumps must take three tricks, and two jacks are on top.
goal: "Take three of the five tricks with your partner.{if target: First to {target} wins.}"
family: Trick-taking
age: 10
players: 4
teams: 2
include: tricks

options:
  target: 10
  stick_the_dealer: {default: true, says: The dealer must name trumps if all others have passed twice.}
replace:
  cards.standard.each.rank: [9, 10, jack, queen, king, ace]
  cards.standard.says: The 24 cards from the 9s up. Aces are high.
  terms.cards-each: 5
  terms.suit-in-play:
    says: The left bower counts as a trump, and not as a card of its printed suit.
    means: if card's left-bower then trumps else card's suit
  terms.height:
    says: The jack of trumps (the right bower) is the highest trump. Then come the left bower, ace, king and so on.
    means: if card is jack and card is trumps then 15 else if card's left-bower then 14 else place(card's rank)
  setup.deal.says: Shuffle, and deal five cards each.
add: {moves.play.during: playing}

zones:
  upcard: {visible: everyone, says: The card that proposes trumps.}
  buried: {each: player, visible: owner, says: The dealer's discard.}
variables:
  maker: {type: player, says: Whoever chose trumps. Their side are the makers.}
  lone: {start: false}
terms:
  twin(suit): next(suit, 2)  # The suits are listed black, red, black, red.
  left-bower(card):
    says: The other jack of the same colour as trumps.
    means: card is jack and card's suit is twin(trumps)
  promise(cards, suit): >
    3 * count(cards with suit) + 2 * count(cards with ace)
    + 2 * count(cards with jack with suit) + 4 * count(cards with jack with twin(suit))
  sweep(cards): >
    sum(if c's trump then (if c's height > 13 then 3 else 2) else if c is ace then 2 else 0 for c in cards)
    - (if highest(cards' height) < 15 then 2 else 0)
steps:
  make-trumps(player, suit): |
    set trumps to suit
    set maker to player
    ask player to alone-or-not
turns:
  skip:
    lone-partner: {says: The partner of a maker who goes alone sits out., rule: "lone and player is next(maker, 2)"}
setup:
  upcard: {says: Turn up the next card., do: move 1 from stock to upcard}
phases:
  ordering: In turn, order up the upcard or pass.
  naming: If all four passed, then in turn name another suit or pass.
  playing: Five tricks are played. The player after the dealer leads.
questions:
  which-discard: {answers: discard, prompt: Discard a card.}
  alone-or-not: {answers: [together, alone], prompt: "Play with your partner, or alone?"}

moves:
  order-up:
    says: Make the upcard's suit trumps. The dealer takes that card, and discards another.
    during: ordering
    do: |
      ask dealer to which-discard
      make-trumps(player, top(upcard)'s suit)
    tells: "{player} orders it up."
  name:
    says: Name any suit but the upcard's as trumps.
    during: naming
    choose: {suit: all(suit) without top(upcard)'s suit}
    do: make-trumps(player, suit)
    tells: "{player} names {suit}."
  pass:
    says: "Leave the choice to the next player. {unless stick_the_dealer: If all pass twice, the deal passes on.}"
    during: [ordering, naming]
    require:
      stuck:
        says: The dealer may not pass a second time.
        rule: not (stick_the_dealer and phase is naming and player is dealer)
        else: The dealer must name a suit.
    do: |
      end turn
      end round because "nobody named trumps" if player is dealer and phase is naming
      begin naming if player is dealer
    tells: "{player} passes."
  discard:
    says: The dealer puts a card away, face down, and takes the upcard.
    secret: true
    choose: {card: player's hand}
    do: |
      move card to player's buried
      move upcard to player's hand
    tells: "{player} takes the upcard, and discards {card}."
  together: {says: The maker plays with their partner., tells: "{player} does not go alone."}
  alone: {says: The maker plays alone., do: set lone to true, tells: "{player} goes alone!"}
triggers:
  first-lead:
    says: Once the maker has said whether they go alone, the tricks begin.
    when: alone-or-not is settled
    do: |
      begin playing
      give turn to dealer
      end turn
scoring:
  made:
    says: The makers score 1 for three or four tricks, and 2 for all five; or 4 for all five taken alone.
    if: maker's tricks >= 3
    do: |
      if maker's tricks < 5: add 1 to maker's team's score for "{maker's tricks} tricks as the makers"
      else if lone: add 4 to maker's team's score for "all five tricks, taken alone"
      else: add 2 to maker's team's score for "all five tricks"
  euchred:
    says: With fewer than three tricks they are euchred, and the other side scores 2.
    if: maker is not nobody and maker's tricks < 3
    do: add 2 to next(maker)'s team's score for "stopping the makers"

hints:
  order-with-strength:
    says: Order up with about three good trumps, counting the upcard for the dealer's side.
    move: order-up
    worth: promise(player's hand, top(upcard)'s suit) + (if dealer is in player's team then 2 else -2)
  name-your-best: {says: Name your best suit., move: name, worth: "promise(player's hand, suit)"}
  else-pass: {says: Pass with less., move: pass, worth: 11}
  discard-low: {says: Discard your least useful card., move: discard, worth: 0 - card's cost}
  rarely-alone:
    says: Go alone with a hand that should take all five tricks, unless one or two points would win the match.
    move: alone
    worth: if target > 0 and player's score + 2 >= target then -1 else 2 * sweep(player's hand) - 19
theme:
  zones: {buried: {layout: hidden}}
  variables: {maker: maker, lone: alone}
  moves: {order-up: order up}
