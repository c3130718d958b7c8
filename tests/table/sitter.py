"""A room with a made-up clock, and people who only send messages and read frames."""

import json

import cardrules
from cardrules.bots import Seat, make_bot
from cardrules.engine.position import Position
from cardrules.table.host import House
from cardrules.table.room import Room
from cardrules.table.seating import Seating, person_of
from cardrules.table.visitor import Visitor
from cardrules_dsl.read.nodes import Scalar


def start(name, players, given=None, overlays=(), **zones):
    """A zone is named as `pile`, or with its seat as `hand_0`."""
    places = [(*key.partition("_")[::2], tuple(cards.split())) for key, cards in zones.items()]
    cards = tuple((zone, int(seat) if seat else None, ids) for zone, seat, ids in places)
    position = Position(cards, given and Scalar.standalone(given, "test"))
    return cardrules.load(name, overlays=overlays).start(players, seed=1, position=position)


class Party:
    """The first `people` seats are people's, each at a screen of their own. `onlooker` has none."""

    def __init__(self, game, people=1, language="", bots="hinted", **house):
        seating = Seating.empty(person_of("0"), game.players, [bots])
        for seat in range(people):
            seating.sit(person_of(str(seat)), game.names[seat])
        seating.begin()
        self.now = 0.0
        self.room = Room(game, seating, House(**house))
        *self.people, self.onlooker = self.everyone = [Sitter(self, str(at), language) for at in range(people + 1)]

    @property
    def game(self):
        return self.room.referee.game

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.room.due()) is not None and due <= until:
            self.now = due
            self.room.tick(due)
        self.now = until

    def wait_until(self, condition):
        for _ in range(3_000):
            if condition():
                return
            self.wait(0.1)
        raise AssertionError(self.onlooker.scene["prompt"])


class Sitter:
    def __init__(self, party, token, language):
        self.party, self.token, self.language, self._frames = party, token, language, []
        self.arrive()

    def arrive(self):
        self.visitor = Visitor(self.token, code=self.language)
        self.party.room.arrive(self.visitor, self.party.now)

    def leave(self):
        self.party.room.leave(self.visitor, self.party.now)

    @property
    def frames(self):
        self._frames += map(json.loads, self.visitor.take())
        return self._frames

    @property
    def scenes(self):
        return [frame["scene"] for frame in self.frames if frame["type"] == "scene"]

    @property
    def scene(self):
        return next(frame["scene"] for frame in reversed(self.frames) if frame["type"] == "scene")

    @property
    def news(self):
        return [line for news in self.scene["news"] for line in news["lines"]]

    def cards(self, key):
        return next(zone["cards"] for zone in self.scene["zones"] if zone["key"] == key)

    def send(self, kind, **message):
        """Gives the last frame that came of it."""
        self.party.room.hear(self.visitor, {"type": kind, **message}, self.party.now)
        return self.frames[-1]

    def move(self, text):
        return self.send("move", move=text, opening=self.scene["opening"])

    def choose(self, rule, *picks, **more):
        return self.send("choose", rule=rule, picks=[*picks], id=1, opening=self.scene["opening"], **more)

    def play_a_hint(self):
        """One step towards the end of the game."""
        scene, game = self.scene, self.party.game
        if scene["awaited"]:
            self.send("ready")
        elif scene["offers"] and scene["seat"] in game.must_move and scene["mood"] != "calm":
            bot = make_bot("hinted", game.rules)
            self.move(bot.choose(Seat(game, scene["seat"])))
        self.party.wait(0.5)
