"""Games and helpers that the bots' tests share."""

from functools import cache
from random import Random

import cardrules
from cardrules.bots import make_bot
from cardrules.bots.sampling import memory
from cardrules.engine.position import Position
from cardrules.engine.rules import RULESETS

BUNDLED = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)
HOUSE_RULES = ("stacking", "challenge", "jump-in", "catch", "seven-zero")
VARIANTS = [*((name, ()) for name in BUNDLED), ("uno", HOUSE_RULES)]
# Between them they have every kind of secret and of move.
VARIED = [(name, ()) for name in ("hearts", "cheat", "go-fish", "egyptian-ratscrew", "fireworks", "golf", "euchre")]
VARIED += [("president", ()), ("uno", HOUSE_RULES)]


@cache
def bundled(name, overlays=(), **options):
    return cardrules.load(name, options=options, overlays=overlays)


def searcher(rules, budget, engine="python"):
    """Python is the quicker for so little work, as it has nothing to compile."""
    bot = make_bot(f"search:{budget}", rules)
    bot.engine = engine
    return bot


def seat_at(game, number, seed=0):
    return cardrules.Seat(game, number, Random(seed))


def samples(game, number, count=30):
    seat = seat_at(game, number)
    return [seat.sample() for _ in range(count)]


def variable(game, name, seat=0):
    """The referee's look at a variable."""
    declared = game.rules.model.variables[name]
    return game.wording.data(game.state[game.program.layout.slot(declared, seat)], declared.type)


def play(game, *moves):
    """Each move is made by the first seat that may make it, or is (seat, move)."""
    for move in moves:
        if isinstance(move, str):
            move = next(seat for seat in game.to_move if move in game.moves(seat)), move
        game.play(*move)
    return game


def uno_with(*hand, other=("yellow-1", "yellow-2", "yellow-3"), seed=1, **options):
    """Two-player Uno with a red 5 to play on, and the first seat to move."""
    cards = (("hand", 0, hand), ("hand", 1, other), ("discard", None, ("red-5",)))
    game = bundled("uno", **options).start(2, seed, position=Position(cards))
    game.state[game.program.layout.first["colour-in-force"]] = 1 + game.rules.model.values["colour"].index("red")
    game.refresh()
    return game


def truth_is_possible(game, number):
    """Whether each card can be given a place in its zone that the seat, when last sampled, thought possible."""
    known = memory._recent[id(game.origin), number].known
    sight, holders = known.sight, {}

    def place(zone, at, tried):
        for where in [at] if zone in sight.ordered else range(len(game.state[zone])):
            if known.masks[zone][where] & sight.copies[sight.faces[game.state[zone][at]]] and where not in tried:
                tried.add(where)
                if (zone, where) not in holders or place(zone, holders[zone, where], tried):
                    holders[zone, where] = at
                    return True
        return False

    return all(place(zone, at, set()) for zone in game.program.layout.zones for at in range(len(game.state[zone])))
