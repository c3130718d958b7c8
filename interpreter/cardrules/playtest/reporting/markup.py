"""HTML in which any text that is not already `Markup` is escaped, so that users' text stays text."""

from collections.abc import Iterable
from html import escape

from cardrules_dsl.names import printable


class Markup(str):
    pass


Content = str | Iterable["Content"] | None


def tag(name: str, *children: Content, **attributes: object) -> Markup:
    """`name` may carry classes: `p.note`. An underscore in an attribute's name stands for a hyphen."""
    name, *classes = name.split(".")
    pairs = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = "".join(f' {key.replace("_", "-")}="{escape(printable(str(value)))}"' for key, value in pairs.items())
    return Markup(f"<{name}{written}>{_joined(children)}</{name}>")


def _joined(content: Content) -> str:
    if content is None or isinstance(content, Markup):
        return content or ""
    return escape(printable(content)) if isinstance(content, str) else "".join(map(_joined, content))
