"""Finds what is wrong with a game before anyone plays it."""

from .checking import validate
from .files import references_in
from .findings import Finding, Verdict

__all__ = ["Finding", "Verdict", "references_in", "validate"]
