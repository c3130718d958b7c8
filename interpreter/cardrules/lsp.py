"""The Language Server Protocol, over what the studio's editor uses."""

import asyncio
import os
from collections.abc import Iterator
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from cardrules_dsl.diagnostics import Diagnostic, RuleError, Source, Span
from cardrules_dsl.editing import Glossary, Meaning, completions, fix_of, meaning_at
from cardrules_dsl.read.library import signs_of_rules
from cardrules_dsl.read.shapes import Shape

from .author.scenarios.reading import read_scenarios
from .author.scenarios.starting import is_scenario_file
from .studio.catalogue import nameable_files, neighbours
from .studio.draft import Draft
from .studio.editor import shape_of_file
from .studio.folder import Folder

_TYPING_SECONDS = 0.15
_SEVERITIES = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}


class _Document:
    """An open file. `shape` is None for one that is not ours, as editors send all YAML and CSV files."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = ""
        self.shape: Shape | None = None
        self.glossary = Glossary()
        self.faults: list[Diagnostic] = []
        self.made_of = {path}

    def check(self, texts: dict[Path, str]) -> None:
        if not (game := self._game()):
            self.shape, self.faults = None, []
            return
        self.shape, draft = shape_of_file(self.path.name), Draft(game, texts)
        self.made_of = {self.path, *(Path(file.source.path).resolve() for file in draft.library.files.values())}
        self.faults = [each for each in draft.faults if each.severity == "error" or self.holds(each.span)]
        if draft.merged:  # half a line can hide a whole file from the checker, and its names are still wanted then
            self.glossary = Glossary(draft.model, draft.merged.root)
        if is_scenario_file(self.path):
            self.faults = []
            try:
                read_scenarios(self.path, self.text)
            except RuleError as error:
                self.faults = list(error.diagnostics)

    def holds(self, span: Span) -> bool:
        return Path(span.source.path).resolve() == self.path

    def glossary_for(self, line: str) -> Glossary:
        if line.startswith(("extends", "include", "with", "for", "scenarios-for")):
            self.glossary.files = nameable_files(Folder(self.path.parent), self.path.name)
        return self.glossary

    def _game(self) -> Path | None:
        """The file to check it by: a card list has no meaning without the rules that include it."""
        if is_scenario_file(self.path):
            return self.path.with_stem(self.path.stem.rpartition(".")[0])
        if self.path.suffix.lower() not in (".csv", ".tsv"):
            has_format, _ = signs_of_rules(self.text)
            return self.path if (has_format or self.shape) and shape_of_file(self.path.name) else None
        beside = neighbours(Folder(self.path.parent), self.path.name)
        return next((self.path.with_name(name) for name, file in beside if self.path.name in file.source.text), None)


class _Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("cardrules", "", lsp.TextDocumentSyncKind.Full)
        self.documents: dict[str, _Document] = {}
        self._changed: set[Path] = set()
        self._timer: asyncio.TimerHandle | None = None

    def note(self, uri: str) -> None:
        if uri.startswith("file:") and (path := to_fs_path(uri)):
            document = self.documents.setdefault(uri, _Document(Path(path).resolve()))
            text = self.workspace.get_text_document(uri).source
            document.text = text.removeprefix("\ufeff").replace("\r\n", "\n")
            self.check_soon(document.path)

    def check_soon(self, path: Path) -> None:
        """Once the typing has paused."""
        self._changed.add(path)
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_TYPING_SECONDS, self.check)

    def check(self) -> None:
        changed, self._changed = self._changed, set()
        texts = {each.path: each.text for each in self.documents.values()}
        for uri, document in self.documents.items():
            if document.made_of & changed:
                document.check(texts)
                self.publish(uri, [self.diagnostic(each, document) for each in document.faults])

    def publish(self, uri: str, faults: list[lsp.Diagnostic]) -> None:
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, faults))

    def diagnostic(self, fault: Diagnostic, document: _Document) -> lsp.Diagnostic:
        """A fault in another file is shown on the first line, with the way there."""
        message, is_here = f"{fault.message} {fault.suggestion}".strip(), document.holds(fault.span)
        message = message.replace(f"{document.path.parent}{os.sep}", "")
        there = None if is_here else [lsp.DiagnosticRelatedInformation(self.location(fault.span), message)]
        return lsp.Diagnostic(
            self.range(fault.span if is_here else Span(Source("", ""))),
            message if is_here else f"{Path(fault.path).name}:{fault.line}: {message}",
            _SEVERITIES[fault.severity],
            fault.code,
            source="cardrules",
            related_information=there,
        )

    def range(self, span: Span) -> lsp.Range:
        start, end = (lsp.Position(at.line - 1, at.column - 1) for at in (span, span._replace(start=span.end)))
        return self.workspace.position_codec.range_to_client_units(span.source.text.split("\n"), lsp.Range(start, end))

    def location(self, span: Span) -> lsp.Location:
        return lsp.Location(Path(span.source.path).resolve().as_uri(), self.range(span))

    def cursor(self, uri: str, position: lsp.Position) -> tuple[str, int, Shape, Glossary] | None:
        """What `completions` and `meaning_at` take."""
        document = self.documents.get(uri)
        if document and not document.shape:
            self.check()
        if not (document and document.shape):
            return None
        lines = [f"{line}\n" for line in document.text.split("\n")]
        at = self.workspace.position_codec.position_from_client_units(lines, position)
        offset = min(sum(map(len, lines[: at.line])) + at.character, len(document.text))
        return document.text, offset, document.shape, document.glossary_for(lines[at.line])

    def meaning(self, asked: lsp.HoverParams | lsp.DefinitionParams) -> Meaning | None:
        cursor = self.cursor(asked.text_document.uri, asked.position)
        return meaning_at(*cursor) if cursor else None

    def fixes(self, uri: str, within: lsp.Range) -> Iterator[lsp.CodeAction]:
        self.check()  # a fix must fit the text as it is now
        document = self.documents.get(uri)
        for fault in document.faults if document else ():
            told = self.diagnostic(fault, self.documents[uri])
            is_near = within.start.line <= told.range.start.line <= within.end.line
            if is_near and not told.related_information and (word := fix_of(fault)):
                edit = lsp.WorkspaceEdit({uri: [lsp.TextEdit(told.range, word)]})
                yield lsp.CodeAction(f"Change to '{word}'", lsp.CodeActionKind.QuickFix, [told], True, edit=edit)


server = _Server()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _changed(told: lsp.DidChangeTextDocumentParams) -> None:
    server.note(told.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(told: lsp.DidCloseTextDocumentParams) -> None:
    if document := server.documents.pop(told.text_document.uri, None):
        server.publish(told.text_document.uri, [])
        server.check_soon(document.path)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[" ", "."]))
def _complete(asked: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if not (cursor := server.cursor(asked.text_document.uri, asked.position)):
        return []
    start, options = completions(*cursor)
    typed = server.range(Span(Source("", cursor[0]), start, cursor[1]))
    return [
        lsp.CompletionItem(
            each.word,
            detail=each.kind,
            documentation=_explained(each),
            sort_text=f"{rank:04}",
            text_edit=lsp.TextEdit(typed, each.word),
        )
        for rank, each in enumerate(options)
    ]


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def _hover(asked: lsp.HoverParams) -> lsp.Hover | None:
    """In plain text, since an author's words are not Markdown."""
    if not (found := server.meaning(asked)):
        return None
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, f"{found.word} ({found.kind})\n{_explained(found)}"))


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definition(asked: lsp.DefinitionParams) -> lsp.Location | None:
    found = server.meaning(asked)
    return server.location(found.span) if found and found.span and found.span.source.path else None


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def _fixes(asked: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    return [*server.fixes(asked.text_document.uri, asked.range)]


def _explained(meaning: Meaning) -> str:
    return f"{meaning.text}\n{meaning.example}".strip()
