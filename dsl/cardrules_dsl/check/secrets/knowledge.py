"""Who can know a value.

A value has a key, a text that is the same for expressions that surely mean the same thing. Players are told apart by
their keys. In a key, `$name;` stands for a parameter until a call fills it in.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from ...diagnostics import Span

EVERYONE = "everyone"
UNCERTAIN = "?"  # a key that holds this equals no other
TURN = "$turn;"
# Secret just where a secret question may be open, so it is handed down like a parameter.
ANSWERS = "$answers;"
_PARAMETER = re.compile(r"\$[^;]*;")
_LONGEST_KEY = 400
_MOST_SECRETS = 12
MOST_KNOWERS = 20


class Secret(NamedTuple):
    """Something that only `knowers` know, or everyone but `all_but`, or whoever knows an aspect of a parameter."""

    knowers: frozenset[str]
    all_but: str
    parameter: tuple[str, int] | None
    what: str
    origin: Span  # where it is read
    at: Span  # where it comes into the sentence at hand

    def hidden_from(self, audience: Collection[str]) -> bool:
        return not all(UNCERTAIN not in key and (key in self.knowers or _apart(key, self.all_but)) for key in audience)


Secrets = tuple[Secret, ...]


class Known(NamedTuple):
    """The secrets behind each aspect of a value. Of a single card, `length` is whether there is one."""

    key: str
    faces: Secrets = ()
    length: Secrets = ()
    top: Secrets = ()
    whereabouts: Secrets = ()

    @property
    def aspects(self) -> tuple[Secrets, ...]:
        return self[1:]


Bindings = Mapping[str, Known]


def secret(what: str, span: Span, knower: str = "", all_but: str = "") -> Secrets:
    return (Secret(frozenset([knower] if knower else ()), all_but, None, what, span, span),)


def wholly(key: str, secrets: Secrets) -> Known:
    return Known(key, secrets, secrets, secrets)


def parameter(key: str, span: Span) -> Known:
    return Known(key, *((Secret(frozenset(), "", (key, aspect), "", span, span),) for aspect in range(4)))


def others_than(key: str) -> str:
    return f"others({key})"


def _apart(one: str, other: str) -> bool:
    """Whether two keys are surely different players."""
    pairs = ((one, other), (other, one)) if other and EVERYONE not in one else ()
    return any(a.startswith(others_than(b)) or a in (f"next({b})", f"previous({b})") for a, b in pairs)


def bounded(key: str) -> str:
    return key if len(key) <= _LONGEST_KEY else UNCERTAIN


def union(*groups: Secrets) -> Secrets:
    if len(filled := [group for group in groups if group]) < 2:
        return filled[0] if filled else ()
    return _distinct(tuple(each for group in filled for each in group))


def _distinct(secrets: Secrets) -> Secrets:
    found: dict[object, Secret] = {}
    for each in secrets:
        found.setdefault(each[:3], each)
    if len(found) > _MOST_SECRETS:  # so many are known to no one player
        return (secrets[0]._replace(knowers=frozenset(), all_but=""),)
    return tuple(found.values())


def either(key: str, *values: Known, decided_by: Secrets = ()) -> Known:
    return Known(key, *(union(decided_by, *(value.aspects[at] for value in values)) for at in range(4)))


def placed(value: Known, span: Span) -> Known:
    """The value as read through a name at `span`."""
    return _each_aspect(value.key, value, lambda secrets: tuple(each._replace(at=span) for each in secrets))


def _each_aspect(key: str, value: Known, change: Callable[[Secrets], Secrets]) -> Known:
    changed = {aspect: change(aspect) for aspect in set(value.aspects) if aspect}  # they are often the same
    return Known(key, *(changed.get(aspect, ()) for aspect in value.aspects))


def shown_to(value: Known, audience: Collection[str]) -> Known:
    if EVERYONE in audience:
        return Known(value.key, whereabouts=value.whereabouts)

    def wider(secrets: Secrets) -> Secrets:
        return tuple(
            s._replace(knowers=s.knowers.union(audience)) if len(s.knowers) < MOST_KNOWERS else s for s in secrets
        )

    return _each_aspect(value.key, value, wider)._replace(whereabouts=value.whereabouts)


def fill_key(key: str, bindings: Bindings) -> str:
    return bounded(_PARAMETER.sub(lambda found: bindings[found[0]].key if found[0] in bindings else found[0], key))


def fill_secrets(secrets: Secrets, bindings: Bindings, call: Span) -> Secrets:
    filled: list[Secret] = []
    for each in secrets:
        knowers = frozenset(fill_key(key, bindings) for key in each.knowers)
        if each.parameter and each.parameter[0] in bindings:
            given = bindings[each.parameter[0]].aspects[each.parameter[1]]
            filled += (one._replace(knowers=one.knowers | knowers) for one in given)
        else:
            filled.append(each._replace(knowers=knowers, all_but=fill_key(each.all_but, bindings), at=call))
    return _distinct(tuple(filled))


def fill(value: Known, bindings: Bindings, call: Span) -> Known:
    """A definition's value, for the arguments of one call."""
    return _each_aspect(fill_key(value.key, bindings), value, lambda secrets: fill_secrets(secrets, bindings, call))
