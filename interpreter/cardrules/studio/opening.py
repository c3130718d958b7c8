"""All that a studio's page may call."""

from .catalogue import listing
from .editor import Editor
from .folder import Folder
from .preview import Bench
from .session import Session
from .tabs import Tabs
from .variants import Variants


def open_studio(session: Session, folder: Folder) -> Tabs:
    editor = Editor(folder)
    bench, variants = Bench(session.push, editor), Variants(editor)
    tabs = Tabs(editor, bench)
    session.offer("folder", folder.look, folder.read, folder.write, folder.upload)
    session.offer("editor", editor.check, editor.colours, editor.complete, editor.explain, editor.find)
    session.offer("variants", listing, variants.create, variants.form, variants.switch, variants.set_option)
    session.offer("variants", variants.take_over)
    session.offer("bench", bench.kit, bench.join, bench.leave, bench.send, bench.deal, bench.follow, bench.sit)
    session.offer("bench", bench.show_hands, bench.pause, bench.go_to, bench.step, bench.try_move)
    session.offer("tabs", tabs.book, tabs.deck, tabs.paper, tabs.scenarios, tabs.capture)
    session.offer("tabs", tabs.files, tabs.archive)
    session.timed.append(bench)
    return tabs
