"""The page says why, what and where: refused taps, hints, a showdown, a hand's order and a card's numbers."""

import re

import cardrules
from cardrules.screen.telling import Teller
from web.pages import deal, host_page, tap


def cards(page, selector):
    return page.eval_on_selector_all(f"{selector} .card", "images => images.map(image => image.dataset.card)")


def dealt(server, visit, game, **more):
    table, page = host_page(server, visit, game, **more)
    deal(page)
    page.evaluate("inspector.settled()")
    return server.game(table), page


def test_a_hint_gives_way_to_another_move_and_a_showdown_can_be_read_whole(serve, visit):
    game, page = dealt(serve(pause_scale=0.001), visit, "holdem")
    tap(page.get_by_label("Hint"))
    page.wait_for_selector("[data-hinted]")
    tap(page.locator("[data-opens]:not([data-hinted])"))
    assert page.inner_text(".prompt") == "How much?" and page.get_by_label("Sort my hand").is_disabled()
    tap(page.get_by_label("Cancel"))
    while not page.is_visible(".notice"):
        tap(page.locator(".action", has_text=re.compile("Call|Check")))
        page.evaluate("inspector.settled()")
    board, *hands = (event for event in game.events(0) if event["type"] == "show")
    assert len(board["cards"]) == 5 and len(hands) > 1
    assert cards(page, ".counted") == [card for shown in (board, *hands) for card in shown["cards"]]
    assert page.evaluate("inspector.faults()") == []
    page.evaluate("document.querySelector('.notice').style.whiteSpace = 'nowrap'")
    assert "runs off the sheet" in " ".join(page.evaluate("inspector.faults()"))
    tap(page.get_by_role("button", name="See the table"))
    for shown in hands:
        assert sorted(cards(page, f"[data-place='hand/{shown['from']['owner']}/']")) == sorted(shown["cards"])
    assert "Pot" not in page.inner_text(".table")


def test_a_card_that_cannot_move_and_a_wrong_place_name_their_rule_and_open_nothing(serve, visit):
    game, page = dealt(serve(), visit, "klondike")
    assert page.locator(".index").all_inner_texts() == list("1234567")
    tap(page.locator(".fan [data-card=KH]"))
    page.get_by_text("No place takes this card. King of hearts does not go on").wait_for()
    tap(page.locator(".slot:has([data-card='8C']) .cover"))
    page.get_by_text("Onto which column?").first.wait_for()
    tap(page.locator(".fan [data-card=KH]"))
    page.get_by_text("8 of clubs does not go on king of hearts").wait_for()
    tap(page.locator("[data-place='foundation//clubs']"))
    page.get_by_text("That cannot be chosen just now.").wait_for()
    assert page.locator(".picked").count() == 1 and not page.is_visible("dialog") and not game.history


def test_a_hand_can_be_sorted_by_rank_and_stays_so(serve, visit):
    _, page = dealt(serve(), visit, "gin-rummy")
    by_suit = cards(page, ".hand")
    by_rank = sorted(by_suit, key=lambda card: "23456789TJQKA".index(card[0]))
    tap(page.get_by_label("Sort my hand"))
    assert cards(page, ".hand") == by_rank != by_suit
    page.reload()
    page.wait_for_selector(".held")
    assert cards(page, ".hand") == by_rank


def test_the_numbers_on_small_cards_are_named(serve, visit):
    _, page = dealt(serve(), visit, "market-day")
    assert page.locator(".legend bdi").all_inner_texts() == ["cost", "stars"]
    while not page.locator(".middle .legal").count():
        page.evaluate("inspector.play(1).then(inspector.settled)")
    tap(page.locator(".middle .legal .cover"))
    assert re.match(r"\w+ \(cost \d, stars \d\): ", page.inner_text(".prompt"))


def test_only_shown_cards_that_still_lie_in_a_known_zone_are_laid_open():
    hand, other = ({"name": "hand", "owner": seat} for seat in (0, 1))
    shown = [{"type": "show", "cards": ["2C"], "from": zone} for zone in (hand, other, None)]
    moved = {"type": "cards", "from": other, "to": hand}
    teller = Teller(cardrules.load("gin-rummy").model, ["Ana", "Ben"], None)
    teller.read([*shown, moved, {"type": "game-ends", "text": "Over."}])
    assert [entry.lies_there for entry in teller.sheet.entries] == [True, False, False]
