"""Players for any rule file. A bot is given a `Seat` and nothing else."""

from .kinds import KINDS, is_plug_in, looks_ahead, make_bot, make_bots
from .seat import Bot, Seat

__all__ = ["KINDS", "Bot", "Seat", "is_plug_in", "looks_ahead", "make_bot", "make_bots"]
