"""The help that someone gets who plays alone against bots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from cardrules_dsl.diagnostics import RuleError

from ..bots import make_bot
from ..engine.choosing import Choosing
from ..engine.game import Game
from ..engine.moves import Move
from .offers import Offering, obvious_answer
from .picking import Picking, begin, moves_of
from .prompts import so_far
from .protocol import HintFrame, Pick
from .table import ask

_OPINIONS = 15
_LONGEST_RUN, _MOST_TRIED = 220, 60


def suggestion(game: Game, seat: int) -> Move | None:
    """A normal bot's usual choice: asked once, it would make its odd mistake."""
    bot, random = make_bot("normal", game.rules), Random(0)
    return Counter(ask(bot, game, seat, random) for _ in range(_OPINIONS)).most_common(1)[0][0]


def hint(game: Game, seat: int, language: str) -> HintFrame:
    """Where the theme has several one-card moves picked together, a bot names only the first, and the best follow."""
    theme, move = game.rules.theme.translated(language), suggestion(game, seat)
    if move is None:
        return {"type": "hint", "text": theme.word("no-hint"), "rule": None, "picks": [], "stamp": 0}
    picks = picks_of(game, seat, move)
    said, draft = game.label(move, language, seat), begin(game, seat, move.rule, language)
    if isinstance(draft, Picking):
        worth = {each.arg: game.advice(seat, moves_of(draft.one.pick(each))[0])[0] for each in draft.options}
        while draft.options and not draft.can_finish:
            draft = draft.pick(max(draft.options, key=lambda each: (each.arg in move.args, worth[each.arg])))
        picks, said = [option.arg for option in draft.picked], so_far(draft, language)
    said = Offering(game, seat, language).to_reader(said)
    return {"type": "hint", "text": theme.word("hint", move=said), "rule": move.rule, "picks": picks, "stamp": 0}


def picks_of(game: Game, seat: int, move: Move) -> list[Pick]:
    """Its choices as offers name them. An offer gives a card's place where the move may leave that out."""
    wanted = game.action(seat, move)[2:]

    def ways(draft: Choosing, args: Sequence[Pick]) -> Iterator[list[Pick]]:
        if draft.move:
            yield from [[]] * (game.action(seat, draft.move)[2:] == wanted)
            return
        fitting = [each for arg in args[:1] for each in draft.options if arg in (each.arg, each.card)]
        for option in fitting[: 1 if draft.several else None]:
            yield from ([option.arg, *rest] for rest in ways(draft.pick(option), args[1:]))
        if draft.several and draft.can_finish:
            yield from ways(draft.finish(), args)

    return next(ways(Choosing(game, seat, move.rule), move.args), [*move.args])


def winning_run(game: Game) -> list[Move]:
    """For one player with every card in sight: moves that win the game, each of which raises their standing."""
    if game.over or any(zone["count"] > len(zone["cards"]) for zone in game.table_view(0)["zones"]):
        return []
    run: list[Move] = []
    with suppress(RuleError):  # the player will meet it, if they go that way
        while not game.over and len(run) < _LONGEST_RUN:
            tried = [(move, _after(game, move)) for move in game.moves(0)[:_MOST_TRIED]]
            sure = [each for each in tried if not each[1].over or each[1].winners]
            if not (better := [each for each in sure if each[1].winners or each[1].standing(0) > game.standing(0)]):
                break
            move, game = better[0]
            run.append(move)
    return run if game.winners and len(run) > 1 else []


def _after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.play(0, move)
    return game


def taken_back(game: Game, seat: int) -> Game | None:
    """The game just before the seat's last move, if it has made one.

    Keeping still in a race is no move, nor is what the table answered. Cards that are picked together are one move.
    """
    silences = {question.silence for question in game.rules.model.questions.values()}
    own = [(at, move.rule) for at, (mover, move) in enumerate(game.history) if mover == seat]
    own = [(at, rule) for at, rule in own if rule not in silences]
    while own:
        start, last = own.pop()
        look = game.rules.theme.look("moves", picked := own[-1][1] if own else "")
        if look.pick and last in (picked, look.then):
            for at, rule in own[::-1][: look.pick[1] - (last == picked)]:
                if rule != picked:
                    break
                start = at
        if not obvious_answer(earlier := game.rewound(start), seat):
            return earlier
    return None
