"""Effects that wait for a player's choice: `choose`, `either` and `may`.

Each becomes a question with moves of its own, so that screens, bots and saves meet nothing new.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from .. import limits
from ..model import Choice, Condition, Look, Model, Move, Procedure, Question, Rule, Trigger
from ..names import is_letter, is_name, printable
from ..operations import Function
from ..syntax import Phrase
from ..tree import (
    CARDS,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    UNKNOWN,
    Block,
    Branch,
    Broken,
    Choose,
    Effect,
    Expr,
    Local,
    Selection,
    Text,
    Type,
    call,
    name_of,
    walk,
)
from .context import THIS, Checker, Scope
from .expressions import check_as, check_message, check_value
from .typing_rules import as_cards, fit, item_type, mistyped

_Names = dict[str, Local]
CHOOSE, SKIP = "choose", "skip"  # the words of moves that have no label


def new_name(checker: Checker, name: Phrase, kind: Type, scope: _Names) -> Local:
    checker.lets += 1
    if checker.lets > limits.NAMES_IN_RULE:
        checker.error("limit", name.span, f"A rule has at most {limits.NAMES_IN_RULE} 'let' names.")
        checker.report.raise_errors()
    local = scope[name.text] = Local(name.text, kind, settable=True)
    return local


def options_in(checker: Checker, source: Expr, single: bool = False) -> Expr:
    """Unless each has to be a `single` thing, an option may be a group of cards."""
    kind = item_type(checker, source := as_cards(source))
    if kind == NOTHING or (kind.item and (single or kind != CARDS)):
        return mistyped(checker, source, "a list of things to choose from")
    return source


def check_choose(
    checker: Checker, phrase: Phrase, scope: _Names, block: Callable[[Checker, Phrase, _Names], Effect]
) -> Effect:
    node = Choose(phrase.span, _chooser(checker, phrase, scope), (), optional=bool(phrase.part("may")))
    if checker.seat_names:
        return Broken(checker.error("syntax", phrase.span, "Nobody can be asked here.").span)
    if selecting := phrase.part("selecting"):
        node.branches = (_selecting(checker, node, selecting, scope),)
        return node
    for option in [phrase] if phrase.op == "may_do" else [part for part in phrase.parts if part.op == "option"]:
        inner, lines, label = dict(scope), option.parts[-1], _label(checker, option.part("string"), scope)
        first, branch = lines.parts[0], Branch(option.span, "", None, Block(option.span))
        if (selecting := first.part("selecting")) and not first.part("may") and _subject(first) == _subject(phrase):
            branch, lines = _selecting(checker, node, selecting, inner), lines._replace(parts=lines.parts[1:])
        body = block(checker, lines, inner) if lines.parts else branch.body
        node.branches += (replace(branch, label=label, body=body),)
    _check_told_apart(checker, node)
    return node


def _subject(phrase: Phrase) -> str:
    return subject.parts[0].span.text if (subject := phrase.part("subject")) else ""


def _chooser(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    """Unless it is said: a card's owner, or else the player who acts, or else the one who has the turn."""
    if subject := phrase.part("subject"):
        return check_as(checker, subject.parts[0], scope, PLAYER)
    for name in ("you", "player") if THIS in scope else ("player",):
        if name in scope and scope[name].type == PLAYER:
            return name_of(scope[name], phrase.span)
    return call(Function.CURRENT_PLAYER, PLAYER, phrase.span)


def _selecting(checker: Checker, node: Choose, phrase: Phrase, scope: _Names) -> Branch:
    count, asking = phrase.part("count"), phrase.part("asking")
    name, written = phrase.parts[1:3] if count else phrase.parts[:2]
    source, bounds = options_in(checker, check_value(checker, written, scope)), None
    if count:
        source = fit(checker, source, CARDS)
        bounds = check_as(checker, count.parts[0], scope, NUMBER), check_as(checker, count.parts[-1], scope, NUMBER)
    if asking:
        node.asks = node.asks or check_message(checker, asking.parts[0], scope)
    local = new_name(checker, name, source.type if count else source.type.item or UNKNOWN, scope)
    return Branch(phrase.span, "", Selection(local, source, bounds), Block(phrase.span), bool(phrase.part("secretly")))


def _label(checker: Checker, written: Phrase | None, scope: Scope) -> str:
    text = written and check_message(checker, written, scope)
    if text and text.gaps:
        checker.error("syntax", text.gaps[0].span, "A label has no gaps.", "Tell of that with a 'say' before it.")
    return "".join(text.words).strip() if text else ""


