"""Finding a game, coming, going and sharing a device, in real Chromium."""

import pytest

from cardrules.text.languages import language
from cardrules.web import catalogue
from web.proxy import https_proxy
from web.rig import UNHURRIED, encoded
from web.test_people import DUEL

SEAT = """import(document.querySelector("script[src]").src.replace("table.js", "state.js"))
  .then(({ state }) => state.scene?.seat)"""


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """A front page would otherwise wait for every bundled game to be checked."""
    shelved = {
        name: catalogue._shelved()[name] for name in ("uno", "uno-sorting", "hearts", "go-fish", "cheat", "klondike")
    }
    monkeypatch.setattr(catalogue, "_shelved", lambda: shelved)
    monkeypatch.setattr(catalogue, "_BUNDLED", [*shelved, "stacking"])


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def sees(page, text):
    page.get_by_text(text).first.wait_for()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= 360")


def type_name(page, name, label="Your name"):
    page.get_by_label(label).last.fill(name)
    page.keyboard.press("Enter")


def shows_seat(server, page, seat):
    page.wait_for_selector(".board")
    server.wait_for(lambda: page.evaluate(SEAT) == seat)


def two_in_a_lobby(server, visit, game="hearts"):
    table, token = server.open(game)
    host, guest = visit(f"{server.url}/t/{table}", token=token), visit(f"{server.url}/t/{table}")
    type_name(guest, "Omid")
    sees(host, "Omid")
    return table, host, guest


def upload(page, name, text):
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/yaml", "buffer": text.encode()})


def test_the_front_page_finds_a_game_by_name_family_players_and_age(serve, visit, monkeypatch):
    shelves = {"uno": ("Shedding", 7), "hearts": ("Tricks", 10), "go-fish": ("Collecting", 4), "cheat": ("Shedding", 8)}
    shelves["uno-sorting"] = ("Shedding", 12)
    listed = {
        name: catalogue._shelved()[name]._replace(family=family, age=age) for name, (family, age) in shelves.items()
    }
    monkeypatch.setattr(catalogue, "_shelved", lambda: listed)
    monkeypatch.setattr(catalogue, "_BUNDLED", list(shelves))
    page = visit(serve().url)

    def found(label, value):
        field = page.get_by_role("search").get_by_label(label)
        field.fill(value) if label == "Find a game" else field.select_option(value)
        return sorted(page.locator(".tile bdi").all_inner_texts())

    assert found("Youngest", "8") == ["Cheat", "Go Fish", "Uno"]
    assert found("Players", "2") == ["Go Fish", "Uno"]
    assert found("Kind", "Shedding") == ["Uno"]
    assert found("Find a game", "HEART") == []
    tap(page, "All games")
    assert found("Find a game", "“Gó-fish\u2019”") == ["Go Fish"]
    assert found("Find a game", "gofish") == ["Go Fish"]
    assert found("Find a game", "kids") == ["Go Fish", "Uno"]
    assert found("Find a game", "recycle") == ["Uno Sorting"]
    assert found("Find a game", "HEART") == ["Hearts"] and fits(page)
    tap(page, "Hearts")
    page.get_by_text("Options").tap()
    page.get_by_label("Target").fill("-1")
    page.get_by_text("Options").tap()
    type_name(page, "Maya")
    page.get_by_label("Target").wait_for()  # unfolded again, to show what is wrong
    page.go_back()
    page.wait_for_selector(".tile")


def test_an_uploaded_file_shows_its_faults_then_plays_and_all_its_words_stay_text(serve, visit):
    markup = "<img src=/x id=planted>"
    text = f"format: 1\nextends: uno\ntitle: {markup}\nabout: {markup}\nreplace:\n  moves.play.says: {markup}\n"
    page = visit(serve().url)
    upload(page, "mine.yaml", f"{text}titel: {markup}")
    assert markup in page.inner_text(".problem:has-text('mine.yaml:7:1')")
    upload(page, "mine.yaml", text)
    assert markup in page.inner_text("form") and not page.locator(".problem").count()
    upload(page, "calm.yaml", "format: 1\noverlay: Nothing new.\nfor: uno")
    sees(page, "A house rule for Uno")
    page.wait_for_function("() => history.state.order?.overlays.includes('calm.yaml')")
    page.reload()
    page.wait_for_selector("label:has-text('Calm') input:checked")
    page.get_by_label("Stacking").check()
    page.get_by_label("Your name").fill(markup)
    tap(page, "Open the table")
    tap(page, "Deal the cards")
    page.wait_for_selector(".board")
    tap(page, "Rules")
    assert markup in page.inner_text("dialog") and "stacking" in page.inner_text("dialog")
    assert page.locator("#planted").count() == 0


