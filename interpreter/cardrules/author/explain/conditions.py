"""Puts checked conditions into words."""

from typing import assert_never

from cardrules_dsl.operations import Function
from cardrules_dsl.tree import (
    CARD,
    FLAG,
    NUMBER,
    PLAYER,
    Answered,
    Attribute,
    Call,
    Can,
    Const,
    Each,
    Expr,
    Name,
    Setting,
    Term,
    VariableAt,
    ZoneAt,
    is_call,
    search_of,
    walk,
    zone_in,
)

from ...text.theme import spaced
from .english import counted, listed, owned, plural, verb, with_article
from .names import item_noun
from .phrases import Phrases
from .simplify import always

F = Function
_ORDER = {F.LESS: "less than", F.AT_MOST: "at most", F.MORE: "more than", F.AT_LEAST: "at least"}
_RANKING = {F.LESS: "lower than", F.AT_MOST: "no higher than", F.MORE: "higher than", F.AT_LEAST: "at least as high as"}
_OPPOSITE = {F.LESS: F.AT_LEAST, F.AT_MOST: F.MORE, F.MORE: F.AT_MOST, F.AT_LEAST: F.LESS}


def _joined(node: Expr, holds: bool, word: Function) -> list[tuple[Expr, bool]]:
    """The parts that one "and" or "or" joins, once each "not" has been carried inwards."""
    if negation := is_call(node, F.NOT):
        return _joined(negation.args[0], not holds, word)
    if (both := is_call(node, F.AND, F.OR)) and (both.function is word) == holds:
        return [part for arg in both.args for part in _joined(arg, holds, word)]
    return [(node, holds)]


def _bound(sign: Function, holds: bool) -> str:
    return "exactly" if sign is F.IS else _ORDER[sign if holds else _OPPOSITE[sign]].replace("less", "fewer")


