"""The work that a sentence is sure not to pass, so that no rule can hang the machine and cheap ones need no counting.

What is sure to be cheap runs uncounted, and adds its cost to what holds it. Any other loop, function or long list
draws on the move's fuel as it runs, for what it really does.
"""

from collections.abc import Callable, Hashable

from cardrules_dsl.model import Moment, Move
from cardrules_dsl.operations import Action, Function, Reveals, Work
from cardrules_dsl.tree import (
    Announce,
    Ask,
    Block,
    Call,
    Can,
    Choose,
    Const,
    Do,
    Each,
    Expr,
    ForEach,
    Make,
    Name,
    Node,
    Repeat,
    Say,
    Step,
    Term,
    While,
    children,
)

from ..runtime.faults import BULK
from .choices import Choices
from .folded import Folded
from .lengths import Lengths
from .patterns import is_lookup

FREE = 1_000  # a function that may cost more counts its own work
SHORT = 400  # likewise a loop
SWEPT = 240  # likewise a look through a list of more items
COUNTED = 6  # what such a part costs its holder
OFFER = 6
EFFECT = 10
_SORTING = (Function.SORTED_BY, Function.GROUPED, Function.SETS, Function.RUNS, Function.RUNS_WITHIN)


def uncounted(cost: int, most: int = FREE) -> int:
    return cost if cost <= most else COUNTED


class Costs:
    def __init__(self, folded: Folded, lengths: Lengths, choices: Callable[[Move], Choices], players: int) -> None:
        self._folded, self._lengths, self._choices, self._players = folded, lengths, choices, players
        self._known: dict[Hashable, int] = {}

    def _once(self, key: Hashable, work_out: Callable[[], int]) -> int:
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    def of(self, node: Node) -> int:
        return 0 if isinstance(node, Const | Name) else self._once(node, lambda: self._of(node))

    def each_item(self, node: Call | ForEach) -> int:
        """Of a loop. 0 if it only sweeps its list."""
        if isinstance(node, ForEach):
            return 2 + self.of(node.body)
        if node.function is Function.SOME and is_lookup(node):
            return 0
        keys = sum(self.of(arg) for arg in node.args if isinstance(arg, Each))
        if node.function is Function.BEST_SPLIT:
            return 4 + 4 * keys
        return 2 + keys + 4 * (node.function in _SORTING or node.function is Function.SORTED)

    def loop(self, items: Expr, each: int) -> int:
        return uncounted(self._lengths.of(items) * each, SHORT) if each else self.sweep(items)

    def sweep(self, items: Expr) -> int:
        length = self._lengths.of(items) if items.type.item else 0
        return length // BULK if length <= SWEPT else 1

    def _of(self, node: Node) -> int:
        if isinstance(node, ForEach):
            return self.of(node.items) + self.loop(node.items, self.each_item(node))
        if isinstance(node, While | Repeat):
            return self.of(children(node)[0]) + COUNTED
        if isinstance(node, Call) and is_loop(node):
            outside = sum(self.of(arg) for arg in node.args if not isinstance(arg, Each))
            return 1 + outside + self.loop(node.args[0], self.each_item(node))
        total = sum(map(self.of, children(node))) + (not isinstance(node, Each | Block)) + self._of_callee(node)
        if isinstance(node, Do | Say | Step | Announce | Ask | Make | Choose):
            total += EFFECT
        if isinstance(node, Term | Do | Say | Step | Announce | Ask | Make) or _sweeps(node):
            total += sum(map(self.sweep, children(node)))  # type: ignore[arg-type]
        return total

    def _of_callee(self, node: Node) -> int:
        folded = self._folded
        if isinstance(node, Term):
            return uncounted(self.of(folded.terms[node.name]))
        if isinstance(node, Step):
            return uncounted(self.of(folded.body(folded.model.steps[node.name])))
        if isinstance(node, Can):
            return uncounted(self.of_can(folded.model.moves[node.move]))
        moments = sum(map(self.of_moment, folded.moments_of(node)))
        if isinstance(node, Do) and node.action in (Action.DEAL, Action.DEAL_ALL, Action.ROTATE):
            return self._lengths.of(node.args[node.action is not Action.ROTATE]) * (EFFECT + moments)
        return moments

    def of_moment(self, moment: Moment) -> int:
        """Reading every `if`, and running the rules that have no function of their own."""
        folded, rules = self._folded, self._folded.waiting.get(moment, ())

        def work_out() -> int:
            tests = sum(self.of(folded.listening(rule)) for rule in rules)
            return tests + sum(self.of(folded.body(rule)) for rule in rules if folded.is_inlined(rule))

        return self._once(moment, work_out)

    def of_search(self, move: Move) -> list[int]:
        """Of the whole search for a listed move, then of one round of each choice's loop."""
        choices, costs = self._choices(move), [OFFER]
        if not choices.is_listed:
            return costs
        for choice, tests in reversed([*zip([None, *move.choices], choices.tests, strict=True)]):
            costs[0] += sum(self.of(test) for _, test in tests)
            if choice:
                parts = [self._folded.value(node) for node in choice.reads]
                costs.insert(0, sum(map(self.of, parts)) + self.loop(parts[0], costs[0]))
        return costs

    def of_can(self, move: Move) -> int:
        ways = self._folded.joined(Function.OR, move.out_of_turn)
        return self._once(move, lambda: self.of_search(move)[0] + self.of(ways))


def is_loop(node: Call) -> bool:
    return node.function is Function.SORTED or any(isinstance(arg, Each) for arg in node.args)


def _sweeps(node: Node) -> bool:
    return isinstance(node, Call) and node.function.work is Work.SWEEP and node.function.reveals is not Reveals.TOP
