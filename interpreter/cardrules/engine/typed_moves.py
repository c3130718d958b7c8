"""Reads a typed move, by ids or by the names that people see."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl import model as rules
from cardrules_dsl.names import did_you_mean, whole_number
from cardrules_dsl.tree import CARD, CARDS, FLAG, NUMBER, PLAYER, ZONE, Type

from ..lower.choices import unasked
from ..lower.texts import written
from ..runtime.choices import MANNER
from ..runtime.state import OVER
from ..runtime.twins import BY_STATE
from ..text.spellings import Words, loose, spellings
from .board import Board
from .places import AT, place_spellings, place_text, zone_spellings
from .refusals import IllegalMove, check_conditions, check_moment

AND_THEN = "+"  # between a set of cards and further cards
_MOST_LISTED = 20
Chosen = tuple[Any, ...]


def read_move(board: Board, seat: int, text: str) -> tuple[int, Chosen]:
    """The number of the legal move that the text spells, and its choices. Of twins, it is the last that is legal."""
    theme, moves = board.wording.theme, board.program.folded.moves
    if not isinstance(text, str) or len(text) > limits.TEXT_LENGTH:
        raise IllegalMove("unknown-move", "A move is a short text, such as one that moves() gives.")
    if board.s[OVER]:
        raise IllegalMove("game-over", theme.word("game-is-over"))
    typed, refusals = loose(text), []
    for number, rule in enumerate(moves):
        for word in dict.fromkeys([rule.word, theme.move_name(rule.name)]):
            if (rest := _after(typed, loose(word))) is None:
                continue
            for words in dict.fromkeys([rest, _without_filler(rest, rule)]):
                try:
                    return number, _Attempt(board, seat, number).read(words)
                except IllegalMove as refusal:
                    refusals.append(refusal)
    if refusals:
        raise max(refusals, key=lambda refusal: refusal.progress)
    first = typed[0][: limits.NAME_LENGTH] if typed else ""
    advice = did_you_mean(first, dict.fromkeys(rule.word for rule in moves))
    raise IllegalMove("unknown-move", f"{theme.word('no-such-move', move=first)} {advice}".strip())


def is_left_out(choice: rules.Choice, value: Any) -> bool:
    """Nothing, chosen where the choice has an `if`, is written as if it had not been asked. Saves depend on it."""
    return choice.asked_if is not None and not choice.local.type.item and value == unasked(choice)


def _without_filler(typed: Words, rule: rules.Move) -> Words:
    """People copy the way a move is reported: "asks {other} for {rank}s" lets them type "ask Ben for kings"."""
    told = rule.tells.words if rule.tells else ()
    filler = {word for words in told for word in loose(words)}
    endings = [ending[0] for words in told[1:] if (ending := re.match(r"\w+", words.casefold()))]
    return tuple(reduce(str.removesuffix, endings, word) or word for word in typed if word not in filler)


def _after(typed: Words, words: Words) -> Words | None:
    return typed[len(words) :] if words and typed[: len(words)] == words else None


class _Attempt:
    """To read the words as the choices of one move."""

    def __init__(self, board: Board, seat: int, number: int) -> None:
        self.board, self.seat, self.number = board, seat, number
        self.rule = board.program.folded.moves[number]
        self.word = board.wording.theme.word
        self.given = board.compelled(seat, self.rule.name) or ()
        self.tries = 0

    def read(self, typed: Words) -> Chosen:
        check_moment(self.board, self.seat, self.rule)
        refusals = []
        try:
            for chosen in self._readings(typed, ()):
                try:
                    check_conditions(self.board, self.seat, self.rule, chosen)
                    return chosen
                except IllegalMove as refusal:
                    refusals.append(refusal)
        except IllegalMove as refusal:
            refusals.append(refusal)
        raise max(refusals, key=lambda refusal: refusal.progress)

    def _readings(self, typed: Words, chosen: Chosen) -> Iterator[Chosen]:
        """Each way to read the words. Raises the refusal that got furthest if there is none."""
        if len(chosen) == len(self.rule.choices):
            if typed:
                message = self.word("not-part", words=" ".join(typed)[: limits.NAME_LENGTH])
                raise IllegalMove("unknown-move", message, "", 1)
            yield chosen
            return
        choice = self.rule.choices[len(chosen)]
        if not self.board.is_asked(self.number, self.seat, chosen):
            yield from self._readings(typed, (*chosen, choice.local.type.blank))
            return
        is_given = len(chosen) < len(self.given)
        options = [self.given[len(chosen)]] if is_given else self.board.source(self.number, self.seat, chosen)
        if choice.local.type == CARDS:
            ways = self._several(typed, chosen, options, bool(choice.count) and not is_given)
        else:
            options = list(dict.fromkeys(options))
            forms = self._forms(options, len(chosen))
            ways = ((value, rest) for value, form in forms if (rest := _after(typed, form)) is not None)
            ways = chain(ways, ((value, typed) for value in options if is_left_out(choice, value)))
        refusal, found = None, False
        for value, rest in ways:
            self.tries += 1
            if self.tries > limits.COMBINATIONS:
                break
            try:
                yield from self._readings(rest, (*chosen, value))
                found = True
            except IllegalMove as later:
                refusal = later if refusal is None or choice.local.type != CARDS else refusal
        if not found:
            raise refusal or self._not_a_choice(choice, typed, options, chosen)

    def _forms(self, options: Sequence[int], at: int) -> Iterator[tuple[int, Words]]:
        """A place's own text comes before all short forms: `spot/2/1` is also "the first card of my spot 2"."""
        if self.rule.choices[at].unseen:
            yield from ((card, loose(place_text(self.board, card))) for card in reversed(options) if card)
        yield from ((value, form) for value in reversed(options) for form in self._spellings(value, at))

    def _spellings(self, value: int, at: int) -> list[Words]:
        board, choice = self.board, self.rule.choices[at]
        kind, theme = choice.local.type.item or choice.local.type, board.wording.theme
        if choice.unseen and value:
            return [*dict.fromkeys(map(loose, place_spellings(board, value, self.seat)))]
        if kind == ZONE:
            return [*dict.fromkeys(map(loose, zone_spellings(board, value, self.seat)))]
        plain = str(written(board.program, value, kind))
        forms = [loose(plain), loose(board.wording.value(value, kind))]
        if value and kind.kind in ("card", "value"):
            forms += spellings(theme, plain, kind.name or "id")
        return [*dict.fromkeys([*self._placed(value, at), *forms])]

    def _placed(self, card: int, at: int) -> list[Words]:
        if not card or self.board.choice(self.number, at)[MANNER] != BY_STATE:
            return []
        return [loose(f"{self.board.program.deck.ids[card]}{AT}{place_text(self.board, card)}")]

    def _several(self, typed: Words, chosen: Chosen, options: Sequence[Any], counts: bool) -> Iterator[Any]:
        """Sets of cards, the longest first, each with the words that are left."""
        at = len(chosen)
        if counts:
            lined_up, _, fewest, most = self.board.set_options(self.number, self.seat, chosen)
            for picked, rest in self._runs_of_cards(typed, at, options):
                if fewest <= len(picked) <= most:
                    yield [card for card in lined_up if card in picked], rest
            return
        # A hand may have hundreds of groups, so only those whose cards all turn up in the words are read.
        words, cards = set(typed), {card for group in options for card in group}
        spelt = {card for card in cards if any(map(words.issuperset, self._spellings(card, at)))}
        groups = filter(spelt.issuperset, reversed(options))
        ways = [(group, way) for group in groups for way in self._runs_of_cards(typed, at, group)[:1]]
        whole = [(group, rest) for group, (picked, rest) in ways if len(picked) == len(group)]
        yield from sorted(whole, key=lambda way: -len(way[0]))

    def _runs_of_cards(self, typed: Words, at: int, cards: Sequence[int]) -> list[tuple[list[int], Words]]:
        """The cards that the first words name, each at most once; from the most down to none."""
        placed = {card: self._placed(card, at) for card in cards if card}
        kept = {card for card, forms in placed.items() if forms and _holds(typed, forms[0])}
        left = {card: placed[card] if card in kept else self._spellings(card, at) for card in reversed(placed)}
        ways: list[tuple[list[int], Words]] = [([], typed)]
        is_unseen = self.rule.choices[at].unseen  # then a place's own text wins, as in `_forms`
        while True:
            picked, typed = ways[-1]
            fits = [(card, form) for card, forms in left.items() for form in forms if _after(typed, form) is not None]
            if not fits:
                return [(picked, _after(rest, (AND_THEN,)) or rest) for picked, rest in reversed(ways)]
            card, form = max(fits, key=lambda fit: (len(fit[1]), is_unseen and fit[1] == left[fit[0]][0]))
            ways.append(([*picked, card], typed[len(form) :]))
            del left[card]

    def _not_a_choice(self, choice: rules.Choice, typed: Words, options: Sequence[Any], chosen: Chosen) -> IllegalMove:
        kind, shown = choice.local.type, " ".join(typed)[: limits.NAME_LENGTH]
        named = self._named(choice, options)
        if choice.count and not (typed and self._runs_of_cards(typed, len(chosen), options)[0][1]):
            *_, fewest, most = self.board.set_options(self.number, self.seat, chosen)
            message = self.word(
                "choose-cards" if fewest >= most else "choose-between", fewest=fewest, count=max(fewest, most)
            )
        elif not typed:
            message = self.word("also-needs", thing=self._noun(kind), options=named)
        else:
            is_plain = kind in (NUMBER, PLAYER) and whole_number(shown) is not None
            message = self.word("not-a-choice", choice=shown if is_plain else f"'{shown}'")
            is_plain_to_see = kind in (CARD, CARDS) and not choice.unseen
            message = message if is_plain_to_see or not named else f"{message} ({named})"
        return IllegalMove(choice.name, message, choice.path, 1)

    def _named(self, choice: rules.Choice, options: Sequence[Any]) -> str:
        wording, kind = self.board.wording, CARD if choice.count else choice.local.type
        if kind == NUMBER and len(options) > _MOST_LISTED and len(options) == max(options) - min(options) + 1:
            return self.word("from-to", first=min(options), last=max(options))
        if choice.unseen and kind == CARD:
            names = [place_text(self.board, card) for card in options if card]
        else:
            names = [*dict.fromkeys(wording.value(value, kind) for value in options[: limits.CARDS])]
        return ", ".join(names[:_MOST_LISTED] + ["…"] * (len(names) > _MOST_LISTED))

    def _noun(self, kind: Type) -> str:
        if kind.kind != "value":
            return self.word("yes-or-no" if kind == FLAG else "cards" if kind.item else f"a-{kind.kind}")
        theme = self.board.wording.theme
        return theme.text(kind.name) if theme.translation(kind.name) else str(kind)


def _holds(typed: Words, words: Words) -> bool:
    return any(typed[at : at + len(words)] == words for at in range(len(typed)))
