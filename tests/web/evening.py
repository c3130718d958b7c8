"""A room whose clock the test moves."""

import json

import cardrules
from cardrules.table.host import House
from cardrules.table.room import Room
from cardrules.table.seating import Seating, person_of
from cardrules.table.visitor import Visitor
from web.rig import QUICK


class Evening:
    """A dealt table. `pages` are those of the host and of the guests, by seat."""

    def __init__(self, guests=1, game="hearts", deal=True, seats=4):
        self.now, self.tokens = 0.0, {}
        seating = Seating.empty(person_of("host"), seats, ["hinted"])
        seating.sit(seating.host, "Host")
        self.room = Room(cardrules.load(game).new_game(seats), seating, House(seed=1, pace=QUICK, pause_scale=0))
        self.pages = [self.come("host")]
        for number in range(1, guests + 1):
            self.pages.append(self.come())
            self.say(self.pages[-1], "sit", name=f"Guest {number}")
        if deal:
            self.say(self.pages[0], "start")

    @property
    def game(self):
        return self.room.referee.game

    def come(self, token=None):
        page = Visitor(token)
        self.room.arrive(page, self.now)
        return page

    def leave(self, page):
        self.room.leave(page, self.now)

    def say(self, page, kind, **message):
        """Gives the refusal, if there is one."""
        page.take()
        self.room.hear(page, {"type": kind, **message}, self.now)
        told = frames(page)
        self.tokens.update((page, frame["token"]) for frame in told if frame["type"] == "token")
        return next((frame["text"] for frame in told if frame["type"] == "refused"), None)

    def move(self, page):
        assert not self.say(page, "move", move=str(self.game.moves(page.seat)[0]), opening=self.game.opening)

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.room.due()) is not None and due <= end:
            self.now = max(self.now, due)
            self.room.tick(self.now)
        self.now = end


def frames(page):
    return [json.loads(text) for text in page.take()]


def bots(page):
    return [seat for seat, each in enumerate(page.roster["seats"]) if each["bot"]]
