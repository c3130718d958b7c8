"""What a page needs to draw a game. It comes from the rules alone, so it is the same for every seat."""

from dataclasses import asdict
from typing import Any

from cardrules_dsl.model import Model

from ..author.explain import players_book
from ..engine.rules import Rules
from ..text.theme import Theme, spaced
from .art import Artist, icon, paint

Described = dict[str, Any]


def kit(rules: Rules, language: str = "") -> Described:
    model, theme = rules.model, rules.theme.translated(language)
    artist = Artist.of(theme)
    return {
        "title": theme.title,
        "about": theme.about,
        "book": [asdict(section) for section in players_book(rules, language or None).sections],
        "house_rules": [theme.text(spaced(name)) for name in rules.overlays],
        "settings": [
            [theme.word("page-labelled", label=theme.text(spaced(name)), value=theme.option(name)), theme.says(option)]
            for name, option in model.options.items()
            if option.value != option.default
        ],
        "back": artist.back(),
        "backs": {name: artist.back(own=model.groups[name].back) for name in _backs(model)},
        "cards": _cards(theme, artist),
        "numbers": [{"label": label, "fill": fill} for label, fill in artist.number_fills.items()],
        "orders": _orders(theme),
        "values": {value: _value(theme, value) for values in model.values.values() for value in values},
        "scored": model.has_scores,
    }


def _backs(model: Model) -> list[str]:
    """A view names a back by the first group that has it."""
    return [*{group.back: name for name, group in reversed(model.groups.items()) if group.back}.values()]


def _cards(theme: Theme, artist: Artist) -> list[Described]:
    """A card that `acts` carries rules of its own, so that its text should be read before it is played."""
    model, faces = theme.model, theme.faces
    rules = (*model.triggers, *model.gifts, *(each for move in model.moves.values() for each in move.conditions))
    acting = {rule.path.split(".")[1] for rule in rules if rule.path.startswith("cards.")}
    acting.update(*(term.cases for term in model.terms.values()))
    is_one_group = len({kind.group for kind in model.kinds}) == 1  # then its `says` is about the deck
    return [
        {
            "id": kind.id,
            "name": faces[kind.id].spoken,
            "label": faces[kind.id].name,
            "text": faces[kind.id].text or ("" if is_one_group else theme.says(model.groups[kind.group])),
            "numbers": faces[kind.id].numbers,
            "figures": faces[kind.id].figures,
            "plate": artist.plate(faces[kind.id]),
            "acts": kind.group in acting,
            "values": [*kind.values.values()],
            "svg": artist.face(faces[kind.id]),
        }
        for kind in theme.hand_order
    ]


def _orders(theme: Theme) -> list[Described]:
    """The attributes by which a hand can be sorted, the usual one first."""
    values = theme.model.values
    return [
        {"name": name, "label": theme.text(spaced(name)), "values": [*values[name]]}
        for name in theme.sorted_by
        if len(values[name]) > 1
    ]


def _value(theme: Theme, value: str) -> Described:
    look, name = theme.look("values", value), theme.name("values", value)
    named = {"name": name, "sign": theme.text(look.symbol) or name}
    if not look.colour:
        return named
    fill, ink, _ = paint(look.colour)
    return named | {"fill": fill, "ink": ink, "svg": icon(look.symbol, ink) if look.symbol else ""}
