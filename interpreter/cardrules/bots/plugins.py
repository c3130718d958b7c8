"""Users' own bots, named as `mybot.py:MyBot` or `package.module:Class`. Loading one runs its code."""

import importlib
import importlib.util
import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from cardrules_dsl.diagnostics import RuleError, UsageError, usage_error
from cardrules_dsl.names import did_you_mean

from ..engine.moves import Move
from .seat import Seat
from .simple import USUAL_REACTION

_MOST_LISTED = 12
_OUR_CODE = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")


class PlugIn:
    """Stands between a user's bot and the table, so that whatever goes wrong is reported with the bot's name."""

    def __init__(self, name: str) -> None:
        self.name = name
        place, _, class_name = name.rpartition(":")
        module = self._import(place)
        if not callable(maker := getattr(module, class_name, None)):
            classes = [key for key, value in vars(module).items() if isinstance(value, type)]
            raise self._error(f"was not found: {place} has no class '{class_name}'.", did_you_mean(class_name, classes))
        try:
            self.bot = maker()
        except (Exception, SystemExit) as error:
            raise self._error(f"could not be made: {_describe(error)}", "It is called with no arguments.") from error
        if not callable(getattr(self.bot, "choose", None)):
            raise self._error("has no method choose(self, seat).")
        self.reaction = getattr(self.bot, "reaction", USUAL_REACTION)
        if not isinstance(self.reaction, int | float) or not 0 < self.reaction < 10:
            raise self._error(f"has the reaction {self.reaction!r}.", "It should be above 0 and under 10 seconds.")

    def _import(self, place: str) -> ModuleType:
        is_file = place.endswith(".py")
        if is_file and not Path(place).expanduser().is_file():
            raise self._error(f"was not found: there is no file {place}.")
        try:
            return _run_file(Path(place).expanduser().resolve()) if is_file else importlib.import_module(place)
        except (Exception, SystemExit) as error:
            advice = f"For a file, write {place}.py." if Path(f"{place}.py").is_file() else ""
            raise self._error(f"could not be imported: {_describe(error)}", advice) from error

    def choose(self, seat: Seat) -> Move | None:
        legal, must_move = seat.moves[:], seat.must_move
        try:
            chosen: Any = self.bot.choose(seat)
        except (Exception, SystemExit) as error:
            if isinstance(error, RuleError) and not isinstance(error, UsageError):
                raise  # the rule file's fault, met in a hint or a sample
            raise self._error(f"failed: {_describe(error)}") from error
        if chosen is None and not must_move:
            return None
        if isinstance(chosen, str) and chosen in legal:
            return next(move for move in legal if move == chosen)
        listed = ", ".join(legal[:_MOST_LISTED]) + (", ..." if legal[_MOST_LISTED:] else "")
        what = "chose nothing, but had to move." if chosen is None else f"chose {chosen!r:.80}, which is not legal."
        raise self._error(what, f"Its moves were: {listed}.")

    def _error(self, what: str, advice: str = "") -> UsageError:
        return usage_error("bad-bot", f"The bot {self.name} {what}", advice)


@cache
def _run_file(path: Path) -> ModuleType:
    """Once in each process, however many games are played."""
    name = f"cardrules_bot_{len(sys.modules)}_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # so that it can import the files beside it
    spec.loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    """The error, with the last line of the user's own code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [f" ({each.filename}, line {each.lineno})" for each in frames if not each.filename.startswith(_OUR_CODE)]
    return f"{type(error).__name__}: {str(error).rstrip('.')}{own[-1] if own else ''}."
