"""What each key does, and what the screen says about the keys."""

import math

from cardrules_dsl import limits
from cardrules_dsl.names import printable

from ...table.protocol import Scene
from ...text.spellings import could_mean, loose
from ..chooser import Chooser, Menu, Step
from ..client import Client, Refused
from ..commands import command_in, command_words, move_words
from ..describe import hands
from ..leaving import Leave
from . import pages
from .display import Display, KeyCap
from .keyboard import Keyboard
from .keys import Hotkey, KeyGuard, assign

_COMMANDS = {"?": "help", "f1": "help", "tab": "rules", "=": "story", "*": "look", "#": "table", "+": "guest"}
_COMMANDS |= {"!": "hint", "<": "undo"}
_QUIT_KEYS = ("c-c", "c-d", "c-\\")
_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1, "home": 0, "end": 0}
_LEAP, _BAR_STEPS, _TRACE_LINES = 10, 12, 30
_LAST_SHEET_SECONDS = 5  # with nobody to press Enter


def _is_numbers(text: str) -> bool:
    return text.replace(" ", "").isdecimal()


class Controls:
    """`notice` is the answer to the last key. It stays until the next key, or for a turn or two."""

    def __init__(self, client: Client) -> None:
        self.client, self.word, self.theme = client, client.describer.word, client.describer.theme
        self.keyboard, scene = Keyboard(client), client.public.scene
        self.hotkeys = assign(scene["quick"], client.people, move_words(self.theme))
        self.takes_guests = len(client.people) > 1 and scene["out_of_turn"]
        self.may_ask_to_look = self.takes_guests or (client.hides_hands and client.describer.has_races)
        self.size, self.finished = (80, 24), False
        self.page: pages.Page | None = None
        self.who: int | None = None  # the cursor among the people's names, while one is asked for
        self.typed, self.sheet_top = "", 0
        self.notice, self.is_refusal, self._noticed_at = self.word("copied") * client.keeper.is_copy, False, 0
        self._guard = KeyGuard(client.slowness)
        self._stem = self._made_by_key = ""  # a hot key may turn out to be the first letter of a word
        self._shown, self._shown_at = scene, 0.0  # on the screen, and since when its turn or question has been
        self._asked = self._asks()

    @property
    def chooser(self) -> Chooser | None:
        return self.keyboard.chooser if self.who is None and not self.keyboard.has_a_last_look else None

    @property
    def _is_stopped(self) -> bool:
        keyboard = self.keyboard
        is_passed_round = self.client.alone is None and self._shown["race"] and keyboard.holder is not None
        is_private = self.who is not None or keyboard.guest is not None or keyboard.has_a_last_look
        return bool(self.page or is_passed_round or is_private)

    def time_to_wait(self) -> float:
        return math.inf if self._is_stopped else self.client.time_to_wait()

    def pass_time(self, seconds: float) -> None:
        self.client.now += 0 if self._is_stopped else seconds
        if self._shown["over"] and not self.client.people:
            self.finished = self.client.now > self._shown_at + _LAST_SHEET_SECONDS * self.client.slowness

    def _asks(self) -> tuple[object, ...]:
        """Changes whenever Enter comes to mean something else."""
        keyboard = self.keyboard
        keyboard.follow()
        steps = self.chooser and [step.ways for step in self.chooser.steps]
        return _moment(keyboard.scene), keyboard.holder, keyboard.is_covered, self.who is None, steps

    def _settle(self, now: float) -> None:
        """Drops what was meant for a screen that has gone."""
        before, self._asked = self._asked, self._asks()
        if before == self._asked:
            return
        scene, is_shared = self.keyboard.scene, self.client.alone is None
        self._guard.screen_changed(now, was_typing=_is_numbers(self.typed))
        if scene["race"] or _is_numbers(self.typed) or is_shared:
            self.typed = ""
        if scene["race"] or self.chooser or is_shared or scene["opening"] > self._noticed_at + 1:
            self.notice = ""

    def press(self, key: str, now: float) -> None:
        if key in _QUIT_KEYS:
            raise Leave
        self._settle(now)
        if self._guard.admits(key, now, has_words=bool(self.typed) and not _is_numbers(self.typed)):
            try:
                self._on_page(self.page, key, now) if self.page else self._on_table(key, now)
            except Refused as refusal:
                self._say(str(refusal), is_refusal=True)
            self._asked = self._asks()

    def _say(self, notice: str, is_refusal: bool = False) -> None:
        self.notice, self.is_refusal, self._noticed_at = notice, is_refusal, self._shown["opening"]

    def _on_table(self, key: str, now: float) -> None:
        hotkeys = [hotkey for hotkey in self.hotkeys if hotkey.key == key.casefold()]
        stem, self._stem = self._stem, ""
        is_sign = key in ("+", "*", "#") and (self.typed or (key == "+" and not self.may_ask_to_look))
        if stem and len(key) == 1 and key.casefold() != stem and self._starts_a_word(stem + key):
            self.typed, self.notice = stem + key, ""
        elif hotkeys and (self._shown["race"] or not self.typed or (self.typed.isdecimal() and key != "space")):
            self._stem = key.casefold() if len(key) == 1 else ""
            if not self._guard.is_repeat(hotkeys[0].key, now) and self.who is None:
                self._on_hotkey(hotkeys)
        elif key in _COMMANDS and not is_sign:
            if not self._guard.is_repeat(key, now):
                self._command(_COMMANDS[key])
        else:
            self.notice = ""
            self._on_enter() if key == "enter" else self._on_menu(key)

    def _starts_a_word(self, text: str) -> bool:
        theme, steps = self.theme, self.chooser.steps if self.chooser else []
        held = [card["id"] for hand in hands(self._shown) for card in hand["cards"] if card["id"]]
        words = [*move_words(theme), *command_words(theme), *held, *(theme.faces[card].name for card in held)]
        is_word = any(word.casefold().startswith(text.casefold()) for word in words + [step.label for step in steps])
        return not self._shown["race"] and (is_word or bool(steps and could_mean(theme, loose(text))))

    def _on_page(self, page: pages.Page, key: str, now: float) -> None:
        if key in self._scrolls:
            page.top += self._scrolls[key]
        elif key == "tab" and not page.is_rules:
            self._guard.is_repeat(key, now)
            self._command("rules")
        elif key not in _COMMANDS or not self._guard.is_repeat(key, now):
            self.page = None

    @property
    def _scrolls(self) -> dict[str, int]:
        leaf = max(1, self.size[1] - 6)
        return {"up": -1, "down": 1, "pageup": -leaf, "left": -leaf, "pagedown": leaf, "right": leaf, "space": leaf}

    def _on_hotkey(self, hotkeys: list[Hotkey]) -> None:
        client, seat = self.client, hotkeys[0].seat
        offers = {offer["rule"]: offer for offer in client.readers[seat].scene["offers"]}
        move = next((hotkey.move for hotkey in hotkeys if hotkey.move["rule"] in offers), hotkeys[0].move)
        offer, who = offers.get(move["rule"]), f"{client.names[seat]}: " * (client.alone is None)
        self.notice = self._made_by_key = ""
        if offer and offer["options"][1:]:
            first = f" {self.word('ask-first')}" if who and seat != self.keyboard.holder else ""
            self._say(who + self.word("needs-choice", move=move["label"]) + first)
        elif offer:
            picks = [option["arg"] for option in offer["options"]]
            client.send(seat, "choose", id=0, rule=move["rule"], picks=picks, opening=self._shown["opening"])
            self._made_by_key, self.keyboard.guest = move["word"], None
        elif who or move["racing"]:  # a rule's reason may speak of a hidden hand
            self._say("" if self._shown["race"] else who + self.theme.word("not-now", move=move["label"]))
        else:
            client.send(seat, "move", move=move["word"], opening=self._shown["opening"])

    def _on_menu(self, key: str) -> None:
        chooser, is_text = self.chooser, (len(key) == 1 and printable(key) == key) or (key == "space" and self.typed)
        if self._shown["sheet"] and key in self._scrolls and not self.typed:
            self.sheet_top = max(0, self.sheet_top + self._scrolls[key])
        elif key in _ARROWS:
            self.typed = ""
            if chooser:
                chooser.cursor = _moved_cursor(chooser, key)
            elif self.who is not None:
                self.who = (self.who + _ARROWS[key]) % len(self.client.people)
        elif key in ("escape", "backspace", "c-u") and self.typed:
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key in ("escape", "backspace"):
            self._command("back")
        elif is_text and self.client.people and (chooser or self.who is not None or not self._shown["race"]):
            self.typed = (self.typed + (" " if key == "space" else key))[: limits.TEXT_LENGTH]
        if chooser and (at := chooser.numbered(self.typed)) is not None:
            chooser.cursor = at

    def _on_enter(self) -> None:
        client, keyboard, scene = self.client, self.keyboard, self.keyboard.scene
        typed, self.typed, made, self._made_by_key = self.typed.strip(), "", self._made_by_key, ""
        command, cards = command_in(self.theme, typed)
        if command:
            self._command(command, cards)
        elif made and typed.casefold() == made.casefold():
            return  # its first letter made the move already
        elif scene["mood"] in ("pause", "over") or _moment(scene) != _moment(self._shown):
            self.typed, self.finished = "" if _is_numbers(typed) else typed, self._shown["over"]
            if self._shown["mood"] == "pause":
                client.go_on()
        elif self.who is not None:
            self._on_who(typed)
        elif keyboard.has_a_last_look or keyboard.is_covered:
            keyboard.uncover(None if keyboard.has_a_last_look else keyboard.holder)
        elif chooser := self.chooser:
            if chooser.read(typed) if typed else chooser.take(chooser.cursor):
                keyboard.chooser = keyboard.guest = None
        elif typed and keyboard.holder is not None and not _is_numbers(typed):
            client.send(keyboard.holder, "choose", id=0, rule="", picks=[], typed=typed, opening=scene["opening"])
        elif typed:
            self._say(self.theme.word("not-your-turn"))
        elif keyboard.guest is not None:
            keyboard.guest = None
        elif silent := next((offer["rule"] for offer in scene["offers"] if offer.get("silence")), None):
            client.send(scene["seat"], "choose", id=0, rule=silent, picks=[], opening=scene["opening"])

    def _on_who(self, typed: str) -> None:
        people = self.client.people
        named = {self.client.names[seat].casefold(): seat for seat in people}
        named |= {str(number): seat for number, seat in enumerate(people, 1)} | {"": people[self.who or 0]}
        if typed.casefold() not in named:
            raise Refused(self.word("bad-name", players=self.client.listed(people)))
        self.who, self.keyboard.guest = None, named[typed.casefold()]

    def _command(self, name: str, cards: list[str] | None = None) -> None:
        client, keyboard = self.client, self.keyboard
        if name == "quit":
            raise Leave
        if name == "back":
            if not (self.chooser and self.chooser.back()):
                self.who = keyboard.guest = None
        elif name == "guest":
            if self._shown["mood"] != "pause":
                self.who, keyboard.uncovered = 0, None
        elif cards == []:
            raise Refused(self.word("no-such-card"))
        elif name in ("hint", "undo"):
            answer, self.typed = client.send(client.alone, name), ""
            self._say(answer["text"])
            if name == "undo":
                keyboard.chooser = None
            elif self.chooser:
                self.chooser.hint(answer)
        else:
            self.page = self._page(name, cards or [])

    def _page(self, name: str, cards: list[str]) -> pages.Page:
        client, describer, scene = self.client, self.client.describer, self.keyboard.scene
        if name == "help":
            return pages.help_page(client, self.hotkeys, self.may_ask_to_look)
        if name == "rules":
            return pages.rules_page(describer)
        if name == "story":
            told = client.readers[scene["seat"]].told if client.traced else client.send(scene["seat"], "story")["lines"]
            return pages.prose_page(self.word("page-story"), told, at_its_end=True)
        if name == "table":
            return pages.prose_page(self.word("table"), [scene["goal"], *describer.table(scene)])
        pointed = [self.chooser.steps[self.chooser.cursor].card] if self.chooser else []
        return pages.cards_page(describer, scene, cards or [*filter(None, pointed)])

    def display(self, now: float) -> Display:
        """What is to be on the screen. From now on a key is taken to be meant for it."""
        self._settle(now)
        client, scene = self.client, self.keyboard.scene
        if _moment(scene) != _moment(self._shown):
            self._shown_at, self.sheet_top = client.now, 0
        self._shown = scene
        display = Display(scene, client.alone, scene["prompt"], scene["mood"], scene["reminder"], typed=self.typed)
        display.notice = client.keeper.trouble or self.notice
        display.is_refusal, display.sheet_top = bool(client.keeper.trouble) or self.is_refusal, self.sheet_top
        display.trace = client.readers[scene["seat"]].told[-_TRACE_LINES:] if client.traced else []
        if page := self.page:
            display.page, commands = (page.title, page.window(*self.size)), page.commands(*self.size)
        else:
            commands = [("?", "type-help")]
            commands += [("+", "key-out-of-turn" if self.takes_guests else "key-my-cards")] * self.may_ask_to_look
            commands += [("Tab", "type-rules")] + [("!", "type-hint"), ("<", "key-take-back")] * scene["can_undo"]
            commands += [("*", "type-look"), ("=", "type-story"), ("Ctrl-C", "key-stop")]
            display.hotkeys = [] if scene["sheet"] else [*map(self._key_cap, self.hotkeys)]
            self._advise(display)
        display.commands = [(key, self.word(name)) for key, name in commands]
        return display

    def _key_cap(self, hotkey: Hotkey) -> KeyCap:
        """On a shared screen a key is lit only in a race, when it is lit for all who have not pressed."""
        client, rule = self.client, hotkey.move["rule"]
        is_lit = any(move["live"] for move in client.public.scene["quick"] if move["rule"] == rule)
        is_lit &= not any(move["down"] for move in client.readers[hotkey.seat].scene["quick"])
        key, person = pages.key_name(client.describer, hotkey.key), client.names[hotkey.seat] * (client.alone is None)
        return KeyCap(key, hotkey.move["label"], person, is_lit)

    def _advise(self, display: Display) -> None:
        client, keyboard, scene, word = self.client, self.keyboard, display.scene, self.word
        holder = "" if keyboard.holder is None else client.names[keyboard.holder]
        enter, lead = "", f"{holder}: " * (client.alone is None)
        if scene["race"] and keyboard.guest is None:
            left = 1 - (client.now - self._shown_at) / scene["race"]
            display.time_left = max(0, round(left * _BAR_STEPS)), _BAR_STEPS
        if scene["sheet"]:
            enter = word("key-leave" if scene["over"] else "key-next-round") * bool(client.people)
        elif self.who is not None:
            display.menu, display.cursor = Menu("", [Step(client.names[seat]) for seat in client.people]), self.who
            display.prompt, display.mood, enter = word("who"), "turn", f"{word('key-choose')}   Esc: {word('key-back')}"
        elif keyboard.has_a_last_look:
            display.prompt, display.mood, enter = word("look-first"), "turn", word("key-hide")
        elif keyboard.is_covered and scene["mood"] != "pause":
            display.prompt, display.mood = word("only-look", player=holder), "turn"
            enter = word("key-show", player=holder)
        elif chooser := self.chooser:
            display.prompt, display.mood = lead + chooser.menu.prompt, chooser.scene["mood"]
            self._advise_choice(display, chooser)
        elif keyboard.guest is not None:
            display.prompt, enter = lead + word("clock-stopped"), word("key-hide")
        elif scene["mood"] == "pause":
            enter = word("key-go-on") * bool(client.people)
        elif scene["race"] and client.hides_hands:
            display.advice = f"+: {word('help-guest')}"
        elif silent := next((offer["label"] for offer in scene["offers"] if offer.get("silence")), None):
            display.advice = word("keep-still", move=silent)
        if enter:
            display.advice = f"Enter: {enter}"

    def _advise_choice(self, display: Display, chooser: Chooser) -> None:
        word, menu, at = self.word, chooser.menu, chooser.cursor
        step, display.menu, display.cursor = menu.steps[at], menu, at
        display.amounts = chooser.amounts if menu.is_amount else ""
        if details := chooser.details(step):
            display.about = " · ".join([self.theme.faces[step.card].name, *details])
        if menu.several and step.option:
            deed = word("unpick" if at in menu.picked else "pick", card=step.label)
        else:
            deed = menu.so_far if menu.several else chooser.move_with(step)
        advice = [f"Enter: {deed}"] * (at not in menu.barred)
        if menu.several and step.option and len(menu.steps) - 1 not in menu.barred:
            advice.append(f"↑: {word('done')}" if chooser.is_held(step) else f"End: {word('done')}")
        advice += [f"← →: {word('key-another')}"] * (len(menu.steps) > 1)
        advice += [f"Esc: {word('key-back')}"] * (chooser.has_begun or self.keyboard.guest is not None)
        display.advice = "   ".join(advice)


def _moment(scene: Scene) -> object:
    return scene["opening"], scene["mood"] == "pause", bool(scene["sheet"])


def _moved_cursor(chooser: Chooser, key: str) -> int:
    count, at, way = len(chooser.steps), chooser.cursor, _ARROWS[key]
    is_upright = key in ("up", "down")
    if not way:
        return 0 if key == "home" else count - 1
    if chooser.menu.is_amount:
        return max(0, min(count - 1, at + (-way * _LEAP if is_upright else way)))
    held = [*map(chooser.is_held, chooser.steps)]
    if is_upright and (not held[at]) in held:
        return held.index(not held[at])
    zones = (zone for zone in chooser.scene["zones"] if is_upright and zone["key"] == chooser.steps[at].zone)
    return (at + way * next((zone.get("columns", 1) for zone in zones), 1)) % count
