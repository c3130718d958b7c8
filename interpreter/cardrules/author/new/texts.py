"""What the new files say."""

import textwrap
from collections.abc import Iterator, Sequence

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.names import printable

from ...engine.game import Game
from ...engine.rules import DEFAULT_NAMES, Rules
from ...files import shell_word
from ...text.theme import spaced
from ..explain.english import capital
from ..explain.sources import yaml_text
from .examples import LISTS, Example

_SECTIONS = {
    "with": "Overlays that this variant always has.",
    "options": "Set the game's options.",
    "triggers": "A section such as 'cards', 'moves' or 'triggers' adds to what the game has.",
    "add": "Add to a rule that exists, by its dotted name.",
    "replace": "Replace a rule, or one line of it.",
    "remove": "Take rules away.",
    "theme": "Change how things look.",
}

_TINY_GAME = """\
about: Everyone shows a card, and the highest scores 1. The best score after three rounds wins.
players: {min: 2, max: 6}

## The cards: one for every mix of a colour and a number.
cards:
  plain: {each: {colour: [red, blue], value: 1..10}}

## The places where cards lie, and who sees them there.
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  shown: {each: player, visible: everyone}

## What happens at the start of each round.
setup:
  deal:
    says: Deal three cards each.
    do: |
      shuffle stock
      deal 3 from stock to each hand

## What a player can do. A turn goes on until a rule says 'end turn'.
moves:
  play:
    says: Show one card from your hand.
    choose: {card: player's hand}
    do: |
      move card to player's shown
      end turn
    tells: "{player} shows {card}."

## What happens by itself.
triggers:
  all-shown:
    says: When everyone has shown a card, the round is over.
    when: after play
    if: count(players' shown) is count(players)
    do: end round

scoring:
  highest-card:
    says: Each of the highest cards scores 1.
    do: |
      for each card in players' shown with highest value: add 1 to owner(card)'s score
endings:
  three-rounds:
    says: After three rounds the highest score wins.
    if: round is 3
    winners: players with highest score

## How things look. A symbol stands in for its colour, for those who cannot see it.
theme:
  values:
    red: {colour: red, symbol: ♥}
    blue: {colour: blue, symbol: ◆}
"""


def _title(name: str) -> str:
    return f"title: {yaml_text(' '.join(map(capital, spaced(name).split())) or name)}"


def _note(text: str, indent: str = "") -> list[str]:
    lead = f"{indent}## "
    return textwrap.wrap(printable(text.strip()), 110, initial_indent=lead, subsequent_indent=lead)


def _first_lines(schema: str) -> list[str]:
    return [f"# yaml-language-server: $schema={schema}", "format: 1"]


def game_text(name: str, schema: str) -> str:
    return "\n".join([*_first_lines(schema), _title(name), _TINY_GAME])


def copy_text(name: str, original: str, schema: str) -> str:
    rest = [line for line in original.splitlines() if not line.startswith(("format:", "title:"))]
    return "\n".join([*_first_lines(schema), _title(name), *rest, ""])


def changes_text(name: str, parent: str, overlay: bool, examples: Sequence[Example], schema: str) -> str:
    """A variant or an overlay of `parent`, which is written as the file will name it."""
    if overlay:
        head = ["overlay: Say here what this house rule does.", f"for: {yaml_text(parent)}"]
    else:
        head = [f"extends: {yaml_text(parent)}", _title(name)]
    advice = [
        "## This file works as it is, and so far changes no rule. To use an example below, take the '#' from the",
        "## start of its lines, and from the heading above it. Lines with '##' are only notes.",
        "## To see the name and the text of every rule that you can change:",
        f"##   cardrules explain {shell_word(parent)} --source",
    ]
    return "\n".join([*_first_lines(schema), *head, "", *advice, *_commented(examples), ""])


def _commented(examples: Sequence[Example]) -> Iterator[str]:
    for section, about in _SECTIONS.items():
        own = [example for example in examples if example.section == section]
        if own and section in LISTS:
            yield from ["", *_note(about), *_note(own[0].note), f"#{printable(own[0].alone()[0])}"]
        elif own:
            yield from ["", *_note(about), f"#{section}:"]
            for example in own:
                yield from _note(example.note, "  ")
                yield from (f"#  {printable(line)}" for line in example.lines)


def _sees_any(game: Game, seat: int, zone_of_first: str) -> bool:
    return any(
        each["cards"] for each in game.table_view(seat)["zones"] if (each["name"], each["owner"]) == (zone_of_first, 0)
    )


def _cards_at_home(game: Game) -> str:
    """For a game that deals no hands: how many cards the deal leaves where the deck starts."""
    home = next((zone.name for zone in game.rules.model.zones.values() if zone.holds_deck), "")
    return f"count({home}) is {len(game.cards(home))}" if home else f"round is {game.round}"


def scenarios_text(file_name: str, rules: Rules) -> str:
    """A first scenario, true of a real deal. Empty if the game cannot start."""
    try:
        game = rules.new_game(seed=1)
    except CardRulesError:
        return ""
    dealt = [zone for zone in rules.model.zones.values() if zone.each_player and not zone.family]
    dealt = [zone for zone in dealt if game.cards(zone.name, 0)]
    first, second = DEFAULT_NAMES[:2]
    facts = [f"{first}'s {dealt[0].name} is not empty"] if dealt else [_cards_at_home(game)]
    if dealt and game.players > 1 and not _sees_any(game, 1, dealt[0].name):
        facts.append(f"{second} cannot see {first}'s {dealt[0].name}")
    return "\n".join(
        [
            "format: 1",
            f"scenarios-for: {yaml_text(file_name)}",
            "",
            "## Each scenario starts a game, makes moves and expects facts. In place of 'deal: true',",
            f"## 'cards:' can lay out just the cards that matter. A step such as \"- {first}: MOVE\" makes a move.",
            "scenarios:",
            "  the cards are dealt:",
            f"    players: {game.players}",
            "    seed: 1",
            "    deal: true",
            "    steps:",
            *(f"      - expect: {fact}" for fact in facts),
            "",
        ]
    )
