format: 1
title: Scarto
about: Piedmont's simple tarot game for three. Take court cards in tricks; the Fool excuses you from following suit.
goal: Take court cards. The best score after {deals} deals wins.
family: Trick-taking
age: 10
players: 3
include: tricks
turns: {direction: counter-clockwise}

options:
  deals: {default: 3, min: 1, says: The number of deals in a match.}
remove: [options.target, endings.target-reached, theme.variables.trumps]
replace:
  attributes.suit: {clubs: C, diamonds: D, spades: S, hearts: H, tarots: T}
  attributes.rank:
    {ace: A, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: T, jack: J, knight: N, queen: Q, king: K}
  cards.standard.each.suit: [clubs, diamonds, spades, hearts]
  cards.standard.says: Four suits of fourteen cards, with a knight between jack and queen.
  terms.cards-each: 25
  terms.height:
    says: >
      Each suit runs king, queen, knight, jack from the top; then the black suits 10 down to ace, but the red suits
      ace up to 10. The highest tarot is the 20, the Angel; then come 21, 19 and so on down to the 1, the Bagatto.
    means: >
      if card is fool then 0 else if card is tarot-20 then 22 else if card is tarots then place(card's numeral)
      else if card's suit is in [diamonds, hearts] and card's rank <= 10 then 11 - place(card's rank)
      else place(card's rank)
  terms.points:
    says: A king, the Angel, the Bagatto and the Fool are worth 4 each, a queen 3, a knight 2 and a jack 1.
    means: >
      if card's honour then 4
      else if card is queen then 3 else if card is knight then 2 else if card is jack then 1 else 0
  setup.deal.says: Shuffle, and deal 25 cards each.
  moves.play.require.follow-suit:
    says: Follow the suit led if you can, or play the Fool. If the Fool is led, the next card sets the suit.
    rule: leading or card is fool or card is led-suit or not player's can-follow
    else: You must follow {led-suit}.
add:
  moves.play.during: playing
  moves.play.require.must-trump:
    says: If you cannot follow suit, play a tarot if you can, or the Fool.
    rule: leading or card is fool or player's can-follow or card's trump or player's hand has no tarots
    else: You cannot follow {led-suit}, so you must play a tarot.

attributes: {numeral: 1..21}
cards:
  tarot: {says: "The 21 tarots, which are always trumps.", each: {suit: tarots, numeral: all}, id: "tarot-{numeral}"}
  fool: {says: "The Fool, which has no suit and never takes a trick."}
zones:
  scarto: {each: player, visible: owner, says: The dealer's three discards.}
terms:
  honour(card):
    says: A king, the Angel (tarot 20), the Bagatto (tarot 1) or the Fool.
    means: card is king or card's id is in [tarot-20, tarot-1, fool]
  lone-bagatto(player):
    says: You were dealt the Bagatto, but no other tarot and not the Fool.
    means: count((player's hand + player's scarto) with tarots) is 1 and player's hand has no fool
  taken(player): sum(player's won's points) + player's tricks
setup:
  last-three:
    says: The dealer takes the last three cards too.
    do: |
      set trumps to tarots
      move stock to dealer's hand
      give turn to dealer
phases:
  discarding: The dealer discards three cards.
  playing: Twenty-five tricks are played.

moves:
  discard:
    says: Put three cards away, face down. They count as a trick of yours.
    during: discarding
    secret: true
    choose: {card: player's hand}
    require:
      no-honours:
        says: Discard no honour, except a lone Bagatto.
        rule: not card's honour or (card is tarot-1 and player's lone-bagatto)
        else: You may not discard {card}, which is an honour.
    do: |
      move card to player's scarto
      if count(player's scarto) is 3:
        begin playing
        end turn
    tells: "{player} discards {card}."
triggers:
  excuse:
    says: Whoever plays the Fool keeps it among their own cards won.
    when: trick-taken
    if: trick has fool
    do: "for each p in players: move p's played with fool to p's won"
scoring:
  card-points:
    says: Count your cards' points and 1 for each trick. There are 78 in all, so each player scores their count less 26.
    do: |
      show dealer's scarto to everyone
      add sum(dealer's scarto's points) + 1 to dealer's score for "the dealer's discard"
      for each p in players: add p's taken - 26 to p's score for "a count of {p's taken}, less 26"
endings:
  all-dealt:
    says: After {deals} deals, the highest score wins.
    if: round >= deals
    winners: players with highest score
    because: the last deal is over, and the highest score wins
standing: player's score + (if players' hand is empty then 0 else player's taken)

hints:
  bank-points:
    says: Discard court cards and short suits, and keep your tarots.
    move: discard
    worth: 3 * card's points - count(player's hand with card's suit) - (if card's trump then 20 else 0)
theme:
  values: {tarots: {symbol: ★, colour: purple}, knight: {symbol: N}}
  groups: {tarot: "tarot {numeral}"}
  cards: {fool: {name: the Fool, symbol: ☺, colour: orange}, tarot-20: the Angel, tarot-1: the Bagatto}
  zones: {scarto: {layout: hidden}}
  variables: {taken: points}
  moves: {discard: {pick: 3}}
