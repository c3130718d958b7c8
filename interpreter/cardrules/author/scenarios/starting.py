"""Finds the rules that a scenario is for, and starts a game at its position."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from os import PathLike, fspath
from os.path import isfile
from pathlib import Path

from cardrules_dsl.diagnostics import Diagnostic, RuleError, Span, UsageError, usage_error
from cardrules_dsl.names import did_you_mean, normalise
from cardrules_dsl.read.bundled import SCENARIOS, SUFFIXES
from cardrules_dsl.read.library import DiskLibrary, RuleFile, signs_of_scenarios
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.read.text_files import in_any_case, read_source

from ...engine.game import Game
from ...engine.rules import BUNDLED_FOLDERS, DEFAULT_NAMES, Rules, load
from ..placing import outcomes_of, position_of
from .reading import Scenario, ScenarioFile, items_of, read_scenarios, scalars_of

_Path = str | PathLike[str]
_RULES_KEPT = 32


def is_scenario_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and path.stem.lower().endswith(SCENARIOS)


def _existing(stem: Path) -> Path | None:
    """What follows the rules' own name may be in any capitals."""
    exact = [Path(f"{stem}{suffix}") for suffix in SUFFIXES]
    name = stem.name.removesuffix(SCENARIOS)
    found = chain(filter(isfile, exact), filter(None, map(in_any_case, exact)))
    return next((path for path in found if path.name.startswith(name)), None)


def scenarios_beside(rule_file: RuleFile) -> Path | None:
    path = Path(rule_file.source.path)
    return _existing(path.with_name(path.stem + SCENARIOS))


def open_rules(reference: _Path) -> RuleFile:
    return DiskLibrary(BUNDLED_FOLDERS).open(fspath(reference))


class Stage:
    """Starts the scenarios of one file. `instead`, `overlays` and `options` are what the user asks for besides."""

    def __init__(
        self,
        file: ScenarioFile,
        instead: RuleFile | None = None,
        overlays: Iterable[_Path] = (),
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._file = file
        self._library = DiskLibrary(BUNDLED_FOLDERS)
        self._load = lru_cache(_RULES_KEPT)(lambda game, overlays, options: load(game, dict(options), overlays))
        self._options = dict(options or {})
        self.subject = self._subject()
        # An overlay never takes a game's place, nor a game an overlay's.
        named = [each for each in (instead, self.subject) if each]
        game = next((each for each in named if each.kind != "overlay"), self.subject)
        self._game = game.source.path
        self._overlays = [each.source.path for each in named if each.kind == "overlay" and each is not game]
        self._overlays += [fspath(overlay) for overlay in overlays]
        self.plain_rules: Rules = self._load(self._game, tuple(self._overlays), tuple(self._options.items()))

    def _subject(self) -> RuleFile:
        """The file beside the scenarios comes before a bundled one of the same name."""
        subject, path = self._file.subject, Path(self._file.file.source.path)
        name = subject.text.strip()
        if name and path.stem.lower() == name.lower() + SCENARIOS and (own := _existing(path.parent / name)):
            subject = Scalar(own.name, subject.span)
        return self._library.follow(subject, self._file.file)

    def rules_of(self, scenario: Scenario) -> Rules:
        overlays = [self._library.follow(each, self._file.file).source.path for each in scenario.record.scalars("with")]
        written = scenario.record.map("options")
        options = {name: written.text(name) for name in written.entries} | self._options
        rules: Rules = self._load(self._game, (*self._overlays, *overlays), tuple(options.items()))
        return rules

    def start(self, scenario: Scenario, seed: int | None = None, traced: bool = False) -> Game:
        """Raises RuleError; what the scenario asks in vain is placed in the scenario."""
        record = scenario.record
        decks = [deck.text for deck in record.scalars("decks")]
        try:
            rules = self.rules_of(scenario)
            players = len(decks) or rules.model.usual_players if scenario.players is None else scenario.players
            deck = rules.program(players, traced, decks).deck
        except UsageError as error:
            raise RuleError(replace(each, span=_asked_at(scenario, each)) for each in error.diagnostics) from None
        names = scenario.names or DEFAULT_NAMES[:players]
        seed = (record.number("seed") or 0) if seed is None else seed
        placed = [(key, scalars_of(cards)) for key, cards in record.map("cards").entries.values()]
        shuffles = [scalars_of(cards) for cards in items_of(record.get("shuffles"))]
        position = position_of(deck, names, placed, shuffles, None if "other-cards" in record else seed)
        chance = outcomes_of([each.text for each in record.scalars("chance")], names)
        position = replace(position, given=record.scalar("given"), deal=record.flag("deal"), chance=chance)
        return rules.start(players, seed, names, position, traced, deck.taken)


def _asked_at(scenario: Scenario, refusal: Diagnostic) -> Span:
    if refusal.code == "player-count":
        return scenario.place_of("players")
    if refusal.code == "no-such-deck":
        return scenario.place_of("decks")
    for name, (key, value) in scenario.record.map("options").entries.items():
        if f"'{name}'" in refusal.message:
            return key.span if refusal.code == "unknown-option" else value.span
    return scenario.span


def start_scenario(
    path: _Path,
    name: str | None = None,
    overlays: Iterable[_Path] = (),
    options: Mapping[str, object] | None = None,
    rules: _Path | None = None,
    seed: int | None = None,
    traced: bool = False,
) -> Game:
    """The position before a scenario's steps.

    `path` is a scenario file, or rules that have one beside them. `name` is a scenario's name, or a part of it that
    no other has; without it the first is taken. `rules` takes the place of `scenarios-for`.
    """
    file = read_scenarios(_scenario_path(path))
    stage = Stage(file, open_rules(rules) if rules else None, overlays, options)
    return stage.start(_named(file.scenarios, name), seed, traced)


def holds_scenarios(path: Path) -> bool:
    """By its name or, for a file of another name, by what it says."""
    if is_scenario_file(path) or not isfile(path):
        return is_scenario_file(path)
    return signs_of_scenarios(read_source(path).text)


def _scenario_path(reference: _Path) -> Path:
    path = Path(reference)
    if holds_scenarios(path):
        return existing_scenario_file(path)
    if found := scenarios_beside(open_rules(reference)):
        return found
    raise usage_error("no-scenarios", f"'{reference}' has no scenarios.")


def existing_scenario_file(path: Path) -> Path:
    if not isfile(path):
        raise usage_error("unknown-file", f"There is no scenario file '{path}'.")
    return path


def _named(scenarios: list[Scenario], name: str | None) -> Scenario:
    if name is None:
        return scenarios[0]
    name = normalise(name)
    found = [each for each in scenarios if each.name == name]
    found = found or [each for each in scenarios if name.casefold() in each.name.casefold()]
    if len(found) == 1:
        return found[0]
    if found:
        some = "; ".join(each.name for each in found[:5])
        raise usage_error("unknown-name", f"{len(found)} scenarios have '{name}' in their names, such as: {some}.")
    advice = did_you_mean(name, [each.name for each in scenarios])
    raise usage_error("unknown-name", f"There is no scenario called '{name}'.", advice)