@pytest.mark.slow
def test_a_guest_is_renamed_removed_comes_late_changes_device_and_leaves(serve, visit):
    server = serve(pace=UNHURRIED)
    table, host, guest = two_in_a_lobby(server, visit)
    tap(guest, "Rename: Omid")
    type_name(guest, "Cy", "New name")
    tap(host, "Remove: Cy")
    sees(guest, "The host has taken you off your seat.")
    assert fits(guest) and fits(host)
    tap(host, "Deal the cards")
    tap(guest, "Take a seat")
    tap(guest, f"Sit here: {server.game(table).names[2]}")
    type_name(guest, "Cy")
    shows_seat(server, guest, 2)
    tablet = visit(guest.url)
    tap(tablet, "Take a seat")
    tap(tablet, "Is one of these you")
    tap(tablet, "This is me: Cy")
    sees(tablet, "Waiting for Cy to let you play as Cy")
    tap(guest, "Let them")
    shows_seat(server, tablet, 2)
    sees(guest, "You are watching.")
    tap(tablet, "Players")
    tap(tablet, "Let a bot play: Cy")
    sees(tablet, "A bot is playing for you.")
    tap(tablet, "Play on myself")
    server.wait_for(lambda: server.room(table).seating.seats[2] is None)
    tap(tablet, "Players")
    tap(tablet, "Leave: Cy")
    sees(tablet, "You are watching.")


@pytest.mark.slow
def test_decks_are_chosen_in_the_lobby_and_a_request_for_a_seat_is_answered_above_the_result(serve, visit):
    server = serve(pace=UNHURRIED)
    table, token = server.open("mine.yaml", files={"mine.yaml": encoded(DUEL)})
    host, guest = visit(f"{server.url}/t/{table}", token=token), visit(f"{server.url}/t/{table}")
    type_name(guest, "Omid")
    guest.get_by_label("Deck: Omid").select_option("ember")
    host.get_by_label("Deck: Host").select_option("tide")
    server.wait_for(lambda: server.room(table).seating.decks == ["tide", "ember"])
    assert fits(guest) and not guest.get_by_label("Deck: Host").count()
    tap(host, "Deal the cards")
    player = server.visit(table, token)
    player.sees()
    player.move("play crab")
    host.get_by_role("button", name="Play again").wait_for()
    newcomer = server.visit(table)
    newcomer.send("claim", seat=1)
    tap(guest, "Let them")
    newcomer.until("table", lambda roster: roster["mine"] == [1])


def test_two_tabs_of_one_browser_are_one_person(serve, visit):
    server = serve()
    first = visit(f"{server.url}/t/{server.open('uno')[0]}")
    second = first.context.new_page()
    second.goto(first.url)
    second.wait_for_selector(".seats")
    type_name(first, "Omid")
    sees(second, "(you)")


@pytest.mark.slow
def test_a_reload_a_dead_link_and_a_restart_return_to_the_seat_and_a_guest_goes_on_without_the_host(serve, visit):
    server = serve()
    table, host, guest = two_in_a_lobby(server, visit)
    tap(host, "Deal the cards")
    shows_seat(server, guest, 1)
    guest.goto(server.url)
    guest.get_by_role("link", name="Back to Hearts").tap()
    shows_seat(server, guest, 1)
    guest.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    tap(guest, "Players")
    tap(guest, "Let a bot play: Omid")  # into a link that is dead, but not closed
    sees(guest, "that may not have arrived")
    server.stop()
    guest.evaluate("() => { WebSocket.prototype.send = window.send; }")
    guest.wait_for_selector(".warning")
    host.close()
    again = serve(port=int(server.url.split(":")[-1]))
    guest.evaluate("dispatchEvent(new Event('online'))")
    sees(guest, "Host is away.")
    assert not guest.locator(".warning").count()
    tap(guest, "Let a bot play")
    again.wait_for(lambda: again.game(table).must_move == [1])


