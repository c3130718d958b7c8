"""Choosing on the page: no double tap or second Enter makes a move that nobody meant."""

from collections import Counter

import cardrules
from web.pages import CORNER, DESKTOP, INSPECTOR, boxes, cards_in, deal, dealt, drag, hand, held, host_page, join, tap
from web.rig import UNHURRIED, encoded

# A second tap, 150 ms after the first by the page's clock, however busy the machine is.
FREEZE = "() => { const at = performance.now() + 1000; window.gap = 0; performance.now = () => at + gap }"
HEARD = "inspector.heard()"
NO_CHOICE_YET = """
format: 1
title: Two steps
players: 1
cards: {goods: {each: {ware: [salt, pepper]}, copies: 6}}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
terms: {wares: "[salt, pepper]"}
setup: {deal: deal 6 from stock to each hand}
moves:
  sell:
    choose: {card: player's hand, how: wares, price: "numbers(1, 40)"}
    do: move card to stock
  order:
    choose: {what: wares, spare: wares}
    do: move 1 from stock to player's hand
"""


def twice(page, act):
    page.evaluate(FREEZE)
    for gap in (0, 150):
        page.evaluate(f"gap = {gap}")
        act()
        page.evaluate(HEARD)
    page.evaluate("() => { inspector.later = () => (gap += 1000); inspector.later() }")


def double_tap(target, corner=None):
    box = target.first.bounding_box()
    x, y = (corner["x"], corner["y"]) if corner else (box["width"] / 2, box["height"] / 2)
    twice(target.page, lambda: target.page.touchscreen.tap(box["x"] + x, box["y"] + y))


def own_moves(game):
    return [str(move) for seat, move in game.history if seat == 0]


def seed_where(rules, players, test):
    return next(seed for seed in range(10_000) if test(rules.new_game(players, seed)))


def test_a_pass_is_picked_unpicked_and_confirmed_and_a_double_tap_picks_one_card(serve, visit):
    server = serve(pace=UNHURRIED)
    table, page = host_page(server, visit, "hearts")
    deal(page)
    game, cards, places = server.game(table), hand(page), boxes(page, ".hand")
    double_tap(held(page, cards[0]), CORNER)
    assert page.locator(".picked").count() == 1 and page.is_disabled(".confirm")
    for card in (cards[1], cards[0], cards[2], cards[3]):
        tap(held(page, card), position=CORNER)
    page.wait_for_selector(".confirm:enabled")
    assert own_moves(game) == [] and boxes(page, ".hand") == places and page.locator(".legal").count() == 0
    double_tap(page.locator(".confirm"))
    page.wait_for_function("() => document.querySelectorAll('.held').length === 10")
    assert own_moves(game) == [f"pass {card}" for card in cards[1:4]]


def test_a_lay_is_one_confirmation_and_its_second_tap_answers_nothing(serve, visit):
    server = serve(pace=UNHURRIED, seed=seed_where(cardrules.load("cheat"), 4, lambda game: 0 in game.must_move))
    table, page = host_page(server, visit, "cheat", players=4)
    deal(page)
    cards = hand(page)[:2]
    double_tap(held(page, cards[0]), CORNER)
    tap(held(page, cards[1]), position=CORNER)
    page.evaluate(HEARD)
    double_tap(page.locator(".confirm"))
    page.wait_for_selector(".timer")
    assert own_moves(server.game(table)) == [*(f"lay {card}" for card in cards), "claim"]


def test_a_double_tap_does_not_jump_in_with_the_twin(serve, visit):
    def twins(game):
        plays = [move.args[0] for move in game.moves(0) if move.name == "play" and move.args[0][-2] == "-"]
        return [card for card in plays if 0 in game.must_move and game.cards("hand", 0).count(card) == 2]

    server = serve(pace=UNHURRIED, seed=seed_where(cardrules.load("uno", overlays=["jump-in"]), 2, twins))
    table, page = host_page(server, visit, "uno", players=2, overlays=["jump-in"])
    deal(page)
    game = server.game(table)
    card = twins(game)[0]
    double_tap(held(page, card), {"x": 25, "y": 16})
    assert own_moves(game) == [f"play {card}"] and f"play {card}" in game.moves(0)
    tap(held(page, card), position=CORNER)
    server.wait_for(lambda: len(own_moves(game)) == 2)


