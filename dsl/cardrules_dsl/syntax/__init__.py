"""The sentences of a rule file: conditions, effects, moments and texts with gaps."""

from .parser import Phrase, parse
from .templates import Gap, split_template

__all__ = ["Gap", "Phrase", "parse", "split_template"]
