"""Describes a position and its moves to the learned bot, as rows of its network. It reads only what the seat knows.

A plan (`bots/learning/plan.py`) says where each block of rows starts. A set of cards is a few words of bits. A *pool*
is the set that the seat knows to be in one kind of zone, and a card is described by how many of each pool are related
to it: of its suit, say, or above it in that suit. A fact that is 0, empty or false has no row.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from .faults import LENIENT
from .host import Steady, ones
from .memory import LATEST, SHADOWS, recall
from .sight import seers_of_card
from .state import (
    CLOCKWISE,
    DOUBT,
    FUEL,
    LEADERS,
    PHASE,
    PLAYERS,
    QUESTION,
    READINGS,
    ROUND,
    RULES,
    SEERS,
    TURN,
    WAITING,
    Action,
    Numbers,
    Record,
    State,
)

Plan = Annotated[Any, Steady(4)]
Table = Annotated[Any, Steady(3)]
Rows = list[int]

# The entries of a plan.
FLOW: Final = 0  # the blocks for the seat, turn, direction, phase, question, round and latest moves
ZONES: Final = 1  # by slot, see below; or 0
ZONE_SLOTS: Final = 2
FACTS: Final = 3  # see below
ACTS: Final = 4  # by move, see below
PASSING: Final = 5  # the rows of letting a chance go by
JUDGING: Final = 6  # the critic's rows whose score is what the seat may expect of the position
POOLS: Final = 7  # how many. The first has the cards whose place is unknown. After them, each seat's hidden cards.
EVERY_CARD: Final = 8  # a set
TRAITS: Final = 9  # by card: its places in a block of cards. The first two are enough for one among many.
RELATED: Final = 10  # by card: a set for each relation. The first is its suit, or what is most like one.
HEIGHTS: Final = 11  # by card: its rank, or what is most like one
COPIES: Final = 12  # by id
RANKED: Final = 13  # the block of each number that is compared between the moves.
HAND: Final = 14  # by seat: a slot, or 0
ADVISED: Final = 15  # the row of a move that the hints advise, or 0 if there are none
HOLDINGS: Final = 16  # by seat: (slot, whether a zone) for the numbers that describe it as a chosen player
BACKS: Final = 17  # by card: its back's place in a block of cards, or 0
MEASURES: Final = 18  # the facts that give a number for one card

# The entries of a zone.
OWNER: Final = 0
POOL: Final = 1  # its first. Mine or common, a partner's and a rival's each have two: cards seen, and cards remembered.
COUNTS: Final = 2  # a block by how far away its owner sits, or for a team's zone by whose it is
CARDS: Final = 3  # a block for mine or common, a partner's and a rival's
CARD_BLOCK: Final = 4  # the size of one
IS_TEAMS: Final = 5
MEMBER: Final = 6
PILE: Final = 7  # 0, or for a common zone: the fact for its top card, its subject, the pool for the card under that
SHOWS_BACKS: Final = 8  # 0 for none, 1 for that of the top card, 2 for all
SUMS: Final = 9  # (reading, block) for the cards' numbers that are added up

# The entries of a fact, which is a variable or one of `s[RULES][READINGS]`.
SOURCE: Final = 0  # its slot, or its number
ARGS: Final = 1  # for a reading: the places of its arguments among the `given`
SHAPE: Final = 2
BLOCK: Final = 3
STRIDE: Final = 4  # between the blocks of the seats, if it has one for each
WHOSE: Final = 5  # a variable's owner, or one of the next three
FOCUS: Final = (
    6  # 0, or for a card or a card's value: its number, its pool, its block as a suit, and the sets by value.
)
# For a number of the position: its number from 1. For one of a chosen card: its block beside the cards in focus.
ASKED_IN: Final = 7  # the question that it belongs to
SIGHT: Final = 8  # a bit for each of the move's choices whose cards the seat must see
COMMON: Final = -1
READ_ONCE: Final = -2
READ_FOR_EACH: Final = -3

# The entries of an act.
FIRST_ROWS: Final = 0
CHOICES: Final = 1  # each is a shape, then what `_choose` needs for it
READS: Final = 2  # facts; the block of a number is its place in RANKED
CHANGES_HAND: Final = 3  # whether a reading is given the hand, which the chosen cards then leave or join
COMPARED: Final = 4  # (read, read, block) for the numbers of two chosen cards

# Shapes. LIST is added to the shape of a list's items.
NUMBER: Final = 0
NAMED: Final = 1  # a named value or a flag
PLAYER: Final = 2
CARD: Final = 3
ZONE: Final = 4
OTHER: Final = 5
LIST: Final = 8

# What a reading may be given. The values of the move's choices follow.
SEAT: Final = 0
ANY_SEAT: Final = 1
HELD: Final = 2  # the hand, as the move would leave it
EACH_HELD: Final = 3  # each card of the hand, and the results are added up
CHOSEN: Final = 4

# The entries of a view.
ROWS: Final = 0
SPENT: Final = 1  # the work of each reading
_PLAN: Final = 2
_SETS: Final = 3  # of all the pools, one after the other
_FILLED: Final = 4  # the pools that are not empty
_PLACES: Final = 5  # by card: the zone where it is seen, or minus the one where it is remembered
_FOCUSED: Final = 6  # (number, set)
_GIVEN: Final = 7
_SHADOWS: Final = 8
_HAND: Final = 9
_TO_RANK: Final = 10  # (rows, number in RANKED, value)
_MEASURED: Final = 11  # for each card in focus and in sight: its number, and by reading what that gives for it
_AMOUNTS: Final = 12  # (number, value) of the facts with which a chosen number is compared


def _magnitude(number: int, exact: int) -> int:
    """Past `exact`, four steps to a doubling."""
    return number if number < exact else exact + ((number**4 // exact**4).bit_length() - 1)


WORD: Final = 60  # bits
LEVELS: Final = 72
_LEAST: Final = -95
_MOST: Final = 1535
_LEVEL_OF: Final = tuple(24 - _magnitude(-n, 12) if n < 0 else 24 + _magnitude(n, 24) for n in range(_LEAST, _MOST + 1))
AMOUNTS: Final = 24  # of cards in a zone
_AMOUNT_OF: Final = tuple(min(AMOUNTS - 1, _magnitude(n, 14)) for n in range(80))
FEW: Final = 6  # of related cards, and the sizes of a gap
_FEW_OF: Final = (0, 0, 1, 2, 3, 4, 4, 5)
_GAP_OF: Final = (0, 1, 2, 3, 3, 4, 4, 4, 4, 5)
GAPS: Final = 7  # between two numbers
_NUMBER_BLOCK: Final = LEVELS + LEVELS // 4
LENGTHS: Final = 12  # of a list; places in a zone; members of a family
_SMALL_ZONE: Final = 6
_LARGE_ZONE: Final = 10
_LARGE_HAND: Final = 30
_TO_READ: Final = 8  # the work of the cheapest reading


def _level(number: int) -> int:
    return _LEVEL_OF[min(_MOST, max(_LEAST, number)) - _LEAST]


def _gap(difference: int) -> int:
    return max(0, min(GAPS - 1, GAPS // 2 + difference))


def _amount(count: int) -> int:
    return _AMOUNT_OF[min(count, len(_AMOUNT_OF) - 1)]


def look(s: State, plan: Plan, seat: int) -> Record:
    """The view of the position, whose ROWS describe it."""
    players, memory, words = s[RULES][PLAYERS], recall(s, seat), len(plan[EVERY_CARD])
    flow: Record = plan[FLOW]
    rows = [flow[0] + seat, flow[3] + s[PHASE], flow[4] + s[QUESTION], flow[5] + _amount(s[ROUND])]
    _note(s, rows, plan, seat, flow[1], PLAYER, s[TURN])
    _note(s, rows, plan, seat, flow[2], NAMED, not s[CLOCKWISE])
    for other, move in enumerate(memory[LATEST]):
        _note(s, rows, plan, seat, flow[6] + (other - seat) % players * (len(plan[ACTS]) + 1), NAMED, move)
    hand = s[plan[HAND][seat]][:_LARGE_HAND]
    sets, places = [0] * ((plan[POOLS] + players) * words), [0] * len(plan[TRAITS])
    spent = [0] * len(s[RULES][READINGS])
    view: Record = [rows, spent, plan, sets, [], places, [], [seat, seat, hand, 0], memory[SHADOWS], hand, [], [], []]
    piles = _look_at_zones(s, view, seat)
    for fact in plan[FACTS]:
        _look_at_fact(s, view, seat, fact)
    for pool in range(plan[POOLS]):
        for at in range(pool * words, pool * words + words):
            if sets[at] > 0:
                view[_FILLED].append(pool)
                break
    for pile, card in piles:
        _describe(rows, view, pile[1], card)
        _weigh_taking(s, view, pile[3], card)
    for number, cards, block, card in view[_FOCUSED]:
        _describe_set(rows, view, block, cards)
        if places[card] > 0:
            view[_GIVEN][EACH_HELD], values = card, [0] * len(spent)
            for fact in plan[MEASURES]:
                values[fact[SOURCE]] = _read_once(s, view, fact)
            view[_MEASURED].append((number, values))
    return view


def _whose(s: State, owner: int, seat: int) -> int:
    return 0 if owner < 0 or owner == seat else 1 if s[LEADERS][owner] == s[LEADERS][seat] else 2


def _face(s: State, view: Record, seat: int, slot: int, at: int) -> int:
    """The card if the seat sees it, minus its id if it is remembered, and otherwise 0."""
    if seers_of_card(s, slot, at) >> seat & 1 > 0:
        card: int = s[slot][at]
        return card
    shadow: list[int] = view[_SHADOWS][slot]
    return -shadow[at] if len(shadow) == len(s[slot]) else 0


def _back(s: State, plan: Plan, slot: int, at: int) -> int:
    shown = plan[ZONES][slot][SHOWS_BACKS]
    return plan[BACKS][s[slot][at]] if shown == 2 or (shown == 1 and at == len(s[slot]) - 1) else 0


def _like(plan: Plan, face: int) -> int:
    """A card with that face, or 0."""
    return face if face >= 0 else plan[COPIES][-face][0]


def _put(view: Record, pool: int, card: int) -> None:
    plan: Plan = view[_PLAN]
    sets: Numbers = view[_SETS]
    sets[pool * len(plan[EVERY_CARD]) + card // WORD] |= 1 << card % WORD


def _look_at_zones(s: State, view: Record, seat: int) -> list[Any]:
    """Fills the pools, and gives each pile with its top card."""
    plan: Plan = view[_PLAN]
    places: Numbers = view[_PLACES]
    rows, remembered, piles = view[ROWS], [], []
    for slot in plan[ZONE_SLOTS]:
        size = len(s[slot])
        if size == 0:
            continue
        zone: Record = plan[ZONES][slot]
        owner, whose, is_open = zone[OWNER], _whose(s, zone[OWNER], seat), s[SEERS][slot] >> seat & 1
        away = (owner - seat) % s[RULES][PLAYERS] if owner >= 0 and zone[IS_TEAMS] == 0 else whose
        rows.append(zone[COUNTS] + away * AMOUNTS + _amount(size))
        block, pool = zone[CARDS] + whose * zone[CARD_BLOCK], zone[POOL] + 2 * whose
        is_listed = size <= (_LARGE_HAND if slot == plan[HAND][seat] else _LARGE_ZONE)
        for at in range(size):
            face = s[slot][at] if is_open > 0 else _face(s, view, seat, slot, at)
            if face > 0:
                places[face] = slot
                _put(view, pool, face)
            elif face < 0:
                remembered.append((-face, slot, pool + 1))
            if face != 0 and (is_listed or at == size - 1):
                traits: Record = plan[TRAITS][_like(plan, face)]
                for number in range(len(traits) if size <= _SMALL_ZONE else 2):
                    rows.append(block + traits[number])
            elif face == 0 and zone[SHOWS_BACKS] > 0 and _back(s, plan, slot, at) > 0 and (is_listed or at == size - 1):
                rows.append(block + _back(s, plan, slot, at))
        for reading, first in zone[SUMS] if is_open > 0 and size <= _LARGE_HAND else ():
            s[FUEL], s[DOUBT] = WORK_PER_MOVE, LENIENT
            total = sum([s[RULES][READINGS][reading](s, card) for card in s[slot]])
            s[DOUBT] = 0
            view[SPENT][reading] += size + WORK_PER_MOVE - s[FUEL]
            _note(s, rows, plan, seat, first + whose * _NUMBER_BLOCK, NUMBER, total)
        if zone[PILE]:
            top = _like(plan, _face(s, view, seat, slot, size - 1))
            under = _like(plan, _face(s, view, seat, slot, size - 2)) if size > 1 else 0
            if top > 0:
                _focus_on(view, zone[PILE][0], CARD, top)
                piles.append((zone[PILE], top))
            if under > 0:
                _put(view, zone[PILE][2], under)
    for kind, slot, pool in remembered:  # which copy it is must not matter
        for card in plan[COPIES][kind]:
            if places[card] == 0:
                places[card] = -slot
                _put(view, pool, card)
                if plan[ZONES][slot][OWNER] >= 0:
                    _put(view, plan[POOLS] + plan[ZONES][slot][OWNER], card)
                break
    for card in range(1, len(places)):
        if places[card] == 0:
            _put(view, 0, card)
    return piles


def _look_at_fact(s: State, view: Record, seat: int, fact: Record) -> None:
    plan, players, whose = view[_PLAN], s[RULES][PLAYERS], fact[WHOSE]
    if whose == READ_FOR_EACH:
        for away in range(players):
            view[_GIVEN][ANY_SEAT] = (seat + away) % players
            _note(s, view[ROWS], plan, seat, fact[BLOCK] + away * fact[STRIDE], fact[SHAPE], _read(s, view, fact))
        return
    if whose == READ_ONCE:
        value = _read(s, view, fact)
    elif fact[ASKED_IN] > 0:
        if s[QUESTION] != fact[ASKED_IN] or seat not in s[WAITING]:
            return
        value = s[fact[SOURCE]]
    elif s[SEERS][fact[SOURCE]] >> seat & 1 > 0:
        value = s[fact[SOURCE]]
    else:
        return
    away = (whose - seat) % players if whose >= 0 else 0
    _note(s, view[ROWS], plan, seat, fact[BLOCK] + away * fact[STRIDE], fact[SHAPE], value)
    if fact[FOCUS] and away == 0 and fact[SHAPE] == NUMBER:
        view[_AMOUNTS].append((fact[FOCUS] - 1, value))
    elif fact[FOCUS] and away == 0 and value > 0:
        _focus_on(view, fact[FOCUS], fact[SHAPE], value)


def _focus_on(view: Record, focus: Record, shape: int, value: int) -> None:
    """Cards are then compared with this card or value."""
    related = view[_PLAN][RELATED]
    if shape == NAMED:
        view[_FOCUSED].append((focus[0], focus[3][value], focus[2], 0))
    elif related[value]:
        view[_FOCUSED].append((focus[0], related[value][0], focus[2], value))
        _put(view, focus[1], value)


def _read(s: State, view: Record, fact: Record) -> Any:
    if EACH_HELD not in fact[ARGS]:
        return _read_once(s, view, fact)
    total = 0
    for card in view[_HAND]:
        view[_GIVEN][EACH_HELD] = card
        total += _read_once(s, view, fact)
    return total


def _read_once(s: State, view: Record, fact: Record) -> Any:
    """A term that cannot be worked out here is no fault of the rules."""
    reading, given = s[RULES][READINGS][fact[SOURCE]], view[_GIVEN]
    args: Record = fact[ARGS]
    s[FUEL], s[DOUBT] = WORK_PER_MOVE, LENIENT
    if len(args) == 0:
        value = reading(s)
    elif len(args) == 1:
        value = reading(s, given[args[0]])
    else:
        value = reading(s, given[args[0]], given[args[1]])
    s[DOUBT] = 0
    view[SPENT][fact[SOURCE]] += _TO_READ + WORK_PER_MOVE - s[FUEL]
    return value


def _note(s: State, rows: Rows, plan: Plan, seat: int, block: int, shape: int, value: Any) -> None:
    if shape == NUMBER:
        if value != 0:  # the second row is shared with the numbers near it
            rows.append(block + _level(value))
            rows.append(block + LEVELS + _level(value) // 4)
    elif shape == NAMED:
        if value > 0:
            rows.append(block + value)
    elif shape == PLAYER:
        if value >= 0:
            rows.append(block + (value - seat) % s[RULES][PLAYERS])
    elif shape == CARD:
        for trait in plan[TRAITS][value]:
            rows.append(block + trait)
    elif shape >= LIST and len(value) > 0:
        rows.append(block + min(len(value), LENGTHS - 1))
        for item in value[: 1 if shape == LIST + NUMBER else _SMALL_ZONE]:
            _note(s, rows, plan, seat, block + LENGTHS, shape - LIST, item)


def _holds(cards: Record, card: int) -> bool:
    word: int = cards[card // WORD]
    return word >> card % WORD & 1 > 0


def _count_in_pools(rows: Rows, view: Record, block: int, cards: Record) -> None:
    sets: Numbers = view[_SETS]
    words = len(cards)
    for pool in view[_FILLED]:
        count = ones(sets[pool * words] & cards[0])
        for at in range(1, words):
            count += ones(sets[pool * words + at] & cards[at])
        if count > 0:
            rows.append(block + pool * FEW + _FEW_OF[min(count, len(_FEW_OF) - 1)])


def _describe(rows: Rows, view: Record, subject: Record, card: int) -> None:
    """A subject has blocks for the card itself, its relations to the pools, and what it matches."""
    plan: Plan = view[_PLAN]
    for trait in plan[TRAITS][card]:
        rows.append(subject[0] + trait)
    block = subject[1]
    for related in plan[RELATED][card]:
        _count_in_pools(rows, view, block, related)
        block += plan[POOLS] * FEW
    for focus in view[_FOCUSED]:
        if _holds(focus[1], card):
            rows.append(subject[2] + focus[0])


def _describe_set(rows: Rows, view: Record, block: int, cards: Record) -> None:
    """How many are where, and how high those in the seat's hand are."""
    plan: Plan = view[_PLAN]
    _count_in_pools(rows, view, block, cards)
    for card in view[_HAND]:
        if _holds(cards, card):
            rows.append(block + plan[POOLS] * FEW + plan[HEIGHTS][card])


