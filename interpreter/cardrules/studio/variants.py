"""New files, and the changes that the form makes to one. Nothing here writes over a file."""

import posixpath
import re
from contextlib import suppress
from functools import reduce
from pathlib import Path, PurePosixPath
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError, usage_error
from cardrules_dsl.editing import settings
from cardrules_dsl.names import normalise, printable
from cardrules_dsl.read.bundled import SCENARIOS, SUFFIXES, bundled_files
from cardrules_dsl.read.rule_file import FORMAT
from cardrules_dsl.read.text_files import is_card_list

from ..author.explain.english import capital
from ..author.explain.sources import yaml_text
from ..author.new.texts import game_text
from ..author.scenarios.starting import is_scenario_file
from ..engine.rules import BUNDLED_FOLDERS, load
from ..text.theme import spaced
from .catalogue import bundled, neighbours
from .editor import Editor
from .export import side_files
from .places import Offsets

_ADVICE = """
# Press 'Add a rule', use the tab 'House rules',
# or write below.
"""
_HOUSE_RULE = """\
overlay: Say here what this house rule does.
for: {game}

# A house rule can be mixed with others. It adds 'moves' or
# 'triggers', and can 'add' to, 'replace' or 'remove' a rule.
"""
_FROM_A_LIST = """\
about: Take turns to play a card and draw another. Each card that you play scores 1.
players: {min: 2, max: 4}

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  field: {each: player, visible: everyone}

setup:
  deal:
    says: Deal three cards each, as far as they go.
    do: |
      shuffle stock
      repeat 3 times:
        for each p in everyone: move 1 from stock to p's hand if stock is not empty

moves:
  play:
    says: Play a card from your hand, and draw another.
    choose: {card: player's hand}
    do: |
      move card to player's field
      add 1 to player's score
      move 1 from stock to player's hand if stock is not empty
      end turn
    tells: "{player} plays {card}."

endings:
  played-out:
    says: When the player on turn has no cards, the highest score wins.
    when: turn starts
    if: player's hand is empty
    winners: players with highest score
"""


