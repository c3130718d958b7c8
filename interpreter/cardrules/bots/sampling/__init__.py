"""Makes up whole games that fit what one seat has seen.

Only `sight` reads a real state or log. `memory` follows a game through it, keeping the `whereabouts` of the cards
with help from `inference` and `shown`. A `Sampler` plans the `dealing` of the unseen cards into a `glimpse`, and
gets what else is hidden from a `rehearsal`.
"""

from .memory import sampler_for
from .sampler import Sampler

__all__ = ["Sampler", "sampler_for"]