def _weigh_taking(s: State, view: Record, facts: Record, card: int) -> None:
    """What each reading of the hand would gain by this card."""
    given = view[_GIVEN]
    for fact in facts if view[_PLACES][card] > 0 else ():
        given[HELD] = [*view[_HAND], card]
        after = _read(s, view, fact)
        given[HELD] = view[_HAND]
        _note(s, view[ROWS], view[_PLAN], given[SEAT], fact[BLOCK], NUMBER, after - _read(s, view, fact))


def describe_moves(s: State, view: Record, seat: int, actions: Sequence[Action]) -> list[Any]:
    """The rows of each."""
    plan: Plan = view[_PLAN]
    moves = [_describe_move(s, view, seat, action) for action in actions]
    lowest: Numbers = [1 << 50] * len(plan[RANKED])
    highest: Numbers = [-1 << 50] * len(plan[RANKED])
    entry: Record
    for entry in view[_TO_RANK]:
        lowest[entry[1]], highest[entry[1]] = min(lowest[entry[1]], entry[2]), max(highest[entry[1]], entry[2])
    for entry in view[_TO_RANK]:
        rows, number, value = entry[0], entry[1], entry[2]
        block = plan[RANKED][number]
        rows.append(block + _level(value))
        if lowest[number] < highest[number]:
            rows.append(block + LEVELS + _GAP_OF[min(value - lowest[number], len(_GAP_OF) - 1)])
            rows.append(block + LEVELS + FEW + _GAP_OF[min(highest[number] - value, len(_GAP_OF) - 1)])
    return moves


