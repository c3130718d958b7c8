"""What a list of the bundled games shows, read without checking them. Only a few sections of each file are parsed."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .diagnostics import Source, Span
from .merge import merge
from .names import whole_number
from .read.bundled import bundled_files
from .read.library import DiskLibrary, RuleFile
from .read.nodes import Map
from .read.spreadsheet import Sheet
from .read.text_files import is_card_list

_WANTED = "format|extends|include|with|overlay|part|for|title|about|family|age|players|options"
_WANTED_SECTION = re.compile(rf"^(?:{_WANTED}):.*\n?(?:(?:[ #].*)?\n)*", re.MULTILINE)
_WANTED_CHANGE = re.compile(rf"^  (?:{_WANTED})[.:]", re.MULTILINE)
_CHANGES = re.compile(r"^(?:add|replace):.*\n(?:(?:[ #].*)?\n)*", re.MULTILINE)
_REMOVALS = re.compile(r"^remove:.*\n?(?:(?:[ #].*)?\n)*", re.MULTILINE)
_OPTION = re.compile(r"\boptions\.[\w.-]+")
OTHER_FAMILY = "Other games"


class Setting(NamedTuple):
    name: str
    default: int | bool | str
    says: str


class GameOverview(NamedTuple):
    name: str
    title: str
    about: str
    family: str
    age: int | None
    min_players: int
    max_players: int
    options: list[Setting]
    lineage: list[str]  # the games that it extends, nearest first
    overlays: list[str]  # that it always has


class OverlayOverview(NamedTuple):
    name: str
    games: list[str]
    about: str
    options: list[Setting]  # that it adds


def overview(folders: Sequence[Path]) -> tuple[list[GameOverview], list[OverlayOverview]]:
    """Both in the order of their names."""
    games, overlays = [], []
    for name, path in sorted(bundled_files(folders).items()):
        library = _Heads(folders)
        file = library.open(str(path))
        if file.kind == "game":
            games.append(_game(library, file))
        elif file.kind == "overlay":
            fitted = [game.text for game in file.content.scalars("for")]
            inherited = merge(library, library.follow(file.content.scalars("for")[0], file), []).root.map("options")
            own = [option for option in _settings(file.content) if option.name not in inherited]
            overlays.append(OverlayOverview(name, fitted, file.content.text("overlay"), own))
    return games, overlays


def by_family(games: Sequence[GameOverview]) -> dict[str, list[GameOverview]]:
    """The families for the youngest players come first, and games without a family last."""
    families: dict[str, list[GameOverview]] = {}
    for game in games:
        families.setdefault(game.family, []).append(game)

    def place(family: str) -> tuple[bool, float, str]:
        ages = [game.age for game in families[family] if game.age is not None]
        return family == OTHER_FAMILY, sum(ages) / len(ages) if ages else float("inf"), family

    return {family: families[family] for family in sorted(families, key=place)}


class _Heads(DiskLibrary):
    def _parse(self, key: object, source: Source, named_at: Span | None = None) -> RuleFile:
        if is_card_list(source.path):  # it has none of the wanted sections
            return super()._parse(key, Sheet(source.path, [["name"], ["card"]]), named_at)
        changes = [section for section in _CHANGES.findall(source.text) if _WANTED_CHANGE.search(section)]
        if removed := _OPTION.findall("".join(_REMOVALS.findall(source.text))):
            changes.append(f"remove: [{', '.join(removed)}]\n")
        return super()._parse(key, Source(source.path, "".join([*_WANTED_SECTION.findall(source.text), *changes])))


def _game(library: DiskLibrary, file: RuleFile) -> GameOverview:
    merged = merge(library, file, [])
    root, players = merged.root, merged.root.map("players")
    least = players.number("min") or 1
    return GameOverview(
        name=file.name,
        title=root.text("title", file.name),
        about=root.text("about"),
        family=root.text("family", OTHER_FAMILY),
        age=root.number("age"),
        min_players=least,
        max_players=players.number("max") or least,
        options=_settings(root),
        lineage=[parent.name for parent in merged.lineage[1:]],
        overlays=sorted(overlay.name for overlay in merged.overlays),
    )


def _settings(root: Map) -> list[Setting]:
    return [Setting(name, _default(record), record.text("says")) for name, _, record in root.map("options").records()]


def _default(option: Map) -> int | bool | str:
    if "one-of" in option:
        return option.text("default")
    number = whole_number(option.text("default"))
    return option.flag("default") if number is None else number
