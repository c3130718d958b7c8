"""What the rules do with each zone, from which a page decides where the zone lies and what a tap on it means."""

from collections.abc import Iterator

from cardrules_dsl.model import Model, Move
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import CARD, CARDS, Do, Name, Node, Step, Term, VariableAt, ZoneAt, is_call, walk, zone_in


def _spelt_out(model: Model, body: Node, seen: set[str]) -> Iterator[Node]:
    """With the bodies of the steps and terms that it uses."""
    for node in walk(body):
        yield node
        if isinstance(node, Step | Term) and node.name not in seen:
            seen.add(node.name)
            called = model.steps[node.name].body if isinstance(node, Step) else model.terms[node.name].body
            yield from _spelt_out(model, called, seen)


def chosen_from(model: Model) -> set[str]:
    choices = (choice for move in model.moves.values() for choice in move.choices)
    sources = (choice.source for choice in choices if choice.local.type in (CARD, CARDS))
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
