"""The legal moves, found by trying every mix of choices, and how each is written."""

from itertools import combinations
from typing import NamedTuple

from cardrules_dsl.model import Move
from cardrules_dsl.tree import CARD, CARDS, FLAG, NOBODY, ZONE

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
        if seat == NOBODY or (move.phases and self.phase_name() not in move.phases):
            return False
        if self.question and move.name in self.question.answers:
            return seat in self.waiting
        return not move.questions and (move.any_time or not self.question)

    def phase_name(self):
        return self.model.values["phase"][self.phase - 1] if self.phase else None

    def is_due(self, move, seat):
        """Whether it is the seat's move without an `out-of-turn` rule."""
        is_answer = bool(self.question) and move.name in self.question.answers
        return is_answer or move.anyone or seat == self.turn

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
            cards = sorted(reversed(cards), key=lambda card: self.has(card, "id"))
        fewest, most = self.values(choice.count, names)
        return [some for size in range(max(0, fewest), most + 1) for some in combinations(cards, size)]

    def ways(self, move, seat, given=(), chosen=()):
        """Every legal way to choose that starts with the `given` values."""
        names = self.names_of(seat, move, chosen)
        if self.question and self.question.path == move.path and not (given or chosen):  # `make` asks for the rest
            given = [self.asked[param] for param in self.question.params]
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
        """By its text, each way to make the move. Twins are one choice, and the last that is offered stands for all."""
        ways = {}
        for chosen in self.ways(move, seat):
            likeness = tuple(map(self.likeness, move.choices, chosen))
            is_set = any(choice.count for choice in move.choices)
            if not (is_set and likeness in ways and self._differs_in_sets_only(move, chosen, ways[likeness])):
                ways.pop(likeness, None)
                ways[likeness] = chosen
        found = {}
        for chosen in reversed(ways.values()):
            text = self.spelt(move, chosen)
            found[self.spelt(move, chosen, placed=True) if text in found else text] = Play(seat, move, chosen)
        return found

    def _differs_in_sets_only(self, move, one, other):
        return all(choice.count or a == b for choice, a, b in zip(move.choices, one, other, strict=True))

    def likeness(self, choice, value):
        if value is UNASKED or choice.unseen or choice.local.type not in (CARD, CARDS):
            return value
        marks = [mark.name for mark in self.model.marks]
        return tuple(
            sorted(
                repr((self.has(card, "id"), self.zone_of(card), card in self.face_up))
                + repr([self.variables.get((mark, card, None)) for mark in marks])
                for card in ([value] if choice.local.type == CARD else value)
            )
        )

    def spelt(self, move, chosen, placed=False):
        words = [move.word]
        for choice, value in zip(move.choices, chosen, strict=True):
            kind = choice.local.type
            if value is UNASKED or (choice.asked_if and value == kind.blank and kind.kind not in ("number", "flag")):
                continue
            for item in value if kind == CARDS else [value]:
                words.append(self.word(item, kind.item or kind, choice.unseen, placed))
        return " ".join(words)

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
        place = f"{self.word(zone, ZONE)}/{self.zones[zone].index(value) + 1}"
        return place if unseen else f"{self.id_of(value)}@{place}" if placed else self.id_of(value)


def _is_same(option, given, choice):
    return sorted(option) == sorted(given) if choice.local.type == CARDS else option == given
