"""What all of one game's lowering shares, and the making of one function."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import NamedTuple

from cardrules_dsl.diagnostics import Span
from cardrules_dsl.model import Model, Moment, Move, Rule
from cardrules_dsl.tree import CARD, NUMBER, Expr, Local, Text, Type

from ..runtime import entries, faults, host
from ..runtime.state import FUEL, LOG, STOP
from . import ir
from .choices import Choices
from .cost import FREE, SHORT, SWEPT, Costs
from .deck import Deck
from .folded import Folded
from .ir import Op, S
from .layout import Layout
from .lengths import Lengths
from .patterns import zone_behind


class Site(NamedTuple):
    """The place in the rules behind a fault or an entry of the log. `text` is what is said there."""

    rule: Rule
    span: Span
    text: Text | None = None


class Job(Enum):
    """The kinds of function that a game is lowered to, each with what it is about."""

    VALUE = auto()  # (expression, rule, locals)
    TERM = auto()
    PROCEDURE = auto()  # a step, a set-up rule or a trigger
    QUIET_PROCEDURE = auto()  # the same, setting off no triggers
    MOMENT = auto()
    ACTIVE = auto()
    PLAY = auto()  # a move, as are the next five
    RUN = auto()
    CAN = auto()
    WORTH = auto()
    CHANCE = auto()
    MAY = auto()  # whether the moment allows a seat the move, whatever its choices
    TESTS = auto()  # (move, number of choices made), as are the next three
    IS_ASKED = auto()
    SOURCE = auto()
    COUNT = auto()
    CAN_ANSWER = auto()  # a question
    SET_UP = auto()
    CHANGE_TURN = auto()
    FIND_OFFERS = auto()
    RESUME = auto()  # another routine, from a frame that it left


class Routine(NamedTuple):
    job: Job
    subject: Hashable = None


class Unit:
    """One game, for one number of players. A traced one logs each rule that runs."""

    def __init__(self, model: Model, deck: Deck, players: int, traced: bool) -> None:
        self.model, self.deck, self.players, self.traced = model, deck, players, traced
        self.layout = Layout(model, players, len(deck))
        self.folded = Folded(model, players, len(deck))
        self.lengths = Lengths(self.folded, players, len(deck))
        self.costs = Costs(self.folded, self.lengths, self.choices, players)
        self.sites = [Site(Rule(name="", path="", span=model.span), model.span)]
        self._site_numbers: dict[tuple[Rule, Span], int] = {}
        self._choices: dict[Move, Choices] = {}

    def choices(self, move: Move) -> Choices:
        if move not in self._choices:
            self._choices[move] = Choices(move, self.folded, self.lengths, self.deck)
        return self._choices[move]

    def site(self, rule: Rule, span: Span, text: Text | None = None) -> int:
        if text or (rule, span) not in self._site_numbers:
            self._site_numbers[rule, span] = len(self.sites)
            self.sites.append(Site(rule, span, text))
        return self._site_numbers[rule, span]

    @cached_property
    def resumable(self) -> dict[Routine, int]:
        """The routines that may wait for an answer, each with the number that its frames bear."""
        found = [Routine(Job.SET_UP), Routine(Job.CHANGE_TURN)] if self.folded.pausing else []
        for each in self.folded.pausing:
            if isinstance(each, Move):
                found += (Routine(job, each) for job in (Job.PLAY, Job.RUN)[: 1 + (each.name in self.folded.made)])
            elif not isinstance(each, Moment):
                found.append(Routine(Job.PROCEDURE, each))
            elif each.kind not in ("before", "after", "starts", "arrives", "leaves") and each != ("ends", "turn"):
                found.append(Routine(Job.MOMENT, each))
        return {routine: number for number, routine in enumerate(found, 1)}

    @cached_property
    def follows_cards(self) -> bool:
        """Whether it matters which cards leave a zone."""
        return bool(self.model.card_moments or self.layout.lasting("zone"))

    @cached_property
    def seated(self) -> set[Local]:
        """The locals that are never nobody."""
        return {move.player for move in self.model.moves.values()}

    @cached_property
    def likely_zones(self) -> dict[Local, Expr]:
        """Where a chosen card lay, which saves searching for it."""
        choices = (choice for move in self.model.moves.values() for choice in move.choices)
        return {choice.local: zone for choice in choices if (zone := zone_behind(self.folded.value(choice.source)))}


class Body:
    """One function while it is being lowered."""

    def __init__(self, unit: Unit, rule: Rule | None = None, quiet: bool = False) -> None:
        self.unit = unit
        self.quiet = quiet
        self.searches = 0  # how deep in searches through lists
        self.rule = rule or unit.sites[0].rule
        self.span = self.rule.span
        self.values: dict[Local, ir.Expr] = {}
        self._serial = count()

    def fresh(self, kind: Type = NUMBER) -> ir.Var:
        inner = kind.item or kind
        return ir.Var(f"v{next(self._serial)}", 1 + kind.depth if CARD in (inner, inner.item) else 0)

    def declare(self, local: Local) -> ir.Var:
        var = self.values[local] = self.fresh(local.type)
        return var

    def read(self, local: Local) -> ir.Expr:
        return self.values[local] if local in self.values else ir.slot(self.unit.layout.parameters[local])

    @contextmanager
    def binding(self, local: Local) -> Iterator[ir.Var]:
        """An inlined term may bind its item again inside itself."""
        outer = dict(self.values) if local in self.values else None
        yield self.declare(local)
        if outer:
            self.values[local] = outer[local]

    @contextmanager
    def at(self, span: Span, rule: Rule | None = None) -> Iterator[None]:
        outer = self.rule, self.span
        self.rule, self.span = rule or self.rule, span
        yield
        self.rule, self.span = outer

    @property
    def site(self) -> int:
        return self.unit.site(self.rule, self.span)

    def pinned(self, value: ir.Expr, statements: list[ir.Stmt]) -> ir.Expr:
        """Works it out now, before anything changes."""
        if isinstance(value, ir.Int):
            return value
        statements.append(ir.Assign(var := self.fresh(), value))
        return var

    def charge(self, cost: int, always: bool = False) -> list[ir.Stmt]:
        if cost <= FREE and not always:
            return []
        fuel = ir.slot(FUEL)
        stop = ir.If(ir.prim(Op.LESS, fuel, 0), [ir.do(host.trap, faults.ENDLESS, self.site)])
        return [ir.assign(fuel, ir.prim(Op.SUBTRACT, fuel, cost)), stop]

    def counted(self, items: ir.Expr, source: Expr, each: int) -> ir.Expr:
        """The list to go through, drawing on the fuel unless that is sure to be quick. See `Costs.loop`."""
        length = self.unit.lengths.of(source)
        if not each:
            return items if length <= SWEPT else ir.call(faults.sweep, S, items, self.site)
        return items if length * each <= SHORT else ir.call(faults.spend, S, items, each, self.site)

    def log(self, kind: int, *details: ir.Value, text: Text | None = None) -> ir.Stmt:
        site = self.unit.site(self.rule, self.span, text)
        return ir.assign(ir.slot(LOG), ir.fixed(ir.slot(LOG), kind, site, *details))

    def trace(self, values: Iterable[ir.Expr]) -> list[ir.Stmt]:
        return [self.log(entries.TRACE, ir.fixed(*values))] if self.unit.traced else []

    def unless_stopped(self, *callees: Hashable) -> list[ir.Stmt]:
        """What follows a call of these rules or moments."""
        if any(callee in self.unit.folded.pausing for callee in callees):
            return [self.pause()]
        may_stop = not self.unit.folded.stopping.isdisjoint(callees)
        return [ir.If(ir.slot(STOP), [ir.Return(ir.Int(0))])] if may_stop else []

    def pause(self) -> ir.Stmt:
        return ir.Pause(ir.slot(STOP), [ir.Return(ir.Int(0))])

    def run(self, callee: Hashable, call: ir.Expr) -> list[ir.Stmt]:
        """A call of a rule's effects."""
        if callee not in self.unit.folded.deep:
            return [ir.Do(call), *self.unless_stopped(callee)]
        deeper = ir.do(faults.go_deeper, S, self.site)
        return [deeper, ir.Do(call), ir.do(faults.come_back, S), *self.unless_stopped(callee)]
