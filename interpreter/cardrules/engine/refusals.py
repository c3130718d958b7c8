"""Reads a typed move, and says which rule refuses one that is not legal."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING, Any

from cardrules_dsl import limits
from cardrules_dsl import model as rules
from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.names import did_you_mean, normalise, printable, whole_number
from cardrules_dsl.tree import CARD, FLAG, NUMBER, PLAYER, Local, Type, value_of

from ..compile.actions import Move, written
from ..compile.state import PHASE, TURN, WAITING

if TYPE_CHECKING:
    from .game import Game

# Joiners are often left out, and Arabic and Persian keyboards give different codes for two letters.
_KEYBOARD_DIFFERENCES = str.maketrans({",": " ", "’": "'", "\u200c": "", "\u200d": "", "ي": "ی", "ك": "ک"})


class IllegalMove(CardRulesError):
    """`rule` names the condition or choice that refused the move, or one of the language's own:
    game-over, unknown-move, turn, phase or question. `path` is the rule's dotted name, if it has one."""

    def __init__(self, rule: str, message: str, path: str = "", progress: int = 0) -> None:
        super().__init__(rule, printable(message), path, progress)
        self.rule = rule
        self.path = path
        self.progress = progress  # how many tests the move passed first

    def __str__(self) -> str:
        return str(self.args[1])


def _loose(text: str) -> list[str]:
    """People type any case, their own script's digits, and spaces for hyphens. A leading hyphen is a minus."""
    folded = normalise(text).casefold().translate(_KEYBOARD_DIFFERENCES)
    words = "".join(str(unicodedata.decimal(char, char)) for char in folded).split()
    return [part for word in words for part in ([word] if word[0] == "-" else word.replace("_", "-").split("-"))]


def find_move(game: Game, seat: int, text: str) -> Move:
    """The legal move that the text spells, by ids or by the names that people see."""
    if not isinstance(text, str) or len(text) > limits.TEXT_LENGTH:
        raise IllegalMove("unknown-move", "A move is a short text, such as one that moves() gives.")
    if game.over:
        raise IllegalMove("game-over", game.rules.theme.word("game-is-over"))
    typed, theme = _loose(text), game.rules.theme
    refusals = []
    for rule in game.rules.model.moves.values():
        for word in dict.fromkeys([rule.word, theme.move_name(rule.name)]):
            if (rest := _after(typed, word)) is None:
                continue
            bare = _without_filler(rest, rule)
            for choices in [rest] if bare == rest else [rest, bare]:
                try:
                    return _Attempt(game, seat, rule).move(choices)
                except IllegalMove as refusal:
                    refusals.append(refusal)
    if refusals:
        raise max(refusals, key=lambda refusal: refusal.progress)
    words = dict.fromkeys(rule.word for rule in game.rules.model.moves.values())
    first = typed[0][: limits.NAME_LENGTH] if typed else ""
    raise IllegalMove("unknown-move", f"There is no move called '{first}'. {did_you_mean(first, words)}".strip())


def _without_filler(typed: list[str], rule: rules.Move) -> list[str]:
    """People copy the way a move is reported: "asks {other} for {rank}s" lets them type "ask Ben for kings"."""
    told = rule.tells.words if rule.tells else ()
    filler = {word for words in told for word in _loose(words)}
    endings = [ending[0] for words in told[1:] if (ending := re.match(r"\w+", words.casefold()))]
    return [reduce(str.removesuffix, endings, word) or word for word in typed if word not in filler]


def _after(typed: list[str], phrase: str) -> list[str] | None:
    words = _loose(phrase)
    return typed[len(words) :] if words and typed[: len(words)] == words else None


