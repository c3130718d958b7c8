"""A scene's offers as numbered menus, and one person's way through them: onward by numbers or words, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from cardrules_dsl.names import whole_number

from ..table.offers import runs
from ..table.protocol import HintFrame, Offer, OfferFrame, OptionView, Pick, Scene
from ..text.spellings import loose
from .client import Client, Refused
from .describe import hands

_FEW = 6  # up to so many options of one move stand beside the other moves
_MOST_DIGITS, _MOST_RANGES = 3, 12


class Way(NamedTuple):
    rule: str
    picks: tuple[Pick, ...] = ()


class Step(NamedTuple):
    """One entry of a menu. A card with several uses has several `ways`. With no `option` it is a move's name."""

    label: str
    ways: tuple[Way, ...] = ()
    option: OptionView | None = None
    among: str = ""  # the set of values that the option comes from

    @property
    def card(self) -> str:
        return (self.option["card"]["id"] or "") if self.option and "card" in self.option else ""

    @property
    def value(self) -> str:
        return str(self.option["arg"]) if self.option and self.among else ""

    @property
    def zone(self) -> str:
        return self.option.get("zone", "") if self.option else ""

    @property
    def identity(self) -> object:
        """The same for one card under every move, though its `arg` may be its id in one and its place in another."""
        return self.option and (self.card or self.option["arg"], self.zone, self.option.get("position"))


@dataclass
class Menu:
    """`chosen` are the steps that led here. In a menu of `several` cards, the last step closes the set."""

    prompt: str
    steps: list[Step]
    so_far: str = ""
    chosen: list[Step] = field(default_factory=list)
    is_amount: bool = False
    several: bool = False
    picked: list[int] = field(default_factory=list)
    barred: list[int] = field(default_factory=list)  # steps that cannot be taken just now
    own_numbers: list[int] = field(default_factory=list)  # by step, where they are not 1, 2, 3...

    def number(self, at: int) -> int:
        return self.own_numbers[at] if self.own_numbers else at + 1


