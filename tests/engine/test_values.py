import pytest

from engine.small_games import small_game, value

TERMS = """
terms:
  worth(player): sum(player's hand's points)
  twice(amount as number): amount * 2
  beats(card, other as card): card's rank > other's rank
  holds-higher(card): some c in players' hand where beats(c, card)
"""
CASES = {
    "Ana's hand": ["red-1", "blue-1", "red-jack"],
    "players' hand": ["red-1", "blue-1", "red-jack", "blue-2", "blue-3"],
    "others(Ben)'s hand's points": [1, 1, 10],
    "Ana's hand's colour": ["red", "blue", "red"],
    "top(pile)'s id": "red-3",
    "top(stock)'s group": "court",
    "first(stock)'s colour": None,
    "top(pile) is red and top(pile) is 3 and top(pile) is plain and top(pile) is red-3": True,
    "red is top(pile)'s colour": True,
    "top(pile) is first(pile)": False,
    "top(pile) is in [blue, red]": True,
    "top(pile) is not in [1, jack]": True,
    "red-2 is in pile": True,
    "pile is [red-2, red-3]": True,
    "pile is [red-3, red-2]": False,
    "Cy's hand is []": True,
    "top(Ana's hand)'s rank > 3": True,
    "1 + 2 * 3 - -1": 8,
    "[7 / 2, -7 / 2, -7 mod 3]": [3, -4, 2],
    "pile + top(stock)": ["red-2", "red-3", "blue-jack"],
    "not true or true and false": False,
    "if n > 0 then Ana else nothing": None,
    "Ana's hand has jack": True,
    "Ana's hand has top(pile)'s rank": False,
    "Ben's hand has no red": True,
    "Ben's hand has only blue": True,
    "Cy's hand has only blue": True,
    "players' worth has 5": True,
    "Ana's hand with red": ["red-1", "red-jack"],
    "Ana's hand without [blue] without court": ["red-1"],
    "pile without top(pile)": ["red-2"],
    "deck with joker": ["joker"],
    "Ana's hand with lowest points": ["red-1", "blue-1"],
    "first(Ana's hand with lowest points)": "red-1",
    "first(Cy's hand with highest rank)": None,
    "players with highest worth": [0],
    "some c in pile where c's points > n + 2": True,
    "n is 0 and no p in players where count(p's hand) > 3": True,
    "every p in players where p's hand is empty": [2],
    "sum(c's points * 2 for c in pile)": 10,
    "count(p's hand for p in players)": 5,
    "count(players' hand)": 5,
    "count(deck)": 15,
    "[Ana has turn, Ben has turn, Ana can rest, Ben cannot rest]": [True, False, True, True],
    "distinct(Ana's hand's rank)": ["1", "jack"],
    "[from-top(pile, 2), from-top(pile, 3), from-top(pile, 0)]": ["red-2", None, None],
    "top(Ana's hand, 2)": ["blue-1", "red-jack"],
    "top(pile, 0)": [],
    "[highest(pile's points), lowest(pile's points), highest(trail)]": [3, 2, 0],
    "numbers(2, 4)": [2, 3, 4],
    "[next(Cy), next(Ana, 2), previous(Ana), next(nobody)]": [0, 2, 2, None],
    "[next(jack), previous(top(pile)'s rank), next(jack, 3), next(first(stock)'s rank)]": ["1", "2", "3", "1"],
    "others(Ben)": [2, 0],
    "[owner(blue-3), owner(top(pile)), owner(nothing)]": [1, None, None],
    "owner(first(players' hand with highest rank))": 0,
    "all(colour)": ["red", "blue"],
    "place(jack)": 4,
    "[number(top(pile)'s rank), number(jack), number(first(stock)'s rank)]": [3, 0, 0],
    "last(others(Ben))": 0,
    "[count(nobody's hand), someone's score, top(Cy's hand)'s points]": [0, 0, 0],
    "[round, twice(twice(3)), Ben's worth]": [1, 12, 5],
    "every c in pile where holds-higher(c)": ["red-2", "red-3"],
    "holds-higher(first(every c in Ana's hand where not holds-higher(c)))": False,
}


@pytest.fixture(scope="module")
def game():
    return small_game(TERMS)


@pytest.mark.parametrize(("sentence", "expected"), CASES.items())
def test_value(game, sentence, expected):
    assert value(game, sentence) == expected


def test_a_name_finds_the_copy_that_a_player_holds(game):
    """The deck has two red-1, and only one is in a hand."""
    assert value(game, "owner(red-1)") == 0


def test_keywords_can_be_names():
    game = small_game("variables: {reverse: 1, any: 2, move: 3, turn: 4, no: 5, empty-handed: 6}")
    assert value(game, "reverse + any + move + turn + no + empty-handed") == 21


def test_a_term_may_hide_a_built_in_function():
    assert value(small_game("terms: {number(card): card's points + 1}"), "number(top(pile))") == 4
