"""One key for each slap or call, and for each person when several share the keyboard."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.model import Model

from ...text.theme import Theme
from ..unprompted import is_call

# Left hand, right hand, left hand..., so that neighbours do not collide.
_SPARE = "zmqpxnalwoskvjeicudhbtfyrg,./;'[]\\`"


class Hotkey(NamedTuple):
    key: str
    seat: int
    rule: str


def _timed_moves(model: Model) -> list[str]:
    """Those that the rules give a key, and those that need one."""
    races = [question for question in model.questions.values() if question.silence]
    answers = {answer for race in races for answer in race.answers if answer != race.silence}
    return [
        move.name
        for move in model.moves.values()
        if move.key or (is_call(move) and not move.out_of_turn) or (move.name in answers and not move.choices)
    ]


def assign(theme: Theme, people: Sequence[int]) -> list[Hotkey]:
    model = theme.model
    wished = {name: (model.moves[name].key or "").casefold() for name in _timed_moves(model)}
    initials = {
        word[:1].casefold() for move in model.moves.values() for word in (move.word, theme.move_name(move.name))
    }
    spare = [key for key in _SPARE if key not in initials]
    if len(people) == 1:
        spare = [key for key in ("space", *spare) if key not in wished.values()]
    unserved = [name for name, key in wished.items() if not key or len(people) > 1]
    if len(spare) < len(people) * len(unserved):
        raise usage_error("too-few-keys", "The keyboard has too few keys for so many people.", "Play with --plain.")
    keys = iter(spare)
    return [Hotkey(next(keys) if name in unserved else wished[name], seat, name) for name in wished for seat in people]
