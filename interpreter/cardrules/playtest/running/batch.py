"""The unit of work: some games of a series, as plain data that any process or machine can play."""

import json
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from cardrules_dsl.diagnostics import CardRulesError, UsageError
from cardrules_dsl.names import printable

from ...bots.learning import Learned
from ...engine.rules import load_bundle
from ..measure import measure
from ..series import Series
from ..tally import GameRow, Tally

_MOST_LOADED = 32  # `tune` comes back to its best settings
_loaded = threading.local()  # compiled rules are not shared between threads, and Dask's workers have several


@dataclass(frozen=True)
class Batch:
    series: Mapping[str, Any]  # see `pack`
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


def pack(series: Series) -> dict[str, Any]:
    """Its fields as plain data. This process, and any forked from it, need not load the large ones again."""
    packed = {"rules": json.dumps(series.rules.bundle), "learned": series.learned and series.learned.to_bytes()}
    for name, data in packed.items():
        _unpack(data, lambda _, name=name: getattr(series, name))
    return vars(series) | packed


def _unpack(data: Any, load: Callable[..., Any]) -> Any:
    known = vars(_loaded).setdefault("known", {})
    found = known[data] = known.pop(data, None) or (data and load(data))
    if len(known) > _MOST_LOADED:
        del known[next(iter(known))]
    return found


def play_batch(batch: Batch) -> Played | CardRulesError:
    """An error is given back, not raised, so that it reaches the user unchanged from any kind of worker."""
    try:
        rules = _unpack(batch.series["rules"], lambda text: load_bundle(json.loads(text)))
        learned = _unpack(batch.series["learned"], Learned.from_bytes)
        series = Series(**{**batch.series, "rules": rules, "learned": learned})
        started = time.perf_counter()
        tally, rows = measure(series, batch.numbers, batch.wants_rows)
    except UsageError as error:
        return error
    except CardRulesError as error:
        return PlaytestError(f"A bot failed: {error}")
    except Exception as error:  # playing it again elsewhere would not help, and the games so far are worth reporting
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error} ({where.filename}, line {where.lineno})"
        return PlaytestError(
            printable(f"cardrules itself failed in a run with the seed {batch.series['seed']}: {cause}")
        )
    return Played(tally, rows, time.perf_counter() - started)
