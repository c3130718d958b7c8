"""Seeded rule files that load and really make their moves. Between them they use all of the first release's language.

`recorded` depends on the file that each seed gives. generated_wider.py adds the rest of the language.
"""

from random import Random

import yaml

from engine.generated_sentences import ALL, FORMS, OWN, PUBLIC, Scope, Sentences, forms_in

TABLE = """
format: 1
players: {min: 2, max: 4, usual: 3}
options: {size: {default: 2, min: 1, max: 3}, wild: true, style: {default: bold, one-of: [bold, shy]}}
attributes: {colour: [red, blue], rank: [1, 2, 3, jack]}
cards:
  plain: {each: {colour: all, rank: [1, 2, 3]}, copies: size + 1, has: {points: rank}}
  court: {each: {colour: all, rank: jack}, has: {points: 10}}
  joker: {}
zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: everyone}
  heap: {visible: top}
  hand: {each: player, visible: owner}
variables:
  n: 1
  tally: {start: 0, lasts: turn}
  total: {start: size, lasts: match}
  fuse: {start: 0, lasts: match, visible: nobody}
  code: {start: 3, visible: nobody}
  chips: {each: player, start: 2}
  done: {each: player, type: flag}
  plan: {each: player, start: 1, visible: owner}
  trail: {type: numbers}
  someone: {type: player}
  crowd: {type: players}
  marked: {type: card}
  kept: {type: card, visible: nobody}
  noted: {type: cards, visible: nobody}
  trump: {type: colour}
  mood: {one-of: [calm, tense], start: calm}
events: {bell: {}, "hit(victim as player, card)": {}}
phases: {early: The first part., late: The second part.}
texts: {news: "It is {n} in round {round}, with {top(heap)} on {count(heap)}."}
"""
REST = """add 1 to total
move 1 from stock to player's hand
ask others(player) to vote if total mod 4 is 3
end turn"""
VISIBILITIES = ("everyone", "owner", "others", "top", "nobody")
CHOICES = {
    "C": ["player's hand", "player's hand", "player's hand + pile", "<CS> + top(deck)", "top(deck, 5) + top(heap)"],
    "P": ["others(player)", "<PS> + player"],
    "V": ["all(colour)", "<VS> + red"],
    "R": ["all(rank)", "player's hand's rank"],
    "N": ["numbers(0, 2)", "top(<NS>, 2) + 1"],
    "F": ["[true, false]"],
}
MOMENTS = {
    "turn starts": [("S", "player")],
    "turn ends": [("S", "player")],
    "round starts": [],
    "round ends": [],
    "early starts": [],
    "late starts": [],
    "vote is settled": [],
    "race is settled": [],
    "cards enter hand": [("S", "player")],
    "cards enter pile": [],
    "stock runs out": [],
    "hand runs out": [("S", "player")],
    "bell": [],
    "hit": [("S", "victim"), ("C", "card")],
    "before any move": [("S", "player")],
    "after any move except rest, agree": [("S", "player")],
}


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)

    def ignore_aliases(self, data):
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def dumped(file):
    return yaml.dump(file, Dumper=_Dumper, sort_keys=False, width=10_000, default_flow_style=None)


