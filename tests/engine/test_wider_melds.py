"""What combinations cost, and how too many are refused."""

import pytest

import cardrules
from engine.small_games import after, small_game, value

SUBSETS = """
format: 1
players: 2
include: standard-deck
zones:
  stock: {{visible: nobody, starts-with: deck}}
  hand: {{each: player, visible: owner}}
terms:
  groups(player): subsets(player's hand)
setup: {{deal: deal {size} from stock to each hand}}
moves:
  tally: {{do: add count(player's groups) to player's score}}
  resign: {{do: end game}}
"""


def test_the_subsets_of_fourteen_cards_are_counted(write):
    game = cardrules.load(write(SUBSETS.format(size=14))).new_game(seed=1)
    game.play(0, "tally")
    assert game.scores[0] == 2**14 - 1


@pytest.mark.parametrize("size", [15, 26])
def test_the_subsets_of_more_are_refused_by_the_rules_name_and_nothing_is_lost(write, size):
    game = cardrules.load(write(SUBSETS.format(size=size))).new_game(seed=1)
    with pytest.raises(cardrules.RuleError, match=r"(?s)yaml:\d+:\d+: .*20,000.*moves\.tally"):
        game.play(0, "tally")
    assert (game.scores[0], game.moves_made) == (0, 0)
    game.play(0, "resign")
    assert game.over


def test_the_list_after_without_is_worked_out_once():
    term = "terms: {costly: 'distinct(group for group in subsets(dealt, 2))', dealt: players' hand + pile}"
    once = after("set n to count(costly)", term)
    filtered = after("set n to count(deck without costly)", term)
    assert value(filtered, "n") == 15 - 7
    assert filtered.work < 3 * once.work


def test_the_list_after_without_is_not_worked_out_for_no_items():
    assert value(small_game(), "Cy's hand without top(pile, 1 / n)") == []
