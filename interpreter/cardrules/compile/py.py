"""Short ways to build Python syntax trees."""

import ast
from collections.abc import Iterable, Sequence

Expr = ast.expr
Stmt = ast.stmt
_LOAD, _STORE = ast.Load(), ast.Store()
_COMPARISONS = {
    "is": ast.Eq,
    "is not": ast.NotEq,
    "<": ast.Lt,
    "<=": ast.LtE,
    ">": ast.Gt,
    ">=": ast.GtE,
    "in": ast.In,
    "is another than": ast.IsNot,
}
_OPERATORS = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.FloorDiv, "mod": ast.Mod}

# A string is the name of a variable, which only the compiler ever chooses. An int or None is itself.
Value = Expr | str | int | None


def expr(value: Value) -> Expr:
    if isinstance(value, ast.expr):
        return value
    return ast.Name(value, _LOAD) if isinstance(value, str) else ast.Constant(value)


def _target(value: Value) -> Expr:
    node = expr(value)
    if isinstance(node, ast.Subscript):
        return ast.Subscript(node.value, node.slice, _STORE)
    if isinstance(node, ast.Tuple):
        return ast.Tuple([_target(item) for item in node.elts], _STORE)
    assert isinstance(node, ast.Name)
    return ast.Name(node.id, _STORE)


def index(of: Value, at: Value) -> Expr:
    return ast.Subscript(expr(of), expr(at), _LOAD)


def between(of: Value, start: Value, stop: Value) -> Expr:
    return index(of, ast.Slice(expr(start), expr(stop)))


def slot(at: Value) -> Expr:
    return index("s", at)


def call(function: Value, *args: Value, **named: Expr) -> Expr:
    return ast.Call(expr(function), [expr(arg) for arg in args], [ast.keyword(*pair) for pair in named.items()])


def method(of: Value, name: str, *args: Value) -> Expr:
    return call(ast.Attribute(expr(of), name, _LOAD), *args)


def tuple_of(*items: Value) -> Expr:
    return ast.Tuple([expr(item) for item in items], _LOAD)


def list_of(*items: Value) -> Expr:
    return ast.List([expr(item) for item in items], _LOAD)


def spread(items: Value) -> Expr:
    return ast.Starred(expr(items), _LOAD)


def empty_dict() -> Expr:
    return ast.Dict([], [])


def compare(left: Value, operator: str, right: Value) -> Expr:
    return ast.Compare(expr(left), [_COMPARISONS[operator]()], [expr(right)])


def arithmetic(left: Value, operator: str, right: Value) -> Expr:
    return ast.BinOp(expr(left), _OPERATORS[operator](), expr(right))


def negate(value: Value) -> Expr:
    return ast.UnaryOp(ast.Not(), expr(value))


def all_of(values: Sequence[Value]) -> Expr:
    return ast.BoolOp(ast.And(), [expr(v) for v in values]) if values[1:] else expr(values[0] if values else True)


def any_of(values: Sequence[Value]) -> Expr:
    return ast.BoolOp(ast.Or(), [expr(v) for v in values]) if values[1:] else expr(values[0] if values else False)


def either(test: Value, then: Value, otherwise: Value) -> Expr:
    return ast.IfExp(expr(test), expr(then), expr(otherwise))


def listing(item: Value, name: str, source: Value, *tests: Value) -> Expr:
    return ast.ListComp(expr(item), [ast.comprehension(_target(name), expr(source), [expr(t) for t in tests], 0)])


def generating(item: Value, name: str, source: Value) -> Expr:
    return ast.GeneratorExp(expr(item), [ast.comprehension(_target(name), expr(source), [], 0)])


def _parameters(names: Iterable[str]) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def anonymous(params: Iterable[str], body: Value) -> Expr:
    return ast.Lambda(_parameters(params), expr(body))


def assign(target: Value, value: Value) -> Stmt:
    return ast.Assign([_target(target)], expr(value))


def do(value: Expr) -> Stmt:
    return ast.Expr(value)


def give(value: Value) -> Stmt:
    return ast.Return(expr(value))


def when(test: Value, then: list[Stmt], otherwise: Sequence[Stmt] = ()) -> list[Stmt]:
    node = expr(test)
    if isinstance(node, ast.Constant):
        return then if node.value else [*otherwise]
    return [ast.If(node, then or [ast.Pass()], [*otherwise])]


def loop(name: Value, source: Value, body: list[Stmt], never_left: Sequence[Stmt] = ()) -> Stmt:
    return ast.For(_target(name), expr(source), body or [ast.Pass()], [*never_left])


def next_round() -> Stmt:
    return ast.Continue()


def leave_loop() -> Stmt:
    return ast.Break()


def repeat_while(test: Value, body: list[Stmt]) -> Stmt:
    return ast.While(expr(test), body, [])


def function(name: str, params: Iterable[str], body: list[Stmt]) -> Stmt:
    return ast.FunctionDef(name=name, args=_parameters(params), body=body or [ast.Pass()], decorator_list=[])


def on_line(statements: list[Stmt], line: int) -> list[Stmt]:
    """Marks those statements that have no line yet. Their parts inherit it."""
    for statement in statements:
        if not hasattr(statement, "lineno"):
            statement.lineno = statement.end_lineno = line
    return statements
