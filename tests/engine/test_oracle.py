"""The engine agrees with a plain evaluator of the checked tree, move by move, and would not if it had a fault."""

import ast
from functools import cache
from pathlib import Path

import pytest

import cardrules
from cardrules.runtime import choices, combinations, lists, questions, seats, sight, zones
from cardrules.runtime.entries import FACE_UP, UNDER
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import Call, Do, walk
from engine import oracle
from engine.generated import rule_file
from engine.generated_designers import designers_rule_file
from engine.generated_wider import wider_rule_file
from engine.oracle_comparison import Disagreement, loaded, play_side_by_side, seeds

MOVES = 20
WIDER = (0, 1, 2, 3, 6, 7, 10, 15)  # between them they use every operation
DESIGNERS = (1, 3, 4, 8, 10)


@cache
def designers(seed):
    return loaded(designers_rule_file(seed))


@cache
def wider(seed):
    return loaded(wider_rule_file(seed))


@cache
def wider_moves(seed):
    return play_side_by_side(wider(seed), 2 + seed % 3, seed, MOVES)


@pytest.mark.parametrize("seed", seeds([4, 13]))  # two moves with one text; a choice of nothing
def test_rules_in_the_first_language(seed):
    play_side_by_side(loaded(rule_file(seed)), 2 + seed % 3, seed, MOVES)


@pytest.mark.parametrize("seed", seeds(WIDER))
def test_rules_in_the_wider_language(seed):
    wider_moves(seed)


@pytest.mark.parametrize("seed", seeds(DESIGNERS))
def test_rules_that_wait_give_and_listen(seed):
    play_side_by_side(designers(seed), 2 + seed % 2, seed, 2 * MOVES)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 130))
def test_more_generated_rules(seed):
    for rule_text in (rule_file, wider_rule_file, designers_rule_file)[seed % 3 :: 2]:
        play_side_by_side(loaded(rule_text(seed)), 2 + seed % 2, seed, MOVES)


@pytest.mark.parametrize(
    ("game", "overlays"), [("uno", ["stacking", "challenge", "jump-in", "seven-zero"]), ("egyptian-ratscrew", [])]
)
def test_bundled_games(game, overlays):
    assert len(play_side_by_side(cardrules.load(game, overlays=overlays), 3, 1, 30)) == 30


def test_the_generated_files_make_their_moves():
    made = [move for seed in WIDER for move in wider_moves(seed)]
    assert len(made) > 0.7 * MOVES * len(WIDER)
    assert {move.rule for move in made} == {"rest", "agree", "bet", "play", "jump", "nudge", "drop"}
    assert any("/" in move for move in made) and any("@" in move for move in made)


def test_the_generated_files_use_every_operation():
    games = [*map(wider, WIDER), *map(designers, DESIGNERS)]
    nodes = [node for rules in games for sentence in rules.model.sentences() for node in walk(sentence)]
    used = {node.function if isinstance(node, Call) else node.action for node in nodes if isinstance(node, Call | Do)}
    assert {each.name for each in (*Function, *Action) if each not in used} == set()


def test_the_oracle_shares_no_code_with_the_engine():
    trees = (ast.parse(path.read_text()) for path in Path(oracle.__file__).parent.glob("*.py"))
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert "cardrules_dsl.tree" in modules
    assert not [name for name in modules if name.split(".")[0] == "cardrules" or name == "cardrules_dsl.fold"]


# Each is a function of the engine's library, with a faulty one that is made from it.
PLANTED = {
    "highest and lowest are swapped": (lists, "best", lambda f: lambda items, worths: f(items, [-w for w in worths])),
    "top takes one too few": (lists, "top_few", lambda f: lambda items, count: f(items, count - 1)),
    "others go the wrong way round": (seats, "others", lambda f: lambda *args: f(*args)[::-1]),
    "under means on top": (zones, "move_cards", lambda f: lambda *a: f(*a[:5], a[5] & ~UNDER, *a[6:])),
    "dealt cards stay face down": (zones, "take", lambda f: lambda *a: f(*a[:4], a[4] & ~FACE_UP, *a[5:])),
    "no zone runs out": (zones, "take", lambda f: lambda *a: f(*a[:5], 0, *a[6:])),
    "cards are shown to everyone": (zones, "show", lambda f: lambda s, cards, _, *a: f(s, cards, sight.ALL, *a)),
    "turning a card does nothing": (zones, "turn_cards", lambda f: lambda *args: None),
    "only the first is asked": (questions, "ask", lambda f: lambda s, asked, players, *a: f(s, asked, players[:1], *a)),
    "teams never change": (seats, "team_up", lambda f: lambda *args: None),
    "make makes no move": (choices, "make", lambda f: lambda *args: None),
    "groups come from high to low": (combinations, "grouped", lambda f: lambda *args: f(*args)[::-1]),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_caught(fault, monkeypatch):
    module, name, planted = PLANTED[fault]
    for seed in WIDER:
        wider_moves(seed)
    monkeypatch.setattr(module, name, planted(getattr(module, name)))
    with pytest.raises(Disagreement):
        for seed in WIDER:
            monkeypatch.setattr(wider(seed), "_programs", {})  # so that the rules are lowered again
            play_side_by_side(wider(seed), 2 + seed % 3, seed, MOVES)
