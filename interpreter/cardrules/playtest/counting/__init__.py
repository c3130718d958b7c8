"""Plays whole batches of games and counts what happens in them. It keeps to the subset of `lower/subset.py`, so
every engine runs the same code. `sheets.py` prepares what it reads, and reads what it counts."""
