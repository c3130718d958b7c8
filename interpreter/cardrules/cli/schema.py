"""`cardrules schema`."""

import click


@click.command("schema")
@click.argument("reference", metavar="[RULES]", required=False)
def schema_command(reference: str | None) -> None:
    """Print a JSON Schema of rule files, for editors.

    It completes the dotted names of whichever bundled game a file extends or, if you give RULES, those of that game.
    """
    from cardrules_dsl.merge import merge
    from cardrules_dsl.read.bundled import bundled_files
    from cardrules_dsl.read.json_schema import json_schema, schema_text
    from cardrules_dsl.read.library import DiskLibrary
    from cardrules_dsl.read.nodes import Map

    from ..engine.rules import BUNDLED_FOLDERS, load

    def merged(path: str) -> Map:
        library = DiskLibrary(BUNDLED_FOLDERS)
        return merge(library, library.open(path), []).root

    if reference:
        schema = json_schema(load(reference).merged.root)
    else:
        schema = json_schema(
            bundled={name: merged(str(path)) for name, path in bundled_files(BUNDLED_FOLDERS[:1]).items()}
        )
    click.echo(schema_text(schema))
