"""Makes a picture fit for a card: a photo is turned upright and made small, and a drawing may hold no script."""

import re
import sys
import warnings
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from .. import limits

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".heic", ".heif", ".avif", ".svg")
_FILE_NAME = re.compile(r".\.[A-Za-z]{3,4}$|^\w+://|^data:")
_SVG = "http://www.w3.org/2000/svg svg"
_NOT_A_PICTURE = "is not a PNG, JPEG, WebP, HEIC or SVG picture, or is damaged"
_IN_EVERY_BROWSER = re.compile(rb"\x89(?P<png>PNG)|(?P<jpeg>\xff\xd8)|RIFF....(?P<webp>WEBP)|(?P<gif>GIF8)", re.DOTALL)
_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe|\xfe\xff")
_HANDLER = re.compile("on[a-z]+")
_SIDES = (1_000, 700, 500)  # 1,000 pixels are 300 an inch on a card of 85 mm
_SMALL_ENOUGH = 200_000  # bytes
_REMEMBERED = 500
_made: dict[object, "Picture"] = {}  # an editor checks the rules at every key, and a photo is slow to read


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
        status = path.stat()
        if (key := (path.resolve(), status.st_mtime_ns, status.st_size)) not in _made:
            with path.open("rb") as file:
                _made[key] = decode_picture(file.read(limits.PICTURE_BYTES + 1))
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None
    return replace(_made[key], path=path)


def decode_picture(data: bytes) -> Picture:
    most = limits.DRAWING_BYTES if _XML.match(data) else limits.PICTURE_BYTES
    if len(data) > most:
        raise Unusable(f"is larger than {most:,} bytes", "Save it as a JPEG. A card needs 1,000 pixels a side.")
    if len(_made) > _REMEMBERED:
        _made.clear()
    if (key := sha256(data).digest()) not in _made:
        _made[key] = _drawing(data) if _XML.match(data) else _photo(data)
    return _made[key]


def _photo(data: bytes) -> Picture:
    known = _IN_EVERY_BROWSER.match(data)
    as_it_is = Picture(f"image/{known.lastgroup}", data) if known else None
    if sys.platform == "emscripten":  # a page has no Pillow, and is given pictures that are small already
        if as_it_is is None:
            raise Unusable(_NOT_A_PICTURE)
        return as_it_is
    from PIL import Image

    formats = ["PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF"]
    with suppress(ImportError):  # it is not made for every machine
        if not known:
            from pi_heif import register_heif_opener

            register_heif_opener()
            formats.append("HEIF")
    too_many = Unusable("has too many pixels", "Save it smaller. A card needs 1,000 pixels a side.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS // 2  # Pillow refuses at twice this
            image = Image.open(BytesIO(data), formats=formats)
            if not data.startswith(b"\xff\xd8") and 4 * image.width * image.height > limits.PICTURE_PIXELS:
                raise too_many
            is_private = "exif" in image.info or "xmp" in image.info  # which may say where a photo was taken
            if as_it_is and len(data) <= _SMALL_ENOUGH and max(image.size) <= 2 * _SIDES[0] and not is_private:
                image.load()
                return as_it_is
            return _made_small(image)
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Unusable(_NOT_A_PICTURE) from None


def _made_small(image: Any) -> Picture:
    from PIL import ImageOps

    image.draft("RGB", (_SIDES[-1], _SIDES[-1]))
    profile = image.info.get("icc_profile") if image.mode.startswith("RGB") else None
    image = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
    image.info.clear()
    kind = "webp" if image.mode == "RGBA" and image.getextrema()[3][0] < 255 else "jpeg"
    for side in _SIDES:
        image.thumbnail((side, side))
        (image if kind == "webp" else image.convert("RGB")).save(
            file := BytesIO(), kind, quality=82, icc_profile=profile
        )
        if file.tell() <= _SMALL_ENOUGH:
            break
    return Picture(f"image/{kind}", file.getvalue())


def _drawing(data: bytes) -> Picture:
    from xml.parsers import expat

    parser, tags = expat.ParserCreate(namespace_separator=" "), []

    def element(tag: str, attributes: dict[str, str]) -> None:
        tags.append(tag)
        if tags[0] != _SVG:
            advice = 'Its first tag needs xmlns="http://www.w3.org/2000/svg".' if tag == "svg" else ""
            raise Unusable(_NOT_A_PICTURE, advice)
        is_script = tag.rpartition(" ")[2].lower() == "script"
        is_link = any("".join(value[:200].split()).lower().startswith("javascript:") for value in attributes.values())
        if is_link or is_script or any(_HANDLER.fullmatch(name.lower()) for name in attributes):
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
    return Picture("image/svg+xml", data)
