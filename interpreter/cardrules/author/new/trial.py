"""Keeps only the examples that load, and that bots can play."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.read.library import DiskLibrary

from ...engine.rules import BUNDLED_FOLDERS, Rules, load, load_bundle
from ...table.untimed import run
from .examples import Example, proposals

_MOST_TRIES = 4  # for one example
_MOST_KINDS = 20  # of example, however many options a game has
_MOST_MOVES = 5_000
_OPENINGS, _OPENING_MOVES = range(2, 6), 80


def working_examples(reference: str, parent: Rules, variant: Path | None) -> list[Example]:
    """Each works alone. A game that bots cannot finish is asked only to load. Only a `variant` can list overlays."""
    playable = _finishes(parent)
    chosen = [*islice(_overlay_examples(reference, parent, variant), 1)] if variant else []
    for candidates in proposals(parent)[-_MOST_KINDS:]:
        taken = {example.rule for example in chosen} - {""}
        fresh = (example for example in candidates if example.rule not in taken)
        chosen += islice((each for each in islice(fresh, _MOST_TRIES) if _works(parent, each, playable)), 1)
    return chosen


def _overlay_examples(reference: str, parent: Rules, variant: Path) -> Iterator[Example]:
    library, games = DiskLibrary(BUNDLED_FOLDERS), {parent.name, *parent.model.lineage}
    for name, path in bundled_files(BUNDLED_FOLDERS[1:2]).items():
        if name in (*parent.overlays, variant.stem) or not library.bundled.is_meant_by(name, variant.parent):
            continue
        if games.isdisjoint(game.text for game in library.open(str(path)).content.scalars("for")):
            continue
        try:
            rules = load(reference, overlays=[path])
        except CardRulesError:
            continue
        if _finishes(rules):
            note = f"A ready-made house rule; 'cardrules list' has more. {rules.model.overlays[name]}"
            yield Example("with", note, [name])


def _works(parent: Rules, example: Example, playable: bool) -> bool:
    bundle: dict[str, Any] = parent.bundle
    text = "\n".join(["format: 1", "extends: parent", *example.alone()])
    files = [*bundle["files"], {"path": "example.yaml", "text": text, "links": {"parent": bundle["game"]}}]
    try:
        rules = load_bundle({"files": files, "game": len(files) - 1, "overlays": [], "options": {}})
    except CardRulesError:
        return False
    return not (playable and example.affects_play) or _finishes(rules)


def _finishes(rules: Rules) -> bool:
    try:
        game = rules.new_game(seed=1)
        run(game, max_moves=_MOST_MOVES)
        for seed in _OPENINGS:  # careless play finds the faults that sensible play steps round
            run(rules.new_game(seed=seed), "random", max_moves=_OPENING_MOVES)
    except CardRulesError:
        return False
    return game.over
