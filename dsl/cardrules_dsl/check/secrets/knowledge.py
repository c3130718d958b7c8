"""Who can know a value."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from ...diagnostics import Span
from ...visibility import Visibility
from .keys import EVERYONE, GAP, UNCERTAIN, bounded, groups_of, sees

_MOST_SECRETS = 12
MOST_KNOWERS = 20


class Secret(NamedTuple):
    """Known to the `knowers`, to those who see what `owner` has, or to whoever knows an aspect of a parameter."""

    seen: Visibility
    owner: str
    knowers: frozenset[str]
    parameter: tuple[str, int] | None
    what: str
    origin: Span  # where it is read
    at: Span  # where it comes into the sentence at hand

    def hidden_from(self, audience: Collection[str]) -> bool:
        return not all(UNCERTAIN not in key and self._is_known_to(key) for key in audience)

    def _is_known_to(self, key: str) -> bool:
        was_shown = self.knowers and (key in self.knowers or not self.knowers.isdisjoint(groups_of(key)))
        return bool(was_shown or (self.owner and sees(key, self.seen, self.owner)))


Secrets = tuple[Secret, ...]


class Known(NamedTuple):
    """The secrets behind each aspect of a value. Only cards and zones have the last three."""

    key: str
    faces: Secrets = ()  # the value itself; of a zone, which one it is
    length: Secrets = ()  # of a single card, whether there is one
    top: Secrets = ()
    whereabouts: Secrets = ()
    company: Secrets = ()  # the faces of the cards in that zone
    summit: Secrets = ()  # the face of that zone's top card

    @property
    def aspects(self) -> tuple[Secrets, ...]:
        return self[1:]

    def lying_like(self, other: "Known", picked_by: Secrets = ()) -> "Known":
        return Known(*self[:4], union(other.whereabouts, picked_by), other.company, other.summit)


Bindings = Mapping[str, Known]
_ASPECTS = range(len(Known._fields) - 1)


def secret(what: str, span: Span, owner: str = "", seen: Visibility = Visibility.OWNER) -> Secrets:
    return (Secret(seen if owner else Visibility.NOBODY, owner, frozenset(), None, what, span, span),)


def wholly(key: str, secrets: Secrets) -> Known:
    return Known(key, secrets, secrets, secrets)


def parameter(key: str, span: Span, lies_somewhere: bool = False) -> Known:
    aspects = _ASPECTS if lies_somewhere else _ASPECTS[:3]
    return Known(key, *((Secret(Visibility.NOBODY, "", frozenset(), (key, at), "", span, span),) for at in aspects))


def union(*groups: Secrets) -> Secrets:
    if len(filled := [group for group in groups if group]) < 2:
        return filled[0] if filled else ()
    return _distinct(tuple(each for group in filled for each in group))


def _distinct(secrets: Secrets) -> Secrets:
    found: dict[object, Secret] = {}
    for each in secrets:
        found.setdefault(each[:4], each)
    if len(found) > _MOST_SECRETS:  # so many are known to no one player
        return (secrets[0]._replace(owner="", knowers=frozenset()),)
    return tuple(found.values())


def easier(*ways: Secrets) -> Secrets:
    """Of several ways to know one thing, the one that most players have."""

    def hardness(way: Secrets) -> tuple[int, int]:
        plain = [each for each in way if not each.parameter]
        return sum(not (each.owner or each.knowers) for each in plain), len(plain)

    return min(ways, key=hardness)


def either(key: str, *values: Known, decided_by: Secrets = ()) -> Known:
    aspects = [union(*(value.aspects[at] for value in values)) for at in _ASPECTS]
    return Known(key, *(union(decided_by, aspect) for aspect in aspects[:3]), *aspects[3:])


def placed(value: Known, span: Span) -> Known:
    """The value as read through a name at `span`."""
    return _each_aspect(value.key, value, lambda secrets: tuple(each._replace(at=span) for each in secrets))


def _each_aspect(key: str, value: Known, change: Callable[[Secrets], Secrets]) -> Known:
    changed = {id(aspect): aspect for aspect in value.aspects if aspect}  # they are often the same
    changed = {number: change(aspect) for number, aspect in changed.items()}
    return Known(key, *(changed.get(id(aspect), ()) for aspect in value.aspects))


def shown_to(value: Known, audience: Collection[str]) -> Known:
    """Where the cards lie stays a secret, but for the faces by which they were picked."""
    faces = {each[:4] for each in value.faces}

    def wider(secrets: Secrets) -> Secrets:
        if EVERYONE in audience:
            return ()
        return tuple(
            s._replace(knowers=s.knowers.union(audience)) if len(s.knowers) < MOST_KNOWERS else s for s in secrets
        )

    picked_by = wider(tuple(each for each in value.whereabouts if each[:4] in faces))
    lost = tuple(each for each in value.whereabouts if each[:4] not in faces)
    return _each_aspect(value.key, Known(*value[:4]), wider).lying_like(value._replace(whereabouts=lost), picked_by)


def fill_key(key: str, bindings: Bindings) -> str:
    return bounded(GAP.sub(lambda found: bindings[found[0]].key if found[0] in bindings else found[0], key))


def fill_secrets(secrets: Secrets, bindings: Bindings, call: Span) -> Secrets:
    filled: list[Secret] = []
    for each in secrets:
        knowers = frozenset(fill_key(key, bindings) for key in each.knowers)
        if each.parameter and each.parameter[0] in bindings:
            given = bindings[each.parameter[0]].aspects[each.parameter[1]]
            filled += (one._replace(knowers=one.knowers | knowers) for one in given)
        else:
            filled.append(each._replace(knowers=knowers, owner=fill_key(each.owner, bindings), at=call))
    return _distinct(tuple(filled))


def fill(value: Known, bindings: Bindings, call: Span) -> Known:
    """A definition's value, for the arguments of one call."""
    return _each_aspect(fill_key(value.key, bindings), value, lambda secrets: fill_secrets(secrets, bindings, call))
