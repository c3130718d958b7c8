"""A playtest in the terminal. The findings come last, where they stay in sight."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from io import TextIOWrapper

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardrules_dsl.names import printable

from ..cards import Card, ranked
from ..comparison import Measure
from ..figures import Figures, Trial
from ..findings import findings
from ..statistics import Mean, Share, quantile
from ..study import Study
from ..words import counted, figure, interval, number, percent, points, rule_kind_and_name
from . import captions

_BAR_WIDTH = 24
_INTERVAL = "95 % interval"
_SIDE_WIDTH = 13
_LABEL_WIDTH = 28
_CARDS_AT_EACH_END = 10


def open_console() -> Console:
    """A terminal or file that cannot take a character gets a stand-in, not an error."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(highlight=False)


def print_study(console: Console, study: Study) -> None:
    main = study.main
    print_heading(console, captions.title(study), gap=False)
    print_line(console, captions.conditions(main))
    print_line(console, f"{captions.outcomes(main)} · {counted(main.tally.moves, 'move')} in {main.seconds:.1f} s")
    if skill := captions.skill(main):
        print_line(console, skill)
    if main.tally.games:
        _print_rules(console, main)
        _print_play(console, main)
        _print_cards(console, study)
    if main.tally.finished:
        _print_results(console, main)
    if main.tally.finished and main.deck_wins:
        rows = [(deck, won, captions.by_seat_and_rival(main, deck)) for deck, won in main.deck_wins.items()]
        _print_wins(console, "Wins by deck", rows)
        print_line(console, captions.DECKS, indent=2)
    if main.tally.finished and main.series.rotates and not main.cooperative:
        rows = [(kind, won, f"even: {percent(main.even_share_of(kind))}") for kind, won in main.bot_wins.items()]
        _print_wins(console, "Wins by bot", rows)
        print_line(console, captions.ROTATION, indent=2)
    if study.other_bots:
        rows = [(trial.bot, trial.success, captions.scored_in(trial)) for trial in study.other_bots]
        _print_wins(console, "With other bots", rows)
    _print_trials(console, "One stubborn bot", study.stubborn)
    _print_trials(console, "One skilled bot", study.skill)
    if main.tally.games:
        _print_findings(console, "Findings", study)


