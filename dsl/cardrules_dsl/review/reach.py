"""Which rules can ever run, if every condition could go either way; and so whether turns and the game can end."""

from collections.abc import Iterator

from ..diagnostics import Diagnostic, Severity
from ..model import Model, Moment, Move, Procedure, Trigger
from ..operations import Causes
from ..tree import Announce, Ask, Block, Const, Do, Effect, If, Make, Step, walk
from .asking import early_readings

_Doer = Procedure | Move | Trigger
_ROUND_ENDS, _TURN_ENDS, _GAME_ENDS = Moment("ends", "round"), Moment("ends", "turn"), Moment("ends", "game")
_FIXED = {Causes.ROUND_ENDS: _ROUND_ENDS, Causes.TURN_ENDS: _TURN_ENDS, Causes.GAME_ENDS: _GAME_ENDS}
_WHY_NEVER = {
    "ends": "no rule that can run says 'end {}'",
    "event": "no rule that can run says 'announce {}'",
    "phase": "no rule that can run says 'begin {}'",
    "settled": "no rule that can run asks '{}'",
}


def check_reach(model: Model) -> Iterator[Diagnostic]:
    yield from early_readings(model)
    reached = _reached(model)
    can_end = _GAME_ENDS in reached
    idle = [rule for rule in (*model.endings, *model.scoring) if reached.isdisjoint(rule.moments)]
    if not can_end and not model.endings:
        advice = "Add an ending under 'endings:', with its 'when', 'if' and 'winners'; or write 'end game' in a rule."
        yield Diagnostic("no-ending", "This game has no way to end.", model.span, advice)
    for rule in idle if can_end else model.endings[:1]:
        yield _never_reached(rule, "warning" if can_end else "error")
    on_turn = [move for move in model.moves.values() if not (move.anyone or move.questions or move.out_of_turn)]
    could_go_on = (move for move in on_turn if not _ends_the_game(model, move))
    if model.max_players > 1 and not _passes_turn(model) and (move := next(could_go_on, None)):
        message = "No rule ever ends the turn, so only one player gets to move."
        advice = "A move does not end the turn by itself. Add the line 'end turn' to its 'do:'."
        yield Diagnostic("turn-never-ends", message, move.span, advice, "warning", move.path)


def _never_reached(rule: Trigger, severity: Severity) -> Diagnostic:
    kind, name = rule.moments[0] if rule.moments else ("", "")
    why = _WHY_NEVER.get(kind, "its moment never comes").format(name)
    advice = ""
    if rule.moments == (_ROUND_ENDS,):
        why = f"it waits for the end of a round, and {why}"
        advice = "End the round in some rule."
        if rule.path.startswith("endings."):
            advice = "Give it a 'when:', such as 'after any move', or end the round in some rule."
    if severity == "error":
        message = f"This game has no way to end. '{rule.name}' is never tested: {why}."
        return Diagnostic("no-ending", message, rule.span, advice, severity, rule.path)
    return Diagnostic("never-reached", f"'{rule.name}' is never used: {why}.", rule.span, advice, severity, rule.path)


def _passes_turn(model: Model) -> bool:
    """Giving the first turn away in the set-up does not count, unless each round is one turn long."""
    rules: list[_Doer] = [*model.moves.values(), *model.steps.values(), *model.triggers]
    caused = {moment for rule in rules for moment in _caused(model, rule.body)}
    gives_first = any(_TURN_ENDS in _caused(model, step.body) for step in model.setup)
    return _TURN_ENDS in caused or (gives_first and _ROUND_ENDS in caused)


def _ends_the_game(model: Model, move: Move) -> bool:
    """Whatever happens, so that no turn comes after it."""
    after = (rule for rule in (*model.triggers, *model.endings) if Moment("after", move.name) in rule.moments)
    bodies = [move.body, *(rule.body for rule in after if not rule.conditions)]
    ending_steps: set[str] = set()
    while more := {name for name, step in model.steps.items() if _always_ends(step.body, ending_steps)} - ending_steps:
        ending_steps |= more
    return any(_always_ends(body, ending_steps) for body in bodies)


def _always_ends(effect: Effect, ending_steps: set[str]) -> bool:
    if isinstance(effect, Block):
        return any(_always_ends(each, ending_steps) for each in effect.effects)
    if isinstance(effect, If):
        return _always_ends(effect.then, ending_steps) and _always_ends(effect.otherwise, ending_steps)
    if isinstance(effect, Step):
        return effect.name in ending_steps
    return isinstance(effect, Do) and effect.action.causes is Causes.GAME_ENDS


def _caused(model: Model, body: Effect) -> Iterator[Moment]:
    for node in walk(body):
        match node:
            case Announce():
                yield Moment("event", node.name)
            case Ask():
                yield Moment("settled", node.name)
            case Make():
                yield Moment("made", node.name)
            case Step():
                yield Moment("step", node.name)
            case Do(args=[Const(value=int(phase))]) if node.action.causes is Causes.PHASE_STARTS:
                yield Moment("phase", model.values["phase"][phase - 1])
            case Do() if node.action.causes in _FIXED:
                yield _FIXED[node.action.causes]


def _reached(model: Model) -> set[Moment]:
    start = Moment("starts", "round")
    waiting: dict[Moment, list[_Doer]] = {start: [*model.setup]}
    waiting |= {Moment("step", name): [step] for name, step in model.steps.items()}
    for trigger in (*model.triggers, *model.scoring, *model.endings):
        for moment in trigger.moments:
            waiting.setdefault(moment, []).append(trigger)
    for move in model.moves.values():
        opens = [Moment("settled", name) for name in move.questions] or [Moment("phase", name) for name in move.phases]
        for moment in (*(opens or [start]), Moment("made", move.name)):
            waiting.setdefault(moment, []).append(move)
    coming = [start, Moment("starts", "turn"), *(Moment("phase", name) for name in list(model.phases)[:1])]
    coming += [moment for moment in waiting if moment.kind in ("enter", "runs-out", "arrives", "leaves")]
    reached: set[Moment] = set()
    run: set[_Doer] = set()
    while coming:
        reached.add(moment := coming.pop())
        for rule in (rule for rule in waiting.pop(moment, ()) if rule not in run):
            run.add(rule)
            coming += _caused(model, rule.body)
            if isinstance(rule, Move):
                coming += (Moment("before", rule.name), Moment("after", rule.name))
    return reached
