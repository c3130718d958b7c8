"""Puts checked effects, and the moments at which they happen, into words."""

from collections.abc import Sequence

from cardrules_dsl.model import Moment
from cardrules_dsl.names import printable
from cardrules_dsl.tree import FLAG, NUMBER, Node

from ...engine.theme import spaced
from .book import Entry
from .conditions import Conditions
from .english import counted, listed, sentence

_BLOCKS = ("if", "while", "repeat", "for")
_FORMS = {
    "shuffle": "shuffle {0}",
    "swap": "swap {0} with {1}",
    "give-turn": "give the turn to {0}",
    "end-turn": "end the turn",
    "reverse": "reverse the direction of play",
    "show": "show {0} to {1}",
}


class Happenings(Conditions):
    def told(self, opening: str, block: Node) -> Entry:
        """One paragraph after the opening, or a list of steps when blocks lie inside blocks."""
        steps = self._steps(block)
        if any(step.details for step in steps):
            return Entry(sentence(f"{opening or 'step by step'}:"), details=steps)
        said = " ".join(step.text for step in steps) or self._messages(block)
        return Entry(f"{sentence(f'{opening}:')} {said}" if opening else said)

    def _messages(self, block: Node) -> str:
        """What is said is no rule, so it is told only when nothing else happens."""
        says = [node for node in block.walk() if node.op == "say"]
        if not says:
            return "Nothing happens."
        gaps = [*(f"({self.value(gap)})" for gap in says[0].args[1:]), ""]
        message = "".join(word + gap for word, gap in zip(says[0].value.words, gaps, strict=True))
        return f'The game {"says" if says[0] in block.args else "may say"}: "{printable(message).strip()}"'

    def _steps(self, block: Node) -> list[Entry]:
        return [step for effect in _acting(block) for step in self._step(effect)]

    def _step(self, node: Node, lead: str = "") -> list[Entry]:
        args = node.args
        match node.op:
            case "if" if not _acting(args[1]):
                return [self._under(f"{lead}if {self.condition(args[0], False)}", args[2])]
            case "if":
                first, rest = self._under(f"{lead}if {self.condition(args[0])}", args[1]), _acting(args[2])
                if [effect.op for effect in rest] == ["if"]:
                    return [first, *self._step(rest[0], "otherwise, ")]
                return [first, self._under("otherwise", args[2])] if rest else [first]
            case "while":
                return [self._under(f"as long as {self.condition(args[0])}", args[1])]
            case "repeat":
                return [self._under(f"{self.inner(args[0])} times over", args[1])]
            case "for":
                among = self.within(args[0])
                return [self._under(f"for each {self.bind(node)}{among}", args[1])]
        return [Entry(sentence(self._action(node)))]

    def _under(self, opening: str, block: Node) -> Entry:
        effects = _acting(block)
        if len(effects) > 3 or any(effect.op in _BLOCKS for effect in effects):
            return Entry(sentence(f"{opening}:"), details=self._steps(block))
        return Entry(sentence(f"{opening}, {listed(map(self._action, effects)) if effects else 'do nothing'}"))

    def _action(self, node: Node) -> str:
        args, name = node.args, node.value
        match node.op:
            case "move":
                source = f" from {self.value(args[2])}" if args[0].type == NUMBER else ""
                return f"move {self._cards(args[0])}{source} {'under' if name else 'to'} {self.value(args[1])}"
            case "deal":
                cards = self._cards(args[1]) if args[1:] else "all the cards"
                return f"deal {cards} from {self.value(args[0])} to each player's {self.theme.name('zones', name)}"
            case "rotate":
                return f"pass each player's {self.theme.name('zones', name)} on to the next player"
            case "cut":
                self.bind(node)
                counting = "" if args[3].op == "const" else f", again and again until {self.condition(args[3])}"
                worth = self.value(args[2]).removeprefix("that card's ")
                turning = f"everyone turns up a card from {self.value(args[0])}{counting}"
                return f"{turning}; whoever has the {name} {worth} becomes {self.value(args[1])}"
            case "set":
                return self._set(*args)
            case "let":
                assert node.binds
                return f"let {self.local(node.binds)} be {self.value(args[0])}"
            case "begin":
                return f'begin the phase "{self.theme.name("values", name)}"'
            case "end-round" | "end-game":
                won = "" if args[0].op == "const" else f", won by {self.value(args[0])}"
                return f"end the {node.op.removeprefix('end-')}{won}"
            case "ask":
                answers = map(self.theme.move_name, self.model.questions[name].answers)
                return f"ask {self.inner(args[0])} to {listed(dict.fromkeys(answers), 'or')}"
            case "step" | "announce":
                self.mentioned.add(f"{'steps' if node.op == 'step' else 'events'}.{name}")
                given = f" for {listed(map(self.inner, args))}" if args else ""
                return f'{"do" if node.op == "step" else "apply the rules of"} "{spaced(name)}"{given}'
        return _FORMS[node.op].format(*map(self.inner, args))

    def _cards(self, node: Node) -> str:
        if node.type != NUMBER:
            return self.inner(node)
        return counted(node.value, "card") if node.op == "const" else f"as many cards as {self.inner(node)}"

    def _set(self, target: Node, value: Node) -> str:
        name = self.value(target)
        if value.args and value.args[0] == target:
            if value.op == "join" or (value.op, value.value) == ("arithmetic", "+"):
                return f"add {self.inner(value.args[1])} to {name}"
            if (value.op, value.value) == ("arithmetic", "-"):
                return f"take {self.inner(value.args[1])} from {name}"
            if value.op == "filter" and (match := self._match(value)) and not match[0]:
                return f"strike {match[1].removeprefix('among ')} from {name}"
        if target.type == FLAG and value.op == "const":
            return f"switch {name} {self.value(value)}"
        return f"set {name} to {self.value(value)}"

    def moments(self, moments: Sequence[Moment], addressed: bool) -> str:
        """`addressed` says that the rule knows which player acts, and calls them "you"."""
        phrases = []
        for side in ("before", "after"):
            moves = [moment.name for moment in moments if moment.kind == side]
            others = [move for move in self.model.moves if move not in moves]
            if len(moves) > 1 and len(others) < len(moves):
                but = f" but {listed(map(self.theme.move_name, others), 'or')}" if others else ""
                phrases.append(f"{side} {'you make ' if addressed else ''}any move{but}")
            elif moves:
                phrases.append(f"{side} {'you' if addressed else 'a'} {listed(map(self.theme.move_name, moves), 'or')}")
        phrases += [self._moment(each, addressed) for each in moments if each.kind not in ("before", "after")]
        return listed(phrases, "or")

    def _moment(self, moment: Moment, addressed: bool) -> str:
        kind, name = moment
        whose = "your" if addressed else "a"
        if kind in ("starts", "ends"):
            return f"when {whose} {name} {kind}"
        if kind == "phase":
            return f'when the phase "{self.theme.name("values", name)}" starts'
        if kind == "settled":
            answers = map(self.theme.move_name, self.model.questions[name].answers)
            return f"when all who were asked to {listed(dict.fromkeys(answers), 'or')} have answered"
        if kind == "event":
            self.mentioned.add(f"events.{name}")
            return f'at "{spaced(name)}"'
        zone = f"{whose if self.model.zones[name].each_player else 'the'} {self.theme.name('zones', name)}"
        return f"when cards enter {zone}" if kind == "enter" else f"when {zone} runs out"


def _acting(block: Node) -> list[Node]:
    """The effects of a block that do more than talk."""
    effects = block.args if block.op == "block" else [block]
    return [
        effect
        for effect in effects
        if effect.op != "say" and (effect.op not in _BLOCKS or any(map(_acting, effect.args[1:])))
    ]
