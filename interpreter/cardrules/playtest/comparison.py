"""Sets studies side by side, and says where each differs from the first by more than noise."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from .figures import Figures
from .statistics import Mean, Share, beyond_noise, p_of_difference
from .study import Study
from .words import rule_kind_and_name, seat_label

Topic = Literal["wins", "play", "rule-games", "rule-uses"]


@dataclass
class Measure:
    """One row of the comparison. A verdict is True beyond noise, False within it, and None where there is no test."""

    key: str
    label: str
    topic: Topic
    values: list[Share | Mean | None]
    verdicts: list[bool | None]

    @property
    def differs(self) -> bool:
        return any(self.verdicts)

    def rises(self, side: int) -> bool:
        first, value = self.values[0], self.values[side]
        return bool(first and value and value.value > first.value)


def compare(studies: Sequence[Study]) -> list[Measure]:
    sides = [study.main for study in studies]
    measures = list(_measures(sides))
    tests = []
    for measure in measures:
        first = measure.values[0]
        for side, value in enumerate(measure.values[1:], 1):
            # With more players every seat wins less, which is no news.
            alike = measure.topic != "wins" or sides[side].series.players == sides[0].series.players
            if first and value and first.tries and value.tries and alike:
                tests.append((measure, side, p_of_difference(first, value)))
    for (measure, side, _), stands in zip(tests, beyond_noise([p for _, _, p in tests]), strict=True):
        measure.verdicts[side] = stands
    return measures


def _measures(sides: Sequence[Figures]) -> Iterator[Measure]:
    def row(key: str, label: str, topic: Topic, read: Callable[[Figures], Share | Mean | None]) -> Measure:
        return Measure(key, label, topic, [read(side) for side in sides], [None] * len(sides))

    for seat in range(max(side.series.players for side in sides)):
        yield row(f"win_rate.{seat}", f"Wins of the {seat_label(seat)} seat", "wins", partial(_seat_wins, seat))
    for kind in dict.fromkeys(kind for side in sides if side.series.rotates for kind in side.series.bots):
        yield row(f"bots.{kind}", f"Wins of the bot '{kind}'", "wins", partial(_bot_wins, kind))
    yield row("turns", "Turns in a game", "play", lambda side: side.turns)
    yield row("length", "Moves in a game", "play", lambda side: side.length)
    if any(side.rounds.value > 1 for side in sides):
        yield row("rounds", "Rounds in a game", "play", lambda side: side.rounds)
    yield row("choices", "Choices at a move", "play", lambda side: side.choices)
    yield row("lead_changes", "Changes of lead", "play", lambda side: side.lead_changes)
    yield row("halfway_leader_wins", "Half-way leader wins", "play", lambda side: side.leader_wins())
    seldom = [
        row("shared_wins", "Shared wins", "play", lambda side: side.shared_wins),
        row("no_winner", "No winner", "play", lambda side: side.no_winner),
        row("faults", "Games with a fault", "play", lambda side: side.outcome("fault")),
    ]
    yield from (each for each in seldom if any(value and value.value for value in each.values))
    yield row("cut_off", "Games cut off", "play", lambda side: side.outcome("cut-off"))
    paths = dict.fromkeys(path for side in sides for path in side.rule_paths)
    labels = {path: "{1} ({0})".format(*rule_kind_and_name(path)) for path in paths}
    for path, label in labels.items():
        yield row(f"rules.{path}.games", label, "rule-games", partial(_of_rule, Figures.rule_games, path))
    for path, label in labels.items():
        yield row(f"rules.{path}.per_game", label, "rule-uses", partial(_of_rule, Figures.rule_uses, path))


def _seat_wins(seat: int, side: Figures) -> Share | None:
    return side.seat_wins[seat] if seat < side.series.players else None


def _bot_wins(kind: str, side: Figures) -> Share | None:
    return side.bot_wins.get(kind)


def _of_rule(read: Callable[[Figures, str], Share | Mean], path: str, side: Figures) -> Share | Mean | None:
    return read(side, path) if path in side.rule_paths else None
