"""A table's page in a browser, as the tests and benchmarks/pages.py drive it."""

from pathlib import Path

import cardrules

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
INSPECTOR = (Path(__file__).parent / "inspector.js").read_text(encoding="utf-8")
UNPAINTED = "document.documentElement.style.opacity = 0"  # laid out but not painted, in half the time
# However long a busy machine keeps the button down before the mouse moves.
NO_LONG_PRESS = """addEventListener(
  "pointerdown", () => dispatchEvent(new PointerEvent("pointerup", { pointerId: -5 })), { once: true })"""
CORNER = {"x": 12, "y": 16}  # the rest of a card may lie under the next


def host_page(server, visit, game, device=PHONE, motion="reduce", **more):
    table, token = server.open(game, **more)
    page = visit(f"{server.url}/t/{table}", device, token, reduced_motion=motion)
    page.evaluate(INSPECTOR)
    return table, page


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_text("(you)").wait_for()
    page.evaluate(INSPECTOR)
    return page


def deal(*pages):
    pages[0].evaluate("inspector.state.send({type: 'start'})")
    for page in pages:
        page.wait_for_selector(".board")


def cards_in(page, selector):
    return page.eval_on_selector_all(f"{selector} .card", "images => images.map(image => image.dataset.card)")


def dealt(server, visit, game, **more):
    table, page = host_page(server, visit, game, **more)
    page.evaluate(UNPAINTED)
    deal(page)
    page.evaluate("inspector.settled()")
    return server.game(table), page


def tap(target, **how):
    """After the pause that a person makes between two taps."""
    target.first.wait_for()
    target.page.evaluate("inspector.later()")
    target.first.click(**how)


def drag(card, place):
    card.first.wait_for()
    page, start, end = card.page, card.first.bounding_box(), place.first.bounding_box()
    page.evaluate("inspector.later()")
    page.evaluate(NO_LONG_PRESS)
    page.mouse.move(start["x"] + CORNER["x"], start["y"] + CORNER["y"])
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, steps=2)
    page.mouse.up()
    page.evaluate("inspector.heard()")


def held(page, card):
    return page.locator(f".held:has([data-card='{card}'])")


def hand(page):
    return sorted(cards_in(page, ".held"))


def boxes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(each => each.getBoundingClientRect().toJSON())")


def tours(page, game, steps, other_steps):
    """Plays a fresh deal on each screen, with the game's most players and with its usual ones.

    The tightest fit, the most players on a phone, gets `steps`.
    """
    model = cardrules.load(game).model
    page.evaluate(UNPAINTED)
    for device in (PHONE, DESKTOP):
        page.set_viewport_size(device["viewport"])
        for players in dict.fromkeys([model.max_players, model.usual_players]):
            tour = page.evaluate(f"inspector.tour({players}, {steps})")
            yield device["viewport"]["width"], players, tour | {"most": steps}
            steps = other_steps