@pytest.mark.slow
def test_the_host_starts_again_and_then_takes_everyone_to_another_game(serve, visit):
    server = serve(pace=UNHURRIED)
    table, host, guest = two_in_a_lobby(server, visit)
    tap(host, "Deal the cards")
    host.wait_for_selector(".board")
    tap(host, "Players")
    tap(host, "Start again")
    sees(host, "This ends the game for everyone.")
    tap(host, "Start again")
    server.wait_for(lambda: server.room(table).seating.games_played == 2)
    tap(host, "Players")
    tap(host, "Another game")
    sees(host, "This game is not over.")
    host.get_by_role("link", name="Another game").tap()
    sees(host, "Choose the next game for Host and Omid.")
    host.get_by_role("search").get_by_label("Players").select_option("")
    tap(host, "Klondike")
    sees(host, "There will be no seat for Omid")
    tap(host, "All games")
    tap(host, "Go Fish")
    tap(host, "Open the table")
    guest.get_by_role("heading", name="Go Fish").wait_for()
    sees(guest, "(you)")
    tap(host, "Deal the cards")
    shows_seat(server, guest, 1)
    host.goto(server.url)
    host.get_by_role("link", name="Go on with Hearts").tap()
    guest.wait_for_url(f"**/t/{table}")
    shows_seat(server, guest, 1)
    assert server.room(table).seating.games_played == 2 and server.room(table).referee.is_live


def test_one_device_is_passed_round_and_shows_no_card_meanwhile(serve, visit):
    server = serve(pace=UNHURRIED)
    table, token = server.open("hearts")
    page = visit(f"{server.url}/t/{table}", token=token)
    tap(page, "Add a player on this device")
    type_name(page, "Gran", "Their name")
    sees(page, "Gran")
    tap(page, "Deal the cards")
    for seat, name in enumerate(["Host", "Gran"]):
        sees(page, f"Pass this device to {name}")
        assert not page.locator("#page img").count()
        page.wait_for_timeout(600)  # a tap before then is taken for the last player's
        tap(page, f"I am {name}")
        shows_seat(server, page, seat)
        if not seat:
            tap(page, "Players")
            tap(page, "Pass the device: Gran")


def test_each_device_keeps_its_own_language_and_starts_with_the_servers(serve, visit):
    server = serve(language="fa")
    table, _ = server.open("uno")
    page, other = visit(server.url), visit(f"{server.url}/t/{table}")
    page.wait_for_selector("html[lang=fa][dir=rtl] .tile")
    assert fits(page)
    page.locator(".language select").select_option("gd")
    page.wait_for_selector("html[lang=gd][dir=ltr]")
    page.goto(other.url)
    for each, code in ((page, "gd"), (other, "fa")):
        each.wait_for_selector(f"html[lang={code}]")
        sees(each, language(code).word("lobby-free-seat"))
        assert fits(each)
    other.locator(".language select").select_option("en")
    other.wait_for_selector("html[lang=en][dir=ltr] .seats")


def test_a_table_works_over_https_below_a_proxys_sub_path(serve, visit):
    name = "cards.localhost"  # to Chromium, every such name is loopback
    with https_proxy(name, lambda: int(server.url.split(":")[-1])) as port:
        public = f"https://{name}:{port}/our/games"
        server = serve(public_url=public, address=public)
        stale = visit(f"{public}#an-old-key", ignore_https_errors=True)
        sees(stale, "Your link has expired")
        stale.goto(f"{public}/t/nothing/print")
        sees(stale, "There is no such table.")
        host = visit(f"{public}/#{server.settings.host_key}", ignore_https_errors=True)
        tap(host, "Hearts")
        host.get_by_label("Your name").fill("Maya")
        tap(host, "Open the table")
        assert host.inner_text(".link") == host.url and host.url.startswith(f"{public}/t/")
        tap(host, "Deal the cards")
        shows_seat(server, host, 0)
