"""The shapes of a rule file as a JSON Schema, so that editors can complete and explain its keys."""

from collections.abc import Iterator
from typing import Any

from .nodes import FALSE_WORDS, TRUE_WORDS
from .rule_file import FORMAT, GAME, RULE_FILE
from .shapes import Later, Leaf, Many, Named, Record, Shape

Schema = dict[str, Any]

# An editor guesses types that cardrules never does, so to it a text may look like a number or a flag.
_ANY_SCALAR = ["string", "number", "boolean"]
_LEAVES: dict[str, Schema] = {
    "number": {"type": ["integer", "string"], "pattern": r"^[+-]?\d+$"},
    "seconds": {"type": ["number", "string"], "pattern": r"^\d+(\.\d+)?( seconds?)?$"},
    "flag": {"anyOf": [{"type": "boolean"}, {"enum": [*TRUE_WORDS, *FALSE_WORDS]}]},
    "expression": {"type": [*_ANY_SCALAR, "array"]},
}


def json_schema() -> Schema:
    writer = _Writer()
    root = writer.written_out(RULE_FILE)
    root["properties"]["format"] = {"description": RULE_FILE.fields["format"].doc, "const": FORMAT}
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "cardrules rule file"}
    return head | root | {"definitions": writer.definitions}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._names: dict[int, str] = {}

    def schema(self, shape: Shape, name: str) -> Schema:
        """Each map is written once, under the first place where it stands."""
        if not isinstance(shape, Named | Record):
            return self.written_out(shape, name)
        if id(shape) not in self._names:
            self._names[id(shape)] = name
            self.definitions[name] = self.written_out(shape, name)
        return {"$ref": f"#/definitions/{self._names[id(shape)]}"}

    def written_out(self, shape: Shape, name: str = "") -> Schema:
        forms = list(self._forms(shape, name))
        return ({"description": shape.doc} if shape.doc else {}) | (forms[0] if len(forms) == 1 else {"anyOf": forms})

    def _forms(self, shape: Shape, name: str) -> Iterator[Schema]:
        match shape:
            case Leaf():
                yield {"enum": list(shape.one_of)} if shape.one_of else _LEAVES.get(shape.kind, {"type": _ANY_SCALAR})
            case Many():
                item = self.schema(shape.item, name)
                yield from ({"type": "array", "items": item}, item)
                if shape.pairs:
                    yield {"type": "object", "additionalProperties": item}
            case Named(item=Later()):
                changes = {f"^{pattern}$": self.schema(inner, path) for pattern, path, inner in _dotted(GAME)}
                yield {"type": ["object", "null"], "patternProperties": changes, "additionalProperties": False}
            case Named():
                item = self.schema(shape.item, f"{name}.each")
                yield {"type": ["object", "null"], "additionalProperties": item}
                if shape.short:
                    yield {"type": _ANY_SCALAR}
            case Record():
                keys = {key: self.schema(inner, f"{name}.{key}".strip(".")) for key, inner in shape.fields.items()}
                needs = {"type": "object", "required": list(shape.required)}
                either = needs if shape.required else {"type": ["object", "null"]}
                yield either | {"properties": keys, "additionalProperties": False}
                if shape.short:
                    yield self.schema(shape.fields[shape.short], name)


def _dotted(shape: Shape, pattern: str = "", path: str = "") -> Iterator[tuple[str, str, Shape]]:
    """Every dotted name that `add` and `replace` can take, as a pattern with the shape that stands there."""
    if isinstance(shape, Record):
        steps = [(key, key, inner) for key, inner in shape.fields.items()]
    else:
        steps = [("[^.]+", "each", shape.item)] if isinstance(shape, Named) else []
    for step, key, inner in steps:
        found = (rf"{pattern}\.{step}", f"{path}.{key}") if path else (step, key)
        yield *found, inner
        yield from _dotted(inner, *found)
