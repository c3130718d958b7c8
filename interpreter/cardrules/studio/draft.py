"""The rules as they stand on the disk now, faults and all."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from cardrules_dsl.check import examine
from cardrules_dsl.diagnostics import Diagnostic, Report, RuleError, Span
from cardrules_dsl.merge import Merged, merge
from cardrules_dsl.model import Model
from cardrules_dsl.read.library import DiskLibrary, RuleFile
from cardrules_dsl.review import check_reach, unused

from ..author.validate.parts import check_part
from ..engine.rules import BUNDLED_FOLDERS, Rules, load


class Draft:
    """What could not be made is None. The model of faulty rules is only for looking names up."""

    def __init__(self, path: Path, texts: Mapping[Path, str] | None = None) -> None:
        """`texts` are not saved yet, and stand in for those files."""
        self.path = path
        self.library = DiskLibrary(BUNDLED_FOLDERS)
        self.library.unsaved = {each.resolve(): text for each, text in (texts or {}).items()}
        self.file: RuleFile | None = None
        self.merged: Merged | None = None
        self.model: Model | None = None
        try:
            found = self._examine()
        except RuleError as error:
            found = [*self.library.report.diagnostics, *error.diagnostics]
        self.faults = sorted(dict.fromkeys(found), key=lambda each: each.severity != "error")[: Report.MOST]

    @property
    def is_sound(self) -> bool:
        return self.model is not None and not any(each.severity == "error" for each in self.faults)

    @cached_property
    def rules(self) -> Rules:
        """Raises RuleError if they have faults."""
        return load(self.path)

    def span_of(self, dotted: str) -> Span | None:
        node, span = self.merged.root if self.merged else None, None
        for name in dotted.split("."):
            if node is None or name not in node:
                break
            node, span = node.map(name), node.entries[name].key.span
        return span

    def _examine(self) -> list[Diagnostic]:
        self.file = self.library.open(str(self.path))
        if self.file.kind == "part":
            return check_part(self.library, self.file)
        self.merged = merge(self.library, self.file, [])
        checker, found = examine(self.merged, {}, self.library.report)
        self.model = checker.model
        if any(each.severity == "error" for each in found):
            return found
        own = {file.source.path for file in self.merged.files if not file.bundled} | {self.file.source.path}
        warnings = (each for each in chain(found, unused(self.model, self.merged.root)) if each.path in own)
        return [*islice(chain(check_reach(self.model), warnings), Report.MOST)]
