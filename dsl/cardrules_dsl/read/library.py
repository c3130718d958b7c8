"""Finds the files that a game is made of, on disk or in a bundle, and remembers them for the next bundle."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, Source, Span, usage_error
from ..names import did_you_mean, is_name, nearest, normalise
from .bundled import SUFFIXES, Shelf, spellings
from .nodes import Map, Scalar, YamlNode
from .rule_file import FORMAT, RULE_FILE
from .shapes import conform_record
from .text_files import in_any_case, read_source
from .yaml_reader import Tally, read_yaml

_KEY = r"""(?:^|[{,])[^\S\n]{0,40}["']?(?:%s)["']?[^\S\n]{0,40}:"""
_FORMAT_LINE = re.compile(_KEY % "format" + r"""\s{0,40}["'“]?\d""", re.MULTILINE)
_SECTION_LINE = re.compile(_KEY % "extends|overlay|part|cards|zones|moves", re.MULTILINE)
_SCENARIOS_LINE = re.compile("^scenarios-for:", re.MULTILINE)


@dataclass(eq=False)
class RuleFile:
    source: Source
    content: Map
    links: dict[str, "RuleFile"] = field(default_factory=dict)  # the files that it names
    bundled: bool = False
    namesake: bool = False  # an author's file that has taken a bundled name
    added: tuple[str, ...] = ()  # the dotted names of rules that a bundled file gained after its release

    @property
    def name(self) -> str:
        return normalise(Path(self.source.path).stem)

    @property
    def kind(self) -> str:
        return next((kind for kind in ("overlay", "part") if kind in self.content), "game")


def signs_of_rules(text: str) -> tuple[bool, bool]:
    """Whether it gives a format, and whether it has a section that a rule file needs. It need not be good YAML."""
    return bool(_FORMAT_LINE.search(text)), bool(_SECTION_LINE.search(text))


def signs_of_scenarios(text: str) -> bool:
    return bool(_SCENARIOS_LINE.search(text))


class Library:
    """Opens each file once. Subclasses say where files come from."""

    def __init__(self) -> None:
        self.report = Report()
        self.files: dict[Any, RuleFile] = {}
        self.tally = Tally()
        self.characters = 0

    def open(self, reference: str) -> RuleFile:
        """A file that the user names."""
        raise NotImplementedError

    def follow(self, reference: Scalar, origin: RuleFile) -> RuleFile:
        """A file that another file names."""
        name = reference.text.strip()
        if name not in origin.links:
            origin.links[name] = self._linked(name, reference.span, origin)
        return origin.links[name]

    def _linked(self, name: str, span: Span, origin: RuleFile) -> RuleFile:
        raise NotImplementedError

    def _parse(self, key: Any, source: Source, named_at: Span | None = None) -> RuleFile:
        if len(self.files) >= limits.FILES:
            raise _fault("limit", named_at or Span(source), f"A game is made of at most {limits.FILES} files.")
        if signs_of_scenarios(source.text):
            advice = "It tests the rules that its 'scenarios-for:' names. Give those, or run it with 'cardrules test'."
            raise _fault("wrong-kind-of-file", named_at or Span(source), "This is a scenario file, not rules.", advice)
        # A file that another names could be anything, and messages quote their file.
        if named_at and not all(signs_of_rules(source.text)):
            advice = f"A rule file starts with 'format: {FORMAT}', and has sections such as 'extends' or 'moves'."
            raise _fault("not-a-rule-file", named_at, "That is not a rule file.", advice)
        self.characters += len(source.text)
        if self.characters > limits.GAME_CHARACTERS:
            message = f"The files of one game hold at most {limits.GAME_CHARACTERS:,} characters."
            raise _fault("limit", named_at or Span(source), message)
        root = read_yaml(source, self.report, self.tally)
        version = root.scalar("format") if isinstance(root, Map) else None
        if version is None:
            raise _no_format(root, named_at)
        if version.text.strip() != str(FORMAT):
            message = f"This cardrules reads format {FORMAT}, not '{version.text}'."
            is_newer = version.text.isdecimal() and version.text[0] != "0"
            advice = "A newer file needs a newer cardrules." if is_newer else f"Write 'format: {FORMAT}'."
            raise _fault("format", version.span, message, advice)
        self.files[key] = RuleFile(source, conform_record(root, RULE_FILE, self.report))
        return self.files[key]

    def rewrite(self, file: RuleFile, text: str) -> None:
        """Reads a bundled file again, with a name in it changed."""
        file.source = Source(file.source.path, text)
        file.content = conform_record(read_yaml(file.source, self.report), RULE_FILE, self.report)

    def pack(self) -> list[dict[str, Any]]:
        """Every file opened so far, as JSON data for `PackedLibrary`."""
        place = {file: index for index, file in enumerate(self.files.values())}
        return [
            {
                "path": Path(file.source.path).name,
                "text": file.source.text,
                "links": {name: place[linked] for name, linked in file.links.items()},
            }
            | {mark: getattr(file, mark) for mark in ("bundled", "namesake", "added") if getattr(file, mark)}
            for file in place
        ]


class DiskLibrary(Library):
    """With `given`, those sources stand in for the disk, and only the bundled files are read from it."""

    def __init__(self, bundled_folders: Sequence[Path], given: Mapping[str, Source] | None = None) -> None:
        super().__init__()
        self.shelf = Shelf(bundled_folders)
        self.given = given

    def open(self, reference: str) -> RuleFile:
        if found := self._find(reference, None, None):
            return found
        suggestion = self._near_miss(reference, Path()) or "'cardrules list' shows the bundled ones."
        raise usage_error("unknown-file", f"There is no bundled game, overlay or file '{reference}'.", suggestion)

    def _linked(self, name: str, span: Span, origin: RuleFile) -> RuleFile:
        if Path(name).anchor or not (is_name(name) or name.lower().endswith(SUFFIXES)):
            raise _fault("bad-path", span, "This should be a bundled name, or a relative path to a .yaml file.")
        if found := self._find(name, origin, span):
            return found
        message = f"There is no bundled file '{name}', and none beside this one."
        raise _fault("unknown-file", span, message, self._near_miss(name, Path(origin.source.path).parent))

    def _near_miss(self, name: str, folder: Path) -> str:
        for spelling in spellings(name, bare_too=True) if self.given is None else ():
            if os.path.isfile(folder / f"{spelling}.txt"):
                return f"There is '{spelling}.txt'. Rename it without the '.txt' that your editor added."
            if (other := in_any_case(folder / spelling)) and other != folder / spelling:
                return f"There is '{other.name}'. Write its whole name; capitals matter."
        return did_you_mean(Path(name).stem, self.shelf.files)

    def _find(self, name: str, origin: RuleFile | None, named_at: Span | None) -> RuleFile | None:
        """An author's file comes before a bundled one, unless the name is reserved or a bundled file asks."""
        bundled = self.shelf.files.get(name)
        if not bundled or (self.shelf.gives_way(name) and not (origin and origin.bundled)):
            own = self._own(name, origin, named_at)
            if own and not (bundled and own is origin):
                return own
        return self._read(bundled, named_at) if bundled else None

    def _own(self, name: str, origin: RuleFile | None, named_at: Span | None) -> RuleFile | None:
        folder = Path(origin.source.path).parent if origin else Path()
        for spelling in spellings(name, bare_too=origin is None):
            if self.given is None or (origin and origin.bundled):
                if os.path.isfile(folder / spelling):
                    return self._read(folder / spelling, named_at)
            elif source := self.given.get(spelling.removeprefix("./")):
                return self.files.get(source) or self._marked(self._parse(source, source, named_at), bundled=False)
        return None

    def _read(self, path: Path, named_at: Span | None) -> RuleFile:
        key = path.resolve()
        return self.files.get(key) or self._marked(self._parse(key, read_source(path), named_at), self.shelf.holds(key))

    def _marked(self, file: RuleFile, bundled: bool) -> RuleFile:
        file.bundled, file.namesake = bundled, not bundled and self.shelf.gives_way(file.name)
        file.added = tuple(self.shelf.added.get(file.name, ()) if bundled else ())
        return file


class PackedLibrary(Library):
    """The files of a bundle, named by their place in it. It never touches the disk."""

    def __init__(self, packed: Sequence[Mapping[str, Any]]) -> None:
        super().__init__()
        self.links: dict[RuleFile, Mapping[str, int]] = {}
        for index, entry in enumerate(packed):
            source = Source(entry["path"], entry["text"])
            if len(source.text) > limits.FILE_BYTES:
                raise _fault("limit", Span(source), f"The file is larger than {limits.FILE_BYTES:,} bytes.")
            file = self._parse(index, source)
            file.bundled, file.namesake = bool(entry.get("bundled")), bool(entry.get("namesake"))
            file.added = tuple(path for path in map(str, entry.get("added", ())) if is_name(path.partition(".")[2]))
            self.links[file] = entry["links"]

    def open(self, reference: str) -> RuleFile:
        return self.files[int(reference)]

    def _linked(self, name: str, span: Span, origin: RuleFile) -> RuleFile:
        if (found := self.files.get(self.links[origin].get(name))) is None:
            raise _fault("unknown-file", span, f"'{name}' was not saved with these rules.")
        return found


def _no_format(root: YamlNode, named_at: Span | None) -> RuleError:
    span, advice = Span(root.span.source), ""
    if isinstance(root, Map) and (close := nearest("format", root.entries, 0.8)):
        span, advice = root.entries[close].key.span, did_you_mean(close, ["format"])
    return _fault("format", named_at or span, f"A rule file starts with 'format: {FORMAT}'.", advice)


def _fault(code: str, span: Span, message: str, suggestion: str = "") -> RuleError:
    return RuleError([Diagnostic(code, message, span, suggestion)])
