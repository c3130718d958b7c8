"""The gate between a real game and the sampler: the state and the log, as one seat sees them.

A card's *face* is the number of its first copy, so it says nothing of which copy it is.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules_dsl.tree import CARD, Type

from ...compile import state as slots
from ...compile.actions import Action, Move
from ...compile.program import Program
from ...compile.state import ANSWERS, BEGUN, CLOCKWISE, NEXT, OVER, PHASE, PREVIOUS, QUESTION, ROUND, TURN, State
from ..view import seen_cards, sees_all

_PUBLIC = (TURN, BEGUN, NEXT, PREVIOUS, CLOCKWISE, ROUND, PHASE, QUESTION, OVER)


class Sighting(NamedTuple):
    """One log entry. `faces` is empty where the cards were not seen."""

    kind: int
    source: int = 0
    target: int = 0
    size: int = 0
    faces: tuple[int, ...] = ()
    under: bool = False
    text: object = None


class Sight:
    def __init__(self, program: Program, seat: int) -> None:
        self.program = program
        self.seat = seat
        layout, first = program.layout, dict[str, int]()
        self.faces = [first.setdefault(kind, card) for card, kind in enumerate(program.deck.ids)]
        self.copies: dict[int, int] = {}  # by face, a bit for each card
        for card, face in enumerate(self.faces[1:], 1):
            self.copies[face] = self.copies.get(face, 0) | 1 << card
        self.hidden_zones = {
            slot: zone for slot, (zone, owner) in layout.zones.items() if not sees_all(zone, owner, seat)
        }
        self.variables = {
            slot: (variable, owner)
            for variable in program.model.variables.values()
            for slot, owner in layout.places(variable)
        }
        self.hidden_variables = [slot for slot, place in self.variables.items() if not sees_all(*place, seat)]
        self._seen_variables = [
            (slot, v.type) for slot, (v, owner) in self.variables.items() if sees_all(v, owner, seat)
        ]
        self._secret = [False, *(question.secret for question in program.model.questions.values())]
        self._blank = program.new_state(0)

    def is_stacked(self, slot: int) -> bool:
        """Nobody can pick from such a zone, so cards are taken to leave it from the top."""
        return self.hidden_zones[slot].visible in ("nobody", "top")

    def is_secret(self, question: int) -> bool:
        return self._secret[question]

    def glimpse(self, real: State, settled: bool = False) -> State:
        """A new state with only what the seat sees: 0 for each unseen card, and copies numbered afresh.

        `settled` says that the answers to the open question have since come out.
        """
        s, numbers, used = self._blank[:], {0: 0}, dict[int, int]()

        def renumber(card: int) -> int:
            if card not in numbers:
                face = self.faces[card]
                numbers[card] = used[face] = used.get(face, face - 1) + 1
            return numbers[card]

        for slot in _PUBLIC:
            s[slot] = real[slot]
        for slot, place in self.program.layout.zones.items():
            seen = seen_cards(*place, self.seat, real[slot])
            s[slot] = [0] * (len(real[slot]) - len(seen)) + [*map(renumber, seen)]
        for slot, kind in self._seen_variables:
            s[slot] = with_cards(real[slot], kind, renumber)
        for slot in self.hidden_variables:
            s[slot] = self.variables[slot][0].type.blank
        answers, waiting = real[ANSWERS], real[slots.WAITING]
        if self._secret[real[QUESTION]] and not settled:
            waiting = (*waiting, *(seat for seat, _ in answers if seat != self.seat))
            answers = [answer for answer in answers if answer[0] == self.seat]
        s[ANSWERS] = tuple((seat, self._answer(seat, action)) for seat, action in answers)
        s[slots.WAITING], s[slots.QUEUE] = tuple(sorted(waiting)), ()
        s[slots.WINNERS] = real[slots.WINNERS] if real[OVER] else ()
        return s

    def _answer(self, seat: int, action: Action) -> Action:
        """Rules read only which move an answer was; its choices are there to be reported."""
        move = action[1]
        rule = self.program.model.moves[move.rule]
        kinds = [choice.local.type for choice in rule.choices]
        if rule.secret and seat != self.seat:
            return (action[0], Move(move.name, (), move.rule), *(kind.blank for kind in kinds))
        values = zip(action[2:], kinds, strict=True)
        return (*action[:2], *(with_cards(value, kind, self.faces.__getitem__) for value, kind in values))

    def sightings(self, entries: Iterable[Any]) -> Iterator[Sighting]:
        for entry in entries:
            kind = entry[1]
            if kind == slots.TRANSFER:
                source, target, cards, under = entry[2:]
                unseen = source in self.hidden_zones and target in self.hidden_zones
                yield Sighting(kind, source, target, len(cards), () if unseen else self.faces_of(cards), under)
            elif kind == slots.SHUFFLE:
                yield Sighting(kind, entry[2])
            elif kind == slots.SHOW and self.seat in entry[3]:
                yield Sighting(kind, faces=self.faces_of(entry[2]))
            elif kind == slots.SAY and self.seat in entry[3]:
                yield Sighting(kind, text=entry[2].words)
            elif kind in (slots.SETTLE, slots.ROUND_START):
                yield Sighting(kind)

    def faces_of(self, cards: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.faces[card] for card in cards if card)

    def fill(self, glimpse: State, hidden: Mapping[int, Sequence[int]]) -> State:
        """A whole state: the glimpse, with a copy of each of these faces in its hidden zones."""
        s, faces, used = self.program.copy_state(glimpse), self.faces, dict[int, int]()
        for slot in self.program.layout.zones:
            for card in filter(None, s[slot]):
                used[faces[card]] = card
        for slot in self.hidden_zones:
            cards = s[slot]
            for at, face in enumerate(hidden[slot][: len(cards)]):
                if not cards[at]:
                    card = used[face] = used.get(face, face - 1) + 1
                    cards[at] = card if self.copies[face] >> card & 1 else face
        return s  # type: ignore[no-any-return]


def with_cards(value: Any, kind: Type, change: Callable[[int], int]) -> Any:
    if kind.item:
        return tuple(with_cards(item, kind.item, change) for item in value)
    return change(value) if kind == CARD else value
