"""Command lines that a report gives, so that someone can play the same games again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..files import shell_word


class NamedRules(NamedTuple):
    """A game with its overlays and options, as the user named them."""

    reference: str
    overlays: Sequence[str]
    settings: Mapping[str, object]

    def replay(self, bots: Sequence[str], seed: int) -> str:
        """`bots` has a kind for each seat."""
        return self.command("play", ["--humans", "0", "--plain"], bots, seed)

    def command(self, name: str, flags: Sequence[str], bots: Sequence[str], seed: int) -> str:
        words = ["cardrules", name, f"./{self.reference}" if self.reference.startswith("-") else self.reference]
        words += [word for overlay in self.overlays for word in ("--with", overlay)]
        words += [word for option, value in self.settings.items() for word in ("--set", f"{option}={value}")]
        kinds = ",".join(bots) if len(set(bots)) > 1 else bots[0]
        words += [*flags, "--players", str(len(bots)), "--seed", str(seed), "--bots", kinds]
        return " ".join(map(shell_word, words))
