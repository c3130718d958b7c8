"""Runs one scenario."""

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.read.nodes import Scalar

from ...engine.log import Moved, Traced
from ..trace import Tracer
from .coverage import Coverage
from .outcomes import Failure, Outcome, fault
from .reading import Scenario
from .starting import Stage
from .steps import Referee


def run_scenario(stage: Stage, scenario: Scenario, coverage: Coverage) -> Outcome:
    outcome = Outcome(scenario.name, scenario.span)
    try:
        if refused_by := scenario.record.scalar("refused-by"):
            _expect_no_start(stage, scenario, refused_by, coverage)
        else:
            _play(stage, scenario, coverage, outcome)
    except Failure as failure:
        outcome.failure = failure.with_traceback(None)
    except RuleError as error:
        outcome.errors = [each for each in error.diagnostics if each.severity == "error"]
    return outcome


def _play(stage: Stage, scenario: Scenario, coverage: Coverage, outcome: Outcome) -> None:
    game = stage.start(scenario, traced=True)
    if not scenario.steps:
        advice = "Add 'steps:', or 'refused-by:' if the game must not start."
        raise fault("missing-key", scenario.span, "This scenario tests nothing.", advice)
    referee = Referee(game, coverage)
    try:
        for step in scenario.steps:
            referee.take(step)
    except Failure:
        outcome.trace = Tracer(game).new_lines()
        log = game.log()
        last = max((at for at, entry in enumerate(log) if isinstance(entry, Moved) and not entry.made), default=0)
        outcome.rules = [*dict.fromkeys(entry.site.rule for entry in log[last:] if isinstance(entry, Traced))]
        raise
    finally:
        coverage.reach_all_run_in(game)


def _expect_no_start(stage: Stage, scenario: Scenario, refused_by: Scalar, coverage: Coverage) -> None:
    wanted = refused_by.text.strip()
    try:
        stage.start(scenario, traced=True)
    except RuleError as error:
        refusal = next(each for each in error.diagnostics if each.severity == "error")
        name = refusal.rule.removeprefix("require.") if refusal.code == "requirement" else refusal.code
        if refusal.code not in ("requirement", "player-count", "out-of-range", "overlay-conflict"):
            raise
        if wanted not in (name, refusal.rule):
            raise Failure(refused_by.span, f"refused by {wanted}", f"refused by {name}: {refusal.message}") from None
        if refusal.code == "requirement":
            coverage.reach_path(stage.rules_of(scenario), refusal.rule)
    else:
        raise Failure(refused_by.span, f"refused by {wanted}", "the game starts")
