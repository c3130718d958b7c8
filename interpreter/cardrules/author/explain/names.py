"""What the rule book calls constants, places and the names inside a rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from cardrules_dsl.model import Model, Place
from cardrules_dsl.read.nodes import Map
from cardrules_dsl.tree import (
    CARD,
    FACING,
    FLAG,
    NUMBER,
    PLAYER,
    ZONE,
    Const,
    Expr,
    Local,
    Name,
    Node,
    Type,
    VariableAt,
    ZoneAt,
    free_locals,
)

from ...text.theme import Theme, spaced
from .english import listed, owned, plural, runs
from .history import find


def noun(kind: Type) -> str:
    """For one thing of this type."""
    if kind.item:
        return "group"
    return "card" if kind.name == "id" else "place" if kind == ZONE else spaced(kind.name or kind.kind)


def item_noun(kind: Type) -> str:
    return noun(kind.item or kind)


class Names(ABC):
    def __init__(self, model: Model, theme: Theme, root: Map) -> None:
        self.root = root
        self.model = model
        self.theme = theme
        self.called: dict[Local, str] = {}
        self.whole: set[Local] = set()  # those that stand for a whole family, or for whole teams
        self.mentioned: set[str] = set()  # the dotted names of terms, steps and variables, which need explaining

    def address(self, params: Iterable[Local]) -> None:
        """The player who acts is the reader."""
        self.called |= {param: "you" for param in params if param.name == "player" and param.type == PLAYER}

    def constant(self, value: int | tuple[int, ...], kind: Type) -> str:
        if kind == FLAG:
            return "on" if value else "off"
        if kind == FACING:
            return "face up" if value else "face down"
        if kind != NUMBER and value == kind.blank:
            return "nobody" if PLAYER in (kind, kind.item) else "nothing"
        if isinstance(value, tuple):
            return listed(runs([self.constant(each, kind.item or kind) for each in value]))
        if kind.kind != "value":
            return str(value)
        name = self.model.values[kind.name][value - 1]
        if kind.name == "id" or (kind.name == "group" and name in self.theme.faces):
            return self.theme.faces[name].name
        return self.theme.move_name(name) if kind.name == "move" else self.theme.name("values", name)

    def local(self, local: Local) -> str:
        name, kind = spaced(local.name), noun(local.type)
        if len(name) == 1 and not local.type.item:
            return self.called.get(local, f"{kind} {name.upper()}")
        if local.type.item or local.type in (NUMBER, FLAG, PLAYER, ZONE) or kind in name:
            return self.called.get(local, f"the {name}")
        return self.called.get(local, f"the {name} {kind}")

    def bind(self, local: Local, scope: Node) -> str:
        """Names the item of a search or a loop, and gives the noun that introduces it."""
        kind = noun(local.type)
        plain = len(local.name) == 1 or local.name in ("item", "member", kind)
        if plain and f"that {kind}" in map(self.called.get, free_locals(scope)):
            self.called[local] = f"{kind} {local.name.upper()}" if len(local.name) == 1 else f"this other {kind}"
            return f"{kind} ({self.called[local]})"
        self.called[local] = f"that {kind}" if plain else f"the {spaced(local.name)}"
        return kind if plain else spaced(local.name)

    def variable_name(self, name: str) -> str:
        """A game's own label for a variable is a caption, which reads badly in a sentence. A later theme's is kept."""
        label = find(self.root, f"theme.variables.{name}.name")
        renamed = label and label.value.span.source is not self.model.variables[name].span.source
        return self.theme.name("variables", name) if renamed else spaced(name)

    def place(self, node: ZoneAt | VariableAt) -> str:
        """ "The stock", "your team's tricks", "column 3", "the row for the card's suit"."""
        place: Place
        if isinstance(node, ZoneAt):
            place, name = self.model.zones[node.name], self.theme.name("zones", node.name)
        else:
            place, name = self.model.variables[node.name], self.variable_name(node.name)
            self.mentioned.add(place.path)
        name, article = (f'"{name}"', "") if node.type == FLAG else (name, "the ")
        if node.index and self._is_whole(node.index):
            name = name if node.type == FLAG else plural(name)
        elif isinstance(node.index, Const) and node.index.type == NUMBER:
            name, article = f"{name} {node.index.value}", ""
        elif node.index:
            name = f"{name} {'numbered by' if node.index.type == NUMBER else 'for'} {self.inner(node.index)}"
        if not node.owner:
            return article + name
        whose = self.inner(node.owner)
        if node.owner.type == CARD and (node.type == FLAG or node.type.item):
            return f"the {name} mark on {whose}"
        return owned(owned(whose, "team") if place.owner == "team" and not self._is_whole(node.owner) else whose, name)

    def _is_whole(self, node: Expr) -> bool:
        return isinstance(node, Name) and node.local in self.whole

    def moves(self, names: Iterable[str]) -> str:
        return listed(dict.fromkeys(map(self.theme.move_name, names)), "or")

    @abstractmethod
    def inner(self, node: Expr) -> str:
        """A value inside a longer phrase, in brackets if its end would not be clear."""
