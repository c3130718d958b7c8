"""What is counted at each move. It runs millions of times, so it does as little as it can."""

from typing import Any, Final

from ...runtime.entries import ASK, FROM_TOP, MADE, MOVE, ROUND_START, SETTLE, TRACE, TRANSFER
from ...runtime.flow import standing
from ...runtime.host import actions_in
from ...runtime.state import OVER, PLAYERS, RULES, Action, Offers, Record, State
from ..tally import CHOICE_SECONDS, FORCED_SECONDS
from .sheet import (
    BOUGHT,
    BREADTHS,
    BUYS_BY_CHOICE,
    CARD,
    CARD_CHOICES,
    CARDS,
    CHOICES,
    DEALT,
    DRAWN,
    FROM_STOCK,
    IS_AFTERMATH,
    KINDS,
    LEADERS,
    MOST_RIVALS,
    MOVES,
    NOW,
    OWNERS,
    PLAYED,
    PURCHASES,
    RIVALS,
    ROUNDS,
    RULE_OF_SITE,
    RUNNERS,
    SALES,
    SECONDS,
    SHARED,
    SILENCES,
    STOCK,
    TURNING,
    TURNS,
    UNTIL_LOOK,
    USES,
    Counts,
    Notes,
    Plan,
)

_MOST_CHOICES: Final = 1 << 30


def count_choice(offers: Offers, counts: Counts, plan: Plan, seat: int, breadth: int, question: int) -> bool:
    """For a move that was picked from these offers. Gives whether it is time to look who leads."""
    now, breadths, must = counts[NOW], counts[BREADTHS], offers[1]
    choices = min(breadth, _MOST_CHOICES) + (seat not in must)
    now[MOVES] += 1
    now[CHOICES] += choices
    breadths[min(choices, len(breadths) - 1)] += 1
    if question and len(must) != 1:  # the answers to one question are one step of the way
        return False
    now[SECONDS] += FORCED_SECONDS if choices == 1 or plan[SILENCES][question] >= 0 else CHOICE_SECONDS
    now[UNTIL_LOOK] -= 1
    return now[UNTIL_LOOK] == 0


def look_at_table(s: State, counts: Counts, notes: Notes) -> None:
    """Once round the table, so that merely having moved sooner does not count as leading."""
    players = s[RULES][PLAYERS]
    counts[NOW][UNTIL_LOOK] = players
    if s[OVER]:
        return
    best, leaders = standing(s, 0), 1
    for seat in range(1, players):
        worth = standing(s, seat)
        if worth > best:
            best, leaders = worth, 1 << seat
        elif worth == best:
            leaders |= 1 << seat
    notes[LEADERS].append(leaders)


def count_rivals(offers: Offers, counts: Counts, seat: int) -> None:
    rivals, actions = counts[RIVALS], actions_in(offers[0][seat])
    together = 0 if seat in offers[1] else 1 << MOST_RIVALS
    for action in actions:
        together |= 1 << min(action[0], MOST_RIVALS - 1)
    for action in actions:
        rivals[action[0]] |= together


def read_log(entry: Record, counts: Counts, plan: Plan, notes: Notes, mover: int, action: Record) -> None:
    """`entry` is the newest of one move, or of the set-up, where `mover` is -1."""
    rules, bought = plan[RULE_OF_SITE], 0
    while entry:
        kind = entry[1]
        if kind == TRACE:
            rule = rules[entry[2]] if entry[2] < len(rules) else -1
            if rule >= 0:
                counts[USES][rule] += 1
                if bought and plan[IS_AFTERMATH][rule]:
                    bought = 0
        elif kind == TRANSFER:
            source = plan[OWNERS][entry[3]]
            if entry[6] & FROM_TOP:
                _count_draw(entry, counts, plan, mover, action)
            if source < 0 <= mover and is_purchase(entry, plan, mover, action):
                bought = with_purchase(bought, entry, source)
                counts[SALES][entry[3]] += bought > 0 and source == SHARED
        elif kind != MOVE:
            _count_other(entry, counts, plan, notes)
        entry = entry[0]
    if bought > 0:
        _count_cards(counts, plan, (bought,), BOUGHT)
        counts[PURCHASES][action[0]] += 1
    if action:
        _count_chosen(counts, plan, action, bought)


def is_purchase(transfer: Record, plan: Plan, mover: int, action: Action) -> bool:
    """Whether it goes from a shared zone to the mover."""
    if plan[OWNERS][transfer[3]] >= 0:
        return False
    if not plan[BUYS_BY_CHOICE]:
        taker: int = plan[OWNERS][transfer[4]]
        return taker == mover
    named = [action[choice[0]] for choice in plan[CARD_CHOICES][action[0]] if not choice[1]]
    return len(transfer[5]) == 1 and transfer[5][0] in named


def with_purchase(bought: int, entry: Record, source: int) -> int:
    """Takes in such a transfer. `bought` is the one card that a move takes knowingly, 0 before there is any, and -1 if
    there are more."""
    if source == STOCK and entry[6] & FROM_TOP:
        return bought
    card: int = entry[5][0]
    return -1 if bought or len(entry[5]) > 1 else card


def _count_draw(entry: Record, counts: Counts, plan: Plan, mover: int, action: Record) -> None:
    source, taker = plan[OWNERS][entry[3]], plan[OWNERS][entry[4]]
    if source == STOCK and taker == SHARED and plan[TURNING] == DEALT:
        taker = mover
    if source != SHARED and taker >= 0:
        _count_cards(counts, plan, entry[5], FROM_STOCK if source == STOCK else DRAWN)
    elif source >= 0 and source == mover and not plan[CARD_CHOICES][action[0]]:
        _count_cards(counts, plan, entry[5], PLAYED)


def _count_other(entry: Record, counts: Counts, plan: Plan, notes: Notes) -> None:
    kind = entry[1]
    if kind == ASK:
        counts[NOW][TURNS] -= 1  # `end_game` adds the openings
    elif kind == SETTLE:
        counts[NOW][TURNS] -= 1
        if plan[SILENCES][entry[3]] >= 0:
            _note_race(notes[RUNNERS], entry[3], entry[4], plan[SILENCES][entry[3]])
    elif kind == ROUND_START:
        counts[NOW][ROUNDS] += 1
    elif kind == MADE:
        _count_chosen(counts, plan, entry[4], 0)


def _note_race(races: list[Any], question: int, answers: Any, silence: int) -> None:
    for race in races:
        if race[0] == question:
            return
    runners = [answer[0] for answer in answers if answer[1][0] != silence]
    if len(runners) > 1:
        races.append((question, runners[0], runners[1]))


def _count_chosen(counts: Counts, plan: Plan, action: Action, bought: int) -> None:
    for choice in plan[CARD_CHOICES][action[0]]:
        value = action[choice[0]]
        if choice[1]:
            if bought not in value:
                _count_cards(counts, plan, value, PLAYED)
        elif value and value != bought:
            counts[CARDS][plan[KINDS][value] * CARD + PLAYED] += 1


def _count_cards(counts: Counts, plan: Plan, cards: Any, column: int) -> None:
    table, kinds = counts[CARDS], plan[KINDS]
    for card in cards:
        if card:
            table[kinds[card] * CARD + column] += 1
