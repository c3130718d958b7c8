"""Plays Fireworks in lock step with OpenSpiel's `hanabi`, and stops at the first thing on which they differ.

Games have 2 to 5 players. At every step it compares the mover and the legal moves. At every fifth it compares the
clues, the fuses, the score, and each card in hand with what the clues leave open for it. One difference is meant:

- OpenSpiel has only a score. We also call the game won if that reaches the option `goal`.
"""

import re
from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "W": "white", "B": "blue"}
CARDS = [f"{colour}-{rank}" for colour in COLOURS.values() for rank in range(1, 6)]  # by OpenSpiel's action number
TABLE_EVERY = 5
UNMARKED = {"colours": list(COLOURS.values()), "ranks": range(1, 6)}


def as_our_move(state: Any, action: int) -> str:
    seat, words = state.current_player(), state.action_to_string(action).strip("()").split()
    if words[0] != "Reveal":
        return f"{words[0].lower()} hand/{seat}/{int(words[1]) + 1}"
    friend = (seat + int(words[2])) % state.num_players()
    return f"tell-colour {friend} {COLOURS[words[4]]}" if words[3] == "color" else f"tell-number {friend} {words[4]}"


def left_open(place: dict[str, Any], mark: str) -> Any:
    """A view leaves out a mark that is still as it started."""
    return place["marks"][mark]["value"] if mark in place["marks"] else UNMARKED[mark]


def compare_tables(game: cardrules.Game, state: Any) -> None:
    view, text = game.table_view(None), str(state)
    values = {each["name"]: each["value"] for each in view["variables"]}
    tokens = [int(count) for count in re.findall(r"tokens: (\d+)", text)]
    agree("Fuses and clues", [values["fuses"], values["clues"]], tokens, state)
    agree("The score", game.scores, state.returns(), state)
    places = [place for zone in view["zones"] if zone["name"] == "hand" for place in zone["places"]]
    cards = [card for seat in range(game.players) for card in game.cards("hand", seat)]
    ours = [
        (card, left_open(place, "colours"), "".join(map(str, left_open(place, "ranks"))))
        for card, place in zip(cards, places, strict=True)
    ]
    theirs = [
        (f"{COLOURS[colour]}-{rank}", [COLOURS[each] for each in colours], ranks)
        for colour, rank, colours, ranks in re.findall(r"(\w)(\d) \|\| ..\|([A-Z]+)(\d+)", text)
    ]
    agree("Hands and what is known of them", ours, theirs, state)


def pick(game: cardrules.Game, seat: int, legal: list[str], care: float, random: Random) -> str:
    """A player who peeks, most of the time: at random the fuses burn long before the stock runs out."""
    if random.random() > care:
        return random.choice(legal)
    due = {f"{colour}-{len(game.cards(f'firework/{colour}')) + 1}" for colour in COLOURS.values()}
    fitting = [f"play hand/{seat}/{at}" for at, card in enumerate(game.cards("hand", seat), 1) if card in due]
    return random.choice(fitting or [move for move in legal if not move.startswith("play")])


def play_game(game: cardrules.Game, random: Random, seen: Counter[str]) -> None:
    size = len(game.cards("hand", 0))
    agree("Cards in hand", size, 5 if game.players < 4 else 4, "")
    state = pyspiel.load_game("hanabi", {"players": game.players}).new_initial_state()
    dealt = [card for seat in range(game.players) for card in game.cards("hand", seat)]
    coming, care = game.cards("stock") + dealt[::-1], random.choice([0.5, 0.9, 1])
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(CARDS.index(coming.pop()))
            continue
        seat, legal = state.current_player(), {as_our_move(state, action): action for action in state.legal_actions()}
        if seen["positions"] % TABLE_EVERY == 0:
            compare_tables(game, state)
        agree("Who may move", list(game.to_move), [seat], state)
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(legal), state)
        game.play(seat, move := pick(game, seat, list(legal), care, random))
        state.apply_action(legal[move])
        seen["positions"] += 1
    agree("The game is over", game.over, True, state)
    agree("The score", game.scores, state.returns(), state)
    ending = "perfect shows" if game.scores[0] == len(CARDS) else "last rounds" if game.scores[0] else "ruined shows"
    seen.update(["deals", ending])


def compare(deals: int, seed: int, rules: str = "fireworks") -> Counter[str]:
    fireworks, random = cardrules.load(rules), Random(seed)
    seen: Counter[str] = Counter()
    for _ in range(deals):
        play_game(fireworks.new_game(random.randint(2, 5), random.getrandbits(64)), random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
