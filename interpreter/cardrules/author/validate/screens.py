"""Works out what only screens read, so that a fault there shows although bots never look."""

from collections.abc import Sequence

from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.tree import NOBODY

from ...engine.choosing import Choosing
from ...engine.game import Game
from ...table.untimed import run


def read_screens(game: Game) -> int:
    """Shown terms, the standing and the prompts of this position. Gives the work done. Raises RuleError."""
    model, seats, work = game.rules.model, range(game.players), 0
    for term in (model.terms[name] for name in model.looks["variables"] if name in model.terms):
        for owner in seats if term.params else [NOBODY]:
            game.evaluate(term.body, term, dict.fromkeys(term.params, owner))
            work += game.work
    for seat in seats if model.standing else ():
        game.standing(seat)
        work += game.work
    asking = [move.name for move in model.moves.values() if any(each.asks and each.asks.gaps for each in move.choices)]
    for seat in game.to_move:
        game.prompt(seat)
        for name in asking:
            _read_prompts(Choosing(game, seat, name))
    return work


def _read_prompts(choosing: Choosing) -> None:
    """Along one way through a move's choices, which differs from position to position."""
    while choosing.name:
        _ = choosing.asks
        if choosing.can_finish:
            choosing = choosing.finish()
        elif options := choosing.options:
            choosing = choosing.pick(options[choosing.game.moves_made % len(options)])
        else:
            return


def fault_on_screens(game: Game, bots: Sequence[str], moves: int) -> Diagnostic | None:
    """The first that a screen, or the game itself, meets within so many moves."""
    try:
        read_screens(game)
        run(game, bots, moves, lambda *_: read_screens(game))
    except RuleError as error:
        return error.diagnostics[0]
    return None
