"""Numbers and names as people read them."""

from collections.abc import Sequence

from .statistics import Mean, Share

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_RULE_KINDS = {"moves": "move", "triggers": "trigger", "scoring": "scoring rule", "endings": "ending"}


def percent(part: float, decimals: int = 0) -> str:
    """Rounding never makes something rare look impossible, or something usual look certain."""
    if decimals == 0 and (0 < part < 0.01 or 0.99 < part < 1):
        decimals = 1
    step = 10.0**-decimals
    if 0 < part * 100 < step / 2:
        return f"<{step:.{decimals}f} %"
    if 0 < 100 - part * 100 <= step / 2:
        return f">{100 - step:.{decimals}f} %"
    return f"{part * 100:.{decimals}f} %"


def points(change: float) -> str:
    """A change of a chance, in percentage points."""
    return f"{change * 100:+z.1f}"


def number(value: float) -> str:
    if value < 0:
        return f"-{number(-value)}" if value <= -0.005 else "0"
    if value == round(value) or value >= 100:
        return f"{value:,.0f}"
    return f"{value:.1f}" if value >= 10 else f"{value:.2f}" if value >= 0.005 else "<0.01"


def figure(found: Share | Mean | None) -> str:
    if found is None or not found.is_known:
        return "-"
    return percent(found.value, 1) if isinstance(found, Share) else number(found.value)


def interval(found: Share | Mean | None) -> str:
    if found is None or not (found.tries if isinstance(found, Share) else found.tries > 1 and found.is_known):
        return ""
    ends = [f"{end * 100:.1f}" if isinstance(found, Share) else number(end) for end in found.interval]
    return " to ".join(ends) if ends[0] != ends[1] else ""


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def minutes(estimate: float) -> str:
    return counted(round(estimate), "minute") if estimate >= 1 else counted(round(estimate * 60), "second")


def seat_label(seat: int) -> str:
    return f"{seat + 1}{('st', 'nd', 'rd')[seat] if seat < 3 else 'th'}"


def seat_word(seat: int) -> str:
    return _ORDINALS[seat] if seat < len(_ORDINALS) else seat_label(seat)


def rule_kind_and_name(path: str) -> tuple[str, str]:
    section, _, name = path.partition(".")
    if section == "cards":
        return "card's rule", name.replace(".on.", " on ")
    return _RULE_KINDS[section], name


def rule_phrase(path: str) -> str:
    return "the {} '{}'".format(*rule_kind_and_name(path))


def listed(items: Sequence[str], most: int = 8) -> str:
    shown = [*items[: most - 1], f"{len(items) - most + 1} more"] if len(items) > most else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
