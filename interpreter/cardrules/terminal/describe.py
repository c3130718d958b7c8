"""A scene in sentences, for the plain game, for replays, and for a window too small to draw it."""

from collections.abc import Iterable
from itertools import groupby

import click

from cardrules_dsl.names import printable

from ..engine.rules import Rules
from ..table.grouping import places_in_hand
from ..table.protocol import CardView, Scene, Sheet, VariableView, ZoneView
from ..table.zone_roles import races

_LONGEST_ROW = 13


def echo(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def holder(place: ZoneView | VariableView) -> int | None:
    """What a team of one has lies before its player, and what a larger one has on the table."""
    return None if place["team"][1:] else place["owner"]


def zones_of(scene: Scene, seat: int | None) -> list[ZoneView]:
    return [zone for zone in scene["zones"] if holder(zone) == seat]


def variables_of(scene: Scene, seat: int | None) -> list[VariableView]:
    return [each for each in scene["variables"] if holder(each) == seat and not each["blank"]]


def hands(scene: Scene) -> list[ZoneView]:
    """The rows of cards that the reader holds, the main one first."""
    own = [] if scene["seat"] is None else zones_of(scene, scene["seat"])
    return [zone for role in ("hand", "beside") for zone in own if zone["role"] == role]


def families(zones: Iterable[ZoneView]) -> list[list[ZoneView]]:
    """A zone that belongs to none is a family of one."""
    return [list(members) for _, members in groupby(zones, lambda zone: (zone["name"], zone["owner"]))]


def is_blank(card: CardView) -> bool:
    return not (card["face"] or card.get("marks") or card.get("back"))


class Describer:
    """The words and the order that both terminals use, in one language."""

    def __init__(self, rules: Rules, language: str | None = None) -> None:
        self.rules, self.language = rules, language
        self.theme = theme = rules.theme.translated(language)
        self.number = theme.language.number
        self.has_races = bool(races(rules.model))
        overlays = self.joined(map(theme.text, rules.overlays)) if rules.bundle["overlays"] else ""
        self.title = self.word("title-with", title=theme.title, overlays=overlays) if overlays else theme.title

    def word(self, name: str, /, **gaps: object) -> str:
        """One of the terminal's own."""
        return self.theme.word(f"terminal-{name}", **gaps)

    def joined(self, items: Iterable[str]) -> str:
        return f"{self.theme.word('comma')} ".join(items)

    def grouped(self, hand: ZoneView) -> list[list[int]]:
        """Its positions: those of each group and then the rest, sorted unless the cards are known by their places."""
        cards, groups = hand["cards"], hand.get("groups", [])
        groups = [*groups, [at for at in range(len(cards)) if not any(at in group for group in groups)]]
        if all(card["id"] for card in cards):
            places = places_in_hand(self.theme)
            groups = [sorted(group, key=lambda at: places[cards[at]["id"] or ""]) for group in groups]
        return [*filter(None, groups)]

    def label(self, scene: Scene, place: ZoneView | VariableView) -> str:
        """With its team, but not its player."""
        team = self.team(scene, place["team"][0]) if place["team"][1:] else ""
        return self.theme.word("owned", player=team, zone=place["label"]) if team else place["label"]

    def index(self, zone: ZoneView) -> str:
        return self.theme.name("values", str(zone["index"]))

    def team(self, scene: Scene, seat: int) -> str:
        return self.word("team", number=number) if (number := scene["seats"][seat]["team"]) else ""

    def score(self, scene: Scene, seat: int) -> str:
        return "" if (score := scene["seats"][seat]["score"]) is None else self.word("score", score=score)

    def way(self, scene: Scene) -> str:
        return self.word("counter-clockwise" if scene["clockwise"] is False else "clockwise")

    def numbers(self, card: CardView) -> list[tuple[str, str]]:
        """Each with its label. One that is not as it was printed has a star."""
        printed = dict(self.theme.faces[card["face"]].figures if card["face"] else ())
        now = {label: f"{self.number(n)}*" for label, n in card.get("numbers", ()) if label in card["changed"]}
        return [*(printed | now).items()]

    def details(self, card: CardView) -> list[str]:
        """The numbers and the text on a card's face."""
        numbers = self.joined(f"{label} {number}" for label, number in self.numbers(card))
        return [*filter(None, (numbers, card["face"] and self.theme.faces[card["face"]].text))]

    def marks(self, card: CardView) -> list[str]:
        marks = card.get("marks", [])
        return [mark["label"] if mark["value"] is True else f"{mark['label']}: {mark['text']}" for mark in marks]

    def name(self, card: CardView) -> str:
        spoken = self.theme.faces[card["face"]].spoken if card["face"] else self.word("face-down", count=1)
        if not card["id"] and (back := spoken if card["face"] else self.back_sign(card.get("back", ""))):
            return self.word("back-shows", card=back)
        return spoken

    def back_sign(self, back: str) -> str:
        """What tells a back of a card's own from the others, without colour."""
        look = self.theme.model.groups[back].back if back else None
        return self.theme.text(look.symbol or look.picture or look.name or look.colour or back) if look else ""

    def rule_book(self, width: int) -> list[str]:
        from ..author.explain import as_text, players_book

        return as_text(players_book(self.rules, self.language), width).splitlines()

    def table(self, scene: Scene) -> list[str]:
        word, lines = self.word, []
        if facts := [*scene["heading"], *[self.way(scene)] * (scene["clockwise"] is not None)]:
            lines += [word("now", facts=self.joined(facts))] * (not scene["over"])
        for seat, each in enumerate(scene["seats"]):
            team = self.team(scene, seat)
            lines += self._owner(scene, seat, f"{each['name']} ({team})" if team else each["name"])
        lines += self._owner(scene, None, word("table"))
        for hand in (hand for hand in hands(scene) if hand["cards"]):
            groups = (self.in_words([hand["cards"][at] for at in group]) for group in self.grouped(hand))
            lines.append(f"  {word('your', zone=hand['label'])}: {'; '.join(groups)}.")
        return lines

    def sheet(self, scene: Scene, sheet: Sheet) -> list[str]:
        """What the events have not told: why, and what each rule gave."""
        names = [seat["name"] for seat in scene["seats"]]
        lines = [f"{sheet['headline']} {sheet['why']}".strip()]
        for line in (line for line in sheet["lines"] if line["points"]):
            gains = (f"{names[seat]} {self.number(f'{gain:+}')}" for seat, gain in line["points"])
            lines.append(f"  {line['text'].rstrip('.')}: {self.joined(gains)}.")
        totals = self.joined(f"{name} {self.number(n)}" for name, n in zip(names, sheet["totals"], strict=False))
        return lines + [f"{self.word('totals')}: {totals}."] * any(sheet["totals"])

    def _owner(self, scene: Scene, seat: int | None, name: str) -> list[str]:
        """One line, and one more for each member of a family."""
        zones = zones_of(scene, seat)
        members = [zone for zone in zones if zone["index"] is not None]
        facts = [
            self._zone(scene, zone)
            for at, zone in enumerate(zones)
            if (zone["cards"] or not (at or zone["team"])) and zone["index"] is None
        ]
        for each in variables_of(scene, seat):
            facts.append(f"{self.label(scene, each)}: {self.in_words(each.get('cards', [])) or each['text']}")
        facts += [f"{die['label']}: {die['text']}" for die in scene["dice"] if die["owner"] == seat]
        facts += [] if seat is None else filter(None, [self.score(scene, seat)])
        if not (facts or members) and (seat is None or not scene["seats"][1:]):
            return []
        first = f"  {name}:" if members and not facts else f"  {name}: {'; '.join(facts) or self.word('no-cards')}."
        return [first, *(line for family in families(members) for line in self._family(scene, family))]

    def _family(self, scene: Scene, members: list[ZoneView]) -> list[str]:
        """Numbered neighbours that look alike share a line: "spot 1 to 4: face down"."""
        lines = []

        def look(at: int) -> tuple[object, str]:
            index = members[at]["index"]
            return index - at if isinstance(index, int) else index, self._contents(members[at])

        for (_, contents), places in groupby(range(len(members)), look):
            first, *others = (members[at] for at in places)
            name = f"{self.label(scene, first)} {self.index(first)}"
            name = self.word("range", least=name, most=others[-1]["index"]) if others else name
            lines.append(f"    {name}: {contents or self.word('no-cards')}.")
        return lines

    def _zone(self, scene: Scene, zone: ZoneView) -> str:
        text = f"{self.label(scene, zone)} {self.number(len(zone['cards']))}"
        return text if all(map(is_blank, zone["cards"])) or zone in hands(scene) else f"{text} ({self._contents(zone)})"

    def _contents(self, zone: ZoneView) -> str:
        held, layout = zone["cards"], zone["layout"]
        if layout == "stack" and len(held) > 1 and not is_blank(held[-1]):
            return self.word("on-top", card=self.in_words(held[-1:]))
        if layout == "grid" and zone["index"] is None:
            return self.joined(f"{self.number(at)}: {self.in_words([card])}" for at, card in enumerate(held, 1))
        if layout == "row" and len(held) > _LONGEST_ROW and self.has_races:
            return self.word("ending", cards=self.in_words(held[-_LONGEST_ROW:]))
        return self.in_words(held)

    def in_words(self, held: list[CardView]) -> str:
        """Face-down cards that lie together are counted, unless something tells them apart."""
        said: list[str] = []
        for run in ([*cards] for _, cards in groupby(held, is_blank)):
            said += [self.word("face-down", count=len(run))] if is_blank(run[0]) else map(self._card, run)
        return self.joined(said)

    def _card(self, card: CardView) -> str:
        notes = [*self.details(card)[: bool(self.numbers(card))], *self.marks(card)]
        notes += [self.word("new")] * card.get("fresh", False)
        return f"{self.name(card)} [{'; '.join(notes)}]" if notes else self.name(card)
