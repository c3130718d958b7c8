"""Zones, variables, phases and questions."""

from ..model import Question, Rule, Variable, Zone
from ..names import printable
from ..read.nodes import FALSE_WORDS, TRUE_WORDS, Map, Scalar
from ..read.shapes import seconds
from ..tree import FLAG, NOTHING, NUMBER, UNKNOWN, Node, Type, constant, value_of
from .context import heading
from .deck import declare_one_of
from .effects import Checker


def _check_owner(checker: Checker, record: Map) -> None:
    visible = record.scalar("visible")
    if visible and visible.text in ("owner", "others") and "each" not in record and not record.broken:
        checker.error("whose", visible.span, "This has no owner.", "Add 'each: player', or choose who else sees it.")


def declare_zones(checker: Checker) -> None:
    zones = checker.root.map("zones")
    home = None
    for name, key, record in zones.records():
        checker.declare(name, "a zone", key.span)
        _check_owner(checker, record)
        start = record.scalar("starts-with")
        if start and (home or "each" in record):
            checker.error("deck-zone", start.span, "The deck starts in just one zone, which the players share.")
        home = home or start
        checker.model.zones[name] = Zone(
            **heading("zones", name, key, record),
            each_player="each" in record,
            visible=record.text("visible", "everyone"),
            holds_deck=bool(start),
        )
    if "zones" in checker.root and not (home or zones.broken or any(zone.broken for _, _, zone in zones.records())):
        advice = "Add 'starts-with: deck' to the zone that you deal from."
        checker.error("deck-zone", checker.root.entries["zones"].key.span, "No zone holds the deck.", advice)


def declare_variables(checker: Checker) -> None:
    variables = checker.model.variables
    variables["score"] = Variable(
        name="score",
        path="score",
        span=checker.model.span,
        type=NUMBER,
        each_player=True,
        visible="everyone",
        lasts="match",
        start=None,
    )
    records = list(checker.root.map("variables").records())
    for name, key, record in records:
        checker.declare(name, "a variable", key.span)
        _check_owner(checker, record)
        if "one-of" in record:
            declare_one_of(checker, name, key, record)
    for name, key, record in records:
        kind, start = _type_and_start(checker, name, key, record)
        variables[name] = Variable(
            **heading("variables", name, key, record),
            type=kind,
            each_player="each" in record,
            visible=record.text("visible", "everyone"),
            lasts=record.text("lasts", "round"),
            start=start,
        )


def _type_and_start(checker: Checker, name: str, key: Scalar, record: Map) -> tuple[Type, Node | None]:
    written_type, written = record.scalar("type"), record.scalar("start")
    kind = value_of(name) if "one-of" in record else None
    if written_type and not kind:
        kind = checker.named_type(written_type.text) or checker.no_such_type(written_type.text, written_type.span)
    start = None
    if written and kind in (None, FLAG) and written.text.lower() in TRUE_WORDS + FALSE_WORDS:
        start = constant(record.flag("start"), FLAG, written.span)
    elif written:
        start = checker.fixed(checker.expression(written, {}, kind), "a variable's start")
    kind = kind or (start.type if start else None)
    if kind is None or NOTHING in (kind, kind.item):
        if not record.broken:
            advice = "Give it a 'start:' such as 0 or false, or a 'type:' such as card or player."
            checker.error("missing-key", key.span, f"What kind of thing is '{name}'?", advice)
        return UNKNOWN, None
    return kind, start


def declare_phases_and_questions(checker: Checker) -> None:
    model, root = checker.model, checker.root
    for name, key, record in root.map("phases").records():
        model.phases[name] = Rule(**heading("phases", name, key, record))
    for name, (key, _) in root.map("texts").entries.items():
        model.texts[name] = Rule(name=name, path=f"texts.{name}", span=key.span)
    checker.declare_values("phase", model.phases)
    checker.declare_values("move", root.map("moves").entries)
    for name, key, record in root.map("questions").records():
        answers = [answer.text for answer in record.scalars("answers")]
        known = [each for each in record.scalars("answers") if checker.is_in("moves", "move", each.text, each.span)]
        root.map("questions").broken |= record.broken or not known or len(known) < len(answers)
        for answer in dict.fromkeys(answers):
            checker.answers.setdefault(answer, []).append(name)
        silence = record.scalar("silence")
        if silence and silence.text not in answers and 0 < len(known) == len(answers) and not record.broken:
            checker.no_such("answer", silence.text, silence.span, answers)
        elif silence and any(part in root.map("moves").map(silence.text) for part in ("choose", "require")):
            checker.error("bad-silence", silence.span, "The answer of silence can have no choices or conditions.")
        model.questions[name] = Question(
            **heading("questions", name, key, record),
            answers=tuple(answers),
            silence=silence.text if silence else None,
            secret=record.flag("secret"),
            seconds=seconds(record.text("seconds")),
            prompt=printable(record.text("prompt")),
        )
