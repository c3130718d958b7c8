"""Whatever is declared and never used."""

from collections.abc import Iterator

from ..diagnostics import Diagnostic, Span
from ..model import Meaning, Model, Procedure, Rule
from ..operations import Action, Shows
from ..read.nodes import Map
from ..read.text_files import is_card_list
from ..tree import (
    Announce,
    Ask,
    Attribute,
    Const,
    Do,
    Expr,
    Let,
    Name,
    Node,
    Say,
    Setting,
    Step,
    Term,
    VariableAt,
    ZoneAt,
    children,
    free_locals,
    walk,
)

# The section of the thing that each kind of node names.
_USES = {Setting: "options", ZoneAt: "zones", VariableAt: "variables", Term: "terms", Attribute: "attributes"}
_USES |= {Step: "steps", Announce: "events", Ask: "questions"}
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
    sentences = list(model.sentences())
    used = {path for sentence in sentences for path in _used_in(model, sentence)}
    used |= {f"{section}.{name}" for name in model.looks["variables"] for section in ("variables", "terms")}
    used |= {zone.path for zone in model.zones.values() if zone.holds_deck or zone.holds_own_deck}
    used |= {question.path for question in model.questions.values() if question.implicit}
    used |= {f"options.{look.text('track')}" for _, _, look in root.map("theme").map("variables").records()}
    used |= {f"terms.{look.groups}" for look in model.looks["zones"].values()}
    used |= {term.path for name, term in model.terms.items() if f"terms.{name}" in used}
    used |= {f"texts.{text.name}" for action in model.actions if (text := action.reason)}
    used |= {mark.path for mark in model.marks if mark.narrows}
    used |= {"score", "decks", *(phase.path for phase in list(model.phases.values())[:1])}
    for section, (noun, verb, advice) in _WORDING.items():
        rules: dict[str, Rule] = getattr(model, section)
        for rule in (rule for rule in rules.values() if rule.path not in used):
            yield _warning(rule.span, f"The {noun} '{rule.name}' is never {verb}.", advice.format(rule.name), rule.path)
    yield from _unused_attributes(model, root, used, sentences)
    definitions: list[Meaning | Procedure] = [*model.terms.values(), *model.steps.values()]
    given = {gift.name for gift in model.gifts}  # there, the parameter says who is given something
    for definition in (each for each in definitions if each.name not in given):
        yield from _unused_parameters(definition)
    for sentence in sentences:
        read = {node.local for node in walk(sentence) if isinstance(node, Name)}
        for node in walk(sentence):
            if isinstance(node, Let) and node.local not in read:
                yield _warning(node.span, f"The name '{node.local.name}' is never read.", "Use it further down")


def _warning(span: Span, message: str, advice: str, path: str = "") -> Diagnostic:
    return Diagnostic("unused", message, span, f"{advice}, or take it away.", "warning", path)


def _unused_parameters(definition: Meaning | Procedure) -> Iterator[Diagnostic]:
    if "(" in definition.span.text:  # a replacement that keeps the old parameters need not read them
        read = free_locals(definition.body)
        for param in (param for param in definition.params if param not in read):
            message = f"'{definition.name}' never reads its parameter '{param.name}'."
            yield _warning(definition.span, message, "Use it", definition.path)
            return


def _unused_attributes(model: Model, root: Map, used: set[str], sentences: list[Node]) -> Iterator[Diagnostic]:
    """Values that no card has can still be chosen, or kept in a variable."""
    kinds = {
        (node.type.item or node.type).name
        for sentence in sentences
        for node in walk(sentence)
        if isinstance(node, Expr)
    }
    kinds |= {zone.family.type.name for zone in model.zones.values() if zone.family}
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
        is_shown = f"{{{name}}}" in templates or is_card_list(key.span.source.path)  # a list's numbers are printed
        if f"attributes.{name}" not in used and not is_shown:
            yield _warning(key.span, f"The cards' number '{name}' is never read.", f"Read it as card's {name}")


def _used_in(model: Model, sentence: Node) -> Iterator[str]:
    waiting: list[tuple[Node, str]] = [(sentence, "")]
    while waiting:
        node, being_set = waiting.pop()
        match node:
            case Do(args=[VariableAt() as target, _], reason=None) if node.action.shows is Shows.TO_WATCHERS:
                being_set = target.name  # `add 1 to x` does not count as reading x
            case Do(action=Action.BEGIN, args=[Const(value=int(phase))]):
                yield f"phases.{model.values['phase'][phase - 1]}"
            case Say():
                yield f"texts.{node.text.name}"
            case VariableAt() if node.name == being_set:
                pass
            case Setting() | ZoneAt() | VariableAt() | Term() | Attribute() | Step() | Announce() | Ask():
                yield f"{_USES[type(node)]}.{node.name}"
        waiting += ((part, being_set) for part in children(node))
