"""Nothing that is typed is ever lost. In a real browser."""

import json
import random

import pytest

from studio.rig import studio_command
from studio.screen import paste, press, put_cursor, saved, text, type_at_end, until

GAME = """\
format: 1
title: Tiny
players: 2
options: {hand: {default: 2, min: 1, max: 99}}
include: [cards.csv]
zones: {stock: {visible: everyone, starts-with: deck}, pile: {visible: everyone}}
moves:
  play:
    choose: {card: stock}
    do: |
      move card to pile
      end round if count(pile) is hand or stock is empty
      end turn
endings: {done: {winners: players with highest score}}
# aa 🔥🔥 notes
# aa more
"""
CARDS = "name,copies\nOwl,2\nWren,3\n"
QUIET = "format: 1\noverlay: Nobody talks.\nfor: tiny.yaml\n"


@pytest.fixture
def file(tmp_path):
    for name, held in (("tiny.yaml", GAME), ("cards.csv", CARDS), ("quiet.yaml", QUIET)):
        (tmp_path / name).write_text(held, encoding="utf-8")
    return tmp_path / "tiny.yaml"


def on_disk(file):
    return file.read_text(encoding="utf-8")


def save_elsewhere(file, held):
    (draft := file.with_name("draft.tmp")).write_text(held, encoding="utf-8")
    draft.replace(file)


def versions(file):
    return {on_disk(each) for each in (file.parent / ".cardrules-versions" / file.name).glob("[0-9]*")}


class Author:
    """Each method makes one edit. `states` are the texts of both files that undoing and redoing must go through."""

    def __init__(self, tab, file, chance):
        self.tab, self.files, self.chance = tab, (file, file.with_name("cards.csv")), chance
        self.area = tab.get_by_label("The text of tiny.yaml")
        self.states, self.at, self.caret = [(GAME, CARDS)], 0, None

    @property
    def now(self):
        return self.states[self.at][0]

    def made(self, rules, cards=None):
        self.states[self.at + 1 :] = [(rules, cards or self.states[self.at][1])]
        self.at += 1
        until(lambda: self.area.input_value() == rules)

    def settle(self):
        saved(self.tab)
        until(lambda: tuple(map(on_disk, self.files)) == self.states[self.at])

    def show(self, name):
        press(self.tab, "Rules", "tab")
        press(self.tab, name)

    def in_a_comment(self):
        """Not where typing has just ended, which would go on with that edit."""
        self.show("tiny.yaml")
        lines = [(self.now.index(line), line) for line in self.now.split("\n") if line.startswith("# aa")]
        places = [start + column for start, line in lines for column in range(6, len(line) + 1)]
        put_cursor(self.tab, self.now[: (at := self.chance.choice([at for at in places if at != self.caret]))])
        return at

    def type(self):
        at, word = self.in_a_comment(), self.chance.choice(["aaa", "é🔥", "💧 a", "x: y"])
        self.tab.keyboard.type(f"{word}z")
        self.tab.keyboard.press("Backspace")
        self.made(self.now[:at] + word + self.now[at:])
        self.caret = at + len(word)

    def delete(self):
        at = self.in_a_comment()
        self.tab.keyboard.press("Backspace")
        self.made(self.now[: at - 1] + self.now[at:])
        self.caret = at - 1

    def paste(self):
        self.show("tiny.yaml")
        put_cursor(self.tab, self.now)
        paste(self.tab, pasted := f"# aa pasted {len(self.states)}\n# aa 💧\n")
        self.made(self.now + pasted)

    def form(self):
        press(self.tab, "House rules", "tab")
        before = self.now
        if self.chance.random() < 0.5:
            box, is_on = self.tab.get_by_label("Quiet"), "\nwith:" in before
            until(lambda: box.is_checked() == is_on)
            box.click()
        else:
            field = self.tab.get_by_label("Hand", exact=True)
            until(lambda: f"default: {field.input_value()}," in before)
            field.press("ArrowUp")
        until(lambda: self.area.input_value() != before)
        self.made(self.area.input_value())

    def elsewhere(self):
        self.settle()
        save_elsewhere(self.files[0], changed := f"{self.now}# aa from outside {len(self.states)}\n")
        self.made(changed)

    def cards(self):
        self.show("cards.csv")
        cards, copies = self.states[self.at][1], 10 + len(self.states) + self.chance.randrange(50)
        cell = self.tab.locator('[aria-rowindex="3"] [role=gridcell]').nth(1)
        self.tab.get_by_role("gridcell", name="Owl").click(force=True)  # its editor may lie over a cell
        cell.get_by_text(old := cards.rpartition(",")[2].strip(), exact=True).click()
        self.tab.keyboard.type(f"{copies + (str(copies) == old)}\n")
        self.made(self.now, cards.replace(f"Wren,{old}", f"Wren,{copies + (str(copies) == old)}"))
        self.settle()

    def travel(self, way):
        self.at += way
        if self.chance.random() < 0.3:
            press(self.tab, "Undo" if way < 0 else "Redo")
        else:
            self.tab.keyboard.press("Control+z" if way < 0 else self.chance.choice(["Control+y", "Control+Shift+Z"]))
        until(lambda: self.area.input_value() == self.now)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_undo_and_redo_go_by_whole_edits_and_return_the_very_same_texts(tab, file, seed):
    author = Author(tab, file, chance := random.Random(seed))
    edits = [author.type, author.type, author.delete, author.paste, author.form, author.elsewhere, author.cards] * 3
    with studio_command(file.parent, file.name) as address:
        tab.goto(address)
        for edit in chance.sample(edits, len(edits)):
            dropped = author.states[-1][0] if author.states[-1][0] != author.now else None
            edit()
            until(lambda dropped=dropped: not dropped or dropped in versions(file))
            if chance.random() < 0.4:
                back = chance.randint(1, min(3, author.at))
                for way in [-1] * back + [1] * chance.randint(0, back):
                    author.travel(way)
        for way, end, button in ((-1, 0, "Undo"), (1, len(author.states) - 1, "Redo")):
            while author.at != end:
                author.travel(way)
            author.settle()
            assert tab.get_by_role("button", name=button).is_disabled()


