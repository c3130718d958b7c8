"""Lays out a hand in the groups that the theme asks for: by an attribute, or into melds."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations, count

from cardrules_dsl.tree import NUMBER

from ..engine.game import Game
from ..engine.position import zone_slot
from ..text.theme import Theme

Meld = frozenset[int]

_MOST_CARDS, _MOST_MELDS, _MOST_STEPS = 20, 300, 5_000
_LARGEST_START = 4  # a larger meld is only found as a smaller one with a card more


@lru_cache(maxsize=8)
def places_in_hand(theme: Theme) -> dict[str, int]:
    """By which a hand is sorted."""
    return {kind.id: at for at, kind in enumerate(theme.hand_order)}


def groups_of(game: Game, seat: int, zone: str) -> list[list[int]]:
    """Each position once, and what belongs to no group last. Empty if the seat's cards are not to be grouped."""
    program, theme = game.program, game.rules.theme
    by, cards = theme.look("zones", zone).groups, game.state[zone_slot(program, game.state, zone, seat)]
    order = sorted(range(len(cards)), key=lambda at: places_in_hand(theme)[program.deck.ids[cards[at]]])
    if by in theme.model.attributes:
        values = program.deck.tables[by]
        return [[at for at in order if values[cards[at]] == value] for value in sorted({values[c] for c in cards})]
    if by not in theme.model.open_terms or len(cards) > _MOST_CARDS:  # any other term could read a hidden card
        return []
    term, body = theme.model.terms[by], program.folded.folder.meanings[by].body

    def is_meld(meld: Meld) -> bool:
        return bool(game.evaluate(body, term, {term.params[0]: [cards[order[at]] for at in sorted(meld)]}))

    numbers = [name for name, kind in theme.model.attributes.items() if kind == NUMBER]
    worth = [sum(program.deck.tables[name][cards[at]] for name in numbers) for at in order]
    melds = _best_cover(_melds(len(cards), is_meld), worth)
    rest = frozenset(range(len(cards))).difference(*melds)
    return [[order[at] for at in sorted(group)] for group in (*melds, rest) if group]


def _melds(cards: int, is_meld: Callable[[Meld], bool]) -> list[Meld]:
    found: list[Meld] = []
    latest: list[Meld] = []
    for size in range(2, cards + 1):
        grown = {meld | {card} for meld in latest for card in range(cards) if card not in meld}
        tried = map(frozenset, combinations(range(cards), size)) if size <= _LARGEST_START else grown
        latest = sorted(filter(is_meld, tried), key=sorted)[:_MOST_MELDS]
        found += latest
    return found[::-1]


def _best_cover(melds: list[Meld], worth: list[int]) -> tuple[Meld, ...]:
    """The melds that leave the fewest cards over, and then those with the lowest numbers on them."""
    steps = count()

    @cache
    def best(left: Meld) -> tuple[Meld, ...]:
        fitting = [meld for meld in melds if meld <= left]
        if not fitting or next(steps) > _MOST_STEPS:
            return ()
        first = min(map(min, fitting))
        ways = [(meld, *best(left - meld)) for meld in fitting if first in meld] + [best(left - {first})]
        return max(ways, key=lambda way: (sum(map(len, way)), sum(worth[at] for m in way for at in m), -len(way)))

    return best(frozenset(range(len(worth))))
