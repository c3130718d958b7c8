"""Plays many four-seat tables at once against a server on loopback, and prints how quickly moves are answered.

    python benchmarks/tables.py [--tables 100] [--seconds 30] [--think 1.0]

Every seat is a WebSocket of its own. A move's time runs from sending its first choice to the arrival of the frame
that reports it. The clients share one process, so their own delays count too.
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from random import Random

import httpx
from websockets.asyncio.client import connect

SEATS = 4


class Seat:
    def __init__(self, socket):
        self.socket = socket
        self.scene = None
        self.changed = asyncio.Event()
        self.sent_at = None
        self.picks = []

    async def send(self, kind, **message):
        await self.socket.send(json.dumps({"type": kind, **message}))

    async def until(self, kind):
        while (frame := json.loads(await self.socket.recv()))["type"] != kind:
            pass
        return frame

    async def choose(self, offer, random):
        """As a page does it: one choice at a time."""
        if offer["options"]:
            self.picks.append(random.choice(offer["options"])["arg"])
        await self.send("choose", rule=offer["rule"], picks=self.picks, opening=self.scene["opening"], id=0)

    async def listen(self, times, random):
        async for text in self.socket:
            arrived, frame = time.perf_counter(), json.loads(text)
            if frame["type"] in ("refused", "late", "closed"):
                raise RuntimeError(f"The server did not take a move: {frame}")
            if frame["type"] == "offer" and frame["offer"]:
                await self.choose(frame["offer"], random)
            if frame["type"] == "scene":
                self.scene, seat = frame["scene"], frame["scene"]["seat"]
                if self.sent_at and any(event["type"] == "move" and event["seat"] == seat for event in frame["events"]):
                    times.append(arrived - self.sent_at)
                    self.sent_at = None
                self.changed.set()

    async def play(self, random, think):
        while True:
            if self.scene["mood"] == "turn" and self.sent_at is None:
                await asyncio.sleep(random.uniform(0.5, 1.5) * think)
                # The call is made first: while one is owed, the rules hold the next move on purpose.
                calls = [offer for offer in self.scene["offers"] if offer["rule"] == "uno"]
                self.sent_at, self.picks = time.perf_counter(), []
                await self.choose(random.choice(calls or self.scene["offers"]), random)
            self.changed.clear()
            await self.changed.wait()


async def seat_table(http, url):
    opened = (await http.post(f"{url}/api/tables", json={"game": "uno", "players": SEATS})).raise_for_status().json()
    seats = []
    for number in range(SEATS):
        seat = Seat(await connect(f"{url.replace('http', 'ws')}/api/tables/{opened['table']}/socket", proxy=None))
        await seat.send("hello", token=None if number else opened["token"])
        await seat.send("sit", name=f"Player {number}")
        await seat.until("token" if number else "table")
        seats.append(seat)
    await seats[0].send("start")
    for seat in seats:
        seat.scene = (await seat.until("scene"))["scene"]
    return seats


async def measure(url, asked):
    async with httpx.AsyncClient(trust_env=False, timeout=30) as http:
        (await http.post(f"{url}/api/games", json={})).raise_for_status()  # as a host's front page does
        seats = [seat for _ in range(asked.tables) for seat in await seat_table(http, url)]
    times, random = [], Random(1)
    tasks = [
        asyncio.create_task(work)
        for seat in seats
        for work in (seat.listen(times, random), seat.play(random, asked.think))
    ]
    ended, _ = await asyncio.wait(tasks, timeout=asked.seconds, return_when=asyncio.FIRST_COMPLETED)
    if ended:
        raise ended.pop().exception() or RuntimeError("The server closed a connection.")
    # A move that is still unanswered counts with the time that it has waited.
    times += [time.perf_counter() - seat.sent_at for seat in seats if seat.sent_at]
    for task in tasks:
        task.cancel()
    await asyncio.gather(*(seat.socket.close() for seat in seats))
    return sorted(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100, choices=range(1, 201), metavar="1..200")
    parser.add_argument("--seconds", type=int, default=30, choices=range(3, 46), metavar="3..45")
    parser.add_argument("--think", type=float, default=1.0, help="the seconds that a player takes over a move")
    asked = parser.parse_args()
    command = [sys.executable, "-m", "cardrules", "serve", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            command, env={**os.environ, "CARDRULES_HOME": home}, stdout=subprocess.PIPE, text=True
        ) as server,
    ):
        try:
            times = asyncio.run(measure(re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0], asked))
        finally:
            server.terminate()
    median, slow = (1000 * times[int(len(times) * share)] for share in (0.5, 0.99))
    print(
        f"{asked.tables} tables of Uno, {asked.tables * SEATS} connections, {len(times):,} moves in {asked.seconds} s"
    )
    print(f"median {median:.1f} ms, 99th percentile {slow:.1f} ms, slowest {1000 * times[-1]:.1f} ms")


if __name__ == "__main__":
    main()
