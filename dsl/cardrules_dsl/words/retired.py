"""Words that a stored rule file or save may still give, each with the word that took its place, if any."""

RETIRED = {
    "prompt-next-card": "",
    "terminal-alone-only": "lobby-alone-only",
    "terminal-hint": "hint",
    "terminal-in-a-moment": "",
    "terminal-no-hint": "no-hint",
    "terminal-not-held": "not-held",
    "terminal-nothing-to-do": "lobby-nothing-to-hint",
    "terminal-nothing-to-undo": "lobby-nothing-to-undo",
    "terminal-quick": "quick",
    "terminal-round": "round",
    "terminal-taken-back": "taken-back",
    "terminal-too-late": "too-late",
    "terminal-turn-of": "",
    "terminal-waiting": "waiting",
    "terminal-waiting-for-others": "",
    "terminal-which-card": "which-card",
    "terminal-you-chose": "",
}
