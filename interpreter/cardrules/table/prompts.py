"""What a screen says to the person who can move. Each prompt says what to do."""

from collections.abc import Sequence

from cardrules_dsl.model import Model, Moment, Move
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import CARD, CARDS, Block, Do

from ..engine.choosing import open_moves
from ..engine.game import Game
from ..text.theme import Theme, spaced
from .picking import Draft, begin, moves_of

_MOST_NAMED = 4
_BY_KIND = {"player": "prompt-player", "zone": "prompt-place", "flag": "prompt-flag", "number": "prompt-number"}


def offered(game: Game, seat: int) -> list[str]:
    """The seat's `open_moves`. Moves without choices that the theme calls by one name are offered as one."""
    moves, theme = game.rules.model.moves, game.rules.theme
    names = open_moves(game, seat)
    called = [(name, "") if moves[name].choices else ("", theme.move_name(name)) for name in names]
    return [name for at, name in enumerate(names) if called.index(called[at]) == at]


def prompt(game: Game, seat: int, language: str | None = None) -> str:
    """Before anything is chosen. It is empty if the seat has no move, and may give away what the seat holds."""
    theme = game.rules.theme.translated(language)
    rules = [game.rules.model.moves[name] for name in offered(game, seat)]
    due = [rule for rule in rules if not rule.optional]
    if seat not in game.must_move or not due:
        word = "prompt-may" if all(rule.optional for rule in rules) else "prompt-out-of-turn"
        return theme.word(word, moves=_either(theme, rules)) if rules else ""
    if asked := game.prompt(seat, language):
        return asked
    if due[0].implicit:
        ways = (_branch(begin(game, seat, rule.name, language), theme) for rule in due)
        return sentence(theme.word("prompt-moves", moves=theme.language.listed(ways, "or")))
    due = [rule for rule in due if not ends_the_game(game.rules.model, rule)] or due
    is_turn = not game.question and not any(rule.anyone for rule in due)
    first = begin(game, seat, due[0].name, language)
    if len(_names(theme, due)) > _MOST_NAMED:
        task = theme.word("prompt-any-move")
    elif len(due) == 1 and not moves_of(first):
        task = asking(first, language)
    elif all(rule.choices and rule.choices[0].local.type in (CARD, CARDS) for rule in due):
        task = sentence(theme.word("prompt-card", move=_either(theme, due)))
    elif len(due) == 1 and is_turn and _has_richer_moves(game):
        return theme.word("prompt-only", move=theme.move_name(due[0].name))
    else:
        word = "prompt-either" if _names(theme, due)[1:] else "prompt-moves"
        task = sentence(theme.word(word, moves=_either(theme, due)))
    return theme.word("prompt-turn", task=task) if is_turn and game.players > 1 else task


def asking(draft: Draft, language: str | None = None) -> str:
    """For the choice that is due."""
    theme, move = draft.game.rules.theme.translated(language), so_far(draft, language)
    if draft.several and draft.picked and not draft.options:
        return theme.word("prompt-enough", move=theme.move_name(draft.rule))
    if draft.asks:
        return draft.asks
    if theme.model.moves[draft.rule].implicit:
        return sentence(theme.word("prompt-moves", moves=_branch(draft, theme, is_begun=True)))
    if draft.several:
        fewest, most = draft.sizes
        if draft.name != draft.game.rules.model.moves[draft.rule].choices[0].name or not fewest:
            return sentence(theme.word("prompt-several", move=theme.move_name(draft.rule)))
        word = "prompt-cards" if fewest == most else "prompt-cards-between"
        return theme.word(word, move=theme.move_name(draft.rule), fewest=fewest, count=most)
    if draft.kind == "card" and not draft.picked:
        return sentence(theme.word("prompt-card", move=move))
    if draft.picked and draft.kind != "flag":  # the screen shows what is chosen so far
        return theme.word("prompt-then", thing=_wanted(draft, theme))
    return sentence(theme.word(_BY_KIND.get(draft.kind, "prompt-value"), move=move, thing=theme.text(_thing(draft))))


def _branch(draft: Draft, theme: Theme, is_begun: bool = False) -> str:
    """One way on for an effect that waits: its label, or else what there is to choose."""
    rule, name = theme.model.moves[draft.rule], theme.move_name(draft.rule)
    if rule.choices and (is_begun or not rule.label):
        return theme.word("prompt-choose", thing=_wanted(draft, theme))
    return name[:1].lower() + name[1:]


def _wanted(draft: Draft, theme: Theme) -> str:
    """Such as: a card, 2 cards, the colour."""
    if draft.several:
        fewest, most = draft.sizes
        word = "prompt-between" if fewest < most else "a-card" if most == 1 else "some-cards"
        return theme.word(word, fewest=fewest, count=most)
    is_named = draft.kind in ("value", "flag")
    return theme.word("prompt-the", thing=theme.text(_thing(draft))) if is_named else theme.word(f"a-{draft.kind}")


def so_far(draft: Draft, language: str | None = None) -> str:
    """The move as far as it is chosen: "play wild"."""
    name = draft.game.rules.theme.translated(language).move_name(draft.rule)
    lead = f"{name}:" if " " in name and draft.picked else name  # "ask Ben", but "tell a colour: Ben"
    return f"{lead} {', '.join(option.label for option in draft.picked)}".strip()


def ends_the_game(model: Model, move: Move) -> bool:
    """Whatever the cards are, as giving up does."""
    effects = move.body.effects if isinstance(move.body, Block) else (move.body,)
    return any(isinstance(effect, Do) and effect.action is Action.END_GAME for effect in effects) or any(
        Moment("after", move.name) in ending.moments and not ending.conditions for ending in model.endings
    )


def _thing(draft: Draft) -> str:
    """What is being chosen: an attribute of the cards, or else whatever the rule file calls the choice."""
    model = draft.game.rules.model
    kind = next(choice.local.type for choice in model.moves[draft.rule].choices if choice.name == draft.name)
    return spaced(kind.name if kind.name in model.attributes and kind.name != "id" else draft.name)


def _has_richer_moves(game: Game) -> bool:
    """Whether a turn in this phase can also offer a choice, so that having none is worth a word."""
    return any(
        rule.choices and not rule.questions and not rule.optional and (not rule.phases or game.phase in rule.phases)
        for rule in game.rules.model.moves.values()
    )


def _names(theme: Theme, rules: Sequence[Move]) -> list[str]:
    return list(dict.fromkeys(theme.move_name(rule.name) for rule in rules))


def _either(theme: Theme, rules: Sequence[Move]) -> str:
    return theme.language.listed(_names(theme, rules), "or")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
