"""Ranks all 2,598,960 poker hands by `strength` in the rule file of Hold'em, and compares with the known counts."""

import time
from collections import Counter
from math import comb
from pathlib import Path
from typing import Any, Final

import click

import cardrules
from cardrules.engine.machines import machine_for
from cardrules.runtime.flow import new_state, standing
from cardrules.runtime.host import heap_mark, heap_release

RULES = Path(__file__).with_name("poker-hands.yaml")
KNOWN = {  # From low to high: how many hands there are, and how many different strengths.
    "high card": (1_302_540, 1277),
    "one pair": (1_098_240, 2860),
    "two pair": (123_552, 858),
    "three of a kind": (54_912, 858),
    "straight": (10_200, 10),
    "flush": (5108, 1277),
    "full house": (3744, 156),
    "four of a kind": (624, 156),
    "straight flush": (40, 10),
}
KIND_UNIT = 15**5
CARDS: Final = 52


def rank_hands(rules: Any, board: int, deck: list[int], first: int, second: int, strengths: list[int]) -> int:
    """Portable. Fills in the strength of each hand whose two lowest cards are these."""
    s = new_state(rules, [48])
    at = 0
    for third in range(second + 1, CARDS):
        for fourth in range(third + 1, CARDS):
            for fifth in range(fourth + 1, CARDS):
                mark = heap_mark()
                s[board] = [deck[first], deck[second], deck[third], deck[fourth], deck[fifth]]
                strengths[at] = standing(s, 0)
                at += 1
                s[board] = 0
                heap_release(mark)
    return at


def count_strengths(lowest_cards: range) -> Counter[int]:
    """Of all hands whose lowest card is at one of these places in the deck."""
    program = cardrules.load(RULES).program(2)
    machine, board = machine_for(program, "native", [rank_hands]), program.layout.first["board"]
    deck = [card for card, name in enumerate(program.deck.ids) if name]
    counts: Counter[int] = Counter()
    for first in lowest_cards:
        for second in range(first + 1, CARDS - 3):
            strengths = [0] * comb(CARDS - second - 1, 3)
            machine.call(rank_hands, board, deck, first, second, strengths)
            counts.update(strengths)
    return counts


def by_kind(counts: Counter[int]) -> dict[str, tuple[int, int]]:
    found = {}
    for place, kind in enumerate(KNOWN, 1):
        hands = [count for strength, count in counts.items() if strength // KIND_UNIT == place]
        found[kind] = (sum(hands), len(hands))
    return found


@click.command(help=__doc__)
def main() -> None:
    started = time.process_time()
    counts = count_strengths(range(CARDS))
    found = by_kind(counts)
    print(f"{'':16}{'hands':>10}{'known':>11}{'strengths':>11}{'known':>7}")
    for kind, (hands, strengths) in found.items():
        print(f"{kind:16}{hands:10,}{KNOWN[kind][0]:11,}{strengths:11,}{KNOWN[kind][1]:7,}")
    print(f"{counts.total():,} hands, {len(counts):,} strengths, in {time.process_time() - started:.1f} s of CPU.")
    if found != KNOWN:
        raise click.ClickException("These are not the known counts.")


if __name__ == "__main__":
    main()
