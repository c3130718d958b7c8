"""`learned`, taught with the hints removed, against `hinted` and `random`. For docs/bots.md.

By default it takes every bundled game that has hints and rivals, with the usual players and options. One side has the
bot, and that side goes round the table. Games are whole, a shared win is split, and nobody wins one that is cut off.
It learns afresh, on one core, and nothing but the seconds depends on the machine.
"""

import time
from math import sqrt

import click
from skill import Z

import cardrules
from cardrules.bots.learning import FULL, Learned
from cardrules.bots.learning import practice as p
from cardrules.bots.learning.training import Training
from cardrules.bots.outcome import WHOLE
from cardrules.engine.machines import machine_for
from cardrules.engine.rules import RULESETS
from cardrules.lower.readings import readings
from cardrules.runtime.bots import HINTED, RANDOM
from cardrules.runtime.features import ADVISED
from cardrules.runtime.host import Lasting
from cardrules.runtime.state import BLANK, LEADERS

MOST_MOVES = 10_000
MOST_WORK = 1_500_000_000  # against one rival; about as many nanoseconds
LESSON = (1, 1, MOST_MOVES, MOST_MOVES, False, 0, 0, 0, 0, 0)  # whole games, with a seed that it did not practise on


def against(rules: cardrules.Rules, learned: Learned, rival: int, games: int) -> tuple[float, float, int]:
    """Its share of the wins, the reach of a 95 % interval, and the games played."""
    players, decks = learned.players, rules.decks
    seatings = [[*decks[at:], *decks[:at]] for at in range(len(decks))] or [[]]
    tally = [0] * (p.SPENT + len(readings(rules.model)))
    while tally[p.COUNT] < games and tally[p.WORK] < MOST_WORK:
        for seating in seatings:
            program = rules.program(players, decks=(seating * players)[:players])
            plan, weights = learned.brain(program)
            deaf = Lasting((*plan[:ADVISED], 0, *plan[ADVISED + 1 :]))  # the hints are only for its rivals
            tally[p.END] += 25 * players
            machine_for(program, "native", [p.face]).call(p.face, tally, LESSON, deaf, weights, rival)
    count = tally[p.COUNT]
    share = tally[p.SUM] / count / WHOLE
    return share, Z * sqrt(max(0, tally[p.SQUARES] / count / WHOLE**2 - share**2) / count), count


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--games", default=2000, type=click.IntRange(1), show_default=True, help="Fewer where they are long.")
@click.option("--effort", default=FULL, type=click.IntRange(1), show_default=True)
def main(names: tuple[str, ...], games: int, effort: int) -> None:
    print("| Game | Players | CPU seconds | Even share | Against `hinted` | Games | Against `random` |")
    for name in names or sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem):
        rules, bare = cardrules.load(name), cardrules.load(name)
        players = rules.model.usual_players
        sides = len(set(rules.program(players).rules[BLANK][LEADERS][:-1]))
        if sides == 1 or not rules.model.hints:
            continue
        bare.model.hints = []
        start = time.process_time()
        learned = Training(bare, players, effort, 1, 0, None).run(lambda _: None)
        seconds = time.process_time() - start
        if learned.against_random is None:  # all win together
            continue
        (share, reach, count), random = against(rules, learned, HINTED, games), against(rules, learned, RANDOM, 400)
        figures = f"{100 * share:.1f} ± {100 * reach:.1f} | {count:,} | {100 * random[0]:.0f} ± {100 * random[1]:.0f}"
        print(f"| {name} | {players} | {seconds:.0f} | {100 / sides:.0f} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
