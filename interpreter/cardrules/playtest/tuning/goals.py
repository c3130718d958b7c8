"""What an author can want, and how far a study is from it."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean, nearest, printable

from ..cards import Edge, edges
from ..figures import Figures
from ..findings import FIXED_DECKS
from ..statistics import Mean, Share, errors_for
from ..study import Study
from ..words import figure, interval, percent, points

SEAT_LEEWAY = 0.025  # from an even share, or a tenth of it if that is less
CARD_LEEWAY = 0.03  # from the middle card
_RANGE = re.compile(r"(-?\d{1,9}(?:\.\d{1,9})?)%?(?:\.\.(-?\d{1,9}(?:\.\d{1,9})?)%?)?")
_FIGURES: dict[str, Callable[[Figures], Share | Mean]] = {
    "turns": lambda main: main.turns,
    "moves": lambda main: main.length,
    "length": lambda main: main.length,
    "rounds": lambda main: main.rounds,
    "minutes": lambda main: main.minutes,
    "choices": lambda main: main.choices,
    "lead-changes": lambda main: main.lead_changes,
    "success": lambda main: main.success,
    "score": lambda main: main.scores,
}


class Reading(NamedTuple):
    """`gaps` are distances from the ideal, with their errors, in units of what the goal allows. None were measured
    if there are none."""

    text: str
    gaps: Sequence[tuple[float, float]] = ()

    def distance(self, doubt: int = 0) -> float:
        """That of the worst gap. With a `doubt` of 1 or -1, the most or the least that it may be."""
        errors = doubt * errors_for(len(self.gaps) or 1)
        return max((max(0.0, abs(gap) + errors * error) for gap, error in self.gaps), default=float("inf"))

    @property
    def is_measured(self) -> bool:
        """Not where noise leaves it open by more than the goal allows, unless it is surely missed."""
        return bool(self.gaps) and (all(error <= 1 for _, error in self.gaps) or self.distance(-1) > 1)

    @property
    def met(self) -> bool:
        """The worst of many estimates owes something to noise, which is allowed for."""
        allowance = errors_for(len(self.gaps) or 1) - errors_for(1)
        return self.is_measured and all(abs(gap) - allowance * error <= 1 + 1e-9 for gap, error in self.gaps)


class Goal(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def meaning(self) -> str: ...

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        """`in_play` are the cards that players have got under any setting."""


def _even_shares(main: Figures, wins: Sequence[Share]) -> Reading:
    if not wins or not main.success.hits:
        return Reading("nobody wins against another")
    if not all(won.is_known for won in wins):
        return Reading("too few games end")
    rates, even = [won.value for won in wins], main.even_side_share
    leeway = min(SEAT_LEEWAY, even / 10)
    # The games that did not end count against the setting.
    worst = [max(abs(end.value - even) for end in won.extremes) for won in wins]
    gaps = [(gap / leeway, won.error / leeway) for gap, won in zip(worst, wins, strict=True)]
    return Reading(f"wins {min(rates) * 100:.1f} to {percent(max(rates), 1)}", gaps)


class FairSeats:
    name = "fair-seats"
    meaning = f"every seat or team wins within {SEAT_LEEWAY * 100:g} points, and a tenth, of an even share"

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        if study.main.has_fixed_decks:
            raise usage_error("bad-goal", "The seats cannot be measured apart from their cards.", FIXED_DECKS)
        return _even_shares(study.main, study.main.side_wins)


class FairDecks:
    name = "fair-decks"
    meaning = f"every deck wins within {SEAT_LEEWAY * 100:g} points, and a tenth, of an even share, over all seats"

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        if not study.main.deck_wins:
            advice = FIXED_DECKS if study.main.has_fixed_decks else "List them under 'decks' in the rules."
            raise usage_error("bad-goal", "The goal fair-decks needs two decks or more.", advice)
        return _even_shares(study.main, list(study.main.deck_wins.values()))


def _card_gap(edge: Edge) -> tuple[float, float]:
    return edge.gap.value / CARD_LEEWAY, edge.gap.error / CARD_LEEWAY


class EvenCards:
    name = "even-cards"
    meaning = f"no card changes the chance of winning by {CARD_LEEWAY * 100:g} points more or less than the middle one"

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        cards = study.cards
        # Pricing a card out of the game is no way to balance it.
        if lost := [card.id for card in cards if card.id in in_play and not card.drawn]:
            return Reading(f"nobody gets '{lost[0]}'")
        if scarce := [card.id for card in cards if card.is_scarce]:
            return Reading(f"'{scarce[0]}' is too seldom held")
        if not (every := [edge for edge in edges(cards) if not edge.is_minor]):
            return Reading("no card could be measured")
        worst = max(every, key=lambda edge: abs(edge.gap.value) - 2 * edge.gap.error)
        return Reading(f"'{worst.card.id}' {points(worst.gap.value)} points", [*map(_card_gap, every)])


class FairCard:
    def __init__(self, card: str) -> None:
        self.card, self.name = card, f"fair-card={card}"
        self.meaning = f"'{card}' changes the chance of winning within {CARD_LEEWAY * 100:g} points of the middle card"

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        if self.card not in (ids := study.main.series.rules.theme.faces):
            raise usage_error("bad-goal", f"There is no card called '{self.card}'.", did_you_mean(self.card, ids))
        if not (edge := next((edge for edge in edges(study.cards) if edge.card.id == self.card), None)):
            return Reading("too seldom held to be measured")
        return Reading(f"{points(edge.gap.value)} points from the middle", [_card_gap(edge)])


@dataclass(frozen=True)
class InRange:
    name: str
    meaning: str
    figure: Callable[[Figures], Share | Mean]
    middle: float
    leeway: float

    def read(self, study: Study, in_play: Collection[str]) -> Reading:
        found = self.figure(study.main)
        if not found.is_known:
            return Reading("too few games end")
        text = figure(found) + (f" ({ends})" if (ends := interval(found)) else "")
        return Reading(text, [((found.value - self.middle) / self.leeway, found.error / self.leeway)])


def read_goal(text: str) -> Goal:
    name, equals, ends = (part.strip() for part in text.replace("_", "-").partition("="))
    plain: dict[str, Goal] = {goal.name: goal for goal in (FairSeats(), FairDecks(), EvenCards())}
    if name in plain and not equals:
        return plain[name]
    if name == "fair-card" and ends:
        return FairCard(printable(text.partition("=")[2].strip()))
    if name in plain:
        raise usage_error("bad-goal", f"'{name}' takes no value.")
    if name not in _FIGURES:
        ranges = f"a range of {', '.join(_FIGURES)}, as in turns=20..30"
        advice = f"A goal is {', '.join(plain)}, fair-card=CARD, or {ranges}."
        raise usage_error(
            "bad-goal",
            f"There is no goal called '{name}'.",
            did_you_mean(name, [*plain, *_FIGURES]) if nearest(name, [*plain, *_FIGURES]) else advice,
        )
    if not (found := _RANGE.fullmatch(ends)) or float(found[1]) > float(found[2] or found[1]):
        raise usage_error("bad-goal", f"'{name}' needs a rising range, as in {name}=20..30.")
    low, high = float(found[1]), float(found[2] or found[1])
    unit = 0.01 if name == "success" and (high > 1 or "%" in ends) else 1  # per cent, or a share as in JSON
    leeway = (high - low) / 2 * unit or (0.005 if name == "success" else 0.5)  # one number is whatever rounds to it
    scale, sign = (100 * unit, " %") if name == "success" else (1, "")
    wanted = f"{low * scale:g}" + (f" to {high * scale:g}" if high > low else "") + sign
    meaning = f"{wanted} of games are won" if name == "success" else f"the mean is {wanted}"
    return InRange(f"{name}={ends}", meaning, _FIGURES[name], (low + high) / 2 * unit, leeway)
