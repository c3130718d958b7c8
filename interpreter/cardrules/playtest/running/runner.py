"""Hands out the games of a series in batches, and adds up what comes back."""

import time
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from cardrules_dsl.diagnostics import CardRulesError

from ...bots.learning import Learned, learn
from ...engine.machines import usable_cores
from ..series import Series
from ..tally import GameRow, Tally
from .batch import Batch, Played, PlaytestError, Workers, pack
from .interrupts import uninterrupted
from .local import Pool, ThisProcess, can_fork

LEARNING = "The bots are learning to play"
_BATCH_SECONDS = 0.25
_SHORTEST_BATCH_SECONDS = 0.02
_MOST_IN_A_BATCH = 10_000
_WORTH_FORKING_SECONDS = 0.2
_WORTH_SPAWNING_SECONDS = 2.0
_MOST_LOSSES = 5  # of one batch; by then it is the batch that kills its workers

OnRow = Callable[[GameRow], None]


@dataclass
class Result:
    series: Series
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0.0


class Runner:
    """Once it is `stopped` it plays no more. `on_progress` gets a title, the games done and the games due."""

    def __init__(
        self, jobs: int = 1, cluster: str | None = None, on_progress: Callable[[str, int, int], None] | None = None
    ) -> None:
        self.interrupted = False
        self.failure: CardRulesError | None = None
        self._jobs = jobs
        self._on_progress = on_progress or (lambda _title, _done, _due: None)
        self._here = ThisProcess()
        self._workers: Workers = self._here
        if cluster is not None:
            from .cluster import Cluster

            self._workers = Cluster(cluster)

    @property
    def stopped(self) -> bool:
        return self.interrupted or self.failure is not None

    def close(self) -> None:
        with uninterrupted():
            self._workers.close()

    def teach(self, series: Series, start: Learned | None = None, part: int = 1) -> Series:
        """With what its bots need to know. They may go on from `start`, and spend only one `part` of their effort."""
        if not series.effort or self.stopped:
            return series

        def progress(done: float) -> None:
            self._on_progress(LEARNING, round(100 * done), 100)

        try:
            learned = learn(series.rules, series.players, max(1, series.effort // part), self._jobs, progress, start)
        except KeyboardInterrupt:
            self.interrupted = True
            return series
        return replace(series, learned=learned)

    def play(self, series: Series, title: str = "", on_row: OnRow | None = None, so_far: Tally | None = None) -> Result:
        """`on_row` hears of each game, in order. The first games may have been played already, `so_far`."""
        ledger = _Ledger(Result(series, so_far or Tally()), on_row)
        started = time.perf_counter()
        try:
            while ledger.result.tally.games < series.games and not self.stopped:
                self._on_progress(title, ledger.result.tally.games, series.games)
                self._step(ledger)
        except KeyboardInterrupt:
            self.interrupted = True
        except CardRulesError as error:
            self.failure = error
        with uninterrupted():
            ledger.result.seconds = time.perf_counter() - started
            ledger.flush_rows()
        return ledger.result

    def _step(self, ledger: "_Ledger") -> None:
        if self._workers is self._here and self._jobs > 1 and _gains_by_a_pool(ledger):
            self._workers = Pool(min(self._jobs, max(ledger.unsent, usable_cores())))
        workers = self._workers
        while ledger.out < workers.capacity and (batch := ledger.next_batch(workers.capacity)):
            workers.send(batch)
        batch, played = workers.receive()
        if isinstance(played, CardRulesError):
            raise played
        with uninterrupted():
            ledger.take(batch, played)


def _gains_by_a_pool(ledger: "_Ledger") -> bool:
    series = ledger.result.series
    if ledger.unsent < 2:
        return False
    if not ledger.game_seconds:
        # One game with a bot that thinks can take minutes: too long for a trial.
        return not series.is_quick
    return ledger.unsent * ledger.game_seconds > (_WORTH_FORKING_SECONDS if can_fork() else _WORTH_SPAWNING_SECONDS)


class _Ledger:
    """Which games of a series are unsent, out, lost or done."""

    def __init__(self, result: Result, on_row: OnRow | None) -> None:
        self.result = result
        self.unsent = result.series.games - result.tally.games
        self.out = 0
        self._first = result.tally.games
        self._packed = pack(result.series)
        self._lost: deque[Batch] = deque()
        self._losses: Counter[int] = Counter()
        self._timed_games, self._timed_seconds = 0, 0.0  # the earlier batches, which were small, count ever less
        self._on_row = on_row
        self._next_row = 0
        self._early_rows: dict[int, list[GameRow]] = {}

    @property
    def game_seconds(self) -> float:
        """0 until it is known."""
        return self._timed_seconds / max(1, self._timed_games)

    def next_batch(self, capacity: int) -> Batch | None:
        if not (self._lost or self.unsent):
            return None
        self.out += 1
        if self._lost:
            return self._lost.popleft()
        series = self.result.series
        first, size = series.games - self.unsent, self._batch_size(capacity)
        self.unsent -= size
        return Batch(self._packed, range(first, first + size), self._on_row is not None)

    def _batch_size(self, capacity: int) -> int:
        """Batches grow as the time of a game becomes known, and shrink so that the workers finish together."""
        if not self._timed_seconds:
            return 1
        fair_share = max(self.unsent * self.game_seconds / (2 * capacity), _SHORTEST_BATCH_SECONDS)
        size = int(min(_BATCH_SECONDS, fair_share if capacity > 1 else _BATCH_SECONDS) / self.game_seconds)
        return max(1, min(size, 64 * self._timed_games, self.unsent, _MOST_IN_A_BATCH))

    def take(self, batch: Batch, played: Played | None) -> None:
        self.out -= 1
        first = batch.numbers.start
        if played is None:
            self._losses[first] += 1
            if self._losses[first] >= _MOST_LOSSES:
                raise PlaytestError(
                    f"{_MOST_LOSSES} workers in turn were lost over the same games. "
                    + ("Memory may be short." if self.result.series.is_quick else "A bot may be crashing them.")
                )
            self._lost.append(batch)
            return
        self.result.tally.add(played.tally)
        if first - self._first >= len(self.result.series.lineups):  # the first games also compile the rules
            self._timed_games = self._timed_games // 2 + len(batch.numbers)
            self._timed_seconds = self._timed_seconds / 2 + played.seconds
        if self._on_row:
            self._early_rows[first] = played.rows
            while self._next_row in self._early_rows:
                self._next_row += self._write_rows(self._next_row)

    def flush_rows(self) -> None:
        """After a stop, some finished games lie beyond a gap."""
        for first in sorted(self._early_rows):
            self._write_rows(first)

    def _write_rows(self, first: int) -> int:
        assert self._on_row
        rows = self._early_rows.pop(first)
        for row in rows:
            self._on_row(row)
        return len(rows)
