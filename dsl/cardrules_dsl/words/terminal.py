"""What only the terminal says. Each name starts with `terminal-`."""

from .forms import Catalogue

WORDS: Catalogue = {}
