"""Asks one person for one move, line by line."""

import shutil
from collections.abc import Sequence

import click

from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from .chooser import Chooser, refusal_text
from .commands import cards_called, command_in
from .describe import describe, news_line, rule_book_text
from .dialogue import Dialogue

_HELP = {
    "look": "plain-look",
    "back": "help-back",
    "rules": "help-rules",
    "story": "help-story",
    "hint": "help-hint",
    "undo": "help-undo",
    "quit": "help-quit",
}


class Changed(Exception):
    """The game moved on, or back, while someone was being asked."""


class Asking:
    """Unless `looks`, the screen is everyone's, and shows no more than an onlooker sees."""

    def __init__(self, talk: Dialogue, seat: int, rules: Sequence[str], must: bool, looks: bool) -> None:
        self.talk = talk
        self.sitting = sitting = talk.sitting
        self.reading, self.word = sitting.reading, sitting.reading.word
        self.seat = seat
        self.must = must
        self.chooser = Chooser(self.reading, sitting.game, seat, rules)
        self.table = describe(self.reading, sitting.view(seat if looks else None))
        question, steps = sitting.game.question, self.chooser.steps
        self.silence = question.silence if question else None
        usual = [step for step in steps if step.rules == (self.silence,) or len(steps) == 1]
        self.default = usual[0] if must and usual and not self.chooser.menu.several else None

    def moves(self) -> list[Move]:
        """None if the person lets the chance go by."""
        self.talk.describe(self.table, only_changes=not self.must or bool(self.silence))
        self._show_menu()
        while True:
            text = self.talk.line(f"{self.sitting.game.names[self.seat]}> ")
            is_default = not text and not self.chooser.has_begun
            if is_default and not self.must:
                return []
            if is_default and self.default:
                if moves := self.chooser.take(self.chooser.steps.index(self.default)):
                    return moves
                self._show_menu()
                continue
            command, card = ("help", "") if text == "?" else command_in(self.reading, text)
            try:
                if command or not text:
                    self._obey(command or "look", card)
                elif moves := self.chooser.read(text):
                    return moves
                else:
                    self._show_menu()
            except IllegalMove as refusal:
                click.echo(self.word("plain-refused", reason=refusal_text(self.reading, refusal)))

    def _show_menu(self) -> None:
        chooser, menu, word = self.chooser, self.chooser.menu, self.word
        said = [menu.prompt]
        if not (chooser.has_begun or self.must):
            said = [word("plain-may" if menu.steps else "plain-may-not", player=self.sitting.game.names[self.seat])]
        if menu.is_amount:
            said.append(word("plain-amount", numbers=chooser.amounts))
        elif menu.several:
            said.append(word("plain-several"))
        elif self.default and not chooser.has_begun:
            said.append(word("plain-default", move=self.default.label))
        if chooser.has_begun:
            said.append(word("plain-back", back=word("type-back")))
        click.echo(" ".join(said))
        for at, step in enumerate([] if menu.is_amount else menu.steps):
            if at not in menu.barred:
                label = step.label if menu.several else chooser.move_with(step)
                notes = [word("picked")] * (at in menu.picked) + (self.reading.details(step.card) if step.card else [])
                click.echo(f"  {menu.number(at)}. {label}" + (f" ({'; '.join(notes)})" if notes else ""))

    def _obey(self, command: str, card: str) -> None:
        sitting, word = self.sitting, self.word
        if card:
            faces = (self._face(each) for each in cards_called(self.reading, card))
            click.echo("\n".join(faces) or word("no-such-card"))
        elif command in ("look", "table", "back"):
            if command != "back" or not self.chooser.back():
                click.echo("\n".join(self.table))
            self._show_menu()
        elif command == "help":
            click.echo(word("plain-help"))
            for name, meaning in _HELP.items():
                if sitting.alone is not None or name not in ("hint", "undo"):
                    click.echo(f"  {word(f'type-{name}'):<6} {word(meaning)}")
        elif command == "rules":
            click.echo(rule_book_text(self.reading, min(100, shutil.get_terminal_size().columns)))
        elif command == "story":
            viewer = self.talk.looking if sitting.alone is None else sitting.alone
            click.echo("\n".join(map(news_line, sitting.news.items[viewer])))
        elif sitting.alone is None:
            click.echo(word("alone-only"))
        elif command == "hint":
            move = sitting.suggestion(self.seat)
            click.echo(word("hint", move=sitting.label(self.seat, move)) if move else word("no-hint"))
        elif sitting.take_back(self.seat):
            click.echo(word("taken-back"))
            self.talk.skip_news()
            raise Changed
        else:
            click.echo(word("nothing-to-undo"))

    def _face(self, card: str) -> str:
        return "\n  ".join([self.reading.named([card]), *self.reading.details(card)])
