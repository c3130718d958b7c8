"""Shapes say what YAML is expected where. `conform` checks a node against one and writes out its short forms."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .. import limits
from ..colours import advice_on_colour, is_colour
from ..diagnostics import Report, RuleError
from ..names import did_you_mean, is_name, is_word, nearest, normalise, odd_character, whole_number
from .nodes import FALSE_WORDS, TRUE_WORDS, Entry, Map, Scalar, Seq, YamlNode
from .traps import falls_into_trap, is_sentence_with_colon, starts_with_odd_dash


@dataclass(frozen=True)
class Leaf:
    """`kind` is text, template, name, value, number, seconds, flag, colour, expression, effects or moment."""

    kind: str
    doc: str = ""
    one_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class Many:
    """A list; a single item needs no brackets. With `pairs`, 'name: value' pairs will do too."""

    item: Shape
    doc: str = ""
    pairs: bool = False


@dataclass(frozen=True)
class Named:
    """Entries that the author names. `keys` is name, value, signature or text. A lone value is named `short`."""

    item: Shape
    doc: str = ""
    keys: str = "name"
    short: str = ""


@dataclass(frozen=True)
class Record:
    """Fixed keys. A lone value stands for the key `short`."""

    fields: dict[str, Shape]
    doc: str = ""
    required: tuple[str, ...] = ()
    short: str = ""


@dataclass(frozen=True)
class Later:
    """Its shape depends on something else, so it is checked when that is known."""

    doc: str = ""


Shape = Leaf | Many | Named | Record | Later

_LEAF_NOUNS = {
    "name": "a name",
    "value": "a name or a number",
    "number": "a whole number",
    "seconds": f"a number of seconds, up to {limits.SECONDS}",
    "flag": "true or false",
    "expression": "a condition or a value",
    "effects": "what happens, one effect on each line",
    "moment": "a moment, such as 'turn starts'",
}
_MEANT_AS_RANGE = re.compile(r"-?\d+ ?(\.{2,}|…|[-–—]|to) ?-?\d+")
_SECONDS = re.compile(r"(\d{1,6}(?:\.\d{1,6})?)(?: seconds?)?")


def seconds(text: str) -> float | None:
    found = _SECONDS.fullmatch(text)
    return float(found[1]) if found and float(found[1]) <= limits.SECONDS else None


def name_in_key(key: str) -> str:
    """`fits(card)` is called `fits`."""
    return key.partition("(")[0].strip()


def conform(node: YamlNode, shape: Shape, report: Report) -> YamlNode | None:
    """A fresh node in the long form, or None after reporting why it cannot be one."""
    match shape:
        case Leaf():
            return _leaf(node, shape, report)
        case Many():
            return _many(node, shape, report)
        case Named():
            return _named(node, shape, report)
        case Record():
            return conform_record(node, shape, report)
    return node


def _is_empty(node: YamlNode) -> bool:
    return isinstance(node, Scalar) and not node.text.strip() and node.style in ("", "|", ">")


def _leaf(node: YamlNode, shape: Leaf, report: Report) -> Scalar | None:
    if isinstance(node, Seq) and node.flow and shape.kind == "expression":
        return Scalar(node.span.text, node.span)  # a list in the rule language, which YAML took for its own
    if falls_into_trap(node, shape.kind, report):
        return None
    noun = _LEAF_NOUNS.get(shape.kind, "a text")
    if not isinstance(node, Scalar) or _is_empty(node):
        found = "nothing is written" if _is_empty(node) else "it is a list" if isinstance(node, Seq) else "it has keys"
        report.error("wrong-shape", node.span, f"This should be {noun}, but {found}.")
        return None
    if shape.kind in ("expression", "effects", "moment"):
        return node
    if len(node.text) > limits.TEXT_LENGTH:
        report.error("limit", node.span, f"This text is longer than {limits.TEXT_LENGTH:,} characters.")
        return None
    if shape.kind in ("text", "template"):
        return node
    text = normalise(node.text.strip())
    if shape.kind == "colour" and not is_colour(text):
        report.error("bad-value", node.span, f"'{text}' is not a colour.", advice_on_colour(text))
        return None
    if shape.kind == "colour":
        return Scalar(text, node.span, node.style)
    if shape.one_of and (text := text.replace("’", "'")) in shape.one_of:
        return Scalar(text, node.span, node.style)
    if shape.one_of:
        report.error("bad-value", node.span, f"'{text}' is not allowed here.", did_you_mean(text, shape.one_of))
        meant = shape.one_of[0] if len(shape.one_of) == 1 else nearest(text, shape.one_of)
        return Scalar(meant, node.span) if meant else None
    if not _fits_leaf(text, shape.kind):
        code, message, advice = "bad-value", f"This should be {noun}, not '{text}'.", odd_character(text)
        if shape.kind == "value" and re.fullmatch(r"\d+\.\.\d+", text):
            code, message = "out-of-range", f"A range holds at most {limits.CARDS:,} numbers, of up to nine digits."
        elif shape.kind == "value" and _MEANT_AS_RANGE.fullmatch(text):
            advice = "A range is two whole numbers from 0 up, with two dots and no spaces between them: 1..10"
        report.error(code, node.span, message, advice)
        return None
    if shape.kind == "number" and abs(whole_number(text) or 0) > limits.NUMBER:
        report.error("limit", node.span, f"Numbers go up to {limits.NUMBER:,}.")
        return None
    return Scalar(text, node.span, node.style)


def _fits_leaf(text: str, kind: str) -> bool:
    match kind:
        case "number":
            return whole_number(text) is not None
        case "seconds":
            return seconds(text) is not None
        case "flag":
            return text.lower() in TRUE_WORDS + FALSE_WORDS
        case "name":
            return is_name(text)
    return is_word(text) or whole_number(text) is not None or bool(re.fullmatch(r"\d{1,9}\.\.\d{1,9}", text))


def _many(node: YamlNode, shape: Many, report: Report) -> YamlNode | None:
    if starts_with_odd_dash(node, report):
        return None
    if isinstance(node, Map) and shape.pairs:
        return _named(node, Named(shape.item, keys="value"), report)
    if isinstance(node, Map) and not shape.pairs and isinstance(shape.item, Leaf) and not node.flow:
        report.error("wrong-shape", node.span, "This should be a list, but it has keys.", "Write it like this: [a, b]")
        return None
    items = [conform(item, shape.item, report) for item in (node.items if isinstance(node, Seq) else [node])]
    sound = [item for item in items if item is not None]
    return Seq(sound, node.span) if len(sound) == len(items) else None


def _as_map(node: YamlNode, short: str, report: Report) -> Map:
    if isinstance(node, Map) and not (short and is_sentence_with_colon(node)):
        return node
    if _is_empty(node):
        return Map(node.span)
    if short:
        return Map(node.span, {short: Entry(Scalar(short, node.span), node)})
    if isinstance(node, Seq):
        advice = "Leave out the '-' or the square brackets, and give each entry a name."
    else:
        advice = "A colon needs a space after it." if ":" in node.span.text else ""
    report.error("wrong-shape", node.span, "This should be 'name: value' pairs, each on a line of its own.", advice)
    return Map(node.span, broken=True)


def check_key(name: str, key: Scalar, shape: Named, report: Report) -> bool:
    if shape.keys == "text" or (is_word(name) if shape.keys == "value" else is_name(name)):
        return True
    advice = f"A name is up to {limits.NAME_LENGTH} letters and digits, with '-' or '_' between words."
    if re.fullmatch(r"[\w-]+(\.[\w-]+)+", name):
        advice = "A dotted name goes under 'replace:' or 'add:'."
    elif re.fullmatch(r"[\w-]+\(.*\)", name):
        advice = "Only terms, steps and events take parameters."
    message = f"'{name[: limits.NAME_LENGTH]}' cannot be a name."
    report.error("bad-name", key.span, message, odd_character(name) or advice)
    return False


def _keys_of_a_nameless_rule(given: Map, item: Shape, report: Report) -> list[str]:
    """Such as `when:` straight under `triggers:`."""
    strays = (
        [name for name in given.entries if name in item.fields] if isinstance(item, Record) and not item.short else []
    )
    if not any(given.text(name) for name in strays):
        return []
    advice = "Put a line with a name of your own, such as 'my-rule:', above it, and indent the rule under that."
    report.error("wrong-shape", given.entries[strays[0]].key.span, "This rule has no name.", advice)
    return strays


def _named(node: YamlNode, shape: Named, report: Report) -> Map:
    given = _as_map(node, shape.short, report)
    strays = _keys_of_a_nameless_rule(given, shape.item, report)
    result = Map(given.span, broken=given.broken or bool(strays))
    for written, (key, value) in given.entries.items():
        name = name_in_key(written) if shape.keys == "signature" else written
        if name in strays:
            continue
        if name in result:
            report.error("repeated-key", key.span, f"'{name}' is already given above.")
        elif check_key(name, key, shape, report) and (checked := conform(value, shape.item, report)):
            result.entries[name] = Entry(key, checked)
        else:
            result.broken = True
    return result


def conform_record(node: YamlNode, shape: Record, report: Report) -> Map:
    given = _as_map(node, shape.short, report)
    result = Map(given.span, broken=given.broken)
    for name, (key, value) in given.entries.items():
        if name not in shape.fields and starts_with_odd_dash(key, report):
            result.broken = True
        elif name not in shape.fields:
            meant = nearest(name, [field for field in shape.fields if field not in given])
            advice = did_you_mean(name, [meant]) if meant else _advice_on_key(name, shape)
            report.error("unknown-key", key.span, f"'{name}' is not a key here.", advice)
            result.broken = True
            # Reading it as the key that was meant avoids knock-on errors.
            if meant and meant not in result and (guessed := _guess(value, shape.fields[meant])):
                result.entries[meant] = Entry(key, guessed)
        elif checked := conform(value, shape.fields[name], report):
            result.entries[name] = Entry(key, checked)
        else:
            result.broken = True
    return result


def _advice_on_key(name: str, shape: Record) -> str:
    if "." in name and "replace" in shape.fields:
        return "A dotted name goes under 'replace:' or 'add:'."
    if len(shape.fields) > 14:
        return "If it belongs to the section above, indent it. 'cardrules schema' lists all keys."
    return f"Choose from: {', '.join(shape.fields)}."


def _guess(node: YamlNode, shape: Shape) -> YamlNode | None:
    quiet = Report()
    try:
        guessed = conform(node, shape, quiet)
    except RuleError:
        return None
    return None if quiet.errors else guessed


def _is_lacking(node: YamlNode | None) -> bool:
    return node is None or (isinstance(node, Seq) and not node.items)


def check_required(node: YamlNode, key: Scalar, shape: Shape, report: Report) -> None:
    """Run after merging, since a variant may give or take away any key."""
    if not isinstance(node, Map) or not isinstance(shape, Named | Record):
        return
    if isinstance(shape, Record) and not node.broken:
        for missing in (name for name in shape.required if _is_lacking(node.get(name))):
            report.error("missing-key", key.span, f"'{key.text}' needs '{missing}:'.", shape.fields[missing].doc)
    for name, entry in node.entries.items():
        check_required(entry.value, entry.key, shape.item if isinstance(shape, Named) else shape.fields[name], report)
