"""Reads a scenario file, and reports all that is wrong with its shape. Names are looked up later, in the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Report, Source, Span
from cardrules_dsl.names import did_you_mean, is_name, nearest, whole_number
from cardrules_dsl.read.library import RuleFile
from cardrules_dsl.read.nodes import Map, Scalar, Seq, YamlNode
from cardrules_dsl.read.rule_file import FORMAT
from cardrules_dsl.read.shapes import Later, Leaf, Many, Named, Record, Shape, conform, conform_record
from cardrules_dsl.read.text_files import read_source
from cardrules_dsl.read.yaml_reader import read_yaml

from ...engine.rules import DEFAULT_NAMES
from .outcomes import fault

MOST_SCENARIOS = 500
MOST_STEPS = 1_000  # in one scenario

_TEXT, _CARDS = Leaf("text"), Many(Leaf("value"))
_EXPECTATIONS: dict[str, Shape] = {
    "expect": Leaf("expression"),
    "expect-moves": Named(Many(_TEXT)),
    "expect-told": Named(Many(_TEXT)),
    "expect-winners": Many(_TEXT),
}
_STEP_KEYS = (*_EXPECTATIONS, "refused-by")
_SCENARIO = Record(
    {
        "players": Many(Leaf("value")),
        "with": Many(_TEXT),
        "options": Named(Leaf("value")),
        "decks": Many(_TEXT),
        "seed": Leaf("number"),
        "cards": Named(Many(_TEXT), keys="text"),
        "other-cards": Leaf("name", one_of=("none",)),
        "given": Leaf("effects"),
        "deal": Leaf("flag"),
        "shuffles": Many(_CARDS),
        "chance": Many(Leaf("value")),
        "steps": Many(Later()),
        "refused-by": _TEXT,
    }
)
SCENARIO_FILE = Record({"format": _TEXT, "scenarios-for": _TEXT, "scenarios": Named(_SCENARIO, keys="text")})


@dataclass
class Step:
    """`key` is an expectation's, or the name of the player who makes the move in `value`."""

    key: Scalar
    value: YamlNode
    refused_by: Scalar | None = None

    @property
    def is_move(self) -> bool:
        return self.key.text not in _EXPECTATIONS


@dataclass
class Scenario:
    name: str
    span: Span
    record: Map
    players: int | None
    names: list[str]  # empty for the default ones
    steps: list[Step]

    def place_of(self, key: str) -> Span:
        found = self.record.get(key)
        return found.span if found else self.span


@dataclass
class ScenarioFile:
    file: RuleFile
    subject: Scalar  # what `scenarios-for` says
    scenarios: list[Scenario]


def read_scenarios(path: Path, text: str | None = None) -> ScenarioFile:
    """`text` is an editor's, which may not be saved yet. Raises RuleError with every fault found."""
    source, report = read_source(path) if text is None else Source(str(path), text), Report()
    root = read_yaml(source, report)
    version = root.scalar("format") if isinstance(root, Map) else None
    if version is None:
        raise fault("format", Span(source), f"A scenario file starts with 'format: {FORMAT}'.")
    if version.text.strip() != str(FORMAT):
        message = f"This cardrules reads format {FORMAT}, not '{version.text[: limits.NAME_LENGTH]}'."
        raise fault("format", version.span, message, "A newer file needs a newer cardrules.")
    content = conform_record(root, SCENARIO_FILE, report)
    subject, records = content.scalar("scenarios-for"), list(content.map("scenarios").records())
    if len(records) > MOST_SCENARIOS:
        raise fault("limit", records[MOST_SCENARIOS][1].span, f"A file holds at most {MOST_SCENARIOS} scenarios.")
    if not subject and not content.broken:
        report.error("missing-key", Span(source), "A scenario file needs 'scenarios-for:', the rules that it tests.")
    elif not records and not (content.broken or content.map("scenarios").broken):
        report.error("no-scenarios", Span(source), "This file has no scenarios.", "List them under 'scenarios:'.")
    scenarios = [_scenario(name, key, record, report) for name, key, record in records]
    report.raise_errors()
    assert subject
    return ScenarioFile(RuleFile(source, content), subject, scenarios)


