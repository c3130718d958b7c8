"""Which rules the scenarios of one file have reached."""

from collections.abc import Iterable, Iterator
from itertools import islice
from os.path import realpath

from cardrules_dsl.model import Model, Rule
from cardrules_dsl.read.library import RuleFile
from cardrules_dsl.tree import free_locals

from ...engine.game import Game
from ...engine.log import Traced
from ...engine.moves import Move
from ...engine.rules import Rules
from ..explain.figures import WORDING
from ..explain.history import prefixes
from ..explain.simplify import Simplifier
from ..explain.usage import Usage


def _reachable(model: Model) -> Iterator[Rule]:
    yield from (*model.requirements, *model.setup, *model.steps.values(), *model.skips)
    for move in (move for move in model.moves.values() if not move.implicit):
        yield from (move, *move.conditions, *move.out_of_turn)
    yield from (*model.triggers, *model.scoring, *model.endings)


def unused_of_parts(rules: Rules) -> set[Rule]:
    """The steps and answers that another file offers, and that these rules never call on."""
    model = rules.model
    offered = [*model.steps.values(), *(move for move in model.moves.values() if move.questions and not move.implicit)]
    offered = [rule for rule in offered if rule.span.source is not model.span.source]
    used = Usage(model, Simplifier(rules, None)).in_play if offered else set()
    used |= {model.moves[move].path for each in model.questions.values() if each.path in used for move in each.answers}
    return {rule for rule in offered if rule.path not in used}


def _identity(rule: Rule) -> tuple[str, str]:
    """The same for one rule in two loadings, and different once an overlay has replaced it."""
    return rule.path, realpath(rule.span.source.path)


class Coverage:
    """Of the rules that `subject` has or, if it is a variant or an overlay, that it adds or changes."""

    def __init__(self, subject: RuleFile, rules: Rules) -> None:
        self._file = realpath(subject.source.path)
        self._reached: set[tuple[str, str]] = set()
        is_whole_game = subject.kind == "game" and not rules.model.lineage
        own = {*_reachable(rules.model)} - unused_of_parts(rules) if is_whole_game else set()
        self._wanted = {_identity(rule): rule for rule in own}
        self._want_changes(rules.model)

    def _want_changes(self, model: Model) -> None:
        rules = {rule.path: rule for rule in _reachable(model)}
        changes = (change for change in model.changes if change.verb != "remove")
        own = {change.path for change in changes if realpath(change.span.source.path) == self._file}
        changed = {path for path in rules if own.intersection(prefixes(path))}
        for path in own:
            if path.rpartition(".")[2] not in WORDING:
                changed.add(next((outer for outer in reversed(prefixes(path)) if outer in rules), ""))
        self._wanted |= {_identity(rule): rule for path, rule in rules.items() if path in changed}

    def reach(self, rules: Iterable[Rule]) -> None:
        self._reached.update(map(_identity, set(rules)))

    def reach_path(self, rules: Rules, path: str) -> None:
        self.reach(rule for rule in _reachable(rules.model) if rule.path == path)

    def reach_all_run_in(self, game: Game) -> None:
        self._want_changes(game.rules.model)  # some apply only together with another overlay
        self.reach(entry.site.rule for entry in game.log() if isinstance(entry, Traced))

    def reached_paths(self) -> set[str]:
        return {path for path, _ in self._reached}

    def has_rules(self) -> bool:
        return bool(self._wanted)

    def unreached(self) -> list[Rule]:
        missed = (rule for identity, rule in self._wanted.items() if identity not in self._reached)
        return sorted(missed, key=lambda rule: (rule.span.source.path, rule.span.start))


def rules_behind(game: Game, seat: int, legal: Move) -> Iterator[Rule]:
    """The rules that decide a move but leave no trace: the ways to make it out of turn, and the condition that
    refuses another move which is typed with the same word."""
    moves = game.rules.model.moves
    move = moves[legal.rule]
    if game.turn != seat:
        yield from (way for way in move.out_of_turn if game.evaluate(way.test, way, {move.player: seat}))
    for twin in (other for other in moves.values() if other.word == move.word and other is not move):
        unchosen = (each for each in twin.conditions if free_locals(each.test) <= {twin.player})
        yield from islice((each for each in unchosen if not game.evaluate(each.test, each, {twin.player: seat})), 1)
