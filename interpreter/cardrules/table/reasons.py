"""Why a tap on a card or a place makes no move."""

from collections.abc import Iterable, Sequence

from cardrules_dsl.model import Move
from cardrules_dsl.tree import CARD, CARDS, ZONE

from ..engine.game import Game
from ..engine.refusals import IllegalMove
from .refusal import Refusal
from .views import zone_key


def against_card(game: Game, seat: int, card: str, language: str) -> Exception:
    """The rule that keeps the seat from starting a move with the card."""
    rules = [rule for rule in game.rules.model.moves.values() if _kinds(rule)[:1] in ([CARD], [CARDS])]
    to_places = [rule for rule in rules if _kinds(rule) == [CARD, ZONE]]
    zones = game.table_view(seat)["zones"] if to_places else []
    places = [zone_key(zone) for zone in zones if card not in zone["cards"]]
    tries = [(rule, [card]) for rule in rules] + [(rule, [card, place]) for rule in to_places for place in places]
    found = _furthest(game, seat, tries, language)
    if found and found[0] in to_places and found[1].progress > 1:
        return Refusal("page-fits-nowhere", reason=str(found[1]))
    return _worded(found)


def against_pick(game: Game, seat: int, rule: str, picks: Sequence[object], language: str) -> Exception:
    """The rule that keeps a half-made move from going on with the last of the picks."""
    move = game.rules.model.moves.get(rule)
    return _worded(_furthest(game, seat, [(move, picks)] if move else [], language))


def _kinds(rule: Move) -> list[object]:
    return [choice.local.type for choice in rule.choices]


def _furthest(
    game: Game, seat: int, tries: Iterable[tuple[Move, Sequence[object]]], language: str
) -> tuple[Move, IllegalMove] | None:
    """None if some try is legal, for then no rule stands in the way."""
    refused = []
    for rule, picks in tries:
        try:
            game.legal(seat, " ".join(map(str, [rule.word, *picks])), language)
        except IllegalMove as refusal:
            refused.append((rule, refusal))
        else:
            return None
    return max(reversed(refused), key=lambda each: each[1].progress, default=None)


def _worded(found: tuple[Move, IllegalMove] | None) -> Exception:
    """A refusal that came before the move's conditions quotes what was typed, and nobody typed anything here."""
    return found[1] if found and found[1].progress != 1 else Refusal("page-not-on-offer")
