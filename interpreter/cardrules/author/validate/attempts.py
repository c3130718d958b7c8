"""Looks at what bots never meet, as they make only legal moves: refusals, and moves that others hide."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from random import Random
from typing import Any

from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Choice, Model, Move
from cardrules_dsl.tree import FLAG, Can, Local, name_of

from ...engine.game import Game
from ...engine.places import place_text
from ...engine.refusals import IllegalMove

_ENOUGH_REFUSALS = 50  # by one condition
_MOST_ATTEMPTS = 1_000  # of one move


class Attempts:
    """Tries moves with any choices, as a learner would, so that each `else` text is worked out."""

    def __init__(self, model: Model) -> None:
        self.moves = model.moves.values()
        self.refused = Counter[str]()
        self.tried = Counter[Move]()
        self.random = Random(1)

    def _is_untried(self, move: Move) -> bool:
        worded = (each for each in move.conditions if each.refusal and each.refusal.gaps)
        return self.tried[move] < _MOST_ATTEMPTS and any(self.refused[each.path] < _ENOUGH_REFUSALS for each in worded)

    def faults(self, game: Game, seat: int) -> Iterator[Diagnostic]:
        for move in filter(self._is_untried, self.moves):
            self.tried[move] += 1
            try:
                text = self._any_text(game, seat, move)
            except RuleError:  # its choices may make sense only at the right moment
                continue
            try:
                game.legal(seat, text)
            except IllegalMove as refusal:
                self.refused[refusal.path] += 1
            except RuleError as error:
                self.tried[move] = _MOST_ATTEMPTS
                found = error.diagnostics[0]
                when = f"It happens when {game.names[seat]} tries '{text}' after move {game.moves_made:,}."
                yield Diagnostic(found.code, found.message, found.span, when, rule=found.rule)

    def _any_text(self, game: Game, seat: int, move: Move) -> str:
        given: dict[Local, Any] = {move.player: seat}
        words = [move.word]
        for choice in move.choices:
            is_asked = not choice.asked_if or game.evaluate(choice.asked_if, choice, given)
            options = game.evaluate(choice.source, choice, given) if is_asked else ()
            given[choice.local] = self._any(game, choice, options, given) if options else choice.local.type.blank
            words += _typed(game, choice, given[choice.local]) if options else []
        return " ".join(words)

    def _any(self, game: Game, choice: Choice, options: Sequence[Any], given: dict[Local, Any]) -> Any:
        if not choice.count:
            return self.random.choice(options)
        fewest, most = sorted(max(0, min(len(options), game.evaluate(end, choice, given))) for end in choice.count)
        return self.random.sample(options, self.random.randint(fewest, most))


def _typed(game: Game, choice: Choice, value: Any) -> list[str]:
    kind = choice.local.type
    items = value if kind.item else [value]
    if choice.unseen:
        return [place_text(game.board(), card) for card in items if card]
    return [str(game.wording.data(item, kind.item or kind)) for item in items]


class Namesakes:
    """Moves that are typed with one word. Where both are legal with the same choices, only one can be made."""

    def __init__(self, model: Model) -> None:
        moves = (move for move in model.moves.values() if not move.implicit)
        self.pairs = [(one, other) for one, other in permutations(moves, 2) if one.word == other.word]
        self.can = {move: Can(FLAG, move.span, move.name, (name_of(move.player, move.span),)) for _, move in self.pairs}

    def faults(self, game: Game, seat: int, offered: list[str]) -> Iterator[Diagnostic]:
        for made, hidden in [pair for pair in self.pairs if pair[0].name in offered and pair[1].name not in offered]:
            with suppress(RuleError):
                if game.evaluate(self.can[hidden], hidden, {hidden.player: seat}):
                    self.pairs.remove((made, hidden))
                    message = f"'{hidden.name}' and '{made.name}' can be legal at once, and both are typed as"
                    message += f" '{made.word}'. Then only '{made.name}' can be made."
                    advice = "Give one of them another 'typed-as', or conditions that keep the two apart."
                    yield Diagnostic("same-words", message, hidden.span, advice, "warning", hidden.path)
