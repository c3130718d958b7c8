"""What a page needs to draw a game. It comes from the rules alone, so it is the same for every seat."""

from dataclasses import asdict
from typing import Any

from cardrules_dsl.model import Model, Moment, Move
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import CARDS, Block, Do, Type

from ..author.explain import players_book
from ..engine.rules import Rules
from ..text.theme import Theme, spaced
from . import zone_uses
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
        "cards": _cards(theme, artist),
        "numbers": [{"label": label, "fill": fill} for label, fill in artist.number_fills.items()],
        "orders": _orders(theme),
        "values": {value: _value(theme, value) for values in model.values.values() for value in values},
        "zones": _zones(theme),
        "variables": _variables(theme),
        "marks": [
            {"name": mark.name, "label": theme.name("variables", mark.name), "kind": _kind(mark.type)}
            | {"narrows": bool(mark.narrows)}
            for mark in model.marks
        ],
        "moves": _moves(theme),
        "scored": model.has_scores,
        "reverses": any(action.action is Action.REVERSE for action in model.actions),
    }


def _cards(theme: Theme, artist: Artist) -> list[Described]:
    """A card that `acts` carries rules of its own, so that its text should be read before it is played."""
    model, faces = theme.model, theme.faces
    acting = {trigger.path.partition(".on.")[0] for trigger in model.triggers}
    is_one_group = len({kind.group for kind in model.kinds}) == 1  # then its `says` is about the deck
    return [
        {
            "id": kind.id,
            "name": faces[kind.id].spoken,
            "label": faces[kind.id].name,
            "text": "" if is_one_group and not faces[kind.id].text else theme.says(model.groups[kind.group]),
            "numbers": faces[kind.id].numbers,
            "acts": model.groups[kind.group].path in acting,
            "values": [*kind.values.values()],
            "svg": artist.face(faces[kind.id]),
            "tile": artist.tile(faces[kind.id]),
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


def _zones(theme: Theme) -> list[Described]:
    chosen_from, played_to = zone_uses.chosen_from(theme.model), zone_uses.played_to(theme.model)
    return [
        {
            "name": name,
            "label": theme.name("zones", name),
            "layout": theme.layout(name),
            "columns": theme.look("zones", name).columns,
            "hide_empty": theme.look("zones", name).hide_empty,
            "visible": zone.visible.word,
            "each": zone.each_player,
            "of_team": zone.owner == "team",
            "family": zone.family is not None,
            "chosen_from": name in chosen_from,
            "played_to": name in played_to - chosen_from,
        }
        for name, zone in theme.model.zones.items()
    ]


def _variables(theme: Theme) -> list[Described]:
    model = theme.model
    listed = (name for name in model.looks["variables"] if name in model.variables or name in model.terms)
    return [
        {
            "name": name,
            "label": theme.name("variables", name),
            "kind": _kind(model.shown_type(name)),
            "each": _has_owner(model, name),
            "runs_out": model.is_supply(name),
        }
        for name in listed
    ]


def _has_owner(model: Model, name: str) -> bool:
    return bool(model.variables[name].owner if name in model.variables else model.terms[name].params)


def _ends_the_game(model: Model, move: Move) -> bool:
    """Whatever the cards are, as giving up does."""
    effects = move.body.effects if isinstance(move.body, Block) else (move.body,)
    return any(isinstance(effect, Do) and effect.action is Action.END_GAME for effect in effects) or any(
        Moment("after", move.name) in ending.moments and not ending.conditions for ending in model.endings
    )


def _kind(kind: Type) -> str:
    if kind == CARDS:
        return "cards"
    return "values" if kind.item and kind.item.kind in ("value", "number") else kind.kind


def _moves(theme: Theme) -> list[Described]:
    races = [question for question in theme.model.questions.values() if question.silence]
    silences = {race.silence for race in races}
    racing = {answer for race in races for answer in race.answers} - silences
    return [
        {
            "rule": name,
            "word": move.word,
            "label": theme.move_name(name),
            "key": move.key,
            "big": bool(move.key) or name in racing,
            "racing": name in racing,
            "silence": name in silences,
            "plain": not move.choices,
            "final": _ends_the_game(theme.model, move),
            "takes_from": None if move.choices else zone_uses.takes_from(theme.model, move),
        }
        for name, move in theme.model.moves.items()
    ]
