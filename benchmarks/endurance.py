"""Plays bot games of each bundled game, spread over every player count. Fails on an error or a game that goes on."""

from collections.abc import Iterator
from statistics import median

import click

import cardrules
from cardrules.engine.rules import RULESETS

GAMES = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)


def game_lengths(name: str, games: int, bots: str = "hinted") -> Iterator[int]:
    """The moves made in each game. Game number n has seed n, and the player counts take turns."""
    rules = cardrules.load(name)
    counts = range(rules.min_players, rules.max_players + 1)
    for seed in range(games):
        game = rules.new_game(counts[seed % len(counts)], seed)
        which = f"{name} with {game.players} {bots} bots and seed {seed}"
        try:
            moves = cardrules.run(game, bots)
        except cardrules.RuleError as error:
            raise click.ClickException(f"{which}:\n{error}") from None
        may_all_lose = rules.min_players == 1 or len(game.teams) == 1  # to the house, or to the cards
        if not (game.winners or (game.over and may_all_lose)):
            raise click.ClickException(f"{which} has no winner after {moves:,} moves.")
        yield moves


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--games", default=1000, type=click.IntRange(1), show_default=True, help="Of each.")
@click.option("--bots", default="hinted", show_default=True, help="The kind of bot in every seat.")
def main(names: tuple[str, ...], games: int, bots: str) -> None:
    for name in names or GAMES:
        try:
            lengths = list(game_lengths(name, games, bots))
        except cardrules.CardRulesError as error:
            raise click.ClickException(str(error)) from None
        summary = f"median {median(lengths):,.0f} moves, longest {max(lengths):,}"
        print(f"{name}: all {len(lengths):,} games ended; {summary}", flush=True)


if __name__ == "__main__":
    main()
