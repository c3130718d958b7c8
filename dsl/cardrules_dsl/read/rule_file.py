"""Every key of a rule file. The checker and the schema for editors both read this."""

from ..visibility import Visibility
from .headings import KINDS
from .shapes import Later, Leaf, Many, Named, Record, Shape
from .theme_section import BACK, THEME

FORMAT = 1

_SAYS = Leaf("text", "The rule in a plain sentence, for the rule book.")
_EACH = Many(Leaf("value"), "One for each player or team, for each value of an attribute, or for each of 1..7.")
_VISIBLE = tuple(kind.word for kind in Visibility)
_VISIBLE_WHOLE = tuple(kind.word for kind in Visibility if kind.top == kind.onlookers)
_DO = Leaf("effects", "What happens, one effect on each line.")
_AHEAD_OF = Leaf("name", "Run just before this other rule of the same section.")
_TEST = Leaf("expression", "What must be true.")
_WHEN = Many(Leaf("moment"), "The moment or moments at which this happens, such as 'turn starts'.")

_CONDITION = Record({"says": _SAYS, "rule": _TEST}, required=("rule",), short="rule")
_REFUSING_CONDITION = Record(
    {"says": _SAYS, "rule": _TEST, "else": Leaf("template", "What to tell someone whom this rule refuses.")},
    required=("rule",),
    short="rule",
)
_IF = Named(_CONDITION, "One condition, or several named ones that must all hold.", short="main")
_EFFECTS = Record({"says": _SAYS, "do": _DO}, required=("do",), short="do")
_SENTENCE = Record({"says": _SAYS}, short="says")

