"""Rule files made to a size: for each limit, and for each way of making the checker or the engine work hard.

Each maker takes a number and gives the text of game.yaml, or several files by name.
"""

from cardrules_dsl import limits

BASE = """format: 1
players: 2
cards: {plain: {each: {rank: 1..9}, id: "c{rank}"}}
zones: {stock: {visible: everyone, starts-with: deck}, hand: {each: player, visible: everyone}}
variables: {x: 0, xs: {type: numbers}}
moves: {go: {do: end turn}}
"""


def variant(*sections):
    return {"base.yaml": BASE, "game.yaml": "format: 1\nextends: base.yaml\n" + "\n".join(sections) + "\n"}


def section(name, entries):
    return f"{name}:\n" + "\n".join(f"  {entry}" for entry in entries)


def go_does(*lines):
    return "replace:\n  moves.go.do: |\n" + "\n".join(f"    {line}" for line in lines)


def listed(items):
    return ", ".join(map(str, items))


def padded(text, size):
    return text + "#" * (size - len(text) - 1) + "\n"


def parts(count, size=0):
    files = {f"p{n}.yaml": padded(f"format: 1\npart: p{n}\n", size) for n in range(count)}
    return files | variant(f"include: [{listed(files)}]")


def all_characters(total):
    files = parts(2, limits.FILE_BYTES * 3 // 4)
    return files | {
        "game.yaml": padded(files["game.yaml"], total - sum(map(len, files.values())) + len(files["game.yaml"]))
    }


def extends_chain(depth):
    files = {f"v{n}.yaml": f"format: 1\nextends: v{n - 1}.yaml\n" for n in range(1, depth)}
    return {"v0.yaml": BASE, **files, "game.yaml": f"format: 1\nextends: v{depth - 1}.yaml\n"}


def unused_section(text):
    """A change that is read as YAML but never applied, so that only the limits of reading count."""
    return BASE + "together-with:\n  absent:\n    add:\n" + "".join(f"      {line}\n" for line in text.split("\n"))


_NODES_OF_BASE, _CHARACTERS_OF_BASE = 51, 179  # with `unused_section("a: []")`


def many_characters(total):
    copies, rest = divmod(total - _CHARACTERS_OF_BASE, 10_000)
    return unused_section(f"a: [&t {'t' * 10_000}, {listed(['*t'] * (copies - 1))}, '{'r' * rest}']")


def sentence_characters(total):
    return variant("replace:\n  moves.go.do: end" + " " * (total - len("endturn0")) + "turn")


def nested_blocks(depth):
    return variant(go_does(*(" " * n + "repeat 1 times:" for n in range(depth)), " " * depth + "end turn"))


def nested_searches(depth):
    test = "".join(f"some c{n} in player's hand where " for n in range(depth))
    return variant(go_does(f"end turn if {test}" + " and ".join(f"c{n} is 1" for n in range(depth))))


def term_chain(depth, body="t{0} + 1"):
    terms = ["t1: x", *(f"t{n + 1}: {body.format(n)}" for n in range(1, depth))]
    return variant(section("terms", terms), go_does(f"set x to t{depth}"))


def moments(total):
    moves = [f"m{n}: {{}}" for n in range(99)]
    triggers = [f"t{n}: {{when: after any move, do: end turn}}" for n in range(total // 100)]
    triggers += [f"u{n}: {{when: after go, do: end turn}}" for n in range(total % 100)]
    return variant(section("moves", moves), section("triggers", triggers))


def ranges(total):
    whole, rest = divmod(total - 9, 1_000)
    return variant(section("attributes", [*(f"a{n}: 1..1000" for n in range(whole)), f"rest: 1..{rest}"]))


def deck_work(steps):
    """Each of 1,000 cards reads a list, which has a word for each item and five more."""
    items = listed([1] * (steps // 1_000 - 2))
    return variant(f'cards: {{big: {{each: {{size: 1..1000}}, id: "b{{size}}", has: {{points: "count([{items}])"}}}}}}')


def places(total):
    return variant(section("zones", ["a: {each: 1..999, visible: top}", f"b: {{each: 1000..{total}, visible: top}}"]))


def combinations(total):
    """The pairs of the most cards that have no more than `total`, or of one card more if that is past the limit."""
    size = max(n for n in range(2, 1_000) if n * (n - 1) // 2 <= limits.COMBINATIONS) + (total > limits.COMBINATIONS)
    more = f'cards: {{more: {{each: {{size: 1..{size - 9}}}, id: "b{{size}}"}}}}'
    return variant(more, go_does("set x to count(subsets(stock, 2))"))


# Each limit with a maker whose number is the measure that is limited, the step to pass it, and the refusal's words.
LIMITS = {
    "FILE_BYTES": (lambda n: padded(BASE, n), 1, "file is larger"),
    "FILES": (lambda n: parts(n - 2), 1, "at most 40 files"),
    "GAME_CHARACTERS": (all_characters, 1, "files of one game"),
    "YAML_DEPTH": (lambda n: unused_section("a: " + "[" * (n - 4) + "]" * (n - 4)), 1, "nested more"),
    "YAML_NODES": (lambda n: unused_section(f"a: [{listed([1] * (n - _NODES_OF_BASE))}]"), 1, "keys and values"),
    "YAML_CHARACTERS": (many_characters, 1, "keys and values hold"),
    "EXTENDS_DEPTH": (extends_chain, 1, "files deep"),
    "SENTENCE_CHARACTERS": (sentence_characters, 1, "characters in all"),
    "SENTENCE_DEPTH": (lambda n: variant(f"standing: '{'- ' * n}x'"), 1, "nested more"),
    "BLOCK_DEPTH": (nested_blocks, 1, "Blocks nest"),
    "SEARCH_DEPTH": (nested_searches, 1, "Searches"),
    "DEFINITION_DEPTH": (term_chain, 1, "use each other"),
    "PLACES": (places, 1, "members"),
    "BRANCHES": (
        lambda n: variant(go_does('either "0": end turn', *(f'or "{i}": end turn' for i in range(1, n)))),
        1,
        "branches",
    ),
    "CHOICES": (
        lambda n: variant(f"moves: {{m: {{choose: {{{listed(f'c{i}: [1]' for i in range(n))}}}}}}}"),
        1,
        "choices",
    ),
    "NAMES_IN_RULE": (lambda n: variant(go_does(*(f"let n{i} be x" for i in range(n)))), 1, "'let' names"),
    "TRIGGER_MOMENTS": (moments, 1, "moments in all"),
    "CARDS": (lambda n: variant(f"cards: {{more: {{copies: {n - 9}}}}}"), 1, "deck holds"),
    "ATTRIBUTES": (lambda n: variant(section("attributes", (f"a{i}: [v{i}]" for i in range(n - 1)))), 1, "attributes"),
    "VALUES": (ranges, 1, "values in all"),
    "DECK_WORK": (deck_work, 1_000, "for every card"),
    "PLAYERS": (lambda n: variant(f"players: {n}"), 1, "to 20 players"),
    "NUMBER": (lambda n: variant(go_does(f"set x to x + {n - 1}", "add 1 to x", "end game")), 1, "grown past"),
    "NAME_LENGTH": (lambda n: variant(f"variables: {{{'n' * n}: 0}}"), 1, "cannot be a name"),
    "TEXT_LENGTH": (lambda n: variant(f"about: {'a' * n}"), 1, "text is longer"),
    "LIST_LENGTH": (lambda n: variant(go_does(f"set xs to numbers(x + 1, {n})")), 1, "list has grown"),
    "COMBINATIONS": (combinations, 1, "combinations"),
    "SECONDS": (lambda n: variant(f"add: {{moves.go.live.hold: {n}}}"), 1, "number of seconds"),
}


def laughs(levels):
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    return unused_section("\n".join(lines + [f"a{n}: &a{n} [{listed([f'*a{n - 1}'] * 9)}]" for n in range(1, levels)]))


def deepening_aliases(levels):
    lines = ["a0: &a0 x", *(f"a{n}: &a{n} {'[' * 10}*a{n - 1}{']' * 10}" for n in range(1, levels))]
    return unused_section("\n".join(lines))


def long_misspellings(count):
    terms = [f"{'ab' * 36}{n}: 1" for n in range(500)] + [f"t{n}: {'ba' * 36}{n}" for n in range(count)]
    return variant(section("terms", terms))


def doubling_steps(depth):
    steps = ["s0: add 1 to x", *(f"s{n}: |\n    s{n - 1}\n    s{n - 1}" for n in range(1, depth))]
    return variant(section("steps", steps), go_does(f"s{depth - 1}"))


_HEAVY = "count(every a in numbers(1, 500 + {0}) where some b in numbers(1, 500) where a + b < 0)"
_OVERLAY = "format: 1\noverlay: o\nfor: game.yaml\n"

# Each must be refused.
HOSTILE = {
    "aliases that multiply": lambda: laughs(12),
    "aliases that deepen": lambda: deepening_aliases(200),
    "an alias of itself": lambda: unused_section("a: &a [*a]"),
    "open brackets": lambda: BASE + "about: " + "[" * 150_000,
    "a long sentence repeated by aliases": lambda: variant(
        section("terms", ["a: &a " + "1 + " * 5_000 + "1", *(f"t{n}: *a" for n in range(3_000))])
    ),
    "a text said again and again": lambda: variant(f'texts: {{t: "{"{x}" * 600}"}}', go_does(*["say t"] * 5_000)),
    "one hint for a move again and again": lambda: variant(
        f"hints: {{h: {{move: [{listed(['go'] * 9_000)}], worth: 'count([{listed([1] * 5_000)}])'}}}}"
    ),
    "brackets in a sentence": lambda: variant("standing: " + "(" * 25_000 + "x" + "+1)" * 10_000),
    "a chain of else if": lambda: variant(go_does("if x is 0: end turn", *["else if x is 1: end turn"] * 2_000)),
    "a huge mix of values": lambda: variant(f"cards: {{g: {{each: {{{listed(f'a{n}: 1..999' for n in range(9))}}}}}}}"),
    "ranges without end": lambda: variant(section("attributes", (f"a{n}: 1..1999" for n in range(8_000)))),
    "moves times triggers": lambda: variant(
        section("moves", (f"m{n}: {{}}" for n in range(3_000))),
        section("triggers", (f"t{n}: {{when: after any move, do: end turn}}" for n in range(2_000))),
    ),
    "long misspellings": lambda: long_misspellings(200),
    "errors on every line": lambda: variant(go_does(*["a b"] * 14_000)),
    "commas inside braces": lambda: BASE + "texts: {a: " + "word, " * 9_000 + "}",
    "a number of many digits": lambda: variant("standing: " + "9" * 50_000),
    "a dotted name of many parts": lambda: {
        "game.yaml": "format: 1\nextends: base.yaml\nwith: o.yaml",
        "base.yaml": BASE,
        "o.yaml": _OVERLAY + "add:\n  ? " + "moves." * 30_000 + "\n  : 1",
    },
    "an overlay that lists itself": lambda: {"game.yaml": BASE + "with: o.yaml", "o.yaml": _OVERLAY + "with: o.yaml"},
    "a part that includes itself": lambda: {
        "game.yaml": BASE + "include: p.yaml",
        "p.yaml": "format: 1\npart: p\ninclude: p.yaml",
    },
    "a game that includes itself": lambda: BASE + "include: game.yaml",
    "terms that double": lambda: term_chain(30, "t{0} + t{0}"),
    "deep terms inside deep terms": lambda: term_chain(31, "'" + "- " * 38 + "t{0}'"),
    "steps that double": lambda: doubling_steps(29),
    "a loop without end": lambda: variant(go_does("while true: shuffle stock")),
    "a loop that fills the log": lambda: variant(go_does("while true: show deck to everyone")),
    "a loop that logs long lists": lambda: variant(go_does('while true: say "{numbers(x, 4000)}"')),
    "a loop that asks": lambda: variant(
        "moves: {ok: {}}\nquestions: {q: {answers: ok}}", go_does("while true: ask player to q")
    ),
    "triggers without end": lambda: variant("events: {e: }\ntriggers: {t: {when: [e, after go], do: announce e}}"),
    "turns without end": lambda: variant("triggers: {t: {when: turn starts, do: end turn}}"),
    "rounds without end": lambda: variant("triggers: {t: {when: turn starts, do: end round}}"),
    "a number that squares": lambda: variant(go_does("set x to 2", "while true: set x to x * x")),
    "a list that doubles": lambda: variant(go_does("add 1 to xs", "while true: set xs to xs + xs")),
    "heavy rules for every card": lambda: variant(
        f'cards: {{g: {{each: {{size: 1..1900}}, id: "b{{size}}", has: {{points: "{_HEAVY.format("size")}"}}}}}}'
    ),
    "many heavy starts": lambda: variant(section("variables", (f'v{n}: "{_HEAVY.format(0)}"' for n in range(500)))),
    "many heavy requirements": lambda: variant(
        section("require", (f'r{n}: "{_HEAVY.format(0)} < 1"' for n in range(500)))
    ),
    "many heavy hints": lambda: variant(
        "moves: {stay: {}}",
        section("hints", (f'h{n}: {{move: go, worth: "{_HEAVY.format("x")}"}}' for n in range(500))),
    ),
}


def multiplying_choices():
    choices = (f"    c{n}: numbers(1, 5000)" for n in range(limits.CHOICES))
    return variant(section("moves", ["m:", "  choose:", *choices]))


def many_rules(count):
    """A sound game with `count` each of variables, terms, steps, texts, moves, triggers and hints."""
    each = range(count)
    return variant(
        section("variables", (f"v{n}: 0" for n in each)),
        section("terms", (f"t{n}(player): count(player's hand) + v{n}" for n in each)),
        section("steps", (f"s{n}: add 1 to v{n}" for n in each)),
        section("texts", (f'w{n}: "{{player}} has {{v{n}}}."' for n in each)),
        section("moves", (f"m{n}: {{require: player's t{n} < 5, do: s{n}}}" for n in each)),
        section("triggers", (f"r{n}: {{when: after m{n}, if: v{n} > 1, do: say w{n}}}" for n in each)),
        section("hints", (f"h{n}: {{move: m{n}, worth: v{n}}}" for n in each)),
    )


def write_files(made, folder):
    for name, text in ({"game.yaml": made} if isinstance(made, str) else made).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "game.yaml"


def load_and_move(path):
    """The whole way that a file's rules go: loading, a new game, and a bot's move."""
    import cardrules

    cardrules.run(cardrules.load(path).new_game(seed=1), "hinted", max_moves=1)
