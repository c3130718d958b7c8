"""Runs a script on the code of the first release, which is unpacked with `git archive`."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

RELEASE = "c7f3256"
ROOT = Path(__file__).resolve().parent.parent


@contextmanager
def in_release(script, job):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        paths = os.pathsep.join(str(Path(folder, part)) for part in ("dsl", "interpreter"))
        how = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": folder}
        command = [sys.executable, str(Path(script).resolve()), "--in-release", job]
        with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": paths}, **how) as child:
            yield child
        if child.returncode:
            sys.exit("The release failed.")
