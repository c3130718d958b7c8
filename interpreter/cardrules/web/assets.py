"""The pages' own files, sent from memory: a class of phones that all load at once must not hold a file open each."""

import mimetypes
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

STATIC = Path(__file__).parent / "static"
# Some Windows machines call a script text/plain, which browsers refuse.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def asset(request: Request, name: str) -> Response:
    path = _paths().get(name)
    if path is None:
        return PlainTextResponse("Not Found", 404)
    body, tag = _read(path, path.stat().st_mtime_ns)
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"etag": tag})
    return Response(body, 200, {"etag": tag}, _TYPES.get(path.suffix) or mimetypes.guess_type(name)[0])


@lru_cache(maxsize=1)
def _paths() -> dict[str, Path]:
    """A name from the network is only ever looked up."""
    return {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.is_file()}


@lru_cache(maxsize=256)
def _read(path: Path, changed_at: int) -> tuple[bytes, str]:
    body = path.read_bytes()
    return body, f'"{sha256(body).hexdigest()[:20]}"'
