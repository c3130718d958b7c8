"""Searches the choices of a move one at a time. `chosen` holds the values of the first few.

A menu has only a stub for a move with many or intricate choices, and these functions do the rest on demand.
"""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import COMBINATIONS

from .card_sets import lined_up, next_set, sets_by_size
from .combinations import COUNTLESS
from .entries import MADE
from .faults import PASSED, TOO_MANY_COMBINATIONS, charge, fail, uphold
from .lists import compare, last_of_each, sort
from .luck import folded
from .questions import ask
from .state import CHOICES, LOG, MOVES, RULES, RUN, SITE, TESTS, Action, State
from .twins import AS_IT_IS, likenesses, with_cards

Chosen = Sequence[Any]

# The entries of a choice. Its functions take (s, seat, chosen).
IS_ASKED: Final = 0  # a function, or 0 if it always is
SOURCE: Final = 1
COUNT: Final = 2  # a function that gives the fewest and the most, or 0
MANNER: Final = 3  # of telling twins
IS_SEVERAL: Final = 4  # its value is a list of cards
NOTHING: Final = 5  # its value when it is not asked
IS_READ: Final = 6  # by a condition or a later choice
IS_WEIGHED: Final = 7  # by a hint


def is_asked(s: State, choice: Any, seat: int, chosen: Chosen) -> bool:
    return not choice[IS_ASKED] or choice[IS_ASKED](s, seat, chosen)


def set_options(s: State, choice: Any, seat: int, chosen: Chosen) -> Any:
    """For a choice with a count: the lined-up cards, the likeness of each, the fewest and the most."""
    likeness = likenesses(s, choice[MANNER])
    cards = lined_up(choice[SOURCE](s, seat, chosen), choice[MANNER], likeness)
    fewest, most = choice[COUNT](s, seat, chosen)
    return cards, [likeness[card] for card in cards], max(0, fewest), min(most, len(cards))


def _search(s: State, move: Any, seat: int, chosen: Chosen, verdict: int, found: list[Any], enough: int) -> None:
    """Adds the legal ways to go on from choices that have passed their tests."""
    if len(chosen) == len(move[CHOICES]):
        uphold(s, verdict)
        found.append(chosen)
        return
    choice = move[CHOICES][len(chosen)]
    one_will_tell = enough == 1 and not choice[IS_READ]
    if not is_asked(s, choice, seat, chosen):
        _try(s, move, seat, (*chosen, choice[NOTHING]), verdict, found, enough)
    elif not choice[COUNT]:
        for value in choice[SOURCE](s, seat, chosen):
            _try(s, move, seat, (*chosen, value), verdict, found, enough)
            if len(found) >= enough or one_will_tell:
                return
    else:
        cards, likes, fewest, most = set_options(s, choice, seat, chosen)
        if fewest > most:
            return
        charge(s, len(cards) * (2 + most // 2), move[SITE])
        if choice[IS_READ] and sum(sets_by_size(likes, most)[fewest:]) > COMBINATIONS:
            fail(s, TOO_MANY_COMBINATIONS, move[SITE])
            return
        picks = [*range(fewest)]
        while True:
            charge(s, len(picks), move[SITE])
            _try(s, move, seat, (*chosen, [cards[at] for at in picks]), verdict, found, enough)
            if len(found) >= enough or one_will_tell or not next_set(picks, likes, most):
                return


def _try(s: State, move: Any, seat: int, chosen: Chosen, verdict: int, found: list[Any], enough: int) -> None:
    latest = move[TESTS][len(chosen)](s, seat, chosen)
    if latest:
        _search(s, move, seat, chosen, latest if verdict == PASSED else verdict, found, enough)


def completions(s: State, rule: int, seat: int, chosen: Chosen, enough: int) -> list[Any]:
    """The legal moves that start with these options, twins and all, until there are enough."""
    move, verdict = s[RULES][MOVES][rule], PASSED
    found: list[Any] = []
    for count in range(len(chosen)):
        latest = move[TESTS][count](s, seat, chosen[:count])
        if not latest:
            return found
        verdict = latest if verdict == PASSED else verdict
    _try(s, move, seat, chosen, verdict, found, enough)
    return found


def as_actions(s: State, rule: int, found: Sequence[Chosen]) -> list[Action]:
    """Of moves that differ only by twins, the last stands where the first did."""
    keys = [rule] * len(found)
    for at, choice in enumerate(s[RULES][MOVES][rule][CHOICES]):
        likeness = likenesses(s, choice[MANNER]) if choice[IS_SEVERAL] or choice[MANNER] != AS_IT_IS else ()
        for number, chosen in enumerate(found):
            if choice[IS_SEVERAL]:
                keys[number] = with_cards(keys[number], chosen[at], likeness)
            else:
                keys[number] = folded(keys[number], likeness[chosen[at]] if likeness else chosen[at])
    return [(rule, keys[at], *found[at]) for at in last_of_each(keys)]


def all_actions(s: State, stub: Action, seat: int) -> list[Action]:
    return as_actions(s, stub[0], completions(s, stub[0], seat, stub[2:], COUNTLESS))


def first_with(s: State, rule: int, seat: int, given: Chosen) -> list[Any]:
    """Like `completions`, with one at most, for values that a rule gives and that need not be options at all."""
    move = s[RULES][MOVES][rule]
    chosen: list[Any] = []
    for value in given:
        if not move[TESTS][len(chosen)](s, seat, chosen):
            return []
        choice = move[CHOICES][len(chosen)]
        options = _matching(s, choice, seat, chosen, value) if is_asked(s, choice, seat, chosen) else [choice[NOTHING]]
        if not options:
            return []
        chosen.append(options[0])
    return completions(s, rule, seat, chosen, 1)


def _matching(s: State, choice: Any, seat: int, chosen: Chosen, value: Any) -> list[Any]:
    if not choice[IS_SEVERAL]:
        return [value] if value in choice[SOURCE](s, seat, chosen) else []
    if not choice[COUNT]:
        wanted = sort(value)
        return [group for group in choice[SOURCE](s, seat, chosen) if not compare(sort(group), wanted)]
    cards, _, fewest, most = set_options(s, choice, seat, chosen)
    picked = [card for card in cards if card in value]
    return [picked] if fewest <= len(picked) == len(value) <= most else []


def make(s: State, rule: int, seat: int, given: Chosen, question: int, site: int) -> None:
    """A rule makes the move, if it is legal. `question` asks for the choices that are not given."""
    move = s[RULES][MOVES][rule]
    for chosen in first_with(s, rule, seat, given):
        for at in range(len(given), len(chosen)):
            if is_asked(s, move[CHOICES][at], seat, chosen):
                ask(s, question, (seat,), chosen[: len(given)], site)
                return
        action = (rule, 0, *chosen)
        s[LOG] = (s[LOG], MADE, site, seat, action)
        move[RUN](s, seat, action)
