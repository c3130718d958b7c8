"""Drives a studio as its page does, and runs `cardrules studio` for the tests that need a server."""

import json
import subprocess
import sys
from contextlib import contextmanager

from cardrules.studio.folder import Folder
from cardrules.studio.opening import open_studio
from cardrules.studio.session import Session

FIVES = """\
format: 1
extends: uno
title: Fives
triggers:
  high-five:
    says: After a 5 you play again.
    when: after play
    if: card is 5
    do: give turn to player
"""

DESIGNED = """\
format: 1
title: Designed
players: 2
cards:
  imp:
    has: {attack: 1}
    triggers:
      cheer: {when: a card enters field, if: card is not this, do: add 1 to your score for "cheering"}
  ogre:
    has: {attack: 3}
    gives: {attack: 1, to: your field without this}
decks: {sly: {imp: 5, ogre: 1}, big: {imp: 1, ogre: 5}}
zones:
  stock: {each: player, visible: nobody, starts-with: player's deck}
  hand: {each: player, visible: owner}
  field: {each: player, visible: everyone, in-play: true}
variables:
  die: {roll: 1..6}
setup:
  deal: |
    for each p in players:
      shuffle p's stock
      move 4 from p's stock to p's hand
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to player's field
      roll die
      either "Strike":
        add die to card's attack until turn ends
        add card's attack to player's score
      or "Rest":
        next(player) chooses gift from next(player)'s hand
        move gift to player's field if player's deck is sly
      end turn
endings:
  spent: {when: turn starts, if: player's hand is empty, winners: players with highest score}
"""


class Refused(Exception):
    pass


class Page:
    """`pushed` holds the latest push of each kind."""

    def __init__(self, root):
        self.root, self.pushed, self._texts = root, {}, []
        self.session = Session(self._texts.append)
        open_studio(self.session, Folder(root))
        (self.preview,) = self.session.timed

    def __call__(self, call, **args):
        self.session.hear(json.dumps({"id": 1, "call": call, "args": args}))
        *pushes, answer = map(json.loads, self._texts)
        self._texts.clear()
        self.pushed |= {each["push"]: each for each in pushes}
        if "error" in answer:
            raise Refused(answer["error"])
        return answer["result"]

    def write(self, name, text):
        assert "version" in self(
            "folder.write", name=name, text=text, version=self("folder.read", name=name)["version"]
        )

    def check(self, name, text=None):
        if text is not None:
            self.write(name, text)
        return self("editor.check", main=name, shown=name)

    def watch(self, name, text=None, seed=1, moves=0):
        """Bots play so many moves, and the game stands still."""
        assert self.check(name, text)["sound"]
        self("preview.deal", seed=seed)
        self("preview.sit", seats=[])
        self("preview.join", number=1, code="")
        self.step(moves)

    def step(self, moves):
        for _ in range(moves):
            self("preview.step")

    def show_me(self, rule):
        found = self("preview.show_me", rule=rule)
        while not found["found"] and found["deals"] < found["most"]:
            found = self("preview.show_me", rule=rule, is_new=False)
        return found["found"]

    def keep_scenario(self):
        name = self("scenarios.file")
        kept = self("scenarios.capture", text=self("folder.read", name=name)["text"] or "")
        self.write(name, kept["text"])
        return {"file": name, "line": kept["line"]}

    def line(self, at):
        return self("folder.read", name=at["file"])["text"].split("\n")[at["line"] - 1].strip()


@contextmanager
def studio_command(folder, *arguments):
    """Gives the address that it prints."""
    command = [sys.executable, "-m", "cardrules", "studio", "--port", "0", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()