class RuleFile:
    """Each method writes a section. The terms, steps and moves written so far are open to the later ones."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.file = yaml.load(TABLE, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.forms = forms_in(FORMS)
        self.sentences = Sentences(self.random, self.forms)
        self.fill = self.sentences.fill
        self.calm = Scope()
        self.moments = dict(MOMENTS)

    def text(self):
        for section in (self.zones, self.definitions, self.setup, self.moves, self.triggers, self.endings):
            section()
        return dumped(self.file)

    def chance(self, share):
        return self.random.random() < share

    def maybe(self, share, key, value):
        return {key: value} if self.chance(share) else {}

    def busy(self, scope):
        """The scope with the effects that set triggers off."""
        return scope.offering("A", "<CARDS>", "<CARDS>", "<FLOW>").offering("E", "<CUT>")

    def zones(self):
        visible = self.random.choice(VISIBILITIES)
        self.file["zones"]["front"] = {"each": "player", "visible": visible}
        front = ("" if visible == "everyone" else "!") + "<S>'s front"
        self.forms["Z"] = ["pile", "!stock", "!heap", "~player's hand", "~player's hand", "!<S>'s hand", front]
        self.forms["EACH"] = ["hand", "front"]
        if visible == "top":
            self.forms["C"].append("top(<S>'s front)")
        self.file["options"]["wild"] = self.chance(0.5)
        self.file["variables"]["done"]["lasts"] = self.random.choice(["turn", "round"])
        self.file["variables"]["chips"]["lasts"] = self.random.choice(["round", "match"])

    def definitions(self):
        public = Scope(PUBLIC, depth=1)
        terms = self.file["terms"] = {
            "worth(card)": self.fill("<N> + card's points", public.knowing("C", "card")),
            "fits(card, bar as number)": self.fill("<F>", public.knowing("C", "card").knowing("N", "bar")),
            "might(player)": self.fill("sum(player's hand's worth) + <N>", public.knowing("S", "player").seeing(OWN)),
            "picked(cards)": self.fill("<CS>", public.knowing("CS", "cards")),
        }
        terms["tide"] = self.fill("<N>", public.offering("N", "<C>'s worth"))
        self.forms["N"] += ["tide", "worth(<C>)", "<C>'s worth", "~player's might", "!might(<P>)"]
        self.forms["F"] += ["fits(<C>, <N>)"] * 2
        self.forms["CS"] += ["picked(<CS>)", "(<CS> with highest worth)"]
        self.forms["PS"] += ["!(<PS> with lowest might)"]
        given = self.busy(self.calm).knowing("S", "payer", ALL).knowing("N", "amount", ALL)
        self.file["steps"] = {"pay(payer as player, amount as number)": self.sentences.effects(given, 1)}
        self.forms["FLOW"] += ["pay(<S>, <N>)"] * 2
        self.file["theme"] = {"variables": {"n": "Count", "tide": "Tide", "might": "Might"}}

    def setup(self):
        self.file["setup"] = {
            "deal": "shuffle stock\ndeal 3 from stock to each hand\ndeal 1 from stock to each front\n"
            "move 2 from stock to pile\nmove 2 from stock to heap",
            "more": {"do": self.fill("<A>", self.busy(self.calm)), **self.maybe(0.2, "ahead-of", "deal")},
        }
        turns = self.file["turns"] = {"direction": self.random.choice(["clockwise", "counter-clockwise"])}
        if self.chance(0.4):
            test = self.fill("player is not first(players) and <F>", self.calm.knowing("S", "player"))
            turns["skip"] = {"out": test, **self.maybe(0.3, "broke", "player's chips > 4 and player's plan is 0")}

    def choice(self, number, scope):
        """Its kind, its keys, and the sight that is needed to read it."""
        kind = self.random.choice("CCCPVRNF" if number else "CCCCCPN")
        return kind, {"from": self.fill(self.random.choice(CHOICES[kind]), scope)}, OWN

    def move(self, name, choices, conditions=1, last="", first="set fuse to 0", **keys):
        scope, move = self.calm.knowing("S", "player").seeing(OWN), {}
        secret = self.chance(0.2)
        for number in range(choices):
            kind, choice, sight = self.choice(number, scope)
            if number and self.chance(0.5):
                choice["if"] = self.fill("<F>", scope)
            move.setdefault("choose", {})[f"{name}{number}"] = choice
            scope = scope.knowing(kind, f"{name}{number}", sight)
        for number in range(conditions):
            form = "<N> / <N> < 3" if self.chance(0.02) else "<F> or total mod 2 is 0"
            move.setdefault("require", {})[f"rule{number}"] = {"rule": self.fill(form, scope), "else": "Not at {n}."}
        for key, rule in keys.pop("require", {}).items():
            move.setdefault("require", {})[key] = rule
        acting = self.busy(scope.seeing(self.calm.sight))
        lines = [first, self.sentences.effects(acting, self.random.randint(1, 2))]
        lines += [self.laying(card, acting) for kind, card, _ in scope.names[1:2] if kind in ("C", "CS")]
        lines += [self.fill("<END> if <F> and total mod 4 is 1", acting)] if self.chance(0.25) else []
        move["do"] = "\n".join([*lines, last]).strip()
        gaps = " ".join(f"{{{choice}}}" for choice in move.get("choose", ()))
        move |= self.maybe(0.5, "tells", f"So {{player}} {name}s {gaps} with {{moved}}.")
        self.file["moves"][name] = move | keys | ({"secret": True} if secret else {})
        self.hint(name, scope)
        names = [(kind, each) for kind, each, _ in scope.names]
        self.moments |= {f"before {name}": names, f"after {name}": names}
        self.forms["F"] += [f"~(player can {name})", f"!(<P> cannot {name})"]

    def laying(self, cards, scope):
        return f"move {cards} to {self.fill('<Z>', scope)}"

    def hint(self, name, scope):
        for number in range(self.random.choice([0, 0, 1, 2])):
            hint = {"move": name, "worth": self.fill("<N>", scope), **self.maybe(0.5, "if", self.fill("<F>", scope))}
            hint |= self.maybe(0.4, "chance", self.fill("<N> * 17 mod 101", scope))
            self.file.setdefault("hints", {})[f"{name}-hint{number}"] = hint

    def moves(self):
        random = self.random
        self.file["moves"] = {"rest": {"do": REST}, "agree": {"do": "add 1 to tally"}}
        self.move("bet", random.randint(0, 1), random.randint(0, 1))
        self.file["questions"] = {
            "vote": {"answers": ["agree", "bet"], "prompt": "Well?", **self.maybe(0.5, "secret", True)},
            "race": {"answers": random.choice([["bet", "agree"], ["agree"]]), "silence": "agree"},
        }
        in_phase = self.maybe(0.15, "during", "early")
        self.move("play", random.choice([1, 1, 2, 2, 3]), random.randint(0, 2), "add 1 to total\nend turn", **in_phase)
        self.further_move()

    def further_move(self):
        choices, own = self.random.randint(0, 1), self.calm.knowing("S", "player").seeing(OWN)
        keys = self.maybe(0.3, "any-time", True) | self.maybe(0.15, "during", ["early", "late"][: 1 + choices])
        once = {"require": {"once": "not player's done"}, "last": "set player's done to true"}
        match self.random.choice(["out-of-turn", "anyone", "optional", "both", "word"]):
            case "out-of-turn":
                ways = {"quick": self.fill("<F>", own), **self.maybe(0.5, "due", "player is next(current-player)")}
                keys |= {"out-of-turn": ways, "last": "give turn to player\nend turn"}
                keys |= self.maybe(0.3, "optional", True)
            case "anyone":
                keys |= {"who": "anyone", **once}
            case "optional":
                keys |= {"optional": True}
            case "both":
                keys |= {"who": "anyone", "optional": True, **once}
            case "word":
                keys |= {"typed-as": self.random.choice(["play", "rest"])}
                keys |= self.maybe(0.7, "require", {"apart": "player cannot play"})
        self.move("jump", choices, self.random.randint(0, 1), **keys)

    def scope_at(self, moment):
        scope = self.calm
        for kind, name in self.moments[moment]:
            scope = scope.knowing(kind, name, PUBLIC if name == "player" else ALL)
        return scope.offering("F", *["(move is play)"] * 8) if moment.startswith(("before", "after")) else scope

    def triggers(self):
        """Those that can set others off burn a fuse, which each move renews, so that no chain is endless."""
        triggers = self.file["triggers"] = {}
        moments = self.random.sample(list(self.moments), 3)
        moments += [self.random.choice(moments), self.random.choice(["after play", "turn starts", "turn ends"])]
        for number, moment in enumerate(moments):
            scope, tests, mark = self.scope_at(moment), {}, f"set trail to top(trail, 3) + {number}"
            if self.chance(0.5):
                tests["holds"] = self.fill("<F>", scope)
            if self.chance(0.5):
                tests["fuse"], mark, scope = "fuse < 4", f"{mark}\nadd 1 to fuse", self.busy(scope)
                if moment != "round ends" or self.chance(0.1):
                    mark += self.fill("\n<END> if <F> and n is 2", scope) if self.chance(0.15) else ""
            trigger = {"when": moment, "if": tests, "do": f"{mark}\n{self.sentences.effects(scope, 1)}"}
            if not self.moments[moment] and not moment.endswith("runs out") and self.chance(0.3):
                trigger["when"] = list(dict.fromkeys([moment, "bell"]))
            if triggers and self.chance(0.25):
                trigger["ahead-of"] = self.random.choice(list(triggers))
            triggers[f"t{number}"] = {key: value for key, value in trigger.items() if value}
        if self.chance(0.6):
            refill = self.random.choice(["move pile to stock\nshuffle stock", "move heap under stock"])
            triggers["refill"] = {"when": "stock runs out", "do": refill}

    def endings(self):
        scope = self.calm
        self.file["triggers"]["stop"] = {
            "when": ["after rest", "after play"],
            "if": f"total >= size + round * {self.random.randint(3, 6)}",
            "do": self.fill("end round won by <PS>", scope.knowing("S", "player")),
        }
        self.file["scoring"] = {
            "prize": self.fill("for each $P in winners: add <N+> mod 5 + 1 to $P's score", scope),
            "extra": {"if": self.fill("<F>", scope), "do": self.fill("<CALM>", scope)},
        }
        self.file["scoring"]["extra"] |= self.maybe(0.3, "ahead-of", "prize")
        self.file["endings"] = {
            "last": {"if": "round >= 3", "winners": "players with highest score"},
            "sudden": {"if": self.fill("round > 1 and <F>", scope), "winners": self.fill("<PS>", scope)},
        }
        self.file["endings"]["sudden"] |= self.maybe(0.4, "when", "after play") | self.maybe(0.3, "ahead-of", "last")
        self.file |= self.maybe(0.3, "standing", self.fill("<N>", Scope(PUBLIC).knowing("S", "player")))


def rule_file(seed):
    """The text of a whole game for two to four players."""
    return RuleFile(seed).text()
