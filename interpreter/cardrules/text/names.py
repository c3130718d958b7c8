"""What the players are called."""

from collections.abc import Sequence

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import normalise, printable

DEFAULT_NAMES = (
    *("Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo"),
    *("Kit", "Lou", "Max", "Nia", "Oz", "Pia", "Quin", "Raj", "Sam", "Tia"),
)


def seat_names(given: Sequence[str], players: int) -> tuple[str, ...]:
    """Seats past the given names get default ones."""
    names = [printable(normalise(str(name))).strip() for name in given]
    taken = {name.casefold() for name in names}
    if len(names) > players or len(taken) < len(names):
        raise usage_error("bad-names", f"Give at most {players} names, all different.")
    if any(not name or name.isdecimal() or len(name) > limits.NAME_LENGTH for name in names):
        raise usage_error(
            "bad-names", f"A player's name has 1 to {limits.NAME_LENGTH} characters, and is not a number."
        )
    spare = [name for name in DEFAULT_NAMES[len(names) :] + DEFAULT_NAMES if name.casefold() not in taken]
    return (*names, *spare[: players - len(names)])
