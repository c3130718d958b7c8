"""Whatever a seat is told, offered or advised may depend only on what that seat can see."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...diagnostics import Diagnostic, Report
from ...model import Condition, Meaning, Model, Moment, Move, Procedure, Rule, Trigger
from ...operations import Function
from ...tree import CARD, PLAYER, ZONE, Effect, Expr, Local, Name, is_call, search_of
from . import findings, moves
from .functions import Reader
from .keys import ANSWERS, EVERYONE, MOVER, ROUNDS, TURN, UNCERTAIN, placeholder
from .knowledge import Known, Secrets, easier, fill_key, fill_secrets, parameter, union
from .reading import parameters
from .revealing import Told
from .summaries import Summaries
from .telling import Invocation, Teller

_MOST_FOLLOWED = 4  # lines that tell the same parameter in the same way to the same kind of audience


def check_secrets(model: Model, used_first: Sequence[Rule], report: Report) -> None:
    """`used_first` holds the terms, steps, skips and moves, each after those that it uses.

    A game that once loaded must always load, so what only the wary pass finds is a warning.
    """
    wary = _Secrecy(Summaries(model, wary=True))
    found = wary.check(used_first)
    model.private_terms = wary.private_terms
    model.open_terms = dict(_open_terms(wary.summaries))
    plain = _Secrecy(Summaries(model, wary=False)).check(used_first) if found else []
    refused = {each.span for each in plain}
    for each in (each for each in found if each.span in refused):
        report.add(each)
    for each in [each for each in found if each.span not in refused and not report.errors][: Report.MOST]:
        report.add(replace(each, severity="warning"))


def _open_terms(summaries: Summaries) -> Iterator[tuple[str, tuple[bool, bool]]]:
    """A term may read the cards that it is given and where they lie, but not what lies with them."""
    for name, known in summaries.terms.items():
        params = {placeholder(param): param.type for param in summaries.model.terms[name].params}
        given = {(each.parameter[0], Known._fields[1 + each.parameter[1]]) for each in known.faces if each.parameter}
        hidden = [each for each in known.faces if not each.parameter and each.hidden_from([EVERYONE])]
        seers = [key for key, kind in params.items() if kind == PLAYER] or [EVERYONE]
        is_plain = all(key in params and aspect not in ("company", "summit") for key, aspect in given)
        if is_plain and not any(each.hidden_from(seers[:1]) for each in hidden):
            reads_faces = any(params[key] != PLAYER and aspect in ("faces", "top") for key, aspect in given)
            yield name, (not hidden, not reads_faces)


class _Secrecy:
    def __init__(self, summaries: Summaries) -> None:
        self.model = summaries.model
        self.summaries = summaries
        self.found: list[Diagnostic] = []
        self.private_terms: set[str] = set()
        self.told: list[tuple[Rule, Told]] = []
        self.followed: Counter[object] = Counter()
        self.callers: dict[Moment, list[tuple[Rule, Invocation]]] = {}
        self.choosers: dict[str, Reader] = {}  # by move, once it is found legal

    def check(self, used_first: Iterable[Rule]) -> list[Diagnostic]:
        model, summaries = self.model, self.summaries
        for rule in used_first:
            self._summarise(rule)
        for move in model.moves.values():
            self._follow_move(move)
        for step in model.setup:
            self._follow(step, step.body, Teller(summaries, {}, TURN))
        for trigger in (*model.triggers, *model.scoring):
            self._follow(trigger, trigger.body, self._teller_for(trigger))
        for hint in model.hints:
            reader, is_open = self.choosers[hint.move], self._while_open(model.moves[hint.move])
            self._require_seen(_faces(reader, hint.applies), "hint", hint.path, is_open)
            with reader.assuming(hint.applies, True):
                self._require_seen(_faces(reader, hint.worth, hint.chance), "hint", hint.path, is_open)
        self._require_seen(_faces(Reader(summaries, {}), model.standing), "standing", "standing", True)
        for gift in model.gifts:
            reader = Reader(summaries, {})
            whom = _receivers if gift.name in summaries.placed_numbers else _faces
            self._require_seen((*_faces(reader, gift.amount), *whom(reader, gift.to)), "gift", gift.path, True)
        for term in (model.terms[name] for name in model.looks["variables"] if name in model.terms):
            reader = Reader(summaries, dict.fromkeys(term.params, Known(MOVER)))
            kind = "player's term that screens show" if term.params else "term that screens show"
            if self._require_seen(_faces(reader, term.body), kind, term.path, True):
                self.private_terms.add(term.name)
        self._check_told()
        return self.found

    def _summarise(self, rule: Rule) -> None:
        summaries = self.summaries
        if isinstance(rule, Move):
            self._check_legality(rule)
        elif isinstance(rule, Meaning):
            reader = Reader(summaries, parameters(rule.params, rule.span))
            summaries.terms[rule.name] = reader.read(rule.body)
            face_up = [card.local for card in reader.found_face_up(rule.body) if isinstance(card, Name)]
            summaries.face_up_tests[rule.name] = [at for at, param in enumerate(rule.params) if param in face_up]
        elif isinstance(rule, Procedure):
            teller = Teller(summaries, parameters(rule.params, rule.span), TURN, self._rounds(rule))
            summaries.steps[rule.name] = self._follow(rule, rule.body, teller).summary(rule.params)
        elif isinstance(rule, Condition):
            summaries.skips.append(Reader(summaries, {self.model.player: Known(MOVER)}).read(rule.test))

    def _rounds(self, rule: Rule) -> Secrets:
        return parameter(ROUNDS, rule.span).faces if self.summaries.wary else ()

    def _while_open(self, move: Move) -> bool:
        return move.any_time or move.name in self.summaries.secret_answers

    def _check_legality(self, move: Move) -> None:
        reader, is_open, private = moves.chooser(self.summaries, move), self._while_open(move), False

        def require(secrets: Secrets, kind: str, rule: Rule) -> bool:
            return self._require_seen(secrets, kind, rule.path, is_open)

        for choice in move.choices:
            source = reader.read(choice.source)
            offered = union(source.length, source.whereabouts) if choice.unseen else source.faces
            if require(offered, "choice by place" if choice.unseen else "choice", choice):
                self.summaries.private_options.add(move.name)
            private |= any(not each.parameter for each in source.length)
            private |= require(_faces(reader, choice.asked_if, *(choice.count or ())), "condition", choice)
            require(_faces(reader, *(choice.asks.gaps if choice.asks else ())), "prompt", choice)
            reader.names[choice.local] = moves.before_choosing(reader, choice, source)
        for condition in (*move.out_of_turn, *move.conditions):
            private |= require(_faces(reader, condition.test), "condition", condition)
            require(_faces(reader, *(condition.refusal.gaps if condition.refusal else ())), "refusal", condition)
            if condition in move.conditions:
                reader.assume(condition.test)
        require(_faces(moves.chooser(self.summaries, move), move.hold_while), "hold", move)
        self.choosers[move.name] = reader
        if private:
            self.summaries.private_moves.add(move.name)

    def _require_seen(self, secrets: Secrets, kind: str, path: str, is_open: bool) -> bool:
        """Reports what the seat cannot see, and says whether the rest holds anything that is not public.

        A question's parameters are checked where it is asked.
        """
        private = False
        for each in secrets:
            if each.parameter and not (is_open and each.parameter[0] == ANSWERS):
                continue
            if each.hidden_from([EVERYONE if kind in findings.PUBLIC else MOVER]):
                self.found.append(findings.read_secret(self.model, each, kind, path))
            else:
                private = True
        return private

    def _follow(self, rule: Rule, body: Effect, teller: Teller) -> Teller:
        teller.follow(body)
        self.told += ((rule, told) for gap in teller.told.values() for told in gap if not teller.in_doubt)
        for call in teller.calls:
            self.callers.setdefault(call.moment, []).append((rule, call))
        return teller

    def _follow_move(self, move: Move) -> None:
        summaries, params = self.summaries, (*move.asked, *move.params)
        reader, hidden_cards = moves.once_made(summaries, move)
        teller = Teller(summaries, dict(reader.names), reader.turn)
        teller.shown = dict(reader.shown)
        if summaries.wary:
            teller.outdate(summaries.changes.at(Moment("before", move.name)), move.span)
        self._follow(move, move.body, teller)
        for side, then in (("before", reader), ("after", teller)):
            call = Invocation(Moment(side, move.name), then.bindings(params, [then.names[param] for param in params]))
            self.callers[call.moment] = [(move, call)]
        if summaries.wary and move.name not in summaries.secret_answers:
            leaked = (c for c in move.choices if moves.gives_away(move, c, c.local in hidden_cards, teller.handling))
            self.found += (findings.open_choice(move, choice) for choice in leaked)

    def _teller_for(self, trigger: Trigger) -> Teller:
        model, given = self.model, list[Local]()
        for kind, name in trigger.moments[:1]:
            given += model.questions[name].params if kind == "settled" else ()
            given += model.moves[name].asked if kind in ("before", "after") else ()
        names = parameters([*given, *trigger.params], trigger.span)
        has_player = any(param.name == "player" for param in trigger.params)
        turn = MOVER if has_player and all(map(self._is_players_turn, trigger.moments)) else TURN
        teller = Teller(self.summaries, names, turn, self._rounds(trigger))
        zones = [model.zones[name] for kind, name in trigger.moments if kind in ("enter", "runs-out")]
        for param in (param for param in trigger.params if zones and param.type == ZONE):
            each = [teller.zone(zone, [Known(MOVER)], trigger.span) for zone in zones]
            company, summit = union(*(zone.company for zone in each)), union(*(zone.summit for zone in each))
            names[param] = Known(names[param].key, company=company, summit=summit)
        for param in (param for param in trigger.params if param.name == "card" and param.type == CARD):
            if moved := [name for kind, name in trigger.moments if kind in ("arrives", "leaves")]:
                names[param] = self._moved_card(teller, names[param].key, moved, trigger)
        if listeners := trigger.listeners:  # that a hidden card acts is given away on purpose, as by an `if`
            names[listeners.this] = Known(placeholder(listeners.this))
            is_player = isinstance(listeners.owner, Name)
            names[listeners.you] = teller.read(listeners.owner) if is_player else Known(placeholder(listeners.you))
        return teller

    def _moved_card(self, teller: Teller, key: str, routes: list[str], trigger: Trigger) -> Known:
        """Whoever sees either end of its way knows it."""
        hidden = []
        for route in routes:
            ends = zip(route.split(" from "), (MOVER, UNCERTAIN), strict=False)
            hidden.append(
                easier(*(teller.zone(self.model.zones[z], [Known(who)], trigger.span).company for z, who in ends))
            )
        secrets = union(*hidden)
        return Known(key, secrets, (), secrets, company=secrets, summit=secrets)

    def _is_players_turn(self, moment: Moment) -> bool:
        """In many triggers, `player` and `current-player` are one."""
        summaries, (kind, name) = self.summaries, moment
        if kind not in ("before", "after"):
            return moment == ("starts", "turn")
        earlier = [Moment(each, name) for each in ("before", "move") if kind == "after" and summaries.wary]
        keeps_turn = all(moves.keeps_turn(summaries.changes.at(each)) for each in earlier)
        return keeps_turn and moves.is_on_turn(summaries, self.model.moves[name])

    def _check_told(self) -> None:
        """A parameter that is told is followed back to each place that gives it."""
        while self.told:
            rule, told = self.told.pop()
            source = told.secret.parameter
            if source is None or (source[0] == ANSWERS and isinstance(rule, Move) and self._while_open(rule)):
                self.found.append(findings.told_secret(told, rule.path))
            else:
                self.told += self._at_callers(rule, told, source[0])

    def _at_callers(self, rule: Rule, told: Told, name: str) -> Iterator[tuple[Rule, Told]]:
        for moment in (each for each in _called_at(rule) if (each.kind, name) != ("settled", ANSWERS)):
            case = moment, told.secret.parameter, told.how, _coarse(told.audience)
            self.followed[case] += 1
            for caller, call in self.callers.get(moment, ()) if self.followed[case] <= _MOST_FOLLOWED else ():
                if name in call.bindings or name == ANSWERS:
                    audience = frozenset(fill_key(key, call.bindings) for key in told.audience)
                    given = fill_secrets((told.secret,), call.bindings, told.gap)
                    for each in (each for each in given if each.hidden_from(audience)):
                        yield caller, told._replace(secret=each, audience=audience)


def _faces(reader: Reader, *nodes: Expr | None) -> Secrets:
    return tuple(each for node in nodes if node for each in reader.read(node).faces)


def _receivers(reader: Reader, node: Expr | None) -> Secrets:
    """What it takes to know whether a card is among these, besides its face and the zone in which it lies."""
    if zone := node and is_call(node, Function.CARDS_IN):
        return _faces(reader, *zone.args)
    if both := node and is_call(node, Function.JOIN):
        return tuple(each for part in both.args for each in _receivers(reader, part))
    if search := node and is_call(node, Function.FILTER, Function.GATHER):
        items, each = search_of(search)
        reader.names[each.local] = reader.lost(Known(placeholder(each.local)), each.span)
        cards, other = (items, each.body) if search.function is Function.FILTER else (each.body, items)
        return (*_receivers(reader, cards), *_faces(reader, other))
    return _faces(reader, node)


def _called_at(rule: Rule) -> Iterable[Moment]:
    if isinstance(rule, Move):
        return [Moment("settled", name) for name in rule.questions]
    return rule.moments if isinstance(rule, Trigger) else [Moment("step", rule.name)] * rule.path.startswith("steps.")


def _coarse(audience: frozenset[str]) -> str:
    """Few enough kinds of audience that following a parameter back always ends soon."""
    return next(
        (key for key in audience if len(audience) == 1 and (key == EVERYONE or (key[0], key[-1]) == ("$", ";"))), ""
    )
