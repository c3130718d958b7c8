"""Takes one file through every check that suits its kind."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cardrules_dsl.diagnostics import Diagnostic, Report, RuleError, UsageError
from cardrules_dsl.names import did_you_mean
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.read.library import DiskLibrary, RuleFile
from cardrules_dsl.read.text_files import is_card_list
from cardrules_dsl.review import check_reach, unused

from ...engine.rules import BUNDLED_FOLDERS, Rules, load
from ..commands import NamedRules
from ..scenarios.reading import read_scenarios
from ..scenarios.starting import holds_scenarios
from .findings import Finding, Verdict
from .parts import check_part
from .playing import Playing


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
            _check(verdict, library, file, NamedRules(reference, overlays, options), quick)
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


def _check(verdict: Verdict, library: DiskLibrary, file: RuleFile, named: NamedRules, quick: bool) -> None:
    partners = _partners(verdict, library, file)
    rules = Rules(DiskLibrary(BUNDLED_FOLDERS), named.reference, named.overlays, named.settings)
    own = {file.source.path, *(library.open(overlay).source.path for overlay in named.overlays)}
    lists = [each for each in rules.merged.files if each.is_card_list and each.bundled == file.bundled]
    own |= {each.source.path for each in lists}
    verdict.lists = rules.lists_as_taken(lists)
    _add(verdict, [found for found in rules.model.warnings if found.path in own][: Report.MOST])
    _add(verdict, islice(check_reach(rules.model), Report.MOST))
    idle = [found for found in unused(rules.model, rules.merged.root) if found.path in own]
    for other in _other_settings(verdict, library, file, partners):
        still = {(found.path, found.span.start) for found in unused(other.model, other.merged.root)}
        idle = [found for found in idle if (found.path, found.span.start) in still]
    _add(verdict, idle[: Report.MOST])
    if not (quick or verdict.count("error")):
        Playing(rules, named, verdict).check()


def _partners(verdict: Verdict, library: DiskLibrary, file: RuleFile) -> list[RuleFile]:
    """The overlays under `together-with`. One that is not at hand is only a warning, as it may exist elsewhere."""
    partners = []
    for section in ("not-with", "together-with"):
        for name, (key, _) in islice(file.content.map(section).entries.items(), Report.MOST):
            with suppress(RuleError):
                if (overlay := library.follow(key, file)).kind == "overlay":
                    partners += [overlay] if section == "together-with" else []
                    continue
            beside = (path.stem for path in sorted(Path(file.source.path).parent.glob("*.y*ml")))
            advice = did_you_mean(name, [*bundled_files(BUNDLED_FOLDERS[1:2]), *beside])
            message = f"There is no overlay called '{name}', bundled or beside this file."
            _add(verdict, [Diagnostic("unknown-overlay", message, key.span, advice, "warning")])
    return partners


def _other_settings(verdict: Verdict, library: DiskLibrary, file: RuleFile, others: list[RuleFile]) -> Iterator[Rules]:
    """The file with each overlay that it has a section for, and on each further game that it fits."""
    settings = [(f"With '{other.name}'", verdict.name, other.source.path) for other in others]
    for reference in file.content.scalars("for")[1:]:
        game = library.follow(reference, file)
        settings.append((f"For '{game.name}'", game.source.path, file.source.path))
    for when, game_reference, overlay in dict.fromkeys(settings):
        try:
            yield load(game_reference, {}, [overlay])
        except RuleError as error:
            _add(verdict, (replace(each, message=f"{when}: {each.message}") for each in error.diagnostics))
