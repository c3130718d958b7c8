"""Puts checked effects, and the moments at which they happen, into words."""

from collections.abc import Sequence
from typing import assert_never

from cardrules_dsl.model import Moment
from cardrules_dsl.names import printable
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import (
    CARD,
    FLAG,
    PLAYER,
    Announce,
    Ask,
    Block,
    Branch,
    Broken,
    Choose,
    Const,
    Do,
    Each,
    Effect,
    Expr,
    ForEach,
    If,
    Let,
    Make,
    Repeat,
    Say,
    Step,
    VariableAt,
    While,
    ZoneAt,
    is_call,
    walk,
)

from ...text.theme import spaced
from .book import Entry
from .conditions import Conditions
from .english import counted, listed, sentence, verb
from .simplify import Nesting, acting, always, lines_of

NOTHING_HAPPENS = "Nothing happens."


def _is_one_line(node: Effect) -> bool:
    """A `choose` is, unless it has lines of its own."""
    if isinstance(node, Choose):
        return len(node.branches) == 1 and not (node.branches[0].label or acting(node.branches[0].body))
    return not isinstance(node, Nesting | Block | Broken | Say)


def _all_rolled(loop: ForEach) -> Do | None:
    """The one line of `roll dice`, which the checker spells out die by die."""
    match lines_of([loop.body]):
        case [Do(action=Action.ROLL) as roll] if roll.span == loop.span and isinstance(loop.items, Const):
            return roll
    return None


