"""Changes what a file sets and the rules it holds as a person would, and leaves its comments and layout alone."""

import json
import re
from collections.abc import Callable

from ..diagnostics import Report, Source, usage_error
from ..names import is_name
from ..read.nodes import Entry, Map, Scalar, Seq, YamlNode
from ..read.shapes import name_in_key
from ..read.yaml_reader import read_yaml
from .meanings import NAMES_FILES

_HEAD = ("format", "extends", "overlay", "for", "include", "title", "about", "with")  # a new key goes after these
_PLAIN = re.compile(r"[^\W_][\w ./!?'-]*(?<! )")


def with_title(text: str, title: str) -> str:
    return _put(text, _root(text), "title", _written(title))


def with_overlay(text: str, name: str, is_on: bool) -> str:
    return _with_listed(text, "with", name, is_on)


def with_include(text: str, name: str) -> str:
    return _with_listed(text, "include", name, True)


def with_references(text: str, renamed: Callable[[str], str | None]) -> str:
    """`renamed` gives the new name of a file that the text names, if it has one."""
    root = _root(text)
    named = [each for key in NAMES_FILES for each in root.scalars(key)]
    for each in sorted(named, key=lambda each: -each.span.start):
        if new := renamed(each.text.strip()):
            text = text[: each.span.start] + _written(new) + text[each.span.end :]
    return text


def _with_listed(text: str, key: str, name: str, is_on: bool) -> str:
    root = _root(text)
    listed = root.get(key)
    written = [each.text for each in root.scalars(key) if each.text]
    if (name in written) == is_on:
        return text
    names = [each for each in written if each != name] + [name] * is_on
    if isinstance(listed, Seq) and not listed.flow and names:  # its lines may have comments
        if is_on:
            at, column = _line_end(text, _end(listed)), listed.items[-1].span.column
            return f"{text[:at]}\n{'- '.rjust(column - 1)}{_written(name)}{text[at:]}"
        for item in (each for each in reversed(root.scalars(key)) if each.text == name):
            text = text[: item.span.start - item.span.column] + text[_line_end(text, item.span.end) :]
        return text
    if not names:
        return _without(text, root.entries[key])
    return _put(text, root, key, f"[{', '.join(map(_written, names))}]")


def with_option(text: str, name: str, value: int | bool | str) -> str:
    root, written = _root(text), str(value).lower() if isinstance(value, int) else _written(value)
    options, changes = root.get("options"), root.map("replace")
    for holder, key in ((changes, f"options.{name}.default"), (changes, f"options.{name}"), (options, name)):
        if isinstance(holder, Map) and key in holder:
            full = holder.get(key)
            return _put(text, *((full, "default") if isinstance(full, Map) else (holder, key)), written)
    if isinstance(options, Map):
        return _put(text, options, name, written)
    return _put(text, root, "options", f"\n  {name}: {written}")


def with_entry(text: str, section: str, key: str, written: str | None) -> str:
    """Under a key of any words. None takes it away."""
    root = _root(text)
    if not isinstance(holder := root.get(section), Map):
        return _put(text, root, section, f"\n  {_written(key)}: {written}") if written else text
    if old := holder.entries.get(key):
        text = _without(text, old if len(holder.entries) > 1 else root.entries[section])
        return with_entry(text, section, key, written)
    return _put(text, holder, _written(key), written) if written else text


def _root(text: str) -> Map:
    """Raises RuleError if the text is not good YAML."""
    root = read_yaml(Source("", text), Report())
    return root if isinstance(root, Map) else Map(root.span)


def _written(text: str) -> str:
    return text if is_name(text) or _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def _end(node: YamlNode) -> int:
    """YAML lets a block run on over the comments after it."""
    if isinstance(node, Map) and not node.flow and node.entries:
        return max(_end(entry.value) for entry in node.entries.values())
    if isinstance(node, Seq) and not node.flow and node.items:
        return _end(node.items[-1])
    return node.span.start + len(node.span.text.rstrip())


def _line_end(text: str, at: int) -> int:
    return len(text) if (end := text.find("\n", at)) < 0 else end


def _put(text: str, holder: Map, key: str, written: str) -> str:
    entry = f"{key}:{'' if written.startswith(chr(10)) else ' '}{written}"
    if old := holder.entries.get(key):
        return text[: old.key.span.start] + entry + text[max(_end(old.value), text.find(":", old.key.span.end) + 1) :]
    if holder.flow:
        at, flat = holder.span.start + 1, f"{key}: {{{written.strip()}}}" if "\n" in written else entry
        return f"{text[:at]}{flat}{', ' * bool(holder.entries)}{text[at:]}"
    head = [each for name, each in holder.entries.items() if name in _HEAD and "format" in holder]
    above = max(head or holder.entries.values(), key=lambda each: each.key.span.start, default=None)
    if above is None:
        return f"{text}\n{entry}\n"
    at = _line_end(text, _end(above.value))
    return f"{text[:at]}\n{' ' * (above.key.span.column - 1)}{entry}{text[at:]}"


def _without(text: str, entry: Entry) -> str:
    start, end = entry.key.span.start, _end(entry.value)
    if isinstance(entry.value, Scalar) and not entry.value.text:
        end = text.find(":", entry.key.span.end) + 1
    rest = text[end:].lstrip(" ")
    before = text[:start].rstrip(" ") if rest.startswith("\n") else text[:start]
    return before + rest.removeprefix("\n").removeprefix(",")


