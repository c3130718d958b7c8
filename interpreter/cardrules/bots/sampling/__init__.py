"""Makes up whole games that fit what one seat has seen.

Only `sight` reads a real state or log. `memory` follows a game through it, keeping the `card_constraints` with help
from `inference` and `shown`. A `Sampler` plans the `dealing` of the unseen cards into an `observation`, and gets the
rest from `hidden_state`.
"""

from .memory import sampler_for
from .sampler import Sampler

__all__ = ["Sampler", "sampler_for"]
