"""The parts of a report's page. A part with nothing to show is None."""

import re
from collections.abc import Sequence

from ...bots import looks_ahead
from ..cards import Card, ranked
from ..figures import Figures, Trial
from ..findings import findings
from ..statistics import beyond_noise, quantile
from ..study import Study
from ..tally import STAGES
from ..words import counted, figure, minutes, number, percent, points, rule_kind_and_name
from . import captions
from .markup import Content, Markup, tag
from .plots import Bar, bar, bars, change_bar, course, histogram

EVEN_LINE = "The dashed line is an even share."
_CARDS_AT_EACH_END = 8


def panel(heading: str, lead: Content, *body: Content, wide: bool = False) -> Markup:
    name = "section.panel.wide" if wide else "section.panel"
    return tag(name, tag("h2", heading, dir="auto"), tag("p.lead", lead) if lead else None, body)


def headline_figures(main: Figures) -> Markup:
    rates = [share.value for share in main.side_wins]
    if main.cooperative:
        first, last = (figure(main.success), "of games are won"), (figure(main.scores), "points scored")
    else:
        spread = f"{min(rates) * 100:.0f}–{max(rates) * 100:.0f} %" if main.success.is_known else "-"
        first = spread, f"wins, worst to best {'team' if main.teams else 'seat'}"
        last = figure(main.lead_changes), "changes of lead"
    length = figure(main.length), "moves in a game" + f", or about {minutes(main.minutes.value)}" * main.length.is_known
    tiles = [first, length, (figure(main.choices), "choices at a move"), last]
    return tag("ul.tiles", [tag("li", tag("b", value), " ", label) for value, label in tiles])


def finding_list(study: Study) -> list[Markup]:
    items = [
        tag(f"li.{each.level}", tag("span.badge", each.level), " ", _unbroken(each.text)) for each in findings(study)
    ]
    parts = [tag("ul.findings", items) if items else tag("p", captions.no_findings(study))]
    for fault in study.faults:
        lines = [tag("div", line) for line in str(fault.diagnostic).splitlines()]
        parts += [tag("div.code", lines), command(f"This happened in {counted(fault.games, 'game')}:", fault.command)]
    if watch := study.cut_off_command:
        parts.append(command("To watch a game that was cut off:", watch))
    return parts


def _unbroken(text: str) -> Markup:
    """No line ends between a number and its per cent sign."""
    return tag("span", [tag("b", part) if at % 2 else part for at, part in enumerate(re.split(r"([\d.]+ %)", text))])


def command(purpose: str, words: str) -> Markup:
    return tag("p.lead", purpose, " ", code(words))


def code(words: str) -> Markup:
    """Lines end between its words, not at the hyphens of a flag."""
    return tag("code", [[" " * bool(at), tag("span", word)] for at, word in enumerate(words.split(" "))])


def seat_bars(main: Figures) -> list[Bar]:
    if main.cooperative:
        return [Bar("games won", main.success)]
    return [
        Bar(side, won, main.even_side_share) for side, won in zip(captions.sides(main), main.side_wins, strict=True)
    ]


def seats(study: Study) -> Markup:
    main = study.main
    if main.cooperative:
        rows = [
            Bar([captions.bots(each), tag("small", captions.scored_in(each))], each.success)
            for each in (main, *study.other_bots)
        ]
        return panel("How often is it won?", "Games won by each kind of bot.", bars(rows, 1.0))
    lead = "Games won by each team." if main.teams else "Games won from each seat."
    return panel("Does the seat matter?", f"{lead} {EVEN_LINE}", bars(seat_bars(main)))


def decks(main: Figures) -> Markup | None:
    rows = [
        Bar([tag("bdi", deck), tag("small", captions.by_seat_and_rival(main, deck))], won, main.even_side_share)
        for deck, won in main.deck_wins.items()
    ]
    return panel("Are the decks even?", f"{captions.DECKS} {EVEN_LINE}", bars(rows)) if rows else None


def scores(main: Figures) -> Markup | None:
    if not main.cooperative or not any(counts := main.tally.scores):
        return None
    least, low, high, most = (quantile(counts, part) for part in (0, 0.25, 0.75, 1))
    lead = f"Half of the games score {low:,} to {high:,}. The lowest score was {least:,} and the highest {most:,}."
    return panel("What is scored?", lead, histogram(counts, "points in a game", "games"))


def cards(study: Study) -> Markup:
    """A long list shows its two ends, and folds the rest away."""
    every = ranked(study.cards)
    known = [card for card in every if card.change]
    scale = 1.05 * max((abs(end) for card in every if card.change for end in card.change.interval), default=1.0)
    ends = [card for at, card in enumerate(known) if min(at, len(known) - 1 - at) < _CARDS_AT_EACH_END]
    body = [_card_table(ends, scale)] if ends else []
    if len(every) > len(ends):
        body.append(tag("details", tag("summary", f"All {counted(len(every), 'card')}"), _card_table(every, scale)))
    return panel("Is a card too strong?", captions.card_method(study), body, wide=True)


