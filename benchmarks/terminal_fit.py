"""Plays whole games at the live terminal table, 80 by 24, and checks every screen on which a person must act.

python benchmarks/terminal_fit.py [GAME ...]
"""

import os
import sys
import tempfile
from pathlib import Path

import cardrules
from cardrules.engine.rules import RULESETS

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from terminal.desk import Desk, play_on

MOST_MOVES = 1_500  # a person who picks at random can keep some games going for ever
MOST_REACHED = 60  # legal moves that are looked for in the menus of one position


def main(games: list[str]) -> int:
    failures = 0
    for game in games or sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem):
        rules = cardrules.load(game)
        for players in sorted({rules.min_players, rules.max_players}):
            desk = Desk(rules.new_game(players, seed=1), 1, ["hinted"], (80, 24))
            try:
                play_on(desk, MOST_MOVES, reached=MOST_REACHED)
                assert cardrules.load_game(desk.client.keeper.path).history == desk.game.history, "The save differs."
                verdict = "fits to the end" if desk.game.over else "fits so far"
            except AssertionError as error:
                failures, verdict = failures + 1, f"FAILS\n{str(error) or desk.text}"
            print(f"{game}, {players} players, {len(desk.moves)} moves: {verdict}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["CARDRULES_HOME"]:
        sys.exit(main(sys.argv[1:]))
