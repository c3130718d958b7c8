"""Builds nodes from PyYAML's events, so that no value is guessed and no alias or nesting goes unbounded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

import yaml

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, Source, Span
from ..names import describe_character, normalise
from .nodes import Entry, Map, Scalar, Seq, YamlNode
from .yaml_mistakes import QUOTE_IT, describe_yaml_error

_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_GAP = re.compile(f"[ \t{_ODD_SPACES}]+")
_CURLY_QUOTED = re.compile(r"“[^“”]*”|‘[^‘]*’")
_GLUED_PAIR = re.compile(r"[\w-]+(:)\S")
_MOST_TEXTS_KEPT, _MOST_EVENTS_KEPT = 24, 2_000
_scanned: dict[str, list[Any]] = {}


@dataclass
class Tally:
    """How much has been read, with every alias written out. The files of one game share one."""

    nodes: int = 0
    characters: int = 0


class _Anchor(NamedTuple):
    node: YamlNode
    size: Tally
    height: int


def read_yaml(source: Source, report: Report, tally: Tally | None = None) -> YamlNode:
    """Raises RuleError when the text is not YAML; lesser faults go to the report."""
    text = _GAP.sub(_plain_gap, source.text)
    if (fence := text.find("```")) >= 0 and (fence == 0 or text[fence - 1] == "\n"):
        message = "This line marks an example on a page, and is no part of the rules."
        _fail("yaml", Span(source, fence, fence + 3), message, "Delete the lines that start with ```.")
    builder = _Builder(source, report, tally or Tally())
    try:
        return builder.document(_events(text))
    except yaml.MarkedYAMLError as error:
        raise RuleError([describe_yaml_error(source, text, error)]) from None
    except yaml.reader.ReaderError as error:
        message = f"The character {describe_character(text[error.position])} is not allowed in a file."
        _fail("bad-character", Span(source, error.position, error.position + 1), message, "Delete it.")
    except RuleError:
        raise
    except (ValueError, OverflowError):  # PyYAML lets these out for "\UFFFFFFFF" and for endless version numbers
        _fail("yaml", Span(source, builder.reached, builder.reached), "A special code after this stands for nothing.")


def _events(text: str) -> Iterator[Any]:
    """Scanning takes half of a load, and the same few files are often loaded again with other overlays."""
    if known := _scanned.get(text):
        yield from known
        return
    events = []
    for event in yaml.parse(text, Loader=yaml.BaseLoader):
        events.append(event)
        yield event
    if len(events) <= _MOST_EVENTS_KEPT:
        if len(_scanned) >= _MOST_TEXTS_KEPT:
            _scanned.clear()
        _scanned[text] = events


def _plain_gap(gap: re.Match[str]) -> str:
    """Tabs and word processors' spaces become plain where they only separate. A tab that indents has no sure width."""
    if not gap[0].strip(" "):
        return gap[0]
    before, after = gap.string[gap.start() - 1 : gap.start()], gap.string[gap.end() : gap.end() + 1]
    if before in ("", "\n") and "\t" in gap[0] and after not in ("", "\n", "#"):
        return gap[0]
    return " " * len(gap[0]) if "\t" in gap[0] or before in "\n:,-[]{}\"'|>" or after in "\n#]}" else gap[0]


def _fail(code: str, span: Span, message: str, suggestion: str = "") -> NoReturn:
    raise RuleError([Diagnostic(code, message, span, suggestion)])


