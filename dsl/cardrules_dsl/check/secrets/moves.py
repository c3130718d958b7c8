"""What a player knows of a move before making it, and what everyone knows of it afterwards."""

from ...model import Choice, Move
from ...operations import Part
from ...tree import CARD, Local, Name
from .changes import version_of
from .functions import Reader
from .keys import MOVER, TURN, placeholder
from .knowledge import Known, Secrets, secret, union, wholly
from .reading import lies_somewhere, parameters
from .summaries import Handling, Summaries


def is_on_turn(summaries: Summaries, move: Move) -> bool:
    """Whether its player is surely the current one."""
    is_made = summaries.wary and move.name in summaries.made_moves
    return not (move.anyone or move.questions or move.out_of_turn or is_made)


def keeps_turn(changes: frozenset[str]) -> bool:
    return version_of(Part.TURN) not in changes


def chooser(summaries: Summaries, move: Move) -> Reader:
    """A reader that knows no choice yet."""
    names = {**parameters(move.asked, move.span), move.player: Known(MOVER)}
    return Reader(summaries, names, MOVER if is_on_turn(summaries, move) else TURN)


def chosen(reader: Reader, choice: Choice, source: Known, own: Secrets) -> Known:
    """`own` is what keeps the choice from those who did not make it."""
    key = placeholder(choice.local)
    if not lies_somewhere(choice.local.type):
        return wholly(reader.item_of(source, key).key, own)
    if choice.unseen:
        faces = union(source.faces, own)
        return Known(key, faces, own, faces, own, source.company, source.summit)
    lost = tuple(each for each in source.whereabouts if each.hidden_from([MOVER]))
    return wholly(key, own)._replace(
        whereabouts=reader.picked_by(union(lost, own)), company=source.company, summit=source.summit
    )


def before_choosing(reader: Reader, choice: Choice, source: Known) -> Known:
    """As conditions and hints read it."""
    is_private = source.faces and not choice.unseen
    return chosen(
        reader, choice, source, secret(f"the choice '{choice.name}'", choice.span, MOVER) if is_private else ()
    )


def once_made(summaries: Summaries, move: Move) -> tuple[Reader, set[Local]]:
    """A reader that knows the choices as its effects do, and the choices that are of hidden cards."""
    reader, hidden = chooser(summaries, move), set[Local]()
    is_secret = move.secret or move.name in summaries.secret_answers
    for choice in move.choices:
        source = reader.read(choice.source)
        if source.faces and CARD in (choice.local.type, choice.local.type.item):
            hidden.add(choice.local)
        own = secret(f"the secret choice '{choice.name}'", choice.span, MOVER) if is_secret else ()
        reader.names[choice.local] = chosen(reader, choice, source, own)
    for condition in move.conditions:
        reader.assume(condition.test)
    return reader, hidden


def gives_away(move: Move, choice: Choice, is_hidden_card: bool, handling: Handling) -> bool:
    """Whether the rules hide a choice that the move's event names to everyone."""
    laid_away, noted, bared = (placeholder(choice.local) in each for each in handling)
    named = move.tells and any(isinstance(gap, Name) and gap.local is choice.local for gap in move.tells.gaps)
    if move.secret or move.open_on_purpose or choice.unseen or named or bared:
        return False
    if is_hidden_card:
        return laid_away or noted or bool(move.tells and not move.tells_moved)
    return noted and move.tells is not None
