"""Takes one file through every check that suits its kind."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cardrules_dsl.diagnostics import Diagnostic, Report, RuleError, UsageError
from cardrules_dsl.names import did_you_mean
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.read.library import DiskLibrary, RuleFile
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.read.text_files import is_card_list
from cardrules_dsl.review import check_reach, unused

from ...engine.rules import BUNDLED_FOLDERS, Rules, load
from ..commands import NamedRules
from ..scenarios.reading import read_scenarios
from ..scenarios.starting import holds_scenarios
from .findings import Finding, Verdict
from .parts import check_part
from .playing import check_by_playing


def validate(
    reference: str, options: Mapping[str, object] = {}, overlays: Sequence[str] = (), quick: bool = False
) -> Verdict:
    """`reference` is a bundled name or the path of a file. Raises only UsageError."""
    verdict = Verdict(reference)
    library = DiskLibrary(BUNDLED_FOLDERS)
    try:
        if (
            not library.bundled.is_meant_by(reference)
            and not is_card_list(reference)
            and os.path.isfile(reference)
            and holds_scenarios(Path(reference))
        ):
            read_scenarios(Path(reference))
        elif (file := library.open(reference)).kind == "part":
            _add(verdict, check_part(library, file))
            verdict.lists = [line for each in library.files.values() if each.cards for line in each.cards.summary()]
        else:
            _Checking(verdict, library, file, options, overlays).check(quick)
    except UsageError:
        raise
    except RuleError as error:
        warnings = [found for found in error.diagnostics if found.severity != "error"]
        _add(verdict, [found for found in error.diagnostics if found.severity == "error"] + warnings[: Report.MOST])
    own = next((file.source.path for file in library.files.values()), "")
    verdict.findings.sort(key=lambda finding: _place(finding.diagnostic, own))
    return verdict


def _place(found: Diagnostic, own: str) -> tuple[object, ...]:
    """Notes come last, and last of all those on rules that the file only inherits."""
    is_note = found.severity == "note"
    return is_note, is_note and found.path != own, found.code == "too-many-errors", found.path, found.span.start


def _add(verdict: Verdict, found: Iterable[Diagnostic]) -> None:
    for each in found:
        verdict.add(Finding(each))


class _Checking:
    def __init__(
        self,
        verdict: Verdict,
        library: DiskLibrary,
        file: RuleFile,
        options: Mapping[str, object],
        overlays: Sequence[str],
    ) -> None:
        self.verdict = verdict
        self.library = library
        self.file = file
        self.options = options
        self.overlays = overlays

    def check(self, quick: bool) -> None:
        partners = self._partners()
        rules = Rules(DiskLibrary(BUNDLED_FOLDERS), self.verdict.name, self.overlays, self.options)
        own = {self.file.source.path, *(self.library.open(overlay).source.path for overlay in self.overlays)}
        lists = [file for file in rules.merged.files if file.is_card_list and file.bundled == self.file.bundled]
        own |= {file.source.path for file in lists}
        self.verdict.lists = rules.lists_as_taken(lists)
        _add(self.verdict, [found for found in rules.model.warnings if found.path in own][: Report.MOST])
        _add(self.verdict, islice(check_reach(rules.model), Report.MOST))
        idle = [found for found in unused(rules.model, rules.merged.root) if found.path in own]
        for other in self._other_settings(partners):
            still = {(found.path, found.span.start) for found in unused(other.model, other.merged.root)}
            idle = [found for found in idle if (found.path, found.span.start) in still]
        _add(self.verdict, idle[: Report.MOST])
        if not (quick or self.verdict.count("error")):
            check_by_playing(rules, NamedRules(self.verdict.name, self.overlays, self.options), self.verdict)

    def _partners(self) -> list[RuleFile]:
        """The overlays under `together-with`. One that is not at hand is only a warning, as it may exist elsewhere."""
        partners = []
        for section in ("not-with", "together-with"):
            for name, (key, _) in islice(self.file.content.map(section).entries.items(), Report.MOST):
                if (overlay := self._overlay(key)) is None:
                    beside = (path.stem for path in sorted(Path(self.file.source.path).parent.glob("*.y*ml")))
                    advice = did_you_mean(name, [*bundled_files(BUNDLED_FOLDERS[1:2]), *beside])
                    message = f"There is no overlay called '{name}', bundled or beside this file."
                    _add(self.verdict, [Diagnostic("unknown-overlay", message, key.span, advice, "warning")])
                elif section == "together-with":
                    partners.append(overlay)
        return partners

    def _overlay(self, name: Scalar) -> RuleFile | None:
        try:
            found = self.library.follow(name, self.file)
        except RuleError:
            return None
        return found if found.kind == "overlay" else None

    def _other_settings(self, partners: list[RuleFile]) -> Iterator[Rules]:
        """The file with each overlay that it has a section for, and on each further game that it fits."""
        name, path = self.verdict.name, self.file.source.path
        settings = [(f"With '{other.name}'", name, other.source.path) for other in partners]
        for reference in self.file.content.scalars("for")[1:]:
            game = self.library.follow(reference, self.file)
            settings.append((f"For '{game.name}'", game.source.path, path))
        for when, game_reference, overlay in dict.fromkeys(settings):
            try:
                yield load(game_reference, {}, [overlay])
            except RuleError as error:
                _add(self.verdict, (replace(each, message=f"{when}: {each.message}") for each in error.diagnostics))
