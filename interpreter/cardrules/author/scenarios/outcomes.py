"""What running scenarios gives."""

from dataclasses import dataclass, field

from cardrules_dsl.diagnostics import Diagnostic, RuleError, Span
from cardrules_dsl.model import Rule


class Failure(Exception):
    """The game did not do what the line at `span` expects. `causes` are the faults in the rules behind that."""

    def __init__(self, span: Span, expected: str, actual: str, causes: list[Diagnostic] | None = None) -> None:
        super().__init__(span, expected, actual)
        self.span = span
        self.expected = expected
        self.actual = actual
        self.causes = causes or []


@dataclass
class Outcome:
    """One scenario's. `errors` are faults that kept it from running."""

    name: str
    span: Span
    failure: Failure | None = None
    errors: list[Diagnostic] = field(default_factory=list)
    trace: list[str] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)  # those that ran in the last move before a failure

    @property
    def passed(self) -> bool:
        return not (self.failure or self.errors)


@dataclass
class Suite:
    """One scenario file, run against the rules called `rules`. With `errors`, none of it could run."""

    path: str
    rules: str = ""
    outcomes: list[Outcome] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    unreached: list[Rule] | None = None  # None when the scenarios were written for other rules
    has_rules: bool = True  # a theme has none of its own

    @property
    def passed(self) -> bool:
        return not self.errors and all(outcome.passed for outcome in self.outcomes)


def fault(code: str, span: Span, message: str, suggestion: str = "") -> RuleError:
    return RuleError([Diagnostic(code, message, span, suggestion)])
