"""The languages that come with cardrules. `fa.yaml` holds the shared words, and `uno.fa.yaml` one game's texts."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from cardrules_dsl.check.languages import read_languages
from cardrules_dsl.diagnostics import UsageError, usage_error
from cardrules_dsl.model import Model
from cardrules_dsl.names import did_you_mean, printable
from cardrules_dsl.read.library import DiskLibrary
from cardrules_dsl.words import ENGLISH, Catalogue, Language

_INSTALLED = Path(__file__).parent.parent / "rulesets"
FOLDER = (_INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "rulesets") / "languages"


def languages() -> dict[str, str]:
    """The code of each shipped language, with what it calls itself."""
    return {code: language(code).name for code in _codes()}


def language(code: str | None) -> Language:
    """For words outside any game. With no code it is English. Raises UsageError if it is not shipped."""
    if code and code not in _codes():
        raise no_such_language(code, _codes())
    return _read(code, code) if code and code != ENGLISH else Language(name="English")


def no_such_language(code: str, known: Collection[str]) -> UsageError:
    message = f"There is no language '{printable(code[:20])}'."
    return usage_error("unknown-language", message, did_you_mean(code, known))


def for_game(model: Model, code: str) -> Language:
    """What the game's own files say comes first, then what is shipped for it, for its parents, and for all games."""
    code = code or ENGLISH
    found = language(code) if code in _codes() else Language(code)
    for name in (*reversed(model.lineage), model.name, *model.overlays):
        if f"{name}.{code}" in _files():
            found = _read(f"{name}.{code}", code).over(found)
    found = model.languages.get(code, Language(code)).over(found)
    own = next(iter(model.languages.values()), found)
    words, texts = (_through(reworded, found) for reworded in (own.words, own.texts))
    return found if own.code == code else replace(found, words=found.words | words, texts=found.texts | texts)


def _through(reworded: Catalogue, into: Language) -> Catalogue:
    """Where a game has put its own words, it is those that are translated."""
    plain = {key: wording if isinstance(wording, str) else wording["other"] for key, wording in reworded.items()}
    return {key: into.texts[wording] for key, wording in plain.items() if wording in into.texts}


@cache
def _files() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def _codes() -> list[str]:
    return [ENGLISH, *(stem for stem in _files() if "." not in stem)]


@cache
def _read(stem: str, code: str) -> Language:
    library = DiskLibrary([FOLDER.parent])
    found = read_languages(library.open(str(FOLDER / f"{stem}.yaml")).content.map("theme"), library.report)
    library.report.raise_errors()
    return found[code]
