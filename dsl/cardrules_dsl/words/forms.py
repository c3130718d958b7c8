"""A wording is one text with gaps, or one such text for each plural form."""

import re
from collections.abc import Mapping

FORMS = ("zero", "one", "two", "few", "many", "other")  # as in Unicode's CLDR; `other` is always there

Wording = str | Mapping[str, str]
Catalogue = dict[str, Wording]

_GAP = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


def fill(template: str, gaps: Mapping[str, object]) -> str:
    return _GAP.sub(lambda found: found[0][0] if found[1] is None else str(gaps.get(found[1].strip(), "")), template)


def gaps_in(wording: Wording) -> list[str]:
    """In the order in which `other` has them."""
    templates = [wording] if isinstance(wording, str) else [wording.get("other", ""), *wording.values()]
    return list(dict.fromkeys(gap.strip() for template in templates for gap in _GAP.findall(template) if gap))
