"""What the result of each built-in function tells of its arguments, by `Function.reveals`."""

from typing import assert_never

from ...operations import Function, Part, Reveals
from ...tree import (
    CARD,
    CARDS,
    UNKNOWN,
    Call,
    Const,
    Each,
    Expr,
    Local,
    Name,
    VariableAt,
    Written,
    ZoneAt,
    is_call,
    search_of,
)
from .keys import EVERYONE, UNCERTAIN, any_of, applied, bounded, groups_of, others_than, placeholder
from .knowledge import Known, Secrets, easier, either, fill, shown_to, union, wholly
from .reading import LOST, Reading, lies_somewhere


class Reader(Reading):
    _searches = 0

    def _call(self, node: Call) -> Known:
        function = node.function
        if function is Function.CURRENT_PLAYER:
            return Known(self.turn)
        if function is Function.PLAYERS:
            return Known(EVERYONE)
        if function.reveals is Reveals.SEARCH:
            return self._search(node)
        args = self._arguments(node)
        key = applied(function.word or function.name, (arg.key for arg in args), self.version(*function.reads))
        key += UNCERTAIN * (function is Function.BY_LOT)
        if any(arg.type == UNKNOWN for arg in node.args):  # a fault that is reported already
            return Known(key)
        first, rest = args[0] if args else Known(""), union(*(arg.faces for arg in args[1:]))
        match function.reveals:
            case Reveals.ALL if function is not Function.CONTAINS:
                value = wholly(key, union(first.faces, rest))
                return value.lying_like(first, self.picked_by(value.faces)) if lies_somewhere(node.type) else value
            case Reveals.ALL | Reveals.EQUALITY:
                return wholly(key, self._comparison(node, args))
            case Reveals.SKIPS:
                return self._active(node)
            case Reveals.LENGTH:
                return wholly(key, first.length)
            case Reveals.IDENTITY:
                return wholly(key, first.faces)
            case Reveals.PLACE:
                return wholly(key, easier(first.whereabouts, first.faces))
            case Reveals.TOP | Reveals.PICKED:
                one = len(args) == 1 or (isinstance(node.args[1], Const) and node.args[1].value == 1)
                faces = union(first.top if one and function.reveals is Reveals.TOP else first.faces, rest)
                top = union(first.top, rest) if node.type.item and function.reveals is Reveals.TOP else faces
                return Known(key, faces, union(first.length, rest), top).lying_like(first, self.picked_by(rest))
            case Reveals.BRANCH:
                value = either(key, *args[1:], decided_by=first.faces)
                return value.lying_like(value, self.picked_by(first.faces))
            case Reveals.PARTS:
                whole = either(key, *args)
                return whole._replace(top=whole.faces, length=whole.length if function is Function.JOIN else ())
            case Reveals.CONTENTS:
                return self._contents(node.args[0], first)
            case Reveals.WHEREABOUTS:
                if all(seen.onlookers for seen in self.summaries.holdings):
                    return wholly(key, first.faces)
                return wholly(key, first.whereabouts if self.wary else union(first.faces, first.whereabouts))
            case Reveals.COMPANY:
                zone = wholly(key, first.whereabouts).lying_like(first)
                return _cards_in(key, zone, first.whereabouts) if node.type.item else zone
            case Reveals.NAMED:
                value = wholly(key, union(first.faces, rest))
                return self.lost(value._replace(whereabouts=self.picked_by(value.faces)), node.span)
        assert_never(function.reveals)

    def _arguments(self, node: Call) -> list[Known]:
        args = [self.read(arg) for arg in node.args[:1]]
        for at, arg in enumerate(node.args[1:]):
            if isinstance(arg, Each):
                self.names[arg.local] = self.item_of(args[0], "key")
                args.append(self.read(arg))
                del self.names[arg.local]
            elif node.function in (Function.AND, Function.OR, Function.IF):
                with self.assuming(node.args[0], node.function is not Function.OR and at == 0):
                    args.append(self.read(arg))
            else:
                args.append(self.read(arg))
        return args

    def _contents(self, node: Expr, zone: Known) -> Known:
        version = self.version(node.name if isinstance(node, ZoneAt) else Part.ZONES)
        cards = _cards_in(applied("cards", [zone.key], version), zone, self.picked_by(zone.faces))
        if self.shown and isinstance(node, ZoneAt) and node.owner:  # the zones of a whole group may have been shown
            owner, *index = (each.key for each in self.keys_of(node))
            for group in (EVERYONE, *groups_of(owner)):
                of_group = applied("cards", [applied(f"zone:{node.name}", [any_of(group), *index])], version)
                if of_group in self.shown and not self.shown[of_group].faces:
                    return either(cards.key, shown_to(cards, [EVERYONE]), decided_by=zone.faces)
        return cards

    def _active(self, node: Call) -> Known:
        bindings = self.bindings((), ()) | {placeholder(self.model.player): Known(any_of(EVERYONE))}
        tests = [fill(test, bindings, node.span) for test in self.summaries.skips]
        return wholly(applied("active", (test.key for test in tests)), union(*(test.faces for test in tests)))

    def _comparison(self, node: Call, args: list[Known]) -> Secrets:
        for at, side in enumerate(node.args if node.function is Function.IS else ()):
            if side.type == CARD and isinstance(node.args[1 - at], Const):  # it is nothing
                return args[at].length
            if (owner := is_call(side, Function.OWNER)) and all(seen.owner for seen in self.summaries.holdings):
                return union(self._as_holder(owner.args[0], args[at].faces, args[1 - at].key), args[1 - at].faces)
        faces = union(*(arg.faces for arg in args))
        if self.summaries.points_at_cards and all(side.type in (CARD, CARDS) for side in node.args):
            return easier(faces, union(*(union(arg.whereabouts, arg.length) for arg in args)))
        return faces

    def _as_holder(self, card: Expr, secrets: Secrets, holder: str) -> Secrets:
        """Everyone knows whether they hold a card themselves, if they know which card is meant."""
        known = tuple(each._replace(knowers=each.knowers | {holder}) for each in secrets)
        if not self.wary or (isinstance(card, Call) and card.written is Written.HOLDER):
            return known
        return union(tuple(each for each in known if each.what == LOST or each.parameter), self.read(card).faces)

    def _search(self, node: Call) -> Known:
        if not isinstance(node.args[1], Each):
            return Known(UNCERTAIN)
        (source, each), function = search_of(node), node.function
        items = self.read(source)
        if function in (Function.SOME, Function.FILTER) and (excluded := _excluded(each.body, each.local)):
            items = items._replace(key=f"{items.key}|{others_than(self.read(excluded).key)}")
        self._searches += 1
        self.names[each.local] = self.item_of(items, f"{self._searches}.")
        shown = self.shown
        if function in (Function.WITH_HIGHEST, Function.WITH_LOWEST):  # a lone item wins unread
            self.shown = shown | self.shown_if_several.get(items.key, {})
        body, self.shown = self.read(each.body), shown
        del self.names[each.local]
        self._searches -= 1
        key = bounded(f"{items.key}|{function.name}({body.key})")
        if function in (Function.MAP, Function.GATHER):
            faces = union(items.length, body.faces)
            length = union(items.length, body.length) if function is Function.GATHER else items.length
            return Known(applied("each", [key]), faces, length, faces).lying_like(body, self.picked_by(length))
        length = union(items.length, body.faces)
        if function is Function.SOME:
            return wholly(key, length)
        face_up = self.found_face_up(each.body) if function is Function.FILTER else []
        if any(isinstance(card, Name) and card.local is each.local for card in face_up):
            return wholly(key, length).lying_like(items._replace(whereabouts=()), self.picked_by(length))
        faces = union(length, items.faces)
        return Known(key, faces, length, faces).lying_like(items, self.picked_by(length))


def _cards_in(key: str, zone: Known, whereabouts: Secrets) -> Known:
    which = zone.faces
    return Known(
        key, union(zone.company, which), which, union(zone.summit, which), whereabouts, zone.company, zone.summit
    )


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
