"""Follows a rule's effects line by line: what each tells to whom, and what has been revealed by then."""

from typing import NamedTuple, assert_never

from ...model import Moment
from ...operations import Function, Shows
from ...tree import (
    CARD,
    UNKNOWN,
    Announce,
    Ask,
    Block,
    Branch,
    Broken,
    Call,
    Choose,
    Const,
    Do,
    Effect,
    Expr,
    ForEach,
    If,
    Let,
    Local,
    Make,
    Node,
    Repeat,
    Say,
    Selection,
    Step,
    While,
    walk,
)
from .keys import GAP, MOVER, ROUNDS, any_of, placeholder
from .knowledge import Bindings, Known, Secrets, either, fill, secret, union, wholly
from .reading import lies_somewhere
from .revealing import ALL, Revealing, own_key
from .summaries import StepSummary, Summaries

_MOST_HANDED_ON = 40


class Invocation(NamedTuple):
    """Sets off a step (a moment of the kind `step`) or the triggers of a moment, or asks a question (`settled`)."""

    moment: Moment
    bindings: Bindings


class _Memory(NamedTuple):
    names: dict[Local, Known]
    shown: dict[str, Known]
    versions: dict[str, Known]
    turn: str


class Teller(Revealing):
    def __init__(self, summaries: Summaries, names: dict[Local, Known], turn: str, rounds: Secrets = ()) -> None:
        super().__init__(summaries, names, turn, rounds)
        self.calls: list[Invocation] = []
        self.in_doubt = False
        self._loops = 0

    def follow(self, node: Effect) -> None:
        match node:
            case Block():
                self._block(node)
            case Broken():
                pass
            case If():
                self._if(node)
            case While() | Repeat() | ForEach():
                self._loop(node)
            case Let():
                self.name(node.local, self.read(node.value), node)
            case Do():
                self.do(node)
            case Say():
                self._say(node)
            case Ask():
                self._ask(node)
                if node.waits:
                    self.after(node, cards_move=True)
            case Choose():
                self._choose(node)
            case Step() | Announce():
                self._step(node)
            case Make():
                self.after(node, cards_move=True)
            case _:
                assert_never(node)

    def summary(self, params: tuple[Local, ...]) -> StepSummary:
        """What is still shown as the step ends is handed on, as if the state had always been so."""
        shown = []
        for value in list(self.shown.values())[-_MOST_HANDED_ON:]:
            if self.wary and not any(value.aspects[:3]) and self.versions.keys().isdisjoint(GAP.findall(value.key)):
                key = value.key
                for part, version in self.versions.items():
                    key = key.replace(version.key, part)
                shown += [value._replace(key=key)] * ("~" not in GAP.sub("", key))
        return StepSummary([self.names[param] for param in params], shown, self.handling)

    def _block(self, node: Block) -> None:
        outer, self._block_start = self._block_start, len(self.told)
        for effect in node.effects:
            self.follow(effect)
            self.in_doubt |= _may_have_revealed(effect)
        self._block_start = outer
        for effect in node.effects:
            if isinstance(effect, Let):
                self.names.pop(effect.local, None)

    def _memory(self) -> _Memory:
        return _Memory(dict(self.names), dict(self.shown), self.versions, self.turn)

    def _if(self, node: If) -> None:
        """An `if` that reads a secret gives it away on purpose, and with it how often it is reached."""
        before, rounds = self._memory(), self.rounds
        if any(not each.parameter or each.parameter[0] != ROUNDS for each in rounds) and self.read(node.test).faces:
            self.rounds = ()
        self.assume(node.test, True)
        self.follow(node.then)
        then, (self.names, self.shown, self.versions, self.turn) = self._memory(), before
        if several := _several_in(node.test):
            self.shown_if_several[self.read(several).key] = then.shown
        self.assume(node.test, False)
        self.follow(node.otherwise)
        self._join(then, node)
        self.rounds = rounds

    def _join(self, other: _Memory, node: Node) -> None:
        """Only what holds on both ways to this line still holds."""
        for local, value in other.names.items():
            if (own := self.names.get(local, value)) is not value:
                self.names[local] = either(value.key if value.key == own.key else own_key(local, node), value, own)
        self.shown = {
            key: value if value is other.shown[key] else either(key, value, other.shown[key])
            for key, value in self.shown.items()
            if key in other.shown
        }
        if other.versions is not self.versions:
            parts = other.versions.keys() | self.versions.keys()
            differing = [part for part in parts if other.versions.get(part) is not self.versions.get(part)]
            self.versions = self.versions | self.new_versions(differing)
        self.turn = other.turn if other.turn == self.turn else f"turn@{node.span.start}"

    def _loop(self, node: While | Repeat | ForEach) -> None:
        """A second pass finds what one round hands to the next. The test of a `while` is like that of an `if`."""
        items = self.read(node.items) if isinstance(node, ForEach) else Known("")
        counted = self.read(node.times).faces if isinstance(node, Repeat) else items.length
        outer, shown_of_each = self.rounds, {}
        self._loops += 1
        passes = 2 if self._loops <= 1 + self.wary else 1
        for left in reversed(range(passes)):
            if self.wary:
                self.outdate(self.summaries.changes.by(node), node.span)
                self.rounds = outer if left else union(outer, counted)
            before, item = self._memory(), self.item_of(items, f"{node.span.start}{'+' * left * self.wary}")
            if isinstance(node, ForEach):
                self.names[node.local] = item
            self.follow(node.body)
            if isinstance(node, ForEach):
                counted = self.names[node.local].length  # a loop that shows or moves each card hides no count
                new = (value for key, value in self.shown.items() if item.key in key and not any(value.aspects[:3]))
                shown_of_each = {(k := v.key.replace(item.key, any_of(items.key))): Known(k) for v in new}
            self._join(before, node)
        self._loops -= 1
        self.rounds, self.shown = outer, self.shown | shown_of_each
        if isinstance(node, ForEach):
            del self.names[node.local]

    def _say(self, node: Say) -> None:
        if node.audience.type != UNKNOWN:
            audience = self.audience(node.audience)
            for gap in node.text.gaps:
                self.tell(gap, audience, node.span, "text")
            self.tell_rounds(audience, node.span, "loop")

    def _ask(self, node: Ask) -> None:
        """Those asked rely on the question's parameters, and everyone hears its prompt."""
        question, (asked, *args) = self.model.questions[node.name], node.args
        if args and asked.type != UNKNOWN:
            audience = self.audience(asked)
            for param, arg in zip(question.params, args, strict=False):
                self.tell(arg, ALL if f"{{{param.name}}}" in question.prompt else audience, node.span, "question")
            answerer = Known(next(iter(audience)) if len(audience) == 1 else self.read(asked).key)
            bindings = self.bindings(question.params, [*map(self.read, args)]) | {MOVER: answerer}
            self.calls.append(Invocation(Moment("settled", node.name), bindings))

    def _choose(self, node: Choose) -> None:
        """Also settles which of its choices are secret, and whether it has to be asked however few the options."""
        chooser = self.read(node.chooser)
        for gap in (node.chooser, *(node.asks.gaps if node.asks else ())):
            self.tell(gap, ALL, node.span, "question")
        for branch in node.branches:
            if branch.selection and UNKNOWN not in (node.chooser.type, branch.selection.source.type):
                self._offer(node, branch, branch.selection, chooser.key)
        ways = [self._memory()] if node.optional or all(branch.selection for branch in node.branches) else []
        start = self._memory()
        for branch in node.branches:
            self.names, self.shown, self.versions, self.turn = dict(start.names), dict(start.shown), *start[2:]
            self.follow(branch.body)
            ways.append(self._memory())
        for way in ways[:-1]:
            self._join(way, node)

    def _offer(self, node: Choose, branch: Branch, selection: Selection, chooser: str) -> None:
        """Cards that are offered are shown to the chooser. Any other options they have to know already."""
        (local, source, count), audience = selection, frozenset([chooser])
        options, is_cards = self.read(source), CARD in (local.type, local.type.item)
        sizes = union(options.length, *(self.read(bound).faces for bound in count or ()))
        node.always_asks |= any(not each.parameter for each in sizes)
        branch.secret |= is_cards and (bool(options.company) or any(not each.parameter for each in options.faces))
        if is_cards:
            self._reveal(source, audience)
        for part in selection.reads:
            self.tell(part, audience, node.span, "question")
        own = secret(f"the secret choice '{local.name}'", branch.span, chooser) if branch.secret else ()
        chosen = wholly(self.item_of(options, own_key(local, node)).key, own)
        self.name(local, chosen.lying_like(options, own) if lies_somewhere(local.type) else chosen, node)

    def _step(self, node: Step | Announce) -> None:
        is_step = isinstance(node, Step)
        params = (self.model.steps[node.name] if is_step else self.model.events[node.name]).params
        args = [self.read(arg) for arg in node.args]
        bindings = self.bindings(params, args) | {ROUNDS: wholly("", self.rounds)}
        self.calls.append(Invocation(Moment("step" if is_step else "event", node.name), bindings))
        step = self.summaries.steps.get(node.name) if is_step else None
        afterwards = [
            fill(after, bindings, node.span)._replace(key=given.key)
            for given, after in zip(args, step.params if step else (), strict=False)
        ]
        for value in afterwards:
            self.learn(value)
        self.after(node, cards_move=True)
        if step and self.wary:
            self.names |= {local: new for new in afterwards for local, old in self.names.items() if old.key == new.key}
            bindings = self.bindings(params, args)
            for value in step.shown:
                self.learn(fill(value, bindings, node.span))
            for own, handled in zip(self.handling, step.handling, strict=True):
                given = (arg for param, arg in zip(params, args, strict=False) if placeholder(param) in handled)
                own.update(gap for arg in given for gap in GAP.findall(arg.key))


def _several_in(test: Expr) -> Expr | None:
    """The list in `count(live) > 1`."""
    match test:
        case Call(function=order, args=[Call(function=Function.COUNT, args=[items]), Const(value=least)]):
            return items if (order, least) in ((Function.MORE, 1), (Function.AT_LEAST, 2)) else None
    return None


def _may_have_revealed(effect: Node) -> bool:
    """A line that is at fault, and might have shown or moved cards."""
    if isinstance(effect, Do) and effect.action.shows in (Shows.MOVED, Shows.TO_AUDIENCE):
        return any(isinstance(node, Expr) and node.type == UNKNOWN for node in walk(effect))
    return isinstance(effect, Broken) or (isinstance(effect, Block) and not effect.effects)
