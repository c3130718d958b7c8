"""What takes the whole screen: help, the rule book, the story so far, the table in words, and cards from close up."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from rich.text import Text

from ...table.protocol import Scene
from ...table.views import card_view
from ..client import Client
from ..describe import Describer, hands
from .blocks import Block, flowed, wrapped
from .cards import Cards
from .keys import Hotkey

_WIDEST = 100
_MOST_LINES = 2_000
_MOST_CLOSE_UPS = 200


class Page:
    """`write` gives the lines for a width. `top` is the first one on the screen."""

    def __init__(self, title: str, write: Callable[[int], Block], top: int = 0, is_rules: bool = False) -> None:
        self.title, self.top, self.is_rules = title, top, is_rules
        self._lines = cache(lambda width: write(max(20, min(_WIDEST, width - 2))))

    def window(self, width: int, height: int) -> Block:
        self.top = max(0, min(self.top, len(self._lines(width)) - height + 2))
        return self._lines(width)[self.top : self.top + height - 2]

    def commands(self, width: int, height: int) -> list[tuple[str, str]]:
        commands = [("↓", "key-more")] * (self.top + height - 2 < len(self._lines(width)))
        commands += [("↑", "key-up")] * bool(self.top) + [("Esc", "key-back")]
        return commands + [("Tab", "type-rules")] * (not self.is_rules)


def _prose(lines: Iterable[str], width: int) -> Block:
    return [Text(part) for line in lines for part in wrapped(line, width)]


def prose_page(title: str, lines: list[str], at_its_end: bool = False) -> Page:
    return Page(title, lambda width: _prose(lines[-_MOST_LINES:], width), _MOST_LINES**2 * at_its_end)


def help_page(client: Client, hotkeys: list[Hotkey], may_ask_to_look: bool) -> Page:
    describer, word = client.describer, client.describer.word
    choosing = {"← →": "arrows", "↑ ↓": "up-down", "1 2 3": "number", "Enter": "enter", "Esc": "back", "a b c": "words"}
    keys = [(key, word(f"help-{name}")) for key, name in choosing.items()]
    for key, seat, move in hotkeys:
        who = f"{client.names[seat]}: " if client.alone is None else ""
        keys.append((key_name(describer, key), who + word("help-at-once", move=move["label"])))
    others = [("+", "guest")] * may_ask_to_look + [("!", "hint"), ("<", "undo")] * (client.alone is not None)
    others += [("*", "look"), ("#", "table"), ("Tab", "rules"), ("=", "story"), ("Ctrl-C", "quit")]
    keys += [(key, word(f"help-{name}")) for key, name in others]
    about = f"{describer.theme.about} {client.public.scene['goal']}".strip()
    return prose_page(word("page-help"), [about, "", *(f"{key:<6} {meaning}" for key, meaning in keys)])


def key_name(describer: Describer, key: str) -> str:
    return describer.word("space") if key == "space" else key


def rules_page(describer: Describer) -> Page:
    return Page(describer.word("page-rules"), lambda width: _prose(describer.rule_book(width), width), is_rules=True)


def cards_page(describer: Describer, scene: Scene, first: Sequence[str]) -> Page:
    """Every card that can be seen, and before them those that were asked for."""
    seen = [hand["cards"][at] for hand in hands(scene) for group in describer.grouped(hand) for at in group]
    seen = [*scene["shown"], *seen, *(card for zone in scene["zones"] for card in zone["cards"][::-1])]
    faces = {card: card_view(card) for card in first} | {card["face"]: card for card in seen[::-1] if card["face"]}
    order = [*dict.fromkeys([*first, *(card["face"] for card in seen if card["face"])])][:_MOST_CLOSE_UPS]
    cards = Cards(describer)
    blocks = [cards.close_up(faces[card]) for card in order] or [[Text(describer.word("no-cards"))]]
    return Page(describer.word("page-cards"), lambda width: flowed(blocks, width, 2))
