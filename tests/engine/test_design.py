"""The laws of the code base."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from cardrules_dsl.syntax import parser

ROOT = Path(__file__).parents[2]
SOURCES = sorted(path for folder in ("dsl", "interpreter") for path in (ROOT / folder).rglob("*.py"))
LAYERS = [
    "files",
    "runtime",
    "lower",
    "emit",
    "text",
    "engine",
    "bots",
    "table",
    "author",
    "playtest",
    "pettingzoo",
    "terminal",
]
LAYERS += ["web", "studio", "publish", "lsp", "cli"]
GAME_WORDS = re.compile(
    r"(?<![a-z])(uno|yubibu|slaps?|wild|draw[24]|ratscrew|eights|tricks?|cheat|go.fish)(?![a-z])", re.I
)


@cache
def nodes_of(path):
    return [*ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def logic_words(path):
    """Names, and the strings that code compares or looks things up by. Help may give a game as an example."""
    for node in nodes_of(path):
        if isinstance(node, ast.Constant):
            if isinstance(node.value, str) and " " not in node.value.strip():
                yield node.value
        else:
            yield from (
                name for field in ("id", "attr", "name", "arg") if isinstance(name := getattr(node, field, 0), str)
            )


def test_the_code_knows_no_game():
    assert [(path.name, word) for path in SOURCES for word in logic_words(path) if GAME_WORDS.search(word)] == []


def imports(path):
    package = path.relative_to(ROOT).parts[1:-1]
    only_for_types = [
        node for node in nodes_of(path) if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    ]
    for node in {*nodes_of(path)} - {line for block in only_for_types for line in block.body}:
        if isinstance(node, ast.ImportFrom):
            start = package[: len(package) - node.level + 1] if node.level else ()
            yield from ((*start, *filter(None, (node.module or "").split(".")), each.name) for each in node.names)
        elif isinstance(node, ast.Import):
            yield from (tuple(each.name.split(".")) for each in node.names)


def layer(parts):
    name = parts[1].removesuffix(".py") if parts[1:] else ""
    return -1 if parts[0] != "cardrules" else LAYERS.index(name) if name in LAYERS else len(LAYERS)


def test_imports_point_one_way():
    upward = [
        (path.name, ".".join(imported))
        for path in SOURCES
        for imported in imports(path)
        if layer(imported) > layer(path.relative_to(ROOT).parts[1:])
    ]
    assert upward == []


def test_no_imports_go_round_in_a_circle():
    """Those for types only, and those inside functions, count too."""
    modules = {path.relative_to(ROOT).with_suffix("").parts[1:]: path for path in SOURCES}
    modules = {name[:-1] if name[-1] == "__init__" else name: path for name, path in modules.items()}
    graph = {
        name: {each if each in modules else each[:-1] for each in imports(path)} - {name}
        for name, path in modules.items()
    }
    assert len([*TopologicalSorter(graph).static_order()]) > len(SOURCES)


def test_the_stored_table_is_what_lark_makes_of_a_grammar_without_conflicts():
    pytest.importorskip("interegular")
    made, stored = parser.make_lark(strict=True), parser.stored_lark()
    for part in ("rules", "terminals"):
        old, new = ([each.serialize() for each in getattr(lark, part)] for lark in (stored, made))
        assert old == new, "Call store_table() in syntax/parser.py."
