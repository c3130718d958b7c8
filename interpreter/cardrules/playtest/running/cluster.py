"""Workers on a Dask cluster."""

import asyncio
from concurrent.futures import CancelledError
from importlib import import_module
from queue import Empty, SimpleQueue
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError, usage_error
from cardrules_dsl.names import printable

from .batch import Batch, Played, PlaytestError, play_batch

CONNECT_SECONDS = 10
WORKER_SECONDS = 60  # how long the cluster may have no worker
_BATCHES_PER_THREAD = 2  # one to play and one on its way


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            self._dask: Any = import_module("distributed")
        except ImportError:
            advice = 'In a clone of cardrules, run: pip install ".[cluster]"'
            raise usage_error("missing-extra", "--cluster needs Dask, which is not installed.", advice) from None
        try:
            asyncio.run(asyncio.wait_for(self._greet(address), CONNECT_SECONDS))
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception:  # what comes depends on what listens there
            advice = "Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786."
            raise usage_error("no-cluster", f"No Dask scheduler answers at '{address}'.", advice) from None
        self.capacity = _BATCHES_PER_THREAD
        self._out: dict[Any, Batch] = {}
        self._done: SimpleQueue[Any] = SimpleQueue()
        self._count_workers()

    async def _greet(self, address: str) -> None:
        """Dask's own timeout does not cover a server that takes the call and then says nothing."""
        link = await self._dask.comm.connect(address, **self._dask.Security().get_connection_args("client"))
        await link.close()

    def send(self, batch: Batch) -> None:
        try:
            future = self._client.submit(play_batch, batch, pure=False)
        except Exception as error:  # Dask has many ways to say that its scheduler is gone
            raise _failed(error) from None
        self._out[future] = batch
        future.add_done_callback(self._done.put)

    def receive(self) -> tuple[Batch, Played | CardRulesError | None]:
        future = self._next_done()
        batch = self._out.pop(future)
        try:
            return batch, future.result(timeout=WORKER_SECONDS)
        except (self._dask.KilledWorker, CancelledError, TimeoutError):
            return batch, None
        except Exception as error:
            return batch, _failed(error)

    def close(self) -> None:
        self._client.close()

    def _next_done(self) -> Any:
        alone = 0
        while alone < WORKER_SECONDS:
            threads = self._count_workers()
            try:
                return self._done.get(timeout=1)
            except Empty:
                alone = 0 if threads else alone + 1
        raise PlaytestError(f"The cluster has had no worker for {WORKER_SECONDS} seconds.")

    def _count_workers(self) -> int:
        """They may come and go during a run."""
        try:
            threads: int = sum(self._client.nthreads().values())
        except Exception as error:
            raise _failed(error) from None
        self.capacity = _BATCHES_PER_THREAD * max(1, threads)
        return threads


def _failed(error: Exception) -> PlaytestError:
    advice = "Its scheduler must stay up, and every machine needs this version of cardrules."
    return PlaytestError(printable(f"The cluster failed ({type(error).__name__}: {str(error)[:200]}). {advice}"))
