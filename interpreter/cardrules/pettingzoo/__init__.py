"""Any rule file as a PettingZoo AEC environment. docs/bots.md describes its actions, observations and rewards."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from ..engine.rules import Rules, load

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError('This needs PettingZoo. In a clone of cardrules, run: pip install ".[pettingzoo]"') from error

from .environment import CardRulesEnv

__all__ = ["env"]


def env(
    rules: Rules | str | PathLike[str],
    players: int | None = None,
    *,
    decks: Sequence[str | None] | None = None,
    max_steps: int = 10_000,
    numbers: range | None = None,
    render_mode: str | None = None,
) -> Any:
    """`rules` is a bundled name, a path, or what `cardrules.load` gave. `decks` are as in `Rules.new_game`.

    `numbers` are the values that get actions where a move chooses a number from a list that changes in play.
    Without them it is 0 to 100, or more where the choice reads a larger store, such as chips.
    """
    loaded = rules if isinstance(rules, Rules) else load(rules)
    return OrderEnforcingWrapper(CardRulesEnv(loaded, players, decks, max_steps, numbers, render_mode))
