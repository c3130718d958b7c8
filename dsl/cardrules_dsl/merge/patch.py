"""Applies one file's changes to the document, and notices when two overlays change the same rule."""

from typing import NamedTuple

from .. import limits
from ..diagnostics import Report, Source, Span
from ..model import Change
from ..names import did_you_mean, nearest, normalise
from ..read.nodes import Entry, Map, Scalar, YamlNode
from ..read.rule_file import GAME
from ..read.shapes import Named, Record, Shape, check_key, conform, name_in_key

# A variant gives these anew without saying `replace`.
_RESTATED = ("title", "about", "family", "age", "players", "teams", "standing")


class Author(NamedTuple):
    name: str
    is_overlay: bool = False
    agreed_with: str = ""  # the overlay whose changes this section was written to meet


class _Place(NamedTuple):
    parent: Map
    name: str
    key: Scalar
    shape: Shape


class Document:
    def __init__(self, span: Span, report: Report) -> None:
        self.root = Map(span)
        self.report = report
        self.changes: list[Change] = []
        self.former_values: list[tuple[str, Scalar]] = []  # of replaced cards, which rules may still speak of
        self._remembered: set[Entry] = set()
        # The first change of each sort at or below each path, so that a long overlay takes no longer for each rule.
        self._by_overlays: dict[str, dict[object, tuple[Change, Author]]] = {}

    def apply(self, content: Map, author: Author) -> None:
        self.root.broken |= content.broken
        for written in content.scalars("remove"):
            self._remove(written, author)
        for key, value in content.map("replace").entries.values():
            self._put("replace", key, value, author)
        for section, entry in content.entries.items():
            if section in GAME.fields:
                self._add_section(section, entry, author)
        for key, value in content.map("add").entries.values():
            self._put("add", key, value, author)

    def put_back(self, content: Map, path: str) -> None:
        """Brings back a rule of `content` that went only because its whole section was replaced."""
        section, _, name = path.partition(".")
        written, merged = content.map(section), self.root.map(section)
        if name in written and name not in merged and not any(each.path == path for each in self.changes):
            merged.entries[name] = written.entries[name]
            self.root.entries.setdefault(section, Entry(content.entries[section].key, merged))

    def _add_section(self, section: str, entry: Entry, author: Author) -> None:
        key, value = entry
        existing = self.root.get(section)
        if section in _RESTATED or not isinstance(value, Map):
            self._record("replace" if existing else "add", section, key.span, author)
            if section == "players" and isinstance(existing, Map) and isinstance(value, Map) and "min" not in value:
                _blend(existing, value)
            else:
                self.root.entries[section] = entry
            return
        if not isinstance(existing, Map):
            existing = Map(value.span)
            self.root.entries[section] = Entry(key, existing)
        existing.broken |= value.broken
        if section == "theme":
            _blend(existing, value)
            self.changes.append(Change("replace", section, author.name, key.span))
            return
        for name, (inner_key, inner) in value.entries.items():
            path = f"{section}.{name}"
            if name not in existing:
                self._record("add", path, inner_key.span, author)
                existing.entries[name] = Entry(inner_key, inner)
            elif section == "options" and only_sets_default(inner):
                if self._record("replace", f"{path}.default", inner_key.span, author):
                    _blend(existing.map(name), inner)
            elif self._record("add", path, inner_key.span, author):
                self._exists(path, inner_key.span)

    def _put(self, verb: str, key: Scalar, value: YamlNode, author: Author) -> None:
        path = _path(key)
        if not self._record(verb, path, key.span, author) or not (place := self._find(key, verb == "add")):
            return
        old = place.parent.entries.get(place.name)
        if verb == "replace" and path.startswith("cards."):
            each = self.root.map("cards").map(path.split(".")[1]).map("each")
            fresh = [name for name, entry in each.entries.items() if entry not in self._remembered]
            self._remembered.update(each.entries[name] for name in fresh)
            self.former_values += [(name, value) for name in fresh for value in each.scalars(name)]
        if old and verb == "add":
            self._exists(path, key.span)
        elif checked := conform(value, place.shape, self.report):
            if old and path.startswith("options.") and only_sets_default(checked) and isinstance(old.value, Map):
                _blend(old.value, checked)
                return
            keeps_parameters = old and "(" in old.key.text and "(" not in key.text
            new_key = _Signature(old.key, place.key.span) if old and keeps_parameters else place.key
            place.parent.entries[place.name] = Entry(new_key, checked)

    def _remove(self, key: Scalar, author: Author) -> None:
        path = _path(key)
        if any(change[:2] == ("remove", path) for change, _ in self._changes_under(path)):
            return
        if self._record("remove", path, key.span, author) and (place := self._find(key, adding=False)):
            if place.parent is self.root.get("cards"):
                # Rules may still speak of these cards; there just are none.
                none = Scalar("0", Span(Source(key.span.source.path, "0"), 0, 1))
                place.parent.map(place.name).entries["copies"] = Entry(key, none)
            else:
                place.parent.entries.pop(place.name, None)

    def _exists(self, path: str, span: Span) -> None:
        advice = f"To change it, write '{path}' under 'replace:'. To keep both, rename yours wherever it stands."
        self.report.error("already-exists", span, f"'{path}' already exists.", advice)

    def _find(self, key: Scalar, adding: bool) -> _Place | None:
        parent = self.root
        shape: Shape = GAME
        parts = key.text.split(".")
        start = 0
        for index, part in enumerate(parts):
            last = index == len(parts) - 1
            step = Scalar(part, key.place(start, start + len(part)))
            name, within = normalise(name_in_key(part)), ".".join(parts[:index])
            start += len(part) + 1
            if isinstance(shape, Record) and name in shape.fields:
                shape = shape.fields[name]
            elif isinstance(shape, Named) and (name in parent or (last and adding) or parts[0] == "theme"):
                if not check_key(name, step, shape, self.report):
                    return None
                shape = shape.item
            else:
                known = (
                    shape.fields if isinstance(shape, Record) else parent.entries if isinstance(shape, Named) else {}
                )
                advice = did_you_mean(name, known) if within else self._full_name(name)
                if within == "cards":
                    advice = self._group_with(name) or advice
                where = f"in '{within}'" if within else "to change"
                if not parent.broken:
                    self.report.error("unknown-rule", step.span, f"There is no '{name}' {where}.", advice)
                return None
            if last:
                return _Place(parent, name, step, shape)
            if name not in parent and isinstance(shape, Named | Record):
                parent.entries[name] = Entry(step, Map(step.span))
            parent = parent.map(name)
        return None

    def _group_with(self, value: str) -> str:
        """Advice for someone who named a card, or a value, in place of its group."""
        for group, _, record in self.root.map("cards").records():
            for attribute in (each := record.map("each")).entries:
                if any(one.text in (value, value.partition("-")[2]) for one in each.scalars(attribute)):
                    return f"That is no group. Under 'replace:', give 'cards.{group}.each.{attribute}' a new list."
        return ""

    def _full_name(self, name: str) -> str:
        """Advice for someone who left out the section."""
        paths = {section: section for section in GAME.fields}
        for section, _, rules in self.root.records():
            for rule in rules.entries if section != "theme" else ():
                paths[rule] = f"{section}.{rule}"
                for condition in rules.map(rule).map("require").entries:
                    paths.setdefault(condition, f"{section}.{rule}.require.{condition}")
        close = nearest(name, paths)
        return f"Did you mean '{paths[close]}'?" if close else "A dotted name starts with a section, such as 'moves'."

    def _changes_under(self, path: str) -> list[tuple[Change, Author]]:
        return [*self._by_overlays.get(path, {}).values()]

    def _record(self, verb: str, path: str, span: Span, author: Author) -> bool:
        """False when another overlay has changed the same rule. That is a fault, with one exception:
        what one overlay adds to a rule goes with the rule when another removes it."""
        change = Change(verb, path, author.name, span)
        if author.is_overlay:
            parts = path.split(".", limits.YAML_DEPTH)
            around = [".".join(parts[:length]) for length in range(1, len(parts))]
            earlier = self._changes_under(path)
            earlier += [pair for each in around for pair in self._changes_under(each) if pair[0].path == each]
            for other, other_author in earlier:
                outer, inner = sorted([other, change], key=lambda each: len(each.path))
                if (outer.verb, inner.verb) == ("remove", "add") and outer.path != inner.path:
                    if inner is change:
                        return False
                elif other.by not in (author.name, author.agreed_with) and other_author.agreed_with != author.name:
                    message = f"The overlays '{other.by}' and '{author.name}' both change '{outer.path}'."
                    advice = f"The other change is at {other.span}. Leave one of the two overlays out."
                    self.report.error("overlay-conflict", span, message, advice)
                    return False
            for prefix in (*around, path):
                self._by_overlays.setdefault(prefix, {}).setdefault((author, verb, prefix == path), (change, author))
        self.changes.append(change)
        return True


class _Signature(Scalar):
    """The old key's parameters, for a rule that now stands somewhere else."""

    def __init__(self, old: Scalar, span: Span) -> None:
        super().__init__(old.text, span)
        self._old = old

    def place(self, start: int, end: int) -> Span:
        return self._old.place(start, end)


def _path(key: Scalar) -> str:
    return normalise(name_in_key(key.text))


def only_sets_default(option: YamlNode) -> bool:
    return isinstance(option, Map) and list(option.entries) == ["default"]


def _blend(target: Map, extra: YamlNode) -> None:
    for name, entry in extra.entries.items() if isinstance(extra, Map) else ():
        existing = target.get(name)
        if isinstance(existing, Map):
            _blend(existing, entry.value)
        else:
            target.entries[name] = entry
