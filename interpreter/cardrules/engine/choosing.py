"""A move, put together one choice at a time."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from ..compile.actions import Move
from .game import Game


class Option(NamedTuple):
    """`arg` is how it stands in a move's text, and is unique among the options of one choice.

    `card` is the id of a card whose face the chooser knows. `zone` (as in events) is the chosen zone, or where the
    chosen card lies if the chooser can tell, and `position` is then the card's place in it, from 0 at the bottom.
    """

    arg: str | int
    label: str
    card: str = ""
    zone: dict[str, Any] | None = None
    position: int | None = None


def open_moves(game: Game, seat: int) -> list[str]:
    """The names of the rules under which the seat has a legal move."""
    return list(dict.fromkeys(move.rule for move in game.moves(seat)))


@dataclass(frozen=True)
class Choosing:
    """Start with `Choosing(game, seat, rule)`, and `pick` until there is a `move`. Every option leads to a legal one.

    Where a choice takes `several` cards, each is picked by itself, and `finish` closes the set once `can_finish`.
    """

    game: Game
    seat: int
    rule: str
    picked: tuple[Option, ...] = ()

    @cached_property
    def _paths(self) -> list[tuple[Move, list[tuple[Any, Option]]]]:
        game, paths, args = self.game, [], tuple(option.arg for option in self.picked)
        for move in game.moves(self.seat):
            if move.rule == self.rule and move.args[: len(args)] == args:
                labels = game.wording.choices(game.offers[self.seat][move])
                asked = [
                    pair for pair in zip(game.rules.model.moves[self.rule].choices, labels, strict=True) if pair[1]
                ]
                steps = [
                    (choice, Option(arg, label, str(arg) if choice.local.type.kind == "card" else ""))
                    for (choice, label), arg in zip(asked, move.args, strict=True)
                ]
                paths.append((move, steps[len(args) :]))
        return paths

    @property
    def move(self) -> Move | None:
        return next((move for move, steps in self._paths if not steps), None)

    @property
    def options(self) -> list[Option]:
        return list({steps[0][1].arg: steps[0][1] for _, steps in self._paths if steps}.values())

    @property
    def name(self) -> str:
        """Of the choice that is due."""
        return str(self._paths[0][1][0][0].name)

    @property
    def kind(self) -> str:
        """card, zone, player, number, flag or value."""
        return str(self._paths[0][1][0][0].local.type.kind)

    @property
    def asks(self) -> str:
        """The rule file's own prompt for this choice, if it has one."""
        return ""

    @property
    def several(self) -> bool:
        return False

    @property
    def can_finish(self) -> bool:
        return False

    def pick(self, option: Option) -> Choosing:
        return replace(self, picked=(*self.picked, option))

    def finish(self) -> Choosing:
        return self
