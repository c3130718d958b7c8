"""Runs the small programs in programs/, where each expected finding stands under its place.

`==== title` starts a program, and `---- name.yaml` a further file of it. A program with no `format` is a variant of
GAME. A line `^ code: words` expects a finding at that column of the line above, with those words in what it prints;
"warning" or "note" may stand before the code. A finding that is missing or surplus fails. A title that ends in
"(played)" is checked by playing too, and one that ends in "(reviewed)" also shows what is unused.
"""

import re
from pathlib import Path

import pytest

from cardrules.author.validate import playing, validate

GAME = """\
format: 1
players: {min: 2, max: 4}
include: standard-deck
zones:
  stock: {visible: nobody, starts-with: deck}
  discard: {visible: everyone}
  hand: {each: player, visible: owner}
setup:
  deal: |
    shuffle stock
    deal 3 from stock to each hand
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to discard
      end turn
endings:
  out: {when: after play, if: player's hand is empty, winners: player}
"""
ROOT = Path(__file__).parent.parent.parent
EXPECTATION = re.compile(r"( *)\^ (?:(warning|note) )?([a-z-]+): (.+)")
PROGRAMS = {
    f"{path.stem}: {title}": text
    for path in sorted(Path(__file__).with_name("programs").glob("*.txt"))
    for title, text in re.findall(r"^==== (.+)\n((?:(?!==== ).*\n)*)", path.read_text(encoding="utf-8"), re.MULTILINE)
}


def write_program(text):
    """Gives the expected findings. `<TAB>` and `<U+00A0>` stand for characters that cannot be seen."""
    Path("base.yaml").write_text(GAME)
    first, *others = re.split(r"^---- (.+)\n", text, flags=re.MULTILINE)
    head = "" if re.search(r"(?i)format|# whole file", first) else "format: 1\nextends: base.yaml\n"
    expected = []
    for name, content in [("game.yaml", head + first), *zip(others[::2], others[1::2], strict=True)]:
        lines = []
        for line in content.split("\n"):
            if found := EXPECTATION.fullmatch(line):
                place = f"{name}:{len(lines)}:{len(found[1]) + 1}"
                expected.append(((place, found[2] or "error", found[3]), found[4]))
            else:
                lines.append(re.sub(r"<U\+(\w+)>", lambda code: chr(int(code[1], 16)), line.replace("<TAB>", "\t")))
        Path(name).write_text("\n".join(lines), encoding="utf-8")
    return sorted(expected)


@pytest.mark.parametrize("title", PROGRAMS)
def test_program(title, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for budget, moves in {
        "ORDINARY_MOVES": 1_500,
        "STUBBORN_MOVES": 3_000,
        "SHORT_GAME": 1_200,
        "LONG_GAME": 3_500,
    }.items():
        monkeypatch.setattr(playing, budget, moves)
    expected = write_program(PROGRAMS[title])
    findings = validate("game.yaml", quick=not title.endswith("(played)")).findings
    kept = [each for each in findings if title.endswith("(reviewed)") or each.diagnostic.code != "unused"]
    found = sorted(((str(f.diagnostic.span), f.diagnostic.severity, f.diagnostic.code), str(f)) for f in kept)
    assert [place for place, _ in found] == [place for place, _ in expected], "\n".join(text for _, text in found)
    for (_, printed), (_, words) in zip(found, expected, strict=True):
        message, *rest = printed.split("\n")
        assert words in " ".join([message, *(line.strip() for line in rest[2:] or rest)])


def documented_codes():
    return set(re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/validating.md").read_text().split("## Codes")[1], re.M))


def test_the_docs_list_every_code():
    given_to_a_call = r'(?:Diagnostic|\.error|warning|_fault|_fail|found|Fault|_sampled)\(\s*"([a-z-]+)",'
    makes_one = given_to_a_call + r'|(?:code, message = |faults\.\w+: \()"([a-z-]+)"'
    package = ROOT / "interpreter/cardrules"
    folders = [
        ROOT / "dsl",
        package / "lower",
        package / "runtime",
        package / "text",
        package / "engine",
        package / "author/validate",
    ]
    sources = "".join(path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.py"))
    made = {"".join(groups) for groups in re.findall(makes_one, sources)}
    assert made == documented_codes()


def test_every_code_has_a_program():
    tested = {found[3] for text in PROGRAMS.values() for found in EXPECTATION.finditer(text)}
    tested_in_test_files = {"encoding", "unreadable", "too-many-errors"}
    tested_with_cards = {"card-list", "picture"}
    assert documented_codes() == tested | tested_in_test_files | tested_with_cards
