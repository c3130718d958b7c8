"""The wall time from starting `cardrules play` to its first screen or prompt. Needs the `test` extra.

Give the path of a `cardrules` command to time another install than this one.
"""

import os
import statistics
import sys
import tempfile
import time

import pexpect

COMMAND = sys.argv[1] if sys.argv[1:] else "cardrules"
RUNS = 7
MODES = {"live table": ([], "Ctrl-C"), "line by line": (["--plain"], "> ")}


def seconds(game: str, flags: list[str], sign: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "CARDRULES_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        started = time.perf_counter()
        player = pexpect.spawn(COMMAND, ["play", game, "--seed", "1", *flags], env=environment, cwd=home)
        player.expect_exact(sign.encode())
        taken = time.perf_counter() - started
        player.close()
    return taken


if __name__ == "__main__":
    for game in ("uno", "uno-sorting", "yubibu"):
        for mode, (flags, sign) in MODES.items():
            times = [seconds(game, flags, sign) for _ in range(RUNS)]
            print(f"{game}, {mode}: median {statistics.median(times):.2f} s, longest {max(times):.2f} s")
