"""The legal moves, found by trying every mix of choices, and how each is written."""

from itertools import combinations
from typing import NamedTuple

from cardrules_dsl.model import Move
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import CARD, CARDS, FLAG, NOBODY, ZONE, is_call, walk

from .effects import Effects
from .table import Fault
from .values import distinct

UNASKED = None


class Play(NamedTuple):
    seat: int
    move: Move
    chosen: tuple


class Choices(Effects):
    def names_of(self, seat, move, chosen=()):
        names = {**self.asked, move.player: seat}
        for choice, value in zip(move.choices, chosen, strict=False):
            names[choice.local] = choice.local.type.blank if value is UNASKED else value
        return names

    def is_open(self, move, seat):
        """Whether the phase and the open question allow the move."""
        if not self.is_in_phase(move, seat):
            return False
        if move.questions:
            return bool(self.question) and self.question.name in move.questions and seat in self.waiting
        return move.any_time or not self.question

    def is_in_phase(self, move, seat):
        return seat != NOBODY and (not move.phases or self.phase_name() in move.phases)

    def phase_name(self):
        return self.model.values["phase"][self.phase - 1] if self.phase else None

    def is_due(self, move, seat):
        """Whether it is the seat's move without an `out-of-turn` rule."""
        return bool(move.questions) or move.anyone or seat == self.turn

    def compelled(self, move, seat):
        """If `make` is asking the seat for the rest of this move: the choices that it gave."""
        if self.question and self.question.path == move.path and seat in self.waiting and self.is_in_phase(move, seat):
            return [self.asked[param] for param in self.question.params]
        return None

    def may(self, move, seat):
        names = self.names_of(seat, move)
        ways = (self.value(way.test, names) for way in move.out_of_turn)
        return self.is_open(move, seat) and (self.is_due(move, seat) or any(ways))

    def can(self, move, seat, given):
        return self.may(move, seat) and any(True for _ in self.ways(move, seat, given))

    def options(self, choice, names):
        if choice.asked_if and not self.value(choice.asked_if, names):
            return [UNASKED]
        source = self.value(choice.source, names)
        if not choice.count:
            return source
        cards = [card for card in distinct(source) if card]
        if not choice.unseen:  # in the deck's order, and of twins the one that lies last comes first
            cards.reverse()
            cards.sort(key=lambda card: self.has(card, "id"))
        fewest, most = self.values(choice.count, names)
        return [some for size in range(max(0, fewest), most + 1) for some in combinations(cards, size)][::-1]

    def ways(self, move, seat, given=(), chosen=()):
        """Every legal way to choose that starts with the `given` values."""
        names = self.names_of(seat, move, chosen)
        if len(chosen) == len(move.choices):
            yield from [chosen] * self.passes(move, names)
            return
        choice = move.choices[len(chosen)]
        for option in self.options(choice, names):
            if len(chosen) >= len(given) or option is UNASKED or _is_same(option, given[len(chosen)], choice):
                yield from self.ways(move, seat, given, (*chosen, option))

    def passes(self, move, names):
        """A condition's fault counts only if no other condition refuses."""
        faults = []
        for condition in move.conditions:
            try:
                if not self.value(condition.test, names):
                    return False
            except Fault as fault:
                faults.append(fault)
        if faults:
            raise faults[0]
        return True

    def legal(self, seat, move):
        """By its text, the ways to make the move that differ by more than twins. The bare text means the last."""
        ways = {}
        for chosen in self.ways(move, seat, self.compelled(move, seat) or ()):
            alike = ways.setdefault(" ".join(self.words(move, chosen)), {})
            alike.pop(likeness := tuple(map(self.likeness, move.choices, chosen)), None)
            alike[likeness] = Play(seat, move, chosen)
        return {text: [*alike.values()] for text, alike in ways.items()}

    def likeness(self, choice, value):
        if value is UNASKED or choice.unseen or choice.local.type not in (CARD, CARDS):
            return value
        if any(
            is_call(part, Function.DECK) for part in walk(choice.drawn_from or choice.source)
        ):  # named, so where they lie is not known
            return tuple(sorted(map(self.id_of, [value] if choice.local.type == CARD else value))) if value else ()
        marks = [mark.name for mark in self.model.marks]
        return tuple(
            sorted(
                repr((self.has(card, "id"), self.zone_of(card), card in self.face_up))
                + repr([self.variables.get((mark, card, None)) for mark in marks])
                for card in ([value] if choice.local.type == CARD else value)
            )
        )

    def words(self, move, chosen, placed=False):
        words, follows_a_set = [move.word], False
        for choice, value in zip(move.choices, chosen, strict=True):
            kind = choice.local.type
            is_nothing = value == kind.blank and kind.kind not in ("number", "flag", "list")
            if value is UNASKED or (choice.asked_if and is_nothing):
                continue
            words += ["+"] * bool(follows_a_set and (kind == CARDS or (kind == CARD and value)))
            for item in [value] if kind != CARDS else value if choice.unseen else sorted(value):
                words.append(self.word(item, kind.item or kind, choice.unseen, placed))
            follows_a_set = kind == CARDS
        return words

    def word(self, value, kind, unseen=False, placed=False):
        if kind == FLAG:
            return "true" if value else "false"
        if kind.kind in ("number", "player"):
            return str(value)
        if not value:
            return "nothing"
        if kind == ZONE:
            family = self.model.zones[value.name].family
            index = [self.word(value.index, family.type)] if family else []
            return "/".join([value.name, *[str(value.owner)] * (value.owner != NOBODY), *index])
        if kind != CARD:
            return self.model.values[kind.name][value - 1]
        zone = self.zone_of(value)
        is_alone = zone.index is not None and len(self.zones[zone]) == 1
        place = self.word(zone, ZONE) + ("" if is_alone else f"/{self.zones[zone].index(value) + 1}")
        return place if unseen else f"{self.id_of(value)}@{place}" if placed else self.id_of(value)


def _is_same(option, given, choice):
    return sorted(option) == sorted(given) if choice.local.type == CARDS else option == given
