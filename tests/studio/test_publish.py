"""`cardrules publish`, and what a published page runs, here without a browser."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.bots import learning
from cardrules.bots.simple import HintedBot
from cardrules.cli import main
from cardrules.publish.contents import game_contents
from cardrules.publish.worker import Worker
from cardrules.studio import catalogue
from studio.rig import FIVES


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def publish(*arguments):
    return CliRunner().invoke(main, ["publish", *arguments], catch_exceptions=False)


def opened(root, game, **how):
    """Gives the worker, and a list whose one item is the game as the page would keep it."""
    kept = [""]

    def hear(text):
        if (pushed := json.loads(text)).get("push") == "keep":
            kept[0] = pushed["save"]

    worker = Worker(root, hear)
    worker.play(game["main"], game["files"], **{"name": "", "seed": "7", "quick": True, **how})
    worker.table.join(1, "")
    return worker, kept


def play_on(worker, moves):
    while worker.table.room.referee.game.moves_made < moves and worker.session.wait() is not None:
        worker.session.tick()
    return worker.table.room.referee.game


def test_a_page_is_one_file_in_which_an_authors_text_stays_text(write):
    write(FIVES.replace("Fives", '"</title></script><script>alert(1)</script><!-- {{parts}}"'), "fives.yaml")
    assert "fives.html" in publish("fives.yaml").output
    text = Path("fives.html").read_text(encoding="utf-8")
    assert "<script>alert" not in text and text.count('"python":') == 1
    assert not re.search(r'(?:src|href)="(?!data:)', text)
    assert str(Path.cwd()) not in text
    assert publish("fives.yaml").exit_code == 0 and Path("fives.html").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    "arguments, says",
    [
        (["uno", "--out", "mine.html"], "is left as it is"),
        (["uno", "--out", "rules.yaml"], "cannot be called"),
        (["uno", "--out", "mine.html/a.html"], "Cannot write"),
        (["uno", "--runtime", "nowhere"], "npm install pyodide@"),
        (["uno", "--language", "xx"], "There is no language"),
        (["--with", "stacking"], "need a game"),
        (["broken.yaml"], "Did you mean 'card'?"),
    ],
)
def test_what_cannot_be_published_is_refused_and_nothing_is_written(write, tmp_path, arguments, says):
    mine, broken = write("my own page", "mine.html"), write(FIVES.replace("card is", "crad is"), "broken.yaml")
    result = publish(*arguments)
    assert result.exit_code != 0 and says in result.output
    assert {*tmp_path.iterdir()} == {mine, broken} and mine.read_text() == "my own page"


def test_a_page_carries_every_file_of_its_rules_and_no_other(write, tmp_path):
    write(FIVES, "base/fives.yaml")
    write("format: 1\noverlay: Small hands.\nfor: uno\noptions: {hand_size: 3}\n", "rules/small.yaml")
    write("format: 1\nextends: ../base/fives.yaml\n", "mine/game.yaml")
    write("format: 1\nextends: uno\nabout: private\n", "mine/other.yaml")
    asked = "mine/game.yaml", ["rules/small.yaml", "stacking"], {"target": "0"}
    (game,) = game_contents(*asked)["games"]
    assert {*game["files"]} == {"base/fives.yaml", "mine/game.yaml", "rules/small.yaml", "my-game.yaml"}
    worker, _ = opened(tmp_path / "browser", game)
    there, here = worker.table.room.referee.game.rules, cardrules.load(asked[0], asked[2], asked[1])
    assert (there.title, there.options, there.overlays) == (here.title, here.options, here.overlays)


def test_a_page_can_be_published_in_a_language(tmp_path):
    contents = game_contents("uno", code="fa")
    (game,) = contents["games"]
    assert (contents["language"]["direction"], contents["english"]["direction"]) == ("rtl", "ltr")
    assert game["kit"]["about"] in game["book"]["about"] and game["kit"]["about"] != cardrules.load("uno").theme.about
    worker, _ = opened(tmp_path, game, code=game["code"])
    assert worker.table.kit("")["about"] == game["kit"]["about"]


def test_the_bots_level_can_be_changed_in_the_middle_of_a_game(tmp_path):
    worker, _ = opened(tmp_path, game_contents("crazy-eights")["games"][0], name="Zoë", players=3)
    referee = worker.table.room.referee
    worker.table.set_bots("easy")
    worker.table.send({"type": "start"})
    assert referee.seating.seats == [None, "easy", "easy"]
    for level in ("normal", "mine.py:Bot"):
        worker.table.set_bots(level)
        assert {seat: type(bot) for seat, bot in referee.table.bots.items()} == {1: HintedBot, 2: HintedBot}


GREED = """
format: 1
players: 2
cards: {gold: {}, dust: {}}
decks: {rich: {gold: 8, dust: 8}, poor: {gold: 7, dust: 9}}
zones: {hand: {each: player, visible: owner, starts-with: player's deck}, pile: {visible: everyone}}
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to pile
      if card is gold: add 1 to player's score
      end turn
endings: {enough: {when: after play, if: count(pile) is 12, winners: players with highest score}}
"""


def test_a_page_offers_a_games_decks_and_carries_its_learned_bot(write, tmp_path, monkeypatch):
    (game,) = game_contents(str(write(GREED)))["games"]
    cardrules.run(at_home := cardrules.load(tmp_path / "game.yaml").new_game(2, 7, None, [None, "poor"]), "learned")
    monkeypatch.setenv("CARDRULES_CACHE", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(learning, "has_native", lambda: False)
    monkeypatch.setattr(learning.cache, "carried", {})

    def moves(learnt):
        worker, _ = opened(tmp_path, game)
        worker.carry(learnt)
        worker.table.send({"type": "deck", "seat": 1, "name": "poor"})
        worker.table.send({"type": "start"})
        played = play_on(worker, 12)
        assert played.decks[1] == "poor"
        assert bool(worker.game(game["main"], game["files"])["games"][0]["learnt"]) == bool(learnt)  # for Share
        return played.history

    assert moves("") != moves(game["learnt"]) == at_home.history


def test_a_page_knows_the_bundled_games_without_reading_them(tmp_path, monkeypatch):
    (tmp_path / "shelf.json").write_bytes(catalogue.packed())
    monkeypatch.setattr(catalogue, "PACKED", tmp_path / "shelf.json")
    monkeypatch.setattr(catalogue, "BUNDLED_FOLDERS", [])
    assert catalogue.bundled.__wrapped__() == catalogue.bundled()


@pytest.mark.parametrize("name", ["uno", "hearts", "egyptian-ratscrew"])
def test_a_kept_game_goes_on_and_bots_play_a_seed_as_they_do_anywhere(tmp_path, name):
    (game,) = game_contents(name)["games"]
    worker, kept = opened(tmp_path, game)
    worker.table.send({"type": "start"})
    played = play_on(worker, 80)
    assert cardrules.run(other := cardrules.load(name).new_game(seed=7), max_moves=80) == 80
    assert played.history == other.history
    assert opened(tmp_path, game, kept=kept[0])[0].table.room.referee.game.history == played.history
    assert opened(tmp_path, game, kept=kept[0][9:])[0].table.room.referee.game.history == []
