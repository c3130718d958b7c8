"""Moves with their choices and conditions, and the hints that bots have for them."""

from .. import limits
from ..model import MOVED, Choice, Hint, Move
from ..read.nodes import Map, Scalar
from ..read.shapes import seconds
from ..syntax import split_template
from ..tree import FLAG, NOTHING, NUMBER, PLAYER, Local, Text, read_local
from .context import Scope, heading, scope_of
from .effects import Checker


def check_moves(checker: Checker) -> None:
    for name, key, record in checker.root.map("moves").records():
        checker.model.moves[name] = _move(checker, name, key, record, tuple(checker.answers.get(name, ())))


def _move(checker: Checker, name: str, key: Scalar, record: Map, questions: tuple[str, ...]) -> Move:
    path, player, live = f"moves.{name}", Local("player", PLAYER), record.map("live")
    before_choosing = scope_of([player])
    choices = _choices(checker, path, record.map("choose"), player)
    scope = scope_of([player, *(choice.local for choice in choices)])
    phases = [each.text for each in record.scalars("during") if checker.is_in("phases", "phase", each.text, each.span)]
    for part in ("who", "out-of-turn", "optional", "any-time"):
        if questions and part in record:
            message = f"'{name}' answers the question '{questions[0]}', so only those who are asked can make it."
            checker.error("answer-only", record.entries[part].key.span, message, f"Take '{part}:' away.")
    return Move(
        **heading("moves", name, key, record),
        word=record.text("typed-as", name),
        player=player,
        anyone=record.text("who") == "anyone",
        optional=record.flag("optional"),
        any_time=record.flag("any-time"),
        secret=record.flag("secret"),
        phases=tuple(phases),
        questions=questions,
        out_of_turn=checker.conditions(f"{path}.out-of-turn", record.map("out-of-turn"), before_choosing),
        choices=choices,
        conditions=checker.conditions(f"{path}.require", record.map("require"), scope),
        body=checker.effects(record.scalar("do"), scope),
        tells=_tells(checker, record.scalar("tells"), {"moved": MOVED, **scope}),
        key=_key(checker, live.scalar("key"), choices),
        hold=seconds(live.text("hold")) or 0.0,
        hold_while=checker.optional(live.scalar("while"), before_choosing, FLAG),
    )


def _choices(checker: Checker, path: str, entries: Map, player: Local) -> list[Choice]:
    choices: list[Choice] = []
    for name, key, record in entries.records():
        scope = scope_of([player, *(choice.local for choice in choices)])
        if name in ("player", "move"):
            checker.error("name-taken", key.span, f"A choice cannot be called '{name}'.", "Choose another name.")
        if len(choices) == limits.CHOICES:
            checker.error("limit", key.span, f"A move has at most {limits.CHOICES} choices.")
            checker.report.raise_errors()
        source = checker.expression(record.scalar("from"), scope)
        local = Local(name, checker.item_type(source))
        if local.type == NOTHING:
            local.type = checker.mistyped(source, "a list of things to choose from").type
        asked_if = checker.optional(record.scalar("if"), scope, FLAG)
        choices.append(
            Choice(**heading(f"{path}.choose", name, key, record), local=local, source=source, asked_if=asked_if)
        )
    return choices


def _tells(checker: Checker, scalar: Scalar | None, scope: Scope) -> Text | None:
    """Worded long after the move, so its gaps hold only the player, the choices and the cards moved."""
    if scalar is None:
        return None
    words, gaps = split_template(scalar, checker.report)
    nodes = []
    for gap in gaps:
        span = scalar.place(gap.start, gap.end)
        known = gap.text in scope
        nodes.append(read_local(scope[gap.text], span) if known else checker.no_such("choice", gap.text, span, scope))
    return Text(words, tuple(nodes), scalar.span)


def _key(checker: Checker, key: Scalar | None, choices: list[Choice]) -> str | None:
    if key and key.text != "space" and not (len(key.text) == 1 and key.text.isalpha()):
        checker.error("bad-value", key.span, "A key is one letter, or 'space'.")
    elif key and choices:
        checker.error("bad-value", key.span, "One key cannot make a move that has choices.")
    return key.text.lower() if key else None


def check_hints(checker: Checker) -> None:
    removed = {change.path for change in checker.model.changes if change.verb == "remove"}
    for name, key, record in checker.root.map("hints").records():
        for written in record.scalars("move"):
            if f"moves.{written.text}" in removed and written.text not in checker.model.moves:
                continue  # advice goes with its move
            if checker.is_in("moves", "move", written.text, written.span):
                scope = scope_of(checker.model.moves[written.text].params)
                hint = Hint(
                    **heading("hints", name, key, record),
                    move=written.text,
                    applies=checker.optional(record.scalar("if"), scope, FLAG),
                    worth=checker.optional(record.scalar("worth"), scope, NUMBER),
                    chance=checker.optional(record.scalar("chance"), scope, NUMBER),
                )
                checker.model.hints.append(hint)
