"""Draws the seats, each with the cards in front of it, and what lies between them."""

import math
from enum import Enum

from rich.cells import cell_len
from rich.text import Text

from ...table.protocol import Scene, VariableView, ZoneView
from ...table.views import LAST_FEW
from ..describe import families, hands, holder, is_blank, variables_of, zones_of
from .blocks import Block, beside, centred, fitted, flowed, in_the_middle, width_of
from .cards import Size
from .display import Display
from .spread import Spread

_ACTIVE = "bold color(208)"
_NARROWEST, _WIDEST, _ARROW, _SIDE_NOTES = 13, 36, 3, 22
_PIPS = "⚀⚁⚂⚃⚄⚅"


class Seating(Enum):
    BOXES = 1
    BARE = 2
    LINES = 3


class Tabletop:
    def __init__(self, spread: Spread) -> None:
        self.spread, self.cards, self.describer = spread, spread.cards, spread.describer

    def middle(self, display: Display, width: int, size: Size) -> Block:
        scene = display.scene
        if scene["shown"]:
            caption = [Text(self.describer.theme.word("shown", cards="").rstrip(" ."), "bold")]
            shown = self.spread.row([(card, None) for card in scene["shown"]], width - width_of(caption) - 1, size)
            return centred(beside([in_the_middle(caption, len(shown)), shown], 1), width)
        shared, variables = families(zones_of(scene, None)), [v for v in scene["variables"] if holder(v) is None]
        put_by = [members for members in shared if members[0]["team"] and _is_put_by(scene, members[0])]
        piles = [self._pile(display, members, width, size) for members in shared if members not in put_by]
        notes = [self._note(scene, each) for each in variables if "cards" not in each and not each["blank"]]
        notes += self._dice(scene, None)
        if not any(each["team"] for each in variables):  # else the theme's tally will do
            notes += [self._count(scene, members) for members in put_by if members[0]["cards"]]
        if not scene["seats"][1:]:
            piles += self._in_front(display, 0, width, size, skips_empty=True)
            notes += self._facts(scene, 0, with_score=True)
        for each in (each for each in variables if "cards" in each):
            held = self.spread.slots(each["cards"], LAST_FEW if each["kind"] == "cards" else 1, size)
            piles.append(_captioned(held, [Text(self.describer.label(scene, each))]))
        lines, tracks = flowed(piles, width, gap=3), self._tracks(scene, width) if size > Size.CHIP else []
        if not (notes or put_by or any("cards" not in each for each in variables)):
            return centred(lines, width) + tracks
        # Notes come and go, so their room is kept for them and the cards stay still.
        side = max(min(_SIDE_NOTES, width - width_of(lines) - 3), width_of(notes))
        if len(lines) >= max(2, len(notes)) and width_of(lines) + 3 + side <= width:
            column = [fitted(note, side) for note in in_the_middle(notes, len(lines))]
            return centred(beside([lines, column], 3), width) + tracks
        under = centred(flowed([[note] for note in notes], width, 3), width) or [Text()]
        return centred(lines, width) + under + tracks

    def _pile(self, display: Display, members: list[ZoneView], width: int, size: Size) -> Block:
        """A grid or a row of columns speaks for itself, and gets the whole width."""
        zone = members[0]
        if zone["layout"] in ("grid", "fan"):
            return self.spread.family(display, members, width, size)
        caption = [Text(self.describer.label(display.scene, zone))]
        caption += [Text(f"{self.describer.number(len(zone['cards'])):<2}", "bold")] * (zone["index"] is None)
        room = width - sum(line.cell_len + 1 for line in caption)
        return _captioned(self.spread.family(display, members, room, size), caption)

    def _dice(self, scene: Scene, seat: int | None) -> Block:
        dice: dict[str, Text] = {}
        for die in (die for die in scene["dice"] if die["owner"] == seat):
            pips = _PIPS[die["pips"] - 1] + " " if die["pips"] and 0 < die["pips"] <= len(_PIPS) else ""
            line = dice.setdefault(die["label"], Text(f"{die['label']}:"))
            line.append_text(Text.assemble(" ", (f" {pips}{die['text']} ", "bold reverse")))
        return [*dice.values()]

    def _tracks(self, scene: Scene, width: int) -> Block:
        """A peg is its player's initial, and pegs that would share a hole stand side by side."""
        lines = []
        for track in scene["tracks"]:
            end = self.describer.number(track["length"])
            holes = ["·"] * max(len(track["pegs"]), min(track["length"] + 1, width - len(track["label"] + end) - 4))
            for seat, at in sorted(track["pegs"], key=lambda peg: peg[1]):
                wanted = max(0, min(at, track["length"])) * (len(holes) - 1) // track["length"]
                free = min((n for n, hole in enumerate(holes) if hole == "·"), key=lambda n: (abs(n - wanted), -n))
                holes[free] = "●" if seat is None else scene["seats"][seat]["name"][0]
            lines.append(fitted(f"{track['label']} {''.join(holes)} {end}", width, "centre"))
        return lines

    def around(self, display: Display, width: int, size: Size, seating: Seating) -> list[Block] | None:
        """The rows of seats. None if a card would be cut, or two names cut to look alike."""
        scene, boxed, players = display.scene, seating is Seating.BOXES, len(display.scene["seats"])
        if players == 1 or seating is Seating.LINES:
            return [self._lines(display, width, size)] if players > 1 else []
        rows = math.ceil(players / max(1, (width + _ARROW) // (_NARROWEST + _ARROW)))
        across = math.ceil(players / rows)
        each = min(_WIDEST, (width + _ARROW) // across - _ARROW)
        least = each - 2 * boxed - cell_len("▶" + self.describer.word("you") * (display.you is not None))
        if len({_shortened(seat["name"], least) for seat in scene["seats"]}) < players:
            return None
        fronts = [flowed(self._in_front(display, seat, each, size), each) for seat in range(players)]
        facts = [self._with_backs(scene, seat, each - 2 * boxed, boxed) for seat in range(players)]
        if max(map(width_of, fronts)) > each or max(map(width_of, facts)) > each - 2 * boxed:
            return None
        facts = [lines + [Text()] * (max(map(len, facts)) - len(lines)) for lines in facts]
        drawn = []
        for row, first in enumerate(range(0, players, across)):
            is_far_side = bool(row % 2)
            seats = range(first, min(players, first + across))[:: -1 if is_far_side else 1]
            arrow = [Text()] * boxed + [Text(" → " if (scene["clockwise"] is False) == is_far_side else " ← ", "bold")]
            boxes = [self._seat(display, seat, facts[seat], each, boxed) for seat in seats]
            line = beside([part for box in boxes for part in (arrow, box)][1:])
            before = [[fitted(text, each) for text in centred(fronts[seat] or [Text()], each)] for seat in seats]
            front = beside(before, _ARROW) if any(fronts[seat] for seat in seats) else []
            drawn.append(centred(front + line if is_far_side and rows == 2 else line + front, width))
        return drawn

    def _name(self, display: Display, seat: int, width: int) -> Text:
        name, is_active = display.scene["seats"][seat]["name"], display.scene["seats"][seat]["active"]
        mark = ("★ " if display.scene["over"] else "▶ ") if is_active else ""
        you = f" {self.describer.word('you')}" if seat == display.you else ""
        if cell_len(mark + name + you) > width:
            mark, you = mark.strip(), you.strip()
        return Text(mark + _shortened(name, width - cell_len(mark + you)) + you, _ACTIVE if is_active else "bold")

    def _seat(self, display: Display, seat: int, facts: Block, width: int, boxed: bool) -> Block:
        name = self._name(display, seat, width - 2 * boxed)
        if not boxed:
            return [fitted(line, width, "centre") for line in (name, *facts)]
        edge, style = ("┏━┓┃┗┛", _ACTIVE) if display.scene["seats"][seat]["active"] else ("╭─╮│╰╯", "")
        title = Text.assemble(" ", name, " ") if name.cell_len <= width - 4 else name
        score = self.describer.score(display.scene, seat)
        foot = f" {score} " if score and len(score) <= width - 4 else score
        return [
            Text.assemble(edge[0], fitted(title, width - 2, "centre", edge[1]), edge[2], style=style),
            *(Text.assemble((edge[3], style), fitted(line, width - 2, "centre"), (edge[3], style)) for line in facts),
            Text.assemble(edge[4], fitted(foot, width - 2, "centre", edge[1]), edge[5], style=style),
        ]

    def _lines(self, display: Display, width: int, size: Size) -> Block:
        names = [self._name(display, seat, width // 2) for seat in range(len(display.scene["seats"]))]
        lines, room = [], width - width_of(names) - 2
        for seat, name in enumerate(names):
            facts = [[fact] for fact in self._facts(display.scene, seat, with_score=True)]
            block = flowed([*facts, *self._in_front(display, seat, room, size, skips_empty=True)], room, 2)
            lines += beside([[fitted(name, width_of(names))], block], 2)
        return lines

    def _count(self, scene: Scene, members: list[ZoneView]) -> Text:
        count = self.describer.number(sum(len(zone["cards"]) for zone in members))
        known = [self.cards.draw(card, Size.CHIP)[0] for card in members[0]["cards"] if card["face"]]
        label = Text.assemble(f"{self.describer.label(scene, members[0])} ", (count, "bold"))
        return Text(" ").join([label, *known * _has_one_open_card(scene, members[0])])

    def _facts(self, scene: Scene, seat: int, with_score: bool) -> Block:
        facts = [Text(team, "italic")] if (team := self.describer.team(scene, seat)) else []
        facts += [self._count(scene, members) for members in _counted(scene, seat)]
        facts += [self._note(scene, variable) for variable in variables_of(scene, seat)] + self._dice(scene, seat)
        return facts + ([Text(score)] if with_score and (score := self.describer.score(scene, seat)) else [])

    def _with_backs(self, scene: Scene, seat: int, width: int, boxed: bool) -> Block:
        facts, counted = self._facts(scene, seat, with_score=not boxed), _counted(scene, seat)
        is_bare = len(facts) == len(counted) == 1 and not _has_one_open_card(scene, counted[0][0])
        is_bare = is_bare and (counted[0][0]["layout"] == "stack" or counted[0] not in _front(scene, seat))
        if is_bare and (room := width - facts[0].cell_len - 1) > 2:
            count = sum(len(zone["cards"]) for zone in counted[0])
            backs = "▮" * count if count <= room else "▮" * (room - 1) + "+"
            facts = [Text.assemble(facts[0], " " * bool(count), (backs, "color(104)"))]
        return flowed([[fact] for fact in facts], width, gap=2)

    def _note(self, scene: Scene, variable: VariableView) -> Text:
        name = self.describer.label(scene, variable)
        if variable["kind"] == "flag":
            return Text(name, "bold")
        if held := variable.get("cards"):
            return Text.assemble(f"{name}: ", *(self.cards.draw(card, Size.CHIP)[0] for card in held))
        value = str(variable["value"]) if variable["kind"] == "value" else ""
        return Text.assemble(f"{name}: ", self.cards.value(value, variable["text"]))

    def _in_front(self, display: Display, seat: int, width: int, size: Size, skips_empty: bool = False) -> list[Block]:
        """Named where there are several, and so is a stack beside a hand. An empty stack only keeps its room."""
        front, blocks = _front(display.scene, seat), []
        filled = [members for members in front if any(zone["cards"] for zone in members)]
        has_hand = any(zone["layout"] == "row" for zone in zones_of(display.scene, seat))
        for members in filled if skips_empty or len(front) > 1 else front:
            layout, label = members[0]["layout"], [Text(members[0]["label"], "dim")]
            is_named = layout != "grid" and (len(front) > 1 or (layout == "stack" and has_hand))
            room = width - width_of(label) - 1
            block = self.spread.family(display, members, room if skips_empty and is_named else width, size)
            if members not in filled and len(members) == 1 and layout == "stack":
                block = [Text()] * size.height
            elif is_named:
                is_beside = width_of(block) <= room
                block = beside([in_the_middle(label, len(block)), block], 1) if is_beside else label + block
            blocks.append(block)
        return blocks


def together(rows: list[Block], middle: Block) -> Block:
    at = 1 if len(rows) == 2 else len(rows)
    return [line for block in (*rows[:at], middle, *rows[at:]) for line in block]


def _front(scene: Scene, seat: int) -> list[list[ZoneView]]:
    """Zones that are drawn. A grid comes first, so that it lies still while the others come and go."""

    def is_drawn(zone: ZoneView) -> bool:
        is_laid_out = zone["layout"] in ("grid", "fan") or (zone["layout"] == "row" and zone["role"] == "seat")
        is_telling = not all(map(is_blank, zone["cards"])) and not _has_one_open_card(scene, zone)
        return zone not in hands(scene) and (zone["open"] or is_laid_out or is_telling) and not _is_put_by(scene, zone)

    drawn = [members for members in families(zones_of(scene, seat)) if any(map(is_drawn, members))]
    return sorted(drawn, key=lambda members: members[0]["layout"] != "grid")


def _counted(scene: Scene, seat: int) -> list[list[ZoneView]]:
    front = _front(scene, seat)

    def is_counted(at: int, members: list[ZoneView]) -> bool:
        count = sum(len(zone["cards"]) for zone in members)
        if members not in front:
            return bool(count) or not at
        is_stack = len(members) == 1 and members[0]["layout"] == "stack"
        return (is_stack and (count > 1 or not at)) or (members[0]["role"] == "hand" and not members[0]["open"])

    return [members for at, members in enumerate(families(zones_of(scene, seat))) if is_counted(at, members)]


def _has_one_open_card(scene: Scene, zone: ZoneView) -> bool:
    """In someone else's hand: no reason to draw all its backs."""
    telling = [card for card in zone["cards"] if not is_blank(card)]
    is_held = zone["role"] in ("hand", "beside") and not zone["open"] and zone["owner"] != scene["seat"]
    return is_held and len(telling) == 1 and bool(telling[0]["id"]) and "marks" not in telling[0]


def _is_put_by(scene: Scene, zone: ZoneView) -> bool:
    """Where the seats play into rows, a stack of theirs that lies wholly open is only counted."""
    is_open_stack = zone["index"] is None and zone["layout"] == "stack" and all(card["id"] for card in zone["cards"])
    rows = (each for each in zones_of(scene, zone["owner"]) if each["layout"] == "row" and each["role"] != "hand")
    return zone["open"] and is_open_stack and any(each["open"] and each["role"] != "beside" for each in rows)


def _captioned(cards: Block, caption: Block) -> Block:
    lines = caption if len(cards) >= len(caption) else [Text(" ").join(caption)]
    return beside([cards, in_the_middle(lines, len(cards))], 1)


def _shortened(name: str, width: int) -> str:
    """A long name loses its middle, since names that begin alike end differently."""
    shorter = (f"{name[: (kept + 1) // 2]}…{name[len(name) - kept // 2 :]}" for kept in range(len(name) - 2, 0, -1))
    return next((each for each in (name, *shorter) if cell_len(each) <= width), name[:1])
