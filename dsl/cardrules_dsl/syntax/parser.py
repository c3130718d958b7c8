"""Feeds words to the Lark grammar, and turns its trees into phrases that know their place."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken

from .. import limits
from ..diagnostics import Report, Span
from ..read.nodes import Scalar
from .lexer import Word, statements, words
from .mistakes import describe_mistake

STARTS = ["effects", "expression", "moment", "signature"]
GRAMMAR = Path(__file__).with_name("grammar.lark")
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


@cache
def _grammar() -> tuple[Lark, dict[str, str]]:
    text = GRAMMAR.read_text(encoding="utf-8")
    lark = Lark(text, parser="lalr", lexer="basic", start=STARTS, propagate_positions=True)
    return lark, {terminal.pattern.value: terminal.name for terminal in lark.terminals}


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
    lark, keywords = _grammar()
    parser: Any = lark.parse_interactive("", start=start)
    index = 0
    try:
        for index, word in enumerate(sentence):
            kind = _terminal(sentence, index, keywords, parser.choices())
            parser.feed_token(Token(kind, word.text, word.start, 1, word.start, 1, word.end, word.end))
        index = len(sentence)
        return _phrase(parser.feed_eof(), scalar, 0)
    except UnexpectedToken:
        accepted = parser.accepts()
        expected = {text for text, name in keywords.items() if name in accepted} | (accepted - {*keywords.values()})
        at = sentence[index] if index < len(sentence) else sentence[-1]._replace(start=sentence[-1].end)
        report.error("syntax", scalar.place(at.start, at.end), *describe_mistake(sentence, index, expected))
    except _TooDeep:
        message = f"This is nested more than {limits.SENTENCE_DEPTH} deep."
        report.error("limit", scalar.place(sentence[0].start, sentence[0].end), message, "Name parts of it as terms.")
    names = (Phrase("name", scalar.span, text=word.text) for word in sentence if word.kind == "NAME")
    return Phrase("broken", scalar.place(sentence[0].start, sentence[-1].end), tuple(names))


def _terminal(sentence: list[Word], index: int, keywords: dict[str, str], expected: Collection[str]) -> str:
    word = sentence[index]
    keyword = keywords.get(word.text)
    if word.kind == "SIGN":
        return keyword or "SIGN"
    if word.kind != "NAME" or keyword is None or keyword not in expected:
        return word.kind
    return "NAME" if "NAME" in expected and _reads_as_name(sentence, index) else keyword


def _reads_as_name(sentence: list[Word], index: int) -> bool:
    """Where a keyword and a name would both fit, the words around it decide."""
    word = sentence[index]
    after = sentence[index + 1 : index + 3]
    if word.text in _QUANTIFIERS and sentence[index - 1].text != "has":
        return len(after) < 2 or after[1].text != "in"
    if not after or after[0].start != word.end:
        return False
    return after[0].kind == "_OWN" or (after[0].text == "(" and word.text not in _KEYWORDS_BEFORE_BRACKETS)


def _phrase(tree: Any, scalar: Scalar, depth: int) -> Phrase:
    if not isinstance(tree, Tree):
        op = tree.type.lower() if tree.type in ("NAME", "NUMBER", "STRING") else "sign"
        return Phrase(op, scalar.place(tree.start_pos, tree.end_pos), (), str(tree), tree.start_pos)
    if depth > limits.SENTENCE_DEPTH:
        raise _TooDeep
    op, children = str(tree.data), list(tree.children)
    if op in ("order", "plus", "times", "extreme", "side"):
        return _phrase(children[0], scalar, depth)
    if op in ("and", "or"):  # a long chain is wide, not deep
        later = []
        while isinstance(children[0], Tree) and children[0].data == op:
            later.append(children[1])
            children = children[0].children
        children = [*children, *reversed(later)]
    parts = tuple(_phrase(child, scalar, depth + 1) for child in children)
    return Phrase(op, scalar.place(tree.meta.start_pos, tree.meta.end_pos), parts)
