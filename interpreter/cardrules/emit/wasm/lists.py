"""Writes what makes, reads and goes through lists. A list that is only counted or gone through is never made."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from ...lower import ir
from ...lower.ir import Op
from .linking import Linker
from .memory import HEADER, LIST, WORD
from .scope import Locals, Scope
from .specialising import is_plain

_CALLED = (Op.INDEX, Op.SLICE, Op.REPEAT, Op.EXTEND, Op.POP, Op.REMOVE)  # each is in `runtime.wat`
_ROOM, _MENU_ROOM, _FEW = 6, 14, 4
_AS_VALUE = f"i64.extend_i32_u i64.const {LIST} i64.or"
_ITEM = ir.Var("(item)")


def _mentions(node: ir.Expr, part: ir.Expr) -> bool:
    return node == part or any(_mentions(each, part) for each in ir.parts(node))


class ListWriter(ABC):
    def __init__(self, linker: Linker) -> None:
        self.linker, self.locals, self.scope = linker, Locals(), Scope("")
        self.loop_depth, self.item = 0, ""  # the variable of the innermost loop

    @abstractmethod
    def value(self, node: ir.Expr) -> str: ...

    @abstractmethod
    def test(self, node: ir.Expr) -> str: ...

    @abstractmethod
    def jump(self, node: ir.Expr, label: str, when: bool) -> str: ...

    @abstractmethod
    def bind(self, var: ir.Var, node: ir.Expr) -> str: ...

    def values(self, nodes: Iterable[ir.Expr]) -> str:
        return " ".join([self.value(node) for node in nodes])

    def variable(self, var: ir.Var) -> int:
        if var.name not in self.scope.variables:
            self.scope.variables[var.name] = self.locals.word()
        return self.scope.variables[var.name]

    def kept(self, node: ir.Expr) -> tuple[str, int]:
        """The code that puts it in a local, and that local."""
        if isinstance(node, ir.Var):
            return "", self.variable(node)
        local = self.locals.word()
        return f"{self.value(node)} local.set {local}", local

    def is_place(self, node: ir.Expr) -> bool:
        """Whether it is sure not to be negative."""
        if isinstance(node, ir.Prim):
            return node.op is Op.LENGTH or (node.op in (Op.ADD, Op.MULTIPLY) and all(map(self.is_place, node.args)))
        if isinstance(node, ir.Var):
            return self.scope.variables.get(node.name) in self.locals.places
        return isinstance(node, ir.Int) and node.value >= 0

    def place(self, node: ir.Slot | ir.Item) -> tuple[str, int]:
        """The code of an address, and an offset from it."""
        index = node.index
        if isinstance(node, ir.Slot) or (node.is_steady and not isinstance(node.items, ir.Table)):
            header = f"{self.value(ir.S if isinstance(node, ir.Slot) else node.items)} i32.wrap_i64"
            if isinstance(index, ir.Int):
                return header, HEADER + WORD * index.value
            return f"{header} {self.value(index)} i32.wrap_i64 i32.const 3 i32.shl i32.add", HEADER
        if isinstance(node.items, ir.Table):
            first = self.linker.lookup(node.items.items)
            return f"{self.value(index)} i32.wrap_i64 i32.const 3 i32.shl i32.const {first} i32.add", 0
        if isinstance(index, ir.Int) and index.value >= 0:
            return f"{self.value(node.items)} i32.wrap_i64 i32.load offset=8", WORD * index.value
        (early, items), (later, at) = self.kept(node.items), self.kept(index)
        header, place = f"local.get {items} i32.wrap_i64", f"local.get {at} i32.wrap_i64"
        if isinstance(index, ir.Int):
            place += f" {header} i32.load i32.add"
        elif not self.is_place(index):
            place = f"{place} {place} i32.const 31 i32.shr_s {header} i32.load i32.and i32.add"
        return f"{early} {later} {header} i32.load offset=8 {place} i32.const 3 i32.shl i32.add", 0

    def each(self, var: ir.Var, items: ir.Expr, body: Callable[[], str], is_fixed: bool = True) -> str:
        """Unless `is_fixed`, the variable is set elsewhere too."""
        if isinstance(items, ir.Listing) and is_fixed and is_plain(items):
            return self._passing(items, lambda: f"{self.bind(var, items.body)} {body()}")
        start, more, current, step = self._cursor(items)
        local = self.locals.word() if is_fixed else self.variable(var)
        self.scope.variables[var.name] = local
        if is_fixed and isinstance(items, ir.Prim) and items.op is Op.RANGE:
            self.locals.numbers.add(local)
            if self.is_place(items.args[0]) and self.is_place(items.args[2]):
                self.locals.places.add(local)
        outer, self.item = self.item, var.name
        self.loop_depth += 1
        again, code = self.locals.label(), body()
        self.loop_depth -= 1
        self.item = outer
        return f"{start} {more} if loop {again} {current} local.set {local} {code} {step} {more} br_if {again} end end"

    def _cursor(self, items: ir.Expr) -> tuple[str, str, str, str]:
        """The code to start, to tell whether there is an item, to read it, and to go on."""
        if isinstance(items, ir.Prim) and items.op is Op.RANGE:
            at, end, by = self.locals.word(), self.locals.word(), self.locals.word()
            start = f"{self.values(items.args)} local.set {by} local.set {end} local.set {at}"
            rising, falling = (f"local.get {at} local.get {end} i64.{order}" for order in ("lt_s", "gt_s"))
            more = f"{rising} {falling} local.get {by} i64.const 0 i64.gt_s select"
            if isinstance(stride := items.args[2], ir.Int):
                more = rising if stride.value > 0 else falling
            return start, more, f"local.get {at}", f"local.get {at} local.get {by} i64.add local.set {at}"
        at, end = self.locals.address(), self.locals.address()
        if isinstance(items, ir.Table):
            first = self.linker.items(items.items)
            start = f"i32.const {first} local.set {at} i32.const {first + WORD * len(items.items)} local.set {end}"
        else:
            start = f"{self.value(items)} i32.wrap_i64 local.tee {end} i32.load offset=8 local.tee {at}"
            start += f" local.get {end} i32.load i32.const 3 i32.shl i32.add local.set {end}"
        more, step = f"local.get {at} local.get {end} i32.ne", f"local.get {at} i32.const 8 i32.add local.set {at}"
        return start, more, f"local.get {at} i64.load", step

    def _passing(self, node: ir.Listing, body: Callable[[], str]) -> str:
        def tested() -> str:
            past = self.locals.label()
            return f"block {past} {self.jump(node.test, past, False)} {body()} end" if node.test else body()

        return self.each(node.var, node.items, tested)

    def _each_item(self, items: ir.Expr, body: Callable[[ir.Expr], str]) -> str:
        """For a body that is plain, so that a listing's own can run in between."""
        if isinstance(items, ir.Listing):
            return self._passing(items, lambda: body(items.body))
        return self.each(_ITEM, items, lambda: body(_ITEM))

    def new(self, length: int, room: int) -> tuple[str, int]:
        """The code that makes a list, and the local with its address."""
        at = self.locals.address()
        code = f"global.get $top local.tee {at} i64.const {room << 32 | length} i64.store"
        code += f" local.get {at} local.get {at} i32.const {HEADER} i32.add i64.extend_i32_u i64.store offset=8"
        return f"{code} local.get {at} i32.const {HEADER + WORD * room} i32.add global.set $top", at

    def display(self, node: ir.MakeList) -> str:
        items = node.items
        if not node.spread:
            code, at = self.new(len(items), len(items) + (0 if node.is_fixed else _ROOM))
            for place, item in enumerate(items):
                code += f" local.get {at} {self.value(item)} i64.store offset={HEADER + WORD * place}"
            return f"{code} local.get {at} {_AS_VALUE}"
        if len(items) == 1:
            is_new = isinstance(items[0], ir.Listing) or (isinstance(items[0], ir.Prim) and items[0].op is Op.RANGE)
            return self.value(items[0]) if is_new else self._copy(items[0])
        parts, at = [self.kept(item) for item in items], self.locals.address()
        sizing, filling = [f"i32.const {len(items) - len(node.spread)}"], [f"local.get {at} i32.const {HEADER} i32.add"]
        for place, (_, local) in enumerate(parts):
            header = f"local.get {local} i32.wrap_i64"
            if place in node.spread:
                sizing.append(f"{header} i32.load i32.add")
                filling.append(f"{header} i32.load offset=8 {header} i32.load call $shift")
            else:
                to = self.locals.address()
                filling.append(f"local.tee {to} local.get {local} i64.store local.get {to} i32.const 8 i32.add")
        making = f"local.tee {at} local.get {at} call $new local.set {at}"
        return " ".join([*(early for early, _ in parts), *sizing, making, *filling, f"drop local.get {at} {_AS_VALUE}"])

    def _copy(self, items: ir.Expr) -> str:
        at = self.locals.address()
        return (
            f"{self.value(items)} i32.wrap_i64 local.tee {at} i32.load offset=8 local.get {at} i32.load call $list_of"
        )

    def listing(self, node: ir.Listing, into: int | None = None) -> str:
        """A new list, or the one in the local `into` made longer. It first gets room for all that might come."""
        at, to, source = self.locals.address(), self.locals.address(), ir.Var(f"({self.locals.label()})")
        if isinstance(items := node.items, ir.Prim) and items.op is Op.RANGE:
            first, end = ir.Var(f"{source.name}0"), ir.Var(f"{source.name}1")
            early = f"{self.bind(first, items.args[0])} {self.bind(end, items.args[1])}"
            room = self.value(ir.prim(Op.ABS, ir.prim(Op.SUBTRACT, end, first)))
            items = ir.prim(Op.RANGE, first, end, items.args[2])
        else:
            early, room, items = self.bind(source, items), self.value(ir.prim(Op.LENGTH, source)), source

        def put() -> str:
            step = f"{self.test(passes)} i32.const 3 i32.shl" if passes else "i32.const 8"
            return f"local.get {to} {self.value(node.body)} i64.store local.get {to} {step} i32.add local.set {to}"

        # Where it can, it writes every item and steps past those that pass, since a branch here is hard to predict.
        body = (
            node.body.index if isinstance(node.body, ir.Item) and isinstance(node.body.items, ir.Table) else node.body
        )
        passes = node.test if body == node.var else None
        loop = self._passing(ir.Listing(node.var, items, node.body, None if passes else node.test), put)
        first_item = f"local.get {at} i32.load offset=8"
        if into is None:
            making = f"i32.const 0 {room} i32.wrap_i64 call $new local.tee {at} i32.const {HEADER} i32.add"
        else:
            making = f"local.get {into} i32.wrap_i64 local.tee {at} i32.load {room} i32.wrap_i64 i32.add local.tee {to}"
            making += f" local.get {at} i32.load offset=4 i32.gt_u if local.get {at} local.get {to} call $grow end"
            making += f" {first_item} local.get {at} i32.load i32.const 3 i32.shl i32.add"
        length = f"local.get {at} local.get {to} {first_item} i32.sub i32.const 3 i32.shr_u i32.store"
        return f"{early} {making} local.set {to} {loop} {length} local.get {at} {_AS_VALUE}"

    def append(self, items: int, item: int) -> str:
        """Both are locals."""
        header, length = f"local.get {items} i32.wrap_i64", self.locals.address()
        code = f"{header} i32.load local.tee {length} {header} i32.load offset=4 i32.eq"
        code += f" if {header} local.get {length} call $grow end"
        code += f" {header} i32.load offset=8 local.get {length} i32.const 3 i32.shl i32.add local.get {item} i64.store"
        return f"{code} {header} local.get {length} i32.const 1 i32.add i32.store"

    def contains(self, items: ir.Expr, item: ir.Expr) -> str:
        if isinstance(items, ir.Table) and 0 < len(items.items) <= _FEW:
            early, local = self.kept(item)
            tests = (f"local.get {local} i64.const {each:d} i64.eq i32.or" for each in items.items)
            return " ".join([early, "i32.const 0", *tests])
        return f"{self.values((items, item))} call $index i64.const 0 i64.ge_s"

    def of_lists(self, node: ir.Prim) -> str:
        op, args = node.op, node.args
        if op is Op.LENGTH and not (isinstance(args[0], ir.Listing) and is_plain(args[0].body)):
            return f"{self.value(args[0])} i32.wrap_i64 i64.load32_u"
        is_filled = op is Op.EXTEND and isinstance(args[1], ir.Listing) and not _mentions(args[1], args[0])
        if is_filled and isinstance(args[0], ir.Var) and isinstance(args[1], ir.Listing):
            return self.listing(args[1], self.variable(args[0]))
        if op is Op.COPY:
            return self._copy(args[0])
        if op in _CALLED:
            return f"{self.values(args)} call ${op.name.lower()}"
        if op is Op.APPEND:
            (early, items), (later, item) = self.kept(args[0]), self.kept(args[1])
            return f"{early} {later} {self.append(items, item)} i64.const 0"
        if op is Op.NEW_MENU:
            code, at = self.new(0, _MENU_ROOM)
            return f"{code} local.get {at} {_AS_VALUE}"
        if op is Op.RANGE:
            return self.listing(ir.Listing(_ITEM, node, _ITEM))
        return self._reduction(node)

    def _reduction(self, node: ir.Prim) -> str:
        op, total, sought = node.op, ir.Var(f"({self.locals.label()})"), ir.Var(f"({self.locals.label()})")
        start = {Op.LOWEST: LIST, Op.HIGHEST: -LIST}.get(op, 0)

        def take_in(item: ir.Expr) -> str:
            if op is Op.LENGTH or op is Op.COUNT:
                item = ir.prim(Op.EQUAL, item, sought) if op is Op.COUNT else ir.Int(1)
            joined = ir.prim({Op.LOWEST: Op.MIN, Op.HIGHEST: Op.MAX}.get(op, Op.ADD), total, item)
            return f"{self.value(joined)} local.set {self.variable(total)}"

        early = f"i64.const {start} local.set {self.variable(total)}"
        early += f" {self.bind(sought, node.args[1])}" if op is Op.COUNT else ""
        return f"{early} {self._each_item(node.args[0], take_in)} {self.value(total)}"
