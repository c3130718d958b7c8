"""The bots that do not look ahead. A bot is (kind, its usual reaction in milliseconds, what its kind needs)."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from .candidates import candidates
from .host import actions_in
from .luck import below, luck_of, roll
from .state import BREADTH, CHANCE, FUEL, HAS_STUBS, MOVES, RULES, WEIGHED, WORTH, Action, Record, State

RANDOM: Final = 0  # uniform over the legal moves; letting a chance go by counts as one more
HINTED: Final = 1
ALWAYS: Final = 2  # needs the numbers of the moves that it is set on, as does the next
NEVER: Final = 3
GUEST: Final = 4  # needs a function(s, menu, seat, must, attempt), which does what `choose` does
CARELESS: Final = 5  # makes the kind of move that the hints advise; needs how many times in 100 its choices go by lot

NO_CHANCE: Final = -(1 << 40)  # no hint gives one
_UNHINTED_CHANCE: Final = 50
_SLIP: Final = 1 << 20  # the number of its roll, which no move has


def choose(s: State, menu: Any, seat: int, must: bool, bot: Record, attempt: int) -> Any:
    """The bot's action, or 0 if it lets the chance go by."""
    kind = bot[0]
    s[BREADTH] = len(menu)
    if kind == GUEST:
        return bot[2](s, menu, seat, must, attempt)
    shares: Any = ()
    if s[RULES][HAS_STUBS]:
        shares = [1] * len(s[RULES][MOVES])
        actions = candidates(s, menu, seat, luck_of(s, seat, attempt), shares)
        s[WEIGHED] = len(actions)
        s[BREADTH] = sum([shares[action[0]] for action in actions])
    else:
        actions = actions_in(menu)
    if must and len(actions) == 1:
        return actions[0]
    luck = luck_of(s, seat, attempt)
    if kind == RANDOM:
        return by_lot(actions, shares, not must, luck)
    if kind == CARELESS:
        advised = by_hints(s, actions, shares, seat, must, luck)
        if not advised or below(roll(luck, _SLIP), 100) >= bot[2][0]:
            return advised
        return by_lot([action for action in actions if action[0] == advised[0]], shares, 0, luck)
    if kind != HINTED:
        wanted = [action for action in actions if (action[0] in bot[2]) == (kind == ALWAYS)]
        if wanted:
            return by_hints(s, wanted, shares, seat, must or kind == ALWAYS, luck)
        if kind == NEVER and not must:
            return 0
    return by_hints(s, actions, shares, seat, must, luck)


def by_lot(actions: Sequence[Action], shares: Sequence[int], blanks: int, luck: int) -> Any:
    """`shares` is empty if each action stands only for itself."""
    if not shares:
        at = below(luck, len(actions) + blanks)
        return actions[at] if at < len(actions) else 0
    left = below(luck, sum([shares[action[0]] for action in actions]) + blanks)
    for action in actions:
        left -= shares[action[0]]
        if left < 0:
            return action
    return 0


def by_hints(s: State, actions: Sequence[Action], shares: Sequence[int], seat: int, must: bool, luck: int) -> Any:
    """First come the moves whose chance comes up, then those that have none; of these, whichever is worth most."""
    moves = s[RULES][MOVES]
    best: list[Action] = []
    best_rank, most = (0 if must else 1), NO_CHANCE
    for action in actions:
        move = moves[action[0]]
        s[FUEL] = WORK_PER_MOVE
        chance = move[CHANCE](s, seat, action) if move[CHANCE] else NO_CHANCE
        # One roll for each kind of move, or holding many cards would make a chance a certainty.
        if chance != NO_CHANCE:
            rank = 2 if below(roll(luck, action[0]), 100) < chance else 0
        else:
            rank = 1 if must or below(roll(luck, action[0]), 100) < _UNHINTED_CHANCE else 0
        if rank >= best_rank:
            worth = move[WORTH](s, seat, action) if move[WORTH] else 0
            if rank > best_rank or worth > most or not best:
                best, best_rank, most = [action], rank, worth
            elif worth == most:
                best.append(action)
    return best[0] if len(best) == 1 else by_lot(best, shares, 0, luck)
