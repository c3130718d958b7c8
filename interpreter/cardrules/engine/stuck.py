"""Explains a position in which nobody can move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.tree import value_of

from ..compile.state import PHASE, TURN

if TYPE_CHECKING:
    from .game import Game


def stuck_error(game: Game) -> RuleError:
    """Points at the open question, the skips that left no turn, or the first move that was due."""
    model, turn, question = game.rules.model, game.state[TURN], game.question
    phase = game.wording.data(game.state[PHASE], value_of("phase"))
    due = (move for move in model.moves.values() if not move.questions and (not move.phases or phase in move.phases))
    rule = question or (model.skips[0] if turn < 0 else next(due, model.phases.get(phase)))
    if question:
        situation = f"'{question.name}' is asked"
    else:
        situation = f"{game.names[turn]} has the turn" if turn >= 0 else "every player is skipped"
    message = f"Nobody can move, but the game is not over: {situation}."
    advice = "Add a move that is legal here, such as a pass, or end the round first."
    span, path = (rule.span, rule.path) if rule else (model.span, "")
    return RuleError([Diagnostic("stuck", message, span, advice, rule=path)])
