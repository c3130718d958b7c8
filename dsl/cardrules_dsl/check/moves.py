"""Moves with their choices and conditions, and the hints that bots have for them."""

from .. import limits
from ..model import MOVED, Choice, Hint, Move
from ..names import did_you_mean
from ..read.nodes import Map, Scalar
from ..read.shapes import seconds
from ..syntax import split_template
from ..tree import CARDS, FLAG, NUMBER, PLAYER, UNKNOWN, Const, Expr, Local, Text, list_of, name_of, value_of
from .choosing import options_in
from .context import Checker, Scope, heading, scope_of
from .deck import written_values
from .effects import check_conditions, check_effects
from .expressions import check_as, check_expression, check_optional, check_text
from .typing_rules import fit


def check_choices(checker: Checker) -> None:
    for name, _, record in checker.root.map("moves").records():
        checker.movers[name] = Local("player", PLAYER)
        checker.choices[name] = _choices(checker, name, record.map("choose"))
    jobs, checker.waiting_for_choices = checker.waiting_for_choices, None
    for job in jobs or ():
        job()


def check_moves(checker: Checker) -> None:
    for name, key, record in checker.root.map("moves").records():
        checker.model.moves[name] = _move(checker, name, key, record, tuple(checker.answers.get(name, ())))


def _asked(checker: Checker, move: str) -> tuple[Local, ...]:
    each = [checker.model.questions[name].params for name in checker.answers.get(move, ())]
    return tuple(param for param in each[0] if all(param in params for params in each)) if each else ()


def _move(checker: Checker, name: str, key: Scalar, record: Map, questions: tuple[str, ...]) -> Move:
    path, player, live = f"moves.{name}", checker.movers[name], record.map("live")
    asked, choices = _asked(checker, name), checker.choices[name]
    before_choosing = scope_of([*asked, player])
    chosen = scope_of([player, *(choice.local for choice in choices)])
    scope = {**before_choosing, **chosen}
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
        open_on_purpose="secret" in record and not record.flag("secret"),
        asked=asked,
        phases=tuple(phases),
        questions=questions,
        out_of_turn=check_conditions(checker, f"{path}.out-of-turn", record.map("out-of-turn"), before_choosing),
        choices=choices,
        conditions=check_conditions(checker, f"{path}.require", record.map("require"), scope),
        body=check_effects(checker, record.scalar("do"), scope),
        tells=_tells(checker, record.scalar("tells"), {"moved": MOVED, **chosen}),
        key=_key(checker, live.scalar("key"), choices),
        hold=seconds(live.text("hold")) or 0.0,
        hold_while=check_optional(checker, live.scalar("while"), before_choosing, FLAG),
    )


def _choices(checker: Checker, move: str, entries: Map) -> list[Choice]:
    choices: list[Choice] = []
    for name, key, record in entries.records():
        scope = scope_of([*_asked(checker, move), checker.movers[move], *(choice.local for choice in choices)])
        if name in ("player", "move"):
            checker.error("name-taken", key.span, f"A choice cannot be called '{name}'.", "Choose another name.")
        if len(choices) == limits.CHOICES:
            checker.error("limit", key.span, f"A move has at most {limits.CHOICES} choices.")
            checker.report.raise_errors()
        source, count, asks = _source(checker, name, key, record, scope), record.scalar("count"), record.scalar("asks")
        if count or record.flag("unseen"):
            source = fit(checker, source, CARDS)
        kind = options_in(checker, source).type.item or UNKNOWN
        choices.append(
            Choice(
                **heading(f"moves.{move}.choose", name, key, record),
                local=Local(name, source.type if count else kind),
                source=source,
                asked_if=check_optional(checker, record.scalar("if"), scope, FLAG),
                count=_count(checker, count, scope) if count else None,
                unseen=record.flag("unseen"),
                asks=check_text(checker, asks, scope) if asks else None,
            )
        )
    return choices


def _source(checker: Checker, name: str, key: Scalar, record: Map, scope: Scope) -> Expr:
    if ("from" in record) == ("one-of" in record) and not record.broken:
        message = f"'{name}' takes 'from:' or 'one-of:', not both." if "from" in record else f"'{name}' needs 'from:'."
        return checker.error("missing-key", key.span, message, "The list to choose from.")
    if "one-of" not in record:
        return check_expression(checker, record.scalar("from"), scope)
    names = (value for scalar in record.scalars("one-of") for value in written_values(checker, scalar))
    return Const(list_of(value_of(name)), key.span, tuple(checker.value_sets[each][name] for each in names))


def _count(checker: Checker, count: Scalar, scope: Scope) -> tuple[Expr, Expr]:
    dots, end = count.text.find(".."), len(count.text)
    sides = [(0, end)] if dots < 0 else [(0, dots), (dots + 2, end)]
    bounds = [check_as(checker, checker.parse(count, "expression", side), scope, NUMBER) for side in sides]
    return bounds[0], bounds[-1]


def _tells(checker: Checker, scalar: Scalar | None, scope: Scope) -> Text | None:
    """Worded long after the move, so its gaps hold only the player, the choices and the cards moved."""
    if scalar is None:
        return None
    words, gaps = split_template(scalar, checker.report)
    nodes: list[Expr] = []
    for gap in gaps:
        span = scalar.place(gap.start, gap.end)
        if gap.text in scope:
            nodes.append(name_of(scope[gap.text], span))
        else:
            advice = f"{did_you_mean(gap.text, scope)} To tell of anything else, use 'say' under 'do:'."
            nodes.append(checker.error("unknown-name", span, f"There is no choice called '{gap.text}'.", advice))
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
                move = checker.model.moves[written.text]
                scope = scope_of([*move.asked, *move.params])
                hint = Hint(
                    **heading("hints", name, key, record),
                    move=written.text,
                    applies=check_optional(checker, record.scalar("if"), scope, FLAG),
                    worth=check_optional(checker, record.scalar("worth"), scope, NUMBER),
                    chance=check_optional(checker, record.scalar("chance"), scope, NUMBER),
                )
                checker.model.hints.append(hint)
