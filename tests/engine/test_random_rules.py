"""Whatever the checker accepts must compile and play, or fail with a RuleError."""

import json
import re
import textwrap
from random import Random

import cardrules
from cardrules.engine.refusals import find_move
from engine.small_games import small_rules

# What may stand for a number, a card, a player, a value, a zone, a flag or an effect; with S, for a list of them.
FORMS = {
    "N": """
        n | 0 | 2 | count(CS) | count(PS) | C's points | P's score | (N + N) | (N * N) | (N / N) | (N mod 3) |
        sum(CS's points) | highest(NS) | place(V) | number(C's rank) | (if F then N else N) | worth(P) | top(NS)
    """,
    "NS": """
        trail | [N, N] | numbers(N, 3) | CS's points | PS's score | (NS + N) | distinct(NS) | (NS without N)
    """,
    "C": """
        card | top(CS) | first(CS) | from-top(CS, N) | kept | (if F then C else nothing) |
        first(CS with highest rank)
    """,
    "CS": """
        pile | Z | deck | players' hand | PS's hand | [C, C] | (CS with V) | (CS without C) | (CS + CS) |
        top(CS, N) | (every card in CS where F) | (CS with lowest points) | (CS with court)
    """,
    "P": """
        player | someone | current-player | next(P) | next(P, N) | previous(P) | owner(C) | first(PS) |
        owner(red-1)
    """,
    "PS": """
        players | others(P) | [P] | (every player in PS where F) | (PS with highest worth) | winners
    """,
    "V": """
        red | C's colour | next(V) | first(all(colour)) | top(CS's colour)
    """,
    "Z": """
        pile | stock | player's hand | P's hand
    """,
    "F": """
        true | (N < N) | (C is C) | (C is V) | (C is court) | (C is in [1, jack]) | (P is P) | (CS is empty) |
        (CS has V) | (CS has only V) | (C is in CS) | (P is in PS) | (NS has N) | (F and F) | (F or F) | (not F) |
        (some card in CS where F) | (no player in PS where F) | (P has turn) | (P can rest) | (CS is CS)
    """,
    "E": """
        end turn | move C to Z | move CS under Z | move N from Z to Z | move V from Z to Z |
        deal N from Z to each hand | shuffle Z | swap Z with Z | rotate each hand | set n to N | set kept to C |
        add NS to trail | set someone to P | add N to P's score | give turn to P | reverse direction |
        show C to everyone | say "{n}" to PS | end round won by PS | cut Z for someone by highest points
    """,
}
GAP = re.compile(r"\b(?:NS|CS|PS|[NCPVZFE])\b")
GAME = """
variables: {kept: {type: card}}
terms: {worth(player): "sum(player's hand's points)"}
replace: {zones.hand.visible: everyone, zones.stock.visible: everyone}
setup: {deal: deal 3 from stock to each hand}
remove: moves.resign
moves:
  go:
    choose: {card: player's hand}
    require: {a: "F or F", b: "F or true"}
    do: |
      E
      if F: E
      for each card in CS: E
triggers: {late: {when: after go, if: "F", do: 'E if F'}}
"""


def filled(text, random, depth=0):
    def fill(gap):
        forms = [form.strip() for form in FORMS[gap[0]].split("|")]
        return filled(forms[0] if depth > 3 else random.choice(forms), random, depth + 1)

    return GAP.sub(fill, text)


def try_rules(seed):
    """Whether the rules loaded."""
    random = Random(seed)
    text = re.sub(r"do: '(.*)'}}", lambda found: f"do: {json.dumps(found[1])}}}}}", filled(GAME, random))
    try:
        rules = small_rules(textwrap.dedent(text))
    except cardrules.RuleError:
        return False
    try:
        game = rules.start(3, seed, traced=seed % 2 == 0)
        for _ in range(12):
            seat = game.to_move[0]
            assert [find_move(game, seat, str(move)) for move in game.moves(seat)] == game.moves(seat), text
            game.play(seat, game.moves(seat)[-1])
            json.dumps([game.view(0), game.events(1)])
            assert sum(zone["count"] for zone in game.view(0)["zones"]) == 15, text
    except cardrules.RuleError:
        pass
    return True


def test_random_rules_never_crash_or_lose_a_card():
    assert sum(map(try_rules, range(150))) > 100
