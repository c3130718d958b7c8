"""Uno's overlays alone and together, and what only Python can test of Uno and Uno Sorting."""

import random
from itertools import combinations

import pytest

import cardrules
from cardrules.author.scenarios import run_suites, start_scenario
from cardrules.table.table import Table
from thinning import quick_and_slow

OVERLAYS = ["stacking", "challenge", "jump-in", "catch", "seven-zero", "draw-to-match", "low-score", "teams"]
ALLOWED = [
    list(chosen)
    for size in range(len(OVERLAYS) + 1)
    for chosen in combinations(OVERLAYS, size)
    if not {"teams", "low-score"} <= set(chosen)
]
OVERLAY = "format: 1\noverlay: Mine.\nfor: uno\n"


def rule_order(rules):
    model = rules.model
    conditions = [each for rule in (*model.moves.values(), *model.triggers) for each in rule.conditions]
    found = (*model.moves.values(), *model.triggers, *conditions, *model.steps.values(), *model.scoring, *model.endings)
    return [(rule.path, str(rule.span)) for rule in found]


def played(rules, seed, players=4):
    game = rules.new_game(players, seed)
    cardrules.run(game)
    return game


@pytest.mark.parametrize(
    "overlays", quick_and_slow(ALLOWED, [each for each in ALLOWED if not 2 < len(each) < 7]), ids="+".join
)
def test_every_allowed_combination_plays_to_the_end(overlays):
    seed = ALLOWED.index(overlays)
    players = random.Random(seed).choice([4, 6, 8, 10] if "teams" in overlays else range(2, 11))
    game = played(cardrules.load("uno", {"target": 0}, overlays), seed, players)
    hands = [game.cards("hand", seat) for seat in range(players)]
    assert game.over
    assert len(game.winners) == (2 if "teams" in overlays else 1)
    assert [] in [hands[seat] for seat in game.winners]
    assert sum(map(len, [*hands, game.cards("bank"), game.cards("discard")])) == 108


@pytest.mark.parametrize("left_out", ["teams", "low-score"])
def test_the_order_of_overlays_makes_no_difference(left_out):
    overlays = [name for name in OVERLAYS if name != left_out]
    orders = [overlays, overlays[::-1], random.Random(1).sample(overlays, 7)]
    first, *others = (cardrules.load("uno", {"target": 100}, order) for order in orders)
    game = played(first, 5)
    for rules in others:
        assert rule_order(rules) == rule_order(first)
        assert played(rules, 5).events(0) == game.events(0)


def refusal(*overlays):
    with pytest.raises(cardrules.RuleError) as caught:
        cardrules.load("uno", overlays=overlays)
    (diagnostic,) = [each for each in caught.value.diagnostics if each.severity == "error"]
    return diagnostic


@pytest.mark.parametrize("order", [1, -1])
def test_teams_with_low_score_is_refused_with_the_reason(order):
    assert "each player scores their own" in refusal(*["teams", "low-score"][::order]).message


@pytest.mark.parametrize("order", [1, -1])
def test_two_overlays_that_replace_one_rule_are_both_named(write, order):
    mine = write(OVERLAY + "replace:\n  steps.take-from-bank: move 2 from bank to player's hand", "draw-two.yaml")
    message = refusal(*[mine, "draw-to-match"][::order]).message
    assert all(f"'{name}'" in message for name in ("draw-two", "draw-to-match", "steps.take-from-bank"))


@pytest.mark.parametrize(
    ("change", "column", "nearest"),
    [
        ("remove: triggers.uno-cal", 18, "uno-call"),
        ("replace: {moves.play.require.maches: true}", 30, "matches"),
        ("add: {moves.drew.require.never: false}", 13, "draw"),
    ],
)
def test_a_misspelt_change_gets_the_nearest_name(write, change, column, nearest):
    found = refusal(write(OVERLAY + change, "mine.yaml"))
    assert (found.line, found.column, found.suggestion) == (4, column, f"Did you mean '{nearest}'?")


@pytest.mark.parametrize(("players", "overlays"), [(2, []), (5, []), (10, []), (4, OVERLAYS[:-1])])
def test_uno_sorting_is_the_same_game_as_uno(players, overlays):
    uno, sorting = (
        cardrules.load(name, {"target": 100}, overlays).new_game(players, 9) for name in ("uno", "uno-sorting")
    )

    def follow(seat, move):
        sorting.play(seat, move)
        assert [sorting.moves(each) for each in sorting.to_move] == [uno.moves(each) for each in uno.to_move]
        assert sorting.view(seat)["zones"] == uno.view(seat)["zones"]

    cardrules.run(uno, on_move=follow)
    assert uno.over
    assert (sorting.over, sorting.scores, sorting.winners) == (True, uno.scores, uno.winners)


def test_uno_sorting_differs_from_uno_only_in_what_players_are_told():
    (suite,) = run_suites(["uno-sorting"], parents=True)
    changed = [outcome for outcome in suite.outcomes if not outcome.passed]
    assert changed
    assert all(" is told: " in outcome.failure.expected for outcome in changed)


def test_each_sorting_card_has_a_name_of_its_own():
    faces = cardrules.load("uno-sorting").theme.faces
    assert len({face.name for face in faces.values()}) == len(faces) == 54
    assert not any(character.isdigit() for face in faces.values() for character in face.name)


def test_nothing_shows_who_could_jump_in(write):
    scenario = "{cards: {Ana's hand: [red-5, blue-5, blue-6], Cy's hand: [%s], discard: [green-5]}}"
    cases = f"  could: {scenario % 'red-5'}\n  cannot: {scenario % 'red-6'}"
    path = write(f"format: 1\nscenarios-for: jump-in\nscenarios:\n{cases}", "jump.scenarios.yaml")
    could, cannot = (start_scenario(path, name) for name in ("could", "cannot"))
    for game in (could, cannot):
        game.play(0, "play red-5")
    assert (could.moves(2), cannot.moves(2)) == (["play red-5"], [])
    for seat in (0, 1, 3, None):
        assert (could.view(seat), could.events(seat)) == (cannot.view(seat), cannot.events(seat))


def table_where_ana_owes_the_call(*overlays):
    game = start_scenario("uno", "a call after the play", overlays=overlays)
    game.play(0, "play red-7")
    table = Table(game, {})
    table.press(1, "play red-1", game.opening, 0.1)
    return game, table


def test_a_live_table_holds_other_moves_for_two_seconds():
    game, table = table_where_ana_owes_the_call()
    assert not table.advance(1.9)
    assert table.advance(2.0)
    assert len(game.cards("hand", 0)) == 3


def test_the_call_ends_the_hold():
    game, table = table_where_ana_owes_the_call()
    table.press(0, "uno", game.opening, 0.5)
    assert table.advance(0.5) and table.advance(0.5)
    assert (game.cards("hand", 0), game.cards("discard")[-1]) == (["blue-1"], "red-1")


def test_a_catch_waits_for_the_call_and_other_moves_wait_for_a_catch():
    game, table = table_where_ana_owes_the_call("catch")
    assert table.deadline() == 4.0
    table.press(2, "catch", game.opening, 0.2)
    assert not table.advance(1.9)
    assert table.advance(2.0)
    assert len(game.cards("hand", 0)) == 3
