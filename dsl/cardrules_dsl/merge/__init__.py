"""Joins a game, its parents, its parts and its overlays into one document."""

from .assemble import Merged, merge, merge_alone
from .numbers import set_numbers

__all__ = ["Merged", "merge", "merge_alone", "set_numbers"]
