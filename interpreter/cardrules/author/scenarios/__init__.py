"""Tests of rules that are written without Python: a position, some moves, and what should follow."""

from .outcomes import Failure, Outcome, Suite
from .starting import start_scenario
from .suites import run_suites

__all__ = ["Failure", "Outcome", "Suite", "run_suites", "start_scenario"]
