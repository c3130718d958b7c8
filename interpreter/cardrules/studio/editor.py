"""What the editor asks as someone types: faults, colours, completions and meanings."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import Diagnostic, RuleError, usage_error
from cardrules_dsl.editing import CARD_LIST, Glossary, Meaning, colours, completions, meaning_at
from cardrules_dsl.read.bundled import SUFFIXES
from cardrules_dsl.read.rule_file import RULE_FILE
from cardrules_dsl.read.shapes import Shape
from cardrules_dsl.read.text_files import in_or_below, is_card_list

from ..author.scenarios.reading import SCENARIO_FILE, read_scenarios
from ..author.scenarios.starting import is_scenario_file
from ..engine.rules import Rules
from .catalogue import nameable_files
from .draft import Draft
from .folder import Folder
from .places import Offsets, fault, place

# A pasted block that starts with one of these belongs at the left edge. A move has a `require` too.
_SECTIONS = [key for key in RULE_FILE.fields if key != "require"]


class Editor:
    """The `main` file is the one whose game runs. Another may be the one that is shown."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.draft: Draft | None = None
        self.glossary = Glossary()

    @property
    def rules(self) -> Rules:
        if not (self.draft and self.draft.is_sound):
            is_part = self.draft and self.draft.file and self.draft.file.kind == "part"
            advice = (
                "A part is played in a game that includes it." if is_part else "Mend the faults in the rules first."
            )
            raise usage_error("faulty", advice)
        return self.draft.rules

    def check(self, main: str, shown: str) -> dict[str, Any]:
        old, draft = self.draft, Draft(self.folder.readable(main))
        self.draft, found = draft, list(draft.faults)
        is_same = old is not None and old.path == draft.path
        named = {Path(file.source.path).resolve() for file in draft.library.files.values()}
        pictures = [each.path for file in draft.library.files.values() for each in file.pictures.values() if each.path]
        self.folder.named = named | (self.folder.named if is_same and not draft.is_sound else set())
        # Half a line can hide a whole file from the checker, and its names are still wanted then.
        if draft.merged or not is_same:
            self.glossary = Glossary(draft.model, draft.merged.root if draft.merged else None)
        if is_scenario_file(Path(shown)):
            try:
                read_scenarios(self.folder.readable(shown))
            except RuleError as error:
                found += error.diagnostics
        inside = f"{self.folder.root}/"
        found = [replace(each, message=each.message.replace(inside, "")) for each in found]
        return {
            "faults": [fault(each, self.folder) for each in found],
            "sections": _SECTIONS,
            "sound": draft.is_sound,
            "title": draft.model and draft.model.title,
            "missing": sorted({name for each in found if (name := self._missing(each))}),
            "pictures": [self.folder.name_of(path) for path in pictures],
            "files": [self.folder.name_of(file.source.path) for file in draft.library.files.values()],
        }

    def find(self, rule: str) -> dict[str, Any] | None:
        """The place of a rule, by its dotted name."""
        return place(self.draft.span_of(rule), self.folder) if self.draft and rule else None

    def colours(self, name: str, text: str) -> list[tuple[int, int, str]]:
        offsets = Offsets(text)
        found = colours(text, root, self.glossary) if (root := shape_of_file(name)) else ()
        return [(offsets.for_page(start), offsets.for_page(end), kind) for start, end, kind in found if end > start]

    def complete(self, name: str, text: str, offset: int) -> dict[str, Any] | None:
        if not (root := shape_of_file(name)):
            return None
        offsets = Offsets(text)
        start, options = completions(text, offsets.from_page(offset), root, self._with_files(name, text, offset))
        return {"start": offsets.for_page(start), "options": [self._told(each, False) for each in options]}

    def explain(self, name: str, text: str, offset: int) -> dict[str, Any] | None:
        root = shape_of_file(name)
        found = root and meaning_at(text, Offsets(text).from_page(offset), root, self._with_files(name, text, offset))
        return self._told(found, True) if found else None

    def _missing(self, found: Diagnostic) -> str | None:
        """The picture or card list that a fault misses, so that one that is added can be put in its place."""
        if found.code not in ("picture", "unknown-file") or not found.span:
            return None
        path = in_or_below(Path(found.span.source.path).parent, found.span.text.strip("\"' "))
        name = path and not path.exists() and self.folder.name_of(path)
        return name if name and self.folder.is_own(name) else None

    def _with_files(self, name: str, text: str, offset: int) -> Glossary:
        """Files are looked for only on a line that may name one."""
        line = text[text.rfind("\n", 0, offset) + 1 : offset + 1]
        if line.startswith(("extends", "include", "with", "for", "scenarios-for")):
            self.glossary.files = nameable_files(self.folder, name)
        return self.glossary

    def _told(self, meaning: Meaning, with_place: bool) -> dict[str, Any]:
        told = {"word": meaning.word, "kind": meaning.kind, "text": meaning.text, "example": meaning.example}
        return told | {"at": place(meaning.span, self.folder) if with_place else None}


def shape_of_file(name: str) -> Shape | None:
    if not name.lower().endswith(SUFFIXES):
        return CARD_LIST if is_card_list(name) else None
    return SCENARIO_FILE if is_scenario_file(Path(name)) else RULE_FILE
