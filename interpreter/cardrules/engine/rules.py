"""A game's files, read, merged and checked, from which games are started."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import cycle, islice
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Self

from cardrules_dsl.check import check
from cardrules_dsl.check.effects import check_effects
from cardrules_dsl.check.expressions import check_expression
from cardrules_dsl.diagnostics import Diagnostic, RuleError, Source, UsageError, usage_error
from cardrules_dsl.merge import merge, set_numbers
from cardrules_dsl.model import OptionValue
from cardrules_dsl.names import did_you_mean, printable
from cardrules_dsl.read.library import DiskLibrary, Library, PackedLibrary, RuleFile
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import Effect, Expr, Type

from ..runtime.host import noise
from ..text.names import DEFAULT_NAMES, seat_names
from ..text.theme import Theme
from .game import Game, Origin
from .position import Position
from .program import Program, build_deck
from .wording import Wording

__all__ = ["BUNDLED_FOLDERS", "DEFAULT_NAMES", "RULESETS", "Rules", "load", "load_bundle", "load_sources"]

_INSTALLED = Path(__file__).parent.parent / "rulesets"
RULESETS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "rulesets"
BUNDLED_FOLDERS = (RULESETS, RULESETS / "overlays", RULESETS / "parts")

_Path = str | PathLike[str]
_SEED_BITS = 256
_DECK_LOTS = -2  # shuffles draw on the noise from 0 up, and bots on that of -1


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
        self.theme = Theme(self.model, deck=self.deck)
        places = [list(library.files.values()).index(file) for file in files]
        # Everything needed to load these rules again, with no file at hand.
        settings = self.options | self.numbers
        self.bundle = {"files": library.pack(), "game": places[0], "overlays": places[1:], "options": settings}
        self._programs: dict[tuple[int, bool, tuple[str, ...]], Program] = {}

    @classmethod
    def from_bundle(cls, bundle: Mapping[str, Any], album: Path | None = None) -> Self:
        """A bundle holds no pictures. Those that are found in the folder `album` are used."""
        overlays = [str(overlay) for overlay in bundle["overlays"]]
        return cls(PackedLibrary(bundle["files"], album), str(bundle["game"]), overlays, bundle["options"])

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_bundle, (self.bundle,)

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

    def lists_as_taken(self, files: Sequence[RuleFile]) -> list[str]:
        """For the author: what each column of these card lists is, and how many cards there are."""
        deck = build_deck(self.model, self.decks) if self.decks and any(file.cards for file in files) else self.deck
        copies = Counter(deck.ids[card] for card in deck.fronts)
        return [printable(line) for file in files if file.cards for line in file.cards.summary(copies)]

    @property
    def decks(self) -> list[str]:
        """Those that players choose from."""
        return [*self.model.decks]

    def new_game(
        self,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        decks: Sequence[str | None] | None = None,
    ) -> Game:
        """With no seed, the game gets 128 random bits. A seat whose deck is not named takes one by lot."""
        return self.start(players, seed, names, decks=decks)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        position: Position | None = None,
        traced: bool = False,
        decks: Sequence[str | None] | None = None,
    ) -> Game:
        """`traced` logs each rule that runs, which is slower and changes nothing else."""
        if players is None:
            players = len(names or decks or ()) or self.model.usual_players
        if seed is None:
            seed = secrets.randbits(128)
        elif not hasattr(seed, "__index__") or (seed := int(seed)).bit_length() > _SEED_BITS:
            raise usage_error("bad-seed", f"A seed is a whole number of at most {_SEED_BITS} bits.")
        program = self.program(players, traced, self._taken(decks or (), players, seed))
        return Game(
            Origin(self, program, seed, seat_names(names, players) if names else DEFAULT_NAMES[:players], position)
        )

    def _taken(self, named: Sequence[str | None], players: int, seed: int) -> list[str]:
        if not self.decks:
            return [name for name in named if name]
        self.check_players(players)
        lots = noise(b"%d" % seed, _DECK_LOTS, max(players, len(named)))
        return [
            name or self.decks[lot % len(self.decks)]
            for name, lot in zip(named or [None] * players, lots, strict=False)
        ]

    def program(self, players: int, traced: bool = False, decks: Sequence[str] = ()) -> Program:
        """Raises UsageError if the rules do not allow so many players. Unless decks are named, they go round."""
        self.check_players(players)
        taken = tuple(decks or islice(cycle(self.decks), players))
        if (players, traced, taken) not in self._programs:
            self._check_decks(taken, players)
            program = Program(self.model, build_deck(self.model, taken) if taken else self.deck, int(players), traced)
            self._check_requirements(program)
            self._programs[players, traced, taken] = program
        return self._programs[players, traced, taken]

    def check_players(self, players: int) -> None:
        least, most = self.min_players, self.max_players
        if not hasattr(players, "__index__") or not least <= players <= most:
            allowed = f"{least} to {most}" if least < most else least
            span = self.model.players_rule.span if self.model.players_rule else None
            by = [change.by for change in self.model.changes if change.path.startswith("players")]
            title = f"{self.title} with {by[-1]}" if by and by[-1] in self.model.overlays else self.title
            raise usage_error("player-count", f"{title} is for {allowed} players, not {players!r}.", span=span)

    def _check_decks(self, taken: Sequence[str], players: int) -> None:
        if taken and not self.decks:
            raise usage_error("no-such-deck", f"{self.title} has no decks to choose from.")
        for name in (name for name in taken if name not in self.decks):
            message = f"There is no deck called '{printable(str(name))}'."
            raise usage_error("no-such-deck", message, did_you_mean(str(name), self.decks))
        if taken and len(taken) != players:
            raise usage_error("no-such-deck", f"Name a deck for each of the {players} players, not {len(taken)}.")

    def _check_requirements(self, program: Program) -> None:
        work_out = program.on_one_budget()
        for rule in self.model.requirements:
            if not work_out(rule.test, rule):
                message = rule.says or self.theme.word("not-allowed", rule=rule.name)
                if text := rule.refusal:
                    values = [work_out(gap, rule) for gap in text.gaps]
                    message = Wording(self.theme, program, DEFAULT_NAMES).text(text, values)
                raise UsageError([Diagnostic("requirement", message, rule.span, rule=rule.path)])

    def check_expression(self, sentence: Scalar, names: Sequence[str], wanted: Type | None = None) -> Expr:
        """A condition or value about one table, where each of `names` stands for its seat."""
        with self._checker.at_table(names) as checker:
            return check_expression(checker, sentence, {}, wanted)

    def check_effects(self, sentences: Scalar, names: Sequence[str]) -> Effect:
        with self._checker.at_table(names) as checker:
            return check_effects(checker, sentences, {})


load_bundle = Rules.from_bundle


def load(rules: _Path, options: Mapping[str, object] | None = None, overlays: Iterable[_Path] = ()) -> Rules:
    """`rules` and each overlay are a bundled name or a path. Raises RuleError with every fault found."""
    named = [overlays] if isinstance(overlays, str | PathLike) else overlays
    loaded = Rules(DiskLibrary(BUNDLED_FOLDERS), fspath(rules), [fspath(overlay) for overlay in named], options or {})
    for note in (each for each in loaded.model.warnings if each.code == "encoding"):
        _say_once(printable(f"{note.path}: {note.message} {note.suggestion}"))
    return loaded


@cache
def _say_once(note: str) -> None:
    import logging

    logging.getLogger("cardrules").warning(note)


def load_sources(
    sources: Mapping[str, Source | bytes], rules: str, options: Mapping[str, object], overlays: Sequence[str]
) -> Rules:
    """Like `load`, but the only files are the bundled ones and `sources`, by file name."""
    return Rules(DiskLibrary(BUNDLED_FOLDERS, sources), rules, overlays, options)
