"""The rule book's headings and fixed sentences. Each name starts with `book-`."""

from .forms import Catalogue

WORDS: Catalogue = {
    "book-on": "on",
    "book-off": "off",
}
