"""Seeded games come out as they did in the first release. `benchmarks/against_release.py` checks every recording."""

import pytest

from engine import recorded

GENERATED_HERE = 12
BY_CASE = {}
for recording in recorded.recordings():
    BY_CASE.setdefault(recording.case, []).append(recording)
GENERATED = [name for name in BY_CASE if name.startswith("generated/")]


def digests_now(recording, case):
    steps = recorded.trace(case, recorded.thawed(case), recording.players, recording.seed, recording.moves)
    return recorded.digests(steps)


@pytest.mark.parametrize("name", [name for name in BY_CASE if name not in GENERATED[GENERATED_HERE:]])
def test_a_game_goes_as_it_was_recorded(name):
    recording = BY_CASE[name][0]
    advice = f"For the first difference: python benchmarks/against_release.py {name}"
    assert digests_now(recording, recorded.cases()[name]) == recording.digests, advice


def test_a_changed_rule_changes_every_digest():
    recording, case = BY_CASE["crazy-eights"][0], recorded.cases()["crazy-eights"]
    rules = case["save"]["rules"]
    files = [file | {"text": file["text"].replace("shuffle stock", "reverse direction")} for file in rules["files"]]
    changed = digests_now(recording, case | {"save": case["save"] | {"rules": rules | {"files": files}}})
    assert all(changed[part] != recording.digests[part] for part in recorded.PARTS)
