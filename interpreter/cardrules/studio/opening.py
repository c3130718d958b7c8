"""All that a studio's page may call."""

from .catalogue import listing
from .editor import Editor
from .folder import Folder
from .preview import Preview
from .session import Session
from .tabs import Tabs
from .variants import Variants


def open_studio(session: Session, folder: Folder) -> Tabs:
    editor = Editor(folder)
    preview, variants = Preview(session.push, editor), Variants(editor)
    tabs = Tabs(editor, preview)
    session.offer("folder", folder.look, folder.read, folder.write, folder.upload)
    session.offer("editor", editor.check, editor.colours, editor.complete, editor.explain, editor.find)
    session.offer("variants", listing, variants.create, variants.form, variants.switch, variants.set_option)
    session.offer("variants", variants.include, variants.take_over)
    session.offer(
        "preview", preview.kit, preview.join, preview.leave, preview.send, preview.deal, preview.follow, preview.sit
    )
    session.offer("preview", preview.show_hands, preview.pause, preview.go_to, preview.step, preview.try_move)
    session.offer("tabs", tabs.book, tabs.deck, tabs.paper, tabs.scenarios, tabs.capture)
    session.offer("tabs", tabs.files, tabs.archive)
    session.timed.append(preview)
    return tabs
