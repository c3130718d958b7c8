"""`cardrules play`, `resume` and `replay`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from . import options

if TYPE_CHECKING:
    from ..engine.game import Game
    from ..terminal.client import Seats


def _slowness(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    from ..terminal.saves import SLOWNESS

    if value is not None and not SLOWNESS[0] <= value <= SLOWNESS[1]:
        raise click.BadParameter(f"give a number from {SLOWNESS[0]:g} to {SLOWNESS[1]:g}.")
    return value


_saved_file = click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
_plain = click.option("--plain", is_flag=True, help="Play line by line, with no clock. For screen readers.")
_trace = click.option("--trace", is_flag=True, help="Show each rule that fires, and where it is. Gives secrets away.")
_slow = click.option(
    "--slow",
    type=float,
    metavar="TIMES",
    callback=_slowness,
    help="Stretch the bots' times and every race: 2 gives a child twice as long, and 0.5 is twice as quick.",
)


@click.command()
@click.argument("reference", metavar="RULES", required=False)
@options.players
@click.option("--humans", type=click.IntRange(min=0), default=1, metavar="N", help="How many people; 0 watches bots.")
@click.option("--names", metavar="NAME[,NAME...]", help="Names by seat. People take the first seats.")
@click.option(
    "--decks", metavar="DECK[,DECK...]", help="Decks by seat, in a game that has them. Without it, people are asked."
)
@options.bots
@_slow
@options.overlays
@options.settings
@options.seed
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Save the game in this new file.")
@click.option("--scenario", metavar="FILE[#NAME]", help="Start from a scenario's position. RULES may be left out.")
@options.language
@_plain
@_trace
def play(
    reference: str | None,
    players: int | None,
    humans: int,
    names: str | None,
    decks: str | None,
    bots: list[str],
    slow: float | None,
    overlays: list[str],
    settings: dict[str, str],
    seed: int | None,
    save: Path | None,
    scenario: str | None,
    language: str | None,
    plain: bool,
    trace: bool,
) -> None:
    """Play a game against bots, or with friends at one keyboard.

    The game is saved after every move. Press ? at the table for the keys.
    """
    from ..engine.rules import load
    from ..table.storage import check_unused, fresh_path

    if save:
        check_unused(save)
    if scenario:
        from ..author.scenarios import start_scenario

        if players is not None or names or decks:
            raise click.UsageError("A scenario sets its own players: leave out --players, --names and --decks.")
        path, _, name = (scenario, "", "") if os.path.exists(scenario) else scenario.partition("#")
        game = start_scenario(path, name or None, overlays, settings, reference, seed, trace)
    elif reference is None:
        raise click.UsageError("Name a game, as in: cardrules play RULES. To see the games: cardrules list")
    else:
        rules = load(reference, settings, overlays)
        named, taken = names.split(",") if names else [], [deck.strip() or None for deck in (decks or "").split(",")]
        if players is None:
            players = max(rules.model.usual_players, humans, len(named), len(taken))
        game = rules.start(players, seed, named, traced=trace, decks=taken + [None] * (players - len(taken)))
        if rules.decks[1:] and not decks and 0 < humans <= players and sys.stdin and sys.stdin.isatty():
            from ..terminal.describe import Describer
            from ..terminal.plain import ask_for_decks

            taken = ask_for_decks(Describer(rules, language), game.names[:humans]) + [None] * (players - humans)
            game = rules.start(players, game.seed, named, traced=trace, decks=taken)
    if humans > game.players:
        raise click.UsageError(f"There are {game.players} seats, which is too few for {humans} people.")
    table = {"seats": _seated(game, [*range(humans)], bots), "slowness": slow or 1.0, "language": language}
    _sit_down(game, table, save or fresh_path(game), plain, trace, resumed=False)


@click.command()
@_saved_file
@options.bots
@_slow
@options.language
@_plain
@_trace
@click.pass_context
def resume(
    context: click.Context,
    file: Path | None,
    bots: list[str],
    slow: float | None,
    language: str | None,
    plain: bool,
    trace: bool,
) -> None:
    """Go on with a saved game: the last one, unless FILE names another."""
    from ..terminal.saves import check_built_in, open_save, saved_game, saved_language, saved_seats, saved_slowness

    path = saved_game(file)
    game, table = open_save(path, trace, language)
    seats = saved_seats(game, table, path)
    if context.get_parameter_source("bots") == ParameterSource.DEFAULT:
        check_built_in(seats)
    else:
        seats = _seated(game, [seat for seat, kind in enumerate(seats) if kind is None], bots)
    language, slow = language or saved_language(game, table), slow or saved_slowness(table)
    table |= {"seats": seats, "slowness": slow, "language": language}
    _sit_down(game, table, path, plain or game.over, trace, resumed=True)


@click.command()
@_saved_file
@options.language
@_trace
def replay(file: Path | None, language: str | None, trace: bool) -> None:
    """Show a saved game move by move: the last one, here or in the browser, unless FILE names another."""
    from ..terminal.describe import Describer, echo
    from ..terminal.replay import retell
    from ..terminal.saves import open_save, saved_game, saved_language, saved_seats

    path = saved_game(file, browsers_too=True)
    game, table = open_save(path, trace, language)
    people = [seat for seat, kind in enumerate(saved_seats(game, table, path)) if kind is None]
    describer = Describer(game.rules, language or saved_language(game, table))
    echo(retell(describer, game, people[0] if len(people) == 1 else None, trace))


def _seated(game: Game, people: list[int], kinds: list[str]) -> Seats:
    from cardrules_dsl.diagnostics import usage_error

    free = [seat for seat in range(game.players) if seat not in people]
    if not kinds or len(kinds) > max(1, len(free)):
        raise usage_error("unknown-bot", f"There are {len(free)} seats for bots, but {len(kinds)} bots were named.")
    chosen = {seat: kinds[min(at, len(kinds) - 1)] for at, seat in enumerate(free)}
    return [chosen.get(seat) for seat in range(game.players)]


def _sit_down(game: Game, table: dict[str, Any], path: Path, plain: bool, traced: bool, resumed: bool) -> None:
    from ..engine.saves import SaveError
    from ..table.storage import start_keeping
    from ..terminal.client import Client
    from ..terminal.console import can_draw
    from ..terminal.leaving import leaving_safely
    from ..terminal.plain import PlainGame

    is_live = not plain and can_draw()
    client = Client(game, table["seats"], table["language"], table["slowness"], is_live, traced)
    try:
        client.sit_down(start_keeping(path, game, table, sync=bool(client.people), may_copy=resumed))
    except SaveError as error:
        raise error if resumed else SaveError(f"{error} Choose another place with --save FILE.") from None
    if (kinds := [*filter(None, table["seats"])]) and sys.stdin and sys.stdin.isatty() and not game.over:
        from ..bots.learning import prepare

        prepare(game.rules, game.players, kinds)
    with leaving_safely(client):
        if is_live:
            from ..terminal.live import play_live

            play_live(client)
        else:
            PlainGame(client).play(resumed)
