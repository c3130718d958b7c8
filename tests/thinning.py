"""For tests with many cases, of which the quick run takes a sample and `pytest --slow` all."""

import pytest


def quick_and_slow(cases, quick):
    return [pytest.param(case, marks=[] if case in quick else pytest.mark.slow) for case in cases]
