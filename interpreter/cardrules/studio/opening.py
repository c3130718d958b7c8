"""All that a studio's page may call."""

from .catalogue import listing
from .editor import Editor
from .folder import Folder
from .grid import offer_grid
from .preview import Preview
from .rule_builder import RuleBuilder
from .scenarios import Scenarios
from .session import Session
from .tabs import Tabs
from .variants import Variants
from .versions import merged


def open_studio(session: Session, folder: Folder) -> Tabs:
    editor = Editor(folder)
    preview, variants = Preview(session.push, editor), Variants(editor)
    tabs, scenarios, builder = Tabs(editor), Scenarios(editor, preview), RuleBuilder(editor)
    session.offer("folder", folder.look, folder.read, folder.write, folder.upload, folder.convert, folder.delete)
    session.offer("folder", folder.earlier, folder.compared, folder.keep, folder.deleted, folder.bring_back, merged)
    session.offer("editor", editor.check, editor.colours, editor.complete, editor.explain, editor.find)
    session.offer("variants", listing, variants.create, variants.form, variants.switch, variants.set_option)
    session.offer("variants", variants.create_from, variants.include, variants.take_over, variants.rename)
    session.offer("builder", builder.lists, builder.build, builder.own_rules, builder.remove)
    session.offer("preview", preview.kit, preview.join, preview.leave, preview.send)
    session.offer("preview", preview.deal, preview.follow, preview.sit, preview.show_me)
    session.offer("preview", preview.show_hands, preview.pause, preview.go_to, preview.step, preview.try_move)
    session.offer("scenarios", scenarios.file, scenarios.own, scenarios.parents, scenarios.capture)
    session.offer("tabs", tabs.book, tabs.deck, tabs.paper)
    session.offer("tabs", tabs.files, tabs.archive)
    offer_grid(session, editor)
    session.timed.append(preview)
    return tabs
