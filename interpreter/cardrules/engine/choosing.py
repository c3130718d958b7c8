"""A move, put together one choice at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cardrules_dsl.model import Choice
from cardrules_dsl.tree import CARD, CARDS, ZONE

from ..lower.texts import written
from ..runtime.card_sets import next_set
from ..runtime.choices import IS_READ
from .board import Board
from .game import Game
from .moves import Move
from .places import AT, place_of, place_text

Chosen = tuple[Any, ...]


class Option(NamedTuple):
    """`arg` is how it stands in a move's text, and is unique among the options of one choice.

    `card` is the id of a card whose face the chooser knows. `zone` (as in events) is the chosen zone, or where the
    chosen card lies if the chooser can tell, and `position` is then the card's place in it, from 0 at the bottom.
    """

    arg: str | int
    label: str
    card: str = ""
    zone: dict[str, Any] | None = None
    position: int | None = None


def open_moves(game: Game, seat: int) -> list[str]:
    """The names of the rules under which the seat has a legal move."""
    return game.open_moves(seat)


@dataclass(frozen=True)
class Choosing:
    """Start with `Choosing(game, seat, rule)`, and `pick` until there is a `move`. Every option leads to a legal one.

    Where a choice takes `several` cards, each is picked by itself, and `finish` closes the set once `can_finish`.
    """

    game: Game
    seat: int
    rule: str
    picked: tuple[Option, ...] = ()
    language: str | None = None
    _made: tuple[Chosen, ...] = ()  # the choices so far: more than one way if twins were chosen
    _in_set: tuple[int, ...] = ()

    @cached_property
    def _board(self) -> Board:
        return self.game.board(self.language)

    @cached_property
    def _number(self) -> int:
        return self._board.program.folded.numbers[self.rule]

    @cached_property
    def _ways(self) -> list[Chosen]:
        """They go on past the choices that are not asked. There is none if the move is not open."""
        board, choices = self._board, self._board.program.model.moves[self.rule].choices
        if not self._made and self.rule not in self.game.open_moves(self.seat):
            return []
        ways = []
        for chosen in self._made or [board.compelled(self.seat, self.rule) or ()]:
            while len(chosen) < len(choices) and not board.is_asked(self._number, self.seat, chosen):
                chosen = (*chosen, choices[len(chosen)].local.type.blank)
            ways.append(chosen)
        return [chosen for chosen in ways if len(chosen) == len(ways[-1])]

    @cached_property
    def _choice(self) -> Choice | None:
        choices = self._board.program.model.moves[self.rule].choices
        return choices[len(self._ways[-1])] if self._ways and len(self._ways[-1]) < len(choices) else None

    @cached_property
    def move(self) -> Move | None:
        return self.game.move_from(self.seat, self._number, self._ways[-1]) if self._ways and not self._choice else None

    @property
    def options(self) -> list[Option]:
        return [option for option, _ in self._options.values()]

    @property
    def name(self) -> str:
        """Of the choice that is due."""
        return self._choice.name if self._choice else ""

    @property
    def kind(self) -> str:
        """card, zone, player, number, flag or value."""
        return "card" if self.several else self._choice.local.type.kind if self._choice else ""

    @property
    def asks(self) -> str:
        """The rule file's own prompt for this choice, if it has one."""
        if not (self._choice and self._choice.asks):
            return ""
        params = self._board.program.model.moves[self.rule].params
        return self._board.say(
            self._choice.asks, self._choice, dict(zip(params, (self.seat, *self._ways[-1]), strict=False))
        )

    @property
    def several(self) -> bool:
        return bool(self._choice and self._choice.local.type == CARDS)

    @cached_property
    def sizes(self) -> tuple[int, int]:
        """The fewest and the most cards of a legal set."""
        if self._legal_sets is None:
            return self._board.set_options(self._number, self.seat, self._ways[-1])[2:]  # type: ignore[no-any-return]
        return min(map(len, self._legal_sets), default=0), max(map(len, self._legal_sets), default=0)

    @property
    def can_finish(self) -> bool:
        return self.several and self._whole_set is not None

    def pick(self, option: Option) -> Choosing:
        picked, values = (*self.picked, option), self._options[option.arg][1]
        if self.several:
            return self._carrying(
                replace(self, picked=picked, _made=(self._ways[-1],), _in_set=(*self._in_set, values[-1][-1]))
            )
        return replace(self, picked=picked, _made=tuple(values))

    def finish(self) -> Choosing:
        return replace(self, _made=((*self._ways[-1], self._whole_set),), _in_set=()) if self.can_finish else self

    def _carrying(self, following: Choosing) -> Choosing:
        """The legal sets are the same until the set is closed, and dear to find."""
        vars(following)["_legal_sets"] = self._legal_sets
        return following

    @cached_property
    def _likeness(self) -> Sequence[int]:
        return self._board.likeness(self._number, len(self._ways[-1]))

    @cached_property
    def _legal_sets(self) -> list[Sequence[int]] | None:
        """None if any set of the right size will do."""
        board, chosen = self._board, self._ways[-1]
        if self._choice and not self._choice.count:
            sets = board.source(self._number, self.seat, chosen)
        elif not board.choice(self._number, len(chosen))[IS_READ]:
            return None
        else:
            cards, likes, fewest, most = board.set_options(self._number, self.seat, chosen)
            picks, sets = [*range(fewest)], [cards[:fewest]]
            while next_set(picks, likes, most):
                sets.append([cards[at] for at in picks])
        return [cards for cards in sets if board.leads_to_a_move(self._number, self.seat, (*chosen, cards))]

    def _mix(self, cards: Sequence[int]) -> Counter[int]:
        return Counter(self._likeness[card] for card in cards)

    @cached_property
    def _whole_set(self) -> Sequence[int] | None:
        mix = self._mix(self._in_set)
        if self._legal_sets is not None:
            same = (cards for cards in reversed(self._legal_sets) if len(cards) == len(self._in_set))
            return next((cards for cards in same if self._mix(cards) == mix), None)
        cards, _, fewest, _ = self._board.set_options(self._number, self.seat, self._ways[-1])
        return [card for card in cards if card in self._in_set] if len(self._in_set) >= fewest else None

    def _further_cards(self) -> list[int]:
        source = self._board.source(self._number, self.seat, self._ways[-1])
        cards = source if self._choice and self._choice.count else [card for group in source for card in group]
        cards = [card for card in dict.fromkeys(cards) if card and card not in self._in_set]
        if self._legal_sets is None:
            return cards if len(self._in_set) < self.sizes[1] else []
        mix = self._mix(self._in_set)
        wanted = {like for whole in map(self._mix, self._legal_sets) if mix <= whole for like in whole - mix}
        return [card for card in cards if self._likeness[card] in wanted]

    @cached_property
    def _options(self) -> dict[str | int, tuple[Option, list[Chosen]]]:
        """Each with the ways to have chosen it."""
        board, choice = self._board, self._choice
        if not choice:
            return {}
        if self.several:
            ways = [(card,) for card in self._further_cards()]
        else:
            tried = ((*way, value) for way in self._ways for value in board.source(self._number, self.seat, way))
            ways = [way for way in tried if board.leads_to_a_move(self._number, self.seat, way)]
        is_card, alike = choice.local.type in (CARD, CARDS), dict[int, list[Chosen]]()
        for way in ways:
            alike.setdefault(self._likeness[way[-1]] if is_card else way[-1], []).append(way)
        options = [(self._option(choice, same[-1][-1]), same) for same in alike.values()]
        counts = Counter(option.arg for option, _ in options)
        for at, (option, same) in enumerate(options):
            if counts[option.arg] > 1:
                place = place_of(board, same[-1][-1])
                label = f"{option.label} ({board.wording.place(*place)})"
                options[at] = (
                    option._replace(arg=f"{option.arg}{AT}{place_text(board, same[-1][-1])}", label=label),
                    same,
                )
        return {option.arg: (option, same) for option, same in options}

    def _option(self, choice: Choice, value: int) -> Option:
        board, kind = self._board, choice.local.type.item or choice.local.type
        wording, folded = board.wording, board.program.folded
        plain = Option(written(board.program, value, kind), wording.value(value, kind))
        if not value or kind not in (CARD, ZONE):
            return plain
        if kind == ZONE:
            return plain._replace(zone=wording.zone_data(value))
        zone, position = board.whereabouts(value)
        is_seen = bool(zone) and board.sees_card(self.seat, zone, position)
        if choice.unseen:
            label, card = (plain.label, str(plain.arg)) if is_seen else (wording.place(*place_of(board, value)), "")
            return Option(place_text(board, value), label, card, wording.zone_data(zone) if zone else None, position)
        if not (zone and folded.zones_behind(choice)):
            return plain._replace(card=str(plain.arg))
        return plain._replace(card=str(plain.arg), zone=wording.zone_data(zone), position=position if is_seen else None)
