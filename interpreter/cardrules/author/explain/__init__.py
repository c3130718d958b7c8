"""The rule book of exactly one variant, in a player's words."""

from .book import Entry, Mark, RuleBook, Section
from .chapters import rule_book
from .for_players import players_book
from .render import as_markdown, as_text

__all__ = ["Entry", "Mark", "RuleBook", "Section", "as_markdown", "as_text", "players_book", "rule_book"]