def _card_table(listed: Sequence[Card], scale: float) -> Markup:
    rows = []
    for card in listed:
        chosen = f"; chosen {percent(card.chosen.value)}" * bool(card.chosen.tries)
        use = tag("small", f"drawn {number(card.drawn)}, played {number(card.played)} a game{chosen}")
        plot, figures = None, [tag("small", "not measured")]
        if change := card.change:
            plot = change_bar(change, scale)
            figures = [tag("b", points(change.value)), tag("small", " to ".join(map(points, change.interval)))]
        rows.append(
            tag(
                "tr",
                tag("th", tag("bdi", card.name), use, scope="row"),
                tag("td.plot", plot),
                tag("td.figure", figures),
            )
        )
    return tag("table.bars.cards", rows)


def bots(main: Figures) -> Markup | None:
    if not main.series.rotates or main.cooperative:
        return None
    rows = [
        Bar([kind, tag("small", counted(main.series.bots.count(kind), "seat"))], share, main.even_share_of(kind))
        for kind, share in main.bot_wins.items()
    ]
    return panel("Which bot wins?", f"{captions.ROTATION} {EVEN_LINE}", bars(rows))


def trial_bar(trial: Trial, label: str = "") -> Bar:
    return Bar([label or trial.bot, tag("small", captions.trial_games(trial))], trial.wins, trial.even_share)


SKILL_LEAD = "Games won by one bot when all the others move at random. The dashed line is what luck alone would win."


def skill(study: Study) -> Markup | None:
    if not study.skill:
        return None
    rows = bars([trial_bar(trial) for trial in study.skill], 1.0)
    return panel("Skill or luck?", SKILL_LEAD, rows, [tag("p.verdict", each) for each in _skill_verdicts(study.skill)])


def _skill_verdicts(trials: Sequence[Trial]) -> list[str]:
    verdicts = []
    stands = beyond_noise([trial.wins.p_against(trial.even_share) for trial in trials])
    for trial, real in zip(trials, stands, strict=True):
        who = (
            "Looking ahead" if looks_ahead(trial.bot) else "Practice" if trial.series.effort else "Following the hints"
        )
        wins, even = trial.wins.value, trial.even_share
        if not real:
            verdicts.append(f"{who} ({trial.bot}) cannot be told from luck in these games.")
        elif wins < even:
            verdicts.append(f"{who} ({trial.bot}) does worse than luck.")
        else:
            verdicts.append(f"{who} ({trial.bot}) wins {wins / even:.1f} times as often as luck would.")
    return verdicts


def stubborn(study: Study) -> Markup | None:
    if not study.stubborn:
        return None
    lead = "Games won by one bot that always or never makes a move, against the default bots. " + EVEN_LINE
    return panel("Is there a cheap way to win?", lead, bars([trial_bar(trial) for trial in study.stubborn], 1.0))


def length(main: Figures) -> Markup:
    least, low, high, most = (quantile(main.tally.lengths, part) for part in (0, 0.25, 0.75, 1))
    lead = f"Half of the games take {low:,} to {high:,} moves. The shortest took {least:,} and the longest {most:,}."
    lead = lead if least < most else f"Every finished game took {counted(least, 'move')}."
    lead += f" That is {figure(main.turns)} turns on average."
    lead += f" A game has {figure(main.rounds)} rounds on average." if main.rounds.value > 1 else ""
    lead += f" People would need about {minutes(main.minutes.value)}. {captions.PACE}"
    return panel("How long is a game?", lead, histogram(main.tally.lengths, "moves in a game", "games"))


def choices(main: Figures) -> Markup | None:
    if not main.tally.moves:
        return None
    lead = f"{percent(main.forced)} of moves are forced: the player could do nothing else."
    return panel("How much choice is there?", lead, histogram(main.tally.choices, "choices at a move", "moves"))


def lead_changes(main: Figures) -> Markup | None:
    if not main.tally.led or main.cooperative:
        return None
    lead = f"In {percent(main.lead_held.value)} of games, one player leads in the first half and is never passed."
    return panel(
        "Does the lead change?", lead, histogram(main.tally.lead_changes, "changes of lead in a game", "games")
    )


def comebacks(main: Figures) -> Markup | None:
    shares = {stage / STAGES: main.leader_wins(stage) for stage in range(1, STAGES) if main.leader_wins(stage).tries}
    if not shares or main.cooperative:
        return None
    lead = f"How often the player who is ahead goes on to win. {EVEN_LINE}"
    return panel("When is a game decided?", lead, course(shares, main.even_side_share, "how far the game has gone"))


def rules(main: Figures) -> Markup:
    heads = tag("tr", tag("th", "Rule"), tag("th", "In how many games", colspan=2), tag("th.figure", "Times a game"))
    rows = []
    for path in main.rule_paths:
        kind, name = rule_kind_and_name(path)
        about = [tag("bdi", name), " ", tag("span.kind", kind), tag("small", main.says(path), dir="auto")]
        share = main.rule_games(path)
        cells = [tag("td.figure", figure(found)) for found in (share, main.rule_uses(path))]
        rows.append(tag("tr", tag("th", about, scope="row"), tag("td.plot", bar(share, 1.0, whiskers=False)), cells))
    return panel("Which rules matter?", None, tag("table.rules", tag("thead", heads), tag("tbody", rows)), wide=True)
