"""`cardrules simulate` and `cardrules compare`."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from . import options

_MOST_GAMES = 1_000_000_000
_MOST_JOBS = 1_024
_MOST_MOVES = 1_000_000

_Flag = Callable[[Callable[..., None]], Callable[..., None]]


def _count(flag: str, least: int, most: int, text: str, default: int | None = None) -> Any:
    shown = default is not None
    return click.option(
        flag, type=click.IntRange(least, most), default=default, show_default=shown, metavar="N", help=text
    )


def _names(flag: str, metavar: str, text: str) -> Any:
    def split(_context: object, _option: object, value: str) -> list[str]:
        return [name.strip() for name in value.split(",") if name.strip()]

    return click.option(flag, default="", metavar=metavar, callback=split, help=text)


def _together(*flags: _Flag) -> _Flag:
    return lambda command: reduce(lambda so_far, flag: flag(so_far), reversed(flags), command)


def playing_flags(games_help: str) -> _Flag:
    """Which games are played, and where."""
    return _together(
        _count("--games", 1, _MOST_GAMES, games_help, 1_000),
        options.players,
        options.settings,
        options.overlays,
        _names(
            "--bots",
            "KIND[,KIND...]",
            "learned (the default), learned:EFFORT, hinted, random, search, search:N, always-MOVE, never-MOVE or "
            "FILE.py:CLASS; the last one fills the remaining seats. Add @SECONDS for a reaction time.",
        ),
        _names("--decks", "A,B", "The decks that meet, in every pairing and from every seat; all if left out."),
        options.seed,
        _count("--max-moves", 1, _MOST_MOVES, "Cut a game off after so many moves.", 20_000),
        click.option(
            "--engine",
            type=click.Choice(["native", "python"]),
            help="Both give the same figures. Native is far quicker, and is used where it can be.",
        ),
        _count("--jobs", 1, _MOST_JOBS, "How many processes to use; all cores if left out."),
        click.option(
            "--cluster", metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address."
        ),
    )


REPORT = click.option(
    "--report", type=click.Path(path_type=Path), metavar="FILE.html", help="Write a web page with plots."
)
_playtest_flags = _together(
    playing_flags("How many games to play."),
    REPORT,
    options.as_json,
    click.option(
        "--csv",
        type=click.Path(path_type=Path),
        is_flag=False,
        flag_value="-",
        metavar="[FILE]",
        help="Write one line for each game. With no file, print them instead of the figures.",
    ),
    _count("--stubborn-games", 0, _MOST_GAMES, "Games for each bot that always or never makes a move. 0 skips them."),
    _count("--skill-games", 0, _MOST_GAMES, "Games of search against random; a few with --report. 0 skips them."),
    _count(
        "--card-games", 0, _MOST_GAMES, "Further games that measure the cards; simulate plays enough. 0 skips them."
    ),
)


@click.command()
@options.rules
@_playtest_flags
def simulate(reference: str, overlays: list[str], settings: dict[str, str], players: int | None, **flags: Any) -> None:
    """Play many games between bots, and say what they show.

    Reports who wins, how long games last, how often each rule matters and which card is too strong.
    Ctrl-C stops early and reports the games that were finished.
    """
    from ..playtest.command import Request, playtest
    from ..playtest.variants import read_variant

    variant = read_variant(reference, overlays, settings, players)
    click.get_current_context().exit(playtest([variant], Request(**flags)))


@click.command()
@click.argument("sides", nargs=-1, required=True, metavar="RULES...")
@click.option(
    "--sweep",
    "sweeps",
    multiple=True,
    metavar="NAME=VALUES",
    help="Try each value (2,3,5 or 2..6) of an option, of players, or of a number such as cards.goose.has.cost. "
    "With several, every mix is tried.",
)
@_playtest_flags
def compare(
    sides: list[str],
    sweeps: list[str],
    overlays: list[str],
    settings: dict[str, str],
    players: int | None,
    **flags: Any,
) -> None:
    """Set variants side by side, and say what really differs.

    Write each as GAME+OVERLAY,OPTION=VALUE, with any number of overlays and options; players=N is allowed too.
    Each is compared with the first. The flags hold for all of them.
    """
    from ..playtest.command import Request, playtest
    from ..playtest.variants import checked_sides, read_variant, swept

    variants = swept([read_variant(side, overlays, settings, players) for side in sides], sweeps)
    click.get_current_context().exit(playtest(checked_sides(variants), Request(**flags)))
