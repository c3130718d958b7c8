"""A plain, slow evaluator of the checked tree, to hold the engine against. It shares no code with cardrules."""

from .flow import Oracle
from .table import Fault

__all__ = ["Fault", "Oracle"]
