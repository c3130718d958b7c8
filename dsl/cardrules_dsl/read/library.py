"""Finds the files that a game is made of, on disk or in a bundle, and remembers them for the next bundle."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, Source, Span, usage_error
from ..names import did_you_mean, is_name, nearest, normalise
from .bundled import SUFFIXES, BundledFiles, spellings
from .card_list import CardList
from .headings import open_sheet
from .list_reader import read_lists
from .nodes import Entry, Map, Scalar, YamlNode
from .old_saves import list_of_format_1
from .pictures import PICTURE_SUFFIXES, Picture, Unusable, decode_picture, read_picture
from .rule_file import FORMAT, RULE_FILE
from .shapes import conform_record
from .spreadsheet import Sheet
from .text_files import (
    LIST_SUFFIXES,
    as_typed,
    decode_source,
    file_and_sheet,
    in_any_case,
    in_or_below,
    is_card_list,
    is_workbook,
    note_on_encoding,
    read_bytes,
)
from .yaml_reader import Tally, read_yaml

_KEY = r"""(?:^|[{,])[^\S\n]{0,40}["']?(?:%s)["']?[^\S\n]{0,40}:"""
_FORMAT_LINE = re.compile(_KEY % "format" + r"""\s{0,40}["'“]?\d""", re.MULTILINE)
_SECTION_LINE = re.compile(_KEY % "extends|include|overlay|part|cards|zones|moves", re.MULTILINE)
_SCENARIOS_LINE = re.compile("^scenarios-for:", re.MULTILINE)
_SPREADSHEETS = (".xls", ".xlsm", ".ods", ".numbers")
_NAMED_SUFFIXES = (*LIST_SUFFIXES, *PICTURE_SUFFIXES)
_KEEP_BESIDE = "Put it in the folder of the file that names it, or in a folder inside that."


@dataclass(eq=False)
class RuleFile:
    source: Source
    content: Map
    links: dict[str, "RuleFile"] = field(default_factory=dict)  # the files that it names
    bundled: bool = False
    added: tuple[str, ...] = ()  # in older saves: rules that stay when a variant replaces their whole section
    cards: CardList | None = None  # of a card list, once the game's other files are known
    pictures: dict[str, Picture] = field(default_factory=dict)  # those that it names and that were found

    @property
    def name(self) -> str:
        return normalise(Path(self.source.path).stem)

    @property
    def is_card_list(self) -> bool:
        return is_card_list(self.source.path)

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

    def read_card_lists(self, files: Sequence[RuleFile]) -> None:
        """This waits for all the files of a game, as what a column is may depend on their rules."""
        unread = [file for file in dict.fromkeys(files) if file.is_card_list and "cards" not in file.content]
        if unread:
            contents = [file.content for file in files if not file.is_card_list]
            for file, cards in zip(unread, self._lists(unread, contents), strict=True):
                file.source, file.cards, file.content = cards.sheet, cards, cards.part(contents, self.report)

    def _lists(self, files: Sequence[RuleFile], contents: Sequence[Map]) -> list[CardList]:
        return read_lists([file.source for file in files if isinstance(file.source, Sheet)], contents, self.report)

    def picture(self, reference: Scalar) -> Picture | None:
        """None, after a warning, if it cannot be shown."""
        name = reference.text.strip()
        origin = next((file for file in self.files.values() if file.source is reference.span.source), None)
        try:
            if origin and name not in origin.pictures and (found := self._picture(name, origin)):
                origin.pictures[name] = found
        except Unusable as fault:
            message = f"The picture '{name}' {fault.args[0]}, so it is left out."
            self.report.warning("picture", reference.span, message, *fault.args[1:])
        return origin.pictures.get(name) if origin else None

    def _picture(self, name: str, origin: RuleFile) -> Picture | None:
        raise NotImplementedError

    def _count(self, source: Source, named_at: Span | None) -> None:
        if len(self.files) >= limits.FILES:
            raise _fault("limit", named_at or Span(source), f"A game is made of at most {limits.FILES} files.")
        if source.guessed_encoding:
            self.report.add(note_on_encoding(source))
        self.characters += len(source.text) // (
            limits.LIST_BYTES // limits.FILE_BYTES if isinstance(source, Sheet) else 1
        )
        if self.characters > limits.GAME_CHARACTERS:
            message = f"The files of one game hold at most {limits.GAME_CHARACTERS:,} characters."
            raise _fault("limit", named_at or Span(source), message)

    def _parse(self, key: Any, source: Source, named_at: Span | None = None) -> RuleFile:
        self._count(source, named_at)
        if is_card_list(source.path):
            part = Scalar("part", Span(source))
            self.files[key] = RuleFile(source, Map(part.span, {"part": Entry(part, part)}))
            return self.files[key]
        if signs_of_scenarios(source.text):
            advice = "It tests the rules that its 'scenarios-for:' names. Give those, or run it with 'cardrules test'."
            raise _fault("wrong-kind-of-file", named_at or Span(source), "This is a scenario file, not rules.", advice)
        # A file that another names could be anything, and messages quote their file.
        if named_at and not all(signs_of_rules(source.text)):
            advice = f"A rule file starts with 'format: {FORMAT}', and has sections such as 'extends' or 'moves'."
            raise _fault("not-a-rule-file", named_at, "That is not a rule file.", advice)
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

    def pack(self) -> list[dict[str, Any]]:
        """Every file opened so far, as JSON data for `PackedLibrary`."""
        place = {file: index for index, file in enumerate(self.files.values())}
        return [
            {"path": Path(file.source.path).name, "links": {name: place[each] for name, each in file.links.items()}}
            | ({"list": file.cards.packed()} if file.cards else {})
            | {"text": "" if file.is_card_list else file.source.text}
            | {mark: getattr(file, mark) for mark in ("bundled", "added") if getattr(file, mark)}
            | ({"pictures": {name: each.digest for name, each in file.pictures.items()}} if file.pictures else {})
            for file in place
        ]


class DiskLibrary(Library):
    """With `given`, those files stand in for the disk, and only the bundled files are read from it.
    `encoding` is given for files that we wrote ourselves."""

    def __init__(
        self,
        bundled_folders: Sequence[Path],
        given: Mapping[str, Source | bytes] | None = None,
        encoding: str | None = None,
    ) -> None:
        super().__init__()
        self.bundled = BundledFiles(bundled_folders)
        self.given, self.encoding = given, encoding
        self.unsaved: Mapping[Path, str] = {}  # an editor's texts, by whole path

    def open(self, reference: str) -> RuleFile:
        name, title = file_and_sheet(reference)
        if self.given is None and is_card_list(name) and os.path.isfile(name):
            return self._read(Path(name), None, title)
        if found := self._find(reference, None, None):
            return found
        suggestion = self._near_miss(reference, Path()) or "'cardrules list' shows the bundled ones."
        raise usage_error("unknown-file", f"There is no bundled game, overlay or file '{reference}'.", suggestion)

    def _linked(self, name: str, span: Span, origin: RuleFile) -> RuleFile:
        if is_card_list(name):
            return self._card_list(name, span, origin)
        if name.lower().endswith(_SPREADSHEETS):
            raise _fault("bad-path", span, "This kind of spreadsheet is not read.", "Save it as .xlsx or .csv.")
        if Path(name).anchor or not (is_name(name) or name.lower().endswith(SUFFIXES)):
            raise _fault("bad-path", span, "This should be a bundled name, or a relative path to a .yaml file.")
        if found := self._find(name, origin, span):
            return found
        message = f"There is no bundled file '{name}', and none beside this one."
        raise _fault("unknown-file", span, message, self._near_miss(name, Path(origin.source.path).parent))

    def _card_list(self, reference: str, span: Span, origin: RuleFile) -> RuleFile:
        name, title = file_and_sheet(reference)
        if self.given is not None and not origin.bundled:
            if found := self._given_as(name):
                return self._opened(found, found, self.given[found], span, title)
            raise _fault("unknown-file", span, f"The card list '{name}' is not among these files.")
        if not (path := in_or_below(Path(origin.source.path).parent, name)):
            raise _fault("bad-path", span, "This card list lies outside the folder.", _KEEP_BESIDE)
        if not os.path.isfile(path):
            raise _fault("unknown-file", span, f"There is no card list '{name}'.", _similar_file(path))
        return self._read(path, span, title, origin.bundled)

    def _given_as(self, name: str) -> str | None:
        """Uploads come without their folders."""
        return next((each for each in self.given or () if as_typed(each) == as_typed(PureWindowsPath(name).name)), None)

    def _picture(self, name: str, origin: RuleFile) -> Picture | None:
        if isinstance(origin.source, Sheet) and name in origin.source.pictures:
            return decode_picture(origin.source.pictures[name]())
        if not name.lower().endswith(PICTURE_SUFFIXES):
            raise Unusable("is not a .png, .jpg, .webp, .heic or .svg file", "Save it as one of those.")
        if self.given is not None and not origin.bundled:
            if isinstance(data := self.given.get(self._given_as(name) or ""), bytes):
                return decode_picture(data)
            raise Unusable("is not among these files")
        if not (path := in_or_below(Path(origin.source.path).parent, name)):
            raise Unusable("lies outside the folder", _KEEP_BESIDE)
        if not os.path.isfile(path):
            raise Unusable("is missing", _similar_file(path))
        return read_picture(path)

    def _near_miss(self, name: str, folder: Path) -> str:
        if self.given is None and os.path.isfile(folder / f"{name}.csv"):
            return f"Did you mean '{name}.csv'?"
        for spelling in spellings(name, bare_too=True) if self.given is None else ():
            if os.path.isfile(folder / f"{spelling}.txt"):
                return f"There is '{spelling}.txt'. Rename it without the '.txt' that your editor added."
            if (other := in_any_case(folder / spelling)) and other != folder / spelling:
                return f"There is '{other.name}'. Write its whole name; capitals matter."
        return did_you_mean(Path(name).stem, self.bundled.files)

    def _find(self, name: str, origin: RuleFile | None, named_at: Span | None) -> RuleFile | None:
        """An author's file comes before a bundled one, unless a bundled file asks."""
        bundled = self.bundled.files.get(name)
        if not bundled or not (origin and origin.bundled):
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
            elif (plain := spelling.removeprefix("./")) in self.given:
                return self._opened(plain, plain, self.given[plain], named_at)
        return None

    def _read(self, path: Path, named_at: Span | None, title: str = "", is_bundled: bool = False) -> RuleFile:
        key = path.resolve()
        if file := self.files.get((key, title) if title else key):
            return file
        is_bundled |= self.bundled.holds(key)
        data = Source(str(path), self.unsaved[key]) if key in self.unsaved else read_bytes(path)
        file = self._opened(key, str(path), data, named_at, title, "utf-8" if is_bundled else self.encoding)
        file.bundled = is_bundled
        return file

    def _opened(
        self,
        key: object,
        path: str,
        data: Source | bytes,
        at: Span | None,
        title: str = "",
        encoding: str | None = None,
    ) -> RuleFile:
        if (key := (key, title) if title else key) in self.files:
            return self.files[key]
        if isinstance(data, bytes) and not is_workbook(path):
            data = decode_source(path, data, encoding)
        if isinstance(data, bytes) or is_card_list(path):
            data = open_sheet(path, data, title, at)
        return self._parse(key, data, at)


class PackedLibrary(Library):
    """The files of a bundle, named by their place in it. Pictures are not in it, but may be kept in an
    `album`: a folder where each lies under its digest. Nothing else on the disk is touched."""

    def __init__(self, packed: Sequence[Mapping[str, Any]], album: Path | None = None) -> None:
        super().__init__()
        self.album = album
        self.digests: dict[RuleFile, Mapping[str, str]] = {}
        self.links: dict[RuleFile, Mapping[str, int]] = {}
        for index, entry in enumerate(packed):
            cards = CardList.unpacked(entry["path"], entry["list"]) if entry.get("list") else None
            file = self._parse(index, cards.sheet if cards else _packed_text(entry))
            file.cards = cards
            file.bundled = bool(entry.get("bundled"))
            file.added = tuple(path for path in map(str, entry.get("added", ())) if is_name(path.partition(".")[2]))
            self.links[file] = entry["links"]
            self.digests[file] = entry.get("pictures", {})

    def open(self, reference: str) -> RuleFile:
        return self.files[int(reference)]

    def _lists(self, files: Sequence[RuleFile], contents: Sequence[Map]) -> list[CardList]:
        return [file.cards or list_of_format_1(file.source, contents) for file in files]

    def _linked(self, name: str, span: Span, origin: RuleFile) -> RuleFile:
        if (found := self.files.get(self.links[origin].get(name))) is None:
            raise _fault("unknown-file", span, f"'{name}' was not saved with these rules.")
        return found

    def _picture(self, name: str, origin: RuleFile) -> Picture | None:
        digest = str(self.digests[origin].get(name))
        if self.album and re.fullmatch("[0-9a-f]{64}", digest) and os.path.isfile(self.album / digest):
            return read_picture(self.album / digest)
        return None


def _packed_text(entry: Mapping[str, Any]) -> Source:
    path, text = entry["path"], entry["text"]
    is_misnamed = is_card_list(path) and all(signs_of_rules(text))  # in older saves
    source = Source(str(Path(path).with_suffix(".yaml")) if is_misnamed else path, text)
    if len(text) > limits.FILE_BYTES:
        raise _fault("limit", Span(source), f"The file is larger than {limits.FILE_BYTES:,} bytes.")
    return source


def _similar_file(path: Path) -> str:
    try:
        names = [name for name in sorted(os.listdir(path.parent)) if name.lower().endswith(_NAMED_SUFFIXES)]
    except (OSError, ValueError):
        return ""
    return f"Did you mean '{close}'?" if (close := nearest(path.name, names, 0.7)) else ""


def _no_format(root: YamlNode, named_at: Span | None) -> RuleError:
    span, advice = Span(root.span.source), ""
    if isinstance(root, Map) and (close := nearest("format", root.entries, 0.8)):
        span, advice = root.entries[close].key.span, did_you_mean(close, ["format"])
    return _fault("format", named_at or span, f"A rule file starts with 'format: {FORMAT}'.", advice)


def _fault(code: str, span: Span, message: str, suggestion: str = "") -> RuleError:
    return RuleError([Diagnostic(code, message, span, suggestion)])
