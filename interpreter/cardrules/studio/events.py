"""The events beside the table: what a seat is told, each with its rule, and a line whenever an author's rule acts."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from cardrules_dsl.model import Rule

from ..engine.events import Chronicle, Event
from ..engine.game import Game
from ..engine.rules import Rules
from ..runtime import entries
from .editor import Editor

_SHOWN = 150


def is_authors(rule: Rule, rules: Rules) -> bool:
    """Whether a file that is not bundled holds the rule, or changes it."""
    own = {file.source.path for file in rules.merged.files if not file.bundled}
    changed = (change.path for change in rules.model.changes if change.span.source.path in own)
    return rule.span.source.path in own or any(f"{path}.".startswith(f"{rule.path}.") for path in changed)


class Events(Chronicle):
    """Of a traced game. `sought` is a rule that is named even if it is not the author's."""

    def __init__(self, game: Game, seat: int | None, editor: Editor, sought: str = "") -> None:
        super().__init__(game.wording, seat)
        self.game, self.editor = game, editor
        rules, model = game.rules, game.rules.model
        acting = (*model.triggers, *model.scoring, *model.endings)
        self._named = {rule.path for rule in acting if is_authors(rule, rules) or rule.path == sought}
        self._rows: list[dict[str, Any]] = []

    def seen(self, entry: Sequence[Any]) -> Iterator[Event]:
        if entry[1] != entries.TRACE:
            yield from super().seen(entry)
        elif (rule := self.program.sites[entry[2]].rule).path in self._named:
            text = self.wording.theme.says(rule) or f"The rule '{rule.path}' acts."
            yield {"type": "rule", "text": text, "minor": False}

    def latest(self) -> list[dict[str, Any]]:
        name_of = cache(self.editor.folder.name_of)
        for each in self.events(self.game.log_mark, len(self._rows), with_rules=True):
            if each["rule"] and each["type"] != "rule":
                rule = each["rule"]
                at: dict[str, Any] | None = {"file": name_of(each["at"]["path"]), "line": each["at"]["line"]}
            else:  # the referee tells a move or a new round itself
                rule = each["rule"] or {"round-starts": "setup", "move": f"moves.{each.get('name')}"}.get(each["type"])
                at = self.editor.find(rule or "")
            kind = "rule" if each["type"] == "rule" else "minor" if each["minor"] else ""
            self._rows.append({"text": each["text"], "kind": kind, "number": len(self._rows), "rule": rule, "at": at})
        return [row for row in self._rows[-_SHOWN:] if row["text"]]
