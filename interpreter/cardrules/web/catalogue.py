"""The games that a host can choose from, and the rules for one choice.

A name that comes over the network is only ever looked up: among the bundled files, the uploaded ones, and those
that the server was started with.
"""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from random import Random
from threading import Lock
from typing import Any

from cardrules_dsl.diagnostics import RuleError, Source, UsageError
from cardrules_dsl.overview import GameOverview, OverlayOverview, by_family, overview
from cardrules_dsl.read.bundled import SUFFIXES, bundled_files
from cardrules_dsl.read.pictures import PICTURE_SUFFIXES
from cardrules_dsl.read.text_files import LIST_SUFFIXES, decode_source

from ..bots.kinds import KINDS, LEVELS, make_bot
from ..engine.rules import BUNDLED_FOLDERS, Rules, load, load_sources
from ..table.refusal import Refusal
from ..text.theme import Theme, spaced
from . import limits
from .art import Artist
from .settings import Settings

_BUNDLED = sorted(bundled_files(BUNDLED_FOLDERS[:2]))
_LOADING = Lock()  # or a page that comes while the server is still checking the games has each checked twice
_PART = re.compile(r"^part\s*:", re.MULTILINE)

_Uploads = Mapping[str, Source | bytes]  # rule files as text; card lists and pictures as they came


def offer(settings: Settings, request: Mapping[str, Any], code: str) -> dict[str, Any]:
    """Every game and overlay, and the faults of the files that do not load. The host's own come first."""
    uploads, shelved = _uploads(request), _shelved()
    found: dict[str, list[Any]] = {"games": [], "overlays": [], "faults": []}
    own = [name for name, source in uploads.items() if isinstance(source, Source) and not _PART.search(source.text)]
    for name in dict.fromkeys([*own, *_own_files(settings), *shelved, *_BUNDLED]):
        try:
            rules = _load(settings, uploads, name, [], {})
        except RuleError as error:
            found["faults"].append(str(error))
            continue
        model, stem, theme = rules.model, Path(name).stem, settings.theme(rules, code)
        if stem in model.overlays and stem != model.name:
            file = next(each for each in rules.merged.overlays if each.name == stem)
            games = [model.name, *(Path(game.text).stem for game in file.content.scalars("for")[1:])]
            about = {"title": theme.text(spaced(stem)), "about": theme.with_options(model.overlays[stem])}
            found["overlays"].append({"id": name, "name": stem, "for": games, **about})
            continue
        listed = shelved.get(name)
        found["games"].append(
            {
                "id": name,
                "title": theme.title,
                "about": theme.about,
                "cards": _samples(theme),
                "card_names": " ".join(
                    dict.fromkeys(word for face in theme.faces.values() for word in face.spoken.split())
                )[:2000],
                "family": theme.text(listed.family) if listed else theme.word("lobby-own-games"),
                "age": listed.age if listed else None,
                "min": model.min_players,
                "max": model.max_players,
                "lineage": [model.name, *model.lineage],
                "built_in": rules.overlays,
            }
        )
    return found


def chosen_rules(settings: Settings, request: Mapping[str, Any]) -> Rules:
    game, overlays, options = request.get("game"), request.get("overlays", []), request.get("options", {})
    if not (isinstance(overlays, list) and all(isinstance(name, str) for name in [game, *overlays])):
        raise Refusal("lobby-bad-request", part="game, overlays")
    if not (isinstance(options, dict) and all(isinstance(value, str | int) for value in options.values())):
        raise Refusal("lobby-bad-request", part="options")
    uploads = _uploads(request)
    try:
        return _load(settings, uploads, str(game), overlays, options)
    except RuleError as error:
        if isinstance(error, UsageError):
            raise
        raise _clash(lambda some: _load(settings, uploads, str(game), some, {}), overlays) or error from None


