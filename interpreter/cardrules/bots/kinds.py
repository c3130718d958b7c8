"""Bots by name: `hinted`, `always-slap`, or with a reaction time in seconds, `hinted@0.5`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean

from ..engine.rules import Rules
from .seat import Bot
from .simple import HintedBot, RandomBot, StubbornBot

KINDS: dict[str, Callable[[], Bot]] = {"hinted": HintedBot, "random": RandomBot}
DEFAULT_KIND = "hinted"


def make_bot(kind: str, rules: Rules) -> Bot:
    name, has_reaction, reaction = kind.strip().partition("@")
    stubborn = {f"{how}-{move}": (move, how == "always") for move in rules.model.moves for how in ("always", "never")}
    bot: Any
    if name in KINDS:
        bot = KINDS[name]()
    elif name in stubborn:
        bot = StubbornBot(*stubborn[name])
    else:
        advice = did_you_mean(name, [*KINDS, *stubborn]) or f"Choose from: {', '.join(KINDS)}, always-MOVE, never-MOVE."
        raise usage_error("unknown-bot", f"There is no bot called '{name}'.", advice)
    if has_reaction:
        if not re.fullmatch(r"\d(\.\d{1,3})?", reaction) or not float(reaction):
            raise usage_error("unknown-bot", f"After '@' comes a reaction time under 10 seconds, as in {name}@0.5.")
        bot.reaction = float(reaction)
    return bot  # type: ignore[no-any-return]


def make_bots(bots: Bot | str | Sequence[Bot | str], rules: Rules, seats: int) -> list[Bot]:
    """One for each seat. A shorter list's last entry fills the remaining seats."""
    listed = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if not listed or (len(listed) > seats and len(listed) > 1):
        raise usage_error("unknown-bot", f"There are {seats} seats for bots, but {len(listed)} bots were named.")
    filled = (listed + listed[-1:] * seats)[:seats]
    return [make_bot(bot, rules) if isinstance(bot, str) else bot for bot in filled]
