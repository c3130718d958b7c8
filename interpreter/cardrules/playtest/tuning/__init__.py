"""Searches a game's numbers for what its author wants: `goals` judge a setting, and `search` chooses what to play."""
