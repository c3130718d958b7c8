"""What a published game says before its table opens. Each name starts with `published-`."""

from .forms import Catalogue

WORDS: Catalogue = {
    "published-play": "Play",
    "published-studio": "Open in the studio",
    "published-all-games": "All games",
    "published-shared": "Opening the game…",
    "published-fetching": "Fetching the game's engine…",
    "published-starting": "Starting. Meanwhile, here are the rules.",
    "published-ready": "Play against bots, or pass this device round.",
    "published-no-network": "The game's engine could not be fetched from {host}. Are you online?",
    "published-failed": "This browser could not start the game. Try a newer one.",
    "published-unkept": "This browser keeps nothing, so a reload ends the game.",
    "published-player": "Player",
}
