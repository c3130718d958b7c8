"""A key is a text that is the same for expressions that surely have the same value. Players are told apart by keys.

In a key, `$name;` stands for something that a call fills in: a parameter, the current player, or the version of a part
of the state. `list|test` is some of the list's items, and `list#mark` is one of them.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...tree import Local
from ...visibility import Visibility

EVERYONE = "everyone"
UNCERTAIN = "?"  # a key that holds this equals no other
TURN = "$turn;"
MOVER = "$player.;"
# These two are secret just where a rule is called from, so they are handed down like parameters.
ANSWERS = "$answers;"  # to a secret question that may be open
ROUNDS = "$rounds;"  # how often the loops round a line run
GAP = re.compile(r"\$[^;]*;")
_PICK = re.compile(r"(?:(?:first|top|from-top|reversed|distinct)\()*")
_LONGEST = 600


def placeholder(local: Local) -> str:
    return f"${local.name}.;"  # the dot keeps it apart from TURN and the like


def bounded(key: str) -> str:
    return key if len(key) <= _LONGEST else UNCERTAIN


def applied(name: str, args: Iterable[str], version: str = "") -> str:
    return bounded(f"{name}({','.join(args)}){version}")


def others_than(key: str) -> str:
    return f"others({key})"


def team_of(key: str) -> str:
    return f"TEAM({key})"


def any_of(key: str) -> str:
    """Stands for each item of a list in turn."""
    return f"{key}#any"


@lru_cache(maxsize=4096)
def groups_of(key: str) -> frozenset[str]:
    """The keys of lists that surely hold this player, or all these players."""
    picks = _PICK.match(key)
    key, groups, depth, start = key[picks.end() if picks else 0 :], set[str](), 0, 0
    for at, char in enumerate(f"{key}#"):
        if depth == 0 and char in "|#,)":
            groups.add(key[:at])
            if key.startswith(("others(", "TEAM("), start):
                groups.add(key[start : key.rindex(")", start, at) + 1])
            if char != "|":
                break
            start = at + 1
        depth += (char == "(") - (char == ")")
    return frozenset(groups)


def sees(key: str, seen: Visibility, owner: str) -> bool:
    """Whether the player or players surely see what `owner` has."""
    if key in (owner, EVERYONE):
        return seen.owner if key == owner else seen.onlookers
    return seen.partners and (seen.owner or _apart(key, owner)) and (seen.rivals or _together(key, owner))


def _apart(one: str, other: str) -> bool:
    pairs = ((one, other), (other, one))
    return any(others_than(b) in groups_of(a) or a.startswith((f"next({b})", f"previous({b})")) for a, b in pairs)


def _together(one: str, other: str) -> bool:
    first, second = ({team_of(key), *(g for g in groups_of(key) if g.startswith("TEAM("))} for key in (one, other))
    return not first.isdisjoint(second)
