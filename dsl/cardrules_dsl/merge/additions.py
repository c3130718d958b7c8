"""Keeps a rule that a bundled file gained after its release from breaking the variants written before it."""

import re
from collections.abc import Iterator, Sequence

from ..names import whole_number
from ..read.library import Library, RuleFile
from ..read.nodes import Entry, Map, Scalar, Seq, YamlNode
from ..read.shapes import name_in_key
from .patch import Document, only_sets_default

_NO_NEW_NAMES = ("theme", "remove")


def give_way(library: Library, files: Sequence[RuleFile]) -> None:
    """Renames, in every bundled file, each added rule whose name an author's file has for something of its own."""
    authors = [file for file in dict.fromkeys(files) if not file.bundled]
    for owner in dict.fromkeys(files):
        for path in owner.added:
            section, _, name = path.partition(".")
            if not _is_taken(library, name, owner.content.map(section).map(name), authors):
                continue
            other = f"{owner.name}_{name}"
            while any(other in file.source.text for file in authors):
                other += "_"
            for file in {file for file in files if file.bundled}:
                library.rewrite(file, _word(name).sub(other, file.source.text))
            owner.added = tuple(f"{section}.{other}" if each == path else each for each in owner.added)


def restore(document: Document, files: Sequence[RuleFile]) -> None:
    """A file that replaces a whole section may not know of what was added to it, which other rules need."""
    for owner in files:
        for path in owner.added:
            section, _, name = path.partition(".")
            written, merged = owner.content.map(section), document.root.map(section)
            if name in written and name not in merged and not any(each.path == path for each in document.changes):
                merged.entries[name] = written.entries[name]
                document.root.entries.setdefault(section, Entry(owner.content.entries[section].key, merged))


def _word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")


def _is_taken(library: Library, name: str, added: Map, authors: Sequence[RuleFile]) -> bool:
    """`name: value` under `options` sets an option that exists, and declares one that does not. A file that meant
    to declare it also reads it."""
    authors = [file for file in authors if name in file.source.text]
    given = [file.content.map("options").entries.get(name) for file in authors]
    settings = [entry.key for entry in given if entry and _could_set(entry.value, added)]
    uses = [use for file in authors for use in _uses(file.content, name, "") if use[0] not in settings]
    if any(declares for _, declares in uses):
        return True
    if settings and uses:
        message = f"The bundled game has an option '{name}' too. These files read theirs, so the two are kept apart."
        advice = f"Choose another name or, to set the game's, write 'options.{name}.default' under 'replace:'."
        library.report.warning("name-taken", settings[0].span, message, advice)
    return bool(settings and uses)


def _could_set(value: YamlNode, option: Map) -> bool:
    if not (isinstance(value, Map) and only_sets_default(value) and "default" in option):
        return False
    return (whole_number(value.text("default")) is None) == (whole_number(option.text("default")) is None)


def _uses(node: YamlNode, name: str, under: str) -> Iterator[tuple[Scalar, bool]]:
    """Each place that has the name, and whether it is declared there rather than read."""
    if isinstance(node, Scalar):
        read = " ".join(re.findall(r"\{[^{}]*\}", node.text)) if under.endswith("says") else node.text
        if _word(name).search(read):
            yield node, False
    elif isinstance(node, Seq):
        for item in node.items:
            yield from [(item, True)] if isinstance(item, Scalar) and item.text == name else _uses(item, name, under)
    else:
        for written, (key, value) in node.entries.items():
            if under != "replace" and name_in_key(written).rpartition(".")[2] == name:
                yield key, True
            if written not in _NO_NEW_NAMES:
                yield from _uses(value, name, written)