def _clash(load_with: Callable[[Sequence[str]], Rules], overlays: Sequence[str]) -> Refusal | None:
    """Two house rules that each suit the game, and fail together. Whoever ticked them needs no line of a file."""

    def loads(*some: str) -> bool:
        try:
            return bool(load_with(some))
        except RuleError:
            return False

    sound = [name for name in dict.fromkeys(overlays) if loads(name)]
    for pair in combinations(sound, 2):
        if not loads(*pair):
            first, second = (spaced(Path(name).stem) for name in pair)
            return Refusal("lobby-clash", first=first, second=second)
    return None


def is_bundled(request: Mapping[str, Any]) -> bool:
    """Of a request that `chosen_rules` took."""
    return {request["game"], *request.get("overlays", [])}.issubset(_BUNDLED)


def choices(theme: Theme) -> dict[str, Any]:
    """What is left to choose once the game and its house rules are known."""
    model = theme.model
    options = [
        {"name": each.name, "label": theme.text(spaced(each.name)), "says": theme.says(each), "value": each.value}
        | {"min": each.least, "max": each.most, "one_of": [[one, theme.name("values", one)] for one in each.one_of]}
        for each in model.options.values()
    ]
    players = {"min": model.min_players, "max": model.max_players, "usual": model.usual_players}
    reworded = {each.name: theme.with_options(each.about) for each in _overview()[1] if theme.translation(each.about)}
    return {"options": options, "players": players, "house_rules": reworded}


def bot_kinds() -> list[str]:
    return [*LEVELS, "random"]


def as_level(kind: str) -> str:
    """The name under which the page offers this kind of bot."""
    return next((level for level, maker in LEVELS.items() if maker is KINDS.get(kind)), kind)


def check_bots(kinds: Sequence[str]) -> None:
    """With no game named, a kind is good if it suits any of the bundled ones."""
    for kind in kinds:
        for tried, name in enumerate(_BUNDLED, 1):
            try:
                make_bot(kind, _bundled(name, (), "{}"), plug_ins=True)
                break
            except UsageError:
                if tried == len(_BUNDLED):
                    raise


def _own_files(settings: Settings) -> list[str]:
    return [name for name in (settings.game, *settings.overlays) if name and name not in _BUNDLED]


def _load(
    settings: Settings, uploads: _Uploads, game: str, overlays: Sequence[str], options: Mapping[str, Any]
) -> Rules:
    unbundled = {game, *overlays}.difference(_BUNDLED)
    if not unbundled:
        with _LOADING:
            return _bundled(game, tuple(overlays), json.dumps(options, sort_keys=True))
    if unbundled.issubset(uploads):
        return load_sources(uploads, game, options, overlays)
    if unbundled.issubset(_own_files(settings)):
        return load(game, options, overlays)
    raise Refusal("lobby-not-on-offer")


@lru_cache(maxsize=len(_BUNDLED) + 64)
def _bundled(game: str, overlays: tuple[str, ...], options: str) -> Rules:
    return load_sources({}, game, json.loads(options), overlays)


def _uploads(request: Mapping[str, Any]) -> _Uploads:
    """Files come as base64, so that they are read in whichever encoding an editor saved them."""
    files = request.get("files", {})
    if not isinstance(files, dict) or len(files) > limits.UPLOADS:
        raise Refusal("lobby-too-many-files", most=limits.UPLOADS)
    if not all(name.lower().endswith((*SUFFIXES, *LIST_SUFFIXES, *PICTURE_SUFFIXES)) for name in files):
        raise Refusal("lobby-not-rules")
    try:
        came = {name: b64decode(data, validate=True) for name, data in files.items()}
    except (ValueError, TypeError):
        raise Refusal("lobby-torn-file") from None
    return {name: decode_source(name, data) if name.lower().endswith(SUFFIXES) else data for name, data in came.items()}


@cache
def _overview() -> tuple[list[GameOverview], list[OverlayOverview]]:
    return overview(BUNDLED_FOLDERS)


def _shelved() -> dict[str, GameOverview]:
    """The bundled games, family by family."""
    return {game.name: game for games in by_family(_overview()[0]).values() for game in games}


def _samples(theme: Theme) -> list[str]:
    faces = list(theme.faces.values())
    artist = Artist.of(theme)
    return [artist.face(face) for face in Random(theme.model.title).sample(faces, min(3, len(faces)))]
