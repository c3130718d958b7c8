"""Every way out of a game that can be caught."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

import click

from ..files import shell_word
from .client import Client

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]


class Leave(BaseException):
    """The person is done for now, or the process was told to stop. No bot's `except Exception` can swallow it."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


def _stop(number: int, _frame: FrameType | None) -> None:
    for each in _SIGNALS:  # a second signal must not cut the tidying short
        signal.signal(each, signal.SIG_IGN)
    raise Leave(0 if number == signal.SIGINT else 128 + number)


@contextmanager
def leaving_safely(client: Client) -> Iterator[None]:
    """Turns signals into `Leave`, so that the screen is put back, and then says where the game is."""
    caught = _SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {each: signal.signal(each, _stop) for each in caught if signal.getsignal(each) != signal.SIG_IGN}
    status = 0
    try:
        try:
            yield
        except Leave as leave:
            status = leave.status
        with suppress(OSError):  # after a hang-up there is no terminal to tell
            click.echo(f"\n{_farewell(client)}")
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if status or client.keeper.trouble:
        sys.exit(status or 1)


def _farewell(client: Client) -> str:
    keeper, word = client.keeper, client.describer.word
    if keeper.trouble:
        keeper.keep(client.game)
    if keeper.trouble:
        return word("unsaved", reason=keeper.trouble)
    if client.game.over:
        return word("see-again", command=f"cardrules replay {shell_word(keeper.path)}")
    return word("saved", command=f"cardrules resume {shell_word(keeper.path)}")
