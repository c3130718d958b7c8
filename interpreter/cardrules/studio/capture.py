"""Writes a position down as a scenario. What is written is tried first, so it does lead to that position."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

from cardrules_dsl.diagnostics import CardRulesError, usage_error
from cardrules_dsl.read.rule_file import FORMAT

from ..author.arranging import arrange
from ..author.explain.sources import yaml_text
from ..author.scenarios.reading import MOST_STEPS
from ..engine.game import Game
from .referees_look import laid_out, remembered, whole_view

_MOST_MOVES_BACK, _MOST_MOVES_FROM_DEAL = 12, 100
_MOST_MOVES_EXPECTED = 25
_MOST_FACTS = 12  # after one move
_LONG = 13  # such a pile is written last
_WIDTH = 64

_Moves = Sequence[tuple[int, str]]


def scenario_lines(game: Game) -> list[str]:
    """It starts once round the table ago, so that it tests what those moves did. Some things cannot be laid out,
    such as an open question. Then it starts as near to there as it can, or at the deal."""
    head, moves = [f"players: {_listed(game.names)}", f"seed: {game.seed}"], game.history
    first = max(0, len(moves) - _MOST_MOVES_BACK)
    earlier = [game.rewound(first)]
    for seat, move in moves[first:]:
        earlier.append(earlier[-1].copy())
        earlier[-1].play(seat, move)
    head += [f"decks: {_listed(game.decks)}"] * bool(game.decks)
    for made, start in sorted(enumerate(earlier, first), key=lambda each: _remoteness(game, len(moves) - each[0])):
        if 0 < made == len(moves) <= _MOST_MOVES_FROM_DEAL:  # it would test no move
            break
        if not (start.question or start.over) and (position := _position(start, moves[made:], game)):
            note = [f"# This was round {start.round}, but a scenario starts in round 1."] * (start.round > 1)
            return [*note, *head, *position, *_steps(start, moves[made:])]
    if len(moves) + _MOST_FACTS * (_MOST_MOVES_BACK + 2) >= MOST_STEPS:
        raise usage_error("limit", f"This position needs every move from the deal, and a scenario has {MOST_STEPS:,}.")
    return [*head, *_cards_lines(_before_the_deal(game)), "deal: true", *_steps(game.rewound(0), moves)]


def _before_the_deal(game: Game) -> dict[str, list[str]]:
    """The seed gives the same deal only from the cards in their own order."""
    deck, zones, piles = game.program.deck, game.rules.model.zones.values(), defaultdict(list)
    shared = next((zone.name for zone in zones if zone.holds_deck), "")
    own = next((zone.name for zone in zones if zone.holds_own_deck), "")
    for card in deck.fronts:
        piles[f"{game.names[deck.owners[card]]}'s {own}" if deck.owners[card] >= 0 else shared].append(deck.ids[card])
    return piles


def _remoteness(game: Game, moves_back: int) -> tuple[bool, int]:
    return moves_back == 0, abs(moves_back - game.players)


def _position(start: Game, moves: _Moves, goal: Game) -> list[str]:
    """Empty unless the moves lead from it to the goal."""
    cards = {
        zone.written: [card + " face up" * is_up for card, is_up in zip(zone.cards, zone.face_up, strict=True)]
        for zone in sorted(laid_out(start), key=lambda zone: (zone.owner is None, len(zone.cards) > _LONG))
        if zone.cards
    }
    given = _given(start)
    try:
        tried = arrange(
            start.rules,
            cards,
            None,
            start.seed,
            start.names,
            given="\n".join(given),
            other_cards=False,
            decks=start.decks or None,
        )
        for seat, move in moves:
            tried.play(seat, move)
    except CardRulesError:
        return []
    if _looks(tried) != _looks(goal):
        return []
    return [*_cards_lines(cards), *(["given: |", *(f"  {line}" for line in given)] * bool(given))]


def _cards_lines(cards: Mapping[str, Sequence[str]]) -> list[str]:
    rows = [f"{yaml_text(zone)}: {_listed(ids)}" for zone, ids in cards.items()]
    return ["cards:", *(line for row in rows for line in _wrapped(row)), "other-cards: none"]


def _given(game: Game) -> list[str]:
    names, model = game.names, game.rules.model
    lines = [f"team up {_listed([names[seat] for seat in team])}" for team in game.teams if len(team) > 1]
    if game.phase and game.phase != next(iter(model.phases)):
        lines.append(f"begin {game.phase}")
    for name, written, value in remembered(game):
        variable = model.variables[name]
        if name == "deck" and game.decks:
            continue
        if variable.start or variable in model.marks or value not in ("0", "false", "nothing", "nobody", "[]"):
            lines.append(f"set {written} to {value}")
    if game.table_view(None)["clockwise"] != model.clockwise:
        lines.append("reverse direction")
    return lines + ([f"give turn to {names[game.turn]}"] if game.turn else [])


def _looks(game: Game) -> object:
    return whole_view(game) | {"round": 0}, game.to_move


def _facts(game: Game) -> dict[str, str]:
    """What a move may change, each with a sentence that says how it stands."""
    facts = {zone.written: f"count({zone.written}) is {len(zone.cards)}" for zone in laid_out(game)}
    for name, written, value in remembered(game):
        kind = game.rules.model.variables[name].type
        if not kind.item and kind.kind not in ("card", "zone") and name not in (m.name for m in game.rules.model.marks):
            facts[written] = {"true": written, "false": f"not {written}"}.get(value, f"{written} is {value}")
    return facts | ({"": f"{game.names[game.turn]} has turn"} if game.turn is not None and not game.over else {})


def _steps(start: Game, moves: _Moves) -> list[str]:
    """After each of the last moves it expects what that changed, and in the end how many cards everyone has."""
    game, names = start.copy(), [*map(yaml_text, start.names)]
    lines, facts, changed = ["steps:"], _facts(game), []
    for left, (seat, move) in zip(reversed(range(len(moves))), moves, strict=True):
        game.play(seat, move)
        before, facts = facts, _facts(game)
        changed = [fact for key, fact in facts.items() if before.get(key) != fact and left < _MOST_MOVES_BACK]
        changed = changed[-_MOST_FACTS:]
        lines += [f"  - {names[seat]}: {yaml_text(move)}", *(f"  - expect: {yaml_text(fact)}" for fact in changed)]
    held = [facts[zone.written] for zone in laid_out(game) if zone.owner is not None and moves]
    lines += [f"  - expect: {yaml_text(fact)}" for fact in held if fact not in changed][:_MOST_FACTS]
    if game.over:
        return [*lines, f"  - expect-winners: {_listed([game.names[seat] for seat in game.winners] or ['nobody'])}"]
    seat = (game.must_move or game.to_move)[0]
    if 0 < len(legal := _few_moves(game, seat)) <= _MOST_MOVES_EXPECTED:
        lines += ["  - expect-moves:", *(f"    {line}" for line in _wrapped(f"{names[seat]}: {_listed(legal)}"))]
    else:
        lines.append("  - expect-winners: not yet")
    example = f"  # - {names[seat]}: {legal[0] if legal else 'MOVE'}"
    return [*lines, "  # Go on with moves, and with what should be true after them:", example, "  # - expect: ..."]


def _few_moves(game: Game, seat: int) -> list[str]:
    try:
        return list(game.moves(seat))
    except CardRulesError:  # there are too many to list
        return []


def _listed(items: Sequence[str]) -> str:
    return f"[{', '.join(map(yaml_text, items))}]"


def _wrapped(row: str) -> list[str]:
    """Only after a comma."""
    tied = re.sub(r"(?<!,) ", "\0", row)
    lines = textwrap.wrap(
        tied, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return [line.replace("\0", " ") for line in lines]


def with_scenario(text: str, rules_file: str, game: Game) -> tuple[str, int]:
    """The text of a scenario file with the position as its first scenario, and the line of that."""
    text = text if text.strip() else f"format: {FORMAT}\nscenarios-for: {yaml_text(rules_file)}\n\nscenarios:\n"
    heading = re.search(r"^scenarios: *(?:#.*)?(?:\n|\Z)(?=(?:\s*#.*\n|\s*\n)*( *))", text, re.MULTILINE)
    if not heading:
        raise usage_error("wrong-shape", "The scenario file needs a line 'scenarios:', with the scenarios below it.")
    indent, before, after = heading[1] or "  ", text[: heading.end()].rstrip("\n"), text[heading.end() :]
    body = "".join(f"{indent}  {line}\n" for line in scenario_lines(game))
    if body in text:  # it is kept already
        return text, text[: text.index(body)].count("\n")
    stem = f"after move {game.moves_made} of deal {game.seed}"
    name = next(name for n in count(1) if f"{(name := stem + f' ({n})' * (n > 1))}:" not in text)
    return f"{before}\n{indent}{name}:\n{body}{chr(10) * bool(after.strip())}{after}", before.count("\n") + 2
