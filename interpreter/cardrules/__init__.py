"""Check, play and playtest card games written as rule files. docs/python.md describes all that is public."""

from cardrules_dsl.diagnostics import CardRulesError, Diagnostic, RuleError

from .author.arranging import arrange
from .bots import Bot, Seat
from .engine.game import Game
from .engine.moves import Move
from .engine.refusals import IllegalMove
from .engine.rules import Rules, load
from .engine.saves import SaveError, load_game
from .table.untimed import run

__all__ = [
    "Bot",
    "CardRulesError",
    "Diagnostic",
    "Game",
    "IllegalMove",
    "Move",
    "RuleError",
    "Rules",
    "SaveError",
    "Seat",
    "arrange",
    "load",
    "load_game",
    "run",
]