def _describe_move(s: State, view: Record, seat: int, action: Action) -> Rows:
    plan: Plan = view[_PLAN]
    act: Table = plan[ACTS][action[0]]
    rows = [*act[FIRST_ROWS]]
    given: Any = [seat, -1, view[_HAND], 0, *action[2:]]
    view[_GIVEN] = given
    earlier = unseen = 0
    for at, choice in enumerate(act[CHOICES]):
        earlier = _choose(s, rows, view, choice, action[2 + at], earlier) or earlier
        if choice[0] % LIST == CARD:
            cards = _cards_of(choice, action[2 + at])
            for card in cards:
                if card > 0 and view[_PLACES][card] <= 0:
                    unseen |= 1 << at
            if act[CHANGES_HAND] and unseen >> at == 0:
                kept = [card for card in given[HELD] if card not in cards]
                given[HELD] = [*kept, *[card for card in cards if card > 0 and card not in given[HELD]]]
    values: Numbers = [0] * len(act[READS])
    for at, fact in enumerate(act[READS]):
        if fact[SIGHT] & unseen == 0:
            values[at] = _read(s, view, fact)
            if fact[SHAPE] == NUMBER:
                view[_TO_RANK].append((rows, fact[BLOCK], values[at]))
                for number, others in view[_MEASURED] if fact[FOCUS] else ():
                    rows.append(fact[FOCUS] + number * GAPS + _gap(values[at] - others[fact[SOURCE]]))
            else:
                _note(s, rows, plan, seat, fact[BLOCK], fact[SHAPE], values[at])
    for one, other, block in act[COMPARED]:
        rows.append(block + _gap(values[one] - values[other]))
    return rows


