"""What the user names on the command line: a game with its overlays, options and number of players."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean, normalise, printable, whole_number

from ..bots import make_bots
from ..engine.rules import Rules, load
from .series import Series

MOST_SIDES = 12
_PLAYERS = "players"  # a word of the language, so no option can have the name


@dataclass(frozen=True)
class Variant:
    label: str
    reference: str
    overlays: tuple[str, ...]
    settings: Mapping[str, str]
    players: int | None

    def load(self) -> Rules:
        return load(self.reference, self.settings, self.overlays)

    def series(self, bots: Sequence[str], seed: int, games: int, max_moves: int) -> Series:
        """Refuses a wrong option, bot or number of players before any game is played."""
        rules = self.load()
        players = rules.model.usual_players if self.players is None else self.players
        rules.program(players, traced=True)
        make_bots(bots, rules, players, plug_ins=True)
        return Series(rules, (*bots, *[bots[-1]] * players)[:players], seed, games, max_moves)

    def with_overlay(self, name: str) -> "Variant":
        return replace(self, overlays=(*self.overlays, name))

    def with_setting(self, name: str, value: str) -> "Variant":
        if name != _PLAYERS:
            return replace(self, settings={**self.settings, name: value})
        if (players := whole_number(value)) is None:
            raise usage_error("player-count", f"The number of players must be a whole number, not '{value}'.")
        return replace(self, players=players)

    def replay_command(self, series: Series, number: int) -> str:
        return self._command("play", ["--humans", "0", "--plain"], series.seating(number), series.game_seed(number))

    def simulate_command(self, series: Series) -> str:
        flags = ["--games", str(series.games), "--max-moves", str(series.max_moves)]
        return self._command("simulate", flags, series.bots, series.seed)

    def _command(self, name: str, flags: list[str], bots: tuple[str, ...], seed: int) -> str:
        words = ["cardrules", name, self.reference]
        words += [word for overlay in self.overlays for word in ("--with", overlay)]
        words += [word for option, value in self.settings.items() for word in ("--set", f"{option}={value}")]
        kinds = ",".join(bots) if len(set(bots)) > 1 else bots[0]
        return printable(
            shlex.join([*words, *flags, "--players", str(len(bots)), "--seed", str(seed), "--bots", kinds])
        )


def read_variant(text: str, overlays: Sequence[str], settings: Mapping[str, str], players: int | None) -> Variant:
    """`game+overlay,option=value`. The other arguments hold for every side, unless the text says otherwise."""
    reference, *parts = _split(text)
    variant = Variant(printable(text), reference, tuple(overlays), dict(settings), players)
    for part in parts:
        name, equals, value = (each.strip() for each in part.partition("="))
        if not name:
            raise usage_error("bad-side", f"Something is missing in '{text}'.", "Write GAME+OVERLAY,OPTION=VALUE.")
        variant = variant.with_setting(name, value) if equals else variant.with_overlay(name)
    return variant


def _split(text: str) -> list[str]:
    """At each + and comma, but not at one inside the path of a file that exists."""
    ends = [mark.start() for mark in re.finditer(r"[+,]", text)] + [len(text)]
    parts, start = [], 0
    while start <= len(text):
        later = [end for end in ends if end >= start]
        end = next((end for end in reversed(later) if os.path.isfile(text[start:end])), later[0])
        parts.append(text[start:end])
        start = end + 1
    return parts


def swept(variant: Variant, sweep: str, keep_label: bool) -> list[Variant]:
    """`option=1,2,5`, `option=3..7`, or the option's name alone for every value that it allows."""
    name, equals, listed = (each.strip() for each in sweep.partition("="))
    values: list[str] = []
    for part in listed.split(",") if equals else _every_value(variant.load(), name):
        low, dots, high = part.strip().partition("..")
        first, last = whole_number(low), whole_number(high)
        if not dots:
            values.append(low)
        elif first is None or last is None or first > last:
            raise usage_error("bad-sweep", f"'{part}' should be a rising range of whole numbers, such as 3..7.")
        else:
            values += map(str, range(first, last + 1)[: MOST_SIDES + 1])
    prefix = f"{variant.label}," if keep_label else ""
    return [replace(variant.with_setting(name, value), label=printable(f"{prefix}{name}={value}")) for value in values]


def _every_value(rules: Rules, name: str) -> list[str]:
    if name == _PLAYERS:
        return [f"{rules.min_players}..{rules.max_players}"]
    if (option := rules.model.options.get(normalise(name))) is None:
        advice = did_you_mean(name, [*rules.model.options, _PLAYERS])
        raise usage_error("unknown-option", f"There is no option called '{name}'.", advice)
    if option.one_of:
        return list(option.one_of)
    if isinstance(option.default, bool):
        return [str(option.default).lower(), str(not option.default).lower()]
    if option.least is None or option.most is None:
        example = f"{name}={option.default},{int(option.default) + 1}"
        raise usage_error("bad-sweep", f"Say which values of '{name}' to try, as in --sweep {example}.")
    return [f"{option.least}..{option.most}"]


def checked_sides(sides: Sequence[Variant]) -> list[Variant]:
    """Each gets a label of its own."""
    if len(sides) < 2:
        raise usage_error("bad-side", "There is nothing to compare.", "Name two variants, or --sweep over an option.")
    if len(sides) > MOST_SIDES:
        raise usage_error("bad-side", f"At most {MOST_SIDES} variants can be compared at once.")
    labels = [side.label for side in sides]
    repeats = [labels[:at].count(label) for at, label in enumerate(labels)]
    return [
        replace(side, label=f"{side.label} ({n + 1})") if n else side for side, n in zip(sides, repeats, strict=True)
    ]
