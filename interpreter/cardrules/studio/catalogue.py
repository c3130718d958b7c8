"""The games and house rules that are at hand: the bundled ones, and the author's own beside a file."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import RuleError, Source, Span
from cardrules_dsl.editing import Meaning
from cardrules_dsl.overview import GameOverview, OverlayOverview, Setting, by_family, overview
from cardrules_dsl.read.bundled import SUFFIXES, bundled_files
from cardrules_dsl.read.library import DiskLibrary, RuleFile
from cardrules_dsl.read.text_files import is_card_list

from ..engine.rules import BUNDLED_FOLDERS
from .folder import Folder

PACKED = Path(__file__).with_name("shelf.json")
_KINDS = {"overlay": "house rule"}
_MOST_NEIGHBOURS = 40


@cache
def bundled() -> tuple[list[GameOverview], list[OverlayOverview]]:
    """A published page brings this along, as it takes seconds to read in a browser."""
    if not PACKED.is_file():
        return overview(BUNDLED_FOLDERS)
    games, overlays = json.loads(PACKED.read_bytes())
    return [GameOverview(**_fields(each)) for each in games], [OverlayOverview(**_fields(each)) for each in overlays]


def _fields(packed: dict[str, Any]) -> dict[str, Any]:
    return packed | {"options": [Setting(*each) for each in packed["options"]]}


def packed() -> bytes:
    """For the file `PACKED`."""
    return json.dumps([[each._asdict() for each in some] for some in bundled()]).encode()


def listing() -> dict[str, Any]:
    games, overlays = bundled()
    titles = {game.name: game.title for game in games}
    families = [
        {"family": family, "games": [{"name": each.name, "title": each.title, "about": each.about} for each in members]}
        for family, members in by_family(games).items()
    ]
    rules = [{"name": each.name, "about": each.about, "for": titles.get(each.games[0], "")} for each in overlays]
    # A first variant needs no typing where there are house rules to switch.
    first = max(titles, key=lambda name: sum(each.games[0] == name for each in overlays))
    return {"families": families, "house_rules": rules, "first": first}


def neighbours(folder: Folder, name: str) -> Iterator[tuple[str, RuleFile]]:
    """The rule files beside one of the author's, each as that one would name it."""
    if not folder.is_own(name):
        return
    path = folder.own(name)
    beside = [each for each in sorted(path.parent.glob("*")) if each.suffix.lower() in SUFFIXES and each != path]
    for other in [each for each in beside if folder.is_own(folder.name_of(each))][:_MOST_NEIGHBOURS]:
        try:
            yield other.name, DiskLibrary(BUNDLED_FOLDERS).open(str(other))
        except RuleError:
            continue


def nameable_files(folder: Folder, name: str) -> list[Meaning]:
    games, overlays = bundled()
    abouts = {each.name: ("game", each.about) for each in games}
    abouts |= {each.name: ("house rule", each.about) for each in overlays}
    found = [
        Meaning(word, _KINDS.get(file.kind, file.kind), file.content.text(file.kind), span=Span(file.source))
        for word, file in neighbours(folder, name)
    ]
    if folder.is_own(name):
        here = name[: name.rfind("/") + 1]
        lists = (each for each in folder.look() if each.startswith(here) and is_card_list(each) and folder.is_own(each))
        for each in lists:
            span = Span(Source(str(folder.own(each)), ""))
            found.append(Meaning(each.removeprefix(here), "card list", "A card for each row.", span=span))
    for word, path in bundled_files(BUNDLED_FOLDERS).items():
        found.append(Meaning(word, *abouts.get(word, ("part", "")), span=Span(Source(str(path), ""))))
    return found
