"""Texts with gaps: "{player} draws {penalty}." Two braces stand for one."""

import re
from typing import NamedTuple

from ..diagnostics import Report
from ..names import normalise, printable
from ..read.nodes import Scalar

_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")


class Gap(NamedTuple):
    text: str
    start: int
    end: int


def split_template(
    scalar: Scalar, report: Report, within: tuple[int, int] | None = None
) -> tuple[tuple[str, ...], list[Gap]]:
    """The words around the gaps, and the gaps."""
    at, end = within or (0, len(scalar.text.rstrip()))
    words, gaps = [""], []
    for found in _BRACES.finditer(scalar.text, at, end):
        words[-1] += scalar.text[at : found.start()]
        at = found.end()
        if found[0] in ("{{", "}}"):
            words[-1] += found[0][0]
        elif len(found[0]) == 1:
            advice = f"Write '{found[0] * 2}' for a brace that is only text."
            report.error("syntax", scalar.place(found.start(), at), "This brace has no partner.", advice)
        else:
            gaps.append(Gap(normalise(found[0][1:-1].strip()), found.start() + 1, at - 1))
            words.append("")
    words[-1] += scalar.text[at:end]
    return tuple(map(printable, words)), gaps