def with_rule(text: str, path: str, lines: list[str]) -> str:
    """Adds a rule at the end of its section or, where that is not written out in this file, under `add`."""
    root, names = _root(text), path.split(".")
    is_here = len(names) == 2 or names[1] in root.map(names[0])
    for keys in [names] * is_here + [["add", path]]:
        if added := _with_block(text, root, keys, lines):
            return added
    raise usage_error("wrong-shape", "Write what is under 'add:' on lines of its own, without braces.")


def _with_block(text: str, root: Map, keys: list[str], lines: list[str]) -> str | None:
    """None if a key on the way has its value in braces, in a short form or from an alias."""
    holder, at, indent = root, len(text.rstrip()), 0
    while keys[0] in holder:
        (key, value), keys = holder.entries[keys[0]], keys[1:]
        if isinstance(value, Scalar) and not value.text:
            holder, at, indent = Map(value.span), _line_end(text, key.span.end), key.span.column + 1
        elif isinstance(value, Map) and not value.flow and value.span.start > key.span.start and keys:
            holder, at = value, _line_end(text, _end(value))
            indent = next(iter(value.entries.values())).key.span.column - 1
        else:
            return None
    block = [f"{'  ' * depth}{key}:" for depth, key in enumerate(keys)] + ["  " * len(keys) + line for line in lines]
    written = "".join(f"\n{' ' * indent}{line}" for line in block)
    return None if root.flow else text[:at] + "\n" * (holder is root) + written + (text[at:] or "\n")


def rules_in(text: str) -> dict[str, list[Entry]]:
    """What the file defines or changes, by dotted name: the entry, after those above it that hold nothing else."""
    found: dict[str, list[Entry]] = {}

    def gather(holder: Map, above: str, alone: list[Entry]) -> None:
        for name, entry in () if holder.flow else holder.entries.items():
            path = f"{above}.{name}".strip(".") if above or name not in ("add", "replace") else ""
            found[path] = [*(alone if len(holder.entries) == 1 else ()), entry]
            if isinstance(entry.value, Map) and entry.value.span.start > entry.key.span.start:
                gather(entry.value, path, found[path])

    gather(_root(text), "", [])
    return found


def without_rule(text: str, path: str) -> str:
    if not (entries := rules_in(text).get(path)):
        return text
    key, value = entries[0]
    start = key.span.start - key.span.column + 1
    before, after = text[:start], text[_line_end(text, _end(value)) + 1 :]
    return (before.removesuffix("\n") if before.endswith("\n\n") and not after[:1].strip("\n") else before) + after


def with_replacement(text: str, path: str, written: str) -> str:
    """Puts a rule under `replace`, by its dotted name. `written` is as `rule_at` gives it. One that is there stays."""
    root = _root(text)
    changes = root.get("replace")
    if not isinstance(changes, Map):
        rest = _without(text, root.entries["replace"]) if changes else text
        return f"{rest.rstrip()}\n\nreplace:\n  {path}:{_indented(written, 2)}\n"
    if path in changes:
        return text
    if changes.flow:
        raise usage_error("wrong-shape", "Write what is under 'replace:' on lines of its own, without braces.")
    column = next(iter(changes.entries.values())).key.span.column
    return _put(text, changes, path, _indented(written, column - 1).removeprefix(" "))


def rule_at(text: str, offset: int) -> tuple[str, str] | None:
    """The dotted name of the innermost entry at this place, and what follows its colon, as if it were not indented."""
    node: YamlNode = _root(text)
    found: list[Entry] = []
    while isinstance(node, Map):
        entry = next((each for each in node.entries.values() if offset in _reach(text, each, node.flow)), None)
        if entry is None:
            break
        found.append(entry)
        node = entry.value
    names = [name_in_key(entry.key.text) for entry in found]
    if len(names) < 2 or names[0] in ("not-with", "together-with"):
        return None
    key, value = found[-1]
    written = text[text.find(":", key.span.end) + 1 : _end(value)].replace("\n" + " " * (key.span.column - 1), "\n")
    return ".".join(names[names[0] in ("add", "replace") :]), written


def cell_at(node: Map, offset: int) -> tuple[str, str] | None:
    """Like `rule_at`, in the part that a card list stands for."""
    for name, (_, value) in node.entries.items():
        if isinstance(value, Map):
            if found := cell_at(value, offset):
                return f"{name}.{found[0]}", found[1]
        elif isinstance(value, Scalar) and name not in ("part", "id") and value.span.start <= offset <= value.span.end:
            is_bare = value.text.removeprefix("-").isdecimal() or _PLAIN.fullmatch(value.text)
            block = _indented(f" |\n{value.text}", 2)
            return name, f" {value.text}" if is_bare else block if name == "do" else f" {_written(value.text)}"
    return None


def _reach(text: str, entry: Entry, is_in_braces: bool) -> range:
    start, end = entry.key.span.start, _end(entry.value)
    if is_in_braces:  # one that runs over several lines is taken with its braces, for its indentation may be any
        return range(0) if "\n" in text[start:end] else range(start, end + 1)
    return range(start - entry.key.span.column + 1, _line_end(text, end) + 1)


def _indented(written: str, columns: int) -> str:
    return written.replace("\n", "\n" + " " * columns)
