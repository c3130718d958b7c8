"""Turns a seat's legal moves into short menus, one choice at a time, and reads what a person types."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl.names import printable, whole_number
from cardrules_dsl.tree import CARD, Type

from ..compile.actions import Move
from ..engine.game import Game
from ..engine.refusals import IllegalMove, find_move


class Step(NamedTuple):
    """One entry of a menu. `card` or `value` is the id of what it stands for, if that can be drawn."""

    label: str
    card: str = ""
    value: str = ""


def label(game: Game, seat: int, move: Move) -> str:
    return printable(game.wording.move(game.offers[seat][move]))


def refusal_text(refusal: IllegalMove) -> str:
    return f"{refusal} (rule: {refusal.rule})" if refusal.rule != "unknown-move" else str(refusal)


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("-", " ").split())


class Chooser:
    """`held` is the seat's own cards in the order shown. Those come first, and the other moves after them."""

    def __init__(self, game: Game, seat: int, moves: Sequence[Move], held: Sequence[str]) -> None:
        self.game = game
        self.seat = seat
        self.moves = list(moves)
        self.held = list(held)
        self._paths = {move: self._path(move) for move in moves}
        self._trail: list[list[Step]] = []
        self.picked: list[Step] = []

    def _path(self, move: Move) -> list[Step]:
        theme = self.game.rules.theme
        verb = theme.move_name(move.rule)
        choices = self.game.rules.model.moves[move.rule].choices
        worded = self.game.wording.choices(self.game.offers[self.seat][move])
        asked = [(printable(words), choice.local.type) for words, choice in zip(worded, choices, strict=True) if words]
        steps = [_step(words, kind, str(arg)) for (words, kind), arg in zip(asked, move.args, strict=False)]
        if not steps:
            return [Step(verb)]
        rivals = {other.rule for other in self.moves if other.args[:1] == move.args[:1]}
        if steps[0].card in self.held and len(rivals) > 1:  # one card, several things to do with it
            return [steps[0], Step(verb), *steps[1:]]
        return [steps[0]._replace(label=f"{verb} {steps[0].label}"), *steps[1:]]

    def _under(self, steps: Sequence[Step]) -> list[Move]:
        return [move for move, path in self._paths.items() if path[: len(steps)] == list(steps)]

    @property
    def options(self) -> list[Step]:
        depth = len(self.picked)
        paths = [self._paths[move] for move in self._under(self.picked)]
        steps = dict.fromkeys(path[depth] if len(path) > depth else _NO_MORE for path in paths)
        places = {card: at for at, card in enumerate(self.held)}
        return sorted(steps, key=lambda step: places.get(step.card, len(places)))

    @property
    def so_far(self) -> str:
        return " ".join(step.label for step in self.picked)

    def pick(self, step: Step) -> Move | None:
        """The move, once only one is left."""
        if step is _NO_MORE:
            return next(move for move, path in self._paths.items() if path == self.picked)
        left = self._under([*self.picked, step])
        if len(left) == 1:
            return left[0]
        self._trail.append(self.picked)
        self.picked = [*self.picked, step]
        while len(options := self.options) == 1 and options[0] is not _NO_MORE:
            self.picked.append(options[0])
        return None

    def back(self) -> bool:
        if not self._trail:
            return False
        self.picked = self._trail.pop()
        return True

    def toward(self, move: Move) -> int | None:
        """The place of the option that leads to this move."""
        path, depth = self._paths.get(move, []), len(self.picked)
        return self.options.index(path[depth]) if len(path) > depth and path[:depth] == self.picked else None

    def numbered(self, text: str) -> int | None:
        number = whole_number(text) if text.isdecimal() else None
        return number - 1 if number and number <= len(self.options) else None

    def read(self, text: str) -> Move | None:
        """An option's number or name, or a whole move. None means that a further choice is needed."""
        text, options = text.strip(), self.options
        if (place := self.numbered(text)) is not None:
            return self.pick(options[place])
        if text.isdecimal() and options:
            raise IllegalMove("unknown-move", f"Choose a number from 1 to {len(options)}, or type a move.")
        named = [step for step in options if _folded(text) in self._spellings(step)]
        if len(named) == 1:
            return self.pick(named[0])
        try:
            return find_move(self.game, self.seat, text)
        except IllegalMove as refusal:
            if refusal.rule != "unknown-move" or self.picked:
                raise
            return self._without_verb(text, refusal)

    def _spellings(self, step: Step) -> set[str]:
        things = [step.card or step.value]
        if step.card:
            things.append(self.game.rules.theme.faces[step.card].name)
        elif step.value:
            things.append(self.game.rules.theme.name("values", step.value))
        verbs = {"", *(move.name for move in self._under([*self.picked, step]))}
        return {_folded(step.label), *(_folded(f"{verb} {thing}") for verb in verbs for thing in things if thing)}

    def _without_verb(self, text: str, refusal: IllegalMove) -> Move:
        """A card's name alone gets the refusal that the whole move would."""
        faces = self.game.rules.theme.faces
        if any(_folded(text) in (_folded(card), _folded(faces[card].name)) for card in self.held):
            moves = self.game.rules.model.moves
            in_use = [moves[move.rule] for move in self.moves]
            for rule in (*in_use, *moves.values()):
                if rule.choices and rule.choices[0].local.type == CARD:
                    return find_move(self.game, self.seat, f"{rule.word} {text}")
        raise refusal


_NO_MORE = Step("nothing more")


def _step(words: str, kind: Type, arg: str) -> Step:
    is_card = kind == CARD and arg != "nothing"
    return Step(words, card=arg if is_card else "", value=arg if kind.kind == "value" else "")
