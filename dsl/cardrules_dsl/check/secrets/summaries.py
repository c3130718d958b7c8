"""What one pass over a game has found out about its definitions, in terms of their parameters."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ...model import Model
from ...tree import Make, ZoneAt, walk
from .changes import Changes
from .knowledge import Known

_SPARE_READINGS = 30_000


class Handling(NamedTuple):
    """The choices and parameters, by their placeholders, that a rule puts out of sight or shows to everyone."""

    laid_away: set[str]
    noted: set[str]  # in a hidden variable
    bared: set[str]


class StepSummary(NamedTuple):
    params: list[Known]  # once the step has run
    shown: list[Known]  # what else it leaves revealed
    handling: Handling


@dataclass
class Summaries:
    """A `wary` pass looks for every leak. The other finds only those that have always kept a game from loading."""

    model: Model
    wary: bool
    terms: dict[str, Known] = field(default_factory=dict)
    face_up_tests: dict[str, list[int]] = field(default_factory=dict)  # by term: the parameters that it finds face up
    steps: dict[str, StepSummary] = field(default_factory=dict)
    skips: list[Known] = field(default_factory=list)
    private_moves: set[str] = field(default_factory=set)  # only the mover knows whether they are legal
    private_options: set[str] = field(default_factory=set)  # moves whose choices only the mover can list
    spare_readings: int = _SPARE_READINGS  # for second looks, which only ever clear a sentence

    def __post_init__(self) -> None:
        model = self.model
        self.changes = Changes(model)
        self.numbers = count()
        self.made_moves = {node.name for each in model.sentences() for node in walk(each) if isinstance(node, Make)}
        self.secret_answers = {name for each in model.questions.values() if each.secret for name in each.answers}
        self.holdings = {zone.visible for zone in model.zones.values() if zone.each_player}
        self.hides_cards = any(not zone.visible.onlookers for zone in model.zones.values())
        self.placed_numbers = {  # those that depend on whether their card lies in some hidden zone
            gift.name
            for gift in model.gifts
            if gift.to and gift.name in model.attributes
            if any(isinstance(node, ZoneAt) and not model.zones[node.name].visible.onlookers for node in walk(gift.to))
        }
        choices = (choice for move in model.moves.values() for choice in move.choices)
        self.points_at_cards = model.has_facing or bool(model.marks) or any(choice.unseen for choice in choices)
