"""Scenarios lay out and check families of zones, facing, marks and teams, and make moves of every kind."""

import json

import pytest

WIDE = """
format: 1
players: 4
teams: 2
attributes: {colour: [red, blue]}
cards:
  plain: {each: {colour: all, rank: 1..4}}
  gem: {copies: 3, on: {toss: add 1 to player's score}}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  column: {each: 1..3, visible: nobody}
  row: {each: colour, visible: everyone}
  spot: {each: [player, 1..2], visible: owner}
  won: {each: team, visible: team}
variables:
  could-be: {each: card, narrows: colour}
  plan: {each: team, start: 0, visible: team}
  tally: {each: colour, start: 0}
moves:
  lay:
    choose: {cards: {from: player's hand, count: 2..3}}
    require: {alike: count(distinct(cards' colour)) is 1}
    do: move cards to player's won
  flip:
    choose: {card: {from: column without face-up, unseen: true}}
    do: turn card face up
  toss:
    choose: {card: player's hand, target: all(column)}
    require: {room: target is empty}
    do: move card to target face up
  rest: {do: end turn}
endings: {done: {when: after rest, if: count(player's won) > 2, winners: player's team}}
"""
CARDS = """{
      Ana's hand: [red-1, red-2, blue-1, gem], column(1): [red-3, blue-3 face up], column/2: [gem, gem],
      row(blue): [blue-4], Ben's spot(2): [red-4], Cy's won: [blue-2]}"""


@pytest.fixture
def run(cli, write):
    def run(steps, cards=CARDS, given="", flags=("--json",)):
        write(WIDE, "wide.yaml")
        lines = ["format: 1", "scenarios-for: wide", "scenarios:", "  one:", f"    cards: {cards}"]
        lines += [f"    given: {given}"] * bool(given) + ["    steps:", *(f"      - {step}" for step in steps)]
        write("\n".join(lines), "wide.scenarios.yaml")
        output = cli("wide.yaml", *flags).output
        return json.loads(output)["files"][0]["scenarios"][0] if "--json" in flags else output

    return run


def test_every_feature_is_laid_out_moved_and_checked(run):
    steps = [
        "expect: column(1) is [red-3, blue-3] and row(blue) is [blue-4] and Ben's spot(2) is [red-4]",
        "expect: top(column(1)) is face-up and first(column(1)) is face-down",
        "expect: Ana's won is [blue-2] and Ben's won is empty and Cy is in Ana's team",
        "expect: top(Ana's hand)'s could-be is [red]",
        *(f"expect: {sight}" for sight in ("Ben can see blue-3", "Ben cannot see red-3", "Ana cannot see red-3")),
        *(f"expect: {sight}" for sight in ("Ana can see Cy's won", "Ben cannot see Cy's won", "Di can see Ben's won")),
        *(
            f"expect: {sight}"
            for sight in ("Cy can see Ana's plan", "Di cannot see Ana's plan", "Di can see tally(red)")
        ),
        *(f"expect: {sight}" for sight in ("Ben can see Ben's spot(2)", "Di cannot see Ben's spot(2)")),
        "Ana: flip column/1/1",
        "expect: Ben can see column(1)",
        "Ana: flip column/2/2",
        "expect: column(2) with face-up is [gem] and top(column(2)) is face-up",
        "{Ana: toss gem column/1, refused-by: room}",
        "Ana: toss gem column/3",
        "expect: Ana's score is 1",
        "{Ana: lay red-1 blue-1, refused-by: alike}",
        "expect-moves: {Ana: [lay red-2 red-1, flip column/2/1, rest]}",
        "Ana: lay red-2 red-1",
        "Ana: rest",
        "expect-winners: [Ana, Cy]",
    ]
    outcome = run(steps, given="set top(Ana's hand)'s could-be to [red]")
    assert outcome["passed"], outcome


@pytest.mark.parametrize(
    ("step", "actual"),
    [
        ("expect: column(1) is [red-3]", "column(1) is [red-3, blue-3]"),
        ("expect: column has no gem", "column is [red-3, blue-3, gem, gem]"),
        ("expect: top(column(1)) is face-down", "blue-3 is face-up"),
        ("expect: Ben is in Ana's team", "Ana's team is [Ana, Cy]"),
        ("expect: zone(top(column(1))) is column(2)", "zone(top(column(1))) is column(1)"),
        ("expect: Ben can see column(1)", "Ben sees [blue-3] of the 2 in column(1)"),
        ("expect: Ben cannot see blue-4", "Ben has seen blue-4 in row(blue)"),
        ("expect: Ana cannot see Cy's won", "Ana sees [blue-2] of the 1 in Cy's won"),
        ("expect: Ana can see Ben's won", "Ana cannot see Ben's won"),
    ],
)
def test_a_failure_says_what_is_there(run, step, actual):
    assert run([step])["failure"]["actual"].startswith(actual)


@pytest.mark.parametrize(
    ("cards", "advice"),
    [
        ("{column: [gem]}", "'column' is several zones. Name one, from column(1) to column(3)."),
        ("{row(green): [gem]}", "There is no 'row(green)'. Name one, from row(red) to row(blue)."),
        ("{stock(1): [gem]}", "There is only one 'stock'."),
        ("{spot(1): [gem]}", "Say whose, as in: Ana's spot(1)"),
        ("{won: [gem]}", "Each team has their own 'won'."),
        ("{column(1): [gem], column/1: [gem]}", "'column/1' is already given above."),
        ("{column(1): [gme face up]}", "There is no card called 'gme'."),
    ],
)
def test_a_bad_position_is_told_how_to_write_it(run, cards, advice):
    [error] = run(["Ana: rest"], cards)["errors"]
    assert error["line"] == 5
    assert advice in f"{error['message']} {error['suggestion']}"


def test_the_trace_names_sets_zones_and_a_card_s_own_rule(run):
    steps = ["Ana: lay red-2 red-1", "Ana: toss gem column/3", "expect: Ben has turn"]
    output = run(steps, flags=["--trace"])
    assert "cards = [red-1, red-2]" in output
    assert "card = gem, target = column(3)" in output
    assert "cards.gem.on.toss: when after toss; with" in output


def test_no_card_lies_face_up_in_a_game_without_facing(run_scenario):
    assert "No rule of this game turns a card face up." in run_scenario("cards: {pile: [red-1 face up]}").output
