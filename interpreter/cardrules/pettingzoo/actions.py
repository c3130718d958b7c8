"""Lists every move that a game could ever offer, since an action space is fixed before play."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from cardrules_dsl import model as rules
from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.tree import CARD, FLAG, PLAYER, STATE_OPS, Local, Node

from ..compile.actions import Move, written
from ..compile.program import Program

MOST_ACTIONS = 200_000  # enough to choose three cards of 52
_MAY_HOLD_NOTHING = frozenset({"list", "map", "term", "variable"})


def all_moves(program: Program, numbers: range) -> list[str]:
    moves = (
        str(Move(rule.word, args))
        for rule in program.model.moves.values()
        for args in _args(program, rule, {}, numbers)
    )
    listed = list(islice(moves, MOST_ACTIONS + 1))
    if len(listed) > MOST_ACTIONS:
        raise usage_error(
            "limit", f"These rules have over {MOST_ACTIONS:,} different moves: too many for an action mask."
        )
    return list(dict.fromkeys(listed))


def _args(program: Program, rule: rules.Move, chosen: dict[Local, int], numbers: range) -> Iterator[tuple[Any, ...]]:
    if len(chosen) == len(rule.choices):
        yield ()
        return
    choice = rule.choices[len(chosen)]
    kind = choice.local.type
    is_asked = _known_ahead(program, choice.asked_if, choice, chosen) if choice.asked_if else True
    if not is_asked:  # no, or not always
        yield from _args(program, rule, chosen | {choice.local: kind.blank}, numbers)
    if is_asked or is_asked is None:
        values = _known_ahead(program, choice.source, choice, chosen)
        values = _any_value(program, choice, numbers) if values is None else values
        for text, value in {written(value, kind, program.model, program.deck): value for value in values}.items():
            for rest in _args(program, rule, chosen | {choice.local: value}, numbers):
                yield text, *rest


def _known_ahead(program: Program, node: Node, choice: rules.Choice, chosen: dict[Local, int]) -> Any:
    """Its value if that follows from the earlier choices alone, or else None."""
    if _reads_the_game(program.model, node) or not node.free_locals() <= chosen.keys():
        return None
    return program.evaluate(program.new_state(0), node, choice, chosen)


def _reads_the_game(model: rules.Model, node: Node) -> bool:
    waiting, seen_terms = [node], set[str]()
    while waiting:
        for part in waiting.pop().walk():
            if part.op in STATE_OPS or (part.op == "function" and PLAYER in (part.type, part.type.item)):
                return True
            if part.op == "term" and part.value not in seen_terms:
                seen_terms.add(part.value)
                waiting.append(model.terms[part.value].body)
    return False


def _any_value(program: Program, choice: rules.Choice, numbers: range) -> Sequence[int]:
    kind = choice.local.type
    if kind == FLAG:
        return False, True
    if kind.kind == "number":
        return numbers
    if kind == PLAYER:
        values = range(program.players)
    else:
        values = range(1, 1 + len(program.deck if kind == CARD else program.model.values[kind.name]))
    may_be_blank = kind.kind == "value" or any(part.op in _MAY_HOLD_NOTHING for part in choice.source.walk())
    return [*values, kind.blank] if may_be_blank else values
