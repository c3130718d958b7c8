"""What the page and the terminal both say: prompts, sheets and the news."""

from .forms import Catalogue

WORDS: Catalogue = {}
