"""What a page needs to draw a game. It comes from the rules alone, so it is the same for every seat."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from cardrules_dsl.model import Choice, Model, Move
from cardrules_dsl.tree import CARDS, NUMBER, Node

from ..author.explain import players_book
from ..engine.rules import Rules
from ..engine.theme import spaced
from .art import Artist, icon, paint


def kit(rules: Rules) -> dict[str, Any]:
    model, theme = rules.model, rules.theme
    artist = Artist(theme.faces.values())
    silences = {question.silence for question in model.questions.values()}
    racing = {answer for question in model.questions.values() if question.silence for answer in question.answers}
    effects = list(_effects(model))
    sources = [node for move in model.moves.values() for choice in move.choices for node in choice.source.walk()]
    return {
        "title": rules.title,
        "about": model.about,
        "book": [asdict(section) for section in players_book(rules).sections],
        "house_rules": rules.overlays,
        "settings": [
            f"{spaced(option.name)} {str(option.value).lower()}"
            for option in model.options.values()
            if option.value != option.default
        ],
        "back": artist.back(),
        "cards": _cards(rules, artist),
        "values": {value: _value(rules, value) for values in model.values.values() for value in values},
        "zones": [
            {
                "name": zone.name,
                "label": theme.name("zones", zone.name),
                "layout": theme.layout(zone.name),
                "visible": zone.visible,
                "each": zone.each_player,
                "chosen_from": any(node.op == "zone" and node.value == zone.name for node in sources),
            }
            for zone in model.zones.values()
        ],
        "variables": [
            {"name": name, "label": theme.name("variables", name), "kind": _kind(model, name)}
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
                "from_middle": [_is_from_middle(model, choice) for choice in move.choices],
                "takes_from": None if move.choices else _takes_from(model, move),
            }
            for move in model.moves.values()
        ],
        "prompts": {question.name: question.prompt for question in model.questions.values()},
        "scored": any(node.op == "variable" and node.value == "score" for node in effects),
        "reverses": any(node.op == "reverse" for node in effects),
    }


def _cards(rules: Rules, artist: Artist) -> list[dict[str, Any]]:
    faces = rules.theme.faces
    return [
        {
            "id": kind.id,
            "name": faces[kind.id].spoken,
            "values": [*kind.values.values()],
            "pictured": bool(faces[kind.id].picture),
            "svg": artist.face(faces[kind.id]),
        }
        for kind in rules.theme.hand_order
    ]


def _kind(model: Model, name: str) -> str:
    kind = model.shown_type(name)
    return "cards" if kind == CARDS else kind.kind


def _value(rules: Rules, value: str) -> dict[str, str]:
    look = rules.theme.look("values", value)
    if not look.colour:
        return {}
    fill, ink, _ = paint(look.colour)
    return {"fill": fill, "ink": ink, "svg": icon(look.symbol, ink) if look.symbol else ""}


def _is_from_middle(model: Model, choice: Choice) -> bool:
    """Then a card in a hand does not stand for it, even one with the same face."""
    zones = [model.zones[node.value] for node in choice.source.walk() if node.op == "zone"]
    return bool(zones) and not any(zone.each_player for zone in zones)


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
