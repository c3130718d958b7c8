"""Self-play, as actor and critic. It is portable, and runs natively on a range of episodes at a time.

A seat's reward is its side's share of the win, plus what its side gains in `standing` over the others.
"""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from ...runtime.bots import HINTED, LEARNED, RANDOM
from ...runtime.features import JUDGING
from ...runtime.flow import decimal, make_move, new_state, start_game
from ...runtime.host import heap_keep, heap_mark, heap_release
from ...runtime.luck import below, mix, roll
from ...runtime.network import ONE, POINT, add_gradients, apply_gradients, weigh
from ...runtime.policy import OPTIONS, POSITION, READING, SCORES, SHARP, odds_of, work_of
from ...runtime.races import next_move
from ...runtime.state import BLANK, FUEL, LEADERS, OVER, PLAYERS, ROUND, WINNERS, Numbers, Record, State
from ..outcome import WHOLE, leads, shares_of_win, standings

# The entries of a lesson.
SEED: Final = 0
SKIPPED: Final = 1  # an episode starts in one of so many rounds; quick bots play those before
ROUNDS: Final = 2  # after so many it ends
MOST_MOVES: Final = 3
TOGETHER: Final = 4  # all win or lose as one, though the rules name no teams
LEAD_UNIT: Final = 5  # the lead that is worth ONE; negative if less is better, and 0 if it tells nothing
WIN_WORTH: Final = 6
CURIOSITY: Final = 7  # how much even odds are worth, in parts of ONE
TRUST: Final = 8  # in what happens later, as against the critic's guess; in parts of ONE
CRITIC: Final = 9  # the bytes of the weights before the critic's

# The entries of a tally, which outlives a fault.
NEXT: Final = 0  # episode
END: Final = 1
WORK: Final = 2  # in steps of fuel, which take about a nanosecond each
COUNT: Final = 3  # of what is summed
SUM: Final = 4
SQUARES: Final = 5
DECISIONS: Final = 6
SPENT: Final = 7  # by reading

_AMONG_RANDOM: Final = 4  # one episode in so many, so that it meets a style which it has left behind
_REACTION: Final = 800
_MOST_ERROR: Final = 4 * ONE
_MOST_LEAD: Final = 1 << 24
_LONGEST_SKIP: Final = 2000  # moves
_TO_START: Final = 5000
_TO_MOVE: Final = 500

# The entries of an episode.
_STATE: Final = 0
_GAINED: Final = 1  # by seat, the rewards so far
_STANDINGS: Final = 2  # when they were last given
_LEADS: Final = 3  # by seat, what it has gained in standing
_TRAIL: Final = 4  # (decision, seat, the option taken), after a blank
_EARLIER: Final = 5  # for each of those: the seat's rewards before it


def _sides(s: State, lesson: Record) -> Sequence[int]:
    leaders: Sequence[int] = [0] * len(s[LEADERS]) if lesson[TOGETHER] else s[LEADERS]
    return leaders


def _reward(episode: Record, lesson: Record, sides: Sequence[int]) -> None:
    now = standings(episode[_STATE])
    for seat, lead in enumerate(leads([each - episode[_STANDINGS][at] for at, each in enumerate(now)], sides)):
        episode[_LEADS][seat] += lead
        episode[_GAINED][seat] += lead * ONE // lesson[LEAD_UNIT] if lesson[LEAD_UNIT] else 0
    episode[_STANDINGS] = now


