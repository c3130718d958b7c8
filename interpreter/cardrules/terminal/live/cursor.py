"""Where the arrow keys take the cursor."""

from ..chooser import Chooser

ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1, "home": 0, "end": 0}
_LEAP = 10


def moved_cursor(chooser: Chooser, key: str) -> int:
    count, at, way = len(chooser.steps), chooser.cursor, ARROWS[key]
    is_upright = key in ("up", "down")
    if not way:
        return 0 if key == "home" else count - 1
    if chooser.menu.is_amount:
        return max(0, min(count - 1, at + (-way * _LEAP if is_upright else way)))
    held = [chooser.menus.is_held(step) for step in chooser.steps]
    if is_upright and (not held[at]) in held:
        return held.index(not held[at])
    where = chooser.steps[at].where
    columns = chooser.reading.theme.look("zones", where[0]).columns if where and is_upright else 0
    return (at + way * (columns or 1)) % count
