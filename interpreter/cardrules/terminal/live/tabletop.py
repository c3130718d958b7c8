"""Draws what lies between the seats, and puts the two together."""

from rich.text import Text

from ..reading import LAST_FEW, Place, Spot, families
from .blocks import Block, beside, centred, fitted, flowed, in_the_middle, width_of
from .cards import Size
from .scene import Scene
from .seats import Seating, Seats
from .spread import Spread

_SIDE_NOTES = 22


class Tabletop:
    def __init__(self, spread: Spread) -> None:
        self.spread = spread
        self.reading = spread.reading
        self.seats = Seats(spread)

    def around(self, scene: Scene, width: int, size: Size, seating: Seating) -> list[Block] | None:
        """The rows of seats. Someone who plays alone needs none."""
        return self.seats.rows(scene, width, size, seating) if len(scene.view["names"]) > 1 else []

    def middle(self, scene: Scene, width: int, size: Size) -> Block:
        if scene.shown:
            return self._shown(scene, width, size)
        view, reading = scene.view, self.reading
        shared = families(reading.zones(view, None))
        put_by = [members for members in shared if members[0].get("team") and self.seats.is_put_by(scene, members[0])]
        piles = [self._pile(scene, members, width, size) for members in shared if members not in put_by]
        notes = [
            self.seats.note(each, view) for each in reading.variables(view, None) if reading.cards_in(each) is None
        ]
        if not any(each.get("team") for each in reading.listed_variables(view, None)):  # else the theme's tally will do
            notes += [self.seats.count(members, view) for members in put_by if members[0]["count"]]
        if len(view["names"]) == 1:
            piles += self.seats.in_front(scene, 0, width, size, skips_empty=True)
            notes += self.seats.facts(scene, 0, with_score=True)
        has_notes = bool(notes or put_by)
        for variable in reading.listed_variables(view, None):
            cards = reading.cards_in(variable)
            has_notes |= cards is None
            if cards is not None:
                slots = LAST_FEW if reading.model.shown_type(variable["name"]).item else 1
                held = self.spread.slots([Spot(card, 0) for card in cards], slots, size)
                piles.append(_captioned(held, [Text(reading.name("variables", variable, view))]))
        lines = flowed(piles, width, gap=3)
        if not has_notes:
            return centred(lines, width)
        # Notes come and go, so their room is kept for them and the cards stay still.
        side = max(min(_SIDE_NOTES, width - width_of(lines) - 3), width_of(notes))
        if len(lines) >= max(2, len(notes)) and width_of(lines) + 3 + side <= width:
            column = [fitted(note, side) for note in in_the_middle(notes, len(lines))]
            return centred(beside([lines, column], 3), width)
        return centred(lines, width) + (centred(flowed([[note] for note in notes], width, 3), width) or [Text()])

    def _pile(self, scene: Scene, members: list[Place], width: int, size: Size) -> Block:
        """A grid or a row of columns speaks for itself, and gets the whole width."""
        reading, zone = self.reading, members[0]
        if reading.layout(zone) in ("grid", "fan"):
            return self.spread.family(scene, members, width, size)
        caption = [Text(reading.name("zones", zone, scene.view, indexed=False))]
        if zone.get("index") is None:
            caption.append(Text(f"{reading.number(zone['count']):<2}", "bold"))
        room = width - sum(line.cell_len + 1 for line in caption)
        return _captioned(self.spread.family(scene, members, room, size), caption)

    def _shown(self, scene: Scene, width: int, size: Size) -> Block:
        caption = [Text(self.reading.theme.word("shown", cards="").rstrip(" ."), "bold")]
        cards = self.spread.row([(Spot(card, 0), None) for card in scene.shown], width - width_of(caption) - 1, size)
        return centred(beside([in_the_middle(caption, len(cards)), cards], 1), width)


def together(rows: list[Block], middle: Block) -> Block:
    at = 1 if len(rows) == 2 else len(rows)
    return [line for block in (*rows[:at], middle, *rows[at:]) for line in block]


def _captioned(cards: Block, caption: Block) -> Block:
    lines = caption if len(cards) >= len(caption) else [Text(" ").join(caption)]
    return beside([cards, in_the_middle(lines, len(cards))], 1)
