"""Says in plain words why PyYAML stopped. Its complaint is often about a later symptom, so the line is read too."""

import re

import yaml

from ..diagnostics import Diagnostic, Source, Span

QUOTE_IT = 'Put the whole text in straight quotes: "like this".'
USE_A_BAR = "Write 'do: |', and put each effect on a line of its own below it."
ODD_DASH = re.compile(r"^ *([–—−‐‑•·])[^\S\n]", re.MULTILINE)
_CURLY_START = re.compile(r"(?:: |- |[\[{,] ?)([“‘„«])")
_BRACE_START = re.compile(r": +(\{)[^:{}]*\}")
_GLUED_COLON = re.compile(r"\s*[\w.-]+(:)[^\s:]")
_OPEN_DO = re.compile(r"(\s*)(do):(?!\s*[|>])")


def odd_dash(source: Source, at: int) -> Diagnostic:
    message = f"This list starts a line with '{source.text[at]}', which is not the plain '-'."
    advice = "A word processor puts these in. Type '-' at the start of each item."
    return Diagnostic("bad-character", message, Span(source, at, at + 1), advice)


def _dash_to_blame(text: str, start: int) -> int | None:
    """An odd dash on the line at `start`, or on the item that the line goes on from."""
    for line_start in (start, text.rfind("\n", 0, len(text[:start].rstrip())) + 1):
        if found := ODD_DASH.match(text, line_start):
            return found.start(1)
    return None


def describe_yaml_error(source: Source, text: str, error: yaml.MarkedYAMLError) -> Diagnostic:
    """`text` is what PyYAML was given; it has the same places as the source."""
    problem, context = error.problem or "", error.context or ""
    at = error.problem_mark.index if error.problem_mark else 0
    opened = error.context_mark.index if error.context_mark else at
    if "simple key" in context:
        at = opened
    start = text.rfind("\n", 0, at) + 1
    line = text[start:].partition("\n")[0]
    before, char = text[start:at], text[at : at + 1]
    indent = len(line) - len(line.lstrip())

    def found(code: str, place: int, message: str, advice: str = "") -> Diagnostic:
        return Diagnostic(code, message, Span(source, place, place + 1), advice)

    if "\t" in line[:indent]:
        return found("tab", start + line.index("\t"), "This line is indented with a tab.", "Indent with spaces only.")
    if (dash := _dash_to_blame(text, start)) is not None and "quoted" not in context and "flow" not in context:
        return odd_dash(source, dash)
    if curly := _CURLY_START.search(before):
        advice = 'A word processor puts these in. Type straight ones: "like this".'
        return found("curly-quotes", start + curly.start(1), "Curly quotes do not hold a text together.", advice)
    if "quoted scalar" in context and "escape" not in problem:
        return found("yaml", opened, "This quote is never closed.", "End the text with the same quote.")
    if "flow" in context and not text[at:].strip():
        return found("yaml", _last_open_bracket(text), "This bracket is never closed.")
    if "escape" in problem:
        return found(
            "yaml", at - 1, "Inside double quotes, '\\' starts a special code.", "Write '\\\\' for a plain one."
        )
    if brace := _BRACE_START.search(line, 0, at - start + 1):
        return found("needs-quotes", start + brace.start(1), "A text that starts with '{' needs quotes.", QUOTE_IT)
    if (do := _effects_without_bar(text, start, line)) is not None:
        return found("needs-bar", do, "These effects need a '|' after 'do:'.", USE_A_BAR)
    if char == ":" and (": " in before or ("flow" in context and opened >= start)):
        return found("needs-quotes", at, "A ': ' inside a sentence reads as the end of a key.", QUOTE_IT)
    if context.endswith(("alias", "anchor", "tag", "block scalar")):
        before = text[start : opened + 1]
    if before.rstrip().endswith((":", "-", ",", "[", "{", "*", "&", "|", ">", "!")) and _starts_badly(problem, context):
        sign = at if "any token" in problem or "node content" in problem else opened
        return found("needs-quotes", sign, f"A text that starts with '{text[sign : sign + 1]}' needs quotes.", QUOTE_IT)
    if "flow" in context:
        if opened < start and not (char and before.strip() and char in "?[{"):
            return found("yaml", opened, f"This '{text[opened]}' is never closed, or a comma is missing inside it.")
        if char in ("?", "[", "{"):
            advice = f"{QUOTE_IT} Or leave out the braces, and give each key a line of its own."
            return found("needs-quotes", at, f"Inside brackets, a text that holds '{char}' needs quotes.", advice)
    if before.rstrip().endswith(('"', "'")):
        advice = "Put quotes round the whole text, of a kind that it does not hold."
        return found("needs-quotes", at, "The text goes on after its closing quote.", advice)
    above = text[:start].rstrip()
    above_start = above.rfind("\n") + 1
    if char == ":" and not re.search(r":(\s|$)", above[above_start:]) and _is_bare_key(above[above_start:]):
        at, start, line, context = above_start, above_start, above[above_start:], "simple key"
    if "simple key" in context:
        if glued := _GLUED_COLON.match(line):
            return found("yaml", start + glued.start(1), "A colon needs a space after it.")
        advice = "Write 'name: value', or indent the line further if it belongs to the text above."
        return found("yaml", start + len(line) - len(line.lstrip()), "This line has no colon.", advice)
    if char == ":" or not before.strip():
        advice = "Lines that belong together start in the same column, further in than their heading."
        return found("indentation", start + indent, "This line does not line up with the lines above it.", advice)
    return found("yaml", at, f"This '{char}' does not fit here." if char.strip() else "Something is missing here.")


def _starts_badly(problem: str, context: str) -> bool:
    signs = ("any token", "node content", "not allowed here")
    return any(sign in problem for sign in signs) or bool(re.search("alias|anchor|tag|block scalar", context))


def _is_bare_key(line: str) -> bool:
    return bool(_GLUED_COLON.match(line) or re.fullmatch(r"\s*[\w.()-]+( [\w{}]+)?", line))


def _effects_without_bar(text: str, start: int, line: str) -> int | None:
    """The place of a `do:` with no `|` that this line is, or stands under."""
    if found := _OPEN_DO.match(line):
        return start + found.start(2) if re.search(r":(\s|$)", line[found.end() :]) else None
    depth = len(line) - len(line.lstrip())
    for above in reversed(text[:start].split("\n")[:-1]):
        start -= len(above) + 1
        if above.strip() and (indent := len(above) - len(above.lstrip())) < depth:
            if found := _OPEN_DO.match(above):
                return start + found.start(2)
            depth = indent
    return None


def _last_open_bracket(text: str) -> int:
    still_open = []
    for bracket in re.finditer(r"[][{}]", text):
        if bracket[0] in "[{":
            still_open.append(bracket.start())
        elif still_open:
            still_open.pop()
    return still_open[-1] if still_open else len(text.rstrip()) - 1
