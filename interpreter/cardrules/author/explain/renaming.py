"""Brings a theme's names into the sentences that were written before it."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardrules_dsl.diagnostics import Source

from ...engine.rules import Rules
from ...text.theme import spaced
from .english import capital, with_article
from .history import find


class _Renamed(NamedTuple):
    name: str
    by: Source | None
    only_where_used: str  # "hand" and "number" are everyday words too, so the rule must use the thing itself


def _names(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each thing that a theme can name, with its section and its name. Later ones go before earlier ones."""
    model, theme = rules.model, rules.theme
    for section, names in (("zones", model.zones), ("values", model.looks["values"])):
        yield from ((section, name, theme.name(section, name)) for name in names)
    yield from (("cards", name, theme.faces[name].name) for name in model.looks["cards"] if name in theme.faces)


class Renamer:
    def __init__(self, rules: Rules, ancestors: Sequence[Rules]) -> None:
        self.renamed: dict[str, _Renamed] = {}
        for section, name, now in _names(rules) if ancestors else ():
            given = find(rules.merged.root, f"theme.{section}.{name}.name")
            needs = name if section == "zones" or name in rules.model.groups else ""
            for older in ancestors:
                face = older.theme.faces.get(name) if section == "cards" else None
                before = face.name if face else older.theme.name(section, name)
                for old in {before, spaced(name)} if given and before != now else ():
                    if not old.isdecimal():
                        self.renamed[old.lower()] = _Renamed(now, given and given.value.span.source, needs)
        # A new name is matched too, so that an old name inside it stays as it is.
        known = {*self.renamed, *(each.name.lower() for each in self.renamed.values())}
        names = "|".join(map(re.escape, sorted(known, key=lambda name: (-len(name), name))))
        self.pattern = re.compile(rf"(?<![\w-])(an? )?({names})(?![\w-])", re.IGNORECASE)

    def __call__(self, says: str, written_in: Source, used: Collection[str]) -> str:
        def rename(found: re.Match[str]) -> str:
            new = self.renamed.get(found[2].lower())
            if not new or new.by is written_in or (new.only_where_used and new.only_where_used not in used):
                return found[0]
            name = with_article(new.name) if found[1] else new.name
            return capital(name) if found[0][0].isupper() else name

        return self.pattern.sub(rename, says) if self.renamed else says
