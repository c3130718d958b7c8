"""The LALR table that Lark makes of grammar.lark, and the loop that follows it.

Making the table takes a third of the time that a player will wait for the first prompt, so it is kept in
grammar.json. After changing the grammar, call `keep_table()`; until then Lark makes it anew.
"""

from __future__ import annotations

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .lexer import Word

STARTS = ["effects", "expression", "moment", "signature"]
GRAMMAR = Path(__file__).with_name("grammar.lark")
KEPT_TABLE = GRAMMAR.with_suffix(".json")
END = "$END"


class Branch(NamedTuple):
    op: str
    children: list[Branch | Word]
    start: int
    end: int


def make_table(grammar: str, strict: bool = False) -> dict[str, Any]:
    """In `states`, an action from 0 up goes to that state, and one below 0 reduces by rule `~action`."""
    from lark import Lark

    lark: Any = Lark(grammar, parser="lalr", lexer="basic", start=STARTS, strict=strict)
    made = lark.parse_interactive("", start=STARTS[0]).parser_state.parse_conf.parse_table
    order = [made.start_states[start] for start in STARTS]  # Lark's own numbers differ from run to run
    states = []
    for state in order:
        actions = {}
        for symbol, (_, target) in sorted(made.states[state].items()):
            if isinstance(target, int) and target not in order:
                order.append(target)
            actions[str(symbol)] = order.index(target) if isinstance(target, int) else ~lark.rules.index(target)
        states.append(actions)
    return {
        "grammar": zlib.crc32(grammar.encode()),
        "keywords": dict(sorted((terminal.pattern.value, terminal.name) for terminal in lark.terminals)),
        "finals": {start: order.index(made.end_states[start]) for start in STARTS},
        "rules": [
            {
                "makes": str(rule.origin.name),
                "op": str(rule.alias or rule.origin.name),
                "kept": [
                    rule.options.keep_all_tokens or not getattr(each, "filter_out", False) for each in rule.expansion
                ],
                "melts": rule.options.expand1 and not rule.alias,
            }
            for rule in lark.rules
        ],
        "states": states,
    }


@cache
def table() -> dict[str, Any]:
    grammar = GRAMMAR.read_text(encoding="utf-8")
    kept: dict[str, Any] = json.loads(KEPT_TABLE.read_bytes())
    return kept if kept["grammar"] == zlib.crc32(grammar.encode()) else make_table(grammar)


class Reading:
    """One sentence, word by word."""

    def __init__(self, start: str) -> None:
        self._actions, self._rules, self._final = table()["states"], table()["rules"], table()["finals"][start]
        self._states = [STARTS.index(start)]
        self._parts: list[tuple[Branch | Word, int, int]] = []  # each with its extent, brackets included

    @property
    def expected(self) -> dict[str, int]:
        """The terminals that may come next, and perhaps a few that cannot."""
        actions: dict[str, int] = self._actions[self._states[-1]]
        return actions

    def accepts(self, terminal: str) -> bool:
        states = self._states[:]
        while (action := self._actions[states[-1]].get(terminal)) is not None and action < 0:
            rule = self._rules[~action]
            del states[-len(rule["kept"]) :]
            states.append(self._actions[states[-1]][rule["makes"]])
        return action is not None or (terminal == END and states[-1] == self._final)

    def feed(self, terminal: str, word: Word) -> bool:
        """False if the word does not fit."""
        if (action := self._reduce(terminal)) is not None:
            self._states.append(action)
            self._parts.append((word, word.start, word.end))
        return action is not None

    def finish(self) -> Branch | Word | None:
        self._reduce(END)
        return self._parts[0][0] if self._states[-1] == self._final else None

    def _reduce(self, terminal: str) -> int | None:
        while (action := self.expected.get(terminal)) is not None and action < 0:
            rule = self._rules[~action]
            size = len(rule["kept"])
            parts = self._parts[-size:]
            del self._parts[-size:], self._states[-size:]
            children: list[Branch | Word] = []
            for kept, (part, _, _) in zip(rule["kept"], parts, strict=True):
                if isinstance(part, Branch) and part.op.startswith("_"):  # Lark's helper for a repeat
                    children = children + part.children if children else part.children
                elif kept:
                    children.append(part)
            start, end = parts[0][1], parts[-1][2]
            melts = rule["melts"] and len(children) == 1
            self._parts.append((children[0] if melts else Branch(rule["op"], children, start, end), start, end))
            self._states.append(self.expected[rule["makes"]])
        return action


def keep_table() -> None:
    KEPT_TABLE.write_text(json.dumps(make_table(GRAMMAR.read_text(encoding="utf-8")), separators=(",", ":")) + "\n")
