"""What a page needs to draw a game. It comes from the rules alone, so it is the same for every seat."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cardrules_dsl.model import Model, Move
from cardrules_dsl.tree import CARDS, NUMBER, Node

from ..author.explain import players_book
from ..engine.rules import Rules
from ..engine.theme import Theme, spaced
from .art import Artist, icon, paint


def kit(rules: Rules, language: str = "") -> dict[str, Any]:
    model, theme = rules.model, rules.theme.translated(language)
    artist = Artist(theme.faces.values())
    silences = {question.silence for question in model.questions.values()}
    racing = {answer for question in model.questions.values() if question.silence for answer in question.answers}
    effects = list(_effects(model))
    sources = [node for move in model.moves.values() for choice in move.choices for node in choice.source.walk()]
    return {
        "title": theme.title,
        "about": theme.about,
        "book": [asdict(section) for section in players_book(rules, language or None).sections],
        "house_rules": rules.overlays,
        "settings": [
            f"{spaced(option.name)} {str(option.value).lower()}"
            for option in model.options.values()
            if option.value != option.default
        ],
        "back": artist.back(),
        "cards": _cards(theme, artist),
        "values": {value: _value(theme, value) for values in model.values.values() for value in values},
        "zones": [
            {
                "name": zone.name,
                "label": theme.name("zones", zone.name),
                "layout": theme.layout(zone.name),
                "visible": zone.visible,
                "each": zone.each_player,
                "family": False,
                "is_trick": False,
                "chosen_from": any(node.op == "zone" and node.value == zone.name for node in sources),
            }
            for zone in model.zones.values()
        ],
        "variables": [
            {
                "name": name,
                "label": theme.name("variables", name),
                "kind": _kind(model, name),
                "each": _is_each(model, name),
            }
            for name in model.looks["variables"]
            if name in model.variables or name in model.terms
        ],
        "moves": [
            {
                "rule": move.name,
                "word": move.word,
                "label": theme.move_name(move.name),
                "key": move.key,
                "big": bool(move.key) or (move.name in racing and move.name not in silences),
                "silence": move.name in silences,
                "plain": not move.choices,
                "optional": move.optional,
                "racing": move.name in racing,
                "takes_from": None if move.choices else _takes_from(model, move),
            }
            for move in model.moves.values()
        ],
        "marks": [],
        "prompts": {question.name: theme.text(question.prompt) for question in model.questions.values()},
        "scored": any(node.op == "variable" and node.value == "score" for node in effects),
        "reverses": any(node.op == "reverse" for node in effects),
    }


def _cards(theme: Theme, artist: Artist) -> list[dict[str, Any]]:
    faces = theme.faces
    return [
        {
            "id": kind.id,
            "name": faces[kind.id].spoken,
            "values": [*kind.values.values()],
            "label": faces[kind.id].name,
            "tile": artist.tile(faces[kind.id]),
            "svg": artist.face(faces[kind.id]),
        }
        for kind in theme.hand_order
    ]


def _is_each(model: Model, name: str) -> bool:
    return model.variables[name].each_player if name in model.variables else bool(model.terms[name].params)


def _kind(model: Model, name: str) -> str:
    kind = model.shown_type(name)
    return "cards" if kind == CARDS else kind.kind


def _value(theme: Theme, value: str) -> dict[str, str]:
    look = theme.look("values", value)
    sign = theme.text(look.symbol) or theme.name("values", value)
    if not look.colour:
        return {"name": theme.name("values", value), "sign": sign}
    fill, ink, _ = paint(look.colour)
    return {
        "name": theme.name("values", value),
        "sign": sign,
        "fill": fill,
        "ink": ink,
        "svg": icon(look.symbol, ink) if look.symbol else "",
    }


def _takes_from(model: Model, move: Move) -> str | None:
    """The zone off whose top a move first takes cards, so that a tap on that zone can make the move."""
    for node in _through_steps(model, move.body, set()):
        if node.op == "move" and node.args[0].type == NUMBER and node.args[-1].op == "zone":
            source = node.args[-1]
            if all(owner.op == "local" for owner in source.args):
                return str(source.value)
    return None


def _through_steps(model: Model, body: Node, seen: set[str]) -> Iterator[Node]:
    for node in body.walk():
        yield node
        if node.op == "step" and node.value not in seen:
            seen.add(node.value)
            yield from _through_steps(model, model.steps[node.value].body, seen)


def _effects(model: Model) -> Iterator[Node]:
    for rules in (model.setup, model.steps.values(), model.moves.values(), model.triggers, model.scoring):
        for rule in rules:
            yield from rule.body.walk()
