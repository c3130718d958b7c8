"""Translates the lowered form for an engine to run. Nothing here knows of turns, triggers or cards."""
