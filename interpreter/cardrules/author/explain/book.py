"""A rule book as plain data. No text in it holds anything that a terminal would obey."""

from dataclasses import dataclass, field

BY_SETTING = "--set"  # in place of a file, for an option that the user set


@dataclass(frozen=True)
class Mark:
    """How a rule differs from the parent's: added, changed, reworded or removed, and `by` which file."""

    verb: str
    by: str
    worded: str = field(default="", compare=False)  # in the book's language


@dataclass
class Entry:
    """One rule. `rule` is its dotted name; `place` and `source` are filled in only on request."""

    text: str
    label: str = ""
    details: list["Entry"] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    rule: str = ""
    place: str = ""
    source: str = ""


@dataclass
class Section:
    heading: str
    entries: list[Entry]


@dataclass
class RuleBook:
    title: str
    about: str
    sections: list[Section]
