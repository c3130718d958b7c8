"""Our Python, the bundled games and the libraries that read them, packed for Pyodide."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import chardet
import et_xmlfile  # type: ignore[import-untyped]
import lark
import openpyxl
import yaml

import cardrules_dsl

from ..engine.rules import RULESETS
from ..studio import catalogue

_OURS = Path(__file__).parent.parent
_NOT_IN_A_BROWSER = ("cli", "lsp.py", "terminal", "pettingzoo", "rulesets")
_FOR_CARD_LISTS = (
    (chardet, "chardet"),
    (openpyxl, "openpyxl"),
    (et_xmlfile, "et_xmlfile"),
)  # only the studio imports them


@cache
def packed_python() -> str:
    """A line with the files' names and sizes and then their bytes, which a script can unpack while Pyodide starts."""
    files = dict(_files())
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b64encode(gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)).decode()


def _files() -> Iterator[tuple[str, bytes]]:
    for name, path in _under(_OURS):
        parts = name.split("/")
        if parts[0] not in _NOT_IN_A_BROWSER and "static" not in parts:
            yield f"cardrules/{name}", path.read_bytes()
    yield f"cardrules/{catalogue.PACKED.relative_to(_OURS).as_posix()}", catalogue.packed()
    for package, folder in (("cardrules/rulesets", RULESETS), ("cardrules_dsl", Path(cardrules_dsl.__file__).parent)):
        yield from ((f"{package}/{name}", path.read_bytes()) for name, path in _under(folder))
    for module, project in ((yaml, "PyYAML"), (lark, "lark"), *_FOR_CARD_LISTS):
        for name, path in _under(Path(module.__path__[0])):
            if path.suffix in (".py", ".bin") and not name.startswith(("cyaml.py", "tools/", "__pyinstaller/")):
                yield f"{module.__name__}/{name}", path.read_bytes()
        licences = [file for file in distribution(project).files or () if file.name.startswith("LICEN")]
        yield from ((f"{module.__name__}/{file.name}", file.read_binary()) for file in licences)


def _under(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield name.as_posix(), path
