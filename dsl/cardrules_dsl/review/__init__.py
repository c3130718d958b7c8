"""Finds what is amiss in rules that do load. Only `validate` asks, so playing never waits for it."""

from .reach import check_reach
from .unused import unused

__all__ = ["check_reach", "unused"]
