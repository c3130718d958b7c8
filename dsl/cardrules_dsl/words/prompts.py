"""What both screens say to the person who can move. `move` is a move's name, with whatever is chosen so far."""

from .forms import Catalogue

WORDS: Catalogue = {
    "or": "or",
    "prompt-turn": "Your turn! {task}",
    "prompt-only": "Your only move: {move}.",
    "prompt-moves": "{moves}.",
    "prompt-either": "Choose: {moves}.",
    "prompt-choose": "choose {thing}",
    "prompt-between": "{fewest} to {count} cards",
    "prompt-any-move": "Choose a move.",
    "prompt-may": "Now is your chance: {moves}!",
    "prompt-out-of-turn": "You may {moves} out of turn!",
    "prompt-card": "Choose a card to {move}.",
    "prompt-cards": {"one": "Pick a card to {move}.", "other": "Pick {count} cards to {move}."},
    "prompt-cards-between": {
        "one": "Pick a card to {move}.",
        "other": "Pick {fewest} to {count} cards to {move}.",
    },
    "prompt-enough": "There is no more to pick. Now {move}.",
    "prompt-several": "Pick the cards to {move}.",
    "prompt-player": "Choose a player to {move}.",
    "prompt-place": "Choose where to {move}.",
    "prompt-flag": "{move}: {thing}?",
    "prompt-number": "Choose how much to {move}.",
    "prompt-value": "Choose the {thing} to {move}.",
    "prompt-then": "Now choose {thing}.",
    "prompt-the": "the {thing}",
    # Scenes
    "round": "round {round}",
    "waiting": "Waiting for {players}…",
    "one-moment": "One moment…",
    "quick": "Quick!",
    "race-then": "Then {players}.",
    "rolled-several": "The dice show {faces}.",
    "round-gains": "The round is over: {gains}.",
    "game-lost": "The game is lost.",
    "stopped": "The game has stopped.",
    "ends-game": "{move}? That ends the game.",
    # Answers
    "too-late": "Too late.",
    "hint": "Try: {move}",
    "no-hint": "Try letting this chance go by.",
    "taken-back": "Your last move is taken back.",
    "not-held": "You do not hold that card: {card}.",
    "which-card": "That could be {cards}.",
}
