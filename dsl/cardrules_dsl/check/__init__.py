"""Resolves names and types in a merged document, and builds the model."""

from collections.abc import Mapping

from ..diagnostics import Diagnostic, Report, RuleError, Span, UsageError
from ..merge import Merged
from ..model import Model
from ..read.nodes import Scalar
from ..read.rule_file import GAME
from ..read.shapes import check_required
from ..tree import PLAYER, Local
from . import cards_in_play, choosing, deck, decks, declarations, definitions, moves, options, theme, triggers
from .context import Checker
from .misspellings import fold_misspellings
from .secrets import check_secrets

__all__ = ["Checker", "check", "examine"]


def check(merged: Merged, settings: Mapping[str, object], report: Report) -> Checker:
    """The checker that it returns holds the model, and can check further sentences against it."""
    checker, found = examine(merged, settings, report)
    if report.errors:
        raise RuleError(found)
    return checker


def examine(merged: Merged, settings: Mapping[str, object], report: Report) -> tuple[Checker, list[Diagnostic]]:
    """Like `check`, but gives the faults with as much of the model as could be built. That is no model to play."""
    game = merged.lineage[0]
    checker = Checker(Model(game.name, Span(game.source), Local("player", PLAYER)), merged.root, report)
    try:
        _check(checker, merged, settings)
    except UsageError:
        raise
    except RuleError as error:
        return checker, fold_misspellings(error.diagnostics, [file.source for file in merged.files])
    return checker, checker.model.warnings


def _check(checker: Checker, merged: Merged, settings: Mapping[str, object]) -> None:
    model, root, report, game = checker.model, merged.root, checker.report, merged.lineage[0]
    model.title, model.about = root.text("title", game.name), root.text("about")
    model.goal, model.family, model.age = root.text("goal"), root.text("family"), root.number("age")
    model.lineage = tuple(file.name for file in merged.lineage[1:])
    model.overlays = {file.name: file.content.text("overlay") for file in merged.overlays}
    model.changes = merged.changes
    check_required(root, Scalar(game.name, model.span), GAME, report)

    # First every name, then every sentence, so that the order of a file does not matter.
    options.declare_players(checker)
    options.declare_options(checker, settings)
    deck.declare_cards(checker, merged.former_values)
    declarations.declare_own_values(checker)
    decks.declare_decks(checker)
    decks.declare_faces(checker)
    declarations.declare_zones(checker)
    declarations.declare_phases_and_questions(checker)
    declarations.declare_variables(checker)
    definitions.declare_signatures(checker)

    definitions.check_terms(checker)
    moves.check_choices(checker)
    deck.check_groups(checker)
    cards_in_play.declare_where_cards_work(checker)
    options.check_requirements(checker)
    definitions.check_steps(checker)
    moves.check_moves(checker)
    cards_in_play.check_card_conditions(checker)
    moves.check_hints(checker)
    triggers.check_turns(checker)
    cards_in_play.check_gifts(checker)
    triggers.check_triggers(checker)
    theme.check_theme(checker, merged.library)
    check_secrets(model, definitions.check_cycles(checker), report)

    report.raise_errors()
    choosing.add_questions(model)
    model.warnings = report.diagnostics
