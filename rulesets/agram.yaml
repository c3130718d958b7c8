format: 1
title: Agram
about: Six tricks with no trumps, from West Africa. Only the last trick counts, so save the right card for it.
goal: "Take the last trick of a deal to score 1.{if target: First to {target} wins.}"
family: Trick-taking
age: 7
players: {min: 2, max: 5}
include: tricks

options: {target: 3}
replace:
  cards.standard.each.rank: [3, 4, 5, 6, 7, 8, 9, 10, ace]
  cards.standard.says: The 3s to 10s and the aces, which are high. The ace of spades is left out.
  terms.cards-each: 6
  terms.power:
    says: Only the suit led can win, and in it the higher card.
    means: if card is led-suit then card's height else 0
  setup.deal.says: Shuffle, and deal six cards each. The rest are not used.
  triggers.trick-won.says: >
    When all have played, the highest card of the suit led takes the trick. Its player leads the next.
  hints:
    keep-high-cards: {says: Keep your high cards for the end., move: play, worth: 0 - card's height}
    keep-a-long-suit:
      says: Keep the suit of which you hold most.
      move: play
      worth: 0 - 2 * count(player's hand with card's suit)
    win-the-lead:
      says: Take the late tricks, so that you lead to the last one.
      move: play
      if: not leading and count(player's hand) <= 3 and card's power > best-card's power
      worth: 20
add:
  cards.standard.copies: if rank is ace and suit is spades then 0 else 1
remove: [theme.variables.trumps, theme.variables.tricks, variables.trumps, terms.trump, terms.cost, texts.trumps-are]

triggers:
  last-trick:
    says: Whoever takes the sixth trick wins the deal and scores 1. The other tricks count for nothing.
    when: trick-taken
    if: taker's hand is empty
    do: add 1 to taker's score for "the last trick"
