"""The `cardrules` command. Each command's module is imported only when it is used, to start quickly."""

from importlib import import_module
from typing import Any

import click

from cardrules_dsl.diagnostics import CardRulesError, UsageError

from ..terminal.console import forgive_encodings

# Each command with its module here, which holds a Click command of the same name.
_COMMANDS = {
    "list": "listing",
    "play": "play",
    "resume": "play",
    "replay": "play",
    "new": "new",
    "explain": "explain",
    "translate": "translate",
    "validate": "validate",
    "test": "scenarios",
    "schema": "schema",
    "simulate": "playtest",
    "compare": "playtest",
    "tune": "tune",
    "learn": "learn",
    "serve": "serve",
    "print": "printing",
    "studio": "studio",
    "publish": "publish",
    "lsp": "lsp",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        found = vars(import_module(f".{_COMMANDS[cmd_name]}", __name__)).values()
        return next(each for each in found if isinstance(each, click.Command) and each.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        forgive_encodings()
        return super().parse_args(ctx, [*args[1:2], "--help"] if args[:1] == ["help"] else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)
        except CardRulesError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardrules")
def main() -> None:
    """Play, check and playtest card games that are written as rule files.

    RULES is a bundled game (see `cardrules list`) or the path of a rule file.
    """
