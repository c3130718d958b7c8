"""Seeded rule files with families, facing, marks, teams, sets of cards, `make` and cards that carry their own rules.

In these forms `<G>` is a list of groups of cards, `<ZS>` a list of zones, `<FEW>` a short list of cards, `<I>` the
number of a column, and `<DOWN>` a zone that is hidden but for its face-up cards.
"""

import yaml

from engine.generated import RuleFile
from engine.generated_sentences import ALL, OWN, forms_in

TABLE = """
zones:
  column: {each: 1..3, visible: nobody}
  vault: {visible: nobody, lasts: match}
variables:
  bin: {each: 1..3, start: 1}
  tint: {each: [player, colour], start: 0}
  pot: {each: team, start: 0}
  plot: {each: team, start: 1, visible: team}
  wear: {each: card, start: 0}
  could-be: {each: card, narrows: colour}
  favourite: {type: zone, visible: everyone}
"""
PLACES = {
    "I": "1 | 2 | 3 | (<N> mod 3 + 1)",
    "DOWN": "column(1) | column(<I>) | column(<I>) | <S>'s spot(<I> mod 2 + 1) | vault",
    "WAY": "together",
}
FORMS = {
    "FEW": "top(pile, 4) | top(<CS>, 5) | top(<CS> + <CS>, 6) | ~top(player's hand, 5) | !top(stock, 6)",
    "G": """
        subsets(<FEW>, 2) | subsets(top(<CS>, 3)) | subsets(<FEW>, <N>) | grouped(<CS>, rank) | grouped(<FEW>, worth) |
        sets(<FEW>, colour, 2) | sets(<FEW>, rank, <N>) | runs(<FEW>, rank, 2) | runs(<FEW>, points, <N>) |
        runs(<FEW>, rank, 2, colour) | (<G> + <G>) | reversed(<G>) | top(<G>, 2) | (every $CS in <G> where <F+>) |
        best-split(top(<G>, 7), points) | best-split(top(<G>, 5), worth) | (<G> with highest shape)
    """,
    "ZS": """
        all(column) | all(row) | all(<S>'s spot) | all(kitty) | [column(<I>), pile] | reversed(<ZS>) |
        (<ZS> with lowest size-of) | (<ZS> without column(<I>))
    """,
    "N": """
        bin(<N> + 0) | sum(bin) | <S>'s tint(<V>) | <P>'s pot | ~player's plot | !<P>'s plot | count(<G>) |
        !<C>'s wear |
        top(<DOWN>)'s wear | count(top(<DOWN>)'s could-be) | count(<ZS>) | place(column(<I>)) | count(<DOWN>) |
        count(teams) | sum(players' pot) | count(first(<ZS>)) | !count(onward(<C>)) | sum(sum(g's points) for g in <G>)
    """,
    "NS": "sorted(<NS>) | reversed(<NS>) | bin | shape(<FEW>) | <DOWN>'s wear | <S>'s team's score",
    "C": "top(<DOWN> with face-up) | !top(<DOWN>) | first(column with face-up)",
    "CS": """
        first(<G>) | top(<G>) | sorted(<CS>, rank) | sorted(<FEW>, worth) | reversed(<CS>) | (<DOWN> with face-up) |
        !column | !<S>'s spot | !(<CS> with face-down) | !onward(<C>) | !top(zone(<C>), 2) | !top(favourite, 3) |
        !top(first(<ZS>), 3) | picked([red-1, blue-2, red-1]) | ~player's team's kitty
    """,
    "S": "first(<S>'s team) | last(<S>'s team)",
    "P": "owner(<S>'s spot(1)) | !owner(zone(<C>))",
    "PS": "<P>'s team | first(teams) | last(teams) | reversed(<PS>) | sorted(<PS>, chips) | !active",
    "VS": "sorted(<VS>) | top(<DOWN>)'s could-be",
    "F": """
        (top(<DOWN>) is face-up) | !(<C> is face-down) | (<DOWN> has face-up) | (<NS> < <NS>) | (<NS> >= <NS>) |
        !(zone(<C>) is pile) | !(zone(<C>) is in <ZS>) | (favourite is column(<I>)) | (<P> is in <S>'s team) |
        (<G> is empty) | (<C> is in <G>) | (some c in <DOWN> where c is face-up and c is <V>)
    """,
    "CALM": """
        add <N> mod 3 to bin(<I>) | add 1 to bin | set <S>'s tint(red) to <N> mod 4 | add 1 to <S>'s pot |
        set <S>'s plot to <N> mod 4 | add 1 to <S>'s team's score | set players' chips to <N> mod 4 |
        add 1 to top(<DOWN>, 2)'s wear | set top(<Z>, 1)'s wear to <N> mod 3 |
        remove <V> from top(<DOWN>, 2)'s could-be |
        turn top(<DOWN>) face up | turn top(<DOWN>, 2) face up | turn top(<CS>, 2) face up | turn <C> face down |
        turn <DOWN> face down | shuffle <DOWN> | set favourite to first(<ZS>) | show <DOWN> to <S>'s team |
        ~say "{player's kitty}" to player's team | ?add 1 to bin(<N> + 0) | ?set <C>'s wear to 1
    """,
    "CARDS": """
        move <C> to <DOWN> face up | move 2 from stock to <DOWN> face up | move top(<CS>, 2) under <DOWN> face up |
        move <DOWN> with face-up to <Z> | move 1 from stock to <S>'s kitty | !move onward(<C>) to <DOWN> face up |
        deal 1 from stock to each column | deal 1 from <Z> to each spot face up | deal 1 from stock to each kitty |
        deal 1 from stock to each hand starting with <S> | deal all from <DOWN> to each hand starting with <S> |
        move [red-1, blue-2] from <Z> to <Z> | !move [red-2, blue-jack] to <Z> | move column to <Z> |
        move 1 from stock to first(<ZS>) | ?move 1 from stock to column(<N> + 0) | ?shuffle favourite
    """,
    "FLOW": "team up [<S>, <S>] | team up <PS> | ask <S> to toss(<N.> mod 3) | ask <PS> to toss(1)",
    "END": "end round won by <S>'s team",
    "E": "for each $CS in top(<G>, 2): <A+> | for each $PS in teams: <A+> | !for each $Z in top(<ZS>, 2): <A+>",
}
# The kind of each choice, the sight that is needed to read it, and its keys.
CHOICES = [
    ("CS", OWN, {"from": "top(player's hand, 5)", "count": "1..2"}),
    ("CS", OWN, {"from": "top(player's hand, 3) + top(pile, 2)", "count": "<N> mod 3"}),
    ("CS", OWN, {"from": "subsets(top(player's hand, 4), 2) + grouped(player's hand, rank)"}),
    ("CS", ALL, {"from": "top(<DOWN>, 3)", "count": "2", "unseen": True}),
    ("C", ALL, {"from": "top(column with face-down, 4)", "unseen": True}),
    ("C", ALL, {"from": "top(next(player)'s hand, 3)", "unseen": True}),
    ("C", OWN, {"from": "top((column with face-up) + row + player's kitty, 5)"}),
    ("Z", ALL, {"from": "<ZS>"}),
    ("WAY", OWN, {"one-of": ["together", "alone"]}),
]