class Conditions(Phrases):
    def condition(self, node: Expr, holds: bool = True) -> str:
        match node:
            case Call():
                return self._test(node, holds)
            case Const():
                return "always" if node.value == holds else "never"
            case Can():
                return (
                    f"{self.inner(node.args[0])} {'can' if holds else 'cannot'} {self.move_with(node.move, node.args)}"
                )
            case Term():
                self.mentioned.add(f"terms.{node.name}")
                given = f" for {listed(map(self.inner, node.args))}" if node.args else ""
                return f'"{spaced(node.name)}" {"holds" if holds else "does not hold"}{given}'
            case VariableAt() if node.owner and not node.index and self.model.variables[node.name].owner != "team":
                self.mentioned.add(f"variables.{node.name}")
                marked = f'be {"" if holds else "not "}marked "{self.variable_name(node.name)}"'
                return verb(self.inner(node.owner), marked)
            case Name():
                return f'"{spaced(node.local.name)}" {"holds" if holds else "does not hold"}'
            case Setting() | VariableAt() | ZoneAt() | Attribute() | Answered() | Each():
                return f"{self.value(node)} is {'on' if holds else 'off'}"
        assert_never(node)

    def move_with(self, move: str, args: tuple[Expr, ...]) -> str:
        """`args` are the player, then the first of the choices."""
        given = f" with {listed(map(self.inner, args[1:]))}" if args[1:] else ""
        return self.theme.move_name(move) + given

    def _test(self, node: Call, holds: bool) -> str:
        args = node.args
        match node.function:
            case F.NOT:
                return self.condition(args[0], not holds)
            case F.AND | F.OR:
                joint = F.AND if (node.function is F.AND) == holds else F.OR
                parts = [self._clause(*part) for part in _joined(node, holds, joint)]
                return f"{',' if parts[2:] else ''} {joint.name.lower()} ".join(parts)
            case F.IF:
                then, otherwise = (self._clause(arg, holds) for arg in args[1:])
                return f"{then} (when {self.condition(args[0])}) or {otherwise} (at other times)"
            case F.IS | F.LESS | F.AT_MOST | F.MORE | F.AT_LEAST:
                return self._comparison(node, holds)
            case F.CONTAINS:
                return verb(self._subject(args[1], args[0]), f"be {'' if holds else 'not '}{self.pattern(args[0])}")
            case F.EMPTY:
                return self._empty(args[0], holds)
            case F.SOME:
                return self._some(node, holds)
            case F.IS_FACE_UP:
                return f"{self.inner(args[0])} is face {'up' if holds else 'down'}"
        return f"{self.by_table(node)} is {'on' if holds else 'off'}"  # one of a list of flags

    def _clause(self, node: Expr, holds: bool) -> str:
        text = self.condition(node, holds)
        return f"({text})" if is_call(node, F.AND, F.OR, F.IF) or " where " in text else text

    def _subject(self, node: Expr, pattern: Expr) -> str:
        """ "The card is red" needs no word of its colour."""
        fixed = all(isinstance(each, Const) or is_call(each, F.LIST) for each in walk(pattern))
        is_plain = isinstance(node, Attribute) and node.type != NUMBER and fixed and not always(pattern, 0)
        return self.inner(node.card if is_plain and isinstance(node, Attribute) else node)

    def _empty(self, items: Expr, holds: bool) -> str:
        if isinstance(items, Answered):
            return f"{'nobody' if holds else 'someone'} chose {self.moves(items.moves)}"
        if search := is_call(items, F.FILTER):
            return self._some(search, not holds)
        if zone_in(items):
            return f"{self.inner(items)} is {'' if holds else 'not '}empty"
        return f"there are {'no ' if holds else ''}{plural(item_noun(items.type))}{self.within(items)}"

    def _comparison(self, node: Call, holds: bool) -> str:
        sign, (left, right) = node.function, node.args
        if (count := is_call(left, F.COUNT)) and isinstance(right, Const) and isinstance(right.value, int):
            return self._how_many(count.args[0], sign, right.value, holds)
        if isinstance(left, VariableAt) and left.owner and self._counts_things(left) and (holds or sign is not F.IS):
            self.mentioned.add(f"variables.{left.name}")
            if isinstance(right, Const) and right.value != 1:
                return verb(
                    self.inner(left.owner), f"have {_bound(sign, holds)} {right.value} {self.variable_name(left.name)}"
                )
        if sign is not F.IS:
            order = (_ORDER if left.type == NUMBER else _RANKING)[sign if holds else _OPPOSITE[sign]]
            return f"{self.inner(left)} is {order} {self.inner(right)}{' (item by item)' if left.type.item else ''}"
        is_bare = (isinstance(left, Term) and not left.args) or (
            isinstance(left, VariableAt) and not (left.owner or left.index)
        )
        if is_bare and right.type not in (NUMBER, FLAG) and always(right, right.type.blank):
            name = self.value(left).removeprefix("the ")
            return f"there is {f'no {name}' if holds else with_article(name)}"
        if is_call(right, F.CURRENT_PLAYER):
            return f"it is {'' if holds else 'not '}{owned(self.inner(left), 'turn')}"
        same = left.type.item or (isinstance(left, Attribute) and isinstance(right, Attribute))
        pattern = f"the same as {self.inner(right)}" if same else self.pattern(right)
        return verb(self._subject(left, right), f"be {'' if holds else 'not '}{pattern}")

    def _counts_things(self, node: VariableAt) -> bool:
        """Such as a player's coins."""
        is_own = self.model.variables[node.name].owner == "player" and not node.index
        return is_own and node.type == NUMBER and self.variable_name(node.name).endswith("s")

    def _how_many(self, items: Expr, sign: Function, number: int, holds: bool) -> str:
        amount, denied = f"{_bound(sign, holds)} {counted(number, item_noun(items.type))}", sign is F.IS and not holds
        if zone_in(items):
            return f"{self.value(items)} {'does not hold' if denied else 'holds'} {amount}"
        return f"there {'is' if number == 1 else 'are'} {'not ' if denied else ''}{amount}{self.within(items)}"

    def _some(self, search: Call, holds: bool) -> str:
        items, key = search_of(search)
        (wanted, pattern), among = self.sought(key), self.within(items)
        if not pattern:
            each = self.bind(key.local, key)
            return f"there is {with_article(each) if holds else f'no {each}'}{among} where {self.condition(key.body)}"
        if items.type.item == FLAG and pattern == "on" and wanted == holds:
            return f"{self.inner(items)} is {'on in some case' if holds else 'on in every case'}"
        if not wanted and not holds:
            return f"every {item_noun(items.type)}{among} is {pattern}"
        if wanted and items.type.item not in (CARD, PLAYER):
            return f"{self.inner(items)} {'includes' if holds else 'does not include'} {pattern}"
        return f"{'some' if holds else 'no'} {item_noun(items.type)}{among} is {'' if wanted else 'not '}{pattern}"
