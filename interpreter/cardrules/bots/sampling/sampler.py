"""Draws whole games from what one seat knows. Nothing here is given the real game."""

from collections.abc import Sequence
from itertools import combinations, takewhile
from typing import Any

from cardrules_dsl.diagnostics import RuleError

from ...engine.game import Game
from ...runtime.luck import below, roll
from ...runtime.state import FACING, QUESTION, State
from .card_constraints import Whereabouts, bits, union
from .dealing import PLACES, Deal, Place, draw, laid
from .hidden_state import Rehearsal, Step
from .observation import Glimpse, with_cards
from .sight import Sight
from .stage import Random, Stage, new_luck

_TRIES = 60
_CARDS_TO_A_MOVE = 5  # dealing this many is about the work of one move
_WORK_TO_REHEARSE = 10
_STIRS = 2
_MOST_COMPARED = 40


class Sampler:
    """`chances` are the seat's own and `must_move` is whom the game waits for, where these should be matched.

    `work` counts what the samples have cost so far, in moves.
    `answers_a_secret_choice` says that the seat is asked something just after another player's unseen choice.
    Samples take any such choice to be as likely as another, so every claim would look like a bluff.
    """

    def __init__(
        self,
        known: Whereabouts,
        stage: Stage,
        set_up: Step,
        steps: Sequence[Step],
        now: Glimpse,
        chances: list[Any] | None = None,
        must_move: Sequence[int] = (),
    ) -> None:
        self._sight, self._stage, self.now = known.sight, stage, now
        self._chances, self._must_move = chances, sorted(must_move)
        self.two_faced = _TwoFaced(known, now) if known.sight.program.model.other_faces else None
        self.deal = planned((), (), 0) if self.two_faced else _deal_of(known, now)
        self._rehearsal = Rehearsal(known.sight, stage, set_up, steps, now)
        self._cost = len(known.sight.faces) // _CARDS_TO_A_MOVE + _WORK_TO_REHEARSE * self._rehearsal.moves
        self.work = 0
        self.rehearses = bool(self._rehearsal.moves or self.two_faced)
        lately = takewhile(lambda step: step.seat != known.sight.seat, reversed(steps))
        chosen_in = {step.before.state[QUESTION] for step in lately if step.rule and not step.move}
        self.answers_a_secret_choice = bool(now.state[QUESTION] and chosen_in - {now.state[QUESTION]})

    def sample(self, random: Random, tries: int = _TRIES) -> Game:
        """The first game that fits, or else the nearest. Raises RuleError if none could be played at all."""
        nearest: tuple[int, Game] | None = None
        for tries_left in reversed(range(tries)):
            self.work += self._cost
            luck = new_luck(random)
            s = (
                self.two_faced.laid(luck)
                if self.two_faced
                else laid(self.now.state, self.deal[PLACES], draw(self.deal, luck))
            )
            same_question = self._rehearsal.complete(s, random)
            self.work += _WORK_TO_REHEARSE * self._rehearsal.retries
            try:
                game = self._stage.game(s, random)
            except RuleError:
                if tries_left or nearest:
                    continue
                raise
            misfit = (not same_question) + self._misfit(game)
            if not misfit:
                return game
            if nearest is None or misfit < nearest[0]:
                nearest = misfit, game
        assert nearest
        return nearest[1]

    def _misfit(self, game: Game) -> int:
        if self._chances is None:
            return 0
        is_secret = self._sight.is_secret(self.now.state[QUESTION])
        others_differ = not is_secret and sorted(game.must_move) != self._must_move
        return 2 * others_differ + 4 * (game.chances(self._sight.seat) != self._chances)