def test_a_save_from_an_older_copy_is_told_of_and_what_was_typed_can_be_put_back(tab, file):
    with studio_command(file.parent, file.name) as address:
        tab.goto(address)
        type_at_end(tab, "# mine\n")
        until(lambda: on_disk(file).endswith("# mine\n"))
        for title in ("Theirs", "Theirs again"):
            save_elsewhere(file, theirs := GAME.replace("Tiny", title))
            until(lambda theirs=theirs: text(tab).input_value() == theirs)
        tab.get_by_text("without 1 line that you wrote here").wait_for()
        press(tab, "Put mine back")
        until(lambda: on_disk(file) == f"{theirs}# mine\n")


def test_what_is_typed_while_the_studio_is_down_is_saved_by_the_next_one_on_any_port(tab, file):
    with studio_command(file.parent, "quiet.yaml") as other_port:
        with studio_command(file.parent, file.name) as address:
            tab.goto(address)
            tab.locator(".table-slot iframe:not(.coming)").wait_for()
        tab.locator("#studio > .warning", has_text="is not running").wait_for()
        type_at_end(tab, "# é🔥; =")
        tab.locator(".saving", has_text="Not saved").wait_for()
        tab.goto(other_port)
        until(lambda: on_disk(file) == f"{GAME}# é🔥; =")
        until(lambda: tab.context.cookies() == [])


def test_what_an_earlier_studio_kept_in_the_browser_is_taken_up(tab, file):
    with studio_command(file.parent, file.name) as address:
        tab.goto(address)
        saved(tab)
        version = tab.evaluate("import('./documents.js').then(({ openFile }) => openFile('quiet.yaml'))")["version"]
        kept = {
            "earlier": [{"text": "# long ago", "why": "before you began", "time": 1_700_000_000_000}],
            "unsaved": {"text": f"{QUIET}# unsaved", "version": version},
        }
        for what, value in kept.items():
            key = f"cardrules {what} {file.parent.resolve()} quiet.yaml"
            tab.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
        tab.reload()
        until(lambda: on_disk(file.with_name("quiet.yaml")) == f"{QUIET}# unsaved")
        assert {"# long ago", QUIET} <= versions(file.with_name("quiet.yaml"))