class Variants:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.folder = editor.folder

    def create(self, how: str, title: str, source: str = "") -> str:
        """`how` is blank, or else variant, house-rule or copy of the bundled file `source`. Gives the new name."""
        title = " ".join(printable(normalise(title)).split())[: limits.NAME_LENGTH]
        stem, files = _stem(title), bundled_files(BUNDLED_FOLDERS[:2])
        if not stem or (how != "blank" and source not in files):
            raise usage_error("bad-name", "Give it a name with some letters in it." if not stem else "Choose a game.")
        name = self.folder.free_name(f"my-{stem}" if stem in files else stem)
        if how == "blank":
            text = settings.with_title(game_text(stem, "").partition("\n")[2], title)
        elif how == "copy":
            text = self._copy(files[source], title, Path(name).stem)
        elif how == "house-rule":
            text = f"format: {FORMAT}\n{_HOUSE_RULE.format(game=source)}"
        else:
            text = f"format: {FORMAT}\nextends: {source}\ntitle: {yaml_text(title)}\n{_ADVICE}"
        self.folder.put(name, text.encode())
        return name

    def create_from(self, lists: list[str]) -> str:
        """A tiny game with the cards of these lists, beside them. Gives its name."""
        title = capital(spaced(PurePosixPath(lists[0]).stem))[: limits.NAME_LENGTH]
        name = self.folder.free_name(f"{_stem(title) or 'my'}-game")
        text = settings.with_title(f"format: {FORMAT}\n{_FROM_A_LIST}", title)
        self.folder.put(name, self.include(text, lists).encode())
        return name

    def _copy(self, path: Path, title: str, stem: str) -> str:
        """Card lists and pictures go into a new folder, so that no two copies share them."""
        rules, text, home = load(path), path.read_text(encoding="utf-8"), path.resolve().with_suffix("")
        lists = [Path(file.source.path) for file in rules.merged.files if file.is_card_list]
        if sides := [each.resolve() for each in (*lists, *side_files(rules)) if each.resolve().is_relative_to(home)]:
            inside = self.folder.free_name(stem, "")
            for side in sides:
                self.folder.put(f"{inside}/{side.relative_to(home).as_posix()}", side.read_bytes())
            text = re.sub(rf"(?<![\w/-]){re.escape(home.name)}/", f"{inside}/", text)
        return text if path.parent == BUNDLED_FOLDERS[1] else settings.with_title(text, title)

    def form(self) -> dict[str, Any] | None:
        """None while the file is too broken to tell."""
        draft = self.editor.draft
        if not (draft and draft.file and draft.model and draft.merged):
            return None
        file, model = draft.file, draft.model
        games = {each.name for each in draft.merged.lineage}
        offered = {each.name: each.about for each in bundled()[1] if games & {*each.games}}
        for word, other in neighbours(self.folder, self.folder.name_of(draft.path)):
            if games & {PurePosixPath(game.text).stem for game in other.content.scalars("for")}:
                offered[word] = other.content.text("overlay")
        worded = draft.rules.theme.with_options if draft.is_sound else str
        listed = {_bare(each.text): each.text for each in file.content.scalars("with")}
        rules = [
            {"name": listed.get(_bare(word), word), "label": _bare(word), "about": worded(about)}
            | {"on": _bare(word) in listed, "fixed": _bare(word) in model.overlays and _bare(word) not in listed}
            for word, about in offered.items()
        ]
        options = [
            {"name": each.name, "says": worded(each.says), "value": each.value}
            | {"min": each.least, "max": each.most, "one_of": each.one_of}
            for each in model.options.values()
        ]
        return {"house_rules": rules if file.kind == "game" else [], "options": options}

    def switch(self, text: str, name: str, on: bool) -> str:
        return settings.with_overlay(text, name, on)

    def include(self, text: str, names: list[str]) -> str:
        return reduce(settings.with_include, names, text)

    def set_option(self, text: str, name: str, value: int | bool | str) -> str:
        return settings.with_option(text, name, value)

    def rename(self, name: str, to: str) -> dict[str, str]:
        """Within its folder. Its scenarios go along, and the files that name it follow. Gives the new names."""
        old = PurePosixPath(name)
        kind = SCENARIOS + old.suffix if is_scenario_file(Path(name)) else old.suffix
        stem = printable(normalise(to)).strip().removesuffix(kind)
        if not stem or {*stem} & {*'/\\:*?"<>|#,[]{}'}:
            raise usage_error(
                "bad-name", "A file's name needs letters, and cannot hold / \\ : * ? \" < > | # , or brackets."
            )
        moved = {name: str(old.with_name(stem + kind))}
        if (beside := str(old.with_name(f"{old.stem}{SCENARIOS}{old.suffix}"))) in self.folder.look():
            moved[beside] = str(old.with_name(f"{stem}{SCENARIOS}{old.suffix}"))
        if taken := next((new for new in moved.values() if self.folder.own(new).exists()), None):
            raise usage_error("already-exists", f"There is another {taken} already.")
        for each, new in moved.items():
            self.folder.rename(each, new)
        for other in self.folder.look():
            if other.lower().endswith(SUFFIXES) and other != moved[name] and self.folder.is_own(other):
                with suppress(RuleError):  # a file that cannot be read or written will show the fault when it is used
                    self._follow_rename(other, name, moved[name])
        return moved

    def _follow_rename(self, other: str, old: str, new: str) -> None:
        read, here = self.folder.read(other), posixpath.dirname(other)

        def renamed(reference: str) -> str | None:
            is_meant = old in (
                posixpath.normpath(posixpath.join(here, reference + ending)) for ending in ("", *SUFFIXES)
            )
            return posixpath.relpath(new, here or ".") if is_meant else None

        if (text := settings.with_references(read["text"], renamed)) != read["text"]:
            self.folder.write(other, text, read["version"])

    def take_over(self, text: str, name: str, theirs: str, offset: int) -> dict[str, Any]:
        """Copies the rule at a place in the file `name` into `text`, to be changed there."""
        offset, merged = Offsets(theirs).from_page(offset), self.editor.draft and self.editor.draft.merged
        found = settings.rule_at(theirs, offset) if not is_card_list(name) else None
        for file in merged.files if merged else ():
            if file.is_card_list and self.folder.name_of(file.source.path) == name:
                found = settings.cell_at(file.content, offset)
        if not found:
            raise usage_error("no-rule", "First put the cursor on the rule or the cell that you want to change.")
        changed = settings.with_replacement(text, *found)
        return {"text": changed, "offset": Offsets(changed).for_page(changed.find(f" {found[0]}:") + 1)}


def _stem(title: str) -> str:
    return "-".join(re.findall(r"[^\s.,:;!?'\"/\\|<>*+&#%()\[\]{}]+", title.lower())).strip("-")[:60]


def _bare(reference: str) -> str:
    name = PurePosixPath(reference.strip())
    return name.stem if name.suffix.lower() in SUFFIXES else name.name
