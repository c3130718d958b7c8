"""The line-by-line game, for pipes and screen readers. It has no clock: each person is a bot that asks."""

from collections.abc import Sequence

import click

from cardrules_dsl.diagnostics import RuleError

from ..bots import Bot, Seat
from ..bots.simple import USUAL_REACTION
from ..engine.moves import Move
from ..table.prompts import offered
from ..table.untimed import MAX_MOVES, run
from .asking import Asking, Changed
from .describe import describe
from .dialogue import Dialogue
from .sitting import Sitting
from .unprompted import has_unprompted_moves, is_unprompted


class PlainGame:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.reading, self.word = sitting.reading, sitting.reading.word
        self.talk = Dialogue(sitting)
        self._offered_at: int | None = None

    def play(self, resumed: bool) -> None:
        sitting = self.sitting
        click.echo(f"{self.reading.title}. {self.reading.theme.about}".strip())
        if sitting.keeper.is_copy:
            click.echo(self.word("copied"))
        if sitting.people and not sitting.game.over:
            click.echo(self.word("plain-welcome", players=sitting.listed(sitting.people), help=self.word("type-help")))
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
            click.echo(self.word("cut-off", count=MAX_MOVES))
        click.echo("\n".join(describe(self.reading, sitting.view(sitting.alone))))

    def _run(self) -> bool:
        sitting = self.sitting
        seated = [sitting.bots.get(seat) or _Asker(self, None) for seat in range(sitting.game.players)]
        if len(sitting.people) > 1:
            seated = [_Asker(self, sitting.bots.get(seat)) for seat in range(sitting.game.players)]
        try:
            run(sitting.game, seated, MAX_MOVES, self._moved)
        except Changed:
            return False
        return True

    def _moved(self, seat: int, move: Move) -> None:
        self.sitting.record(seat, move)
        self.talk.tell(may_wait=True)
        if self.talk.looking not in self.sitting.game.must_move:
            self.talk.cover()
        if self.sitting.keeper.trouble:
            click.echo(self.word("plain-warning", reason=self.sitting.keeper.trouble))

    def offer_to_everyone(self) -> None:
        """Asks the same of all, so that the question does not show who could move out of turn."""
        game, people = self.sitting.game, self.sitting.people
        if game.question or self._offered_at == game.opening or not has_unprompted_moves(game.rules.model):
            return
        self._offered_at = game.opening
        self.talk.cover()
        seats = {game.names[seat].casefold(): seat for seat in people}
        while name := self.talk.line(f"{self.word('plain-out-of-turn')} > "):
            if (seat := seats.get(name.casefold())) is None:
                click.echo(self.word("bad-name", players=self.sitting.listed(people)))
            else:
                self._ask_and_play(seat, must=False)
                self.talk.cover()

    def _ask_and_play(self, seat: int, must: bool) -> None:
        game = self.sitting.game
        if move := self._ask(seat, offered(game, seat), must, looks=True):
            game.play(seat, move)
            self._moved(seat, move)
            raise Changed

    def choose(self, seat: Seat) -> Move | None:
        game, looking = self.sitting.game, self.talk.looking
        if looking is not None and looking != seat.number and looking in game.must_move and not game.question:
            # When all move at once, whoever has the keyboard finishes before passing it on.
            self._ask_and_play(looking, must=True)
        rules = offered(game, seat.number)
        if self.sitting.alone is not None or seat.must_move:
            return self._ask(seat.number, rules, seat.must_move, looks=True)
        calls = [rule for rule in rules if not is_unprompted(self.reading.model.moves[rule])]
        if not calls:
            return None
        self.talk.cover()
        return self._ask(seat.number, calls, must=False, looks=False)

    def _ask(self, seat: int, rules: Sequence[str], must: bool, looks: bool) -> Move | None:
        if move := self.sitting.next_in_line(seat):
            return move
        if looks:
            self.talk.uncover(seat)
        moves = Asking(self.talk, seat, rules, must, looks).moves()
        self.sitting.in_line[seat] = moves[1:]
        return moves[0] if moves else None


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
