format: 1
part: The usual 52 cards with aces low, and what each counts in games of the rummy and cribbage kind.
include: standard-deck

replace:
  attributes.rank: {ace: A, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: T, jack: J, queen: Q, king: K}
terms:
  pips(card):
    says: An ace counts 1, a jack, queen or king 10, and any other card its number.
    means: if card's rank > 10 then 10 else place(card's rank)
