"""The unit of work: some games of a series, as plain data that any process or machine can play."""

import json
import threading
import time
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from cardrules_dsl.diagnostics import CardRulesError, UsageError
from cardrules_dsl.names import printable

from ...engine.rules import Rules, load_bundle
from ..measure import measure
from ..series import Series
from ..tally import GameRow, Tally

_MOST_LOADED = 16  # `tune` comes back to its best settings
_loaded = threading.local()  # compiled rules are not shared between threads, and Dask's workers have several


@dataclass(frozen=True)
class Batch:
    bundle: str
    series: Mapping[str, Any]  # its fields, but for the rules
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
    _remember(bundle, rules)
    return bundle


def _unpack(bundle: str) -> Rules:
    rules: Rules = vars(_loaded).get(bundle) or load_bundle(json.loads(bundle))
    _remember(bundle, rules)
    return rules


def _remember(bundle: str, rules: Rules) -> None:
    known = vars(_loaded)
    known.pop(bundle, None)
    known[bundle] = rules
    if len(known) > _MOST_LOADED:
        del known[next(iter(known))]


def play_batch(batch: Batch) -> Played | CardRulesError:
    """An error is given back, not raised, so that it reaches the user unchanged from any kind of worker."""
    try:
        series = Series(_unpack(batch.bundle), **batch.series)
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