def _play(rules: Any, lesson: Record, players: Sequence[Any], number: int, tally: Numbers) -> Record:
    """A player is a simple bot's kind, or (brain, sharpness)."""
    mark, luck = heap_mark(), roll(mix(lesson[SEED]), number)
    tally[WORK] += _TO_START
    s = new_state(rules, decimal(luck))
    offers, attempt, moves = start_game(s), 0, 0
    first = 1 + min(below(roll(luck, 0), lesson[SKIPPED]), below(roll(luck, 1), lesson[SKIPPED]))
    bots: Any = [(HINTED, _REACTION, ())] * len(players)
    while s[ROUND] < first and not s[OVER] and moves < _LONGEST_SKIP:
        seat, action = next_move(s, offers, bots, attempt)
        offers, attempt, moves = (
            (make_move(s, seat, action), 0, moves + 1) if action else (offers, attempt + 1, moves + 1)
        )
        tally[WORK] += _TO_MOVE + WORK_PER_MOVE - s[FUEL]
    trail, last = [0], s[ROUND] + lesson[ROUNDS]
    episode: Any = [s, [0] * len(players), standings(s), [0] * len(players), trail, [0]]
    bots = [(LEARNED, _REACTION, (0,), *each, trail) if len(each) > 1 else (each[0], _REACTION, ()) for each in players]
    for _ in range(lesson[MOST_MOVES]):
        if s[OVER] or s[ROUND] >= last:
            break
        seat, action = next_move(s, offers, bots, attempt)
        sides, this_round = _sides(s, lesson), s[ROUND]
        if len(episode[_EARLIER]) < len(episode[_TRAIL]):
            _reward(episode, lesson, sides)
        for entry in episode[_TRAIL][len(episode[_EARLIER]) :]:
            episode[_EARLIER].append(episode[_GAINED][entry[1]])
            _count(entry[0], tally)
        offers, attempt = (make_move(s, seat, action), 0) if action else (offers, attempt + 1)
        tally[WORK] += _TO_MOVE + WORK_PER_MOVE - s[FUEL]
        if s[ROUND] != this_round:  # the next deal may break up the teams
            _reward(episode, lesson, sides)
        s, offers, bots, episode = heap_keep(mark, (s, offers, bots, episode))
    _reward(episode, lesson, _sides(s, lesson))
    if s[OVER] or s[ROUND] < last:  # nobody wins a game that is cut off
        for seat, share in enumerate(_wins(s, lesson)):
            episode[_GAINED][seat] += (share - WHOLE // max(2, len(players))) * lesson[WIN_WORTH] // WHOLE
    return episode


def _wins(s: State, lesson: Record) -> Sequence[int]:
    return shares_of_win(s, _sides(s, lesson)) if s[OVER] else [0] * (len(s[LEADERS]) - 1)


def _count(made: Record, tally: Numbers) -> None:
    tally[WORK] += work_of(made)
    tally[DECISIONS] += 1
    for at, spent in enumerate(made[READING]):
        tally[SPENT + at] += spent


def _add(tally: Numbers, number: int) -> None:
    tally[COUNT] += 1
    tally[SUM] += number
    tally[SQUARES] += number * number


def practise(rules: Any, tally: Numbers, lesson: Record, plan: Any, weights: Any, gradients: Any) -> int:
    """Sums the sizes of the seats' gains in standing."""
    while tally[NEXT] < tally[END]:
        mark = heap_mark()
        own, number = ((plan, weights), 1), tally[NEXT]
        is_alike = number % _AMONG_RANDOM > 0
        seat = number // _AMONG_RANDOM % rules[PLAYERS]
        players = [own] * rules[PLAYERS] if is_alike else _facing(rules, lesson, seat, own, (RANDOM,))
        episode = _play(rules, lesson, players, number, tally)
        _learn_from(episode, lesson, plan, weights, gradients)
        if is_alike:
            for lead in episode[_LEADS]:
                _add(tally, min(_MOST_LEAD, abs(lead)))
        tally[NEXT] += 1
        heap_release(mark)
    return 0


def _learn_from(episode: Record, lesson: Record, plan: Record, weights: Any, gradients: Any) -> None:
    """Goes back through the decisions, with generalised advantage estimation."""
    outlook, surprise = [*episode[_GAINED]], [0] * len(episode[_GAINED])
    critic, judging = weights + lesson[CRITIC], (plan[JUDGING],)
    for step in range(len(episode[_TRAIL]) - 1, 0, -1):
        made, seat, taken = episode[_TRAIL][step]
        scores: Numbers = made[SCORES]
        expected = episode[_EARLIER][step] + weigh(critic, made[POSITION], judging)[0]
        surprise[seat] = outlook[seat] - expected + (surprise[seat] * lesson[TRUST] >> POINT)
        outlook[seat], advantage = expected, max(-_MOST_ERROR, min(_MOST_ERROR, surprise[seat]))
        odds = odds_of(scores, 1)
        total = sum(odds)
        usual = sum([each * scores[at] for at, each in enumerate(odds)]) // total
        errors = [
            (total // 2 - each * (advantage + (lesson[CURIOSITY] * (scores[at] - usual) >> POINT))) // total
            for at, each in enumerate(odds)
        ]
        errors[taken] -= sum(errors)
        add_gradients(critic, gradients + 2 * lesson[CRITIC], made[POSITION], judging, [advantage])
        add_gradients(weights, gradients, made[POSITION], made[OPTIONS], errors)


def improve(rules: Any, weights: Any, sizes: Any, gradients: Any, shares: int, rows: int, parts: Any) -> int:
    for first, stop, rate, floor in parts:
        apply_gradients(weights, sizes, gradients, shares, rows, first, stop, rate, floor)
    return 0


def _facing(rules: Any, lesson: Record, seat: int, own: Any, other: Any) -> list[Any]:
    leaders = rules[BLANK][LEADERS]
    return [own if lesson[TOGETHER] or leaders[at] == leaders[seat] else other for at in range(rules[PLAYERS])]


def compare(rules: Any, tally: Numbers, lesson: Record, plan: Any, weights: Any, older: Any) -> int:
    """Sums what a side gains by the newer weights. Each side in turn has them, with the same cards and luck."""
    old, new = ((plan, older), SHARP), ((plan, weights), SHARP)
    sides = [seat for seat in range(1 if lesson[TOGETHER] else rules[PLAYERS]) if rules[BLANK][LEADERS][seat] == seat]
    while tally[NEXT] < tally[END]:
        mark, gain = heap_mark(), 0
        before = _play(rules, lesson, [old] * rules[PLAYERS], tally[NEXT], tally)[_GAINED]
        for seat in sides:
            after = _play(rules, lesson, _facing(rules, lesson, seat, new, old), tally[NEXT], tally)[_GAINED]
            gain += after[seat] - before[seat]
        _add(tally, max(-_MOST_LEAD, min(_MOST_LEAD, gain // len(sides))))
        tally[NEXT] += 1
        heap_release(mark)
    return 0


def face(rules: Any, tally: Numbers, lesson: Record, plan: Any, weights: Any, rival: int) -> int:
    """Sums one side's shares of the win against simple bots of that kind."""
    while tally[NEXT] < tally[END]:
        mark, seat = heap_mark(), tally[NEXT] % rules[PLAYERS]
        players = _facing(rules, lesson, seat, ((plan, weights), SHARP), (rival,))
        _add(tally, _wins(_play(rules, lesson, players, tally[NEXT], tally)[_STATE], lesson)[seat])
        tally[NEXT] += 1
        heap_release(mark)
    return 0


def survey(rules: Any, tally: Numbers, lesson: Record, found: Numbers) -> int:
    """Of one game by the hints: its rounds, how many won or -1 if it was cut off, and the winners' lead."""
    episode = _play(rules, lesson, [(HINTED,)] * rules[PLAYERS], tally[NEXT], tally)
    s = episode[_STATE]
    found[0] = s[ROUND]
    if s[OVER]:
        found[1], found[2] = len(s[WINNERS]), sum([episode[_LEADS][seat] for seat in s[WINNERS]])
    tally[NEXT] += 1
    return 0
