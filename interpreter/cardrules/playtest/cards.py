"""What each card does for whoever gets it, from the sums of `counting/experiments.py`."""

from collections.abc import Iterator, Sequence
from math import pi, sqrt
from statistics import median
from typing import NamedTuple

from cardrules_dsl.names import as_name

from ..engine.rules import Rules
from .figures import Figures
from .statistics import Change, Share
from .tally import UNIT, WAYS, Tally, Way

ENOUGH_TRIES = 30  # for a bell curve to describe the noise
ENOUGH_PEERS = 3
_USES = "drawn", "dealt", "bought", "played"
_LEAST_LUCK = 0.05  # of a card for each try
_LEAST_KEPT = 0.25  # of that luck; a player who is bound to get a card in the end has none
_WORTH_ITS_PRICE = 3  # a figure that includes a card's price is used unless the deal's is so much more precise


class Card(NamedTuple):
    """`drawn` and `played` are times a game. `change` is what one copy adds to the chance of winning."""

    id: str
    name: str
    drawn: float
    played: float
    chosen: Share  # of the times that a bot could buy it, or else play it
    change: Change | None
    way: Way | None
    held: float  # how many times one player gets it in a game, or 1 if that is less
    is_scarce: bool  # a player got it by lot, but too seldom to tell


def card_figures(main: Figures, trials: Tally) -> list[Card]:
    """In the order of the rule file."""
    series, games, sums, cards = main.series, max(1, main.tally.games), trials.cards, []
    for card in series.card_ids:
        known = {way: change for way in WAYS if (change := _change(trials, card, way, main.cooperative))}
        way = _best_way(known)
        drawn, dealt, bought, played = (main.tally.cards[column, card] / games for column in _USES)
        chosen = Share(sums["spent", card], sums["playable", card])
        if sums["for-sale", card] and way != "dealt":
            chosen = Share(sums["gained", card], sums["for-sale", card])
        held = max(1.0, (bought + dealt) / series.players)
        is_scarce = not known and 0 < max(sums[f"{each}.tries", card] for each in WAYS) < ENOUGH_TRIES
        name = _name(series.rules, card)
        got = drawn + dealt + bought
        cards.append(Card(card, name, got, played, chosen, way and known[way], way, held, is_scarce))
    return cards


def _name(rules: Rules, card: str) -> str:
    """As it is printed, if that says as much as its id; and with its other face, if it has just one."""
    backs = set(rules.model.other_faces.get(card, ()))
    shown = {it: rules.theme.faces[it].name for it in (card, *(backs if len(backs) == 1 else ()))}
    return " / ".join(name if as_name(name) == it else it for it, name in shown.items())


def _change(trials: Tally, card: str, way: Way, counts_sooner: bool) -> Change | None:
    tries, lift, squares, got, kept = (
        trials.cards[f"{way}.{column}", card] for column in ("tries", "lift", "squares", "got", "kept")
    )
    weight = got if counts_sooner else kept
    if tries < ENOUGH_TRIES or got < tries * _LEAST_LUCK * UNIT or weight < got * _LEAST_KEPT:
        return None
    # Half a win's worth of doubt, so that no run of like games passes for certainty.
    return Change(max(-1.0, min(1.0, lift / weight)), sqrt(squares + (UNIT / 2) ** 2) / weight)


def _best_way(known: dict[Way, Change]) -> Way | None:
    """That in which players really come by the card."""
    picks: list[Way] = [way for way in known if way in ("picked", "taken")]
    picked = min(picks, key=lambda way: known[way].error, default=None)
    if picked and ("dealt" not in known or known[picked].error < known["dealt"].error * _WORTH_ITS_PRICE):
        return picked
    return next(iter(known), None)


class Edge(NamedTuple):
    """How far a card stands from the middle one of those that were measured in the same way."""

    card: Card
    gap: Change
    is_minor: bool  # it is a token, a starting card or a die beside the real cards, and is meant to differ

    @property
    def proven(self) -> float:
        return abs(self.gap.value) - 3 * self.gap.error


def edges(cards: Sequence[Card]) -> Iterator[Edge]:
    """One strong card makes all the others a little weak, and any card may be better than none: neither is news."""
    groups = [[(card, card.change) for card in cards if card.change and card.way == way] for way in WAYS]
    for peers in groups:
        middle = noise = 0.0
        if len(peers) >= ENOUGH_PEERS:
            middle = median(change.value for _, change in peers)
            noise = pi / 2 * median(change.error for _, change in peers) ** 2 / len(peers)
        for card, change in peers:
            is_odd = card.way == "turned" or (len(peers) < ENOUGH_PEERS and change.value < 0)
            has_betters = any(len(group) >= ENOUGH_PEERS for group in groups if group is not peers)
            yield Edge(card, Change(change.value - middle, sqrt(change.error**2 + noise)), is_odd and has_betters)


def ranked(cards: Sequence[Card]) -> list[Card]:
    """The strongest first, and those that could not be measured last."""
    return sorted(cards, key=lambda card: (card.change is None, -card.change.value if card.change else 0))
