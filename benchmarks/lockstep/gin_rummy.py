"""Plays Gin Rummy in lock step with OpenSpiel's `gin_rummy`, and stops at the first thing on which they differ.

At every step it compares the mover and the legal moves, with the cards on which one may knock, and after each deal the
points. These differences are meant:

- OpenSpiel lets the card just taken go straight back, and calls the deal off if that is repeated. We forbid it.
- With the stock down to two, OpenSpiel lets the next player take the last discard and knock. Our deal ends at once.
- OpenSpiel's players lay out melds and lay off move by move. Ours have it done for them: OpenSpiel is given our
  knocker's melds, and must find that its defender's best line, of all that it allows, gives our points.
- OpenSpiel scores nothing for equal deadwood. By the usual rules, and ours, that is an undercut.
- OpenSpiel takes a deal's points from the loser as well as giving them to the winner. We only give them.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

CARDS = [rank + suit for suit in "SCDH" for rank in "A23456789TJQK"]  # by OpenSpiel's action number
TAKE, DRAW, PASS, KNOCK = range(52, 56)
WORDS = {TAKE: "take", DRAW: "draw", PASS: "pass"}
UNDERCUT_BONUS = 25
LONGEST_MELD = 5  # in OpenSpiel, where a longer run is laid as several
CARE = (0.5, 0.8, 1.0)  # how often a deal's players follow the hints; random play hardly ever knocks


def legal_moves(state: Any, taken: str) -> dict[str, list[int]]:
    """Our text for each, and the actions that make it."""
    legal = {}
    for action in state.legal_actions():
        if action == KNOCK:
            legal |= {f"knock {CARDS[card]}": [KNOCK, card] for card in state.child(KNOCK).legal_actions()}
        else:
            legal[WORDS.get(action) or f"discard {CARDS[action]}"] = [action]
    return {move: actions for move, actions in legal.items() if move.split()[1:] != [taken]}


def lay_meld(state: Any, cards: list[str]) -> None:
    if len(cards) > LONGEST_MELD:
        lay_meld(state, cards[:3])
        return lay_meld(state, cards[3:])
    names = {action: state.action_to_string(action).split()[-1].upper() for action in state.legal_actions()}
    melds = {frozenset(name[at : at + 2] for at in range(0, len(name), 2)): action for action, name in names.items()}
    agree(f"Whether {cards} may be laid", True, frozenset(cards) in melds, state)
    state.apply_action(melds[frozenset(cards)])


def best_defence(state: Any, known: dict[frozenset[int], list[float]], made: tuple[int, ...] = ()) -> list[float]:
    """The same actions in another order lead to the same returns, which `known` keeps."""
    if state.is_terminal():
        return list(state.returns())
    if (key := frozenset(made)) not in known:
        outcomes = (best_defence(state.child(action), known, (*made, action)) for action in state.legal_actions())
        known[key] = max(outcomes, key=lambda returns: returns[state.current_player()])
    return known[key]


def play_deal(game: cardrules.Game, state: Any, random: Random, seen: Counter[str]) -> None:
    for card in (*game.cards("hand", 0), *game.cards("hand", 1), *game.cards("discard")):
        state.apply_action(CARDS.index(card))
    care, taken, move = random.choice(CARE), "", ""
    while not game.over:
        seat, legal = state.current_player(), legal_moves(state, taken)
        agree("Who may move", list(game.to_move), [seat], state)
        moves = game.moves(seat)
        agree("Legal moves", sorted(map(str, moves)), sorted(legal), state)
        hinted = random.random() < care
        move = str(max(moves, key=lambda each: game.advice(seat, each)[0]) if hinted else random.choice(moves))
        taken = game.cards("discard")[-1] if move == "take" else ""
        for action in (*legal[move], *[CARDS.index(game.cards("stock")[-1])] * (move == "draw")):
            state.apply_action(action)
        game.play(seat, move)
        seen["positions"] += 1
    if move.startswith("knock"):
        for place in (1, 2, 3):
            if meld := game.cards(f"table/{place}"):
                lay_meld(state, list(meld))
        state.apply_action(PASS)
    else:
        agree("The end of the deal", "WALL", state.current_phase().name, state)
        state.apply_action(PASS)
    theirs = [max(0, int(points)) for points in best_defence(state, {})]
    if move.startswith("knock") and not any(theirs):
        theirs[1 - seat] = UNDERCUT_BONUS
        seen["undercuts with equal deadwood, which OpenSpiel does not score"] += 1
    agree("Points", list(game.scores), theirs, state)
    scored = [event["rule"] for event in game.story(0) if event["type"] == "score"]
    seen.update(["deals", *(scored or ["stock down to two"])])


def compare(deals: int, seed: int, rules: str = "gin-rummy") -> Counter[str]:
    gin_rummy, peer = cardrules.load(rules, options={"target": 0}), pyspiel.load_game("gin_rummy")
    random = Random(seed)
    seen: Counter[str] = Counter()
    for _ in range(deals):
        play_deal(gin_rummy.new_game(seed=random.getrandbits(64)), peer.new_initial_state(), random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
