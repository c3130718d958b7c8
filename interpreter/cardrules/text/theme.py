"""How a game's things are named and drawn, with every default filled in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Protocol

from cardrules_dsl.colours import colour_meant
from cardrules_dsl.model import Group, Kind, Look, Model, Rule
from cardrules_dsl.names import as_name, printable
from cardrules_dsl.read.pictures import Picture
from cardrules_dsl.read.spreadsheet import number_in
from cardrules_dsl.tree import NUMBER, Const, Text, ZoneAt, walk
from cardrules_dsl.words import Language, Wording, fill, gaps_in
from cardrules_dsl.words.sentences import settled

from .languages import for_game, languages, no_such_language

_PLAIN = Look()
_LONGEST_FIGURE = 7


def spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def template_of(text: Text) -> str:
    """As the rule file has it, which is what a translation stands under."""
    words = [word.replace("{", "{{").replace("}", "}}") for word in text.words]
    gaps = [f"{{{gap.span.text}}}" for gap in text.gaps]
    return " ".join("".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True)).split())


class Numbered(Protocol):
    """A deck, for the numbers that its cards carry."""

    @property
    def ids(self) -> Sequence[str]: ...

    @property
    def tables(self) -> Mapping[str, Sequence[int]]: ...


@dataclass(frozen=True)
class Face:
    """`symbol` is the card's main sign. `badge` says what `colour` says, for those who cannot see the colour.
    `spoken` is the name, with any values that a name of the card's own leaves out.
    `picture` is an emoji and `art` a file. Only a detailed face has `text`, `numbers` and `kinds` (those values)."""

    id: str
    name: str
    symbol: str
    badge: str
    picture: str
    colour: str
    spoken: str
    art: Picture | None = None
    is_detailed: bool = False
    text: str = ""
    numbers: tuple[tuple[str, int], ...] = ()  # each with its label
    kinds: str = ""
    figures: tuple[tuple[str, str], ...] = ()  # the numbers as they are printed, and what is only shown like them
    paragraphs: tuple[str, ...] = ()  # of the text
    flavour: str = ""

    @property
    def has_short_symbol(self) -> bool:
        return len(self.symbol) <= 3


class Theme:
    """In one reader's language. `Rules.theme` is in the rule file's own, and `translated` gives the others."""

    def __init__(self, model: Model, code: str = "", deck: Numbered | None = None) -> None:
        self.model, self.deck = model, deck
        self.language: Language = for_game(model, code or next(iter(model.languages), ""))
        self._translated = {self.language.code: self}

    @cached_property
    def languages(self) -> dict[str, str]:
        """The code of each language on offer, with what it calls itself."""
        shipped = languages()
        return shipped | {code: own.name or shipped.get(code, code) for code, own in self.model.languages.items()}

    def translated(self, code: str | None) -> Theme:
        """With no code, this theme. Raises UsageError for a language that is not on offer."""
        if code and code not in self._translated:
            if code not in self.languages:
                raise no_such_language(code, self.languages)
            self._translated[code] = Theme(self.model, code, self.deck)
        return self._translated[code] if code else self

    def of(self, model: Model, deck: Numbered) -> Theme:
        """The things of another game, such as the parent, in these words."""
        other = copy(self)
        other.model, other.deck = model, deck
        for worked_out in ("faces", "hand_order", "_numbers", "_alike", "_chosen_unseen"):
            vars(other).pop(worked_out, None)
        return other

    def text(self, written: str) -> str:
        """Any text of the rule file that has no gaps: a title, a name, a prompt."""
        found = self.translation(written) or written
        return found if isinstance(found, str) else found["other"]

    def translation(self, written: str) -> Wording:
        """Empty if there is none."""
        return self.language.texts.get(written, "")

    def says(self, rule: Rule, text: str | None = None) -> str:
        """`text` stands in for the rule's own sentence."""
        text = rule.says if text is None else text
        is_cards = isinstance(rule, Group) and "{" in text
        return self._card_text(text, [kind for kind in self.model.kinds if kind.group == rule.name] if is_cards else [])

    def _card_text(self, says: str, kinds: Sequence[Kind]) -> str:
        """It may name what the card carries: `Deal {damage} damage.` For several cards that is 1/2/3."""
        carried = [self._carried(kind) for kind in kinds] if "{" in says else []
        found = {gap: [each[as_name(gap)] for each in carried if as_name(gap) in each] for gap in gaps_in(says)}
        gaps = {gap: "/".join(dict.fromkeys(each)) for gap, each in found.items() if each}
        return self.with_options(says, {gap: int(each) if each.isdecimal() else each for gap, each in gaps.items()})

    def _carried(self, kind: Kind) -> dict[str, str]:
        return (
            {as_name(label): text for label, text in self.look("cards", kind.id).shows}
            | {name: str(number) for name, number in self._numbers.get(kind.id, {}).items()}
            | {name: self.name("values", value) for name, value in kind.values.items()}
        )

    def with_options(self, says: str, more: Mapping[str, object] = {}) -> str:
        """A `says` may name an option in braces, for its value. Any other brace is only text."""
        options, says = self.model.options, self._settled(says)
        gaps: dict[str, object] = {**more, **{name: self.option(name) for name in gaps_in(says) if name in options}}
        if translation := self.translation(says):
            return self.language.say(translation, gaps)
        for name, value in gaps.items():
            says = says.replace(f"{{{name}}}", str(value))
        return says

    def has_own_words_for(self, says: str) -> bool:
        """Whether the game rewords this sentence in its own language. Any translation follows the new words."""
        return any(self._settled(says) in own.texts for own in islice(self.model.languages.values(), 1))

    def _settled(self, says: str) -> str:
        return settled(says, {name: option.value for name, option in self.model.options.items()})

    def option(self, name: str) -> int | str:
        """Its value, for a gap."""
        value = self.model.options[name].value
        if isinstance(value, bool):
            return self.word("book-on" if value else "book-off")
        return self.name("values", value) if isinstance(value, str) else value

    def tell(self, text: Text, worded: Sequence[str]) -> str:
        """A text of the rule file, given each of its gaps in words."""
        if self.language.texts:
            names = [" ".join(gap.span.text.split()) for gap in text.gaps]
            if translation := self.translation(template_of(text)):
                gaps: dict[str, object] = {
                    name: int(said) if gap.type == NUMBER and said.lstrip("-").isdecimal() else said
                    for name, gap, said in zip(names, text.gaps, worded, strict=True)
                }
                return self.language.say(translation, gaps)
        return "".join(word + gap for word, gap in zip(text.words, [*worded, ""], strict=True))

    @property
    def title(self) -> str:
        return self.text(printable(self.model.title))

    @property
    def about(self) -> str:
        return self.text(printable(self.model.about))

    def look(self, section: str, name: str) -> Look:
        return self.model.looks[section].get(name, _PLAIN)

    def name(self, section: str, name: str) -> str:
        """What a value, zone, variable or move is called."""
        called = self.look(section, name).name or spaced(name)
        return self.language.number(called) if called.isdecimal() else self.text(called)

    def label(self, attribute: str) -> str:
        """What stands beside one of a card's numbers."""
        return (
            self.text(spaced(attribute)) if self.translation(spaced(attribute)) else self.name("attributes", attribute)
        )

    def word(self, name: str, /, **gaps: object) -> str:
        return self.language.word(name, **gaps)

    def layout(self, zone: str) -> str:
        """row, stack, hidden, grid or fan. Cards that are chosen by their places lie spread out."""
        is_stacked = self.model.zones[zone].visible.is_stacked and zone not in self._chosen_unseen
        return self.look("zones", zone).layout or ("stack" if is_stacked else "row")

    @cached_property
    def _chosen_unseen(self) -> set[str]:
        unseen = [choice for move in self.model.moves.values() for choice in move.choices if choice.unseen]
        return {node.name for choice in unseen for node in walk(choice.source) if isinstance(node, ZoneAt)}

    def move_name(self, rule: str) -> str:
        word = (move := self.model.moves[rule]).word
        if move.implicit and not move.label:
            return self.word(f"move-{word}")
        return self.text(self.look("moves", rule).name) or self.name("moves", word)

    @cached_property
    def faces(self) -> dict[str, Face]:
        faces = {kind.id: self._face(kind) for kind in self.model.kinds}
        by_signs = self._groups_known_by_signs(faces)
        for kind in self.model.kinds:
            asked = [self.look("cards", kind.id).details, self.look("groups", kind.group).details]
            wanted = next((each for each in asked if each is not None), None)
            if wanted or (wanted is None and kind.group not in by_signs):
                face = self._detailed(faces[kind.id], kind)
                faces[kind.id] = face if wanted or face.text or face.figures or face.art else faces[kind.id]
        return faces

    @property
    def back(self) -> Look:
        return self.model.back

    def _groups_known_by_signs(self, faces: Mapping[str, Face]) -> set[str]:
        """Such as a 7 of hearts, whose points and `says` belong in the rule book. So do a joker's among them."""
        balance: Counter[str] = Counter()
        for kind in self.model.kinds:
            face = faces[kind.id]
            is_sign = face.has_short_symbol and not (len(face.symbol) == 3 and face.symbol.isalpha())
            balance[kind.group] += 1 if is_sign else -1
        signed = {group for group, more in balance.items() if more >= 0}
        return signed if any(kind.values and kind.group in signed for kind in self.model.kinds) else set()

    def _detailed(self, face: Face, kind: Kind) -> Face:
        """A 0 is left out where the cell of a card list is empty."""
        group, carried = self.model.groups[kind.group], self._numbers.get(kind.id, {})
        own, shared = self.look("cards", kind.id), self.look("groups", kind.group)
        layouts = {name: self.look("attributes", name).layout for name in (*group.has, *kind.values)}
        written = [name for name, node in group.has.items() if name in carried and (carried[name] or node.span.text)]
        numbers = {name: carried[name] for name in written if not layouts[name]}
        words = [
            f"{self.label(name)}: " * (name in self._alike) + self.name("values", each)
            for name, each in kind.values.items()
            if layouts[name] != "hidden" and (name in self._alike or colour_meant(each) != (face.colour or None))
        ]
        words += (self.label(name) for name in written if layouts[name] == "tick" and carried[name])
        shows = dict(shared.shows + own.shows)
        figures = {self.text(label): "" for label in shows}
        for name, number in numbers.items():  # as typed, unless a variant has changed it
            typed = shows.pop(self.look("attributes", name).name or name, "")
            figures[self.label(name)] = typed if number_in(typed) == number else self.language.number(number)
        figures |= {self.text(label): self.text(text) for label, text in shows.items() if len(text) <= _LONGEST_FIGURE}
        texts = [group.says, *shared.texts, *own.texts]
        if " ".join(" ".join(own.texts).split()).startswith(group.says) and not self.translation(group.says):
            del texts[0]  # `texts` has it too, in its lines
        texts += (f"{label}: {text}" for label, text in shows.items() if len(text) > _LONGEST_FIGURE)
        paragraphs = tuple(printable(self._card_text(text, [kind])) for text in texts if text)
        return replace(
            face,
            is_detailed=True,
            text=" ".join(paragraphs),
            paragraphs=paragraphs,
            flavour=self.text(own.flavour or shared.flavour),
            numbers=tuple((self.label(name), number) for name, number in numbers.items()),
            figures=tuple((label, text) for label, text in figures.items() if text),
            kinds=" · ".join(word for word in words if word.casefold() not in face.name.casefold().split()),
        )

    @cached_property
    def _alike(self) -> set[str]:
        """The attributes that share values, such as `beats` and `fears`: a value alone would not say whose it is."""
        carried = {pair for kind in self.model.kinds for pair in kind.values.items()}
        shown = [(name, value) for name, value in carried if self.look("attributes", name).layout != "hidden"]
        owners = Counter(value for _, value in shown)
        return {name for name, value in shown if owners[value] > 1 and name != "colour"}

    @cached_property
    def hand_order(self) -> list[Kind]:
        """Every face in the order of a sorted hand."""
        places = {name: {value: at for at, value in enumerate(self.model.values[name])} for name in self.sorted_by}
        return sorted(
            self.model.kinds,
            key=lambda kind: [order.get(kind.values.get(name, ""), len(order)) for name, order in places.items()],
        )

    @property
    def sorted_by(self) -> list[str]:
        """The cards' attributes, with those first that players name or the game remembers."""
        model = self.model
        named = {choice.local.type.name for move in model.moves.values() for choice in move.choices}
        named |= {variable.type.name for variable in model.variables.values()}
        attributes = dict.fromkeys(name for kind in model.kinds for name in kind.values)
        return sorted(attributes, key=lambda name: name not in named)

    @cached_property
    def _numbers(self) -> dict[str, dict[str, int]]:
        """What each card in the deck carries, by its id."""
        deck, attributes = self.deck, self.model.attributes
        tables = {name: deck.tables[name] for name, kind in attributes.items() if kind == NUMBER} if deck else {}
        cards = {name: card for card, name in enumerate(deck.ids)} if deck else {}
        written = {
            kind.id: {
                name: node.value
                for name, node in has.items()
                if isinstance(node, Const) and isinstance(node.value, int)
            }
            for kind in self.model.kinds
            if kind.id not in cards and (has := self.model.groups[kind.group].has)
        }  # of those with no copies
        return written | {kind: {name: table[card] for name, table in tables.items()} for kind, card in cards.items()}

    def _face(self, kind: Kind) -> Face:
        own, group = self.look("cards", kind.id), self.look("groups", kind.group)
        names = {attribute: self.name("values", value) for attribute, value in kind.values.items()}
        coloured = next((value for value in kind.values.values() if self.look("values", value).colour), None)
        others = [value for value in kind.values.values() if value != coloured]
        symbol = " ".join(self._sign(value) for value in others or kind.values.values()) or self.text(spaced(kind.id))
        template = self.text(own.name or group.name)
        # Another language may want its values in another order.
        in_order = self.text(" ".join(f"{{{attribute}}}" for attribute in names)) if len(names) > 1 else ""
        plain = fill(in_order, names) or " ".join(names.values()) or self.text(spaced(kind.id))
        numbers = {name: self.language.number(value) for name, value in self._numbers.get(kind.id, {}).items()}
        name = fill(template, {"id": kind.id, "group": self.name("values", kind.group), **numbers, **names}) or plain
        pictured = own if own.picture or own.art else group
        return Face(
            id=kind.id,
            name=name,
            spoken=name if all(each in name for each in names.values()) else f"{name} ({plain})",
            symbol=self.text(own.symbol or group.symbol) or symbol,
            badge=self._sign(coloured) if coloured and others else "",
            picture=pictured.picture,
            art=pictured.art,
            colour=own.colour or group.colour or (self.look("values", coloured).colour if coloured else ""),
        )

    def _sign(self, value: str) -> str:
        return self.text(self.look("values", value).symbol) or self.name("values", value)
