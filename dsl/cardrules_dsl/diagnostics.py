"""Places in files, and the faults found at them."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .names import printable

Severity = Literal["error", "warning", "note"]
_EXCERPT_WIDTH = 160
_LONGEST_LINE = 600


class Source:
    """The text of one file, under the path that messages show."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.guessed_encoding = ""  # such a file is never written back

    def cell_at(self, offset: int) -> str:
        """In a spreadsheet: the row and column."""
        return ""

    @cached_property
    def line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts


class Span(NamedTuple):
    source: Source
    start: int = 0
    end: int = 0

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def source_line(self) -> str:
        begin = self.start - self.column + 1
        end = self.source.text.find("\n", begin)
        return self.source.text[begin:] if end < 0 else self.source.text[begin:end]

    def __str__(self) -> str:
        return f"{printable(self.source.path)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Diagnostic:
    """One finding. `rule` is the dotted name of the rule at fault, where that is known."""

    code: str
    message: str
    span: Span
    suggestion: str = ""
    severity: Severity = "error"
    rule: str = ""

    def __post_init__(self) -> None:
        cell = self.span.source.cell_at(self.span.start) if self.span.end else ""
        if cell not in self.message:
            object.__setattr__(self, "message", f"{cell}: {self.message}")

    @property
    def path(self) -> str:
        return self.span.source.path

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    def __str__(self) -> str:
        lines = [f"{self.span}: {self.severity}: {_short(self.message)} [{self.code}]", *self._excerpt()]
        if self.suggestion:
            lines.append(f"    {_short(self.suggestion)}")
        return "\n".join(lines)

    def _excerpt(self) -> list[str]:
        skipped = max(0, self.column - _EXCERPT_WIDTH + 40)
        line = printable(self.span.source_line[skipped : skipped + _EXCERPT_WIDTH])
        if not line.strip():
            return []
        at = self.column - 1 - skipped
        marked = line[at : at + self.span.end - self.span.start]
        return [f"    {line}", f"    {' ' * _width(line[:at])}{'^' * max(1, _width(marked))}"]


def _short(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}...")


def _width(text: str) -> int:
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


class CardRulesError(Exception):
    """The family of every error that cardrules raises on purpose."""


class RuleError(CardRulesError):
    """A fault in a rule file, found while loading or while playing."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.diagnostics,)


class UsageError(RuleError, ValueError):
    """The rules are sound, but what was asked of them is not: an unknown game or option, too many players."""

    def __str__(self) -> str:
        return "\n".join(printable(f"{found.message} {found.suggestion}".strip()) for found in self.diagnostics)


def usage_error(code: str, message: str, suggestion: str = "", span: Span | None = None) -> UsageError:
    return UsageError([Diagnostic(code, message, span or Span(Source("", "")), suggestion)])


class Report:
    """Gathers findings, so that one run shows them all."""

    MOST = 100

    def __init__(self) -> None:
        self._found: dict[tuple[str, Span], Diagnostic] = {}
        self.errors = 0
        self._repeats = 0

    def error(self, code: str, span: Span, message: str, suggestion: str = "") -> None:
        self.add(Diagnostic(code, message, span, suggestion))

    def warning(self, code: str, span: Span, message: str, suggestion: str = "") -> None:
        self.add(Diagnostic(code, message, span, suggestion, "warning"))

    def add(self, diagnostic: Diagnostic) -> None:
        key = (diagnostic.code, diagnostic.span)
        if key in self._found:
            # One fault can be met many times, through aliases or a shared text, and each meeting takes time.
            self._repeats += diagnostic.severity == "error"
            if self._repeats > self.MOST:
                self.raise_errors()
            return
        self._found[key] = diagnostic
        self.errors += diagnostic.severity == "error"
        if self.errors >= self.MOST:
            stopped = Diagnostic("too-many-errors", f"Stopped after {self.MOST} errors.", diagnostic.span)
            raise RuleError([*self.diagnostics, stopped])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda found: (found.path, found.span.start))

    def raise_errors(self) -> None:
        if self.errors:
            raise RuleError(self.diagnostics)
