"""What the browser says before and around a game: the front page, seats, the link. Each name starts with `lobby-`."""

from .forms import Catalogue

WORDS: Catalogue = {}
