"""The line-by-line game, for pipes and screen readers. It has no clock: each person is a bot that asks."""

import shutil
from collections.abc import Sequence

import click

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.names import printable

from ..bots import Bot, Seat
from ..bots.simple import USUAL_REACTION
from ..compile.actions import Move
from ..engine.refusals import IllegalMove
from ..table.untimed import MAX_MOVES, run
from .chooser import Chooser, label, refusal_text
from .describe import describe, rule_book_text, title
from .dialogue import Dialogue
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


class _Changed(Exception):
    """The game moved on, or back, while someone was being asked."""


class PlainGame:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.reading = Reading(sitting.game)
        self.talk = Dialogue(sitting)
        self._offered_at: int | None = None

    def play(self, resumed: bool) -> None:
        sitting = self.sitting
        click.echo(printable(f"{title(sitting.game)}. {self.reading.model.about}".strip()))
        if sitting.people and not sitting.game.over:
            people = sitting.game.wording.listed(sitting.game.names[seat] for seat in sitting.people)
            click.echo(f"You are {people}. Type a number or a move; type help for more.")
        if resumed:
            self.talk.recap()
        self.talk.tell()
        try:
            while not self._run():
                self.talk.tell()
        except RuleError:
            self.talk.tell()
            raise
        self.talk.cover()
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
        if self.talk.looking is not None and self.talk.looking not in self.sitting.game.must_move:
            self.talk.tell()
            self.talk.cover()
        self.talk.tell()
        if self.sitting.keeper.trouble:
            click.echo(f"Warning: {self.sitting.keeper.trouble}")

    def offer_to_everyone(self) -> None:
        """Asks the same of all, so that the question does not show who could move out of turn."""
        game = self.sitting.game
        if game.question or self._offered_at == game.opening or not has_unprompted_moves(game.rules.model):
            return
        self._offered_at = game.opening
        self.talk.cover()
        seats = {game.names[seat].casefold(): seat for seat in self.sitting.people}
        while name := self.talk.line("To move out of turn, type your name. Press Enter to go on. > "):
            if (seat := seats.get(name.casefold())) is None:
                click.echo(f"The people here are {game.wording.listed(game.names[each] for each in seats.values())}.")
            else:
                self._ask_and_play(seat, must=False)
                self.talk.cover()

    def _ask_and_play(self, seat: int, must: bool) -> None:
        game = self.sitting.game
        if move := self.ask(seat, game.moves(seat), must, looks=True):
            game.play(seat, move)
            self._moved(seat, move)
            raise _Changed

    def choose(self, seat: Seat) -> Move | None:
        game, looking = self.sitting.game, self.talk.looking
        if looking is not None and looking != seat.number and looking in game.must_move and not game.question:
            # When all move at once, whoever has the keyboard finishes before passing it on.
            self._ask_and_play(looking, must=True)
        if self.sitting.alone is not None or seat.must_move:
            return self.ask(seat.number, seat.moves, seat.must_move, looks=True)
        calls = [move for move in seat.moves if not is_unprompted(self.reading.model.moves[move.rule])]
        if not calls:
            return None
        self.talk.cover()
        return self.ask(seat.number, calls, must=False, looks=False)

    def ask(self, seat: int, moves: Sequence[Move], must: bool, looks: bool) -> Move | None:
        game = self.sitting.game
        if looks:
            self.talk.uncover(seat)
        view = game.view(seat if looks else None)
        held = [card for hand in self.reading.hands(view) for card in hand["cards"]]
        chooser = Chooser(game, seat, moves, held)
        question = game.question if must else None
        usual = [move for move in moves if (question and move.rule == question.silence) or len(moves) == 1]
        default = usual[0] if must and usual else None
        table = describe(self.reading, view)
        self.talk.describe(table, only_changes=not must or bool(question and question.silence))
        self._show_menu(chooser, must, default)
        while True:
            text = self.talk.line(f"{game.names[seat]}> ")
            if not text and not chooser.picked and (default or not must):
                return default
            if text.casefold() in ("", "look") and not self.talk.is_move_word(text.casefold()):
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
        if self.talk.is_move_word(word):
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
            self.talk.skip_news()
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
