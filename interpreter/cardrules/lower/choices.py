"""What a move's choices and conditions are like, which decides how its legal moves are found."""

from functools import cached_property

from cardrules_dsl.model import Choice, Condition, Move
from cardrules_dsl.tree import CARD, CARDS, NUMBER, Call, Can, Expr, Local, Term, free_locals, walk

from ..runtime.twins import AS_IT_IS, BY_ID, BY_STATE, UNASKED
from .deck import Deck
from .folded import Folded
from .lengths import Lengths

_MOST_LISTED = 1_000


def unasked(choice: Choice) -> int:
    """What stands for a single choice that is not asked, until it gets its blank value."""
    kind = choice.local.type
    return UNASKED if kind.kind in ("number", "flag") else int(kind.blank)


class Choices:
    def __init__(self, move: Move, folded: Folded, lengths: Lengths, deck: Deck) -> None:
        self.move, self._folded, self._lengths = move, folded, lengths
        self.has_twins = len(set(deck.ids)) < len(deck.ids)

    @cached_property
    def tests(self) -> list[list[tuple[Condition, Expr]]]:
        """By the number of choices made: each condition stands just after the last choice that it reads."""
        levels: list[list[tuple[Condition, Expr]]] = [[] for _ in self.move.params]
        for condition in self.move.conditions:
            test = self._folded.value(condition.test)
            read = free_locals(test)
            level = max((at for at, param in enumerate(self.move.params) if param in read), default=0)
            levels[level].append((condition, test))
        return levels

    @cached_property
    def manners(self) -> list[int]:
        """How each choice tells twins."""
        return [self._manner(choice) for choice in self.move.choices]

    def _manner(self, choice: Choice) -> int:
        if choice.unseen or choice.local.type not in (CARD, CARDS):
            return AS_IT_IS
        model = self._folded.model
        zones = self._folded.zones_behind(choice) if self.has_twins else 0
        return BY_STATE if zones > 1 or (zones and (model.has_facing or model.marks)) else BY_ID

    @cached_property
    def is_listed(self) -> bool:
        """Whether a menu holds all its legal moves: they are few, and each has one text in every position."""
        choices, count = self.move.choices, 1
        for choice in choices:
            count *= self._lengths.of(self._folded.value(choice.source))
        is_plain = not any(choice.unseen or choice.local.type.item for choice in choices)
        return is_plain and BY_STATE not in self.manners and (len(choices) < 2 or count <= _MOST_LISTED)

    @cached_property
    def read(self) -> set[Local]:
        """By a condition or a later choice."""
        nodes = [test for level in self.tests for _, test in level]
        nodes += (self._folded.value(node) for choice in self.move.choices for node in choice.reads)
        return {local for node in nodes for local in free_locals(node)}

    @cached_property
    def weighed(self) -> set[Local]:
        hints = (hint for hint in self._folded.model.hints if hint.move == self.move.name)
        nodes = (node for hint in hints for node in (hint.applies, hint.worth, hint.chance) if node)
        return {local for node in nodes for local in free_locals(node)}

    def is_doubtful(self, test: Expr) -> bool:
        """Whether the condition can fault, while another could make that not matter."""
        return len(self.move.conditions) > 1 and self._can_fault(test, set())

    def _search_can_fault(self, move: Move, seen: set[str]) -> bool:
        if move.path in seen:
            return False
        seen.add(move.path)
        nodes = [rule.test for rule in (*move.conditions, *move.out_of_turn)]
        nodes += (node for choice in move.choices for node in choice.reads)
        has_sets = any(choice.count for choice in move.choices)
        return has_sets or any(self._can_fault(self._folded.value(node), seen) for node in nodes)

    def _can_fault(self, node: Expr, seen: set[str]) -> bool:
        for part in walk(node):
            if isinstance(part, Call) and part.function.can_fault:
                return True
            if isinstance(part, Can) and self._search_can_fault(self._folded.model.moves[part.move], seen):
                return True
            if isinstance(part, Term) and part.name not in seen:
                seen.add(part.name)
                grows = any(arg.type == NUMBER for arg in part.args)
                if grows or self._can_fault(self._folded.terms[part.name], seen):
                    return True
        return False
