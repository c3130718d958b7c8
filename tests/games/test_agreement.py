import pytest

pytest.importorskip("pyspiel", reason="OpenSpiel is not installed; it comes with the dev extra")


@pytest.fixture(scope="module")
def agreement(script):
    return script("agreement")


def test_hearts_agrees_with_openspiel_on_random_deals(agreement):
    seen = agreement.compare(40, seed=1)
    assert [seen[f"pass: {direction}"] for direction in agreement.PASSES] == [10] * 4


def test_hearts_agrees_with_openspiel_in_the_rare_cases(agreement):
    seen = agreement.compare(200, seed=1, lopsided=True)
    rare = ["moons", "points forced on the first trick", "hearts led unbroken", "queen forced as a lead"]
    assert [case for case in rare if not seen[case]] == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ("remove: moves.play.require.follow-suit", "Legal moves"),
        ("remove: moves.play.require.no-points-at-first", "Legal moves"),
        ("remove: moves.play.require.hearts-are-broken", "Legal moves"),
        ("remove: scoring.shooting-the-moon", "Points"),
        ("replace: {terms.receiver: next(player)}", "Who may move|Legal moves"),
    ],
)
def test_a_wrong_rule_is_found(agreement, write, change, found):
    variant = write(f"format: 1\nextends: hearts\n{change}\n")
    with pytest.raises(agreement.Disagreement, match=found):
        agreement.compare(200, seed=1, lopsided=True, rules=variant)