class _Builder:
    events: Iterator[Any]

    def __init__(self, source: Source, report: Report, tally: Tally) -> None:
        self.source = source
        self.report = report
        self.tally = tally
        self.anchors: dict[str, _Anchor] = {}
        self.unused_anchors: dict[str, Span] = {}
        self.deepest = 0
        self.reached = 0

    def document(self, events: Iterator[Any]) -> YamlNode:
        self.events = events
        root: YamlNode | None = None
        for event in events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if root is not None:
                    advice = "Take away the '---' above it."
                    _fail("yaml", self.span(event), "A second document starts here; a file holds only one.", advice)
                root = self.node(event, 1)
        for name, span in self.unused_anchors.items():
            self.report.warning("needs-quotes", span, f"'&{name}' is read as an anchor, not as text.", QUOTE_IT)
        return root or Map(Span(self.source))

    def span(self, first: Any, last: Any = None) -> Span:
        self.reached = (last or first).end_mark.index
        return Span(self.source, first.start_mark.index, self.reached)

    def grow(self, size: Tally, depth: int, event: Any) -> None:
        self.tally.nodes += size.nodes
        self.tally.characters += size.characters
        self.deepest = max(self.deepest, depth)
        if depth > limits.YAML_DEPTH:
            _fail("limit", self.span(event), f"This is nested more than {limits.YAML_DEPTH} deep.")
        if self.tally.nodes > limits.YAML_NODES:
            _fail("limit", self.span(event), f"There are more than {limits.YAML_NODES:,} keys and values.")
        if self.tally.characters > limits.YAML_CHARACTERS:
            message = f"The keys and values hold more than {limits.YAML_CHARACTERS:,} characters."
            _fail("limit", self.span(event), message)

    def node(self, event: Any, depth: int) -> YamlNode:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        before, outer_deepest, self.deepest = Tally(self.tally.nodes, self.tally.characters), self.deepest, 0
        self.grow(Tally(1, len(getattr(event, "value", ""))), depth, event)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            span = self.span(event)
            message = "A text that starts with '!' needs quotes."
            self.report.error("needs-quotes", span._replace(end=span.start + 1), message, QUOTE_IT)
        node: YamlNode
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            items, span = self.children(event, depth)
            node = Seq(items, span, bool(event.flow_style))
        else:
            node = self.mapping(event, depth)
        if event.anchor:
            size = Tally(self.tally.nodes - before.nodes, self.tally.characters - before.characters)
            self.anchors[event.anchor] = _Anchor(node, size, self.deepest - depth)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def alias(self, event: Any, depth: int) -> YamlNode:
        if event.anchor not in self.anchors:
            advice = f"If this is a text, it needs quotes. An alias repeats what a finished '&{event.anchor}' marks."
            _fail("yaml", self.span(event), f"'*{event.anchor}' is an alias for nothing above it.", advice)
        anchor = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.grow(anchor.size, depth + anchor.height, event)
        return anchor.node

    def scalar(self, event: Any) -> Scalar:
        span = self.span(event)
        if event.anchor and not event.style:
            self.unused_anchors[event.anchor] = span._replace(end=span.start + 1 + len(event.anchor))
        if not event.style and _CURLY_QUOTED.fullmatch(event.value):
            return Scalar(event.value[1:-1], span, event.value[0])
        return Scalar(event.value, span, event.style or "")

    def children(self, start: Any, depth: int) -> tuple[list[YamlNode], Span]:
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append(self.node(event, depth + 1))
        return items, self.span(start, event)

    def mapping(self, start: Any, depth: int) -> Map:
        items, span = self.children(start, depth)
        result = Map(span, flow=bool(start.flow_style))
        merged: dict[str, Entry] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Scalar):
                if not result.broken:
                    self.report.error("wrong-shape", key.span, "A name is needed here, with a colon after it.")
                result.broken = True
            elif key.text == "<<" and not key.style:
                merged = self.merged_entries(value) | merged
            elif result.flow and self.lacks_colon(key, value) and self.mend(result, key):
                result.broken = True
            elif (name := normalise(key.text.strip())) in result:
                first = result.entries[name].key.span.line
                advice = "Give one of them another name, or put the two together."
                self.report.error("repeated-key", key.span, f"'{name}' is already given on line {first}.", advice)
                result.broken |= isinstance(value, Map)
            else:
                result.entries[name] = Entry(key, value)
        result.entries = merged | result.entries
        return result

    def lacks_colon(self, key: Scalar, value: YamlNode) -> bool:
        return value.span.start == value.span.end and ":" not in self.source.text[key.span.end : value.span.end]

    def mend(self, result: Map, stray: Scalar) -> bool:
        """Reports words inside braces that are no key. A value that a comma cut short is put together again."""
        if glued := _GLUED_PAIR.match(stray.text):
            self.report.error("yaml", stray.place(*glued.span(1)), "A colon needs a space after it.")
            return True
        name = next(reversed(result.entries), "")
        cut = result.scalar(name)
        if not cut or not cut.text or cut.style or cut.span.start < result.entries[name].key.span.end:
            return False
        if not result.broken:
            comma = self.source.text.find(",", cut.span.end)
            advice = QUOTE_IT if cut.text[0] not in "“‘" else "Curly quotes do not count. " + QUOTE_IT
            message = "Inside braces, this comma ends the value."
            self.report.error("needs-quotes", Span(self.source, comma, comma + 1), message, advice)
        whole = Span(self.source, cut.span.start, stray.span.end)
        self.tally.characters += whole.end - whole.start
        if self.tally.characters < limits.YAML_CHARACTERS:
            result.entries[name] = result.entries[name]._replace(value=Scalar(whole.text, whole))
        return True

    def merged_entries(self, value: YamlNode) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for part in reversed(value.items) if isinstance(value, Seq) else [value]:
            if isinstance(part, Map):
                entries |= part.entries
            else:
                self.report.error("wrong-shape", part.span, "Only 'name: value' pairs can be merged with '<<'.")
        return entries
