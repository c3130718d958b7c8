"""A game compiled for one number of players: the functions that the engine calls."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.model import Definition, Model, Moment, Move, Rule
from cardrules_dsl.tree import NOBODY, Local, Node

from . import py
from .actions import Action
from .deck import Deck
from .offers import Offers
from .runtime import Fault
from .state import (
    ANSWERS,
    BEGUN,
    CLOCKWISE,
    ENDED,
    FIRST_ZONE,
    FUEL,
    GIVEN,
    LOG,
    NEXT,
    OPENING,
    OVER,
    PENDING,
    PHASE,
    PREVIOUS,
    QUESTION,
    QUEUE,
    RIGGED,
    ROUND,
    ROUND_START,
    SEED,
    TURN,
    WAITING,
    WINNERS,
    State,
)

Hook = Callable[[State], Any]
_ROUND_COST = 1_000


def fuel_only() -> State:
    """The state for working out what is known before play."""
    return [None, limits.WORK_PER_MOVE]


def build_deck(model: Model) -> Deck:
    deck = Deck(model)
    program = Program(model, deck, model.min_players)
    deck.fill(lambda node, rule, given: program.evaluate(fuel_only(), node, rule, given))
    return deck


class Program(Offers):
    """Everything is compiled when it is first needed."""

    def __init__(self, model: Model, deck: Deck, players: int, traced: bool = False) -> None:
        super().__init__(model, deck, players, traced)
        self._evaluators: dict[int, tuple[Node, Callable[..., Any]]] = {}

    def evaluate(self, s: State, node: Node, rule: Rule, given: Mapping[Local, Any] = {}) -> Any:
        """A checked expression, on the fuel that `s` has. The same node must always be given the same locals."""
        if node.op == "const":
            return node.value
        if id(node) not in self._evaluators:
            self._evaluators[id(node)] = node, self._evaluator(node, rule, given)
        try:
            return self._evaluators[id(node)][1](s, *given.values())
        except Fault as fault:
            raise self.blame(fault) from None

    def _evaluator(self, node: Node, rule: Rule, params: Iterable[Local]) -> Any:
        def build() -> tuple[list[str], list[py.Stmt]]:
            self.rule, folded = rule, self.folder.fold(node)
            statements = [*self.charge(self.costs.cost(folded)), py.give(self.stored(folded))]
            return [self.variable(param) for param in params], self.at(node.span, statements)

        return self.link(self.define(object(), build))

    @cached_property
    def advisers(self) -> dict[str, Callable[[State, int, Action], tuple[int, int | None]]]:
        """By move, a function that gives its worth and its chance in 100 by the hints. The last chance counts."""
        names = {name: self._adviser(move) for name, move in self.model.moves.items()}
        return {name: self.link(function) for name, function in names.items()}

    def _adviser(self, move: Move) -> str:
        def build() -> tuple[list[str], list[py.Stmt]]:
            player, *chosen = map(self.variable, move.params)
            statements = [
                py.assign(py.tuple_of("_", "_", *chosen), "action"),
                py.assign("worth", 0),
                py.assign("chance", None),
            ]
            for hint in (hint for hint in self.model.hints if hint.move == move.name):
                self.rule = hint
                applies, worth, chance = (
                    node and self.folder.fold(node) for node in (hint.applies, hint.worth, hint.chance)
                )
                advice = [py.assign("worth", py.arithmetic("worth", "+", self.stored(worth)))] if worth else []
                advice += [py.assign("chance", self.stored(chance))] if chance else []
                charge = self.charge(sum(self.costs.cost(node) for node in (applies, worth, chance) if node))
                statements += self.at(hint.span, [*charge, *py.when(self.value(applies) if applies else True, advice)])
            return [player, "action"], [*statements, py.give(py.tuple_of("worth", "chance"))]

        return self.define(("hints", move), build)

    @cached_property
    def standing_rule(self) -> Rule:
        return Rule(name="standing", path="standing", span=self.model.span)

    def quiet_effects(self, effects: Node) -> Hook:
        """Effects that set off no triggers."""
        given = Definition(name="given", path="", span=effects.span, params=(), body=effects)
        hook: Hook = self.link(self.procedure(given, quiet=True))
        return hook

    def _hook(self, build: Callable[[], list[py.Stmt]]) -> Hook:
        hook: Hook = self.link(self.define(object(), lambda: ([], build())))
        return hook

    def new_state(self, seed: int) -> State:
        s = self._first_state[:]
        s[SEED] = b"%d" % seed
        return s

    @cached_property
    def _first_state(self) -> State:
        s: State = [0] * self.layout.first_zone + [()] * (self.layout.size - self.layout.first_zone)
        s[FUEL] = limits.WORK_PER_MOVE
        s[LOG], s[RIGGED], s[OVER], s[FIRST_ZONE] = None, (), False, self.layout.first_zone
        for variable in self.model.variables.values():
            if variable.each_player:
                s[self.layout.slots[variable.name] + NOBODY] = variable.type.blank
        for slot, start in self._starts("match").items():
            s[slot] = start
        return s

    def _starts(self, *spans_of_life: str) -> dict[int, Any]:
        starts: dict[int, Any] = {}
        s = fuel_only()
        for variable in (each for each in self.model.variables.values() if each.lasts in spans_of_life):
            start = self.evaluate(s, variable.start, variable) if variable.start else variable.type.blank
            starts |= {slot: start for slot, _ in self.layout.places(variable)}
        return starts

    @cached_property
    def round_starts(self) -> dict[int, Any]:
        """The value of each slot that starts afresh in a round, zones apart."""
        clockwise = self.model.clockwise
        onward, back = ((*((seat + by) % self.players for seat in range(self.players)), NOBODY) for by in (1, -1))
        turns = {TURN: 0, BEGUN: NOBODY, PENDING: GIVEN, CLOCKWISE: clockwise, PHASE: 0}
        turns |= {NEXT: onward, PREVIOUS: back} if clockwise else {NEXT: back, PREVIOUS: onward}  # type: ignore[dict-item]
        return {**turns, QUESTION: 0, WAITING: (), ANSWERS: (), QUEUE: (), WINNERS: (), **self._starts("round", "turn")}

    @cached_property
    def clear_table(self) -> Hook:
        def build() -> list[py.Stmt]:
            statements = [py.assign(py.slot(slot), self.keep(start)) for slot, start in starts.items()]
            statements += [py.assign(py.slot(slot), py.list_of()) for slot in self.layout.zones]
            deck = self.keep(list(range(1, len(self.deck) + 1)))
            statements.append(py.assign(py.slot(self.layout.home), py.method(deck, "copy")))
            statements.append(py.assign(py.slot(ROUND), py.arithmetic(py.slot(ROUND), "+", 1)))
            return [*statements, self.log(ROUND_START, py.slot(ROUND))]

        starts = self.round_starts
        return self._hook(build)

    @cached_property
    def copy_state(self) -> Hook:
        def build() -> list[py.Stmt]:
            zones = [py.assign(py.index("twin", slot), py.method(py.slot(slot), "copy")) for slot in self.layout.zones]
            return [py.assign("twin", py.method("s", "copy")), *zones, py.give("twin")]

        return self._hook(build)

    @cached_property
    def set_up(self) -> Hook:
        def build() -> list[py.Stmt]:
            starts = Moment("starts", "round")
            cost = _ROUND_COST + len(self.deck) + self.layout.size + self.moment_cost(starts)
            self.rule = self.model.setup[0] if self.model.setup else self.rule
            statements = self.at(self.rule.span, self.charge(cost + self.moment_cost(Moment("ends", "round")), True))
            statements += [py.do(py.call(self.procedure(step, 1), "s")) for step in self.model.setup]
            statements += self.happen(starts, {})
            first = next(iter(self.model.phases), None)
            return statements + (py.when(py.negate(py.slot(PHASE)), self.begin_phase(first)) if first else [])

        return self._hook(build)

    @cached_property
    def score_round(self) -> Hook:
        return self._hook(lambda: self.happen(Moment("ends", "round"), {}))

    @cached_property
    def advance(self) -> Hook:
        """Runs until somebody has to move, and gives the offers. Open questions come before a change of turn."""
        self.fill_offer_tables()
        starts = self._starts("turn")

        def build() -> list[py.Stmt]:
            waiting, step = [py.slot(PENDING)], self._change_turn(starts)
            if self.model.questions:
                asked = [py.slot(QUESTION), py.slot(QUEUE)]
                settle = (self.moment_function(Moment("settled", name), []) for name in self.model.questions)
                must_wait = py.call("turn_to_questions", "s", py.tuple_of(*settle))
                waiting, step = waiting + asked, py.when(py.any_of(asked), py.when(must_wait, [py.leave_loop()]), step)
            return [py.repeat_while(py.any_of(waiting), step), *self.find_offers()]

        return self._hook(build)

    def _change_turn(self, starts: dict[int, Any]) -> list[py.Stmt]:
        """Ending a turn takes a round of the loop to itself, since its triggers may ask questions."""
        ending, beginning = self.happen(Moment("ends", "turn"), {"player": "ended"}), self._begin_turn(starts)
        if not ending:
            return beginning
        ending = [py.assign("ended", py.slot(BEGUN)), py.assign(py.slot(BEGUN), NOBODY), *ending]
        return py.when(py.compare(py.slot(BEGUN), ">=", 0), ending, beginning)

    def _begin_turn(self, starts: dict[int, Any]) -> list[py.Stmt]:
        player = self.variable(self.model.player)
        passing = onward = [py.assign(player, py.index(py.slot(NEXT), player))]
        if self.model.skips:
            tests = [(skip, self.folder.fold(skip.test)) for skip in self.model.skips]
            for skip, test in tests:
                self.rule = skip
                onward += self.at(test.span, py.when(self.value(test), [*self.trace(skip, [player]), py.next_round()]))
            charge = self.charge(self.players * sum(self.costs.cost(test) for _, test in tests), always=True)
            search = py.loop(
                "_", py.call("range", self.players), [*onward, py.leave_loop()], [py.assign(player, NOBODY)]
            )
            passing = self.at(self.rule.span, [*charge, search])
        statements = [py.assign(player, py.slot(TURN)), *py.when(py.compare(py.slot(PENDING), "is", ENDED), passing)]
        statements += [
            py.assign(py.slot(slot), value) for slot, value in ((TURN, player), (BEGUN, player), (PENDING, 0))
        ]
        statements.append(py.assign(py.slot(OPENING), py.arithmetic(py.slot(OPENING), "+", 1)))
        statements += [py.assign(py.slot(slot), self.keep(start)) for slot, start in starts.items()]
        starting = self.happen(Moment("starts", "turn"), {"player": player})
        return statements + (py.when(py.compare(player, ">=", 0), starting) if starting else [])
