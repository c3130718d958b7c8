"""Moving, turning and shuffling cards. A zone is its slot. A function that moves cards says whether any moved."""

from collections.abc import Sequence
from typing import Any

from .entries import BURIED, CUT, FACE_UP, FLIP, FROM_TOP, INSIDE, LAPSE, SHOW, SHUFFLE, TRANSFER, UNDER
from .faults import BULK, CANNOT_RIG, CARD_NOT_THERE, NOTHING_TO_CUT, charge
from .host import drawn_by, noise, trap
from .lists import backwards, distinct
from .sight import audience as audience_of
from .sight import seers_of_card
from .state import (
    BLANK,
    FACING,
    IDS,
    LOG,
    MARKS,
    PLAYERS,
    RIGGED,
    RULES,
    SEED,
    SEERS,
    SHUFFLES,
    STOP,
    ZONES,
    State,
)

UNCOUNTED = -(1 << 40)  # the worth of a card that does not count in a cut


def locate(s: State, card: int, zones: Sequence[int], site: int) -> int:
    """The first of the zones that holds the card, or 0."""
    work = 0
    for zone in zones:
        if card in s[zone]:
            charge(s, work // BULK, site)
            return zone
        work += 4 + len(s[zone])
    charge(s, work // BULK, site)
    return 0


def onward(s: State, card: int, site: int) -> Sequence[int]:
    cards: list[int] = s[locate(s, card, s[RULES][ZONES], site)]
    return cards[cards.index(card) :] if cards else ()


def _note(s: State, source: int, target: int, cards: Sequence[int], how: int, site: int) -> None:
    facing = s[FACING]
    were_up: Sequence[int] = ()
    if facing:
        were_up = [card for card in cards if s[facing + card]]
        for card in cards:
            s[facing + card] = (how & FACE_UP) > 0
    s[LOG] = (s[LOG], TRANSFER, site, source, target, cards, how, s[SEERS], were_up)


def _lay(s: State, source: int, target: int, cards: Sequence[int], how: int, site: int) -> None:
    if how & UNDER:
        s[target] = [*cards, *s[target]]
    else:
        s[target].extend(cards)
    _note(s, source, target, cards, how, site)


def take(s: State, source: int, target: int, count: int, how: int, refill: Any, site: int) -> bool:
    """Cards from the top, one at a time. An empty source gets its `runs out` moment; what is still lacking lapses."""
    if count == 1 and s[source] and not (how or s[FACING]):
        card = s[source].pop()
        s[target].append(card)
        s[LOG] = (s[LOG], TRANSFER, site, source, target, (card,), FROM_TOP, s[SEERS], ())
        return True
    found = 0
    while found < count:
        if refill and not s[source]:
            refill(s, source)
            if s[STOP]:
                return False
        cards = backwards(s[source][found - count :])
        if not cards:
            s[LOG] = (s[LOG], LAPSE, site, source, count, found)
            break
        s[source] = s[source][: -len(cards)]
        _lay(s, source, target, cards, how | FROM_TOP, site)
        found += len(cards)
        if source == target:
            break
    return found > 0


def move_all(s: State, sources: Sequence[int], target: int, how: int, site: int) -> bool:
    last = 0
    for source in reversed(sources):
        if s[source] and source != target:
            last = source
            break
    is_plain = not (how or s[FACING])
    for source in backwards(sources) if how & UNDER else sources:
        cards = s[source]
        if cards and source != target:
            s[source] = []
            if is_plain:
                s[target].extend(cards)
                s[LOG] = (s[LOG], TRANSFER, site, source, target, cards, 0 if source == last else BURIED, s[SEERS], ())
            else:
                _lay(s, source, target, cards, how if source == last else how | BURIED, site)
    return last > 0


def move_cards(s: State, cards: Sequence[int], likely: int, only_there: bool, target: int, how: int, site: int) -> bool:
    """The cards keep their order. They are looked for in `likely` first and, unless `only_there`, then everywhere."""
    charge(s, len(cards) * (4 + len(s[likely]) // BULK), site)
    runs: list[Any] = []
    for card in distinct(cards):
        if card:
            source = likely if card in s[likely] else 0 if only_there else locate(s, card, s[RULES][ZONES], site)
            if not source:
                trap(CARD_NOT_THERE, site)
            s[source].remove(card)
            if runs and runs[-1][0] == source:
                runs[-1][1].append(card)
            else:
                runs.append((source, [card]))
    for place in range(len(runs)):
        source, run = runs[-1 - place] if how & UNDER else runs[place]
        _lay(s, source, target, run, how if place == len(runs) - 1 else how | BURIED, site)
    return len(runs) > 0


def insert(s: State, cards: Sequence[int], likely: int, target: int, depth: int, site: int) -> bool:
    """So that `depth` cards lie above them, or all if there are fewer."""
    charge(s, len(cards) * len(s[target]) // BULK, site)
    others = [card for card in s[target] if card not in cards]
    at = len(others) - max(0, min(depth, len(others)))
    moved = move_cards(s, cards, likely, False, target, INSIDE | (BURIED if at < len(others) else 0), site)
    s[target] = [*others[:at], *s[target][len(others) :], *others[at:]]
    return moved


def exchange(s: State, sources: Sequence[int], targets: Sequence[int], site: int) -> list[int]:
    """Each source's cards replace its target's, all at once. Gives the targets that got cards."""
    filled = []
    for at, cards in enumerate([s[source] for source in sources]):
        if sources[at] != targets[at]:
            s[targets[at]] = cards
            if cards:
                _note(s, sources[at], targets[at], cards.copy(), 0, site)
                filled.append(targets[at])
    return filled


def turn_cards(s: State, cards: Sequence[int], face_up: bool, site: int) -> None:
    for card in cards:
        if card and s[FACING] and s[s[FACING] + card] != face_up:
            zone = locate(s, card, s[RULES][ZONES], site)
            if not zone:
                trap(CARD_NOT_THERE, site)
            s[s[FACING] + card] = face_up
            s[LOG] = (s[LOG], FLIP, site, zone, s[zone].index(card), card, face_up)


def show(s: State, cards: Sequence[int], audience: int, likely: int, site: int) -> None:
    """The log says where they lie only if all are in the zone that the rule took them from."""
    charge(s, len(cards) // 2, site)
    shown = [card for card in cards if card]
    for card in shown:
        if card not in s[likely]:
            likely = 0
    s[LOG] = (s[LOG], SHOW, site, audience, shown, likely if shown else 0)


def seers_of(s: State, card: int, site: int) -> int:
    zone = locate(s, card, s[RULES][ZONES], site)
    return seers_of_card(s, zone, s[zone].index(card)) if zone else 0


def show_unseen(s: State, cards: Sequence[int], seat: int, from_zones: bool, site: int) -> None:
    """Shows a chooser those of the options that they do not see."""
    unseen = [card for card in distinct(cards) if seat >= 0 and not seers_of(s, card, site) & 1 << seat]
    if unseen:
        likely = locate(s, unseen[0], s[RULES][ZONES], site) if from_zones else 0
        show(s, unseen, audience_of((seat,), s[RULES][PLAYERS]), likely, site)


def shuffle(s: State, zone: int, site: int) -> None:
    """Saved games depend on every detail. It turns the cards face down and wipes their marks."""
    rules = s[RULES]
    charge(s, 3 * len(s[zone]), site)
    cards = drawn_by(s[zone], noise(s[SEED], s[SHUFFLES], len(s[zone])))
    s[zone] = cards
    s[SHUFFLES] += 1
    if s[RIGGED]:
        cards.extend([_pull(cards, kind, rules[IDS], site) for kind in s[RIGGED][0]])
        s[RIGGED] = s[RIGGED][1:]
    for first in (s[FACING], *rules[MARKS]):
        for card in cards if first else ():
            s[first + card] = rules[BLANK][first + card]
    s[LOG] = (s[LOG], SHUFFLE, site, zone, cards.copy())


def _pull(cards: list[int], kind: int, ids: Sequence[int], site: int) -> int:
    for at, card in enumerate(cards):
        if ids[card] == kind:
            return cards.pop(at)
    trap(CANNOT_RIG, site)


def cut(s: State, zone: int, worths: Sequence[int], site: int) -> int:
    """Everyone turns up cards until one counts. The highest wins, ties go again, and all are shuffled back.

    `worths` is for the zone's cards as they lie now.
    """
    if not worths or max(worths) == UNCOUNTED:
        trap(NOTHING_TO_CUT, site)
    by_card = [0] * len(s[RULES][IDS])
    for at, card in enumerate(s[zone]):
        by_card[card] = worths[at]
    rivals, unseen = [*range(s[RULES][PLAYERS])], s[zone].copy()
    while len(rivals) > 1:
        found = []
        for seat in rivals:
            turned: list[int] = []
            while not turned or by_card[turned[-1]] == UNCOUNTED:
                if not unseen:
                    charge(s, 17 * len(s[zone]), site)
                    shuffle(s, zone, site)
                    unseen = s[zone].copy()
                turned.append(unseen.pop())
            found.append(by_card[turned[-1]])
            s[LOG] = (s[LOG], CUT, site, seat, turned)
        rivals = [rivals[at] for at in range(len(rivals)) if found[at] == max(found)]
    shuffle(s, zone, site)
    winner: int = rivals[0]
    return winner