class _TwoFaced:
    """Deals whole cards, each by its lower face. Those in view are dealt too, since copies may differ behind."""

    def __init__(self, known: Whereabouts, now: Glimpse) -> None:
        sight, self._now = known.sight, now
        self._other, self._kinds = sight.program.deck.other, sight.kinds
        self._masks, shown = dict[tuple[int, int], int](), []
        for zone, faces in now.seen.items():
            for at, face in enumerate(faces):
                shown.append(sight.copies[face] if face else now.backs.get((zone, at), union(sight.copies.values())))
                self._masks[zone, at] = shown[-1] & known.alike(known.masks[zone][at]) or shown[-1]
        places = [(zone, at, now.state[zone][at]) for zone, at in self._masks]
        tries = ([self._whole(mask) for mask in masks] for masks in (self._masks.values(), shown))
        deals = [planned(places, masks, len(self._other)) for masks in tries]
        is_known = all(draw(deals[0], 0))
        self._deal, self._masks = (
            (deals[0], self._masks) if is_known else (deals[1], dict(zip(self._masks, shown, strict=True)))
        )

    def _whole(self, mask: int) -> int:
        return union(1 << min(card, self._other[card] or card) for card in bits(mask))

    def laid(self, luck: int) -> State:
        places, cards = self._deal[PLACES], []
        for (zone, at, _), card in zip(places, draw(self._deal, luck), strict=True):
            fitting = [face for face in (card, self._other[card]) if self._masks[zone, at] >> face & 1]
            cards.append(fitting[below(roll(luck, -card), len(fitting))])
        s, seen = laid(self._now.state, places, cards), self._now.seen
        numbers = {old: card for (zone, at, old), card in zip(places, cards, strict=True) if seen[zone][at]}
        for slot, kind in self._kinds.items():
            s[slot] = with_cards(s[slot], kind, lambda card: numbers.get(card, card))
        for (_, _, old), card in zip(places, cards, strict=True) if s[FACING] else ():
            s[s[FACING] + card] = self._now.state[s[FACING] + old]
        return s


def _known_masks(known: Whereabouts, now: Glimpse) -> list[int]:
    """By unseen place. The whereabouts and the glimpse each number the copies of a card in their own way."""
    sight, copies = known.sight, dict[int, list[int]]()
    for _, _, card in now.unseen:
        copies.setdefault(sight.faces[card], []).append(card)
    numbers = {
        theirs: ours
        for face, cards in copies.items()
        for theirs, ours in zip(bits(sight.copies[face] & ~known.in_view), cards, strict=False)
    }
    anything = union(1 << card for card in numbers)
    masks = [known.masks[zone][at] if known.masks[zone] else anything for zone, at, _ in now.unseen]
    renumbered = {mask: union(1 << numbers[card] for card in bits(mask & anything)) for mask in set(masks)}
    return [renumbered[mask] for mask in masks]


def _marked_masks(sight: Sight, now: Glimpse) -> list[int]:
    """By unseen place: the cards that its marks and its back allow."""
    program, cards = sight.program, [card for _, _, card in now.unseen]
    anything = union(1 << card for card in cards)
    masks = [now.backs.get((zone, at), anything) & anything for zone, at, _ in now.unseen]
    for mark, first in program.layout.marks.items():
        if mark.narrows:
            table, lists = program.deck.tables[mark.narrows], [now.state[first + card] for card in cards]
            allowed = {each: union(1 << card for card in cards if table[card] in (0, *each)) for each in set(lists)}
            masks = [mask & allowed[each] for mask, each in zip(masks, lists, strict=True)]
    return masks


def _deal_of(known: Whereabouts, now: Glimpse) -> Deal:
    """A wrong inference, or marks that the rules did not keep true, must not leave a place without a card."""
    places, marked = now.unseen, _marked_masks(known.sight, now)
    inferred = [one & other or other for one, other in zip(_known_masks(known, now), marked, strict=True)]
    size = max((card for _, _, card in places), default=0) + 1
    for masks in (inferred, marked):
        if all(draw(deal := planned(places, masks, size), 0)):
            return deal
    return planned(places, [union(1 << card for _, _, card in places)] * len(places), size)


def planned(places: Sequence[Place], masks: Sequence[int], size: int) -> Deal:
    """Each place may have the cards of its mask, whose numbers are under `size`."""
    lots = {mask: lot for lot, mask in enumerate(sorted(dict.fromkeys(masks), key=int.bit_count))}
    order = sorted(range(len(places)), key=lambda at: lots[masks[at]])
    wide = [mask for mask in lots if mask.bit_count() > 1]
    # Narrowest first is uniform when masks are nested or apart. Where they cross, swaps even it out.
    crossed = len(wide) > _MOST_COMPARED or any(a & b not in (0, a) for a, b in combinations(wide, 2))
    return (
        tuple(places[at] for at in order),
        tuple(lots[masks[at]] for at in order),
        tuple(tuple(bits(mask)) for mask in lots),
        tuple(tuple(mask >> card & 1 for card in range(size)) for mask in lots) if crossed else ((0,) * size,),
        _STIRS * crossed,
    )
