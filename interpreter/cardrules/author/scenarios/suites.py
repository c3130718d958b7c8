"""Finds the scenario files that go with what the user names, and runs them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardrules_dsl.diagnostics import Diagnostic, RuleError, Source, Span, UsageError, usage_error
from cardrules_dsl.read.bundled import SCENARIOS, SUFFIXES
from cardrules_dsl.read.library import RuleFile

from ...engine.rules import Rules, load
from ..commands import NamedRules
from .coverage import Coverage
from .outcomes import Suite, fault
from .reading import read_scenarios
from .running import run_scenario
from .starting import Stage, existing_scenario_file, holds_scenarios, is_scenario_file, open_rules, scenarios_beside


class _Job(NamedTuple):
    path: Path
    beside: RuleFile | None = None  # the rules that the user named, if these are their own scenarios
    instead: RuleFile | None = None  # or, if these are their parent's


def run_suites(
    references: Iterable[str],
    overlays: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    parents: bool = False,
) -> Iterator[Suite]:
    """Each reference is a bundled name, a rule file, a scenario file or a folder. Raises only UsageError.

    With `parents`, each is a variant or an overlay, and is put through the scenarios of the games that it changes.
    """
    planned: dict[object, _Job | Suite] = {}
    for reference in references:
        try:
            for job in _parents_jobs(reference) if parents else _own_jobs(reference):
                planned.setdefault((job.path.resolve(), job.instead), job)
        except UsageError:
            raise
        except RuleError as error:
            planned[reference] = Suite(reference, errors=error.diagnostics)
    for each in planned.values():
        yield each if isinstance(each, Suite) else _run(each, overlays, options)


def shown_to_run(rules: Rules, named: NamedRules, paths: set[str]) -> set[str]:
    """Those of these rules that run in a scenario which passes: the files' own, or their parents' tried on them."""
    shown: set[str] = set()
    for path in filter(None, map(scenarios_beside, [*rules.merged.overlays, *rules.merged.lineage])):
        if shown == paths:
            break
        with suppress(RuleError):  # `cardrules test` reports that
            file = read_scenarios(path)
            stage = Stage(file, open_rules(named.reference), named.overlays, named.settings)
            for scenario in file.scenarios:
                if shown == paths:
                    break
                coverage = Coverage(stage.subject, stage.plain_rules)
                if run_scenario(stage, scenario, coverage).passed:
                    shown |= paths & coverage.reached_paths()
    return shown


def _own_jobs(reference: str) -> list[_Job]:
    if os.path.isdir(reference):
        if found := [*filter(is_scenario_file, yaml_files_in(reference))]:
            return [_Job(path) for path in found]
        advice = f"The name of a scenario file ends in {SCENARIOS}.yaml."
        raise fault("no-scenarios", Span(Source(reference, "")), "This folder has no scenarios.", advice)
    if holds_scenarios(Path(reference)):
        return [_Job(existing_scenario_file(Path(reference)))]
    rules = open_rules(reference)
    if path := scenarios_beside(rules):
        return [_Job(path, beside=rules)]
    advice = f"Write some in {rules.name}{SCENARIOS}.yaml, beside it."
    if rules.kind == "overlay" or "extends" in rules.content:
        advice += " With --parent, the scenarios of the game that it changes are run."
    raise fault("no-scenarios", Span(Source(rules.source.path, "")), f"'{rules.name}' has no scenarios.", advice)


def yaml_files_in(folder: str) -> Iterator[Path]:
    """In it and below it, but for hidden ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in SUFFIXES and os.path.isfile(path))


def _parents_jobs(reference: str) -> list[_Job]:
    if os.path.isdir(reference) or holds_scenarios(Path(reference)):
        raise usage_error("wrong-kind-of-file", f"--parent needs a variant or an overlay, not '{reference}'.")
    rules, lineage = open_rules(reference), load(reference).merged.lineage
    parents = lineage if rules.kind == "overlay" else lineage[1:]
    if not parents:
        raise usage_error("wrong-kind-of-file", f"'{rules.name}' extends no game, so it has no parent.")
    if paths := [path for path in map(scenarios_beside, parents) if path]:
        return [_Job(path, instead=rules) for path in paths]
    message = f"'{parents[0].name}', which '{rules.name}' changes, has no scenarios."
    raise fault("no-scenarios", Span(Source(rules.source.path, "")), message)


def _run(job: _Job, overlays: Sequence[str], options: Mapping[str, object] | None) -> Suite:
    try:
        file = read_scenarios(job.path)
        stage = Stage(file, job.instead, overlays, options)
    except UsageError:
        raise
    except RuleError as error:
        return Suite(str(job.path), errors=error.diagnostics)
    if job.beside and not os.path.samefile(job.beside.source.path, stage.subject.source.path):
        own = Path(job.beside.source.path).name
        message = f"These scenarios lie beside '{own}', but say that they are for other rules."
        wrong = Diagnostic("wrong-game", message, file.subject.span, f"Write: scenarios-for: {own}")
        return Suite(str(job.path), errors=[wrong])
    coverage = Coverage(stage.subject, stage.plain_rules)
    outcomes = [run_scenario(stage, scenario, coverage) for scenario in file.scenarios]
    unreached = None if job.instead or overlays else coverage.unreached()
    name = (job.instead or stage.subject).name
    return Suite(str(job.path), name, outcomes, unreached=unreached, has_rules=coverage.has_rules())
