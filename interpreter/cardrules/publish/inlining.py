"""Puts a page's scripts and styles into the page itself. The modules stay as they are, behind an import map."""

import json
import posixpath
import re
from base64 import b64encode
from pathlib import Path

from ..studio import pages

# By the names under which the studio's server has them.
_FOLDERS = {"static": pages.TABLE_STATIC, "studio": pages.STATIC, "publish": Path(__file__).parent / "static"}
_IMPORT = re.compile(r'''(\bfrom |^import |\bimport\()"(\.{1,2}/[\w/.-]+\.js)"''', re.MULTILINE)
_TYPES_IMPORT = re.compile(r"/\*\* @import .*?\*/", re.DOTALL)  # for the type checker only
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"( async)?></script>')
_LINK = re.compile(r'<link rel="(stylesheet|icon)" href="([^"]+)">')


def text_of(name: str) -> str:
    folder, _, rest = name.partition("/")
    return (_FOLDERS[folder] / rest).read_text(encoding="utf-8")


def as_json(data: object) -> str:
    """Safe inside a script element."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def inlined(page: str, folder: str) -> str:
    """`folder` is where the page's links start from. The scripts take the place of the first of them."""
    modules: dict[str, str] = {}

    def gather(origin: str, link: str) -> str:
        name = posixpath.normpath(f"{origin}/{link}")
        if name not in modules:
            modules[name] = ""
            here = posixpath.dirname(name)
            text = _TYPES_IMPORT.sub("", text_of(name))
            text = _IMPORT.sub(lambda found: f'{found[1]}"{gather(here, found[2])}"', text)
            modules[name] = _data_url("text/javascript", f"{text}\n//# sourceURL={name}")
        return name

    def linked(found: re.Match[str]) -> str:
        text = text_of(posixpath.normpath(f"{folder}/{found[2]}"))
        return f"<style>{text}</style>" if found[1] == "stylesheet" else f'<link rel="icon" href="{_icon(text)}">'

    page = _LINK.sub(linked, page)
    first, *others = _SCRIPT.finditer(page)
    imports = "".join(f'import "{gather(folder, found[1])}";' for found in (first, *others))
    scripts = f'<script type="importmap">{as_json({"imports": modules})}</script>'
    scripts += f'<script type="module"{first[2] or ""}>{imports}</script>'
    return page[: first.start()] + scripts + _SCRIPT.sub("", page[first.end() :])


def _icon(svg: str) -> str:
    return _data_url("image/svg+xml", svg)


def _data_url(kind: str, text: str) -> str:
    return f"data:{kind};charset=utf-8;base64,{b64encode(text.encode()).decode()}"
