"""A theme may name only things that exist, and its texts only the gaps that they are given."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from .. import limits
from ..colours import is_colour
from ..model import Look, Meaning
from ..names import printable, whole_number
from ..read.library import Library
from ..read.nodes import Map
from ..read.pictures import names_a_file
from ..tree import CARDS, FLAG, NUMBER, PLAYER
from .context import Checker
from .languages import check_gaps, read_languages

_DECLARING = ("attributes", "cards", "zones", "variables", "terms", "moves", "phases")


def _can_be_shown(term: Meaning) -> bool:
    return [param.type for param in term.params] in ([], [PLAYER])


def check_theme(checker: Checker, library: Library) -> None:
    model, theme = checker.model, checker.root.map("theme")
    sections: dict[str, tuple[str, Collection[str]]] = {
        "values": ("value", checker.value_sets),
        "groups": ("group of cards", model.groups),
        "cards": ("card", dict.fromkeys(model.values["id"])),
        "attributes": ("attribute", model.attributes),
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
    model.back = _back(checker, theme.map("back"))
    for name, _, record in checker.root.map("cards").records():
        model.groups[name].back = _back(checker, record.map("back")) if "back" in record else None
    _add_pictures(checker, library)
    model.languages = read_languages(theme, checker.report)


def _back(checker: Checker, record: Map) -> Look:
    look = _look(checker, record)
    return Look(colour=look.picture) if is_colour(look.picture) else look


def _add_pictures(checker: Checker, library: Library) -> None:
    """Each face is drawn with its own copy of its picture, so that is what counts towards the limit."""
    model, theme, room = checker.model, checker.root.map("theme"), limits.DECK_PICTURE_BYTES

    def with_art(look: Look, record: Map, faces: int) -> Look:
        nonlocal room
        if not (written := record.scalar("picture")) or not names_a_file(look.picture):
            return look
        art = library.picture(written) if room >= 0 else None
        if art and (room := room - faces * len(art.data)) < 0:
            message = f"A deck's pictures hold at most {limits.DECK_PICTURE_BYTES:,} bytes, so the rest are left out."
            checker.report.warning("picture", written.span, message, "Save them smaller, or as JPEG or WebP.")
        return replace(look, picture="", art=art if room >= 0 else None)

    model.back = with_art(model.back, theme.map("back"), 1)
    for name, _, record in checker.root.map("cards").records():
        if back := model.groups[name].back:
            model.groups[name].back = with_art(back, record.map("back"), 0)
    kinds = Counter(kind.group for kind in model.kinds)
    for section in ("groups", "cards"):
        looks = model.looks[section]
        for name, _, record in theme.map(section).records():
            looks[name] = with_art(looks[name], record, max(1, kinds[name]) if section == "groups" else 1)


def _look(checker: Checker, record: Map) -> Look:
    name, symbol, picture, colour, layout, then = (
        printable(record.text(field)) for field in ("name", "symbol", "picture", "colour", "layout", "then")
    )
    columns = max(0, record.number("columns") or 0)
    look = Look(name, symbol, picture, colour, layout, columns, record.flag("hide-empty"), _pick(checker, record), then)
    if "texts" in record or "flavour" in record or "shows" in record:
        texts, shows = record.map("texts"), record.map("shows")
        lines = (line for name in texts.entries for text in texts.scalars(name) for line in text.text.split("\n"))
        look = replace(
            look,
            texts=tuple(printable(line) for line in lines if line.strip()),
            flavour=printable(record.text("flavour")),
            shows=tuple((printable(label), printable(shows.text(label))) for label in shows.entries),
        )
    look = replace(look, track=_track(checker, record), groups=_grouping(checker, record))
    return replace(look, details=record.flag("details")) if "details" in record else look


def _track(checker: Checker, record: Map) -> int:
    if not (written := record.scalar("track")):
        return 0
    numbers = {name: int(option.value) for name, option in checker.model.options.items() if option.type == NUMBER}
    if (length := numbers.get(written.text, whole_number(written.text))) is None:
        checker.no_such("option", written.text, written.span, numbers)
    return max(0, min(length or 0, limits.NUMBER))


def _grouping(checker: Checker, record: Map) -> str:
    model, written = checker.model, record.scalar("groups")
    melds = [n for n, term in model.terms.items() if [*(p.type for p in term.params), term.body.type] == [CARDS, FLAG]]
    if written and written.text not in (known := [*melds, *model.attributes]):
        checker.no_such("attribute, or condition on cards,", written.text, written.span, known)
    return record.text("groups")


def _pick(checker: Checker, record: Map) -> tuple[int, int] | None:
    if not (written := record.scalar("pick")):
        return None
    found = re.fullmatch(r"(\d{1,4})(?:\.\.(\d{1,4}))?", written.text)
    if found and 1 <= int(found[1]) <= int(found[2] or found[1]):
        return int(found[1]), int(found[2] or found[1])
    checker.error("bad-value", written.span, "'pick' is a number of cards from 1 up, or a range such as 1..4.")
    return None
