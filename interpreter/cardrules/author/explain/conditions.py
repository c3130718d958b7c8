"""Puts checked conditions into words."""

from cardrules_dsl.tree import CARD, FLAG, NUMBER, PLAYER, Node

from .english import counted, owned, verb, with_article
from .phrases import Phrases, noun
from .simplify import always

_ORDER = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_RANKING = {"<": "lower than", "<=": "no higher than", ">": "higher than", ">=": "at least as high as"}
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def _joined(node: Node, holds: bool, word: str) -> list[tuple[Node, bool]]:
    """The parts that one "and" or "or" joins, once each "not" has been carried inwards."""
    if node.op == "not":
        return _joined(node.args[0], not holds, word)
    if node.op in ("and", "or") and (node.op == word) == holds:
        return [part for arg in node.args for part in _joined(arg, holds, word)]
    return [(node, holds)]


class Conditions(Phrases):
    def condition(self, node: Node, holds: bool = True) -> str:
        args, is_ = node.args, "be" if holds else "be not"
        match node.op:
            case "not":
                return self.condition(args[0], not holds)
            case "and" | "or":
                word = "and" if (node.op == "and") == holds else "or"
                parts = [self._clause(*part) for part in _joined(node, holds, word)]
                return (f", {word} " if len(parts) > 2 else f" {word} ").join(parts)
            case "choice":
                then, otherwise = (self._clause(arg, holds) for arg in args[1:])
                return f"{then} (when {self.condition(args[0])}) or {otherwise} (at other times)"
            case "compare" | "same-list":
                return self._comparison(node, holds)
            case "contains":
                return verb(self._subject(args[1], args[0]), f"{is_} {self.pattern(args[0])}")
            case "empty" if args[0].op == "answered":
                return self.value(args[0]).replace("those who", "nobody" if holds else "someone", 1)
            case "empty" if args[0].op == "filter":
                return self._some(args[0], not holds)
            case "empty":
                return verb(self.inner(args[0]), f"{is_} empty")
            case "can":
                return f"{self.inner(args[0])} {'can' if holds else 'cannot'} {self.theme.move_name(node.value)}"
            case "some":
                return self._some(node, holds)
            case "const":
                return "always" if node.value == holds else "never"
            case "term":
                return f"{self.value(node)} {'holds' if holds else 'does not hold'}"
        return f"{self.value(node)} is {'on' if holds else 'off'}"

    def _clause(self, node: Node, holds: bool) -> str:
        text = self.condition(node, holds)
        return f"({text})" if node.op in ("and", "or", "choice", "not") or " where " in text else text

    def _subject(self, node: Node, pattern: Node) -> str:
        """ "The card is red" needs no word of its colour."""
        fixed = all(each.op in ("const", "list") for each in pattern.walk()) and pattern.value != 0
        return self.inner(node.args[0] if node.op == "attribute" and node.type != NUMBER and fixed else node)

    def _comparison(self, node: Node, holds: bool) -> str:
        left, right = node.args
        if (left.op, left.value, right.op) == ("function", "count", "const"):
            return self._how_many(left.args[0], node.value, right.value, holds)
        is_blank = node.value == "is" and right.type not in (NUMBER, FLAG) and always(right, right.type.blank)
        if is_blank and left.op in ("variable", "term") and not left.args:
            name = self.value(left).removeprefix("the ")
            return f"there is {f'no {name}' if holds else with_article(name)}"
        if node.value in _ORDER:
            order = (_ORDER if left.type == NUMBER else _RANKING)[node.value if holds else _OPPOSITE[node.value]]
            return f"{self.inner(left)} is {order} {self.inner(right)}"
        if right.op == "turn":
            return f"it is {'' if holds else 'not '}{owned(self.inner(left), 'turn')}"
        same = node.op == "same-list" or left.op == right.op == "attribute"
        pattern = self.inner(right) if same else self.pattern(right)
        return verb(self._subject(left, right), f"be {'' if holds else 'not '}{pattern}")

    def _how_many(self, items: Node, sign: str, number: int, holds: bool) -> str:
        bound = ("exactly" if holds else "not exactly") if sign == "is" else _ORDER[sign if holds else _OPPOSITE[sign]]
        amount = f"{bound.replace('less', 'fewer')} {counted(number, noun(items.type))}"
        if items.op == "zone":
            return f"{self.value(items)} {'does not hold ' + amount[4:] if amount[:4] == 'not ' else 'holds ' + amount}"
        return f"there {'is' if number == 1 else 'are'} {amount}{self.within(items)}"

    def _some(self, node: Node, holds: bool) -> str:
        items, test = node.args
        match = self._match(node)
        if match and not match[0] and not holds:
            return f"every {noun(items.type)}{self.within(items)} is {match[1]}"
        if match and match[0] and items.type.item not in (CARD, PLAYER):
            return f"{self.inner(items)} {'includes' if holds else 'does not include'} {match[1]}"
        if match:
            how_many = "some" if holds else "no"
            return f"{how_many} {noun(items.type)}{self.within(items)} is {'' if match[0] else 'not '}{match[1]}"
        each = self.bind(node)
        found = with_article(each) if holds else f"no {each}"
        return f"there is {found}{self.within(items)} where {self.condition(test)}"
