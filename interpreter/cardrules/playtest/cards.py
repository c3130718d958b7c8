"""What each card does for whoever gets it.

Winners hold more of everything, so only chance is trusted: the luck of a blind draw, or a pick that a bot was made
to make at random. A seat's luck in a card is what it got less what it could expect, which averages 0 whatever else
is true of that seat. So luck can go with winning only if the card causes it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import pi, sqrt
from statistics import median
from typing import NamedTuple

from .series import Series
from .statistics import Change
from .tally import CHANCES, UNIT, Chance, Tally

_ENOUGH_TRIES = 30  # for a bell curve to describe the noise
_LEAST_LUCK = 0.05  # a player who is bound to get a card in the end has no luck in it
_ENOUGH_PEERS = 3


class Card(NamedTuple):
    """`drawn` and `played` are times a game. `change` is what one copy adds to the chance of winning."""

    id: str
    drawn: float
    played: float
    change: Change | None
    chance: Chance | None
    held: float  # how many times one player gets it in a game, or 1 if that is less
    is_scarce: bool  # chance gave it to a player, but too seldom to tell


def card_figures(series: Series, main: Tally, trial: Tally) -> list[Card]:
    """In the deck's order. The trial adds to what is known of the changes only."""
    copies, games = Counter(series.rules.deck.ids[1:]), max(1, main.games)
    sums = Counter(main.cards)
    sums.update(trial.cards)
    finished = main.finished + trial.finished
    cards = []
    for card, count in copies.items():
        # Who misses a card may get its twin instead.
        others = (copies.total() - count) / max(1, copies.total() - 1)
        changes = {chance: _change(sums, card, chance, finished, others) for chance in CHANCES}
        known = {chance: change for chance, change in changes.items() if change}
        chance = min(known, key=lambda each: known[each].error, default=None)
        drawn, played = (main.cards[column, card] / games for column in ("drawn", "played"))
        bought = main.cards["bought", card] / games
        held = max(1.0, (bought + main.cards["dealt.tries", card] / games) / series.players)
        is_scarce = not known and 0 < max(sums[f"{each}.tries", card] for each in CHANCES) < _ENOUGH_TRIES
        cards.append(Card(card, drawn + bought, played, chance and known[chance], chance, held, is_scarce))
    return cards


def _change(sums: Counter[tuple[str, str]], card: str, chance: Chance, games: int, others: float) -> Change | None:
    tries, lift, squares, luck = (sums[f"{chance}.{column}", card] for column in ("tries", "lift", "squares", "luck"))
    weight = luck * (others if chance == "dealt" else 1)
    spread = squares - lift * lift / max(1, games)
    if min(tries, games) < _ENOUGH_TRIES or weight < tries * _LEAST_LUCK * UNIT or spread <= 0:
        return None
    return Change(lift / weight, sqrt(spread) / weight)


class Edge(NamedTuple):
    """How far a card stands from the middle one of those that were measured in the same way."""

    card: Card
    gap: Change

    @property
    def proven(self) -> float:
        return abs(self.gap.value) - 3 * self.gap.error


def edges(cards: Sequence[Card]) -> Iterator[Edge]:
    """One strong card makes all the others a little weak, and any card may be better than none: neither is news."""
    for chance in CHANCES:
        peers = [(card, card.change) for card in cards if card.change and card.chance == chance]
        middle = noise = 0.0
        if len(peers) >= _ENOUGH_PEERS:
            middle = median(change.value for _, change in peers)
            noise = pi / 2 * median(change.error for _, change in peers) ** 2 / len(peers)
        for card, change in peers:
            yield Edge(card, Change(change.value - middle, sqrt(change.error**2 + noise)))


def ranked(cards: Sequence[Card]) -> list[Card]:
    """The strongest first, and those that could not be measured last."""
    return sorted(cards, key=lambda card: (card.change is None, -card.change.value if card.change else 0))
