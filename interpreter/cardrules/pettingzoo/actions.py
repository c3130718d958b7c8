"""Lists every action that a game could ever offer, since an action space is fixed before play.

A move is one action where its forms can be listed. Otherwise one action begins it, and one makes each choice.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from cardrules_dsl import model as rules
from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import (
    CARD,
    FLAG,
    NUMBER,
    PLAYER,
    ZONE,
    Call,
    Expr,
    Local,
    Node,
    Setting,
    Term,
    Type,
    VariableAt,
    ZoneAt,
    free_locals,
    is_call,
    reads_state,
    walk,
)

from ..engine.choosing import Option
from ..engine.moves import Move
from ..engine.places import AT
from ..engine.program import Program
from ..lower.texts import written
from ..runtime.twins import BY_STATE

MOST_ACTIONS = 200_000  # enough to choose three cards of 52
_USUAL_MOST, _WIDEST = 100, 10_000  # of a number that is chosen
DECLINE, FINISH = "(decline)", "(finish)"  # no move can be written so


def begin(rule: str) -> str:
    return f"(begin {rule})"


def picks(options: Sequence[Option]) -> dict[str, Option]:
    """By the action's text. Copies of a card that lie differently are counted: `(pick gem)`, `(pick gem #2)`."""
    found, counts = {}, Counter[str]()
    for option in options:
        word = str(option.arg).partition(AT)[0]
        counts[word] += 1
        found[_pick(word, counts[word])] = option
    return found


def _pick(word: str | int, copy: int = 1) -> str:
    return f"(pick {word})" if copy == 1 else f"(pick {word} #{copy})"


def most_of_each(program: Program) -> int:
    """The program has each deck once, but every player may choose the same."""
    return program.players if program.model.decks else 1


