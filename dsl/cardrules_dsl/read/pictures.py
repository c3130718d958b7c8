"""Tells what a picture is by its bytes, and refuses one that is too large or holds a script."""

import re
from base64 import b64encode
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from .. import limits

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_FILE_NAME = re.compile(r".\.[A-Za-z]{3,4}$|^\w+://|^data:")
_SVG = "http://www.w3.org/2000/svg svg"
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_NOT_A_PICTURE = "is not a PNG, JPEG, WebP or SVG picture, or is damaged"


class Unusable(Exception):
    """Says what is wrong with a picture, to follow its name; then perhaps some advice."""


@dataclass(frozen=True)
class Picture:
    """It is only ever shown as an image, where a browser runs and fetches nothing."""

    media_type: str
    data: bytes = field(repr=False)
    path: Path | None = field(default=None, compare=False)

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()

    @cached_property
    def url(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"


def names_a_file(picture: str) -> bool:
    """Rather than being an emoji or a word to draw."""
    return bool(_FILE_NAME.search(picture))


def read_picture(path: Path) -> Picture:
    try:
        with path.open("rb") as file:
            return decode_picture(file.read(limits.PICTURE_BYTES + 1), path)
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None


def decode_picture(data: bytes, path: Path | None = None) -> Picture:
    smaller = "A card needs no more than 1,000 pixels a side."
    if len(data) > limits.PICTURE_BYTES:
        raise Unusable(f"is larger than {limits.PICTURE_BYTES:,} bytes", smaller)
    if data.startswith(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
        kind, pixels = "png", int.from_bytes(data[16:20]) * int.from_bytes(data[20:24])
    elif data.startswith(b"\xff\xd8"):
        kind, pixels = "jpeg", _jpeg_pixels(data)
    elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        kind, pixels = "webp", _webp_pixels(data)
    else:
        _check_svg(data)
        return Picture("image/svg+xml", data, path)
    if not pixels:
        raise Unusable(_NOT_A_PICTURE)
    if pixels > limits.PICTURE_PIXELS:
        raise Unusable(f"has more than {limits.PICTURE_PIXELS:,} pixels", smaller)
    return Picture(f"image/{kind}", data, path)


def _jpeg_pixels(data: bytes) -> int:
    at = 2
    while at + 9 <= len(data) and data[at] == 0xFF:
        if data[at + 1] in _JPEG_FRAMES:
            return int.from_bytes(data[at + 5 : at + 7]) * int.from_bytes(data[at + 7 : at + 9])
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return 0


def _webp_pixels(data: bytes) -> int:
    def size(start: int, bits: int, apart: int, added: int) -> int:
        both, mask = int.from_bytes(data[start : start + 6], "little"), (1 << bits) - 1
        return ((both & mask) + added) * ((both >> apart & mask) + added)

    layouts = {b"VP8X": (24, 24, 24, 1), b"VP8L": (21, 14, 14, 1), b"VP8 ": (26, 14, 16, 0)}
    return size(*layouts[data[12:16]]) if data[12:16] in layouts else 0


def _check_svg(data: bytes) -> None:
    from xml.parsers import expat

    parser, tags = expat.ParserCreate(namespace_separator=" "), []

    def element(tag: str, attributes: dict[str, str]) -> None:
        tags.append(tag)
        if tags[0] != _SVG:
            advice = 'Its first tag needs xmlns="http://www.w3.org/2000/svg".' if tag == "svg" else ""
            raise Unusable(_NOT_A_PICTURE, advice)
        names = [name.rpartition(" ")[2].lower() for name in (tag, *attributes)]
        is_link = any("".join(value[:200].split()).lower().startswith("javascript:") for value in attributes.values())
        if is_link or names[0] == "script" or any(name.startswith("on") for name in names[1:]):
            raise Unusable("holds a script", "Save it again as a plain SVG, or as a PNG.")
        if len(tags) > limits.PICTURE_SHAPES:
            raise Unusable(f"has more than {limits.PICTURE_SHAPES:,} shapes", "Save it as a PNG.")

    def entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Some drawing programs abbreviate a few addresses. Anything more could swell without end."""
        if value is None or "&" in value or len(value) > limits.NAME_LENGTH:
            raise Unusable("declares XML entities", "Save it again as a plain SVG, or as a PNG.")

    parser.StartElementHandler, parser.EntityDeclHandler = element, entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise Unusable(_NOT_A_PICTURE) from None
