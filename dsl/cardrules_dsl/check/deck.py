"""Attributes, and the groups of cards that are built from them."""

import re
from collections.abc import Iterable
from itertools import product
from math import prod

from .. import limits
from ..model import Group, Kind
from ..names import did_you_mean, is_name, is_word
from ..operations import Size
from ..read.nodes import Map, Scalar
from ..syntax import split_template
from ..tree import NUMBER, Call, Const, Each, Expr, Local, Node, Type, children, value_of
from .context import Checker, heading, scope_of
from .expressions import check_expression, require_fixed

_Values = dict[str, str]  # each value with its short form for card ids
_RESERVED = ("id", "group", "phase", "move", "card", "player")


def declare_cards(checker: Checker, former_values: Iterable[tuple[str, Scalar]]) -> None:
    declared = {name: _declared_values(checker, name) for name in checker.root.map("attributes").entries}
    attributes = {name: dict(values) for name, values in declared.items()}
    kinds: dict[str, Kind] = {}
    carried: set[str] = set()
    for group, key, record in checker.root.map("cards").records():
        checker.declare(group, "a value of a card", key.span)
        each = {name: _group_values(checker, record.map("each"), name, declared) for name in record.map("each").entries}
        for name, values in each.items():
            attributes.setdefault(name, {}).update(values)
        carried |= record.map("has").entries.keys()
        if len(attributes) + len(carried) > limits.ATTRIBUTES:
            checker.error("limit", key.span, f"Cards have at most {limits.ATTRIBUTES} attributes and numbers.")
            checker.report.raise_errors()
        if len(kinds) + prod(map(len, each.values())) > limits.CARDS:
            checker.error("limit", key.span, f"A deck holds at most {limits.CARDS:,} cards.")
            checker.report.raise_errors()
        _add_kinds(checker, kinds, group, key, record, each)
    for name, scalar in former_values:
        if name in attributes and scalar.text != "all" and len(attributes[name]) < limits.CARDS:
            attributes[name] |= {value: value for value in written_values(checker, scalar)}
    model = checker.model
    model.kinds = list(kinds.values())
    sets: dict[str, Iterable[str]] = {"id": kinds, "group": checker.root.map("cards").entries, **attributes}
    for name, names in sets.items():
        model.attributes[name] = checker.declare_values(name, names)
    for _, _, record in checker.root.map("cards").records():
        for name, (key, _) in record.map("has").entries.items():
            if model.attributes.setdefault(name, NUMBER) != NUMBER:
                checker.error("name-taken", key.span, f"'{name}' is already an attribute.", "Choose another name.")


def _check_attribute_name(checker: Checker, name: str, key: Scalar) -> None:
    if name in _RESERVED or name in checker.model.values:
        checker.error("name-taken", key.span, f"An attribute cannot be called '{name}'.", "Choose another name.")
        checker.report.raise_errors()


def _declared_values(checker: Checker, name: str) -> _Values:
    attributes = checker.root.map("attributes")
    _check_attribute_name(checker, name, attributes.entries[name].key)
    pairs = attributes.map(name)
    for value, (key, _) in pairs.entries.items():
        checker.declare(value, "a value of a card", key.span)
    values = {value: pairs.text(value) for value in pairs.entries}
    for scalar in attributes.scalars(name):
        for value in written_values(checker, scalar):
            if value in values:
                checker.error("repeated-key", scalar.span, f"'{value}' is already in this list.")
            checker.declare(value, "a value of a card", scalar.span)
            values[value] = value
    return values


def written_values(checker: Checker, scalar: Scalar) -> list[str]:
    """`2..5` stands for four values."""
    first, dots, last = scalar.text.partition("..")
    if dots and 0 <= int(last) - int(first) < limits.CARDS:
        _count_values(checker, int(last) - int(first) + 1, scalar)
        return [str(number) for number in range(int(first), int(last) + 1)]
    if dots:
        checker.error("out-of-range", scalar.span, f"A range runs upwards, over at most {limits.CARDS:,} numbers.")
    elif not is_word(scalar.text):
        advice = "Give it a name such as 'plus2'; the theme can show it with any sign."
        checker.error("bad-name", scalar.span, f"'{scalar.text}' cannot be a value's name.", advice)
    elif scalar.text.isdecimal():
        return [str(int(scalar.text))]
    return [] if dots else [scalar.text]


def declare_one_of(checker: Checker, name: str, key: Scalar, record: Map, field: str = "one-of") -> Type:
    """The names that an option or a variable may be are a set of values, called like it."""
    if name in _RESERVED or name in checker.model.values or name in ("number", "flag"):
        message = f"'{name}' already names a kind of thing."
        checker.error("name-taken", key.span, message, "Choose another name.")
        checker.report.raise_errors()
    return checker.declare_values(
        name, [v for scalar in record.scalars(field) for v in written_values(checker, scalar)]
    )


