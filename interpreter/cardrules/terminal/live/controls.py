"""What each key does."""

from collections.abc import Callable
from functools import partial

from cardrules_dsl import limits
from cardrules_dsl.names import printable

from ...engine.choosing import Choosing
from ...engine.moves import Move
from ...engine.refusals import IllegalMove
from ..chooser import Chooser, refusal_text
from ..commands import cards_called, command_in, command_words
from ..leaving import Leave
from . import pages
from .cursor import ARROWS, moved_cursor
from .game import LiveGame
from .hotkeys import Hotkey
from .repeats import EnterGuard, Repeats

_COMMANDS = {
    "?": "help",
    "f1": "help",
    "tab": "rules",
    "=": "story",
    "*": "look",
    "#": "table",
    "!": "hint",
    "<": "undo",
    "+": "guest",
}
_QUIT_KEYS = ("c-c", "c-d", "c-\\")


def _is_numbers(text: str) -> bool:
    return text.replace(" ", "").isdecimal()


class Controls:
    """`notice` is the answer to the last key. It stays until the next key, or for a turn or two."""

    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.word = live.reading.word
        self.typed = ""
        self.notice = self.word("copied") if live.sitting.keeper.is_copy else ""
        self.is_refusal = False
        self._noticed_at = 0
        self._repeats = Repeats()
        self._guard = EnterGuard(live.sitting.slowness)
        self._stem = ""  # a hot key that may turn out to be the first letter of a word
        self._made_by_key: Move | None = None
        self._asked = live.asks

    def press(self, key: str, now: float) -> None:
        if key in _QUIT_KEYS:
            raise Leave
        self.settle(now)
        if key != "enter":
            self._guard.other_key()
        elif not self._guard.admits(now, has_words=bool(self.typed) and not _is_numbers(self.typed)):
            return
        self._handle(key, now)
        live = self.live
        while key == "enter" and any(map(live.table.pressed, live.sitting.people)) and live.advance():
            pass  # a quick typist's next move is for the position after this one
        self._asked = live.asks

    def settle(self, now: float) -> None:
        """Drops what was meant for a screen that has gone."""
        live = self.live
        if self._asked == live.asks:
            return
        self._asked = live.asks
        is_shared = live.sitting.alone is None
        self._guard.screen_changed(now, was_typing=_is_numbers(self.typed))
        if live.is_race or _is_numbers(self.typed) or is_shared:
            self.typed = ""
        if live.is_race or live.chooser or is_shared or live.game.opening > self._noticed_at + 1:
            self.notice = ""

    def _say(self, notice: str, is_refusal: bool = False) -> None:
        self.notice, self.is_refusal, self._noticed_at = notice, is_refusal, self.live.game.opening

    def _handle(self, key: str, now: float) -> None:
        live = self.live
        if live.page:
            self._on_page(live.page, key, now)
            return
        hotkeys = [hotkey for hotkey in live.hotkeys if hotkey.key == key.casefold()]
        stem, self._stem = self._stem, ""
        is_sign = key in ("+", "*", "#") and (self.typed or (key == "+" and not live.may_ask_to_look))
        if stem and len(key) == 1 and key.casefold() != stem and self._starts_a_word(stem + key):
            self.typed, self.notice = stem + key, ""
        elif hotkeys and (live.is_race or not self.typed or (self.typed.isdecimal() and key != "space")):
            if not self._repeats.is_repeat(hotkeys[0].key, now) and not live.asking_who:
                self._on_hotkey(hotkeys)
            self._stem = key.casefold() if len(key) == 1 else ""
        elif key in _COMMANDS and not is_sign:
            if not self._repeats.is_repeat(key, now):
                self._command(_COMMANDS[key])
        else:
            self.notice = ""
            self._on_menu(key)

    def _starts_a_word(self, text: str) -> bool:
        live, theme = self.live, self.live.reading.theme
        words = [word for move in theme.model.moves.values() for word in (move.word, theme.move_name(move.name))]
        words += command_words(live.reading)
        if live.chooser:
            words += [word for card in live.chooser.menus.held for word in (card, theme.faces[card].name)]
            words += [step.label for step in live.chooser.steps]
        is_card = bool(live.chooser and cards_called(live.reading, text))
        return not live.is_race and (is_card or any(word.casefold().startswith(text.casefold()) for word in words))

    def _on_page(self, page: pages.Page, key: str, now: float) -> None:
        if key in self._scrolls:
            page.top += self._scrolls[key]
        elif key == "tab" and not page.is_rules:
            self._repeats.is_repeat(key, now)
            self._command("rules")
        elif key not in _COMMANDS or not self._repeats.is_repeat(key, now):
            self.live.page = None
            if self.live.guest is None:
                self.live.carry_on()

    @property
    def _scrolls(self) -> dict[str, int]:
        leaf = max(1, self.live.size[1] - 6)
        return {"up": -1, "down": 1, "pageup": -leaf, "left": -leaf, "pagedown": leaf, "right": leaf, "space": leaf}

    def _on_hotkey(self, hotkeys: list[Hotkey]) -> None:
        live, game = self.live, self.live.game
        seat, name = hotkeys[0].seat, live.reading.theme.move_name(hotkeys[0].rule)
        rules = [hotkey.rule for hotkey in hotkeys if hotkey.rule in live.open_moves(seat)]
        who = f"{game.names[seat]}: " if live.sitting.alone is None else ""
        self._made_by_key = None
        if rules:
            chooser = Chooser(live.reading, game, seat, rules[:1])
            if len(chooser.steps) == 1 and (moves := chooser.take(0)):
                self._made_by_key = moves[0]
                self._make(seat, moves)
            else:
                first = f" {self.word('ask-first')}" if who and seat != live.focus else ""
                self._say(who + self.word("needs-choice", move=name) + first)
        elif seat in live.answered:
            return
        elif who or game.rules.model.moves[hotkeys[0].rule].questions:  # a rule's reason may speak of a hidden hand
            self._say(who + live.reading.theme.word("not-now", move=name))
        else:
            self._try(seat, partial(Chooser(live.reading, game, seat, []).read, name))

    def _make(self, seat: int, moves: list[Move]) -> None:
        self._say("" if self.live.press(seat, *moves) else self.word("too-late"))

    def _try(self, seat: int, choose: Callable[[], list[Move]]) -> None:
        try:
            if moves := choose():
                self._make(seat, moves)
        except IllegalMove as refusal:
            self._say(refusal_text(self.live.reading, refusal), is_refusal=True)

    def _on_menu(self, key: str) -> None:
        live = self.live
        chooser = None if live.pause or live.asking_who else live.chooser
        if key == "enter":
            self._on_enter()
        elif live.pause and key in self._scrolls and not self.typed:
            live.pause.top = max(0, live.pause.top + self._scrolls[key])
        elif key in ARROWS:
            self.typed = ""
            if chooser:
                chooser.cursor = moved_cursor(chooser, key)
            elif live.asking_who:
                live.who = (live.who + ARROWS[key]) % len(live.sitting.people)
        elif key in ("escape", "backspace", "c-u") and self.typed:
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key in ("escape", "backspace"):
            self._command("back")
        elif self._can_type(key):
            self.typed = (self.typed + (" " if key == "space" else key))[: limits.TEXT_LENGTH]
        if chooser and (at := chooser.numbered(self.typed)) is not None:
            chooser.cursor = at

    def _can_type(self, key: str) -> bool:
        live = self.live
        is_text = (len(key) == 1 and printable(key) == key) or (key == "space" and bool(self.typed))
        return is_text and bool(live.sitting.people) and bool(live.chooser or live.asking_who or not live.is_race)

    def _on_enter(self) -> None:
        live = self.live
        typed, self.typed = self.typed.strip(), ""
        made, self._made_by_key = self._made_by_key, None
        command, card = command_in(live.reading, typed)
        if command:
            self._command(command, card)
        elif made and typed.casefold() == made.casefold():
            return  # its first letter made the move already
        elif live.pause:
            live.end_pause()
            self.typed = "" if _is_numbers(typed) else typed
        elif live.asking_who:
            self._on_who(typed)
        elif live.is_covered:
            live.uncover()
        elif not live.is_current:
            self.typed = "" if _is_numbers(typed) else typed
        elif chooser := live.chooser:
            self._try(chooser.seat, partial(chooser.read, typed) if typed else partial(chooser.take, chooser.cursor))
        elif typed and live.focus is not None and not _is_numbers(typed):
            self._try(live.focus, partial(Chooser(live.reading, live.game, live.focus, []).read, typed))
        elif typed:
            self._say(live.reading.theme.word("not-your-turn"))
        elif live.guest is not None:
            live.carry_on()
        elif live.sitting.alone is not None:
            self._keep_still(live.sitting.alone)

    def _keep_still(self, seat: int) -> None:
        silence = self.live.game.question.silence if self.live.game.question else None
        if silence and silence in self.live.open_moves(seat) and (move := Choosing(self.live.game, seat, silence).move):
            self._make(seat, [move])

    def _on_who(self, typed: str) -> None:
        live, people = self.live, self.live.sitting.people
        named = {live.game.names[seat].casefold(): seat for seat in people}
        named |= {str(number): seat for number, seat in enumerate(people, 1)} | {"": people[live.who]}
        if typed.casefold() in named:
            live.admit(named[typed.casefold()])
        else:
            self._say(self.word("bad-name", players=live.sitting.listed(people)), is_refusal=True)

    def _command(self, name: str, card: str = "") -> None:
        live, sitting = self.live, self.live.sitting
        if name == "quit":
            raise Leave
        if name == "back":
            if not (live.chooser and live.chooser.back()) and (live.guest is not None or live.asking_who):
                live.carry_on()
        elif name == "guest":
            if not live.pause:
                live.asking_who, live.who, live.uncovered = True, 0, None
        elif card and not cards_called(live.reading, card):
            self._say(self.word("no-such-card"), is_refusal=True)
        elif name not in ("hint", "undo"):
            live.page = self._page(name, card)
        elif sitting.alone is None:
            self._say(self.word("alone-only"))
        elif name == "hint":
            self._hint(sitting.alone)
        else:
            self.typed = ""
            self._say(self.word("taken-back" if live.take_back(sitting.alone) else "nothing-to-undo"))

    def _page(self, name: str, card: str) -> pages.Page:
        live, reading = self.live, self.live.reading
        if name == "help":
            return pages.help_page(live.sitting, live.hotkeys, live.may_ask_to_look)
        if name == "rules":
            return pages.rules_page(reading)
        if name == "story":
            return pages.story_page(live.sitting, live.view["seat"])
        if name == "table":
            return pages.table_page(reading, live.view)
        chooser = None if live.pause or live.asking_who else live.chooser
        pointed = [chooser.steps[chooser.cursor].card] if chooser else live.pause.shown if live.pause else []
        return pages.cards_page(reading, live.view, cards_called(reading, card) or [*filter(None, pointed)])

    def _hint(self, seat: int) -> None:
        live = self.live
        move = None if live.pause else live.sitting.suggestion(seat)
        if move and live.chooser:
            self.typed, move = "", live.chooser.hint(move)
        self._say(self.word("hint", move=live.sitting.label(seat, move)) if move else self.word("nothing-to-do"))