def _cards_of(choice: Record, value: Any) -> Any:
    return value if choice[0] >= LIST else (value,)


def _choose(s: State, rows: Rows, view: Record, choice: Record, value: Any, earlier: int) -> int:
    """Describes one choice. Gives the card that it is about, to which a later choice is compared."""
    shape, block = choice[0], choice[1]
    if shape == CARD:
        return _choose_card(s, rows, view, choice, value, earlier)
    if shape == LIST + CARD:
        rows.append(choice[6] + min(len(value), LENGTHS - 1))
        for card in value[:_SMALL_ZONE]:
            _choose_card(s, rows, view, choice, card, earlier)
    elif shape == NUMBER:
        view[_TO_RANK].append((rows, block, value))
        for number, amount in view[_AMOUNTS]:
            rows.append(choice[2] + number * GAPS + _gap(value - amount))
    elif shape == NAMED and value > 0:
        _choose_value(s, rows, view, choice, value)
    elif shape == PLAYER and value >= 0:
        _choose_player(s, rows, view, choice, value)
    elif shape == ZONE and value > 0:
        size = len(s[value])
        _place(s, rows, view, block, value, size)
        top = _like(view[_PLAN], _face(s, view, view[_GIVEN][SEAT], value, size - 1)) if size > 0 else 0
        _compare(rows, view, choice, top, earlier)
    return 0


