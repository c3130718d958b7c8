import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.fixture(scope="session")
def script():
    """Loads a script of benchmarks/, so that a test can make a small run of the same code."""

    def load(name):
        path = BENCHMARKS / f"{name}.py"
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(path.parent)  # as when it is run: it may import the files beside it
            return SimpleNamespace(**runpy.run_path(str(path)))

    return load
