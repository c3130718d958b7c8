"""Zones, variables, phases and questions."""

from dataclasses import replace
from typing import TypedDict

from .. import limits
from ..model import Family, Owner, Question, Rule, Variable, Zone
from ..names import did_you_mean, printable
from ..read.nodes import FALSE_WORDS, TRUE_WORDS, Map, Scalar
from ..read.shapes import seconds
from ..tree import FLAG, NOTHING, NUMBER, UNKNOWN, Const, Expr, Type, list_of, value_of
from ..visibility import Visibility
from .context import Checker, heading
from .deck import declare_one_of, written_values
from .decks import shared_kinds
from .expressions import check_expression, require_fixed
from .typing_rules import is_card_attribute


class _Placing(TypedDict):
    owner: Owner
    family: Family | None
    visible: Visibility
    lasts: str


def _placing(checker: Checker, record: Map, owners: tuple[Owner, ...]) -> _Placing:
    """What zones and variables have in common."""
    owner: Owner = ""
    family = None
    for scalar in record.scalars("each"):
        named = next((each for each in owners if each == scalar.text and each not in checker.model.values), None)
        if (owner if named else family) or "card" in (owner, named if family else ""):
            advice = "Give one owner, one attribute or range, or both: [player, 1..6]"
            checker.error("bad-value", scalar.span, "This cannot be added to what 'each' already says.", advice)
        elif named:
            owner = named
        else:
            family = _family(checker, scalar, owners)
            record.broken |= family is None
            owner = owner or ("" if family else "player")  # most likely meant, so that its uses are no further news
    if family:
        members = len(family.indexes) * (checker.model.max_players if owner else 1)
        checker.spend(
            members, limits.PLACES, record.entries["each"].key.span, "Families have at most {} members in all."
        )
    visible = Visibility[record.text("visible", "everyone").upper()]
    if visible.needs_owner and not owner and not record.broken:
        advice = "Add 'each: player', or choose who else sees it."
        checker.error("whose", record.entries["visible"].value.span, "This has no owner.", advice)
    if owner == "card" and visible is not Visibility.EVERYONE:
        checker.error("bad-value", record.entries["visible"].value.span, "Everyone sees the marks on a card.")
    if owner == "team" and visible is Visibility.OWNER:
        visible = Visibility.TEAM
    if record.text("lasts") == "zone" and owner != "card" and not record.broken:
        message = "Only a mark can last while its card stays in a zone."
        checker.error("bad-value", record.entries["lasts"].value.span, message, "Add 'each: card'.")
    return {"owner": owner, "family": family, "visible": visible, "lasts": record.text("lasts", "round")}


def _family(checker: Checker, scalar: Scalar, owners: tuple[Owner, ...]) -> Family | None:
    values = checker.model.values
    if ".." in scalar.text:
        numbers = written_values(checker, scalar)
        return Family(NUMBER, range(int(numbers[0]), int(numbers[-1]) + 1)) if numbers else None
    if scalar.text in values:
        return Family(value_of(scalar.text), range(1, len(values[scalar.text]) + 1))
    advice = f"Write 1..{scalar.text} for so many." if scalar.text.isdecimal() else ""
    advice = advice or did_you_mean(scalar.text, [*owners, *checker.model.attributes])
    checker.error("bad-value", scalar.span, f"'{scalar.text}' is not allowed here.", advice)
    return None


def _faces(checker: Checker, record: Map) -> list[str]:
    return [value for scalar in record.scalars("roll") for value in written_values(checker, scalar)]


def _die(checker: Checker, record: Map, kind: Type) -> tuple[int, ...]:
    """Its faces as rules hold them."""
    faces, names = _faces(checker, record), checker.model.values.get(kind.name, ())
    if "roll" not in record or kind == UNKNOWN:
        return ()
    if faces and kind == NUMBER and all(face.isdecimal() and int(face) <= limits.NUMBER for face in faces):
        return tuple(map(int, faces))
    if faces and kind.kind == "value" and set(faces) <= set(names):
        return tuple(checker.value_sets[face][kind.name] for face in faces)
    checker.error("bad-value", record.entries["roll"].value.span, f"Each face of this die has to be {kind}.")
    return ()


def declare_own_values(checker: Checker) -> None:
    """The names under the `one-of` of variables and choices. Choices of one name share a set."""
    for name, key, record in checker.root.map("variables").records():
        if "one-of" in record:
            declare_one_of(checker, name, key, record)
        elif not all(face.isdecimal() for face in _faces(checker, record)) and "type" not in record:
            declare_one_of(checker, name, key, record, "roll")
    sets: dict[str, list[str]] = {}
    for _, _, move in checker.root.map("moves").records():
        for name, key, record in (each for each in move.map("choose").records() if "one-of" in each[2]):
            if name not in sets:
                declare_one_of(checker, name, key, record)
            sets.setdefault(name, []).extend(v for s in record.scalars("one-of") for v in written_values(checker, s))
    for name, names in sets.items():
        checker.declare_values(name, names)


