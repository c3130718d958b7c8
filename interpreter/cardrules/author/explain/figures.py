"""Keeps a rule's sentence when a later file has changed only numbers that the sentence gives."""

import re
from collections.abc import Iterator

from cardrules_dsl.read.nodes import Map, Scalar, Seq, YamlNode

_NUMBER = re.compile(r"(?<![\w-])\d{1,10}(?![\w-])")
_IN_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen")
WORDING = ("says", "tells", "else", "prompt", "asks")  # to change only these is not to change a rule


def changed_numbers(old: YamlNode, new: YamlNode) -> dict[int, int] | None:
    """What each changed number became. None if more has changed, or if a number changed in only some places."""
    before, after = " ".join(_meaning(old)), " ".join(_meaning(new))
    if _NUMBER.sub("0", before) != _NUMBER.sub("0", after):
        return None
    pairs = set(zip(map(int, _NUMBER.findall(before)), map(int, _NUMBER.findall(after)), strict=True))
    changed = {was: now for was, now in pairs if was != now}
    return changed if sum(was in changed for was, _ in pairs) == len(changed) else None


def _meaning(node: YamlNode) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from (f"{len(line) - len(line.lstrip())}_ {line.strip()}" for line in node.text.strip().splitlines())
    elif isinstance(node, Seq):
        yield from (text for item in node.items for text in _meaning(item))
    elif isinstance(node, Map):
        for key in sorted(set(node.entries) - set(WORDING)):
            yield from (key, *_meaning(node.entries[key].value))


def renumbered(says: str, changed: dict[int, int], names: list[str]) -> str:
    """Empty unless the sentence gives each old number exactly once. A card's name, as in "draw two", is no number."""
    taken = [found.span() for name in names for found in re.finditer(re.escape(name), says, re.IGNORECASE)]
    edits = []
    for was, now in changed.items():
        spelt = f"|{_IN_WORDS[was - 2]}" if 2 <= was < len(_IN_WORDS) + 2 else ""
        places = re.finditer(rf"(?<![\w-])({was}{spelt})(?![\w-])( card(s?)\b| point(s?)\b)?", says, re.IGNORECASE)
        free = [found for found in places if not any(start <= found.start() < end for start, end in taken)]
        if len(free) != 1:
            return ""
        noun = (free[0][2] or "").removesuffix("s")
        edits.append((free[0].span(), f"{now}{noun}{'s' if noun and now != 1 else ''}"))
    for (start, end), text in sorted(edits, reverse=True):
        says = says[:start] + text + says[end:]
    return says
