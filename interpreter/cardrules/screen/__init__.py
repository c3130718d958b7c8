"""What the terminal and the page have in common: what to tell a player, and what to ask."""