def declare_zones(checker: Checker) -> None:
    zones = checker.root.map("zones")
    home = own_home = None
    for name, key, record in zones.records():
        checker.declare(name, "a zone", key.span)
        placing, start = _placing(checker, record, ("player", "team")), record.scalar("starts-with")
        is_own = bool(start and start.text != "deck")
        if start and is_own and (own_home or placing["owner"] != "player" or placing["family"]):
            checker.error("deck-zone", start.span, "A player's deck starts in just one zone, with 'each: player'.")
        elif start and is_own and "decks" not in checker.root:
            advice = "List them under 'decks:', or give the card list a column of counts for each."
            checker.error("deck-zone", start.span, "There are no decks for the players to take.", advice)
        elif start and not is_own and (home or "each" in record):
            checker.error("deck-zone", start.span, "The deck starts in just one zone, which the players share.")
        home, own_home = (home, start) if is_own else (home or start, own_home)
        checker.model.zones[name] = Zone(
            **heading("zones", name, key, record),
            **placing,
            holds_deck=bool(start) and not is_own,
            holds_own_deck=is_own,
            in_play=record.flag("in-play"),
        )
    if "zones" not in checker.root or zones.broken or any(zone.broken for _, _, zone in zones.records()):
        return
    span, shared = checker.root.entries["zones"].key.span, shared_kinds(checker)
    if checker.model.decks and not own_home:
        advice = "Add \"starts-with: player's deck\" to a zone that has 'each: player'."
        checker.error("deck-zone", span, "No zone holds the players' decks.", advice)
    elif not home and (shared or not own_home):
        message = f"No zone holds {shared[0]}, which is in no player's deck." if own_home else "No zone holds the deck."
        checker.error("deck-zone", span, message, "Add 'starts-with: deck' to the zone that you deal from.")


def declare_variables(checker: Checker) -> None:
    variables = checker.model.variables
    variables["score"] = Variable(
        name="score",
        path="score",
        span=checker.model.span,
        type=NUMBER,
        owner="player",
        family=None,
        visible=Visibility.EVERYONE,
        lasts="match",
        start=None,
    )
    if checker.model.decks:
        variables["deck"] = replace(variables["score"], name="deck", path="decks", type=value_of("deck"))
    records = list(checker.root.map("variables").records())
    for name, key, _ in records:
        checker.declare(name, "a variable", key.span)
    for name, key, record in records:
        kind, start = _type_and_start(checker, name, key, record)
        variables[name] = Variable(
            **heading("variables", name, key, record),
            type=kind,
            **_placing(checker, record, ("player", "team", "card")),
            start=start,
            narrows=record.text("narrows"),
            public_on_purpose=record.text("visible") == "everyone",
            faces=_die(checker, record, kind),
        )
        if variables[name].owner == "card" and name in checker.model.attributes:
            checker.error("name-taken", key.span, f"'{name}' is already an attribute.", "Choose another name.")


def _narrowed(checker: Checker, attribute: Scalar, record: Map) -> tuple[Type, Expr | None]:
    """Such a mark starts as all the attribute's values."""
    kind = value_of(attribute.text)
    if not is_card_attribute(checker, kind):
        named = [name for name, each in checker.model.attributes.items() if each != NUMBER]
        return checker.no_such("attribute", attribute.text, attribute.span, named).type, None
    if [each.text for each in record.scalars("each")] != ["card"] or record.entries.keys() & {
        "start",
        "type",
        "one-of",
    }:
        checker.error("bad-value", attribute.span, "'narrows' needs 'each: card', and gives its own start and type.")
    return list_of(kind), Const(
        list_of(kind), attribute.span, tuple(range(1, len(checker.model.values[kind.name]) + 1))
    )


def _type_and_start(checker: Checker, name: str, key: Scalar, record: Map) -> tuple[Type, Expr | None]:
    if attribute := record.scalar("narrows"):
        return _narrowed(checker, attribute, record)
    written_type, written = record.scalar("type"), record.scalar("start")
    kind = value_of(name) if "one-of" in record else None
    if written_type and not kind:
        kind = checker.named_type(written_type.text) or checker.no_such_type(written_type.text, written_type.span)
    if "roll" in record and not kind:
        kind = NUMBER if all(face.isdecimal() for face in _faces(checker, record)) else value_of(name)
    start: Expr | None = None
    if written and kind in (None, FLAG) and written.text.lower() in TRUE_WORDS + FALSE_WORDS:
        start = Const(FLAG, written.span, record.flag("start"))
    elif written:
        start = require_fixed(checker, check_expression(checker, written, {}, kind), "a variable's start")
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
            params=(),
            if_able=record.flag("if-able"),
            answers=tuple(answers),
            silence=silence.text if silence else None,
            secret=record.flag("secret"),
            seconds=seconds(record.text("seconds")),
            prompt=printable(record.text("prompt")),
        )
