"""Which parts of the state an effect may change, with all the steps, triggers and moves that it can set off."""

from collections.abc import Iterator

from ...model import Model, Moment
from ...operations import Action, Causes, Function, Part
from ...tree import (
    ZONE,
    ZONES,
    Announce,
    Ask,
    Const,
    Do,
    Effect,
    Make,
    Name,
    Step,
    Term,
    VariableAt,
    ZoneAt,
    is_call,
    walk,
)

SHUFFLED = "$~shuffled;"
_MOST_KEPT_APART = 100
_SHUFFLING = (Action.SHUFFLE, Action.CUT_HIGH, Action.CUT_LOW)


def version_of(part: Part | str) -> str:
    """Stands in a key for how a part of the state was as the rule began."""
    return f"$~{part};"


class Changes:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._bodies: dict[Moment, list[Effect]] = {Moment("step", n): [s.body] for n, s in model.steps.items()}
        self._bodies |= {Moment("move", name): [move.body] for name, move in model.moves.items()}
        for rule in (*model.triggers, *model.endings):
            for moment in rule.moments:
                self._bodies.setdefault(moment, []).append(rule.body)
        self._kept_apart = set([*model.zones, *model.variables][:_MOST_KEPT_APART])
        self._direct: dict[Effect, frozenset[str | Moment]] = {}
        self._at: dict[Moment, frozenset[str]] = {}

    def version_of(self, part: Part | str) -> str:
        """Past a number that no real game has, zones and variables count as one, which keeps the check quick."""
        return version_of(part if isinstance(part, Part) or part in self._kept_apart else "the rest")

    def by(self, effect: Effect) -> frozenset[str]:
        direct = self._direct_changes(effect)
        return frozenset().union(*(self.at(each) if isinstance(each, Moment) else [each] for each in direct))

    def at(self, start: Moment) -> frozenset[str]:
        if start not in self._at:
            found: set[str | Moment] = {start}
            waiting = [start]
            while waiting:
                if (moment := waiting.pop()) in self._at:
                    found |= self._at[moment]
                    continue
                for body in self._bodies.get(moment, ()):
                    new = self._direct_changes(body) - found
                    found |= new
                    waiting += (each for each in new if isinstance(each, Moment))
            self._at[start] = frozenset(each for each in found if isinstance(each, str))
        return self._at[start]

    def _direct_changes(self, effect: Effect) -> frozenset[str | Moment]:
        """The parts that it writes itself, and the moments that it brings about."""
        if effect not in self._direct:
            found: set[str | Moment] = set()
            for node in walk(effect):
                if isinstance(node, Step | Announce):
                    found.add(Moment("step" if isinstance(node, Step) else "event", node.name))
                elif isinstance(node, Make):
                    found.update(Moment(kind, node.name) for kind in ("before", "move", "after"))
                elif isinstance(node, Ask) and node.waits:
                    answers = self.model.questions[node.name].answers
                    found.update(Moment(kind, name) for name in answers for kind in ("before", "move", "after"))
                    found.add(Moment("settled", node.name))
                elif isinstance(node, Do):
                    found.update(self._changes_of(node))
            self._direct[effect] = frozenset(found)
        return self._direct[effect]

    def _changes_of(self, node: Do) -> Iterator[str | Moment]:
        action = node.action
        if action.writes is Part.VARIABLES and isinstance(node.args[0], Name):
            return
        yield from map(version_of, action.writes)
        if Part.VARIABLES in action.writes:
            yield from (self.version_of(arg.name) for arg in _written(node) if isinstance(arg, VariableAt))
        if action is Action.INSERT:
            yield SHUFFLED
        if action in _SHUFFLING:
            yield from (SHUFFLED, *(self.version_of(mark.name) for mark in self.model.marks))
        if Part.ZONES in action.writes:
            yield from self._zone_changes(node)
        if action.causes is Causes.PHASE_STARTS and isinstance(phase := node.args[0], Const):
            yield from (Moment("phase", name) for n, name in enumerate(self.model.phases, 1) if n == phase.value)

    def _zone_changes(self, node: Do) -> Iterator[str | Moment]:
        parts = list(walk(node))
        is_unnamed = any(
            is_call(part, Function.ZONE) or (isinstance(part, Name | Term | VariableAt) and part.type in (ZONE, ZONES))
            for part in parts
        )
        named = set(self.model.zones) if is_unnamed else {part.name for part in parts if isinstance(part, ZoneAt)}
        from_anywhere = node.action in (Action.MOVE, Action.INSERT, Action.FLIP)
        yield from map(self.version_of, self.model.zones if from_anywhere else named)
        if node.action.causes is Causes.CARDS_ENTER:
            yield from (Moment(kind, name) for name in named for kind in ("enter", "runs-out")[: 2 - from_anywhere])
            yield from self.model.card_moments


def _written(node: Do) -> tuple[object, ...]:
    """A cut names its variable second."""
    return node.args[1:2] if node.action in _SHUFFLING else node.args[:1]
