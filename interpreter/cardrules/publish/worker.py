"""What a published page may call. It runs in Pyodide, whose disk is in memory; the page keeps what must last."""

import json
import os
import shutil
from base64 import b64decode
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.read.library import DiskLibrary

from ..bots.kinds import DEFAULT_KIND, LEVELS
from ..bots.learning import carry
from ..engine.game import Game
from ..engine.rules import BUNDLED_FOLDERS, Rules
from ..engine.saves import read_save
from ..files import replace_file
from ..studio.folder import BUNDLED, Folder
from ..studio.one_screen import PERSON, OneScreen
from ..studio.session import Session
from ..table.host import House
from ..table.keeper import Keeper
from ..table.room import Room
from ..table.seating import Seating
from ..table.table import UNTIMED


class _Table(OneScreen):
    """With `skipped_to`, no time is waited for, so bots play just as they do in a terminal without a clock."""

    skipped_to: float | None = None

    def set_bots(self, level: str) -> None:
        """In the middle of a game too."""
        if not (self.room and level in LEVELS):
            return
        referee, seating = self.room.referee, self.room.seating
        referee.now, seating.bots = self.now(), [level]
        for seat, kind in enumerate(seating.seats):
            if kind and kind != level:
                referee.hand_over(seat, level)

    def now(self) -> float:
        return super().now() if self.skipped_to is None else self.skipped_to

    def due(self) -> float | None:
        due = super().due()
        return due if due is None or self.skipped_to is None else 0

    def tick(self, now: float) -> None:
        if self.skipped_to is None or not self.room:
            return super().tick(now)
        referee, self.skipped_to = self.room.referee, super().due() or self.skipped_to
        made = referee.game.moves_made
        super().tick(now)
        if referee.game.moves_made != made:  # with no clock, every move starts a new race
            referee.wake()


class Worker:
    def __init__(self, root: Path, send: Callable[[str], None]) -> None:
        self.root = root
        self.session = Session(send)
        self.table = table = _Table(self.session.push)
        self.session.offer("table", table.kit, table.join, table.leave, table.send, table.set_bots)
        self.session.offer("worker", self.carry, self.game, self.play, self.studio, self.playtest)
        self.session.timed.append(table)

    def carry(self, learnt: str) -> None:
        """The bot that a game was published with. It also plays whatever the studio or a link makes of that game."""
        carry(b64decode(learnt))

    def game(self, main: str, files: dict[str, str]) -> dict[str, Any]:
        """What a page published from these files would hold. They come from a link, or from the page's studio."""
        from .contents import game_contents

        return game_contents(str(self._game_file(main, files)))

    def play(
        self,
        main: str,
        files: dict[str, str],
        name: str,
        kept: str | None = None,
        seed: str | None = None,
        players: int | None = None,
        quick: bool = False,
        code: str = "",
    ) -> bool:
        """Opens the table, with the person in its first seat unless `name` is empty. Says whether `kept` goes on."""
        library = DiskLibrary(BUNDLED_FOLDERS, encoding="utf-8")  # as we wrote them, so the page starts sooner
        rules = Rules(library, str(self._game_file(main, files)), [], {})
        house = House(seed=None if seed is None else int(seed), language=code)
        if quick:
            house.pace, house.pause_scale = UNTIMED, 0
        resumed = _resumed(rules, kept) if kept else None
        if resumed:
            game, seating = resumed
        else:
            game = rules.new_game(players, house.seed)
            seating = Seating.empty(PERSON, game.players, [DEFAULT_KIND])
            if name:
                seating.sit(PERSON, name)
        self.table.leave()
        self.table.skipped_to = 0 if quick else None
        shutil.rmtree(saves := self.root / "saves", ignore_errors=True)
        self.table.take_up(Room(game, seating, house, Keeper(saves / "game.cardsave", on_saved=self._hand_over_save)))
        return bool(resumed)

    def studio(self, files: dict[str, str]) -> None:
        from ..studio.opening import open_studio

        folder = self._folder("work", files)
        folder.on_change = lambda name, data: self.session.push({"push": "store", "name": name, "data": data})
        tabs = open_studio(self.session, folder)

        def contents() -> dict[str, Any]:
            from .contents import game_contents

            return game_contents(str(tabs.main))

        def mirror(name: str, data: str | None) -> None:
            """What another tab has stored."""
            if data is None:
                (folder.root / name).unlink(missing_ok=True)
            else:
                self._folder("work", {name: data})

        self.session.offer("worker", contents, mirror, tabs.adopt)

    def playtest(self, files: dict[str, str], name: str, **job: object) -> None:
        from ..studio.playtesting import playtest

        folder = self._folder("work", files)
        os.chdir(folder.root)
        reference = str(folder.readable(name)) if name.startswith(BUNDLED) else name
        playtest(
            json.dumps({"reference": reference, **job}), lambda line: self.session.push({"push": "line", "line": line})
        )

    def _hand_over_save(self, path: Path) -> None:
        self.session.push({"push": "keep", "save": path.read_text(encoding="utf-8")})

    def _game_file(self, main: str, files: Mapping[str, str]) -> Path:
        """A link is anybody's, so its names must stay within the folder."""
        shutil.rmtree(self.root / "game", ignore_errors=True)
        folder = Folder(self.root / "game")
        for name, data in files.items():
            replace_file(folder.own(name), b64decode(data))
        return folder.readable(main)

    def _folder(self, name: str, files: Mapping[str, str]) -> Folder:
        folder = Folder(self.root / name)
        folder.root.mkdir(parents=True, exist_ok=True)
        for each, data in files.items():
            replace_file(folder.root / each, b64decode(data))
        return folder


def _resumed(rules: Rules, kept: str) -> tuple[Game, Seating] | None:
    try:
        game, table = read_save(kept, "saved game", rules=rules)
        return game, Seating.from_save(table)
    except (CardRulesError, LookupError, TypeError):
        return None
