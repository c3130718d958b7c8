"""Describes the deck as it was really built, group by group."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from cardrules_dsl.model import Group, Kind

from ...engine.rules import Rules
from ...text.theme import Theme, spaced
from .book import Entry
from .english import runs, sentence

_MOST_PAIRS = 20


class Cards:
    def __init__(self, rules: Rules, theme: Theme) -> None:
        self.theme, self.word, self.deck, self.groups = theme, theme.word, rules.deck, rules.model.groups
        self.decked = {card for deck in rules.model.decks.values() for card in deck.counts}
        self.copies = Counter(rules.deck.ids[1:])
        self.card_of = {name: card for card, name in enumerate(rules.deck.ids)}
        self.kinds: dict[str, list[Kind]] = {}
        for kind in rules.model.kinds:
            if self.copies[kind.id]:
                self.kinds.setdefault(kind.group, []).append(kind)

    def entries(self) -> dict[str, Entry]:
        return {name: self._entry(group) for name, group in self.groups.items()}

    def pairs(self) -> list[Entry]:
        """Which faces go together, unless there are too many for anyone to keep in mind."""
        faces, pairs = self.theme.faces, self.theme.model.other_faces
        return [
            Entry(f"{self.theme.language.listed(dict.fromkeys(faces[o].name for o in others))}.", faces[card].name)
            for card, others in (pairs.items() if len(pairs) <= _MOST_PAIRS else ())
        ]

    def _entry(self, group: Group) -> Entry:
        kinds = self.kinds.get(group.name, [])
        lone = group.name in self.theme.faces
        label = self.theme.faces[group.name].name if lone else self.theme.name("values", group.name)
        if not kinds:
            return Entry(self.word("book-no-cards"), label)
        total = self.word("book-card-count", count=sum(self.copies[kind.id] for kind in kinds))
        is_decked = not group.says_copies and all(kind.id in self.decked for kind in kinds)
        total = self.word("book-in-decks") if is_decked else total
        if len(kinds) == 1 and (face := self.theme.faces[kinds[0].id]).is_detailed:
            numbers = (f"{label} {figure}" for label, figure in face.figures)
            facts = ["" if is_decked else total, face.kinds, *numbers]
            return Entry(sentence(self._joined(filter(None, facts))), label)
        facts = [self._mixes(total, kinds) if kinds[0].values else total]
        if len(kinds) > 1 and self.decked.isdisjoint(kind.id for kind in kinds):
            facts.append(self._spread(kinds, lambda kind: self.copies[kind.id], "book-copies", "book-copies-of"))
        facts += [f"{self.theme.text(spaced(name))}: {self._carried(name, kinds)}" for name in group.has]
        return Entry(" ".join(map(sentence, facts)), label, self._own_names(kinds))

    def _joined(self, items: Iterable[str], mark: str = "comma") -> str:
        return f"{self.word(mark)} ".join(items)

    def _values(self, kinds: Sequence[Kind], attribute: str) -> list[str]:
        values = dict.fromkeys(kind.values[attribute] for kind in kinds)
        return runs([self.theme.name("values", value) for value in values], self.theme.language)

    def _mixes(self, total: str, kinds: Sequence[Kind]) -> str:
        mixes, language = 1, self.theme.language
        for attribute in kinds[0].values:
            mixes *= len({kind.values[attribute] for kind in kinds})
        if mixes > len(kinds) or len(kinds[0].values) == 1:
            names = runs([self.theme.faces[kind.id].name for kind in kinds], language)
            return self.word("book-kinds", cards=total, count=len(kinds), names=language.listed(names))
        parts = (
            f"{self.theme.text(spaced(name))} ({self._joined(self._values(kinds, name))})" for name in kinds[0].values
        )
        return self.word("book-mixes", cards=total, attributes=language.listed(parts))

    def _carried(self, name: str, kinds: Sequence[Kind]) -> str:
        def amount(kind: Kind) -> int:
            return self.deck.tables[name][self.card_of[kind.id]]

        for attribute in kinds[0].values:
            if all(kind.values[attribute] == str(amount(kind)) for kind in kinds):
                return self.word("book-face-value")
        return self._spread(kinds, amount, "book-worth", "book-worth-of")

    def _spread(self, kinds: Sequence[Kind], amount: Callable[[Kind], int], for_all: str, for_some: str) -> str:
        """A number that goes with each kind, told by one attribute if one decides it."""
        sharing: dict[int, list[Kind]] = {}
        for kind in kinds:
            sharing.setdefault(amount(kind), []).append(kind)
        if len(sharing) == 1:
            return self.word(for_all, count=next(iter(sharing)))
        names = {number: [self.theme.faces[kind.id].name for kind in some] for number, some in sharing.items()}
        for attribute in kinds[0].values:
            values = [value for some in sharing.values() for value in {kind.values[attribute] for kind in some}]
            if len(values) == len(set(values)):
                names = {number: self._values(some, attribute) for number, some in sharing.items()}
                break
        listed = self.theme.language.listed
        parts = (self.word(for_some, count=number, names=listed(some)) for number, some in names.items())
        return self._joined(parts, "book-semicolon")

    def _own_names(self, kinds: Sequence[Kind]) -> list[Entry]:
        """Cards whose name does not tell their values, in a row for each value of the first attribute."""
        rows: dict[str, list[str]] = {}
        for kind in kinds:
            if len(kind.values) > 1 and self.theme.look("cards", kind.id).name:
                first, *rest = (self.theme.name("values", value) for value in kind.values.values())
                rows.setdefault(first, []).append(f"{self.theme.faces[kind.id].name} ({' '.join(rest)})")
        return [Entry(f"{self._joined(names)}.", label) for label, names in rows.items()]
