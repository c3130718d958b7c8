"""Puts checked values into words. A function with no case here is worded by its entry in the table of operations."""

from abc import abstractmethod
from typing import assert_never

from cardrules_dsl.operations import Function
from cardrules_dsl.tree import (
    CARD,
    CARDS,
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
    Written,
    ZoneAt,
    free_locals,
    is_call,
    search_of,
    walk,
    zone_in,
)

from ...text.theme import spaced
from .english import listed, owned, plural, runs, with_article
from .names import Names, item_noun
from .simplify import always

F = Function
_OPEN_ENDED = (
    F.IF,
    F.PLUS,
    F.MINUS,
    F.TIMES,
    F.DIVIDED,
    F.MOD,
    F.DISTINCT,
    F.REVERSED,
    F.SORTED,
    F.SORTED_BY,
    F.GROUPED,
)


def _picked_among(items: Expr) -> Expr:
    search = is_call(items, F.FILTER)
    return _picked_among(search.args[0]) if search else items


class Phrases(Names):
    def value(self, node: Expr) -> str:
        match node:
            case Const():
                return self.constant(node.value, node.type)
            case Name():
                return self.local(node.local)
            case Setting():
                return self.constant(self.model.option_value(node.name), node.type)
            case ZoneAt() | VariableAt():
                return self.place(node)
            case Attribute():
                return owned(self.inner(node.card), "name" if node.name == "id" else spaced(node.name))
            case Term() if node.type != FLAG:
                self.mentioned.add(f"terms.{node.name}")
                name, given = spaced(node.name), [self.inner(arg) for arg in node.args]
                return (
                    f"the {name} of {listed(given)}" if given[1:] else owned(given[0], name) if given else f"the {name}"
                )
            case Term() | Can():
                return f"whether {self.condition(node)}"
            case Answered():
                return f"those who chose {self.moves(node.moves)}"
            case Each():
                return self.key(node)
            case Call() if node.type == FLAG and node.function is not F.IF:
                return f"whether {self.condition(node)}"
            case Call():
                return self._short_form(node) or self._function(node)
        assert_never(node)

    def inner(self, node: Expr) -> str:
        text = self.value(node)
        runs_on = is_call(node, F.FILTER, F.MAP, F.GATHER) and (" where " in text or ", for each " in text)
        runs_on = runs_on or (is_call(node, F.HIGHEST, F.LOWEST, F.FIRST) and (" and " in text or ", " in text))
        return f"({text})" if runs_on or is_call(node, *_OPEN_ENDED) else text

    def key(self, key: Each) -> str:
        """What items are ranked or grouped by: "rank", "score"."""
        if isinstance(body := key.body, Attribute | Term):
            self.mentioned.update([f"terms.{body.name}"] if isinstance(body, Term) else [])
            return spaced(body.name)
        if isinstance(body, VariableAt):
            self.mentioned.add(f"variables.{body.name}")
            return self.variable_name(body.name)
        self.bind(key.local, key)
        return f"value of ({self.value(body)})"

    def within(self, items: Expr) -> str:
        if is_call(items, F.PLAYERS):
            return ""
        return f" {'in' if items.type == CARDS and not is_call(items, F.FILTER) else 'among'} {self.inner(items)}"

    def _short_form(self, node: Call) -> str:
        """As the author wrote it, if the checker spelt it out."""
        match node.written:
            case Written.PLAINLY | Written.MATCH:
                return ""
            case Written.WINNER:
                return "the winner"
            case Written.ONE_ITEM:
                return self.value(node.args[0])
            case Written.FLATTENED:
                return self.value(node.args[0])
            case Written.HOLDER:
                searches = (each for each in walk(node) if isinstance(each, Call) and each.written is Written.MATCH)
                return self.sought(search_of(next(searches))[1])[1]
            case Written.OWN | Written.FAMILY:
                return self._of_each(node)
        assert_never(node.written)

    def _of_each(self, node: Call) -> str:
        items, key = search_of(node)
        if node.written is Written.FAMILY and is_call(key.body, F.TEAM):
            return "the teams"
        teams = is_call(items, F.ONE_OF_EACH_TEAM)
        if teams or (node.written is Written.FAMILY and key.local.type != PLAYER):
            self.whole.add(key.local)
        if is_call(teams.args[0] if teams else items, F.PLAYERS):
            self.called[key.local] = "each team" if teams else "each player"
        else:
            self.called[key.local] = self.inner(items)
        return self.value(key.body)

    def _function(self, node: Call) -> str:
        args = node.args
        match node.function:
            case F.LIST | F.JOIN if node.type.item == NUMBER:
                return ", then ".join(map(self.inner, args))
            case F.JOIN if is_call(args[0], F.FILTER):
                return f"({self.value(args[0])}) and {self.inner(args[1])}"
            case F.HIGHEST | F.LOWEST if several := is_call(args[0], F.LIST):
                return node.function.wording.format(listed(map(self.inner, several.args)))
            case F.IF:
                return f"{self.inner(args[1])} if {self.condition(args[0])}, otherwise {self.value(args[2])}"
            case F.MINUS if always(args[0], 0):
                return f"minus {self.inner(args[1])}"
            case F.FILTER:
                return f"the {self._those(node)}"
            case F.COUNT:
                some = is_call(args[0], F.FILTER)
                return f"the number of {self._those(some) if some else self._items(args[0])}"
            case F.MAP | F.GATHER:
                items, key = search_of(node)
                each = self.bind(key.local, key)
                return f"{self.inner(key.body)}, for each {each}{self.within(items)}"
            case F.WITH_HIGHEST | F.WITH_LOWEST:
                best = "highest" if node.function is F.WITH_HIGHEST else "lowest"
                order = " (compared item by item)" if args[1].type.item else ""
                return f"the {self._items(args[0])} with the {best} {self.value(args[1])}{order}"
            case F.FIRST if isinstance(args[0], Answered):
                return f"the first who chose {self.moves(args[0].moves)}"
            case F.FIRST if zone_in(args[0]):
                return f"the bottom card of {self.inner(args[0])}"
            case F.FIRST if others := is_call(_picked_among(args[0]), F.OTHERS):
                after = self.inner(others.args[0])
                if others is args[0]:
                    return F.NEXT_PLAYER.wording.format(after)
                return f"{self.by_table(node)}, going on from {after}"
            case F.TEAM:
                return owned(self.inner(args[0]), "team")
            case F.NAMED if isinstance(args[0], Const):
                return f"the {self.value(args[0])}"
        return self.by_table(node)

    def by_table(self, node: Call) -> str:
        given, item = [self.inner(arg) for arg in node.args], item_noun(node.args[0].type) if node.args else ""
        end = "top" if item == "card" else "last"
        return node.function.wording.format(*given, item=item, items=plural(item), end=end, all=listed(given))

    def _items(self, items: Expr) -> str:
        return plural(item_noun(items.type)) + self.within(items)

    def _those(self, search: Call) -> str:
        items, key = search_of(search)
        wanted, pattern = self.sought(key)
        if pattern:
            return f"{self._items(items)} that are {'' if wanted else 'not '}{pattern}"
        among = self._items(items)
        self.bind(key.local, key)
        return f"{among} where {self.condition(key.body)}"

    def sought(self, key: Each) -> tuple[bool, str]:
        """Whether a search wants a match, and with what. No pattern if it asks more than what each item is."""
        negated = is_call(key.body, F.NOT)
        test = negated.args[0] if negated else key.body
        if not isinstance(test, Call) or test.function not in (F.IS, F.CONTAINS, F.IS_FACE_UP):
            return not negated, ""
        subject, *patterns = reversed(test.args) if test.function is F.CONTAINS else test.args
        if isinstance(subject, Attribute) and subject.type != NUMBER:
            subject = subject.card
        is_item = isinstance(subject, Name) and subject.local is key.local
        if not is_item or any(key.local in free_locals(pattern) for pattern in patterns):
            return not negated, ""
        if not patterns:
            return True, "face down" if negated else "face up"
        return not negated, self.pattern(patterns[0])

    def pattern(self, node: Expr) -> str:
        """What something is compared with: "red", "a skip", "a 7 or an 8"."""
        if several := is_call(node, F.LIST):
            return listed(map(self.pattern, several.args), "or")
        if isinstance(node, Const) and isinstance(node.value, tuple) and node.type.item and node.value:
            names = [self.constant(each, node.type.item) for each in node.value]
            each = (self.pattern(Const(node.type.item, node.span, value)) for value in node.value)
            return listed(each if runs(names) == names else runs(names), "or")
        if isinstance(node, Attribute) and node.name == "id":
            return f"the same as {self.inner(node.card)}"
        text = self.inner(node)
        if node.type.name not in self.model.attributes:
            return f"{'in' if node.type.item == CARD else 'among'} {text}" if node.type.item else text
        if not (isinstance(node, Const) and isinstance(node.value, int) and node.value):
            return text
        name = self.model.values[node.type.name][node.value - 1]
        if node.type.name == "group" and name not in self.theme.faces:
            return with_article(f"{text} card")
        return text if self.theme.look("values", name).colour else with_article(text)

    @abstractmethod
    def condition(self, node: Expr, holds: bool = True) -> str:
        """The clause that says that the condition holds, or that it does not."""
