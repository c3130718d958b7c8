"""`cardrules schema`."""

import json

import click


@click.command("schema")
def schema_command() -> None:
    """Print a JSON Schema of rule files, for editors."""
    from cardrules_dsl.read.json_schema import json_schema

    click.echo(json.dumps(json_schema(), indent=2))
