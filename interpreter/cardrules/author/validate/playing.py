"""Checks rules by playing them. Budgets are counted in moves, so every run plays the same games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle

from cardrules_dsl.diagnostics import Diagnostic, Severity, UsageError
from cardrules_dsl.model import Rule
from cardrules_dsl.read.nodes import Scalar

from ...engine.position import Position
from ...engine.rules import Rules
from ..commands import NamedRules
from ..explain.english import counted
from ..scenarios.coverage import unused_of_parts
from ..scenarios.suites import shown_to_run
from .findings import Finding, Verdict
from .trials import STALL, Outcome, Trial, Trials

ORDINARY_MOVES = 30_000  # between random and hinted bots, shared among the player counts
STUBBORN_MOVES = 15_000
SHORT_GAME = 3_000  # where a game is cut off at first
LONG_GAME = 20_000  # and where it is cut off when it seems never to end
_ORDINARY = ("random", "hinted")
_FAR_LONGER = 10  # times the longest that finished
_ENOUGH_TO_COMPARE = 5
_HEAD_START = Scalar.standalone("for each one in players: add 100000000 to one's score", "validate")


class Playing:
    def __init__(self, rules: Rules, named: NamedRules, verdict: Verdict) -> None:
        self.rules = rules
        self.model = rules.model
        self.named = named
        self.verdict = verdict
        self.trials = Trials(rules)

    def check(self) -> None:
        counts = self._player_counts()
        tables = {players: self._ordinary_games(players, ORDINARY_MOVES // len(counts)) for players in counts}
        self._check_endings(tables)
        if not self.verdict.count("error"):
            self._stubborn_games(tables)
        if not self.verdict.count("error"):  # games that broke off would leave many rules untried
            self._note_idle_rules(Trial(counts[len(counts) // 2], 1, "random"))

    def _play(self, trial: Trial, budget: int, one_round: bool = False) -> Outcome:
        outcome = self.trials.play(trial, budget, one_round)
        self.verdict.games += 1
        self.verdict.moves += outcome.moves
        for fault in filter(None, (outcome.fault, *outcome.asides)):
            self.verdict.add(Finding(fault, self._replay(trial)))
        return outcome

    def _replay(self, trial: Trial) -> str:
        return self.named.replay([trial.bots] * trial.players, trial.seed)

    def _sampled(self, code: str, severity: Severity, rule: Rule, message: str, advice: str, trial: Trial) -> None:
        found = Diagnostic(code, f"{message} (Sampled.)", rule.span, advice, severity, rule.path)
        self.verdict.add(Finding(found, self._replay(trial), sampled=True))

    def _player_counts(self) -> list[int]:
        """The smallest, a middle and the largest that the game's own `require` lets start."""
        model = self.model
        refusals: dict[int, Diagnostic] = {}
        allowed = []
        for players in range(model.min_players, model.max_players + 1):
            try:
                self.rules.program(players, traced=True)
                allowed.append(players)
            except UsageError as refusal:
                refusals[players] = refusal.diagnostics[0]
        for players in (model.usual_players, model.max_players, model.min_players):
            if found := refusals.get(players):
                message = f"With {counted(players, 'player')} the game cannot start: {found.message}"
                advice = "Change the options, the deck, or the number of players that the game is for."
                severity: Severity = "error" if players == model.usual_players else "note"
                found = replace(found, message=message, suggestion=advice, severity=severity)
                self.verdict.add(Finding(found, self._replay(Trial(players, 1, "random"))))
        return [*dict.fromkeys(allowed[at] for at in (0, len(allowed) // 2, -1) if allowed)]

    def _ordinary_games(self, players: int, budget: int) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for trial in (Trial(players, seed, bots) for seed in count(1) for bots in _ORDINARY):
            outcomes.append(self._play(trial, SHORT_GAME))
            budget -= outcomes[-1].cost
            if budget <= 0 and len(outcomes) >= len(_ORDINARY):
                break
        return outcomes

    def _check_endings(self, tables: dict[int, list[Outcome]]) -> None:
        everything = [outcome for outcomes in tables.values() for outcome in outcomes]
        if trapped := next((outcome for outcome in everything if outcome.trapped), None):
            rule = self.model.moves.get(trapped.last_move) or self._ending()
            message = f"The game goes round in circles with '{rule.name}': in {STALL:,} moves no card changed place."
            advice = "Add an ending for when nobody can do anything useful, such as when everyone has passed."
            self._sampled("never-ends", "error", rule, message, advice, trapped.trial)
        elif hopeless := next((each for each in tables.values() if all(outcome.cut_off for outcome in each)), None):
            self._check_unfinished_table(hopeless)
        elif odd := next((found for outcomes in tables.values() for found in _outliers(outcomes)), None):
            outcome, longest = odd
            again = self._play(outcome.trial, LONG_GAME)
            if again.cut_off and (again.stalled or again.moves >= _FAR_LONGER * longest):
                self._report_unfinished(again, longest)

    def _check_unfinished_table(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes[: len(_ORDINARY)]:
            if not (again := self._play(outcome.trial, LONG_GAME)).cut_off:
                return
        players = counted(again.trial.players, "player")
        message = f"With {players}, no game finished: bots were still playing after {again.moves:,} moves."
        is_match = again.rounds and again.scored
        if not again.stalled and (again.moves < SHORT_GAME or (is_match and self._ends_on_points(again.trial))):
            advice = "The game is too long or too heavy to play out here. 'cardrules simulate' plays on."
            self._sampled("not-played-out", "note", self._ending(), message, advice, again.trial)
        else:
            advice = "See whether the 'if' of an ending can ever hold."
            self._sampled(
                "never-ends", "warning" if is_match else "error", self._ending(), message, advice, again.trial
            )

    def _ends_on_points(self, trial: Trial) -> bool:
        """Whether the match is only long: with high scores, it ends."""
        return self.trials.play(trial, SHORT_GAME, position=Position(given=_HEAD_START, deal=True)).finished

    def _report_unfinished(self, outcome: Outcome, longest: int) -> None:
        bots = outcome.trial.bots
        message = (
            f"A game between {bots} bots was still going after {outcome.moves:,} moves, "
            f"though others took at most {longest:,}."
        )
        if bots == "random":
            advice = "Some positions may never lead to an end. Add an ending for them."
            self._sampled("never-ends", "warning", self._ending(), message, advice, outcome.trial)
        else:
            advice = "Their hints may keep them from ending it."
            self._sampled("stubborn-bots", "note", self._ending(), message, advice, outcome.trial)

    def _ending(self) -> Rule:
        return next(iter([*self.model.endings, *self.model.moves.values()]))

    def _stubborn_games(self, tables: dict[int, list[Outcome]]) -> None:
        moves = [move for move in self.model.moves.values() if move.name in self.trials.avoidable and not move.implicit]
        kinds = [(move, how) for move in moves for how in ("always", "never")]
        budget, counts, noted = STUBBORN_MOVES, list(tables), set()
        # Each kind plays at one count before any plays at a second, in case the budget runs out.
        for shift in range(len(counts)):
            for (move, how), players in zip(kinds, cycle(counts[shift:] + counts[:shift])):
                if budget <= 0:
                    return
                if (move, how) in noted:
                    continue
                longest = max(outcome.longest_round for outcome in tables[players])
                usual_ends = not any(outcome.cut_off and not outcome.rounds for outcome in tables[players])
                telling = max(_FAR_LONGER * longest, STALL + 200)
                conclusive = usual_ends and telling <= 2 * SHORT_GAME
                trial = Trial(players, 1, f"{how}-{move.name}")
                outcome = self._play(trial, telling if conclusive else STALL + 200, one_round=True)
                budget -= outcome.cost
                overdue = conclusive and not outcome.rounds and outcome.moves >= telling // 2
                # The game goes on without an optional move, but those who never slap or call cannot expect to win.
                if outcome.cut_off and (outcome.stalled or (overdue and not (how == "never" and move.optional))):
                    noted.add((move, how))
                    habit = "whenever they can" if how == "always" else "only when they must"
                    message = f"The game did not finish when all players chose '{move.name}' {habit}."
                    advice = "That is no fault unless people might play that way."
                    self._sampled("stubborn-bots", "note", move, message, advice, trial)

    def _note_idle_rules(self, trial: Trial) -> None:
        played = f"in {counted(self.verdict.games, 'game')}"
        advice = "That is no fault if it is meant to be rare; a scenario in which it runs ends this note."
        spare = unused_of_parts(self.rules)
        moves = [move for move in self.model.moves.values() if move.name in self.trials.never_legal]
        moves = [move for move in moves if not (self._is_reported(move) or move in spare)]
        rules = (*self.model.triggers, *self.model.scoring, *self.model.endings)
        idle = [rule for rule in rules if rule not in self.trials.ran and not self._is_reported(rule)]
        shown = shown_to_run(self.rules, self.named, {rule.path for rule in (*moves, *idle)})
        for move in (move for move in moves if move.path not in shown):
            message = f"The move '{move.name}' was never legal {played}."
            self._sampled("never-legal", "note", move, message, advice, trial)
        for group, cards, condition in self.trials.idle_cards.found():
            which = f"'{cards[0]}'" + (f" (and {len(cards) - 1} more of its group)" if cards[1:] else "")
            message = f"The card {which} was held, but could never be played {played}."
            why = f"It was mostly refused by '{condition.path}', at {condition.span}."
            self._sampled("never-playable", "note", group, message, why, trial)
        for rule in (rule for rule in idle if rule.path not in shown):
            self._sampled("never-fired", "note", rule, f"'{rule.name}' never fired {played}.", advice, trial)

    def _is_reported(self, rule: Rule) -> bool:
        return any(each.diagnostic.rule == rule.path for each in self.verdict.findings)


def _outliers(outcomes: list[Outcome]) -> Iterator[tuple[Outcome, int]]:
    """Games that were cut off although their like end soon, each with the longest of those."""
    for bots in _ORDINARY:
        alike = [outcome for outcome in outcomes if outcome.trial.bots == bots]
        finished = [outcome.moves for outcome in (alike if bots == "random" else outcomes) if outcome.finished]
        for outcome in (outcome for outcome in alike if outcome.cut_off and finished):
            room = LONG_GAME if len(finished) >= _ENOUGH_TO_COMPARE else SHORT_GAME
            if outcome.stalled or _FAR_LONGER * max(finished) <= room:
                yield outcome, max(finished)
