"""The words that all games share. A theme rewords them under `words:`, and translates them under `languages:`."""

from .catalogue import WORDS
from .forms import FORMS, Catalogue, Wording, fill, gaps_in
from .language import DIRECTIONS, ENGLISH, Language, Plural

__all__ = ["DIRECTIONS", "ENGLISH", "FORMS", "WORDS", "Catalogue", "Language", "Plural", "Wording", "fill", "gaps_in"]
