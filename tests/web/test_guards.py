"""Who may do what, and the limits."""

import socket
from random import Random

import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardrules.cli import main
from cardrules.table import limits as room_limits
from cardrules.web import limits
from cardrules.web import server as launcher
from cardrules.web.settings import Settings
from web.rig import UNHURRIED, encoded

FROM_AFAR = {"x-forwarded-for": "a phone"}
VARIANT = "format: 1\nextends: uno\ntitle: Mine\n"


def test_other_sites_and_other_names_are_refused(serve):
    server = serve()
    table, _ = server.open("uno")
    elsewhere = {"origin": "http://elsewhere.example"}
    assert server.http.post("/api/tables", json={"game": "uno"}, headers=elsewhere).status_code == 403
    assert server.http.get("/", headers={"host": "elsewhere.example"}).status_code == 403
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus):
            server.socket(table, origin=origin)
    assert server.socket(table, origin=server.url)
    assert "default-src 'none'" in server.http.get("/").headers["content-security-policy"]


def test_from_afar_it_takes_the_hosts_key_to_open_a_table_and_a_guests_to_list_them(serve):
    server = serve()
    host, guest = (
        {**FROM_AFAR, "x-cardrules-key": key} for key in (server.settings.host_key, server.settings.guest_key)
    )
    answers = [server.http.post("/api/tables", json={"game": "uno"}, headers=each) for each in (FROM_AFAR, guest, host)]
    assert [answer.status_code for answer in answers] == [403, 403, 201]
    server.visit(**answers[2].json()).until("table")
    stranger = server.http.get("/api/welcome", headers=FROM_AFAR).json()
    assert (stranger["preset"], stranger["waiting"]) == (None, None)
    assert [each["title"] for each in server.http.get("/api/welcome", headers=guest).json()["waiting"]] == ["Uno"]


@pytest.mark.parametrize("prefix", ["", "/cards"])
def test_a_proxy_may_take_its_sub_path_off_and_nobody_behind_it_is_host_without_the_key(serve, prefix):
    server = serve(public_url="https://games.example/cards")
    relayed = {"host": "games.example", "origin": "https://games.example"}
    path, key = f"{prefix}/api/tables", {"x-cardrules-key": server.settings.host_key}
    tried = ({}, relayed, relayed | key, relayed | key | {"origin": "https://elsewhere.example"})
    answers = [server.http.post(path, json={"game": "uno"}, headers=each) for each in tried]
    assert [answer.status_code for answer in answers] == [403, 403, 201, 403]


def test_two_house_rules_that_clash_are_named_without_a_line_of_their_files(serve):
    rule = "format: 1\noverlay: One more option.\nfor: uno\noptions: {spare: {default: 1}}"
    files = {"one.yaml": encoded(rule), "two.yaml": encoded(rule)}
    answer = serve().http.post("/api/choices", json={"game": "uno", "files": files, "overlays": ["stacking", *files]})
    assert answer.json() == {"error": "The house rules “one” and “two” cannot be used together."}


def test_a_hosts_own_files_are_offered_and_played_in_any_encoding(serve):
    files = {
        "mine.yaml": encoded(VARIANT, "utf-16"),
        "rule.yaml": encoded("format: 1\noverlay: Nothing new.\nfor: uno"),
    }
    server = serve()
    offer = server.http.post("/api/games", json={"files": files | {"bad.yaml": encoded(VARIANT + "titel: x")}}).json()
    assert (offer["games"][0]["title"], offer["overlays"][0]["id"]) == ("Mine", "rule.yaml")
    assert [fault.split(":")[:2] for fault in offer["faults"]] == [["bad.yaml", "4"]]
    table, _ = server.open("mine.yaml", files=files, overlays=["rule.yaml", "stacking"], options={"hand_size": "3"})
    rules = server.game(table).rules
    assert (rules.overlays, rules.options["hand_size"]) == (["rule", "stacking"], 3)


def test_a_house_rule_is_offered_for_each_game_that_it_names(serve):
    files = {"rule.yaml": encoded("format: 1\noverlay: Nothing new.\nfor: [uno, hearts]")}
    assert serve().http.post("/api/games", json={"files": files}).json()["overlays"][0]["for"] == ["uno", "hearts"]


def test_no_path_and_no_plug_in_comes_from_the_network(serve, write, monkeypatch):
    named, other = write(VARIANT, "named.yaml"), write(VARIANT, "other.yaml")
    monkeypatch.chdir(other.parent)
    server = serve(game=str(named))
    server.open(str(named))
    for request in (
        {"game": str(other)},
        {"game": "other.yaml"},
        {"game": str(named), "overlays": ["other.yaml"]},
        {"game": "up.yaml", "files": {"up.yaml": encoded("format: 1\nextends: other.yaml")}},
        {"game": "uno", "bots": "cardrules.bots.simple:RandomBot"},
    ):
        assert server.http.post("/api/tables", json=request).status_code == 400, request


