"""A live table with no terminal, and a player who checks each screen. benchmarks/terminal_fit.py uses them too."""

from random import Random

from rich.cells import cell_len

from cardrules.table.learner import picks_of
from cardrules.table.offers import Offering
from cardrules.table.storage import fresh_path, start_keeping
from cardrules.terminal.chooser import Chooser
from cardrules.terminal.client import Client
from cardrules.terminal.live.controls import Controls
from cardrules.terminal.live.display import steps_in
from cardrules.terminal.live.screen import Screen


class Desk:
    """A live game with a made-up clock and no terminal."""

    def __init__(self, game, humans, bots, size, language=None, slowness=1.0, traced=False):
        seats = [None] * humans + [bots[min(at, len(bots) - 1)] for at in range(game.players - humans)]
        self.client = Client(game, seats, language, slowness, True, traced)
        self.client.sit_down(start_keeping(fresh_path(game), game, {"seats": seats}, sync=False))
        self.controls = Controls(self.client)
        self.controls.size = size
        self.screen = Screen(self.client.describer)
        self.time = 0.0
        self._drawn = None, []

    @property
    def game(self):
        return self.client.game

    @property
    def moves(self):
        return [(seat, str(move)) for seat, move in self.game.history]

    @property
    def display(self):
        return self.controls.display(self.time)

    @property
    def scene(self):
        return self.display.scene

    @property
    def steps(self):
        return menu.steps if (menu := self.display.menu) else []

    @property
    def is_paused(self):
        return self.scene["mood"] in ("pause", "over")

    @property
    def is_covered(self):
        return self.display.advice.endswith(("'s cards", "hide my cards and go on"))

    def cards(self, name):
        return [[card["id"] for card in zone["cards"]] for zone in self.scene["zones"] if zone["name"] == name]

    @property
    def lines(self):
        if self._drawn[0] != (frame := (self.display, *self.controls.size)):
            self._drawn = frame, self.screen.lines(*frame)
        return self._drawn[1]

    @property
    def text(self):
        return "\n".join(line.plain for line in self.lines)

    @property
    def hand(self):
        """Where on the screen each of the viewer's cards begins."""
        rows = [line.plain for line in self.lines]
        top = next((at for at, row in enumerate(rows) if row.lstrip().startswith("── ")), len(rows))
        return top, sorted(
            cell_len(row[:at]) for row in rows[top + 1 : -2] for at, sign in enumerate(row) if sign in "╭╔]"
        )

    def wait(self, seconds):
        while self.display and not self.controls.finished:
            step = min(seconds, self.controls.time_to_wait())
            self.time, seconds = self.time + step, seconds - step
            self.controls.pass_time(step)
            if self.controls.time_to_wait() > 1e-9:
                return
            self.client.tick()

    def wait_until(self, condition):
        for _ in range(5_000):
            if condition():
                return
            self.wait(0.1)
        raise AssertionError(self.text)

    def press(self, *keys, after=1.0):
        """`after` is the time since the last key on the keyboard's clock; the game's clock stands still."""
        for key in keys:
            self.time += after
            self.controls.press(key, self.time)
            self.wait(0)

    def type(self, text):
        self.press(*("space" if key == " " else key for key in text), "enter")


def check_screen(desk):
    """It fits, it leaves nothing out, and every step of the menu can be seen or is a cursor key away."""
    (width, height), lines, display = desk.controls.size, desk.lines, desk.display
    text = "\n".join(line.plain for line in lines)
    assert len(lines) == height
    assert max(line.cell_len for line in lines) <= width
    assert desk.screen.is_whole, text
    assert desk.scene["sheet"] or desk.game.players == 1 or all(name in text for name in desk.game.names), text
    if display.menu and not display.menu.is_amount:
        drawn = steps_in(lines)
        assert display.cursor in drawn, text
        assert "…" in text or drawn >= set(range(len(display.menu.steps))) - set(display.menu.barred), text
    return text


class Rehearsal(Chooser):
    """Makes no move, and notes the picks that would have made one."""

    def _send(self, way, **more):
        answer = super()._send(way, **more | {"peek": True})
        if "peek" not in more and answer["offer"].get("sure"):
            self.made, answer["offer"] = way, None
        return answer


def check_reach(desk, most):
    """The menus lead to each legal move, or to `most` of them spread evenly. Any other rule has a key or a twin."""
    game, theme, chooser = desk.game, desk.client.describer.theme, desk.controls.chooser
    names = {theme.move_name(rule) for rule in [*chooser.offers, *(move["rule"] for move in desk.scene["quick"])]}
    legal = game.moves(chooser.seat)
    assert {theme.move_name(move.rule) for move in legal} <= names, desk.text
    legal = [move for move in legal if move.rule in chooser.offers and not theme.look("moves", move.rule).pick]
    for move in legal[:: len(legal) // most + 1]:
        way = Rehearsal(desk.client, chooser.scene, [*chooser.offers.values()])
        way.hint({"rule": move.rule, "picks": picks_of(game, chooser.seat, move)})
        assert any(way.take(way.cursor) for _ in range(len(move.args) + 6)), f"{move} is not made\n{desk.text}"
        made = Offering(game, chooser.seat, "").answer(*way.made)[1]
        assert [game.action(chooser.seat, each)[2:] for each in made] == [game.action(chooser.seat, move)[2:]], (
            f"{move} cannot be reached, only {made}\n{desk.text}"
        )


def choose(desk, random, watches):
    """One step by the arrows and Enter. Meanwhile the hand stays where it is."""
    chooser, hand = desk.controls.chooser, watches and desk.hand
    menu = chooser.menu
    wanted = random.choice([at for at in range(len(menu.steps)) if at not in menu.barred + menu.picked])
    while chooser.cursor != wanted:
        desk.press("right" if wanted > chooser.cursor else "left")
    made = len(desk.moves)
    desk.press("enter")
    assert not watches or len(desk.moves) > made or not desk.steps or desk.hand == hand, desk.text


def play_on(desk, moves, every=1, reached=2):
    random, looked_at = Random(1), -1
    while not desk.controls.finished and len(desk.moves) < moves:
        if watches := (len(desk.moves) // every > looked_at and desk.steps) or desk.scene["sheet"]:
            check_screen(desk)
            if desk.steps and desk.controls.chooser:
                check_reach(desk, reached)
            looked_at = len(desk.moves) // every
        if desk.is_covered or desk.is_paused:
            desk.press("enter")
        elif desk.steps:
            choose(desk, random, watches)
        else:
            desk.wait(1)
