"""One wrong or missing declaration makes every use of its name an error. This folds those errors into one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..diagnostics import Diagnostic, Source, Span
from ..names import Meant, meant

_ABOUT_A_NAME = ("unknown-name", "no-such-value", "unknown-rule")
_AFTER_A_DECLARATION = re.compile(r"""[:,\]]|\([^()]*\)["']?:""")  # and not a call, such as place(card)
_MOST_LISTED = 6


def fold_misspellings(found: Sequence[Diagnostic], sources: Sequence[Source]) -> list[Diagnostic]:
    by_name: dict[str, list[Diagnostic]] = {}
    folded = []
    for each in found:
        if each.code in _ABOUT_A_NAME:
            by_name.setdefault(each.span.text, []).append(each)
        else:
            folded.append(each)
    for name, uses in by_name.items():
        declared = _lone_declaration(uses, sources)
        if declared and len(uses) > 1:
            message = f"'{declared.text}' is never used, but '{name}' is, and nothing has that name."
            advice: str = meant(name, f"It is used at {_places(uses, declared)}.")
            folded.append(Diagnostic("unknown-name", message, declared, advice))
        elif declared:
            folded.append(replace(uses[0], suggestion=meant(declared.text, f"That is how it is spelt at {declared}.")))
        elif len(uses) > 2:
            advice = f"{uses[0].suggestion} It is also used at {_places(uses[1:], uses[0].span)}."
            folded.append(replace(uses[0], suggestion=advice.strip()))
        else:
            folded += uses
    return sorted(folded, key=lambda each: (each.code == "too-many-errors", each.path, each.span.start))


def _lone_declaration(uses: list[Diagnostic], sources: Sequence[Source]) -> Span | None:
    """Where a suggested name is declared, if it stands nowhere else."""
    suggested = dict.fromkeys(use.suggestion.word for use in uses if isinstance(use.suggestion, Meant))
    return next(filter(None, (_lone_place(name, uses, sources) for name in suggested)), None)


def _lone_place(name: str, uses: list[Diagnostic], sources: Sequence[Source]) -> Span | None:
    word = re.compile(rf"{re.escape(name)}(?![\w-])")
    places = [
        Span(source, *found.span())
        for source in sources
        for found in word.finditer(source.text)
        if not re.match(r"[\w-]", source.text[found.start() - 1 : found.start()])
    ]
    is_declared = len(places) == 1 and _AFTER_A_DECLARATION.match(places[0].source.text, places[0].end)
    is_near = is_declared and any(use.span.source is places[0].source or use.span.source.cell_at(0) for use in uses)
    return places[0] if is_near else None


def _places(uses: list[Diagnostic], beside: Span) -> str:
    places = [*dict.fromkeys(f"line {use.line}" if use.span.source is beside.source else str(use.span) for use in uses)]
    more = f" and {len(places) - _MOST_LISTED} more" if len(places) > _MOST_LISTED else ""
    return ", ".join(places[:_MOST_LISTED]) + more
