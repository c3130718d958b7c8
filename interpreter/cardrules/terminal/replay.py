"""Tells a saved game from its first move to its last."""

from collections.abc import Iterator

from ..author.trace import Tracer
from ..engine.game import Game
from ..table.narrator import Narrator, story_of
from .describe import Describer


def retell(describer: Describer, saved: Game, seat: int | None, traced: bool) -> Iterator[str]:
    """Only what the seat saw, so that a look at an unfinished game spoils nothing."""
    history, game = saved.history, saved.rewound(0)
    seen_by = describer.word("onlooker") if seat is None else game.names[seat]
    yield describer.word("replay", title=describer.title, count=len(history), viewer=seen_by)
    narrator, tracer = Narrator(game, seat, describer.theme.language.code, is_alone=False), Tracer(game)
    yield from narrator.story()
    for made in [None, *history]:
        if made:
            game.play(*made)
        yield from story_of(narrator.catch_up()[1])
        yield from (f"    | {line}" for line in (tracer.new_lines() if traced else ()))
    yield ""
    yield from describer.table(narrator.scene(plays=False))
    if not game.over:
        yield describer.word("not-over")
