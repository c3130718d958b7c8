"""What validating finds, as text for people and as data for tools."""

import os
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardrules_dsl.diagnostics import Diagnostic, Severity
from cardrules_dsl.names import printable

from ..explain.english import counted


class Finding(NamedTuple):
    """`sampled` findings rest on the games that happened to be played, and other games might prove them wrong."""

    diagnostic: Diagnostic
    replay: str = ""
    sampled: bool = False

    def __str__(self) -> str:
        return str(self.diagnostic) + (f"\n    Replay: {printable(self.replay)}" if self.replay else "")

    def is_like(self, other: "Finding") -> bool:
        """The same fault is often met again: at another table, with another overlay, or through another variant."""
        mine, theirs = self.diagnostic, other.diagnostic
        if (mine.code, mine.span.start) != (theirs.code, theirs.span.start):
            return False
        same_words = mine.severity != "note" or mine.message == theirs.message
        return same_words and os.path.realpath(mine.path) == os.path.realpath(theirs.path)

    def data(self) -> dict[str, Any]:
        found = self.diagnostic
        keys = ("path", "line", "column", "severity", "code", "message", "suggestion", "rule")
        return {key: getattr(found, key) for key in keys} | {"sampled": self.sampled, "replay": self.replay}


@dataclass
class Verdict:
    """On one file."""

    name: str
    findings: list[Finding] = field(default_factory=list)
    games: int = 0
    moves: int = 0
    lists: list[str] = field(default_factory=list)  # lines on how its card lists were taken

    def add(self, finding: Finding) -> None:
        if not any(old.is_like(finding) for old in self.findings):
            self.findings.append(finding)

    def count(self, severity: Severity) -> int:
        return sum(finding.diagnostic.severity == severity for finding in self.findings)

    def passes(self, strict: bool) -> bool:
        return not (self.count("error") or (strict and self.count("warning")))

    def summary(self) -> str:
        severities: tuple[Severity, ...] = ("error", "warning", "note")
        counts = [counted(self.count(each), each) for each in severities if self.count(each)]
        if self.passes(strict=True):
            counts.insert(0, "no faults found")
        played = f" Played {counted(self.moves, 'move')} in {counted(self.games, 'game')}." if self.games else ""
        return f"{printable(self.name)}: {', '.join(counts)}.{played}"

    def data(self, strict: bool) -> dict[str, Any]:
        findings = [finding.data() for finding in self.findings]
        played = {"games": self.games, "moves": self.moves}
        return {"name": self.name, "ok": self.passes(strict), **played, "lists": self.lists, "diagnostics": findings}
