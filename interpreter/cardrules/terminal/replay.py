"""Tells a saved game from its first move to its last."""

from collections.abc import Iterator

from ..engine.game import Game
from .describe import describe, news_line, title
from .news import News
from .reading import Reading


def retell(saved: Game, viewer: int | None, traced: bool) -> Iterator[str]:
    """Only what the viewer saw, so that a look at an unfinished game spoils nothing."""
    history = saved.history
    game = saved.rewound(0)
    seen_by = "an onlooker" if viewer is None else game.names[viewer]
    yield f"{title(game)}: {len(history):,} move{'' if len(history) == 1 else 's'}, as {seen_by} saw them."
    news = News(game, [] if viewer is None else [viewer], traced)
    items = news.items[viewer]
    yield from map(news_line, items)
    for seat, move in history:
        told = len(items)
        game.play(seat, move)
        news.catch_up()
        yield from map(news_line, items[told:])
    yield ""
    yield from describe(Reading(game), game.view(viewer))
    if not game.over:
        yield "The game is not over yet."
