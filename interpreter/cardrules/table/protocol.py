"""All that passes between a table and a screen. web/static/protocol.d.ts is generated from this.

A screen draws the latest scene and sends what was pressed. It decides nothing: texts come worded for their reader, and
a move that needs time to be seen comes as several scenes, each when the pause before it is over.
"""

from typing import Literal, NotRequired, TypedDict

Pick = str | int | None  # an option's `arg`; None closes a set of cards
Value = str | int | bool | list[str | int] | None
Role = Literal["hand", "beside", "centre", "seat", "shared"]


class ValueView(TypedDict):
    """A variable or a shown term, or a mark on a card. Only those worth drawing are sent."""

    name: str
    label: str
    kind: str  # number, flag, player, zone, value, values, card or cards
    value: Value
    text: str


class CardView(TypedDict):
    """One card where it lies."""

    id: str | None  # as moves name it; None unless the reader sees which card it is
    face: str | None  # the face to draw, which may be the other side of a card with two; None for a back
    back: NotRequired[str]  # a back of its own, if it has one
    numbers: NotRequired[list[tuple[str, int]]]  # label and number of now, where some differ from the printed ones
    changed: NotRequired[list[str]]  # the labels of those that differ
    marks: NotRequired[list[ValueView]]
    fresh: NotRequired[bool]  # it has come to the reader's hand since their last move


class ZoneView(TypedDict):
    """`hand` is what each player holds, and `beside` any other row that only its owner sees. A `centre` zone is a
    player's, but lies in the middle. A `seat` zone lies before its owner."""

    key: str  # as moves name it, such as `hand/0` or `column/3`
    name: str
    owner: int | None
    seat: int | None  # before whom it lies: a team's lies before the reader if they are in it
    index: int | str | None  # in a family
    team: list[int]  # empty unless it is a team's
    label: str  # without its owner and its index
    title: str  # with them
    role: Role
    layout: str  # row, stack, grid or fan
    cards: list[CardView]  # from the bottom up
    groups: NotRequired[list[list[int]]]  # of the reader's hand, if the theme asks for them: each position once
    columns: NotRequired[int]  # of a grid
    chosen: bool  # moves choose cards from it
    open: bool  # the reader sees the faces of the cards that lie there, or at least the top one


class VariableView(ValueView):
    owner: int | None
    team: list[int]
    cards: NotRequired[list[CardView]]  # if it is for cards: the last few
    blank: bool  # it holds nothing just now, so only its room is kept


class DieView(TypedDict):
    key: str
    label: str
    owner: int | None
    pips: int | None  # None if its faces are names, or it has not been rolled
    text: str


class TrackView(TypedDict):
    label: str
    length: int
    pegs: list[tuple[int | None, int]]  # each with its seat


class SeatView(TypedDict):
    name: str
    score: int | None  # None in a game without scores
    team: int | None  # from 1, if it has both partners and rivals
    active: bool  # the table waits for it


class Event(TypedDict):
    """What led to a scene, for motion, sound and a screen reader."""

    type: str  # as in `Game.events`
    text: str
    minor: bool  # a list of news leaves it out
    note: NotRequired[str]  # why, if the text does not say
    secret: NotRequired[bool]  # it is news that no onlooker has
    seat: NotRequired[int]  # who moved or scored
    call: NotRequired[str]  # the label of a quick move, to be shown at the seat
    points: NotRequired[int]
    reason: NotRequired[str]  # for the points, in a few words
    source: NotRequired[str]  # the keys of the zones between which `cards` went
    target: NotRequired[str]
    cards: NotRequired[list[CardView]]


class News(TypedDict):
    """One move, one race or one deal, with what came of it, in that order."""

    lines: list[str]
    more: str  # which cards came to the reader or left, for a screen with room to spare
    cards: list[CardView]  # those that a rule showed
    mine: bool  # it touches the reader
    rank: int  # a screen with too little room leaves out the highest first


class SheetLine(TypedDict):
    """Something said, cards that counted, or all the points of one reason."""

    text: str
    cards: list[CardView]
    points: list[tuple[int, int]]  # each with its seat


class Sheet(TypedDict):
    """The end of a round or of the game. `headline` and `why` together are its first line."""

    headline: str
    why: str
    last: str  # the move that ended it
    lines: list[SheetLine]
    gains: list[int]  # by seat; the lines add up to them
    totals: list[int]  # empty in a game without scores
    winners: list[int]
    final: bool


class OptionView(TypedDict):
    arg: str | int
    label: str
    card: NotRequired[CardView]  # if the chooser knows its face
    zone: NotRequired[str]  # the key of the chosen zone, or of that in which the card lies
    position: NotRequired[int]


