"""Takes a game through a scenario's steps."""

from cardrules_dsl.diagnostics import RuleError, Span
from cardrules_dsl.names import did_you_mean, normalise
from cardrules_dsl.read.nodes import Map, Scalar, YamlNode

from ...engine.events import Event
from ...engine.game import Game
from ...engine.refusals import IllegalMove
from ..values import listed
from .coverage import Coverage, rules_behind
from .facts import expect_fact
from .outcomes import Failure, fault
from .reading import Step, scalars_of
from .sight import SEEING, expect_sight

_LATEST_TOLD = 8


def _tidy(text: Scalar) -> str:
    return " ".join(normalise(text.text).split())


def _worded(event: Event) -> str:
    return f"{event['text']} ({event['reason']})" if "reason" in event else str(event["text"])


class Referee:
    def __init__(self, game: Game, coverage: Coverage) -> None:
        self.game = game
        self.coverage = coverage
        self._told: list[list[Event]] = [[] for _ in game.names]

    def take(self, step: Step) -> None:
        """Raises Failure if the game does something else, and RuleError if the step makes no sense."""
        match step.key.text, step.value:
            case "expect", Scalar() as sentence:
                self._expect(sentence)
            case "expect-moves", Map() as by_player:
                for name, moves in by_player.entries.values():
                    self._expect_moves(name, moves)
            case "expect-told", Map() as by_player:
                for name, texts in by_player.entries.values():
                    self._expect_told(name, texts)
            case "expect-winners", winners:
                self._expect_winners(winners)
            case _, Scalar() as move:
                self._move(self._seat(step.key.text, step.key.span), move, step.refused_by)

    def _seat(self, written: str, span: Span) -> int:
        name, names = normalise(written), self.game.names
        if name not in names:
            raise fault("unknown-name", span, f"No player is called '{name[:80]}'.", did_you_mean(name, names))
        return names.index(name)

    def _events(self, seat: int) -> list[Event]:
        self._told[seat] += self.game.events(seat, len(self._told[seat]))
        return self._told[seat]

    def _move(self, seat: int, written: Scalar, refused_by: Scalar | None) -> None:
        game, text = self.game, _tidy(written)
        legal = f"{game.names[seat]} can {text}"
        span, expected = (refused_by.span, f"refused by {_tidy(refused_by)}") if refused_by else (written.span, legal)
        try:
            move = game.legal(seat, text)
            if refused_by:
                raise Failure(span, expected, legal)
            self.coverage.reach(rules_behind(game, seat, move))
            game.play(seat, move)
        except IllegalMove as refusal:
            if not refused_by or _tidy(refused_by) not in (refusal.rule, refusal.path):
                raise Failure(span, expected, f"refused by {refusal.rule}: {refusal}") from None
            self.coverage.reach_path(game.rules, refusal.path)
        except RuleError as error:
            raise Failure(span, expected, "the move runs into a fault in the rules", error.diagnostics) from None

    def _expect(self, sentence: Scalar) -> None:
        if seeing := SEEING.match(sentence.text):
            seat = self._seat(seeing[1], sentence.place(*seeing.span(1)))
            expect_sight(self.game, seat, self._events(seat), sentence, seeing)
        else:
            expect_fact(self.game, sentence)

    def _expect_moves(self, name: Scalar, written: YamlNode) -> None:
        seat = self._seat(name.text, name.span)
        expected = {self._as_offered(seat, _tidy(move)) for move in scalars_of(written)}
        actual = self._unexpected_kinds(seat, expected) or {str(move) for move in self.game.moves(seat)}
        if expected != actual:
            worded = (f"{name.text}'s moves are {listed(sorted(moves))}" for moves in (expected, actual))
            raise Failure(written.span, next(worded), next(worded))

    def _unexpected_kinds(self, seat: int, expected: set[str]) -> set[str]:
        """Moves that are searched for can be far too many to list, so a kind that is not expected is only named."""
        if not self.game.searches_for_moves:
            return set()
        words = {self.game.rules.model.moves[rule].word for rule in self.game.open_moves(seat)}
        others = {word for word in words if not any(f"{text} ".startswith(f"{word} ") for text in expected)}
        return {f"{word} ..." for word in words} if others else set()

    def _as_offered(self, seat: int, text: str) -> str:
        """The cards of a set may be written in any order."""
        try:
            return str(self.game.legal(seat, text))
        except IllegalMove:
            return text

    def _expect_told(self, name: Scalar, written: YamlNode) -> None:
        events = self._events(self._seat(name.text, name.span))
        for text in scalars_of(written):
            wanted = _tidy(text)
            if not any(wanted in normalise(_worded(event)) for event in events):
                news = " ".join([_worded(event) for event in events if not event["minor"]][-_LATEST_TOLD:])
                actual = f"{name.text} was last told: {news}" if news else f"{name.text} was told no such thing"
                raise Failure(text.span, f"{name.text} is told: {wanted}", actual)

    def _expect_winners(self, written: YamlNode) -> None:
        game, names = self.game, scalars_of(written)
        texts = [_tidy(name) for name in names]
        seats = [] if texts in (["not yet"], ["nobody"]) else [self._seat(name.text, name.span) for name in names]
        expected, actual = self._result(texts != ["not yet"], seats), self._result(game.over, game.winners)
        if expected != actual:
            raise Failure(written.span, expected, actual)

    def _result(self, is_over: bool, winners: list[int]) -> str:
        names = ", ".join(self.game.names[seat] for seat in sorted(set(winners)))
        return f"the game is won by {names or 'nobody'}" if is_over else "the game is not over"
