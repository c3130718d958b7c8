"""The table's time, which stands still in a pause. It is told the real time and never reads it."""

import math


class Clock:
    def __init__(self, real: float) -> None:
        self._stands_at = self._goes_on_at = real

    def at(self, real: float) -> float:
        return self._stands_at + max(0.0, real - self._goes_on_at)

    def is_running(self, real: float) -> bool:
        return real >= self._goes_on_at

    def when(self, moment: float) -> float:
        """The real time at which the clock shows `moment`."""
        return -math.inf if moment <= self._stands_at else self._goes_on_at + (moment - self._stands_at)

    def pause(self, real: float, seconds: float) -> None:
        """A pause that is running is never cut short."""
        self.stop(real, max(self._goes_on_at, real + seconds))

    def stop(self, real: float, until: float = math.inf) -> None:
        self._stands_at, self._goes_on_at = self.at(real), until