def _place(s: State, rows: Rows, view: Record, block: int, slot: int, position: int) -> None:
    zone: Record = view[_PLAN][ZONES][slot]
    if zone:
        rows.append(block + min(position, LENGTHS - 1))
        rows.append(block + LENGTHS + min(zone[MEMBER], LENGTHS - 1))
        rows.append(block + 2 * LENGTHS + zone[POOL] + 2 * _whose(s, zone[OWNER], view[_GIVEN][SEAT]))


def _choose_card(s: State, rows: Rows, view: Record, choice: Record, card: int, earlier: int) -> int:
    """The choice has a block of places, a subject, its rank as a ranked number, and whether it is unseen or placed."""
    plan: Plan = view[_PLAN]
    if card <= 0:
        return 0
    for slot in plan[ZONE_SLOTS] if choice[4] > 0 else ():
        if card in s[slot]:
            at = s[slot].index(card)
            _place(s, rows, view, choice[1], slot, at)
            if _back(s, plan, slot, at) > 0:
                rows.append(choice[2][0] + _back(s, plan, slot, at))
            card = _like(plan, _face(s, view, view[_GIVEN][SEAT], slot, at))
            break
    slot = view[_PLACES][card]
    if choice[5] > 0 and slot > 0 and slot != plan[HAND][view[_GIVEN][SEAT]]:
        _place(s, rows, view, choice[1], slot, len(s[slot]) - 1 - s[slot].index(card))
    if card > 0:
        view[_TO_RANK].append((rows, choice[3], plan[HEIGHTS][card]))
    _compare(rows, view, choice, card, earlier)
    return card


