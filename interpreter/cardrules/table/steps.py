"""A move in the making, as a page is told of it: one choice at a time, so that no frame lists every move."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..engine.choosing import Option
from ..engine.game import Game
from .picking import Draft, begin, moves_of
from .prompts import asking, so_far

Pick = str | int | None  # an option's `arg`; None closes a set of cards


def follow(game: Game, seat: int, rule: str, picks: Sequence[Pick], language: str) -> tuple[Draft, int]:
    """The draft after the picks, up to the first that is not on offer, and how many were taken."""
    draft = _past_the_obvious(begin(game, seat, rule, language))
    for taken, pick in enumerate(picks):
        if moves_of(draft):
            return draft, taken
        if pick is None and draft.several and draft.can_finish:
            draft = _past_the_obvious(draft.finish())
        elif option := next((option for option in draft.options if option.arg == pick), None):
            draft = _past_the_obvious(draft.pick(option))
        else:
            return draft, taken
    return draft, len(picks)


def _past_the_obvious(draft: Draft) -> Draft:
    """Nobody is asked to name the only player there is. The pick that makes a move is always the person's own."""
    while not moves_of(draft) and draft.kind not in ("card", "zone") and len(draft.options) == 1:
        if moves_of(further := draft.pick(draft.options[0])):
            break
        draft = further
    return draft


def described(draft: Draft, language: str) -> dict[str, Any]:
    """A move that needs no choice has no `kind`."""
    if moves_of(draft):
        return {"rule": draft.rule, "options": []}
    step: dict[str, Any] = {
        "rule": draft.rule,
        "kind": draft.kind,
        "prompt": asking(draft, language),
        "so_far": so_far(draft, language),
        "options": [],
    }
    if draft.kind == "number":
        return step | {"numbers": _runs(int(option.arg) for option in draft.options)}
    if draft.several:
        step |= {"several": True, "can_finish": draft.can_finish}
    return step | {"options": [_option(option) for option in draft.options]}


def _option(option: Option) -> dict[str, Any]:
    return {key: value for key, value in option._asdict().items() if value not in (None, "")}


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    """The first and the last of each unbroken run."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return runs
