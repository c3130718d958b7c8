"""What the user names on the command line: a game with its overlays, options and number of players."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean, normalise, printable, whole_number

from ..author.commands import NamedRules
from ..bots import make_bots
from ..engine.rules import Rules, load
from .series import Plan, Series, lineups_of, quickest_engine

MOST_SIDES = 12
PLAYERS = "players"  # a word of the language, so no option can have the name


@dataclass(frozen=True)
class Variant:
    label: str
    reference: str
    overlays: tuple[str, ...]
    settings: Mapping[str, str]
    players: int | None

    def load(self) -> Rules:
        return load(self.reference, self.settings, self.overlays)

    def series(self, plan: Plan) -> Series:
        """Refuses a wrong option, bot or number of players before any game is played."""
        rules = self.load()
        players = rules.model.usual_players if self.players is None else self.players
        rules.check_players(players)
        lineups = lineups_of(plan.decks or rules.decks, players)
        for lineup in lineups:
            rules.program(players, True, lineup)
        make_bots(plan.bots, rules, players, plug_ins=True)
        return Series(
            rules,
            (plan.bots + plan.bots[-1:] * players)[:players],
            plan.seed,
            plan.games,
            plan.max_moves,
            plan.engine or quickest_engine(plan.bots),
            lineups,
        )

    def with_overlay(self, name: str) -> "Variant":
        return replace(self, overlays=(*self.overlays, name))

    def with_settings(self, settings: Mapping[str, str]) -> "Variant":
        """Each is an option, `players`, or the dotted name of a number."""
        others, players = {**self.settings, **settings}, self.players
        if (value := others.pop(PLAYERS, None)) is not None and (players := whole_number(value)) is None:
            raise usage_error("player-count", f"The number of players must be a whole number, not '{value}'.")
        return replace(self, settings=others, players=players)

    def replay_command(self, series: Series, number: int) -> str:
        flags = ["--humans", "0", "--plain", *_decks_flag(series.lineup(number))]
        return self._named.command("play", flags, series.seating(number), series.game_seed(number))

    def simulate_command(self, series: Series) -> str:
        flags = ["--games", str(series.games), "--max-moves", str(series.max_moves), *_decks_flag(series.decks)]
        return self._named.command("simulate", flags, series.bots, series.seed)

    @property
    def _named(self) -> NamedRules:
        return NamedRules(self.reference, self.overlays, self.settings)


def _decks_flag(decks: Sequence[str]) -> list[str]:
    return ["--decks", ",".join(decks)] if decks else []


def read_variant(text: str, overlays: Sequence[str], settings: Mapping[str, str], players: int | None) -> Variant:
    """`game+overlay,option=value`. The other arguments hold for every side, unless the text says otherwise."""
    reference, *parts = _split(text)
    variant = Variant(printable(text), reference, tuple(overlays), dict(settings), players)
    for part in parts:
        name, equals, value = (each.strip() for each in part.partition("="))
        if not name:
            raise usage_error("bad-side", f"Something is missing in '{text}'.", "Write GAME+OVERLAY,OPTION=VALUE.")
        variant = variant.with_settings({name: value}) if equals else variant.with_overlay(name)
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


def read_values(variant: Variant, text: str, most: int) -> tuple[str, list[str]]:
    """`name=1,2,5`, `name=3..7`, or an option's name alone for all its values. Of a range, at most one too many."""
    name, equals, listed = (each.strip() for each in text.partition("="))
    values: list[str] = []
    for part in listed.split(",") if equals else _every_value(variant.load(), name):
        low, dots, high = part.strip().partition("..")
        first, last = whole_number(low), whole_number(high)
        if not dots:
            values.append(low)
        elif first is None or last is None or first > last:
            raise usage_error("bad-sweep", f"'{part}' should be a rising range of whole numbers, such as 3..7.")
        else:
            values += map(str, range(first, last + 1)[: most + 1])
    return name, values


def swept(variants: Sequence[Variant], sweeps: Sequence[str]) -> list[Variant]:
    """Each variant with every mix of the values."""
    sides = []
    for variant in variants:
        axes = [read_values(variant, sweep, MOST_SIDES) for sweep in sweeps]
        check_distinct([name for name, _ in axes])
        for values in islice(product(*(values for _, values in axes)), MOST_SIDES + 1):
            settings = dict(zip((name for name, _ in axes), values, strict=True))
            parts = [variant.label] * (len(variants) > 1 or not axes) + [f"{k}={v}" for k, v in settings.items()]
            sides.append(replace(variant.with_settings(settings), label=printable(",".join(parts))))
    return sides


def check_distinct(names: Sequence[str]) -> None:
    if twice := [name for name in names if names.count(name) > 1]:
        raise usage_error("bad-sweep", f"'{twice[0]}' is named twice.", f"List its values once: {twice[0]}=1,2,5..7")


def _every_value(rules: Rules, name: str) -> list[str]:
    if name == PLAYERS:
        return [f"{rules.min_players}..{rules.max_players}"]
    if "." in name:
        raise usage_error("bad-sweep", f"Say which values of '{name}' to try, as in {name}=2..6.")
    if (option := rules.model.options.get(normalise(name))) is None:
        advice = did_you_mean(name, [*rules.model.options, PLAYERS])
        raise usage_error("unknown-option", f"There is no option called '{name}'.", advice)
    if option.one_of:
        return list(option.one_of)
    if isinstance(option.default, bool):
        return [str(option.default).lower(), str(not option.default).lower()]
    if option.least is None or option.most is None:
        example = f"{name}={option.default},{int(option.default) + 1}"
        raise usage_error("bad-sweep", f"Say which values of '{name}' to try, as in {example}.")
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
