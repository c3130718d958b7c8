"""The functions that a bot may ask about a position: the terms that keep no secret, a card's numbers and its marks."""

from typing import NamedTuple

from cardrules_dsl.model import Model, Rule
from cardrules_dsl.tree import CARD, NUMBER, PLAYER, Attribute, Expr, Local, Type, VariableAt, name_of

from .unit import Job, Routine

_MOST_TERMS = 60


class Reading(NamedTuple):
    """It tells nothing that a seat does not know, if it is given that seat and cards that the seat sees."""

    name: str
    params: tuple[Type, ...]
    type: Type
    routine: Routine
    of_anyone: bool = False  # it may be given any player
    of_unseen: bool = False  # or a card that is known only by its place

    @property
    def is_attribute(self) -> bool:
        return self.name.startswith("number ")


def readings(model: Model) -> list[Reading]:
    card = Local("card", CARD)
    this = name_of(card, model.span)

    def of_card(name: str, node: Expr, of_unseen: bool) -> Reading:
        routine = Routine(Job.VALUE, (node, Rule(name=name, path=name, span=model.span), (card,)))
        return Reading(name, (CARD,), node.type, routine, of_unseen=of_unseen)

    numbers = (name for name, kind in model.attributes.items() if kind == NUMBER)
    found = [of_card(f"number {name}", Attribute(NUMBER, model.span, name, this), False) for name in numbers]
    found += (
        of_card(mark.path, VariableAt(mark.type, model.span, mark.name, this), True)
        for mark in model.marks
        if not mark.changes
    )
    for name, (of_anyone, of_unseen) in [*model.open_terms.items()][:_MOST_TERMS]:
        term = model.terms[name]
        params = tuple(param.type for param in term.params)
        found.append(Reading(term.path, params, term.body.type, Routine(Job.TERM, name), of_anyone, of_unseen))
    if model.standing:
        routine = Routine(
            Job.VALUE, (model.standing, Rule(name="standing", path="standing", span=model.span), (model.player,))
        )
        found.append(Reading("standing", (PLAYER,), NUMBER, routine, of_anyone=True))
    return found
