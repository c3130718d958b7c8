"""All that one frame shows, as plain data. Nothing reaches the screen but through a scene."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardrules_dsl.names import printable

from ..chooser import Step, label
from ..news import Item
from ..reading import View
from .controls import Controls
from .game import LiveGame
from .pages import key_name

_NEWS_ITEMS = 60
_BAR_STEPS = 12


class KeyCap(NamedTuple):
    key: str
    move: str
    person: str  # empty when one person has the keyboard
    lit: bool


@dataclass
class Scene:
    view: View
    you: int | None = None
    active: list[int] = field(default_factory=list)
    news: list[Item] = field(default_factory=list)
    wants_news: bool = False
    shown: tuple[str, ...] = ()
    prompt: str = ""
    mood: str = "calm"  # or turn, race, cheer
    time_left: tuple[int, int] | None = None
    options: list[Step] = field(default_factory=list)
    cursor: int = 0
    picked: str = ""  # a card that waits for a further choice
    advice: str = ""
    typed: str = ""
    notice: str = ""
    is_refusal: bool = False
    hotkeys: list[KeyCap] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)
    page: tuple[str, list[str]] | None = None


def scene_of(live: LiveGame, controls: Controls) -> Scene:
    sitting, view = live.sitting, live.view
    scene = Scene(view, you=sitting.alone)
    if live.page:
        width, height = live.size
        lines = live.page.window(width, height - 2)
        more = live.page.top + len(lines) < len(live.page.lines(width))
        scene.page = live.page.title, lines
        scene.commands = [("↓", "more")] * more + [("↑", "up")] * bool(live.page.top) + [("Esc", "back to the game")]
        scene.commands += [("Tab", "rules")] * (live.page.title != "Rules")
        return scene
    turn = [] if view["turn"] is None else [view["turn"]]
    scene.active = view["winners"] if view["over"] else turn if live.is_race else view["waiting_for"]
    scene.news = sitting.news.items[view["seat"]][-_NEWS_ITEMS:]
    scene.wants_news = sitting.traced
    scene.typed, scene.notice, scene.is_refusal = controls.typed, controls.notice, controls.is_refusal
    if sitting.keeper.trouble:
        scene.notice, scene.is_refusal = sitting.keeper.trouble, True
    scene.hotkeys = [] if view["over"] else _hotkeys(live)
    scene.commands = [("?", "help"), ("Tab", "rules")]
    scene.commands += [("!", "hint"), ("<", "take back")] * (sitting.alone is not None)
    scene.commands += [("+", "out of turn" if live.takes_guests else "my cards")] * live.may_ask_to_look
    scene.commands += [("=", "story"), ("Ctrl-C", "stop")]
    if live.pause:
        _paused(scene, live)
    elif live.asking_who:
        scene.prompt, scene.mood, scene.advice = "Who wants the keyboard?", "turn", "Enter: choose   Esc: nobody"
        scene.options, scene.cursor = [Step(view["names"][seat]) for seat in sitting.people], live.cursor
    elif live.is_covered and live.focus is not None:
        name = view["names"][live.focus]
        scene.prompt, scene.mood = f"Only {name} should look now.", "turn"
        scene.advice = f"Enter: show {name}'s cards"
    else:
        _in_play(scene, live)
    return scene


def _hotkeys(live: LiveGame) -> list[KeyCap]:
    """On a shared screen a key is lit only in a race, when it is lit for all."""
    game, alone = live.game, live.sitting.alone
    answers = game.question.answers if game.question and live.is_race else ()
    own = {move.rule for move in game.moves(alone)} if alone is not None else set(answers)
    return [
        KeyCap(
            key_name(hotkey.key),
            live.reading.theme.move_name(hotkey.rule),
            game.names[hotkey.seat] if alone is None else "",
            hotkey.rule in own and not live.pause and hotkey.seat not in live.answered,
        )
        for hotkey in live.hotkeys
    ]


def _paused(scene: Scene, live: LiveGame) -> None:
    assert live.pause
    kind, has_people = live.pause.kind, bool(live.sitting.people)
    scene.shown = live.pause.shown
    kinds = [item.kind for item in scene.news]
    if kind == "secret":
        scene.prompt, scene.mood, scene.advice = "Have a look first.", "turn", "Enter: go on"
    elif kind == "round":
        if "round-starts" in kinds:
            scene.news = scene.news[: len(kinds) - 1 - kinds[::-1].index("round-starts")]
        scene.prompt = next((item.text for item in scene.news[::-1] if item.kind == "round-ends"), "")
        scene.mood, scene.wants_news, scene.advice = "cheer", True, "Enter: next round" * has_people
    elif kind == "end":
        scene.prompt = next((item.text for item in scene.news[::-1] if item.kind == "game-ends"), "")
        scene.mood, scene.wants_news, scene.advice = "cheer", True, "Enter: leave the table" * has_people


def _in_play(scene: Scene, live: LiveGame) -> None:
    game, seat, chooser = live.game, live.focus, live.chooser
    asked = printable(game.question.prompt) if game.question else ""
    name = "" if seat is None or seat == live.sitting.alone else f"{game.names[seat]}: "
    waiting = (
        [move for move in live.table.pressed(seat) if chooser and move in chooser.moves] if seat is not None else []
    )
    if live.is_race and live.guest is None and live.table.race_ends is not None:
        _racing(scene, live, live.table.race_ends)
        is_onlooker = live.sitting.alone is not None and live.sitting.alone not in scene.view["waiting_for"]
        scene.prompt = "Waiting for the others…" if is_onlooker else name + (asked or "Quick!")
    elif seat in game.must_move:
        scene.prompt, scene.mood = name + (asked or _task_of_all(live, seat) or "Your turn!"), "turn"
    elif chooser:
        scene.prompt, scene.mood = f"{name}You may move out of turn!", "turn"
    elif live.guest is not None:
        scene.prompt, scene.advice = f"{name}The clock has stopped.", "Enter: hide my cards and go on"
    elif scene.active:
        scene.prompt = f"Waiting for {game.wording.listed(game.names[each] for each in scene.active)}…"
    if chooser and waiting and live.table.held_until is not None and live.table.held_until > live.now:
        scene.prompt, scene.mood = f"{name}{label(game, chooser.seat, waiting[0])}, in a moment…", "calm"
    elif chooser:
        scene.options, scene.cursor = chooser.options, live.cursor
        words = f"{chooser.so_far} {scene.options[live.cursor].label}".strip()
        scene.advice = f"Enter: {words}" + ("   ← →: choose another" if len(scene.options) > 1 else "")
        if chooser.picked or live.guest is not None:
            scene.advice += "   Esc: back"
        if chooser.picked:
            scene.prompt, scene.picked = f"{name}{chooser.so_far}…", chooser.picked[0].card


def _task_of_all(live: LiveGame, seat: int | None) -> str:
    """When everyone moves at once it is nobody's turn, so the move's own sentence says what to do."""
    rules = (live.reading.model.moves[move.rule] for move in ([] if seat is None else live.game.moves(seat)))
    return next((printable(rule.says) for rule in rules if rule.anyone and not rule.optional), "")


def _racing(scene: Scene, live: LiveGame, ends: float) -> None:
    """The same whether or not there is a match."""
    game, alone = live.game, live.sitting.alone
    left = (ends - live.now) / (ends - live.table.opened_at)
    scene.mood, scene.time_left = "race", (max(0, round(left * _BAR_STEPS)), _BAR_STEPS)
    theme = live.reading.theme
    if alone in live.answered and alone is not None:
        scene.advice = f"You chose: {theme.move_name(live.answered[alone].rule)}"
    elif alone in game.must_move and game.question and game.question.silence:
        scene.advice = f"Do nothing, or press Enter, to {theme.move_name(game.question.silence)}"
