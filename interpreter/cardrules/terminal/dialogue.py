"""The lines in and out of a plain game: news, prompts, and hiding one person's cards from the next."""

import sys

import click

from cardrules_dsl import limits
from cardrules_dsl.names import printable

from .describe import news_line
from .leaving import Leave
from .sitting import Sitting

_RECAP = 12
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too


class Dialogue:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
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

    def tell(self) -> None:
        items = self.sitting.news.items[self.sitting.alone]
        for item in items[self._told :]:
            click.echo(news_line(item))
        self._told = len(items)

    def _tell_secrets(self, seat: int) -> bool:
        secrets = self.sitting.news.secrets(seat, self._secrets_told[seat])
        self._secrets_told[seat] = len(self.sitting.news.items[seat])
        for item in secrets:
            click.echo(item.text)
        return bool(secrets)

    def uncover(self, seat: int) -> None:
        name = self.sitting.game.names[seat]
        if self.sitting.hides_hands and self.looking != seat:
            self.cover()
            if self.typed_live:
                self.line(f"Only {name} should look now. Press Enter. ")
            self.looking = seat
        if self.sitting.alone is None:
            self._tell_secrets(seat)

    def cover(self) -> None:
        if self.looking is None:
            return
        seat, self.looking, self._described = self.looking, None, []
        if self._tell_secrets(seat) and self.typed_live:
            self.line("Press Enter to hide your cards. ")
        if sys.stdout.isatty():
            click.echo(_CLEAR, nl=False)
            self._told = max(0, self._told - _RECAP // 2)
            self.tell()

    def line(self, prompt: str) -> str:
        click.echo(prompt, nl=False)
        line = sys.stdin.readline(limits.TEXT_LENGTH) if sys.stdin else ""
        if not line:
            raise Leave
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(limits.TEXT_LENGTH)
        if not self.typed_live:
            click.echo(printable(line.strip()))
        if line.strip().casefold() == "quit" and not self.is_move_word("quit"):
            raise Leave
        return line.strip()

    def is_move_word(self, word: str) -> bool:
        return any(move.word == word for move in self.sitting.game.rules.model.moves.values())
