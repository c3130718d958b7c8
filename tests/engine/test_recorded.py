"""Seeded games come out as they did in the first release."""

import pytest

from engine import recorded

GENERATED_HERE = 12
MENDED = {("generated/146", 2): ["events"]}  # the release named a card that was buried unseen
BY_CASE = {}
for recording in recorded.recordings():
    BY_CASE.setdefault(recording.case, []).append(recording)
GENERATED = [name for name in BY_CASE if name.startswith("generated/")]


def digests_now(recording, case):
    steps = recorded.trace(case, recorded.thawed(case), recording.players, recording.seed, recording.moves)
    return recorded.digests(steps)


def each_recording():
    for name, recordings in BY_CASE.items():
        for recording in recordings:
            is_quick = recording is recordings[0] and name not in GENERATED[GENERATED_HERE:]
            yield pytest.param(recording, id=f"{name}-{recording.seed}", marks=[] if is_quick else pytest.mark.slow)


@pytest.mark.parametrize("recording", list(each_recording()))
def test_a_game_goes_as_it_was_recorded(recording):
    now = digests_now(recording, recorded.cases()[recording.case])
    differing = [part for part in recorded.PARTS if now[part] != recording.digests[part]]
    assert differing == MENDED.get((recording.case, recording.seed), [])


def test_a_changed_rule_changes_every_digest():
    recording, case = BY_CASE["crazy-eights"][0], recorded.cases()["crazy-eights"]
    rules = case["save"]["rules"]
    files = [file | {"text": file["text"].replace("shuffle stock", "reverse direction")} for file in rules["files"]]
    changed = digests_now(recording, case | {"save": case["save"] | {"rules": rules | {"files": files}}})
    assert all(changed[part] != recording.digests[part] for part in recorded.PARTS)
