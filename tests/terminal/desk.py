"""A live table with no terminal, and a player who checks each screen. benchmarks/terminal_fit.py uses them too."""

from random import Random

from rich.cells import cell_len

from cardrules.table.storage import fresh_path
from cardrules.terminal.chooser import Chooser
from cardrules.terminal.live.controls import Controls
from cardrules.terminal.live.game import LiveGame
from cardrules.terminal.live.scene import scene_of
from cardrules.terminal.live.screen import Screen
from cardrules.terminal.live.tags import steps_in
from cardrules.terminal.sitting import Sitting, new_seats


class Desk:
    """A live game with a made-up clock and no terminal."""

    def __init__(self, game, humans, bots, size, **how):
        self.sitting = Sitting(game, new_seats(game, range(humans), bots), fresh_path(game), **how)
        self.live = LiveGame(self.sitting)
        self.live.size = size
        self.controls = Controls(self.live)
        self.screen = Screen(self.sitting.reading)
        self.time = 0.0
        self._drawn = None, []
        self.live.mark_shown()

    @property
    def game(self):
        return self.sitting.game

    @property
    def moves(self):
        return [(seat, str(move)) for seat, move in self.game.history]

    @property
    def scene(self):
        return scene_of(self.live, self.controls)

    @property
    def steps(self):
        return self.scene.menu.steps if self.scene.menu else []

    @property
    def lines(self):
        if self._drawn[0] != (frame := (self.scene, *self.live.size)):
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
        while True:
            step = min(seconds, self.live.time_to_wait())
            self.time, seconds = self.time + step, seconds - step
            self.live.pass_time(step)
            self.controls.settle(self.time)
            moved = self.live.advance()
            self.controls.settle(self.time)
            self.live.mark_shown()
            if self.live.finished or (seconds <= 0 and not moved):
                return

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
    width, height = desk.live.size
    lines, scene = desk.lines, desk.scene
    text = "\n".join(line.plain for line in lines)
    assert len(lines) == height
    assert max(line.cell_len for line in lines) <= width
    assert desk.screen.is_whole, text
    assert scene.sheet or desk.game.players == 1 or all(name in text for name in desk.game.names), text
    if scene.menu and not scene.menu.is_amount:
        drawn = steps_in(lines)
        assert scene.cursor in drawn, text
        assert "…" in text or drawn >= set(range(len(scene.menu.steps))) - set(scene.menu.barred), text
    return text


def check_reach(desk, most):
    """The menus lead to each legal move, or to `most` of them spread evenly. Any other rule has a key or a twin."""
    game, reading, chooser = desk.game, desk.sitting.reading, desk.live.chooser
    keyed = [hotkey.rule for hotkey in desk.live.hotkeys if hotkey.seat == chooser.seat]
    names = {reading.theme.move_name(rule) for rule in chooser.rules + keyed}
    legal = game.moves(chooser.seat)
    assert {reading.theme.move_name(move.rule) for move in legal} <= names, desk.text
    legal = [move for move in legal if move.rule in chooser.rules]
    for move in legal[:: len(legal) // most + 1]:
        way = Chooser(reading, game, chooser.seat, chooser.rules)
        way.hint(move)
        made = next(filter(None, (way.take(way.cursor) for _ in range(len(move.args) + 6))), [])
        assert move in made, f"{move} cannot be reached\n{desk.text}"


def choose(desk, random, watches):
    """One step by the arrows and Enter. Meanwhile the hand stays where it is."""
    chooser, hand = desk.live.chooser, watches and desk.hand
    menu = chooser.menu
    wanted = random.choice([at for at in range(len(menu.steps)) if at not in menu.barred + menu.picked])
    while chooser.cursor != wanted:
        desk.press("right" if wanted > chooser.cursor else "left")
    made = len(desk.moves)
    desk.press("enter")
    assert not watches or len(desk.moves) > made or not desk.steps or desk.hand == hand, desk.text


def play_on(desk, moves, every=1, reached=2):
    random, looked_at = Random(1), -1
    while not desk.live.finished and len(desk.moves) < moves:
        if watches := (len(desk.moves) // every > looked_at and desk.steps) or desk.scene.sheet:
            check_screen(desk)
            if desk.steps and desk.live.chooser:
                check_reach(desk, reached)
            looked_at = len(desk.moves) // every
        if desk.live.is_covered or desk.live.pause:
            desk.press("enter")
        elif desk.steps:
            choose(desk, random, watches)
        else:
            desk.wait(1)
