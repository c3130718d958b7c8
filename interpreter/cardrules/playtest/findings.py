"""What a designer should know about a study, in plain words. Nothing here knows any game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from .cards import Card, Edge, edges
from .figures import LEAST_EDGE, Figures, Trial
from .statistics import Share, beyond_noise, difference
from .study import Study
from .tally import WIN, Outcome, Way
from .words import counted, figure, listed, percent, points, rule_kind_and_name, rule_phrase, seat_word, sentence

_RARE = 0.5  # of games
_MOST_RARE_RULES = 4
_FEW_CHOICES = 0.9  # of moves are forced
_FROZEN_LEAD = 0.75  # of games
_DECIDED_EARLY = 0.85
_OFTEN_SHARED = 0.2
_ENOUGH_GAMES = 20
_LEAST_CARD_EDGE = 0.015  # of the chance of winning, for all the copies that one player gets in a game
_CARD_ALARMS = 0.01
_MAYBE_REAL = 0.05
_MOST_CARDS = 3  # strong ones, and weak ones
_SKILL_ALARMS = 0.01
_LEAST_SKILL_GAP = 0.03  # of the games
_LEAST_LENGTH_GAP = 0.25
_NEEDS_GOOD_PLAY = {
    "uneven-seats": "whether the seats are even",
    "uneven-decks": "whether the decks are even",
    "weak-card": "whether a card is weak",
    "stubborn-wins": "whether one move is too good",
}
FIXED_DECKS = (
    "Each seat always has the same cards of its own, so a strong seat can hide a strong deck. "
    "List them under 'decks' in the rules, and they meet from every seat."
)
HOW: dict[Way, str] = {
    "dealt": "Being dealt it",
    "drawn": "Drawing it in place of another card of that deck",
    "turned": "Turning it up",
    "picked": "Picking it over another card",
    "taken": "Taking it when it is offered",
    "swapped": "Having it in place of a rival's card",
}


class Finding(NamedTuple):
    """A warning is likely to spoil the game. A note is only worth knowing."""

    code: str
    level: Literal["warning", "note"]
    text: str
    card: str | None = None


class _Claim(NamedTuple):
    """One test. It has no finding if there would be nothing to say even were it more than noise."""

    p: float
    finding: Finding | None


def findings(study: Study) -> list[Finding]:
    main = study.main
    shares = [*main.side_wins, *main.deck_wins.values()]
    claims = [*_bot_claims(main), *_race_claims(main), *map(_stubborn_claim, study.stubborn)]
    claims += map(_skill_claim, study.skill)
    stands = beyond_noise([*(it.p_against(main.even_side_share) for it in shares), *(claim.p for claim in claims)])
    found = [*_unfinished(main), *_seats_and_decks(study, stands[: len(shares)])]
    proven = [it.finding for it, real in zip(claims, stands[len(shares) :], strict=True) if real and it.finding]
    # Where two skilled bots show the same thing, the later one speaks.
    found += {each.code if each.code in ("skill-pays", "random-wins") else each: each for each in proven}.values()
    found += _uneven_cards(study.cards, "the" if main.cooperative else "its holder's")
    if main.tally.finished >= _ENOUGH_GAMES:
        found += [*_length(study), *_choices(main), *_rare_rules(main)]
        found += [*_lead(main), *_endings(main)] if main.success.is_known else []
        found = _with_doubts(main, found)
    return sorted(found, key=lambda finding: finding.level != "warning")


def _with_doubts(main: Figures, found: list[Finding]) -> list[Finding]:
    """What poor play could have caused is not given as a finding while the bots are still getting better."""
    series = main.series
    if series.effort and series.is_quick and not series.learned and main.forced < 1:
        how = "follow the rules' hints" if series.rules.model.hints else "choose at random"
        text = f"The bots cannot learn without the native engine, so they are weak: they {how}."
    elif main.plays_blindly:
        text = "These bots choose at random, so the figures may not hold for good players. Leave out --bots."
    elif main.is_unsure:
        held = dict.fromkeys(_NEEDS_GOOD_PLAY[each.code] for each in found if each.code in _NEEDS_GOOD_PLAY)
        doubt = f"it is too soon to say {listed([*held])}" if held else "the figures may not hold for good players"
        text = f"The bots had not finished learning, so {doubt}. Give them longer: --bots learned:{4 * series.effort}"
        kept = [each for each in found if each.code not in _NEEDS_GOOD_PLAY]
        return [*kept, Finding("unsure-bots", "warning" if held else "note", text)]
    elif main.beats_random is False:
        text = "The bots do no better than random play. Either choices hardly matter, or good players would find more."
    else:
        return found
    return [*found, Finding("unsure-bots", "note", text)]


def _unfinished(main: Figures) -> Iterator[Finding]:
    reasons: dict[Outcome, str] = {
        "fault": "hit a fault in the rules",
        "cut-off": f"did not end within {counted(main.series.max_moves, 'move')}",
    }
    for outcome, what in reasons.items():
        if (share := main.outcome(outcome)).hits:
            games = f"{int(share.hits):,} of {counted(share.tries, 'game')} ({percent(share.value)})"
            more = "" if main.success.is_known else " That is too many to tell who wins, or how long a game is."
            yield Finding(outcome, "warning", f"{games} {what}.{more}")


def _seats_and_decks(study: Study, stands: list[bool]) -> Iterator[Finding]:
    """`stands` says which are more than noise: the seats or teams, and then the decks."""
    main, weaker, even = study.main, study.weaker, study.main.even_side_share
    if not main.success.is_known:
        return
    side, sides = ("team", "teams") if main.teams else ("player", "seats")
    seats = {f"the {seat_word(at)} {side}": won for at, won in enumerate(main.side_wins)}
    decks = {f"the deck '{deck}'": won for deck, won in main.deck_wins.items()}
    topics = [
        ("uneven-seats", sides, seats, weaker.side_wins if weaker else [], stands[: len(seats)]),
        ("uneven-decks", "decks", decks, [*weaker.deck_wins.values()] if weaker else [], stands[len(seats) :]),
    ]
    for code, things, wins, others, reals in topics:
        gaps = [abs(won.value - even) * real for won, real in zip(wins.values(), reals, strict=True)]
        is_uneven = any(gap >= even * LEAST_EDGE for gap in gaps) and even > 0
        if moved := _moved_by_skill(wins, others):
            name, ours, theirs = moved
            text = f"{name} wins {percent(ours.value)} of games between these bots, and {percent(theirs.value)}"
            text = f"Whether the {things} are even depends on the players' skill: {text} between weaker ones."
            # The finding stands only if weaker players bear it out.
            is_shared = theirs.p_against(even) < _MAYBE_REAL and (theirs.value - even) * (ours.value - even) > 0
            if is_uneven and is_shared:
                text = text.replace(f"Whether the {things} are even", f"How uneven the {things} are")
            yield Finding("depends-on-bots", "warning" if is_uneven and not is_shared else "note", text)
            is_uneven = is_uneven and is_shared
        if is_uneven:
            (best, high), *_, (worst, low) = sorted(wins.items(), key=lambda item: -item[1].value)
            most, least, fair = (
                percent(it, int(high.value - low.value < 0.05)) for it in (high.value, low.value, even)
            )
            text = f"{sentence(best)} wins {most} of games, and {worst.removesuffix(f' {side}')} only {least}."
            yield Finding(code, "warning", f"{text} Even {things} would win {fair} each.")
    if main.has_fixed_decks:
        yield Finding("fixed-decks", "warning", FIXED_DECKS)


def _moved_by_skill(wins: dict[str, Share], others: Sequence[Share]) -> tuple[str, Share, Share] | None:
    """The share that differs most surely between weaker players, if any does."""
    if len(others) != len(wins) or not all(share.is_known for share in others):
        return None
    for name, ours, theirs in sorted(
        zip(wins, wins.values(), others, strict=True), key=lambda each: round(difference(each[1], each[2]).p, 12)
    )[:1]:
        gap = difference(ours, theirs)
        if gap.p * len(wins) < _SKILL_ALARMS and abs(gap.value) >= _LEAST_SKILL_GAP:
            return name, ours, theirs
    return None


def _length(study: Study) -> Iterator[Finding]:
    if not (study.weaker and study.main.turns.is_known and study.weaker.turns.is_known):
        return
    ours, theirs = study.main.turns, study.weaker.turns
    if (gap := difference(ours, theirs)).p < _SKILL_ALARMS and abs(gap.value) > ours.value * _LEAST_LENGTH_GAP:
        text = f"{figure(ours)} turns between these bots, and {figure(theirs)} between weaker ones."
        yield Finding("depends-on-bots", "note", f"How long a game is depends on the players' skill: {text}")


def _uneven_cards(cards: Sequence[Card], whose: str) -> Iterator[Finding]:
    """The surest come first. A card is a warning if it stands alone: where many differ, that is the design."""
    every = sorted((edge for edge in edges(cards) if not edge.is_minor), key=lambda edge: -edge.proven)
    stands = beyond_noise([edge.gap.p for edge in every], _CARD_ALARMS)
    real = [edge for edge, is_real in zip(every, stands, strict=True) if is_real]
    real = [edge for edge in real if abs(edge.gap.value) * edge.card.held >= _LEAST_CARD_EDGE]
    # Where one card drags all the others along, being above the middle does not make a card strong.
    real = [it for it in real if it.card.change and all(end * it.gap.value > 0 for end in it.card.change.interval)]
    rivals = [edge for edge in every if edge.gap.p < _MAYBE_REAL]
    for code, sign in (("strong-card", 1), ("weak-card", -1)):
        for edge in [edge for edge in real if edge.gap.value * sign > 0][:_MOST_CARDS]:
            alone = all(abs(other.gap.value) * 2 < abs(edge.gap.value) for other in rivals if other is not edge)
            yield Finding(code, "warning" if alone else "note", _card_text(edge, whose), edge.card.id)


def _card_text(edge: Edge, whose: str) -> str:
    card, change = edge.card, edge.card.change
    assert change and card.way
    low, high = map(points, change.interval)
    verdict = "strong" if edge.gap.value > 0 else "weak"
    text = (
        f"The card '{card.name}' is {verdict}. {HOW[card.way]} changes {whose} "
        f"chance of winning by {points(change.value)} points ({low} to {high})"
    )
    middle = change.value - edge.gap.value
    return text + (f", and the middle card by {points(middle)}." if abs(middle) >= _LEAST_CARD_EDGE else ".")


def _edge(share: Share, even: float) -> bool:
    return share.value >= even * (1 + LEAST_EDGE)


def _bot_claims(main: Figures) -> Iterator[_Claim]:
    for kind, share in main.bot_wins.items() if main.series.rotates and not main.cooperative else ():
        even = main.even_share_of(kind)
        text = f"The bot '{kind}' wins {percent(share.value)} of games, where an even share is {percent(even)}."
        yield _Claim(share.p_against(even), Finding("stronger-bot", "note", text) if _edge(share, even) else None)


def _race_claims(main: Figures) -> Iterator[_Claim]:
    """Unlike bots differ in more than who was quickest, so their races prove nothing."""
    races = main.tally.races
    for question in () if main.series.rotates or main.cooperative else sorted({name for _, name in races}):
        behind, ahead = races["second-ahead", question], races["quickest-ahead", question]
        total = races["runs", question] * WIN
        quickest, runner_up = (races[column, question] / total for column in ("quickest-wins", "second-wins"))
        text = (
            f"Winning a race sets a player back: whoever is quickest in '{question}' goes on to win "
            f"{percent(quickest)} of those games, and whoever comes second {percent(runner_up)}."
        )
        hurts = behind > ahead and runner_up > quickest * (1 + LEAST_EDGE)
        yield _Claim(
            Share(behind, behind + ahead).p_against(0.5), Finding("race-hurts", "warning", text) if hurts else None
        )


def _stubborn_claim(trial: Trial) -> _Claim:
    how, _, move = trial.bot.partition("-")
    habit = f"makes the move '{move}' whenever they can" if how == "always" else f"avoids the move '{move}'"
    text = (
        f"A player who simply {habit} wins {percent(trial.wins.value)} of games against the default bots, "
        f"where an even share is {percent(trial.even_share)}."
    )
    # A small edge usually means only that the default bots have a failing.
    large = trial.wins.interval[0] > trial.even_share + (1 - trial.even_share) / 10
    finding = Finding("stubborn-wins", "warning" if large else "note", text)
    is_news = _edge(trial.wins, trial.even_share) and trial.wins.tries >= _ENOUGH_GAMES
    return _Claim(trial.wins.p_against(trial.even_share), finding if is_news else None)


def _skill_claim(trial: Trial) -> _Claim:
    even, wins = trial.even_share, trial.wins
    luck = f"where luck alone gives {percent(even)}."
    if _edge(wins, even):
        text = f"Skill pays: the bot '{trial.bot}' wins {percent(wins.value)} of games against random play, {luck}"
        finding = Finding("skill-pays", "note", text)
    else:
        text = f"Random play beats the bot '{trial.bot}', which wins {percent(wins.value)} of games, {luck}"
        finding = Finding("random-wins", "warning", text)
    return _Claim(wins.p_against(even), finding if abs(wins.value - even) >= even * LEAST_EDGE else None)


def _choices(main: Figures) -> Iterator[Finding]:
    if main.forced == 1:
        yield Finding("no-choices", "warning", "Players never have a choice: every move was the only one possible.")
    elif main.forced >= _FEW_CHOICES:
        text = f"Players seldom have a choice: {percent(main.forced)} of moves were the only one possible."
        yield Finding("no-choices", "warning", text)


def _lead(main: Figures) -> Iterator[Finding]:
    if main.cooperative:
        return
    if not main.tally.led:
        advice = "" if main.series.rules.model.standing else " Add 'standing' to the rules to say who is ahead."
        yield Finding("no-lead", "note", f"Nobody is ever in the lead before the end.{advice}")
    elif main.lead_held.interval[0] > _FROZEN_LEAD:
        text = f"The lead hardly changes: an early leader is never passed in {percent(main.lead_held.value)} of games."
        yield Finding("frozen-lead", "warning", text)
    elif main.leader_wins().interval[0] > _DECIDED_EARLY and main.leader_wins().tries * 2 > main.tally.finished:
        text = f"Games are decided early: whoever leads half-way wins {percent(main.leader_wins().value)} of them."
        yield Finding("decided-early", "warning", text)


def _endings(main: Figures) -> Iterator[Finding]:
    if main.cooperative:
        if main.success.value in (0, 1) and len(main.tally.scores) == 1:
            how = "won" if main.success.hits else "lost"
            yield Finding("same-result", "warning", f"Every game is {how}, and with the same score.")
        return
    if main.no_winner.hits:
        yield Finding("no-winner", "note", f"{percent(main.no_winner.value)} of games end with no winner.")
    if main.tally.winners[(1 << main.series.players) - 1] == main.tally.finished:
        yield Finding("shared-wins", "note", "Every game ends in a win shared by all.")
    # Where every win is shared, as by partners, that is the design.
    elif main.shared_wins.interval[0] > _OFTEN_SHARED and main.shared_wins.hits < main.success.hits:
        yield Finding("shared-wins", "note", f"{percent(main.shared_wins.value)} of games end in a shared win.")


def _rare_rules(main: Figures) -> Iterator[Finding]:
    faulty = {fault.diagnostic.rule for fault in main.tally.faults.values()}  # a move that hits a fault is not counted
    shares = {path: main.rule_games(path) for path in main.rule_paths}
    if unused := [rule_phrase(path) for path, share in shares.items() if not share.hits and path not in faulty]:
        games = counted(main.tally.games, "game")
        yield Finding("unused-rule", "note", f"{sentence(listed(unused))} never happened in {games}.")
    # A game has only one ending, so each of several is bound to be rare.
    rare = [path for path, share in shares.items() if share.hits and share.interval[1] < _RARE]
    rare = [path for path in rare if rule_kind_and_name(path)[0] not in ("ending", "card's rule")]
    for path in rare[:_MOST_RARE_RULES]:
        part = shares[path].value
        text = (
            f"{sentence(rule_phrase(path))} happens in only {percent(part)} of games: {percent(1 - part)} never see it."
        )
        yield Finding("rare-rule", "note", f'{text} The rule: "{says}"' if (says := main.says(path)) else text)
    if rest := [rule_phrase(path) for path in rare[_MOST_RARE_RULES:]]:
        yield Finding("rare-rule", "note", f"Fewer than half of the games see {listed(rest)}.")