def test_requests_and_messages_of_any_shape_get_an_answer_in_words(serve):
    server, random = serve(pace=UNHURRIED), Random(1)
    odd = [None, True, -1, 10**30, 1.5, "", "-", "\ud800", "\x00", [], [[]], {}, {"a": []}, {"a.yaml": 1}, "uno"]
    for key in ("game", "overlays", "options", "files", "players", "name", "bots", "speed"):
        for value in odd:
            answer = server.post_anything("/api/tables", {"game": "yubibu", key: value})
            assert answer.status_code == 201 or (answer.status_code == 400 and answer.json()["error"]), (key, value)
    table, (_, guest) = server.seated("uno", 2, players=2)
    for _ in range(300):
        message = {key: random.choice(odd) for key in ("move", "reaction", "card", "name", "seat")}
        guest.send(random.choice(["move", "why", "sit", "return", "hello"]), **message, opening=guest.scene["opening"])
    for raw in ("[" * 2000, "nonsense", b"\x00"):
        guest.socket.send(raw)
    guest.until("refused", lambda frame: "understand" in frame["text"])
    guest.send("start")
    guest.until("refused", lambda frame: "Only the host" in frame["text"])
    assert not server.room(table).referee.fault


def test_a_missing_or_damaged_table_is_named_as_such(serve):
    server = serve()
    assert "no such table" in server.visit("0" * 20).until("closed")["text"]
    server.settings.folder.mkdir()
    (server.settings.folder / f"{'1' * 20}.cardsave").write_text("{")
    assert "cannot be opened" in server.visit("1" * 20).until("closed")["text"]


def test_size_has_a_limit(serve, monkeypatch):
    server = serve()
    monkeypatch.setattr(limits, "REQUEST_BYTES", 100_000)
    assert server.http.post("/api/tables", content=b" " * (limits.REQUEST_BYTES + 1)).status_code == 413
    host = server.visit(*server.open("uno"))
    host.send("sit", name="x" * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        host.until("refused")


def test_rate_has_a_limit(serve, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.4)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0.4)
    server = serve()
    host = server.visit(*server.open("uno"))
    host.send("ping")
    host.send("ping")
    assert "too many messages" in host.until("closed")["text"]
    assert 429 in [server.http.get("/", headers=FROM_AFAR).status_code for _ in range(3)]


def test_the_number_of_tables_has_a_limit_and_an_idle_one_makes_room(serve, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 2)
    server = serve()
    server.visit(*server.open("uno")).until("table")
    idle, token = server.open("uno")
    assert server.http.post("/api/tables", json={"game": "uno"}).status_code == 503
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    server.open("uno")
    assert idle not in server.tables.runners
    assert server.visit(idle, token).until("table")["host"]


def test_screens_and_onlookers_have_limits(serve, monkeypatch):
    monkeypatch.setattr(room_limits, "SCREENS", 1)
    monkeypatch.setattr(room_limits, "ONLOOKERS", 1)
    server = serve()
    table, (host,) = server.seated("hearts", 1)
    server.visit(table).sees()
    assert "Too many" in server.visit(table).until("closed")["text"]
    assert server.visit(table, host.token).sees()["seat"] == 0
    assert "another screen" in host.until("closed")["text"]


def test_a_game_without_a_given_seed_gets_128_random_bits(serve):
    server = serve(seed=None)
    seeds = {server.game(server.seated("yubibu", 1)[0]).seed for _ in range(3)}
    assert len(seeds) == 3 and 100 < max(seeds).bit_length() <= 128


def test_beyond_loopback_the_address_and_a_code_are_printed(monkeypatch):
    monkeypatch.setattr(launcher, "network_addresses", lambda: ["192.0.2.7"])
    settings = Settings()
    assert "█" not in launcher.introduce(settings, "127.0.0.1", 8000) and settings.address is None
    printed = launcher.introduce(settings, "0.0.0.0", 8000)
    assert "█" in printed and f"http://192.0.2.7:8000/#{settings.host_key}" in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["unno"], "Did you mean 'uno'"),
        (["uno", "--players", "11"], "2 to 10"),
        (["--with", "catch"], "need a game"),
        (["--bots", "hnted"], "hinted"),
        (["--language", "xx"], "no language 'xx'"),
        (["--public-url", "games.example"], "as in https://"),
    ],
)
def test_bad_usage_is_refused_before_listening(arguments, words):
    result = CliRunner().invoke(main, ["serve", "--port", "0", *arguments])
    assert result.exit_code == 2 and words in result.output


def test_the_server_makes_room_for_more_than_256_open_files():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        launcher.allow_many_files()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 256
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 2 and "another program is using that port" in result.output


def test_without_the_extra_the_way_to_install_it_is_given(monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    result = CliRunner().invoke(main, ["serve"])
    assert result.exit_code == 2 and 'pip install ".[web]"' in result.output