def test_a_second_tap_or_enter_makes_no_further_choice_and_a_number_is_one_control(serve, visit):
    server = serve()
    table, page = host_page(server, visit, "two.yaml", files={"two.yaml": encoded(NO_CHOICE_YET)})
    deal(page)
    game = server.game(table)
    tap(page.get_by_role("button", name="Order"))
    double_tap(page.locator(".option"))  # the next choice has a button on the very same spot
    assert own_moves(game) == [] and "choose the spare" in page.inner_text(".prompt")
    page.keyboard.press("Escape")
    page.locator(".held").first.focus()
    twice(page, lambda: page.keyboard.press("Enter"))
    page.keyboard.press("Enter")  # nor a slow one, for no option has the focus
    assert page.locator(".option").all_inner_texts() == ["salt", "pepper"]
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.locator(".dial input").fill("29")
    for _ in range(2):
        page.get_by_label("More").tap()
    assert page.locator(".option").count() == 0
    tap(page.locator(".confirm"))
    page.evaluate(HEARD)
    assert own_moves(game) == ["sell pepper pepper 32"]


def test_a_rounds_sheet_shows_what_counted_outlasts_a_reload_waits_for_everyone_and_takes_both_enters(serve, visit):
    rules = cardrules.load("uno", {"hand_size": 1})

    def goes_out_with_a_number(game):
        return 0 in game.must_move and any(
            move.args and move.args[0].split("-")[-1].isdigit() for move in game.moves(0)
        )

    server = serve(pace=UNHURRIED, seed=seed_where(rules, 2, goes_out_with_a_number), pause_scale=0.001)
    table, page = host_page(server, visit, "uno", DESKTOP, players=2, options={"hand_size": 1})
    guest = join(visit(page.url), "Omid")
    deal(page, guest)
    game, left = server.game(table), hand(guest)
    tap(page.locator(".held"))
    tap(page.locator(".held.picked"))
    for each in (page, guest):
        each.wait_for_selector(".notice.round")
    guest.reload()
    guest.wait_for_selector(".notice.round")
    guest.evaluate(INSPECTOR)
    assert sorted(cards_in(page, ".counted")) == left
    assert page.inner_text(".gain") == f"Host \u2066+{game.scores[0]}\u2069"
    page.locator(".notice .primary").focus()
    twice(page, lambda: page.keyboard.press("Enter"))
    page.keyboard.press("Enter")
    page.wait_for_selector(".notice", state="detached")
    assert guest.is_visible(".notice") and len(game.history) == 1
    tap(guest.get_by_role("button", name="Go on"))
    guest.wait_for_selector(".notice", state="detached")


def test_a_hint_points_at_a_move_and_a_move_can_be_taken_back(serve, visit):
    server = serve(seed=seed_where(cardrules.load("crazy-eights"), 2, lambda game: 0 in game.must_move))
    table, page = host_page(server, visit, "crazy-eights", players=2)
    deal(page)
    cards = hand(page)
    tap(page.get_by_label("Hint"))
    page.wait_for_selector("[data-hinted]")
    assert page.inner_text(".prompt").startswith("Try: ")
    while not server.game(table).history:
        page.evaluate("inspector.play(1).then(inspector.settled)")
    tap(page.get_by_label("Take back"))
    server.wait_for(lambda: not server.game(table).history and hand(page) == cards)
    page.get_by_text("Your last move is taken back.").wait_for()


def test_people_who_share_a_device_each_have_a_button_in_a_race(serve, visit):
    server = serve(pace=UNHURRIED)
    table, page = host_page(server, visit, "yubibu", players=2)
    page.evaluate("inspector.state.send({type: 'add', name: 'Omid'})")
    deal(page)
    places = boxes(page, ".big")
    tap(page.locator(".action", has_text="Flip"))
    page.wait_for_selector(".big.live")
    assert boxes(page, ".big") == places and page.evaluate("inspector.faults()") == []
    double_tap(page.locator(".big", has_text="Omid"))
    page.keyboard.press("1")
    server.wait_for(lambda: len(server.game(table).history) == 3)
    assert server.game(table).history == [(0, "flip"), (1, "slap"), (0, "slap")]


def test_a_move_that_ends_the_game_is_confirmed_first(serve, visit):
    server = serve()
    table, page = host_page(server, visit, "klondike")
    deal(page)
    double_tap(page.get_by_role("button", name="Give up"))
    assert page.inner_text(".prompt") == "Give up? That ends the game." and not server.game(table).history
    tap(page.get_by_label("Cancel"))
    for _ in range(2):
        tap(page.get_by_role("button", name="Give up"))
    page.wait_for_selector(".result")


def test_a_card_that_cannot_move_and_a_wrong_place_name_their_rule_and_open_nothing(serve, visit):
    game, page = dealt(serve(), visit, "klondike")
    assert page.locator(".index").all_inner_texts() == list("1234567")
    tap(page.locator(".fan [data-card=KH]"))
    page.get_by_text("No place takes this card. King of hearts does not go on").wait_for()
    drag(page.locator(".slot:has([data-card='8C']) .cover"), page.locator(".fan [data-card=KH]"))
    page.get_by_text("8 of clubs does not go on king of hearts").wait_for()
    assert not page.is_visible("dialog") and not game.history
    drag(
        page.locator(".slot:has([data-card='8C']) .cover"), page.locator(".fan [data-card='9H'], .fan [data-card='9D']")
    )
    page.evaluate("inspector.heard()")
    assert [move.args[0] for _, move in game.history] == ["8C"]


