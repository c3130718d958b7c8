"""Finds what a language still lacks for a game, and writes it as a part for a translator to fill in."""

import json
from collections.abc import Iterator
from contextlib import suppress

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.model import Model
from cardrules_dsl.read.nodes import Map
from cardrules_dsl.tree import Choose, Say, Text, walk
from cardrules_dsl.words import WORDS, Catalogue, Wording

from ..engine.rules import Rules, load_bundle
from ..text.theme import Theme, template_of
from .explain.book import BY_SETTING
from .explain.chapters import book_in

_INDENT = " " * 8


class _Listening(Theme):
    """Notes every text that is asked for and has no translation."""

    def __init__(self, rules: Rules, code: str, lacking: Catalogue) -> None:
        super().__init__(rules.model, code, rules.deck)
        self._own, self._lacking = rules.theme, lacking

    def translation(self, written: str) -> Wording:
        found = super().translation(written)
        if not found and any(map(str.isalpha, written)) and written != BY_SETTING:
            self._lacking[self._own.text(written)] = self._own.translation(written) or written
        return found


def lacking_texts(rules: Rules, code: str) -> Catalogue:
    """The game's names and sentences, with its options as they are and with each in turn switched."""
    lacking: Catalogue = {}
    for each in _settings(rules):
        theme, model = _Listening(each, code, lacking), each.model
        book_in(theme, each)
        for section, names in (("zones", model.zones), ("variables", model.looks["variables"])):
            for name in names:
                theme.name(section, name)
        for name in model.moves:
            theme.move_name(name)
        for text in (*map(template_of, _texts(model)), *_prompts(each.merged.root), model.goal):
            theme.with_options(text)
    return lacking


def lacking_words(rules: Rules, code: str) -> Catalogue:
    known = Theme(rules.model, code).language.words
    return {name: rules.theme.language.words.get(name, word) for name, word in WORDS.items() if name not in known}


def _settings(rules: Rules) -> Iterator[Rules]:
    yield rules
    for name, option in rules.model.options.items():
        for value in [not option.value] if isinstance(option.value, bool) else option.one_of or [0]:
            if value != option.value:
                with suppress(CardRulesError):
                    yield load_bundle({**rules.bundle, "options": rules.options | {name: value}})


def _texts(model: Model) -> Iterator[Text]:
    moves = model.moves.values()
    conditions = [*model.requirements, *(condition for move in moves for condition in move.conditions)]
    yield from filter(None, [*(move.tells for move in moves), *(condition.refusal for condition in conditions)])
    yield from filter(None, (choice.asks for move in moves for choice in move.choices))
    yield from (action.reason for action in model.actions if action.reason)
    for node in (node for sentence in model.sentences() for node in walk(sentence)):
        if text := node.text if isinstance(node, Say) else node.asks if isinstance(node, Choose) else None:
            yield text


def _prompts(root: Map) -> Iterator[str]:
    """What screens show and the book may leave out."""
    yield from (question.text("prompt") for _, _, question in root.map("questions").records())
    yield from (rule.text("says") for _, _, rule in root.map("scoring").records())
    for _, _, move in root.map("moves").records():
        yield from (rule.text("says") for _, _, rule in move.map("require").records() if "else" not in rule)


def as_part(rules: Rules, code: str, words: Catalogue, texts: Catalogue) -> str:
    lines = ["format: 1", f"part: {_quoted(f'{rules.title} in the language {code}.')}", "theme:", "  languages:"]
    lines.append(f"    {_quoted(code)}:")
    if code not in rules.theme.languages:
        lines += [f"      name: {_quoted(code)}", "      direction: left-to-right", "      plurals: {one: 1}"]
    for section, entries in (("texts", texts), ("words", words)):
        if entries:
            lines.append(f"      {section}:  # Translate what stands after each colon, and keep what is in braces.")
        for key, wording in entries.items():
            lines += _entry(key if section == "words" else _quoted(key), _quoted(wording))
    return "\n".join(lines) + "\n"


def _entry(key: str, value: str) -> list[str]:
    if len(key) > 1000:  # longer than YAML allows a plain key to be
        return [f"{_INDENT}? {key}", f"{_INDENT}: {value}"]
    return [f"{_INDENT}{key}: {value}"] if len(key + value) < 110 else [f"{_INDENT}{key}:", f"{_INDENT}  {value}"]


def _quoted(wording: Wording) -> str:
    if isinstance(wording, str):
        return json.dumps(wording, ensure_ascii=False)
    return "{" + ", ".join(f"{form}: {_quoted(text)}" for form, text in wording.items()) + "}"
