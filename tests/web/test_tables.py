"""Seats, races, hand-overs and saves, over real sockets."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest
from click.testing import CliRunner

from cardrules.cli import main
from cardrules.table.referee import Referee
from web.rig import PATIENCE, UNHURRIED, Client, encoded


def race(server, people=2):
    table, everyone = server.seated("yubibu", people, players=people)
    everyone[0].move("flip")
    for person in everyone:
        person.sees(lambda scene: scene["race"])
    return table, everyone


def names(scene):
    return [seat["name"] for seat in scene["seats"]]


def passes(person):
    """Of Hearts."""
    return [f"pass {option['arg']}" for option in person.scene["offers"][0]["options"]]


def test_friends_take_seats_and_bots_fill_the_rest(serve):
    server = serve()
    _, (host, guest) = server.seated("uno", 2, players=4)
    assert names(guest.scene)[:2] == ["Host", "Guest 1"]
    assert (host.scene["seat"], guest.scene["seat"]) == (0, 1)
    assert [seat["bot"] for seat in guest.table["seats"]] == [False, False, True, True]


@pytest.mark.parametrize(
    ("name", "seat", "reason"),
    [("HOST", None, "has that name"), ("12", None, "not a number"), ("x" * 25, None, "1 to 24"), ("Di", 0, "taken")],
)
def test_a_seat_is_refused_with_the_reason(serve, name, seat, reason):
    server = serve()
    guest = server.visit(server.open("uno")[0])
    guest.send("sit", name=name, seat=seat)
    assert reason in guest.until("refused")["text"]


def test_a_connection_moves_only_for_its_own_seat(serve):
    server = serve(pace=UNHURRIED)
    table, (_, guest) = server.seated("yubibu", 2, players=2)
    guest.move("flip", seat=0)
    assert guest.until("refused")["text"] == "It is not your turn."
    stranger = server.visit(table, "a-guess")
    assert stranger.sees()["seat"] is None
    stranger.move("flip")
    assert "not playing" in stranger.until("refused")["text"]
    stranger.send("sit", name="Late")
    assert "Every seat is taken" in stranger.until("refused")["text"]
    for kind in ("start", "bot", "again"):
        guest.send(kind, seat=0)
        assert "Only the host" in guest.until("refused")["text"]
    assert server.game(table).history == []


@pytest.mark.parametrize(("allowance", "quickest"), [(60.0, 1), (0.0, 0)])
def test_a_race_goes_to_the_quickest_reaction_within_the_allowance(serve, allowance, quickest):
    server = serve(pace=replace(UNHURRIED, allowance=allowance))
    _, (near, far) = race(server)
    near.move("slap", reaction=30)
    near.sees(lambda scene: any(move["down"] for move in scene["quick"]))
    far.move("slap", reaction=0.0)
    events = far.hears()
    assert next(event["seat"] for event in events if event["type"] == "move") == quickest


def test_a_late_slap_is_not_punished(serve):
    server = serve()
    table, (host, _) = race(server)
    opening = host.scene["opening"]
    host.sees(lambda scene: not scene["race"])
    host.move("slap", opening=opening)
    host.until("late")
    assert [move for _, move in server.game(table).history] == ["flip", "wait", "wait"]


def test_quick_taps_are_all_made(serve):
    server = serve()
    _, (host, *_) = server.seated("hearts", 4)
    for move in passes(host)[:3]:
        host.move(move)
    host.catch_up()
    assert not host.scene["offers"]


def test_a_card_that_cannot_be_played_gets_its_reason(serve):
    server = serve()
    table, people = server.seated("uno", 2, players=2)
    idle = 1 - server.game(table).must_move[0]
    people[idle].send("why", card=server.game(table).cards("hand", idle)[0])
    assert people[idle].until("refused")["text"] == "It is not your turn."


def test_a_bot_takes_an_absent_seat_in_mid_choice_until_its_person_returns(serve):
    server = serve()
    table, (host, guest) = server.seated("hearts", 2)
    guest.move(passes(guest)[0])
    guest.catch_up()
    guest.socket.close()
    host.until("table", lambda frame: not frame["seats"][1]["here"])
    host.send("bot", seat=1)
    host.sees(lambda scene: [seat["active"] for seat in scene["seats"]] == [True, False, False, False])
    back = server.visit(table, guest.token)
    assert back.sees()["seat"] == 1
    assert not back.table["seats"][1]["bot"]
    assert len(server.game(table).cards("passed", 1)) == 3


def test_a_new_game_at_the_same_table_keeps_the_old_save_and_lets_a_latecomer_in(serve):
    server = serve()
    table, (host,) = server.seated("crazy-eights", 1)
    host.send("again")
    assert "not over" in host.until("refused")["text"]
    host.send("bot", seat=0)
    host.sees(lambda scene: scene["over"])
    host.send("again")
    late = server.visit(table)
    late.until("table", lambda frame: not frame["started"])
    late.send("sit", name="Late")
    late.until("token")
    host.send("start")
    assert names(late.sees())[:2] == ["Host", "Late"]
    assert CliRunner().invoke(main, ["replay", str(server.settings.folder / f"{table}-1.cardsave")]).exit_code == 0


def test_the_search_bot_thinks_off_the_event_loop(serve, monkeypatch):
    threads, step = set(), Referee.step
    monkeypatch.setattr(Referee, "step", lambda self: threads.add(threading.current_thread()) or step(self))
    server = serve(bots=["search:2"])
    _, (host,) = server.seated("hearts", 1)
    host.hears()
    assert threads and server.thread not in threads


def test_a_fault_in_the_rules_stops_the_table_with_its_place(serve):
    text = "format: 1\nextends: yubibu\nreplace:\n  moves.flip.do: set player's score to 1 / player's score\n"
    server = serve()
    _, (host,) = server.seated("broken.yaml", 1, files={"broken.yaml": encoded(text)})
    host.move("flip")
    assert host.sees(lambda scene: scene["fault"])["fault"].startswith("broken.yaml:4:")


def test_a_table_that_cannot_be_saved_says_so_and_goes_on(serve, tmp_path):
    (tmp_path / "tables").write_text("a file where the folder should be")
    _, (host, _) = race(serve())
    assert host.table["unsaved"]


@contextmanager
def command_line_server(*arguments):
    command = [sys.executable, "-m", "cardrules", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        client = Client(re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0])
        try:
            yield client
        finally:
            process.kill()
            client.sockets.close()


@pytest.mark.slow
def test_a_killed_server_resumes_its_tables(tmp_path):
    with command_line_server() as first:
        table, people = first.seated("hearts", 4)
        guest = people[2]
        guest.move(passes(guest)[0])
        guest.catch_up()
        lobby, lobby_token = first.open("uno")
    with command_line_server() as second:
        back = second.visit(table, guest.token)
        assert back.sees()["zones"] == guest.scene["zones"]
        back.move(passes(back)[0])
        assert back.hears()[0]["seat"] == 2
        assert second.visit(lobby, lobby_token).until("table")["host"]
    save = tmp_path / "cardrules-home" / "tables" / f"{table}.cardsave"
    assert guest.token not in save.read_text()
    assert os.name != "posix" or save.stat().st_mode & 0o077 == 0
    replayed = CliRunner().invoke(main, ["replay", str(save)])
    assert replayed.exit_code == 0 and "Guest 2" in replayed.output


def test_a_move_with_140_000_ways_is_offered_one_choice_at_a_time_and_stalls_no_other_table(serve, monkeypatch):
    text = "format: 1\nextends: crazy-eights\nmoves:\n  guess: {choose: {a: deck, b: deck, c: deck}, do: end turn}\n"
    server, bot_began, other_moved, step = serve(), threading.Event(), threading.Event(), Referee.step
    table, (host,) = server.seated("wide.yaml", 1, players=2, files={"wide.yaml": encoded(text)})
    _, (other, *_) = server.seated("hearts", 4)
    if host.scene["mood"] != "turn":
        host.sees(lambda scene: scene["mood"] == "turn")

    def slow_step(referee):
        if referee.game is server.game(table) and referee.game.must_move == [1]:
            bot_began.set()
            assert other_moved.wait(PATIENCE)
        return step(referee)

    monkeypatch.setattr(Referee, "step", slow_step)
    for picks in (["AS"], ["AS", "2S"], ["AS", "2S", "3S"]):
        host.send("choose", rule="guess", picks=picks, opening=host.scene["opening"], id=1)
        host.until("offer")
    assert bot_began.wait(PATIENCE) and (0, "guess AS 2S 3S") in server.game(table).history
    other.move(passes(other)[0])
    other.hears()
    other_moved.set()
    assert max(len(json.dumps(frame)) for frame in host.frames) < 10_000


def test_a_class_finds_all_its_tables_by_name_even_after_a_restart(serve):
    def listed(server, table):
        pupil = {"x-forwarded-for": "10.0.0.9", "x-cardrules-table": table}
        found = server.http.get("/api/welcome", headers=pupil).json()["waiting"]
        return found and [(each["name"] or each["number"], each["title"]) for each in found]

    server = serve()
    tables = [server.open("uno", name=None, called=called)[0] for called in ("", "Foxes", "", "")]
    server.http.post(f"/api/tables/{tables[2]}/unlist", json={})
    server.wait_for(lambda: '"number":0' in (server.settings.folder / f"{tables[2]}.cardsave").read_text())
    assert listed(server, tables[0]) == [(1, "Uno"), ("Foxes", "Uno"), (4, "Uno")]
    assert listed(server, "no-such-table") is None
    again = serve()
    again.open("hearts")
    assert listed(again, tables[3]) == [(1, "Uno"), ("Foxes", "Uno"), (4, "Uno"), (5, "Hearts")]
    assert listed(serve(public_url="https://cards.example"), tables[0]) is None
