"""What a room gets from whoever runs it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..bots import Bot, is_plug_in, make_bot
from ..bots.kinds import DEFAULT_KIND
from ..engine.rules import Rules
from ..text.theme import Theme
from . import limits
from .table import Pace


@dataclass(kw_only=True)
class House:
    bots: Sequence[str] = (DEFAULT_KIND,)
    seed: int | None = None
    pace: Pace = field(default_factory=lambda: Pace(think=1.3, allowance=limits.ALLOWANCE_SECONDS))
    pause_scale: float = 1.0
    language: str = ""  # for devices that have chosen none

    def theme(self, rules: Rules, code: str) -> Theme:
        """In the reader's language if the game has it, or else the house's, or else the game's own."""
        theme = rules.theme  # its list of languages reads every one, so that comes last
        wanted = filter(None, (code, self.language))
        return theme.translated(next((c for c in wanted if c == theme.language.code or c in theme.languages), ""))

    def bot(self, kind: str, rules: Rules) -> Bot:
        """A plug-in is loaded only if `bots` names it; the default bot stands in for any other."""
        kind = DEFAULT_KIND if is_plug_in(kind) and kind not in self.bots else kind
        name, at, reaction = kind.partition("@")
        if name == "hinted":  # `normal` is the same, but for a game with no hints it is the bot that was learnt
            kind = f"normal{at}{reaction}"
        return make_bot(kind, rules, plug_ins=True)
