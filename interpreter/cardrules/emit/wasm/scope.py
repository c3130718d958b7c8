"""The locals and labels of the function that is being written."""

from dataclasses import dataclass, field


@dataclass
class Scope:
    """Of one lowered function. One that is written in line has its own."""

    exit: str
    variables: dict[str, int] = field(default_factory=dict)
    loops: list[str] = field(default_factory=list)


class Locals:
    def __init__(self) -> None:
        self.types: list[str] = []
        self.numbers: set[int] = set()  # those that never hold a list
        self.places: set[int] = set()  # those that are never negative either
        self._labels = 0

    def word(self) -> int:
        self.types.append("i64")
        return len(self.types) - 1

    def address(self) -> int:
        self.types.append("i32")
        return len(self.types) - 1

    def label(self) -> str:
        self._labels += 1
        return f"$l{self._labels}"
