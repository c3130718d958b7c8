"""Pyodide, which is Python for a browser: where a page fetches it, or its files to copy in."""

import gzip
import json
from base64 import b64encode
from pathlib import Path

from cardrules_dsl.diagnostics import usage_error

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
# With their sizes in the npm package, for the progress bar.
FILES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "python_stdlib.zip": 2_545_550,
    "pyodide-lock.json": 119_077,
}
NOTICE = f"Pyodide {VERSION}, unchanged: Mozilla Public License 2.0, source at github.com/pyodide/pyodide"

Runtime = dict[str, str]  # each file by its name, compressed and in base64


def read_runtime(folder: Path) -> Runtime:
    """`folder` is the package's own, or one in which npm has installed it."""
    advice = f"Run 'npm install pyodide@{VERSION}', and give --runtime node_modules/pyodide."
    tried = (folder, folder / "pyodide", folder / "node_modules" / "pyodide")
    try:
        package = next((each for each in tried if (each / "pyodide.mjs").is_file()), folder)
        files = {name: (package / name).read_bytes() for name in FILES}
        version = json.loads((package / "package.json").read_bytes())["version"]
    except OSError as error:
        raise usage_error("bad-runtime", f"Cannot read {error.filename}: {error.strerror}.", advice) from None
    except (ValueError, LookupError, TypeError):
        raise usage_error("bad-runtime", f"{folder} is not the npm package of Pyodide.", advice) from None
    if str(version).partition(".")[0] != VERSION.partition(".")[0]:
        raise usage_error("bad-runtime", f"{package} holds Pyodide {version}, not {VERSION}.", advice)
    return {name: b64encode(gzip.compress(data, 6, mtime=0)).decode() for name, data in files.items()}
