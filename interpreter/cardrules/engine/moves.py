"""A move as players and programs see it."""

from typing import Any

Args = tuple[str | int, ...]


class Move(str):
    """A move is its own text, such as "play red-7". `name` is the first word and `args` are the choices."""

    name: str
    args: Args
    rule: str  # the name of the move in the rule file, which `typed-as` can make differ from `name`
    places: tuple[tuple[int, int], ...] = ()  # the zone and position of each card that was chosen unseen

    def __new__(cls, name: str, args: Args = (), rule: str = "") -> "Move":
        move = super().__new__(cls, " ".join([name, *map(str, args)]))
        move.name, move.args, move.rule = name, args, rule or name
        return move

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.name, self.args, self.rule
