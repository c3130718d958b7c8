"""A game's rules with all that is known before play worked out, and what follows from them at a glance."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any

from cardrules_dsl.fold import NOTHING_KNOWN, Folder, Known, is_within
from cardrules_dsl.model import Condition, Model, Moment, Move, Procedure, Question, Trigger
from cardrules_dsl.operations import Action, Causes, Function
from cardrules_dsl.tree import (
    FLAG,
    Announce,
    Call,
    Const,
    Do,
    Each,
    Effect,
    Expr,
    Make,
    Node,
    Step,
    ZoneAt,
    walk,
)

from .patterns import sets_nothing_off

_INLINED_SIZE = 26
_SHALLOW = 40  # a chain of rules that cannot be longer than this is not counted


class Folded:
    def __init__(self, model: Model, players: int, cards: int) -> None:
        self.model = model
        lists = {Function.PLAYERS: tuple(range(players)), Function.DECK: tuple(range(1, cards + 1))}
        self.folder = Folder(model, lists)
        self.terms = self.folder.terms
        self.moves = [*model.moves.values()]
        self.numbers = {move.name: number for number, move in enumerate(self.moves)}
        self.questions: list[Question] = [*model.questions.values(), *model.compulsions.values()]
        self.waiting: dict[Moment, list[Trigger]] = {}
        for rule in (*model.triggers, *model.scoring, *model.endings):
            for moment in rule.moments:
                self.waiting.setdefault(moment, []).append(rule)
        self._known: dict[Node, Any] = {}

    def value(self, node: Expr) -> Expr:
        if node not in self._known:
            self._known[node] = self.folder.value(node)
        found: Expr = self._known[node]
        return found

    def body(self, rule: Procedure | Trigger | Move) -> Effect:
        if rule.body not in self._known:
            self._known[rule.body] = self.folder.effect(rule.body)
        found: Effect = self._known[rule.body]
        return found

    def joined(self, function: Function, conditions: list[Condition], known: Known = NOTHING_KNOWN) -> Expr:
        """All of them, or any."""
        tests = tuple(condition.test for condition in conditions)
        return self.folder.value(Call(FLAG, tests[0].span if tests else self.model.span, function, tests), known)

    def question_number(self, question: Question) -> int:
        return self.questions.index(question) + 1

    def is_inlined(self, rule: Trigger) -> bool:
        """A small rule that sets nothing off needs no function, and no count of its work."""
        return is_within(rule.body, _INLINED_SIZE) and sets_nothing_off(rule.body)

    def zone_names(self, zones: Expr) -> list[str]:
        """What a zone, or those of a list, may be called."""
        while isinstance(zones, Each) or (isinstance(zones, Call) and zones.function in _LISTINGS):
            zones = zones.body if isinstance(zones, Each) else zones.args[-1]
        return [zones.name] if isinstance(zones, ZoneAt) else [*self.model.zones]

    def moments_of(self, node: Node) -> Iterator[Moment]:
        """Those that this one line can bring about at once, and that some rule waits for."""
        moments: list[Moment] = []
        if isinstance(node, Announce):
            moments = [Moment("event", node.name)]
        elif isinstance(node, Do) and node.action.causes is Causes.PHASE_STARTS:
            phase = node.args[0]
            assert isinstance(phase, Const) and isinstance(phase.value, int)
            moments = [Moment("phase", self.model.values["phase"][phase.value - 1])]
        elif isinstance(node, Do) and node.action.causes is Causes.CARDS_ENTER:
            targets = node.args if node.action in (Action.SWAP, Action.ROTATE) else node.args[1:2]
            sources = {Action.TAKE: node.args[2:], Action.DEAL: node.args[:1], Action.DEAL_ALL: node.args[:1]}
            for kind, zones in (("enter", targets), ("runs-out", sources.get(node.action, ()))):
                moments += [Moment(kind, name) for zone in zones for name in self.zone_names(zone)]
        return (moment for moment in moments if moment in self.waiting)

    @cached_property
    def _callers(self) -> dict[Hashable, set[Hashable]]:
        """For each rule or moment, those that run it. What runs None ends the round or the game."""
        model = self.model
        callers: dict[Hashable, set[Hashable]] = {None: set()}
        rules: list[Procedure | Trigger | Move] = [*model.steps.values(), *model.setup, *self.moves]
        for rule in (*rules, *model.triggers, *model.scoring, *model.endings):
            callers.setdefault(rule, set())
            for node in walk(rule.body):
                for callee in self._callees(node):
                    callers.setdefault(callee, set()).add(rule)
        for moment, triggers in self.waiting.items():
            callers.setdefault(moment, set())
            if moment.kind in ("before", "after"):
                callers[moment].add(model.moves[moment.name])
            for trigger in triggers:
                callers[trigger].add(moment)
        return callers

    def _callees(self, node: Node) -> list[Hashable]:
        if isinstance(node, Step | Make):
            return [self.model.steps[node.name] if isinstance(node, Step) else self.model.moves[node.name]]
        if isinstance(node, Do) and node.action.causes in (Causes.ROUND_ENDS, Causes.GAME_ENDS):
            return [None]
        return [*self.moments_of(node)]

    @cached_property
    def stopping(self) -> set[Hashable]:
        """The rules and moments that can end the round or the game."""
        found: set[Hashable] = set()
        waiting: list[Hashable] = [None]
        while waiting:
            new = self._callers[waiting.pop()] - found
            found |= new
            waiting += new
        return found

    @cached_property
    def deep(self) -> set[Hashable]:
        """The rules from which a long or endless chain can start."""
        left = set(self._callers)
        for _ in range(_SHALLOW):
            left = {caller for callee in left for caller in self._callers[callee]}
        return left


_LISTINGS = (Function.MAP, Function.GATHER)
