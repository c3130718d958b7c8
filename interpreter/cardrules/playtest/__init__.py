"""Plays many bot games and says what they show.

`running` spreads batches of games over processes, and each batch gives a `Tally`. `study` decides which games to
play, `figures`, `findings` and `comparison` read the tallies, and `reporting` writes them out.
"""
