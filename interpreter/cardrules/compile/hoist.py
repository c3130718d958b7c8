"""Lifts out of a loop the parts of a condition that are the same for every item."""

from cardrules_dsl.tree import Local, Node, read_local

from .patterns import is_total


def hoist(node: Node, varying: set[Local], lifted: list[tuple[Local, Node]]) -> Node:
    """The node with those parts replaced by new locals, which are added to `lifted`."""
    if node.op in ("const", "local"):
        return node
    if is_steady(node, varying):
        lifted.append((Local("lifted", node.type), node))
        return read_local(lifted[-1][0], node.span)
    args = node.args
    if node.op in ("and", "or") and is_total(node):
        # Steady parts stay together, so that one still spares working out the next.
        steady = tuple(arg for arg in args if is_steady(arg, varying))
        if steady:
            together = node._replace(args=steady) if steady[1:] else steady[0]
            args = (together, *(arg for arg in args if not is_steady(arg, varying)))
    inner = varying | {node.binds} if node.binds else varying
    return node._replace(args=tuple(hoist(arg, inner, lifted) for arg in args))


def is_steady(node: Node, varying: set[Local]) -> bool:
    return varying.isdisjoint(node.free_locals()) and is_total(node)
