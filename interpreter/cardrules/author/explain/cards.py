"""Describes the deck as it was really built, group by group."""

from collections import Counter
from collections.abc import Callable, Sequence

from cardrules_dsl.model import Group, Kind

from ...engine.rules import Rules
from ...engine.theme import spaced
from .book import Entry
from .english import counted, listed, runs, sentence


class Cards:
    def __init__(self, rules: Rules) -> None:
        self.theme, self.deck, self.groups = rules.theme, rules.deck, rules.model.groups
        self.copies = Counter(rules.deck.ids[1:])
        self.card_of = {name: card for card, name in enumerate(rules.deck.ids)}
        self.kinds: dict[str, list[Kind]] = {}
        for kind in rules.model.kinds:
            if self.copies[kind.id]:
                self.kinds.setdefault(kind.group, []).append(kind)

    def entries(self) -> dict[str, Entry]:
        return {name: self._entry(group) for name, group in self.groups.items()}

    def _entry(self, group: Group) -> Entry:
        kinds = self.kinds.get(group.name, [])
        lone = group.name in self.theme.faces
        label = self.theme.faces[group.name].name if lone else self.theme.name("values", group.name)
        if not kinds:
            return Entry("None are used.", label)
        total = counted(sum(self.copies[kind.id] for kind in kinds), "card")
        facts = [f"{total}, in {self._mixes(kinds)}" if kinds[0].values else total]
        if len(kinds) > 1:
            facts.append(self._spread(kinds, lambda kind: self.copies[kind.id], "{} of each", "{} of each {}"))
        facts += [f"{spaced(name)}: {self._carried(name, kinds)}" for name in group.has]
        return Entry(" ".join(map(sentence, facts)), label, self._own_names(kinds))

    def _values(self, kinds: Sequence[Kind], attribute: str) -> list[str]:
        return runs([self.theme.name("values", value) for value in dict.fromkeys(k.values[attribute] for k in kinds)])

    def _mixes(self, kinds: Sequence[Kind]) -> str:
        mixes = 1
        for attribute in kinds[0].values:
            mixes *= len({kind.values[attribute] for kind in kinds})
        if mixes > len(kinds) or len(kinds[0].values) == 1:
            names = runs([self.theme.faces[kind.id].name for kind in kinds])
            return f"{counted(len(kinds), 'kind')}: {listed(names)}"
        parts = (f"{spaced(name)} ({', '.join(self._values(kinds, name))})" for name in kinds[0].values)
        return f"every mix of {listed(parts)}"

    def _carried(self, name: str, kinds: Sequence[Kind]) -> str:
        def amount(kind: Kind) -> int:
            return self.deck.tables[name][self.card_of[kind.id]]

        for attribute in kinds[0].values:
            if all(kind.values[attribute] == str(amount(kind)) for kind in kinds):
                return "the number on the card"
        return self._spread(kinds, amount, "{} each", "{} for {}")

    def _spread(self, kinds: Sequence[Kind], amount: Callable[[Kind], int], for_all: str, for_some: str) -> str:
        """A number that goes with each kind, told by one attribute if one decides it."""
        sharing: dict[int, list[Kind]] = {}
        for kind in kinds:
            sharing.setdefault(amount(kind), []).append(kind)
        if len(sharing) == 1:
            return for_all.format(*sharing)
        names = {number: [self.theme.faces[kind.id].name for kind in some] for number, some in sharing.items()}
        for attribute in kinds[0].values:
            values = [value for some in sharing.values() for value in {kind.values[attribute] for kind in some}]
            if len(values) == len(set(values)):
                names = {number: self._values(some, attribute) for number, some in sharing.items()}
                break
        return "; ".join(for_some.format(number, listed(some)) for number, some in names.items())

    def _own_names(self, kinds: Sequence[Kind]) -> list[Entry]:
        """Cards whose name does not tell their values, in a row for each value of the first attribute."""
        rows: dict[str, list[str]] = {}
        for kind in kinds:
            if len(kind.values) > 1 and self.theme.look("cards", kind.id).name:
                first, *rest = (self.theme.name("values", value) for value in kind.values.values())
                rows.setdefault(first, []).append(f"{self.theme.faces[kind.id].name} ({' '.join(rest)})")
        return [Entry(f"{', '.join(names)}.", label) for label, names in rows.items()]
