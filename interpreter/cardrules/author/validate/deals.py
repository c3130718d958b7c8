"""Notices a deal that runs out of cards, which the engine lets lapse in silence.

Each deal is put between two texts that nobody hears, so that the log shows what was wanted beside what moved.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardrules_dsl.diagnostics import Diagnostic
from cardrules_dsl.model import Definition, Model, Rule, Trigger
from cardrules_dsl.tree import EFFECT, NUMBER, PLAYERS, Node, Text, constant

from ...compile import state
from ...engine.game import Game
from .findings import counted


class _Deal(NamedTuple):
    rule: Rule
    effect: Node
    source: str


class Deals:
    """Changes the model, so make it before the first game."""

    def __init__(self, model: Model) -> None:
        self._home = next(zone.name for zone in model.zones.values() if zone.holds_deck)
        self._marks: dict[str, _Deal] = {}
        rules: list[Definition | Trigger] = [*model.setup, *model.steps.values()]
        rules += (rule for rule in model.triggers if any(m.name == "round" or m.kind == "phase" for m in rule.moments))
        for rule in rules:
            rule.body = self._marked(rule.body, rule)

    def _marked(self, effect: Node, rule: Rule) -> Node:
        if effect.op == "deal" and effect.args[1:]:
            source, count = effect.args
        elif effect.op == "move" and effect.args[0].type == NUMBER and effect.args[2].value == self._home:
            count, _, source = effect.args
        else:
            args = tuple(self._marked(arg, rule) if arg.type == EFFECT else arg for arg in effect.args)
            return effect._replace(args=args)
        name = f"deal {len(self._marks)}"  # no text can have this name
        self._marks[name] = _Deal(rule, effect, source.value)
        nobody, mark = constant((), PLAYERS, effect.span), Text((), (), effect.span, name)
        before, after = (Node("say", EFFECT, effect.span, args, mark) for args in ((nobody, count), (nobody,)))
        return Node("block", EFFECT, effect.span, (before, effect, after))

    def shortfalls(self, game: Game, log: list[Any]) -> Iterator[Diagnostic]:
        """Only the start of a round counts. Later, running out of cards is part of many games."""
        zones, dealing = game.program.layout.zones, False
        deal, wanted, moved = None, 0, 0
        for entry in log:
            if entry[1] in (state.ROUND_START, state.MOVE, state.ANSWER):
                dealing, deal = entry[1] == state.ROUND_START, None
            elif deal and entry[1] == state.TRANSFER and zones[entry[2]][0].name == deal.source:
                moved += len(entry[4])
            elif dealing and entry[1] == state.SAY and entry[2].name in self._marks:
                if entry[4]:
                    deal, moved = self._marks[entry[2].name], 0
                    wanted = entry[4][0] * (game.players if deal.effect.op == "deal" else 1)
                elif deal and moved < wanted:
                    message = (
                        f"With {counted(game.players, 'player')} this needs {counted(wanted, 'card')}, "
                        f"but '{deal.source}' has only {moved:,} (in {deal.rule.path})."
                    )
                    advice = "Deal fewer cards, add some to the deck, or allow fewer players."
                    yield Diagnostic("deck-too-small", message, deal.effect.span, advice, rule=deal.rule.path)
                    return
                else:
                    deal = None
