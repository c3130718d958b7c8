"""Which settings to play, and how often.

Each setting gets a first look. Then the worse half is dropped and the rest play as many games again, over and over.
All play the same seeds, so the one that comes out best has had the most luck too: it is judged again on fresh ones.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.names import printable

from ..figures import Figures
from ..running.runner import Runner
from ..series import Plan
from ..study import Study, try_cards
from ..variants import Variant
from .goals import EvenCards, FairCard, Goal, Reading

MOST_VALUES = 10_000  # of one name
MOST_SETTINGS = 100
_WHOLE_GRID = 40  # up to so many settings, all get a look
_SCATTERED = 24
_FINALISTS = 3
_LEAST_GAMES = 20
_MOST_SEARCHED, _MOST_CONFIRMED = 8, 16  # times the games that were asked for
_CONFIRMING = 1_000  # the first turn of `Series.afresh` that no card trial reaches
_HURRY = 4  # the bots learn so many times less for a setting that is only looked at
_MISS = 10  # how much more it counts to be outside what a goal allows

Point = tuple[int, ...]


class Axis(NamedTuple):
    name: str
    values: Sequence[str]


@dataclass
class Setting:
    values: dict[str, str]
    study: Study
    readings: list[Reading] = field(default_factory=list)  # by goal

    @property
    def label(self) -> str:
        return self.study.label

    @property
    def games(self) -> int:
        return self.study.main.tally.games

    @property
    def flaw(self) -> str:
        """Why it will not do, whatever the goals."""
        if self.study.faults:
            return "games hit a fault"
        return "" if self.study.main.success.is_known else "games do not end"

    @property
    def met(self) -> bool:
        return not self.flaw and all(reading.met for reading in self.readings)

    @property
    def is_measured(self) -> bool:
        return all(reading.is_measured for reading in self.readings)

    def worst(self, doubt: int) -> float:
        return float("inf") if self.flaw else max(reading.distance(doubt) for reading in self.readings)

    @property
    def is_clear(self) -> bool:
        """Whether more games are unlikely to change `met`."""
        return self.worst(1) <= 1 or self.worst(-1) > 1

    def badness(self, doubt: int = 0) -> tuple[int, float]:
        distances = [reading.distance(doubt) for reading in self.readings if reading.gaps]
        unknown = len(self.readings) * bool(self.flaw) + len(self.readings) - len(distances)
        return unknown, sum(distance + _MISS * max(0.0, distance - 1) for distance in distances)


class Search:
    def __init__(
        self, runner: Runner, variant: Variant, plan: Plan, axes: Sequence[Axis], goals: Sequence[Goal]
    ) -> None:
        self.variant, self.plan, self.axes, self.goals = variant, plan, axes, goals
        self.possible = prod(len(axis.values) for axis in axes)
        self.tried: dict[Point, Setting] = {}
        self.refused: dict[Point, RuleError] = {}
        self.confirmed: list[Setting] = []  # on fresh seeds
        self._runner = runner
        self._wants_cards = any(isinstance(goal, EvenCards | FairCard) for goal in goals)
        self._in_play: set[str] = set()
        self._first_games = plan.games if self._wants_cards else min(plan.games, max(_LEAST_GAMES, plan.games // 5))

    def run(self) -> None:
        if self.possible <= _WHOLE_GRID:
            self._look(list(product(*(range(len(axis.values)) for axis in self.axes))))
        else:
            self._look(self._scattered())
            self._climb()
        if self.refused and not self.tried:
            raise next(iter(self.refused.values()))
        for turn, setting in enumerate(self._race()[:_FINALISTS]):
            if self._runner.stopped or (
                turn and (self.met or (setting.worst(-1) > 1 and self.confirmed[-1].is_measured))
            ):
                break
            self._confirm(setting, turn + 1)

    @property
    def ranked(self) -> list[Setting]:
        """Those that stayed longest in the race come first."""
        return sorted(self.tried.values(), key=lambda setting: (-setting.games, setting.badness()))

    @property
    def best(self) -> Setting | None:
        """After a stop it may not have been confirmed."""
        confirmed = sorted(self.confirmed, key=lambda it: (not it.met, not it.is_measured, it.badness()))
        return next(iter(confirmed or self.ranked), None)

    @property
    def met(self) -> bool:
        return any(setting.met for setting in self.confirmed)

    @property
    def is_clear(self) -> bool:
        """Whether more games are unlikely to change `met`."""
        if self.met:
            return any(setting.met and setting.is_clear for setting in self.confirmed)
        latest = {setting.label: setting for setting in (*self.tried.values(), *self.confirmed)}
        return all(setting.worst(-1) > 1 for setting in latest.values())

    def values_at(self, point: Point) -> dict[str, str]:
        return {axis.name: axis.values[at] for axis, at in zip(self.axes, point, strict=True)}

    def _scattered(self) -> list[Point]:
        """A Latin hypercube: each name's values are covered evenly, its two ends included."""
        random = Random(self.plan.seed)
        spread = [
            [round(at * (len(axis.values) - 1) / (_SCATTERED - 1)) for at in range(_SCATTERED)] for axis in self.axes
        ]
        return list(zip(*(random.sample(places, len(places)) for places in spread), strict=True))

    def _climb(self) -> None:
        """Looks around the two best so far, in smaller steps whenever that brings no better one."""
        steps = [max(1, len(axis.values) // 4) for axis in self.axes]
        while not self._runner.stopped and len(self.tried) + len(self.refused) < MOST_SETTINGS:
            best = sorted(self.tried, key=lambda point: self.tried[point].badness())[:2]
            near = [each for point in best for each in self._neighbours(point, steps)]
            if not self._look(near):
                if max(steps) == 1:
                    return
                steps = [max(1, step // 2) for step in steps]

    def _neighbours(self, point: Point, steps: Sequence[int]) -> Iterator[Point]:
        for at, (axis, step) in enumerate(zip(self.axes, steps, strict=True)):
            for place in (max(0, point[at] - step), min(len(axis.values) - 1, point[at] + step)):
                yield (*point[:at], place, *point[at + 1 :])

    def _look(self, points: Sequence[Point]) -> bool:
        """Gives whether any was new."""
        new = [point for point in dict.fromkeys(points) if point not in self.tried and point not in self.refused]
        for point in new[: MOST_SETTINGS - len(self.tried) - len(self.refused)]:
            if self._runner.stopped:
                break
            values = self.values_at(point)
            label = printable(",".join(f"{name}={value}" for name, value in values.items()))
            variant = replace(self.variant.with_settings(values), label=label)
            try:
                series = variant.series(self.plan._replace(games=self._first_games))
            except RuleError as error:
                if error.diagnostics[0].code not in ("out-of-range", "requirement", "player-count", "limit"):
                    raise
                self.refused[point] = error
                continue
            title = f"Setting {len(self.tried) + len(self.refused) + 1} of {'at most ' * (self.possible > _WHOLE_GRID)}"
            title += f"{min(self.possible, MOST_SETTINGS)}: {label}"
            first = next((it.study.main.series.learned for it in self.tried.values()), None)
            played = self._runner.play(self._runner.teach(series, first, _HURRY if first else 1), title)
            if played.tally.games:
                self.tried[point] = Setting(values, Study(variant, Figures(played)))
                self._judge(self.tried[point], title)
        self._read(list(self.tried.values()))
        return bool(new)

    def _race(self) -> list[Setting]:
        left, games = sorted(self.tried.values(), key=Setting.badness), self._first_games
        while len(left) > 1 and not self._runner.stopped and left[0].worst(1) > 1:
            hopeful = [setting for setting in left if setting.badness(-1) < left[0].badness(1)]
            most = self.plan.games * (_MOST_SEARCHED if any(each.worst(-1) <= 1 for each in hopeful) else 1)
            if len(hopeful) < 2 or games * 2 > most:
                break
            # What is proven counts first, or the noise in one goal would drown what is known of another.
            hopeful.sort(key=lambda setting: setting.badness(-1))
            left, games = hopeful[: max(_FINALISTS, len(left) // 2)], games * 2
            for at, setting in enumerate(left, 1):
                self._play_on(setting, games, f"{at} of the best {len(left)}")
            left.sort(key=Setting.badness)
        return left

    def _confirm(self, found: Setting, turn: int) -> None:
        series = found.study.main.series.afresh(turn * _CONFIRMING, self.plan.games)
        title = f"Confirming {found.label}"
        played = self._runner.play(self._runner.teach(series, series.learned), title)
        if self._runner.stopped:
            return
        setting = Setting(found.values, Study(found.study.variant, Figures(played)))
        self._judge(setting, title)
        while not (setting.is_clear or self._runner.stopped) and setting.games < self.plan.games * _MOST_CONFIRMED:
            self._play_on(setting, setting.games * 2, "Confirming")
        if not self._runner.stopped:
            self.confirmed.append(setting)

    def _play_on(self, setting: Setting, games: int, title: str) -> None:
        main = setting.study.main
        series, title = replace(main.series, games=games), f"{title}: {setting.label}"
        setting.study.main = Figures(self._runner.play(series, title, so_far=main.tally))
        self._judge(setting, title)

    def _judge(self, setting: Setting, title: str) -> None:
        if self._wants_cards:
            try_cards(self._runner, setting.study, setting.games, title)
            self._in_play.update(card.id for card in setting.study.cards if card.change and card.drawn)
        self._read([setting])

    def _read(self, settings: Sequence[Setting]) -> None:
        for setting in settings:
            study = setting.study
            ended = study.main.tally.finished
            setting.readings = [goal.read(study, self._in_play) if ended else Reading("-") for goal in self.goals]
