"""The shapes of a rule file as a JSON Schema, so that editors can complete and explain its keys."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..colours import COLOURS, HEX_COLOUR
from .nodes import FALSE_WORDS, TRUE_WORDS, Map, YamlNode
from .rule_file import FORMAT, GAME, RULE_FILE
from .shapes import Later, Leaf, Many, Named, Record, Shape

Schema = dict[str, Any]

# An editor guesses types that cardrules never does, so to it a text may look like a number or a flag.
_ANY_SCALAR = ["string", "number", "boolean"]
_LEAVES: dict[str, Schema] = {
    "number": {"type": ["integer", "string"], "pattern": r"^[+-]?\d+$"},
    "seconds": {"type": ["number", "string"], "pattern": r"^\d+(\.\d+)?( seconds?)?$"},
    "flag": {"anyOf": [{"type": "boolean"}, {"enum": [*TRUE_WORDS, *FALSE_WORDS]}]},
    "colour": {"anyOf": [{"enum": list(COLOURS)}, {"type": "string", "pattern": f"^{HEX_COLOUR}$"}]},
    "expression": {"type": [*_ANY_SCALAR, "array"]},
}
_BLENDED = ("players", "theme")  # a file that builds on another may give just some of their keys
_BUILDS_ON_ANOTHER = {"anyOf": [{"required": [key]} for key in ("extends", "for", "include", "part")]}


def json_schema(parent: Map | None = None, bundled: Mapping[str, Map] = {}) -> Schema:
    """Editors complete the dotted names of `parent`, and those of whichever of `bundled` a file extends or is for."""
    writer = _Writer()
    for name, section in GAME.fields.items():  # first, so that each shape is named after its own section
        writer.schema(section, name)
    root = writer.written_out(RULE_FILE)
    root["properties"]["format"] = {"description": RULE_FILE.fields["format"].doc, "const": FORMAT}
    further = [{"if": _BUILDS_ON_ANOTHER, "else": {"properties": {"players": {"required": ["min"]}}}}]
    further += [_completions(parent)] if parent else []
    further += [{"if": _builds_on(name), "then": _completions(game)} for name, game in bundled.items()]
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "cardrules rule file"}
    return head | root | {"allOf": further, "definitions": writer.definitions}


def schema_text(schema: Schema) -> str:
    """The keys are laid out for people to read. The far longer lists of dotted names take one line for each game."""
    keys = json.dumps({key: value for key, value in schema.items() if key != "allOf"}, indent=2)
    further = ",\n".join(f"    {json.dumps(part)}" for part in schema["allOf"])
    return keys.removesuffix("\n}") + f',\n  "allOf": [\n{further}\n  ]\n}}'


def _builds_on(game: str) -> Schema:
    return {"anyOf": [{"required": [key], "properties": {key: {"const": game}}} for key in ("extends", "for")]}


def _completions(game: Map) -> Schema:
    """These allow and forbid nothing. Editors offer only names that are spelt out, never those that fit a pattern."""
    parts = [part for part in _parts(game, GAME) if not part[0].startswith("theme")]
    existing = {path: _says(node) for path, node, _ in parts}
    new: Schema = {f"{path}.my-rule": {} for path in _open_lists(parts)}
    removal = {"examples": [path for path, _, shape in parts if "." in path and isinstance(shape, Record)]}
    return {
        "properties": {"add": {"properties": new}, "replace": {"properties": existing}, "remove": {"items": removal}}
    }


def _says(node: YamlNode) -> Schema:
    return {"description": node.text("says")} if isinstance(node, Map) and node.text("says") else {}


def _parts(node: YamlNode, shape: Shape, path: str = "") -> Iterator[tuple[str, YamlNode, Shape]]:
    if isinstance(node, Map) and isinstance(shape, Named | Record):
        for name, (_, value) in node.entries.items():
            inner = shape.item if isinstance(shape, Named) else shape.fields[name]
            yield f"{path}{name}", value, inner
            yield from _parts(value, inner, f"{path}{name}.")


def _open_lists(parts: list[tuple[str, YamlNode, Shape]]) -> Iterator[str]:
    """Where a rule can be added, such as the conditions of a move, whether or not it has any yet."""
    for path, _, shape in parts:
        if isinstance(shape, Record):
            yield from (
                f"{path}.{key}" for key, inner in shape.fields.items() if isinstance(inner, Named) and inner.short
            )
        elif isinstance(shape, Named) and "." not in path:
            yield path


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
        about = {"description": shape.doc} if shape.doc else {}
        if isinstance(shape, Named | Record):  # without a title, an editor shows the name of the definition
            forms[0]["title"] = about["title"] = _title(shape)
        return about | (forms[0] if len(forms) == 1 else {"anyOf": forms})

    def _forms(self, shape: Shape, name: str) -> Iterator[Schema]:
        match shape:
            case Leaf():
                yield _LEAVES.get(shape.kind, {"enum": list(shape.one_of)} if shape.one_of else {"type": _ANY_SCALAR})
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
                is_whole = shape.required and name.partition(".")[0] not in _BLENDED
                either = (
                    {"type": "object", "required": list(shape.required)} if is_whole else {"type": ["object", "null"]}
                )
                yield either | {"properties": keys, "additionalProperties": False}
                if shape.short:
                    yield self.schema(shape.fields[shape.short], name)


def _title(shape: Named | Record) -> str:
    return " and ".join(shape.required) or "keys" if isinstance(shape, Record) else "names of your own"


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
