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
    Type,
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


def _searches(items: Expr) -> tuple[Expr, list[Each]]:
    """The list that a chain of searches starts from, and their tests."""
    if not (search := is_call(items, F.FILTER)):
        return items, []
    inner, key = search_of(search)
    start, keys = _searches(inner)
    return start, [*keys, key]


def _relative(items: Type, one: bool, wanted: bool, pattern: str) -> str:
    pattern = pattern.removeprefix("among the players who are ")
    return f"{'who' if items.item == PLAYER else 'that'} {'is' if one else 'are'} {'' if wanted else 'not '}{pattern}"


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
                name = "name" if node.name == "id" else spaced(node.name)
                return owned(self.inner(node.card), f"printed {name}" if node.printed else name)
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
        if is_call(items, F.ACTIVE):
            return " still in"
        if span := is_call(items, F.NUMBERS):
            return f" from {self.inner(span.args[0])} to {self.inner(span.args[1])}"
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
                if len(several.args) == 2 and isinstance(bound := several.args[0], Const):
                    side = "least" if node.function is F.HIGHEST else "most"
                    return f"{self.value(several.args[1])}, but at {side} {bound.value}"
                return node.function.wording.format(listed(map(self.inner, several.args)))
            case F.IF:
                return f"{self.inner(args[1])} if {self.condition(args[0])}, otherwise {self.value(args[2])}"
            case F.MINUS if always(args[0], 0):
                return f"minus {self.inner(args[1])}"
            case F.PLUS | F.MINUS if always(args[1], 0):
                return self.value(args[0])
            case F.PLUS if isinstance(less := args[1], Const) and isinstance(less.value, int) and less.value < 0:
                return f"{self.inner(args[0])} minus {-less.value}"
            case F.PLUS | F.MINUS if is_call(args[0], F.PLUS, F.MINUS):
                return node.function.wording.format(self.value(args[0]), self.inner(args[1]))
            case F.FIRST | F.TOP if is_call(args[0], F.PLAYERS):
                return f"the {'first' if node.function is F.FIRST else 'last'} player"
            case F.OWNER if self.value(args[0]) == "this card":
                return "you"
            case F.OWNER:
                return owned(self.inner(args[0]), "holder")
            case F.FILTER:
                return f"the {self.those(node)}"
            case F.COUNT:
                return f"the number of {self._items(args[0])}"
            case F.SUM if (of_each := is_call(args[0], F.MAP)) and of_each.written is Written.OWN:
                items, key = search_of(of_each)
                return (
                    f"the total {self.key(key)} of {'all players' if is_call(items, F.PLAYERS) else self.inner(items)}"
                )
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
            case F.FIRST if others := is_call(_searches(args[0])[0], F.OTHERS):
                after = self.inner(others.args[0])
                if not (search := is_call(args[0], F.FILTER)):
                    return F.NEXT_PLAYER.wording.format(after)
                return f"the first {self.those(search, one=True)}, going on from {after}"
            case F.FIRST | F.TOP | F.TOP_FEW if (some := is_call(args[0], F.FILTER)) and (
                not args[1:] or always(args[1], 1)
            ):
                end = "first" if node.function is F.FIRST else "top" if some.type == CARDS else "last"
                return f"the {end} {self.those(some, one=True)}"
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
        search = is_call(items, F.FILTER)
        return self.those(search) if search else plural(item_noun(items.type)) + self.within(items)

    def those(self, search: Call, one: bool = False, where: str = "") -> str:
        """What a search finds, with no article: "other red cards in your hand". `where` replaces the "in"."""
        items, keys = _searches(search)
        kind, clauses, but = "", [], list[str]()
        among = self.within(items)
        for key in keys:
            wanted, pattern = self.sought(key)
            target = self._target(key)[1]
            if not pattern:
                self.bind(key.local, key)
                clauses.append(f"where {self.condition(key.body)}")
            elif target and (named := self._kinds(target, one and wanted)) and not (wanted and kind):
                kind, but = (listed(named, "or"), but) if wanted else (kind, [*but, *named])
            elif target and not wanted and target.type in (CARD, PLAYER):
                but.append(self.inner(target))
            else:
                clauses.append(_relative(items.type, one, wanted, pattern))
        noun = kind or (item_noun(items.type) if one else plural(item_noun(items.type)))
        if among == " among everyone but you":
            noun, among = f"other {noun}", ""
        elif others := is_call(items, F.OTHERS):
            but, among = [self.inner(others.args[0]), *but], ""
        among = f" {where}{among[3:]}" if where and among.startswith(" in ") else among
        other_than = f" other than {listed(but, 'or')}" if but else ""
        return f"{noun}{among}{other_than}{' ' if clauses else ''}{' and '.join(clauses)}"

    def _kinds(self, values: Expr, one: bool) -> list[str]:
        """Nouns for the cards that have these values: "red cards", "hearts", "7s". Empty for anything else."""
        kind = values.type.item or values.type
        if not (isinstance(values, Const) and values.value and kind.name in self.model.attributes):
            return []
        nouns = []
        for value in values.value if isinstance(values.value, tuple) else [values.value]:
            name, own = self.constant(value, kind), self.model.values[kind.name][value - 1]
            is_noun = kind.name == "id" or name.isdecimal() or (kind.name == "group" and own in self.theme.faces)
            noun = name if is_noun else f"{name} card"
            if not one and not is_noun and self.theme.look("values", own).colour and name.endswith("s"):
                noun = name
            nouns.append(noun if one or " of " in noun else plural(noun))
        return nouns if len(nouns) < 4 else []

    def _target(self, key: Each) -> tuple[bool, Expr | None]:
        """Whether a search wants a match, and with what, if it asks only what each item is."""
        negated = is_call(key.body, F.NOT)
        test = is_call(negated.args[0] if negated else key.body, F.IS, F.CONTAINS)
        if not test:
            return not negated, None
        subject, target = reversed(test.args) if test.function is F.CONTAINS else test.args
        if isinstance(subject, Attribute) and subject.type != NUMBER:
            subject = subject.card
        is_item = isinstance(subject, Name) and subject.local is key.local
        return not negated, target if is_item and key.local not in free_locals(target) else None

    def sought(self, key: Each) -> tuple[bool, str]:
        """Whether a search wants a match, and with what. No pattern if it asks more than what each item is."""
        wanted, target = self._target(key)
        facing = is_call(key.body if wanted or not isinstance(key.body, Call) else key.body.args[0], F.IS_FACE_UP)
        if facing and isinstance(card := facing.args[0], Name) and card.local is key.local:
            return True, "face up" if wanted else "face down"
        return wanted, self.pattern(target) if target else ""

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
