"""Starts a game from chosen cards, for programs. It takes what a scenario's position takes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardrules_dsl.diagnostics import RuleError, UsageError
from cardrules_dsl.read.nodes import Scalar

from ..engine.game import Game
from ..engine.rules import Rules
from .placing import outcomes_of, position_of


def arrange(
    rules: Rules,
    cards: Mapping[str, Sequence[str]],
    players: int | None = None,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    *,
    given: str = "",
    other_cards: bool = True,
    deal: bool = False,
    shuffles: Sequence[Sequence[str]] = (),
    chance: Sequence[str | int] = (),
    decks: Sequence[str] | None = None,
) -> Game:
    """A game in which each zone of `cards`, such as "Ana's hand", holds those cards, top card last."""
    table = rules.new_game(players, seed, names, decks)
    placed = [(Scalar.standalone(str(zone), "cards"), _cards(ids, "cards")) for zone, ids in cards.items()]
    try:
        position = position_of(
            table.program.deck,
            table.names,
            placed,
            [_cards(ids, "shuffles") for ids in shuffles],
            table.seed if other_cards else None,
        )
    except RuleError as error:
        raise UsageError(error.diagnostics) from None
    position = replace(position, given=Scalar.standalone(given, "given") if given.strip() else None, deal=deal)
    position = replace(position, chance=outcomes_of([*map(str, chance)], table.names))
    return rules.start(table.players, table.seed, table.names, position, decks=table.decks)


def _cards(ids: Sequence[str], place: str) -> list[Scalar]:
    return [Scalar.standalone(str(card), place) for card in ([ids] if isinstance(ids, str) else ids)]
