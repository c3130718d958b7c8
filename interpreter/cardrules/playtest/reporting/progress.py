"""The progress bar, on a terminal's standard error only."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardrules_dsl.names import printable

_REDRAW_SECONDS = 0.1
_TITLE_WIDTH = 48  # a setting of many names would leave no room for the bar


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
    from rich.table import Column

    words = TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True, max_width=_TITLE_WIDTH))
    columns = words, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    # It is redrawn by hand, since a thread of its own would keep workers from being forked.
    bar = Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("")
    drawn = 0.0

    def show(title: str, done: int, due: int) -> None:
        nonlocal drawn
        if not done or due != bar.tasks[0].total or printable(title) != bar.tasks[0].description:
            bar.reset(task, total=due, completed=done, description=printable(title))
        bar.update(task, completed=done)
        if time.monotonic() - drawn > _REDRAW_SECONDS:
            bar.refresh()
            drawn = time.monotonic()

    with bar:
        yield show
