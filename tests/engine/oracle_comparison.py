"""Plays the engine and the oracle side by side, and compares all that the engine's public interface tells."""

import os
import re
from collections import Counter
from contextlib import contextmanager
from random import Random

import cardrules
from cardrules.engine.rules import load_sources
from cardrules_dsl.diagnostics import Source
from cardrules_dsl.tree import CARD, FLAG, NOBODY, NUMBER, ZONE, Attribute, Const, Term
from engine.oracle import Fault, Oracle
from engine.oracle.table import At


class Disagreement(AssertionError):
    pass


def loaded(text):
    return load_sources({"generated.yaml": Source("generated.yaml", text)}, "generated.yaml", {}, [])


def seeds(usual):
    """CARDRULES_SEEDS=100..400 tries those generated files in place of the usual few."""
    first, _, last = os.environ.get("CARDRULES_SEEDS", "").partition("..")
    return range(int(first), int(last) + 1) if last else usual


def same(what, of_engine, of_oracle):
    if of_engine != of_oracle:
        if isinstance(of_engine, dict) and isinstance(of_oracle, dict):
            keys = [key for key in {**of_engine, **of_oracle} if of_engine.get(key, ...) != of_oracle.get(key, ...)]
            of_engine, of_oracle = ({key: each[key] for key in keys if key in each} for each in (of_engine, of_oracle))
        raise Disagreement(f"{what}\n  engine: {of_engine}\n  oracle: {of_oracle}")


def outcome(function, *args):
    """The result, and the code of the fault if there is one."""
    try:
        return function(*args), None
    except cardrules.RuleError as error:
        return None, error.diagnostics[0].code
    except Fault as fault:
        return None, str(fault)


def data(oracle, value, kind):
    if kind.item:
        return [data(oracle, item, kind.item) for item in value]
    if kind in (NUMBER, FLAG):
        return value
    if value == kind.blank or (kind == ZONE and value not in oracle.zones):
        return None
    return value if kind.kind == "player" else oracle.word(value, kind)


def place_in(entry):
    return entry["name"], entry["owner"], entry.get("index")


def place_of(oracle, at):
    family = (oracle.model.zones.get(at.name) or oracle.model.variables[at.name]).family
    return at.name, None if at.owner == NOBODY else at.owner, family and data(oracle, at.index, family.type)


def engines_view(game, seat):
    view = game.view(seat)
    table = {key: view[key] for key in ("scores", "round", "phase", "turn", "clockwise", "over", "winners")}
    for zone in view["zones"]:
        table[place_in(zone)] = zone["count"], zone["cards"]
        for number, place in enumerate(zone.get("places", ())):
            marks = {name: mark["value"] for name, mark in place["marks"].items()}
            table[place_in(zone), number] = place["card"], place["face_up"], marks, place.get("numbers", {})
    table |= {place_in(variable): variable["value"] for variable in view["variables"]}
    return table | {"teams": view.get("teams", []), "question": view["question"]}


def numbers_of(oracle, card):
    span = oracle.model.span
    now = {n: oracle.value(Attribute(NUMBER, span, n, Const(CARD, span, card)), {}) for n in oracle.model.live_numbers}
    return {name: number for name, number in now.items() if number != oracle.has(card, name)}


def oracles_view(oracle, seat):
    model = oracle.model
    table = {
        "scores": [oracle.variables[At("score", each)] for each in oracle.seats],
        "round": oracle.round,
        "phase": oracle.phase_name(),
        "turn": None if oracle.turn == NOBODY else oracle.turn,
        "clockwise": oracle.clockwise,
        "over": oracle.over,
        "winners": [*oracle.winners] if oracle.over else [],
        "teams": [list(team) for team in oracle.teams] if model.has_teams else [],
        "question": oracle.question and oracle.question.name,
    }
    for at in (at for zone in model.zones.values() for at in oracle.in_use(zone)):
        faces = [oracle.id_of(card) if oracle.sees(seat, card, at) else None for card in oracle.zones[at]]
        table[place_of(oracle, at)] = len(faces), [*filter(None, faces)]
        for number, card in enumerate(
            oracle.zones[at] if model.has_facing or model.marks or model.gifts or model.has_backs else ()
        ):
            marks = {mark: oracle.variables[At(mark.name, card)] for mark in model.marks if not mark.changes}
            marks = {m.name: data(oracle, value, m.type) for m, value in marks.items() if value != oracle.start_of(m)}
            table[place_of(oracle, at), number] = (
                faces[number],
                card in oracle.face_up,
                marks,
                numbers_of(oracle, card) if faces[number] else {},
            )
    for variable in (each for each in model.variables.values() if each.owner != "card" and each.name != "score"):
        for at in (at for at in oracle.in_use(variable) if oracle.sees_all(seat, at)):
            table[place_of(oracle, at)] = data(oracle, oracle.variables[at], variable.type)
    for term in (model.terms[name] for name in model.looks["variables"] if name in model.terms):
        for owner in oracle.seats if term.params else [None]:
            if term.name not in model.private_terms or owner == seat:
                seats = tuple(Const(param.type, term.span, owner) for param in term.params)
                value = oracle.value(Term(term.body.type, term.span, term.name, seats), {})
                table[term.name, owner, None] = data(oracle, value, term.body.type)
    return table


