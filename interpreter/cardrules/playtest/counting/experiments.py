"""Games that measure the cards. Winners hold more of everything, so only what we decide by lot is trusted.

- A move is first tried, to see who would get which places of a shuffled pile. Then we put cards there by lot.
- A bot that could buy or draft a card is sometimes made to pick one by lot.
- A game is played twice from one position, the second time with a card swapped for one of a rival's.

A seat's *luck* in a card is what the lots gave it less what it could expect. That averages 0 whatever the rules and
the bots do, so it can go with winning only if the card causes it.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from ...runtime.bots import forget_log
from ...runtime.candidates import candidates
from ...runtime.entries import FLIP, SHOW, SHUFFLE, TRACE, TRANSFER, since
from ...runtime.flow import copy_state, decimal, make_move, new_state, start_game
from ...runtime.host import Steady, actions_in, heap_keep, heap_mark, heap_release
from ...runtime.luck import below, luck_of, roll
from ...runtime.memory import copy_with_memory
from ...runtime.races import next_move
from ...runtime.state import (
    FIND_OFFERS,
    FUEL,
    HAS_STUBS,
    IDS,
    LOG,
    MEMORY,
    MOVES,
    OVER,
    PLAYERS,
    QUESTION,
    RIGGED,
    RULES,
    WINNERS,
    ZONES,
    Action,
    Numbers,
    Offers,
    Record,
    State,
)
from ..tally import UNIT
from .moves import is_purchase, with_purchase
from .sheet import (
    BUYING,
    CARD_CHOICES,
    CUT_OFF,
    DEALT,
    DRAFTED,
    EFFECT,
    EFFECTS,
    EXPECTED,
    FINISHED,
    FIRST_GAME,
    FOR_SALE,
    GAINED,
    GOT,
    HANDS,
    IS_AFTERMATH,
    KEPT,
    KINDS,
    LIFT,
    LIFT_SQUARES,
    MARKETS,
    MAX_MOVES,
    OWN_PILE,
    OWNERS,
    PICKED,
    PLACES,
    PLAYABLE,
    RULE_OF_SITE,
    SIDES,
    SPENT,
    SWAPPED,
    SWAPS,
    TAKEN,
    TRIES,
    TURNING,
    UNSEEN,
    WAYS,
    Plan,
)

_FINE: Final = 20  # bits after the point, in a chance
_ONE: Final = 1 << _FINE
_APART: Final = -1000  # from the numbers that bots and races roll
_WHEN_NOT_BUYING: Final = 4  # one offer in so many is forced on a bot that wants none, so that every card is tried
_MOST_TRIED: Final = 64
_POOLS_IN_A_MOVE: Final = 1 << 24

# What a game remembers. A pool is the cards of one shuffle that nobody has seen since, in any order alike.
Ledger = Annotated[Sequence[Numbers], Steady(2)]
_POOL: Final = 0  # by card: its pool or 0. A move numbers those of its shuffles evenly, and those that it parts oddly
_LUCK: Final = 1  # by way, seat and card, as is the next
_CAME: Final = 2  # how often it really came


def play_experiments(
    rules: Sequence[Any], table: list[int], outcomes: list[int], plan: Plan, seatings: Sequence[Any], seeds: Record
) -> int:
    """Those of the batch that are left. After a fault, count it among the `outcomes` and call this again."""
    while sum(outcomes) < len(seeds):
        mark, number = heap_mark(), plan[FIRST_GAME] + sum(outcomes)
        s, bots = new_state(rules, decimal(seeds[sum(outcomes)])), seatings[number % len(seatings)]
        if plan[SWAPS]:
            outcome = _with_a_swap(s, table, plan, bots, plan[SWAPS][number % len(plan[SWAPS])], mark)
        else:
            outcome = _with_lots(s, table, plan, bots, mark)
        outcomes[outcome] += 1
        heap_release(mark)
    return 0


def _with_lots(s: State, table: Numbers, plan: Plan, bots: Record, mark: int) -> int:
    size = WAYS * len(bots) * len(plan[KINDS])
    ledger: Ledger = ([0] * len(plan[KINDS]), [0] * size, [0] * size)
    s, offers = _move_by_lot(s, table, plan, ledger, -1, (), 1)
    attempt = 0
    for step in range(plan[MAX_MOVES]):
        if s[OVER]:
            break
        forget_log(s, bots)
        s, offers, ledger = heap_keep(mark, (s, offers, ledger))
        seat, action = next_move(s, offers, bots, attempt)
        attempt = attempt + 1 if seat < 0 else 0
        if seat >= 0:
            action = _pick_by_lot(s, offers[0][seat], table, plan, ledger, seat, action)
            s, offers = _move_by_lot(s, table, plan, ledger, seat, action, step + 2)
    _count_luck(ledger, table, plan, [_gain(s, plan, seat) for seat in range(len(bots))])
    return FINISHED if s[OVER] else CUT_OFF


def _gain(s: State, plan: Plan, seat: int) -> int:
    """Its side's share of the win, less what is usual. A game that was cut off is nobody's gain."""
    if not s[OVER]:
        return 0
    ours = [winner for winner in s[WINNERS] if (winner - seat) % plan[SIDES] == 0]
    gain: int = len(ours) * UNIT // max(1, len(s[WINNERS])) - plan[EXPECTED]
    return gain


def _count_luck(ledger: Ledger, table: Numbers, plan: Plan, gains: Sequence[int]) -> None:
    kinds, at = plan[KINDS], 0
    for way in range(WAYS):
        lifts: Numbers = [0] * (len(table) // EFFECTS)
        for gain in gains:
            for kind in kinds:
                luck = ledger[_LUCK][at]
                if luck:
                    lifts[kind] += gain * luck
                    table[kind * EFFECTS + way * EFFECT + KEPT] += luck * ledger[_CAME][at] * UNIT >> _FINE
                at += 1
        for kind, lift in enumerate(lifts):
            _add_lift(table, kind * EFFECTS + way * EFFECT, (lift + _ONE // 2) >> _FINE)


def _add_lift(table: Numbers, at: int, lift: int) -> None:
    table[at + LIFT] += lift
    table[at + LIFT_SQUARES] += lift * lift


def _note_lot(
    table: Numbers, plan: Plan, ledger: Ledger, taker: int, among: Sequence[int], got: Sequence[int], chance: int
) -> None:
    """`taker` stands for a way and a seat. Each card had this chance of being among those that it got."""
    first, way = taker * len(plan[KINDS]), taker * len(plan[KINDS]) * WAYS // len(ledger[_LUCK])
    for card in among:
        ledger[_LUCK][first + card] -= chance
    for card in got:
        ledger[_LUCK][first + card] += _ONE
        table[plan[KINDS][card] * EFFECTS + way * EFFECT + TRIES] += 1
        table[plan[KINDS][card] * EFFECTS + way * EFFECT + GOT] += (_ONE - chance) * UNIT >> _FINE


def _move_by_lot(s: State, table: Numbers, plan: Plan, ledger: Ledger, seat: int, action: Record, step: int) -> Any:
    """Makes a move, or the set-up if `seat` is -1, and gives the state and the offers. It is tried once more for each
    pool that it draws from, so who draws is settled before what they draw."""
    fresh, luck = step * _POOLS_IN_A_MOVE, roll(luck_of(s, 0, _APART), step)
    rigged: list[Any] = []
    lots: list[Any] = []
    while True:
        tried, pools = copy_state(s), ledger[_POOL].copy()
        tried[RIGGED] = rigged
        offers = make_move(tried, seat, action) if seat >= 0 else start_game(tried)
        draws, shuffles = _follow(tried[LOG], plan, pools, seat, s[RULES][PLAYERS], fresh)
        settled = [lot[0] for lot in lots]
        open_pools = [draw[0] for draw in draws if draw[0] not in settled and _is_whole(draw[0] - fresh, rigged)]
        if not open_pools:
            break
        pool = min(open_pools)
        cards = _lying_unseen(s, plan, ledger[_POOL], pool) if pool < fresh else shuffles[(pool - fresh) // 2]
        places = [(draw[1], cards.index(draw[2])) for draw in draws if draw[0] == pool and draw[2] in cards]
        cards = _with_others_at(cards, places, roll(luck, len(lots)))
        lots.append((pool, places, cards))
        if pool < fresh:
            _lay_again(s, plan, ledger[_POOL], pool, cards)
        else:
            rigged.extend([()] * ((pool - fresh) // 2 - len(rigged)))
            rigged.append([s[RULES][IDS][card] for card in cards])
    for pool, places, cards in lots:
        _note_draws(table, plan, ledger, places, cards if pool < fresh else shuffles[(pool - fresh) // 2])
    for _, taker, card in draws:
        ledger[_CAME][taker * len(pools) + card] += 1
    for card, pool in enumerate(pools):
        ledger[_POOL][card] = pool
    tried[MEMORY] = s[MEMORY]
    return tried, offers


def _is_whole(new_pool: int, rigged: Sequence[Any]) -> bool:
    """Whether we can still deal it again: it is older than this move, or comes of a shuffle that is not fixed yet."""
    return (new_pool < 0 and not rigged) or (new_pool % 2 == 0 and new_pool // 2 >= len(rigged))


def _follow(log: Record, plan: Plan, pools: Numbers, mover: int, players: int, fresh: int) -> Any:
    """Keeps the pools up to date. Gives each draw as (pool, taker, card), and the cards of each shuffle."""
    draws: list[Any] = []
    shuffles: list[Any] = []
    for at, entry in enumerate(since(log, 0)):
        if entry[1] == SHUFFLE:
            _join(pools, entry[4], fresh + 2 * len(shuffles))
            shuffles.append(entry[4])
        elif entry[1] == SHOW:
            _join(pools, entry[4], 0)
        elif entry[1] == FLIP:
            pools[entry[5]] = 0
        elif entry[1] == TRANSFER and entry[5]:
            taker, cards = _taker(plan, entry[3], entry[4], mover, players), entry[5]
            if taker >= 0:
                draws.extend([(pools[card], taker, card) for card in cards if pools[card]])
            pooled = [card for card in cards if pools[card] and pools[card] == pools[cards[0]]]
            stays_unseen = taker < 0 and plan[UNSEEN][entry[4]] and len(pooled) == len(cards)
            _join(pools, cards, fresh + 2 * at + 1 if stays_unseen else 0)
    return draws, shuffles


def _join(pools: Numbers, cards: Sequence[int], pool: int) -> None:
    for card in cards:
        pools[card] = pool


def _taker(plan: Plan, source: int, target: int, mover: int, players: int) -> int:
    """The way times the players, plus the seat for which such a draw counts; or -1."""
    giver: int = plan[OWNERS][source]
    taker: int = plan[OWNERS][target]
    if taker >= 0:
        return (DEALT if giver < 0 else OWN_PILE) * players + taker
    if plan[UNSEEN][target] or plan[MARKETS][target]:
        return -1
    if giver >= 0:
        return OWN_PILE * players + giver
    turning: int = plan[TURNING]
    return turning * players + max(0, mover) if mover >= 0 or plan[SIDES] == 1 else -1


def _lying_unseen(s: State, plan: Plan, pools: Numbers, pool: int) -> list[int]:
    cards: list[int] = []
    for zone in s[RULES][ZONES]:
        if plan[UNSEEN][zone]:
            cards.extend([card for card in s[zone] if pools[card] == pool])
    return cards


def _lay_again(s: State, plan: Plan, pools: Numbers, pool: int, cards: Sequence[int]) -> None:
    laid = 0
    for zone in s[RULES][ZONES]:
        for at in range(len(s[zone]) if plan[UNSEEN][zone] else 0):
            if pools[s[zone][at]] == pool:
                s[zone][at] = cards[laid]
                laid += 1


def _with_others_at(cards: list[int], places: Sequence[Any], luck: int) -> list[int]:
    """Each of the places gets any of the cards alike. The rest stay where they are, as far as they can."""
    cards, left = cards.copy(), [*range(len(cards))]
    for _, at in places:
        other = left[below(roll(luck, at), len(left))]
        cards[at], cards[other] = cards[other], cards[at]
        left.remove(at)
    return cards


def _note_draws(table: Numbers, plan: Plan, ledger: Ledger, places: Sequence[Any], cards: Sequence[int]) -> None:
    takers: list[int] = []
    for taker, _ in places:
        if taker not in takers:
            takers.append(taker)
            got = [cards[place[1]] for place in places if place[0] == taker]
            _note_lot(table, plan, ledger, taker, cards, got, len(got) * _ONE // len(cards))


def _pick_by_lot(s: State, menu: Any, table: Numbers, plan: Plan, ledger: Ledger, seat: int, wanted: Action) -> Action:
    """The move to make. Half of the time it counts what the bot chose, and may then choose for it."""
    luck, kinds = luck_of(s, seat, _APART), plan[KINDS]
    if below(roll(luck, 0), 2):
        return wanted
    shares = [1] * len(s[RULES][MOVES])
    actions = candidates(s, menu, seat, luck, shares) if s[RULES][HAS_STUBS] else actions_in(menu)
    _count_playable(s, table, plan, seat, actions, wanted)
    is_draft, is_buying = _drafts(s, plan, seat, wanted), False
    offered: list[int] = []
    purchases: list[Action] = []
    others: list[Action] = []
    for at, action in enumerate([wanted, *actions[:_MOST_TRIED]]):
        card = _bought(s, plan, seat, action) if plan[BUYING][action[0]] else 0
        if is_draft and action[0] == wanted[0]:
            card = _only_card(plan, action)
        if not card:
            others.append(action)
        elif kinds[card] not in [kinds[each] for each in offered]:
            offered.append(card)
            purchases.append(action)
            table[kinds[card] * EFFECTS + FOR_SALE] += 1
            table[kinds[card] * EFFECTS + GAINED] += at == 0
            is_buying = is_buying or at == 0
    if len(offered) + min(1, len(others)) < 2 or (not is_buying and below(roll(luck, 1), _WHEN_NOT_BUYING)):
        return wanted
    ways = max(2, len(offered))  # with one card on offer, a coin says whether to take it
    at, taker = below(roll(luck, 2), ways), (PICKED if len(offered) > 1 else TAKEN) * s[RULES][PLAYERS] + seat
    _note_lot(table, plan, ledger, taker, offered, offered[at : at + 1], _ONE // ways)
    if at == len(offered):
        return others[0]
    ledger[_CAME][taker * len(kinds) + offered[at]] += 1
    return purchases[at]


def _named(plan: Plan, action: Action) -> Sequence[int]:
    """The cards of its first choice of any."""
    for at, is_list in plan[CARD_CHOICES][action[0]]:
        cards: Sequence[int] = action[at] if is_list else (action[at],)
        return [card for card in cards if card]
    return ()


def _only_card(plan: Plan, action: Action) -> int:
    cards = _named(plan, action)
    return cards[0] if len(cards) == 1 else 0


def _count_playable(s: State, table: Numbers, plan: Plan, seat: int, actions: Sequence[Action], made: Action) -> None:
    is_held, counted = [False] * len(plan[KINDS]), [False] * (len(table) // EFFECTS)
    for zone in plan[HANDS][seat]:
        for card in s[zone]:
            is_held[card] = True
    for at, action in enumerate([made, *actions]):
        for card in _named(plan, action):
            kind = plan[KINDS][card]
            if is_held[card] and not counted[kind]:
                counted[kind] = True
                table[kind * EFFECTS + PLAYABLE] += 1
                table[kind * EFFECTS + SPENT] += at == 0


def _log_of(s: State, seat: int, action: Action) -> Record:
    """A rule can hand out a card in any number of ways, so the move is tried."""
    tried = copy_state(s)
    make_move(tried, seat, action)
    return tried[LOG]


def _bought(s: State, plan: Plan, seat: int, action: Action) -> int:
    entry, rules, bought = _log_of(s, seat, action), plan[RULE_OF_SITE], 0
    while entry:
        if entry[1] == TRANSFER and is_purchase(entry, plan, seat, action):
            bought = with_purchase(bought, entry, plan[OWNERS][entry[3]])
        elif entry[1] == TRACE and entry[2] < len(rules) and rules[entry[2]] >= 0:
            bought = 0 if plan[IS_AFTERMATH][rules[entry[2]]] else bought
        entry = entry[0]
    return max(0, bought)


def _drafts(s: State, plan: Plan, seat: int, action: Action) -> bool:
    """Whether it keeps one card out of some that will be passed on."""
    card = _only_card(plan, action)
    if not [zone for zone in plan[DRAFTED][seat] if card in s[zone]]:
        return False
    entry, keeper = _log_of(s, seat, action), seat
    while entry:
        if entry[1] == TRANSFER and card in entry[5]:
            keeper = plan[OWNERS][entry[4]]
        entry = entry[0]
    return keeper == seat


def _with_a_swap(s: State, table: Numbers, plan: Plan, bots: Record, kind: int, mark: int) -> int:
    s, _, swap = _play_on(s, start_game(s), plan, bots, kind, mark)
    if swap:
        ours, at, theirs, other = swap
        seat, gains = plan[OWNERS][ours], [0, 0]
        for is_swapped in range(2):
            fork = heap_mark()
            twin = copy_with_memory(s)
            if is_swapped:
                twin[ours][at], twin[theirs][other] = twin[theirs][other], twin[ours][at]
            twin[FUEL] = WORK_PER_MOVE
            gains[is_swapped] = _gain(
                _play_on(twin, twin[RULES][FIND_OFFERS](twin), plan, bots, -1, fork)[0], plan, seat
            )
            heap_release(fork)
        first = kind * EFFECTS + SWAPPED * EFFECT
        table[first + TRIES] += 1
        table[first + GOT] += UNIT
        table[first + KEPT] += UNIT
        _add_lift(table, first, gains[0] - gains[1])
    return FINISHED if swap or s[OVER] else CUT_OFF


def _play_on(s: State, offers: Offers, plan: Plan, bots: Record, kind: int, mark: int) -> Any:
    """To the end, or until a card of this kind can be swapped. Gives the state, the offers and that swap."""
    attempt = 0
    for _ in range(plan[MAX_MOVES]):
        if s[OVER]:
            break
        forget_log(s, bots)
        swap = _swap_for(s, plan, kind) if kind >= 0 and not s[QUESTION] else 0
        if swap:
            return s, offers, swap
        s, offers = heap_keep(mark, (s, offers))
        seat, action = next_move(s, offers, bots, attempt)
        attempt = attempt + 1 if seat < 0 else 0
        if seat >= 0:
            offers = make_move(s, seat, action)
    return s, offers, 0


def _swap_for(s: State, plan: Plan, kind: int) -> Any:
    """Where a player has such a card, and where a rival has another in a zone of the same name; or 0."""
    luck, owners, kinds = luck_of(s, 0, _APART), plan[OWNERS], plan[KINDS]
    held: list[Any] = []
    for zone in s[RULES][ZONES]:
        if owners[zone] >= 0:
            held.extend([(zone, at) for at, card in enumerate(s[zone]) if kinds[card] == kind])
    if not held:
        return 0
    ours, place = held[below(roll(luck, 0), len(held))]
    others: list[Any] = []
    for zone in s[RULES][ZONES]:
        if plan[PLACES][zone] == plan[PLACES][ours] and (owners[zone] - owners[ours]) % plan[SIDES]:
            others.extend([(ours, place, zone, at) for at, card in enumerate(s[zone]) if kinds[card] != kind])
    return others[below(roll(luck, 1), len(others))] if others else 0
