"""Finds what is wrong with a game before anyone plays it."""
