"""Whatever is declared and never used."""

from collections.abc import Iterator

from ..diagnostics import Diagnostic, Span
from ..model import Condition, Definition, Model, Rule
from ..read.nodes import Map
from ..tree import Node

# The section of the thing that each op names.
_USES = {"option": "options", "zone": "zones", "deal": "zones", "rotate": "zones", "variable": "variables"}
_USES |= {"term": "terms", "step": "steps", "announce": "events", "ask": "questions", "begin": "phases"}
_USES |= {"attribute": "attributes"}
# Each section with its noun, what never happens, and how to make it happen.
_WORDING = {
    "options": ("option", "read", "Read it in a rule"),
    "zones": ("zone", "used", "Move cards to it"),
    "variables": ("variable", "read", "Read it in a rule, show it under 'theme: variables'"),
    "terms": ("term", "used", "Use it in a rule"),
    "steps": ("step", "used", "Write its name as a line of a 'do:'"),
    "events": ("event", "announced", "Write 'announce {}' in a rule"),
    "texts": ("text", "said", "Write 'say {}' in a rule"),
    "questions": ("question", "asked", "Write 'ask player to {}' in a rule"),
    "phases": ("phase", "begun", "Write 'begin {}' in a rule"),
}


def unused(model: Model, root: Map) -> Iterator[Diagnostic]:
    """`root` is the merged document that the model was made from."""
    sentences = list(_sentences(model))
    used = {path for sentence in sentences for path in _used_in(sentence)}
    used |= {f"{section}.{name}" for name in model.looks["variables"] for section in ("variables", "terms")}
    used |= {zone.path for zone in model.zones.values() if zone.holds_deck}
    used |= {"score", *(phase.path for phase in list(model.phases.values())[:1])}
    for section, (noun, verb, advice) in _WORDING.items():
        rules: dict[str, Rule] = getattr(model, section)
        for rule in (rule for rule in rules.values() if rule.path not in used):
            yield _warning(rule.span, f"The {noun} '{rule.name}' is never {verb}.", advice.format(rule.name), rule.path)
    yield from _unused_attributes(model, root, used, sentences)
    for definition in (*model.terms.values(), *model.steps.values()):
        yield from _unused_parameters(definition)
    for sentence in sentences:
        read = {node.value for node in sentence.walk() if node.op == "local"}
        for node in sentence.walk():
            if node.op == "let" and node.binds and node.binds not in read:
                yield _warning(node.span, f"The name '{node.binds.name}' is never read.", "Use it further down")


def _warning(span: Span, message: str, advice: str, path: str = "") -> Diagnostic:
    return Diagnostic("unused", message, span, f"{advice}, or take it away.", "warning", path)


def _unused_parameters(definition: Definition) -> Iterator[Diagnostic]:
    if "(" in definition.span.text:  # a replacement that keeps the old parameters need not read them
        read = definition.body.free_locals()
        for param in (param for param in definition.params if param not in read):
            message = f"'{definition.name}' never reads its parameter '{param.name}'."
            yield _warning(definition.span, message, "Use it", definition.path)
            return


def _unused_attributes(model: Model, root: Map, used: set[str], sentences: list[Node]) -> Iterator[Diagnostic]:
    """Values that no card has can still be chosen, or kept in a variable."""
    kinds = {(node.type.item or node.type).name for sentence in sentences for node in sentence.walk()}
    kinds |= {name for kind in model.kinds for name in kind.values}
    for name, (key, _) in root.map("attributes").entries.items():
        if name not in kinds:
            advice = "Give it to a group of cards under 'each:'"
            yield _warning(key.span, f"The attribute '{name}' is never used.", advice, f"attributes.{name}")
    templates = " ".join(look.name for section in ("groups", "cards") for look in model.looks[section].values())
    carried = {
        name: key for _, _, group in root.map("cards").records() for name, (key, _) in group.map("has").entries.items()
    }
    for name, key in carried.items():
        if f"attributes.{name}" not in used and f"{{{name}}}" not in templates:
            yield _warning(key.span, f"The cards' number '{name}' is never read.", f"Read it as card's {name}")


def _used_in(sentence: Node) -> Iterator[str]:
    waiting: list[tuple[Node, object]] = [(sentence, None)]
    while waiting:
        node, being_set = waiting.pop()
        if node.op == "set" and node.args[0].op == "variable":  # `add 1 to x` does not count as reading x
            being_set = node.args[0].value
        if node.op in _USES and not (node.op == "variable" and node.value == being_set):
            yield f"{_USES[node.op]}.{node.value}"
        elif node.op == "say":
            yield f"texts.{node.value.name}"
        waiting += ((arg, being_set) for arg in node.args)


def _sentences(model: Model) -> Iterator[Node]:
    conditions: list[Condition] = [*model.requirements, *model.skips]
    nodes: list[Node | None] = [model.standing, *(variable.start for variable in model.variables.values())]
    nodes += (rule.body for rule in (*model.terms.values(), *model.steps.values(), *model.setup))
    nodes += (node for group in model.groups.values() for node in (group.copies, *group.has.values()))
    nodes += (node for hint in model.hints for node in (hint.applies, hint.worth, hint.chance))
    for move in model.moves.values():
        conditions += (*move.out_of_turn, *move.conditions)
        nodes += (move.body, move.hold_while, *(node for each in move.choices for node in (each.source, each.asked_if)))
    for trigger in (*model.triggers, *model.scoring, *model.endings):
        conditions += trigger.conditions
        nodes.append(trigger.body)
    for condition in conditions:
        nodes += (condition.test, *(condition.refusal.gaps if condition.refusal else ()))
    return filter(None, nodes)
