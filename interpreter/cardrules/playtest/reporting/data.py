"""JSON and CSV. docs/playtesting.md lists the keys and columns."""

import csv
from collections.abc import Callable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from ..cards import Card
from ..comparison import Measure
from ..figures import Figures, Trial
from ..findings import findings
from ..series import Series
from ..statistics import Change, Mean, Share, quantile
from ..study import Study
from ..tally import CHOICE_SECONDS, DEAL_SECONDS, FORCED_SECONDS, GameRow

Json = dict[str, Any]
_LEARNING = "games", "is_settled", "against_random", "even_share"


def study_json(study: Study, interrupted: bool) -> Json:
    main = study.main
    series, tally = main.series, main.tally
    return {
        "variant": study.label,
        "game": series.rules.name,
        "overlays": series.rules.overlays,
        "options": series.rules.options | series.rules.numbers,
        "players": series.players,
        "seed": series.seed,
        "engine": series.engine,
        "interrupted": interrupted,
        **_counts(main),
        "moves": tally.moves,
        "seconds": round(main.seconds, 6),
        "win_rate": [_value(share) for share in main.seat_wins],
        "win_interval": [list(share.interval) for share in main.seat_wins],
        "bots": [
            {"bot": kind, "seats": series.bots.count(kind), **_wins(share)} for kind, share in main.bot_wins.items()
        ],
        "teams": [{"seats": team, **_wins(share)} for team, share in zip(main.teams, main.team_wins, strict=True)],
        "decks": [_deck(main, deck) for deck in main.deck_wins],
        "success": _estimate(main.success) if main.cooperative else None,
        "score": _estimate(main.scores) if main.cooperative else None,
        "score_quartiles": _quartiles(tally.scores) if main.cooperative else None,
        "shared_wins": _estimate(main.shared_wins),
        "no_winner": _estimate(main.no_winner),
        "length": _estimate(main.length),
        "length_quartiles": _quartiles(tally.lengths) if main.length.is_known else None,
        "minutes": _estimate(main.minutes),
        "minutes_assume": {"forced_move": FORCED_SECONDS, "choice": CHOICE_SECONDS, "deal": DEAL_SECONDS},
        "turns": _estimate(main.turns),
        "rounds": _estimate(main.rounds),
        "choices": _estimate(main.choices),
        "forced_moves": main.forced,
        "lead_changes": _estimate(main.lead_changes),
        "halfway_leader_wins": _estimate(main.leader_wins()),
        "rules": {
            path: {"count": main.rule_count(path), "games": main.rule_games(path).hits} for path in main.rule_paths
        },
        "cards": {card.id: _card(card) for card in study.cards},
        "card_games": study.card_games,
        "stubborn": [_trial(trial) for trial in study.stubborn],
        "skill": [_trial(trial) for trial in study.skill + study.other_bots],
        "learning": series.learned and {key: getattr(series.learned, key) for key in _LEARNING},
        "weaker": _weaker(study.weaker) if study.weaker else None,
        "findings": [{key: value for key, value in each._asdict().items() if value} for each in findings(study)],
        "errors": [
            {key: getattr(fault.diagnostic, key) for key in ("code", "message", "path", "line", "column", "rule")}
            | {"games": fault.games, "replay": fault.command}
            for fault in study.faults
        ],
    }


def comparison_json(studies: Sequence[Study], measures: Sequence[Measure], interrupted: bool) -> Json:
    return {
        "interrupted": interrupted,
        "variants": [study_json(study, interrupted) for study in studies],
        "measures": [
            {"measure": each.key, "values": list(map(_estimate, each.values)), "more_than_noise": each.verdicts}
            for each in measures
        ],
    }


def _counts(played: Figures) -> Json:
    outcomes = played.tally.outcomes
    unfinished = {"cut_off": outcomes["cut-off"], "faults": outcomes["fault"]}
    return {"games": played.tally.games, "finished": played.tally.finished, **unfinished}


def _wins(share: Share) -> Json:
    return {"win_rate": _value(share), "win_interval": list(share.interval)}


def _value(share: Share) -> float | None:
    return share.value if share.is_known else None


def _deck(main: Figures, deck: str) -> Json:
    seats = [{"seat": seat, **_wins(main.wins_with(deck, seat))} for seat in range(main.series.players)]
    rivals = [{"rival": it, **_wins(main.wins_with(deck, rival=it))} for it in main.deck_wins if it != deck]
    return {"deck": deck, **_wins(main.wins_with(deck)), "by_seat": seats, "by_rival": rivals}


def _weaker(played: Figures) -> Json:
    wins = {"win_rate": [*map(_value, played.seat_wins)], "decks": [_deck(played, it) for it in played.deck_wins]}
    return {"bot": played.series.bots[0], **_counts(played), **wins, "turns": _estimate(played.turns)}


def _estimate(found: Share | Mean | None) -> Json | None:
    if found is None or not found.is_known:
        return None
    known = isinstance(found, Share) or found.tries > 1
    return {"value": found.value, "interval": list(found.interval) if known else None}


def _quartiles(counts: Mapping[int, int]) -> list[int] | None:
    return [quantile(counts, part / 4) for part in range(5)] if counts else None


def _card(card: Card) -> Json:
    uses = {"drawn": card.drawn, "played": card.played, "chosen": _value(card.chosen)}
    return {**uses, "win_change": _change(card.change), "measured_by": card.way}


def _change(change: Change | None) -> Json | None:
    return {"value": change.value, "interval": list(change.interval)} if change else None


def _trial(trial: Trial) -> Json:
    return {"bot": trial.bot, "against": trial.rivals, **_counts(trial), **_wins(trial.wins)}


class GameRows:
    """One line of CSV for each game, written as the games come in."""

    def __init__(self, write: Callable[[str], object], most_players: int, has_decks: bool) -> None:
        self._writer = csv.writer(SimpleNamespace(write=write), lineterminator="\n")
        self._seats = range(most_players)
        self._columns = ["win", "score", "bot", *["deck"] * has_decks]
        by_seat = [f"{column}_{seat}" for column in self._columns for seat in self._seats]
        self._heading = ["variant", "game", "seed", "outcome", "moves", "rounds", "lead_changes", *by_seat]

    def write(self, label: str, series: Series, row: GameRow) -> None:
        if self._heading:
            self._writer.writerow(self._heading)
            self._heading = []
        seats = range(series.players if row.outcome == "finished" else 0)
        wins = [f"{1 / len(row.winners):.6g}" if seat in row.winners else 0 for seat in seats]
        bots = [_plain_text(kind) for kind in series.seating(row.number)]
        every: list[Sequence[object]] = [wins, row.scores, bots, series.lineup(row.number)]
        columns = every[: len(self._columns)]
        by_seat = [cells[seat] if seat < len(cells) else "" for cells in columns for seat in self._seats]
        game = [row.number, series.game_seed(row.number), row.outcome, row.moves, row.rounds, row.lead_changes]
        self._writer.writerow([_plain_text(label), *game, *by_seat])


def _plain_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
