"""What compiled conditions and effects call, apart from the moving of cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

from cardrules_dsl import limits

from .state import (
    ANSWER,
    ANSWERS,
    ASK,
    CLOCKWISE,
    FUEL,
    LOG,
    NEXT,
    OPENING,
    PREVIOUS,
    QUESTION,
    QUEUE,
    REVERSE,
    SCORE,
    SETTLE,
    WAITING,
    WINNERS,
    State,
)


class Fault(Exception):
    """A rule did something impossible. The program finds which rule from the traceback."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class RoundOver(Exception):
    pass


class GameOver(Exception):
    pass


class Stuck(Exception):
    """Nobody can move."""


def stuck() -> NoReturn:
    raise Stuck


def exhausted() -> NoReturn:
    raise Fault("endless", "This goes on and on: the work allowed for one move is used up.")


def spend(s: State, items: Sequence[Any], cost: int) -> Sequence[Any]:
    s[FUEL] -= len(items) * cost
    if s[FUEL] < 0:
        exhausted()
    return items


def bounded(number: int) -> int:
    if -limits.NUMBER <= number <= limits.NUMBER:
        return number
    raise Fault("limit", f"A number has grown past {limits.NUMBER:,}.")


def short(items: Sequence[Any]) -> Sequence[Any]:
    if len(items) > limits.LIST_LENGTH:
        raise Fault("limit", f"A list has grown past {limits.LIST_LENGTH:,} items.")
    return items


def divisor(number: int) -> int:
    if number == 0:
        raise Fault("division-by-zero", "This divides by 0.")
    return number


def somebody(seat: int) -> int:
    if seat < 0:
        raise Fault("nobody", "This needs a player, but it got nobody.")
    return seat


def join(left: Sequence[Any], right: Sequence[Any]) -> Sequence[Any]:
    return short((*left, *right))


def gather(lists: Iterable[Sequence[Any]]) -> Sequence[Any]:
    items: list[Any] = []
    for more in lists:
        items += more
        if len(items) > limits.LIST_LENGTH:
            break
    return short(items)


def from_top(items: Sequence[Any], place: int, blank: int) -> Any:
    return items[-place] if 0 < place <= len(items) else blank


def top_few(items: Sequence[Any], count: int) -> Sequence[Any]:
    return items[-count:] if count > 0 else ()


def distinct(items: Sequence[Any]) -> Sequence[Any]:
    return tuple(dict.fromkeys(items))


def numbers(first: int, last: int) -> Sequence[int]:
    return tuple(short(range(first, last + 1)))


def best(pick: Callable[[Iterable[int]], int], items: Sequence[Any], worth: Callable[[Any], int]) -> Sequence[Any]:
    if len(items) < 2:
        return items
    worths = [*map(worth, items)]
    wanted = pick(worths)
    if worths.count(wanted) == 1:
        return (items[worths.index(wanted)],)
    return [item for item, each in zip(items, worths, strict=True) if each == wanted]


def next_seat(s: State, seat: int, steps: int, players: int) -> int:
    return seat if seat < 0 else (seat + (steps if s[CLOCKWISE] else -steps)) % players


def next_value(value: int, steps: int, count: int) -> int:
    """After nothing comes the first value, and before it the last."""
    return (value - (value > 0 or steps > 0) + steps) % count + 1 if steps and count else value


def others(s: State, seat: int, players: int) -> Sequence[int]:
    if seat < 0:
        return tuple(range(players))
    step = 1 if s[CLOCKWISE] else -1
    return [(seat + step * away) % players for away in range(1, players)]


def reverse(s: State) -> None:
    s[NEXT], s[PREVIOUS], s[CLOCKWISE] = s[PREVIOUS], s[NEXT], not s[CLOCKWISE]
    s[LOG] = (s[LOG], REVERSE)


def set_score(s: State, first_slot: int, seat: int, total: int) -> None:
    if points := total - s[first_slot + seat]:
        s[first_slot + seat] = total
        s[LOG] = (s[LOG], SCORE, seat, points, total)


def _seats(players: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in dict.fromkeys(players) if seat >= 0)


def ask(s: State, question: int, players: Sequence[int]) -> None:
    s[QUEUE] = short((*s[QUEUE], (question, _seats(players))))


def answer(s: State, seat: int, action: Any) -> None:
    s[LOG] = (s[LOG][0], ANSWER, seat, action, s[QUESTION])  # in place of the plain move
    s[ANSWERS] += ((seat, action),)
    at = s[WAITING].index(seat)
    s[WAITING] = s[WAITING][:at] + s[WAITING][at + 1 :]


def turn_to_questions(s: State, settle: Sequence[Callable[[State], None] | None]) -> bool:
    """Settles the open question or opens the next, unless the game must wait for an answer: then gives True."""
    if s[WAITING]:
        return True
    s[OPENING] += 1
    if question := s[QUESTION]:
        s[QUESTION] = 0
        s[LOG] = (s[LOG], SETTLE, question, s[ANSWERS])
        if triggers := settle[question - 1]:
            triggers(s)
    else:
        (s[QUESTION], s[WAITING]), s[QUEUE], s[ANSWERS] = s[QUEUE][0], s[QUEUE][1:], ()
        s[LOG] = (s[LOG], ASK, s[QUESTION], s[WAITING])
    return False


def answered(s: State, moves: Sequence[str]) -> Sequence[int]:
    return [seat for seat, action in s[ANSWERS] if action[1].rule in moves]


def end_round(s: State, winners: Sequence[int]) -> NoReturn:
    s[WINNERS] = _seats(winners)
    raise RoundOver


def end_game(s: State, winners: Sequence[int]) -> NoReturn:
    s[WINNERS] = tuple(sorted(_seats(winners)))
    raise GameOver