class Chooser:
    """`take` and `read` say whether the move is made, and raise Refused. `scene` is the one that the person sees."""

    def __init__(self, client: Client, scene: Scene, offers: list[Offer]) -> None:
        assert scene["seat"] is not None
        self.client, self.seat = client, scene["seat"]
        self.describer, self.word = client.describer, client.describer.word
        self.cursor = 0
        self._trail: list[tuple[Way | Step, int]] = []  # where each step led, and the cursor before it
        self._hinted: Way | None = None
        self._liked: list[int] = []  # of equal cards, those that were pointed at
        self.follow(scene, offers)

    def follow(self, scene: Scene, offers: list[Offer]) -> None:
        """Someone else has moved meanwhile. What was chosen stands, as far as it still can."""
        self.scene, self.offers = scene, {offer["rule"]: offer for offer in offers}
        self._known: dict[Way, Offer | None] = {Way(rule): offer for rule, offer in self.offers.items()}
        held = [(hand, at) for hand in hands(scene) for group in self.describer.grouped(hand) for at in group]
        self._order = {hand["cards"][at]["id"] or (hand["key"], at): n for n, (hand, at) in enumerate(held)}
        while self._trail and not self._stands(self._trail[-1][0]):
            self._trail.pop()
        self._rebuild()
        self.cursor = min(self.cursor, len(self.steps) - 1)

    @property
    def steps(self) -> list[Step]:
        return self.menu.steps

    @property
    def has_begun(self) -> bool:
        return bool(self._trail)

    def is_held(self, step: Step) -> bool:
        return any(step.zone == hand["key"] for hand in hands(self.scene)) if step.zone else step.card in self._order

    def details(self, step: Step) -> list[str]:
        """Of its card as it lies, whose numbers may have changed."""
        if not (step.option and step.card):
            return []
        lying = (card for zone in self.scene["zones"] if zone["key"] == step.zone for card in zone["cards"])
        there = [card for at, card in enumerate(lying) if at == step.option.get("position") and card["id"]]
        return self.describer.details([*there, step.option["card"]][0])

    def move_with(self, step: Step) -> str:
        """The move as far as this step would take it: "play wild, red"."""
        if step.ways[1:]:
            verbs = self.describer.theme.language.listed((self.offers[way.rule]["label"] for way in step.ways), "or")
            return f"{step.label}: {verbs}"
        is_further = self.menu.so_far not in ("", *(offer["label"] for offer in self.offers.values()))
        return f"{self.menu.so_far}{self.describer.theme.word('comma') * is_further} {step.label}".strip()

    def take(self, at: int) -> bool:
        self.cursor, menu, step = at, self.menu, self.steps[at]
        if at in menu.barred:
            raise Refused(self.word("cannot-pick" if step.option else "pick-more"))
        if step.ways[1:] or (not (self._trail or step.option) and "warning" in self.offers[step.ways[0].rule]):
            return self._arrive(step)
        self._liked = [*menu.picked, at]
        if at in menu.picked:
            self._liked = [each for each in menu.picked if each != at]
            return self._arrive(self._set_of([self.steps[each] for each in self._liked]))
        return self._go(step.ways[0])

    def read(self, text: str) -> bool:
        """Numbers of steps, or words. Several numbers on one line are the whole of a set of cards."""
        words = loose(text)
        if not (words and all(word.removeprefix("-").isdecimal() for word in words)):
            done = [at for at, step in enumerate(self.steps) if not step.option and loose(step.label) == words]
            return self.take(done[0]) if done and self._trail else self._go(self._way, text)
        places = [at for at in map(self.numbered, words) if at is not None]
        if len(places) < len(words) and (self.menu.is_amount or self.menu.own_numbers):
            raise Refused(self.word("bad-amount", numbers=self.amounts))
        if len(words) == len(places) == 1:
            return self.take(places[0])
        self._liked = [*dict.fromkeys(self.menu.picked + places)]
        steps = [self.steps[at] for at in self._liked]
        if len(places) < len(words) or not all(self._set_rules(step) for step in steps):
            raise Refused(self.word("bad-number", count=len(self.steps)))
        rule, picks = self._set_of(steps)
        return self._go(Way(rule, (*picks, None)))

    def back(self) -> bool:
        if not self._trail:
            return False
        self.cursor = self._trail.pop()[1]
        self._rebuild()
        return True

    def hint(self, hint: HintFrame) -> None:
        """From now on the cursor leads to this move."""
        self._trail, self._hinted, self.cursor = [], Way(hint["rule"] or "", tuple(hint["picks"])), 0
        self._rebuild()
        self._point_at_hint()

    def numbered(self, text: str) -> int | None:
        """The step that a number stands for. Where an amount is asked, that is the amount itself."""
        number = whole_number(text) if text.removeprefix("-").isdecimal() else None
        return next((at for at in range(len(self.steps)) if self.menu.number(at) == number), None)

    @property
    def amounts(self) -> str:
        """In ranges: "2 to 40, 55"."""
        found, number = runs(self.menu.own_numbers), self.describer.number
        said = [self.word("range", least=first, most=last) if first < last else number(first) for first, last in found]
        return self.describer.joined(said if len(said) <= _MOST_RANGES else [*said[: _MOST_RANGES - 1], "…", said[-1]])

    def _send(self, way: Way, **more: object) -> OfferFrame:
        press = {"id": 0, "opening": self.scene["opening"], "rule": way.rule, "picks": [*way.picks]}
        answer: OfferFrame = self.client.send(self.seat, "choose", **press, **more)
        return answer

    def _offer(self, way: Way) -> Offer | None:
        if way not in self._known:
            answer = self._send(way, peek=True)
            self._known[way] = answer["offer"] if len(answer["picks"]) == len(way.picks) else None
        return self._known[way]

    def _stands(self, place: Way | Step) -> bool:
        ways = place.ways if isinstance(place, Step) else [place]
        return all(way.rule in self.offers and self._offer(way) for way in ways)

    @property
    def _way(self) -> Way:
        """With no rule while the move has yet to be chosen. A single move begins with its own menu."""
        if self._trail:
            return place if isinstance(place := self._trail[-1][0], Way) else Way("")
        only, *others = self.offers.values()
        is_open = only.get("several") or only["kind"] == "number" or only["so_far"] != only["label"]
        return Way(only["rule"] if is_open and not others else "")

    def _go(self, way: Way, typed: str = "") -> bool:
        answer = self._send(way, typed=typed)
        if answer["offer"] and answer["rule"] in self.offers:
            return self._arrive(Way(answer["rule"], tuple(answer["picks"])))
        return not answer["offer"]

    def _arrive(self, place: Way | Step) -> bool:
        before = self.menu
        self._trail.append((place, self.cursor))
        self._rebuild()
        menu, cards = self.menu, range(len(self.steps) - 1)
        if menu.several and all(at in menu.picked + menu.barred for at in cards):
            self.cursor = len(cards)
        elif not (menu.several and before.several and menu.chosen == before.chosen):
            self.cursor = menu.picked[-1] if menu.picked else 0
        self._point_at_hint()
        return False

    def _point_at_hint(self) -> None:
        if not self._hinted:
            return
        (rule, wanted), menu = self._hinted, self.menu
        due = [*wanted]
        for pick in (pick for pick in self._way.picks if pick is not None):
            if pick not in due:
                return
            due.remove(pick)
        free = (at for at in range(len(self.steps)) if at not in menu.picked + menu.barred)
        ways = [(at, way) for at in free for way in self.steps[at].ways if way.rule == rule]
        picking = (at for pick in due for at, way in ways if way.picks[-1:] == (pick,))
        self.cursor = next(picking, next((at for at, _ in ways if not self.steps[at].option), self.cursor))

    def _rebuild(self) -> None:
        place = self._trail[-1][0] if self._trail else None
        if isinstance(place, Step):
            offers = [self.offers[way.rule] for way in place.ways]
            asked = offers[0].get("warning") or self.word("what-with", card=place.label[:1].upper() + place.label[1:])
            verbs = [Step(offer["label"], (way,)) for offer, way in zip(offers, place.ways, strict=True)]
            self.menu = Menu(asked, verbs, chosen=[place])
        else:
            self.menu = self._menu(self._way) if self._way.rule else self._first_menu()
        if not self._trail and (self.menu.several or not self._way.rule):
            self.menu.prompt = self.scene["prompt"]

    def _first_menu(self) -> Menu:
        """Each card once, whatever its uses, and the other ways to begin a move."""
        cards: list[Step] = []
        others: list[Step] = []
        for rule, offer in self.offers.items():
            verb, steps = offer["label"], self._steps(Way(rule))
            if offer["kind"] == "card":
                cards += steps
                others += [Step(verb, (Way(rule, (None,)),))] * offer.get("can_finish", False)
            elif offer["kind"] in ("none", "number") or (len(steps) > _FEW and len(self.offers) > 1):
                others.append(Step(verb, (Way(rule),)))
            else:
                lead = offer["so_far"] + ":" * (" " in offer["so_far"])  # "ask Ben", but "tell a colour: Ben"
                others += [step._replace(label=f"{lead} {step.label}".strip()) for step in steps]
        placed = {step.card: step.identity for step in cards if step.card and step.zone}
        uses: dict[object, list[Step]] = {}
        for step in sorted(cards, key=lambda step: not step.zone):  # a move may only name a card that another takes
            uses.setdefault(step.identity if step.zone else placed.get(step.card, step.identity), []).append(step)
        return self._numbered(Menu("", [*self._in_order(map(self._card_step, uses.values())), *others]))

    def _card_step(self, uses: list[Step]) -> Step:
        step, offer = uses[0], self.offers[uses[0].ways[0].rule]
        if uses[1:]:
            return step._replace(ways=tuple(use.ways[0] for use in uses))
        is_set = offer.get("several")
        return step._replace(label=self.word("pick", card=step.label) if is_set else f"{offer['so_far']} {step.label}")

    def _steps(self, way: Way) -> list[Step]:
        if not (offer := self._offer(way)):
            return []
        amounts = (n for first, last in offer.get("numbers", ()) for n in range(first, last + 1))
        options = offer["options"] or [{"arg": n, "label": self.describer.number(n)} for n in amounts]
        among = offer.get("among", "")
        return [Step(each["label"], (Way(way.rule, (*way.picks, each["arg"])),), each, among) for each in options]

    def _in_order(self, steps: Iterable[Step]) -> list[Step]:
        """The seat's own cards come first, in the order shown."""

        def place(step: Step) -> int:
            key = step.card or (step.zone, step.option.get("position", 0) if step.option else 0)
            return self._order.get(key, len(self._order)) if self.is_held(step) else len(self._order)

        return sorted(steps, key=place)

    def _path(self, way: Way) -> tuple[list[Step], Way]:
        """The steps that the picks stand for, and the way to where the set that is being picked began."""
        taken, start = [], way
        for at, pick in enumerate(way.picks):
            before = Way(way.rule, way.picks[:at])
            taken += [step for step in self._steps(before) if step.ways[0].picks[-1] == pick]
            is_in_set = pick is not None and "several" in (self._offer(before) or ())
            start = way if not is_in_set else before if start == way else start
        return taken, start

    def _menu(self, way: Way) -> Menu:
        offer, steps, (taken, start) = self._offer(way), self._in_order(self._steps(way)), self._path(way)
        assert offer
        menu = Menu(offer["prompt"], steps, offer["so_far"], taken, offer["kind"] == "number", "several" in offer)
        if not menu.several:
            return self._numbered(menu)
        # Every card keeps its number while others are picked and put back.
        first = self._in_order(self._steps(start))
        cards = [step for step in first for _ in range(self._copies(step, first))]
        settled = len(taken) - len(way.picks) + len(start.picks)
        menu.chosen, places = taken[:settled], [*self._liked, *range(len(cards))]
        for step in taken[settled:]:
            free = [at for at in places if at < len(cards) and at not in menu.picked]
            same = [at for at in free if _alike([cards[at]], step)] or [a for a in free if cards[a].card == step.card]
            menu.picked += same[:1]
        onward = [_alike(steps, step) for step in cards]
        menu.barred = [at for at, step in enumerate(onward) if not step and at not in menu.picked]
        menu.barred += [len(cards)] * (not offer["can_finish"])
        menu.steps = [step._replace(ways=(new or step).ways) for step, new in zip(cards, onward, strict=True)]
        menu.steps.append(Step(self.word("done"), (Way(way.rule, (*way.picks, None)),)))
        return menu

    def _copies(self, step: Step, steps: list[Step]) -> int:
        """How many equal cards the step stands for. Those that marks tell apart have steps of their own."""
        zones = [zone for zone in self.scene["zones"] if zone["key"] == step.zone] or hands(self.scene)
        seen = sum(card["id"] == step.card for zone in zones for card in zone["cards"])
        return max(1, seen + 1 - sum((other.card, other.zone) == (step.card, step.zone) for other in steps))

    def _set_rules(self, step: Step) -> list[str]:
        rules = (way.rule for way in step.ways if step.option)
        return [rule for rule in rules if self.menu.several or self.offers[rule].get("several")]

    def _set_of(self, steps: list[Step]) -> Way:
        """With these cards picked. A card may have several uses, and the one that takes further cards is meant."""
        way = self._path(self._way)[1] if self.menu.several else Way(self._set_rules(steps[0])[0])
        for step in steps:
            if not (onward := _alike(self._steps(way), step)):
                raise Refused(self.word("cannot-pick"))
            way = onward.ways[0]
        return way

    def _numbered(self, menu: Menu) -> Menu:
        """A place keeps its own number while others come and go, and so does a rank such as 8. The rest follow."""
        own = [self._own_number(step) for step in menu.steps]
        given = [number for number in own if number > 0]
        if menu.is_amount:
            menu.own_numbers = [int(step.ways[0].picks[-1] or 0) for step in menu.steps]
        elif given and len(set(given)) == len(given) and not any(map(self.is_held, menu.steps)):
            values = (value for step in menu.steps for value in self.describer.theme.model.values.get(step.among, ()))
            spare = count(max(*given, *map(self._value_number, values), 0) + 1)
            menu.own_numbers = [number if number > 0 else next(spare) for number in own]
        return menu

    def _value_number(self, value: str) -> int:
        name = self.describer.theme.name("values", value)
        return int(name) if name.isdecimal() and len(name) <= _MOST_DIGITS else 0

    def _own_number(self, step: Step) -> int:
        zone = next((zone for zone in self.scene["zones"] if zone["key"] == step.zone), None)
        if not (zone and step.option):
            return self._value_number(step.value) if step.value else 0
        position, index, is_grid = step.option.get("position"), zone["index"], zone["layout"] == "grid"
        if isinstance(index, int):
            return index if is_grid or (position is None and not step.card) else 0
        return position + 1 if is_grid and index is None and position is not None else 0


def _alike(steps: Sequence[Step], step: Step) -> Step | None:
    """Once a card is picked its twin stands for it, and one that lay elsewhere needs no place in its `arg`."""
    same = (each for each in steps if each.option and step.option and each.option["arg"] == step.option["arg"])
    return next(same, None) or next((each for each in steps if each.identity == step.identity), None)
