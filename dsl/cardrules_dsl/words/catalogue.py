"""Every word that a player reads and no game gives, in English."""

from . import book, game, lobby, page, prompts, published, terminal
from .forms import Catalogue

PARTS = (game.WORDS, book.WORDS, prompts.WORDS, page.WORDS, lobby.WORDS, published.WORDS, terminal.WORDS)
WORDS: Catalogue = {name: wording for part in PARTS for name, wording in part.items()}
