"""Checks a part without the game that will include it."""

from cardrules_dsl.check import check
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.merge import merge_alone
from cardrules_dsl.read.library import Library, RuleFile

_SELF_CONTAINED = {"format", "part", "include", "options", "attributes", "cards", "theme"}
_OWN_RULES = {"on", "works-in", "gives", "triggers", "require", "terms"}
_LEFT_TO_THE_GAME = ("unknown-name", "no-such-value", "unknown-rule", "deck-zone")


def check_part(library: Library, part: RuleFile) -> list[Diagnostic]:
    """A part that is more than a plain deck may use names that only the game declares."""
    merged = merge_alone(library, part)
    try:
        model = check(merged, {}, library.report).model
    except RuleError as error:
        groups = [group for _, _, group in merged.root.map("cards").records()]
        whole = "cards" in merged.root and all(file.content.entries.keys() <= _SELF_CONTAINED for file in merged.files)
        whole = whole and all(_OWN_RULES.isdisjoint(group.entries) for group in groups)
        return [found for found in error.diagnostics if whole or found.code not in _LEFT_TO_THE_GAME]
    return model.warnings
