"""The lines in and out of a plain game: news, prompts, and hiding one person's cards from the next."""

import sys
import time

import click

from cardrules_dsl import limits
from cardrules_dsl.names import printable

from .commands import command_in
from .console import obeys_escape_codes
from .describe import news_line
from .leaving import Leave
from .sitting import Sitting

_RECAP = 12
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too
_UNREAD = 0.5  # seconds in which nobody has read a new question, so that an Enter was meant for the one before


class Dialogue:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.word = sitting.reading.word
        self.typed_live = sys.stdin is not None and sys.stdin.isatty()
        self.looking: int | None = None  # whose hand is on the screen
        self._told = 0
        self._secrets_told = dict.fromkeys(sitting.people, 0)
        self._described: list[str] = []

    def recap(self) -> None:
        self._told = max(0, len(self.sitting.news.items[self.sitting.alone]) - _RECAP)
        self._secrets_told = {seat: max(0, len(self.sitting.news.items[seat]) - _RECAP) for seat in self._secrets_told}

    def skip_news(self) -> None:
        self._told = len(self.sitting.news.items[self.sitting.alone])

    def describe(self, lines: list[str], only_changes: bool) -> None:
        click.echo("\n".join(["", *(line for line in lines if not (only_changes and line in self._described))]))
        self._described = lines

    def tell(self, may_wait: bool = False) -> None:
        """With `may_wait`, people get time to read how a round ended."""
        items = self.sitting.news.items[self.sitting.alone]
        for item in items[self._told :]:
            if item.kind == "round-starts" and may_wait:
                self._close_round()
            click.echo(news_line(item))
        self._told = len(items)

    def _close_round(self) -> None:
        game, reading = self.sitting.game, self.sitting.reading
        if any(game.scores):
            totals = (f"{name} {reading.number(score)}" for name, score in zip(game.names, game.scores, strict=True))
            click.echo(f"{self.word('totals')}: {reading.joined(totals)}.")
        if self.typed_live and self.sitting.people:
            self.line(f"{self.word('plain-enter')} ")

    def _tell_secrets(self, seat: int) -> bool:
        secrets = self.sitting.news.secrets(seat, self._secrets_told[seat])
        self._secrets_told[seat] = len(self.sitting.news.items[seat])
        for item in secrets:
            click.echo(item.text)
        return bool(secrets)

    def uncover(self, seat: int) -> None:
        if self.sitting.hides_hands and self.looking != seat:
            self.cover()
            if self.typed_live:
                self.line(f"{self.word('only-look', player=self.sitting.game.names[seat])} {self.word('plain-enter')} ")
            self.looking = seat
        if self.sitting.alone is None:
            self._tell_secrets(seat)

    def cover(self) -> None:
        if self.looking is None:
            return
        seat, self.looking, self._described = self.looking, None, []
        if self._tell_secrets(seat) and self.typed_live:
            self.line(f"{self.word('plain-hide')} ")
        if obeys_escape_codes():
            click.echo(_CLEAR, nl=False, color=True)
            self._told = max(0, self._told - _RECAP // 2)
            self.tell()

    def line(self, prompt: str) -> str:
        while True:
            click.echo(prompt, nl=False)
            asked_at = time.monotonic()
            line = _read_line()
            if line or not self.typed_live or time.monotonic() - asked_at >= _UNREAD:
                break
        if not self.typed_live:
            click.echo(printable(line))
        if command_in(self.sitting.reading, line)[0] == "quit":
            raise Leave
        return line


def _read_line() -> str:
    line = rest = sys.stdin.readline(limits.TEXT_LENGTH) if sys.stdin else ""
    if not line:
        raise Leave
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(limits.TEXT_LENGTH)
    return line.strip()
