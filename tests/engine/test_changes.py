"""Changes that a variant can make without copying or mending its parent's other rules."""

import pytest

import cardrules


def variant(load_text, changes):
    return load_text(f"format: 1\nextends: uno\noptions: {{target: 0}}\n{changes}")


@pytest.mark.parametrize(
    ("changes", "cards"),
    [
        ("remove: [cards.black, cards.action]", 76),
        ("replace: {cards.action.each.rank: [skip]}", 92),
        ("replace: {cards.black: {each: {rank: wild}, copies: 2}}", 102),
        ("remove: [triggers.uno-call, moves.uno]", 108),
    ],
)
def test_cards_and_moves_can_be_taken_away(load_text, changes, cards):
    game = variant(load_text, changes).new_game(seed=1)
    assert sum(zone["count"] for zone in game.view(0)["zones"]) == cards
    cardrules.run(game)
    assert game.over


def test_a_rule_can_go_ahead_of_another_in_any_ordered_section(load_text):
    game = variant(
        load_text,
        """
setup: {strip: {ahead-of: deal, do: move bank with blue to discard}}
scoring: {first: {ahead-of: other-hands, do: set winner's score to 1000}}
endings: {spite: {ahead-of: target-reached, winners: players with lowest score}}""",
    ).new_game(2, seed=1)
    assert not [card for seat in (0, 1) for card in game.cards("hand", seat) if card.startswith("blue")]
    cardrules.run(game)
    assert max(game.scores) > 1000
    assert game.winners == [game.scores.index(0)]


def test_one_bound_on_the_players_keeps_the_other(load_text):
    rules = variant(load_text, "players: {max: 3}")
    assert (rules.min_players, rules.max_players) == (2, 3)