class Offer(TypedDict):
    """A move, with the choice that is due in it. What leaves no choice has been passed over."""

    rule: str
    label: str
    kind: Literal["none", "card", "zone", "player", "number", "flag", "value"]
    prompt: str
    so_far: str  # the move as far as it is chosen
    options: list[OptionView]
    among: NotRequired[str]  # the set that values are from
    numbers: NotRequired[list[tuple[int, int]]]  # in place of options: the first and the last of each run
    several: NotRequired[bool]  # cards are picked one by one, and None closes the set
    can_finish: NotRequired[bool]
    sure: NotRequired[bool]  # all that is left is forced, so the picks so far would make the move
    quick: NotRequired[bool]  # it is among the scene's `quick` moves
    silence: NotRequired[bool]  # doing nothing comes to the same
    pile: NotRequired[str]  # the key of a zone that may be tapped to make it
    lands: NotRequired[list[str]]  # the names of the zones to which it moves cards
    confirm: NotRequired[bool]  # it cannot be taken back, so one tap on a card or a pile must not make it
    warning: NotRequired[str]  # a question to be answered first, even after its own button


class QuickMove(TypedDict):
    """A move that cannot wait, and so always has a key or a button. Send its `word` as a `move`."""

    rule: str
    word: str
    label: str
    key: str  # empty if the rules name none
    racing: bool  # it answers a race
    call: bool  # nobody waits for it
    plain: bool  # it has no choices
    live: bool  # now is its time; with no seat, that is only told in a race
    down: bool  # the reader has pressed it


class Scene(TypedDict):
    """All that one reader is shown at one moment."""

    seat: int | None  # None is an onlooker
    seats: list[SeatView]
    heading: list[str]  # the round and the phase
    goal: str
    clockwise: bool | None  # None where the direction never matters
    zones: list[ZoneView]
    variables: list[VariableView]
    dice: list[DieView]
    tracks: list[TrackView]
    shown: list[CardView]  # cards that a rule is showing
    news: list[News]  # oldest first, from the reader's last move on
    prompt: str  # what to do now, or whom the table waits for
    reminder: str  # when a call or an answer to a race is right
    mood: Literal["calm", "turn", "race", "pause", "over"]
    offers: list[Offer]
    quick: list[QuickMove]
    out_of_turn: bool  # in this game somebody may have a move of which an onlooker cannot know
    race: float | None  # how many seconds the open race lasts
    sheet: Sheet | None
    awaited: bool  # the table waits for this reader's `ready`
    can_undo: bool  # there are hints and taking back, as the reader plays alone
    over: bool
    fault: str | None  # why the game has stopped
    opening: int  # to be sent back with each press, as is `stamp`
    stamp: int


class SceneFrame(TypedDict):
    type: Literal["scene"]
    scene: Scene
    events: list[Event]  # since the scene before
    history: NotRequired[list[str]]  # the latest lines of the story, when the screen is to start afresh


class OfferFrame(TypedDict):
    """The answer to `choose` or `typed`. There is no `offer` once the move is made, or can no longer be."""

    type: Literal["offer"]
    id: int
    offer: Offer | None
    rule: str
    picks: list[Pick]  # those that stand
    move: NotRequired[str]  # if what was typed is a whole move


class HintFrame(TypedDict):
    type: Literal["hint"]
    text: str
    rule: str | None
    picks: list[Pick]
    stamp: int


class StoryFrame(TypedDict):
    type: Literal["story"]
    lines: list[str]


class NoticeFrame(TypedDict):
    """After `closed` no more frames come. `late` answers a press that was meant for an earlier scene."""

    type: Literal["refused", "late", "taken-back", "closed"]
    text: str
    rule: NotRequired[str]  # the condition that refused a move


class TokenFrame(TypedDict):
    type: Literal["token"]
    token: str


Frame = SceneFrame | OfferFrame | HintFrame | StoryFrame | NoticeFrame | TokenFrame


class Press(TypedDict):
    opening: int
    stamp: NotRequired[int]
    reaction: NotRequired[float]  # seconds since that opening was first shown
    seat: NotRequired[int]  # on a shared device: whose quick move it is


class MoveMessage(Press):
    type: Literal["move"]
    move: str


class ChooseMessage(Press):
    """With `peek` no move is made. `typed` goes on from the picks with words."""

    type: Literal["choose"]
    id: int
    rule: str
    picks: list[Pick]
    peek: NotRequired[bool]
    typed: NotRequired[str]


class WhyMessage(TypedDict):
    """Asks for the refusal of a card, or of the last of the picks."""

    type: Literal["why"]
    card: NotRequired[str]
    rule: NotRequired[str]
    picks: NotRequired[list[Pick]]


class PlainMessage(TypedDict):
    """`ready` ends a pause or puts a sheet away."""

    type: Literal["ready", "hint", "undo", "story"]


Message = MoveMessage | ChooseMessage | WhyMessage | PlainMessage