_PLAYERS = Record(
    {
        "says": _SAYS,
        "min": Leaf("number", "The fewest players."),
        "max": Leaf("number", "The most players; the same as 'min' if left out."),
        "usual": Leaf("number", "How many play when nobody says."),
    },
    "How many can play.",
    required=("min",),
    short="min",
)
_TEAMS = Record(
    {"says": _SAYS, "count": Leaf("expression", "How many teams sit alternately. 1 makes the game co-operative.")},
    "Who plays together.",
    required=("count",),
    short="count",
)
_OPTION = Record(
    {
        "says": _SAYS,
        "default": Leaf("value", "Its value unless one is set: a number, true or false, or a name from 'one-of'."),
        "min": Leaf("number", "The lowest number allowed."),
        "max": Leaf("number", "The highest number allowed."),
        "one-of": Many(Leaf("value"), "The names that it may be."),
    },
    required=("default",),
    short="default",
)
_TERM = Record({"says": _SAYS, "means": Leaf("expression", "What it stands for.")}, required=("means",), short="means")
_CARD_CONDITION = Record(
    _REFUSING_CONDITION.fields
    | {"move": Leaf("name", "The move that it is for; if left out, the first to choose a card.")}
    | {"as": Leaf("name", "The choice of that move which this card is, if not its first card.")},
    required=("rule",),
    short="rule",
)
_GROUP = Record(
    {
        "says": _SAYS,
        "each": Named(Many(Leaf("value")), "One card for each mix of these values; 'all' is every declared value."),
        "id": Leaf("template", 'How a card is typed, such as "{colour}-{rank}".'),
        "copies": Leaf("expression", "How many of each card; 1 if left out."),
        "has": Named(Leaf("expression"), "Numbers that each of these cards carries, such as points."),
        "on": Named(_EFFECTS, "What happens after one of these cards is chosen in a move, or named in an event."),
        "works-in": Many(Leaf("name"), "The zones where it gives and listens; those with 'in-play' if left out."),
        "gives": Many(
            Named(Leaf("expression"), short="sentence"),
            "What it adds to numbers while it lies: {attack: 1, to: your field}",
        ),
        "triggers": Named(
            Record({"says": _SAYS, "when": _WHEN, "if": _IF, "do": _DO}, required=("when", "do")),
            "What it listens for. 'this' is the card, and 'you' its owner.",
        ),
        "require": Named(_CARD_CONDITION, "What must hold for it to be played.", short="main"),
        "terms": Named(_TERM, "Conditions and values of its own, read as: card's worth"),
        "back": BACK,
    }
)
_ZONE = Record(
    {
        "says": _SAYS,
        "each": _EACH,
        "visible": Leaf("name", "Who sees the faces of its cards.", _VISIBLE),
        "lasts": Leaf("name", "'match' keeps its cards from round to round.", ("round", "match")),
        "starts-with": Leaf("name", "The cards that lie here at the start of a round.", ("deck", "player's deck")),
        "in-play": Leaf("flag", "Cards give and listen while they lie here."),
    },
    required=("visible",),
)
_VARIABLE = Record(
    {
        "says": _SAYS,
        "start": Leaf("expression", "Its first value."),
        "type": Leaf("name", "number, flag, card, cards, player, players, or an attribute's name."),
        "one-of": Many(Leaf("value"), "The names that it may be."),
        "each": _EACH,
        "visible": Leaf("name", "Who sees it; everyone if left out.", _VISIBLE_WHOLE),
        "narrows": Leaf("name", "For 'each: card': the attribute whose possible values this lists."),
        "roll": Many(Leaf("value"), "Makes it a die with these faces: 1..6, or names."),
        "lasts": Leaf("name", "When it starts afresh; each round if left out.", ("turn", "round", "match", "zone")),
    },
    short="start",
)
_TURNS = Record(
    {
        "says": _SAYS,
        "direction": Leaf("name", "Which way play goes as a round starts.", ("clockwise", "counter-clockwise")),
        "skip": Named(_CONDITION, "'end turn' passes over a player for whom any of these holds.", short="main"),
    },
    "The order of play.",
    short="says",
)
_QUESTION = Record(
    {
        "says": _SAYS,
        "answers": Many(Leaf("name"), "The moves that answer it."),
        "prompt": Leaf("text", "What those who are asked are told."),
        "silence": Leaf("name", "The answer of someone who does nothing in time. This makes it a race."),
        "seconds": Leaf("seconds", "How long a live table waits before silence counts."),
        "secret": Leaf("flag", "Hide the answers until everyone has given one."),
        "if-able": Leaf("flag", "Pass over anyone who has no legal answer."),
    },
    required=("answers",),
)
_CHOICE = Record(
    {
        "says": _SAYS,
        "from": Leaf("expression", "The list to choose from."),
        "if": Leaf("expression", "Ask only when this holds; otherwise the choice is nothing."),
        "one-of": Many(Leaf("value"), "Names of your own to choose from, in place of 'from'."),
        "count": Leaf("expression", "Choose so many cards at once: a number, or a range such as 1..4."),
        "unseen": Leaf("flag", "Cards are chosen by their places, without seeing their faces."),
        "asks": Leaf("template", "The prompt for this choice."),
    },
    short="from",
)
_LIVE = Record(
    {
        "key": Leaf("value", "The one key that makes this move: a letter, or 'space'."),
        "hold": Leaf("seconds", "How long other moves wait while someone could make this one."),
        "while": Leaf("expression", "Hold only while this is true of that player."),
    },
    "How the move is made at a table with a clock.",
)
_MOVE = Record(
    {
        "says": _SAYS,
        "typed-as": Leaf("name", "The word that makes this move, if not its name. Moves may share one."),
        "who": Leaf("name", "Who makes it; the current player if left out.", ("current-player", "anyone")),
        "out-of-turn": Named(_CONDITION, "Each condition lets another player make it, if they wish.", short="main"),
        "optional": Leaf("flag", "The game never waits for this move."),
        "any-time": Leaf("flag", "It may be made even while a question is open."),
        "secret": Leaf("flag", "Others see that it was made, but not what was chosen."),
        "during": Many(Leaf("name"), "The phases in which it may be made."),
        "choose": Named(_CHOICE, "What the player chooses, in the order in which it is typed."),
        "require": Named(_REFUSING_CONDITION, "Named conditions that must all hold.", short="main"),
        "do": _DO,
        "tells": Leaf("template", 'How the move is reported, such as "{player} plays {card}."'),
        "live": _LIVE,
    }
)
_TRIGGER = Record(
    {
        "says": _SAYS,
        "when": _WHEN,
        "ahead-of": _AHEAD_OF,
        "if": _IF,
        "do": _DO,
    },
    required=("when", "do"),
)
_SETUP = Record({"says": _SAYS, "ahead-of": _AHEAD_OF, "do": _DO}, required=("do",), short="do")
_SCORING = Record({"says": _SAYS, "ahead-of": _AHEAD_OF, "if": _IF, "do": _DO}, required=("do",), short="do")
_ENDING = Record(
    {
        "says": _SAYS,
        "when": _WHEN,
        "ahead-of": _AHEAD_OF,
        "if": _IF,
        "winners": Leaf("expression", "The player or players who win."),
        "because": Leaf("template", "Why the game is over, as the players are told."),
    },
    required=("winners",),
)
_HINT = Record(
    {
        "says": _SAYS,
        "move": Many(Leaf("name"), "The move or moves that this is about."),
        "if": Leaf("expression", "Follow the hint only when this holds."),
        "worth": Leaf("expression", "Added to the move's worth. Bots make the move that is worth most."),
        "chance": Leaf("expression", "How many times in 100 a bot makes the move when it could do otherwise."),
    },
    required=("move",),
)

