"""Writes a rule book out as plain text or as Markdown."""

import re
from collections.abc import Iterator

from .book import Entry, RuleBook

_NARROWEST = 12  # columns of text, however deep the list
_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=:)/(?=/)|(?<=www)\.|@")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def _marks(entry: Entry) -> str:
    return ", ".join(mark.worded for mark in entry.marks)


def _address(entry: Entry) -> str:
    return f"{entry.rule} at {entry.place}"


def as_text(book: RuleBook, width: int = 80) -> str:
    lines = [*_heading(book.title, "=", width), *_wrapped(book.about, width)]
    for section in book.sections:
        lines += ["", *_heading(section.heading, "-", width)]
        lines += [line for entry in section.entries for line in _text_entry(entry, width, "")]
    return "\n".join(lines) + "\n"


def _heading(text: str, rule: str, width: int) -> list[str]:
    from rich.cells import cell_len  # the studio has no rich, and needs no plain text

    return [*_wrapped(text, width), rule * min(cell_len(text), width)]


def _text_entry(entry: Entry, width: int, indent: str) -> Iterator[str]:
    text = ": ".join(filter(None, [entry.label, entry.text])) or entry.rule
    yield from _wrapped(f"{text} [{_marks(entry)}]" if entry.marks else text, width, f"{indent}- ")
    if entry.place:
        yield from (f"{indent}      {line}" for line in [f"# {_address(entry)}", *entry.source.splitlines()])
    for detail in entry.details:
        yield from _text_entry(detail, width, f"{indent}  ")


def _wrapped(text: str, width: int, lead: str = "") -> Iterator[str]:
    """Like `textwrap`, but by the columns that characters take up."""
    from rich.cells import cell_len, chop_cells

    room = max(width - len(lead), _NARROWEST)
    line, used = "", 0
    for word in (piece for whole in text.split() for piece in chop_cells(whole, room)):
        if line and used + 1 + cell_len(word) > room:
            yield lead + line
            lead, line, used = " " * len(lead), "", 0
        used += cell_len(word) + bool(line)
        line = f"{line} {word}" if line else word
    if line:
        yield lead + line


def as_markdown(book: RuleBook) -> str:
    lines = [f"# {_escaped(book.title)}", *(["", _escaped(book.about)] if book.about else [])]
    for section in book.sections:
        lines += ["", f"## {_escaped(section.heading)}", ""]
        lines += [line for entry in section.entries for line in _markdown_entry(entry, "")]
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text.strip()))


def _markdown_entry(entry: Entry, indent: str) -> Iterator[str]:
    label = f"**{_escaped(entry.label)}**" if entry.label.strip() else ""
    text = ": ".join(filter(None, [label, _escaped(entry.text)])) or _escaped(entry.rule)
    yield f"{indent}- {text}" + (f" *({_escaped(_marks(entry))})*" if entry.marks else "")
    if entry.place:
        source = f"# {_address(entry)}\n{entry.source}"
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", source))])
        yield from (f"{indent}  {line}" for line in [f"{fence}yaml", *source.splitlines(), fence])
    for detail in entry.details:
        yield from _markdown_entry(detail, f"{indent}  ")