def test_finding_replacing_going_to_a_line_and_pasting_blocks(tab, file):
    with studio_command(file.parent, file.name) as address:
        tab.goto(address)
        tab.locator(".painted .key").first.wait_for()
        tab.keyboard.press("Control+f")
        tab.keyboard.type("pile")
        tab.keyboard.press("Enter")
        tab.get_by_text("2 of 3").wait_for()
        tab.get_by_label("Replace with").fill("$&s")
        press(tab, "Replace")
        assert text(tab).input_value() == GAME.replace("to pile", "to $&s")
        press(tab, "Replace all")
        assert text(tab).input_value() == GAME.replace("pile", "$&s")
        press(tab, "Undo")
        press(tab, "Undo")
        tab.keyboard.press("Control+g")
        tab.keyboard.type("13\n")
        assert tab.locator(".has-sought").inner_text().strip() == "end turn"

        above, below = GAME.split("\nendings")
        rest = "  rest:\n    do: end turn"
        for outdents, pasted, written in [
            (0, rest, rest),
            (2, "rest:\n\tdo: end turn", rest),
            (2, "rest:\r\n        do: end turn", rest),
            (0, "texts:\n  hi: Hello", "texts:\n  hi: Hello"),
            (0, "shuffle pile\n  shuffle stock", "      shuffle pile\n      shuffle stock"),
        ]:
            put_cursor(tab, above)
            for key in ["Enter"] + ["Backspace"] * outdents:
                tab.keyboard.press(key)
            paste(tab, pasted)
            assert text(tab).input_value() == f"{above}\n{written}\nendings{below}"
            while text(tab).input_value() != GAME:
                press(tab, "Undo")


def test_a_dropped_list_starts_a_game_or_joins_one_and_files_are_renamed_and_deleted(tab, tmp_path):
    def drop(name, held):
        carried = "([name, held]) => { const d = new DataTransfer(); d.items.add(new File([held], name)); return d }"
        tab.dispatch_event("#studio", "drop", {"dataTransfer": tab.evaluate_handle(carried, [name, held])})

    with studio_command(tmp_path) as address:
        tab.goto(address)
        tab.get_by_role("heading", name="Start something new").wait_for()
        drop("Birds.csv", CARDS)
        tab.get_by_role("heading", name="birds-game.yaml").wait_for()
        press(tab, "Deck", "tab")
        tab.get_by_text("5 cards, under").wait_for()
        drop("frogs.csv", "name,colour\nFrog,green\n")
        tab.get_by_text("6 cards, under").wait_for()

        press(tab, "Files")
        press(tab, "Rename: frogs.csv")
        tab.get_by_label("New name").fill("pond")
        press(tab, "Rename")
        press(tab, "Delete: pond.csv")
        assert "include: [Birds.csv, pond.csv]" in on_disk(tmp_path / "birds-game.yaml")
        until(lambda: not (tmp_path / "pond.csv").exists())
        press(tab, "Bring back: pond.csv")
        until(lambda: (tmp_path / "pond.csv").exists() and "Frog" in on_disk(tmp_path / "pond.csv"))
        press(tab, "Close")

        press(tab, "New")
        tab.get_by_label("A blank").check()
        tab.get_by_role("button", name="Start", exact=True).dblclick()
        tab.get_by_role("heading", name="my-game.yaml").wait_for()
        drop("pond.csv", on_disk(tmp_path / "pond.csv"))
        press(tab, "Deck", "tab")
        tab.get_by_text("21 cards, under").wait_for()
        assert [each.name for each in tmp_path.glob("my-*")] == ["my-game.yaml"]
