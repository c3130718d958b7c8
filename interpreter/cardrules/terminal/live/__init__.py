"""The table on a whole screen, in real time."""

import time
from collections.abc import Iterable

from cardrules_dsl.diagnostics import CardRulesError

from ..client import Client
from ..describe import echo
from .controls import Controls
from .device import Device
from .screen import Screen

_TICK = 0.1
_LAST_WORDS = 8


def play_live(client: Client) -> None:
    controls, public = Controls(client), client.public
    try:
        with Device() as device:
            _loop(controls, device)
    except CardRulesError:
        echo(public.told[-_LAST_WORDS:])
        raise
    echo(client.describer.sheet(public.scene, public.scene["sheet"]) if public.scene["sheet"] else [])


def _loop(controls: Controls, device: Device) -> None:
    screen, drawn = Screen(controls.client.describer), None

    def take(keys: Iterable[str]) -> None:
        for key in keys:
            controls.press(key, time.monotonic())

    while not controls.finished:
        controls.size = device.size
        display = controls.display(time.monotonic())
        if (display, controls.size) != drawn or device.is_blank:
            device.paint(screen.lines(display, *controls.size))
            drawn = display, controls.size
        # Only time spent waiting counts, so a slow bot, a slow terminal or a sleep eats nobody's reaction time.
        keys, waited = device.wait(min(_TICK, controls.time_to_wait()))
        controls.pass_time(waited)
        take(keys)
        if not controls.time_to_wait():
            with device.interruptible():
                controls.client.tick()
            take(device.wait(0)[0])  # pressed before this move was on the screen
