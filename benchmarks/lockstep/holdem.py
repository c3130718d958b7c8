"""Plays Hold'em in lock step with OpenSpiel's `universal_poker`, and stops at the first thing on which they differ.

Each deal has 2 to 9 players with unequal stacks. At every step it compares the mover and the legal moves, with every
size of bet, and after the deal the chips. These differences are meant:

- OpenSpiel names a raise by the total that the player has then staked. We name what goes on top of the call.
- After an all-in that is short of a full raise, OpenSpiel lets those who have acted raise again, and allows less than
  a full raise on top of it. We allow neither. There it is checked that we refuse just those raises.
- OpenSpiel splits a chip between equal hands. We give an odd chip whole, so shares may differ by less than one a pot.
"""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # by OpenSpiel's action number
FOLD, CALL = 0, 1  # any other action is the total of a raise
STACK, BIG_BLIND = 60, 2


@dataclass
class Betting:
    """Kept apart from both games, to name OpenSpiel's actions as we do and to tell which of them we mean to refuse."""

    stacks: list[int]
    staked: list[int]
    is_opened: bool = True
    full_raise: int = BIG_BLIND
    acted: set[int] = field(default_factory=set)

    def next_round(self) -> None:
        self.is_opened, self.full_raise, self.acted = False, BIG_BLIND, set()

    def name(self, seat: int, action: int) -> str:
        level = max(self.staked)
        if action > CALL:
            return f"{'raise' if self.is_opened else 'bet'} {action - level}"
        return "fold" if action == FOLD else "call" if self.staked[seat] < level else "check"

    def refuses(self, seat: int, action: int) -> bool:
        level = max(self.staked)
        is_closed = seat in self.acted and level - self.staked[seat] < self.full_raise
        return action > CALL and (is_closed or (action - level < self.full_raise and action < self.stacks[seat]))

    def follows_a_short_all_in(self) -> bool:
        return self.is_opened and any(self.stacks[seat] == self.staked[seat] for seat in self.acted)

    def take(self, seat: int, action: int) -> None:
        level = max(self.staked)
        self.acted.add(seat)
        if action != FOLD:
            self.staked[seat] = min(max(action, level), self.stacks[seat])
        if action > CALL:
            self.is_opened, self.full_raise = True, max(self.full_raise, action - level)


def peer_for(stacks: list[int], blinds: list[int]) -> Any:
    opener = 2 if len(stacks) == 2 else 3  # from 1, before the flop
    settings = {"betting": "nolimit", "bettingAbstraction": "fullgame", "numPlayers": len(stacks), "numRounds": 4}
    settings |= {"numSuits": 4, "numRanks": 13, "numHoleCards": 2, "numBoardCards": "0 3 1 1"}
    settings |= {"blind": " ".join(map(str, blinds)), "stack": " ".join(map(str, stacks))}
    return pyspiel.load_game("universal_poker", settings | {"firstPlayer": f"{opener} 1 1 1"}).new_initial_state()


def pick(actions: list[int], random: Random) -> int:
    """An even choice would be a huge raise nearly every time."""
    raises, lot = [action for action in actions if action > CALL], random.random()
    if raises and lot < 0.25:
        return random.choice([raises[0], raises[0], raises[-1], random.choice(raises)])
    return FOLD if FOLD in actions and lot > 0.8 else CALL


def play_deal(holdem: cardrules.Rules, random: Random, seen: Counter[str]) -> None:
    seats = range(random.randint(2, 9))
    stacks = [random.randint(BIG_BLIND + 1, STACK) for _ in seats]
    blinds = [BIG_BLIND, 1] if len(seats) == 2 else [1, BIG_BLIND, *[0] * (len(seats) - 2)]
    names = [f"P{seat}" for seat in seats]
    given = "\n".join(f"set {name}'s score to {stack - STACK}" for name, stack in zip(names, stacks, strict=True))
    game = cardrules.arrange(holdem, {}, len(seats), random.getrandbits(64), names, given=given, deal=True)
    state, betting, coming = peer_for(stacks, blinds), Betting(stacks, [*blinds]), game.cards("stock")
    for card in (card for seat in seats for card in game.cards("hand", seat)):
        state.apply_action(CARDS.index(card))
    while not state.is_terminal():
        if state.is_chance_node():
            agree("A shared card is turned up", coming[-1] in game.cards("board"), True, state)
            state.apply_action(CARDS.index(coming.pop()))
            betting.next_round()
            continue
        seat, actions = state.current_player(), state.legal_actions()
        if betting.follows_a_short_all_in():
            actions = [action for action in actions if not betting.refuses(seat, action)]
            seen["positions after a short all-in where we allow less"] += actions != state.legal_actions()
        agree("Who may move", list(game.to_move), [seat], state)
        legal = sorted(betting.name(seat, action) for action in actions)
        agree("Legal moves", sorted(map(str, game.moves(seat))), legal, state)
        action = pick(actions, random)
        game.play(seat, betting.name(seat, action))
        state.apply_action(action)
        betting.take(seat, action)
        seen["positions"] += 1
    agree("The deal is over", game.over, True, state)
    won = [score + STACK - stack for score, stack in zip(game.scores, stacks, strict=True)]
    all_ins = {stack for stack, staked in zip(stacks, betting.staked, strict=True) if stack == staked}
    compare_chips(won, state, tied_seats(game), pots=len(all_ins) + 1)
    seen.update({"deals": 1, "deals with side pots": len(all_ins) > 1})
    seen["deals with an odd chip"] += won != state.returns()


def tied_seats(game: cardrules.Game) -> set[int]:
    shown = {each["owner"]: each["value"] for each in game.view(None)["variables"] if each["name"] == "best"}
    ranks = {seat: [card[0] for card in cards] for seat, cards in shown.items() if cards}
    return {seat for seat in ranks if [*ranks.values()].count(ranks[seat]) > 1}


def compare_chips(won: list[int], state: Any, tied: set[int], pots: int) -> None:
    for seat, (ours, share) in enumerate(zip(won, state.returns(), strict=True)):
        if seat not in tied or abs(ours - share) >= pots:
            agree(f"Chips of seat {seat}", ours, share, state)
    agree("All chips together", sum(won), 0, state)


def compare(deals: int, seed: int, rules: str = "holdem") -> Counter[str]:
    holdem, random = cardrules.load(rules, options={"deals": 1, "stack": STACK}), Random(seed)
    seen: Counter[str] = Counter()
    for _ in range(deals):
        play_deal(holdem, random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
