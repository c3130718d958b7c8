"""Feeds words to Lark, and turns its trees into phrases that know their place.

Making Lark's table takes longer than a player should wait for the first prompt, so it is stored beside the grammar.
After changing grammar.lark, call `store_table()`.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken

from .. import limits
from ..diagnostics import Report, Span
from ..read.nodes import Scalar
from .lexer import Word, statements, words
from .mistakes import EFFECT_WORDS, describe_mistake

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_TABLE = _GRAMMAR.with_suffix(".pickle")
# A step may have one of these names.
_LATER_VERBS = ("turn", "make", "team", "choose", "may", "either", "or", "pick", "roll", "flip")
_FOLLOWED_BY = {"a": ("card",), "this": ("enters", "leaves")}  # or else it is a name
_AFTER_A_VALUE = ("is", "has", "can", "cannot", "and", "or", "with", "without", "mod", "if", "then", "else", "where")
_AFTER_A_PLACE = ("to", "from", "under", "face", "for", "by", "times", "at", "until", "starting", "among", "because")
_QUANTIFIERS = ("some", "no", "every")
_KEYWORDS_BEFORE_BRACKETS = ("not", "if", "in", "while")


class Phrase(NamedTuple):
    """A rule of the grammar with its parts, or a word (`name`, `number`, `string`, `sign`) with its text."""

    op: str
    span: Span
    parts: tuple[Phrase, ...] = ()
    text: str = ""
    start: int = 0  # within its scalar

    def part(self, op: str) -> Phrase | None:
        return next((part for part in self.parts if part.op == op), None)

    def walk(self) -> Iterator[Phrase]:
        yield self
        for part in self.parts:
            yield from part.walk()


class _TooDeep(Exception):
    pass


def make_lark(strict: bool = False) -> Lark:
    starts = ["effects", "expression", "moment", "signature"]
    grammar = _GRAMMAR.read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", start=starts, propagate_positions=True, strict=strict)


def store_table() -> None:
    with _TABLE.open("wb") as file:
        make_lark(strict=True).save(file)


@cache
def stored_lark() -> Lark:
    with _TABLE.open("rb") as file:
        return Lark.load(file)


@cache
def keywords() -> dict[str, str]:
    """The grammar's words and signs, each with its terminal."""
    return dict(sorted((terminal.pattern.value, terminal.name) for terminal in stored_lark().terminals))


class SentenceParser:
    """Lark's parser, fed word by word, since a word is a keyword only where the grammar expects one."""

    def __init__(self, start: str) -> None:
        self.lark = stored_lark().parse_interactive("", start)
        self._without_trees = copy(self.lark.parser_state.parse_conf)
        self._without_trees.callbacks = {}

    def accepts(self, terminal: str) -> bool:
        """Like Lark's `accepts`, which tries every terminal and so is too slow to ask at each word."""
        if terminal not in self.lark.choices():
            return False
        trial = self.lark.parser_state.copy(deepcopy_values=False)
        trial.parse_conf = self._without_trees
        try:
            trial.feed_token(Token(terminal, ""))
        except UnexpectedToken:
            return False
        return True

    def feed(self, terminal: str, word: Word) -> bool:
        """False if the word does not fit."""
        try:
            self.lark.feed_token(Token(terminal, word.text, word.start, 1, 1, 1, 1, word.end))
        except UnexpectedToken:
            return False
        return True

    def take(self, sentence: list[Word], index: int) -> str | None:
        """Feeds one word, and gives the terminal that it was read as. None if it does not fit."""
        if "_SUBJECT" in self.lark.choices() and _names_a_chooser(sentence, index) and self.accepts("_SUBJECT"):
            self.feed("_SUBJECT", sentence[index])
        terminal = _terminal(sentence, index, self)
        return terminal if self.feed(terminal, sentence[index]) else None

    def finish(self) -> Tree[Token] | None:
        try:
            tree: Tree[Token] = self.lark.feed_eof()
        except UnexpectedToken:
            return None
        return tree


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
    parser, index = SentenceParser(start), 0
    while index < len(sentence) and parser.take(sentence, index):
        index += 1
    try:
        if index == len(sentence) and (tree := parser.finish()):
            return _phrase(tree, scalar, 0)
        written = {terminal: text for text, terminal in keywords().items()}
        expected = {written.get(terminal, terminal) for terminal in parser.lark.accepts()}
        at = sentence[index] if index < len(sentence) else sentence[-1]._replace(start=sentence[-1].end)
        report.error("syntax", scalar.place(at.start, at.end), *describe_mistake(sentence, index, expected))
    except _TooDeep:
        message = f"This is nested more than {limits.SENTENCE_DEPTH} deep."
        report.error("limit", scalar.place(sentence[0].start, sentence[0].end), message, "Name parts of it as terms.")
    names = (Phrase("name", scalar.span, text=word.text) for word in sentence if word.kind == "NAME")
    return Phrase("broken", scalar.place(sentence[0].start, sentence[-1].end), tuple(names))