class Happenings(Conditions):
    def told(self, opening: str, block: Effect) -> Entry:
        """One paragraph after the opening, or a list of steps when blocks lie inside blocks."""
        steps = self._steps(block)
        if any(step.details for step in steps):
            return Entry(sentence(f"{opening or 'step by step'}:"), details=steps)
        said = " ".join(step.text for step in steps) or self._messages(block)
        return Entry(f"{sentence(f'{opening}:')} {said}" if opening else said)

    def _messages(self, block: Effect) -> str:
        """What is said is no rule, so it is told only when nothing else happens."""
        say = next((node for node in walk(block) if isinstance(node, Say)), None)
        if not say:
            return NOTHING_HAPPENS
        gaps = [*(f"({self.value(gap)})" for gap in say.text.gaps), ""]
        message = "".join(word + gap for word, gap in zip(say.text.words, gaps, strict=True))
        return f'The game {"says" if say in lines_of([block]) else "may say"}: "{printable(message).strip()}"'

    def _steps(self, block: Effect) -> list[Entry]:
        return [step for line in acting(block) for step in self._step(line)]

    def _step(self, node: Effect) -> list[Entry]:
        match node:
            case If():
                return self._branches(node, "")
            case While():
                return [self._under(f"as long as {self.condition(node.test)}", node.body)]
            case Repeat():
                times = self.value(node.times)
                return [self._under(f"{times} times over" if times.isdecimal() else f"as often as {times}", node.body)]
            case ForEach() if rolled := _all_rolled(node):
                self.whole.add(node.local)
                return [Entry(sentence(self._line(rolled)))]
            case ForEach():
                if (search := is_call(node.items, Function.FILTER)) and len(node.local.name) == 1:
                    found = self.those(search, one=True)
                    self.bind(node.local, node)
                    return [self._under(f"for each {found}", node.body)]
                among = self.within(node.items)
                return [self._under(f"for each {self.bind(node.local, node)}{among}", node.body)]
            case Block():
                return self._steps(node)
            case Broken() | Say():
                return []
            case Choose() if not _is_one_line(node):
                if not node.branches[1:]:
                    return [self._branch(node.branches[0], f"{self._chooses(node)} ")]
                opening = f"{self._chooses(node)} one of these:"
                return [Entry(sentence(opening), details=[*map(self._branch, node.branches)])]
            case Let() | Do() | Step() | Announce() | Ask() | Make() | Choose():
                return [Entry(sentence(self._line(node)))]
        assert_never(node)

    def _chooses(self, node: Choose) -> str:
        who = self.inner(node.chooser)
        return f"{who} may choose" if node.optional else "choose" if who == "you" else verb(who, "choose")

    def _selected(self, branch: Branch) -> str:
        assert branch.selection
        local, source, bounds = branch.selection
        what = f"{self.between(*bounds)} ({self.local(local)})" if bounds else self.local(local)
        return f"{what} from {self.value(source)}{', in secret' * branch.secret}"

    def _branch(self, branch: Branch, lead: str = "") -> Entry:
        label = [f'"{printable(branch.label)}"'] if branch.label else []
        selected = [f"{'choose ' * bool(label or not lead)}{self._selected(branch)}"] if branch.selection else []
        opening = lead + ", ".join(label + selected)
        return self.told(opening, branch.body) if acting(branch.body) else Entry(sentence(opening))

    def _branches(self, node: If, lead: str) -> list[Entry]:
        if not acting(node.then):
            return [self._under(f"{lead}if {self.condition(node.test, False)}", node.otherwise)]
        first, rest = self._under(f"{lead}if {self.condition(node.test)}", node.then), acting(node.otherwise)
        if len(rest) == 1 and isinstance(rest[0], If):
            return [first, *self._branches(rest[0], "otherwise, ")]
        return [first, self._under("otherwise", node.otherwise)] if rest else [first]

    def _under(self, opening: str, block: Effect) -> Entry:
        lines = acting(block)
        if len(lines) > 3 or not all(map(_is_one_line, lines)):
            return Entry(sentence(f"{opening}:"), details=self._steps(block))
        return Entry(sentence(f"{opening}, {listed(map(self._line, lines))}"))

    def _line(self, node: Effect) -> str:
        assert not isinstance(node, Nesting | Block | Broken | Say)
        match node:
            case Choose():
                return f"{self._chooses(node)} {self._selected(node.branches[0])}"
            case Let() if node.local.type == FLAG:
                return f'note {self.value(node.value)}, and call that "{spaced(node.local.name)}"'
            case Let():
                return f"let {self.local(node.local)} be {self.value(node.value)}"
            case Do():
                return self._action(node) + " until the turn ends" * node.for_turn
            case Step():
                self.mentioned.add(f"steps.{node.name}")
                return f'do "{spaced(node.name)}"{self._for(node.args)}'
            case Announce():
                self.mentioned.add(f"events.{node.name}")
                return f'apply the rules of "{spaced(node.name)}"{self._for(node.args)}'
            case Ask():
                question = self.model.questions[node.name]
                given = [
                    f"{self.local(p)} is {self.value(a)}" for p, a in zip(question.params, node.args[1:], strict=True)
                ]
                who = self.inner(node.args[0])
                asking = f"{'you are asked' if who == 'you' else f'ask {who}'} to {self.moves(question.answers)}"
                return (f"{asking} ({listed(given)})" if given else asking) + ", and wait for that" * node.waits
            case Make():
                return f"{self.inner(node.args[0])} must {self.move_with(node.name, node.args)}, if that is allowed"
        assert_never(node)

    def _for(self, args: Sequence[Expr]) -> str:
        return f" for {listed(map(self.inner, args))}" if args else ""

    def _action(self, node: Do) -> str:
        """An action with no case here is worded by its entry in the table of operations."""
        args, action = node.args, node.action
        match action:
            case Action.END_GAME | Action.END_ROUND:
                return self.ending(node)
            case Action.DEAL | Action.DEAL_ALL:
                given = [self.inner(args[0]), self._dealt_to(args[1]), *map(self.so_many, args[2:])]
            case Action.TAKE:
                given = [self.so_many(args[0]), *map(self.inner, args[1:])]
            case Action.INSERT:
                return f"put {self.inner(args[0])} into {self.inner(args[1])}, under {self.so_many(args[2])}"
            case Action.SET if args[0].type == FLAG and isinstance(args[1], Const):
                if isinstance(mark := args[0], VariableAt) and mark.owner and mark.owner.type == CARD:
                    whose, name = self.inner(mark.owner), self.variable_name(mark.name)
                    return (
                        f'mark {whose} "{name}"'
                        if args[1].value
                        else f"take {self.value(mark).replace(' on ', ' off ', 1)}"
                    )
                return f"switch {self.value(args[0])} {self.value(args[1])}"
            case Action.SET:
                given = [self.value(arg) for arg in args]
            case Action.REMOVE if isinstance(test := args[1], Each):
                given = [self.value(args[0]), self._struck(test)]
            case Action.CUT_HIGH | Action.CUT_LOW if isinstance(counts := args[3], Each):
                self.bind(counts.local, counts)
                until = "" if always(counts.body, True) else f", again and again until {self.condition(counts.body)}"
                given = [self.value(args[0]) + until, *map(self.value, args[1:3])]
            case _:
                given = [self.inner(arg) for arg in args]
        worded = action.wording.format(*given, onto="under" if node.manner.under else "to")
        return f"{worded}, face up" if node.manner.face_up else worded

    def ending(self, node: Do) -> str:
        winners, ends = node.args[0], f"the {'game' if node.action is Action.END_GAME else 'round'} ends"
        if always(winners, ()):
            return f"{ends} and nobody wins" if node.action is Action.END_GAME else ends
        one = (few := is_call(winners, Function.LIST)) and len(few.args) == 1
        if one or is_call(winners, Function.PLAYERS, Function.TEAM):
            return f"{ends} and {verb(self.inner(winners), 'win')}"
        return f"{ends} and is won by {self.value(winners)}"

    def _struck(self, test: Each) -> str:
        wanted, pattern = self.sought(test)
        if wanted and pattern:
            return pattern.removeprefix("among ").removeprefix("in ")
        return f"each {self.bind(test.local, test)} where {self.condition(test.body)}"

    def _dealt_to(self, zones: Expr) -> str:
        name = next(node.name for node in reversed([*walk(zones)]) if isinstance(node, ZoneAt))
        zone, called = self.model.zones[name], self.theme.name("zones", name)
        if zone.family:
            called = f"each {called} of each {zone.owner}" if zone.owner else f"each {called}"
        else:
            called = f"each {zone.owner}'s {called}"
        others = next(filter(None, (is_call(node, Function.OTHERS) for node in walk(zones))), None)
        first = others.args[0] if others else None
        return f"{called}, starting with {self.inner(first)}" if first and first.type == PLAYER else called

    def so_many(self, count: Expr) -> str:
        if isinstance(count, Const) and isinstance(count.value, int):
            return counted(count.value, "card")
        return f"as many cards as {self.inner(count)}"

    def between(self, least: Expr, most: Expr) -> str:
        fewest, highest = self.inner(least), self.inner(most)
        if fewest == highest:
            return self.so_many(least)
        if isinstance(most, Const):
            return f"{fewest} to {highest} cards"
        return f"cards (at least {fewest}, at most {highest})"

    def moments(self, moments: Sequence[Moment], addressed: bool, card: str = "a card") -> str:
        """`addressed` says that the rule knows which player acts, and calls them "you"."""
        phrases = []
        for side in ("before", "after"):
            moves = [moment.name for moment in moments if moment.kind == side]
            others = [name for name, move in self.model.moves.items() if name not in moves and not move.implicit]
            if len(moves) > 1 and len(others) < len(moves):
                but = f" but {self.moves(others)}" if others else ""
                phrases.append(f"{side} {'you make ' if addressed else ''}any move{but}")
            elif moves:
                phrases.append(f"{side} {'you' if addressed else 'a'} {self.moves(moves)}")
        phrases += [self._moment(each, addressed, card) for each in moments if each.kind not in ("before", "after")]
        return listed(phrases, "or")

    def _moment(self, moment: Moment, addressed: bool, card: str) -> str:
        kind, name = moment
        if kind in ("starts", "ends"):
            return f"when {'your' if addressed else 'a'} {name} {kind}"
        if kind == "phase":
            return f'when the phase "{self.theme.name("values", name)}" starts'
        if kind == "settled":
            return f"when all who were asked to {self.moves(self.model.questions[name].answers)} have answered"
        if kind == "event":
            self.mentioned.add(f"events.{name}")
            return f'at "{spaced(name)}"'
        name, _, source = name.partition(" from ")
        called = self._any_zone(name, addressed) + (f" from {self._any_zone(source, False)}" if source else "")
        if kind in ("arrives", "leaves"):
            return f"when {card} {'enters' if kind == 'arrives' else kind} {called}"
        return f"when cards enter {called}" if kind == "enter" else f"when {called} runs out"

    def _any_zone(self, name: str, addressed: bool) -> str:
        zone = self.model.zones[name]
        whose = "your" if zone.each_player and addressed else "a" if zone.each_player or zone.family else "the"
        team = " team's" if zone.owner == "team" else ""
        return f"{whose}{team} {self.theme.name('zones', name)}"

    def while_lying(self, group: str) -> str:
        zones = (self._any_zone(name, True) for name in self.model.groups[group].works_in)
        return f"while this card is in {listed(zones, 'or')}"
