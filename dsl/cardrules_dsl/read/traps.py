"""Sentences that are good YAML, but not what their author meant."""

import re

from ..diagnostics import Report, Span
from .nodes import Map, Scalar, YamlNode
from .yaml_mistakes import ODD_DASH, QUOTE_IT, USE_A_BAR, odd_dash

_COMMENT = re.compile(r"([ \t]*)#(\S?)")
_DEEPEST_INDENT = 200
_SENTENCES = ("text", "template", "effects", "expression", "colour")


def falls_into_trap(node: YamlNode, kind: str, report: Report) -> bool:
    """Reports it if so. `kind` is that of the leaf which should stand here."""
    if kind not in _SENTENCES or (kind == "colour" and not isinstance(node, Scalar)):
        return False
    first = node.span._replace(end=node.span.start + 1)
    if isinstance(node, Scalar):
        lines = node.span.text.strip().count("\n") + (node.style != ">")
        if kind == "effects" and lines > 1 and node.style in ("", ">"):
            report.error("needs-bar", first, "Without a '|', these lines are joined into one.", USE_A_BAR)
            return True
        return not node.style and _loses_its_end(node, kind, report)
    if kind == "effects":
        report.error("needs-bar", first, "These effects need a '|' before them, and no '-' or brackets.", USE_A_BAR)
    elif node.flow and kind != "expression":
        report.error("needs-quotes", first, f"A text that starts with '{first.text}' needs quotes.", QUOTE_IT)
    elif isinstance(node, Map) and not node.flow and len(node.entries) == 1 and kind != "expression":
        end = next(iter(node.entries.values())).key.span.end
        message = "A ': ' inside a sentence reads as the end of a key."
        report.error("needs-quotes", Span(first.source, end, end + 1), message, QUOTE_IT)
    else:
        return False
    return True


def starts_with_odd_dash(node: YamlNode, report: Report) -> bool:
    """Reports it if so. To YAML such a line is a text or a key, not an item of a list."""
    text, start = node.span.source.text, node.span.start
    found = ODD_DASH.match(text, text.rfind("\n", max(0, start - _DEEPEST_INDENT), start) + 1)
    if found and found.start(1) == start:
        report.add(odd_dash(node.span.source, start))
        return True
    return False


def is_sentence_with_colon(node: Map) -> bool:
    """Such as `if x:` under a step's name. No key of the language holds so many words."""
    return not node.flow and next(iter(node.entries), "").startswith(("if ", "for each ", "while ", "repeat "))


def _loses_its_end(node: Scalar, kind: str, report: Report) -> bool:
    comment = _COMMENT.match(node.span.source.text, node.span.end)
    if not comment:
        return False
    sign = Span(node.span.source, comment.end(1), comment.end(1) + 1)
    message = "This '#' starts a comment, so the text ends before it."
    advice = f"{QUOTE_IT} If it is a comment, leave two spaces before it."
    if kind in ("effects", "expression"):
        lost = node.text.count('"') % 2 == 1
        advice = USE_A_BAR
    elif kind == "colour":
        lost, advice = not node.text, "Put quotes round a colour's code: '#e8a33d'."
    else:
        doubtful = len(comment[1]) < 2 and not node.text.endswith((".", "!", "?"))
        lost = not node.text or (len(comment[1]) < 2 and bool(comment[2]))
        if doubtful and not lost:
            report.warning("needs-quotes", sign, message, advice)
    if lost:
        report.error("needs-quotes", sign, message, advice)
    return lost
