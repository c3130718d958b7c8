"""Files as people save them, and files that are not what they claim."""

import codecs
import os

import pytest

import cardrules
from cardrules.engine.rules import RULESETS

UNO = (RULESETS / "uno.yaml").read_text(encoding="utf-8")
FAULTY = "format: 1\nextends: uno\nabout: Sí\nstanding: |\n  1 +\n  penalti\n"
SAVED_AS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, high byte first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "spaces at line ends": lambda text: text.replace("\n", " \t\n").encode(),
    "no-break spaces": lambda text: text.replace("  ", "\u00a0\u00a0").replace(": ", ":\u00a0").encode(),
    "curly apostrophes": lambda text: text.replace("'s ", "’s ").encode(),
}


def played(path):
    game = cardrules.load(path, {"target": 0}).new_game(seed=3)
    cardrules.run(game, "random")
    return game.history, [event["text"] for event in game.events(0)]


def faults(path):
    with pytest.raises(cardrules.RuleError) as error:
        cardrules.load(path)
    return error.value


@pytest.mark.parametrize("how", SAVED_AS)
def test_it_is_the_same_game_with_the_same_places(how, tmp_path):
    path = tmp_path / "mine.yml"
    path.write_bytes(SAVED_AS[how](UNO))
    assert played(path) == played("uno")
    path.write_bytes(SAVED_AS[how](FAULTY))
    assert [(found.line, found.column) for found in faults(path).diagnostics] == [(6, 3)]


def test_curly_quotes_round_a_text_are_quotes(load_text):
    assert load_text("format: 1\nextends: uno\ntitle: “My Uno”").title == "My Uno"


def test_another_encoding_is_guessed_and_that_is_said(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_bytes("format: 1\nextends: uno\ntitle: Уно для всей семьи".encode("cp1251"))
    rules = cardrules.load(path)
    assert (rules.title, [found.code for found in rules.model.warnings]) == ("Уно для всей семьи", ["encoding"])


def test_a_file_that_cannot_be_read(write, monkeypatch):
    path = write(FAULTY)

    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(type(path), "open", refuse)
    assert str(faults(path)) == f"{path}:1:1: error: The file cannot be read: Permission denied. [unreadable]"


def test_errors_stop_at_a_hundred(write):
    found = faults(
        write("format: 1\nextends: uno\nterms:\n" + "".join(f"  t{n}: 1 +\n" for n in range(150)))
    ).diagnostics
    assert (len(found), found[-1].code, found[-1].line) == (101, "too-many-errors", 103)
    assert found[-1].message == "Stopped after 100 errors."


@pytest.mark.parametrize("key", ["extends", "include", "with"])
@pytest.mark.parametrize(
    "content",
    [b"token: hunter2", b"format: hunter2", b"format: 1\nhunter2: x", b"format: 2\n\thunter2: [", b"hunter2 \xff"],
)
def test_a_file_that_is_no_rule_file_is_never_quoted(key, content, write, tmp_path):
    (tmp_path / "private").write_bytes(content)
    try:
        (tmp_path / "link.yaml").symlink_to(tmp_path / "private")
    except OSError:
        pytest.skip("symbolic links cannot be made here")
    error = faults(write(f"format: 1\n{key}: link.yaml" + "\nextends: uno" * (key != "extends")))
    assert error.diagnostics[0].code in ("not-a-rule-file", "encoding")
    assert not any("hunter2" in found.span.source.text + str(found) for found in error.diagnostics)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("make", [os.mkdir, lambda path: os.mkfifo(path), lambda path: os.symlink(path, path)])
def test_only_plain_files_are_opened(make, write, tmp_path):
    make(tmp_path / "odd.yaml")
    assert faults(write("format: 1\nextends: odd.yaml")).diagnostics[0].code == "unknown-file"


def test_escape_codes_never_reach_a_message(write):
    error = faults(write('format: 1\nextends: uno\n"\\e[2J\\x9b\\u202e": 1\nzones: {"\\e]0;x\\a": 1}', "a\x1b.yaml"))
    assert len(error.diagnostics) == 2
    assert str(error).replace("\n", "").isprintable()


def test_a_word_processors_document_is_named(write):
    assert "Save it again as plain text" in str(faults(write("{\\rtf1\\ansi format: 1}")))


def test_an_ending_that_an_editor_added_is_named(write, tmp_path):
    write(FAULTY, "mine.yaml.txt")
    assert "Rename it without the '.txt'" in str(faults(tmp_path / "mine.yaml"))
