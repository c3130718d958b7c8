"""'Add a rule': turns what was picked from lists into the text of a trigger, a condition, a card or an ending."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import count
from statistics import mode
from typing import Any

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.editing import settings
from cardrules_dsl.model import Model, Rule
from cardrules_dsl.names import is_letter, is_name, normalise, printable
from cardrules_dsl.read.text_files import is_card_list
from cardrules_dsl.tree import NUMBER

from ..author.explain.sources import yaml_lines, yaml_text
from ..text.theme import spaced
from .draft import Draft
from .editor import Editor
from .events import is_authors
from .places import fault
from .vocabulary import GAP, Phrase, Vocabulary, When, moments

Picks = Mapping[str, Any]
_EVERY, _NEW, _NONE = "*", "+", ""  # what a new card has of an attribute, if not one of its values


class RuleBuilder:
    """Picks have `kind`, `when`, `name`, and the rows `ifs` and `dos`, each a phrase's `code` with its `gaps`."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    def lists(self, kind: str, when: str = "") -> dict[str, Any]:
        """What can be picked for this kind of rule, at this moment or else the first."""
        model = self.editor.rules.model
        found = moments(model, kind)
        moment = _moment(found, when)
        words = Vocabulary(model, moment)
        lists = {"moments": [each.phrase for each in found], "ifs": words.conditions}
        lists["dos"] = words.winners if kind == "ending" else words.effects
        return {
            **{name: [each._asdict() for each in phrases] for name, phrases in lists.items()},
            "when": moment.phrase.code,
            "gaps": {name: [each._asdict() for each in phrases] for name, phrases in words.lists.items()},
            "attributes": list(self._attributes()),
            "decks": [*model.decks],
            "numbers": [name for name, each in model.attributes.items() if each == NUMBER],
        }

    def build(self, text: str, picks: Picks) -> dict[str, Any]:
        """The main file's `text` with the rule in it, and the faults that this would bring."""
        rules, draft = self.editor.rules, self.editor.draft
        assert draft
        moment = _moment(moments(rules.model, picks["kind"]), picks["when"])
        words = Vocabulary(rules.model, moment)
        ifs = [_filled(row, words.conditions, words) for row in picks["ifs"]]
        dos = [
            _filled(row, words.winners if picks["kind"] == "ending" else words.effects, words) for row in picks["dos"]
        ]
        section = {"trigger": "triggers", "ending": "endings", "card": "cards"}.get(picks["kind"])
        above = section or f"moves.{moment.name}.require"
        name = self._free_name(above, picks["name"])
        if picks["kind"] == "card":
            says, lines = self._card(name, picks, moment, dos)
        elif picks["kind"] == "condition":
            says, lines = _condition(moment, ifs, bool(picks.get("only")))
        else:
            says, lines = _trigger(moment, ifs, dos, "winners" if picks["kind"] == "ending" else "do")
        changed = settings.with_rule(text, f"{above}.{name}", lines)
        for deck, copies in _in_decks(picks):
            changed = settings.with_entry(changed, "add", f"decks.{deck}.{name}", str(copies))
        old = {(each.code, each.message) for each in draft.faults}
        faults = [
            each for each in Draft(draft.path, {draft.path: changed}).faults if (each.code, each.message) not in old
        ]
        return {
            "text": changed,
            "rule": f"{above}.{name}",
            "says": says,
            "written": "\n  ".join([f"{name}:", *lines]),
            "faults": [fault(each, self.editor.folder) | {"at": None, "fix": None} for each in faults],
        }

    def own_rules(self) -> list[dict[str, Any]]:
        """Those that 'Show me' can look for."""
        rules, draft = self.editor.rules, self.editor.draft
        assert draft and draft.file
        text = draft.file.source.text
        written = settings.rules_in(text)
        return [
            {"rule": rule.path, "says": rules.theme.says(rule), "removable": rule.path in written}
            for rule in _rules(rules.model)
            if is_authors(rule, rules) and not is_card_list(rule.span.source.path)
        ]

    def remove(self, text: str, rule: str) -> str:
        decks = (each.word for each in self.editor.glossary.of_kinds("deck"))
        in_decks = [f"decks.{deck}.{rule.removeprefix('cards.')}" for deck in decks]
        return reduce(settings.without_rule, [rule, *in_decks], text)

    def _free_name(self, above: str, wanted: str) -> str:
        stem = "-".join("".join(char if is_letter(char) else " " for char in normalise(wanted).lower()).split())[:40]
        if not is_name(stem := stem.strip("-")):
            raise usage_error("bad-name", "Give it a name with some letters in it.")
        glossary = self.editor.glossary
        taken = {rule.word for rule in glossary.rules_under(above)} | {*(glossary.names if above == "cards" else ())}
        return next(name for n in count(1) if (name := stem + f"-{n}" * (n > 1)) not in taken)

    def _attributes(self) -> Iterator[dict[str, Any]]:
        """A value can be new only where the cards give an attribute its values. The usual choice comes first."""
        rules = self.editor.rules
        model, declared = rules.model, rules.merged.root.map("attributes")
        names = [name for name in model.attributes if name in model.values and name not in ("id", "group")]
        is_mixed = len(model.kinds) > len(model.groups)
        open_one = next((name for name in names if name not in declared and is_mixed), None)
        for name in names:
            choices = [Phrase(_NONE, "none"), Phrase(_EVERY, "one card of each")]
            choices += [Phrase(_NEW, "a new one, named like the card")] * (name not in declared)
            choices += (Phrase(value, spaced(value)) for value in model.values[name])
            commonest = mode([kind.values.get(name, _NONE) for kind in model.kinds] or [_NONE])
            usual = _NEW if name == open_one else _EVERY if open_one and name in declared else commonest
            choices.sort(key=lambda each: each.code != usual)
            yield {"name": name, "choices": [each._asdict() for each in choices]}

    def _card(self, name: str, picks: Picks, moment: When, dos: list[Phrase]) -> tuple[str, list[str]]:
        rules, copies = self.editor.rules, int(picks["copies"])
        declared, values = rules.merged.root.map("attributes"), rules.model.values
        chosen = {
            each["name"]: picks["values"].get(each["name"], each["choices"][0]["code"]) for each in self._attributes()
        }
        every = [attribute for attribute, value in chosen.items() if value == _EVERY]
        each = {attribute: name if value == _NEW else value for attribute, value in chosen.items() if value != _NONE}
        each |= {one: "all" if one in declared else f"[{', '.join(values[one])}]" for one in every}
        numbers = {number: int(value) for number, value in picks["numbers"].items() if value}
        lines = [_says(f"{_sentence(_joined(dos) or 'it has no effect of its own')}.")]  # the card shows this
        lines += [f"{key}: {_braced(entries)}" for key, entries in (("each", each), ("has", numbers)) if entries]
        lines += [f"id: {yaml_text('-'.join([*(f'{{{one}}}' for one in every), name]))}"] * bool(each)
        lines += [f"copies: {copies}"] * (not rules.decks)
        held = [f"the deck ‘{spaced(deck)}’ has {many}" for deck, many in _in_decks(picks)]
        if rules.decks and not held:
            raise usage_error("bad-pick", "Put the card into a deck.")
        kinds = "".join(f" in each {spaced(one)}" for one in every)
        says = f"{_sentence(' and '.join(held) or f'the deck has {copies}')} of the card ‘{spaced(name)}’{kinds}."
        if dos:
            acts = f"{_sentence(moment.phrase.says)} and it is ‘{spaced(name)}’, {_joined(dos)}."
            effects = yaml_lines("do", "\n".join(each.code for each in dos))
            lines += ["on:", f"  {moment.name}:", *(f"    {line}" for line in [_says(acts), *effects])]
            says += f" {acts}"
        return says, lines


