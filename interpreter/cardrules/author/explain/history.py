"""What differs from the parent, and which sentences a later file has left behind."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.model import Change
from cardrules_dsl.names import printable
from cardrules_dsl.read.nodes import Entry as YamlEntry
from cardrules_dsl.read.nodes import Map

from ...engine.rules import Rules, load_bundle
from .book import BY_SETTING, Mark
from .figures import WORDING, changed_numbers

_NO_MEANING = (*WORDING, "live", "typed-as", "seconds", "id", "secret")
_CONDITIONS = ("require", "out-of-turn", "skip")  # each has an entry of its own


def find(root: Map, path: str) -> YamlEntry | None:
    *around, name = path.split(".")
    for part in around:
        root = root.map(part)
    return root.entries.get(name)


def prefixes(path: str) -> list[str]:
    """Each dotted name that this one lies within, outermost first, and then itself."""
    parts = path.split(".")
    return [".".join(parts[:length]) for length in range(1, len(parts) + 1)]


def _alone(rules: Rules, generation: int) -> Rules | None:
    """One file of the lineage as a game of its own, unless it only works when extended."""
    text = rules.merged.lineage[generation].source.text
    bundle: dict[str, Any] = rules.bundle
    place = [file["text"] for file in bundle["files"]].index(text)
    try:
        return load_bundle({**bundle, "game": place, "overlays": [], "options": {}})
    except RuleError:
        return None


class History:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.root = rules.merged.root
        by_setting = (Change("replace", path, BY_SETTING, rules.model.span) for path in rules.numbers)
        self.changes = [*rules.model.changes, *by_setting]
        # The parent of a game with overlays is the game without them.
        self.parent = _alone(rules, 1 if rules.model.lineage else 0) if self.changes else None
        self._inherited = len(self.parent.model.changes) if self.parent else 0
        self._at: dict[str, list[int]] = {}
        self._inside: dict[str, list[int]] = {}
        for index, change in enumerate(self.changes):
            self._at.setdefault(change.path, []).append(index)
            for outer in prefixes(change.path)[:-1]:
                self._inside.setdefault(outer, []).append(index)

    @cached_property
    def ancestors(self) -> list[Rules]:
        older = (_alone(self.rules, generation) for generation in range(2, len(self.rules.merged.lineage)))
        return [rules for rules in (self.parent, *older) if rules]

    def _covering(self, path: str) -> list[int]:
        return sorted(index for outer in prefixes(path) for index in self._at.get(outer, ()))

    def _within(self, path: str) -> Iterator[tuple[int, Change, list[str]]]:
        for index in self._inside.get(path, ()):
            yield index, self.changes[index], self.changes[index].path[len(path) + 1 :].split(".")

    def marks(self, path: str, listed_apart: Iterable[str] = (), uses: Iterable[str] = ()) -> list[Mark]:
        """Changes to the terms and steps that the rule `uses` count; those to the rules `listed_apart` do not."""
        section, apart = path.partition(".")[0], set(listed_apart)
        is_new = not (self.parent and find(self.parent.merged.root, path))
        verbs: dict[str, str] = {}
        for index in sorted({*self._at.get(section, ()), *self._at.get(path, ())}):
            if index >= self._inherited and (change := self.changes[index]).verb != "remove":
                verbs.setdefault(change.by, "added" if is_new and not verbs else "changed")
        for index, change, parts in self._within(path):
            if index < self._inherited or apart.intersection(prefixes(change.path)):
                continue
            if not find(self.root, change.path) and self.parent and not find(self.parent.merged.root, change.path):
                continue  # one file added it and another took it away
            if parts[-1] == "says":
                verbs.setdefault(change.by, "reworded")
            elif parts[-1] not in WORDING and verbs.get(change.by) != "added":
                verbs[change.by] = "changed"
        for index in sorted(self._redefining(uses)) if not is_new else ():
            if index >= self._inherited and self.changes[index].verb != "add":
                verbs[self.changes[index].by] = "changed"
        return [Mark(verb, printable(by)) for by, verb in verbs.items()]

    def last_to_change(self, *paths: str) -> str:
        """The last file since the parent that wrote at, around or inside one of these."""
        found = [index for path in paths for index in (*self._covering(path), *self._inside.get(path, ()))]
        last = max(found, default=-1)
        return printable(self.changes[last].by) if last >= self._inherited else ""

    def remover(self, path: str) -> str:
        """The file that took away one of the parent's rules, if it is gone."""
        emptied = [self.changes[index].verb for index in self._covering(path)][-1:] == ["remove"]  # a group of cards
        return self.last_to_change(path) if emptied or not find(self.root, path) else ""

    def came_later(self, path: str, than: str) -> bool:
        """Whether a rule was written by a later file than the sentence of the rule `than`."""
        return any(self._after_sentence(than, index) for index in self._at.get(path, ()))

    def _after_sentence(self, path: str, index: int) -> bool:
        written = self._covering(f"{path}.says")
        return not written or (index > written[-1] and self.changes[index].by != self.changes[written[-1]].by)

    def is_stale(self, path: str, uses: Iterable[str] = ()) -> bool:
        """Whether a later file than the rule's `says` changed what it does, or a term or step that it `uses`."""
        meaningful = [index for index, change, parts in self._within(path) if self._alters(path, change, parts)]
        later = any(self._after_sentence(path, index) for index in (*meaningful, *self._redefining(uses)))
        return later or self._outgrew_its_part(path, uses)

    def outdates(self, inner: str, path: str) -> bool:
        """Whether a later file than the `says` of `path` changed `inner`."""
        return any(self._after_sentence(path, index) for index in self._redefining([inner]))

    def _outgrew_its_part(self, path: str, uses: Iterable[str]) -> bool:
        """What a game changes in its own parts is not among the `changes`. A part's terms are there to be replaced,
        so only the rule itself counts, and the values of a group of cards."""
        merged, says = self.rules.merged, find(self.root, f"{path}.says")
        sources = [file.source for file in merged.files[: merged.files.index(merged.lineage[-1]) + 1]]
        if not says or says.value.span.source not in sources[:-1]:
            return False
        own = [path, *(each for each in uses if each.startswith("attributes."))]
        for file in merged.files[sources.index(says.value.span.source) + 1 : len(sources)]:
            for changed in (*file.content.map("replace").entries, *file.content.map("add").entries):
                parts = changed.removeprefix(f"{path}.").split(".")
                is_idle = parts[0] in (*_NO_MEANING, *_CONDITIONS, "during") or parts[-1] in WORDING
                if not is_idle and any(each in own for each in prefixes(changed)):
                    return True
        return False

    def renumbering(self, path: str, uses: Iterable[str]) -> dict[int, int] | None:
        """If a rule, with what it `uses`, differs only in numbers from the one that its sentence was written for."""
        says, changed = find(self.root, f"{path}.says"), dict[int, int]()
        same = [
            rules.merged.root
            for rules in self.ancestors
            if says and (old := find(rules.merged.root, f"{path}.says")) and old.value.span.text == says.value.span.text
        ]
        if not same:
            return None
        for each in (path, *uses):
            was, now = find(same[-1], each), find(self.root, each)
            found = changed_numbers(was.value, now.value) if was and now else None
            if found is None or any(changed.setdefault(number, new) != new for number, new in found.items()):
                return None
        return changed or None

    def _redefining(self, paths: Iterable[str]) -> Iterator[int]:
        for path in paths:
            yield from self._covering(path)
            yield from (index for index, _, parts in self._within(path) if parts[-1] != "says")

    def _alters(self, path: str, change: Change, parts: list[str]) -> bool:
        if parts[0] in _NO_MEANING or parts[-1] in WORDING:
            return False
        if parts[0] not in (*_CONDITIONS, "if"):
            return True
        if len(parts) == 1:
            return change.verb != "add" or parts[0] == "if"
        # The sentence covers only the conditions that it was written with, and that have none of their own.
        condition = ".".join([path, *parts[:2]])
        added = [index for index in self._at.get(condition, ()) if self.changes[index].verb == "add"]
        if any(self._after_sentence(path, index) for index in added):
            return False
        return not any(find(rules.merged.root, f"{condition}.says") for rules in self.ancestors)
