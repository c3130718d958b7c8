"""Draws the seats, in their order round the table, and what lies between them."""

import math

from rich.text import Text

from cardrules_dsl.names import printable
from cardrules_dsl.tree import FLAG

from ..reading import LAST_FEW, Place, Reading
from .blocks import Block, beside, centred, fitted, flowed, in_the_middle, width_of
from .cards import Cards, Size
from .scene import Scene

ACTIVE = "bold color(208)"
_NARROWEST_SEAT, _WIDEST_SEAT, _ARROW = 13, 26, 3
_RACE_SLOTS = 5  # in a game of races the newest card stays in one place
_SIDE_NOTES = 22
_MOST_SHOWN = 30


class Tabletop:
    def __init__(self, reading: Reading, cards: Cards) -> None:
        self.reading = reading
        self.theme = reading.theme
        self.cards = cards

    def draw(self, scene: Scene, width: int, size: Size, own_size: Size, boxed: bool) -> Block:
        """`size` is for the shared cards, and `own_size` for those in front of each seat."""
        players = len(scene.view["names"])
        rows = math.ceil(players / max(1, (width + _ARROW) // (_NARROWEST_SEAT + _ARROW)))
        across = math.ceil(players / rows)
        each = min(_WIDEST_SEAT, (width + _ARROW) // across - _ARROW)
        facts = [self._facts(scene, seat, each - 2 * boxed, boxed) for seat in range(players)]
        facts = [lines + [Text()] * (max(map(len, facts)) - len(lines)) for lines in facts]
        drawn = []
        for row, first in enumerate(range(0, players, across)):
            seats = range(first, min(players, first + across))
            blocks = [self._seat(scene, seat, facts[seat], each, boxed) for seat in seats]
            fronts = [self._in_front(scene, seat, each, own_size) for seat in seats]
            is_far_side = bool(row % 2)
            arrow = [Text()] * boxed + [Text(" → " if scene.view["clockwise"] != is_far_side else " ← ", "bold")]
            order = slice(None, None, -1 if is_far_side else 1)
            line = beside([part for block in blocks[order] for part in (arrow, block)][1:])
            front = beside([[fitted(text, each, "centre") for text in block] for block in fronts[order]], _ARROW)
            drawn.append(centred(front + line if is_far_side and rows == 2 else line + front, width))
        middle = self._shown(scene, width, size) if scene.shown else self._middle(scene, width, size)
        drawn.insert(1 if rows == 2 else rows, middle)
        return [line for block in drawn for line in block]

    def _seat(self, scene: Scene, seat: int, facts: Block, width: int, boxed: bool) -> Block:
        view, is_active = scene.view, seat in scene.active
        style = ACTIVE if is_active else ""
        mark = ("★ " if view["over"] else "▶ ") if is_active else ""
        name = Text(mark + view["names"][seat] + (" (you)" if seat == scene.you else ""), style or "bold")
        if not boxed:
            return [fitted(line, width, "centre") for line in (name, *facts)]
        edge = "┏━┓┃┗┛" if is_active else "╭─╮│╰╯"
        score = f" score {view['scores'][seat]} " if self.reading.has_scores(view) else ""
        title = Text.assemble(" ", name, " ") if name.cell_len <= width - 4 else name
        lines = [
            Text.assemble(edge[0], fitted(title, width - 2, "centre", edge[1]), edge[2], style=style),
            *(Text.assemble((edge[3], style), fitted(line, width - 2, "centre"), (edge[3], style)) for line in facts),
            Text.assemble(edge[4], fitted(score, width - 2, "centre", edge[1]), edge[5], style=style),
        ]
        return lines

    def _facts(self, scene: Scene, seat: int, width: int, boxed: bool) -> Block:
        view, reading = scene.view, self.reading
        zones, front = reading.zones(view, seat), self._front_zones(scene, seat)
        always = zones[:1] + [zone for zone in zones if reading.model.zones[zone["name"]].visible == "nobody"]
        counted = [zone for zone in zones if zone in always or (zone["count"] and zone not in front)]
        counted += [zone for zone in front if zone not in counted and zone["count"] > 1]
        facts = [self._count(zone) for zone in counted] + [self._note(each) for each in reading.variables(view, seat)]
        if not boxed and reading.has_scores(view):
            facts.append(Text(f"score {view['scores'][seat]}"))
        if (
            len(facts) == 1
            and counted
            and (count := counted[0]["count"])
            and (room := width - facts[0].cell_len - 1) > 2
        ):
            backs = "▮" * count if count <= room else "▮" * (room - 1) + "+"
            facts = [Text.assemble(facts[0], " ", (backs, "color(104)"))]
        return flowed([[fact] for fact in facts], width, gap=2)

    def _count(self, zone: Place) -> Text:
        return Text.assemble(f"{self.theme.name('zones', zone['name'])} ", (str(zone["count"]), "bold"))

    def _front_zones(self, scene: Scene, seat: int) -> list[Place]:
        """Zones whose faces can be seen. Beside a row that is in play, a stack that everyone sees is only counted."""
        model, is_own = self.reading.model, seat == scene.view["seat"]
        zones = [
            zone
            for zone in self.reading.zones(scene.view, seat)
            if model.zones[zone["name"]].visible in ("everyone", "top", "others")
            or (is_own and model.zones[zone["name"]].visible == "owner" and self.reading.layout(zone) == "stack")
        ]
        has_row = any(self.reading.layout(zone) == "row" for zone in zones)
        return [
            zone
            for zone in zones
            if not (
                has_row and self.reading.layout(zone) == "stack" and model.zones[zone["name"]].visible == "everyone"
            )
        ]

    def _in_front(self, scene: Scene, seat: int, width: int, size: Size) -> Block:
        blocks = []
        for zone in self._front_zones(scene, seat):
            if self.reading.layout(zone) == "stack":
                blocks.append(self._top(zone, size) if zone["count"] else [Text()] * size.height)
            else:
                blocks.append(self._row(zone["cards"], width, size, 4) if zone["cards"] else self._top(zone, size))
        return flowed(blocks, width)

    def _top(self, zone: Place, size: Size) -> Block:
        if zone["cards"]:
            return self.cards.face(zone["cards"][-1], size)
        return self.cards.back(size) if zone["count"] else self.cards.gap(size)

    def _row(self, cards: list[str], width: int, size: Size, most_lines: int) -> Block:
        """As large as fits on one row; failing that, the last ones as chips."""
        for each in (each for each in reversed(Size) if Size.CHIP < each <= size and self.cards.allows(each)):
            if len(cards) * self.cards.width(each) <= width:
                return in_the_middle(beside([self.cards.face(card, each) for card in cards]), size.height)
        chips = [self.cards.face(card, Size.CHIP) for card in cards[-width:]]
        while len(lines := flowed(chips, width, 0)) > max(most_lines, size.height):
            chips[:2] = [[Text("…")]]
        return lines

    def _slots(self, cards: list[str], slots: int, size: Size) -> Block:
        faces = [self.cards.face(card, size) for card in cards[-slots:]]
        return beside([self.cards.gap(size)] * (slots - len(faces)) + faces, 1)

    def _middle(self, scene: Scene, width: int, size: Size) -> Block:
        view, reading = scene.view, self.reading
        piles = [self._pile(zone, width, size) for zone in reading.zones(view, None)]
        has_notes = False
        for variable in view["variables"]:
            if variable["owner"] is None and variable["name"] in reading.model.looks["variables"]:
                cards = reading.cards_in(variable)
                has_notes |= cards is None
                if cards is not None:
                    slots = LAST_FEW if reading.model.shown_type(variable["name"]).item else 1
                    caption = [Text(self.theme.name("variables", variable["name"]))]
                    piles.append(_captioned(self._slots(cards, slots, size), caption))
        lines = flowed(piles, width, gap=3)
        if not has_notes:
            return centred(lines, width)
        # Notes come and go, so their room is kept for them and the cards stay still.
        notes = [self._note(each) for each in reading.variables(view, None) if reading.cards_in(each) is None]
        side = max(min(_SIDE_NOTES, width - width_of(lines) - 3), width_of(notes))
        if len(lines) >= max(2, len(notes)) and width_of(lines) + 3 + side <= width:
            column = [fitted(note, side) for note in in_the_middle(notes, len(lines))]
            return centred(beside([lines, column], 3), width)
        return centred(lines, width) + (centred(flowed([[note] for note in notes], width, 3), width) or [Text()])

    def _pile(self, zone: Place, width: int, size: Size) -> Block:
        caption = [Text(self.theme.name("zones", zone["name"])), Text(f"{zone['count']:<3}", "bold")]
        if self.reading.layout(zone) == "stack" or self.reading.model.zones[zone["name"]].visible != "everyone":
            return _captioned(self._top(zone, size), caption)
        room = width - sum(line.cell_len + 1 for line in caption)
        if self.reading.has_races:
            slots = max(1, min(_RACE_SLOTS, room // (self.cards.width(size) + 1)))
            return _captioned(self._slots(zone["cards"], slots, size), caption)
        return _captioned(self._row(zone["cards"], room, size, 3) if zone["cards"] else self.cards.gap(size), caption)

    def _shown(self, scene: Scene, width: int, size: Size) -> Block:
        caption = [Text(self.theme.word("shown", cards="").rstrip(" ."), "bold")]
        cards = self._row(list(scene.shown[-_MOST_SHOWN:]), width - width_of(caption) - 1, size, 3)
        return centred(beside([in_the_middle(caption, len(cards)), cards], 1), width)

    def _note(self, variable: Place) -> Text:
        name, kind = self.theme.name("variables", variable["name"]), self.reading.model.shown_type(variable["name"])
        if kind == FLAG:
            return Text(name, "bold")
        if cards := self.reading.cards_in(variable):
            return Text.assemble(f"{name}: ", *(self.cards.face(card, Size.CHIP)[0] for card in cards))
        value = variable["value"] if kind.kind == "value" else ""
        return Text.assemble(f"{name}: ", self.cards.value(value, printable(variable["text"])))


def _captioned(cards: Block, caption: Block) -> Block:
    lines = caption if len(cards) >= len(caption) else [Text(" ").join(caption)]
    return beside([cards, in_the_middle(lines, len(cards))], 1)
