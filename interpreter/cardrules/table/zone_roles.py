"""Where each zone lies, what a tap on it means and which races there are, from nothing but what the rules do."""

from collections.abc import Iterator
from functools import lru_cache

from cardrules_dsl.model import Model, Move, Question
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import CARD, CARDS, Ask, Do, Name, Node, Step, Term, VariableAt, ZoneAt, is_call, walk, zone_in
from cardrules_dsl.visibility import Visibility

from ..text.theme import Theme
from .protocol import Role


def roles(theme: Theme) -> dict[str, Role]:
    """Of the zones that are drawn."""
    model, chosen = theme.model, chosen_from(theme.model)
    drawn = [zone for zone in model.zones.values() if theme.layout(zone.name) != "hidden"]
    single = [zone for zone in drawn if zone.owner == "player" and not zone.family]
    rows = [zone for zone in single if theme.layout(zone.name) == "row"]
    hands = [zone for zone in rows if zone.name in chosen and zone.visible.needs_owner]
    hands += [zone for zone in rows if zone.name in chosen and zone.visible is Visibility.EVERYONE]
    hands += [zone for zone in rows if zone.visible is Visibility.OWNER]
    found: dict[str, Role] = {zone.name: "seat" if zone.each_player else "shared" for zone in drawn}
    centre = [zone for zone in single if zone.visible.top and zone not in hands[:1]]
    if "shared" in found.values() or any(model.shown_type(name) in (CARD, CARDS) for name in model.looks["variables"]):
        laid_on = played_to(model) - chosen
        centre = [zone for zone in centre if hands and zone in rows and zone.name in laid_on]
    found.update({zone.name: "beside" for zone in rows if zone.visible.needs_owner})
    found.update({zone.name: "centre" for zone in centre[:1]})
    found.update({zone.name: "hand" for zone in hands[:1]})
    return found


def _spelt_out(model: Model, body: Node, seen: set[str]) -> Iterator[Node]:
    """With the bodies of the steps and terms that it uses."""
    for node in walk(body):
        yield node
        if isinstance(node, Step | Term) and node.name not in seen:
            seen.add(node.name)
            called = model.steps[node.name].body if isinstance(node, Step) else model.terms[node.name].body
            yield from _spelt_out(model, called, seen)


@lru_cache(maxsize=4)
def races(model: Model) -> list[Question]:
    """The timed questions that are ever asked. A part may bring others, which the game does not use."""
    sections = model.setup, model.moves.values(), model.triggers, model.scoring, model.endings
    bodies, seen = [rule.body for section in sections for rule in section], set[str]()
    asked = {node.name for body in bodies for node in _spelt_out(model, body, seen) if isinstance(node, Ask)}
    return [question for question in model.questions.values() if question.silence and question.name in asked]


def chosen_from(model: Model) -> set[str]:
    choices = (choice for move in model.moves.values() for choice in move.choices)
    sources = (choice.drawn_from or choice.source for choice in choices if choice.local.type in (CARD, CARDS))
    return {node.name for source in sources for node in _spelt_out(model, source, set()) if isinstance(node, ZoneAt)}


def played_to(model: Model) -> set[str]:
    """The zones to which a move lays one chosen card, as to a trick."""
    found = set()
    for move in model.moves.values():
        for node in _spelt_out(model, move.body, set()):
            if isinstance(node, Do) and node.action is Action.MOVE and isinstance(target := node.args[1], ZoneAt):
                one = is_call(node.args[0], Function.LIST)
                if isinstance(card := one.args[0] if one and one.args else node.args[0], Name) and card.type == CARD:
                    found.add(target.name)
    return found


def lands_in(model: Model, move: Move) -> list[str]:
    moving = (
        node for node in _spelt_out(model, move.body, set()) if isinstance(node, Do) and node.action is Action.MOVE
    )
    return [*dict.fromkeys(node.args[1].name for node in moving if isinstance(node.args[1], ZoneAt))]


def takes_from(model: Model, move: Move) -> str | None:
    """The zone off whose top a move takes cards before it does anything else with cards but refill that zone."""
    filled, remembered = set[str](), dict[str, Node]()
    for node in _spelt_out(model, move.body, set()):
        if isinstance(node, Do) and node.action is Action.SET and isinstance(node.args[0], VariableAt):
            remembered[node.args[0].name] = node.args[1]
        if isinstance(node, Do) and node.action in (Action.MOVE, Action.TAKE):
            source = _off_the_top(node, remembered)
            if source and not source.index and (source.owner is None or isinstance(source.owner, Name)):
                return source.name if filled <= {source.name} else None
            filled.add(node.args[1].name if isinstance(node.args[1], ZoneAt) else "")
    return None


def _off_the_top(moving: Do, remembered: dict[str, Node]) -> ZoneAt | None:
    if moving.action is Action.TAKE:
        source: Node | None = moving.args[2]
    else:
        one = is_call(moving.args[0], Function.LIST)
        cards: Node = one.args[0] if one and one.args else moving.args[0]
        cards = remembered.get(cards.name, cards) if isinstance(cards, VariableAt) else cards
        top = is_call(cards, Function.TOP, Function.TOP_FEW)
        source = top and zone_in(top.args[0])
    return source if isinstance(source, ZoneAt) else None