def test_a_hand_lies_in_its_melds_and_can_be_sorted_by_rank_and_stays_so(serve, visit):
    def has_a_set(game):
        return 3 in Counter(card[0] for card in game.cards("hand", 0)).values()

    game, page = dealt(serve(seed=seed_where(cardrules.load("gin-rummy"), 2, has_a_set)), visit, "gin-rummy")
    groups = page.evaluate("inspector.state.scene.zones.find(({groups}) => groups).groups")
    assert len(groups) > 1
    assert cards_in(page, ".hand") == [game.cards("hand", 0)[at] for group in groups for at in group]
    tap(page.get_by_label("Sort my hand"))
    by_suit = cards_in(page, ".hand")
    by_rank = sorted(by_suit, key=lambda card: "23456789TJQKA".index(card[0]))
    tap(page.get_by_label("Sort my hand"))
    assert [card[0] for card in cards_in(page, ".hand")] == [card[0] for card in by_rank] and by_rank != by_suit
    by_rank = cards_in(page, ".hand")
    page.reload()
    page.wait_for_selector(".held")
    assert cards_in(page, ".hand") == by_rank


SHEDDING = """
format: 1
title: Shedding
players: 2
cards: {goods: {each: {ware: [salt, pepper]}, copies: 8}}
zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: top}
  hand: {each: player, visible: owner}
setup: {deal: deal 4 from stock to each hand}
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to pile
      add 2 to player's score for "a sale"
      move 1 from stock to player's hand
      end turn
"""
COUNT_TONES = """() => {
  window.tones = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (tones += 0.5);
}"""


def two_at_shedding(serve, visit):
    server = serve()
    table, page = host_page(server, visit, "s.yaml", files={"s.yaml": encoded(SHEDDING)})
    guest = join(visit(page.url), "Omid")
    deal(page, guest)
    return server.game(table), page, guest


def test_among_people_one_tap_plays_no_card_but_a_second_tap_or_a_drag_does(serve, visit):
    game, page, guest = two_at_shedding(serve, visit)
    double_tap(page.locator(".held"), CORNER)
    assert not game.history and page.inner_text(".prompt").endswith("tap again to play.")
    tap(page.locator(".held.picked"), position=CORNER)
    guest.wait_for_selector(".held.legal")
    drag(guest.locator(".held"), guest.locator(".held").last)
    guest.evaluate(HEARD)
    assert len(game.history) == 1 and guest.locator(".picked").count() == 0
    drag(guest.locator(".held"), guest.locator("[data-place=pile]"))
    page.wait_for_selector(".held.legal")
    assert [seat for seat, _ in game.history] == [0, 1]


def test_points_come_with_their_reason_a_new_card_is_marked_and_a_turn_chimes_until_switched_off(serve, visit):
    game, page, guest = two_at_shedding(serve, visit)
    guest.evaluate("() => { window.setTimeout = ((real) => (work, wait) => real(work, wait * 1000))(setTimeout) }")
    guest.evaluate(COUNT_TONES)
    tap(guest.locator(".goal, h1"))  # a browser is silent until it is touched

    def play(mover, other):
        tap(mover.locator(".held.legal"), position=CORNER)
        tap(mover.locator(".action"))
        other.wait_for_selector(".held.legal")

    play(page, guest)
    assert guest.inner_text(".seat .bubble") == "\u2066+2\u2069 a sale" and guest.evaluate("inspector.faults()") == []
    page.wait_for_selector(".fresh")
    assert cards_in(page, ".held:has(.fresh)") == game.cards("hand", 0)[-1:]
    assert guest.evaluate("tones") == 2
    tap(guest.get_by_label("Sounds"))
    play(guest, page)
    play(page, guest)
    assert guest.evaluate("tones") == 2 and guest.get_attribute("[title=Sounds]", "aria-pressed") == "false"


def test_a_card_that_an_option_names_is_read_before_it_is_chosen_and_options_are_not_squeezed(serve, visit):
    game, page = dealt(serve(pace=UNHURRIED), visit, "bluff", players=2)
    while not page.locator(".option .portrait").count():
        page.evaluate("inspector.play(1).then(inspector.settled)")
    assert len({box["top"] for box in boxes(page, ".option")}) == 1 and page.locator(".big").count() == 0
    before = own_moves(game)
    tap(page.get_by_role("button", name="Purser", exact=True).and_(page.locator(".option")))
    page.evaluate(HEARD)
    assert page.inner_text(".prompt") == f"Purser: {game.rules.theme.faces['purser'].text}"
    assert own_moves(game) == before
    tap(page.locator(".confirm"))
    page.evaluate(HEARD)
    assert own_moves(game)[len(before)] == "order purser"
