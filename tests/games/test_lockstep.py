"""Small runs of the games that are played in lock step with OpenSpiel."""

import sys

import pytest


@pytest.fixture(scope="module")
def lockstep(script):
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed; it comes with the dev extra")
    return lambda name: script(f"lockstep/{name.replace('-', '_')}")


@pytest.mark.parametrize(
    ("name", "deals", "rare"),
    [
        ("gin-rummy", 12, "scoring.knock"),
        ("cribbage", 40, "scored: triggers.run"),
        ("goofspiel", 10, "ties"),
        ("leduc", 60, "split pots"),
        ("holdem", 10, "deals with side pots"),
        ("fireworks", 4, "last rounds"),
        ("spades", 8, "tenth bags"),
        ("oh-hell", 14, "barred bids"),
    ],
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
        ("leduc", "replace: {terms.paired: cards is empty}", "Chips"),
        ("holdem", 'replace: {terms.strength: "[place(cards\' kind)]"}', "Chips"),
        ("fireworks", "replace: {variables.last-turns.start: 1}", "Who may move"),
        ("spades", "remove: scoring.nils", "Points"),
        ("oh-hell", "remove: moves.bid.require.someone-fails", "Legal moves"),
        ("euchre", "replace: {terms.suit-in-play: card's suit}", "Legal moves|Who may move"),
        ("euchre", "remove: turns.skip.lone-partner", "Who may move"),
        ("euchre", "remove: scoring.euchred", "Points"),
    ],
)
def test_a_wrong_rule_is_found(lockstep, write, name, change, found):
    compare = lockstep(name).compare
    with pytest.raises(sys.modules["comparing"].Disagreement, match=found):
        compare(100, 1, rules=write(f"format: 1\nextends: {name}\n{change}\n"))


@pytest.mark.parametrize(("stick_the_dealer", "rare"), [(True, "named by the dealer"), (False, "worth 0")])
def test_euchre_agrees_with_openspiel(lockstep, stick_the_dealer, rare):
    seen = lockstep("euchre").compare(40, 1, stick_the_dealer)
    assert [case for case in (rare, "alone", "order-up", "worth 1", "worth 2") if not seen[case]] == []
