"""Conditions and values. A list is a tuple, a zone an `At`, and an `Each` a function of the item."""

import operator

from cardrules_dsl import limits
from cardrules_dsl.operations import Function as F
from cardrules_dsl.tree import (
    NOBODY,
    NUMBER,
    Answered,
    Attribute,
    Call,
    Can,
    Const,
    Each,
    Name,
    Setting,
    Term,
    VariableAt,
    ZoneAt,
)

from . import combinations
from .table import At, Fault, Table


def bounded(value):
    if isinstance(value, int) and abs(value) > limits.NUMBER:
        raise Fault("limit")
    return value


def divisor(number):
    if number == 0:
        raise Fault("division-by-zero")
    return number


def distinct(items):
    return tuple(item for at, item in enumerate(items) if item not in items[:at])


def with_best(pick):
    return lambda items, key: tuple(item for item in items if key(item) == pick(map(key, items)))


# Those that need nothing but their arguments.
PURE = {
    F.NOT: operator.not_,
    F.IS: operator.eq,
    F.LESS: operator.lt,
    F.AT_MOST: operator.le,
    F.MORE: operator.gt,
    F.AT_LEAST: operator.ge,
    F.PLUS: operator.add,
    F.MINUS: operator.sub,
    F.TIMES: lambda left, right: bounded(left * right),
    F.DIVIDED: lambda left, right: left // divisor(right),
    F.MOD: lambda left, right: left % divisor(right),
    F.LIST: lambda *items: items,
    F.JOIN: operator.add,
    F.EMPTY: lambda items: len(items) == 0,
    F.CONTAINS: operator.contains,
    F.SOME: lambda items, test: any(map(test, items)),
    F.FILTER: lambda items, test: tuple(filter(test, items)),
    F.MAP: lambda items, key: tuple(map(key, items)),
    F.GATHER: lambda items, key: sum(map(key, items), ()),
    F.WITH_HIGHEST: with_best(max),
    F.WITH_LOWEST: with_best(min),
    F.COUNT: len,
    F.TOP_FEW: lambda items, count: items[max(0, len(items) - count) :],
    F.DISTINCT: distinct,
    F.REVERSED: lambda items: items[::-1],
    F.SORTED: lambda items: tuple(sorted(items)),
    F.SORTED_BY: lambda items, key: tuple(sorted(items, key=key)),
    F.SUM: sum,
    F.HIGHEST: lambda numbers: max(numbers, default=0),
    F.LOWEST: lambda numbers: min(numbers, default=0),
    F.NUMBERS: lambda first, last: tuple(range(first, last + 1)),
    F.SUBSETS: lambda items: combinations.subsets(items, 1, len(items)),
    F.SUBSETS_OF: lambda items, size: combinations.subsets(items, size, size),
    F.GROUPED: combinations.grouped,
    F.SETS: combinations.sets,
    F.RUNS: combinations.runs,
    F.RUNS_WITHIN: combinations.runs,
    F.BEST_SPLIT: combinations.best_split,
    F.PLACE: lambda value: value,
    F.ZONE_OWNER: lambda zone: zone.owner if zone else NOBODY,
}


