"""Writes the first file of a variant, an overlay or a game."""

from .files import Started, start_file

__all__ = ["Started", "start_file"]
