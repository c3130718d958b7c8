"""YAML nodes that keep their place. Every scalar is text until its shape says what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..diagnostics import Source, Span

TRUE_WORDS, FALSE_WORDS = ("true", "yes", "on"), ("false", "no", "off")
_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_PIECES = {
    '"': re.compile(r"\\x..|\\u....|\\U........|\\.|.", re.DOTALL),
    "'": re.compile(r"''|.", re.DOTALL),
}
_ONE_CHARACTER = re.compile(r".", re.DOTALL)


@dataclass(eq=False)
class Scalar:
    text: str
    span: Span
    style: str = ""  # a quote, `|` or `>`; empty when plain

    @classmethod
    def standalone(cls, text: str, path: str) -> Scalar:
        """Text that comes from no file."""
        return cls(text, Span(Source(path, text), 0, len(text)))

    def place(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file."""
        offsets = self._offsets
        first = offsets[min(start, len(self.text))]
        last = offsets[min(end, len(self.text)) - 1] + 1 if end > start and self.text else first
        return Span(self.span.source, first, max(first, last))

    @cached_property
    def _offsets(self) -> list[int] | range:
        if self.span.text == self.text:
            return range(self.span.start, self.span.end + 1)
        # YAML folds and strips white space, but keeps everything else in order.
        written = self._written_offsets()
        offsets, after = [], self.span.start
        for char in self.text:
            offsets.append(after if char.isspace() else next(written, after))
            after = offsets[-1] + (not char.isspace())
        return [*offsets, after]

    def _written_offsets(self) -> Iterator[int]:
        raw = self.span.text
        prefix = _ANCHOR_OR_TAG.match(raw)
        begin = prefix.end() if prefix else 0
        if self.style in ("|", ">"):
            begin = raw.find("\n", begin) + 1
        elif self.style:
            begin += 1
        for piece in _PIECES.get(self.style, _ONE_CHARACTER).finditer(raw, begin):
            if not _is_blank(piece[0]):
                yield self.span.start + piece.start()


def _is_blank(piece: str) -> bool:
    if len(piece) > 2:
        return chr(int(piece[2:], 16)).isspace()
    return piece[-1].isspace() or (len(piece) == 2 and piece[1] in "tnvfrN_LP")


@dataclass(eq=False)
class Seq:
    items: list[YamlNode]
    span: Span
    flow: bool = False


class Entry(NamedTuple):
    key: Scalar
    value: YamlNode


@dataclass(eq=False)
class Map:
    """The readers below expect a map that `conform` has passed; what is absent reads as empty."""

    span: Span
    entries: dict[str, Entry] = field(default_factory=dict)
    flow: bool = False
    broken: bool = False  # a fault in it was reported, so what it lacks is no news

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def get(self, key: str) -> YamlNode | None:
        return self.entries[key].value if key in self.entries else None

    def scalar(self, key: str) -> Scalar | None:
        found = self.get(key)
        return found if isinstance(found, Scalar) else None

    def text(self, key: str, default: str = "") -> str:
        found = self.scalar(key)
        return " ".join(found.text.split()) if found else default

    def flag(self, key: str) -> bool:
        return self.text(key).lower() in TRUE_WORDS

    def number(self, key: str) -> int | None:
        return int(self.text(key)) if key in self else None

    def map(self, key: str) -> Map:
        found = self.get(key)
        return found if isinstance(found, Map) else Map(self.span)

    def scalars(self, key: str) -> list[Scalar]:
        found = self.get(key)
        items = found.items if isinstance(found, Seq) else [found]
        return [item for item in items if isinstance(item, Scalar)]

    def records(self) -> Iterator[tuple[str, Scalar, Map]]:
        for name, (key, value) in self.entries.items():
            if isinstance(value, Map):
                yield name, key, value


YamlNode = Scalar | Seq | Map
