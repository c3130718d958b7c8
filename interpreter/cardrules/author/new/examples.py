"""Proposes changes to a game, made from its own options and rules. Each list has its best proposal first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules_dsl.model import Move, Option
from cardrules_dsl.names import printable
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import CARD, Can, Const, Do, ZoneAt, walk, zone_in

from ...engine.rules import Rules
from ..explain.english import with_article
from ..explain.history import find
from ..explain.sources import yaml_lines, yaml_text

LISTS = ("with", "remove")
_AMOUNT = re.compile(r"\b(add|subtract|move) (\d+) (?=to|from)")


class Example(NamedTuple):
    """`lines` go under the key `section`. `rule` is what it changes, so that no other example changes that too."""

    section: str
    note: str
    lines: list[str]
    rule: str = ""
    affects_play: bool = True

    def alone(self) -> list[str]:
        if self.section in LISTS:
            return [f"{self.section}: [{', '.join(self.lines)}]"]
        return [f"{self.section}:", *(f"  {line}" for line in self.lines)]


def proposals(rules: Rules) -> list[Iterator[Example]]:
    """One example is wanted from each."""
    kinds = (_new_trigger, _new_condition, _other_amount, _more_cards, _other_words, _removal, _new_name)
    return [*map(_other_value, rules.model.options.values()), *(kind(rules) for kind in kinds)]


def _other_value(option: Option) -> Iterator[Example]:
    value = option.value
    if isinstance(value, bool):
        others = ["false" if value else "true"]
    elif isinstance(value, int):
        others = [str(number) for number in (*([value // 2] if value >= 20 else []), value + 1, value - 1)]
    else:
        others = [name for name in option.one_of if name != value]
    now = str(value).lower() if isinstance(value, bool) else value
    yield from (Example("options", f"{option.says} It is {now} now.", [f"{option.name}: {each}"]) for each in others)


def _unused(rules: Rules, section: str, name: str) -> str:
    names = (name + (f"-{number}" if number > 1 else "") for number in range(1, 1000))
    return next((each for each in names if not find(rules.merged.root, f"{section}.{each}")), name)


def _own_zone(move: Move) -> str:
    """A zone that each player has, from which this move takes cards."""
    sources = [zone_in(choice.source) for choice in move.choices]
    moving = (node for node in walk(move.body) if isinstance(node, Do) and node.action in (Action.MOVE, Action.TAKE))
    sources += [source for node in moving for source in node.args[2:]]
    return next((node.name for node in sources if isinstance(node, ZoneAt) and node.owner and not node.index), "")


def _new_trigger(rules: Rules) -> Iterator[Example]:
    name = _unused(rules, "triggers", "my-trigger")
    for move in sorted(rules.model.moves.values(), key=lambda move: (not _own_zone(move), move.anyone)):
        lines = [f"when: after {move.name}"]
        if zone := _own_zone(move):
            says = f"Everyone is warned when only two cards are left in your {rules.theme.name('zones', zone)}."
            lines += [f"if: count(player's {zone}) is 2", 'do: say "{player} is down to two cards!"']
        else:
            says = f"Whoever makes the move '{move.name}' is cheered."
            lines += ['do: say "Well done, {player}!"']
        lines = [f"{name}:", *(f"  {line}" for line in [f"says: {yaml_text(says)}", *lines])]
        yield Example("triggers", "A new rule that happens by itself.", lines, affects_play=False)


def _new_condition(rules: Rules) -> Iterator[Example]:
    """A real restriction only where the game has a rule for those who cannot make the move."""
    model, theme = rules.model, rules.theme
    tests = [condition.test for move in model.moves.values() for condition in move.conditions]
    provided_for = {node.move for test in tests for node in walk(test) if isinstance(node, Can)}
    last = model.kinds[-1]
    value = last.group if len(model.groups) > 1 else next(reversed(last.values.values()), last.id)
    called = with_article(theme.name("values", value) + (" card" if value == last.group else ""))
    for move in sorted(model.moves.values(), key=lambda move: move.name not in provided_for):
        path = f"{move.path}.require.{_unused(rules, f'{move.path}.require', 'my-condition')}"
        card = next((choice.name for choice in move.choices if choice.local.type == CARD and not choice.unseen), "")
        if move.name in provided_for and card and (zone := _own_zone(move)):
            note, says = "One more condition on a move.", f"Your last card may not be {called}."
            rule = f"count(player's {zone}) > 1 or {card} is not {value}"
        else:
            note = "One more condition on a move. This one stops nobody who has a sensible score: write your own."
            says, rule = "Your score must be under a million.", "player's score < 1000000"
        lines = [f"says: {yaml_text(says)}", f"rule: {rule}", "else: My rule does not allow that."]
        yield Example("add", note, [f"{path}:", *(f"  {line}" for line in lines)], path)


def _other_amount(rules: Rules) -> Iterator[Example]:
    model = rules.model
    for rule in (*model.triggers, *model.scoring, *model.moves.values()):
        written = rules.merged.root.map(rule.path.partition(".")[0]).map(rule.name).scalar("do")
        if written and (found := _AMOUNT.search(written.text)):
            more = int(found[2]) + 1
            text = written.text[: found.start(2)] + str(more) + written.text[found.end(2) :]
            note = f"What '{rule.name}' does, with {more} in place of {found[2]}."
            yield Example("replace", note, yaml_lines(f"{rule.path}.do", text), rule.path)


def _more_cards(rules: Rules) -> Iterator[Example]:
    for group in reversed(rules.model.groups.values()):
        if isinstance(group.copies, Const) and isinstance(group.copies.value, int):
            note = f"How many there are of each card in the group '{group.name}'. It is {group.copies.value} now."
            yield Example("replace", note, [f"{group.path}.copies: {group.copies.value + 1}"])


def _other_words(rules: Rules) -> Iterator[Example]:
    for move in sorted(rules.model.moves.values(), key=lambda move: move.anyone):
        tells = rules.merged.root.map("moves").map(move.name).text("tells")
        text = f"Look! {tells}" if tells else "{player} makes a fine move."
        yield Example("replace", "How a move is reported.", yaml_lines(f"{move.path}.tells", text), affects_play=False)


def _removal(rules: Rules) -> Iterator[Example]:
    model = rules.model
    moves = sorted(model.moves.values(), key=lambda move: (move.anyone, not _own_zone(move)))
    conditions = [condition for move in moves for condition in reversed(move.conditions)]
    for rule in (*conditions, *reversed(model.triggers), *model.hints):
        yield Example("remove", f"Do without this: {rule.says or rule.name}", [rule.path], rule.path)


def _new_name(rules: Rules) -> Iterator[Example]:
    for zone in sorted(rules.model.zones.values(), key=lambda zone: rules.theme.layout(zone.name) == "hidden"):
        name = yaml_text(printable(f"magic {rules.theme.name('zones', zone.name)}"))
        yield Example(
            "theme",
            "A new name, in any language. It changes no rule.",
            ["zones:", f"  {zone.name}: {name}"],
            affects_play=False,
        )
