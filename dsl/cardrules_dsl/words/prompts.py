"""What both screens say to the person who can move. `move` is a move's name, with whatever is chosen so far."""

from .forms import Catalogue

WORDS: Catalogue = {
    "or": "or",
    "prompt-turn": "Your turn! {task}",
    "prompt-only": "You can only {move}.",
    "prompt-moves": "{moves}.",
    "prompt-any-move": "Choose a move.",
    "prompt-may": "You may {moves} now.",
    "prompt-out-of-turn": "You may {moves} out of turn!",
    "prompt-card": "Choose a card to {move}.",
    "prompt-cards": {"one": "Pick a card to {move}.", "other": "Pick {count} cards to {move}."},
    "prompt-cards-between": {
        "one": "Pick a card to {move}.",
        "other": "Pick {fewest} to {count} cards to {move}.",
    },
    "prompt-several": "{move}: pick the cards.",
    "prompt-next-card": "{move}: choose a card.",
    "prompt-player": "{move}: choose a player.",
    "prompt-place": "{move}: choose a place.",
    "prompt-flag": "{move}: {thing}?",
    "prompt-number": "{move}: choose a number.",
    "prompt-value": "{move}: choose the {thing}.",
}
