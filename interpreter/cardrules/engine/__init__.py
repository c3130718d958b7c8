"""A pure state machine over compiled rules. Only `rules` and `saves` touch the disk; nothing reads a clock."""
