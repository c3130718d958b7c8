"""Time: who moves when. The terminal, the browser and playtests all sit at this table."""

from .table import UNTIMED, Pace, Table
from .untimed import run

__all__ = ["UNTIMED", "Pace", "Table", "run"]
