"""Reads a move, or a part of one, as people type it: `y7`, `play +4 red`, `2C 3C QS`."""

from collections.abc import Iterator
from contextlib import suppress

from cardrules_dsl.tree import CARD, CARDS

from ..engine.refusals import IllegalMove
from ..text.spellings import Words, could_mean, loose, spellings
from .menus import Menu, Menus, Outcome, Step, refused
from .reading import Reading

_MOST_WORDS = 40
_MOST_NAMED = 4


def read(menus: Menus, menu: Menu, text: str) -> Outcome:
    """Raises IllegalMove, with the reason that is nearest to what was meant."""
    reading, typed = menus.reading, loose(text)
    try:
        return [menus.game.legal(menus.seat, text, reading.language)]
    except IllegalMove as error:
        refusal = error
    starts = [*_verbs(reading, typed), ("", typed)]
    for rule, rest in starts if len(typed) <= _MOST_WORDS else ():
        if found := next(_walk(reading, menu, rest, rule), None):
            return found
    for step in (menu.steps[at] for at in menu.barred if typed in _forms(reading, menu.steps[at])):
        return step.then()  # which says why not
    rule, rest = starts[0]
    if cards := could_mean(reading.theme, rest):
        return _not_that_card(menus, menu, cards, rule)
    raise refusal


def _verbs(reading: Reading, typed: Words) -> Iterator[tuple[str, Words]]:
    """Each rule whose word begins the text, with the words after it."""
    for rule in reading.model.moves.values():
        for verb in {loose(rule.word), loose(reading.theme.move_name(rule.name))}:
            if verb and typed[: len(verb)] == verb:
                yield rule.name, typed[len(verb) :]


def _forms(reading: Reading, step: Step) -> list[Words]:
    forms = [loose(step.label)]
    if step.card:
        forms += spellings(reading.theme, step.card)
    elif step.value:
        forms += spellings(reading.theme, step.value, step.among)
    if step.option:
        forms += [loose(step.option.label), loose(str(step.option.arg))]
    return sorted(dict.fromkeys(filter(None, forms)), key=len, reverse=True)


def _walk(reading: Reading, menu: Menu, typed: Words, rule: str, cards: int = 0) -> Iterator[Outcome]:
    """Where the words can lead. `cards` counts those that they have picked for a set: several of them close it."""
    is_named = bool(rule) and not menu.several
    if verb := next((step for step in menu.steps if is_named and not step.option and step.rules == (rule,)), None):
        yield from _go_on(reading, verb, typed, "", cards)
    if not typed:
        if cards > 1 and menu.several and len(menu.steps) - 1 not in menu.barred:
            yield menu.steps[-1].then()
        elif cards:
            yield menu
        return
    for at, step in enumerate(menu.steps):
        is_taken = at in menu.picked and (
            cards or any(_is_free_twin(menu, step, each) for each in range(len(menu.steps)))
        )
        if not is_taken and (not rule or rule in step.rules):
            for form in (form for form in _forms(reading, step) if typed[: len(form)] == form):
                yield from _go_on(reading, step, typed[len(form) :], rule, cards * menu.several + 1)


def _is_free_twin(menu: Menu, step: Step, at: int) -> bool:
    return menu.steps[at].option == step.option and at not in menu.picked and at not in menu.barred


def _go_on(reading: Reading, step: Step, typed: Words, rule: str, cards: int) -> Iterator[Outcome]:
    with suppress(IllegalMove):
        outcome = step.then()
        if isinstance(outcome, Menu):
            yield from _walk(reading, outcome, typed, rule, cards)
            if typed and outcome.several and len(outcome.steps) - 1 not in outcome.barred:
                yield from _go_on(reading, outcome.steps[-1], typed, "", 0)
        if not typed:
            yield outcome


def _not_that_card(menus: Menus, menu: Menu, cards: list[str], named: str) -> Outcome:
    """A card's name alone gets the refusal that the whole move would."""
    reading, faces = menus.reading, menus.reading.theme.faces
    if len(cards) > 1:
        names = [faces[card].name for card in cards[:_MOST_NAMED]] + ["…"] * (len(cards) > _MOST_NAMED)
        raise refused(reading.word("which-card", cards=reading.theme.language.listed(names, "or")))
    if cards[0] not in menus.held:
        if menus.held:
            raise refused(reading.word("not-held", card=faces[cards[0]].name))
        if not any(cards[0] in zone["cards"] for zone in menus.view["zones"]):
            raise refused(_not_now(reading, cards[0]))
    in_use = [named] if named else [rule for step in menu.steps for rule in step.rules] + [*reading.model.moves]
    for rule in (reading.model.moves[name] for name in in_use if not menu.chosen):
        if rule.choices and rule.choices[0].local.type in (CARD, CARDS):
            return [menus.game.legal(menus.seat, f"{rule.word} {cards[0]}", reading.language)]
    raise refused(_not_now(reading, cards[0]))


def _not_now(reading: Reading, card: str) -> str:
    return reading.theme.word("not-a-choice", choice=reading.theme.faces[card].name)
