"""An experiment: a bot that could buy a card is sometimes made to pick one at random."""

from typing import Any, Final

from ...runtime.candidates import candidates
from ...runtime.entries import TRACE, TRANSFER
from ...runtime.flow import copy_state, make_move
from ...runtime.host import actions_in
from ...runtime.luck import below, luck_of, roll
from ...runtime.state import HAS_STUBS, LOG, MOVES, RULES, Action, State
from .moves import is_chosen, with_purchase
from .sheet import BUYING, BUYS_BY_CHOICE, IS_AFTERMATH, KINDS, OWNERS, PICKS, RULE_OF_SITE, Notes, Plan

_WHEN_BUYING: Final = 6  # times in eight
_OTHERWISE: Final = 1  # so that a card which bots never want is tried too
_MOST_TRIED: Final = 64
_APART: Final = -1000  # from the numbers that bots and races roll


def at_random(s: State, menu: Any, plan: Plan, notes: Notes, seat: int, wanted: Action) -> Action:
    """The move to make. With one card on offer, a coin says whether to take it."""
    buying, luck = plan[BUYING], luck_of(s, seat, _APART)
    if below(roll(luck, 0), 8) >= (_WHEN_BUYING if buying[wanted[0]] else _OTHERWISE):
        return wanted
    shares = [1] * len(s[RULES][MOVES])
    actions = candidates(s, menu, seat, luck, shares) if s[RULES][HAS_STUBS] else actions_in(menu)
    kinds: list[int] = []
    purchases: list[Action] = []
    others: list[Action] = []
    for action in [wanted, *actions[:_MOST_TRIED]]:
        kind = _kind_bought(s, plan, seat, action) if buying[action[0]] else -1
        if kind < 0:
            others.append(action)
        elif kind not in kinds:
            kinds.append(kind)
            purchases.append(action)
    if len(kinds) + min(1, len(others)) < 2:
        return wanted
    at = below(roll(luck, 1), max(2, len(kinds)))
    notes[PICKS].append((seat, kinds, kinds[at] if at < len(kinds) else -1))
    return purchases[at] if at < len(kinds) else others[0]


def _kind_bought(s: State, plan: Plan, seat: int, action: Action) -> int:
    """Found by trying the move, since a rule can hand out a card in any number of ways. -1 if there is none."""
    twin, owners, bought = copy_state(s), plan[OWNERS], 0
    make_move(twin, seat, action)
    entry, rules = twin[LOG], plan[RULE_OF_SITE]
    while entry:
        if entry[1] == TRANSFER and owners[entry[3]] < 0:
            if owners[entry[4]] == seat or (plan[BUYS_BY_CHOICE] and is_chosen(entry, plan, action)):
                bought = with_purchase(bought, entry, owners[entry[3]])
        elif entry[1] == TRACE and entry[2] < len(rules) and rules[entry[2]] >= 0:
            bought = 0 if plan[IS_AFTERMATH][rules[entry[2]]] else bought
        entry = entry[0]
    kind: int = plan[KINDS][bought] if bought > 0 else -1
    return kind
