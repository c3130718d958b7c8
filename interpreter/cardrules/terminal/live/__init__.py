"""The table on a whole screen, in real time."""

import time
from collections.abc import Iterable

import click

from cardrules_dsl.diagnostics import RuleError

from ..describe import describe, news_line
from ..sitting import Sitting
from .controls import Controls
from .device import Device
from .game import LiveGame
from .scene import Scene, scene_of
from .screen import Screen

_TICK = 0.1
_LAST_WORDS = 8


def play_live(sitting: Sitting) -> None:
    live = LiveGame(sitting)
    try:
        with Device() as device:
            _loop(live, device)
    except RuleError:
        _last_words(sitting)
        raise
    _last_words(sitting)
    click.echo("\n".join(describe(sitting.reading, sitting.view(None))))


def _loop(live: LiveGame, device: Device) -> None:
    controls, screen = Controls(live), Screen(live.reading)
    drawn: tuple[Scene, tuple[int, int]] | None = None

    def take(keys: Iterable[str]) -> None:
        for key in keys:
            controls.press(key, time.monotonic())

    while not live.finished:
        size = live.size = device.size
        controls.settle(time.monotonic())
        scene = scene_of(live, controls)
        if (scene, size) != drawn or device.is_blank:
            device.paint(screen.lines(scene, *size))
            drawn = scene, size
        live.mark_shown()
        # Only time spent waiting counts, so a slow bot, a slow terminal or a sleep eats nobody's reaction time.
        keys, waited = device.wait(min(_TICK, live.time_to_wait()))
        live.pass_time(waited)
        take(keys)
        if live.time_to_wait():
            continue
        with device.interruptible():
            has_moved = live.advance()
        if has_moved:
            take(device.wait(0)[0])  # pressed before this move was on the screen


def _last_words(sitting: Sitting) -> None:
    for item in sitting.news.items[sitting.alone][-_LAST_WORDS:]:
        click.echo(news_line(item))
