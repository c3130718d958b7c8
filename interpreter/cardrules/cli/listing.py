"""`cardrules list`."""

import json
import textwrap
from typing import Any

import click

from cardrules_dsl.model import Option
from cardrules_dsl.read.library import bundled_files

from ..engine.rules import BUNDLED_FOLDERS, load
from . import options

_GAMES, _OVERLAYS = BUNDLED_FOLDERS[:2]


def _options(found: list[Option]) -> list[dict[str, Any]]:
    return [{"name": option.name, "default": option.default, "says": option.says} for option in found]


def catalogue() -> dict[str, list[dict[str, Any]]]:
    games, overlays = [], []
    for name in bundled_files([_GAMES]):
        model = load(name).model
        players = {"min_players": model.min_players, "max_players": model.max_players}
        own = _options(list(model.options.values()))
        games.append({"name": name, "title": model.title, "about": model.about, **players, "options": own})
    for name in bundled_files([_OVERLAYS]):
        model = load(name).model
        own = _options([option for option in model.options.values() if option.span.source is not model.span.source])
        overlays.append({"name": name, "for": model.name, "about": model.overlays[name], "options": own})
    return {"games": sorted(games, key=lambda game: str(game["name"])), "overlays": overlays}


def _entry(name: str, text: str, entry: dict[str, Any]) -> None:
    settings = [f"--set {each['name']}={str(each['default']).lower()}: {each['says']}" for each in entry["options"]]
    for label, line in [(name, text), *(("", setting) for setting in settings)]:
        click.echo(
            textwrap.fill(line, 80, initial_indent=f"  {label:<19}", subsequent_indent=" " * (21 if label else 23))
        )


@click.command("list")
@options.as_json
def list_command(as_json: bool) -> None:
    """Show the bundled games, overlays and options."""
    found = catalogue()
    if as_json:
        click.echo(json.dumps(found, indent=2))
        return
    click.echo("Games: cardrules play NAME")
    for game in found["games"]:
        counts = " to ".join(map(str, dict.fromkeys([game["min_players"], game["max_players"]])))
        _entry(game["name"], f"{game['about']} ({counts} players)", game)
    click.echo("\nOverlays, or house rules: cardrules play GAME --with NAME")
    for overlay in found["overlays"]:
        _entry(overlay["name"], f"{overlay['about']} (for {overlay['for']})", overlay)
