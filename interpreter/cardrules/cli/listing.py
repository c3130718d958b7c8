"""`cardrules list`."""

import json
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import click

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean
from cardrules_dsl.overview import GameOverview, OverlayOverview, Setting, by_family, overview

from ..engine.rules import BUNDLED_FOLDERS
from . import options

_NAME_WIDTH = 21
_NARROWEST = 60


def _chosen(names: Sequence[str]) -> tuple[list[GameOverview], list[OverlayOverview]]:
    """Each name is a game's, an overlay's or a family's. A game brings the overlays that fit it."""
    games, overlays = overview(BUNDLED_FOLDERS)
    if not names:
        return games, overlays
    known = [*(game.name for game in games), *(overlay.name for overlay in overlays), *by_family(games)]
    for name in names:
        if name.casefold() not in map(str.casefold, known):
            message = f"There is no bundled game, overlay or family '{name}'."
            raise usage_error("unknown-name", message, did_you_mean(name, known))
    wanted = {name.casefold() for name in names}
    games = [game for game in games if wanted & {game.name, game.family.casefold()}]
    fitted = {name for game in games for name in (game.name, *game.lineage)}
    return games, [overlay for overlay in overlays if overlay.name in wanted or fitted.intersection(overlay.games)]


def _data(games: list[GameOverview], overlays: list[OverlayOverview]) -> dict[str, list[dict[str, Any]]]:
    def settings(entry: GameOverview | OverlayOverview) -> dict[str, Any]:
        return {"options": [option._asdict() for option in entry.options]}

    keys = ("name", "title", "about", "min_players", "max_players", "family", "age")
    return {
        "games": [{key: getattr(game, key) for key in keys} | settings(game) for game in games],
        "overlays": [{"name": o.name, "for": o.games[0], "about": o.about} | settings(o) for o in overlays],
    }


def _entry(head: str, text: str, settings: list[Setting], whole: bool) -> Iterator[str]:
    """Unless it is wanted `whole`, each text is cut to one line."""
    width = max(_NARROWEST, shutil.get_terminal_size().columns) - 1
    flags = [f"--set {each.name}={_typed(each.default)}: {each.says}".removesuffix(": ") for each in settings]
    for first, line in [(head, text), *((" " * _NAME_WIDTH, flag) for flag in flags)]:
        yield from textwrap.wrap(
            line,
            width,
            initial_indent=first,
            subsequent_indent=" " * (len(first) + 2 * first.isspace()),
            max_lines=None if whole else 1,
            placeholder="...",
        ) or [first.rstrip()]


def _typed(value: int | bool | str) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _named(name: str) -> str:
    return f"  {name} ".ljust(_NAME_WIDTH)


def _lines(games: list[GameOverview], overlays: list[OverlayOverview], whole: bool) -> Iterator[str]:
    if games:
        yield "Games, with players and age: cardrules play NAME"
    for family, members in by_family(games).items():
        yield family
        for game in members:
            players = "-".join(map(str, dict.fromkeys([game.min_players, game.max_players])))
            head = f"{_named(game.name)}{players:<5}{'' if game.age is None else f'{game.age}+':<4}"
            yield from _entry(head, game.about, game.options if whole else [], whole)
    for fitted in dict.fromkeys(tuple(overlay.games) for overlay in overlays):
        yield f"\nHouse rules for {' and '.join(fitted)}: cardrules play {fitted[0]} --with NAME"
        for overlay in (each for each in overlays if tuple(each.games) == fitted):
            yield from _entry(_named(overlay.name), overlay.about, overlay.options, whole)
    if not whole:
        yield "\nOne game or family in full, with its options: cardrules list NAME"


@click.command("list")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.as_json
def list_command(names: tuple[str, ...], as_json: bool) -> None:
    """Show the bundled games by family, and their house rules.

    With the NAME of a game, an overlay or a family, show just that, in full and with its options.
    """
    games, overlays = _chosen(names)
    lines = _lines(games, overlays, whole=bool(names))
    click.echo(json.dumps(_data(games, overlays), indent=2) if as_json else "\n".join(lines).lstrip())
