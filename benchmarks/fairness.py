"""Measures who wins four-player Yubibu and Yubibu Party, by seat and by way of slapping."""

from collections.abc import Iterator

import click

import cardrules
from cardrules import Bot, Game, Move, Rules, Seat

PLAYERS = 4


class ExactSlapper:
    """Slaps every match and nothing else or, with `matches` false, the very opposite."""

    def __init__(self, matches: bool) -> None:
        self.matches = matches

    def choose(self, seat: Seat) -> Move:
        moves = {move.name: move for move in seat.moves}
        if "slap" not in moves:
            return moves["flip"]
        is_match = (seat.hint(moves["slap"]).chance or 0) > 0.5
        return moves["slap" if is_match == self.matches else "wait"]


def played(rules: Rules, bots: list[Bot | str], seed: int) -> Game:
    game = rules.new_game(PLAYERS, seed)
    cardrules.run(game, bots)
    if not game.over:
        raise click.ClickException(f"The game of {rules.name} with seed {seed} did not end.")
    return game


def share(game: Game, seat: int) -> float:
    """A shared win is split."""
    return (seat in game.winners) / len(game.winners)


def among_equals(rules: Rules, bot: Bot | str, games: int) -> tuple[list[float], float]:
    """The share of wins of each seat, and the share of games in which nobody slapped."""
    wins, quiet = [0.0] * PLAYERS, 0
    for seed in range(games):
        game = played(rules, [bot], seed)
        wins = [won + share(game, seat) for seat, won in enumerate(wins)]
        quiet += all(move.name != "slap" for _, move in game.history)
    return [won / games for won in wins], quiet / games


def odd_one_out(rules: Rules, odd: Bot | str, rest: Bot | str, games: int) -> float:
    """The share of wins of one bot against three others. It takes each seat in turn."""
    won = 0.0
    for seed in range(games):
        bots = [odd if seat == seed % PLAYERS else rest for seat in range(PLAYERS)]
        won += share(played(rules, bots, seed), seed % PLAYERS)
    return won / games


def by_seat(wins: list[float]) -> str:
    return "by seat " + ", ".join(f"{won:.1%}" for won in wins)


def party_figures(games: int) -> Iterator[str]:
    rules = cardrules.load("yubibu-party")
    yield f"four hinted: {by_seat(among_equals(rules, 'hinted', games)[0])}"
    for odd in ("hinted@0.5", "hinted@1.1", "always-slap", "never-slap"):
        yield f"{odd} against three hinted: {odd_one_out(rules, odd, 'hinted', games):.1%}"


def yubibu_figures(games: int) -> Iterator[str]:
    rules, faultless = cardrules.load("yubibu"), ExactSlapper(matches=True)
    wins, quiet = among_equals(rules, faultless, games)
    yield f"four faultless: {by_seat(wins)}; no match in {quiet:.1%} of games"
    yield f"four hinted: {by_seat(among_equals(rules, 'hinted', games)[0])}"
    for name, odd in (("never-slap", "never-slap"), ("only false slaps", ExactSlapper(matches=False))):
        yield f"{name} against three faultless: {odd_one_out(rules, odd, faultless, games):.1%}"


FIGURES = {"yubibu": yubibu_figures, "yubibu-party": party_figures}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(FIGURES)))
@click.option("--games", default=20_000, type=click.IntRange(1), show_default=True, help="For each line.")
def main(names: tuple[str, ...], games: int) -> None:
    for name in names or FIGURES:
        for line in FIGURES[name](games):
            print(f"{name}, {line}", flush=True)


if __name__ == "__main__":
    main()
