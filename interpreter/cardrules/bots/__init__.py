"""Players for any rule file. A bot is given a `Seat` and nothing else."""

from .kinds import KINDS, effort_of, is_plug_in, looks_ahead, make_bot, make_bots
from .seat import Bot, Seat

__all__ = ["KINDS", "Bot", "Seat", "effort_of", "is_plug_in", "looks_ahead", "make_bot", "make_bots"]
