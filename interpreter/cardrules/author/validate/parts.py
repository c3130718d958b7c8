"""Checks a part without the game that will include it."""

from cardrules_dsl.check import check
from cardrules_dsl.diagnostics import Diagnostic, Report, RuleError
from cardrules_dsl.merge import merge_alone
from cardrules_dsl.read.library import RuleFile

_SELF_CONTAINED = {"format", "part", "options", "attributes", "cards", "theme"}
_LEFT_TO_THE_GAME = ("unknown-name", "no-such-value", "unknown-rule", "deck-zone")


def check_part(part: RuleFile, report: Report) -> list[Diagnostic]:
    """A part that is more than a deck may use names that only the game declares."""
    try:
        model = check(merge_alone(part, report), {}, report).model
    except RuleError as error:
        whole = part.content.entries.keys() <= _SELF_CONTAINED and "cards" in part.content
        return [found for found in error.diagnostics if whole or found.code not in _LEFT_TO_THE_GAME]
    return model.warnings
