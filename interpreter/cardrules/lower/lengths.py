"""The most items that a list can have."""

from typing import assert_never

from cardrules_dsl import limits
from cardrules_dsl.operations import Size
from cardrules_dsl.tree import Answered, Call, Const, Each, Expr, Term

from .folded import Folded

_LONGEST = max(limits.LIST_LENGTH, limits.COMBINATIONS)


class Lengths:
    def __init__(self, folded: Folded, players: int, cards: int) -> None:
        self._folded, self._players, self._cards = folded, players, cards
        self._of_terms: dict[str, int] = {}

    def of(self, node: Expr) -> int:
        match node:
            case Const():
                return len(node.value) if isinstance(node.value, tuple) else 1
            case Each():
                return self.of(node.body)
            case Answered():
                return self._players
            case Term():
                if node.name not in self._of_terms:
                    self._of_terms[node.name] = self.of(self._folded.terms[node.name])
                return self._of_terms[node.name]
            case Call():
                return min(_LONGEST, self._of_call(node))
        return _LONGEST if node.type.item else 1

    def _of_call(self, node: Call) -> int:
        args = node.args
        match node.function.size:
            case Size.ONE:
                return _LONGEST if node.type.item else 1
            case Size.FIRST:
                return self.of(args[0])
            case Size.EITHER:
                return max(map(self.of, args[1:]))
            case Size.ARGUMENTS:
                return len(args)
            case Size.SUM:
                return sum(map(self.of, args))
            case Size.PRODUCT:
                return self.of(args[0]) * self.of(args[1])
            case Size.RANGE:
                ends = [arg.value for arg in args if isinstance(arg, Const) and isinstance(arg.value, int)]
                return max(0, ends[1] - ends[0] + 1) if len(ends) == 2 else _LONGEST
            case Size.PLAYERS:
                return self._players
            case Size.CARDS:
                return self._cards
            case Size.COMBINATIONS:
                return _LONGEST
        assert_never(node.function.size)
