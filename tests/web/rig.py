"""A real server on loopback, and people who talk to it without a browser."""

import json
import threading
import time
from base64 import b64encode
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

import cardrules
from cardrules.engine.rules import RULESETS
from cardrules.table.table import Pace
from cardrules.web import server
from cardrules.web.settings import Settings

PATIENCE = 90
QUICK = Pace(think=0.0, slowness=0.02, allowance=0.0)
UNHURRIED = Pace(think=0.0, slowness=100.0, allowance=60.0)  # no race runs out, however busy the machine
# Again and again, this makes moves. A card that has been taken up is played by its button in the tray.
TAP_SOMETHING = "(document.querySelector('.tray [data-tap]') ?? document.querySelector('.held.legal'))?.click()"
GAMES = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)


def encoded(text, encoding="utf-8"):
    return b64encode(text.encode(encoding)).decode()


def one_deal(game):
    return {"target": 0} if "target" in cardrules.load(game).options else {}


class Client:
    def __init__(self, url):
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False)
        self.sockets = ExitStack()

    def open(self, game, name="Host", **more):
        answer = self.http.post("/api/tables", json={"game": game, "name": name, **more})
        assert answer.status_code == 201, answer.text
        return answer.json()["table"], answer.json()["token"]

    def post_anything(self, path, data):
        return self.http.post(path, content=json.dumps(data))

    def socket(self, table, **how):
        address = f"{self.url.replace('http', 'ws')}/api/tables/{table}/socket"
        return self.sockets.enter_context(connect(address, proxy=None, max_queue=None, close_timeout=0.1, **how))

    def visit(self, table, token=None):
        return Person(self.socket(table), token)

    def seated(self, game, people, **more):
        """A started table and its people, the host first."""
        table, token = self.open(game, **more)
        everyone = [self.visit(table, token)]
        for number in range(1, people):
            everyone.append(self.visit(table))
            everyone[-1].send("sit", name=f"Guest {number}")
            everyone[-1].until("token")
        everyone[0].send("start")
        for person in everyone:
            person.sees()
        return table, everyone


class Server(Client):
    def __init__(self, folder, pace=QUICK, pause_scale=0.0, seed=1, port=0, **settings):
        self.settings = Settings(folder=folder, pace=pace, pause_scale=pause_scale, seed=seed, **settings)
        listener = server.listen("127.0.0.1", port)
        self.uvicorn = server.web_server(self.settings)
        self.tables = self.uvicorn.config.app.state.tables
        self.thread = threading.Thread(target=self.uvicorn.run, args=[[listener]], daemon=True)
        super().__init__(f"http://127.0.0.1:{listener.getsockname()[1]}")
        self.thread.start()

    def room(self, table):
        return self.tables.runners[table].room

    def game(self, table):
        return self.room(table).referee.game

    def wait_for(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up
            time.sleep(0.002)

    def stop(self):
        self.sockets.close()
        self.http.close()
        self.uvicorn.should_exit = True
        self.thread.join(PATIENCE)


class Person:
    """`scene` and `table` are the latest of each."""

    def __init__(self, socket, token):
        self.socket, self.token = socket, token
        self.frames = []
        self.scene = self.table = None
        self.send("hello", token=token)

    def send(self, kind, **message):
        self.socket.send(json.dumps({"type": kind, **message}))

    def move(self, text, **how):
        self.send("move", **{"move": text, "opening": self.scene["opening"], **how})

    def until(self, kind, test=lambda frame: True):
        while True:
            frame = json.loads(self.socket.recv(PATIENCE))
            self.frames.append(frame)
            self.scene = frame.get("scene", self.scene)
            self.table = frame if frame["type"] == "table" else self.table
            self.token = frame.get("token", self.token)
            if frame["type"] == kind and test(frame):
                return frame

    def sees(self, test=lambda scene: True):
        return self.until("scene", lambda frame: test(frame["scene"]))["scene"]

    def hears(self):
        """The next events."""
        return self.until("scene", lambda frame: frame["events"])["events"]

    def catch_up(self):
        """The frames that the table had for this person, up to the refusal of a message that means nothing."""
        read = len(self.frames)
        self.send("nonsense")
        self.until("refused", lambda frame: "understand" in frame["text"])
        return self.frames[read:-1]
