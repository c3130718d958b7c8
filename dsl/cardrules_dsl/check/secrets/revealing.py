"""What single effects make known, and what they make out of date."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from ...diagnostics import Span
from ...model import Place
from ...operations import Action, Function, Part, Shows
from ...tree import (
    CARD,
    CARDS,
    NUMBER,
    UNKNOWN,
    Attribute,
    Const,
    Do,
    Effect,
    Expr,
    Local,
    Name,
    Node,
    Term,
    VariableAt,
    ZoneAt,
    call,
    free_locals,
    is_call,
    search_of,
    walk,
)
from .changes import SHUFFLED, version_of
from .functions import Reader
from .keys import EVERYONE, GAP, ROUNDS, UNCERTAIN, any_of, applied, others_than, team_of
from .knowledge import MOST_KNOWERS, Known, Secret, Secrets, either, shown_to, union
from .reading import has_known_seers, lies_somewhere
from .summaries import Handling, Summaries

Audience = frozenset[str]
ALL: Audience = frozenset([EVERYONE])
_MOST_RECENT = 10


class Told(NamedTuple):
    secret: Secret
    audience: Audience
    gap: Span
    said_at: Span
    how: str  # text, loop, question or variable
    name: str = ""  # of the variable


class _Recent(NamedTuple):
    """A gap that a later line may yet make good."""

    number: int
    gap: Expr
    key: str
    audience: Audience


class Revealing(Reader):
    def __init__(self, summaries: Summaries, names: dict[Local, Known], turn: str, rounds: Secrets = ()) -> None:
        super().__init__(summaries, names, turn)
        self.rounds = rounds  # what decides how often the line at hand runs
        self.told: dict[int, list[Told]] = {}  # by gap, in the order of telling
        self.handling = Handling(set(), set(), set())
        self._recent: list[_Recent] = []
        self._block_start = 0
        self._chances = 0  # how many more lines may make a gap good
        self._copies: dict[str, Known] = {}  # by the key of a variable, what it was set to

    def tell(self, gap: Expr, audience: Audience, said_at: Span, how: str, name: str = "") -> bool:
        """Notes what the audience cannot see, and says whether there is any."""
        value = self.read(gap)
        if hidden := [each for each in value.faces if each.hidden_from(audience)]:
            self._recent = [*self._recent[-_MOST_RECENT:], _Recent(len(self.told), gap, value.key, audience)]
            self._chances = _MOST_RECENT
            self.told[len(self.told)] = [Told(each, audience, each.at, said_at, how, name) for each in hidden]
        return bool(hidden)

    def tell_rounds(self, audience: Audience, span: Span, how: str, name: str = "") -> None:
        if hidden := [each for each in self.rounds if each.hidden_from(audience)]:
            self.told[len(self.told)] = [Told(each, audience, span, span, how, name) for each in hidden]

    def audience(self, players: Expr) -> Audience:
        listed = is_call(players, Function.LIST)
        hearers = listed.args if listed and len(listed.args) <= MOST_KNOWERS else [players]
        return frozenset(self.read(each).key for each in hearers)

    def do(self, node: Do) -> None:
        for gap in node.reason.gaps if node.reason else ():
            self.tell(gap, ALL, node.span, "text")
        match node.action.shows:
            case Shows.NOTHING:
                pass
            case Shows.MOVED:
                return self._move(node)
            case Shows.TO_AUDIENCE:
                self._reveal(node.args[0], ALL if node.args[1].type == UNKNOWN else self.audience(node.args[1]))
            case Shows.TO_EVERYONE:
                self._reveal(node.args[0], ALL)
            case Shows.TO_WATCHERS:
                return self._set(node)
            case _:
                assert_never(node.action.shows)
        turn = self.read(node.args[0]).key if Part.TURN in node.action.writes else None
        self.after(node, Part.ZONES in node.action.writes)
        self.turn = turn or self.turn
        return None

    def after(self, node: Effect, cards_move: bool) -> None:
        """`top(stock)` may be another card from here on, and `dealer` another player."""
        self._excuse_recent()
        if self.wary:
            self.outdate(self.summaries.changes.by(node), node.span)
        elif cards_move:
            self._recent = [r for r in self._recent if not any(isinstance(n, ZoneAt | Term) for n in walk(r.gap))]
            self.shown = {key: value for key, value in self.shown.items() if "cards(" not in key}
            for local, value in self.names.items():
                if "cards(" in value.key and CARD in (local.type, local.type.item):
                    self.names[local] = value._replace(key=own_key(local, node))

    def new_versions(self, parts: Iterable[str]) -> dict[str, Known]:
        return {part: Known(f"~{next(self.summaries.numbers)}~") for part in parts}

    def outdate(self, changed: frozenset[str], span: Span) -> None:
        if changed:
            self.versions = self.versions | self.new_versions(changed)
        if version_of(Part.TURN) in changed:
            self.turn = f"turn{self.version(Part.TURN)}"
        if version_of(Part.ZONES) in changed:
            for local, value in self.names.items():
                if CARD in (local.type, local.type.item):
                    lost = self.lost(value, span)
                    self.names[local] = lost if SHUFFLED in changed else lost._replace(whereabouts=value.whereabouts)

    def name(self, local: Local, value: Known, node: Node) -> None:
        self.names[local] = value._replace(key=own_key(local, node)) if UNCERTAIN in value.key else value

    def _set(self, node: Do) -> None:
        target, given = node.args
        if node.action is Action.REMOVE:
            given = call(Function.FILTER, target.type, node.span, target, given)
        if isinstance(target, VariableAt):
            self._set_variable(node, target, given)
        elif isinstance(target, Attribute):
            self.after(node, cards_move=False)
        elif isinstance(target, Name):
            value = self.read(given)
            if node.action is not Action.SET:
                old = self.read(target)
                value = either(applied(node.action.name, [old.key, value.key]), old, value)
                value = value._replace(top=value.faces)
            counted = tuple(each for each in self.rounds if not each.parameter or each.parameter[0] != ROUNDS)
            self.name(target.local, either(value.key, value, decided_by=counted), node)
            self._recent = []

    def _set_variable(self, node: Do, target: VariableAt, given: Expr) -> None:
        variable, value = self.model.variables[target.name], self.read(given)
        watchers, leaks = self._watchers(variable, target), False
        is_meant = variable.public_on_purpose or variable.name == "score" or variable.owner == "card"
        if self.wary and watchers == ALL and not is_meant:
            parts = [part for part in (target.owner, target.index, given) if part]
            leaks = [self.tell(part, ALL, node.span, "variable", variable.name) for part in parts][-1]
            self.tell_rounds(ALL, node.span, "variable", variable.name)
        if not leaks:
            self.learn(shown_to(value, watchers))
        (self.handling.bared if watchers == ALL else self.handling.noted).update(GAP.findall(value.key))
        self.after(node, cards_move=False)
        if not self.wary:
            self.shown = {key: each for key, each in self.shown.items() if f"variable:{target.name}(" not in key}
        elif node.action is Action.SET and UNCERTAIN not in (held := self.read(target)).key:
            self._copies[held.key] = value
            if lies_somewhere(target.type):
                self.shown[held.key] = Known(*held[:4]).lying_like(value, held.faces)

    def _excuse_recent(self) -> None:
        """A text may announce what the same block goes on to reveal."""
        self._chances -= 1
        if self._chances < 0:
            self.summaries.spare_readings -= sum(1 + len(said.gap.span.text) // 4 for said in self._recent)
            self._recent = [said for said in self._recent if self.told[said.number]] * (
                self.summaries.spare_readings > 0
            )
        for number, gap, key, audience in self._recent:
            if number >= self._block_start and self.told[number] and free_locals(gap) <= self.names.keys():
                value = self.read(gap)
                if (value.key == key or not self.wary) and not any(s.hidden_from(audience) for s in value.faces):
                    self.told[number] = []

    def _reveal(self, cards: Expr, audience: Audience) -> None:
        several = is_call(cards, Function.LIST, Function.JOIN)
        for part in (cards, *(several.args[:MOST_KNOWERS] if several else ())):
            value = self.read(part)
            for same in filter(None, (self._copies.get(value.key), value)):
                for local, named in list(self.names.items()):
                    if local.type.kind in ("value", "number") and _goes_with(named.key, same.key):
                        self.learn(shown_to(named, audience))
                self.learn(shown_to(same, audience))
            if audience == ALL:
                self.handling.bared.update(GAP.findall(value.key))
                self._reveal_of_each(part)

    def _reveal_of_each(self, cards: Expr) -> None:
        """`show players' hand` shows the hand of any one of them."""
        if (gathered := is_call(cards, Function.GATHER)) and gathered.type != UNKNOWN:
            items, each = search_of(gathered)
            self.names[each.local] = Known(any_of(self.read(items).key))
            self.learn(shown_to(self.read(each.body), ALL))
            del self.names[each.local]

    def _watchers(self, place: Place, node: VariableAt | ZoneAt) -> Audience:
        seen = place.visible
        if has_known_seers(place) and node.owner:
            owner = self.read(node.owner).key
            if not seen.owner:
                return frozenset([others_than(owner)])
            return frozenset([owner, team_of(owner)] if seen.partners else [owner])
        return ALL if seen.onlookers or (seen.needs_owner and not node.owner) else frozenset()

    def _move(self, node: Do) -> None:
        cards, target, *source = node.args
        if cards.type == NUMBER:
            among = call(Function.CARDS_IN, CARDS, cards.span, *source)
            if isinstance(cards, Const) and cards.value == 1:
                cards = call(Function.TOP, CARD, cards.span, among)
            else:
                cards = call(Function.TOP_FEW, CARDS, cards.span, among, cards)
        zone, on_top = self.read(target), cards.type == CARD and not node.manner.under
        on_top &= node.action is not Action.INSERT
        audience = ALL if node.manner.face_up or not (zone.summit if on_top else zone.company) else frozenset()
        if isinstance(target, ZoneAt) and not audience:
            audience = self._watchers(self.model.zones[target.name], target)
        self._reveal(cards, audience)
        moved = self.read(cards)
        self.learn(moved._replace(length=()))  # everyone sees how many move
        if audience != ALL and node.action is not Action.TAKE:
            self.handling.laid_away.update(GAP.findall(moved.key))
        self.after(node, cards_move=True)
        if self.wary and SHUFFLED not in self.summaries.changes.by(node):
            self._follow_moved(moved, zone)

    def _follow_moved(self, moved: Known, zone: Known) -> None:
        """A card that was picked in secret may have been any of those that a name holds."""
        for local, value in self.names.items():
            if value.key == moved.key:
                self.names[local] = value.lying_like(zone._replace(whereabouts=zone.faces))
            elif CARD in (local.type, local.type.item):
                picked_by = tuple(each for each in moved.whereabouts if each.owner)
                self.names[local] = value._replace(whereabouts=union(value.whereabouts, picked_by))


def own_key(local: Local, node: Node) -> str:
    return f"{local.name}@{node.span.start}"


def _goes_with(key: str, cards: str) -> bool:
    """Whoever sees `card` learns `card's rank`, and whoever sees `hand with rank` learns `rank`."""
    is_attribute = key.startswith("attribute:") and key.endswith(f"({cards})")
    return is_attribute or ("|FILTER(IS(" in cards and cards.endswith(f",{key}))"))
