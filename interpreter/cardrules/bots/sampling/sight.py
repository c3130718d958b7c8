"""The gate between a real game and the sampler: the state and the log, as one seat sees them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules_dsl.tree import CARD, CARDS, Type

from ...engine import log
from ...engine.board import seat_bit
from ...engine.moves import Move
from ...engine.program import Program
from ...runtime import entries, state
from ...runtime.sight import seers_of_card, seers_of_moved_card
from ...runtime.state import ANSWERS, BLANK, OVER, QUESTION, RULES, SEERS, WAITING, WINNERS, Action, State
from .observation import Glimpse, with_cards

_PUBLIC = (state.TURN, state.BEGUN, state.CLOCKWISE, state.ROUND, state.PHASE, QUESTION, OVER)
_PUBLIC_LISTS = (state.NEXT, state.PREVIOUS, state.LEADERS, SEERS)
Renumber = Callable[[int], int]


class Sighting(NamedTuple):
    """One log entry. `faces` has 0 for each card that was not seen, and `places` are positions in the source."""

    kind: int
    source: int = 0
    target: int = 0
    faces: tuple[int, ...] = ()
    under: bool = False
    from_top: bool = False
    places: tuple[int, ...] = ()
    text: object = None
    inside: bool = False  # where in the target they now lie is not told


def _cards_in(value: Any, kind: Type) -> set[int]:
    if kind.item:
        return {card for item in value for card in _cards_in(item, kind.item)}
    return {value} if kind == CARD else set()


class Sight:
    def __init__(self, program: Program, seat: int) -> None:
        self.program, self.seat, self._bit = program, seat, seat_bit(seat)
        layout, first = program.layout, dict[str, int]()
        self.faces = [first.setdefault(kind, card) for card, kind in enumerate(program.deck.ids)]
        self.copies: dict[int, int] = {}  # by face, a bit for each card
        for card, face in enumerate(self.faces[1:], 1):
            self.copies[face] = self.copies.get(face, 0) | 1 << card
        variables = program.model.variables
        self.kinds: dict[int, Type] = {slot: variables[spot.place.name].type for slot, spot in layout.variables.items()}
        self.kinds |= {slot: param.type for param, slot in layout.parameters.items()}
        # Nobody can look through these and pick by face, so a card keeps its place in them.
        self.ordered = {slot for slot, spot in layout.zones.items() if not spot.place.visible.owner}
        self.backs: dict[str, int] = {}  # a bit for each card that looks so from behind
        for card, back in enumerate(program.deck.backs[1:], 1):
            self.backs[back] = self.backs.get(back, 0) | 1 << card
        self._slots = {spot: slot for slot, spot in layout.zones.items()}

    def is_secret(self, question: int) -> bool:
        return bool(question) and self.program.folded.questions[question - 1].secret

    def glimpse(self, real: State, settled: bool = False) -> Glimpse:
        """`settled` says that the answers to the open question have since come out."""
        return self.glimpse_with(real, settled, None)[0]

    def glimpse_with(self, real: State, settled: bool, made: log.Moved | None) -> tuple[Glimpse, Sequence[Any]]:
        """Also the choices of a move that was made there in the open, with their cards numbered as in the glimpse."""
        layout, faces = self.program.layout, self.faces
        s, numbers, used = [*real[RULES][BLANK]], {0: 0}, dict[int, int]()

        def renumber(card: int) -> int:
            if card not in numbers:
                numbers[card] = used[faces[card]] = used.get(faces[card], faces[card] - 1) + 1
            return numbers[card]

        for zone in layout.zones:
            if real[SEERS][zone] & self._bit:
                s[zone] = [*map(renumber, real[zone])]
            else:
                cards = enumerate(real[zone])
                s[zone] = [renumber(card) if seers_of_card(real, zone, at) & self._bit else 0 for at, card in cards]
        seen = {zone: [faces[card] for card in s[zone]] for zone in layout.zones}
        places = [(zone, at) for zone in layout.zones for at, card in enumerate(s[zone]) if not card]
        stand_ins = sorted(set(range(len(faces))).difference(numbers.values()))
        places += [(0, 0)] * (len(stand_ins) - len(places))
        unseen = [(*place, card) for place, card in zip(places, stand_ins, strict=True)]
        for zone, at, card in unseen:
            if zone:
                s[zone][at] = card
        self._copy_flow(real, s, settled)
        self._copy_marks(real, s, seen, renumber)
        in_view = {card for zone in layout.zones for card, face in zip(real[zone], seen[zone], strict=True) if face}
        hidden = self._copy_variables(real, s, {0, *in_view}, renumber)
        choices = zip(made.values, self.program.model.moves[made.move.rule].choices, strict=True) if made else ()
        chosen = [with_cards(value, choice.local.type, renumber) for value, choice in choices]
        return Glimpse(s, unseen, seen, hidden, self._backs(real, places)), chosen

    def _copy_flow(self, real: State, s: State, settled: bool) -> None:
        for slot in _PUBLIC:
            s[slot] = real[slot]
        for slot in _PUBLIC_LISTS:
            s[slot] = tuple(real[slot])
        answers, waiting = real[ANSWERS], real[WAITING]
        if self.is_secret(real[QUESTION]) and not settled:
            waiting = (*waiting, *(seat for seat, _ in answers if seat != self.seat))
            answers = [answer for answer in answers if answer[0] == self.seat]
        s[ANSWERS] = tuple((seat, self._answer(seat, action)) for seat, action in answers)
        s[WAITING], s[WINNERS] = tuple(sorted(waiting)), tuple(real[WINNERS]) if real[OVER] else ()
        s[RULES], s[state.PENDING] = real[RULES], 0

    def _backs(self, real: State, places: Sequence[tuple[int, int]]) -> dict[tuple[int, int], int]:
        program, found = self.program, {}
        for zone, at in places if program.model.has_backs else ():
            shown = zone and program.model.backs_in_sight(program.layout.zones[zone].place)
            if shown == "all" or (shown == "top" and at == len(real[zone]) - 1):
                found[zone, at] = self.backs[program.deck.backs[real[zone][at]]]
        return found

    def _copy_marks(self, real: State, s: State, seen: Mapping[int, Sequence[int]], renumber: Renumber) -> None:
        """Everyone sees which way up each card lies, and its marks. A changed number is on its face."""
        layout = self.program.layout
        for zone in layout.zones if layout.facing or layout.marks else ():
            for card, true, face in zip(s[zone], real[zone], seen[zone], strict=True):
                if layout.facing:
                    s[layout.facing + card] = bool(real[layout.facing + true])
                for mark, first in layout.marks.items():
                    if face or not mark.changes:
                        s[first + card] = with_cards(real[first + true], mark.type, renumber)

    def _copy_variables(self, real: State, s: State, in_view: set[int], renumber: Renumber) -> list[int]:
        """Gives the slots that stay hidden. The options of a `choose` may be cards that the chooser does not see."""
        layout = self.program.layout
        seen = [slot for slot in layout.variables if real[SEERS][slot] & self._bit]
        hidden = [slot for slot in layout.variables if not real[SEERS][slot] & self._bit]
        if real[QUESTION]:
            question = self.program.folded.questions[real[QUESTION] - 1]
            is_asked = self.seat in (*real[WAITING], *(seat for seat, _ in real[ANSWERS]))
            for param in question.params:
                slot = layout.parameters[param]
                is_told = is_asked and (not question.implicit or in_view >= _cards_in(real[slot], param.type))
                (seen if is_told or f"{{{param.name}}}" in question.prompt else hidden).append(slot)
        for slot in seen:
            s[slot] = with_cards(real[slot], self.kinds[slot], renumber)
        return hidden

    def _answer(self, seat: int, action: Action) -> Action:
        """Rules read only which move an answer was; its choices are there to be reported."""
        rule, move = self.program.folded.moves[action[0]], log.move_of(self.program, action)
        is_hidden = rule.secret and seat != self.seat
        values = (
            choice.local.type.blank
            if is_hidden or (choice.unseen and choice.local.type in (CARD, CARDS))
            else with_cards(value, choice.local.type, self.faces.__getitem__)
            for value, choice in zip(action[2:], rule.choices, strict=True)
        )
        return action[0], Move(move.name, (), move.rule) if is_hidden else move, *values

    def sightings(self, raw_entries: Iterable[Any]) -> Iterator[Sighting]:
        for raw in raw_entries:
            match log.typed(self.program, raw):
                case log.Transfer(_, source, target, cards, under, from_top):
                    seen = (card if seers_of_moved_card(raw, at) & self._bit else 0 for at, card in enumerate(cards))
                    zones, inside = (self._slots[source], self._slots[target]), bool(raw[6] & entries.INSIDE)
                    yield Sighting(raw[1], *zones, self._of(seen), under, from_top, inside=inside)
                case log.Flipped():
                    yield Sighting(entries.TURN_OVER, raw[3], faces=(0,) * len(raw[4]))
                case log.Shuffled(_, zone):
                    yield Sighting(entries.SHUFFLE, self._slots[zone])
                case log.Turned(_, zone, position, card):
                    yield Sighting(entries.FLIP, self._slots[zone], faces=self._of([card]), places=(position,))
                case log.Shown(_, audience, cards, zone) if self.seat in audience:
                    yield Sighting(entries.SHOW, self._slots[zone] if zone else 0, faces=self._of(cards))
                case log.Said(site, audience) if self.seat in audience and site.text:
                    yield Sighting(entries.SAY, text=site.text.words)
                case log.Settled() | log.RoundStarted():
                    yield Sighting(raw[1])

    def _of(self, cards: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.faces[card] for card in cards)
