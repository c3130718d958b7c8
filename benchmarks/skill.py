"""How well `search` plays, and the CPU time that it takes over a move.

    python benchmarks/skill.py [--games 200] [--bot search] [--only hearts] [--against hinted]

One seat has the bot and the others have its rival. Each game is one round, with its own seed; the bot's seat goes
round the table. The baseline is the hinted bot in that seat, on the same deals.
"""

import argparse
import statistics
import time
from math import sqrt

import cardrules
from cardrules.bots import make_bot

TABLES = {"uno": 2, "hearts": 4}
Z = 1.96  # 95 % intervals


class Timed:
    """Times only the moves in which there was a choice."""

    def __init__(self, bot):
        self.bot, self.seconds = bot, []

    def choose(self, seat):
        start = time.process_time()
        move = self.bot.choose(seat)
        if len(seat.moves) + (not seat.must_move) > 1:
            self.seconds.append(time.process_time() - start)
        return move


def play(rules, players, bot, rival, seeds):
    """The bot's share of each win, and its score."""
    wins, scores = [], []
    for seed in seeds:
        game, seat = rules.new_game(players=players, seed=seed), seed % players
        cardrules.run(game, [bot if each == seat else rival for each in range(players)])
        wins.append((seat in game.winners) / max(1, len(game.winners)))
        scores.append(game.scores[seat])
    return wins, scores


def wilson(wins):
    count, rate = len(wins), statistics.fmean(wins)
    middle = rate + Z * Z / (2 * count)
    reach = Z * sqrt(rate * (1 - rate) / count + Z * Z / (4 * count * count))
    low, high = ((middle + sign * reach) / (1 + Z * Z / count) for sign in (-1, 1))
    return f"{100 * rate:.1f} % ({100 * low:.1f} to {100 * high:.1f})"


def mean(values):
    return f"{statistics.fmean(values):.2f} ± {Z * statistics.stdev(values) / sqrt(len(values)):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--bot", default="search")
    parser.add_argument("--only", choices=TABLES)
    parser.add_argument("--against", choices=["random", "hinted"])
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.games)
    print("| Game | Bot | Against | Games | Wins | Points | CPU seconds a choice: mean, longest |")
    for name in [asked.only] if asked.only else TABLES:
        rules = cardrules.load(name, options={"target": 0})
        for rival in [asked.against] if asked.against else ["random", "hinted"]:
            for kind in dict.fromkeys([asked.bot, "hinted"]):
                bot = Timed(make_bot(kind, rules, plug_ins=True))
                wins, scores = play(rules, TABLES[name], bot, rival, seeds)
                cost = f"{statistics.fmean(bot.seconds):.3f}, {max(bot.seconds):.3f}"
                print(
                    f"| {name} | {kind} | {rival} | {len(wins)} | {wilson(wins)} | {mean(scores)} | {cost} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