def _compare(rows: Rows, view: Record, choice: Record, card: int, earlier: int) -> None:
    if card > 0:
        _describe(rows, view, choice[2], card)
        for at, related in enumerate(view[_PLAN][RELATED][card] if earlier > 0 else ()):
            if _holds(related, earlier):
                rows.append(choice[2][3] + at)


def _choose_value(s: State, rows: Rows, view: Record, choice: Record, value: int) -> None:
    """The choice has its block, the sets by value with theirs, and (slot, owner, is a list, block) for variables."""
    plan: Plan = view[_PLAN]
    seat, chosen = view[_GIVEN][SEAT], view[_GIVEN][ANY_SEAT]
    rows.append(choice[1] + value)
    if choice[2]:
        cards: Record = choice[2][value]
        _describe_set(rows, view, choice[3], cards)
        for at in range(len(cards) if chosen >= 0 else 0):
            if view[_SETS][(plan[POOLS] + chosen) * len(cards) + at] & cards[at] > 0:
                rows.append(choice[1])
    for slot, owner, is_list, block in choice[4]:
        if s[SEERS][slot] >> seat & 1 > 0 and (value in s[slot] if is_list else value == s[slot]):
            rows.append(block + (3 if owner == chosen and owner >= 0 else _whose(s, owner, seat)))


def _choose_player(s: State, rows: Rows, view: Record, choice: Record, player: int) -> None:
    """The choice has its block, and the first ranked number for what the player has."""
    plan, seat = view[_PLAN], view[_GIVEN][SEAT]
    view[_GIVEN][ANY_SEAT] = player
    rows.append(choice[1] + _whose(s, player, seat))
    rows.append(choice[1] + 3 + (player - seat) % s[RULES][PLAYERS])
    for at, (slot, is_zone) in enumerate(plan[HOLDINGS][player]):
        if is_zone or s[SEERS][slot] >> seat & 1 > 0:
            view[_TO_RANK].append((rows, choice[2] + at, len(s[slot]) if is_zone else s[slot]))
