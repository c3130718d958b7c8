"""The order of merging: for each file from the oldest parent on, its parts, its overlays and then itself;
last the overlays that the user asked for. Overlays that come together go in the order of their names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, Span
from ..model import Change
from ..read.library import Library, RuleFile
from ..read.nodes import Map, Scalar
from .patch import Author, Document

_NOT_IN = {
    "game": {"for": "Only an overlay has 'for:'. A variant says 'extends:'."},
    "overlay": {
        "extends": "An overlay says 'for:', not 'extends:'.",
        "with": "Only a game or a variant can list overlays.",
        "include": "An overlay cannot include parts.",
    },
    "part": {key: f"A part cannot have '{key}:'." for key in ("extends", "with", "for")},
}


@dataclass
class Merged:
    root: Map
    lineage: list[RuleFile]  # the game, then its parents
    overlays: list[RuleFile]
    changes: list[Change]
    files: list[RuleFile]  # all of them, parts too
    former_values: list[tuple[str, Scalar]]
    library: Library  # for the pictures


def merge(library: Library, game: RuleFile, overlays: Sequence[RuleFile]) -> Merged:
    """An overlay given as the game is merged with the first game that it is for."""
    if game.kind == "overlay":
        overlays = [game, *overlays]
        game = _games_for(library, game)[0]
    if game.kind != "game":
        advice = f"It is a part, for a game's 'include'. To see its rules, read {game.source.path}."
        raise _fault(
            "wrong-kind-of-file", Span(game.source), f"'{game.name}' is not a game that can be played.", advice
        )
    return _Assembly(library, _lineage(library, game)).finish(overlays)


def merge_alone(library: Library, part: RuleFile) -> Merged:
    """A part as if it were the game. What a game must have is not asked of it."""
    document, files = Document(Span(part.source), library.report), [*_parts_of(library, part), part]
    library.read_card_lists(files)
    for file in files:
        _check_keys(file, library.report)
        document.apply(file.content, Author(file.name))
    document.root.broken = True
    return Merged(document.root, [part], [], [], files, [], library)


def _check_keys(file: RuleFile, report: Report) -> None:
    for key, message in _NOT_IN[file.kind].items():
        if key in file.content:
            report.error("unknown-key", file.content.entries[key].key.span, message)


def _fault(code: str, span: Span, message: str, suggestion: str = "") -> RuleError:
    return RuleError([Diagnostic(code, message, span, suggestion)])


def _follow(library: Library, reference: Scalar, origin: RuleFile, kind: str) -> RuleFile:
    found = library.follow(reference, origin)
    if found.kind != kind:
        key = {"game": "extends", "overlay": "with", "part": "include"}[found.kind]
        article = "an" if found.kind == "overlay" else "a"
        message = f"'{found.name}' is {article} {found.kind}, which does not belong here."
        advice = f"Name it under '{key}:'."
        if not found.bundled and reference.text.strip() == found.name:
            advice += f" Your own {found.source.path} comes before any bundled '{found.name}'. Rename it to get that."
        raise _fault("wrong-kind-of-file", reference.span, message, advice)
    return found


def _named(library: Library, file: RuleFile, key: str, kind: str) -> list[RuleFile]:
    return [_follow(library, reference, file, kind) for reference in file.content.scalars(key)]


def _parts_of(library: Library, file: RuleFile) -> list[RuleFile]:
    """Each once, after the parts that it includes itself."""
    parts: list[RuleFile] = []

    def visit(chain: list[RuleFile]) -> None:
        for reference in chain[-1].content.scalars("include"):
            part = _follow(library, reference, chain[-1], "part")
            if part in chain:
                circle = " includes ".join(each.name for each in [*chain[chain.index(part) :], part])
                raise _fault("cycle", reference.span, f"These parts include each other in a circle: {circle}.")
            if part not in parts:
                visit([*chain, part])
                parts.append(part)

    visit([file])
    return parts


def _games_for(library: Library, overlay: RuleFile) -> list[RuleFile]:
    games = _named(library, overlay, "for", "game")
    if not games:
        library.report.raise_errors()
        raise _fault("missing-key", Span(overlay.source), "An overlay needs 'for:', the game that it fits.")
    return games


def _lineage(library: Library, game: RuleFile) -> list[RuleFile]:
    lineage = [game]
    while reference := lineage[-1].content.scalar("extends"):
        parent = _follow(library, reference, lineage[-1], "game")
        if parent in lineage:
            circle = " extends ".join(file.name for file in [*lineage, parent])
            raise _fault("cycle", reference.span, f"These files extend each other in a circle: {circle}.")
        if len(lineage) > limits.EXTENDS_DEPTH:
            raise _fault("limit", reference.span, f"'extends' goes more than {limits.EXTENDS_DEPTH} files deep.")
        lineage.append(parent)
    _check_stands_alone(lineage[-1], library.report)
    return lineage


def _check_stands_alone(game: RuleFile, report: Report) -> None:
    """Without its `extends` or `overlay` line, every other line of a file would be a fault too."""
    entries = game.content.entries
    if "zones" in entries or "include" in entries:
        return
    if "for" in entries:
        message, advice = "A file with 'for:' needs 'overlay:' too.", "Add 'overlay:' with a sentence on what it does."
        raise _fault("missing-key", entries["for"].key.span, message, advice)
    if "cards" not in entries and "players" not in entries:
        if game.content.broken:  # perhaps at that very line
            report.raise_errors()
        advice = "Add 'extends:' with that game's name. A new game needs players, cards, zones and moves."
        raise _fault("missing-key", Span(game.source), "Which game does this file change?", advice)


class _Assembly:
    def __init__(self, library: Library, lineage: list[RuleFile]) -> None:
        self.library = library
        self.lineage = lineage
        self.document = Document(Span(lineage[0].source), library.report)
        self.files: list[RuleFile] = []
        self.overlays: dict[str, RuleFile] = {}
        self.waiting: list[tuple[Author, Map]] = []  # `together-with` sections

    def finish(self, overlays: Sequence[RuleFile]) -> Merged:
        library = self.library
        layers = [(file, _parts_of(library, file), _named(library, file, "with", "overlay")) for file in self.lineage]
        files = [*(each for file, parts, own in layers for each in (file, *parts, *own)), *overlays]
        library.read_card_lists(files)
        for file, parts, own_overlays in reversed(layers):
            for part in parts:
                self._apply(part)
            if file is self.lineage[-1]:  # overlays need a game to change
                self._apply(file)
                self.document.changes.clear()
            self._apply_overlays(own_overlays)
            self._apply(file)
        self._apply_overlays(overlays)
        return Merged(
            self.document.root,
            self.lineage,
            list(self.overlays.values()),
            self.document.changes,
            self.files,
            self.document.former_values,
            library,
        )

    def _apply_overlays(self, overlays: Iterable[RuleFile]) -> None:
        ordered = sorted(dict.fromkeys(overlays), key=lambda file: file.name)
        for overlay in ordered:
            self._check_fit(overlay)
            if self.overlays.setdefault(overlay.name, overlay) is not overlay:
                raise _fault("overlay-conflict", Span(overlay.source), f"Two overlays are called '{overlay.name}'.")
        for file in [*self.lineage, *self.overlays.values()]:
            for other, (key, _) in file.content.map("not-with").entries.items():
                if other in self.overlays:
                    reason = file.content.map("not-with").text(other)
                    raise _fault("overlay-conflict", key.span, f"'{file.name}' cannot go with '{other}'. {reason}")
        for overlay in ordered:
            self._apply(overlay)
        waiting, self.waiting = self.waiting, []
        for author, section in waiting:
            if author.agreed_with in self.overlays:
                self._change(section, author)
            else:
                self.waiting.append((author, section))

    def _check_fit(self, overlay: RuleFile) -> None:
        if overlay.kind != "overlay":
            message = f"'{overlay.name}' is not an overlay."
            advice = "An overlay has the lines 'overlay: what it does' and 'for: its game'."
            raise _fault("wrong-kind-of-file", Span(overlay.source), message, advice)
        games = _games_for(self.library, overlay)
        if not any(game.name == file.name for game in games for file in self.lineage):  # by name, to fit a copy too
            names = " or ".join(game.name for game in games)
            message = f"The overlay '{overlay.name}' is for {names}, not for {self.lineage[0].name}."
            raise _fault("wrong-game", overlay.content.scalars("for")[0].span, message)

    def _apply(self, file: RuleFile) -> None:
        if file in self.files:
            return
        self.files.append(file)
        _check_keys(file, self.library.report)
        author = Author(file.name, file.kind == "overlay")
        self._change(file.content, author)
        for other, _, section in file.content.map("together-with").records():
            self.waiting.append((author._replace(agreed_with=other), section))

    def _change(self, content: Map, author: Author) -> None:
        self.document.apply(content, author)
        for file in self.files:
            for path in file.added:
                self.document.put_back(file.content, path)
