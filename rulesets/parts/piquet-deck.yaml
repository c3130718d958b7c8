format: 1
part: The 32 cards from the 7s up. Aces are high.
include: standard-deck

replace:
  attributes.rank: {7: 7, 8: 8, 9: 9, 10: T, jack: J, queen: Q, king: K, ace: A}
  cards.standard.says: The usual deck from the 7s up.