class WiderRuleFile(RuleFile):
    def zones(self):
        super().zones()
        random, file, more = self.random, self.file, yaml.safe_load(TABLE)
        file["cards"]["plain"]["copies"] = "size + 4"
        file["variables"] |= more["variables"]
        file["variables"]["wear"]["lasts"] = random.choice(["turn", "round", "round", "match"])
        file["zones"] |= more["zones"] | {
            "row": {"each": "colour", "visible": "everyone"},
            "spot": {"each": ["player", "1..2"], "visible": random.choice(["nobody", "team", "top", "others"])},
            "kitty": {"each": "team", "visible": "team"},
        }
        file |= self.maybe(0.8, "teams", random.choice([1, 2, 2, 2]))
        self.forms["Z"] += ["row(red)", "!<DOWN>", "!<DOWN>", "~player's kitty"]
        self.forms |= forms_in(PLACES)
        self.moments |= {"cards enter column": [("Z", "zone")], "cards enter kitty": [("S", "player")]}
        self.moments |= {"column runs out": [("Z", "zone")], "toss is settled": [("N", "amount")]}

    def definitions(self):
        """The first terms are written without the forms that use terms."""
        super().definitions()
        for kind, forms in forms_in(FORMS).items():
            self.forms[kind] = [*self.forms.get(kind, ()), *forms]
        self.file["terms"] |= {
            "shape(cards)": "reversed(sorted(count(g) for g in grouped(cards, rank)))",
            "size-of(zone)": "count(zone)",
        }

    def setup(self):
        super().setup()
        self.file["setup"]["deal"] += (
            "\ndeal 1 from stock to each column\ndeal 1 from stock to each column face up"
            "\ndeal 1 from stock to each kitty\nmove 1 from stock to row(red)"
            "\nmove 1 from stock to last(players)'s spot(2)"
        )
        for skip in self.file["turns"].get("skip", {}).items():  # a skip cannot ask who is skipped
            self.file["turns"]["skip"][skip[0]] = skip[1].replace("active", "players")

    def choice(self, number, scope):
        if self.chance(0.45):
            return super().choice(number, scope)
        kind, sight, keys = self.random.choice(CHOICES)
        return kind, {key: self.fill(v, scope) if isinstance(v, str) else v for key, v in keys.items()}, sight

    def moves(self):
        random, own = self.random, self.calm.knowing("S", "player").seeing(OWN).knowing("C", "card", OWN)
        nudge = {
            "choose": {"card": "player's hand", **self.maybe(0.5, "far", {"from": "numbers(1, 2)"})},
            "require": self.fill("<F> or total mod 2 is 0", own),
            "do": f"{self.fill('<CALM>', own.seeing(self.calm.sight))}\nmove card to pile",
        }
        nudge |= self.maybe(0.4, "during", "late") | random.choice([{}, {"optional": True, "who": "anyone"}])
        self.forms["FLOW"] += ["make <S> nudge", "make current-player nudge(<C>)"]
        self.forms["FLOW"] += ["make <S=> nudge(top(<S=>'s hand))"] * 2
        self.forms["F"] += ["~(player can nudge(<C>))", "~(player can nudge(first(player's hand)))"]
        self.moments |= {"after nudge": [("S", "player"), ("C", "card")]}
        super().moves()
        self.file["moves"] |= {"nudge": nudge, "drop": self.drop()}
        self.file["questions"]["toss(amount as number)"] = {"answers": "drop", "if-able": True, "prompt": "{amount}?"}
        for group in random.sample(["plain", "court"], random.randint(0, 2)):
            self.file["cards"][group]["on"] = {"nudge": self.fill("<CALM>", own.seeing(self.calm.sight))}

    def drop(self):
        cards = {"from": "top(player's hand, 4)", "count": "amount"}
        return {"choose": {"cards": cards}, "do": "move cards to row(blue)\nadd amount to tally"}


def wider_rule_file(seed):
    """The text of a whole game for two to four players."""
    return WiderRuleFile(seed).text()
