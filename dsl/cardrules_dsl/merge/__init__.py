"""Joins a game, its parents, its parts and its overlays into one document."""

from .assemble import Merged, merge, merge_alone

__all__ = ["Merged", "merge", "merge_alone"]
