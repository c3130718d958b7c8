"""Explains a position in which nobody can move."""

from cardrules_dsl.diagnostics import Diagnostic, RuleError

from ..runtime.state import TURN
from .board import Board


def stuck_error(board: Board) -> RuleError:
    """Points at the open question, the skips that left no turn, or the first move that was due."""
    model, turn, question, phase = board.program.model, board.s[TURN], board.question, board.phase
    due = (move for move in model.moves.values() if not move.questions and (not move.phases or phase in move.phases))
    rule = question or (model.skips[0] if turn < 0 else next(due, model.phases.get(phase or "")))
    advice = "Add a move that is legal here, such as a pass, or end the round first."
    if question:
        situation = f"'{question.name}' is asked"
        advice = "Add an answer that is always legal, or give the question 'if-able: true'."
    else:
        situation = f"{board.wording.names[turn]} has the turn" if turn >= 0 else "every player is skipped"
    message = f"Nobody can move, but the game is not over: {situation}."
    span, path = (rule.span, rule.path) if rule else (model.span, "")
    return RuleError([Diagnostic("stuck", message, span, advice, rule=path)])
