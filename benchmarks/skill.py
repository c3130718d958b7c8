"""How well a bot plays, and the CPU time that it takes over a move.

One seat has the bot and the others have its rival. Each game is one round, with its own seed; the bot's seat goes
round the table. The baseline is the rival itself in that seat, on the same deals. Budgets are counts, so a busy
machine changes only the times.
"""

import statistics
import time
from collections.abc import Sequence
from math import sqrt
from operator import sub
from typing import Any

import click

import cardrules
from cardrules.bots import make_bots

ONE_ROUND = {"uno": (2, {"target": 0}), "hearts": (4, {"target": 0}), "gin-rummy": (2, {"target": 0})}
Z = 1.96  # 95 % intervals


class Timed:
    """Times only the moves in which there was a choice."""

    def __init__(self, bot: Any) -> None:
        self.bot, self.seconds = bot, list[float]()

    def choose(self, seat: cardrules.Seat) -> Any:
        start = time.process_time()
        move = self.bot.choose(seat)
        if not seat.is_forced:
            self.seconds.append(time.process_time() - start)
        return move


def play(rules: cardrules.Rules, players: int, bot: Any, rival: str, seeds: range) -> tuple[list[float], list[int]]:
    """The bot's side's share of each win, and its score."""
    wins, scores = [], []
    for seed in seeds:
        game, seat = rules.new_game(players=players, seed=seed), seed % players
        cardrules.run(game, [bot if each == seat else rival for each in range(players)])
        side = next((team for team in game.teams if seat in team), [seat])
        wins.append(len(set(side) & set(game.winners)) / max(1, len(game.winners)))
        scores.append(game.scores[seat])
    return wins, scores


def wilson(wins: Sequence[float]) -> str:
    count, rate = len(wins), statistics.fmean(wins)
    middle = rate + Z * Z / (2 * count)
    reach = Z * sqrt(rate * (1 - rate) / count + Z * Z / (4 * count * count))
    low, high = ((middle + sign * reach) / (1 + Z * Z / count) for sign in (-1, 1))
    return f"{100 * rate:.1f} % ({100 * low:.1f} to {100 * high:.1f})"


def mean(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.2f} ± {Z * statistics.stdev(values) / sqrt(len(values)):.2f}"


@click.command(help=__doc__)
@click.option("--games", default=200, type=click.IntRange(2), show_default=True)
@click.option("--first-seed", default=1, show_default=True)
@click.option("--bot", "kind", default="search", show_default=True)
@click.option("--only", "names", multiple=True, help="A game; any but Uno, Hearts and Gin Rummy is played whole.")
@click.option("--against", "rivals", multiple=True, default=["learned", "hinted"], show_default=True)
def main(games: int, first_seed: int, kind: str, names: Sequence[str], rivals: Sequence[str]) -> None:
    seeds = range(first_seed, first_seed + games)
    print("| Game | Bot | Against | Games | Wins | Points | CPU seconds a choice: mean, longest |")
    for name in names or ONE_ROUND:
        players, options = ONE_ROUND.get(name, (0, {}))
        rules = cardrules.load(name, options=options)
        players = players or rules.model.usual_players
        cardrules.run(rules.new_game(players, seed=0), kind, max_moves=2)  # learns and compiles
        for rival in rivals:
            results = []
            for each in (kind, rival):
                bot = Timed(make_bots(each, rules, players, plug_ins=True)[0])
                results.append(play(rules, players, bot, rival, seeds))
                (wins, scores), cost = results[-1], f"{statistics.fmean(bot.seconds):.3f}, {max(bot.seconds):.3f}"
                print(f"| {name} | {each} | {rival} | {games} | {wilson(wins)} | {mean(scores)} | {cost} |", flush=True)
            more_wins, more_points = ([*map(sub, *pair)] for pair in zip(*results, strict=True))
            print(
                f"Deal for deal, {kind} wins {mean([100 * each for each in more_wins])} games in 100 more,",
                f"and scores {mean(more_points)} more.",
            )


if __name__ == "__main__":
    main()
