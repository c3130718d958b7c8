"""The unit of work: some games of a series, as plain data that any process or machine can play."""

import json
import threading
import time
import traceback
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardrules_dsl.diagnostics import CardRulesError, UsageError
from cardrules_dsl.names import printable

from ...engine.rules import Rules, load_bundle
from ..measure import play_game
from ..series import Series
from ..tally import GameRow, Tally

_loaded = threading.local()  # compiled rules are not shared between threads, and Dask's workers have several


@dataclass(frozen=True)
class Batch:
    bundle: str
    bots: tuple[str, ...]
    seed: int
    max_moves: int
    numbers: range
    wants_rows: bool


class Played(NamedTuple):
    tally: Tally
    rows: list[GameRow]
    seconds: float


class PlaytestError(CardRulesError):
    """The games could not go on, through no fault of the rules."""


class Workers(Protocol):
    capacity: int  # how many batches may be out at once

    def send(self, batch: Batch) -> None: ...

    def receive(self) -> tuple[Batch, Played | CardRulesError | None]:
        """Waits for any batch to come back. None means that its worker was lost."""

    def close(self) -> None: ...


def pack(rules: Rules) -> str:
    """The rules as text. This process, and any forked from it, need not load them again."""
    bundle = json.dumps(rules.bundle)
    _loaded.latest = bundle, rules
    return bundle


def _unpack(bundle: str) -> Rules:
    if getattr(_loaded, "latest", ("",))[0] != bundle:
        _loaded.latest = bundle, load_bundle(json.loads(bundle))
    rules: Rules = _loaded.latest[1]
    return rules


def play_batch(batch: Batch) -> Played | CardRulesError:
    """An error is given back, not raised, so that it reaches the user unchanged from any kind of worker."""
    tally, rows = Tally(), []
    try:
        series = Series(_unpack(batch.bundle), batch.bots, batch.seed, batch.numbers.stop, batch.max_moves)
        started = time.perf_counter()
        for number in batch.numbers:
            row = play_game(series, number, tally)
            if batch.wants_rows:
                rows.append(row)
    except UsageError as error:
        return error
    except CardRulesError as error:
        return PlaytestError(f"A bot failed: {error}")
    except Exception as error:  # playing it again elsewhere would not help, and the games so far are worth reporting
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({where.filename}, line {where.lineno})"
        return PlaytestError(printable(f"cardrules itself failed in a run with the seed {batch.seed}: {cause}"))
    return Played(tally, rows, time.perf_counter() - started)
