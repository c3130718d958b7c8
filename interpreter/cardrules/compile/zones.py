"""Moving and shuffling cards. Zones are named by their slots; each function says whether any card moved."""

import struct
from collections.abc import Callable, Sequence
from hashlib import shake_128
from operator import mod

from cardrules_dsl.tree import NOBODY

from .runtime import Fault, spend
from .state import CUT, FIRST_ZONE, LOG, RIGGED, SEED, SHUFFLE, SHUFFLES, TRANSFER, State

Refill = Callable[[State, int], None] | None


def owner(s: State, card: int, owned: Sequence[tuple[int, int]]) -> int:
    for slot, seat in owned:
        if card in s[slot]:
            return seat
    return NOBODY


def _locate(s: State, card: int) -> int:
    """The slot of the zone that holds the card, or 0."""
    for slot in range(s[FIRST_ZONE], len(s)):
        if card in s[slot]:
            return slot
    return 0


def _lay(s: State, source: int, target: int, cards: list[int], under: bool) -> None:
    if under:
        s[target][:0] = cards
    else:
        s[target] += cards
    s[LOG] = (s[LOG], TRANSFER, source, target, cards, under)


def take(s: State, source: int, target: int, count: int, under: bool, refill: Refill, seat: int) -> bool:
    """Cards from the top, one at a time. An empty source gets its `runs out` moment; what is still lacking lapses."""
    if count == 1 and s[source] and not under:
        s[target].append(card := s[source].pop())
        s[LOG] = (s[LOG], TRANSFER, source, target, (card,), False)
        return True
    moved = False
    while count > 0:
        if refill and not s[source]:
            refill(s, seat)
        cards = s[source][: -count - 1 : -1]
        if not cards:
            break
        del s[source][-count:]
        _lay(s, source, target, cards, under)
        moved = True
        count = 0 if source == target else count - len(cards)
    return moved


def move_all(s: State, sources: Sequence[int], target: int, under: bool) -> bool:
    before = log = s[LOG]
    for source in reversed(sources) if under else sources:
        if (cards := s[source]) and source != target:
            s[source] = []
            s[target] = cards + s[target] if under else s[target] + cards
            log = (log, TRANSFER, source, target, cards, under)
    s[LOG] = log
    return log is not before


def move_cards(s: State, cards: Sequence[int], likely: int, target: int, under: bool, strict: bool) -> bool:
    """The cards keep their order. They are looked for in `likely` first and, unless `strict`, then everywhere."""
    runs: list[tuple[int, list[int]]] = []
    for card in dict.fromkeys(spend(s, cards, 4 + len(s[likely]) // 8 if likely else 4)):
        if not card:
            continue
        source = likely if likely and card in s[likely] else 0 if strict else _search(s, card)
        if not source:
            raise Fault("card-not-there", "The card to be moved is not there.")
        s[source].remove(card)
        if runs and runs[-1][0] == source:
            runs[-1][1].append(card)
        else:
            runs.append((source, [card]))
    for source, run in reversed(runs) if under else runs:
        _lay(s, source, target, run, under)
    return bool(runs)


def _search(s: State, card: int) -> int:
    slot = _locate(s, card)
    spend(s, s, 1)
    spend(s, s[slot] if slot else (), 1)
    return slot


def exchange(s: State, sources: Sequence[int], targets: Sequence[int]) -> list[int]:
    """Each source's cards replace its target's, all at once. Gives the targets that got cards."""
    moves = [(source, target, s[source]) for source, target in zip(sources, targets, strict=True) if source != target]
    for source, target, cards in moves:
        s[target] = cards
        if cards:
            s[LOG] = (s[LOG], TRANSFER, source, target, cards[:], False)
    return [target for _, target, cards in moves if cards]


def even_shares(count: int, players: int) -> list[int]:
    return [count // players + (seat < count % players) for seat in range(players)]


def shuffle(s: State, slot: int, ids: Sequence[int]) -> None:
    """Each number from the seed and the count of shuffles picks one of the cards left. Saves depend on every detail."""
    count = len(s[slot])
    numbers = struct.unpack(f"<{count}I", shake_128(b"%s/%d" % (s[SEED], s[SHUFFLES])).digest(4 * count))
    cards = s[slot] = [*map(s[slot].pop, map(mod, numbers, range(count, 0, -1)))]
    s[SHUFFLES] += 1
    if s[RIGGED]:
        wanted, s[RIGGED] = s[RIGGED][0], s[RIGGED][1:]
        cards += [pull(cards, kind, ids) for kind in wanted]
    s[LOG] = (s[LOG], SHUFFLE, slot)


def pull(cards: list[int], kind: int, ids: Sequence[int]) -> int:
    for at, card in enumerate(cards):
        if ids[card] == kind:
            return cards.pop(at)
    raise Fault("card-not-there", "A card that this shuffle should leave on top is not in the zone.")


def cut(s: State, slot: int, ids: Sequence[int], players: int, worth: Callable[[int], int | None]) -> int:
    """Everyone turns up cards until one has a worth. The highest wins, ties go again, and all are shuffled back."""
    if all(worth(card) is None for card in s[slot]):
        raise Fault("card-not-there", "There is no card here that counts in the cut.")
    rivals, unseen = list(range(players)), s[slot][:]
    while len(rivals) > 1:
        worths = []
        for seat in rivals:
            turned: list[int] = []
            while not turned or (found := worth(turned[-1])) is None:
                if not unseen:
                    shuffle(s, slot, ids)
                    unseen = list(spend(s, s[slot], 20))
                turned.append(unseen.pop())
            worths.append(found or 0)
            s[LOG] = (s[LOG], CUT, seat, turned)
        rivals = [seat for seat, each in zip(rivals, worths, strict=True) if each == max(worths)]
    shuffle(s, slot, ids)
    return rivals[0]
