"""The number of players, the options, and what they must meet for a game to start."""

from collections.abc import Mapping

from .. import limits
from ..diagnostics import usage_error
from ..model import Option, OptionValue, Rule
from ..names import did_you_mean, nearest, normalise, whole_number
from ..read.nodes import FALSE_WORDS, TRUE_WORDS
from ..tree import FLAG, NUMBER, UNKNOWN
from .context import Checker, heading
from .deck import declare_one_of
from .effects import check_conditions
from .expressions import require_fixed

_USUAL_PLAYERS = 4


def declare_players(checker: Checker) -> None:
    model, players = checker.model, checker.root.map("players")
    if "min" not in players:
        return
    model.players_rule = Rule(**heading("", "players", checker.root.entries["players"].key, players))
    least = 1
    counts: dict[str, int] = {}
    for key in ("min", "max", "usual"):
        if scalar := players.scalar(key):
            most = counts.get("max", counts["min"]) if key == "usual" else limits.PLAYERS
            counts[key] = int(scalar.text)
            if not least <= counts[key] <= most:
                checker.error("out-of-range", scalar.span, f"'{key}' must be from {least} to {most} players.")
                return
            least = counts["min"]
    model.min_players, model.max_players = counts["min"], counts.get("max", counts["min"])
    model.usual_players = counts.get("usual", max(model.min_players, min(_USUAL_PLAYERS, model.max_players)))


def declare_options(checker: Checker, settings: Mapping[str, object]) -> None:
    options = checker.model.options
    for name, key, record in checker.root.map("options").records():
        checker.declare(name, "an option", key.span)
        default, one_of = record.scalar("default"), tuple[str, ...]()
        if record.scalars("one-of"):
            kind = declare_one_of(checker, name, key, record)
            one_of = checker.model.values[name]
        elif default is None or record.broken:
            kind = UNKNOWN
        else:
            is_number = whole_number(default.text) is not None or "min" in record or "max" in record
            kind = NUMBER if is_number else FLAG
        option = options[name] = Option(
            **heading("options", name, key, record),
            type=kind,
            default=0,
            value=0,
            least=record.number("min"),
            most=record.number("max"),
            one_of=one_of,
        )
        if default and kind != UNKNOWN:
            if (value := _read_value(option, default.text)) is None:
                advice = did_you_mean(default.text, one_of) if kind != FLAG else "For names, list them under 'one-of:'."
                checker.error("out-of-range", default.span, _refusal(option, default.text), advice)
                option.type = kind if one_of else UNKNOWN
            else:
                option.default = option.value = value
    if not checker.report.errors:
        _apply_settings(options, settings)


def _apply_settings(options: Mapping[str, Option], settings: Mapping[str, object]) -> None:
    for name, given in settings.items():
        if (option := options.get(normalise(str(name)))) is None:
            advice = did_you_mean(str(name), options) if options else "This game has no options."
            advice += "" if nearest(str(name), options) else " An overlay's option needs that overlay too."
            raise usage_error("unknown-option", f"There is no option called '{name}'.", advice)
        text = str(given) if not isinstance(given, int) or abs(given) <= limits.NUMBER else "so large a number"
        if (value := _read_value(option, normalise(text.strip()))) is None:
            raise usage_error("out-of-range", _refusal(option, text), span=option.span)
        option.value = value


def _bounds(option: Option) -> tuple[int, int]:
    least, most = option.least, option.most
    return -limits.NUMBER if least is None else least, limits.NUMBER if most is None else most


def _read_value(option: Option, text: str) -> OptionValue | None:
    if option.one_of:
        return text if text in option.one_of else None
    if option.type == FLAG:
        return text.lower() in TRUE_WORDS if text.lower() in TRUE_WORDS + FALSE_WORDS else None
    number, (least, most) = whole_number(text), _bounds(option)
    return number if number is not None and least <= number <= most else None


def _refusal(option: Option, text: str) -> str:
    if option.one_of:
        allowed = f"one of {', '.join(option.one_of)}"
    else:
        allowed = (
            "true or false" if option.type == FLAG else "a whole number from {:,} to {:,}".format(*_bounds(option))
        )
    return f"The option '{option.name}' must be {allowed}, not '{text[: limits.NAME_LENGTH]}'."


def check_requirements(checker: Checker) -> None:
    checker.model.requirements = check_conditions(checker, "require", checker.root.map("require"), {})
    for requirement in checker.model.requirements:
        for node in (requirement.test, *(requirement.refusal.gaps if requirement.refusal else ())):
            require_fixed(checker, node, "'require'")
