"""Help for someone who is typing a rule file. All of it works on half-written text."""

from .cells import CARD_LIST
from .colours import colours
from .completion import Completions, completions, fix_of
from .glossary import Glossary, Meaning
from .meanings import meaning_at

__all__ = ["CARD_LIST", "Completions", "Glossary", "Meaning", "colours", "completions", "fix_of", "meaning_at"]
