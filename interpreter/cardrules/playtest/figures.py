"""The figures that a tally gives, each with what its interval and tests need."""

from functools import cached_property

from cardrules_dsl.model import Rule

from ..author.scenarios.coverage import unused_of_parts
from .running.runner import Result
from .sheets import counted_rules
from .statistics import Mean, Ratio, Share, SignedMean
from .tally import STAGES, WIN, Outcome

LEAST_EDGE = 0.05  # of an even share; with enough games any speck is more than noise
_ENOUGH_GAMES = 20  # to tell teams that the rules do not declare
_DEALS_LOOKED_AT = 12


class Figures:
    def __init__(self, result: Result) -> None:
        self.series, self.tally, self.seconds = result.series, result.tally, result.seconds

    def _of_finished(self, hits: float) -> Share:
        return Share(hits, self.tally.finished, self.tally.unfinished)

    def ratio(self, above: str, below: str) -> Ratio:
        return Ratio(self.tally.by_block(above), self.tally.by_block(below))

    def outcome(self, outcome: Outcome) -> Share:
        return Share(self.tally.outcomes[outcome], self.tally.games)

    @property
    def no_winner(self) -> Share:
        return self._of_finished(self.tally.winners[0])

    @property
    def shared_wins(self) -> Share:
        return self._of_finished(self.tally.total("shared"))

    @cached_property
    def teams(self) -> list[list[int]]:
        """Those that last a whole game. Where the rules declare none, seats that always win together are one."""
        players, winners = self.series.players, self.tally.winners
        count = self.tally.teams
        if not count and self.tally.finished >= _ENOUGH_GAMES and len(winners) > 1:
            count = next((n for n in range(1, players) if all(_repeats(mask, n, players) for mask in winners)), 0)
        return [list(range(first, players, count)) for first in range(count)]

    @property
    def cooperative(self) -> bool:
        """Everyone wins or loses together, as one player always does."""
        return self.series.players == 1 or len(self.teams) == 1

    @property
    def success(self) -> Share:
        return self._of_finished(self.tally.finished - self.tally.winners[0])

    @property
    def scores(self) -> Mean:
        return SignedMean.of_counts(self.tally.scores, self.tally.unfinished)

    @property
    def team_wins(self) -> list[Share]:
        return [self._of_finished(sum(self.seat_wins[seat].hits for seat in team)) for team in self.teams]

    @property
    def side_wins(self) -> list[Share]:
        """Of the teams, or else of the seats. Nobody is set against another in a co-operative game."""
        return [] if self.cooperative else self.team_wins or self.seat_wins

    @property
    def even_side_share(self) -> float:
        return (1 - self.no_winner.value) / (len(self.teams) or self.series.players)

    @property
    def even_share(self) -> float:
        """What each seat would win if all were alike."""
        return (1 - self.no_winner.value) / self.series.players

    @cached_property
    def seat_wins(self) -> list[Share]:
        return [self._of_finished(self.tally.total(f"seat.{seat}") / WIN) for seat in range(self.series.players)]

    @property
    def deck_wins(self) -> dict[str, Share]:
        """Of the decks that met other decks."""
        decks = self.series.decks
        return {deck: self.wins_with(deck) for deck in decks} if len(decks) > 1 else {}

    def wins_with(self, deck: str, seat: int | None = None, rival: str | None = None) -> Share:
        """Of the teams or seats that had the deck: all of them, or those in that seat or against that deck."""
        sums, hits, finished, games = self.tally.lineups, 0, 0, 0
        for lineup in self.series.lineups:
            for side in self.teams or [[each] for each in range(len(lineup))]:
                theirs = [it for at, it in enumerate(lineup) if at not in side]
                if any(lineup[at] == deck and seat in (None, at) for at in side) and rival in (None, *theirs):
                    hits += sum(sums[lineup, f"seat.{at}"] for at in side)
                    finished, games = finished + sums[lineup, "finished"], games + sums[lineup, "games"]
        return Share(hits / WIN, finished, games - finished)

    @property
    def bot_wins(self) -> dict[str, Share]:
        """For each kind, all its seats together."""
        return {kind: self._of_finished(self.tally.total(f"bot.{kind}") / WIN) for kind in self.series.bots}

    def even_share_of(self, kind: str) -> float:
        return min(1.0, self.even_share * self.series.bots.count(kind))

    @property
    def length(self) -> Mean:
        return Mean.of_counts(self.tally.lengths, self.tally.unfinished)

    @property
    def minutes(self) -> Mean:
        seconds = Mean.of_counts(self.tally.seconds, self.tally.unfinished)
        return seconds._replace(value=seconds.value / 60, variance=seconds.variance / 60**2)

    @property
    def turns(self) -> Mean:
        return Mean.of_counts(self.tally.turns, self.tally.unfinished)

    @property
    def rounds(self) -> Mean:
        return Mean.of_counts(self.tally.rounds, self.tally.unfinished)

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
    def plays_blindly(self) -> bool:
        """Whether the bots have choices, and nothing to go by."""
        blind = {"random"} | (set() if self.series.rules.model.hints else {"hinted", "easy"})
        return self.forced < 1 and {kind.partition("@")[0] for kind in self.series.bots} <= blind

    @property
    def is_unsure(self) -> bool:
        """Whether the bots were still getting better when they stopped learning."""
        return bool(self.series.learned and not self.series.learned.is_settled)

    @property
    def beats_random(self) -> bool | None:
        """Whether practice has given the bots an edge. None where that was not tried, or there is no choice to make."""
        if not (learned := self.series.learned) or learned.against_random is None or self.forced == 1:
            return None
        return learned.against_random > self.even_side_share * (1 + LEAST_EDGE)

    @cached_property
    def has_fixed_decks(self) -> bool:
        """Whether the rules give each seat cards of its own, always the same, without calling them decks."""
        if self.series.decks or self.cooperative or self.tally.faults or self.tally.games < _DEALS_LOOKED_AT:
            return False
        program, deals = self.series.program(0), set()
        zones = [(slot, spot.owner) for slot, spot in program.layout.zones.items() if spot.place.each_player]
        for number in range(_DEALS_LOOKED_AT):
            state = self.series.start(number, traced=True).state
            held = [(seat, program.deck.ids[card]) for slot, seat in zones for card in state[slot]]
            deals.add(tuple(tuple(sorted(it for at, it in held if at == seat)) for seat in range(self.series.players)))
        return len(deals) == 1 and len(set(hands := deals.pop())) > 1 and all(hands)

    @property
    def lead_changes(self) -> Mean:
        return Mean.of_counts(self.tally.lead_changes, self.tally.unfinished)

    @property
    def lead_held(self) -> Share:
        return self._of_finished(self.tally.lead_held)

    def leader_wins(self, stage: int = STAGES // 2) -> Share:
        return Share(self.tally.stage_wins[stage] / WIN, self.tally.stage_leaders[stage])

    @cached_property
    def rules(self) -> list[Rule]:
        spare = unused_of_parts(self.series.rules)
        return [rule for rule in counted_rules(self.series.rules.model) if rule not in spare]

    def says(self, path: str) -> str:
        return next(self.series.rules.theme.with_options(rule.says) for rule in self.rules if rule.path == path)

    @property
    def rule_paths(self) -> list[str]:
        return [rule.path for rule in self.rules]

    def rule_games(self, path: str) -> Share:
        return Share(self.tally.total(f"games.{path}"), self.tally.games)

    def rule_count(self, path: str) -> int:
        return self.tally.total(f"uses.{path}")

    def rule_uses(self, path: str) -> Mean:
        return Mean.of_sums(self.tally.games, self.rule_count(path), self.tally.rule_squares[path])


def _repeats(mask: int, every: int, players: int) -> bool:
    return players % every == 0 and all(mask >> seat & 1 == mask >> seat % every & 1 for seat in range(players))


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
        """Those of its team, if it has one."""
        return self._of_finished(min(self.tally.finished, self.bot_wins[self.bot].hits * self._team_size))

    @property
    def even_share(self) -> float:
        return super().even_share * self._team_size

    @property
    def _team_size(self) -> float:
        return self.series.players / len(self.teams) if len(self.teams) > 1 else 1
