import sys

import pytest


@pytest.fixture(scope="module")
def lockstep(script):
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed; it comes with the dev extra")
    return lambda name: script(f"lockstep/{name.replace('-', '_')}")


@pytest.mark.parametrize(
    ("name", "deals", "rare"),
    [("gin-rummy", 12, "scoring.knock"), ("cribbage", 40, "scored: triggers.run"), ("goofspiel", 10, "ties")],
)
def test_it_agrees_with_openspiel(lockstep, name, deals, rare):
    assert lockstep(name).compare(deals, 1)[rare]


@pytest.mark.parametrize(
    ("name", "change", "found"),
    [
        ("gin-rummy", "options: {knock_limit: 9}", "Legal moves"),
        ("gin-rummy", "replace: {terms.defences: melds(defender's hand)}", "Points"),
        ("cribbage", "replace: {terms.nob: count(cards with jack)}", "Points"),
        ("goofspiel", "options: {carry_over: true}", "Points"),
    ],
)
def test_a_wrong_rule_is_found(lockstep, write, name, change, found):
    compare = lockstep(name).compare
    with pytest.raises(sys.modules["comparing"].Disagreement, match=found):
        compare(100, 1, rules=write(f"format: 1\nextends: {name}\n{change}\n"))
