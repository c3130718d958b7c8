"""All that one frame shows, as plain data. Nothing reaches the screen but through a scene."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cardrules_dsl.names import printable

from ...table.telling import Deed, Event, by_weight
from ..chooser import Chooser
from ..describe import news_line
from ..menus import Menu, Step
from ..reading import Reading, View
from .blocks import Block
from .controls import Controls
from .game import LiveGame
from .pages import Page, key_name
from .pauses import Pause

_TRACE_LINES = 30
_BAR_STEPS = 12
_FEW_CARDS = 4


class KeyCap(NamedTuple):
    key: str
    move: str
    person: str  # empty when one person has the keyboard
    lit: bool


class Told(NamedTuple):
    """One deed. `more` says which cards came to the viewer, and `rank` is 0 for the last deed to be left out."""

    point: str
    more: str
    rank: int


@dataclass
class Scene:
    view: View
    you: int | None = None
    active: list[int] = field(default_factory=list)
    news: list[Told] = field(default_factory=list)
    trace: list[str] = field(default_factory=list)
    shown: tuple[str, ...] = ()
    sheet: Pause | None = None
    sheet_top: int = 0
    prompt: str = ""
    mood: str = "calm"  # or turn, race, cheer
    time_left: tuple[int, int] | None = None
    menu: Menu | None = None
    cursor: int = 0
    amounts: str = ""
    about: str = ""  # the card at the cursor
    advice: str = ""
    typed: str = ""
    notice: str = ""
    is_refusal: bool = False
    hotkeys: list[KeyCap] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)
    page: tuple[str, Block] | None = None


def scene_of(live: LiveGame, controls: Controls) -> Scene:
    sitting, view, word = live.sitting, live.view, live.reading.word
    scene = Scene(view, you=sitting.alone)
    if live.page:
        _on_page(scene, live, live.page)
        return scene
    turn = [] if view["turn"] is None else [view["turn"]]
    scene.active = view["winners"] if view["over"] else turn if live.is_race else view["waiting_for"]
    scene.news = _news(live.pause.deeds if live.pause else sitting.news.tellers[view["seat"]].deeds, view, live.reading)
    if sitting.traced:
        scene.trace = [news_line(item) for item in sitting.news.items[view["seat"]][-_TRACE_LINES:]]
    scene.typed, scene.notice, scene.is_refusal = controls.typed, controls.notice, controls.is_refusal
    if sitting.keeper.trouble:
        scene.notice, scene.is_refusal = sitting.keeper.trouble, True
    scene.hotkeys = [] if view["over"] else _hotkeys(live)
    commands = [("?", "type-help")] + [
        ("+", "key-out-of-turn" if live.takes_guests else "key-my-cards")
    ] * live.may_ask_to_look
    commands += [("Tab", "type-rules")] + [("!", "type-hint"), ("<", "key-take-back")] * (sitting.alone is not None)
    commands += [("*", "type-look"), ("=", "type-story"), ("Ctrl-C", "key-stop")]
    scene.commands = [(key, word(name)) for key, name in commands]
    if live.pause:
        _paused(scene, live, live.pause)
    elif live.asking_who:
        scene.prompt, scene.mood = word("who"), "turn"
        scene.advice = f"Enter: {word('key-choose')}   Esc: {word('key-back')}"
        scene.menu, scene.cursor = Menu("", [Step(view["names"][seat], list) for seat in sitting.people]), live.who
    elif live.is_covered and live.focus is not None:
        name = view["names"][live.focus]
        scene.prompt, scene.mood = word("only-look", player=name), "turn"
        scene.advice = f"Enter: {word('key-show', player=name)}"
    else:
        _in_play(scene, live)
    return scene


def _on_page(scene: Scene, live: LiveGame, page: Page) -> None:
    width, height = live.size
    lines = page.window(width, height - 2)
    has_more = page.top + len(lines) < len(page.lines(width))
    scene.page = page.title, lines
    commands = [("↓", "key-more")] * has_more + [("↑", "key-up")] * bool(page.top) + [("Esc", "key-back")]
    commands += [("Tab", "type-rules")] * (not page.is_rules)
    scene.commands = [(key, live.reading.word(name)) for key, name in commands]


def _news(deeds: list[Deed], view: View, reading: Reading) -> list[Told]:
    """An onlooker has no last move, and is told of one time round the table."""
    deeds = deeds[-len(view["names"]) :] if view["seat"] is None else deeds
    ranked = by_weight(deeds)
    told = [
        Told(
            printable(" ".join(deed.point)),
            printable(" ".join(event["text"] for event in deed.events if _is_worth_adding(event, deed, view, reading))),
            ranked.index(deed),
        )
        for deed in deeds
    ]
    return [_once([*same], reading) for _, same in groupby(told, lambda each: (each.point, each.more))]


def _once(same: list[Told], reading: Reading) -> Told:
    """Twelve draws in a row are one line."""
    times = f" ×{reading.number(len(same))}" * (len(same) > 1 and bool(same[0].point))
    return Told(same[0].point + times, same[0].more, min(each.rank for each in same))


def _is_worth_adding(event: Event, deed: Deed, view: View, reading: Reading) -> bool:
    """Cards that came to the viewer or left, or that were turned, if the point does not name them."""
    if event["type"] not in ("cards", "cut", "turn") or event["minor"] or len(event.get("cards", ())) > _FEW_CARDS:
        return False
    if event["type"] != "cards":
        return True
    is_mine = view["seat"] is not None and view["seat"] in (event["from"]["owner"], event["to"]["owner"])
    point = " ".join(deed.point)
    is_told = bool(event["cards"]) and all(reading.theme.faces[card].name in point for card in event["cards"])
    return is_mine and not is_told


def _hotkeys(live: LiveGame) -> list[KeyCap]:
    """On a shared screen a key is lit only in a race, when it is lit for all."""
    game, alone = live.game, live.sitting.alone
    answers = game.question.answers if game.question and live.is_race else ()
    own = live.open_moves(alone) if alone is not None else answers
    return [
        KeyCap(
            key_name(live.reading, hotkey.key),
            live.reading.theme.move_name(hotkey.rule),
            game.names[hotkey.seat] if alone is None else "",
            hotkey.rule in own and not live.pause and hotkey.seat not in live.answered,
        )
        for hotkey in live.hotkeys
    ]


def _paused(scene: Scene, live: LiveGame, pause: Pause) -> None:
    word = live.reading.word
    scene.shown = pause.shown
    if pause.kind == "secret":
        scene.prompt, scene.mood, scene.advice = word("look-first"), "turn", f"Enter: {word('key-go-on')}"
    elif pause.sheet:
        scene.sheet, scene.sheet_top, scene.hotkeys = pause, pause.top, []
        scene.prompt, scene.mood = printable(pause.sheet.headline), "cheer"
        if live.sitting.people:
            scene.advice = f"Enter: {word('key-leave' if pause.kind == 'end' else 'key-next-round')}"


def _in_play(scene: Scene, live: LiveGame) -> None:
    game, seat, chooser, word = live.game, live.focus, live.chooser, live.reading.word
    name = "" if seat is None or seat == live.sitting.alone else f"{game.names[seat]}: "
    if live.is_race and live.guest is None and live.table.race_ends is not None:
        _racing(scene, live, live.table.race_ends, name)
    elif chooser:
        scene.prompt, scene.mood = name + chooser.menu.prompt, "turn"
    elif live.guest is not None:
        scene.prompt, scene.advice = name + word("clock-stopped"), f"Enter: {word('key-hide')}"
    elif scene.active:
        scene.prompt = word("waiting", players=live.sitting.listed(scene.active))
    if not chooser:
        return
    waiting = [move for move in live.table.pressed(chooser.seat) if move.rule in chooser.rules]
    if waiting and live.table.held_until is not None and live.table.held_until > live.now:
        scene.prompt, scene.mood = name + word("in-a-moment", move=live.sitting.label(chooser.seat, waiting[0])), "calm"
    else:
        _choosing(scene, live, chooser)
        if chooser.has_begun:
            scene.prompt = name + chooser.menu.prompt


def _choosing(scene: Scene, live: LiveGame, chooser: Chooser) -> None:
    reading, word, menu, at = live.reading, live.reading.word, chooser.menu, chooser.cursor
    step = menu.steps[at]
    scene.menu, scene.cursor = menu, at
    scene.amounts = chooser.amounts if menu.is_amount else ""
    if step.card and reading.theme.faces[step.card].text:
        scene.about = " · ".join([reading.theme.faces[step.card].name, *reading.details(step.card)])
    if menu.several and step.option:
        deed = word("unpick" if at in menu.picked else "pick", card=step.label)
    else:
        deed = menu.so_far if menu.several else chooser.move_with(step)
    advice = [f"Enter: {deed}"] * (at not in menu.barred)
    if menu.several and step.option and len(menu.steps) - 1 not in menu.barred:
        advice.append(f"↑: {word('done')}" if chooser.menus.is_held(step) else f"End: {word('done')}")
    advice += [f"← →: {word('key-another')}"] * (len(menu.steps) > 1)
    advice += [f"Esc: {word('key-back')}"] * (chooser.has_begun or live.guest is not None)
    scene.advice = "   ".join(advice)


def _racing(scene: Scene, live: LiveGame, ends: float, name: str) -> None:
    """The same whether or not there is a match."""
    game, alone, theme, word = live.game, live.sitting.alone, live.reading.theme, live.reading.word
    assert game.question and game.question.silence
    left = (ends - live.now) / (ends - live.table.opened_at)
    scene.mood, scene.time_left = "race", (max(0, round(left * _BAR_STEPS)), _BAR_STEPS)
    is_onlooker = alone is not None and alone not in scene.view["waiting_for"]
    asked = printable(game.prompt(game.must_move[0], live.reading.language))
    scene.prompt = word("waiting-for-others") if is_onlooker else name + (asked or word("quick"))
    if alone in live.answered and alone is not None:
        scene.advice = word("you-chose", move=theme.move_name(live.answered[alone].rule))
    elif alone in game.must_move:
        scene.advice = word("keep-still", move=theme.move_name(game.question.silence))
