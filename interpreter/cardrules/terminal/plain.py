"""The line-by-line game, for pipes and screen readers. The table's time only passes while nobody is being asked."""

import math
import shutil
import sys
import time
from collections.abc import Sequence

import click

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.names import printable

from ..table.protocol import Offer, Scene
from ..table.untimed import MAX_MOVES
from ..table.views import card_view
from ..text.spellings import Words, loose
from .chooser import Chooser
from .client import Client, Reader, Refused
from .commands import command_in
from .console import obeys_escape_codes
from .describe import Describer, echo
from .leaving import Leave

_RECAP = 12
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scroll-back too
_UNREAD = 0.5  # seconds in which nobody has read a new question, so that an Enter was meant for the one before
_HELP = ("look", "back", "rules", "story", "hint", "undo", "quit")


class PlainGame:
    def __init__(self, client: Client) -> None:
        self.client, self.describer, self.word = client, client.describer, client.describer.word
        self.typed_live = sys.stdin is not None and sys.stdin.isatty()
        self._looking: int | None = None  # whose hand is on the screen
        self._recent: list[str] = []
        self._described: list[str] = []
        self._sheet: object = None
        self._let_go: dict[int | None, object] = {}  # the chance that each seat, or everyone, has been offered

    def play(self, resumed: bool) -> None:
        client, public = self.client, self.client.public
        echo([f"{self.describer.title}. {self.describer.theme.about}".strip(), *filter(None, [public.scene["goal"]])])
        echo([self.word("copied")] * client.keeper.is_copy)
        if client.people and not public.scene["over"]:
            echo([self.word("plain-welcome", players=client.listed(client.people), help=self.word("type-help"))])
        del public.told[: -_RECAP * resumed]
        last = client.game.moves_made + MAX_MOVES
        try:
            while self._tell() and client.game.moves_made < last:
                self._go_on()
        except CardRulesError:
            echo(public.told)
            raise
        self._cover()
        echo([self.word("cut-off", count=MAX_MOVES)] * (not public.scene["over"]))
        echo(self.describer.table(public.scene))

    def _tell(self) -> bool:
        """Says whether the game goes on."""
        client, told, scene = self.client, self.client.public.told, self.client.public.scene
        sheet = scene["sheet"] if scene["sheet"] != self._sheet else None
        echo(line for line in told if not (sheet and sheet["why"] and line.endswith(sheet["why"])))
        if told and client.keeper.trouble:
            echo([self.word("plain-warning", reason=client.keeper.trouble)])
        self._recent, self._sheet = (self._recent + told)[-_RECAP // 2 :], scene["sheet"]
        told.clear()
        if sheet:
            echo(self.describer.sheet(scene, sheet))
            if self.typed_live and client.people and not sheet["final"]:
                self._line(f"{self.word('plain-enter')} ")
        return not scene["over"]

    def _go_on(self) -> None:
        """Calls come first, then anyone's move out of turn, and then whoever must move."""
        client = self.client
        scenes = {seat: client.readers[seat].scene for seat in client.people}
        if any(scene["mood"] == "pause" for scene in scenes.values()):
            return client.go_on()
        due = [seat for seat, scene in scenes.items() if scene["mood"] in ("turn", "race") and _must_move(scene)]
        for seat, scene in ((seat, scene) for seat, scene in scenes.items() if seat not in due):
            is_alone = client.alone is not None
            offers = [each for each in scene["offers"] if is_alone or (each.get("quick") and each["kind"] == "none")]
            if offers and self._is_new(seat, (scene["opening"], offers)):
                if not is_alone:
                    self._cover()
                return self._ask(scene, offers, client.public)
        if self._looking not in due:
            self._cover()
        if (
            len(scenes) > 1
            and client.public.scene["out_of_turn"]
            and self._is_new(None, client.public.scene["opening"])
        ):
            self._offer_to_everyone()
        elif due:  # when all move at once, whoever has the keyboard finishes before passing it on
            self._look_and_ask(self._looking if self._looking in due else due[0])
        elif client.time_to_wait() < math.inf:
            client.tick()
        else:  # somebody has to go on
            self._let_go.clear()

    def _is_new(self, seat: int | None, chance: object) -> bool:
        before, self._let_go[seat] = self._let_go.get(seat), chance
        return before != chance

    def _offer_to_everyone(self) -> None:
        """Asks the same of all, so that the question does not show who could move out of turn."""
        client, made = self.client, self.client.game.moves_made
        seats = {client.names[seat].casefold(): seat for seat in client.people}
        while client.game.moves_made == made:
            self._cover()
            if not (name := self._line(f"{self.word('plain-out-of-turn')} > ").casefold()):
                return
            if name in seats:
                self._look_and_ask(seats[name])
            else:
                echo([self.word("bad-name", players=client.listed(client.people))])

    def _look_and_ask(self, seat: int) -> None:
        client, reader = self.client, self.client.readers[seat]
        if client.hides_hands and self._looking != seat:
            self._cover()
            if self.typed_live:
                self._line(f"{self.word('only-look', player=client.names[seat])} {self.word('plain-enter')} ")
            self._looking = seat
        self._tell_secrets(seat)
        self._ask(reader.scene, reader.scene["offers"], reader)

    def _tell_secrets(self, seat: int) -> bool:
        secrets = self.client.readers[seat].secrets
        echo(secrets)
        self.client.readers[seat].secrets = []
        return bool(secrets)

    def _cover(self) -> None:
        if self._looking is None:
            return
        seat, self._looking, self._described = self._looking, None, []
        if self._tell_secrets(seat) and self.typed_live:
            self._line(f"{self.word('plain-hide')} ")
        if obeys_escape_codes():
            click.echo(_CLEAR, nl=False, color=True)
            echo(self._recent)

    def _ask(self, scene: Scene, offers: list[Offer], shown: Reader) -> None:
        """Until the person has moved, or has let the chance go by. The table is described as `shown` sees it."""
        name, must = scene["seats"][scene["seat"] or 0]["name"], _must_move(scene)
        table = self.describer.table(shown.scene)
        echo(["", *(line for line in table if (must and not scene["race"]) or line not in self._described)])
        self._described = table
        if not offers:
            self._line(f"{self.word('plain-may-not', player=name)} ")
            return
        chooser = Chooser(self.client, scene, offers)
        silent = [offer["rule"] for offer in offers if offer.get("silence")]
        usual = [at for at, step in enumerate(chooser.steps) if step.ways[0].rule in silent or not chooser.steps[1:]]
        default = usual[0] if must and usual else None
        self._show_menu(chooser, default)
        while True:
            text = self._line(f"{name}> ")
            command, cards = ("help", None) if text == "?" else command_in(self.describer.theme, text)
            try:
                if not (text or chooser.has_begun) and (default is not None or not must):
                    if default is None or chooser.take(default):
                        return
                elif command or not text:
                    if self._obey(command or "look", cards, chooser, shown):
                        return
                    if command not in ("", "look", "table", "back") or cards is not None:
                        continue
                elif chooser.read(text):
                    return
                self._show_menu(chooser, default)
            except Refused as refusal:
                echo([self.word("plain-refused", reason=refusal)])

    def _show_menu(self, chooser: Chooser, default: int | None) -> None:
        menu, word, scene = chooser.menu, self.word, chooser.scene
        said = [menu.prompt]
        if not (chooser.has_begun or _must_move(scene)):
            said = [word("plain-may", player=self.client.names[chooser.seat])]
        said += [scene["reminder"]] * (not chooser.has_begun)
        if menu.is_amount:
            said.append(word("plain-amount", numbers=chooser.amounts))
        elif menu.several:
            said.append(word("plain-several"))
        elif default is not None and not chooser.has_begun:
            said.append(word("plain-default", move=menu.steps[default].label))
        echo([" ".join(filter(None, said + [word("plain-back", back=word("type-back"))] * chooser.has_begun))])
        for at, step in enumerate([] if menu.is_amount else menu.steps):
            if at not in menu.barred:
                label = step.label if menu.several else chooser.move_with(step)
                notes = "; ".join([word("picked")] * (at in menu.picked) + chooser.details(step))
                echo([f"  {menu.number(at)}. {label}" + (f" ({notes})" if notes else "")])

    def _obey(self, command: str, cards: list[str] | None, chooser: Chooser, shown: Reader) -> bool:
        """Says whether the game has changed."""
        client, describer, word = self.client, self.describer, self.word
        if cards is not None:
            for card in map(card_view, cards):
                echo([describer.name(card), *(f"  {line}" for line in describer.details(card))])
            echo([word("no-such-card")] * (not cards))
        elif command in ("look", "table", "back"):
            echo([] if command == "back" and chooser.back() else self._described)
        elif command == "help":
            names = [name for name in _HELP if client.alone is not None or name not in ("hint", "undo")]
            meanings = [word("plain-look" if name == "look" else f"help-{name}") for name in names]
            echo([word("plain-help"), *(f"  {word(f'type-{n}'):<6} {m}" for n, m in zip(names, meanings, strict=True))])
        elif command == "rules":
            echo(describer.rule_book(min(100, shutil.get_terminal_size().columns)))
        elif command == "story":
            echo(client.send(shown.scene["seat"], "story")["lines"])
        else:
            echo([client.send(chooser.seat, command)["text"]])
            client.public.told.clear()
        if command == "undo":
            self._let_go.clear()
        return command == "undo"

    def _line(self, prompt: str) -> str:
        while True:
            click.echo(prompt, nl=False)
            asked_at = time.monotonic()
            line = _read_line()
            if line or not self.typed_live or time.monotonic() - asked_at >= _UNREAD:
                break
        echo([line] * (not self.typed_live))
        if command_in(self.describer.theme, line)[0] == "quit":
            raise Leave
        return line


def ask_for_decks(describer: Describer, people: Sequence[str]) -> list[str | None]:
    """Before the deal, for both kinds of game. None stands for a deck by lot."""
    theme, taken = describer.theme, list[str | None]()
    called = {deck: theme.name("values", deck) for deck in theme.model.decks}
    meant: dict[Words, str | None] = {loose(word): deck for deck, name in called.items() for word in (deck, name)}
    for number, (deck, name) in enumerate(called.items(), 1):
        echo([f"  {number}. {name}. {theme.says(theme.model.decks[deck])}".rstrip()])
        meant |= {(str(number),): deck, (): None}
    for person in people:
        question = printable(describer.word("which-deck", player=person))
        while (typed := loose(click.prompt(question, "", show_default=False, prompt_suffix=" > "))) not in meant:
            echo([describer.word("bad-name", players=theme.language.listed(called.values(), "or"))])
        taken.append(meant[typed])
    return taken


def _must_move(scene: Scene) -> bool:
    return scene["seat"] is not None and scene["seats"][scene["seat"]]["active"] and bool(scene["offers"])


def _read_line() -> str:
    line = rest = sys.stdin.readline(limits.TEXT_LENGTH) if sys.stdin else ""
    if not line:
        raise Leave
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(limits.TEXT_LENGTH)
    return line.strip()
