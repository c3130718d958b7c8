"""Bots by name: `learned`, `search:200`, `always-slap`, `mybot.py:MyBot`, or with a reaction time, `hinted@0.5`."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean

from ..engine.rules import Rules
from ..runtime.bots import LEARNED
from .seat import Bot
from .simple import EasyBot, HintedBot, RandomBot, SimpleBot, StubbornBot, Teacher

if TYPE_CHECKING:
    from .learning import Learned

MOST_BUDGET = 100_000
USUAL_EFFORT = 100
_SLIPS_IN_100 = {"learned": 0, "learned-careless": 25}


def _search(*budget: int) -> Bot:
    from .search import SearchBot  # not before it is wanted, to start quickly

    return SearchBot(*budget)


LEVELS: dict[str, Callable[[], Bot]] = {"easy": EasyBot, "normal": HintedBot, "hard": _search}
KINDS: dict[str, Callable[[], Bot]] = {"hinted": HintedBot, "random": RandomBot, "search": _search, **LEVELS}
DEFAULT_KIND = "hinted"


def looks_ahead(kind: str) -> bool:
    """Whether it is one of the built-in bots that take their time."""
    return KINDS.get(re.split("[:@]", kind.strip())[0]) is _search


def is_plug_in(kind: str) -> bool:
    """Whether the kind names Python code to run."""
    return ":" in kind and kind.strip().partition(":")[0] not in ("search", *_SLIPS_IN_100)


def effort_of(kind: str) -> int:
    """How much learning the kind needs to play by what it has learnt."""
    name, _, effort = kind.strip().partition("@")[0].partition(":")
    return 0 if name not in _SLIPS_IN_100 else _amount(name, effort, "an effort") if ":" in kind else USUAL_EFFORT


def _amount(name: str, digits: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", digits) or not 1 <= int(digits) <= MOST_BUDGET:
        raise usage_error("unknown-bot", f"After '{name}:' comes {what} from 1 to {MOST_BUDGET}, as in {name}:200.")
    return int(digits)


def make_bot(
    kind: str, rules: Rules, plug_ins: bool = False, learned: "Learned | None" = None, players: int | None = None
) -> Bot:
    """`plug_ins` lets the kind run any Python code, so it is only for kinds that the user typed.

    Without `players` the bot is for a table, and never stops to learn.
    """
    name, reaction = kind.strip(), None
    if "@" in name.rpartition(":")[2]:  # a plug-in's path may hold one too
        name, _, reaction = name.rpartition("@")
    if reaction is not None and not (re.fullmatch(r"[0-9](\.[0-9]{1,3})?", reaction) and float(reaction)):
        raise usage_error("unknown-bot", f"After '@' comes a reaction time under 10 seconds, as in {name}@0.5.")
    bot: Any = _plug_in(name, plug_ins) if is_plug_in(name) else _built_in(name, rules)
    if looks_ahead(name):
        bot.usual.teacher = Teacher(rules, players, learned, USUAL_EFFORT)
    elif effort_of(name) or (name == "normal" and not rules.model.hints) or (learned and isinstance(bot, StubbornBot)):
        bot.teacher = Teacher(rules, players, learned, effort_of(name))
    if reaction:
        bot.reaction = float(reaction)
    return bot  # type: ignore[no-any-return]


def _built_in(name: str, rules: Rules) -> Bot:
    if name in KINDS:
        return KINDS[name]()
    if name.startswith("search:"):
        return _search(_amount("search", name.removeprefix("search:"), "a budget"))
    if effort_of(name):
        return SimpleBot(LEARNED, [_SLIPS_IN_100[name.partition(":")[0]]])
    stubborn = {f"{how}-{move}": (move, how == "always") for move in rules.model.moves for how in ("always", "never")}
    if name in stubborn:
        move, always = stubborn[name]
        meant = [at for at, rule in enumerate(rules.model.moves.values()) if move in (rule.name, rule.word)]
        return StubbornBot(meant, always)
    names = [*KINDS, "learned"]
    advice = did_you_mean(name, [*names, *stubborn]) or f"Choose from: {', '.join(names)}, always-MOVE, never-MOVE."
    if name.endswith(".py"):
        advice = f"Name its class too, as in {name}:MyBot."
    raise usage_error("unknown-bot", f"There is no bot called '{name}'.", advice)


def _plug_in(name: str, allowed: bool) -> Bot:
    if not allowed:
        raise usage_error("unknown-bot", f"'{name}' would run Python code, which only --bots or cardrules.run may do.")
    from .plugins import PlugIn

    return PlugIn(name)


def make_bots(
    bots: Bot | str | Sequence[Bot | str],
    rules: Rules,
    seats: int,
    plug_ins: bool = False,
    learned: "Learned | None" = None,
) -> list[Bot]:
    """One for each seat. A shorter list's last entry fills the remaining seats."""
    listed = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if not listed or (len(listed) > seats and len(listed) > 1):
        raise usage_error("unknown-bot", f"There are {seats} seats for bots, but {len(listed)} bots were named.")
    filled = (listed + listed[-1:] * seats)[:seats]
    return [make_bot(bot, rules, plug_ins, learned, seats) if isinstance(bot, str) else bot for bot in filled]
