"""Draws whole games from what one seat knows. Nothing here is given the real game."""

from collections.abc import Sequence
from itertools import takewhile

from cardrules_dsl.diagnostics import RuleError

from ...compile.state import QUESTION, State
from ...engine.moves import Move
from ..game import Game
from .made_up import Stage
from .matching import Matching
from .rehearsal import Random, Rehearsal, Step, new_seed
from .whereabouts import Whereabouts

_TRIES = 60
_CARDS_TO_A_MOVE = 5  # dealing this many is about the work of one move
_WORK_TO_REHEARSE = 10


class Sampler:
    """`moves` are the seat's own and `must_move` is whom the game waits for, where these should be matched.

    `work` counts what the samples have cost so far, in moves. `follows_a_secret_choice` says that another
    player chose something unseen since the seat last moved; samples take any such choice to be as likely as another.
    """

    def __init__(
        self,
        known: Whereabouts,
        stage: Stage,
        set_up: Step,
        steps: Sequence[Step],
        now: State,
        moves: list[Move] | None = None,
        must_move: Sequence[int] = (),
    ) -> None:
        self._sight, self._stage, self._now = known.sight, stage, now
        self._moves, self._must_move = moves, sorted(must_move)
        self._matching = Matching(known.masks, sum(known.sight.copies.values()) & ~known.in_view)
        self._rehearsal = Rehearsal(known.sight, stage, set_up, steps, now)
        self._cost = len(known.sight.faces) // _CARDS_TO_A_MOVE + _WORK_TO_REHEARSE * self._rehearsal.moves
        self.work = 0
        lately = takewhile(lambda step: step.seat != known.sight.seat, reversed(steps))
        self.follows_a_secret_choice = any(step.rule and not step.move for step in lately)

    def sample(self, random: Random, tries: int = _TRIES) -> Game:
        """The first game that fits, or else the nearest. Raises RuleError if none could be played at all."""
        sight, faces = self._sight, self._sight.faces
        nearest: tuple[int, Game] | None = None
        for tries_left in reversed(range(tries)):
            self.work += self._cost
            hidden = {slot: [faces[card] for card in cards] for slot, cards in self._matching.deal(random).items()}
            s = sight.fill(self._now, hidden)
            same_question = self._rehearsal.complete(s, hidden, random)
            try:
                game = self._stage.game(s, new_seed(random))
            except RuleError:
                if tries_left or nearest:
                    continue
                raise
            misfit = (not same_question) + self._misfit(game)
            if not misfit:
                return game
            if nearest is None or misfit < nearest[0]:
                nearest = misfit, game
        assert nearest
        return nearest[1]

    def _misfit(self, game: Game) -> int:
        if self._moves is None:
            return 0
        is_secret = self._sight.is_secret(self._now[QUESTION])
        others_differ = not is_secret and sorted(game.must_move) != self._must_move
        return 2 * others_differ + 4 * (game.moves(self._sight.seat) != self._moves)
