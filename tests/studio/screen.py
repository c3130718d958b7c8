"""The studio's page, as a person uses it."""

import time


def until(test):
    give_up = time.monotonic() + 90
    while not (found := test()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def press(tab, name, role="button"):
    tab.get_by_role(role, name=name, exact=True).click()


def table(tab):
    return tab.frame_locator(".table-slot iframe:not(.coming)")


def text(tab):
    return tab.locator("textarea:visible")


def type_at_end(tab, typed):
    text(tab).focus()
    tab.keyboard.press("Control+End")
    tab.keyboard.type(typed)


def paste(tab, pasted):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.evaluate("text => navigator.clipboard.writeText(text)", pasted)
    tab.keyboard.press("Control+V")


def put_cursor(tab, before):
    """After this start of the text."""
    text(tab).focus()
    text(tab).evaluate("(area, before) => area.setSelectionRange(before.length, before.length)", before)


def saved(tab):
    tab.locator(".saving", has_text="Saved").filter(has_not_text="Not").wait_for(state="attached")
