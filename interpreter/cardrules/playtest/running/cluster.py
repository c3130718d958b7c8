"""Workers on a Dask cluster."""

import asyncio
import warnings
from collections.abc import Mapping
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
            with warnings.catch_warnings(action="ignore"):  # we say ourselves which versions differ
                self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception:  # what comes depends on what listens there
            advice = "Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786."
            raise usage_error("no-cluster", f"No Dask scheduler answers at '{address}'.", advice) from None
        self.capacity = _BATCHES_PER_THREAD
        self._out: dict[Any, Batch] = {}
        self._done: SimpleQueue[Any] = SimpleQueue()
        self._checked: set[str] | None = None  # the workers whose versions were last looked at
        try:
            self._count_workers()
        except CardRulesError:
            self.close()
            raise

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
            workers: dict[str, int] = self._client.nthreads()
            found = self._client.get_versions() if workers.keys() != self._checked else {}
        except Exception as error:
            raise _failed(error) from None
        _check_versions(found)
        self._checked = set(workers)
        threads = sum(workers.values())
        self.capacity = _BATCHES_PER_THREAD * max(1, threads)
        return threads


def _check_versions(found: Mapping[str, Any]) -> None:
    """Machines that differ cannot read each other's work, and Dask then reports no more than a lost worker."""
    if not found:
        return
    ours = _versions(found["client"])
    machines = {"Its scheduler": found["scheduler"]} | {f"The worker {at}": it for at, it in found["workers"].items()}
    for machine, versions in machines.items():
        for package, theirs in _versions(versions).items():
            if theirs != ours[package]:
                message = (
                    f"The cluster cannot be used. {machine} has {package} {theirs}, and this machine {ours[package]}."
                )
                advice = "Install the same versions of Python, Dask and cardrules on every machine."
                raise usage_error("cluster-version", printable(message), advice)


def _versions(found: Mapping[str, Any]) -> dict[str, str]:
    packages = {name: str(found["packages"].get(name) or "(none)") for name in ("python", "dask", "distributed")}
    return packages | {"python": ".".join(packages["python"].split(".")[:2])}


def _failed(error: Exception) -> PlaytestError:
    advice = "Its scheduler must stay up, and every machine needs this version of cardrules."
    return PlaytestError(printable(f"The cluster failed ({type(error).__name__}: {str(error)[:200]}). {advice}"))
