"""Builds nodes from PyYAML's events, so that no value is guessed and no alias or nesting goes unbounded."""

from collections.abc import Iterator
from typing import Any, NoReturn

import yaml

from .. import limits
from ..diagnostics import Diagnostic, Report, RuleError, Source, Span
from ..names import normalise
from .nodes import Entry, Map, Scalar, Seq, YamlNode


def read_yaml(source: Source, report: Report) -> YamlNode:
    """Raises RuleError when the text is not YAML; lesser faults go to the report."""
    try:
        return _Builder(source, report).document()
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark.index if error.problem_mark else 0
        _fail("yaml", Span(source, at, at + 1), f"This is not YAML: {error.problem}.")
    except yaml.reader.ReaderError as error:
        _fail("bad-character", Span(source, error.position, error.position + 1), "This character is not allowed.")


def _fail(code: str, span: Span, message: str) -> NoReturn:
    raise RuleError([Diagnostic(code, message, span)])


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.events: Iterator[Any] = yaml.parse(source.text, Loader=yaml.BaseLoader)
        self.anchors: dict[str, tuple[YamlNode, int]] = {}
        self.size = 0

    def document(self) -> YamlNode:
        root: YamlNode | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if root is not None:
                    _fail("yaml", self.span(event), "A second document starts here; a file holds only one.")
                root = self.node(event, 1)
        return root or Map(Span(self.source))

    def span(self, first: Any, last: Any = None) -> Span:
        return Span(self.source, first.start_mark.index, (last or first).end_mark.index)

    def grow(self, by: int, event: Any) -> None:
        self.size += by
        if self.size > limits.YAML_NODES:
            _fail("limit", self.span(event), f"The file holds more than {limits.YAML_NODES:,} values.")

    def node(self, event: Any, depth: int) -> YamlNode:
        if depth > limits.YAML_DEPTH:
            _fail("limit", self.span(event), f"This is nested more than {limits.YAML_DEPTH} deep.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                _fail("yaml", self.span(event), f"No finished '&{event.anchor}' comes before this alias.")
            node, size = self.anchors[event.anchor]
            self.grow(size, event)
            return node
        before = self.size
        self.grow(1, event)
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(event.value, self.span(event), event.style or "")
        elif isinstance(event, yaml.SequenceStartEvent):
            items, span = self.children(event, depth)
            node = Seq(items, span, bool(event.flow_style))
        else:
            node = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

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
                self.report.error("wrong-shape", key.span, "A name is needed before the colon.")
            elif key.text == "<<" and not key.style:
                merged = self.merged_entries(value) | merged
            elif (name := normalise(key.text)) in result:
                first = result.entries[name].key.span.line
                self.report.error("repeated-key", key.span, f"'{name}' is already given on line {first}.")
            else:
                result.entries[name] = Entry(key, value)
        result.entries = merged | result.entries
        return result

    def merged_entries(self, value: YamlNode) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for part in value.items if isinstance(value, Seq) else [value]:
            if isinstance(part, Map):
                entries = part.entries | entries
            else:
                self.report.error("wrong-shape", part.span, "Only 'name: value' pairs can be merged with '<<'.")
        return entries
