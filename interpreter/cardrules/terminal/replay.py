"""Tells a saved game from its first move to its last."""

from collections.abc import Iterator

from ..engine.game import Game
from .describe import describe, news_line
from .news import News
from .reading import Reading


def retell(reading: Reading, saved: Game, viewer: int | None, traced: bool) -> Iterator[str]:
    """Only what the viewer saw, so that a look at an unfinished game spoils nothing."""
    history = saved.history
    game = saved.rewound(0)
    seen_by = reading.word("onlooker") if viewer is None else game.names[viewer]
    yield reading.word("replay", title=reading.title, count=len(history), viewer=seen_by)
    news = News(reading, game, [] if viewer is None else [viewer], traced)
    items = news.items[viewer]
    yield from map(news_line, items)
    for seat, move in history:
        told = len(items)
        game.play(seat, move)
        news.catch_up()
        yield from map(news_line, items[told:])
    yield ""
    yield from describe(reading, game.table_view(viewer, reading.language))
    if not game.over:
        yield reading.word("not-over")