def _count_values(checker: Checker, count: int, scalar: Scalar) -> None:
    checker.spend(count, limits.VALUES, scalar.span, "Ranges and 'all' stand for at most {} values in all.")


def _group_values(checker: Checker, each: Map, name: str, declared: dict[str, _Values]) -> _Values:
    key = each.entries[name].key
    _check_attribute_name(checker, name, key)
    values: _Values = {}
    for scalar in each.scalars(name):
        if scalar.text == "all":
            if name not in declared and not checker.is_broken("attributes"):
                checker.no_such("declared attribute", name, key.span, declared)
                checker.root.map("cards").broken = True  # its values are missing, which is no further news
            _count_values(checker, len(declared.get(name, ())), scalar)
            values |= declared.get(name, {})
            continue
        for value in written_values(checker, scalar):
            if name in declared and value not in declared[name]:
                advice = f"Add it under 'attributes', or leave '{name}' out of a group whose cards have none."
                advice = f"{did_you_mean(value, declared[name])} {advice}".strip()
                checker.error("unknown-name", scalar.span, f"There is no {name} called '{value}'.", advice)
            checker.declare(value, "a value of a card", scalar.span)
            values[value] = declared.get(name, {}).get(value, value)
        if len(values) > limits.CARDS:
            break
    return values


def _add_kinds(
    checker: Checker, kinds: dict[str, Kind], group: str, key: Scalar, record: Map, each: dict[str, _Values]
) -> None:
    words, gaps = (("", *["-"] * (len(each) - 1), ""), list(each)) if each else ((group,), [])
    template = record.scalar("id")
    if template:
        written, found = split_template(template, checker.report)
        strangers = [gap for gap in found if gap.text not in each]
        for gap in strangers if not record.map("each").broken else ():
            checker.no_such("attribute of this group", gap.text, template.place(gap.start, gap.end), each)
            checker.root.map("cards").broken = True  # its ids are missing, which is no further news
        if len(found) > limits.NAME_LENGTH:
            checker.error("bad-card-id", template.span, f"A card's id has at most {limits.NAME_LENGTH} characters.")
        elif not strangers:
            words, gaps = written, [gap.text for gap in found]
    for mix in product(*each.values()):
        values = dict(zip(each, mix, strict=True))
        card = "".join(word + each[gap][values[gap]] for word, gap in zip(words, gaps, strict=False)) + words[-1]
        if card in kinds or not is_name(card):
            problem = "would be the id of two different cards" if card in kinds else "cannot be a card's id"
            advice = 'Give the group an id of letters, digits and hyphens, such as "card-{rank}".'
            checker.error("bad-card-id", (template or key).span, f"'{card[:80]}' {problem}.", advice)
            return
        kinds[card] = Kind(card, group, values)


def check_groups(checker: Checker) -> None:
    """Inside a group, an attribute whose values there are all numbers reads as a number."""
    by_group: dict[str, list[Kind]] = {}
    for kind in checker.model.kinds:
        by_group.setdefault(kind.group, []).append(kind)
    for name, key, record in checker.root.map("cards").records():
        params = tuple(
            Local(each, NUMBER if all(k.values[each].isdecimal() for k in by_group.get(name, ())) else value_of(each))
            for each in record.map("each").entries
        )
        written = {each: record.map("has").scalar(each) for each in record.map("has").entries}
        numbers = {
            each: _number(checker, scalar, params)
            for each, scalar in {**written, "": record.scalar("copies")}.items()
            if scalar
        }
        for node in numbers.values():
            refusal = "Working out 'copies' and 'has' for every card takes more than {} steps."
            checker.spend(_steps(node) * len(by_group.get(name, ())), limits.DECK_WORK, node.span, refusal)
        copies = numbers.pop("", Const(NUMBER, key.span, 1))
        checker.model.groups[name] = Group(
            **heading("cards", name, key, record),
            params=params,
            copies=copies,
            has=numbers,
            says_copies="copies" in record,
        )


def _number(checker: Checker, scalar: Scalar, params: tuple[Local, ...]) -> Expr:
    if re.fullmatch(r"-?[0-9]{1,9}", scalar.text):  # a long list has thousands, and parsing them is slow
        return Const(NUMBER, scalar.span, int(scalar.text))
    node = check_expression(checker, scalar, scope_of(params), NUMBER)
    return require_fixed(checker, node, "the deck", before_deck=True)


def _steps(node: Node) -> int:
    """At most. A search reads its test once for each item of a list."""
    if isinstance(node, Call) and node.function.size in (Size.RANGE, Size.COMBINATIONS):
        return limits.LIST_LENGTH if node.function.size is Size.RANGE else limits.COMBINATIONS
    if isinstance(node, Const) and isinstance(node.value, tuple):
        return len(node.value)
    steps = [_steps(part) for part in children(node)]
    if isinstance(node, Each):
        return steps[0]
    return 1 + (prod(steps) if any(isinstance(part, Each) for part in children(node)) else sum(steps))
