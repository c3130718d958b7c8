"""Breaks the bundled files at random. CARDRULES_MUTATIONS sets how many times for each file and kind of damage."""

import os
import re
import shutil
from random import Random

import pytest

import cardrules
from cardrules.engine.rules import BUNDLED_FOLDERS, RULESETS
from cardrules_dsl.diagnostics import Report
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.read.library import DiskLibrary
from cardrules_dsl.read.nodes import Map, Scalar, Seq
from cardrules_dsl.read.rule_file import RULE_FILE
from cardrules_dsl.read.shapes import Later, Leaf, Many, Named, Record, conform
from cardrules_dsl.review import check_reach, unused
from cardrules_dsl.syntax.lexer import words

FILES = bundled_files(BUNDLED_FOLDERS[:2])
each_file = pytest.mark.parametrize("name", FILES)
OTHER_TYPES = ["0", "true", "nothing", "[]", "[1, 2]", "players", "deck", "{}", '"a text"', "{a: 1}", "player", "card"]


@pytest.fixture(autouse=True)
def card_lists_and_pictures(request, tmp_path):
    name = getattr(request.node, "callspec", None) and request.node.callspec.params.get("name")
    if name and (RULESETS / name).is_dir():
        shutil.copytree(RULESETS / name, tmp_path / name)


@pytest.fixture
def times(request):
    """How often each file is changed in each way."""
    return int(os.environ.get("CARDRULES_MUTATIONS", 3 if request.config.getoption("slow") else 1))


def used_names(node, shape):
    """The place of each word in a sentence, each gap's word, each fixed key, and each name that points at a rule."""
    match shape, node:
        case Record(), Map():
            for name, (key, value) in node.entries.items():
                if key.span.text == name and name not in ("format", "extends", "overlay", "for"):
                    yield key.span
                if name not in ("typed-as", "not-with"):
                    yield from used_names(value, shape.fields[name])
        case Named(item=Later()), Map():
            for key, value in node.entries.values():
                inner = RULE_FILE
                for part in key.text.split("."):
                    inner = inner.fields[part] if isinstance(inner, Record) else inner.item
                yield from used_names(conform(value, inner, Report()), inner)
        case Named(), Map():
            for _, value in node.entries.values():
                yield from used_names(value, shape.item)
        case Many(), Seq():
            for item in node.items:
                yield from used_names(item, shape.item)
        case Leaf(kind="template"), Scalar():
            for gap in re.finditer(r"\{[^}]*\}", node.text):
                yield from names_between(node, *gap.span())
        case Leaf(kind="expression" | "effects" | "moment" | "name"), Scalar():
            yield from names_between(node, 0, len(node.text))


def names_between(scalar, start, end):
    found = words(scalar.text, start, end)
    for at, word in enumerate(found):
        before, after = (
            [each.text for each in found[max(at - 1, 0) : at]],
            [each.text for each in found[at + 1 : at + 2]],
        )
        declares = before == ["let"] or (after == ["in"] and before in (["each"], ["some"], ["no"], ["every"], ["for"]))
        if word.kind == "NAME" and not declares:
            yield scalar.place(word.start, word.end)


def diagnose(text, tmp_path):
    """Everything but RuleError escapes, and fails the test."""
    path = tmp_path / "mutant.yaml"
    path.write_text(text, encoding="utf-8")
    try:
        rules = cardrules.load(path)
        found = [*check_reach(rules.model), *unused(rules.model, rules.merged.root)]
        game = rules.new_game(seed=1)
        cardrules.run(game, "hinted", max_moves=30)
        game.view(0), game.events(0)
    except cardrules.RuleError as error:
        found = error.diagnostics
    for each in found:
        assert not re.search(r"\b(NAME|NUMBER|STRING|SIGN|LPAR|RPAR)\b|_[A-Z]{3}|\$END|<block", str(each))
    return found


@each_file
def test_a_misspelt_name_is_caught_on_its_own_line(name, tmp_path, times):
    file, random = DiskLibrary(BUNDLED_FOLDERS).open(name), Random(name)
    file.content.entries.pop("together-with", None)  # read only when the other overlay is there
    places, text = sorted(set(used_names(file.content, RULE_FILE)), key=lambda span: span.start), file.source.text
    for span in random.sample(places, min(times, len(places))):
        at = random.randrange(span.start + 1, span.end + 1)
        found = diagnose(text[:at] + "q" + text[at:], tmp_path)
        assert [each.line for each in found if each.severity == "error"] == [span.line], (span.text, *map(str, found))


@each_file
def test_a_misspelt_declaration_is_reported_at_its_line_or_with_it(name, tmp_path, times):
    """With a single use, nobody can tell which of the two spellings is wrong, so the message gives both places.

    A name that the game owes to a part is missed there, and the message offers the misspelt one.
    """
    file = DiskLibrary(BUNDLED_FOLDERS).open(name)
    sections = ("options", "zones", "variables", "terms", "steps", "events", "questions", "texts", "phases")
    keys = [(key.span, own) for section in sections for own, (key, _) in file.content.map(section).entries.items()]
    text = file.source.text
    for span, own in Random(name).sample(keys, min(times, len(keys))):
        found = diagnose(text[: span.start + len(own)] + "q" + text[span.start + len(own) :], tmp_path)
        pointing = [each for each in found if each.line == span.line or f"yaml:{span.line}:" in each.suggestion]
        from_a_part = [each for each in found if "mutant" not in each.path and f"'{own}q'" in each.suggestion]
        assert pointing or from_a_part, (own, *map(str, found))


@each_file
def test_a_dropped_line_never_crashes(name, tmp_path, times):
    lines = FILES[name].read_text(encoding="utf-8").split("\n")
    for at in Random(name).sample(range(len(lines)), min(times, len(lines))):
        diagnose("\n".join(lines[:at] + lines[at + 1 :]), tmp_path)


@each_file
def test_a_swapped_type_never_crashes(name, tmp_path, times):
    file, random = DiskLibrary(BUNDLED_FOLDERS).open(name), Random(name)
    text = file.source.text
    values = [found.span(1) for found in re.finditer(r": ([^\n,{}]+)", text)]
    names = [(span.start, span.end) for span in used_names(file.content, RULE_FILE)]
    for _ in range(times):
        start, end = random.choice(random.choice([values, names]))
        other = random.choice([random.choice(OTHER_TYPES), text[slice(*random.choice(names))]])
        diagnose(text[:start] + other + text[end:], tmp_path)
