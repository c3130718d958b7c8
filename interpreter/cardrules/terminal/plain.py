"""The line-by-line game, for pipes and screen readers. It has no clock: each person is a bot that asks."""

import shutil
import sys
from collections.abc import Sequence

import click

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.names import printable

from ..bots import Bot, Seat
from ..bots.simple import USUAL_REACTION
from ..compile.actions import Move
from ..engine.refusals import IllegalMove
from ..table.untimed import MAX_MOVES, run
from .chooser import Chooser, label, refusal_text
from .describe import describe, news_line, rule_book_text, title
from .leaving import Leave
from .reading import Reading
from .sitting import Sitting
from .unprompted import has_unprompted_moves, is_unprompted

_HELP = """Type the number of a move, or the move itself, and press Enter. You can also type:
  look   the table and your moves again
  back   the step before, in a move with several choices
  rules  the rule book
  hint   a suggested move (alone against bots)
  undo   take back your last move (alone against bots)
  quit   stop for now; the game is saved"""
_RECAP = 12
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too


class _Changed(Exception):
    """The game moved on, or back, while someone was being asked."""


class PlainGame:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.reading = Reading(sitting.game)
        self.typed_live = sys.stdin is not None and sys.stdin.isatty()
        self._told = 0
        self._secrets_told = dict.fromkeys(sitting.people, 0)
        self._looking: int | None = None  # whose hand is on the screen
        self._offered_at: int | None = None

    def play(self, resumed: bool) -> None:
        sitting = self.sitting
        click.echo(printable(f"{title(sitting.game)}. {self.reading.model.about}".strip()))
        if sitting.people:
            people = sitting.game.wording.listed(sitting.game.names[seat] for seat in sitting.people)
            click.echo(f"You are {people}. Type a number or a move; type help for more.")
        if resumed:
            self._recap()
        self._tell()
        try:
            while not self._run():
                self._tell()
        except RuleError:
            self._tell()
            raise
        self._cover()
        if not sitting.game.over:
            click.echo(f"The game was cut off: it had not ended after {MAX_MOVES:,} moves.")
        click.echo("\n".join(describe(self.reading, sitting.game.view(sitting.alone))))

    def _run(self) -> bool:
        sitting = self.sitting
        seated = [sitting.bots.get(seat) or _Asker(self, None) for seat in range(sitting.game.players)]
        if len(sitting.people) > 1:
            seated = [_Asker(self, sitting.bots.get(seat)) for seat in range(sitting.game.players)]
        try:
            run(sitting.game, seated, MAX_MOVES, self._moved)
        except _Changed:
            return False
        return True

    def _moved(self, seat: int, move: Move) -> None:
        self.sitting.record(seat, move)
        if self._looking is not None and self._looking not in self.sitting.game.must_move:
            self._tell()
            self._cover()
        self._tell()
        if self.sitting.keeper.trouble:
            click.echo(f"Warning: {self.sitting.keeper.trouble}")

    def _recap(self) -> None:
        self._told = max(0, len(self.sitting.news.items[self.sitting.alone]) - _RECAP)
        self._secrets_told = {seat: max(0, len(self.sitting.news.items[seat]) - _RECAP) for seat in self._secrets_told}

    def _tell(self) -> None:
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

    def _uncover(self, seat: int) -> None:
        name = self.sitting.game.names[seat]
        if self.sitting.hides_hands and self._looking != seat:
            self._cover()
            if self.typed_live:
                self._line(f"Only {name} should look now. Press Enter. ")
            self._looking = seat
        if self.sitting.alone is None:
            self._tell_secrets(seat)

    def _cover(self) -> None:
        if self._looking is None:
            return
        seat, self._looking = self._looking, None
        if self._tell_secrets(seat) and self.typed_live:
            self._line("Press Enter to hide your cards. ")
        if sys.stdout.isatty():
            click.echo(_CLEAR, nl=False)
            self._told = max(0, self._told - _RECAP // 2)
            self._tell()

    def _line(self, prompt: str) -> str:
        click.echo(prompt, nl=False)
        line = sys.stdin.readline(limits.TEXT_LENGTH) if sys.stdin else ""
        if not line:
            raise Leave
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(limits.TEXT_LENGTH)
        if not self.typed_live:
            click.echo(printable(line.strip()))
        if line.strip().casefold() == "quit" and not self._is_move_word("quit"):
            raise Leave
        return line.strip()

    def _is_move_word(self, word: str) -> bool:
        return any(move.word == word for move in self.reading.model.moves.values())

    def offer_to_everyone(self) -> None:
        """Asks the same of all, so that the question does not show who could move out of turn."""
        game = self.sitting.game
        if game.question or self._offered_at == game.opening or not has_unprompted_moves(game.rules.model):
            return
        self._offered_at = game.opening
        self._cover()
        seats = {game.names[seat].casefold(): seat for seat in self.sitting.people}
        while name := self._line("To move out of turn, type your name. Press Enter to go on. > "):
            if (seat := seats.get(name.casefold())) is None:
                click.echo(f"The people here are {game.wording.listed(game.names[each] for each in seats.values())}.")
            else:
                self._ask_and_play(seat, must=False)
                self._cover()

    def _ask_and_play(self, seat: int, must: bool) -> None:
        game = self.sitting.game
        if move := self.ask(seat, game.moves(seat), must, looks=True):
            game.play(seat, move)
            self._moved(seat, move)
            raise _Changed

    def choose(self, seat: Seat) -> Move | None:
        game, looking = self.sitting.game, self._looking
        if looking is not None and looking != seat.number and looking in game.must_move and not game.question:
            # When all move at once, whoever has the keyboard finishes before passing it on.
            self._ask_and_play(looking, must=True)
        if self.sitting.alone is not None or seat.must_move:
            return self.ask(seat.number, seat.moves, seat.must_move, looks=True)
        calls = [move for move in seat.moves if not is_unprompted(self.reading.model.moves[move.rule])]
        if not calls:
            return None
        self._cover()
        return self.ask(seat.number, calls, must=False, looks=False)

    def ask(self, seat: int, moves: Sequence[Move], must: bool, looks: bool) -> Move | None:
        game = self.sitting.game
        if looks:
            self._uncover(seat)
        view = game.view(seat if looks else None)
        held = [card for hand in self.reading.hands(view) for card in hand["cards"]]
        chooser = Chooser(game, seat, moves, held)
        question = game.question if must else None
        usual = [move for move in moves if (question and move.rule == question.silence) or len(moves) == 1]
        default = usual[0] if must and usual else None
        table = describe(self.reading, view)
        click.echo("\n".join(["", *table] if must else [""]))
        self._show_menu(chooser, must, default)
        while True:
            text = self._line(f"{game.names[seat]}> ")
            if not text and not chooser.picked and (default or not must):
                return default
            if text.casefold() in ("", "look") and not self._is_move_word(text.casefold()):
                click.echo("\n".join(table))
            elif text.casefold() == "back" and chooser.back():
                pass
            elif self._command(seat, text.casefold()):
                continue
            else:
                try:
                    if move := chooser.read(text):
                        return move
                except IllegalMove as refusal:
                    click.echo(f"Refused: {refusal_text(refusal)}")
                    continue
            self._show_menu(chooser, must, default)

    def _show_menu(self, chooser: Chooser, must: bool, default: Move | None) -> None:
        game, seat = self.sitting.game, chooser.seat
        if chooser.picked:
            click.echo(f"{chooser.so_far}: choose one, or type back.")
        elif not must:
            offer = "you may move now" if chooser.moves else "you have no move now"
            click.echo(f"{game.names[seat]}, {offer}. Press Enter to go on without.")
        else:
            prompt = printable(game.question.prompt) if game.question and game.question.prompt else "Your move."
            click.echo(prompt + (f" Enter alone means {label(game, seat, default)}." if default else ""))
        for number, step in enumerate(chooser.options, 1):
            click.echo(f"  {number}. {f'{chooser.so_far} {step.label}'.strip()}")

    def _command(self, seat: int, word: str) -> bool:
        sitting = self.sitting
        if self._is_move_word(word):
            return False
        if word in ("help", "?"):
            click.echo(_HELP)
        elif word == "rules":
            click.echo(rule_book_text(sitting.game, min(100, shutil.get_terminal_size().columns)))
        elif word not in ("hint", "undo"):
            return False
        elif sitting.alone is None:
            click.echo("Hints and taking back are for one person against bots.")
        elif word == "hint":
            move = sitting.suggestion(seat)
            click.echo(f"Try: {label(sitting.game, seat, move)}" if move else "Try letting this chance go by.")
        elif sitting.take_back(seat):
            click.echo("Your last move is taken back.")
            self._told = len(sitting.news.items[seat])
            raise _Changed
        else:
            click.echo("You have no move to take back.")
        return True


class _Asker:
    """A person's seat or, with several people at the table, a bot's that first lets them move out of turn."""

    def __init__(self, plain: PlainGame, bot: Bot | None) -> None:
        self.plain = plain
        self.bot = bot
        self.reaction = getattr(bot, "reaction", USUAL_REACTION)

    def choose(self, seat: Seat) -> str | None:
        if seat.must_move and self.plain.sitting.alone is None:
            self.plain.offer_to_everyone()
        return self.bot.choose(seat) if self.bot else self.plain.choose(seat)
