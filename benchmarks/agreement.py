"""Plays Hearts in lock step with OpenSpiel's `hearts`, and stops at the first thing on which they differ."""

from collections import Counter
from random import Random
from typing import Any

import click
import pyspiel  # type: ignore[import-not-found]

import cardrules
from cardrules.engine.position import Position

SEATS = range(4)
PASSES = ("Left", "Right", "Across", "No Pass")  # OpenSpiel's names, in our order of deals
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # by OpenSpiel's action number
ALL_POINTS = 26
NEVER_REACHED = 1000  # a target at which one match lasts for all four passes


class Disagreement(Exception):
    pass


def agree(what: str, ours: object, theirs: object, state: Any) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: we have {ours}, OpenSpiel has {theirs}.\n{state}")


def lopsided_deck(random: Random) -> tuple[str, ...]:
    """Long suits and voids, which bring out the rules that a fair shuffle seldom reaches."""
    suits = random.sample("CDHS", 4)
    blur = random.uniform(0.5, 2.5)
    return tuple(sorted(CARDS, key=lambda card: suits.index("H" if card == "QS" else card[1]) + blur * random.random()))


def same_deal(game: cardrules.Game, direction: str) -> Any:
    state = pyspiel.load_game("hearts").new_initial_state()
    state.apply_action(state.string_to_action(direction))
    for one_each in zip(*(game.cards("hand", seat) for seat in SEATS), strict=True):
        for card in one_each:
            state.apply_action(CARDS.index(card))
    return state


def play_deal(game: cardrules.Game, direction: str, random: Random, seen: Counter[str]) -> None:
    state, before, deal = same_deal(game, direction), game.scores, game.round
    to_pass = 0 if direction == "No Pass" else 12
    played: list[str] = []
    while not state.is_terminal():
        seat, legal = state.current_player(), [CARDS[action] for action in state.legal_actions()]
        word = "pass" if to_pass else "play"
        # OpenSpiel passes seat by seat, where we let everyone who has yet to pass do so.
        agree("Who may move", sorted(game.to_move), list(SEATS[seat:]) if to_pass else [seat], state)
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(f"{word} {card}" for card in legal), state)
        card = random.choice(legal)
        if to_pass:
            to_pass -= 1
        else:
            seen.update(rare_cases(card, played, game.cards("hand", seat)))
            played.append(card)
        game.play(seat, f"{word} {card}")
        state.apply_action(CARDS.index(card))
        seen["positions"] += 1
    points = [after - earlier for after, earlier in zip(game.scores, before, strict=True)]
    agree("Points", points, [ALL_POINTS - int(reward) for reward in state.returns()], state)
    agree("The next deal", game.round, deal + 1, state)
    seen.update(["deals", f"pass: {direction}", *["moons"] * (sum(points) > ALL_POINTS)])


def has_points(card: str) -> bool:
    return card == "QS" or card.endswith("H")


def rare_cases(card: str, played: list[str], hand: list[str]) -> list[str]:
    if not has_points(card):
        return []
    if len(played) < len(SEATS):
        return ["points forced on the first trick"]
    if len(played) % len(SEATS) or any(map(has_points, played)):
        return []
    if card != "QS":
        return ["hearts led unbroken"]
    return ["queen forced as a lead"] if all(map(has_points, hand)) else []


def compare(deals: int, seed: int, lopsided: bool = False, rules: str = "hearts") -> Counter[str]:
    """Counts what was compared. Raises Disagreement."""
    hearts = cardrules.load(rules, options={"target": NEVER_REACHED})
    random = Random(seed)
    seen: Counter[str] = Counter()
    while seen["deals"] < deals:
        rigged = Position(shuffles=tuple(lopsided_deck(random) for _ in PASSES), deal=True) if lopsided else None
        game = hearts.start(seed=random.getrandbits(64), position=rigged)
        for direction in PASSES[: deals - seen["deals"]]:
            play_deal(game, direction, random, seen)
    return seen


@click.command(help=__doc__)
@click.option("--deals", default=1000, type=click.IntRange(1), show_default=True, help="Of each kind.")
@click.option("--seed", default=1, show_default=True)
def main(deals: int, seed: int) -> None:
    for kind in ("random", "lopsided"):
        try:
            seen = compare(deals, seed, kind == "lopsided")
        except Disagreement as difference:
            raise click.ClickException(str(difference)) from None
        print(f"No difference in {kind} deals:")
        for name, count in sorted(seen.items()):
            print(f"{count:8,}  {name}")


if __name__ == "__main__":
    main()