GAME = Record(
    {
        "title": Leaf("text", "The game's name, as people see it."),
        "about": Leaf("text", "The game in a sentence or two."),
        "goal": Leaf("text", "What a player is trying to do, in a line that stays in sight."),
        "family": Leaf("text", "The kind of game, under which it is listed."),
        "age": Leaf("number", "The youngest age that it suits."),
        "players": _PLAYERS,
        "teams": _TEAMS,
        "options": Named(_OPTION, "Settings. In a variant, 'name: value' sets one of the parent's."),
        "require": Named(_REFUSING_CONDITION, "What the players and options must meet for a game to start."),
        "attributes": Named(
            Many(Leaf("value"), pairs=True), "The values of each attribute, low to high, or each with its short form."
        ),
        "cards": Named(_GROUP, "The deck, in named groups."),
        "decks": Named(
            Named(Leaf("number"), keys="value"), "The decks that players choose from: how many of each card."
        ),
        "faces": Named(
            Many(Leaf("value")), "Cards with two faces: each with the card on its other side.", keys="value"
        ),
        "zones": Named(_ZONE, "The places where cards lie."),
        "variables": Named(_VARIABLE, "What the game remembers."),
        "terms": Named(_TERM, "Names for conditions and values.", keys="signature"),
        "steps": Named(_EFFECTS, "Names for effects that several rules share.", keys="signature"),
        "events": Named(_SENTENCE, "Moments of your own, for 'announce' and 'when'.", keys="signature"),
        "setup": Named(_SETUP, "What happens at the start of each round, from top to bottom."),
        "turns": _TURNS,
        "phases": Named(_SENTENCE, "The parts of a round. Each round starts in the first."),
        "questions": Named(_QUESTION, "Decisions that a rule can ask for, races among them.", keys="signature"),
        "moves": Named(_MOVE, "What players can do."),
        "triggers": Named(_TRIGGER, "What happens by itself."),
        "scoring": Named(_SCORING, "What is scored when a round ends, from top to bottom."),
        "endings": Named(_ENDING, "How the game ends, and who wins."),
        "standing": Leaf("expression", "How well 'player' is doing, for playtests and bots. Higher is better."),
        "texts": Named(Leaf("template"), "Messages for 'say'."),
        "hints": Named(_HINT, "Advice for bots."),
        "theme": THEME,
    },
    required=("players", "cards", "zones", "moves"),
)

_CHANGES: dict[str, Shape] = {
    "add": Named(Later(), "New rules, each under its dotted name: 'moves.play.require.my-rule'.", keys="text"),
    "replace": Named(Later(), "Rules to replace, each under its dotted name.", keys="text"),
    "remove": Many(Leaf("text"), "The dotted names of rules to take away."),
}
RULE_FILE = Record(
    {
        "format": Leaf("number", "The version of the language: 1."),
        "extends": Leaf("text", "The game that this is a variant of: a bundled name or a relative path."),
        "include": Many(Leaf("text"), "Shared parts, and card lists such as cards.csv or cards.xlsx#Sheet."),
        "with": Many(Leaf("text"), "Overlays that this variant always has."),
        "columns": Named(
            Many(Leaf("name", one_of=(*KINDS, "hidden"))),
            "What a column of a card list is, under its heading. 'hidden' keeps it off the cards.",
            keys="text",
        ),
        "rows": Named(
            Leaf("name", one_of=("card", "left-out")),
            "Whether a row of a card list is a card, by its name.",
            keys="text",
        ),
        "overlay": Leaf("text", "Makes this file an overlay, and says what it does."),
        "for": Many(Leaf("text"), "The game or games that this overlay fits."),
        "part": Leaf("text", "Makes this file a part for games to include, and says what it holds."),
        "not-with": Named(Leaf("text"), "Overlays that this file cannot be played with, each with the reason."),
        "together-with": Named(
            Record(GAME.fields | _CHANGES), "Further changes, made only when the named overlay is present."
        ),
        **GAME.fields,
        **_CHANGES,
    },
    "A cardrules rule file.",
    required=("format",),
)
