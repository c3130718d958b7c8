"""The kinds of visibility. Everything that knows who sees a zone or a variable reads it from this table."""

from enum import Enum
from typing import NamedTuple


class _Seers(NamedTuple):
    owner: bool
    partners: bool
    rivals: bool
    onlookers: bool
    top: bool  # everyone sees the top card
    wording: str


class Visibility(_Seers, Enum):
    """Each is written as its name in lower case."""

    EVERYONE = _Seers(True, True, True, True, True, "everyone sees")
    OWNER = _Seers(True, False, False, False, False, "only the owner sees")
    TEAM = _Seers(True, True, False, False, False, "only the owner's team sees")
    OTHERS = _Seers(False, True, True, False, False, "the owner does not see")
    TOP = _Seers(False, False, False, False, True, "shows only its top card")
    NOBODY = _Seers(False, False, False, False, False, "nobody sees")

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def needs_owner(self) -> bool:
        return self.owner != self.rivals

    @property
    def is_stacked(self) -> bool:
        """Nobody can look through such a zone."""
        return not (self.owner or self.partners or self.rivals)
