"""Sets studies side by side, and says where each differs from the first by more than noise."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from .figures import Figures
from .statistics import Mean, Share, beyond_noise, difference, p_of_difference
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


class _Row(NamedTuple):
    """`sums` name the two columns of a tally whose ratio the figure is, if there are such."""

    key: str
    label: str
    topic: Topic
    sums: tuple[str, str] | None
    read: Callable[[Figures], Share | Mean | None]


def compare(studies: Sequence[Study]) -> list[Measure]:
    sides = [study.main for study in studies]
    measures, tests = [], []
    for row in _rows(sides):
        first, *others = values = [row.read(side) for side in sides]
        measures.append(measure := Measure(row.key, row.label, row.topic, values, [None] * len(sides)))
        for side, value in enumerate(others, 1):
            # With more players every seat wins less, which is no news.
            alike = row.topic != "wins" or sides[side].series.players == sides[0].series.players
            if not (first and value and alike and _can_tell([(first, sides[0]), (value, sides[side])])):
                continue
            if row.sums:
                tests.append((measure, side, p_of_difference(sides[0].ratio(*row.sums), sides[side].ratio(*row.sums))))
            else:
                tests.append((measure, side, difference(first, value).p))
    for (measure, side, _), stands in zip(tests, beyond_noise([p for _, _, p in tests]), strict=True):
        measure.verdicts[side] = stands
    return measures


def _can_tell(pair: list[tuple[Share | Mean, Figures]]) -> bool:
    """Not if the games that did not end could close the gap. They were the longest of all."""
    (low, side), (high, _) = sorted(pair, key=lambda each: each[0].value)
    if not (low.is_known and high.is_known):
        return False
    if isinstance(low, Share) and isinstance(high, Share):
        return not (low.unknown or high.unknown) or low.extremes[1].value < high.extremes[0].value
    return not low.unknown or low.value * side.tally.moves < high.value * side.tally.games * side.length.value


def _rows(sides: Sequence[Figures]) -> Iterator[_Row]:
    yield from _wins([side for side in sides if not side.cooperative])
    yield from _play(sides)
    paths = dict.fromkeys(path for side in sides for path in side.rule_paths)
    labels = {path: "{1} ({0})".format(*rule_kind_and_name(path)) for path in paths}
    for path, label in labels.items():
        read = partial(_of_rule, Figures.rule_games, path)
        yield _Row(f"rules.{path}.games", label, "rule-games", (f"games.{path}", "games"), read)
    for path, label in labels.items():
        read = partial(_of_rule, Figures.rule_uses, path)
        yield _Row(f"rules.{path}.per_game", label, "rule-uses", (f"uses.{path}", "games"), read)


def _wins(sides: Sequence[Figures]) -> Iterator[_Row]:
    for team in range(max((len(side.teams) for side in sides), default=0)):
        label = f"Wins of the {seat_label(team)} team"
        yield _Row(f"teams.{team}", label, "wins", (f"seat.{team}", "finished"), partial(_team_wins, team))
    for seat in range(max((side.series.players for side in sides), default=0)):
        label = f"Wins of the {seat_label(seat)} seat"
        yield _Row(f"win_rate.{seat}", label, "wins", (f"seat.{seat}", "finished"), partial(_seat_wins, seat))
    for deck in dict.fromkeys(deck for side in sides for deck in side.deck_wins):
        yield _Row(f"decks.{deck}", f"Wins of the deck '{deck}'", "wins", None, partial(_deck_wins, deck))
    for kind in dict.fromkeys(kind for side in sides if side.series.rotates for kind in side.series.bots):
        label = f"Wins of the bot '{kind}'"
        yield _Row(f"bots.{kind}", label, "wins", (f"bot.{kind}", "finished"), partial(_bot_wins, kind))


def _play(sides: Sequence[Figures]) -> Iterator[_Row]:
    def row(key: str, label: str, above: str, below: str, read: Callable[[Figures], Share | Mean | None]) -> _Row:
        return _Row(key, label, "play", (above, below), read)

    if any(side.cooperative for side in sides):
        yield row("success", "Games won", "no-winner", "finished", lambda it: it.success if it.cooperative else None)
        yield row("score", "Score", "score", "finished", lambda side: side.scores if side.cooperative else None)
    yield row("turns", "Turns in a game", "turns", "finished", lambda side: side.turns)
    yield row("length", "Moves in a game", "length", "finished", lambda side: side.length)
    yield row("minutes", "Minutes for people", "seconds", "finished", lambda side: side.minutes)
    if any(side.rounds.value > 1 for side in sides):
        yield row("rounds", "Rounds in a game", "rounds", "finished", lambda side: side.rounds)
    yield row("choices", "Choices at a move", "choices", "moves", lambda side: side.choices)
    if not all(side.cooperative for side in sides):
        yield row("lead_changes", "Changes of lead", "lead-changes", "finished", lambda side: side.lead_changes)
        yield row("halfway_leader_wins", "Half-way leader wins", "halfway-wins", "halfway-leads", Figures.leader_wins)
        seldom = [
            row("shared_wins", "Shared wins", "shared", "finished", lambda side: side.shared_wins),
            row("no_winner", "No winner", "no-winner", "finished", lambda side: side.no_winner),
        ]
        yield from (each for each in seldom if any(value and value.value for value in map(each.read, sides)))
    if any(side.outcome("fault").hits for side in sides):
        yield row("faults", "Games with a fault", "fault", "games", lambda side: side.outcome("fault"))
    yield row("cut_off", "Games cut off", "cut-off", "games", lambda side: side.outcome("cut-off"))


def _seat_wins(seat: int, side: Figures) -> Share | None:
    return side.seat_wins[seat] if seat < side.series.players else None


def _team_wins(team: int, side: Figures) -> Share | None:
    return side.team_wins[team] if team < len(side.teams) else None


def _deck_wins(deck: str, side: Figures) -> Share | None:
    return side.deck_wins.get(deck)


def _bot_wins(kind: str, side: Figures) -> Share | None:
    return side.bot_wins.get(kind)


def _of_rule(read: Callable[[Figures, str], Share | Mean], path: str, side: Figures) -> Share | Mean | None:
    return read(side, path) if path in side.rule_paths else None
