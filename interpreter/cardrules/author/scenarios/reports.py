"""What `cardrules test` prints: lines for people, or data for programs."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import Diagnostic, Span
from cardrules_dsl.names import printable

from ..explain.english import counted
from .outcomes import Failure, Outcome, Suite


def suite_lines(suite: Suite, parents: bool, trace: bool) -> Iterator[str]:
    """With `parents`, a scenario that does not pass shows a change rather than a fault."""
    if suite.errors:
        yield from map(str, suite.errors)
        return
    missed = [outcome for outcome in suite.outcomes if not outcome.passed]
    for outcome in missed:
        yield f"{'CHANGED' if parents else 'FAIL'}: {printable(outcome.name)}"
        if outcome.failure:
            yield from _failure_lines(outcome.failure)
        elif outcome.errors[0].span.source is not outcome.span.source:
            yield f"{outcome.span}: this scenario runs into a fault:"
        yield from map(str, outcome.errors)
        if trace and outcome.trace:
            yield "    The rules that ran:"
            yield from (f"      {line}" for line in outcome.trace)
        yield ""
    name, passed = printable(suite.rules), len(suite.outcomes) - len(missed)
    if parents:
        parent = printable(Path(suite.path).name)
        yield f"{name} changes {len(missed)} of the {counted(len(suite.outcomes), 'scenario')} in {parent}."
    else:
        yield f"{name}: {_tally(passed, len(missed))}{_reach(suite)}"
    if not missed:  # a scenario that stops early misses rules, and a long list would bury its failure
        yield from (f"  {rule.span}: {printable(rule.path)}" for rule in suite.unreached or ())


def total_line(suites: Sequence[Suite]) -> str:
    outcomes = [outcome.passed for suite in suites for outcome in suite.outcomes]
    broken = sum(bool(suite.errors) for suite in suites)
    could_not_run = f" {counted(broken, 'file')} could not be run." if broken else ""
    return f"In all: {_tally(outcomes.count(True), outcomes.count(False))}{could_not_run}"


def _tally(passed: int, failed: int) -> str:
    return f"{counted(passed, 'scenario')} passed{f', {failed} failed' if failed else ''}."


def _reach(suite: Suite) -> str:
    if suite.unreached and not suite.passed:
        return f" Unreached: {counted(len(suite.unreached), 'rule')}, listed once all pass."
    if suite.unreached:
        return f" No scenario reached {'this rule' if len(suite.unreached) == 1 else 'these rules'}:"
    if suite.unreached is None:
        return ""
    return " Every rule was reached." if suite.has_rules else " It has no rules of its own to reach."


def _failure_lines(failure: Failure) -> Iterator[str]:
    _heading, *excerpt = str(Diagnostic("", "", failure.span)).split("\n")
    yield from (f"{failure.span}:", *excerpt)
    yield f"    expected: {printable(failure.expected)}"
    yield f"    actual:   {printable(failure.actual)}"
    yield from map(str, failure.causes)


def as_data(suites: Sequence[Suite]) -> dict[str, Any]:
    outcomes = [outcome.passed for suite in suites for outcome in suite.outcomes]
    return {"passed": outcomes.count(True), "failed": outcomes.count(False), "files": [*map(_suite_data, suites)]}


def _place(span: Span) -> dict[str, Any]:
    return {"path": span.source.path, "line": span.line, "column": span.column}


def _errors(found: Sequence[Diagnostic]) -> list[dict[str, Any]]:
    return [{**_place(e.span), "code": e.code, "message": e.message, "suggestion": e.suggestion} for e in found]


def _suite_data(suite: Suite) -> dict[str, Any]:
    unreached = [{"rule": rule.path, **_place(rule.span)} for rule in suite.unreached or ()]
    return {
        "path": suite.path,
        "rules": suite.rules or None,
        "errors": _errors(suite.errors),
        "scenarios": [*map(_outcome_data, suite.outcomes)],
        "unreached": None if suite.unreached is None else unreached,
    }


def _outcome_data(outcome: Outcome) -> dict[str, Any]:
    failure = outcome.failure
    return {
        "name": outcome.name,
        "passed": outcome.passed,
        "failure": failure and {**_place(failure.span), "expected": failure.expected, "actual": failure.actual},
        "errors": _errors(failure.causes if failure else outcome.errors),
    }
