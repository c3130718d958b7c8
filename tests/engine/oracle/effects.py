"""Effects. Each action has a method of its name."""

from cardrules_dsl.model import Moment, change_of
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import (
    CARD,
    NOBODY,
    Announce,
    Ask,
    Attribute,
    Block,
    Choose,
    Const,
    Do,
    ForEach,
    If,
    Let,
    Make,
    Name,
    Repeat,
    Say,
    Step,
    While,
    is_call,
    zone_in,
)

from .table import At, Fault
from .values import Values, bounded, distinct

_CHANGES = {
    Action.SET: lambda old, new: new,
    Action.ADD: lambda old, more: old + more,
    Action.SUBTRACT: lambda old, less: old - less,
    Action.REMOVE: lambda old, test: tuple(item for item in old if not test(item)),
}


class RoundOver(Exception):
    pass


class GameOver(Exception):
    pass


def seated(players):
    return tuple(seat for seat in distinct(players) if seat != NOBODY)


class Effects(Values):
    def run(self, node, names):
        """`let` adds to `names`."""
        match node:
            case Block():
                for effect in node.effects:
                    self.run(effect, names)
            case If():
                self.run(node.then if self.value(node.test, names) else node.otherwise, names)
            case While():
                while self.value(node.test, names):
                    self.run(node.body, names)
            case Repeat():
                for _ in range(self.value(node.times, names)):
                    self.run(node.body, names)
            case ForEach():
                for item in self.value(node.items, names):
                    names[node.local] = item
                    self.run(node.body, names)
            case Let():
                names[node.local] = bounded(self.value(node.value, names))
            case Say():
                self.tell("say", node.text, self.values(node.text.gaps, names), to=self.value(node.audience, names))
            case Step():
                step = self.model.steps[node.name]
                self.run(step.body, dict(zip(step.params, self.values(node.args, names), strict=True)))
            case Announce():
                params = [param.name for param in self.model.events[node.name].params]
                self.happen(Moment("event", node.name), dict(zip(params, self.values(node.args, names), strict=True)))
            case Ask():
                asked, *given = self.values(node.args, names)
                (self.wait if node.waits else self.queue.append)(
                    (self.model.questions[node.name], seated(asked), given)
                )
            case Choose():
                self.choose(node, names)
            case Do(action=Action.ROLL, args=[die]):
                at = self.place(die, names)
                self.store(die, names, self.by_lot(self.model.variables[die.name].faces, 0))
                self.tell_watchers_of(at, "roll", die.name)
            case Do(args=[Attribute() as number, amount]) if node.action in _CHANGES:
                self.change_number(node, self.value(number.card, names), *self.values([number, amount], names))
            case Make():
                player, *given = self.values(node.args, names)
                self.compel(self.model.moves[node.name], player, given)
            case Do() if node.action in _CHANGES:
                target, given = node.args
                old = self.value(target, names)
                new = _CHANGES[node.action](old, self.value(given, names))
                if node.reason and target.name != "score" and new != old:
                    self.tell_watchers_of(self.place(target, names), "change", target.name, new - old)
                self.store(target, names, new)
            case Do(action=Action.CUT_HIGH | Action.CUT_LOW, args=[zone, winner, worth, counts]):
                pick = max if node.action is Action.CUT_HIGH else min
                self.store(winner, names, self.cut(*self.values([zone, worth, counts], names), pick))
            case Do(action=Action.MOVE):
                self.move(node, names)
            case Do():
                manner = {key: True for key, holds in node.manner._asdict().items() if holds}
                getattr(self, node.action.name.lower())(*self.values(node.args, names), **manner)
            case _:
                raise NotImplementedError(node)

    def tell_watchers_of(self, at, *news):
        for watcher in (watcher for watcher in self.watchers if self.sees_all(watcher, at)):
            self.news[watcher].append(news)

    def change_number(self, node, card, now, amount):
        name, card, by = node.args[0].name, self.lying(card), _CHANGES[node.action](now, amount) - now
        if card and by:
            self.variables[At(change_of(name, node.for_turn), card)] += by
            for watcher in (each for each in self.watchers if self.sees(each, card, self.zone_of(card))):
                self.news[watcher].append(("change", name, by))

    def travel(self, routes, *manner, **how):
        """Moves the cards. Then those that have left their zone lose its marks, and each has its moments."""
        self.transfer(routes, *manner, **how)
        routes = [(card, source, target) for card, source, target in routes if source.name != target.name]
        for mark in (mark for mark in self.model.marks if mark.lasts == "zone" or mark.changes):
            self.variables |= {At(mark.name, card): self.start_of(mark) for card, _, _ in routes}
        for card, source, target in routes:
            self.happen(Moment("leaves", source.name), {"card": card, "player": source.owner, "zone": source})
            for name in (target.name, f"{target.name} from {source.name}"):
                self.happen(Moment("arrives", name), {"card": card, "player": target.owner, "zone": target})

    def insert(self, cards, target, depth):
        cards = [self.lying(card) for card in distinct(cards if isinstance(cards, tuple) else [cards]) if card]
        others = len([card for card in self.zones[self.real(target)] if card not in cards])
        self.travel([(card, self.zone_of(card), target) for card in cards], depth=max(0, min(depth, others)))
        if cards:
            self.zone_moment("enter", target)

    def flip(self, cards):
        cards = {self.lying(card) for card in cards if card in self.other_face}
        for zone, held in self.zones.items():
            if turned := cards.intersection(held):
                self.zones[zone] = [self.other_face[card] if card in turned else card for card in held]
                self.tell("flip", zone, len(turned))
        for mark in self.model.marks:
            for card in cards:
                one, other = At(mark.name, card), At(mark.name, self.other_face[card])
                self.variables[one], self.variables[other] = self.variables[other], self.variables[one]

    def store(self, target, names, value):
        if isinstance(target, Name):
            names[target.local] = bounded(value)
            return
        at = self.place(target, names)
        if (
            self.model.variables[target.name].owner == "card"
            and not (at := at._replace(owner=self.lying(at.owner))).owner
        ):
            return
        if at not in self.variables:
            raise self.lack(at)
        if target.name == "score" and value != self.variables[at]:
            self.tell("score", at.owner, value)
        self.variables[at] = bounded(value)

    def real(self, zone):
        if zone not in self.zones:
            raise self.lack(zone)
        return zone

    def lack(self, at):
        place = at and (self.model.zones.get(at.name) or self.model.variables[at.name])
        return Fault("nobody" if place and place.each_player and at.owner == NOBODY else "nowhere")

    def zone_moment(self, kind, zone):
        self.happen(Moment(kind, zone.name), {"player": zone.owner, "zone": zone})

    def move(self, node, names):
        what, target, *source = node.args
        target, cards = self.real(self.value(target, names)), self.value(what, names)
        cards = [card for card in distinct([*map(self.lying, [cards] if what.type == CARD else cards)]) if card]
        routes = [(card, self.zone_of(card), target) for card in cards]
        if source and any(zone != self.value(source[0], names) for _, zone, _ in routes):
            raise Fault("card-not-there")
        if not source and _is_whole_zones(what):
            routes = [route for route in routes if route[1] != target]
        self.travel(routes, *node.manner)
        if routes:
            self.zone_moment("enter", target)

    def take(self, count, target, source, **manner):
        """The cards that are there are counted off together, so that they go under a zone in that order."""
        self.real(target), self.real(source)
        taken = 0
        while taken < count:
            if not self.zones[source]:
                self.zone_moment("runs-out", source)
            cards = self.zones[source][::-1][: count - taken]
            self.travel([(card, source, target) for card in cards], **manner)
            taken += len(cards)
            if not cards or source == target:
                break
        if taken:
            self.zone_moment("enter", target)

    def deal(self, source, targets, count, **manner):
        for target in targets:
            self.take(count, target, source, **manner)

    def deal_all(self, source, targets, **manner):
        count = len(self.zones[self.real(source)])
        for at, target in enumerate(targets):
            self.take(len(range(at, count, len(targets))), target, source, **manner)

    def shuffle(self, zone):
        cards = self.zones[zone] = self.shuffled(self.zones[self.real(zone)])
        self.face_up -= set(cards)
        for mark in self.model.marks:
            self.variables |= {at: self.start_of(mark) for at in self.members(mark) if at.owner in cards}
        self.tell("shuffle", zone)

    def exchange(self, pairs, order):
        routes = [(card, one, other) for one, other in pairs if one != other for card in self.zones[self.real(one)]]
        self.travel(routes)
        for zone in order:
            if any(target == zone for _, _, target in routes):
                self.zone_moment("enter", zone)

    def swap(self, one, other):
        self.exchange([(self.real(one), self.real(other)), (other, one)], [one, other])

    def rotate(self, zones):
        targets = [zone._replace(owner=self.after(zone.owner)) for zone in zones]
        self.exchange(zip(zones, targets, strict=True), targets)

    def cut(self, zone, worth, counts, pick):
        if not any(map(counts, self.zones[self.real(zone)])):
            raise Fault("card-not-there")
        rivals, left = self.seats, list(self.zones[zone])
        while len(rivals) > 1:
            worths = {}
            for seat in rivals:
                turned = []
                while not (turned and counts(turned[-1])):
                    if not left:
                        self.shuffle(zone)
                        left = list(self.zones[zone])
                    turned.append(left.pop())
                worths[seat] = worth(turned[-1])
                self.tell("cut", seat, [*map(self.id_of, turned)], cards=turned)
            rivals = [seat for seat in rivals if worths[seat] == pick(worths.values())]
        self.shuffle(zone)
        return rivals[0]

    def turn_up(self, cards):
        for card in (card for card in cards if card and card not in self.face_up):
            self.face_up.add(card)
            self.tell("turn", self.zone_of(card), self.id_of(card), True, cards=[card])

    def turn_down(self, cards):
        for card in (card for card in cards if card in self.face_up):
            self.face_up.remove(card)
            self.tell("turn", self.zone_of(card), self.id_of(card), False, cards=[card])

    def show(self, cards, audience):
        self.tell("show", [self.id_of(card) for card in cards if card], to=audience, cards=cards)

    def give_turn(self, seat):
        if seat == NOBODY:
            raise Fault("nobody")
        self.turn, self.turn_change = seat, "given"

    def end_turn(self):
        self.turn_change = "ended"

    def reverse(self):
        self.clockwise = not self.clockwise
        self.tell("reverse")

    def team_up(self, players):
        """They leave their teams. Cards that lay with a seat which is no longer first go to the seat that is."""
        if not (new := tuple(sorted(seated(players)))):
            return
        rest = (tuple(seat for seat in team if seat not in new) for team in self.teams)
        self.teams = sorted([new, *filter(None, rest)])
        self.tell("teams")
        for zone in (zone for zone in self.zones if self.model.zones[zone.name].owner == "team"):
            if (home := zone._replace(owner=self.team(zone.owner)[0])) != zone:
                self.transfer([(card, zone, home) for card in self.zones[zone]])

    def begin(self, phase):
        self.phase = phase
        self.happen(Moment("phase", self.model.values["phase"][phase - 1]), {})

    def end_round(self, winners):
        self.winners = seated(winners)
        raise RoundOver

    def end_game(self, winners):
        self.winners = tuple(sorted(seated(winners)))
        raise GameOver


def _is_whole_zones(cards):
    """Of `pile`, `players' hand` and a family, the cards that already lie in the target stay where they are."""
    if gathered := is_call(cards, Function.GATHER):
        items, each = gathered.args
        return (isinstance(items, Const) or is_call(items, Function.PLAYERS)) and _is_whole_zones(each.body)
    return zone_in(cards)
