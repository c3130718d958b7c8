"""Writes the entry for one rule: its own sentence while that can be trusted, or else the rule itself in words."""

from collections.abc import Callable, Iterable, Sequence

from cardrules_dsl.model import Condition, Definition, Rule
from cardrules_dsl.names import printable
from cardrules_dsl.tree import NUMBER, Node

from ...engine.rules import Rules
from .book import Entry
from .english import sentence
from .happenings import Happenings
from .history import History, find
from .renaming import Renamer
from .simplify import Simplifier, always, definition_of
from .sources import source_of


class Writer:
    """`for_author` keeps every rule, even one that the options switch off, and adds its place and source."""

    def __init__(self, rules: Rules, players: int | None, for_author: bool) -> None:
        self.rules, self.model, self.theme = rules, rules.model, rules.theme
        self.for_author = for_author
        self.history = History(rules)
        self.simple = Simplifier(self.model, rules.deck, players)
        self.words = Happenings(self.model, self.theme, rules.merged.root)
        self._rename = Renamer(rules, self.history.ancestors)
        self._definitions: dict[str, list[str]] = {}  # what each rule's sentence rests on
        self._used_by: dict[Definition, set[tuple[str, str]]] = {}

    def uses(self, nodes: Iterable[Node | None]) -> set[tuple[str, str]]:
        """What these read at any remove, each as a kind and a name: definition, option, zone, group or carried."""
        used: set[tuple[str, str]] = set()
        for node in (part for whole in nodes if whole for part in whole.walk()):
            if node.op in ("option", "zone"):
                used.add((node.op, node.value))
            elif node.op == "attribute" and node.type == NUMBER:
                used.add(("carried", node.value))
            elif node.op in ("deal", "rotate"):
                used.add(("zone", node.value))
            elif node.op == "const" and node.type.name == "group" and node.value:
                used.add(("group", self.model.values["group"][node.value - 1]))
            elif node.op in ("term", "step"):
                definition = definition_of(self.model, node)
                if definition not in self._used_by:
                    # The value of an option is told once, beside the nearest sentence.
                    inner = [
                        each for each in self.uses([definition.body]) if each[0] != "option" or not definition.says
                    ]
                    self._used_by[definition] = {("definition", definition.path), *inner}
                used |= self._used_by[definition]
        return used

    def says(self, rule: Rule, nodes: Sequence[Node | None] = (), relies_on: Iterable[str] = ()) -> str:
        """The rule's own sentence with the options that it reads, or nothing if it has none that still holds."""
        written, used = find(self.rules.merged.root, f"{rule.path}.says"), self.uses(nodes)
        definitions = self._definitions[rule.path] = [name for kind, name in used if kind == "definition"]
        # A sentence with figures in it may be quoting the numbers that cards carry.
        carried = [name for kind, name in used if kind == "carried" and any(map(str.isdecimal, rule.says))]
        amounts = [
            f"{each.path}.has.{name}" for name in carried for each in self.model.groups.values() if name in each.has
        ]
        if not written or not rule.says or self.history.is_stale(rule.path, [*relies_on, *definitions, *amounts]):
            return ""
        text = self._rename(rule.says, written.value.span.source, {name for _, name in used})
        options = sorted(name for kind, name in used if kind == "option")
        values = ", ".join(f"{name} is {self.option_value(name)}" for name in options)
        return f"{text} (Here {values}.)" if values else text

    def option_value(self, name: str) -> str:
        """As `--set` takes it."""
        value = self.model.options[name].value
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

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

    def never_holds(self, conditions: Iterable[Condition]) -> bool:
        return any(always(self.simple(condition.test), False) for condition in conditions)

    def condition(self, rule: Condition, frame: Callable[[str], str], idle_when: bool = True) -> Entry | None:
        """Left out when the options make it always `idle_when`."""
        test = self.simple(rule.test)
        if always(test, idle_when):
            return self.switched_off(rule.path)
        text = self.says(rule, [rule.test]) or sentence(frame(self.words.condition(test)))
        return self.finish(rule.path, Entry(text))
