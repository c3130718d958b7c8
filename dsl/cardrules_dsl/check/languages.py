"""A theme's own words and its translations may use only the gaps that the originals have."""

import re
from collections.abc import Collection, Iterator

from ..diagnostics import Report
from ..names import did_you_mean, printable
from ..read.nodes import Map, Scalar, YamlNode
from ..syntax import split_template
from ..words import ENGLISH, WORDS, Catalogue, Language, Plural, Wording, gaps_in
from ..words.retired import RETIRED

_NUMBERS = re.compile(r"(ends in )?(\d{1,6})(?:\.\.(\d{1,6}))?")
BAD_CODE = "A language goes by its code, such as 'de' or 'pt-BR'."


def is_code(text: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{1,8}){0,3}", text))


def read_languages(theme: Map, report: Report) -> dict[str, Language]:
    """By code. The first is the language in which the rule file is written."""
    own = theme.text("language", ENGLISH)
    languages = {own: Language(own)}
    for code, _, record in theme.map("languages").records():
        languages[code] = _language(code, record, report)
    for written in (*theme.scalars("language"), *(key for key, _ in theme.map("languages").entries.values())):
        if not is_code(written.text):
            report.error("bad-value", written.span, BAD_CODE)
    languages[own] = Language(own, words=_words(theme.map("words"), report)).over(languages[own])
    return languages


def check_gaps(template: Scalar, known: Collection[str], report: Report) -> None:
    for gap in split_template(template, report)[1]:
        if gap.text not in known:
            message = f"There is no gap called '{gap.text}'."
            report.error("unknown-name", template.place(gap.start, gap.end), message, did_you_mean(gap.text, known))


def _language(code: str, record: Map, report: Report) -> Language:
    digits = record.text("digits")
    if (written := record.scalar("digits")) and (len(digits) != 10 or not digits.isdecimal()):
        report.error("bad-value", written.span, "'digits' is the ten digits from zero to nine, with no spaces.")
    texts = {
        " ".join(original.split()): _wording(entry.value, gaps_in(original), report)
        for original, entry in record.map("texts").entries.items()
    }
    plurals = tuple(_plurals(record.map("plurals"), report))
    words = _words(record.map("words"), report)
    return Language(code, printable(record.text("name")), record.text("direction"), digits, plurals, words, texts)


def _plurals(forms: Map, report: Report) -> Iterator[Plural]:
    for form in forms.entries:
        for written in forms.scalars(form):
            if found := _NUMBERS.fullmatch(written.text.strip()):
                last = found[3] or found[2]
                yield Plural(form, int(found[2]), int(last), 10 ** len(last) if found[1] else 0)
            else:
                report.error("bad-value", written.span, "This should be like '1', '3..10' or 'ends in 2..4'.")


def _words(given: Map, report: Report) -> Catalogue:
    nodes = {name: entry.value for name, entry in given.entries.items()}
    nodes = {RETIRED[name]: node for name, node in nodes.items() if name in RETIRED} | nodes
    return {name: _wording(node, gaps_in(WORDS[name]), report) for name, node in nodes.items() if name in WORDS}


def _wording(node: YamlNode, known: Collection[str], report: Report) -> Wording:
    entries = {form: entry.value for form, entry in node.entries.items()} if isinstance(node, Map) else {"other": node}
    forms = {}
    for form, template in entries.items():
        if isinstance(template, Scalar):
            check_gaps(template, known, report)
            forms[form] = printable(template.text.strip())
    return forms["other"] if list(forms) == ["other"] else forms
