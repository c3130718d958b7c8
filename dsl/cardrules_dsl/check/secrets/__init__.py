"""Whatever a seat is told, offered or advised may depend only on what that seat can see."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ...diagnostics import Diagnostic, Report, Span
from ...model import Meaning, Model, Moment, Move, Procedure, Rule, Trigger
from ...tree import Effect, Expr, Local
from .knowledge import ANSWERS, EVERYONE, TURN, Known, Secret, fill_key, fill_secrets, parameter, secret, wholly
from .reading import Reader, Summaries, placeholder
from .telling import Call, Teller, Told

_MOVER = "mover"
_MOST_FOLLOWED = 4  # texts that tell the same parameter to the same kind of audience
_OPEN_ANSWERS = "answers to a secret question, which may still be open"
# Each kind of sentence that a seat relies on, with what to do instead.
_ADVICE = {
    "choice": "To take a card unseen, write 'move 1 from ...' under 'do:', or let the player choose a number.",
    "condition": "Being refused would give it away. Test it under 'do:', or keep the fact in a visible variable.",
    "refusal": "Leave it out of the text.",
    "hint": "A bot must not peek. Anyone may count the cards in a zone.",
    "hold": "Keep the fact in a visible variable.",
    "standing": "Anyone may count the cards in a zone, and read the scores.",
    "term that screens show": "Take it out of 'theme: variables'.",
}
_PUBLIC = ("standing", "term that screens show")


def check_secrets(model: Model, used_first: Iterable[Rule], report: Report) -> None:
    """`used_first` holds the terms, steps and moves, each after those that it uses."""
    _Secrecy(model, report).check(used_first)


def _parameters(rule: Meaning | Procedure | Trigger) -> dict[Local, Known]:
    return {param: parameter(placeholder(param), rule.span) for param in rule.params}


def _on_turn(move: Move) -> bool:
    return not (move.anyone or move.questions or move.out_of_turn)


class _Secrecy:
    def __init__(self, model: Model, report: Report) -> None:
        self.model = model
        self.report = report
        self.summaries = Summaries(model)
        self.told: list[tuple[Rule, Told]] = []
        self.followed: Counter[object] = Counter()
        self.callers: dict[Moment, list[tuple[Rule, Call]]] = {}

    def check(self, used_first: Iterable[Rule]) -> None:
        model, summaries = self.model, self.summaries
        for rule in used_first:
            if isinstance(rule, Move):
                self._check_legality(rule)
            elif isinstance(rule, Meaning):
                summaries.terms[rule.name] = Reader(summaries, _parameters(rule)).read(rule.body)
            elif isinstance(rule, Procedure):
                teller = self._follow(rule, rule.body, _parameters(rule), TURN)
                summaries.steps[rule.name] = [teller.names[param] for param in rule.params]
        for move in model.moves.values():
            self._follow_move(move)
        for step in model.setup:
            self._follow(step, step.body, {}, TURN)
        for trigger in (*model.triggers, *model.scoring):
            self._follow(trigger, trigger.body, _parameters(trigger), self._turn_in(trigger))
        readers = {name: self._mover(move)[0] for name, move in model.moves.items()} if model.hints else {}
        for hint in model.hints:
            nodes = (hint.applies, hint.worth, hint.chance)
            self._require_seen(readers[hint.move], nodes, "hint", hint.path, self._while_open(model.moves[hint.move]))
        self._require_seen(Reader(summaries, {}), [model.standing], "standing", "standing", True)
        for name in model.looks["variables"]:
            if term := model.terms.get(name):
                reader = Reader(summaries, dict.fromkeys(term.params, Known(_MOVER)))
                kind = "player's term that screens show" if term.params else "term that screens show"
                if self._require_seen(reader, [term.body], kind, term.path, True):
                    model.private_terms.add(name)
        self._check_told()

    def _while_open(self, move: Move) -> bool:
        return move.any_time or move.name in self.summaries.secret_answers

    def _mover(self, move: Move) -> tuple[Reader, bool]:
        """A reader that knows the move's choices, and whether finding that any is open to a player takes a secret."""
        reader = Reader(self.summaries, {move.player: Known(_MOVER)}, _MOVER if _on_turn(move) else TURN)
        private = False
        for choice in move.choices:
            source = reader.read(choice.source)
            private |= bool(source.length)
            own = secret(f"the choice '{choice.name}'", choice.span, _MOVER) if source.faces else ()
            reader.names[choice.local] = wholly(reader.item_of(source, choice.name).key, own)
        return reader, private

    def _check_legality(self, move: Move) -> None:
        (reader, private), is_open = self._mover(move), self._while_open(move)
        for choice in move.choices:
            self._require_seen(reader, [] if choice.unseen else [choice.source], "choice", choice.path, is_open)
            private |= self._require_seen(reader, [choice.asked_if], "condition", choice.path, is_open)
        for condition in (*move.out_of_turn, *move.conditions):
            private |= self._require_seen(reader, [condition.test], "condition", condition.path, is_open)
            gaps = condition.refusal.gaps if condition.refusal else ()
            self._require_seen(reader, gaps, "refusal", condition.path, is_open)
        self._require_seen(reader, [move.hold_while], "hold", move.path, is_open)
        if private:
            self.summaries.private_moves.add(move.name)

    def _require_seen(self, reader: Reader, nodes: Iterable[Expr | None], kind: str, path: str, is_open: bool) -> bool:
        """Reports what the seat cannot see, and says whether the rest holds anything that is not public."""
        seat, seer = (EVERYONE, "everyone") if kind in _PUBLIC else (_MOVER, "the player")
        subject = "'standing'" if kind == "standing" else f"A {kind}"
        private = False
        for each in (each for node in nodes if node for each in reader.read(node).faces):
            if each.parameter and not is_open:
                continue
            if each.hidden_from([seat]):
                message = f"{subject} may read only what {seer} can see, but this reads {each.what or _OPEN_ANSWERS}."
                self._fault(each.at, each, message, _ADVICE[kind.removeprefix("player's ")], path)
            else:
                private = True
        return private

    def _fault(self, span: Span, found: Secret, message: str, advice: str, path: str) -> None:
        elsewhere = found.origin.source is not span.source or found.origin.line != span.line
        source = f"It comes from {found.origin}. " if elsewhere else ""
        self.report.add(Diagnostic("secret", message, span, source + advice, rule=path))

    def _follow(self, rule: Rule, body: Effect, names: dict[Local, Known], turn: str) -> Teller:
        teller = Teller(self.summaries, names, turn)
        teller.follow(body)
        self.told += ((rule, told) for gap in teller.told.values() for told in gap if not teller.in_doubt)
        for call in teller.calls:
            self.callers.setdefault(call.moment, []).append((rule, call))
        return teller

    def _follow_move(self, move: Move) -> None:
        reader, _ = self._mover(move)
        hidden = move.secret or move.name in self.summaries.secret_answers
        for choice in move.choices:
            own = secret(f"the secret choice '{choice.name}'", choice.span, _MOVER) if hidden else ()
            reader.names[choice.local] = wholly(reader.names[choice.local].key, own)
        after = self._follow(move, move.body, dict(reader.names), reader.turn)
        for side, then in (("before", reader), ("after", after)):
            call = Call(Moment(side, move.name), then.bindings(move.params, [then.names[p] for p in move.params]))
            self.callers[call.moment] = [(move, call)]

    def _turn_in(self, trigger: Trigger) -> str:
        """In many triggers, `player` and `current-player` are one."""
        moves = self.model.moves
        same = all(
            _on_turn(moves[name]) if kind in ("before", "after") else (kind, name) == ("starts", "turn")
            for kind, name in trigger.moments
        )
        player = next((param for param in trigger.params if param.name == "player"), None)
        return placeholder(player) if same and player else TURN

    def _check_told(self) -> None:
        """A parameter that is told is followed back to each place that gives it."""
        while self.told:
            rule, told = self.told.pop()
            found = told.secret
            if found.parameter is None:
                self._report_told(rule, told, found.what)
            elif isinstance(rule, Move):
                if self._while_open(rule):
                    self._report_told(rule, told, _OPEN_ANSWERS)
            else:
                self.told += self._at_callers(rule, told)

    def _at_callers(self, rule: Rule, told: Told) -> Iterator[tuple[Rule, Told]]:
        is_step = rule.path.startswith("steps.")
        for moment in rule.moments if isinstance(rule, Trigger) else [Moment("step", rule.name)] * is_step:
            case = moment, told.secret.parameter, _coarse(told.audience)
            self.followed[case] += 1
            for caller, call in self.callers.get(moment, ()) if self.followed[case] <= _MOST_FOLLOWED else ():
                audience = frozenset(fill_key(key, call.bindings) for key in told.audience)
                name = told.secret.parameter[0] if told.secret.parameter else ""
                given = (
                    fill_secrets((told.secret,), call.bindings, told.gap) if name in (*call.bindings, ANSWERS) else ()
                )
                for each in (each for each in given if each.hidden_from(audience)):
                    yield caller, told._replace(secret=each, audience=audience)

    def _report_told(self, rule: Rule, told: Told, what: str) -> None:
        hearers = "everyone" if EVERYONE in told.audience else "its hearer"
        message = f"A text may hold only what {hearers} can see, but this reads {what}."
        said = f"It is said at {told.said_at}. " if told.said_at.line != told.gap.line else ""
        advice = f"{said}Say it only 'to' someone who sees that, or 'show' the cards first."
        self._fault(told.gap, told.secret, message, advice, rule.path)


def _coarse(audience: frozenset[str]) -> str:
    """Few enough kinds of audience that following a parameter back always ends soon."""
    return next(
        (key for key in audience if len(audience) == 1 and (key == EVERYONE or (key[0], key[-1]) == ("$", ";"))), ""
    )
