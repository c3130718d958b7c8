"""What the tabs beside the game show, and what leaves the studio."""

import io
import zipfile
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import usage_error

from ..author.explain import rule_book
from ..web.paper import deck_page, printed_cards
from ..web.sheets import SIZES, sheet_for
from .editor import Editor
from .export import own_files
from .folder import BUNDLED
from .one_screen import page_kit

_MOST_FILES_TAKEN = 3_000


class Tabs:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.folder = editor.folder

    @property
    def main(self) -> Path:
        """Of sound rules."""
        assert self.editor.rules and self.editor.draft
        return self.editor.draft.path

    def book(self) -> dict[str, Any]:
        return asdict(rule_book(self.editor.rules))

    def deck(self) -> dict[str, Any]:
        rules = self.editor.rules
        packs = {name: Counter(card.face for card in pack) for name, pack in printed_cards(rules).items()}
        copies, groups = sum(packs.values(), Counter[str]()), {kind.id: kind.group for kind in rules.model.kinds}
        cards = [
            card | {"copies": copies[card["id"]], "rule": f"cards.{groups[card['id']]}"}
            for card in page_kit(rules)["cards"]
        ]
        return {
            "cards": cards,
            "sizes": SIZES,
            "decks": {name: packs.get(name, {}) for name in rules.decks},
        }

    def paper(self, size: str) -> str:
        return deck_page(self.editor.rules, sheet_for(size, 0))

    def files(self) -> dict[str, Any]:
        """The main file with all that it needs. Of faulty rules, the files that could be read."""
        draft = self.editor.draft
        assert draft
        if draft.is_sound:
            top, files = own_files(draft.rules, with_scenarios=True)
        else:
            names = {self.folder.name_of(path) for path in (draft.path, *self.folder.named)}
            top = self.folder.root
            files = {name: self.folder.own(name).read_bytes() for name in sorted(names) if self.folder.is_own(name)}
        main = draft.path.relative_to(top).as_posix() if files else self.folder.name_of(draft.path)
        return {"main": main, "files": {name: b64encode(data).decode() for name, data in files.items()}}

    def archive(self) -> dict[str, str]:
        """One file as it is, or several in a zip file."""
        carried = self.files()
        main, files = PurePosixPath(carried["main"].removeprefix(BUNDLED)), carried["files"]
        if len(files) <= 1:
            return {"name": main.name, "data": next(iter(files.values()), b64encode(self.main.read_bytes()).decode())}
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, b64decode(data))
        return {"name": f"{main.stem}.zip", "data": b64encode(packed.getvalue()).decode()}

    def adopt(self, main: str, files: dict[str, str]) -> str:
        """Puts files from elsewhere into a new folder, and gives the main one's name."""
        if main.startswith(BUNDLED):
            return main
        if main not in files or len(files) > _MOST_FILES_TAKEN:
            raise usage_error("bad-link", "This link is damaged. Ask for it again.")
        inside = self.folder.free_name(self.folder.own(main).stem[: limits.NAME_LENGTH], "")
        for name in files:
            self.folder.own(f"{inside}/{name}")
        for name, data in files.items():
            self.folder.upload(f"{inside}/{name}", data)
        return f"{inside}/{main}"
