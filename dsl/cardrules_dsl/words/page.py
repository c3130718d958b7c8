"""What only the browser's table says. Each name starts with `page-`."""

from .forms import Catalogue

WORDS: Catalogue = {}
