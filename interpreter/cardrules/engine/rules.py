"""Loads rules, and starts games of them."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.check import check
from cardrules_dsl.diagnostics import Diagnostic, RuleError, Source, UsageError, usage_error
from cardrules_dsl.merge import merge, set_numbers
from cardrules_dsl.model import OptionValue
from cardrules_dsl.names import normalise, printable
from cardrules_dsl.read.library import DiskLibrary, Library, PackedLibrary
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import Node, Type

from ..compile.program import Program, build_deck, fuel_only
from .game import Game, Origin
from .position import Position
from .theme import Theme
from .wording import Wording

_INSTALLED = Path(__file__).parent.parent / "rulesets"
RULESETS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "rulesets"
BUNDLED_FOLDERS = (RULESETS, RULESETS / "overlays", RULESETS / "parts")
DEFAULT_NAMES = (
    *("Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"),
    *("Kit", "Lou", "Max", "Nia", "Oz", "Pia", "Quin", "Raj", "Sam", "Tia"),
)
_SEED_BITS = 256

_Path = str | PathLike[str]


def load(rules: _Path, options: Mapping[str, object] | None = None, overlays: Iterable[_Path] = ()) -> Rules:
    """`rules` and each overlay are a bundled name or a path. Raises RuleError with every fault found."""
    named = [overlays] if isinstance(overlays, str | PathLike) else overlays
    return Rules(DiskLibrary(BUNDLED_FOLDERS), fspath(rules), [fspath(overlay) for overlay in named], options or {})


def load_sources(
    sources: Mapping[str, Source], rules: str, options: Mapping[str, object], overlays: Sequence[str]
) -> Rules:
    """Like `load`, but the only files are the bundled ones and `sources`, by file name."""
    return Rules(DiskLibrary(BUNDLED_FOLDERS, sources), rules, overlays, options)


def load_bundle(bundle: Mapping[str, Any]) -> Rules:
    overlays = [str(overlay) for overlay in bundle["overlays"]]
    return Rules(PackedLibrary(bundle["files"]), str(bundle["game"]), overlays, bundle["options"])


class Rules:
    """A checked game with its overlays and options. Made by `load`."""

    def __init__(self, library: Library, game: str, overlays: Sequence[str], options: Mapping[str, object]) -> None:
        files = [library.open(reference) for reference in (game, *overlays)]
        try:
            self.merged = merge(library, files[0], files[1:])
        except RuleError as error:
            found = error.diagnostics[0]
            if found.code == "wrong-game" and found.span.source in [file.source for file in files[1:]]:
                raise UsageError([found]) from None  # the files are sound; they just do not go together
            raise RuleError(dict.fromkeys([*library.report.diagnostics, *error.diagnostics])) from None
        dotted = {name: value for name, value in options.items() if "." in str(name)}
        self.numbers = set_numbers(self.merged.root, dotted)
        options = {name: value for name, value in options.items() if name not in dotted}
        self._checker = check(self.merged, options, library.report)
        self.model = self._checker.model
        self.deck = build_deck(self.model)
        self.theme = Theme(self.model)
        places = [list(library.files.values()).index(file) for file in files]
        # Everything needed to load these rules again, with no file at hand.
        settings = self.options | self.numbers
        self.bundle = {"files": library.pack(), "game": places[0], "overlays": places[1:], "options": settings}
        self._programs: dict[tuple[int, bool], Program] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return load_bundle, (self.bundle,)

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def title(self) -> str:
        return printable(self.model.title)

    @property
    def options(self) -> dict[str, OptionValue]:
        return {name: option.value for name, option in self.model.options.items()}

    @property
    def overlays(self) -> list[str]:
        return sorted(self.model.overlays)

    @property
    def min_players(self) -> int:
        return self.model.min_players

    @property
    def max_players(self) -> int:
        return self.model.max_players

    def new_game(self, players: int | None = None, seed: int | None = None, names: Sequence[str] | None = None) -> Game:
        """With no seed, the game gets 128 random bits."""
        return self.start(players, seed, names)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        position: Position | None = None,
        traced: bool = False,
    ) -> Game:
        """`traced` logs each rule that runs, which is slower and changes nothing else."""
        if players is None:
            players = len(names) if names else self.model.usual_players
        if seed is None:
            seed = secrets.randbits(128)
        elif not hasattr(seed, "__index__") or (seed := int(seed)).bit_length() > _SEED_BITS:
            raise usage_error("bad-seed", f"A seed is a whole number of at most {_SEED_BITS} bits.")
        program = self.program(players, traced)
        return Game(Origin(self, program, seed, _names(names, players) if names else DEFAULT_NAMES[:players], position))

    def program(self, players: int, traced: bool = False) -> Program:
        """Raises UsageError if the rules do not allow so many players."""
        if (players, traced) not in self._programs:
            least, most = self.min_players, self.max_players
            if not hasattr(players, "__index__") or not least <= players <= most:
                allowed = f"{least} to {most}" if least < most else least
                span = self.model.players_rule.span if self.model.players_rule else None
                by = [change.by for change in self.model.changes if change.path.startswith("players")]
                title = f"{self.title} with {by[-1]}" if by and by[-1] in self.model.overlays else self.title
                raise usage_error("player-count", f"{title} is for {allowed} players, not {players!r}.", span=span)
            program = Program(self.model, self.deck, int(players), traced)
            self._check_requirements(program)
            self._programs[players, traced] = program
        return self._programs[players, traced]

    def _check_requirements(self, program: Program) -> None:
        s = fuel_only()
        for rule in self.model.requirements:
            if not program.evaluate(s, rule.test, rule):
                message = rule.says or self.theme.word("not-allowed", rule=rule.name)
                if text := rule.refusal:
                    values = [program.evaluate(s, gap, rule) for gap in text.gaps]
                    message = Wording(self.theme, self.deck, DEFAULT_NAMES).text(text, values)
                raise UsageError([Diagnostic("requirement", message, rule.span, rule=rule.path)])

    def check_expression(self, sentence: Scalar, names: Sequence[str], wanted: Type | None = None) -> Node:
        """A condition or value about one table, where each of `names` stands for its seat."""
        with self._checker.at_table(names) as checker:
            return checker.expression(sentence, {}, wanted)

    def check_effects(self, sentences: Scalar, names: Sequence[str]) -> Node:
        with self._checker.at_table(names) as checker:
            return checker.effects(sentences, {})


def _names(given: Sequence[str], players: int) -> tuple[str, ...]:
    """Seats past the given names get default ones."""
    names = [printable(normalise(str(name))).strip() for name in given]
    taken = {name.casefold() for name in names}
    if len(names) > players or len(taken) < len(names):
        raise usage_error("bad-names", f"Give at most {players} names, all different.")
    if any(not name or name.isdecimal() or len(name) > limits.NAME_LENGTH for name in names):
        raise usage_error(
            "bad-names", f"A player's name has 1 to {limits.NAME_LENGTH} characters, and is not a number."
        )
    spare = [name for name in DEFAULT_NAMES[len(names) :] + DEFAULT_NAMES if name.casefold() not in taken]
    return (*names, *spare[: players - len(names)])
