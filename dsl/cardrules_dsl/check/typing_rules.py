"""Which types fit together, and what it means for a card to match something."""

from ..diagnostics import Span
from ..tree import CARD, FLAG, NOTHING, NUMBER, UNKNOWN, Local, Node, Type, constant, list_of, read_local, value_of
from .context import Context, unknown


class TypingRules(Context):
    def convert(self, node: Node, wanted: Type) -> Node | None:
        """The node as the wanted type. Nothing fits any type, and one thing fits a list."""
        if node.type == wanted or UNKNOWN in (node.type, wanted):
            return node
        if (node.type == NOTHING and wanted not in (NUMBER, FLAG)) or (node.type.item == NOTHING and wanted.item):
            return constant(wanted.blank, wanted, node.span)
        if wanted.item == node.type:
            return Node("list", wanted, node.span, (node,))
        return None

    def fit(self, node: Node, wanted: Type) -> Node:
        return self.convert(node, wanted) or self.mistyped(node, str(wanted))

    def mistyped(self, node: Node, wanted: str) -> Node:
        if node.type == UNKNOWN:
            return node
        message = f"This is {node.type}, but {wanted} is needed here."
        return self.error("wrong-type", node.span, message, _advice_on_type(node, wanted))

    def item_type(self, node: Node) -> Type:
        return node.type.item or self.mistyped(node, "a list").type

    def unite(self, left: Node, right: Node) -> tuple[Node, Node]:
        if converted := self.convert(right, left.type):
            return left, converted
        if converted := self.convert(left, right.type):
            return converted, right
        return left, self.mistyped(right, str(left.type))

    def is_card_attribute(self, kind: Type) -> bool:
        return kind.kind == "value" and self.model.attributes.get(kind.name) == kind

    def attribute(self, name: str, card: Node) -> Node:
        return Node("attribute", self.model.attributes[name], card.span, (card,), name)

    def matches(self, subject: Node, pattern: Node, span: Span) -> Node:
        """`subject is pattern`. A card matches itself, its name, its group and each value that it has."""
        if UNKNOWN in (subject.type, pattern.type):
            return unknown(span)
        if pattern.type == CARD and self.is_card_attribute(subject.type):
            subject, pattern = pattern, subject
        if subject.type == CARD and self.is_card_attribute(pattern.type):
            subject = self.attribute(pattern.type.name, subject)
        if subject.type.item == CARD and pattern.type.item and self.is_card_attribute(pattern.type.item):
            card = Local("card", CARD)
            value = self.attribute(pattern.type.item.name, read_local(card, subject.span))
            subject = Node("map", pattern.type, subject.span, (subject, value), binds=card)
        if pattern.type.item and not subject.type.item:
            advice = "Write 'is in' to ask whether it is one of them."
            return self.error("wrong-type", pattern.span, f"This is {pattern.type}, not one thing.", advice)
        if subject.type.item and not pattern.type.item and pattern.type != NOTHING:
            advice = "Write 'has' to ask whether a list holds it."
            return self.error("wrong-type", subject.span, f"This is {subject.type}, not one thing.", advice)
        both = self.unite(subject, pattern)
        return Node("same-list", FLAG, span, both) if both[0].type.item else Node("compare", FLAG, span, both, "is")

    def matches_any(self, subject: Node, patterns: Node, span: Span) -> Node:
        """`subject is in patterns`, or `subject is patterns` when that is one thing."""
        item = patterns.type.item
        if item is None:
            return self.matches(subject, patterns, span)
        if subject.type == CARD and self.is_card_attribute(item):
            subject = self.attribute(item.name, subject)
        if item == CARD and self.is_card_attribute(subject.type):
            return self.search("some", patterns, subject, span)
        return Node("contains", FLAG, span, (patterns, subject if item == NOTHING else self.fit(subject, item)))

    def search(self, op: str, items: Node, patterns: Node, span: Span, negated: bool = False) -> Node:
        """`some` or `filter`, over the items that match."""
        item = Local("item", self.item_type(items))
        test = self.matches_any(read_local(item, items.span), patterns, span)
        result = FLAG if op == "some" else items.type
        return Node(op, result, span, (items, negation(test) if negated else test), binds=item)

    def named_value(self, name: str, span: Span, wanted: Type | None) -> Node | None:
        """The value of this name in the wanted set, or on a card when a card is wanted."""
        sets = self.value_sets.get(name, {})
        if wanted and wanted.item:
            wanted = wanted.item
        if wanted and wanted.name in sets:
            return constant(sets[wanted.name], wanted, span)
        if wanted != CARD:
            return None
        fitting = [of for of in sets if of in self.model.attributes]
        whole_card = "group" if "group" in fitting else "id"
        return self.one_value(name, span, [whole_card] if whole_card in fitting else fitting)

    def one_value(self, name: str, span: Span, sets: list[str]) -> Node | None:
        if len(sets) > 1:
            advice = f"Compare it with the one that you mean, as in: card's {sets[-1]} is {name}"
            return self.error("ambiguous-name", span, f"'{name}' could be a {' or a '.join(sets)}.", advice)
        return constant(self.value_sets[name][sets[0]], value_of(sets[0]), span) if sets else None


def negation(node: Node) -> Node:
    return Node("not", FLAG, node.span, (node,))


def as_list(kind: Type) -> Type:
    return kind if kind.item or kind == UNKNOWN else list_of(kind)


def _advice_on_type(node: Node, wanted: str) -> str:
    written = node.span.text if len(node.span.text) < 40 else "..."
    if wanted == str(NUMBER) and node.type.kind == "value":
        return f"Write number({written}) for the number that it shows, or place({written}) for its place in the order."
    if wanted == str(NUMBER) and node.type.item:
        return f"Write count({written}) for how many there are."
    if wanted == str(FLAG) and node.op == "filter" and written.startswith(("every ", "...")):
        return "'every' makes a list. To ask whether all meet a condition, write: no p in players where not ..."
    if wanted == str(FLAG) and node.op == "const":
        return f"After 'or' and 'and' comes a whole condition. To allow several values, write: is in [..., {written}]"
    if wanted == str(FLAG) and node.type.item:
        return "Add 'is empty' or 'is not empty'."
    return ""
