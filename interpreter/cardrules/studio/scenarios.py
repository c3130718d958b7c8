"""The tab of scenarios: the author's own, and those of the game that they build on."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardrules_dsl.read.bundled import SCENARIOS
from cardrules_dsl.read.text_files import read_source

from ..author.scenarios import Outcome, run_suites
from ..author.scenarios.coverage import Coverage
from ..author.scenarios.reading import read_scenarios
from ..author.scenarios.running import run_scenario
from ..author.scenarios.starting import Stage, scenarios_beside
from .capture import with_scenario
from .editor import Editor
from .events import is_authors
from .places import fault, place
from .preview import Preview

_RUN_SECONDS = 0.3  # at one go, so that typing is saved meanwhile


class Scenarios:
    def __init__(self, editor: Editor, preview: Preview) -> None:
        self.editor, self.preview, self.folder = editor, preview, editor.folder
        self._waiting: Iterator[Outcome] = iter(())
        self._outcomes: list[dict[str, Any]] = []
        self._due = 0

    def file(self) -> str:
        """Where the main file's scenarios are, or would be."""
        draft = self.editor.draft
        assert self.editor.rules and draft and draft.file
        path = scenarios_beside(draft.file) or draft.path.with_name(f"{draft.path.stem}{SCENARIOS}.yaml")
        return self.folder.name_of(path)

    def own(self) -> dict[str, Any]:
        name = self.file()
        path = self.folder.readable(name)
        has_some = path.is_file() and bool(read_source(path).text.strip())
        suites = list(run_suites([str(self._main)])) if has_some else []
        return {
            "file": name if has_some else None,
            "has_parents": bool(self._parents_files()),
            "faults": [fault(each, self.folder) for suite in suites for each in suite.errors],
            "outcomes": [self._outcome(each) for suite in suites for each in suite.outcomes],
            "unreached": [
                {"rule": rule.path, "at": place(rule.span, self.folder)}
                for suite in suites
                for rule in (suite.unreached or () if suite.passed else ())
            ],
        }

    def parents(self, is_new: bool = True) -> dict[str, Any]:
        """Runs some more of them. Call it again until there are as many `outcomes` as are `due`."""
        if is_new:
            assert self.editor.rules and self.editor.draft
            files = [read_scenarios(path) for path in self._parents_files()]
            stages = [(Stage(file, self.editor.draft.file), file.scenarios) for file in files]
            self._outcomes, self._due = [], sum(len(file.scenarios) for file in files)
            self._waiting = (
                run_scenario(stage, scenario, Coverage(stage.subject, stage.plain_rules))
                for stage, scenarios in stages
                for scenario in scenarios
            )
        until = time.monotonic() + _RUN_SECONDS
        for outcome in self._waiting:
            self._outcomes.append(self._outcome(outcome))
            if time.monotonic() > until:
                break
        return {"outcomes": self._outcomes, "due": self._due}

    def capture(self, text: str) -> dict[str, Any]:
        """The text of the scenario file with the position on the table in it, and the line of that."""
        text, line = with_scenario(text, self._main.name, self.preview.game)
        return {"text": text, "line": line}

    @property
    def _main(self) -> Path:
        assert self.editor.draft
        return self.editor.draft.path

    def _parents_files(self) -> list[Path]:
        parents = (file for file in self.editor.rules.merged.lineage if Path(file.source.path) != self._main)
        return [path for path in map(scenarios_beside, parents) if path]

    def _outcome(self, outcome: Outcome) -> dict[str, Any]:
        failure, rules = outcome.failure, self.editor.rules
        behind = sorted((rule for rule in outcome.rules if rule.path), key=lambda rule: not is_authors(rule, rules))
        return {
            "name": outcome.name,
            "at": place(outcome.span, self.folder),
            "passed": outcome.passed,
            "failure": failure
            and {"expected": failure.expected, "actual": failure.actual, "at": place(failure.span, self.folder)},
            "rules": [
                {"rule": rule.path, "own": is_authors(rule, rules), "at": self.editor.find(rule.path)}
                for rule in behind
            ],
            "faults": [fault(each, self.folder) for each in (failure.causes if failure else outcome.errors)],
        }
