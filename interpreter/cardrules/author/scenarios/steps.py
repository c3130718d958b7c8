"""Takes a game through a scenario's steps. Each raises Failure if the game does something else."""

from cardrules_dsl.diagnostics import RuleError, Span
from cardrules_dsl.names import did_you_mean, normalise
from cardrules_dsl.read.nodes import Map, Scalar, YamlNode

from ...engine.game import Game
from ...engine.refusals import IllegalMove
from ..values import listed
from .coverage import Coverage
from .facts import expect_fact
from .outcomes import Failure, fault
from .reading import Step, scalars_of
from .sight import SEEING, expect_sight

_LATEST_TOLD = 8


def take_step(game: Game, step: Step, coverage: Coverage) -> None:
    match step.key.text, step.value:
        case "expect", Scalar() as sentence:
            _expect(game, sentence)
        case "expect-moves", Map() as by_player:
            for name, moves in by_player.entries.values():
                _expect_moves(game, name, moves)
        case "expect-told", Map() as by_player:
            for name, texts in by_player.entries.values():
                _expect_told(game, name, texts)
        case "expect-winners", winners:
            _expect_winners(game, winners)
        case _, Scalar() as move:
            _move(game, _seat(game, step.key.text, step.key.span), move, step.refused_by, coverage)


def _seat(game: Game, written: str, span: Span) -> int:
    name = normalise(written)
    if name not in game.names:
        raise fault("unknown-name", span, f"No player is called '{name[:80]}'.", did_you_mean(name, game.names))
    return game.names.index(name)


def _move(game: Game, seat: int, move: Scalar, refused_by: Scalar | None, coverage: Coverage) -> None:
    what = f"{game.names[seat]} can {move.text.strip()}"
    span, expected = (refused_by.span, f"refused by {refused_by.text}") if refused_by else (move.span, what)
    ways = coverage.ways_out_of_turn(game, seat)
    try:
        game.play(seat, move.text)
    except IllegalMove as refusal:
        if not refused_by or refused_by.text.strip() not in (refusal.rule, refusal.path):
            raise Failure(span, expected, f"refused by {refusal.rule}: {refusal}") from None
        coverage.reach_path(game.rules, refusal.path)
    except RuleError as error:
        raise Failure(span, expected, "the move runs into a fault in the rules", error.diagnostics) from None
    else:
        if ways:
            coverage.reach(ways.get(game.history[-1][1].rule, ()))
        if refused_by:
            raise Failure(span, expected, what)


def _expect(game: Game, sentence: Scalar) -> None:
    if seeing := SEEING.match(sentence.text):
        seat = _seat(game, seeing[1], sentence.place(*seeing.span(1)))
        expect_sight(game, seat, sentence, seeing.end(), seeing[2] == "can")
    else:
        expect_fact(game, sentence)


def _expect_moves(game: Game, name: Scalar, written: YamlNode) -> None:
    expected = [" ".join(normalise(move.text).split()) for move in scalars_of(written)]
    actual = [str(move) for move in game.moves(_seat(game, name.text, name.span))]
    if set(expected) != set(actual):
        raise Failure(written.span, *(f"{name.text}'s moves are {listed(sorted(each))}" for each in (expected, actual)))


def _expect_told(game: Game, name: Scalar, written: YamlNode) -> None:
    events = game.events(_seat(game, name.text, name.span))
    for text in scalars_of(written):
        wanted = " ".join(normalise(text.text).split())
        if not any(wanted in normalise(event["text"]) for event in events):
            news = [event["text"] for event in events if not event["minor"]][-_LATEST_TOLD:]
            actual = f"{name.text} was last told: {' '.join(news)}" if news else f"{name.text} was told no such thing"
            raise Failure(text.span, f"{name.text} is told: {wanted}", actual)


def _expect_winners(game: Game, written: YamlNode) -> None:
    def worded(seats: list[int] | None) -> str:
        if seats is None:
            return "the game is not over"
        return f"the game is won by {', '.join(game.names[seat] for seat in sorted(set(seats))) or 'nobody'}"

    names = scalars_of(written)
    texts = [name.text.strip() for name in names]
    seats = [] if texts in (["not yet"], ["nobody"]) else [_seat(game, name.text, name.span) for name in names]
    expected, actual = worded(None if texts == ["not yet"] else seats), worded(game.winners if game.over else None)
    if expected != actual:
        raise Failure(written.span, expected, actual)
