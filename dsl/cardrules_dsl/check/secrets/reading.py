"""Works out the secrets that an expression reads. The functions are in functions.py."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import assert_never

from ...diagnostics import Span
from ...model import Place, Zone
from ...operations import Function, Part
from ...tree import (
    CARD,
    UNKNOWN,
    ZONE,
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
    Type,
    VariableAt,
    ZoneAt,
)
from .keys import ANSWERS, EVERYONE, MOVER, TURN, UNCERTAIN, applied, bounded, placeholder
from .knowledge import Known, Secrets, fill, parameter, placed, secret, shown_to, union, wholly
from .summaries import Summaries

LOST = "who holds a card or where it lies, which may be hidden"
_DEEPEST_SECOND_LOOK = 40


def lies_somewhere(kind: Type) -> bool:
    return lies_somewhere(kind.item) if kind.item else kind in (CARD, ZONE)


def has_known_seers(place: Place) -> bool:
    """Of two players, a rule can tell that they differ or are partners, but never that they are rivals."""
    return place.visible.needs_owner and (place.visible.owner or place.owner != "team")


def parameters(params: Iterable[Local], span: Span) -> dict[Local, Known]:
    return {param: parameter(placeholder(param), span, lies_somewhere(param.type)) for param in params}


class Reading(ABC):
    """Reads the sentences of one rule."""

    def __init__(self, summaries: Summaries, names: dict[Local, Known], turn: str = TURN) -> None:
        self.summaries = summaries
        self.model = summaries.model
        self.wary = summaries.wary
        self.names = names
        self.turn = turn  # the key of the current player
        self.shown: dict[str, Known] = {}  # expressions whose value has been revealed
        self.shown_if_several: dict[str, dict[str, Known]] = {}  # by the key of a list
        self.versions: dict[str, Known] = {}  # of the parts of the state that this rule has changed
        self._depth = 0

    @abstractmethod
    def _call(self, node: Call) -> Known: ...

    def bindings(self, params: Iterable[Local], args: Sequence[Known]) -> dict[str, Known]:
        return {**self.versions, TURN: Known(self.turn), **dict(zip(map(placeholder, params), args, strict=False))}

    def version(self, *parts: Part | str) -> str:
        """Keeps a key apart from that of the same words before or after a change."""
        names = map(self.summaries.changes.version_of, parts if self.wary else ())
        return "".join(self.versions[name].key if name in self.versions else name for name in names)

    def item_of(self, items: Known, mark: object) -> Known:
        return items._replace(key=bounded(f"{items.key}#{mark}"), top=items.faces)

    def lost(self, value: Known, span: Span) -> Known:
        """The same cards or zones, of which it is not known where they lie or what they hold."""
        hidden = secret(LOST, span) if self.summaries.hides_cards else ()
        return value._replace(whereabouts=union(value.whereabouts, hidden), company=hidden, summit=hidden)

    def picked_by(self, secrets: Secrets) -> Secrets:
        """What decides which cards are meant also decides where they lie."""
        return secrets if self.wary else ()

    def learn(self, value: Known) -> None:
        if UNCERTAIN not in value.key:
            self.shown[value.key] = value
            self.names |= {local: value for local, old in self.names.items() if old.key == value.key}

    def found_face_up(self, test: Expr | None, holds: bool = True) -> list[Expr]:
        """The cards that lie face up if the test comes out so."""
        match test if self.model.has_facing else None:
            case Call(function=Function.IS_FACE_UP, args=cards) if holds:
                return list(cards)
            case Call(function=Function.NOT, args=[inner]):
                return self.found_face_up(inner, not holds)
            case Call(function=function, args=parts) if function is (Function.AND if holds else Function.OR):
                return [card for part in parts for card in self.found_face_up(part, holds)]
            case Term(name=name, args=args) if holds:
                return [args[at] for at in self.summaries.face_up_tests.get(name, ()) if at < len(args)]
        return []

    def assume(self, test: Expr | None, holds: bool = True) -> None:
        for card in self.found_face_up(test, holds):
            self.learn(shown_to(self.read(card), [EVERYONE])._replace(whereabouts=()))

    @contextmanager
    def assuming(self, test: Expr | None, holds: bool) -> Iterator[None]:
        names, shown = self.names, self.shown
        if self.found_face_up(test, holds):
            self.names, self.shown = dict(names), dict(shown)
            self.assume(test, holds)
        yield
        self.names, self.shown = names, shown

    def read(self, node: Expr) -> Known:
        if isinstance(node, Name):
            return placed(self.names.get(node.local) or Known(node.local.name), node.span)
        self._depth += 1
        value = self._read(node)
        self._depth -= 1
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
                is_placed = node.name in self.summaries.placed_numbers and not node.printed
                key = applied(f"{'printed' if node.printed else 'attribute'}:{node.name}", [card.key])
                return wholly(key, union(card.faces, card.whereabouts if is_placed else ()))
            case VariableAt():
                return self._variable(node)
            case ZoneAt():
                return self.zone(self.model.zones[node.name], self.keys_of(node), node.span)
            case Term():
                return self._term(node)
            case Can():
                return self._can(node)
            case Answered():
                return wholly(f"answered:{node.moves}", self._open_answers(node.moves, node.span))
            case Call():
                return self._call(node)
        assert_never(node)

    def keys_of(self, node: VariableAt | ZoneAt) -> list[Known]:
        """Whose it is and which of its family. After a fault there are none, so that it is no secret."""
        parts = [part for part in (node.owner, node.index) if part]
        return [Known(UNCERTAIN)] * 3 if any(part.type == UNKNOWN for part in parts) else [*map(self.read, parts)]

    def _hidden(self, place: Place, keys: list[Known], what: str, span: Span) -> Secrets:
        seen = place.visible
        if seen.onlookers or (seen.needs_owner and not place.owner) or len(keys) > 2:
            return ()
        return secret(f"{what}, which {seen.wording}", span, keys[0].key if has_known_seers(place) else "", seen)

    def zone(self, zone: Zone, keys: list[Known], span: Span) -> Known:
        hidden = self._hidden(zone, keys, f"the cards in '{zone.name}'", span)
        which = wholly(applied(f"zone:{zone.name}", (each.key for each in keys)), union(*(each.faces for each in keys)))
        return which._replace(company=hidden, summit=() if zone.visible.top else hidden)

    def _variable(self, node: VariableAt) -> Known:
        variable, keys = self.model.variables[node.name], self.keys_of(node)
        key = applied(f"variable:{node.name}", (each.key for each in keys), self.version(node.name))
        which = (each.whereabouts if variable.owner == "card" else each.faces for each in keys)  # a mark is on the back
        value = wholly(key, union(self._hidden(variable, keys, f"'{node.name}'", node.span), *which))
        if lies_somewhere(node.type) and (self.wary or CARD not in (node.type, node.type.item)):
            return self.lost(value._replace(whereabouts=self.picked_by(value.faces)), node.span)
        return value

    def _term(self, node: Term) -> Known:
        summaries, args = self.summaries, [self.read(arg) for arg in node.args]
        if node.name not in summaries.terms or any(arg.type == UNKNOWN for arg in node.args):
            return Known(node.name)
        term = self.model.terms[node.name]
        value = fill(summaries.terms[node.name], self.bindings(term.params, args), node.span)
        may_be_cleared = value.faces and (self.shown or summaries.points_at_cards) and len(args) == len(term.params)
        if not may_be_cleared or summaries.spare_readings <= 0 or self._depth > _DEEPEST_SECOND_LOOK:
            return value
        # The summary knows nothing of what has been shown here, so the term is read as if it were written out.
        summaries.spare_readings -= 1 + len(term.body.span.text) // 4
        outer, self.names = self.names, dict(zip(term.params, args, strict=True))
        closer, self.names = self.read(term.body), outer
        is_clearer = [each[:4] for each in closer.faces] != [each[:4] for each in value.faces]
        return placed(closer, node.span)._replace(key=value.key) if is_clearer else value

    def _can(self, node: Can) -> Known:
        args, summaries = [self.read(arg) for arg in node.args], self.summaries
        is_private = node.move in summaries.private_moves or (args[1:] and node.move in summaries.private_options)
        hidden = secret(f"whether a player can {node.move}, which only they know", node.span, args[0].key)
        move = self.model.moves.get(node.move)
        unseen = [False, *(choice.unseen for choice in (move.choices if move else ())), *[False] * len(args)]
        given = (arg.whereabouts if by_place else arg.faces for arg, by_place in zip(args, unseen, strict=False))
        answers = self._open_answers([node.move], node.span) if self.wary and args[0].key != MOVER else ()
        key = applied(f"can:{node.move}", (arg.key for arg in args), self.version(Part.ZONES, Part.VARIABLES))
        return wholly(key, union(hidden if is_private else (), answers, *given))

    def _open_answers(self, moves: Iterable[str], span: Span) -> Secrets:
        return () if self.summaries.secret_answers.isdisjoint(moves) else parameter(ANSWERS, span).faces
