"""The figures that a tally gives, each with what its interval and tests need."""

from collections import Counter, defaultdict
from functools import cached_property

from cardrules_dsl.model import Rule

from .running.runner import Result
from .statistics import Mean, Share
from .tally import STAGES, WIN, Outcome


class Figures:
    def __init__(self, result: Result) -> None:
        self.series, self.tally, self.seconds = result.series, result.tally, result.seconds

    def _of_finished(self, hits: float) -> Share:
        return Share(hits, self.tally.finished)

    def outcome(self, outcome: Outcome) -> Share:
        return Share(self.tally.outcomes[outcome], self.tally.games)

    @property
    def no_winner(self) -> Share:
        return self._of_finished(self.tally.winners[0])

    @property
    def shared_wins(self) -> Share:
        return self._of_finished(sum(games for count, games in self.tally.winners.items() if count > 1))

    @property
    def even_share(self) -> float:
        """What each seat would win if all were alike."""
        return (1 - self.no_winner.value) / self.series.players

    @property
    def seat_wins(self) -> list[Share]:
        return [self._of_finished(self.tally.seat_wins[seat] / WIN) for seat in range(self.series.players)]

    @property
    def bot_wins(self) -> dict[str, Share]:
        """For each kind, all its seats together."""
        return {kind: self._of_finished(self.tally.bot_wins[kind] / WIN) for kind in self.series.bots}

    def even_share_of(self, kind: str) -> float:
        return min(1.0, self.even_share * self.series.bots.count(kind))

    @property
    def length(self) -> Mean:
        return Mean.of_counts(self.tally.lengths)

    @property
    def turns(self) -> Mean:
        return Mean.of_counts(self.tally.turns)

    @property
    def rounds(self) -> Mean:
        return Mean.of_counts(self.tally.rounds)

    @property
    def choices(self) -> Mean:
        tally, products = self.tally, self.tally.choice_products
        total = sum(count * moves for count, moves in tally.choices.items())
        return Mean.of_ratio(tally.games, total, tally.moves, products["cc"], products["cm"], products["mm"])

    @property
    def forced(self) -> float:
        """The part of all moves that were the only thing to do."""
        return self.tally.choices[1] / max(1, self.tally.moves)

    @property
    def lead_changes(self) -> Mean:
        return Mean.of_counts(self.tally.lead_changes)

    @property
    def lead_held(self) -> Share:
        return self._of_finished(self.tally.lead_held)

    def leader_wins(self, stage: int = STAGES // 2) -> Share:
        return Share(self.tally.stage_wins[stage] / WIN, self.tally.stage_leaders[stage])

    @property
    def rules(self) -> list[Rule]:
        model = self.series.rules.model
        return [*model.moves.values(), *model.triggers, *model.scoring, *model.endings]

    @property
    def rule_paths(self) -> list[str]:
        return [rule.path for rule in self.rules]

    def rule_games(self, path: str) -> Share:
        return Share(self._games_by_uses[path].total(), self.tally.games)

    def rule_count(self, path: str) -> int:
        return sum(uses * games for uses, games in self._games_by_uses[path].items())

    def rule_uses(self, path: str) -> Mean:
        games = self._games_by_uses[path]
        return Mean.of_counts({**games, 0: self.tally.games - games.total()})

    @cached_property
    def _games_by_uses(self) -> dict[str, Counter[int]]:
        by_rule: dict[str, Counter[int]] = defaultdict(Counter)
        for (path, uses), games in self.tally.rule_uses.items():
            by_rule[path][uses] = games
        return by_rule


class Trial(Figures):
    """One bot in one seat, against bots of another kind in all the rest."""

    @property
    def bot(self) -> str:
        return self.series.bots[0]

    @property
    def rivals(self) -> str:
        return self.series.bots[-1]

    @property
    def wins(self) -> Share:
        return self.bot_wins[self.bot]
