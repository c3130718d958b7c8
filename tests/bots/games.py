"""Games and helpers that the bots' tests share."""

from array import array
from collections import defaultdict
from functools import cache
from random import Random

import cardrules
from cardrules.bots import make_bot
from cardrules.bots.learning import Learned
from cardrules.bots.learning.plan import Planner
from cardrules.bots.sampling import memory
from cardrules.bots.sampling.observation import with_cards
from cardrules.engine.log import Shown
from cardrules.engine.position import Position
from cardrules.engine.rules import RULESETS
from cardrules.runtime.candidates import candidates
from cardrules.runtime.features import ROWS, describe_moves, look
from cardrules.runtime.network import UNITS

BUNDLED = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)
HOUSE_RULES = ("stacking", "challenge", "jump-in", "catch", "seven-zero")
VARIANTS = [*((name, ()) for name in BUNDLED), ("uno", HOUSE_RULES)]
# Between them they have every kind of secret and of move.
VARIED = [(name, ()) for name in ("hearts", "cheat", "go-fish", "egyptian-ratscrew", "fireworks", "golf", "euchre")]
VARIED += [("president", ()), ("uno", HOUSE_RULES)]


@cache
def bundled(name, overlays=(), **options):
    return cardrules.load(name, options=options, overlays=overlays)


def searcher(rules, budget, engine="python", learned=None):
    """Python is the quicker for so little work, as it has nothing to compile."""
    bot = make_bot(f"search:{budget}", rules, learned=learned)
    bot.engine = engine
    return bot


@cache
def untrained(program):
    """A bot whose every weight is by lot, so that all it is told bears on its play."""
    random = Random(0)
    rows = [array("h", [random.randint(-150, 150) for _ in range(UNITS)]).tobytes() for _ in range(97)]
    return Learned({name: random.choice(rows) for name in Planner(program, ()).rows}, (), program.players, 1, 0)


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


def hidden_cards_swapped(game, number, random):
    """A copy in which the cards that the seat does not see have changed places, where they look alike from behind."""
    twin, program = game.copy(), game.program
    s, deck = twin.state, program.deck
    shown = {card for entry in game.log() if isinstance(entry, Shown) for card in entry.cards}
    groups = defaultdict(list)
    for zone in program.layout.zones:
        for at, card in enumerate(s[zone]):
            if not game.board().sees_card(number, zone, at) and card not in shown:
                groups[deck.backs[card]].append(card)
    swap = {
        old: new for cards in groups.values() for old, new in zip(cards, random.sample(cards, len(cards)), strict=True)
    }
    for zone in program.layout.zones:
        s[zone] = [swap.get(card, card) for card in s[zone]]
    for first in program.layout.marks.values():
        for old, new in swap.items():
            s[first + new] = game.state[first + old]
    for param, slot in program.layout.parameters.items():
        s[slot] = with_cards(s[slot], param.type, lambda card: swap.get(card, card))
    twin.refresh()
    return twin


@cache
def plan_of(program):
    return Planner(program, ()).plan


def rows_seen(game, number):
    """All that the learned bot's network is given."""
    s, shares = game.copy().state, [1] * len(game.program.folded.moves)
    actions = game.program.call(candidates, s, game.menus[number], number, 0, shares)
    view = look(s, plan_of(game.program), number)
    return view[ROWS], describe_moves(s, view, number, actions)
