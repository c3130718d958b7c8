"""A bot against OpenSpiel's simple Gin Rummy bot. For docs/bots.md.

Each deal is played twice, with the seats exchanged. Our rules referee and score it, with the best melds for both, and
OpenSpiel follows in lock step so that its bot can choose. `lockstep/gin_rummy.py` lists how the two differ: where its
bot wants a move that our rules forbid, the hints move for it, and that is counted.
"""

import statistics
from collections import Counter

import click
import pyspiel  # type: ignore[import-not-found]
from skill import mean

import cardrules
from cardrules.bots import Bot, make_bots
from cardrules.bots.simple import HintedBot
from cardrules.table.table import ask

CARDS = [rank + suit for suit in "SCDH" for rank in "A23456789TJQK"]  # by OpenSpiel's action number
ACTIONS = [*(f"discard {card}" for card in CARDS), "take", "draw", "pass", "knock"]
PEER = pyspiel.load_game("gin_rummy")


def play_deal(game: cardrules.Game, ours: Bot, side: int, counts: Counter[str]) -> int:
    """The points that our bot scored, less its rival's."""
    state, rival = PEER.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(PEER.get_parameters(), 1 - side)
    for card in (*game.cards("hand", 0), *game.cards("hand", 1), *game.cards("discard")):
        state.apply_action(CARDS.index(card))
    while not game.over:
        seat = state.current_player()
        if seat == side:
            move = str(ask(ours, game, seat))
        else:
            move = ACTIONS[rival.step(state)]
            if move == "knock":
                move += f" {CARDS[rival.step(state.child(ACTIONS.index(move)))]}"
            counts["moves"] += 1
            if move not in game.moves(seat):
                counts["forbidden"] += 1
                move = str(ask(HintedBot(), game, seat))
        if not move.startswith("knock"):
            state.apply_action(ACTIONS.index(move))
        if move == "draw":
            state.apply_action(CARDS.index(game.cards("stock")[-1]))
        game.play(seat, move)
    return game.scores[side] - game.scores[1 - side]


@click.command(help=__doc__)
@click.option("--deals", default=500, type=click.IntRange(2), show_default=True, help="Each is played twice.")
@click.option("--bot", "kinds", multiple=True, default=["learned", "hinted"], show_default=True)
def main(deals: int, kinds: tuple[str, ...]) -> None:
    rules = cardrules.load("gin-rummy", options={"target": 0})
    for kind in kinds:
        bot, counts = make_bots(kind, rules, 2)[0], Counter[str]()
        pairs = [[play_deal(rules.new_game(seed=n), bot, side, counts) for side in (0, 1)] for n in range(deals)]
        wins = [statistics.fmean(100 if lead > 0 else 0 if lead else 50 for lead in pair) for pair in pairs]
        print(
            f"{deals} deals, each played twice: {kind} wins {mean(wins)} %,",
            f"and leads by {mean([*map(statistics.fmean, pairs)])} points a deal.",
            f"Our rules forbade {counts['forbidden']} of its rival's {counts['moves']} moves.",
            flush=True,
        )


if __name__ == "__main__":
    main()