def items_of(node: YamlNode | None) -> list[YamlNode]:
    return node.items if isinstance(node, Seq) else []


def scalars_of(node: YamlNode | None) -> list[Scalar]:
    return [item for item in items_of(node) if isinstance(item, Scalar)]


def _scenario(name: str, key: Scalar, record: Map, report: Report) -> Scenario:
    players, names = _players(record.scalars("players"), report)
    known = names or DEFAULT_NAMES[: players and max(players, 0)]
    written = items_of(record.get("steps"))
    if record.broken and "players" not in record:  # the fault may be in `players`, so any key could be a name
        keys = (name for node in written if isinstance(node, Map) for name in node.entries)
        known = [name for name in dict.fromkeys(keys) if not nearest(name, _STEP_KEYS)]
    steps = [step for node in written for step in _steps(node, known, report)]
    if len(steps) > MOST_STEPS:
        report.error("limit", steps[MOST_STEPS].key.span, f"A scenario has at most {MOST_STEPS:,} steps.")
    if "refused-by" in record and "steps" in record:
        message = "Here 'refused-by' means that the game must not start, so there can be no steps."
        advice = "To expect that a move is refused, put it under that move, in line with the player's name."
        report.error("wrong-shape", record.entries["refused-by"].key.span, message, advice)
    if len(name) > limits.TEXT_LENGTH:
        report.error("limit", key.span, f"This name is longer than {limits.TEXT_LENGTH:,} characters.")
    return Scenario(name, key.span, record, players, names, steps)


def _players(written: list[Scalar], report: Report) -> tuple[int | None, list[str]]:
    if len(written) == 1 and (count := whole_number(written[0].text)) is not None:
        return count, []
    seen: set[str] = set()
    for name in written:
        if not is_name(name.text) or name.text in _STEP_KEYS:
            report.error("bad-name", name.span, f"'{name.text}' cannot be a player's name.")
        elif name.text.casefold() in seen:
            report.error("repeated-key", name.span, f"Two players are called '{name.text}'.")
        seen.add(name.text.casefold())
    return len(written) or None, [name.text for name in written]


def _expects_nothing(kind: str, by_player: Map) -> bool:
    """No moves is something to expect, but an empty text is in every event."""
    texts = [[text.text.strip() for text in by_player.scalars(name)] for name in by_player.entries]
    return not texts or (kind == "expect-told" and not all(each and all(each) for each in texts))


def _steps(node: YamlNode, names: Sequence[str], report: Report) -> list[Step]:
    """One item of `steps`. If it holds several things, they happen in order."""
    if not isinstance(node, Map) or not node.entries:
        advice = "Write a move as '- Ana: draw', and a fact as '- expect: Ana has turn'."
        report.error("wrong-shape", node.span, "This is not a step.", advice)
        return []
    steps: list[Step] = []
    faults = report.errors
    for name, (key, written) in node.entries.items():
        if name not in _STEP_KEYS and name not in names:
            message = f"'{name[: limits.NAME_LENGTH]}' is neither a player here nor a kind of step."
            report.error("unknown-key", key.span, message, did_you_mean(name, [*names, *_STEP_KEYS]))
        elif (value := conform(written, _EXPECTATIONS.get(name, _TEXT), report)) is None or report.errors > faults:
            continue
        elif name != "refused-by":
            if isinstance(value, Map) and _expects_nothing(name, value):
                advice = f"Write it like this: {name}: {{Ana: {'draws' if name == 'expect-told' else '[draw]'}}}"
                report.error("wrong-shape", key.span, f"This '{name}' expects nothing.", advice)
            steps.append(Step(Scalar(name, key.span), value))
        elif steps and steps[-1].is_move and isinstance(value, Scalar):
            steps[-1].refused_by = value
        else:
            advice = "Put it under the move, with no '-' of its own."
            report.error("wrong-shape", key.span, "'refused-by' needs a move just before it.", advice)
    return steps
