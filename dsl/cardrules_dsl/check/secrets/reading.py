"""Works out the secrets that an expression reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from ...model import Model, Place
from ...operations import Function, Reveals
from ...tree import (
    CARD,
    UNKNOWN,
    Answered,
    Attribute,
    Call,
    Can,
    Const,
    Each,
    Expr,
    Local,
    Name,
    Setting,
    Term,
    VariableAt,
    ZoneAt,
    is_call,
    search_of,
)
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

    def read(self, node: Expr) -> Known:
        if isinstance(node, Name):
            return placed(self.names.get(node.local) or Known(node.local.name), node.span)
        value = self._read(node)
        return placed(self.shown[value.key], node.span) if value.key in self.shown else value

    def _read(self, node: Expr) -> Known:
        match node:
            case Const():
                return Known(f"const:{node.value}")
            case Name() | Each():
                return self.read(node.body if isinstance(node, Each) else node)
            case Setting():
                return Known(f"option:{node.name}")
            case Attribute():
                card = self.read(node.card)
                return wholly(bounded(f"attribute:{node.name}({card.key})"), card.faces)
            case VariableAt():
                key, hidden, which = self._place(node, self.model.variables[node.name], "variable", f"'{node.name}'")
                return wholly(key, union(hidden, which))
            case ZoneAt():
                zone = self.model.zones[node.name]
                key, hidden, which = self._place(node, zone, "zone", f"the cards in '{node.name}'")
                return Known(key, union(hidden, which), which, which if zone.visible.top else union(hidden, which))
            case Term():
                args = [self.read(arg) for arg in node.args]
                if node.name not in self.summaries.terms or any(arg.type == UNKNOWN for arg in node.args):
                    return Known(node.name)
                bindings = self.bindings(self.model.terms[node.name].params, args)
                return fill(self.summaries.terms[node.name], bindings, node.span)
            case Can():
                args = [self.read(arg) for arg in node.args]
                hidden = secret(f"whether a player can {node.move}, which only they know", node.span, args[0].key)
                hidden = hidden if node.move in self.summaries.private_moves else ()
                return wholly(_key(f"can:{node.move}", args), union(hidden, *(arg.faces for arg in args)))
            case Answered():
                is_secret = self.summaries.secret_answers.intersection(node.moves)
                return wholly(f"answered:{node.moves}", parameter(ANSWERS, node.span).faces if is_secret else ())
            case Call():
                return self._call(node)
        assert_never(node)

    def _place(self, node: VariableAt | ZoneAt, place: Place, kind: str, what: str) -> tuple[str, Secrets, Secrets]:
        keys, seen = [self.read(key) for key in (node.owner, node.index) if key], place.visible
        key, which = _key(f"{kind}:{node.name}", keys), union(*(each.faces for each in keys if place.owner != "card"))
        if (
            seen.onlookers
            or (seen.needs_owner and not node.owner)
            or any(n.type == UNKNOWN for n in (node.owner, node.index) if n)
        ):
            return key, (), which
        owner = keys[0].key if seen.needs_owner else ""
        return (
            key,
            secret(f"{what}, which {seen.wording}", node.span, *((owner,) if seen.owner else ("", owner))),
            which,
        )

    def _call(self, node: Call) -> Known:
        function = node.function
        if function is Function.CURRENT_PLAYER:
            return Known(self.turn)
        if function is Function.PLAYERS:
            return Known(EVERYONE)
        if function.reveals is Reveals.SEARCH:
            return self._search(node)
        args = [self.read(arg) for arg in node.args[:1]]
        for arg in node.args[1:]:
            if isinstance(arg, Each):
                self.names[arg.local] = self.item_of(args[0], "key")
            args.append(self.read(arg))
        key = _key(function.word or function.name, args)
        if any(arg.type == UNKNOWN for arg in node.args):  # a fault that is reported already
            return Known(key)
        first, rest = args[0] if args else Known(""), union(*(arg.faces for arg in args[1:]))
        match function.reveals:
            case Reveals.ALL | Reveals.SKIPS:
                return wholly(key, union(first.faces, rest))._replace(whereabouts=first.whereabouts)
            case Reveals.LENGTH | Reveals.IDENTITY | Reveals.PLACE:
                return wholly(key, first.length)
            case Reveals.TOP | Reveals.PICKED:
                one = len(args) == 1 or (isinstance(node.args[1], Const) and node.args[1].value == 1)
                faces = union(first.top if one and function.reveals is Reveals.TOP else first.faces, rest)
                top = union(first.top, rest) if node.type.item and function.reveals is Reveals.TOP else faces
                return Known(key, faces, union(first.length, rest), top, first.whereabouts)
            case Reveals.BRANCH:
                return either(key, *args[1:], decided_by=first.faces)
            case Reveals.PARTS:
                whole = either(key, *args)
                return whole._replace(top=whole.faces, length=whole.length if function is Function.JOIN else ())
            case Reveals.EQUALITY:
                return wholly(key, self._comparison(node, args))
            case Reveals.CONTENTS:
                return first._replace(key=key)
            case Reveals.WHEREABOUTS | Reveals.COMPANY:
                return wholly(key, union(first.faces, first.whereabouts))
            case Reveals.NAMED:
                hidden = secret("who holds a card, which may be hidden", node.span)
                is_hidden = any(not seen.onlookers for seen in self.summaries.holdings)
                return wholly(key, union(first.faces, rest))._replace(whereabouts=hidden if is_hidden else ())
        assert_never(function.reveals)

    def _comparison(self, node: Call, args: list[Known]) -> Secrets:
        for at, side in enumerate(node.args):
            if side.type == CARD and isinstance(node.args[1 - at], Const):  # it is nothing
                return args[at].length
            if is_call(side, Function.OWNER) and all(seen.owner for seen in self.summaries.holdings):
                holder = args[1 - at]  # everyone knows whether they hold a card themselves
                own = (each._replace(knowers=each.knowers | {holder.key}) for each in args[at].faces)
                return union(tuple(own), holder.faces)
        return union(
            *(arg.length if side.type.kind == "zone" else arg.faces for side, arg in zip(node.args, args, strict=True))
        )

    def item_of(self, items: Known, mark: object) -> Known:
        return items._replace(key=bounded(f"{items.key}#{mark}"), top=items.faces)

    def _search(self, node: Call) -> Known:
        if not isinstance(node.args[1], Each):
            return Known("?")
        (source, each), function = search_of(node), node.function
        items = self.read(source)
        if function in (Function.SOME, Function.FILTER) and (excluded := _excluded(each.body, each.local)):
            items = items._replace(key=f"{others_than(self.read(excluded).key)}|{items.key}")
        self._searches += 1
        self.names[each.local] = self.item_of(items, f"{self._searches}.")
        body = self.read(each.body)
        del self.names[each.local]
        self._searches -= 1
        key = bounded(f"{items.key}|{function.name}({body.key})")
        if function in (Function.MAP, Function.GATHER):
            faces = union(items.length, body.faces)
            length = union(items.length, body.length) if function is Function.GATHER else items.length
            return Known(bounded(f"each({key})"), faces, length, faces, body.whereabouts)
        length = union(items.length, body.faces)
        if function is Function.SOME:
            return wholly(key, length)
        faces = union(length, items.faces)
        return Known(key, faces, length, faces, items.whereabouts)


def _key(name: str, args: Iterable[Known]) -> str:
    return bounded(f"{name}({','.join(arg.key for arg in args)})")


def _excluded(test: Expr, item: Local) -> Expr | None:
    """The player whom a test such as `p is not player` rules out."""
    both = is_call(test, Function.AND)
    for part in both.args if both else [test]:
        if (negated := is_call(part, Function.NOT)) and (same := is_call(negated.args[0], Function.IS)):
            for one, other in (same.args, same.args[::-1]):
                is_simple = isinstance(other, Name | VariableAt) or is_call(other, Function.CURRENT_PLAYER)
                if isinstance(one, Name) and one.local is item and one.type.kind == "player" and is_simple:
                    return other
    return None
