"""`cardrules translate`."""

import click

from cardrules_dsl.check.languages import BAD_CODE, is_code

from ..engine.rules import load
from . import options


@click.command("translate")
@options.rules
@options.overlays
@click.option("--language", "code", required=True, metavar="CODE", help="The language, such as de or pt-BR.")
@click.option("--game-only", is_flag=True, help="Leave out the words that all games share.")
def translate(reference: str, overlays: list[str], code: str, game_only: bool) -> None:
    """Print what is not yet translated, as a file to fill in.

    Save it beside your game, and name it there under 'include:'.
    """
    from ..author.translate import as_part, lacking_texts, lacking_words

    if not is_code(code):
        raise click.UsageError(BAD_CODE)
    rules = load(reference, overlays=overlays)
    if code == rules.theme.language.code:
        raise click.UsageError(f"{rules.title} is written in '{code}'.")
    words, texts = {} if game_only else lacking_words(rules, code), lacking_texts(rules, code)
    if words or texts:
        click.echo(as_part(rules, code, words, texts), nl=False)
    else:
        click.echo("Nothing is left to translate.", err=True)
