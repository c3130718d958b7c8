"""A bare table on which tests try one feature of the language at a time."""

import textwrap

from cardrules.engine.position import Position
from cardrules.engine.rules import BUNDLED_FOLDERS, load_sources
from cardrules_dsl.diagnostics import Source
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.read.nodes import Scalar

GAMES = sorted(bundled_files(BUNDLED_FOLDERS[:1]))
HOUSE_RULES = ["stacking", "challenge", "jump-in", "catch", "seven-zero", "draw-to-match"]

BARE = """
format: 1
players: {min: 2, max: 5, usual: 3}
attributes: {colour: [red, blue], rank: [1, 2, 3, jack]}
cards:
  plain: {each: {colour: all, rank: [1, 2, 3]}, copies: 2, has: {points: rank}}
  court: {each: {colour: all, rank: jack}, has: {points: 10}}
  joker: {}
zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: everyone}
  hand: {each: player, visible: owner}
variables: {n: 0, trail: {type: numbers}, someone: {type: player}}
moves:
  rest: {do: end turn}
  resign: {do: end game}
"""
DEALT = (
    ("hand", 0, ("red-1", "blue-1", "red-jack")),
    ("hand", 1, ("blue-2", "blue-3")),
    ("pile", None, ("red-2", "red-3")),
    ("stock", None, ("joker", "blue-jack")),
)


def small_rules(changes="", **options):
    variant = "format: 1\nextends: bare.yaml\n" + textwrap.dedent(changes)
    sources = {"bare.yaml": Source("bare.yaml", BARE), "small.yaml": Source("small.yaml", variant)}
    return load_sources(sources, "small.yaml", options, [])


def small_game(changes="", players=3):
    """Ana, Ben and Cy with the cards above and no others, in Ana's turn."""
    return small_rules(changes).start(players, seed=1, position=Position(DEALT, spare_cards=False))


def after(effects, changes=""):
    """The game after Ana makes a move with these effects. Their first line is line 6 of small.yaml."""
    body = textwrap.indent(textwrap.dedent(effects).strip("\n"), "      ")
    game = small_game(f"add:\n  moves.go:\n    do: |\n{body}\n{textwrap.dedent(changes)}")
    game.play(0, "go")
    return game


def value(game, sentence):
    node = game.rules.check_expression(Scalar.standalone(sentence, "test"), game.names)
    return game.wording.data(game.evaluate(node, game.rules.model.players_rule), node.type)


def news(game, seat):
    return [event["text"] for event in game.events(seat) if not event["minor"]]