def _names_a_chooser(sentence: list[Word], start: int) -> bool:
    """Whether the line is like `victim chooses ...`, which starts just as the call of a step does."""
    if sentence[start].text in EFFECT_WORDS and sentence[start + 1].kind != "_OWN":
        return False
    for at in range(start, len(sentence) - 1):
        word, after = sentence[at], sentence[at + 1]
        if word.text in ("", ":", "if"):
            break
        if at > start and (word.text == "chooses" or (word.text == "may" and after.text[:1] in ('"', "“"))):
            return True
        if at > start and (word.text, after.text) == ("may", "choose"):
            return True
    return False


def _terminal(sentence: list[Word], index: int, parser: SentenceParser) -> str:
    word = sentence[index]
    keyword = keywords().get(word.text)
    if word.kind == "SIGN":
        return keyword or "SIGN"
    if word.kind != "NAME" or keyword is None or keyword not in parser.lark.choices():
        return word.kind
    if not parser.accepts("NAME"):
        return keyword
    return "NAME" if not parser.accepts(keyword) or _reads_as_name(sentence, index) else keyword


def _reads_as_name(sentence: list[Word], index: int) -> bool:
    """Where a keyword and a name would both fit, the words around it decide."""
    word = sentence[index]
    after = sentence[index + 1 : index + 3]
    if word.text in _FOLLOWED_BY:
        return not after or after[0].text not in _FOLLOWED_BY[word.text]
    if word.text == "your":
        return not after or after[0].kind != "NAME" or after[0].text in (*_AFTER_A_VALUE, *_AFTER_A_PLACE)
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


def _phrase(tree: Tree[Token] | Token, scalar: Scalar, depth: int) -> Phrase:
    if isinstance(tree, Token):
        assert tree.start_pos is not None and tree.end_pos is not None
        op = tree.type.lower() if tree.type in ("NAME", "NUMBER", "STRING") else "sign"
        return Phrase(op, scalar.place(tree.start_pos, tree.end_pos), (), tree.value, tree.start_pos)
    op, children = str(tree.data), tree.children
    if op == "word":
        return _phrase(children[0], scalar, depth)
    if depth > limits.SENTENCE_DEPTH:
        raise _TooDeep
    if op in ("order", "plus", "times", "extreme", "side"):
        return _phrase(children[0], scalar, depth)._replace(op="sign")
    if op in ("and", "or"):  # a long chain is wide, not deep
        later = []
        while isinstance(left := children[0], Tree) and left.data == op:
            later += children[:0:-1]
            children = left.children
        children = [*children, *reversed(later)]
    parts = tuple(_phrase(child, scalar, depth + 1) for child in children)
    return Phrase(op, scalar.place(tree.meta.start_pos, tree.meta.end_pos), parts)
