"""Writes the entry for one rule: its own sentence while that can be trusted, or else the rule itself in words."""

import re
from collections.abc import Callable, Iterable, Sequence

from cardrules_dsl.model import Condition, Meaning, Rule
from cardrules_dsl.names import printable
from cardrules_dsl.tree import Effect, Node
from cardrules_dsl.words.sentences import named_in

from ...engine.rules import Rules
from ...text.theme import Theme, spaced
from .book import Entry
from .english import sentence
from .figures import renumbered
from .happenings import Happenings
from .history import History, find
from .renaming import Renamer
from .simplify import Simplifier, always
from .sources import source_of
from .usage import Usage


class Writer:
    """`for_author` keeps every rule, even one that the options switch off, and adds its place and source."""

    def __init__(self, rules: Rules, theme: Theme, players: int | None, for_author: bool) -> None:
        self.rules, self.model, self.theme = rules, rules.model, theme
        self.word, self.listed = theme.word, theme.language.listed
        self.for_author = for_author
        self.history = History(rules)
        self.simple = Simplifier(rules, players)
        self.uses = Usage(self.model, self.simple)
        self.words = Happenings(self.model, rules.theme, rules.merged.root)
        self._rename = Renamer(rules, self.history.ancestors)
        self._definitions: dict[str, list[str]] = {}  # what each rule's sentence rests on

    def says(self, rule: Rule, nodes: Sequence[Node | None] = (), relies_on: Iterable[str] = ()) -> str:
        """The rule's own sentence with the options that it reads, or nothing if it has none that still holds."""
        written, used = find(self.rules.merged.root, f"{rule.path}.says"), self.uses(nodes)
        definitions = self._definitions[rule.path] = [name for kind, name in used if kind == "definition"]
        # A sentence with figures in it may be quoting the numbers that cards carry.
        carried = [name for kind, name in used if kind == "carried" and any(map(str.isdecimal, rule.says))]
        amounts = [
            f"{each.path}.has.{name}" for name in carried for each in self.model.groups.values() if name in each.has
        ]
        if not written or not (text := self._still_true(rule, [*relies_on, *definitions, *amounts])):
            return ""
        self._keep_terms(rule, nodes)
        if not self.theme.has_own_words_for(text):
            text = self._rename(text, written.value.span.source, {name for _, name in used})
        options = sorted({name for kind, name in used if kind == "option"} - named_in(text))
        settings = [
            self.word("book-setting", option=self.theme.text(spaced(name)), value=self.theme.option(name))
            for name in options
        ]
        text = self.plain(text, rule)
        here = self.word("book-here", settings=f"{self.word('comma')} ".join(settings))
        return f"{text} {here}" if text and settings else text

    def _keep_terms(self, rule: Rule, nodes: Sequence[Node | None]) -> None:
        """A sentence does not explain a term that it names, nor a long one unless it is itself a term's."""
        for term in self.uses.unsaid_terms(nodes):
            is_named = re.search(rf"\b{re.escape(spaced(term.name))}s?\b", spaced(rule.says), re.IGNORECASE)
            if (is_named and not self.uses.is_plain(term)) or (
                self.uses.is_long(term) and not isinstance(rule, Meaning)
            ):
                self.words.mentioned.add(term.path)

    def _still_true(self, rule: Rule, rests_on: Sequence[str]) -> str:
        if not self.history.is_stale(rule.path, rests_on):
            return rule.says
        changed = self.history.renumbering(rule.path, rests_on)
        names = [self.rules.theme.name("values", name) for values in self.model.values.values() for name in values]
        phrases = [name for name in names if " " in name and name.lower() in rule.says.lower()]
        return "" if changed is None else renumbered(rule.says, changed, phrases)

    def plain(self, says: str, rule: Rule | None = None) -> str:
        """A sentence of the rule file as a player reads it, with no option's name as it is typed."""
        text = self.theme.says(rule, says) if rule else self.theme.with_options(says)
        return re.sub(r"[\w-]+", lambda name: spaced(name[0]) if name[0] in self.model.options else name[0], text)

    def translated(self, entry: Entry) -> Entry:
        """For a rule that was put into words, which a translation may hold like any other sentence."""
        return Entry(self.theme.text(entry.text), details=[*map(self.translated, entry.details)])

    def told(self, opening: str, block: Effect) -> Entry:
        return self.translated(self.words.told(opening, block))

    def finish(self, path: str, entry: Entry, label: str = "", details: Iterable[Entry | None] = ()) -> Entry:
        """Names and marks an entry, and puts the rules that belong to it underneath."""
        entry.details += filter(None, details)
        apart = [detail.rule for detail in entry.details if detail.rule.startswith(f"{path}.")]
        entry.rule, entry.label, entry.text = path, printable(label or entry.label), printable(entry.text.strip())
        entry.marks = self.history.marks(path, apart, self._definitions.get(path, ()))
        if self.for_author:
            entry.place, entry.source = source_of(self.rules.merged.root, path, apart)
        return entry

    def switched_off(self, path: str, label: str = "") -> Entry | None:
        return self.finish(path, Entry("This has no effect with these options."), label) if self.for_author else None

    def condition(self, rule: Condition, frame: Callable[[str], str], idle_when: bool = True) -> Entry | None:
        """Left out when the options make it always `idle_when`."""
        test = self.simple.value(rule.test)
        if always(test, idle_when):
            return self.switched_off(rule.path)
        text = self.says(rule, [rule.test]) or self.theme.text(sentence(frame(self.words.condition(test))))
        return self.finish(rule.path, Entry(text))