class Actions:
    """`texts` lists them. A move is among the `whole`, the `stepwise`, or both if only twins need the steps."""

    def __init__(self, program: Program, numbers: range | None) -> None:
        self._program, self._model, self._numbers = program, program.model, numbers
        self._times = most_of_each(program)
        moves = [*program.model.moves.values()]
        forms = {rule: self._forms(rule) for rule in moves if not any(map(_is_intricate, rule.choices))}
        while sum(map(len, forms.values())) > MOST_ACTIONS:
            del forms[max(forms, key=lambda rule: len(forms[rule]))]
        stepwise = [rule for rule in moves if rule not in forms or self._has_twins(rule)]
        self.whole, self.stepwise = {rule.name for rule in forms}, [rule.name for rule in stepwise]
        steps = (text for rule in stepwise for choice in rule.choices for text in self._picks(choice))
        self.picks = [*dict.fromkeys(islice(steps, MOST_ACTIONS + 1))]
        self.texts = [DECLINE, *dict.fromkeys(text for texts in forms.values() for text in texts)]
        self.texts += [*map(begin, self.stepwise), *self.picks, FINISH] if stepwise else []
        if len(self.picks) > MOST_ACTIONS:
            raise usage_error(
                "limit", f"These rules have over {MOST_ACTIONS:,} different choices: too many for an action mask."
            )

    def _has_twins(self, rule: rules.Move) -> bool:
        folded = self._program.folded
        return BY_STATE in self._program.choices(folded.moves[folded.numbers[rule.name]]).manners

    def _forms(self, rule: rules.Move) -> list[str]:
        return [str(Move(rule.word, args)) for args in islice(self._args(rule, {}), MOST_ACTIONS + 1)]

    def _args(self, rule: rules.Move, chosen: dict[Local, int]) -> Iterator[tuple[Any, ...]]:
        if len(chosen) == len(rule.choices):
            yield ()
            return
        choice = rule.choices[len(chosen)]
        kind = choice.local.type
        is_asked = self._known_ahead(choice.asked_if, choice, chosen) if choice.asked_if else True
        if not is_asked:  # no, or not always
            yield from self._args(rule, chosen | {choice.local: kind.blank})
        if is_asked or is_asked is None:
            values = self._known_ahead(choice.source, choice, chosen)
            values = self._any_value(choice) if values is None else values
            for text, value in {written(self._program, value, kind): value for value in values}.items():
                for rest in self._args(rule, chosen | {choice.local: value}):
                    yield text, *rest

    def _picks(self, choice: rules.Choice) -> Iterator[str]:
        program, kind = self._program, choice.local.type.item or choice.local.type
        if choice.unseen:
            for slot in self._zones_named(choice.source):
                zone = written(program, slot, ZONE)
                yield from [_pick(zone)] if program.layout.zones[slot].place.family else []
                yield from (_pick(f"{zone}/{position + 1}") for position in range(len(program.deck) * self._times))
        elif kind == CARD:
            copies = Counter(written(program, card, CARD) for card in range(len(program.deck) + 1))
            yield from (_pick(word, copy + 1) for word, count in copies.items() for copy in range(count * self._times))
        else:
            values = self._known_ahead(choice.source, choice, {})
            values = self._any_value(choice) if values is None else values
            yield from (_pick(written(program, value, kind)) for value in values)

    def _parts(self, node: Expr) -> Iterator[Node]:
        """With those of the terms that it uses."""
        nodes = [node]
        for each in nodes:
            for part in walk(each):
                yield part
                if isinstance(part, Term) and (body := self._model.terms[part.name].body) not in nodes:
                    nodes.append(body)

    def _zones_named(self, source: Expr) -> list[int]:
        """Those that the choice can be from."""
        parts, zones = [*self._parts(source)], self._program.layout.zones
        names = {part.name for part in parts if isinstance(part, ZoneAt)}
        earlier = {local.type.item or local.type for local in free_locals(source)}
        held = {_innermost(part.type) for part in parts if isinstance(part, VariableAt)}
        may_be_any = {CARD, ZONE} & (earlier | held) or any(is_call(part, Function.ZONE) for part in parts)
        return [slot for slot, spot in zones.items() if may_be_any or not names or spot.place.name in names]

    def _known_ahead(self, node: Expr, choice: rules.Choice, chosen: dict[Local, int]) -> Any:
        """Its value if that follows from the earlier choices alone, or else None."""
        if not free_locals(node) <= chosen.keys() or any(map(_depends_on_play, self._parts(node))):
            return None
        return self._program.constant(node, choice, chosen)

    def _any_value(self, choice: rules.Choice) -> Sequence[int]:
        kind, program = choice.local.type, self._program
        if kind in (FLAG, NUMBER):
            return self._numbers_for(choice) if kind == NUMBER else (False, True)
        if kind == ZONE:
            return [*self._zones_named(choice.source), 0]
        if kind == PLAYER:
            values = range(program.players)
        else:
            values = range(1, 1 + len(program.deck if kind == CARD else self._model.values[kind.name]))
        may_be_blank = kind.kind == "value" or any(map(_may_hold_nothing, walk(choice.source)))
        return [*values, kind.blank] if may_be_blank else values

    def _numbers_for(self, choice: rules.Choice) -> range:
        """Unless they are given: enough for one player to gather everyone's share of what the choice reads."""
        if self._numbers is not None:
            return self._numbers
        model, program, shares = self._model, self._program, [0]
        for part in self._parts(choice.source):
            if isinstance(part, Setting) and part.type == NUMBER:
                shares.append(model.option_value(part.name))
            elif isinstance(part, VariableAt) and part.type == NUMBER and (start := model.variables[part.name].start):
                shares.append(program.constant(start, model.variables[part.name]))
        return range(min(max(_USUAL_MOST, program.players * max(shares)), _WIDEST) + 1)


def _is_intricate(choice: rules.Choice) -> bool:
    return choice.unseen or bool(choice.local.type.item)


def _innermost(kind: Type) -> Type:
    return _innermost(kind.item) if kind.item else kind


def _depends_on_play(part: Node) -> bool:
    return reads_state(part) or (isinstance(part, Call) and PLAYER in (part.type, part.type.item))


def _may_hold_nothing(part: Node) -> bool:
    return isinstance(part, Term | VariableAt) or bool(is_call(part, Function.LIST, Function.MAP))
