format: 1
part: The usual deck without its 8s, 9s and 10s, as in Italy, Spain and Portugal. Aces are high.
include: standard-deck

replace:
  attributes.rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, jack: J, queen: Q, king: K, ace: A}
  cards.standard.says: The usual deck without its 8s, 9s and 10s.