class Values(Table):
    def value(self, node, names):
        match node:
            case Const():
                return node.value
            case Name():
                return names[node.local]
            case Setting():
                return self.model.option_value(node.name)
            case VariableAt():
                return self.variables.get(self.place(node, names), node.type.blank)
            case ZoneAt():
                return self.place(node, names)
            case Attribute(printed=True):
                return self.has(self.value(node.card, names), node.name)
            case Attribute():
                card = self.value(node.card, names)
                changes = [self.variables.get(At(m.name, card), 0) for m in self.model.marks if m.changes == node.name]
                return self.has(card, node.name) + sum(changes) + self.given(node.name, card)
            case Term():
                term, args = self.model.terms[node.name], self.values(node.args, names)
                value = self.value(term.body, dict(zip(term.params, args, strict=True)))
                return value + self.given(node.name, *args) if node.type == NUMBER else value
            case Can():
                player, *given = self.values(node.args, names)
                return self.can(self.model.moves[node.move], player, given)
            case Answered():
                return tuple(seat for seat, move, _ in self.answers if move.name in node.moves)
            case Each():
                return lambda item: self.value(node.body, {**names, node.local: item})
            case Call(function=F.AND):
                return all(self.value(part, names) for part in node.args)
            case Call(function=F.OR):
                return any(self.value(part, names) for part in node.args)
            case Call(function=F.IF, args=[test, then, otherwise]):
                return self.value(then if self.value(test, names) else otherwise, names)
            case Call() if node.function in PURE:
                return PURE[node.function](*self.values(node.args, names))
            case Call():
                return self.call(node, *self.values(node.args, names))
        raise NotImplementedError(node)

    def given(self, name, taker=None, *_):
        """What the cards in play add to a number."""
        total = 0
        for gift in (gift for gift in self.model.gifts if gift.name == name):
            group = self.model.values["group"].index(gift.group) + 1
            for zone, cards in self.zones.items():
                for card in cards if zone.name in self.model.groups[gift.group].works_in else ():
                    names = {self.model.giver: card}
                    if self.has(card, "group") == group and (not gift.to or taker in self.value(gift.to, names)):
                        total += self.value(gift.amount, names)
        return total

    def values(self, nodes, names):
        return [self.value(node, names) for node in nodes]

    def place(self, node, names):
        place = self.model.zones.get(node.name) or self.model.variables[node.name]
        owner = self.value(node.owner, names) if node.owner else NOBODY
        if place.owner == "team":
            owner = min(self.team(owner), default=NOBODY)
        return At(node.name, owner, self.value(node.index, names) if node.index else None)

    def call(self, node, first=None, second=None):
        blank = node.type.blank
        match node.function:
            case F.CARDS_IN:
                return tuple(self.zones.get(first, ()))
            case F.NAMED:
                return self.named(first, second)
            case F.IS_FACE_UP:
                return first in self.face_up
            case F.TEAM:
                return self.team(first)
            case F.ONE_OF_EACH_TEAM:
                return distinct([self.team(seat)[0] for seat in first if seat != NOBODY])
            case F.PLAYERS:
                return self.seats
            case F.DECK:
                return tuple(range(1, len(self.cards)))
            case F.CURRENT_PLAYER:
                return self.turn
            case F.ROUND:
                return self.round
            case F.PHASE:
                return self.phase
            case F.WINNERS:
                return self.winners
            case F.ACTIVE:
                return tuple(seat for seat in self.seats if not self.is_skipped(seat))
            case F.BY_LOT:
                return self.by_lot(first, blank)
            case F.FIRST:
                return first[0] if first else blank
            case F.TOP:
                return first[-1] if first else blank
            case F.FROM_TOP:
                return first[-second] if 1 <= second <= len(first) else blank
            case F.NEXT_PLAYER | F.LATER_PLAYER | F.PREVIOUS_PLAYER:
                return self.after(first, -1 if node.function is F.PREVIOUS_PLAYER else 1 if second is None else second)
            case F.NEXT_VALUE | F.LATER_VALUE | F.PREVIOUS_VALUE:
                steps = -1 if node.function is F.PREVIOUS_VALUE else 1 if second is None else second
                return stepped(first, steps, len(self.model.values[node.type.name]))
            case F.OTHERS:
                return self.seats if first == NOBODY else tuple(self.after(first, steps) for steps in self.seats[1:])
            case F.NUMBER:
                name = self.model.values[node.args[0].type.name][first - 1] if first else ""
                return int(name) if name.isdecimal() else 0
            case F.OWNER:
                return (self.zone_of(self.lying(first)) or At("")).owner
            case F.ZONE:
                return self.zone_of(self.lying(first))
            case F.ONWARD:
                cards = self.zones.get(self.zone_of(first))
                return tuple(cards[cards.index(first) :]) if cards else ()
            case F.ZONE_PLACE:
                return first.index or 0 if first in self.zones else 0
        raise NotImplementedError(node.function)

    def named(self, ids, among):
        left, found = list(among), []
        for wanted in ids:
            for card in [card for card in left if self.has(card, "id") == wanted][:1]:
                left.remove(card)
                found.append(card)
        return tuple(found)

    def after(self, seat, steps=1):
        return NOBODY if seat == NOBODY else (seat + (steps if self.clockwise else -steps)) % len(self.seats)

    def is_skipped(self, seat):
        return any(self.value(skip.test, {self.model.player: seat}) for skip in self.model.skips)


def stepped(value, steps, count):
    """Round and round. After nothing comes the first value, and before it the last."""
    for _ in range(abs(steps)):
        value = value % count + 1 if steps > 0 else value - 1 if value > 1 else count
    return value
