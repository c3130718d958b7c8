"""`cardrules lsp`."""

import click

from .serve import need_extra


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors always add it
def lsp() -> None:
    """Give another editor the studio's faults, fixes, completions and explanations.

    The editor starts this, and speaks the Language Server Protocol on standard input and output.
    """
    need_extra("The language server", "lsp", ["pygls"])
    from ..lsp import server

    server.start_io()
