format: 1
part: The usual 52 cards, typed as 2C, TH or QS. Aces are high.

attributes:  # From low to high, each with its letter in a card's id.
  suit: {clubs: C, diamonds: D, spades: S, hearts: H}
  rank: {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: T, jack: J, queen: Q, king: K, ace: A}
cards:
  standard:
    says: The usual deck of four suits with thirteen ranks.
    each: {suit: all, rank: all}
    id: "{rank}{suit}"

theme:
  values:
    clubs: {symbol: ♣, colour: black}
    diamonds: {symbol: ♦, colour: red}
    spades: {symbol: ♠, colour: black}
    hearts: {symbol: ♥, colour: red}
    jack: {symbol: J}
    queen: {symbol: Q}
    king: {symbol: K}
    ace: {symbol: A}
  groups:
    standard: "{rank} of {suit}"
