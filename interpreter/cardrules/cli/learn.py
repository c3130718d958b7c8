"""`cardrules learn`."""

from pathlib import Path

import click

from cardrules_dsl.diagnostics import usage_error

from ..bots.kinds import MOST_BUDGET
from ..bots.learning import FULL, Learned, adopt, learn
from ..bots.learning.learned import OPENING
from ..engine.machines import has_native, usable_cores
from ..engine.rules import load
from ..files import FileKind, check_output, write_file
from ..playtest.reporting.progress import progress_bar
from . import options

_BOT_FILE = FileKind("a bot", (".bot",), OPENING.rpartition(" ")[0])
_MOST_JOBS = 256


@click.command("learn")
@options.rules
@options.players
@options.settings
@options.overlays
@click.option(
    "--effort",
    type=click.IntRange(1, MOST_BUDGET),
    default=FULL,
    metavar="N",
    help="How much to practise at most. The usual 100 takes about 20 seconds of one core.",
)
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), metavar="N", help="How many cores to use; all if left out.")
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE.bot", help="Also write the bot to a file.")
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    metavar="FILE.bot",
    help="Take the bot that --out wrote on another machine, in place of learning.",
)
def learn_command(
    reference: str,
    players: int | None,
    settings: dict[str, str],
    overlays: list[str],
    effort: int,
    jobs: int | None,
    out: Path | None,
    source: Path | None,
) -> None:
    """Let a bot teach itself a game, by playing against itself.

    Playtests and tables then use what it has learnt. They learn by themselves too, so this is for spending more.
    """
    rules = load(reference, settings, overlays)
    if out:
        check_output(out, _BOT_FILE)
    if source:
        if not (learned := Learned.from_bytes(source.read_bytes())):
            raise usage_error("bad-bot", f"{source} is damaged, or is not a bot that this version of cardrules wrote.")
        if not adopt(rules, learned):
            raise usage_error("bad-bot", f"{source} holds a bot for another game than {rules.title}.")
    else:
        with progress_bar() as show:
            count = rules.model.usual_players if players is None else players
            learned = learn(
                rules,
                count,
                effort,
                jobs or usable_cores(),
                show and (lambda done: show("Learning", int(100 * done), 100)),
            )
    if not learned:
        cause = "This game is too large" if has_native() else "This machine has no WebAssembly engine (wasmtime)"
        raise usage_error("cannot-learn", f"{cause}, so no bot can learn.", "Use --from with a bot learnt elsewhere.")
    click.echo(
        f"{rules.title}, {learned.players} at the table: learnt from {learned.games:,} practice games or rounds."
    )
    if learned.against_random is not None:
        click.echo(
            f"Against random play it wins {learned.against_random:.0%}; an even share is {learned.even_share:.0%}."
        )
    if not learned.is_settled:
        click.echo(f"It was still gaining. Try --effort {min(MOST_BUDGET, 4 * learned.effort)}.")
    if out:
        write_file(out, learned.to_bytes(), _BOT_FILE)
        click.echo(f"Wrote {out}.")
