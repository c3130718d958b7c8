"""Sorts a reader's events into the news of each move, and the sheet of each round."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import Any

from cardrules_dsl.model import Model, Move

from .grouping import places_in_hand
from .protocol import News, Sheet, SheetLine
from .views import Viewer, card_view, zone_key
from .zone_roles import races

# An event of the engine, with the `rule` behind it and whether it `names_reader`. A score or an ending has its `cause`,
# and `why` if its text does not say that. Cards that enter or leave `play` say which.
Told = dict[str, Any]

_DEEDS_KEPT, _NEWS_SENT = 20, 8
_FEW_CARDS, _FEW_VERDICTS, _FEW_GAINS, _FEW_TURNED = 4, 2, 4, 2
_POINTS = ("say", "reverse", "teams", "change")
_ENDS = ("round-ends", "game-ends")


@dataclass(eq=False)
class Deed:
    """One move, one race or one deal, with all that came of it."""

    is_race: bool = False
    events: list[Told] = field(default_factory=list)

    def of(self, *types: str) -> list[Told]:
        return [event for event in self.events if event["type"] in types]


def race_answers(model: Model) -> dict[str, Move]:
    """The moves that answer a race, by the word that names them in an event."""
    return {model.moves[rule].word: model.moves[rule] for race in races(model) for rule in race.answers}


class Reporter:
    """Give it all of a reader's events in order. `sheet` is that of the latest round to end.

    `received` are the cards that have come to the reader since their last move. `you` is what they are called.
    """

    def __init__(self, viewer: Viewer, you: str, totals: list[int]) -> None:
        self.viewer, self.theme, self.seat, model = viewer, viewer.theme, viewer.seat, viewer.model
        self.sheet: Sheet | None = None
        self.received: list[str] = []
        self._names = [you if seat == self.seat else name for seat, name in enumerate(viewer.game.names)]
        self._answers = race_answers(model)
        self._calls = {move.word for move in model.moves.values() if move.optional}
        # A screen makes these several at a time, and nobody else learns more from each than the cards show.
        self._parts = {model.moves[rule].word for rule, look in model.looks["moves"].items() if look.pick}
        self._parts &= {move.word for move in model.moves.values() if move.secret}
        self._deeds = [Deed()]
        self._is_dealing = True
        self._points: dict[str, Counter[int]] = {}  # of this round, by reason and seat
        self._totals = totals

    def read(self, events: Iterable[Told]) -> None:
        for event in events:
            kind = event["type"]
            if kind == "move" and not event.get("made"):
                self._begin(event)
            elif kind == "score":
                self._totals[event["seat"]] = event["score"]
                self._points.setdefault(event["cause"], Counter())[event["seat"]] += event["points"]
            elif kind == "cards" and event["to"]["owner"] == self.seat and not self._is_dealing:
                self.received += event["cards"]
            elif kind == "round-starts":
                self.close_round()
                self._deeds, self._points, self.received, self._is_dealing = [Deed()], {}, [], True
            self._deeds[-1].events.append(event)
            if kind == "game-ends":
                self.close_round()

    def _begin(self, move: Told) -> None:
        latest, is_answer, self._is_dealing = self._deeds[-1], move["name"] in self._answers, False
        if not (is_answer and latest.is_race and latest.events == latest.of("move")):
            is_news = any(not event["minor"] for event in latest.events)
            self._deeds = [*self._deeds[-_DEEDS_KEPT : None if is_news else -1], Deed(is_answer)]
        if move["seat"] == self.seat and not move["minor"]:
            if move["name"] not in self._calls:
                self.received = []
            del self._deeds[:-1]

    def news(self) -> list[News]:
        """An onlooker has no last move, and is told of one time round the table."""
        told = [news for news in map(self._news, self._deeds) if news["lines"] or news["cards"] or news["more"]]
        told = [self._once([*same]) for _, same in groupby(told)][-len(self._names) if self.seat is None else 0 :]
        weightiest = told[-1:] + sorted(told[-2::-1], key=lambda news: news["rank"])
        for rank, news in enumerate(weightiest):
            news["rank"] = rank
        return [news for news in told if news["rank"] < _NEWS_SENT]

    def _once(self, same: list[News]) -> News:
        """Twelve draws in a row are one line."""
        if same[1:] and same[0]["lines"]:
            same[0]["lines"][-1] += f" ×{self.theme.language.number(len(same))}"
        return same[0]

    def _news(self, deed: Deed) -> News:
        lines, said = self._lines(deed), deed.of("say")
        shown = [card_view(card) for event in deed.of("show") for card in event["cards"]]
        own = [event for event in deed.of("cards") if self.seat in (event["from"]["owner"], event["to"]["owner"])]
        own = [] if self.seat is None else own
        is_mover = any(move["seat"] == self.seat and not move["minor"] for move in deed.of("move"))
        is_mine = any(event["names_reader"] for event in said) or bool(own and not is_mover)
        moved = [e for e in own if e["from"]["owner"] != self.seat or (self._is_drawn_or_taken(e, is_mover))]
        more = [
            event["text"] for event in moved if event["text"] not in lines and self._adds_to(" ".join(lines), event)
        ]
        more *= bool(deed.of("move"))  # a deal is plain to see
        weight = bool(said) + bool(shown) + 2 * is_mine
        return {"lines": lines, "more": " ".join(more), "cards": shown, "mine": is_mine, "rank": -weight}

    def _is_drawn_or_taken(self, event: Told, is_mover: bool) -> bool:
        """Of cards from a zone of the reader: they came to their hand, or another seat took them."""
        source, target = (self.viewer.roles.get(event[end]["name"]) for end in ("from", "to"))
        is_taken = not is_mover and (source == "hand" or event["from"]["name"] == event["to"]["name"])
        return is_taken or (target == "hand" and event["to"]["owner"] == self.seat)

    def _adds_to(self, lines: str, event: Told) -> bool:
        cards = event.get("cards", [event.get("card")])
        is_told = bool(cards) and all(self.theme.faces[card].name in lines for card in cards)
        is_moved = event["type"] == "cards" and event["from"]["owner"] != event["to"]["owner"]
        changes_hands = is_moved and event["from"]["name"] == event["to"]["name"]
        return not ((event["minor"] and not changes_hands) or is_told or len(cards) > _FEW_CARDS)

    def _lines(self, deed: Deed, but: Sequence[Told] = ()) -> list[str]:
        """In the order in which they happened. A race is told by who was first, and by the verdicts that matter."""
        moves = [move for move in deed.of("move") if not move["minor"] and move["name"] not in self._parts]
        moves = [move for move in moves if not self._is_overtaken(move, deed)]
        said, lines, turned = deed.of("say"), list[str](), deed.of("turn")
        later = [move for move in moves[1:] if deed.is_race and move["name"] == moves[0]["name"]]
        if deed.is_race and len(said) > _FEW_VERDICTS:
            but = [*but, *(event for event in said[1:] if not event["names_reader"])]
        played = takewhile(lambda event: event["type"] not in _ENDS, deed.events)  # the sheet has the rest
        explained = {event["rule"]: event for event in deed.of("score") if not self._repeats_a_score(event, deed)}
        for event in self._with_rolls_together(event for event in played if event not in but):
            if event in later[:1]:
                names = self.theme.language.listed(self._names[move["seat"]] for move in later)
                lines.append(self.theme.word("race-then", players=names))
            elif (
                event["type"] in (*_POINTS, "roll")
                or (event in moves and event not in later)
                or (event in turned and moves and len(turned) <= _FEW_TURNED and self._adds_to(" ".join(lines), event))
                or ("play" in event and self._changes_what_is_in_play(deed, event))
            ):
                lines.append(event["text"])
            elif event["type"] == "score" and not self._repeats_a_score(event, deed):
                is_said = any(each["rule"] is event["rule"] for each in said)
                lines += [event["text"], event["why"] * (explained[event["rule"]] is event and not is_said)]
        if deed.is_race and not said and deed.of("cards", "score"):  # what the rules say of the answer must do
            lines += (self.theme.says(self._answers[move["name"]]) for move in moves if move["name"] in self._answers)
        return [*dict.fromkeys(filter(None, lines))]

    def _is_overtaken(self, move: Told, deed: Deed) -> bool:
        """ "Ben keeps a card" is no news once the rules have gone on to say which."""
        later = self._deeds[self._deeds.index(deed) :]
        said = next(filter(None, ([e for e in each.events if e["type"] == "say" or "play" in e] for each in later)), [])
        return move["args"] is None and any(self._names[move["seat"]] in event["text"] for event in said)

    def _with_rolls_together(self, events: Iterable[Told]) -> Iterator[Told]:
        for name, same in groupby(events, lambda event: event["type"] == "roll" and event["variable"]["name"]):
            together = [*same]
            if name and together[1:]:
                faces = self.theme.language.listed(self.theme.name("values", str(each["value"])) for each in together)
                together = [together[0] | {"text": self.theme.word("rolled-several", faces=faces)}]
            yield from together

    def _changes_what_is_in_play(self, deed: Deed, event: Told) -> bool:
        """Unless the rules have named the cards. That a move names one does not say that it left."""
        told = deed.of("say") if event["play"] == "leaves-play" else deed.of("move", "say")
        lines = " ".join(each["text"] for each in told)
        return not all(self.theme.faces[card].name in lines for card in event["cards"])

    def _repeats_a_score(self, score: Told, deed: Deed) -> bool:
        """Where everyone gains alike, as in a co-operative game, one line says it."""
        alike = {each["seat"] for each in deed.of("score") if each["score"] == score["score"]}
        return score["seat"] != (self.seat or 0) and len(alike) == len(self._names)

    def close_round(self) -> None:
        """Makes the sheet, if the latest deed has ended a round or the game."""
        deed = self._deeds[-1]
        if not (ends := deed.of(*_ENDS)):
            return
        counting = {event["rule"] for event in deed.of("score", "show")}
        after = deed.events[deed.events.index(ends[0]) :]
        told = [event for event in deed.of("say", "show") if event in after or event["rule"] in counting]
        end = ends[-1]
        zones = {zone_key(zone): zone["owner"] for event in told if (zone := event.get("from"))}
        lines = [self._sheet_line(event, [*zones.values()]) for event in told if event.get("cards", True)]
        untold = [each["why"] for each in ends[:-1] if each.get("reason") and each["why"][:-1] not in end["why"]]
        lines += ({"text": why, "cards": [], "points": []} for why in untold)
        for reason, points in self._points.items():
            if gains := [(seat, gain) for seat, gain in sorted(points.items()) if gain]:
                lines.append({"text": reason[:1].upper() + reason[1:], "cards": [], "points": gains})
        by_seat = [sum(each[seat] for each in self._points.values()) for seat in range(len(self._names))]
        self.sheet = {
            "headline": self._headline(end, by_seat),
            "why": end["why"],
            "last": " ".join(self._lines(deed, but=told + deed.of("score"))),
            "lines": lines,
            "gains": by_seat,
            "totals": self._totals.copy() if self.viewer.model.has_scores or any(self._totals) else [],
            "winners": end["winners"],
            "final": end["type"] == "game-ends",
        }

    def _headline(self, end: Told, gains: list[int]) -> str:
        """A round that nobody wins is told by its points."""
        game, language = self.viewer.game, self.theme.language
        told = [f"{name} {language.number(f'{gain:+}')}" for name, gain in zip(self._names, gains, strict=True) if gain]
        if not end["winners"] and end["type"] == "round-ends" and 0 < len(told) <= _FEW_GAINS:
            return self.theme.word("round-gains", gains=language.listed(told))
        is_lost = end["type"] == "game-ends" and not end["winners"] and 1 in (game.players, len(game.teams))
        return self.theme.word("game-lost") if is_lost else str(end["text"])

    def _sheet_line(self, event: Told, owners: list[int | None]) -> SheetLine:
        """A player's name will do for their cards, unless several of their zones are shown."""
        if event["type"] == "say":
            return {"text": event["text"], "cards": [], "points": []}
        zone, text = event["from"], self.theme.word("shown", cards="").rstrip(" .:")
        if zone:
            is_only = zone["owner"] is not None and owners.count(zone["owner"]) == 1
            is_only &= self.viewer.model.zones[zone["name"]].owner == "player"
            text = self.viewer.game.names[zone["owner"]] if is_only else self.viewer.title(zone)
        is_hand = zone and self.viewer.roles.get(zone["name"]) == "hand"
        cards = sorted(event["cards"], key=places_in_hand(self.theme).__getitem__) if is_hand else event["cards"]
        return {"text": text, "cards": [*map(card_view, cards)], "points": []}
