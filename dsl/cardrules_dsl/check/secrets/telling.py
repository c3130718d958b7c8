"""Follows a rule's effects line by line: what each `say` tells to whom, and what has been revealed by then."""

from typing import NamedTuple, assert_never

from ...diagnostics import Span
from ...model import Moment, Place
from ...operations import Action, Function, Part, Shows
from ...tree import (
    CARD,
    CARDS,
    NUMBER,
    UNKNOWN,
    Announce,
    Ask,
    Block,
    Broken,
    Const,
    Do,
    Effect,
    Expr,
    ForEach,
    If,
    Let,
    Local,
    Make,
    Name,
    Node,
    Repeat,
    Say,
    Step,
    Term,
    VariableAt,
    While,
    ZoneAt,
    call,
    free_locals,
    is_call,
    walk,
)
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
        self._recent: list[tuple[int, Expr, Audience]] = []  # gaps that a later line may yet make good
        self._block_start = 0
        self._chances = 0  # how many more lines may do so
        self.calls: list[Call] = []
        self.in_doubt = False
        self._loops = 0

    def follow(self, node: Effect) -> None:
        match node:
            case Block():
                self._do_block(node)
            case Broken() | Ask():
                pass
            case If():
                self._do_if(node)
            case While() | Repeat() | ForEach():
                self._do_loop(node)
            case Let():
                self._name(node.local, self.read(node.value), node)
            case Do():
                self._do(node)
            case Say():
                self._do_say(node)
            case Step() | Announce():
                self._do_step(node)
            case Make():
                self._cards_change(node)
            case _:
                assert_never(node)

    def _do(self, node: Do) -> None:
        match node.action.shows:
            case Shows.NOTHING:
                pass
            case Shows.MOVED:
                self._do_move(node)
            case Shows.TO_AUDIENCE:
                self._reveal(node.args[0], _ALL if node.args[1].type == UNKNOWN else self._audience(node.args[1]))
                self._excuse_recent()
            case Shows.TO_EVERYONE:
                self._reveal(node.args[0], _ALL)
                self._excuse_recent()
            case Shows.TO_WATCHERS:
                if node.action is Action.SET:
                    self._do_set(node)
            case _:
                assert_never(node.action.shows)
        if Part.ZONES in node.action.writes:
            self._cards_change(node)
        if Part.TURN in node.action.writes:
            self.turn = self.read(node.args[0]).key

    def _do_block(self, node: Block) -> None:
        outer, self._block_start = self._block_start, len(self.told)
        for effect in node.effects:
            self.follow(effect)
            self.in_doubt |= _may_have_revealed(effect)
        self._block_start = outer
        for effect in node.effects:
            if isinstance(effect, Let):
                self.names.pop(effect.local, None)

    def _do_if(self, node: If) -> None:
        names, shown, turn = dict(self.names), dict(self.shown), self.turn
        self.follow(node.then)
        (self.names, names), (self.shown, shown), (self.turn, turn) = (
            (names, self.names),
            (shown, self.shown),
            (turn, self.turn),
        )
        self.follow(node.otherwise)
        self._join(names, shown, turn, node)

    def _join(self, names: dict[Local, Known], shown: dict[str, Known], turn: str, node: Node) -> None:
        """Only what holds on both ways to this line still holds."""
        for local, value in names.items():
            if (other := self.names.get(local, value)) is not value:
                key = value.key if value.key == other.key else _own_key(local, node)
                self.names[local] = either(key, value, other)
        self.shown = {key: either(key, value, shown[key]) for key, value in self.shown.items() if key in shown}
        self.turn = turn if turn == self.turn else f"turn@{node.span.start}"

    def _do_loop(self, node: While | Repeat | ForEach) -> None:
        items = self.read(node.items) if isinstance(node, ForEach) else Known("")
        self._loops += 1
        # A second pass finds what one round of the loop hands to the next.
        for _ in range(2 if self._loops == 1 else 1):
            before = dict(self.names), dict(self.shown), self.turn
            if isinstance(node, ForEach):
                self.names[node.local] = self.item_of(items, node.span.start)
            self.follow(node.body)
            self._join(*before, node)
        self._loops -= 1
        if isinstance(node, ForEach):
            del self.names[node.local]

    def _name(self, local: Local, value: Known, node: Node) -> None:
        self.names[local] = value._replace(key=_own_key(local, node)) if UNCERTAIN in value.key else value

    def _do_set(self, node: Do) -> None:
        target, value = node.args[0], self.read(node.args[1])
        if isinstance(target, Name):
            self._name(target.local, value, node)
            self._recent = []
        elif isinstance(target, VariableAt):
            self._learn(shown_to(value, self._watchers(self.model.variables[target.name], target)))
            self._excuse_recent()
            self.shown = {key: each for key, each in self.shown.items() if f"variable:{target.name}(" not in key}

    def _audience(self, players: Expr) -> Audience:
        listed = is_call(players, Function.LIST)
        hearers = listed.args if listed and len(listed.args) <= MOST_KNOWERS else [players]
        return frozenset(self.read(each).key for each in hearers)

    def _do_say(self, node: Say) -> None:
        if node.audience.type != UNKNOWN:
            audience = self._audience(node.audience)
            for gap in node.text.gaps:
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
            sure = number >= self._block_start and self.told[number] and free_locals(gap) <= self.names.keys()
            if sure and not any(each.hidden_from(audience) for each in self.read(gap).faces):
                self.told[number] = []

    def _reveal(self, cards: Expr, audience: Audience) -> None:
        several = is_call(cards, Function.LIST, Function.JOIN)
        for part in (cards, *(several.args[:_MOST_REMEMBERED] if several else ())):
            value = self.read(part)
            for local, named in list(self.names.items()):
                if local.type.kind in ("value", "number") and _goes_with(named.key, value.key):
                    self._learn(shown_to(named, audience))
            self._learn(shown_to(value, audience))

    def _learn(self, value: Known) -> None:
        if UNCERTAIN not in value.key:
            self.shown = dict([*self.shown.items(), (value.key, value)][-_MOST_REMEMBERED:])
            self.names |= {local: value for local, old in self.names.items() if old.key == value.key}

    def _watchers(self, place: Place, node: VariableAt | ZoneAt) -> Audience:
        if place.visible.needs_owner and node.owner:
            owner = self.read(node.owner).key
            return frozenset([owner if place.visible.owner else others_than(owner)])
        return frozenset() if place.visible.is_stacked else _ALL

    def _do_move(self, node: Do) -> None:
        cards, target, *source = node.args
        if cards.type == NUMBER:
            among = call(Function.CARDS_IN, CARDS, cards.span, *source)
            if isinstance(cards, Const) and cards.value == 1:
                cards = call(Function.TOP, CARD, cards.span, among)
            else:
                cards = call(Function.TOP_FEW, CARDS, cards.span, among, cards)
        audience = _ALL
        if isinstance(target, ZoneAt) and not node.manner.face_up:
            zone = self.model.zones[target.name]
            on_top = zone.visible.top and cards.type == CARD and not node.manner.under
            audience = _ALL if on_top else self._watchers(zone, target)
        self._reveal(cards, audience)
        self._learn(self.read(cards)._replace(length=()))  # everyone sees how many move

    def _cards_change(self, node: Node) -> None:
        """`top(stock)` is another card from here on, so the names for the old one need keys of their own."""
        self._excuse_recent()
        self._recent = [said for said in self._recent if not any(isinstance(n, ZoneAt | Term) for n in walk(said[1]))]
        self.shown = {key: value for key, value in self.shown.items() if "zone:" not in key}
        for local, value in self.names.items():
            if "zone:" in value.key and CARD in (local.type, local.type.item):
                self.names[local] = value._replace(key=_own_key(local, node))

    def _do_step(self, node: Step | Announce) -> None:
        is_step = isinstance(node, Step)
        callee = self.model.steps[node.name] if is_step else self.model.events[node.name]
        args = [self.read(arg) for arg in node.args]
        bindings = self.bindings(callee.params, args)
        self.calls.append(Call(Moment("step" if is_step else "event", node.name), bindings))
        afterwards = self.summaries.steps.get(node.name, ()) if is_step else ()
        for given, after in zip(args, afterwards, strict=False):
            self._learn(fill(after, bindings, node.span)._replace(key=given.key))
        self._cards_change(node)


def _own_key(local: Local, node: Node) -> str:
    return f"{local.name}@{node.span.start}"


def _goes_with(key: str, cards: str) -> bool:
    """Whoever sees `card` learns `card's rank`, and whoever sees `hand with rank` learns `rank`."""
    is_attribute = key.startswith("attribute:") and key.endswith(f"({cards})")
    return is_attribute or ("|FILTER(IS(" in cards and cards.endswith(f",{key}))"))


def _may_have_revealed(effect: Node) -> bool:
    """A line that is at fault, and might have shown or moved cards."""
    if isinstance(effect, Do) and effect.action.shows in (Shows.MOVED, Shows.TO_AUDIENCE):
        return any(isinstance(node, Expr) and node.type == UNKNOWN for node in walk(effect))
    return isinstance(effect, Broken) or (isinstance(effect, Block) and not effect.effects)
