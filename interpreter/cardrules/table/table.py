"""Orders people's key presses and bots' reactions. It reads no clock: every call is told the time, in seconds."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import Literal

from cardrules_dsl.diagnostics import usage_error

from ..bots import Bot, Seat
from ..bots.simple import USUAL_REACTION
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove

RACE_SECONDS = 1.8  # unless the question says
_TIME = attrgetter("at")


@dataclass(frozen=True)
class Pace:
    think: float = 1.2  # how long a bot takes over an ordinary move
    slowness: float = 1.0  # stretches bots' times, races and holds, for a child
    allowance: float = 0.0  # how long a press may take to arrive and still count from when it was made
    is_by_lot: bool = False  # people's times in a race are drawn like the bots'


# With no clock, whoever may move out of turn gets the chance before the player whose turn it is.
UNTIMED = Pace(think=1000.0)


@dataclass(eq=False)
class _Plan:
    """A move that a seat will make at a time. A bot picks its move only when the time comes."""

    seat: int
    at: float
    move: Move | None = None


class Table:
    """Seats without a bot belong to people. `on_move` hears of every move made."""

    def __init__(
        self,
        game: Game,
        bots: Mapping[int, Bot],
        pace: Pace = Pace(),
        now: float = 0.0,
        on_move: Callable[[int, Move], None] | None = None,
    ) -> None:
        self.game = game
        self.bots = dict(bots)
        self.pace = pace
        self.on_move = on_move
        self.restart(now)

    def restart(self, now: float) -> None:
        """Forgets every plan and starts the clocks again: after a pause, or after `game` was replaced."""
        self.opened_at = now
        self._opening = self.game.opening
        self._plans: list[_Plan] = []
        self._declined: dict[int, list[object]] = {}  # the chances that each bot let go by
        self._attempt = 0  # how often all have let this position go by
        self._holds: dict[str, float] = {}  # the move that others wait for, and until when
        self._plan(now)

    def seat_bot(self, seat: int, bot: Bot | None, now: float) -> None:
        """Hands a seat to a bot, or with None back to a person."""
        self.bots.pop(seat, None)
        if bot:
            self.bots[seat] = bot
        self._plans = [plan for plan in self._plans if plan.seat != seat]
        self._declined.pop(seat, None)
        self._plan(now)

    def press(
        self, seat: int, text: str, opening: int, now: float, reaction: float | None = None
    ) -> Literal["taken", "late"]:
        """A person's move, meant for `opening`; `advance` makes it. Raises IllegalMove, but never for being late.

        `reaction` is the time since that opening was shown, as the person's own device measured it.
        """
        game = self.game
        if opening != game.opening:
            move = self._if_legal(seat, text)
            if move is None or not self._is_optional(move):
                return "late"
        else:
            move = game.legal(seat, text)
        at = now
        if reaction is not None and opening == game.opening:
            at = min(now, max(self.opened_at + max(0.0, reaction), now - self.pace.allowance))
        if self.pace.is_by_lot and self.race_ends is not None:
            at = self.opened_at + game.reaction(seat, USUAL_REACTION, 0) * self.pace.slowness
        rivals = [plan for plan in self._plans if plan.seat == seat and plan.move]
        rivals = [plan for plan in rivals if plan.move == move or not self._is_optional(move, plan.move)]
        if not (rivals and self.race_ends is not None):  # in a race the first answer stands
            self._plans = [plan for plan in self._plans if plan not in rivals] + [_Plan(seat, at, move)]
        return "taken"

    def plan(self, seat: int, move: Move, at: float) -> None:
        """A move that the table makes for a person, who has no other."""
        if not self.pressed(seat):
            self._plans.append(_Plan(seat, at, move))

    def pressed(self, seat: int) -> list[Move]:
        """The seat's moves that wait on a hold or on the rest of a race."""
        return [plan.move for plan in self._plans if plan.seat == seat and plan.move]

    @property
    def race_ends(self) -> float | None:
        """When silence becomes an answer; None if no race is open."""
        question = self.game.question
        if question is None or question.silence is None:
            return None
        return self.opened_at + (question.seconds or RACE_SECONDS) * self.pace.slowness

    @property
    def held_until(self) -> float | None:
        return max(self._holds.values(), default=None)

    def deadline(self) -> float | None:
        """When `advance` next has work to do; None if only a person can move the game on."""
        due = self._next()
        return due[0] if due else None

    def advance(self, now: float) -> bool:
        """Makes the next move, if one is due, and says whether it did. Call it again until it does not."""
        while (due := self._next()) and due[0] <= now:
            plan = due[1]
            if plan.move is None:
                self._ask_bot(plan, now)
            else:
                self._play(plan, plan.move, now)
                return True
        return False

    def _if_legal(self, seat: int, text: str) -> Move | None:
        """The move with exactly this text."""
        try:
            move = self.game.legal(seat, text)
        except IllegalMove:
            return None
        return move if move == text else None

    def _is_optional(self, *moves: Move | None) -> bool:
        return any(move and self.game.rules.model.moves[move.rule].optional for move in moves)

    def _next(self) -> tuple[float, _Plan] | None:
        silences = self._silences() if len(self.bots) < self.game.players else []
        plans = self._plans + silences
        if not plans:
            return None
        plan = min(plans, key=(lambda plan: (self._released(plan), plan.at)) if self._holds else _TIME)
        # While someone is silent, a quicker press may still be on its way.
        return self._released(plan) + (self.pace.allowance if silences else 0.0), plan

    def _silences(self) -> list[_Plan]:
        """In a race, what each person who has not answered will be taken to say."""
        game, question, race_ends = self.game, self.game.question, self.race_ends
        if question is None or race_ends is None:
            return []
        decided = {plan.seat for plan in self._plans} | self.bots.keys()
        rule = game.rules.model.moves[question.silence or ""]
        silent = (seat for seat in game.must_move if seat not in decided and rule.name in game.open_moves(seat))
        return [_Plan(seat, race_ends, Move(rule.word, (), rule.name)) for seat in silent]

    def _released(self, plan: _Plan) -> float:
        """A move with a hold of its own waits only for shorter ones."""
        if plan.move is None or not self._holds:
            return plan.at
        moves = self.game.rules.model.moves
        own = moves[plan.move.rule].hold or math.inf
        return max([plan.at, *(until for rule, until in self._holds.items() if moves[rule].hold < own)])

    def _ask_bot(self, plan: _Plan, now: float) -> None:
        plan.move = ask(self.bots[plan.seat], self.game, plan.seat, attempt=self._attempt)
        if plan.move is None:
            self._plans.remove(plan)
            self._declined[plan.seat] = self.game.chances(plan.seat)
            if not self._plans and not self.game.must_move:  # somebody has to go on
                self._declined.clear()
                self._attempt += 1
                self._plan(now)

    def _play(self, plan: _Plan, move: Move, now: float) -> None:
        self._plans = [other for other in self._plans if other is not plan]
        self.game.play(plan.seat, move)
        self._attempt = 0
        if self.game.opening != self._opening:
            self._opening, self.opened_at = self.game.opening, now
            self._plans = [other for other in self._plans if self._is_optional(other.move)]
            self._declined.clear()
        self._plan(now)
        if self.on_move:
            self.on_move(plan.seat, move)

    def _plan(self, now: float) -> None:
        """Keeps each plan that is still legal, and gives a time to every bot that has a new chance to move."""
        game = self.game
        self._plans = [
            p for p in self._plans if p.seat in game.to_move and (not p.move or self._if_legal(p.seat, p.move))
        ]
        holders = self._update_holds(now)
        planned = {plan.seat for plan in self._plans}
        racing = len(game.must_move) > 1 or self.race_ends is not None
        for seat in game.to_move:
            must = seat in game.must_move
            if seat in self.bots and seat not in planned and (must or self._declined.get(seat) != game.chances(seat)):
                usual = getattr(self.bots[seat], "reaction", USUAL_REACTION)
                thinks = must and not racing and seat not in holders
                wait = self.pace.think if thinks else game.reaction(seat, usual, self._attempt)
                self._plans.append(_Plan(seat, now + wait * self.pace.slowness))

    def _update_holds(self, now: float) -> set[int]:
        held, moves = self.game.holds(), self.game.rules.model.moves
        self._holds = {name: self._holds.get(name, now + moves[name].hold * self.pace.slowness) for name, _ in held}
        return {seat for _, seat in held}


def ask(bot: Bot, game: Game, seat: int, random: Random | None = None, attempt: int = 0) -> Move | None:
    """The bot's move, checked. Without `random` it is the same whenever the game stands here."""
    chosen = bot.choose(Seat(game, seat, random, attempt))
    if chosen is None and seat in game.must_move:
        raise usage_error("bad-bot", f"The bot in seat {seat} had to move, but chose nothing.")
    return None if chosen is None else game.legal(seat, chosen)
