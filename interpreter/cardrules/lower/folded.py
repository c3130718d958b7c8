"""A game's rules with all that is known before play worked out, and what follows from them at a glance."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any

from cardrules_dsl.fold import NOTHING_KNOWN, Known, is_within
from cardrules_dsl.model import Choice, Condition, Model, Moment, Move, Procedure, Question, Trigger
from cardrules_dsl.operations import Action, Causes, Function
from cardrules_dsl.tree import (
    CARDS,
    FLAG,
    Announce,
    Ask,
    Call,
    Choose,
    Const,
    Do,
    Each,
    Effect,
    Expr,
    Make,
    Node,
    Step,
    ZoneAt,
    call,
    each,
    is_call,
    walk,
)

from .live_numbers import LiveFolder
from .patterns import sets_nothing_off, zones_drawn_on

CARDS_MOVED = Moment("moved", "")  # it brings about `arrives` and `leaves` for each of them
_WAITS = "waits"
_INLINED_SIZE = 26
_SHALLOW = 40  # a chain of rules that cannot be longer than this is not counted


class Folded:
    def __init__(self, model: Model, players: int, cards: int) -> None:
        self.model = model
        lists = {Function.PLAYERS: tuple(range(players)), Function.DECK: tuple(range(1, cards + 1))}
        self.folder = LiveFolder(model, lists)
        self.terms = self.folder.terms
        self.moves = [*model.moves.values()]
        self.numbers = {move.name: number for number, move in enumerate(self.moves)}
        self.questions: list[Question] = [*model.questions.values(), *model.compulsions.values()]
        self.waiting: dict[Moment, list[Trigger]] = {CARDS_MOVED: []} if model.card_moments else {}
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

    def listening(self, rule: Trigger, known: Known = NOTHING_KNOWN) -> Expr:
        """The trigger's `if`. For a card's own, the cards of which that holds."""
        if not rule.listeners:
            return self.joined(Function.AND, rule.conditions, known)
        cards, this, you, owner = rule.listeners
        test = self.joined(Function.AND, rule.conditions, {**known, you: self.folder.value(owner, known)})
        return call(Function.FILTER, CARDS, test.span, self.folder.value(cards, known), each(this, test))

    def zones_behind(self, choice: Choice) -> int:
        """As `zones_drawn_on`. An effect chooses among cards where they lie, unless it takes them from `deck`."""
        written = choice.drawn_from
        may_lie = written and not any(is_call(part, Function.DECK) for part in walk(written))
        return zones_drawn_on(self.value(written or choice.source), self.terms) or (2 if may_lie else 0)

    @cached_property
    def made(self) -> set[str]:
        """The moves that rules make."""
        return {node.name for each in self.model.sentences() for node in walk(each) if isinstance(node, Make)}

    def question_number(self, question: Question) -> int:
        return self.questions.index(question) + 1

    def is_inlined(self, rule: Trigger) -> bool:
        """A small rule that sets nothing off needs no function, and no count of its work."""
        return not rule.listeners and is_within(rule.body, _INLINED_SIZE) and sets_nothing_off(rule.body)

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
            moments.append(CARDS_MOVED)
        return (moment for moment in moments if moment in self.waiting)

    @cached_property
    def _callers(self) -> dict[Hashable, set[Hashable]]:
        """For each rule or moment, those that run it. What runs None ends the round or the game."""
        model = self.model
        callers: dict[Hashable, set[Hashable]] = {None: set(), _WAITS: set()}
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
            if moment in model.card_moments:
                callers[moment].add(CARDS_MOVED)
            for trigger in triggers:
                callers[trigger].add(moment)
        return callers

    def _callees(self, node: Node) -> list[Hashable]:
        if isinstance(node, Step | Make):
            return [self.model.steps[node.name] if isinstance(node, Step) else self.model.moves[node.name]]
        if isinstance(node, Do) and node.action.causes in (Causes.ROUND_ENDS, Causes.GAME_ENDS):
            return [None]
        return (
            [_WAITS] if isinstance(node, Choose) or (isinstance(node, Ask) and node.waits) else [*self.moments_of(node)]
        )

    @cached_property
    def stopping(self) -> set[Hashable]:
        """The rules and moments that can end the round or the game."""
        return self._leading_to(None)

    @cached_property
    def pausing(self) -> dict[Hashable, None]:
        """Those that can wait for an answer, in an order that is always the same."""
        return dict.fromkeys(filter(self._leading_to(_WAITS).__contains__, self._callers))

    def _leading_to(self, callee: Hashable) -> set[Hashable]:
        found: set[Hashable] = set()
        waiting = [callee]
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
