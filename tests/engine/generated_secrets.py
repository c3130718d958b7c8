"""Seeded rule files that never mean to give a secret away, with careless sentences for the secrets check to weed out.

No `if` reads a secret, and hidden cards are shown or moved only by their places. No two cards have the same face.
"""

from engine.generated import dumped
from engine.generated_sentences import ALL, OWN, PUBLIC, Scope, forms_in
from engine.generated_wider import WiderRuleFile

FORMS = {
    "CALM": """
        set kept to <C*> | set code to <N*> mod 9 | set noted to top(<CS*>, 3) | show top(<Z!>) to <S> |
        shuffle <Z!> | turn top(<Z!>) face up
    """,
    "CARDS": """
        move 1 from <Z!> to <Z!> | move 2 from <Z!> under <Z!> | move top(<Z!>, 2) to <Z!> | swap <Z!> with <Z!> |
        move top(<Z!>) to <Z!> face up | move <Z!> to heap | move top(players' hand, 4) to heap
    """,
    "HELD": "top(<Z!>) | top(<S>'s hand) | top(<S>'s front) | kept | top(someone's hand) | first(<S>'s kitty)",
    "STIR": """
        add 1 to n | <CALM> | <CARDS> | reverse direction | set someone to <S> | set kept to top(<Z!>) | stir |
        give turn to <S> | team up [<S>, <S>] | shuffle <Z!>
    """,
    "HEAR": "everyone | <S> | <S> | someone | next(player) | player | current-player | player's team | others(player)",
    "ANY": "<N*> | <C*> | <F*> | <P*> | <V*> | <CS*>",
    "LOOK": """
        top(<Z!>) | <Z!> with red | count(<Z!> with face-up) | <S>'s might | <S>'s plan | <S>'s plot | kept |
        owner(<C*>) | <C*>'s wear | (<C*> is <C*>) | (<C*> is face-up) | count(onward(<C*>)) | (owner(<C*>) is player) |
        (<S> can nudge) | <HELD>'s worth | (<HELD> is in <CS*>) | count(zone(<C*>))
    """,
    "CARELESS": r"""
        say "{<ANY>}" to <HEAR> | say "{<LOOK>}" to <HEAR> | say "{<LOOK>}" to <HEAR> | set tally to <N*> mod 7 |
        let $C be <HELD>\n<STIR>\nsay "{$C}" to <HEAR> | let $C be top(<S=>'s hand)\n<STIR>\nsay "{$C}" to <S=> |
        let $C be top(<Z!>)\nshow $C to <HEAR=>\n<STIR>\nsay "{$C's worth} {<C*>}" to <HEAR=> |
        show <HELD=> to <HEAR=>\n<STIR>\nsay "{<HELD=>}" to <HEAR=> |
        say "{<HELD=>}"\n<STIR>\nshow <HELD=> to everyone |
        let $C be top(<Z!>)\nmove $C to <Z!>\n<STIR>\nsay "{$C}" to <HEAR> |
        let $C be top(pile)\nmove $C to <Z!>\n<STIR>\nsay "{owner($C)} {count(onward($C))}" |
        show <S=>'s hand to everyone\n<STIR>\nsay "{<S=>'s might} {<S>'s might}" |
        show <PS>'s front to everyone\n<STIR>\nfor each $P in <PS>: say "{$P's front}" |
        for each $C in top(<CS*>, 3): say news to <HEAR> | repeat <N*> mod 2 times: whisper(top(pile), <S>) |
        let $N be 0\nfor each c in <CS*>: add 1 to $N\nsay "{$N}" to <HEAR> | whisper(<HELD>, <S>) |
        for each $C in <DOWN>:\n  say "{$C}" if $C is face-up
    """,
}
_CARELESS_RULES = 10


class DiscreetRuleFile(WiderRuleFile):
    def __init__(self, seed):
        super().__init__(seed)
        self.calm = Scope(PUBLIC)

    def zones(self):
        super().zones()
        ranks = list(range(1, 19))
        self.file["attributes"]["rank"] = [*ranks, "jack"]
        self.file["cards"]["plain"] |= {"each": {"colour": "all", "rank": ranks}, "copies": 1}
        self.file["variables"]["fuse"]["visible"] = "everyone"

    def definitions(self):
        super().definitions()
        for kind, forms in forms_in(FORMS).items():
            self.forms[kind] = [*self.forms.get(kind, ()), *forms]
        # These pick cards by their faces, and so give away where they lie.
        for kind, telling in {"CS": ("deck", "picked([red"), "CARDS": ("<V>", "red-1"), "CALM": ("noted",)}.items():
            self.forms[kind] = [form for form in self.forms[kind] if not any(word in form for word in telling)]
        self.forms = {kind: [form for form in forms if form[0] != "?"] for kind, forms in self.forms.items()}
        self.forms["CS"] += ["!deck", "!picked([red-1, blue-2])"]
        self.forms["CUT"] = ["add 1 to n"]
        self.sentences.forms = self.forms
        self.file["steps"] |= {
            "stir": self.fill("<CALM>\nset someone to next(someone)\nset kept to top(stock)", self.calm),
            "whisper(card, player)": 'say "{card}" to player',
            "pay(payer as player, amount as number)": "add amount mod 3 to payer's chips",
        }

    def setup(self):
        super().setup()
        self.file["setup"]["deal"] += "\nset someone to first(players)\nset kept to top(stock)"
        self.file["turns"].get("skip", {}).pop("broke", None)

    def laying(self, cards, scope):
        return f"move {cards} to {self.fill('<Z!>', scope)}"

    def endings(self):
        super().endings()
        scope = self.calm.knowing("S", "player")
        acting, careless = self.busy(scope), scope.seeing(self.random.choice([OWN, ALL]))
        for number in range(_CARELESS_RULES):
            moment = self.random.choice(["after rest", "after play", "turn starts"])
            self.file["triggers"][f"careless{number}"] = {"when": moment, "do": self.fill("<CARELESS>", acting)}
        for number in range(_CARELESS_RULES // 2):
            self.file["moves"][f"careless{number}"] = {
                "optional": True,
                "choose": {"card": self.fill(self.random.choice(["top(<CS*>, 3)", "top(deck, 3)"]), careless)},
                "require": {"so": {"rule": self.fill("<F*>", careless.knowing("C", "card")), "else": "No."}},
            }
            self.file["moves"][f"rude{number}"] = {
                "require": {"so": {"rule": "false", "else": self.fill("It is {<LOOK>}.", scope)}}
            }
            self.file.setdefault("hints", {})[f"careless{number}"] = {"move": "rest", "worth": self.fill("<N*>", scope)}


def discreet_rule_file(seed, findings_in):
    """`findings_in` gives the secrets check's findings in a text. Each careless rule that it finds is taken out."""
    writer = DiscreetRuleFile(seed)
    text = writer.text()
    while found := findings_in(text):
        for section, name, *_ in (each.rule.split(".") for each in found):
            if name.startswith(("careless", "rude")):
                writer.file[section].pop(name, None)
            elif section == "moves":  # it hides a chosen card
                writer.file[section][name]["secret"] = True
        if text == (text := dumped(writer.file)):
            return None
    return text
