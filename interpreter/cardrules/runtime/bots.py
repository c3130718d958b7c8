"""The bots that do not look ahead. A bot is (kind, its usual reaction in milliseconds, what its kind needs).

One that has learnt goes on with its brain, the sharpness of its odds, and 0 or a list that gets its decisions.
"""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from .candidates import candidates
from .features import ADVISED
from .host import actions_in
from .luck import below, luck_of, roll
from .memory import keep_in_mind
from .policy import PLAN, SCORES, decision, drawn, odds_of, some_of
from .state import BREADTH, CHANCE, FUEL, HAS_STUBS, LOG, MOVES, RULES, WEIGHED, WORTH, Action, Record, State

RANDOM: Final = 0  # uniform over the legal moves; letting a chance go by counts as one more
HINTED: Final = 1
ALWAYS: Final = 2  # needs the numbers of the moves that it is set on, as does the next
NEVER: Final = 3
GUEST: Final = 4  # needs a function(s, menu, seat, must, attempt), which does what `choose` does
CARELESS: Final = 5  # makes the kind of move that the hints advise; needs how many times in 100 its choices go by lot
LEARNED: Final = 6  # needs how many times in 100 it moves by lot
BRAIN: Final = 3
SHARPNESS: Final = 4
TRAIL: Final = 5

NO_CHANCE: Final = -(1 << 40)  # no hint gives one
_UNHINTED_CHANCE: Final = 50
_SLIP: Final = 1 << 20  # the number of its roll, which no move has
_MOST_WEIGHED: Final = 300
_MOST_IN_HASTE: Final = 60  # in practice and in play-outs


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
    if kind == LEARNED and below(roll(luck, _SLIP), 100) < bot[2][0]:
        return by_lot(actions, shares, not must, luck)
    if kind in (ALWAYS, NEVER):
        wanted = [action for action in actions if (action[0] in bot[2]) == (kind == ALWAYS)]
        if wanted:
            actions, must = wanted, must or kind == ALWAYS
        elif kind == NEVER and not must:
            return 0
    if len(bot) > BRAIN:
        return _by_brain(s, actions, seat, must, bot, luck)
    return by_hints(s, actions, shares, seat, must, luck)


def forget_log(s: State, bots: Record) -> None:
    """Empties it, once the bots that have a memory have read it."""
    for seat, bot in enumerate(bots):
        if len(bot) > BRAIN:
            keep_in_mind(s, seat)
    s[LOG] = 0


def weighed(s: State, actions: Sequence[Action], seat: int, must: bool, brain: Record, hasty: Any, luck: int) -> Record:
    """The actions, or some by lot of very many, and the decision among them."""
    most = _MOST_IN_HASTE if hasty else _MOST_WEIGHED
    best = _advised(s, actions, seat, must, luck) if brain[PLAN][ADVISED] else []
    if len(actions) > most:
        best = [*some_of(best, most // 2, roll(luck, -3))]
        rest = [action for action in some_of(actions, most, roll(luck, -4)) if _place_of(action, best) == len(best)]
        actions = [*best, *rest]
    advised = [_place_of(action, actions) for action in best]
    if brain[PLAN][ADVISED] and not best:
        advised.append(len(actions))
    return actions, decision(s, brain, seat, actions, must, advised)


def _place_of(action: Action, actions: Sequence[Action]) -> int:
    for at, other in enumerate(actions):
        if other is action:
            return at
    return len(actions)


def _by_brain(s: State, actions: Sequence[Action], seat: int, must: bool, bot: Record, luck: int) -> Any:
    options, made = weighed(s, actions, seat, must, bot[BRAIN], bot[TRAIL], luck)
    at = drawn(odds_of(made[SCORES], bot[SHARPNESS]), luck)
    if bot[TRAIL]:
        bot[TRAIL].append((made, seat, at))
    return options[at] if at < len(options) else 0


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
    best = _advised(s, actions, seat, must, luck)
    return best[0] if len(best) == 1 else by_lot(best, shares, 0, luck)


def _advised(s: State, actions: Sequence[Action], seat: int, must: bool, luck: int) -> list[Action]:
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
    return best
