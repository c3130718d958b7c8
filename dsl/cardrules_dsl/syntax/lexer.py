"""Cuts a sentence into words and signs. Which words are keywords is for the parser to say."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..names import is_letter, normalise

_SIGN = re.compile(r"<=|>=|==|!=|\.\.|.", re.DOTALL)
_STRING = re.compile(r'"[^"\n]*"|“[^”\n]*”')
_APOSTROPHES = "'’"


class Word(NamedTuple):
    """`kind` is NAME, NUMBER, STRING, SIGN, _OWN (an 's), _NEWLINE, _INDENT, _DEDENT or MISALIGNED."""

    kind: str
    text: str
    start: int
    end: int


def words(text: str, start: int, end: int) -> list[Word]:
    """The words of `text[start:end]`, with line ends read as spaces."""
    found: list[Word] = []
    at = start
    while at < end:
        if text[at].isspace():
            at += 1
        elif text[at] == "#":
            line_end = text.find("\n", at, end)
            at = end if line_end < 0 else line_end
        else:
            found.append(_word_at(text, at, end))
            at = found[-1].end
    return found


def _word_at(text: str, at: int, end: int) -> Word:
    stop = at
    while stop < end and (is_letter(text[stop]) or (at < stop < end - 1 and _joins(text, stop))):
        stop += 1
    if stop > at:
        word = normalise(text[at:stop])
        return Word("NUMBER" if word.isdecimal() else "NAME", word, at, stop)
    if text[at] in _APOSTROPHES and at and not text[at - 1].isspace():
        takes_s = text[at + 1 : at + 2] == "s" and not (at + 2 < end and is_letter(text[at + 2]))
        return Word("_OWN", "'s", at, at + 1 + takes_s)
    if string := _STRING.match(text, at, end):
        return Word("STRING", string[0], at, string.end())
    sign = _SIGN.match(text, at, end)
    assert sign
    return Word("SIGN", sign[0], at, sign.end())


def _joins(text: str, at: int) -> bool:
    return text[at] == "-" and is_letter(text[at + 1])


def statements(text: str) -> Iterator[list[Word]]:
    """The words of each outermost statement with its blocks, so that a fault in one does not hide the next."""
    current: list[Word] = []
    indents: list[int] = []
    for indent, line in _lines(text):
        first = line[0]
        indents = indents or [indent]
        if indent > indents[-1]:
            indents.append(indent)
            current.append(Word("_INDENT", "", first.start, first.end))
        while len(indents) > 1 and indent < indents[-1]:
            indents.pop()
            aligned = indent <= indents[-1]
            current.append(current[-1]._replace(kind="_DEDENT") if aligned else first._replace(kind="MISALIGNED"))
        if len(indents) == 1 and current and not _goes_on(line):
            yield current
            current = []
        current += [*line, Word("_NEWLINE", "", line[-1].end, line[-1].end)]
    if current:
        yield current + [current[-1]._replace(kind="_DEDENT")] * (len(indents) - 1)


def _goes_on(line: list[Word]) -> bool:
    """Whether it is a further branch of the statement above."""
    return line[0].text == "else" or (line[0].text == "or" and any(word.text == ":" for word in line[1:3]))


def _lines(text: str) -> Iterator[tuple[int, list[Word]]]:
    """A line goes on while a bracket is open and the next line is indented further."""
    start, indent, open_brackets = 0, 0, 0
    pending: list[Word] = []
    for line in text.split("\n"):
        found = words(text, start, start + len(line))
        if found:
            column = len(text[start : found[0].start].expandtabs(4))
            if pending and not (open_brackets > 0 and column > indent):
                yield indent, pending
                pending, open_brackets = [], 0
            indent = indent if pending else column
            pending += found
            open_brackets += sum((word.text in ("(", "[")) - (word.text in (")", "]")) for word in found)
        start += len(line) + 1
    if pending:
        yield indent, pending
