import pytest

from cardrules_dsl.diagnostics import Report
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.syntax import parse
from cardrules_dsl.syntax.known_mistakes import MISTAKES
from cardrules_dsl.syntax.mistakes import EFFECT_WORDS
from cardrules_dsl.syntax.parser import SentenceParser, keywords


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.example)
def test_each_broken_example_gets_its_own_message(mistake):
    report = Report()
    parse(Scalar.standalone(mistake.example, "example"), mistake.start, report)
    assert [(found.message, found.suggestion) for found in report.diagnostics] == [(mistake.message, mistake.advice)]


def test_the_words_that_start_an_effect_are_the_grammars():
    starts = {word for word, terminal in keywords().items() if SentenceParser("effects").accepts(terminal)}
    assert set(EFFECT_WORDS) == starts | {"else"}
