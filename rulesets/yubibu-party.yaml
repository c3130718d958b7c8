format: 1
extends: yubibu
title: Yubibu Party
about: Slap when the last two cards share a colour or a shape. A right slap scores 1, and a false one loses 1.
goal: Slap matches first to score. The highest score wins.
age: 5

remove: [terms.finished, texts.cannot-pay]

replace:
  terms.twin:
    says: A match is the same in colour or in shape.
    means: top(every card in rivals where card is new-card's colour or card is new-card's shape)
  moves.slap.says: Slap when the new card matches in colour or in shape.
  questions.race.prompt: Slap if the shape or the colour matches!
  options.copies.says: Copies of each card.
  triggers.match-slap.says: The first to slap a match scores 1, and both cards are set aside.
  triggers.match-slap.do: |
    let quickest be first(answered(slap))
    let pair be [new-card, twin]
    say takes-pair
    remove pair from flipped
    move pair to aside
    add 1 to quickest's score for "the first right slap"
  triggers.false-slap.says: A false slap loses 1.
  triggers.false-slap.do: |
    for each payer in answered(slap):
      say pays
      subtract 1 from payer's score for "a false slap"
  endings.no-cards-left:
    says: When every card has been flipped, the highest score wins. Equal scores share.
    when: race is settled
    if: players' hand is empty and players' pile is empty
    winners: players with highest score
    because: every card has been flipped, and the highest score wins
  hints.slap-a-match.chance: if twin is nothing then 3 else 95  # Looser matches are easier to mistake.
  texts.takes-pair: "{quickest} slaps first: {new-card} matches {twin}."
  texts.pays: "{payer} slapped wrongly. No match: {top(flipped, 2)}."

standing: player's score
