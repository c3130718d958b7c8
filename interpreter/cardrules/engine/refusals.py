"""Says which rule refuses a move, testing it in the order in which a referee would."""

from collections.abc import Sequence
from typing import Any

from cardrules_dsl import model as rules
from cardrules_dsl.diagnostics import CardRulesError, RuleError
from cardrules_dsl.names import printable

from ..runtime.state import TURN, WAITING
from .board import Board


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


def check_moment(board: Board, seat: int, rule: rules.Move) -> None:
    theme, question = board.wording.theme, board.question
    not_now = theme.word("not-now", move=theme.move_name(rule.name))
    if rule.phases and board.phase not in rule.phases:
        raise IllegalMove("phase", not_now)
    if board.compelled(seat, rule.name) is not None:
        return
    if rule.questions:
        if not question or question.name not in rule.questions or seat not in board.s[WAITING]:
            raise IllegalMove("question", not_now)
        return
    if question and not rule.any_time:
        answers = f"{theme.word('comma')} ".join(map(theme.move_name, question.answers))
        raise IllegalMove("question", theme.word("answer-first", answers=answers))
    may = (board.evaluate(way.test, way, {rule.player: seat}) for way in rule.out_of_turn)
    if not (rule.anyone or board.s[TURN] == seat or any(may)):
        raise IllegalMove("turn", theme.word("not-your-turn"))


def check_conditions(board: Board, seat: int, rule: rules.Move, chosen: Sequence[Any]) -> None:
    """A condition's fault counts only if no other refuses the move."""
    given, theme, faults = dict(zip(rule.params, (seat, *chosen), strict=True)), board.wording.theme, []
    for passed, condition in enumerate(rule.conditions):
        try:
            if board.evaluate(condition.test, condition, given):
                continue
        except RuleError as fault:
            faults.append(fault)
            continue
        message = theme.says(condition) or theme.word("not-allowed", rule=condition.name)
        message = board.say(condition.refusal, condition, given) if condition.refusal else message
        raise IllegalMove(condition.name, message, condition.path, 2 + passed)
    if faults:
        raise faults[0]
