"""Lays out the plan of `runtime/features.py` for one game. Every row has a name, so weights fit a changed game too."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any

from cardrules_dsl.model import Choice, Model, Move, Zone
from cardrules_dsl.tree import CARD, CARDS, FLAG, NUMBER, PLAYER, ZONE, Type

from ...engine.program import Program, build_deck
from ...lower.deck import Deck
from ...lower.layout import Spot
from ...lower.readings import Reading, readings
from ...runtime import features as f
from ...runtime.host import Lasting

OUTPUT = "output"  # ends the name of each row that weights the units
_MOST_ATTRIBUTES = 8
_MOST_VARIABLES = 200
_MOST_FOCUSED = 6
_MOST_COMPARED = 6  # choices whose cards have rows of their own for how they relate to the pools; the rest share
_MOST_HEIGHTS = 20
_SHAPES = {NUMBER: f.NUMBER, FLAG: f.NAMED, PLAYER: f.PLAYER, CARD: f.CARD, ZONE: f.ZONE}
_WHOSE = ("own", "partner's", "rival's")
_RELATIONS = ("suit", "above in suit", "below in suit", "beside in suit", "rank", "one up", "one down")
_MOST_SUMMED = 4
_MOST_AMOUNTS = 16


@lru_cache(4)
def _every_deck(model: Model) -> list[Deck]:
    return [build_deck(model, [name]) for name in model.decks]


def _shape(kind: Type) -> int:
    if kind.item:
        return f.LIST + min(f.OTHER, _shape(kind.item))
    return f.NAMED if kind.kind == "value" else _SHAPES.get(kind, f.OTHER)


def _measures(reading: Reading) -> bool:
    return reading.params == (CARD,) and reading.type == NUMBER


def _keys(*parts: Iterable[object]) -> list[str]:
    return [" ".join(map(str, each)) for each in product(*parts)]


class Planner:
    """`left_out` are the readings that take too long.

    The first rows describe positions, and the next moves. After these, the critic has its own copy of the first.
    """

    def __init__(self, program: Program, left_out: Collection[str]) -> None:
        self._program, self._model, self._seats = program, program.model, range(program.players)
        self._readings = [(at, each) for at, each in enumerate(readings(self._model)) if each.name not in left_out]
        self._cards = range(1, len(program.deck) + 1)
        self._pools, self._focused, self._subjects = {"unknown": 0}, dict[str, int](), set[str]()
        self._ranked, self._amounts = dict[str, int](), dict[str, int]()
        self._study_cards()
        self.rows, self._blocks = [""], dict[str, int]()
        self._plan()  # to find all the pools, on which the size of some blocks depends
        self.rows, self._blocks = [""], {}
        self.plan, self.of_actor = Lasting(self._plan()), len(self.rows)
        self.rows += [f"critic {name}" for name in self.rows[: self.of_position]]

    def _block(self, name: str, keys: Iterable[object]) -> int:
        """Its first row."""
        if name not in self._blocks:
            self._blocks[name] = len(self.rows)
            self.rows += (f"{name}: {key}" for key in keys)
        return self._blocks[name]

    def _study_cards(self) -> None:
        """A card's height is the attribute with the most values, and its suit the first other one that has names."""
        model, deck, tables = self._model, self._program.deck, self._program.deck.tables
        decks = _every_deck(model) or [deck]  # so that all pairings get the same rows
        values = {name: sorted({value for each in decks for value in each.tables[name][1:]}) for name in tables}
        varied = [name for name in tables if name not in ("id", "group") and values[name][1:]][:_MOST_ATTRIBUTES]
        height = max(varied, key=lambda name: len(values[name]), default="id")
        suit = next((name for name in varied if name != height and name in model.values), "group")
        names = [*dict.fromkeys(["id", suit, *varied, *["group"] * (len(values["group"]) > 1)])]

        def trait(name: str, value: int) -> str:
            return f"{name} {model.values[name][value - 1] if name in model.values and value else value}"

        traits = [trait(name, value) for name in names for value in values[name]]
        traits += sorted({f"back {back}" for each in decks for back in each.backs if back})
        self._traits = {each: at for at, each in enumerate(traits)}
        listed = (tuple(self._traits[trait(name, tables[name][card])] for name in names) for card in self._cards)
        self._traits_of, self._backs = ((), *listed), tuple(self._traits.get(f"back {b}", 0) for b in deck.backs)
        order, suits = values[height], tables[suit]
        places = [0, *map(order.index, tables[height][1:])]
        self._heights = tuple(place * min(len(order), _MOST_HEIGHTS) // max(1, len(order)) for place in places)
        of_suit, of_place = self._by_value(suits), self._by_value(places)
        above = {place: sum(bits for at, bits in of_place.items() if at > place) for place in of_place}

        def related(card: int) -> tuple[tuple[int, ...], ...]:
            same, place = of_suit[suits[card]], places[card]
            level, up, down = (of_place.get(place + by, 0) for by in (0, 1, -1))
            sets = same, same & above[place], same & ~above[place] & ~level, same & (up | down), level, up, down
            return tuple(map(self._words, sets))

        self._related, ids = ((), *map(related, self._cards)), tables["id"]
        self._copies = tuple(tuple(c for c in self._cards if ids[c] == n) for n in range(len(model.values["id"]) + 1))

    def _by_value(self, table: Sequence[int]) -> dict[int, int]:
        """The cards that have each, as bits."""
        found: dict[int, int] = {}
        for card in self._cards:
            found[table[card]] = found.get(table[card], 0) | 1 << card
        return found

    def _words(self, bits: int) -> tuple[int, ...]:
        return tuple(bits >> at & (1 << f.WORD) - 1 for at in range(0, len(self._cards) + 1, f.WORD))

    def _sets_of(self, kind: Type) -> Any:
        """By value, if cards have values of this kind."""
        name = next((name for name, each in self._model.attributes.items() if each == kind), "")
        if kind.kind != "value" or not name:
            return 0
        cards = self._by_value(self._program.deck.tables[name])
        return tuple(self._words(cards.get(value, 0)) for value in range(len(self._values(kind))))

    def _values(self, kind: Type) -> list[object]:
        """The keys of a block for a value of this kind."""
        match _shape(kind):
            case f.NUMBER:
                return [*range(f.LEVELS + f.LEVELS // 4)]
            case f.NAMED:
                return ["", *self._model.values.get(kind.name, ["yes"])]
            case f.PLAYER:
                return [*self._seats]
            case f.CARD:
                return [*self._traits]
        return [*_keys(["length"], range(f.LENGTHS)), *self._values(kind.item)] if kind.item else []

    def _pool(self, name: str) -> int:
        return self._pools.setdefault(name, len(self._pools))

    def _rank(self, name: str) -> int:
        return self._ranked.setdefault(name, len(self._ranked))

    def _set_block(self, name: str) -> int:
        return self._block(f"{name} in", [*_keys(self._pools, range(f.FEW)), *range(_MOST_HEIGHTS)])

    def _focus(self, name: str, kind: Type) -> Any:
        is_full = name not in self._focused and len(self._focused) == _MOST_FOCUSED
        if is_full or not (kind == CARD or self._sets_of(kind)):
            return 0
        number = self._focused.setdefault(name, len(self._focused))
        return number, self._pool(name) if kind == CARD else 0, self._set_block(name), self._sets_of(kind)

    def _subject(self, name: str, shares: bool = False) -> tuple[int, ...]:
        if not shares and len(self._subjects) < _MOST_COMPARED:
            self._subjects.add(name)
        pools = _keys(_RELATIONS, self._pools, range(f.FEW))
        return (
            self._block(f"{name} is", self._traits),
            self._block(f"{name if name in self._subjects else 'a card'} beside", pools),
            self._block(f"{name} matches", self._focused),
            self._block(f"{name} follows", _RELATIONS),
        )

    def _fact(self, name: str, kind: Type, source: int, whose: int, args: Sequence[int] = (), asked: int = 0) -> Any:
        keys, for_each = self._values(kind), whose >= 0 or whose == f.READ_FOR_EACH
        block = self._block(name, _keys(self._seats, keys) if for_each else keys)
        focus = 0 if whose == f.READ_FOR_EACH else self._focus(name, kind)
        if kind == NUMBER and (name in self._amounts or len(self._amounts) < _MOST_AMOUNTS):
            focus = self._amounts.setdefault(name, len(self._amounts) + 1)
        return source, tuple(args), _shape(kind), block, len(keys), whose, focus, asked

    def _facts(self) -> Iterator[Any]:
        layout = self._program.layout
        for slot, (place, owner, member) in self._variables():
            yield self._fact(f"{place.path} {member}", self._model.variables[place.name].type, slot, owner)
        for number, question in enumerate(self._program.folded.questions, 1):
            for param in () if question.implicit else question.params:  # those may hold unseen options
                name = f"{question.path} asks {param.name} {param.type}"
                yield self._fact(name, param.type, layout.parameters[param], f.COMMON, asked=number)
        given = {PLAYER: f.SEAT, CARDS: f.HELD}
        for at, each in self._readings:
            if each.params == (PLAYER,) and each.of_anyone:
                yield self._fact(each.name, each.type, at, f.READ_FOR_EACH, [f.ANY_SEAT])
            elif len({*each.params} & {*given}) == len(each.params):
                yield self._fact(each.name, each.type, at, f.READ_ONCE, [given[kind] for kind in each.params])
            elif each.params == (CARD,) and each.type in (NUMBER, FLAG) and not each.is_attribute:
                yield self._fact(each.name, NUMBER, at, f.READ_ONCE, [f.EACH_HELD])

    def _variables(self) -> list[tuple[int, Spot]]:
        return [*self._program.layout.variables.items()][:_MOST_VARIABLES]

    def _reads(self, name: str, at: int, reading: Reading, args: Sequence[int], sight: int = 0) -> Any:
        name = f"{name} {reading.name} {args}"
        kind = NUMBER if f.EACH_HELD in args else reading.type
        block = self._rank(name) if kind == NUMBER else self._block(name, self._values(kind))
        beside = self._block(f"{name} beside", _keys(self._focused, range(f.GAPS))) if _measures(reading) else 0
        return at, tuple(args), _shape(kind), block, 0, f.READ_ONCE, beside, 0, sight

    def _zone(self, spot: Spot) -> Any:
        (place, owner, member), name = spot, spot.place.path
        whose = _WHOSE if place.each_player else _WHOSE[:1]
        pools = [self._pool(key) for key in _keys([name], whose, ["seen", "remembered"])]
        counts = self._block(f"{name} count", _keys(range(max(3, len(self._seats))), range(f.AMOUNTS)))
        cards, pile = self._block(name, _keys(whose, self._traits)), ()
        if not (place.owner or place.family) and place.visible.top and (focus := self._focus(name, CARD)):
            of_hand = ((at, each) for at, each in self._readings if each.params == (CARDS,) and each.type == NUMBER)
            gains = tuple(self._fact(f"{name} {each.name}", NUMBER, at, f.READ_ONCE, [f.HELD]) for at, each in of_hand)
            pile = (focus, self._subject(name), self._pool(f"{name} second"), gains)  # type: ignore[assignment]
        position = place.family.indexes.index(member) if place.family and member is not None else 0
        backs = ("none", "top", "all").index(self._model.backs_in_sight(place)) if self._model.has_backs else 0
        of_card = [(at, each) for at, each in self._readings if each.is_attribute and place.each_player]
        levels = _keys(whose, self._values(NUMBER))
        sums = tuple((at, self._block(f"{name} {each.name}", levels)) for at, each in of_card[:_MOST_SUMMED])
        return (
            owner,
            pools[0],
            counts,
            cards,
            len(self._traits),
            place.owner == "team",
            position,
            pile or 0,
            backs,
            sums,
        )

    def _choice(self, move: Move, choice: Choice) -> Any:
        name, kind = f"{move.path} {choice.name}", choice.local.type
        if kind in (CARD, CARDS, ZONE):
            places = self._block(f"{name} lies", [*range(2 * f.LENGTHS), *self._pools])
            subject, count = self._subject(name), self._block(f"{name} count", range(f.LENGTHS))
            return _shape(kind), places, subject, self._rank(name), choice.unseen, not choice.unseen, count
        if kind == NUMBER:
            return f.NUMBER, self._rank(name), self._block(f"{name} beside", _keys(self._amounts, range(f.GAPS)))
        if kind == PLAYER:
            ranks = [self._rank(f"{name} {place}") for place in self._holdings(0)]
            return f.PLAYER, self._block(f"{name} sits", [*_WHOSE, *self._seats]), min(ranks, default=0)
        if _shape(kind) != f.NAMED:
            return f.OTHER, 0
        alike = tuple(
            (slot, owner, held != kind, self._block(f"{name} in {place.path}", [*_WHOSE, "theirs"]))
            for slot, (place, owner, _) in self._variables()
            if kind in ((held := self._model.variables[place.name].type), held.item)
        )
        return f.NAMED, self._block(name, self._values(kind)), self._sets_of(kind), self._set_block(name), alike

    def _holdings(self, seat: int) -> dict[str, tuple[int, bool]]:
        model, layout = self._model, self._program.layout
        places = (*model.zones.values(), *(each for each in model.variables.values() if each.type in (NUMBER, FLAG)))
        own = (place for place in places if place.owner == "player" and not place.family)
        return {place.path: (layout.slot(place, seat), isinstance(place, Zone)) for place in own}

    def _arguments(self, move: Move, reading: Reading) -> Iterator[tuple[int, ...]]:
        """Each way to ask the reading about some of the move's choices."""
        kinds = [choice.local.type for choice in move.choices]
        ways = [
            [f.CHOSEN + at for at, kind in enumerate(kinds) if kind == param and (kind != PLAYER or reading.of_anyone)]
            + [f.SEAT] * (param == PLAYER)
            + [f.HELD] * (param == CARDS and (CARD in kinds or CARDS in kinds))
            + [f.EACH_HELD] * (param == CARD and CARD not in kinds and reading.type in (NUMBER, FLAG))
            for param in reading.params
        ]
        if len(ways) <= 2:
            yield from (
                args for args in product(*ways) if {*args} - {f.SEAT, f.EACH_HELD} and len({*args}) == len(args)
            )

    def _act(self, move: Move) -> Any:
        choices, reads = tuple(self._choice(move, choice) for choice in move.choices), []
        for at, reading in self._readings:
            for args in self._arguments(move, reading):
                blind = [reading.of_unseen and choice.unseen for choice in move.choices]
                sight = sum(1 << n for n, is_blind in enumerate(blind) if f.CHOSEN + n in args and not is_blind)
                reads.append(self._reads(move.path, at, reading, args, sight))
        changes_hand, attributes = any(f.HELD in fact[f.ARGS] for fact in reads), dict(self._readings)
        numbers = [(at, fact[f.ARGS]) for at, fact in enumerate(reads) if attributes[fact[f.SOURCE]].is_attribute]
        pairs = [(one, other) for (one, first), (other, second) in product(numbers, repeat=2) if first < second]
        gaps = tuple(
            (*pair, self._block(f"{move.path} gap {pair}", range(f.GAPS))) for pair in pairs[: _MOST_SUMMED**2]
        )
        return self._first_rows(move.path), choices, tuple(reads), changes_hand, gaps

    def _first_rows(self, name: str) -> tuple[int, int]:
        return (row := self._block(f"{name} itself", [OUTPUT, "bias"])), row + 1

    def _hand(self, seat: int) -> int:
        """The first zone that is the seat's own and that it sees, a private one if there is any."""
        own = [zone for zone in self._model.zones.values() if zone.owner == "player" and not zone.family]
        own = sorted((zone for zone in own if zone.visible.owner), key=lambda z: (z.name != "hand", z.visible.rivals))
        return self._program.layout.slot(own[0], seat) if own else 0

    def _plan(self) -> tuple[Any, ...]:
        folded, layout, seats = self._program.folded, self._program.layout, self._seats
        flow = {"seat": seats, "turn": seats, "reversed": range(2), "phase": ["", *self._model.phases, "last"]}
        flow |= {"question": ["", *(f"{each.path} {len(each.params)}" for each in folded.questions)]}
        flow |= {"round": range(f.AMOUNTS), "latest": _keys(seats, ["", *self._model.moves])}
        facts, zones = tuple(self._facts()), {slot: self._zone(spot) for slot, spot in layout.zones.items()}
        blocks, judging = tuple(self._block(name, keys) for name, keys in flow.items()), self._first_rows("judging")
        self.of_position = len(self.rows)
        acts, gaps = tuple(map(self._act, folded.moves)), range(f.LEVELS + 2 * f.FEW)
        entries = {
            f.FLOW: blocks,
            f.ZONES: tuple(zones.get(slot, 0) for slot in range(layout.places_end)),
            f.ZONE_SLOTS: tuple(zones),
            f.FACTS: facts,
            f.ACTS: acts,
            f.PASSING: self._first_rows("passing"),
            f.JUDGING: judging,
            f.POOLS: len(self._pools),
            f.EVERY_CARD: self._words(0),
            f.TRAITS: self._traits_of,
            f.RELATED: self._related,
            f.BACKS: self._backs,
            f.MEASURES: tuple((at, (f.EACH_HELD,)) for at, each in self._readings if _measures(each)),
            f.HEIGHTS: self._heights,
            f.COPIES: self._copies,
            f.RANKED: tuple(self._block(f"{name} ranks", gaps) for name in self._ranked),
            f.HAND: tuple(map(self._hand, seats)),
            f.ADVISED: self._block("hints", ["advise"]) if self._model.hints else 0,
            f.HOLDINGS: tuple(tuple(self._holdings(seat).values()) for seat in seats),
        }
        return tuple(entries[at] for at in range(len(entries)))
