"""How a game is won: its endings, and every other rule that can end it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardrules_dsl.model import Move, Procedure, Trigger
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import Block, Choose, Do, Effect, Let, Local, Name, walk, with_lines

from ...text.theme import spaced
from .book import Entry
from .play import opening_of, trigger_entry
from .simplify import Nesting, lines_of
from .writer import Writer

# "Wins the game" and "wins at once" speak of the end; "wins the trick" does not.
_OF_THE_END = re.compile(
    r"\bwins?([.,;!]| (at once|if|when|together)\b)|\b(wins?|loses?|ends?) the (game|match)\b"
    r"|\b(game|match) (ends|is over|is won|is lost)\b",
    re.IGNORECASE,
)


def ending_entries(writer: Writer) -> Iterator[Entry | None]:
    model = writer.model
    yield from (trigger_entry(writer, rule) for rule in model.endings)
    steps = [step for step in model.steps.values() if step.path in writer.uses.in_play]
    rules: list[Move | Trigger | Procedure] = [*model.setup, *model.moves.values(), *model.triggers, *model.scoring]
    bodies = {
        rule: writer.simple.effect(rule.body)
        for rule in (*rules, *steps)
        if isinstance(rule, Procedure) or not writer.uses.never_holds(rule.conditions)
    }
    yield from (_way_to_end(writer, rule, body) for rule, body in bodies.items() if _does(body, Action.END_GAME))
    is_one_round = any(not rule.conditions and ("ends", "round") in rule.moments for rule in model.endings)
    if not is_one_round and any(_does(body, Action.END_ROUND) for body in bodies.values()):
        kept = [writer.theme.name("zones", zone.name) for zone in model.zones.values() if zone.lasts == "match"]
        but = writer.word("book-next-round-but", zones=writer.listed(kept)) if kept else ""
        yield Entry(f"{writer.word('book-next-round')} {but}".strip())


def _does(node: Effect, action: Action) -> bool:
    return any(isinstance(part, Do) and part.action is action for part in walk(node))


def _way_to_end(writer: Writer, rule: Move | Trigger | Procedure, body: Effect) -> Entry:
    """The rule's own sentence if that speaks of the end. If not, just the lines that lead there."""
    if _OF_THE_END.search(rule.says) and (says := writer.says(rule, [rule.body])):
        return Entry(says)
    writer.words.address(rule.params if isinstance(rule, Move | Trigger) else ())
    if isinstance(rule, Trigger):
        opening = opening_of(writer, rule, [condition.test for condition in rule.conditions])
    elif isinstance(rule, Move):
        opening = f"when you {writer.words.moves([rule.name])}"
    else:
        writer.words.mentioned.add(rule.path)
        opening = "in setting up" if rule in writer.model.setup else f'as part of "{spaced(rule.name)}"'
    needed: set[Local] = set()
    while not (read := _read(kept := _leading_to_the_end(body, needed))) <= needed:
        needed |= read
    return writer.told(opening, kept)


def _read(node: Effect) -> set[Local]:
    return {part.local for part in walk(node) if isinstance(part, Name)}


def _leading_to_the_end(node: Effect, needed: set[Local]) -> Effect:
    """Without the lines that neither end the game nor give a `needed` name its value."""
    if isinstance(node, Nesting | Block):
        kept = with_lines(node, lambda value: value, lambda line: _leading_to_the_end(line, needed))
        if isinstance(kept, Block):
            return replace(kept, effects=tuple(lines_of(kept.effects)))
        return kept if any(isinstance(part, Do | Let) for part in walk(kept)) else Block(node.span)
    if isinstance(node, Choose) and any(each.selection and each.selection.local in needed for each in node.branches):
        return node
    if isinstance(node, Do) and node.action in (Action.SET, Action.ADD, Action.SUBTRACT, Action.REMOVE):
        is_kept = isinstance(target := node.args[0], Name) and target.local in needed
    else:
        is_kept = node.local in needed if isinstance(node, Let) else _does(node, Action.END_GAME)
    return node if is_kept else Block(node.span)