def _in_decks(picks: Picks) -> list[tuple[str, int]]:
    decks = picks.get("decks", {}) if picks["kind"] == "card" else {}
    return [(deck, int(copies)) for deck, copies in decks.items() if copies]


def _rules(model: Model) -> Iterator[Rule]:
    yield from (trigger for trigger in model.triggers if trigger.path.startswith("triggers."))
    yield from (condition for move in model.moves.values() for condition in move.conditions)
    yield from (*model.endings, *model.groups.values())


def _moment(found: list[When], code: str) -> When:
    """A game may have no moment at which a card can act."""
    return next((each for each in found if each.phrase.code == code), found[0] if found else When(Phrase("", ""), {}))


def _filled(row: Picks, phrases: Sequence[Phrase], words: Vocabulary) -> Phrase:
    phrase = next((each for each in phrases if each.code == row["code"]), None)
    if phrase is None:
        raise usage_error("bad-pick", "The rules have changed. Pick this rule's parts again.")

    def filling(gap: re.Match[str]) -> Phrase:
        value = row["gaps"].get(gap[0][1:-1], "")
        if gap[1] == "n":
            return Phrase(str(int(value)), str(int(value)))
        if gap[1] == "s":
            return Phrase("", "s" * (int(row["gaps"]["n"]) != 1))
        if gap[1] == "text":  # it stands in quotes, where a brace would open a gap
            plain = printable(value).replace('"', "'").replace("{", "(").replace("}", ")")
            return Phrase(plain, plain)
        return next((each for each in words.lists[gap[1]] if each.code == value), words.lists[gap[1]][0])

    return Phrase(
        GAP.sub(lambda gap: filling(gap).code, phrase.code), GAP.sub(lambda gap: filling(gap).says, phrase.says)
    )


def _trigger(moment: When, ifs: list[Phrase], dos: list[Phrase], key: str) -> tuple[str, list[str]]:
    if not dos:
        raise usage_error("bad-pick", "Pick what happens.")
    says = f"{_sentence(' and '.join(each.says for each in (moment.phrase, *ifs)))}, {_joined(dos)}."
    test = yaml_lines("if", " and ".join(each.code for each in ifs)) if ifs else []
    return says, [
        _says(says),
        f"when: {moment.phrase.code}",
        *test,
        *yaml_lines(key, "\n".join(each.code for each in dos)),
    ]


def _condition(moment: When, ifs: list[Phrase], is_needed: bool) -> tuple[str, list[str]]:
    if not ifs:
        raise usage_error("bad-pick", "Pick a condition.")
    test, told = (" and ".join(parts) for parts in zip(*(each[:2] for each in ifs), strict=True))
    says = f"The move ‘{spaced(moment.name)}’ is {'allowed only' if is_needed else 'not allowed'} if {told}."
    return says, [_says(says), *yaml_lines("rule", test if is_needed else f"not ({test})")]


def _says(sentence: str) -> str:
    return f"says: {yaml_text(' '.join(printable(sentence).split()))}"


def _joined(phrases: list[Phrase]) -> str:
    return ", and ".join(each.says for each in phrases)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _braced(entries: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in entries.items()) + "}"
