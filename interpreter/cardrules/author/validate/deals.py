"""Notices a deal that runs out of cards, which the engine lets lapse in silence."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardrules_dsl.diagnostics import Diagnostic
from cardrules_dsl.model import Model, Rule, Zone
from cardrules_dsl.operations import Action

from ...engine.log import Entry, Lapsed, RoundStarted, Transfer
from ..explain.english import counted


class Deals:
    def __init__(self, model: Model) -> None:
        self._deals = {effect.span for effect in model.actions if effect.action is Action.DEAL}
        self._dealers: set[Rule] = {*model.setup, *model.steps.values()}
        for rule in model.triggers:
            if any(moment.name == "round" or moment.kind == "phase" for moment in rule.moments):
                self._dealers.add(rule)

    def shortfalls(self, entries: Sequence[Entry], players: int) -> Iterator[Diagnostic]:
        """Of what one move, or the start, has logged. Only the start of a round counts: later, running out of
        cards is part of many games."""
        starts = (at for at, entry in enumerate(entries) if isinstance(entry, RoundStarted))
        for start in starts:
            dealing = [*takewhile(lambda entry: not isinstance(entry, RoundStarted), entries[start + 1 :])]
            if short := next((entry for entry in dealing if isinstance(entry, Lapsed) and self._matters(entry)), None):
                yield _too_small(short, [entry for entry in dealing if entry.site.span == short.site.span], players)

    def _matters(self, lapse: Lapsed) -> bool:
        zone = lapse.zone.place
        from_deck = isinstance(zone, Zone) and (zone.holds_deck or zone.holds_own_deck)
        return lapse.site.rule in self._dealers and (from_deck or lapse.site.span in self._deals)


def _too_small(short: Lapsed, its_entries: list[Entry], players: int) -> Diagnostic:
    rule, span = short.site.rule, short.site.span
    moved = sum(len(entry.cards) for entry in its_entries if isinstance(entry, Transfer))
    missing = sum(entry.wanted - entry.found for entry in its_entries if isinstance(entry, Lapsed))
    message = (
        f"With {counted(players, 'player')} this needs {counted(moved + missing, 'card')}, "
        f"but '{short.zone.place.name}' has only {moved:,} (in {rule.path})."
    )
    advice = "Deal fewer cards, add some to the deck, or allow fewer players."
    return Diagnostic("deck-too-small", message, span, advice, rule=rule.path)