class _Attempt:
    """Takes one move through its tests, in the order in which a referee would."""

    def __init__(self, game: Game, seat: int, rule: rules.Move) -> None:
        self.game = game
        self.seat = seat
        self.rule = rule
        self.word = game.rules.theme.word
        self.progress = 0

    def refuse(self, rule: rules.Rule | str, message: str) -> IllegalMove:
        name, path = (rule, "") if isinstance(rule, str) else (rule.name, rule.path)
        return IllegalMove(name, message, path, self.progress)

    def move(self, typed: list[str]) -> Move:
        self._check_moment()
        self.progress += 1
        refusals = []
        try:
            for given, args in self._readings(typed, {self.rule.player: self.seat}, ()):
                try:
                    self._check_conditions(given)
                except IllegalMove as refusal:
                    refusals.append(refusal)
                    continue
                text = Move(self.rule.word, args)
                return next(move for move in self.game.offers[self.seat] if move == text)
        except IllegalMove as refusal:
            refusals.append(refusal)
        raise max(refusals, key=lambda refusal: refusal.progress)

    def _check_moment(self) -> None:
        game, rule, question = self.game, self.rule, self.game.question
        not_now = self.word("not-now", move=game.rules.theme.move_name(rule.name))
        if rule.phases and game.wording.data(game.state[PHASE], value_of("phase")) not in rule.phases:
            raise self.refuse("phase", not_now)
        if rule.questions:
            if not question or question.name not in rule.questions or self.seat not in game.state[WAITING]:
                raise self.refuse("question", not_now)
            return
        if question and not rule.any_time:
            answers = ", ".join(map(game.rules.theme.move_name, question.answers))
            raise self.refuse("question", self.word("answer-first", answers=answers))
        may = (game.evaluate(way.test, way, {rule.player: self.seat}) for way in rule.out_of_turn)
        if not (rule.anyone or game.state[TURN] == self.seat or any(may)):
            raise self.refuse("turn", self.word("not-your-turn"))

    def _readings(
        self, typed: list[str], given: dict[Local, Any], args: tuple[str | int, ...]
    ) -> Iterator[tuple[dict[Local, Any], tuple[str | int, ...]]]:
        """Each way to read the typed words as choices. Raises the refusal that got furthest if there is none."""
        game = self.game
        if len(given) == len(self.rule.params):
            if typed:
                raise self.refuse(
                    "unknown-move", f"'{' '.join(typed)[: limits.NAME_LENGTH]}' is not part of this move."
                )
            yield given, args
            return
        choice = self.rule.choices[len(given) - 1]
        kind = choice.local.type
        if choice.asked_if and not game.evaluate(choice.asked_if, choice, given):
            yield from self._readings(typed, {**given, choice.local: kind.blank}, args)
            return
        options = list(dict.fromkeys(game.evaluate(choice.source, choice, given)))
        refusal, found = self._not_a_choice(choice, typed, options), False
        for value in reversed(options):
            for rest in (rest for name in self._spellings(value, kind) if (rest := _after(typed, name)) is not None):
                try:
                    arg = written(value, kind, game.rules.model, game.program.deck)
                    yield from self._readings(rest, {**given, choice.local: value}, (*args, arg))
                    found = True
                except IllegalMove as later:
                    refusal = later
        if not found:
            raise refusal

    def _spellings(self, value: int, kind: Type) -> dict[str, None]:
        plain = written(value, kind, self.game.rules.model, self.game.program.deck)
        return dict.fromkeys([str(plain), self.game.wording.value(value, kind)])

    def _not_a_choice(self, choice: rules.Choice, typed: list[str], options: list[int]) -> IllegalMove:
        kind = choice.local.type
        named = ", ".join(dict.fromkeys(self.game.wording.value(value, kind) for value in options[:20]))
        if not typed:
            noun = "yes or no" if kind == FLAG else str(kind)
            return self.refuse(choice, f"This move also needs {noun}: {named}.")
        shown = " ".join(typed)[: limits.NAME_LENGTH]
        is_plain = kind in (NUMBER, PLAYER) and whole_number(shown) is not None
        message = self.word("not-a-choice", choice=shown if is_plain else f"'{shown}'")
        return self.refuse(choice, message if kind == CARD or not named else f"{message} ({named})")

    def _check_conditions(self, given: dict[Local, Any]) -> None:
        game = self.game
        for passed, condition in enumerate(self.rule.conditions):
            if not game.evaluate(condition.test, condition, given):
                message = condition.says or self.word("not-allowed", rule=condition.name)
                if text := condition.refusal:
                    message = game.wording.text(text, [game.evaluate(gap, condition, given) for gap in text.gaps])
                raise IllegalMove(condition.name, message, condition.path, self.progress + 1 + passed)
