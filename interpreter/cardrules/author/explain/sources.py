"""Writes a merged rule as YAML that can be pasted under `replace:`."""

import json
import re
from collections.abc import Collection
from pathlib import Path

from cardrules_dsl.diagnostics import Span
from cardrules_dsl.names import printable
from cardrules_dsl.read.nodes import Map, Scalar, Seq, YamlNode

from .history import find

_NEEDS_QUOTES = re.compile(r"""^$|^[\s\[\]{}&*!|>'"%@`#,?:]|^- |: | #|[:\s]$""")


def place(span: Span) -> str:
    return f"{printable(Path(span.source.path).name)}:{span.line}"


def source_of(root: Map, path: str, listed_apart: Collection[str] = ()) -> tuple[str, str]:
    """The rule's places and its text. Around the rules in `listed_apart` it is written key by key."""
    found = find(root, path)
    if found is None:
        return "", ""
    key, node = found
    places = {key.span.source: place(key.span)}
    for inner in node.entries.values() if isinstance(node, Map) else ():
        places.setdefault(inner.key.span.source, place(inner.key.span))
    _, bracket, parameters = key.text.partition("(")
    lines = _around(path, node, listed_apart) if listed_apart else _lines(path + bracket + parameters, node)
    return ", ".join(places.values()), "\n".join(map(printable, lines))


def _around(path: str, node: YamlNode, listed_apart: Collection[str]) -> list[str]:
    if path in listed_apart:
        return []
    if isinstance(node, Map) and any(each.startswith(f"{path}.") for each in listed_apart):
        parts = node.entries.items()
        return [line for name, entry in parts for line in _around(f"{path}.{name}", entry.value, listed_apart)]
    return _lines(path, node)


def _lines(key: str, node: YamlNode) -> list[str]:
    node = _short_form(node)
    if isinstance(node, Seq):
        items = [item.text for item in node.items if isinstance(item, Scalar)]
        return [f"{key}: [{', '.join(_quoted(item) if ',' in item else yaml_text(item) for item in items)}]"]
    if isinstance(node, Map):
        inner = [line for name, entry in node.entries.items() for line in _lines(name, entry.value)]
        return [f"{key}:" if inner else f"{key}: {{}}", *(f"  {line}" for line in inner)]
    return yaml_lines(key, node.text)


def yaml_lines(key: str, text: str) -> list[str]:
    text = text.strip("\n")
    if "\n" in text:
        return [f"{key}: |", *(f"  {line}" for line in text.split("\n"))]
    return [f"{key}: {yaml_text(text)}"]


def _short_form(node: YamlNode) -> YamlNode:
    """A key that the reader supplied has the span of its value."""
    while isinstance(node, Map) and len(node.entries) == 1:
        ((key, value),) = node.entries.values()
        if key.span != value.span or (isinstance(value, Map) and len(value.entries) > 1):
            break
        node = value
    return node.items[0] if isinstance(node, Seq) and len(node.items) == 1 else node


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def yaml_text(text: str) -> str:
    return _quoted(text) if _NEEDS_QUOTES.search(text) else text
