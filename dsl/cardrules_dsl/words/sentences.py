"""A `says` follows the options: "Deal {hand_size} cards.{if must_play: Play if you can.}" """

import re
from collections.abc import Mapping

from .forms import gaps_in

_CLAUSE = re.compile(r"\{(if|unless) ([\w-]+)(?: is ([\w-]+))?:((?:[^{}]|\{[^{}]*\})*)\}")


def settled(says: str, options: Mapping[str, object]) -> str:
    """With only the clauses that hold. A brace that names no option is only text."""

    def clause(found: re.Match[str]) -> str:
        if found[2] not in options:
            return found[0]
        holds = str(options[found[2]]) == found[3] if found[3] else bool(options[found[2]])
        return found[4] if holds == (found[1] == "if") else ""

    return " ".join(_CLAUSE.sub(clause, says).split()) if "{" in says else says


def named_in(says: str) -> set[str]:
    """Whatever its gaps and clauses name."""
    return {*gaps_in(says), *(found[2] for found in _CLAUSE.finditer(says))}
