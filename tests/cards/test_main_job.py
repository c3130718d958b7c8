"""A designer's whole job: Uno with extra cards from a workbook, from `validate` to `publish`."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cards.making import photo, workbook

ROWS = [
    ["Pets for Uno, second try"],
    [],
    ["Card Name", "Qty", "Colour", "Rank", "Points", "Description", "Photo", "On play", "Notes"],
    ["Rex", 30, "Red", "dog", 25, "The next player draws 1.", "Rex 9.41 AM.jpg", "set penalty to 1", "Gran's secret"],
    ["Tom", 10, "Blue", "cat", 15, "Play again.", None, "give turn to player"],
    ["Total", 40],
]


def run(*arguments, typed=""):
    result = CliRunner().invoke(main, [*map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def pets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pets.xlsx").write_bytes(workbook(Pets=ROWS))
    Path("Rex 9.41\u202fAM.jpg").write_bytes(photo(3000, 2250, from_phone=True))
    Path("pets.yaml").write_text(
        "format: 1\nextends: uno\ntitle: Uno with Pets\ninclude: pets.xlsx\noptions: {target: 0}\n"
    )
    return cardrules.load("pets.yaml")


@pytest.mark.slow
def test_it_is_validated_played_playtested_printed_and_published(pets):
    assert "pets.xlsx: 40 cards in 2 rows." in run("validate", "pets.yaml", "--strict", "--quick")
    seed = next(seed for seed in range(200) if "play rex" in pets.new_game(2, seed).moves(0))
    played = run(
        "play", "pets.yaml", "--plain", "--players", 2, "--seed", seed, "--save", "a.cardsave", typed="play rex\n"
    )
    assert "The next player draws 1." in played and (0, "play rex") in cardrules.load_game("a.cardsave").history
    assert (
        json.loads(run("simulate", "pets.yaml", "--games", 5, "--jobs", 1, "--bots", "hinted", "--json"))["finished"]
        == 5
    )
    assert "Wrote 148 cards" in run("print", "pets.yaml")
    paper = Path("pets-deck.html").read_text(encoding="utf-8")
    assert "data:image/jpeg" in paper and len(paper) < 500_000
    assert "Gran" not in paper + Path("a.cardsave").read_text(encoding="utf-8")
    run("publish", "pets.yaml", "--out", "pets.html")
    run("publish", "uno", "--out", "uno.html")
    assert 20_000 < Path("pets.html").stat().st_size - Path("uno.html").stat().st_size < 600_000
