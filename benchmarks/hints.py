"""How the default bot does against `random`, and the CPU time of its slowest move. For docs/games.md.

One seat has `hinted` and the others `random`, with the default options. The seat goes round the table, and a shared
win is split between the sides. Where all play together, every seat has the bot, and `random` plays the same deals.
"""

import statistics
import time
from itertools import pairwise

import click
from skill import wilson

import cardrules

TIMED_GAMES = 5


def share_of_win(game: cardrules.Game, seat: int) -> float:
    side = next((team for team in game.teams if seat in team), [seat])
    return len(side) / max(len(side), len(game.winners)) if seat in game.winners else 0


def results(rules: cardrules.Rules, players: int | None, kind: str, games: int, everywhere: bool) -> str:
    wins, scores = [], []
    for seed in range(1, games + 1):
        game = rules.new_game(players, seed)
        seat = seed % game.players
        cardrules.run(game, [kind if everywhere or each == seat else "random" for each in range(game.players)])
        wins.append(share_of_win(game, seat))
        scores.append(game.scores[seat])
    return f"{kind} wins {wilson(wins)}, mean score {statistics.fmean(scores):.1f}"


def slowest_move(rules: cardrules.Rules, seed: int) -> float:
    """Choosing and making it, at the fullest table. The quicker of two plays counts, as rules compile on first use."""

    def timed() -> list[float]:
        game = rules.new_game(rules.max_players, seed)
        clock = [time.process_time()]
        cardrules.run(game, on_move=lambda *_: clock.append(time.process_time()))
        return [later - earlier for earlier, later in pairwise(clock)]

    return max(map(min, timed(), timed()))


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True)
@click.option("--games", default=200, type=click.IntRange(1), show_default=True)
@click.option("--players", type=int, help="The game's usual number if left out.")
def main(names: tuple[str, ...], games: int, players: int | None) -> None:
    for name in names:
        rules = cardrules.load(name)
        first = rules.new_game(players, 1)
        together = first.players == 1 or len(first.teams) == 1
        rows = [results(rules, players, kind, games, together) for kind in ["hinted", "random"][: 1 + together]]
        slowest = max(slowest_move(rules, seed) for seed in range(TIMED_GAMES))
        print(f"{name}, {first.players} players, {games} games: {'; '.join(rows)}; slowest {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    main()
