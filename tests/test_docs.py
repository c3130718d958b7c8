"""Runs the examples of each page, in order, in a folder of the page's own.

- `yaml` that holds `format: 1` must load. With `title="name.yaml"` it is only written, for later examples to use.
- `python` is run; with a title it is only written.
- In `console`, each `$ cardrules ...` is run, and every line under it but `...` must be in its output.
  It must succeed unless those lines show an error or a failure.
"""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from engine.small_games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def run_console(block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *shown = example.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "cardrules", command
        result = CliRunner().invoke(main, arguments, input="", prog_name="cardrules", catch_exceptions=False)
        fails = re.search(r"\b(error:|Error:|FAIL)", "\n".join(shown))
        assert (result.exit_code != 0) == bool(fails), f"{command}\n{result.output}"
        for line in shown:
            assert line.strip() == "..." or line.strip() in result.output, f"{command}\n{result.output}"


@each_page
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for language, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).write_text(block, encoding="utf-8")
        elif language == "yaml" and "format: 1" in block:
            Path("example.yaml").write_text(block, encoding="utf-8")
            game = cardrules.load("example.yaml").new_game(seed=1)
            cardrules.run(game)
            assert game.over, block
        elif language == "python":
            if "pettingzoo" in block:
                pytest.importorskip("pettingzoo", reason="the rest of this page needs the pettingzoo extra")
            exec(block, names)
        elif language == "console":
            run_console(block)


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)]+)\)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [link for link in links if "://" not in link and not leads_somewhere(link, page)] == []


def test_every_bundled_game_is_listed():
    rows = re.findall(r"^\|[^|]+\(`([\w-]+)`\) \|", (ROOT / "docs/games.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(rows) == GAMES
