"""What differs from one published page to the next: its games."""

import json
import os
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

from cardrules_dsl.overview import by_family
from cardrules_dsl.read.library import DiskLibrary, RuleFile
from cardrules_dsl.read.rule_file import FORMAT
from cardrules_dsl.words import ENGLISH

from ..author.explain import players_book
from ..author.explain.sources import yaml_text
from ..bots.learning import carried
from ..engine.rules import BUNDLED_FOLDERS, RULESETS, Rules, load
from ..studio.catalogue import bundled
from ..studio.export import own_files
from ..studio.folder import BUNDLED
from ..studio.one_screen import page_kit
from ..text.languages import language
from ..web.art import Artist

_LARGEST_KIT = 2_000_000  # one with many pictures is made in the browser instead, or the page would hold them twice
_SAMPLES = 3

_Show = Callable[[str, int, int], None] | None  # draws a progress bar


def game_contents(
    reference: str, overlays: Sequence[str] = (), options: Mapping[str, str] = {}, code: str = "", show: _Show = None
) -> dict[str, Any]:
    rules, library = load(reference, options, overlays), DiskLibrary(BUNDLED_FOLDERS)
    rules.new_game(seed=1)
    rules.theme.translated(code)  # refuses a language that is not on offer
    top, files = own_files(rules)
    first, *others = (library.open(each) for each in (reference, *overlays))
    if overlays or options:  # as a file, so that the studio can open them too
        main = next(name for n in range(1, len(files) + 2) if (name := f"{'my-' * n}{rules.name}.yaml") not in files)
        chosen = [first] * (first.kind == "overlay") + others
        files[main] = _variant(rules, [_reference(each, top) for each in chosen], options, top).encode()
    else:
        main = _bundled_name(first) if first.bundled else _reference(first, top)
    kit = page_kit(rules, code)
    game = _game(rules, main, files, code, show) | {"kit": kit if len(json.dumps(kit)) <= _LARGEST_KIT else None}
    english = language(None).for_page() if kit["language"]["code"] != ENGLISH else None  # for the studio
    return {"title": kit["title"], "language": kit["language"], "english": english, "games": [game]}


def site_contents(show: _Show = None) -> dict[str, Any]:
    games = []
    for family, members in by_family(bundled()[0]).items():
        for each in members:
            rules = load(RULESETS / f"{each.name}.yaml")
            cards, artist = rules.model.kinds, Artist.of(rules.theme)
            some = cards[len(cards) // 7 :: max(1, len(cards) // _SAMPLES)][:_SAMPLES]
            shown = [artist.face(rules.theme.faces[card.id]) for card in some]
            listed = {"family": family, "samples": shown}
            games.append(_game(rules, _bundled_name(rules.merged.lineage[0]), {}, "", show) | listed)
    return {"title": "cardrules", "language": language(None).for_page(), "games": games, "is_site": True}


def _game(rules: Rules, main: str, files: Mapping[str, bytes], code: str, show: _Show) -> dict[str, Any]:
    """`mark` changes with the rules, so that a kept game is never replayed under others."""
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    mark = sha256(json.dumps([main, encoded, rules.bundle]).encode()).hexdigest()[:16]
    learnt = carried(rules, show and (lambda done: show(f"Bots learn {rules.title}", int(100 * done), 100)))
    return {"name": Path(main).stem.removeprefix(BUNDLED), "main": main, "files": encoded, "mark": mark} | {
        "book": asdict(players_book(rules, code or None)),
        "code": code,
        "learnt": b64encode(learnt).decode(),
        "players": [rules.min_players, rules.max_players],
    }


def _bundled_name(file: RuleFile) -> str:
    return BUNDLED + Path(file.source.path).resolve().relative_to(RULESETS.resolve()).as_posix()


def _reference(file: RuleFile, top: Path) -> str:
    """As a file in `top` would name it."""
    return file.name if file.bundled else Path(os.path.relpath(file.source.path, top)).as_posix()


def _variant(rules: Rules, overlays: Sequence[str], options: Mapping[str, str], top: Path) -> str:
    lines = [f"format: {FORMAT}", f"extends: {yaml_text(_reference(rules.merged.lineage[0], top))}"]
    lines.append(f"title: {yaml_text(rules.title)}")
    if overlays:
        lines += ["with:", *(f"  - {yaml_text(each)}" for each in overlays)]
    for section, is_dotted in (("options", False), ("replace", True)):
        if given := [f"  {name}: {yaml_text(value)}" for name, value in options.items() if ("." in name) == is_dotted]:
            lines += [f"{section}:", *given]
    return "\n".join([*lines, ""])