def engines_news(events):
    for event in events:
        match event["type"]:
            case "cards":
                for card in [*event["cards"], *[None] * (event["count"] - len(event["cards"]))]:
                    yield "cards", place_in(event["from"]), place_in(event["to"]), card
            case "move":
                yield "move", event["seat"], event["name"], event["args"] is None
            case "shuffle":
                yield "shuffle", place_in(event["zone"])
            case "flip":
                yield "flip", place_in(event["zone"]), event["count"]
            case "roll" | "change":
                yield event["type"], event["variable"]["name"], *([event["amount"]] if "amount" in event else [])
            case "turn":
                yield "turn", place_in(event["zone"]), event["card"], event["face_up"]
            case kind:
                yield kind, *(event[key] for key in _DETAILS.get(kind, ()))


_DETAILS = {"say": ["text"], "show": ["cards"], "cut": ["seat", "cards"], "score": ["seat", "score"]}
_DETAILS |= {"question": ["question", "seats"], "round-starts": ["round"]}
_DETAILS |= {"round-ends": ["winners"], "game-ends": ["winners"]}


def worded(oracle, wording, value, kind):
    """The engine words the oracle's values, but it has numbers of its own for zones."""
    if kind.item == ZONE and value:
        return wording.listed(worded(oracle, wording, zone, ZONE) for zone in value)
    if kind == ZONE and value in oracle.zones:
        return wording.zone(oracle.model.zones[value.name], *value[1:])
    return wording.value(0 if kind == ZONE else value, kind)


def oracles_news(oracle, wording, news):
    for kind, *details in news:
        if kind == "say":
            text, values = details
            gaps = [worded(oracle, wording, value, gap.type) for value, gap in zip(values, text.gaps, strict=True)]
            yield kind, wording.sentence(text, gaps)
        else:
            yield kind, *(place_of(oracle, each) if isinstance(each, At) else each for each in details)


def in_order(news):
    """Cards that move together may be told in any order."""
    told = []
    for each in news:
        if each[0] != "cards":
            told.append(each)
        elif told and isinstance(told[-1], Counter):
            told[-1][each] += 1
        else:
            told.append(Counter([each]))
    return dict(enumerate(told))


def compare_positions(game, oracle, read):
    same("who must move", set(game.must_move), oracle.must_move)
    same("who may move", set(game.to_move), {seat for seat, offers in oracle.offers.items() if offers})
    hidden = {place_of(oracle, at): [*map(oracle.id_of, cards)] for at, cards in oracle.zones.items() if cards}
    named = {at: (at[0] if at[2] is None else f"{at[0]}/{at[2]}", at[1]) for at in hidden}
    same("the cards", {at: game.cards(*named[at]) for at in hidden}, hidden)
    for seat in oracle.seats:
        moves = game.moves(seat)
        offered = Counter((re.sub(r"@\S+", "", move), move.rule) for move in moves)
        rules = dict(offered.keys())  # of two moves with one text, either may be offered
        ways = {text: (rules.get(text), each) for text, each in oracle.offers[seat].items()}
        same(
            f"the moves of {seat}",
            offered,
            {(text, rule): len(each.get(rule, ())) for text, (rule, each) in ways.items()},
        )
        for move in moves[:: 1 + len(moves) // 6]:
            play = oracle.play_for(seat, game.legal(seat, move).rule, move)
            same(f"advice on {move}", outcome(game.advice, seat, move), outcome(oracle.advice, play))
        same("the standing", outcome(game.standing, seat), outcome(oracle.standing, seat))
    for seat in oracle.watchers:
        same(f"the view of {seat}", engines_view(game, seat), oracles_view(oracle, seat))
        events, news = game.events(seat, read[seat]), oracle.news[seat]
        same(
            f"the events of {seat}", in_order(engines_news(events)), in_order(oracles_news(oracle, game.wording, news))
        )
        read[seat] += len(events)
        news.clear()


def next_move(game, random):
    """Any kind of move is as likely, however many choices it has."""
    seat = random.choice(game.to_move)
    moves = game.moves(seat)
    rule = random.choice(sorted({move.rule for move in moves}))
    return seat, random.choice([move for move in moves if move.rule == rule])


@contextmanager
def after_moves(made):
    try:
        yield
    except Disagreement as error:
        raise Disagreement(f"After {made}: {error}") from None


def play_side_by_side(rules, players, seed, length):
    """Raises Disagreement. Gives the moves that were made."""
    made, random = [], Random(seed)
    with after_moves(made):
        decks = [random.choice(rules.decks) for _ in range(players)] if rules.decks else ()
        game, fault = outcome(rules.new_game, players, seed, None, decks)
        oracle, expected = outcome(Oracle, rules.model, players, seed, None, decks)
        read = dict.fromkeys([*range(players), None], 0)
        while not (fault or expected):
            compare_positions(game, oracle, read)
            if game.over or len(made) == length:
                break
            seat, move = next_move(game, random)
            made.append((seat, move))
            _, expected = outcome(oracle.play, oracle.play_for(seat, game.legal(seat, move).rule, move))
            _, fault = outcome(game.play, seat, str(move))
        same("the fault", fault, expected)
    return [move for _, move in made]
