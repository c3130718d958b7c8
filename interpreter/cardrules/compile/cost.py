"""Bounds the work of a rule, so that no rule can hang the machine and cheap ones need no counting.

Whatever is sure to cost at most FREE runs uncounted, and adds its cost to what holds it. Any other loop or
function draws on the move's fuel as it runs.
"""

from collections.abc import Callable

from cardrules_dsl import limits
from cardrules_dsl.tree import Node

from .patterns import is_lookup

FREE = 10_000
_COUNTED = 8  # what a part costs its holder when it counts its own work
_EFFECT = 12
_BULK = 12  # how many items a built-in handles for the cost of one step
_KEPT = 2  # the same for items that may stay in memory
_LOOPS = ("some", "filter", "map", "gather", "highest", "lowest", "for")
_AT_A_GLANCE = ("count", "first", "top", "from-top", "next", "previous", "place")
_SHORTENING = ("filter", "map", "highest", "lowest")


def uncounted(cost: int) -> int:
    return cost if cost <= FREE else _COUNTED


class Costs:
    def __init__(self, players: int, cards: int, cost_of_call: Callable[[Node], int]) -> None:
        self.players = players
        self.cards = cards
        self.cost_of_call = cost_of_call

    def length(self, node: Node) -> int:
        """The most items that a list can have."""
        if node.op == "const":
            return len(node.value)
        if node.op == "list":
            return len(node.args)
        if node.op == "zone":
            return self.cards
        if node.op in ("winners", "answered") or (node.op == "function" and node.value == "others"):
            return self.players
        if node.op in _SHORTENING or (node.op == "function" and node.value in ("top", "distinct")):
            return self.length(node.args[0])
        if node.op == "function" and node.value == "numbers" and all(arg.op == "const" for arg in node.args):
            return max(0, min(limits.LIST_LENGTH, int(node.args[1].value - node.args[0].value) + 1))
        if node.op == "gather":
            return min(limits.LIST_LENGTH, self.length(node.args[0]) * self.length(node.args[1]))
        return limits.LIST_LENGTH

    def each_round(self, loop: Node) -> int:
        body = loop.args[1]
        return 2 + self.cost(body) + (self.length(body) // _BULK if loop.op == "gather" else 0)

    def cost(self, node: Node) -> int:
        if node.op in _LOOPS and not (node.op == "some" and is_lookup(node)):
            length = self.length(node.args[0])
            return self.cost(node.args[0]) + length // _BULK + uncounted(length * self.each_round(node))
        if node.op in ("while", "repeat"):
            return self.cost(node.args[0]) + _COUNTED
        if node.op == "cut":
            return 2 * self.cards * sum(map(self.cost, node.args))
        total = 1 + sum(map(self.cost, node.args)) + self.cost_of_call(node)
        if node.type.kind == "effect" and node.op not in ("block", "if"):
            total += _EFFECT
        if node.op == "shuffle" or (node.op == "function" and node.value == "owner"):
            return total + 4 * self.cards
        if node.op in ("deal", "rotate"):
            return total + self.players * _EFFECT + self.cards // _BULK
        if node.op == "function" and node.value == "numbers":
            return total + self.length(node) // _KEPT
        if node.op in ("say", "show"):
            return total + sum(self.length(arg) // _KEPT for arg in node.args if arg.type.item)
        if node.op == "empty" or (node.op == "function" and node.value in _AT_A_GLANCE and not node.type.item):
            return total
        return total + sum(self.length(arg) // _BULK for arg in node.args if arg.type.item)
