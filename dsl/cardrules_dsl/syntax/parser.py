"""Feeds words to the grammar, and turns its trees into phrases that know their place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .. import limits
from ..diagnostics import Report, Span
from ..read.nodes import Scalar
from .lexer import Word, statements, words
from .mistakes import describe_mistake
from .table import Branch, Reading, table

_LATER_VERBS = ("turn", "make", "team")  # files from before these may have steps of their names
_QUANTIFIERS = ("some", "no", "every")
_KEYWORDS_BEFORE_BRACKETS = ("not", "if", "in", "while")


class Phrase(NamedTuple):
    """A rule of the grammar with its parts, or a word (`name`, `number`, `string`, `sign`) with its text."""

    op: str
    span: Span
    parts: tuple[Phrase, ...] = ()
    text: str = ""
    start: int = 0  # within its scalar

    def walk(self) -> Iterator[Phrase]:
        yield self
        for part in self.parts:
            yield from part.walk()


class _TooDeep(Exception):
    pass


def parse(scalar: Scalar, start: str, report: Report, within: tuple[int, int] | None = None) -> Phrase:
    """What does not parse is reported and becomes a `broken` phrase, holding its names."""
    if start == "effects":
        parsed = [_parse(sentence, scalar, start, report) for sentence in statements(scalar.text)]
        parts = [part for one in parsed for part in (one.parts if one.op == "effects" else [one])]
        return Phrase("block", scalar.span, tuple(parts))
    begin, end = within or (0, len(scalar.text))
    phrase = _parse(words(scalar.text, begin, end) or [Word("_NEWLINE", "", begin, end)], scalar, start, report)
    return phrase.parts[0] if phrase.op == "expression" else phrase


def _parse(sentence: list[Word], scalar: Scalar, start: str, report: Report) -> Phrase:
    keywords, reading = table()["keywords"], Reading(start)
    index = 0
    while index < len(sentence) and reading.feed(_terminal(sentence, index, keywords, reading), sentence[index]):
        index += 1
    try:
        if index == len(sentence) and (tree := reading.finish()):
            return _phrase(tree, scalar, 0)
        accepted = {name for name in reading.expected if name.isupper() and reading.accepts(name)}
        expected = {text for text, name in keywords.items() if name in accepted} | (accepted - {*keywords.values()})
        at = sentence[index] if index < len(sentence) else sentence[-1]._replace(start=sentence[-1].end)
        report.error("syntax", scalar.place(at.start, at.end), *describe_mistake(sentence, index, expected))
    except _TooDeep:
        message = f"This is nested more than {limits.SENTENCE_DEPTH} deep."
        report.error("limit", scalar.place(sentence[0].start, sentence[0].end), message, "Name parts of it as terms.")
    names = (Phrase("name", scalar.span, text=word.text) for word in sentence if word.kind == "NAME")
    return Phrase("broken", scalar.place(sentence[0].start, sentence[-1].end), tuple(names))


def _terminal(sentence: list[Word], index: int, keywords: dict[str, str], reading: Reading) -> str:
    word = sentence[index]
    keyword = keywords.get(word.text)
    if word.kind == "SIGN":
        return keyword or "SIGN"
    if word.kind != "NAME" or keyword is None or keyword not in reading.expected:
        return word.kind
    if "NAME" not in reading.expected or not reading.accepts("NAME"):
        return keyword
    return "NAME" if not reading.accepts(keyword) or _reads_as_name(sentence, index) else keyword


def _reads_as_name(sentence: list[Word], index: int) -> bool:
    """Where a keyword and a name would both fit, the words around it decide."""
    word = sentence[index]
    after = sentence[index + 1 : index + 3]
    if word.text in _QUANTIFIERS and sentence[index - 1].text != "has":
        return len(after) < 2 or after[1].text != "in"
    if word.text in _LATER_VERBS and (not index or sentence[index - 1].text != "has"):
        return _is_whole_call(sentence[index + 1 :])
    if not after or after[0].start != word.end:
        return False
    return after[0].kind == "_OWN" or (after[0].text == "(" and word.text not in _KEYWORDS_BEFORE_BRACKETS)


def _is_whole_call(rest: list[Word]) -> bool:
    """Whether nothing follows a name on its line but perhaps brackets, and then perhaps a condition."""
    depth = 0
    for at, word in enumerate(rest):
        if depth == 0 and (at or word.text != "("):
            return word.kind == "_NEWLINE" or word.text == "if"
        depth += (word.text == "(") - (word.text == ")")
    return True


def _phrase(tree: Branch | Word, scalar: Scalar, depth: int) -> Phrase:
    if isinstance(tree, Word):
        op = tree.kind.lower() if tree.kind in ("NAME", "NUMBER", "STRING") else "sign"
        return Phrase(op, scalar.place(tree.start, tree.end), (), tree.text, tree.start)
    if depth > limits.SENTENCE_DEPTH:
        raise _TooDeep
    op, children = tree.op, tree.children
    if op in ("order", "plus", "times", "extreme", "side"):
        return _phrase(children[0], scalar, depth)._replace(op="sign")
    if op in ("and", "or"):  # a long chain is wide, not deep
        later = []
        while isinstance(left := children[0], Branch) and left.op == op:
            later += children[:0:-1]
            children = left.children
        children = [*children, *reversed(later)]
    parts = tuple(_phrase(child, scalar, depth + 1) for child in children)
    return Phrase(op, scalar.place(tree.start, tree.end), parts)
