"""`cardrules lsp`, as an editor sees it: another process, and pygls's own client."""

import asyncio
import sys
from collections import defaultdict

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

VARIANT = """format: 1
extends: crazy-eights
include: extra.csv
terms:
  crowded:
    says: Many cards are in the hand.
    means: count(current-player's hand) > 9
  roomy: not crowded
triggers:
  mercy: {says: 🔥 Mercy., when: turn starts, if: crowdd, do: end turn}
"""
CARDS = "name,rank,suit,copies\nJoker,8,spades,2\n"


class Editor(LanguageClient):
    def __init__(self):
        super().__init__("an editor", "1")
        self.told = defaultdict(asyncio.Queue)
        self.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda told: self.told[told.uri].put_nowait(told.diagnostics)
        )

    def open(self, path):
        text = path.read_bytes().decode()
        self.text_document_did_open(lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(path.as_uri(), "yaml", 1, text)))

    def type(self, path, text):
        document = lsp.VersionedTextDocumentIdentifier(version=2, uri=path.as_uri())
        change = lsp.TextDocumentContentChangeWholeDocument(text)
        self.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))

    async def errors(self, path, count):
        """Waits for a verdict with so many."""
        while True:
            told = await self.told[path.as_uri()].get()
            print(path.name, [each.message for each in told])  # for when it never comes
            if len(errors := [each for each in told if each.severity == lsp.DiagnosticSeverity.Error]) == count:
                return errors


def at(path, text, word, into=0):
    """In UTF-16, as editors count."""
    *above, line = text[: text.rindex(word) + into].split("\n")
    position = lsp.Position(len(above), len(line.encode("utf-16-le")) // 2)
    return {"text_document": lsp.TextDocumentIdentifier(path.as_uri()), "position": position}


async def session(rules, cards, scenarios, other):
    editor = Editor()
    await editor.start_io(sys.executable, "-m", "cardrules", "lsp")
    try:
        await editor.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
        await edit(editor, rules, cards, scenarios, other)
    finally:
        await editor.shutdown_async(None)
        editor.exit(None)
        await editor.stop()


async def edit(editor, rules, cards, scenarios, other):
    editor.open(rules)
    (fault,) = await editor.errors(rules, 1)
    assert fault.range.start == at(rules, VARIANT, "crowdd")["position"] and "Did you mean 'crowded'?" in fault.message
    document = lsp.TextDocumentIdentifier(rules.as_uri())
    asked = lsp.CodeActionParams(document, fault.range, lsp.CodeActionContext([fault]))
    (fix,) = await editor.text_document_code_action_async(asked)
    assert [(each.range, each.new_text) for each in fix.edit.changes[rules.as_uri()]] == [(fault.range, "crowded")]
    offered = await editor.text_document_completion_async(lsp.CompletionParams(**at(rules, VARIANT, "crowdd", 4)))
    assert [(each.label, each.text_edit.range.start) for each in offered] == [("crowded", fault.range.start)]

    editor.type(rules, mended := VARIANT.replace("crowdd", "crowded"))
    await editor.errors(rules, 0)
    assert b"crowdd" in rules.read_bytes()
    hover = await editor.text_document_hover_async(lsp.HoverParams(**at(rules, mended, "crowded", 2)))
    assert hover.contents.value == "crowded (term)\nMany cards are in the hand."
    own = await editor.text_document_definition_async(lsp.DefinitionParams(**at(rules, mended, "crowded", 2)))
    parents = await editor.text_document_definition_async(lsp.DefinitionParams(**at(rules, mended, "hand)", 2)))
    assert (own.uri, own.range.start) == (rules.as_uri(), lsp.Position(4, 2)) and "/rulesets/" in parents.uri

    editor.open(cards)
    editor.type(cards, CARDS.replace(",2\n", ",many\n"))
    (in_list,), (in_rules,) = await editor.errors(cards, 1), await editor.errors(rules, 1)
    assert in_list.range.start.line == 1 and in_rules.related_information[0].location.uri == cards.as_uri()
    editor.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(cards.as_uri())))
    await editor.errors(rules, 0)

    editor.open(scenarios)
    editor.type(scenarios, "format: 1\nscenarios-for: mine.yaml\n")
    assert "no scenarios" in (await editor.errors(scenarios, 1))[0].message
    editor.open(other)
    assert not await editor.told[other.as_uri()].get()
    assert not await editor.text_document_hover_async(lsp.HoverParams(**at(other, "include: x", "include")))


@pytest.mark.slow
def test_an_editor_gets_faults_fixes_completions_explanations_and_definitions(write, tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_bytes(VARIANT.replace("\n", "\r\n").encode())
    scenarios = write("format: 1\nscenarios-for: mine.yaml\nscenarios: {deals: {players: 2}}\n", "mine.scenarios.yaml")
    files = rules, write(CARDS, "extra.csv"), scenarios, write("include: x", "another-tools.yaml")
    asyncio.run(asyncio.wait_for(session(*files), 120))
