"""Works out the secrets that an expression reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...model import Model, Variable, Zone
from ...tree import CARD, UNKNOWN, Local, Node
from .knowledge import (
    ANSWERS,
    EVERYONE,
    TURN,
    Known,
    Secrets,
    bounded,
    either,
    fill,
    others_than,
    parameter,
    placed,
    secret,
    union,
    wholly,
)

_WHO_SEES = {
    "owner": "which only the owner sees",
    "others": "which the owner does not see",
    "top": "of which only the top one is seen",
    "nobody": "which nobody sees",
}
_SEARCHES = ("some", "filter", "map", "gather", "highest", "lowest")


def placeholder(local: Local) -> str:
    return f"${local.name}.;"  # the dot keeps it apart from TURN and ANSWERS


@dataclass
class Summaries:
    """What is known of each definition, in terms of its parameters."""

    model: Model
    terms: dict[str, Known] = field(default_factory=dict)
    steps: dict[str, list[Known]] = field(default_factory=dict)  # each parameter, once the step has run
    private_moves: set[str] = field(default_factory=set)  # only the mover knows whether they are legal

    def __post_init__(self) -> None:
        self.secret_answers = {name for each in self.model.questions.values() if each.secret for name in each.answers}
        self.holdings = {zone.visible for zone in self.model.zones.values() if zone.each_player}


class Reader:
    """Reads the sentences of one rule."""

    def __init__(self, summaries: Summaries, names: dict[Local, Known], turn: str = TURN) -> None:
        self.summaries = summaries
        self.model = summaries.model
        self.names = names
        self.turn = turn  # the key of the current player
        self.shown: dict[str, Known] = {}  # expressions whose value has just been revealed
        self._searches = 0

    def bindings(self, params: Iterable[Local], args: Sequence[Known]) -> dict[str, Known]:
        return {TURN: Known(self.turn), **dict(zip(map(placeholder, params), args, strict=False))}

    def read(self, node: Node) -> Known:
        if node.op == "local":
            return placed(self.names.get(node.value) or Known(node.value.name), node.span)
        value = self._search(node) if node.op in _SEARCHES else self._read(node, [self.read(arg) for arg in node.args])
        return placed(self.shown[value.key], node.span) if value.key in self.shown else value

    def _read(self, node: Node, args: list[Known]) -> Known:
        name = node.value if node.op == "function" else f"{node.op}:{node.value}"
        key = bounded(f"{name}({','.join(arg.key for arg in args)})")
        match node.op:
            case _ if any(arg.type == UNKNOWN for arg in node.args):  # a fault that is reported already
                return Known(key)
            case "turn":
                return Known(self.turn)
            case "players":
                return Known(EVERYONE)
            case "deck" if self.summaries.holdings - {"everyone"}:
                return Known(key, whereabouts=secret("who holds a card, which may be hidden", node.span))
            case "zone":
                return self._zone(self.model.zones[node.value], key, args, node)
            case "variable":
                hidden = self._hidden(self.model.variables[node.value], f"'{node.value}'", args, node)
                return wholly(key, union(hidden, *(owner.faces for owner in args)))
            case "term" if node.value in self.summaries.terms:
                bindings = self.bindings(self.model.terms[node.value].params, args)
                return fill(self.summaries.terms[node.value], bindings, node.span)
            case "can" if node.value in self.summaries.private_moves:
                hidden = secret(f"whether a player can {node.value}, which only they know", node.span, args[0].key)
                return wholly(key, union(hidden, args[0].faces))
            case "answered" if self.summaries.secret_answers.intersection(node.value):
                return wholly(key, parameter(ANSWERS, node.span).faces)
            case "choice":
                return either(key, *args[1:], decided_by=args[0].faces)
            case "list" | "join":
                whole = either(key, *args)
                return whole._replace(top=whole.faces, length=whole.length if node.op == "join" else ())
            case "empty":
                return wholly(key, args[0].length)
            case "compare" if node.value == "is":
                return wholly(key, self._comparison(node, args))
            case "function":
                return self._function(node, key, args)
        return wholly(key, union(*(arg.faces for arg in args)))

    def _hidden(self, place: Zone | Variable, what: str, owners: list[Known], node: Node) -> Secrets:
        if place.visible == "everyone" or (place.visible in ("owner", "others") and not owners):
            return ()
        whose = {"owner": "knower", "others": "all_but"}.get(place.visible)
        return secret(f"{what}, {_WHO_SEES[place.visible]}", node.span, **({whose: owners[0].key} if whose else {}))

    def _zone(self, zone: Zone, key: str, owners: list[Known], node: Node) -> Known:
        which = union(*(owner.faces for owner in owners))
        faces = union(self._hidden(zone, f"the cards in '{zone.name}'", owners, node), which)
        return Known(key, faces, which, which if zone.visible == "top" else faces)

    def _comparison(self, node: Node, args: list[Known]) -> Secrets:
        for at, side in enumerate(node.args):
            other = node.args[1 - at]
            if side.type == CARD and other.op == "const":  # it is nothing
                return args[at].length
            if side.op == "function" and side.value == "owner" and self.summaries.holdings <= {"everyone", "owner"}:
                holder = args[1 - at]  # everyone knows whether they hold a card themselves
                own = (each._replace(knowers=each.knowers | {holder.key}) for each in args[at].faces)
                return union(tuple(own), holder.faces)
        return union(args[0].faces, args[1].faces)

    def _function(self, node: Node, key: str, args: list[Known]) -> Known:
        first, rest = args[0], union(*(arg.faces for arg in args[1:]))
        only_top = len(args) == 1 or (node.args[1].op == "const" and node.args[1].value == 1)
        match node.value:
            case "count":
                return wholly(key, first.length)
            case "owner":
                return wholly(key, union(first.faces, first.whereabouts))
            case "top" | "from-top" | "first":
                faces = union(first.top if only_top and node.value != "first" else first.faces, rest)
                top = union(first.top, rest) if node.type.item else faces
                return Known(key, faces, union(first.length, rest), top, first.whereabouts)
        return wholly(key, union(first.faces, rest))._replace(whereabouts=first.whereabouts)

    def item_of(self, items: Known, mark: object) -> Known:
        return items._replace(key=bounded(f"{items.key}#{mark}"), top=items.faces)

    def _search(self, node: Node) -> Known:
        assert node.binds
        items = self.read(node.args[0])
        if node.op in ("some", "filter") and (excluded := _excluded(node.args[1], node.binds)):
            items = items._replace(key=f"{others_than(self.read(excluded).key)}|{items.key}")
        self._searches += 1
        self.names[node.binds] = self.item_of(items, f"{self._searches}.")
        body = self.read(node.args[1])
        del self.names[node.binds]
        self._searches -= 1
        key = bounded(f"{items.key}|{node.op}({body.key})")
        if node.op in ("map", "gather"):
            faces = union(items.length, body.faces)
            length = union(items.length, body.length) if node.op == "gather" else items.length
            return Known(bounded(f"each({key})"), faces, length, faces, body.whereabouts)
        length = union(items.length, body.faces)
        if node.op == "some":
            return wholly(key, length)
        faces = union(length, items.faces)
        return Known(key, faces, length, faces, items.whereabouts)


def _excluded(test: Node, item: Local) -> Node | None:
    """The player whom a test such as `p is not player` rules out."""
    for part in test.args if test.op == "and" else [test]:
        if part.op == "not" and part.args[0].op == "compare" and part.args[0].value == "is":
            left, right = part.args[0].args
            for one, other in ((left, right), (right, left)):
                if one.value is item and one.type.kind == "player" and other.op in ("local", "turn", "variable"):
                    return other
    return None
