"""Draws the seats, each with the cards in front of it: round the table, or one to a line."""

import math
from enum import Enum

from rich.cells import cell_len
from rich.text import Text

from cardrules_dsl.names import printable
from cardrules_dsl.tree import FLAG
from cardrules_dsl.visibility import Visibility

from ..reading import Place, View, families, spots
from .blocks import Block, beside, centred, fitted, flowed, in_the_middle, width_of
from .cards import Size
from .scene import Scene
from .spread import Spread

_ACTIVE = "bold color(208)"
_NARROWEST, _WIDEST, _ARROW = 13, 36, 3


class Seating(Enum):
    BOXES = 1
    BARE = 2
    LINES = 3


class Seats:
    def __init__(self, spread: Spread) -> None:
        self.spread = spread
        self.reading = spread.reading

    def rows(self, scene: Scene, width: int, size: Size, seating: Seating) -> list[Block] | None:
        """None if a card would be cut, or two names cut to look alike."""
        players = len(scene.view["names"])
        if seating is Seating.LINES:
            return [self._lines(scene, width, size)]
        boxed = seating is Seating.BOXES
        rows = math.ceil(players / max(1, (width + _ARROW) // (_NARROWEST + _ARROW)))
        across = math.ceil(players / rows)
        each = min(_WIDEST, (width + _ARROW) // across - _ARROW)
        if len({_shortened(name, self._name_room(scene, each - 2 * boxed)) for name in scene.view["names"]}) < players:
            return None
        fronts = [flowed(self.in_front(scene, seat, each, size), each) for seat in range(players)]
        facts = [self._with_backs(scene, seat, each - 2 * boxed, boxed) for seat in range(players)]
        if max(map(width_of, fronts)) > each or max(map(width_of, facts)) > each - 2 * boxed:
            return None
        facts = [lines + [Text()] * (max(map(len, facts)) - len(lines)) for lines in facts]
        drawn = []
        for row, first in enumerate(range(0, players, across)):
            is_far_side = bool(row % 2)
            seats = range(first, min(players, first + across))[:: -1 if is_far_side else 1]
            arrow = [Text()] * boxed + [Text(" → " if scene.view["clockwise"] != is_far_side else " ← ", "bold")]
            line = beside(
                [part for seat in seats for part in (arrow, self._seat(scene, seat, facts[seat], each, boxed))][1:]
            )
            front = beside(
                [[fitted(text, each) for text in centred(fronts[seat] or [Text()], each)] for seat in seats], _ARROW
            )
            front = front if any(fronts[seat] for seat in seats) else []
            drawn.append(centred(front + line if is_far_side and rows == 2 else line + front, width))
        return drawn

    def _name_room(self, scene: Scene, width: int) -> int:
        """The least that a name can be left with."""
        return width - cell_len("▶" + self.reading.word("you") * (scene.you is not None))

    def _name(self, scene: Scene, seat: int, width: int) -> Text:
        name, is_active = scene.view["names"][seat], seat in scene.active
        mark = ("★ " if scene.view["over"] else "▶ ") if is_active else ""
        you = f" {self.reading.word('you')}" if seat == scene.you else ""
        if cell_len(mark + name + you) > width:
            mark, you = mark.strip(), you.strip()
        return Text(mark + _shortened(name, width - cell_len(mark + you)) + you, _ACTIVE if is_active else "bold")

    def _seat(self, scene: Scene, seat: int, facts: Block, width: int, boxed: bool) -> Block:
        name = self._name(scene, seat, width - 2 * boxed)
        if not boxed:
            return [fitted(line, width, "centre") for line in (name, *facts)]
        edge, style = ("┏━┓┃┗┛", _ACTIVE) if seat in scene.active else ("╭─╮│╰╯", "")
        title = Text.assemble(" ", name, " ") if name.cell_len <= width - 4 else name
        score = self._score(scene.view, seat)
        foot = f" {score} " if score and len(score) <= width - 4 else score
        return [
            Text.assemble(edge[0], fitted(title, width - 2, "centre", edge[1]), edge[2], style=style),
            *(Text.assemble((edge[3], style), fitted(line, width - 2, "centre"), (edge[3], style)) for line in facts),
            Text.assemble(edge[4], fitted(foot, width - 2, "centre", edge[1]), edge[5], style=style),
        ]

    def _lines(self, scene: Scene, width: int, size: Size) -> Block:
        seats = range(len(scene.view["names"]))
        names = [self._name(scene, seat, width // 2) for seat in seats]
        indent, lines = width_of(names), []
        for seat in seats:
            room = width - indent - 2
            facts = [[fact] for fact in self.facts(scene, seat, with_score=True)]
            block = flowed([*facts, *self.in_front(scene, seat, room, size, skips_empty=True)], room, 2)
            lines += beside([[fitted(names[seat], indent)], block], 2)
        return lines

    def _score(self, view: View, seat: int) -> str:
        return self.reading.word("score", score=view["scores"][seat]) if self.reading.has_scores(view) else ""

    def _counted(self, scene: Scene, seat: int) -> list[list[Place]]:
        reading = self.reading
        groups, front = families(reading.zones(scene.view, seat)), self._front(scene, seat)

        def is_counted(at: int, members: list[Place]) -> bool:
            count = sum(zone["count"] for zone in members)
            if members not in front:
                return bool(count) or not at or reading.sight(members[0]) is Visibility.NOBODY
            return len(members) == 1 and reading.layout(members[0]) == "stack" and (count > 1 or not at)

        return [members for at, members in enumerate(groups) if is_counted(at, members)]

    def count(self, members: list[Place], view: View) -> Text:
        name = self.reading.name("zones", members[0], view, indexed=False)
        return Text.assemble(f"{name} ", (self.reading.number(sum(zone["count"] for zone in members)), "bold"))

    def _known_cards(self, view: View, zone: Place) -> list[str]:
        """The one card that is face up in someone else's hand: no reason to draw all its backs."""
        reading, sight = self.reading, self.reading.sight(zone)
        is_held = reading.layout(zone) == "row" and sight.needs_owner and not sight.rivals and zone.get("index") is None
        is_odd_one = is_held and zone["owner"] != view["seat"] and len(zone["cards"]) == 1
        return zone["cards"] if is_odd_one and not any(map(reading.marks, spots(zone))) else []

    def facts(self, scene: Scene, seat: int, with_score: bool) -> Block:
        view, reading = scene.view, self.reading
        facts = [Text(team, "italic")] if (team := reading.team(view, seat)) else []
        for members in self._counted(scene, seat):
            facts.append(self.count(members, view))
            known = self._known_cards(view, members[0]) if len(members) == 1 else []
            facts[-1] = Text(" ").join([facts[-1], *(self.spread.cards.face(card, Size.CHIP)[0] for card in known)])
        facts += [self.note(variable, view) for variable in reading.variables(view, seat)]
        return facts + ([Text(score)] if with_score and (score := self._score(view, seat)) else [])

    def _with_backs(self, scene: Scene, seat: int, width: int, boxed: bool) -> Block:
        facts, counted = self.facts(scene, seat, with_score=not boxed), self._counted(scene, seat)
        is_bare = len(facts) == len(counted) == 1 and not self._known_cards(scene.view, counted[0][0])
        if is_bare and (room := width - facts[0].cell_len - 1) > 2:
            count = sum(zone["count"] for zone in counted[0])
            backs = "▮" * count if count <= room else "▮" * (room - 1) + "+"
            facts = [Text.assemble(facts[0], " " * bool(count), (backs, "color(104)"))]
        return flowed([[fact] for fact in facts], width, gap=2)

    def note(self, variable: Place, view: View) -> Text:
        reading, cards = self.reading, self.spread.cards
        name, kind = reading.name("variables", variable, view), reading.model.shown_type(variable["name"])
        if kind == FLAG:
            return Text(name, "bold")
        if held := reading.cards_in(variable):
            return Text.assemble(f"{name}: ", *(cards.face(card, Size.CHIP)[0] for card in held))
        value = variable["value"] if kind.kind == "value" else ""
        return Text.assemble(f"{name}: ", cards.value(value, printable(variable["text"])))

    def _front(self, scene: Scene, seat: int) -> list[list[Place]]:
        """Zones that are drawn. A grid comes first, so that it lies still while the others come and go."""
        reading, hands = self.reading, self.reading.hands(scene.view)

        def is_drawn(zone: Place) -> bool:
            sight, layout = reading.sight(zone), reading.layout(zone)
            is_laid_out = layout in ("grid", "fan") or (layout == "row" and sight is Visibility.NOBODY)
            is_telling = any(spot.card or reading.marks(spot) for spot in spots(zone))
            is_telling = is_telling and not self._known_cards(scene.view, zone)
            return zone not in hands and (sight.rivals or sight.top or is_laid_out or is_telling)

        drawn = [members for members in families(reading.zones(scene.view, seat)) if any(map(is_drawn, members))]
        in_play = [members for members in drawn if not self.is_put_by(scene, members[0])]
        return sorted(in_play, key=lambda members: reading.layout(members[0]) != "grid")

    def is_put_by(self, scene: Scene, zone: Place) -> bool:
        """Where the seats play into rows, a stack of theirs that everyone sees is only counted."""
        reading = self.reading
        is_open_stack = zone.get("index") is None and reading.layout(zone) == "stack" and reading.sight(zone).onlookers
        own = reading.zones(scene.view, zone["owner"]) if is_open_stack else []
        return any(reading.layout(each) == "row" and reading.sight(each).rivals for each in own)

    def in_front(self, scene: Scene, seat: int, width: int, size: Size, skips_empty: bool = False) -> list[Block]:
        """Named where there are several, and so is a stack beside a hand. An empty stack only keeps its room."""
        reading, front, blocks = self.reading, self._front(scene, seat), []
        filled = [members for members in front if any(zone["count"] for zone in members)]
        has_hand = any(reading.layout(zone) == "row" for zone in reading.zones(scene.view, seat))
        for members in filled if skips_empty or len(front) > 1 else front:
            layout = reading.layout(members[0])
            label = [Text(reading.name("zones", members[0], scene.view, indexed=False), "dim")]
            is_named = layout != "grid" and (len(front) > 1 or (layout == "stack" and has_hand))
            room = width - width_of(label) - 1
            block = self.spread.family(scene, members, room if skips_empty and is_named else width, size)
            if members not in filled and len(members) == 1 and layout == "stack":
                block = [Text()] * size.height
            elif is_named:
                is_beside = width_of(block) <= room
                block = beside([in_the_middle(label, len(block)), block], 1) if is_beside else label + block
            blocks.append(block)
        return blocks


def _shortened(name: str, width: int) -> str:
    """A long name loses its middle, since names that begin alike end differently."""
    shorter = (f"{name[: (kept + 1) // 2]}…{name[len(name) - kept // 2 :]}" for kept in range(len(name) - 2, 0, -1))
    return next((each for each in (name, *shorter) if cell_len(each) <= width), name[:1])
