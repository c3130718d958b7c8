"""A theme may name only things that exist, and its texts only the gaps that they are given."""

import re
from collections.abc import Collection

from ..model import Look, Meaning
from ..names import printable
from ..read.nodes import Map
from ..tree import PLAYER
from .effects import Checker
from .languages import check_gaps, read_languages

_DECLARING = ("attributes", "cards", "zones", "variables", "terms", "moves", "phases")


def _can_be_shown(term: Meaning) -> bool:
    return [param.type for param in term.params] in ([], [PLAYER])


def check_theme(checker: Checker) -> None:
    model, theme = checker.model, checker.root.map("theme")
    sections: dict[str, tuple[str, Collection[str]]] = {
        "values": ("value", checker.value_sets),
        "groups": ("group of cards", model.groups),
        "cards": ("card", dict.fromkeys(model.values["id"])),
        "zones": ("zone", model.zones),
        "variables": (
            "variable",
            [*model.variables, *(name for name, term in model.terms.items() if _can_be_shown(term))],
        ),
        "moves": ("move", model.moves),
    }
    # The look of something that a variant took away is no fault.
    removed = any(change.verb != "add" and change.path != "theme" for change in model.changes)
    in_doubt = any(checker.root.map(section).broken for section in _DECLARING)
    for section, (what, known) in sections.items():
        looks = model.looks[section] = {}
        for name, key, record in theme.map(section).records():
            if name not in known and not in_doubt and not (removed and key.span.source is not model.span.source):
                checker.no_such(what, name, key.span, known)
            if section in ("groups", "cards") and (template := record.scalar("name")):
                check_gaps(template, model.attributes, checker.report)
            looks[name] = _look(checker, record)
    model.languages = read_languages(theme, checker.report)


def _look(checker: Checker, record: Map) -> Look:
    name, symbol, picture, colour, layout, then = (
        printable(record.text(field)) for field in ("name", "symbol", "picture", "colour", "layout", "then")
    )
    columns = max(0, record.number("columns") or 0)
    return Look(name, symbol, picture, colour, layout, columns, record.flag("hide-empty"), _pick(checker, record), then)


def _pick(checker: Checker, record: Map) -> tuple[int, int] | None:
    if not (written := record.scalar("pick")):
        return None
    found = re.fullmatch(r"(\d{1,4})(?:\.\.(\d{1,4}))?", written.text)
    if found and 1 <= int(found[1]) <= int(found[2] or found[1]):
        return int(found[1]), int(found[2] or found[1])
    checker.error("bad-value", written.span, "'pick' is a number of cards from 1 up, or a range such as 1..4.")
    return None
