"""Gives its text to a move that a menu does not list. It is the text that `typed_moves.py` reads as the same move."""

from collections.abc import Sequence
from typing import Any

from cardrules_dsl.tree import CARD, CARDS

from ..lower.texts import written
from ..runtime.choices import MANNER, all_actions, as_actions
from ..runtime.state import STUB, Action
from ..runtime.twins import BY_STATE
from .board import Board
from .moves import Move
from .places import AT, place_of, place_text
from .refusals import IllegalMove
from .typed_moves import AND_THEN, is_left_out, read_move


def named(board: Board, seat: int, number: int, chosen: Sequence[Any]) -> Action:
    """The action with its Move. A twin is told by its place only if the bare id would mean another."""
    move = _move(board, seat, number, chosen, {})
    if (twins := _with_twins(board, seat, number, chosen)) and not _means(board, seat, move, number, chosen):
        move = _move(board, seat, number, chosen, twins)
    return (number, move, *chosen)


def all_moves(board: Board, seat: int, menu: dict[Any, Action]) -> dict[Move, Action]:
    """A twin that is told by its place follows the move with the bare id."""
    found: dict[Move, Action] = {}
    for entry in menu.values():
        if entry[1] != STUB:
            found[entry[1]] = entry
            continue
        alike: dict[str, list[Action]] = {}
        for action in board.program.call(all_actions, board.s, entry, seat):
            action = named(board, seat, action[0], action[2:])
            alike.setdefault(" ".join(word.partition(AT)[0] for word in action[1].split()), []).append(action)
        for actions in alike.values():
            found |= {action[1]: action for action in sorted(actions, key=lambda action: AT in action[1])}
    return found


def _cards_in(value: Any) -> Sequence[int]:
    return [value] if isinstance(value, int) else value


def _with_twins(board: Board, seat: int, number: int, chosen: Sequence[Any]) -> dict[int, set[int]]:
    """By choice, its cards that have a twin among the options which is not quite like them."""
    ids, found = board.program.deck.ids, {}
    for at, value in enumerate(chosen):
        if value and board.choice(number, at)[MANNER] == BY_STATE:
            options = {card for option in board.source(number, seat, chosen[:at]) for card in _cards_in(option)}
            pairs = [(card, other) for card in _cards_in(value) for other in options if ids[other] == ids[card]]
            likeness = board.likeness(number, at) if len(pairs) > len(_cards_in(value)) else None
            if likeness and (cards := {card for card, other in pairs if likeness[card] != likeness[other]}):
                found[at] = cards
    return found


def _means(board: Board, seat: int, move: Move, number: int, chosen: Sequence[Any]) -> bool:
    try:
        read_number, read = read_move(board, seat, move)
    except IllegalMove:
        return False
    return read_number == number and len(as_actions(board.s, number, [chosen, read])) == 1


def _move(board: Board, seat: int, number: int, chosen: Sequence[Any], placed: dict[int, set[int]]) -> Move:
    program, rule = board.program, board.program.folded.moves[number]
    args: list[str | int] = []
    places: list[tuple[int, int]] = []
    follows_a_set = False
    for at, (choice, value) in enumerate(zip(rule.choices, chosen, strict=True)):
        kind = choice.local.type
        if choice.asked_if and (is_left_out(choice, value) or not board.is_asked(number, seat, chosen[:at])):
            continue
        if kind not in (CARD, CARDS) or not (value or kind == CARDS):
            args.append(written(program, value, kind))
        else:
            args += [AND_THEN] * follows_a_set
            for card in _cards_in(value) if choice.unseen else sorted(_cards_in(value)):
                if choice.unseen:
                    places.append(place_of(board, card))
                twin = f"{AT}{place_text(board, card)}" if card in placed.get(at, ()) else ""
                args.append(place_text(board, card) if choice.unseen else f"{program.deck.ids[card]}{twin}")
        follows_a_set = kind == CARDS
    move = Move(rule.word, tuple(args), rule.name)
    if places:
        move.places = tuple(places)
    return move
