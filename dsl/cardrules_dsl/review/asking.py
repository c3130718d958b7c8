"""Lines that seem to count on an answer which has not been given yet."""

from collections.abc import Iterator

from ..diagnostics import Diagnostic
from ..model import Model
from ..operations import Action, Causes, Shows
from ..tree import Answered, Ask, Block, Do, Effect, Node, VariableAt, ZoneAt, children, walk


def early_readings(model: Model) -> Iterator[Diagnostic]:
    for block in (node for sentence in model.sentences() for node in walk(sentence) if isinstance(node, Block)):
        for at, ask in enumerate(block.effects):
            if isinstance(ask, Ask) and not ask.waits:
                answers = model.questions[ask.name].answers
                written = {name for answer in answers for name in _written(model.moves[answer].body)}
                for part in (part for line in block.effects[at + 1 :] for part in _read(line)):
                    is_changed = isinstance(part, ZoneAt | VariableAt) and part.name in written
                    if is_changed or (isinstance(part, Answered) and set(part.moves) & set(answers)):
                        message = f"This is read before anyone has answered '{ask.name}'."
                        advice = f"Write 'and wait' at the end of line {ask.span.line}, or put this above that line."
                        yield Diagnostic("reads-before-answer", message, part.span, advice, "warning")
                        break


def _target(node: Node) -> Node | None:
    if isinstance(node, Do) and node.action.shows is Shows.TO_WATCHERS:
        return node.args[0]
    lays = isinstance(node, Do) and node.action.causes is Causes.CARDS_ENTER and node.action is not Action.ROTATE
    return children(node)[1] if lays else None


def _written(body: Effect) -> Iterator[str]:
    return (place.name for node in walk(body) if isinstance(place := _target(node), ZoneAt | VariableAt))


def _read(line: Effect) -> Iterator[Node]:
    targets = {_target(node) for node in walk(line)}
    return (node for node in walk(line) if node not in targets)
