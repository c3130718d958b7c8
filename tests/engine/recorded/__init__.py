"""What the first release did in seeded games.

`cases.json.xz` holds the rules of each case as the first line of a saved game, so no later edit changes them.
`digests.txt` has a line for each game: the case, players, seed, moves made, and a digest of each part of its trace.
"""

import hashlib
import json
import lzma
import tempfile
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import cardrules

CASES = Path(__file__).with_name("cases.json.xz")
DIGESTS = Path(__file__).with_name("digests.txt")
PARTS = ("moves", "views", "events")


class Recording(NamedTuple):
    case: str
    players: int
    seed: int
    moves: int
    digests: dict


class Dice:
    """The picks of a recorded game depend neither on the bots nor on Python's generator."""

    def __init__(self, seed):
        self.state = seed

    def pick(self, items):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return items[(self.state >> 33) % len(items)]


@cache
def cases():
    return json.loads(lzma.decompress(CASES.read_bytes()))


def recordings():
    rows = map(str.split, DIGESTS.read_text(encoding="utf-8").splitlines())
    return [Recording(row[0], *map(int, row[1:4]), dict(zip(PARTS, row[4:], strict=True))) for row in rows]


def thawed(case):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.cardsave")
        path.write_text(json.dumps(case["save"]) + "\n", encoding="utf-8")
        return cardrules.load_game(path).rules


def _fault(error):
    found = error.diagnostics[0]
    return {"fault": found.code, "file": Path(found.path).name, "line": found.line}


def _or_fault(function, *args):
    try:
        return function(*args)
    except cardrules.RuleError as error:
        return _fault(error)


def _released(moves):
    """A twin in another zone is now a move of its own, written with an @."""
    return [move for move in moves if "@" not in move]


def _view(game, seat):
    view = game.view(seat)
    return view | {"moves": _released(view["moves"])}


def _comparable(events, top_zones):
    """A `show` now says whose cards they are, and cards that are buried as they arrive are no longer named."""
    for event, following in pairwise([*events, {"type": None}]):
        unlike = {"from", "text"} if event["type"] == "show" else set()
        if event["type"] == following["type"] == "cards" and event["to"] == following["to"]:
            unlike = {"cards", "text", "minor"} if event["to"]["name"] in top_zones else unlike
        yield {key: value for key, value in event.items() if key not in unlike}


def _position(game, read, top_zones):
    moves = [_released(game.moves(seat)) for seat in range(game.players)]
    hints = [[_or_fault(game.advice, seat, move) for move in legal] for seat, legal in enumerate(moves)]
    news = {seat: game.events(seat, start) for seat, start in read.items()}
    read.update({seat: read[seat] + len(events) for seat, events in news.items()})
    return {
        "moves": {"to_move": [*game.to_move], "must_move": [*game.must_move], "legal": moves, "hints": hints},
        "views": {str(seat): _or_fault(_view, game, seat) for seat in read},
        "events": {str(seat): [*_comparable(events, top_zones)] for seat, events in news.items()},
    }


def _next_move(game, dice):
    """Half the time any kind of move is as likely. Otherwise it is one that is worth most, so that rounds end."""
    seat = dice.pick(game.to_move)
    moves = _released(game.moves(seat))
    if dice.pick([True, False]):
        name = dice.pick(sorted({move.name for move in moves}))
        return seat, dice.pick([move for move in moves if move.name == name])
    worths = [_or_fault(game.advice, seat, move) for move in moves]
    worths = [0 if isinstance(advice, dict) else advice[0] for advice in worths]
    most = max(worths)
    return seat, dice.pick([move for move, worth in zip(moves, worths, strict=True) if worth == most])


def trace(case, rules, players, seed, moves):
    """An entry for the start and one for each move. A fault ends it."""
    try:
        game = rules.new_game(players, seed)
    except cardrules.RuleError as error:
        return [{"moves": {"failed": _fault(error)}, "views": {}, "events": {}}]
    dice, read = Dice(seed), dict.fromkeys([*range(players), None], 0)
    steps = [_position(game, read, case["top"])]
    while len(steps) <= moves and not game.over and not steps[-1]["moves"].get("failed"):
        made = _next_move(game, dice)
        failed = _or_fault(game.play, *made)
        steps.append(_position(game, read, case["top"]))
        steps[-1]["moves"] = {"made": made, "failed": failed, **steps[-1]["moves"]}
    return steps


def digests(steps):
    texts = {part: json.dumps([step[part] for step in steps], sort_keys=True) for part in PARTS}
    return {part: hashlib.sha256(text.encode()).hexdigest()[:10] for part, text in texts.items()}
