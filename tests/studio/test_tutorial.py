"""Reads docs/tutorial.md, and does in a browser what it says. Every word in bold is acted on, and every quote seen."""

import re
from pathlib import Path

import pytest

from studio.rig import studio_command
from studio.screen import paste, press, put_cursor, saved, text, until

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
NAME, CODE, BLOCK = r"\*\*([^*]+)\*\*", r"`([^`]+)`", r"[^`]*?```yaml[^\n]*\n(.*?)```"
STEPS = {
    "press_beside": rf"press {NAME} beside “([^”]+)”",
    "download": r"press \*\*(Download[^*]+)\*\*",
    "paste_below": rf"press Enter at the end of {CODE}, and paste{BLOCK}",
    "press": rf"press {NAME}",
    "open_tab": rf"the tab {NAME}",
    "set": rf"set {NAME} to (\w+)",
    "tick": rf"(?:tick|choose) {NAME}",
    "fill_in": r"fill in:\n\n[^\n]+\n[^\n]+\n(.*?)\n\n",
    "see": r"“([^”]+)”",
    "file_reads": rf"your file reads{BLOCK}",
    "type_over": rf"type {CODE} in place of {CODE}",
    "paste_at_end": rf"paste this at the end{BLOCK}",
    "paste_over": rf"paste (?:this|it) in place{BLOCK}",
    "unknown": NAME,
}


def steps():
    patterns = {name: re.compile(each.replace(" ", r"\s+"), re.I | re.S) for name, each in STEPS.items()}
    at = 0
    while found := [(match, name) for name, each in patterns.items() if (match := each.search(TUTORIAL, at))]:
        match, name = min(found, key=lambda each: each[0].start())
        at = match.end()
        yield name, [each if each.endswith(("\n", "|")) else " ".join(each.split()) for each in match.groups()]


class Reader:
    def __init__(self, tab, folder):
        self.tab, self.folder = tab, folder

    def press(self, name):
        press(self.tab, name)
        if name.startswith("Add it") or name == "Start":
            self.tab.locator("dialog").wait_for(state="hidden")
        if name == "Start":
            self.tab.locator(".table-slot iframe:not(.coming)").wait_for()
            self.tab.evaluate("import('./state.js').then(({ call }) => call('preview.deal', { seed: 1 }))")

    def press_beside(self, name, rule):
        press(self.tab.get_by_role("group", name=rule), name)

    def download(self, name):
        with self.tab.expect_download() as download:
            press(self.tab, name)
        assert "When a player plays a card and the card is 5" in download.value.path().read_text(encoding="utf-8")

    def open_tab(self, name):
        press(self.tab, name, "tab")

    def set(self, name, value):
        field = self.tab.get_by_label(re.compile(f"^{name}")).filter(visible=True)
        field.fill(value)
        field.blur()

    def tick(self, name):
        self.tab.get_by_label(re.compile(f"^{name}")).check()
        self.tab.locator("[aria-busy=true]").wait_for(state="detached")
        if name == "Stacking":
            until(lambda: "stacking" in (self.folder / "my-uno.yaml").read_text(encoding="utf-8"))

    def fill_in(self, table):
        form = self.tab.locator("dialog")
        for line, first, rest in (map(str.strip, row.split("|")[1:4]) for row in table.split("\n")):
            self.enter(form.get_by_label(line, exact=True), first)
            for at, value in enumerate(filter(None, rest.split(" · "))):
                self.enter(form.get_by_label(f"{line}: ").nth(at), value)

    def enter(self, field, value):
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)
        self.tab.locator("[aria-busy=true]").wait_for(state="detached")

    def see(self, words):
        report = self.tab.locator(".report")
        is_report = self.tab.get_by_role("tab", name="Playtest").get_attribute("aria-selected") == "true"
        place = report.content_frame if is_report else self.tab.locator(".pane.right, dialog, .faults")
        place.get_by_text(words).filter(visible=True).first.wait_for()

    def file_reads(self, block):
        until(lambda: text(self.tab).input_value() == block)

    def type_over(self, new, old):
        before = until(lambda: old in (held := text(self.tab).input_value()) and held.partition(old)[0])
        put_cursor(self.tab, before)
        for _ in old:
            self.tab.keyboard.press("Shift+ArrowRight")
        self.tab.keyboard.type(new)

    def paste_below(self, line, block):
        put_cursor(self.tab, text(self.tab).input_value().partition(line)[0] + line)
        self.tab.keyboard.press("Enter")
        self.pasted(block)

    def paste_at_end(self, block):
        put_cursor(self.tab, text(self.tab).input_value())
        self.pasted(block)

    def paste_over(self, block):
        text(self.tab).press("Control+a")
        self.pasted(block)

    def pasted(self, block):
        paste(self.tab, block)
        until(lambda: f"\n{block}" in f"\n{text(self.tab).input_value()}")
        saved(self.tab)
        self.tab.evaluate("import('./documents.js').then(({ flush }) => flush())")
        assert self.tab.locator(".faults .error").all_inner_texts() == []


def test_every_word_in_bold_is_a_step():
    assert [words for name, words in steps() if name == "unknown"] == []


@pytest.mark.slow
def test_the_tutorial_is_followed_word_for_word(tab, tmp_path, pyodide):
    reader = Reader(tab, tmp_path)
    with studio_command(tmp_path, "--runtime", str(pyodide)) as address:
        tab.goto(address)
        for name, words in steps():
            print(name, words)
            getattr(reader, name)(*words)
    assert sorted(each.name for each in tmp_path.glob("*.yaml")) == [
        "eights.yaml",
        "my-uno.scenarios.yaml",
        "my-uno.yaml",
    ]
