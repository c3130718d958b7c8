"""Plays the recorded cases here and in the first release, side by side, and prints the first difference of each.

    python benchmarks/against_release.py                  every recorded game, by its digests
    python benchmarks/against_release.py uno generated/7  these cases beside the release; a name may end in *
    python benchmarks/against_release.py '*' --games 5 --moves 300
    python benchmarks/against_release.py --record         writes tests/engine/recorded/ from the release

The release is unpacked with `git archive`. `--record` keeps the rules that are frozen already.
"""

import argparse
import json
import lzma
import os
import re
import sys
import tempfile
from contextlib import chdir
from fnmatch import fnmatch
from pathlib import Path

import yaml
from release import in_release

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

import cardrules  # noqa: E402
from engine import recorded  # noqa: E402

GENERATED = 300
MENDED = {("generated/146", 2): ["events"]}  # the release named a card that was buried unseen
EXAMPLE = re.compile(r'^```yaml(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def released_rules():
    """Each name with its rules: the bundled games and overlays, the docs' examples, and generated files."""
    from engine.generated import rule_file

    overlays = [path.stem for path in sorted(Path("rulesets/overlays").glob("*.yaml")) if "." not in path.stem]
    for game in (path.stem for path in sorted(Path("rulesets").glob("*.yaml")) if "." not in path.stem):
        yield game, cardrules.load(game)
    for chosen in [*([name] for name in overlays), [name for name in overlays if name not in ("low-score", "teams")]]:
        yield "+".join(["uno", *chosen]), cardrules.load("uno", overlays=chosen)
    for page in [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]:
        examples = EXAMPLE.findall(page.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for number, (title, text) in enumerate(examples):
                yield from loaded(f"docs/{page.stem}/{number}", title or "example.yaml", text)
    for seed in range(GENERATED):
        yield from loaded(f"generated/{seed}", "generated.yaml", rule_file(seed))


def loaded(name, file, text):
    Path(file).write_text(text, encoding="utf-8")
    if "format: 1" in text:
        try:
            yield name, cardrules.load(file)
        except cardrules.RuleError as error:
            print(f"{name} is no game: {error.diagnostics[0].message}", file=sys.stderr)


def frozen():
    cases = {}
    for name, rules in released_rules():
        try:
            rules.new_game(seed=1).save(path := Path(tempfile.gettempdir(), f"frozen-{os.getpid()}.cardsave"))
        except cardrules.RuleError as error:
            print(f"{name} does not start: {error.diagnostics[0].message}", file=sys.stderr)
            continue
        top = [zone.name for zone in rules.model.zones.values() if zone.visible == "top"]
        cases[name] = {"save": json.loads(path.read_text(encoding="utf-8")), "top": top}
        path.unlink()
    return cases


def tables(case, rules, games):
    """The players and seed of each game. The first has the usual number of players."""
    usual, counts = len(case["save"]["names"]), range(rules.min_players, rules.max_players + 1)
    return [(counts[(seed - 2) * 3 % len(counts)] if seed > 1 else usual, seed) for seed in range(1, games + 1)]


def condition_lines(node, within=False):
    if not isinstance(node, yaml.MappingNode):
        return set(range(node.start_mark.line + 1, node.end_mark.line + 2)) if within else set()
    return set().union(*(condition_lines(value, within or key.value == "require") for key, value in node.value))


def binding(case, steps):
    """Without a last fault that may be mended: work was overpriced, and one condition could not guard another."""
    if not (fault := steps[-1]["moves"].get("failed")):
        return steps
    texts = [file["text"] for file in case["save"]["rules"]["files"] if file["path"] == fault["file"]]
    guarded = any(fault["line"] in condition_lines(yaml.compose(text)) for text in texts)
    return steps[:-1] if guarded or fault["fault"] == "endless" else steps


def record():
    if not recorded.CASES.exists():
        recorded.CASES.write_bytes(lzma.compress(json.dumps(frozen()).encode(), preset=9))
    lines = []
    for name, case in recorded.cases().items():
        rules = recorded.thawed(case)
        for players, seed in tables(case, rules, 2 if "/" in name else 4):
            moves = 30 if "/" in name else 60 if seed == 1 else 400
            if steps := binding(case, recorded.trace(case, rules, players, seed, moves)):
                lines.append([name, players, seed, len(steps) - 1, *recorded.digests(steps).values()])
    recorded.DIGESTS.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines), encoding="utf-8")


def answer():
    for line in sys.stdin:
        name, games, moves = json.loads(line)
        case = recorded.cases()[name]
        rules = recorded.thawed(case)
        played = [(*table, recorded.trace(case, rules, *table, moves)) for table in tables(case, rules, games)]
        print(json.dumps([(players, seed, binding(case, steps)) for players, seed, steps in played]), flush=True)


def difference(old, new, place=""):
    """Where two pieces of JSON data first differ, in words."""
    if old == new:
        return None
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return next(filter(None, (difference(old[key], new[key], f"{place}.{key}") for key in old)))
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict | list) for item in old):
        pairs = enumerate(zip([*old, "(no more)"], [*new, "(no more)"], strict=False))
        return next(filter(None, (difference(*pair, f"{place}[{at}]") for at, pair in pairs)))
    return f"{place}\n  release: {json.dumps(old)}\n  now:     {json.dumps(new)}"


def side_by_side(names, games, moves):
    """Gives how many cases differ."""
    unlike = 0
    with in_release(__file__, "answer") as release:
        for name in names:
            print(json.dumps([name, games, moves]), file=release.stdin, flush=True)
            case = recorded.cases()[name]
            rules = recorded.thawed(case)
            for players, seed, old in json.loads(release.stdout.readline()):
                new = json.loads(json.dumps(recorded.trace(case, rules, players, seed, len(old) - 1)))
                if old and (found := difference(old, new, "step")):
                    print(f"{name}, {players} players, seed {seed}: {found}", flush=True)
                    unlike += 1
                    break
    return unlike


def by_digests():
    """Gives how many games differ."""
    unlike, name = 0, None
    for game in recorded.recordings():
        if game.case != name:
            name, case = game.case, recorded.cases()[game.case]
            rules = recorded.thawed(case)
        now = recorded.digests(recorded.trace(case, rules, game.players, game.seed, game.moves))
        parts = [part for part in recorded.PARTS if now[part] != game.digests[part]]
        if parts != MENDED.get((name, game.seed), []):
            print(f"{name}, {game.players} players, seed {game.seed}: other {' and '.join(parts)}", flush=True)
            unlike += 1
    return unlike


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--rules", action="store_true", help="print the cases' rule files")
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--in-release", choices=["record", "answer"], help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.in_release:
        return {"record": record, "answer": answer}[args.in_release]()
    if args.record:
        with in_release(__file__, "record"):
            return None
    if not args.cases:
        unlike = by_digests()
        print(f"{unlike} of {len(recorded.recordings())} recorded games differ, but for mended faults.")
        return bool(unlike)
    names = [name for name in recorded.cases() if any(fnmatch(name, pattern) for pattern in args.cases)]
    if not names:
        parser.error(f"No such case. They are in the first column of {recorded.DIGESTS.relative_to(ROOT)}.")
    if args.rules:
        return print(*(file["text"] for name in names for file in recorded.cases()[name]["save"]["rules"]["files"]))
    unlike = side_by_side(names, args.games, args.moves)
    print(f"{unlike} of {len(names)} cases differ.")
    return bool(unlike)


if __name__ == "__main__":
    sys.exit(main())
