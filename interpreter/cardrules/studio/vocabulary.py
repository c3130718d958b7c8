"""What 'Add a rule' offers for one game: its moments, and the conditions and effects that fit each.

Each is a `Phrase`: a sentence of the rule language beside the same in English. Their gaps, such as `{zone}`, name the
lists that fill them. `{zone#2}` is a second gap for the same list, and `{n}` and `{text}` are typed.
A gap that is meant for the rule itself, in a text to say, has double braces.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from cardrules_dsl.model import Model, Move, Place, Question
from cardrules_dsl.tree import CARD, FLAG, NUMBER, PLAYER, ZONE, Name, Type

from ..author.values import members
from ..text.theme import spaced

GAP = re.compile(r"\{([^{}#]+)(?:#\d)?\}")
TYPED = ("n", "text", "s")  # `{s}` is the ending of a plural
_MOST_LISTED = 60  # of one family's members, or one attribute's values
_Asked = TypeVar("_Asked", Move, Question)


class Phrase(NamedTuple):
    code: str
    says: str
    group: str = ""  # a heading in a long list


class When(NamedTuple):
    """`names` are those that a rule can read then. `name` is the move's or the event's."""

    phrase: Phrase
    names: Mapping[str, Type]
    name: str = ""
    is_condition: bool = False  # which may read only what the player sees, and not ask about its own move


_COMPARISONS = [Phrase("is", "exactly"), Phrase(">=", "at least"), Phrase("<=", "at most"), Phrase("is not", "not")]
_CONDITIONS = [
    Phrase("{card} is {value}", "{card} is {value}"),
    Phrase("{card} is not {value}", "{card} is not {value}"),
    Phrase("count({zone}) {compared} {n}", "{zone} holds {compared} {n} card{s}"),
    Phrase("{zone} is empty", "{zone} is empty"),
    Phrase("{seen} has {value}", "{seen} holds a card that is {value}"),
    Phrase("{seen} has no {value}", "{seen} holds no card that is {value}"),
    Phrase("{card}'s {attribute} is {card#2}'s {attribute}", "{card} has the same {attribute} as {card#2}"),
    Phrase("{card}'s {attribute} is not {card#2}'s {attribute}", "{card} differs in {attribute} from {card#2}"),
    Phrase("{number} {compared} {n}", "{number} is {compared} {n}"),
    Phrase("{number} > {number#2}", "{number} is more than {number#2}"),
    Phrase("{fact}", "{fact} is true"),
    Phrase("not {fact}", "{fact} is false"),
    Phrase("{player} can {move}", "{player} can make the move {move}"),
    Phrase("{player} cannot {move}", "{player} cannot make the move {move}"),
]
_EFFECTS = [
    Phrase("give turn to {player}", "{player} has the next turn"),
    Phrase("give turn to {player}\nend turn", "the turn skips over {player}"),
    Phrase("end turn", "the turn ends"),
    Phrase("reverse direction", "the direction of play changes"),
    Phrase("move {n} from {source} to {zone}", "{zone} gets {n} card{s} from {source}"),
    Phrase(
        "for each rival in others({player}):\n  move {n} from {source} to rival's {own}",
        "everyone but {player} takes {n} card{s} from {source} into their {own}",
    ),
    Phrase("move {source} to {zone}", "{zone} gets all the cards of {source}"),
    Phrase("move {card} to {zone}", "{card} goes to {zone}"),
    Phrase(
        '{player} chooses picked from {player}\'s {own} asking "Which card do you give away?"\n'
        "move picked to {player#2}'s {own}\n"
        'say "{{player}} gives {{player#2}} a card." if picked is not nothing',
        "{player} gives {player#2} a card of their choice from their {own}",
    ),
    Phrase(
        '{player} chooses picked from {player}\'s {own} asking "Which card do you part with?"\nmove picked to {source}',
        "{player} chooses a card from their {own}, which goes to {source}",
    ),
    Phrase(
        "pick drawn at random from {zone#2}\nmove drawn to {zone}",
        "{zone} gets a card at random from {zone#2}",
    ),
    Phrase("roll {die}", "{die} is rolled"),
    Phrase("swap {zone} with {zone#2}", "{zone} is swapped with {zone#2}"),
    Phrase("rotate each {own}", "everyone passes their {own} on"),
    Phrase("shuffle {source}", "{source} is shuffled"),
    Phrase("show {zone} to everyone", "everyone sees {zone}"),
    Phrase("add {n} to {counter}", "{counter} goes up by {n}"),
    Phrase("subtract {n} from {counter}", "{counter} goes down by {n}"),
    Phrase("set {counter} to {n}", "{counter} becomes {n}"),
    Phrase("set {switch} to true", "{switch} becomes true"),
    Phrase("set {switch} to false", "{switch} becomes false"),
    Phrase("{step}", "the step {step} is done"),
    Phrase("ask {player} to {question}", "{player} is asked to {question}"),
    Phrase("begin {phase}", "the phase {phase} begins"),
    Phrase('say "{text}"', "everyone is told “{text}”"),
    Phrase("end round won by {player}", "{player} wins the round"),
    Phrase("end game won by {player}", "{player} wins the game"),
]
_WINNERS = [
    Phrase("{player}", "{player} wins"),
    Phrase("players with highest {measure}", "whoever has the highest {measure} wins"),
    Phrase("players with lowest {measure}", "whoever has the lowest {measure} wins"),
    Phrase("others({player})", "everyone but {player} wins"),
]


def moments(model: Model, kind: str) -> list[When]:
    """For a trigger or an ending, all of them. A condition is on a move, and a card acts where one is named."""
    written = sorted(_written(model.moves), key=lambda move: bool(move.questions))  # mere answers come last
    moves = [(move, {each.name: each.type for each in move.params}) for move in written]
    if kind == "condition":
        return [When(Phrase(move.name, _making(move)), names, move.name, True) for move, names in moves]
    found = [When(Phrase(f"after {m.name}", f"when {_making(m)}", "Moves"), names, m.name) for m, names in moves]
    for name, event in model.events.items():
        names = {each.name: each.type for each in event.params}
        says = f"when a {spaced(name)}" if name.partition("-")[0] in names else f"at the event ‘{spaced(name)}’"
        found.append(When(Phrase(name, says, "Events"), names, name))
    if kind == "card":
        usual = Counter(rule.moments[0].name for rule in model.triggers if rule.path.startswith("cards."))
        return sorted((each for each in found if CARD in each.names.values()), key=lambda each: -usual[each.name])
    for part, names in (("turn", {"player": PLAYER}), ("round", {})):
        found += (When(Phrase(f"{part} {v}", f"when a {part} {v}", "Turns"), names) for v in ("starts", "ends"))
    found += (When(Phrase(f"{name} starts", f"when ‘{spaced(name)}’ starts", "Turns"), {}) for name in model.phases)
    for name in (question.name for question in _written(model.questions)):
        says = f"when all have answered ‘{spaced(name)}’"
        found.append(When(Phrase(f"{name} is settled", says, "Questions"), {}))
    for name, zone in model.zones.items():
        names = {"player": PLAYER} if zone.each_player else {}
        place = f"a player's {spaced(name)}" if names else f"the {spaced(name)}"
        for code, says in (("enters", "comes into"), ("leaves", "leaves")):
            phrase = Phrase(f"a card {code} {name}", f"when a card {says} {place}", "Places")
            found.append(When(phrase, names | {"card": CARD}))
        found.append(When(Phrase(f"{name} runs out", f"when {place} runs out", "Places"), names))
    before = (Phrase(f"before {move.name}", f"just before {_making(move)}", "Before a move") for move, _ in moves)
    return found + [When(phrase, names) for phrase, (_, names) in zip(before, moves, strict=True)]


def _written(rules: Mapping[str, _Asked]) -> list[_Asked]:
    """Not those that stand for a `choose` or an `either`."""
    return [rule for rule in rules.values() if not rule.implicit]


def _making(move: Move) -> str:
    """In the words of its `tells`, where those name nothing but the player and what is chosen."""
    gaps = [gap.local for gap in move.tells.gaps if isinstance(gap, Name)] if move.tells else []
    if move.tells and len(gaps) == len(move.tells.gaps) and gaps[:1] == [move.player] and not move.tells.words[0]:
        nouns = ["a player", *(each.type.item.plural if each.type.item else str(each.type) for each in gaps[1:]), ""]
        told = "".join(word + noun for word, noun in zip(move.tells.words, nouns, strict=True)).rstrip(".!")
        if not {*told} & {*".!?:{}"}:
            return told
    return f"a player makes the move ‘{spaced(move.name)}’"


class Vocabulary:
    """What can be said at one moment. A phrase is offered only if each of its lists has something in it."""

    def __init__(self, model: Model, when: When) -> None:
        self.model, self.when = model, when
        self.lists: dict[str, list[Phrase]] = defaultdict(list, compared=_COMPARISONS)
        self._conditions, self._effects = [*_CONDITIONS], [*_EFFECTS]
        self._add_players()
        self._add_names()
        self._add_zones()
        self._add_variables()
        self._add_definitions()
        self._add_cards()
        self.conditions, self.effects = self._fitting(self._conditions), self._fitting(self._effects)
        teams = [Phrase("{player}'s team", "the team of {player} wins")] * model.has_teams
        self.winners = self._fitting([*teams, *_WINNERS])

    def _fitting(self, phrases: list[Phrase]) -> list[Phrase]:
        return [each for each in phrases if all(gap in TYPED or self.lists[gap] for gap in GAP.findall(each.code))]

    def _offer(self, kind: Type, phrase: Phrase) -> None:
        names = {CARD: "card", NUMBER: "number", FLAG: "fact", PLAYER: "player", ZONE: "zone"}
        if kind in names:
            self.lists[names[kind]].append(phrase)
        elif kind.kind == "value":
            self.lists[f"one {kind.name}"] = list(self._values(kind.name))
            self._conditions.append(Phrase(*(f"{each} is {{one {kind.name}}}" for each in phrase[:2])))

    def _add_players(self) -> None:
        is_named, players = "player" in self.when.names, self.lists["player"]
        players.append(Phrase("player", "the player") if is_named else Phrase("current-player", "whoever is on turn"))
        players += [Phrase(f"{way}({players[0].code})", f"the {way} player") for way in ("next", "previous")]
        players += [Phrase("winner", "the winner")] * (self.when.phrase.code == "round ends")

    def _add_names(self) -> None:
        for name, kind in self.when.names.items():
            if name != "player":
                is_noun = kind == CARD or name in (kind.kind, kind.name)
                self._offer(kind, Phrase(name, f"the {spaced(name)}" if is_noun else f"the choice ‘{spaced(name)}’"))

    def _places(self, place: Place) -> Iterator[Phrase]:
        for member in members(self.model, place)[:_MOST_LISTED] or [""]:
            code, says = place.name + f"({member})" * bool(member), f"{spaced(place.name)} {member}".strip()
            if place.each_player:
                yield from (Phrase(f"{p.code}'s {code}", f"{p.says}'s {says}") for p in [*self.lists["player"]])
            elif not place.owner:
                yield Phrase(code, says if member else f"the {says}")

    def _readable(self, place: Place) -> list[Phrase]:
        """A condition may read only what the player sees."""
        if place.visible.onlookers or not self.when.is_condition:
            return [*self._places(place)]
        return [each for each in self._places(place) if place.visible.owner and each.code.startswith("player's")]

    def _add_zones(self) -> None:
        for zone in sorted(self.model.zones.values(), key=lambda zone: (not zone.each_player, zone.name != "hand")):
            self.lists["zone"] += (places := list(self._places(zone)))
            self.lists["seen"] += self._readable(zone)
            if zone.owner == "player" and not zone.family:
                self.lists["own"].append(Phrase(zone.name, spaced(zone.name)))
            if not zone.owner and (zone.visible.top or zone.visible.onlookers):
                self.lists["card"] += (Phrase(f"top({p.code})", f"the top card of {p.says}") for p in places)
        deck = [zone.name for zone in self.model.zones.values() if zone.holds_deck]
        deck += (f"player's {zone.name}" for zone in self.model.zones.values() if zone.holds_own_deck)
        self.lists["source"] = sorted(self.lists["zone"], key=lambda zone: zone.code not in deck)

    def _add_variables(self) -> None:
        for variable in self.model.variables.values():
            kind = variable.type
            if kind == NUMBER and variable.each_player and not variable.family:
                self.lists["measure"].append(Phrase(variable.name, spaced(variable.name)))
            for at, place in enumerate(self._readable(variable)):
                if kind == FLAG:
                    place = place._replace(says=f"‘{place.says.removeprefix('the ')}’")
                if kind.kind == "value" and not at and variable.name != "deck":
                    gap = f"{{one {kind.name}}}"
                    self._effects.append(Phrase(f"set {place.code} to {gap}", f"{place.says} becomes {gap}"))
                if kind.kind != "value" or not at:
                    self._offer(kind, place)
                if variable.faces:
                    self.lists["die"].append(place)
                elif kind in (NUMBER, FLAG):
                    self.lists["counter" if kind == NUMBER else "switch"].append(place)
        self.lists["number"] += [Phrase("count(players)", "the number of players"), Phrase("round", "the round")]

    def _add_definitions(self) -> None:
        model, lists = self.model, self.lists
        subjects = {CARD: lists["card"][:1], PLAYER: lists["player"][:3]}

        def uses(name: str, params: list[Type]) -> list[Phrase]:
            says = f"‘{spaced(name)}’"
            given = subjects.get(params[0], []) if len(params) == 1 else []
            return [Phrase(f"{name}({p.code})", f"{says} for {p.says}") for p in given] + [Phrase(name, says)] * (
                not params
            )

        for name, term in model.terms.items():
            params = [each.type for each in term.params]
            if term.body.type in (NUMBER, FLAG):
                lists["number" if term.body.type == NUMBER else "fact"] += uses(name, params)
            lists["measure"] += [Phrase(name, spaced(name))] * (params == [PLAYER] and term.body.type == NUMBER)
        lists["step"] += (use for n, step in model.steps.items() for use in uses(n, [p.type for p in step.params]))
        moves = (move.name for move in _written(model.moves))
        barred = self.when.name * self.when.is_condition
        lists["move"] += (Phrase(name, f"‘{spaced(name)}’") for name in moves if name != barred)
        lists["phase"] += (Phrase(name, f"‘{spaced(name)}’") for name in model.phases)
        lists["question"] += (
            Phrase(each.name, spaced(each.name)) for each in _written(model.questions) if not each.params
        )

    def _add_cards(self) -> None:
        own = [name for name in self.model.attributes if name not in ("id", "group")]
        values: dict[str, Phrase] = {}
        for name in (*own, "group", "id"):
            if self.model.attributes[name] == NUMBER:
                of_cards = [Phrase(f"{c.code}'s {name}", f"{c.says}'s {spaced(name)}") for c in self.lists["card"]]
                self.lists["number"] += of_cards
                self.lists["counter"] += of_cards * (name in self.model.live_numbers)
            elif name in self.model.values:
                values |= {each.code: each for each in self._values(name) if each.code not in values}
                self.lists["attribute"] += [Phrase(name, spaced(name))] * (name in own)
        self.lists["value"] = list(values.values())

    def _values(self, attribute: str) -> Iterator[Phrase]:
        looks = self.model.looks.get("values", {})
        for value in self.model.values[attribute][:_MOST_LISTED]:
            parts = value.split("-") if attribute == "id" else [value]
            says = " ".join((part in looks and looks[part].name) or spaced(part) for part in parts)
            yield Phrase(value, says, "one card" if attribute == "id" else spaced(attribute))
