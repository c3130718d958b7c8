"""A game lowered for one number of players, and compiled to Python as it is needed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Model, Procedure, Rule
from cardrules_dsl.tree import CARD, NOBODY, NUMBER, Attribute, Const, Effect, Expr, Local, name_of

from ..emit.python import PythonModule
from ..lower import ir
from ..lower.choices import unasked
from ..lower.deck import Deck
from ..lower.game import definition, rules_table
from ..lower.texts import written
from ..lower.unit import Job, Routine, Unit
from ..runtime import faults
from ..runtime.flow import new_state
from ..runtime.host import Trap, deep_calls
from ..runtime.state import DOUBT, FUEL, LEADERS, State
from ..runtime.twins import UNASKED
from .moves import Args, Move

_ALL_FUEL = limits.WORK_PER_MOVE
_CARD = Local("card", CARD)
_FAULTS = {
    faults.ENDLESS: ("endless", "This goes on and on: the work allowed for one move is used up"),
    faults.CHAIN_TOO_LONG: ("endless", "Triggers set each other off here without end"),
    faults.NUMBER_TOO_LARGE: ("limit", f"A number has grown past {limits.NUMBER:,}"),
    faults.LIST_TOO_LONG: ("limit", f"A list has grown past {limits.LIST_LENGTH:,} items"),
    faults.TOO_MANY_COMBINATIONS: ("limit", f"These cards make more than {limits.COMBINATIONS:,} combinations"),
    faults.DIVISION_BY_ZERO: ("division-by-zero", "This divides by 0"),
    faults.NEEDS_PLAYER: ("nobody", "This needs a player, but it got nobody"),
    faults.NEEDS_ZONE: ("nowhere", "This needs a zone, but it got nothing"),
    faults.NEEDS_MEMBER: ("nowhere", "The family has no such member"),
    faults.CARD_NOT_THERE: ("card-not-there", "The card to be moved is not there"),
    faults.CANNOT_RIG: ("card-not-there", "A card that this shuffle should leave on top is not in the zone"),
    faults.NOTHING_TO_CUT: ("card-not-there", "There is no card here that counts in the cut"),
    faults.ROUND_ALREADY_OVER: ("round-already-over", "The round cannot end again while it is being scored"),
    faults.CANNOT_FIX: ("bad-value", "This roll or pick cannot come out as it was fixed"),
    faults.WAITS_WITHOUT_END: (
        "endless",
        f"This asks on and on: one effect waits for at most {limits.WAITS:,} answers",
    ),
    faults.CANNOT_WAIT: ("syntax", "Nobody can be asked while a position is being set up"),
    faults.STUCK: ("stuck", "Nobody can move, but the game is not over"),
}


class Program(Unit):
    def __init__(self, model: Model, deck: Deck, players: int, traced: bool = False) -> None:
        super().__init__(model, deck, players, traced)
        self.python = PythonModule(partial(definition, self), self._action)
        self.machines: dict[Any, Any] = {}  # what other engines have made of it
        self._moves: dict[tuple[int, Args], Move] = {}
        self._evaluators: dict[Expr, Callable[..., Any]] = {}

    def lowered_rules(self, is_whole: bool) -> ir.Table:
        return rules_table(self, self.on_one_budget(), is_whole)

    @cached_property
    def rules(self) -> Any:
        """The table `s[RULES]`, for Python."""
        return self.python.table(self.lowered_rules(is_whole=True).items)

    @cached_property
    def first_state(self) -> State:
        """To be copied and given a seed."""
        return new_state(self.rules, b"")

    @cached_property
    def _empty_table(self) -> State:
        """On it a card's numbers are those that are printed."""
        s: State = [() if slot in self.layout.zones else 0 for slot in range(self.layout.size)]
        s[LEADERS] = (*range(self.players), NOBODY)
        return s

    def numbers_of(self, s: State, card: int) -> dict[str, int]:
        """Those of its numbers that now differ from the printed ones."""
        now = {node.name: self.evaluate(s, node, self.sites[0].rule, {_CARD: card}) for node in self._live_numbers}
        return {name: number for name, number in now.items() if number != self.deck.tables[name][card]}

    @cached_property
    def _live_numbers(self) -> list[Attribute]:
        span = self.model.span
        return [Attribute(NUMBER, span, name, name_of(_CARD, span)) for name in self.model.live_numbers]

    def constant(self, node: Expr, rule: Rule, given: Mapping[Local, Any] | None = None) -> Any:
        """What can be worked out before play."""
        return self.evaluate(self._empty_table, node, rule, given)

    def on_one_budget(self) -> Callable[[Expr, Rule], Any]:
        """Like `constant`, but all that it is given shares the work of one move."""
        s = self._empty_table.copy()
        s[FUEL] = _ALL_FUEL
        return lambda node, rule: self.evaluate(s, node, rule, fuel=s[FUEL])

    def evaluate(
        self, s: State, node: Expr, rule: Rule, given: Mapping[Local, Any] | None = None, fuel: int = _ALL_FUEL
    ) -> Any:
        """A checked expression. The same node must always be given the same locals."""
        if isinstance(node, Const):
            return node.value
        given = given or {}
        if node not in self._evaluators:
            self._evaluators[node] = self.python.function(Routine(Job.VALUE, (node, rule, tuple(given))))
        return self.call(self._evaluators[node], s, *given.values(), fuel=fuel)

    def call(self, function: Callable[..., Any], s: State, *args: Any, fuel: int = _ALL_FUEL) -> Any:
        """A function that only reads the state."""
        s[FUEL] = fuel
        try:
            return function(s, *args)
        except Trap as trap:
            s[DOUBT] = 0
            raise self.error(trap) from None

    def quiet_effects(self, effects: Effect) -> Any:
        """As a function of the state. They set off no triggers."""
        given = Procedure(name="given", path="", span=effects.span, params=(), body=effects)
        return self.python.function(Routine(Job.QUIET_PROCEDURE, given))

    def error(self, trap: Trap) -> RuleError:
        """The fault, at the author's line."""
        deep_calls(False)
        (code, message), (rule, span, _) = _FAULTS[trap.code], self.sites[trap.site]
        within = f" (in {rule.path})" if rule.path else ""
        return RuleError([Diagnostic(code, f"{message}{within}.", span, rule=rule.path)])

    def _action(self, number: int, picks: tuple[int, ...]) -> Any:
        """A listed move's (Move, action); the same Move for the same text."""
        rule = self.folded.moves[number]
        pairs = zip(rule.choices, picks, strict=True)
        asked = ((choice, pick) for choice, pick in pairs if not (choice.asked_if and pick == unasked(choice)))
        args = tuple(written(self, pick, choice.local.type) for choice, pick in asked)
        move = self._moves.setdefault((number, args), Move(rule.word, args, rule.name))
        return move, (number, move, *(0 if pick == UNASKED else pick for pick in picks))


def build_deck(model: Model, taken: Sequence[str] = ()) -> Deck:
    deck = Deck(model, taken)
    deck.fill(Program(model, deck, model.min_players).constant)
    return deck
