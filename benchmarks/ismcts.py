"""`search` against OpenSpiel's ISMCTSBot at Hearts, with two seats each and equal CPU time.

Both engines play each deal in lock step, and play it twice, with the seats exchanged. Each bot plays for its own
seat's points. Before every deal ISMCTSBot's simulations are set so that it takes as long over a choice as `search`.
The hints pass the cards for all four seats, since ISMCTSBot crashes when it is asked to pass after another seat.
The time that `search` spends on learning the game beforehand is not counted. It prints the result as it goes.
"""

import statistics
import time
from typing import Any

import click
import pyspiel  # type: ignore[import-not-found]
from agreement import ALL_POINTS, CARDS, NEVER_REACHED, PASSES, SEATS, agree, same_deal
from skill import Timed, mean

import cardrules
from cardrules.bots import make_bots
from cardrules.bots.simple import HintedBot
from cardrules.table.table import ask


class Rival:
    def __init__(self, exploration: float) -> None:
        self.exploration, self.simulations, self.simulated = exploration, 1000, 0
        self.seconds: list[float] = []

    def keep_up_with(self, seconds: float) -> None:
        self.simulations = round(seconds * self.simulated / sum(self.seconds))

    def choose(self, state: Any) -> str:
        if len(state.legal_actions()) == 1:
            return str(CARDS[state.legal_actions()[0]])
        seed, by_visits = len(self.seconds), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        rollouts, start = pyspiel.RandomRolloutEvaluator(1, seed), time.process_time()
        bot = pyspiel.ISMCTSBot(seed, rollouts, self.exploration, self.simulations, -1, by_visits)
        action = bot.step(state)
        self.seconds.append(time.process_time() - start)
        self.simulated += self.simulations
        return str(CARDS[action])


def play_deal(game: cardrules.Game, direction: str, ours: Timed, rival: Rival, side: int) -> float:
    """How many points more each of the rival's seats took than each of ours."""
    state, before = same_deal(game, direction), game.scores
    while not state.is_terminal():
        seat = state.current_player()
        move: str | None
        if game.phase == "passing":
            move = ask(HintedBot(), game, seat)
        else:
            move = ask(ours, game, seat) if seat % 2 == side else f"play {rival.choose(state)}"
        game.play(seat, str(move))
        state.apply_action(CARDS.index(str(move).split()[1]))
    points = [after - earlier for after, earlier in zip(game.scores, before, strict=True)]
    agree("Points", points, [ALL_POINTS - int(reward) for reward in state.returns()], state)
    rival.keep_up_with(statistics.fmean(ours.seconds))
    return sum(-points[seat] if seat % 2 == side else points[seat] for seat in SEATS) / 2


@click.command(help=__doc__)
@click.option("--deals", default=400, type=click.IntRange(2), show_default=True, help="Each is played twice.")
@click.option("--first-seed", default=1, show_default=True)
@click.option("--bot", "kind", default="search", show_default=True)
@click.option("--exploration", default=10.0, show_default=True, help="ISMCTSBot's uct_c; its rewards run to 26.")
def main(deals: int, first_seed: int, kind: str, exploration: float) -> None:
    hearts = cardrules.load("hearts", options={"target": NEVER_REACHED})
    bot = make_bots(kind, hearts, len(SEATS))[0]
    cardrules.run(hearts.new_game(seed=0), bot, max_moves=3)  # learns and compiles
    ours, rival, gains = Timed(bot), Rival(exploration), list[float]()
    while len(gains) < deals:
        games = [hearts.new_game(seed=first_seed + len(gains)) for _ in range(2)]
        for direction in PASSES[: deals - len(gains)]:
            gains.append(statistics.fmean(play_deal(game, direction, ours, rival, n) for n, game in enumerate(games)))
        times = " and ".join(f"{statistics.fmean(each.seconds):.3f}" for each in (ours, rival))
        print(
            f"{len(gains)} deals, each played twice: a seat of {kind} takes {mean(gains)} points a deal fewer.",
            f"CPU seconds a choice: {times}; ISMCTSBot is at {rival.simulations} simulations.",
            flush=True,
        )


if __name__ == "__main__":
    main()