def print_comparison(console: Console, studies: Sequence[Study], measures: Sequence[Measure]) -> None:
    for line in captions.compared_conditions(studies):
        print_line(console, line)
    if any(study.main.series.rotates for study in studies):
        print_line(console, captions.ROTATION)
    at_once = max(2, (console.width - _LABEL_WIDTH) // _SIDE_WIDTH)
    for start in range(0, len(studies), at_once):
        sides = range(start, min(len(studies), start + at_once))
        rows: list[list[str | Text]] = []
        for topic, heading in captions.TOPICS.items():
            shown = [each for each in measures if each.topic == topic and _worth_a_line(each)]
            if shown and rows:
                rows.append([""])
            if shown:
                rows.append([Text(heading, "bold")])
            rows += [[f"  {each.label}", *(_compared(each, side) for side in sides)] for each in shown]
        print_table(console, ["", *(studies[side].label for side in sides)], rows, indent=0)
    console.print()
    print_line(console, captions.noise_key(studies[0].label) + " Rules that do not differ are left out.")
    print_line(console, captions.PACE)
    if not any(each.differs for each in measures):
        print_line(console, captions.no_differences(measures))
    for study in studies:
        _print_findings(console, f"Findings for {study.label}", study)


def _worth_a_line(measure: Measure) -> bool:
    return measure.topic in ("wins", "play") or measure.differs or None in measure.values


def _compared(measure: Measure, side: int) -> Text:
    return Text(captions.marked(measure, side), "bold" if measure.verdicts[side] else "")


def _print_rules(console: Console, main: Figures) -> None:
    rows = [
        ["{1} ({0})".format(*rule_kind_and_name(path)), figure(main.rule_uses(path)), figure(main.rule_games(path))]
        for path in main.rule_paths
    ]
    print_table(console, ["What happens", "times a game", "in games"], rows)


def _print_play(console: Console, main: Figures) -> None:
    measures: list[tuple[str, Share | Mean, str]] = [
        ("Turns in a game", main.turns, ""),
        ("Moves in a game", main.length, _middle_half(main.tally.lengths) * main.length.is_known),
        ("Minutes for people", main.minutes, ""),
        *([("Rounds in a game", main.rounds, "")] if main.rounds.value > 1 else []),
        ("Choices at a move", main.choices, f"{percent(main.forced)} are forced"),
    ]
    if not main.cooperative:
        measures += [("Changes of lead", main.lead_changes, ""), ("Half-way leader wins", main.leader_wins(), "")]
    rows = [[label, figure(found), interval(found), remark] for label, found, remark in measures]
    print_table(console, ["How it plays", "mean", _INTERVAL, ""], rows)
    print_line(console, captions.PACE, indent=2)


def _middle_half(counts: Mapping[int, int]) -> str:
    return f"half are {quantile(counts, 0.25):,} to {quantile(counts, 0.75):,}" if counts else ""


def _print_cards(console: Console, study: Study) -> None:
    cards = [card for card in ranked(study.cards) if card.change]
    rows = [_card_row(card) for card in cards]
    if (more := len(rows) - 2 * _CARDS_AT_EACH_END) > 1:
        rows[_CARDS_AT_EACH_END:-_CARDS_AT_EACH_END] = [[f"({more} more in --report)"]]
    if rows:
        print_table(console, ["Cards, strongest first", "drawn", "played", "chosen", "win change", _INTERVAL], rows)
    else:
        print_heading(console, "Cards")
    advice = "" if rows else " --report shows how often each was drawn and played."
    print_line(console, captions.card_method(study) + advice, indent=2)


def _card_row(card: Card) -> list[str]:
    assert card.change
    ends = " to ".join(map(points, card.change.interval))
    chosen = percent(card.chosen.value) if card.chosen.tries else "-"
    return [card.name, number(card.drawn), number(card.played), chosen, points(card.change.value), ends]


def _print_results(console: Console, main: Figures) -> None:
    if not main.cooperative:
        rows = [
            (side.removesuffix(" seat"), won, "")
            for side, won in zip(captions.sides(main), main.side_wins, strict=True)
        ]
        _print_wins(console, "Wins by team" if main.teams else "Wins by seat", rows)
        return
    scores = main.tally.scores
    results: list[list[str | Text]] = [["Games won", figure(main.success), interval(main.success), _bar(main.success)]]
    if any(scores):
        spread = f"{min(scores):,} to {max(scores):,}; {_middle_half(scores)}"
        results.append(["Score", figure(main.scores), interval(main.scores), spread])
    print_table(console, ["How it ends", "mean", _INTERVAL, ""], results)


def _print_trials(console: Console, heading: str, trials: Sequence[Trial]) -> None:
    if trials:
        rows = [(trial.bot, trial.wins, captions.trial_games(trial)) for trial in trials]
        _print_wins(console, f"{heading} against {trials[0].rivals}", rows)


def _print_wins(console: Console, heading: str, wins: Sequence[tuple[str, Share, str]]) -> None:
    rows = [[name, figure(won), interval(won), remark or _bar(won)] for name, won, remark in wins]
    print_table(console, [heading, "wins", _INTERVAL, ""], rows)


def _bar(share: Share) -> Text:
    return Text("█" * round(share.value * _BAR_WIDTH * share.is_known), "cyan")


def _print_findings(console: Console, heading: str, study: Study) -> None:
    print_heading(console, heading)
    found = findings(study)
    grid = Table.grid(padding=(0, 1))
    for finding in found:
        mark = Text("!", "bold red") if finding.level == "warning" else Text("-")
        grid.add_row(mark, Text(printable(finding.text)))
    if found:
        _print_block(console, Padding.indent(grid, 2))
    else:
        print_line(console, captions.no_findings(study), indent=2)
    if command := study.cut_off_command:
        console.print(Text(f"  To watch a game that was cut off:\n    {command}"), soft_wrap=True)


def print_heading(console: Console, text: str, gap: bool = True) -> None:
    console.print(Text("\n" * gap + text, "bold"))


def print_line(console: Console, text: str, indent: int = 0) -> None:
    _print_block(console, Padding.indent(Text(text), indent))


def print_table(console: Console, heads: Sequence[str], rows: Iterable[Sequence[str | Text]], indent: int = 2) -> None:
    table = Table(box=None, pad_edge=False, header_style="")
    for at, head in enumerate(heads):
        head_text = Text(head, "dim" if at and indent else "bold")
        table.add_column(head_text, justify="right" if at and head else "left", overflow="fold")
    for label, *cells in rows:
        first = Text(" " * indent + printable(label)) if isinstance(label, str) else label
        table.add_row(first, *(Text(cell) if isinstance(cell, str) else cell for cell in cells))
    console.print()
    _print_block(console, table)


def _print_block(console: Console, block: Table | Padding) -> None:
    """Without the spaces that Rich pads lines with, which would wrap badly in a narrower window."""
    for line in console.render_lines(block, pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)
