"""What each key does."""

from cardrules_dsl import limits
from cardrules_dsl.names import printable

from ...compile.actions import Move
from ...engine.refusals import IllegalMove, find_move
from ..chooser import Chooser, label, refusal_text
from ..leaving import Leave
from .game import LiveGame
from .hotkeys import Hotkey
from .pages import help_page, rules_page, story_page
from .repeats import QuickTaps, Repeats

_COMMANDS = {"?": "help", "f1": "help", "tab": "rules", "=": "story", "!": "hint", "<": "undo", "+": "look"}
_TYPED_COMMANDS = ("help", "rules", "story", "hint", "undo", "quit")
_QUIT_KEYS = ("c-c", "c-d", "c-\\")
_ARROWS = {"left": -1, "up": -1, "right": 1, "down": 1, "home": 0, "end": 0}
_SETTLING_IN = 0.4  # seconds of a race in which Enter is taken for a stray second tap


class Controls:
    """`notice` is the answer to the last key. It stays until the next key, or for a turn or two."""

    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self.typed = ""
        self.notice = ""
        self.is_refusal = False
        self._noticed_at = 0
        self._repeats = Repeats()
        self._enter = QuickTaps()
        self._stem = ""  # a hot key that may turn out to be the first letter of a word
        self._made_by_key: Move | None = None
        self._seen = (live.game.opening, live.focus)

    def press(self, key: str, now: float) -> None:
        if key in _QUIT_KEYS:
            raise Leave
        if key == "enter":
            if self._enter.tap(now):
                self._handle(key, now)
            return
        if self._enter.interrupt():
            self._handle("enter", now)
        self._handle(key, now)

    def settle(self, now: float) -> None:
        if self._enter.is_due(now):
            self._handle("enter", now)
        self._forget_old_turn()

    def _forget_old_turn(self) -> None:
        live = self.live
        if self._seen == (live.game.opening, live.focus):
            return
        self._seen = (live.game.opening, live.focus)
        if live.is_race or self.typed.isdecimal() or live.sitting.alone is None:
            self.typed = ""
        if live.is_race or live.chooser or live.sitting.alone is None or live.game.opening > self._noticed_at + 1:
            self.notice = ""

    def _say(self, notice: str, is_refusal: bool = False) -> None:
        self.notice, self.is_refusal, self._noticed_at = notice, is_refusal, self.live.game.opening

    def _handle(self, key: str, now: float) -> None:
        live = self.live
        self._forget_old_turn()
        if live.page:
            self._on_page(key, now)
            return
        hotkeys = [hotkey for hotkey in live.hotkeys if hotkey.key == key.casefold()]
        stem, self._stem = self._stem, ""
        if stem and len(key) == 1 and key.casefold() != stem and self._starts_a_word(stem + key):
            self.typed, self.notice = stem + key, ""
        elif hotkeys and (live.is_race or not self.typed or self.typed.isdecimal()):
            if not self._repeats.is_repeat(hotkeys[0].key, now) and not live.asking_who:
                self._on_hotkey(hotkeys)
            self._stem = key.casefold() if len(key) == 1 else ""
        elif key in _COMMANDS and not (key == "+" and (self.typed or not live.may_ask_to_look)):
            self._command(_COMMANDS[key], now)
        else:
            self.notice = ""
            self._on_menu(key, now)

    def _starts_a_word(self, text: str) -> bool:
        live, theme = self.live, self.live.reading.theme
        words = [word for move in theme.model.moves.values() for word in (move.word, theme.move_name(move.name))]
        if live.chooser:
            words += [word for card in live.chooser.held for word in (card, theme.faces[card].name)]
            words += [step.label for step in live.chooser.options]
        return not live.is_race and any(w.casefold().startswith(text.casefold()) for w in (*words, *_TYPED_COMMANDS))

    def _on_page(self, key: str, now: float) -> None:
        assert self.live.page
        leaf = self.live.size[1] - 3
        steps = {"up": -1, "down": 1, "pageup": -leaf, "left": -leaf, "pagedown": leaf, "right": leaf, "space": leaf}
        if key in steps:
            self.live.page.top += steps[key]
        elif key == "tab" and self.live.page.title != "Rules":
            self._command("rules", now)
        elif key not in _COMMANDS or not self._repeats.is_repeat(key, now):
            self.live.page = None
            if self.live.guest is None:
                self.live.carry_on()

    def _on_hotkey(self, hotkeys: list[Hotkey]) -> None:
        live, game = self.live, self.live.game
        seat, name = hotkeys[0].seat, live.reading.theme.move_name(hotkeys[0].rule)
        legal = [move for hotkey in hotkeys for move in game.moves(seat) if move.rule == hotkey.rule]
        who = f"{game.names[seat]}: " if live.sitting.alone is None else ""
        self._made_by_key = None
        if len(legal) > 1 and legal[0].args:
            self._say(f"{who}{name} needs a choice." + (" Press + first." if who and seat != live.focus else ""))
        elif legal:
            self._made_by_key = legal[0]
            self._make(seat, legal[0])
        elif seat in live.answered:
            return
        elif who or game.rules.model.moves[hotkeys[0].rule].questions:  # a rule's reason may speak of a hidden hand
            self._say(who + live.reading.theme.word("not-now", move=name))
        else:
            self._read(Chooser(game, seat, [], []), name)

    def _make(self, seat: int, move: Move) -> None:
        self._say("" if self.live.press(seat, move) else "Too late, but no harm done.")

    def _on_menu(self, key: str, now: float) -> None:
        live = self.live
        count = len(live.sitting.people) if live.asking_who else len(live.chooser.options) if live.chooser else 0
        if key == "enter":
            self._on_enter(now)
        elif key in _ARROWS:
            self.typed = ""
            live.cursor = self._moved_cursor(key, count) if count else 0
        elif key in ("escape", "backspace", "c-u") and self.typed:
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key in ("escape", "backspace"):
            if live.chooser and live.chooser.back():
                live.cursor = 0
            elif live.guest is not None or live.asking_who:
                live.cursor = 0
                live.carry_on()
        elif self._can_type(key):
            self.typed = (self.typed + (" " if key == "space" else key))[: limits.TEXT_LENGTH]
        if self.typed.isdecimal() and len(self.typed) < 6 and 0 < int(self.typed) <= count:
            live.cursor = int(self.typed) - 1

    def _moved_cursor(self, key: str, count: int) -> int:
        """Up and down go between the hand and the other moves, where there are both."""
        live = self.live
        chooser = None if live.asking_who else live.chooser
        in_hand = sum(step.card in chooser.held for step in chooser.options) if chooser else 0
        if key in ("up", "down") and 0 < in_hand < count:
            return 0 if key == "up" else in_hand
        return {"home": 0, "end": count - 1}.get(key, (live.cursor + _ARROWS[key]) % count)

    def _can_type(self, key: str) -> bool:
        live = self.live
        is_text = (len(key) == 1 and printable(key) == key) or (key == "space" and bool(self.typed))
        return is_text and bool(live.sitting.people) and bool(live.chooser or live.asking_who or not live.is_race)

    def _on_enter(self, now: float) -> None:
        live = self.live
        typed, self.typed = self.typed.strip(), ""
        made, self._made_by_key = self._made_by_key, None
        is_move_word = any(move.word == typed.casefold() for move in live.reading.model.moves.values())
        if typed.casefold() in _TYPED_COMMANDS and not is_move_word:
            self._command(typed.casefold(), now)
        elif made and typed.casefold() == made.casefold():
            return  # its first letter made the move already
        elif live.pause:
            live.end_pause()
            self.typed = "" if typed.isdecimal() else typed
        elif live.asking_who:
            self._on_who(typed)
        elif live.is_covered:
            live.uncover()
        elif not live.is_current:
            self.typed = typed
        elif typed and live.focus is not None:
            self._read(live.chooser or Chooser(live.game, live.focus, [], []), typed)
        elif typed:
            self._say(live.reading.theme.word("not-your-turn"))
        elif live.chooser:
            self._read(live.chooser, str(live.cursor + 1))
        elif live.guest is not None:
            live.carry_on()
        elif live.is_race and live.sitting.alone is not None:
            self._keep_still(live.sitting.alone)

    def _keep_still(self, seat: int) -> None:
        live, question = self.live, self.live.game.question
        silence = [move for move in live.game.moves(seat) if question and move.rule == question.silence]
        if silence and live.now - live.table.opened_at >= _SETTLING_IN * min(1.0, live.sitting.slowness):
            self._make(seat, silence[0])

    def _on_who(self, typed: str) -> None:
        live, people = self.live, self.live.sitting.people
        named = {live.game.names[seat].casefold(): seat for seat in people}
        named |= {str(number): seat for number, seat in enumerate(people, 1)} | {"": people[live.cursor]}
        if typed.casefold() in named:
            live.admit(named[typed.casefold()])
        else:
            self._say("Choose one of the names.", is_refusal=True)

    def _read(self, chooser: Chooser, text: str) -> None:
        live = self.live
        try:
            if text.isdecimal() and not chooser.moves:
                self._say(live.reading.theme.word("not-your-turn"))
            elif move := chooser.read(text) if chooser.moves else find_move(live.game, chooser.seat, text):
                while chooser.back():
                    live.cursor = chooser.toward(move) or 0
                self._make(chooser.seat, move)
            else:
                live.cursor = 0
        except IllegalMove as refusal:
            self._say(refusal_text(refusal), is_refusal=True)

    def _command(self, name: str, now: float) -> None:
        live, sitting = self.live, self.live.sitting
        if name == "quit":
            raise Leave
        if name == "help":
            self._repeats.is_repeat("?", now)
            live.page = help_page(sitting, live.hotkeys, live.may_ask_to_look)
        elif name == "rules":
            self._repeats.is_repeat("tab", now)
            live.page = rules_page(sitting)
        elif name == "story":
            self._repeats.is_repeat("=", now)
            live.page = story_page(sitting, live.view["seat"])
        elif name == "look":
            if not live.pause:
                live.asking_who, live.cursor, live.uncovered = True, 0, None
        elif sitting.alone is None:
            self._say("Hints and taking back are for one person against bots.")
        elif name == "hint":
            self._hint(sitting.alone)
        elif not self._repeats.is_repeat("<", now):
            taken = live.take_back(sitting.alone)
            self.typed, self._seen = "", (live.game.opening, live.focus)
            self._say("Your last move is taken back." if taken else "You have no move to take back.")

    def _hint(self, seat: int) -> None:
        live = self.live
        move = live.sitting.suggestion(seat) if live.game.moves(seat) and not live.pause else None
        self._say(f"Try: {label(live.game, seat, move)}" if move else "There is nothing to do just now.")
        if move and live.chooser:
            while (place := live.chooser.toward(move)) is None and live.chooser.back():
                live.cursor = 0
            self.typed, live.cursor = "", live.cursor if place is None else place
