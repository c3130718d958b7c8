"""Follows a rule's effects line by line: what each `say` tells to whom, and what has been revealed by then."""

from collections.abc import Callable
from typing import NamedTuple

from ...diagnostics import Span
from ...model import Moment, Variable, Zone
from ...tree import CARD, NUMBER, UNKNOWN, Local, Node
from .knowledge import EVERYONE, MOST_KNOWERS, UNCERTAIN, Bindings, Known, Secret, either, fill, others_than, shown_to
from .reading import Reader, Summaries

Audience = frozenset[str]
_ALL: Audience = frozenset([EVERYONE])
_MOST_REMEMBERED = 10


class Told(NamedTuple):
    secret: Secret
    audience: Audience
    gap: Span
    said_at: Span


class Call(NamedTuple):
    """Sets off a step (a moment of the kind `step`) or the triggers of a moment."""

    moment: Moment
    bindings: Bindings


class Teller(Reader):
    def __init__(self, summaries: Summaries, names: dict[Local, Known], turn: str) -> None:
        super().__init__(summaries, names, turn)
        self.told: dict[int, list[Told]] = {}  # by gap, in the order of saying
        self._recent: list[tuple[int, Node, Audience]] = []  # gaps that a later line may yet make good
        self._block_start = 0
        self._chances = 0  # how many more lines may do so
        self.calls: list[Call] = []
        self.in_doubt = False
        self._loops = 0

    def follow(self, node: Node) -> None:
        method: Callable[[Node], None] | None = getattr(self, f"_do_{node.op.replace('-', '_')}", None)
        if method:
            method(node)

    def _do_block(self, node: Node) -> None:
        outer, self._block_start = self._block_start, len(self.told)
        for effect in node.args:
            self.follow(effect)
            self.in_doubt |= _may_have_revealed(effect)
        self._block_start = outer
        for effect in node.args:
            if effect.op == "let" and effect.binds:
                self.names.pop(effect.binds, None)

    def _do_if(self, node: Node) -> None:
        names, shown, turn = dict(self.names), dict(self.shown), self.turn
        self.follow(node.args[1])
        (self.names, names), (self.shown, shown), (self.turn, turn) = (
            (names, self.names),
            (shown, self.shown),
            (turn, self.turn),
        )
        self.follow(node.args[2])
        self._join(names, shown, turn, node)

    def _join(self, names: dict[Local, Known], shown: dict[str, Known], turn: str, node: Node) -> None:
        """Only what holds on both ways to this line still holds."""
        for local, value in names.items():
            if (other := self.names.get(local, value)) is not value:
                key = value.key if value.key == other.key else _own_key(local, node)
                self.names[local] = either(key, value, other)
        self.shown = {key: either(key, value, shown[key]) for key, value in self.shown.items() if key in shown}
        self.turn = turn if turn == self.turn else f"turn@{node.span.start}"

    def _do_while(self, node: Node) -> None:
        items = self.read(node.args[0])
        self._loops += 1
        # A second pass finds what one round of the loop hands to the next.
        for _ in range(2 if self._loops == 1 else 1):
            before = dict(self.names), dict(self.shown), self.turn
            if node.binds:
                self.names[node.binds] = self.item_of(items, node.span.start)
            self.follow(node.args[1])
            self._join(*before, node)
        self._loops -= 1
        if node.binds:
            del self.names[node.binds]

    _do_for = _do_repeat = _do_while

    def _do_let(self, node: Node) -> None:
        assert node.binds
        self._name(node.binds, self.read(node.args[0]), node)

    def _name(self, local: Local, value: Known, node: Node) -> None:
        self.names[local] = value._replace(key=_own_key(local, node)) if UNCERTAIN in value.key else value

    def _do_set(self, node: Node) -> None:
        target, value = node.args[0], self.read(node.args[1])
        if target.op == "local":
            self._name(target.value, value, node)
            self._recent = []
        elif target.op == "variable":
            self._learn(shown_to(value, self._watchers(self.model.variables[target.value], target)))
            self._excuse_recent()
            self.shown = {key: each for key, each in self.shown.items() if f"variable:{target.value}(" not in key}

    def _do_give_turn(self, node: Node) -> None:
        self.turn = self.read(node.args[0]).key

    def _audience(self, players: Node) -> Audience:
        listed = players.op == "list" and len(players.args) <= MOST_KNOWERS
        return frozenset(self.read(each).key for each in (players.args if listed else [players]))

    def _do_say(self, node: Node) -> None:
        hearers, *gaps = node.args
        if hearers.type != UNKNOWN:
            audience = self._audience(hearers)
            for gap in gaps:
                if hidden := [each for each in self.read(gap).faces if each.hidden_from(audience)]:
                    self._recent = [*self._recent[-_MOST_REMEMBERED:], (len(self.told), gap, audience)]
                    self._chances = _MOST_REMEMBERED
                    self.told[len(self.told)] = [Told(each, audience, each.at, node.span) for each in hidden]

    def _excuse_recent(self) -> None:
        """A text may announce what the same block goes on to reveal."""
        self._chances -= 1
        if self._chances < 0:
            self._recent = []
        for number, gap, audience in self._recent:
            sure = number >= self._block_start and self.told[number] and gap.free_locals() <= self.names.keys()
            if sure and not any(each.hidden_from(audience) for each in self.read(gap).faces):
                self.told[number] = []

    def _do_show(self, node: Node) -> None:
        self._reveal(node.args[0], _ALL if node.args[1].type == UNKNOWN else self._audience(node.args[1]))
        self._excuse_recent()

    def _reveal(self, cards: Node, audience: Audience) -> None:
        for part in (cards, *(cards.args[:_MOST_REMEMBERED] if cards.op in ("list", "join") else ())):
            value = self.read(part)
            for local, named in list(self.names.items()):
                if local.type.kind in ("value", "number") and _goes_with(named.key, value.key):
                    self._learn(shown_to(named, audience))
            self._learn(shown_to(value, audience))

    def _learn(self, value: Known) -> None:
        if UNCERTAIN not in value.key:
            self.shown = dict([*self.shown.items(), (value.key, value)][-_MOST_REMEMBERED:])
            self.names |= {local: value for local, old in self.names.items() if old.key == value.key}

    def _watchers(self, place: Zone | Variable, node: Node) -> Audience:
        if place.visible in ("owner", "others") and node.args:
            owner = self.read(node.args[0]).key
            return frozenset([owner if place.visible == "owner" else others_than(owner)])
        return frozenset() if place.visible in ("nobody", "top") else _ALL

    def _do_move(self, node: Node) -> None:
        cards, target, *source = node.args
        if cards.type == NUMBER:
            one = cards.op == "const" and cards.value == 1
            kind, args = (CARD, (source[0],)) if one else (source[0].type, (source[0], cards))
            cards = Node("function", kind, cards.span, args, "top")
        audience = _ALL
        if target.op == "zone":
            zone = self.model.zones[target.value]
            face_up = zone.visible == "top" and cards.type == CARD and not node.value
            audience = _ALL if face_up else self._watchers(zone, target)
        self._reveal(cards, audience)
        self._learn(self.read(cards)._replace(length=()))  # everyone sees how many move
        self._cards_change(node)

    def _cards_change(self, node: Node) -> None:
        """`top(stock)` is another card from here on, so the names for the old one need keys of their own."""
        self._excuse_recent()
        self._recent = [said for said in self._recent if all(n.op not in ("zone", "term") for n in said[1].walk())]
        self.shown = {key: value for key, value in self.shown.items() if "zone:" not in key}
        for local, value in self.names.items():
            if "zone:" in value.key and CARD in (local.type, local.type.item):
                self.names[local] = value._replace(key=_own_key(local, node))

    _do_deal = _do_shuffle = _do_swap = _do_rotate = _do_cut = _cards_change

    def _do_step(self, node: Node) -> None:
        callee = (self.model.steps if node.op == "step" else self.model.events)[node.value]
        args = [self.read(arg) for arg in node.args]
        bindings = self.bindings(callee.params, args)
        self.calls.append(Call(Moment("step" if node.op == "step" else "event", node.value), bindings))
        afterwards = self.summaries.steps.get(node.value, ()) if node.op == "step" else ()
        for given, after in zip(args, afterwards, strict=False):
            self._learn(fill(after, bindings, node.span)._replace(key=given.key))
        self._cards_change(node)

    _do_announce = _do_step


def _own_key(local: Local, node: Node) -> str:
    return f"{local.name}@{node.span.start}"


def _goes_with(key: str, cards: str) -> bool:
    """Whoever sees `card` learns `card's rank`, and whoever sees `hand with rank` learns `rank`."""
    is_attribute = key.startswith("attribute:") and key.endswith(f"({cards})")
    return is_attribute or ("|filter(compare:is(" in cards and cards.endswith(f",{key}))"))


def _may_have_revealed(effect: Node) -> bool:
    """A line that is at fault, and might have shown or moved cards."""
    if effect.op in ("move", "show"):
        return any(node.type == UNKNOWN for node in effect.walk())
    return effect.type == UNKNOWN or (effect.op == "block" and not effect.args)
