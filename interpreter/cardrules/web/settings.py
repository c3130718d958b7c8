"""What the person who starts a server decides."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..bots import Bot, is_plug_in, make_bot
from ..bots.kinds import DEFAULT_KIND
from ..engine.rules import Rules
from ..table import Pace
from ..table.storage import data_folder
from . import limits


def new_secret() -> str:
    return secrets.token_urlsafe(16)


@dataclass(kw_only=True)
class Settings:
    """`game` to `bots` are what the host's page starts with. `address` is where other devices find the server."""

    game: str | None = None
    overlays: Sequence[str] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    bots: Sequence[str] = (DEFAULT_KIND,)
    seed: int | None = None
    address: str | None = None
    host_names: Sequence[str] = ()
    host_key: str = field(default_factory=new_secret)
    guest_key: str = field(default_factory=new_secret)
    folder: Path = field(default_factory=lambda: data_folder() / "tables")
    pace: Pace = field(default_factory=lambda: Pace(think=1.3, allowance=limits.ALLOWANCE_SECONDS))
    pause_scale: float = 1.0

    def bot(self, kind: str, rules: Rules) -> Bot:
        """A plug-in is loaded only if this server's command line names it; the default bot stands in for any other."""
        if kind in self.bots:
            return make_bot(kind, rules, plug_ins=True)
        return make_bot(DEFAULT_KIND if is_plug_in(kind) else kind, rules)
