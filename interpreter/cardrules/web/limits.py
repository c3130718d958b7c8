"""How much one server takes on. Each limit is listed in docs/browser.md."""

import sys

TABLES = 200
IDLE_SECONDS = 600  # a table that has been empty so long may make room for another; its save stays
LISTED_SECONDS = 12 * 3600  # after its last use, a table is on the front page so long
CONNECTIONS = 450 if sys.platform == "win32" else 4_000  # there, select() takes 512 sockets
MESSAGE_BYTES = 4_096
MESSAGES_A_SECOND = 30  # on one connection
REQUESTS_A_SECOND = 30  # from one address
BURST_SECONDS = 3
HELLO_SECONDS = 10
PING_SECONDS = 5  # a phone that misses two in a row has gone
THINKERS = 2  # tables whose bots or rules work hard at one time
UNSENT_FRAMES = 500
REQUEST_BYTES = 100_000_000  # only a host's are read; they hold photos
UPLOADS = 500


class Rate:
    """A token bucket."""

    def __init__(self, each_second: float, now: float) -> None:
        self._each_second = each_second
        self._most = self._left = each_second * BURST_SECONDS
        self._counted_at = now

    def allows(self, now: float) -> bool:
        self._left = min(self._most, self._left + (now - self._counted_at) * self._each_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
