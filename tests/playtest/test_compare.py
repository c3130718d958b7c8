import pickle

import pytest

import cardrules


def verdicts(found, measure):
    return next(each["more_than_noise"] for each in found["measures"] if each["measure"] == measure)


def test_each_side_has_its_own_overlays_and_options(figures):
    sides = ["uno", "uno+stacking+jump-in,hand_size=3,players=2"]
    found = figures("compare", *sides, "--set", "target=0", "--set", "hand_size=2", "--games", 2, "--stubborn-games", 0)
    assert [
        (side["variant"], side["overlays"], side["options"]["target"], side["options"]["hand_size"], side["players"])
        for side in found["variants"]
    ] == [(sides[0], [], 0, 2, 4), (sides[1], ["jump-in", "stacking"], 0, 3, 2)]


def test_a_sweep_says_which_values_differ_from_the_first(figures, cli, high_card):
    flags = [high_card, "--sweep", "head-start=0,0,8..9", "--games", 60]
    found = figures("compare", *flags)
    labels = ["head-start=0", "head-start=0 (2)", "head-start=8", "head-start=9"]
    assert [side["variant"] for side in found["variants"]] == labels
    assert verdicts(found, "win_rate.0") == [None, False, True, True]
    assert verdicts(found, "length") == [None, False, False, False]
    assert "▲ 100.0 %" in cli("compare", *flags, "--seed", 1).stdout


def test_a_small_change_is_seen_because_the_sides_share_their_seeds(figures, high_card):
    found = figures("compare", high_card, "--sweep", "head-start=0,1", "--games", 150)
    before, after = (side["win_interval"][0] for side in found["variants"])
    assert after[0] < before[1]
    assert verdicts(found, "win_rate.0") == [None, True]


def test_seats_are_not_compared_between_tables_of_different_sizes(figures, high_card, tmp_path):
    found = figures("compare", high_card, "--sweep", "players", "--games", 30, "--csv", tmp_path / "games.csv")
    assert [side["players"] for side in found["variants"]] == [1, 2, 3, 4]
    assert verdicts(found, "win_rate.0") == [None] * 4
    assert verdicts(found, "length") == [None, True, True, True]
    lines = (tmp_path / "games.csv").read_text().splitlines()
    assert len(lines) == 1 + 4 * 30
    assert len({line.count(",") for line in lines}) == 1


def test_a_path_may_hold_the_marks_that_join_a_side(figures, variant):
    path = variant("", "a+b,c.yaml")
    found = figures("compare", path, f"{path},head-start=2", "--games", 1)
    assert [side["options"]["head-start"] for side in found["variants"]] == [0, 2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("yubibu", "nothing to compare"),
        ("yubibu yubibu+", "Something is missing"),
        ("yubibu yubibu,players=x", "whole number"),
        ("yubibu --sweep copies", "Say which values"),
        ("yubibu --sweep copys", "Did you mean 'copies'?"),
        ("yubibu --sweep copies=5..2", "rising range"),
        ("yubibu --sweep copies=1..999999999", "At most 12"),
        ("yubibu --sweep copies=2,0", "must be a whole number from 1"),
        ("yubibu --sweep copies=1,2 --sweep copies=3", "named twice"),
        ("uno --sweep cards.black.has.pionts=1,2", "Did you mean 'cards.black.has.points'?"),
        ("uno --sweep cards.black.copies=1,many", "must be a whole number"),
        ("uno --sweep moves.play.do=1,2", "no number called"),
    ],
)
def test_bad_sides_are_refused_before_any_game(arguments, message, cli):
    assert message in cli("compare", *arguments.split(), "--games", 10**9, code=2).stderr


def test_a_second_sweep_tries_every_mix(figures, high_card):
    found = figures("compare", high_card, "--sweep", "players=2,3", "--sweep", "head-start=0,9", "--games", 2)
    assert [(side["variant"], side["players"], side["options"]["head-start"]) for side in found["variants"]] == [
        (f"players={players},head-start={start}", players, start) for players in (2, 3) for start in (0, 9)
    ]


def test_a_number_is_swept_by_its_dotted_name_in_workers_too(figures, variant):
    path = variant("replace:\n  endings.all-shown.if: stock is empty\n")
    found = figures("compare", path, "--sweep", "cards.plain.copies=1,3", "--games", 2)
    assert [side["length"]["value"] for side in found["variants"]] == [9, 27]
    rules = cardrules.load(path, {"cards.plain.copies": 3})
    assert len(pickle.loads(pickle.dumps(rules)).deck) == 27
