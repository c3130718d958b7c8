"""Measures how quickly, and in how much memory, files past a limit are refused; and how loading grows with the rules.

    python benchmarks/limits.py [WORD]      only the cases whose name holds WORD

Each file is loaded and played for one move in a fresh process. Times are that process's CPU time, start-up included.
Exits with 1 if a refusal is missing, takes over 2 seconds or needs over 300 MB. Needs a Unix system.
"""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

TESTS = Path(__file__).parent.parent / "tests" / "validate"
sys.path.insert(0, str(TESTS))

from hostile_files import HOSTILE, LIMITS, load_and_move, many_rules, write_files  # noqa: E402

from cardrules_dsl import limits  # noqa: E402

MOST_SECONDS, MOST_MEGABYTES = 2, 300
CHILD = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
import cardrules, hostile_files
try:
    hostile_files.load_and_move(sys.argv[1])
except cardrules.RuleError as error:
    print(error.diagnostics[0].code)
"""


def refusal(made):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", CHILD, str(write_files(made, Path(folder)))]
        child = subprocess.Popen(command, cwd=TESTS, stdout=subprocess.PIPE, text=True)
        code = child.stdout.read().strip()
        _, child.returncode, usage = os.wait4(child.pid, 0)
    return code, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def loading_time(count):
    times = []
    for attempt in range(5):
        with tempfile.TemporaryDirectory() as folder:
            made = many_rules(count)
            made["game.yaml"] += f"# {attempt}\n"  # so that nothing is remembered from the attempt before
            path = write_files(made, Path(folder))
            start = time.process_time()
            load_and_move(path)
            times.append(time.process_time() - start)
    return min(times)


def main(word=""):
    past = {name: partial(make, getattr(limits, name) + step) for name, (make, step, _) in LIMITS.items()}
    missed = 0
    for name, make in (past | HOSTILE).items():
        if word in name:
            code, seconds, megabytes = refusal(make())
            good = code and seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
            missed += not good
            print(
                f"{name:<40}{code or 'NOT REFUSED':<20}{seconds:5.2f} s {megabytes:5.0f} MB {'' if good else 'MISSED'}"
            )
    few, many = loading_time(40), loading_time(400)
    print(f"280 rules: {few:.3f} s; 2,800 rules: {many:.3f} s; {many / few:.1f} times as long")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
