"""What the browser says before and around a game: the front page, seats, the link. Each name starts with `lobby-`."""

from .forms import Catalogue

WORDS: Catalogue = {
    "lobby-unreachable": "The server cannot be reached. Is it still running?",
    "lobby-lost": "The link is down, so that may not have arrived.",
    # Refusals by a table
    "lobby-not-understood": "The server did not understand that.",
    "lobby-host-only": "Only the host can do that.",
    "lobby-not-playing": "You are not playing now.",
    "lobby-begun": "The game has begun.",
    "lobby-not-over": "The game is not over.",
    "lobby-bad-name": "A name has 1 to {most} characters, and is not a number.",
    "lobby-name-taken": "Somebody here has that name. Choose another.",
    "lobby-seat-taken": "That seat is taken.",
    "lobby-seats-taken": "Every seat is taken. You can watch.",
    "lobby-seated-already": "You have a seat in this game.",
    "lobby-not-yours": "That seat is not yours.",
    "lobby-too-few-seats": "Everyone who sits here needs a seat.",
    "lobby-alone-only": "Hints and taking back are for a game alone against bots.",
    "lobby-nothing-to-hint": "You have no move just now.",
    "lobby-nothing-to-undo": "You have no move to take back.",
    "lobby-claim-refused": "You were not let in to that seat.",
    "lobby-other-screen": "Your seat is open on another screen.",
    "lobby-crowded": "Too many people are watching this table.",
    "lobby-failed": "The server could not do that.",
    "lobby-own-fault": "The server met a fault of its own. The game is saved.",
    # Refusals by the server
    "lobby-hosts-open-tables": "Only a host can open a table. The server printed the host's link when it started.",
    "lobby-no-such-table": "There is no such table. Ask the host for the link.",
    "lobby-damaged-table": "This table's save cannot be opened here. 'cardrules replay' on it says more.",
    "lobby-too-many-tables": "This server has {most} tables open, which is its limit. Try again later.",
    "lobby-too-many-messages": "This page sent too many messages. Reload it to go on.",
    "lobby-too-large": "A request holds at most {most} bytes.",
    "lobby-too-many-files": "Send at most {most} files.",
    "lobby-not-rules": "The name of a rule file ends in .yaml or .yml.",
    "lobby-torn-file": "A file did not arrive whole. Choose it again.",
    "lobby-not-on-offer": "Choose among the games on offer. Files of your own that go together must all be uploaded.",
    "lobby-bad-request": "The server did not understand '{part}' in that request.",
}
