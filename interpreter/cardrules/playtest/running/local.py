"""Workers on this machine. The standard library's pools lose every waiting batch when one process dies."""

import signal
import sys
import threading
from contextlib import suppress
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from .batch import Batch, Played, PlaytestError, play_batch
from .interrupts import uninterrupted

_MOST_ON_WINDOWS = 60  # it cannot wait for more at once


def can_fork() -> bool:
    """A fork starts at once and keeps the compiled rules, but is safe only on Linux with no other thread."""
    return sys.platform == "linux" and threading.active_count() == 1


class ThisProcess:
    capacity = 1

    def send(self, batch: Batch) -> None:
        self._batch = batch

    def receive(self) -> tuple[Batch, Played | CardRulesError]:
        return self._batch, play_batch(self._batch)

    def close(self) -> None:
        """There is nothing to stop."""


class Pool:
    """Processes are started when there is a batch to send, so a lost one is replaced like any other."""

    def __init__(self, size: int) -> None:
        self.capacity = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._processes: dict[Any, Any] = {}  # by our end of its pipe
        self._busy: dict[Any, Batch] = {}

    def send(self, batch: Batch) -> None:
        # All start together: a batch too large for the pipe keeps us waiting until its worker is up.
        while len(self._processes) < self.capacity:
            self._start()
        pipe = next(pipe for pipe in self._processes if pipe not in self._busy)
        self._busy[pipe] = batch
        with suppress(OSError):  # `receive` finds that it is lost
            pipe.send(batch)

    def receive(self) -> tuple[Batch, Played | CardRulesError | None]:
        from multiprocessing.connection import wait  # a browser has none

        pipe: Any = wait(list(self._busy))[0]
        batch = self._busy.pop(pipe)
        try:
            return batch, pipe.recv()
        except (EOFError, OSError):
            self._stop(pipe)
            return batch, None

    def close(self) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)

    def _start(self) -> None:
        import multiprocessing

        forking = can_fork()
        context: Any = multiprocessing.get_context("fork" if forking else "spawn")
        try:
            ours, theirs = context.Pipe()
            inherited = [ours, *self._processes] if forking else []
            process = context.Process(target=_work, args=(theirs, inherited), daemon=True)
            with uninterrupted():
                process.start()
                self._processes[ours] = process
        except OSError as error:
            raise PlaytestError(f"No more workers can be started: {error.strerror}. Try a smaller --jobs.") from None
        theirs.close()

    def _stop(self, pipe: Any) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


def _work(pipe: Any, inherited: list[Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, but the parent decides
    for other in inherited:  # or the pipe would stay open after the parent's death
        other.close()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(play_batch(pipe.recv()))
