"""Puts checked values into words."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from cardrules_dsl.model import Model
from cardrules_dsl.read.nodes import Map
from cardrules_dsl.tree import CARD, FLAG, NUMBER, PLAYER, Local, Node, Type

from ...engine.theme import Theme, spaced
from .english import listed, owned, runs, with_article
from .history import find

_SIGNS = {"+": "{} plus {}", "-": "{} minus {}", "*": "{} times {}", "/": "{} divided by {}, rounded down"}
_NAMES = {
    "turn": "the current player",
    "round": "the number of the round",
    "phase": "the phase",
    "winners": "the winners",
    "players": "everyone",
    "deck": "the deck",
}
# By name and number of arguments.
_FUNCTIONS = {
    ("first", 1): "the first of {0}",
    ("top", 1): "the {end} {item} of {0}",
    ("top", 2): "the {end} {1} {items} of {0}",
    ("from-top", 2): "{item} number {1} from the {end} of {0}",
    ("distinct", 1): "{0}, without repeats",
    ("sum", 1): "the total of {0}",
    ("highest", 1): "the highest of {0}",
    ("lowest", 1): "the lowest of {0}",
    ("numbers", 2): "the numbers from {0} to {1}",
    ("next", 1): "the {item} after {0}",
    ("next", 2): "the {item} {1} places after {0}",
    ("previous", 1): "the {item} before {0}",
    ("others", 1): "everyone but {0}",
    ("owner", 1): "the holder of {0}",
    ("number", 1): "{0} as a number",
    ("place", 1): "the place in order of {0}",
}


def noun(kind: Type) -> str:
    kind = kind.item or kind
    return "card" if kind.name == "id" else spaced(kind.name or kind.kind)


class Phrases(ABC):
    def __init__(self, model: Model, theme: Theme, root: Map) -> None:
        self.root = root
        self.model = model
        self.theme = theme
        self.called: dict[Local, str] = {}
        self.mentioned: set[str] = set()  # the dotted names of terms, steps and variables, which need explaining

    def address(self, params: Iterable[Local]) -> None:
        """The player who acts is the reader."""
        self.called |= {param: "you" for param in params if param.name == "player" and param.type == PLAYER}

    def value(self, node: Node) -> str:
        args = node.args
        match node.op:
            case "const":
                return self.constant(node.value, node.type)
            case "local":
                return self.local(node.value)
            case "zone" | "variable" | "attribute" | "term":
                return self._named(node)
            case _ if node.type == FLAG and node.op != "choice":
                return f"whether {self.condition(node)}"
            case "function":
                return self._function(node)
            case "answered":
                return f"those who chose {listed(map(self.theme.move_name, node.value), 'or')}"
            case "list" | "join":
                return listed(map(self.inner, args))
            case "choice":
                return f"{self.inner(args[1])} if {self.condition(args[0])}, otherwise {self.value(args[2])}"
            case "arithmetic":
                return _SIGNS.get(node.value, "the remainder of {} divided by {}").format(*map(self.inner, args))
            case "filter":
                return self._filter(node)
            case "map" | "gather" | "highest" | "lowest":
                return self._over_list(node)
        return _NAMES[node.op]

    def inner(self, node: Node) -> str:
        """A value inside a longer phrase, in brackets if its end would not be clear."""
        text = self.value(node)
        return (
            f"({text})" if node.op in ("choice", "arithmetic") or (node.op == "filter" and " where " in text) else text
        )

    def constant(self, value: object, kind: Type) -> str:
        if isinstance(value, tuple) and kind.item and value:
            return listed(self.constant(each, kind.item) for each in value)
        if kind == FLAG:
            return "on" if value else "off"
        if kind != NUMBER and value == kind.blank:
            return "nobody" if PLAYER in (kind, kind.item) else "nothing"
        if kind.kind != "value" or not isinstance(value, int):
            return str(value)
        name = self.model.values[kind.name][value - 1]
        if kind.name == "id" or (kind.name == "group" and name in self.theme.faces):
            return self.theme.faces[name].name
        return self.theme.move_name(name) if kind.name == "move" else self.theme.name("values", name)

    def local(self, local: Local) -> str:
        name, kind = spaced(local.name), noun(local.type)
        if local.type.item or local.type in (NUMBER, FLAG, PLAYER) or kind in name:
            return self.called.get(local, f"the {name}")
        return self.called.get(local, f"the {name} {kind}")

    def variable_name(self, name: str) -> str:
        """A game's own label for a variable is a caption, which reads badly in a sentence. A later theme's is kept."""
        label = find(self.root, f"theme.variables.{name}.name")
        renamed = label and label.value.span.source is not self.model.variables[name].span.source
        return self.theme.name("variables", name) if renamed else spaced(name)

    def bind(self, node: Node) -> str:
        """Names the item of a search or a loop, and gives the noun that introduces it."""
        local = node.binds
        assert local
        kind = noun(local.type)
        plain = len(local.name) == 1 or local.name in ("item", kind)
        if plain and f"that {kind}" in map(self.called.get, node.free_locals()):
            self.called[local] = f"{kind} {local.name.upper()}" if len(local.name) == 1 else f"this other {kind}"
            return f"{kind} ({self.called[local]})"
        self.called[local] = f"that {kind}" if plain else f"the {spaced(local.name)}"
        return kind if plain else spaced(local.name)

    def within(self, items: Node) -> str:
        if items.op == "players":
            return ""
        return f" {'in' if items.type.item == CARD and items.op != 'filter' else 'among'} {self.inner(items)}"

    def _named(self, node: Node) -> str:
        if node.op in ("variable", "term"):
            self.mentioned.add(f"{node.op}s.{node.value}")
        name = self.theme.name("zones", node.value) if node.op == "zone" else spaced(node.value)
        name = self.variable_name(node.value) if node.op == "variable" else name
        name = "name" if (node.op, name) == ("attribute", "id") else f'"{name}"' if node.type == FLAG else name
        if len(node.args) > 1:
            return f"the {name} of {listed(map(self.inner, node.args))}"
        if node.args:
            return owned(self.inner(node.args[0]), name)
        return name if node.type == FLAG else f"the {name}"

    def _function(self, node: Node) -> str:
        first, item = node.args[0], noun(node.args[0].type)
        if (node.value, first.op) == ("first", "winners"):
            return "the winner"
        if (node.value, first.op) == ("first", "answered"):
            return f"the first who chose {listed(map(self.theme.move_name, first.value), 'or')}"
        if node.value == "owner" and first.op == "function":  # owner(2C) is a search of the deck
            searches = (each for each in first.walk() if each.op == "filter" and each.args[0].op == "deck")
            if match := next(filter(None, map(self._match, searches)), None):
                return f"the holder of {match[1] if match[0] else self.inner(first)}"
        if (node.value, first.op) == ("count", "filter"):
            return f"the number of {self._filter(first).removeprefix('the ')}"
        if node.value == "count":
            return f"the number of {item}s{self.within(first)}"
        form = _FUNCTIONS.get((node.value, len(node.args)), f"the {spaced(node.value)} of {{all}}")
        given = [self.inner(arg) for arg in node.args]
        end = "top" if item == "card" else "last"
        return form.format(*given, item=item, items=f"{item}s", end=end, all=listed(given))

    def _over_list(self, node: Node) -> str:
        items, body = node.args
        assert node.binds
        if node.op in ("highest", "lowest"):
            self.called[node.binds] = "you"
            worth = self.value(body).removeprefix("your ")
            return f"the {noun(items.type)}s{self.within(items)} with the {node.op} {worth}"
        if node.binds.name == "item":  # written with 's
            self.called[node.binds] = self.inner(items)
            return self.value(body)
        each = self.bind(node)
        return f"{self.inner(body)}, for each {each}{self.within(items)}"

    def _filter(self, node: Node) -> str:
        items, test = node.args
        among = f"the {noun(items.type)}s{self.within(items)}"
        if match := self._match(node):
            excluding = "that are not" if match[1].startswith("among ") else "other than"
            return f"{among} {'that are' if match[0] else excluding} {match[1]}"
        self.bind(node)
        return f"{among} where {self.condition(test)}"

    def _match(self, search: Node) -> tuple[bool, str] | None:
        """For a search that only asks what each item is: whether it wants a match, and with what."""
        wanted = search.args[1].op != "not"
        test = search.args[1] if wanted else search.args[1].args[0]
        if test.op != "contains" and (test.op, test.value) != ("compare", "is"):
            return None
        subject, pattern = reversed(test.args) if test.op == "contains" else test.args
        if subject.op == "attribute" and subject.type != NUMBER:
            subject = subject.args[0]
        if subject.value is not search.binds or search.binds in pattern.free_locals():
            return None
        return wanted, self.pattern(pattern)

    def pattern(self, node: Node) -> str:
        """What something is compared with: "red", "a skip", "a 7 or an 8"."""
        if node.op == "list":
            return listed(map(self.pattern, node.args), "or")
        if node.op == "const" and node.type.item and node.value:
            return listed(runs([self.constant(each, node.type.item) for each in node.value]), "or")
        if (node.op, node.value) == ("attribute", "id"):
            return f"the same as {self.inner(node.args[0])}"
        text = self.inner(node)
        if node.op == "const" and node.value and node.type.name in self.model.attributes:
            name = self.model.values[node.type.name][node.value - 1]
            if node.type.name == "group" and name not in self.theme.faces:
                return with_article(f"{text} card")
            return text if self.theme.look("values", name).colour else with_article(text)
        return f"among {text}" if node.type.item else text

    @abstractmethod
    def condition(self, node: Node, holds: bool = True) -> str:
        """The clause that says that the condition holds, or that it does not."""