def _word(branch: Branch, number: int) -> str:
    """What is typed to take it: "Draw a card" is `draw-a-card`."""
    if not branch.label:
        return CHOOSE
    letters = "".join(char if is_letter(char) else " " for char in re.sub("['’]", "", branch.label.lower()))
    return word if is_name(word := "-".join(letters.split())) and word != SKIP else f"option-{number}"


def _check_told_apart(checker: Checker, node: Choose) -> None:
    if len(node.branches) > limits.BRANCHES:
        checker.error("limit", node.span, f"An 'either' has at most {limits.BRANCHES} branches.")
    taken = set[tuple[str, str]]()
    for number, branch in enumerate(node.branches, 1):
        kind = branch.selection.local.type if branch.selection and not branch.label else UNKNOWN
        typed = _word(branch, number), "number" if kind == PLAYER else (kind.item or kind).kind
        if typed in taken or not (branch.label or branch.selection):
            advice = 'Give it a label of its own, as in: or "Draw a card":'
            first_line = branch.span._replace(end=branch.span.start + len(branch.span.text.partition("\n")[0]))
            checker.error("bad-name", first_line, "A player could not tell this branch from the others.", advice)
        taken.add(typed)


def add_questions(model: Model) -> None:
    """Last of all, since no rule may name these or wait for them."""
    rules: list[Procedure | Move | Trigger] = [*model.steps.values(), *model.setup, *model.moves.values()]
    for rule in (*rules, *model.triggers, *model.scoring):
        for number, node in enumerate((node for node in walk(rule.body) if isinstance(node, Choose)), 1):
            node.name = f"{rule.path}.choice-{number}"
            _add_question(model, node, rule)


def _add_question(model: Model, node: Choose, rule: Rule) -> None:
    """Its parameters hold the gaps of its prompt, what each branch offers, and whether to skip is allowed."""
    params = [Local(printable(gap.span.text), gap.type) for gap in (node.asks.gaps if node.asks else ())]
    prompt, moves = _template(node.asks, params), list[Move]()
    for number, branch in enumerate(node.branches, 1):
        move = _move(node, rule, f"{node.name}.{number}", _word(branch, number), branch.label)
        branch.move, move.secret = move.name, branch.secret
        if branch.selection:
            held = [Local(f"option {len(params) + at}", part.type) for at, part in enumerate(branch.selection.reads)]
            move.choices, params = [_choice(move, branch.selection, held)], params + held
        moves.append(move)
    params.append(Local("may skip", FLAG))
    if node.optional or node.always_asks:
        moves.append(skip := _move(node, rule, f"{node.name}.{SKIP}", SKIP, ""))
        skip.conditions = [Condition(name=SKIP, path=skip.path, span=node.span, test=name_of(params[-1], node.span))]
    for move in moves:
        move.asked, model.moves[move.name] = tuple(params), move
        if move.label:
            model.looks["moves"][move.name] = Look(move.label)
    model.questions[node.name] = Question(
        name=node.name,
        path=node.name,
        span=node.span,
        says=rule.says,
        params=tuple(params),
        if_able=False,
        answers=tuple(move.name for move in moves),
        silence=None,
        secret=False,
        seconds=None,
        prompt=prompt,
        implicit=True,
    )


def _template(text: Text | None, params: list[Local]) -> str:
    if not (text and params):
        return text.words[0] if text else ""
    words = [word.replace("{", "{{").replace("}", "}}") for word in text.words]
    return "".join(f"{word}{{{param.name}}}" for word, param in zip(words, params, strict=False)) + words[-1]


def _move(node: Choose, rule: Rule, name: str, word: str, label: str) -> Move:
    return Move(
        name=name,
        path=name,
        span=node.span,
        says=rule.says,
        word=word,
        player=Local("player", PLAYER),
        anyone=False,
        optional=False,
        any_time=False,
        secret=False,
        open_on_purpose=False,
        asked=(),
        phases=(),
        questions=(node.name,),
        out_of_turn=[],
        choices=[],
        conditions=[],
        body=Block(node.span),
        tells=None,
        key=None,
        hold=0.0,
        hold_while=None,
        implicit=True,
        label=label,
    )


def _choice(move: Move, selection: Selection, held: list[Local]) -> Choice:
    local, (source, *count) = selection.local, (name_of(param, move.span) for param in held)
    return Choice(
        name=local.name,
        path=move.path,
        span=move.span,
        local=Local(local.name, local.type),
        source=source,
        asked_if=None,
        count=(count[0], count[1]) if count else None,
        unseen=False,
        asks=None,
        drawn_from=selection.source,
    )
