"""Compiles the search for legal moves, and the function that makes each move."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property

from cardrules_dsl import model as rules
from cardrules_dsl.model import Moment
from cardrules_dsl.tree import FLAG, Local, Node, read_local

from . import py
from .actions import offer_table, unasked
from .cost import uncounted
from .effects import Effects
from .hoist import hoist
from .moments import Given
from .state import BODY, LOG, PHASE, QUESTION, TURN, WAITING

_OFFER_COST = 8
_OFFERS_DISCOUNT = 10  # this search runs just once for each move, so it may be larger before it is counted
_Found = Callable[[py.Expr], list[py.Stmt]]  # what to do with each legal (Move, Action)


class Offers(Effects):
    @cached_property
    def _move_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.model.moves, 1)}

    def body_function(self, move: rules.Move) -> str:
        def build() -> tuple[list[str], list[py.Stmt]]:
            self.rule = move
            body = self.folder.fold(move.body)
            player, *chosen = map(self.variable, move.params)
            given: dict[str, py.Value] = {param.name: self.variable(param) for param in move.params}
            given["move"] = self._move_numbers[move.name]
            before, after = Moment("before", move.name), Moment("after", move.name)
            statements = [py.assign(py.tuple_of("_", "_", *chosen), "action")] if chosen else []
            if move.questions:
                statements.append(py.do(py.call("answer", "s", player, "action")))
            statements += self.charge(self.costs.cost(body) + self.moment_cost(before) + self.moment_cost(after))
            statements += [*self.trace(move, [player, *chosen]), *self._before(move, given), *self.effects(body)]
            return [player, "action"], self.at(move.span, statements + self.happen(after, given))

        return self.define(move, build)

    def _before(self, move: rules.Move, given: Given) -> list[py.Stmt]:
        triggers = self.happen(Moment("before", move.name), given)
        if not (triggers and move.tells_moved):
            return triggers
        logged = py.compare(py.slot(LOG), "is another than", "log")
        return [py.assign("log", py.slot(LOG)), *triggers, *py.when(logged, [self.log(BODY)])]

    def fill_offer_tables(self) -> None:
        bodies = {move: self.body_function(move) for move in self.model.moves.values()}
        for move, body in bodies.items():
            self.keep(offer_table(move, self.link(body), self.model, self.deck, self.players), ("offers", move))

    def _tests_by_choice(self, move: rules.Move) -> list[list[tuple[rules.Condition, Node]]]:
        """Each condition stands just after the last choice that it reads."""
        levels: list[list[tuple[rules.Condition, Node]]] = [[] for _ in move.params]
        for condition in move.conditions:
            test = self.folder.fold(condition.test)
            read = test.free_locals()
            levels[max((at for at, param in enumerate(move.params) if param in read), default=0)].append(
                (condition, test)
            )
        return levels

    def _choice_costs(self, move: rules.Move) -> list[int]:
        """The cost of the whole search, then of one round of each choice's loop."""
        costs = [_OFFER_COST]
        for choice, tests in reversed([*zip([None, *move.choices], self._tests_by_choice(move), strict=True)]):
            costs[0] += sum(self.costs.cost(test) for _, test in tests)
            if choice:
                parts = [self.folder.fold(node) for node in (choice.source, choice.asked_if) if node]
                costs.insert(0, sum(map(self.costs.cost, parts)) + uncounted(self.costs.length(parts[0]) * costs[0]))
        return costs

    def can_cost(self, move: str) -> int:
        rule = self.model.moves[move]
        return self._choice_costs(rule)[0] + self.costs.cost(self._out_of_turn(rule))

    def _search_moves(self, move: rules.Move, found: _Found, shared: Mapping[str, Local] = {}) -> list[py.Stmt]:
        """Nested loops over the choices of the move's player. `shared` holds what `player can ...` is known to be."""
        self.rule = move
        levels, costs = self._tests_by_choice(move), self._choice_costs(move)
        keys = [
            self.variable((choice, "key")) if _keyed(choice) else self.variable(choice.local) for choice in move.choices
        ]
        offer = py.expr(self.variable(("offers", move)))
        for key in keys:
            offer = py.index(offer, key)
        statements = found(offer)
        for level in reversed(range(len(levels))):
            lifted: list[tuple[Local, Node]] = []
            for _, test in reversed(levels[level]):
                test = _share(test, move.player, shared)
                hoisted = hoist(test, {move.params[level]}, lifted) if level else test
                statements = self.at(test.span, py.when(self.value(hoisted), statements))
            if level:
                early = [py.assign(self.variable(local), self.value(node)) for local, node in lifted]
                loop = self._choose(move.choices[level - 1], keys[level - 1], costs[level], statements)
                statements = self.at(move.choices[level - 1].span, [*early, loop])
        return statements

    def _choose(self, choice: rules.Choice, key: str, cost: int, body: list[py.Stmt]) -> py.Stmt:
        items, kind = self.counted(self.folder.fold(choice.source), cost), choice.local.type
        if choice.asked_if:
            items = py.either(self.value(self.folder.fold(choice.asked_if)), items, py.tuple_of(unasked(kind)))
        if _keyed(choice):
            body = [py.assign(self.variable(choice.local), py.any_of([key, kind.blank])), *body]
        return py.loop(key, items, body)

    def _out_of_turn(self, move: rules.Move) -> Node:
        return self.folder.fold(Node("or", FLAG, move.span, tuple(way.test for way in move.out_of_turn)))

    def _is_open(self, move: rules.Move) -> py.Expr:
        """Whether the phase and the open question allow the move, for anyone."""
        tests = []
        if move.questions:
            tests.append(_is_among(QUESTION, move.questions, tuple(self.model.questions)))
        elif self.model.questions and not move.any_time:
            tests.append(py.negate(py.slot(QUESTION)))
        if move.phases:
            tests.append(_is_among(PHASE, move.phases, self.model.values["phase"]))
        return py.all_of(tests)

    def can_function(self, move: str) -> str:
        rule = self.model.moves[move]

        def build() -> tuple[list[str], list[py.Stmt]]:
            self.rule, player = rule, self.variable(rule.player)
            may = [py.compare(player, ">=", 0), self._is_open(rule)]
            if rule.questions:
                may.append(py.compare(player, "in", py.slot(WAITING)))
            elif not rule.anyone:
                may.append(py.any_of([py.compare(player, "is", py.slot(TURN)), self.value(self._out_of_turn(rule))]))
            search = py.when(py.all_of(may), self._search_moves(rule, lambda _: [py.give(True)]))
            return [player], self.at(rule.span, [*self.charge(self.can_cost(move)), *search, py.give(False)])

        return self.define(("can", rule), build)

    def find_offers(self) -> list[py.Stmt]:
        """Returns each seat's {Move: Action} for the seats that may move, the seats that must, and those that may."""
        moves = list(self.model.moves.values())
        binding = [move for move in moves if not move.optional]
        on_turn = [move for move in binding if not (move.anyone or move.questions)]
        cost = sum(uncounted(self.can_cost(move.name)) * (1 if move in on_turn else self.players) for move in moves)
        statements = [*self.charge(cost // _OFFERS_DISCOUNT), *self._for_turn_holder(on_turn)]
        for move in (move for move in binding if move.anyone or move.questions):
            statements += self._for_seats(move, py.slot(WAITING) if move.questions else self._all_seats())
        statements.append(py.assign("must", py.list_of(py.spread("offers"))))
        by_choice: list[py.Stmt] = []
        for move in moves:
            if move.optional:
                by_choice += self._for_seats(move, self._all_seats() if move.anyone else self._turn_holder())
            if move.out_of_turn and not move.anyone:
                self.rule = move
                off_turn = py.compare(self.variable(move.player), "is not", py.slot(TURN))
                by_choice += self._for_seats(move, self._all_seats(), off_turn, self.value(self._out_of_turn(move)))
        may = py.list_of(py.spread("offers")) if by_choice else py.method("must", "copy")
        stuck = py.when(py.negate("offers"), [py.do(py.call("stuck"))])
        return [*statements, *by_choice, *stuck, py.give(py.tuple_of("offers", "must", may))]

    def _all_seats(self) -> py.Expr:
        return py.tuple_of(*range(self.players))

    def _turn_holder(self) -> py.Expr:
        return py.either(py.compare(py.slot(TURN), "<", 0), py.tuple_of(), py.tuple_of(py.slot(TURN)))

    def _for_turn_holder(self, moves: list[rules.Move]) -> list[py.Stmt]:
        words = Counter(move.word for move in self.model.moves.values())
        asked_about = {
            part.value for move in moves for each in move.conditions for part in each.test.walk() if part.op == "can"
        }
        shared: dict[str, Local] = {}
        statements = [py.assign("mine", py.empty_dict())]
        for move in moves:
            search = [py.assign(self.variable(move.player), "turn"), *self._search_moves(move, _into("mine"), shared)]
            search = py.when(self._is_open(move), search)
            if move.name in asked_about and words[move.word] == 1:
                shared[move.name] = Local("can", FLAG)
                grew = py.compare(py.call("len", "mine"), ">", "before")
                search = [
                    py.assign("before", py.call("len", "mine")),
                    *search,
                    py.assign(self.variable(shared[move.name]), grew),
                ]
            statements += search
        statements += py.when("mine", [py.assign(py.index("offers", "turn"), "mine")])
        start = [py.assign("offers", py.empty_dict()), py.assign("turn", py.slot(TURN))]
        return start + py.when(py.compare("turn", ">=", 0), statements)

    def _for_seats(self, move: rules.Move, seats: py.Expr, *tests: py.Expr) -> list[py.Stmt]:
        player = self.variable(move.player)
        if move.choices:
            search = [py.assign("mine", py.empty_dict()), *self._search_moves(move, _into("mine"))]
            more = [py.do(py.method(py.index("offers", player), "update", "mine"))]
            first = [py.assign(py.index("offers", player), "mine")]
            search += py.when("mine", py.when(py.compare(player, "in", "offers"), more, first))
        else:
            search = self._search_moves(move, _into(py.method("offers", "setdefault", player, py.empty_dict())))
        each_seat = py.loop(player, seats, py.when(py.all_of(tests), search))
        return self.at(move.span, py.when(self._is_open(move), [each_seat]))


def _into(moves: py.Value) -> _Found:
    return lambda offer: [py.assign(py.tuple_of("move", py.index(moves, "move")), offer)]


def _keyed(choice: rules.Choice) -> bool:
    return choice.asked_if is not None and unasked(choice.local.type) is None


def _is_among(slot: int, names: tuple[str, ...], numbered: tuple[str, ...]) -> py.Expr:
    numbers = [numbered.index(name) + 1 for name in names]
    return (
        py.compare(py.slot(slot), "in", py.tuple_of(*numbers))
        if numbers[1:]
        else py.compare(py.slot(slot), "is", numbers[0])
    )


def _share(test: Node, player: Local, shared: Mapping[str, Local]) -> Node:
    if test.op == "can" and test.value in shared and test.args[0].value is player:
        return read_local(shared[test.value], test.span)
    return test._replace(args=tuple(_share(arg, player, shared) for arg in test.args)) if shared else test
